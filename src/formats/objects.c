#include "formats/objects.h"

#include "formats/scan.h"

enum { STORED_INTEGER, STORED_REAL, STORED_POSITIVE_REAL, STORED_TEXT };

static ObjectChange read_change(Reader *reader, bool has_levels) {
    ObjectChange change = {.field = read_rawcode(reader)};
    uint32_t type = read_u32(reader);
    if (has_levels) {
        change.level = read_i32(reader);
        read_u32(reader); // which of DataA to DataI, as the metadata says too
    }
    switch (type) {
    case STORED_INTEGER: change.integer = read_i32(reader); break;
    case STORED_REAL:
    case STORED_POSITIVE_REAL:
        change.kind = OBJECT_REAL;
        change.real = read_bounded_float(reader);
        break;
    case STORED_TEXT:
        change.kind = OBJECT_TEXT;
        change.text = read_string(reader);
        break;
    default: reader->failed = true;
    }
    read_u32(reader); // an end mark, which protected maps fill with junk
    return change;
}

static void read_object(Reader *reader, int32_t version, bool has_levels, ObjectData *data) {
    ChangedObject object = {.base = read_rawcode(reader), .first_change = data->changes.count};
    object.id = read_rawcode(reader);
    if (!object.id) object.id = object.base;
    for (int32_t sets = version >= 3 ? read_count(reader, 8) : 1; sets > 0; sets--) {
        if (version >= 3) read_u32(reader); // the graphics modes that the set is for
        for (int32_t left = read_count(reader, 13); left > 0 && !reader->failed; left--)
            array_push(&data->changes, read_change(reader, has_levels));
    }
    object.change_count = data->changes.count - object.first_change;
    array_push(&data->objects, object);
}

bool objects_parse(Span bytes, bool has_levels, ObjectData *data, Error *error) {
    Reader reader = {.rest = bytes};
    int32_t version = read_i32(&reader);
    if (!reader.failed && (version < 1 || version > 3))
        return error_set(error, ERROR_INPUT, "version %d is not supported, only 1 to 3", version);
    // Changed stock objects, then the map's own.
    for (int list = 0; list < 2; list++)
        for (int32_t left = read_count(&reader, 12); left > 0 && !reader.failed; left--)
            read_object(&reader, version, has_levels, data);
    return !reader.failed || error_set(error, ERROR_INPUT, "truncated or damaged");
}

void objects_free(ObjectData *data) {
    array_free(&data->objects);
    array_free(&data->changes);
}
