#include "fixture.h"

#include "support/files.h"

#include <stdio.h>

static Array(Content *) loaded;

void write_text(const char *path, const char *text) { scratch_file(path, span_of(text)); }

void write_bytes(const char *path, Bytes bytes) {
    scratch_file(path, span_of_bytes(&bytes));
    array_free(&bytes);
}

void write_slk(const char *path, const char *rows) {
    Bytes out = {0};
    pack(&out, "c", "ID;P\n");
    Span rest = span_of(rows), row, cell;
    for (int y = 1; span_split(&rest, '\n', &row); y++)
        for (int x = 1; span_split(&row, '|', &cell); x++) {
            char record[256];
            snprintf(record, sizeof record, "C;X%d;Y%d;K\"%.*s\"\n", x, y, SPAN_ARGS(cell));
            pack(&out, "c", record);
        }
    pack(&out, "c", "E\n");
    write_bytes(path, out);
}

static void write_into(const char *folder, const char *name, Bytes bytes) {
    char path[256];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    write_bytes(path, bytes);
}

const char *write_map_folder(const char *folder, int version, int flags) {
    Bytes script = {0};
    pack(&script, "c", SCRIPT);
    write_into(folder, "war3map.j", script);
    write_into(folder, "war3map.w3i", sample_w3i(version, flags, false));
    write_into(folder, "war3map.w3e", sample_w3e(11));
    write_into(folder, "war3map.wpm", sample_wpm());
    write_into(folder, "war3map.doo", sample_doo(8, false));
    return scratch_path(folder);
}

const char *write_map_archive(const char *path, Member extra) {
    Bytes info = sample_w3i(25, 0, false), terrain = sample_w3e(11);
    const Member members[] = {
        {"war3map.w3i", span_of_bytes(&info)},
        {"war3map.w3e", span_of_bytes(&terrain)},
        {"Scripts\\war3map.j", span_of(SCRIPT)},
        extra,
        {0},
    };
    const char *written = write_archive(scratch_path(path), members);
    array_free(&info);
    array_free(&terrain);
    return written;
}

const char *write_text_map(const char *description, const char *terrain) {
    write_text("map/map.txt", description);
    write_text("map/war3map.j", SCRIPT);
    if (terrain) write_text("map/terrain.txt", terrain);
    return scratch_path("map");
}

static ContentOptions options_for(const char *const *data, const char *map) {
    return (ContentOptions){
        .data = data, .data_count = *data != NULL, .bundled_folder = source_path("data"), .map = map};
}

const Content *load_with(ContentOptions options) {
    Error error = {0};
    Content *content = content_load(&options, &error);
    cr_assert(content, "%s", error.message);
    array_push(&loaded, content);
    return content;
}

const Content *load(const char *data, const char *map) { return load_with(options_for(&data, map)); }

void assert_refused(const char *data, const char *map, ErrorKind kind, const char *part_of_message) {
    Error error = {0};
    ContentOptions options = options_for(&data, map);
    cr_assert_null(content_load(&options, &error), "loaded, where '%s' was expected", part_of_message);
    cr_assert(error.kind == kind && strstr(error.message, part_of_message), "%s", error.message);
}

bool has_note(const Content *content, const char *part) {
    for (int32_t i = 0; i < content->note_count; i++)
        if (strstr(content->notes[i].text, part)) return true;
    return false;
}
