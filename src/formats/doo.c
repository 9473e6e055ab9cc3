#include "formats/doo.h"

#include "formats/scan.h"

enum { SMALLEST_ENTRY = 42, TERRAIN_DOODAD_SIZE = 16 };

typedef enum Fit { FIT_NOT, FIT_LOOSELY, FIT_EXACTLY } Fit;

static DooEntry read_entry(Reader *reader, int32_t version, bool has_skin, Arena *arena) {
    DooEntry entry = {.type = read_rawcode(reader), .item_table = -1};
    entry.variation = read_i32(reader);
    entry.position.x = read_bounded_float(reader);
    entry.position.y = read_bounded_float(reader);
    entry.z = read_bounded_float(reader);
    entry.facing = read_bounded_float(reader);
    for (int axis = 0; axis < 3; axis++) entry.scale[axis] = read_bounded_float(reader);
    if (has_skin) read_rawcode(reader);
    entry.flags = read_u8(reader);
    entry.life_percent = read_u8(reader);
    if (version >= 8) {
        entry.item_table = read_i32(reader);
        entry.drops = item_sets_read(reader, ITEM_FIRST, arena);
    }
    read_u32(reader); // the editor's number for it
    return entry;
}

static Fit read_entries(Reader reader, int32_t version, bool has_skin, Arena *arena, DooEntries *entries) {
    entries->count = 0;
    for (int32_t left = read_count(&reader, SMALLEST_ENTRY); left > 0 && !reader.failed; left--)
        array_push(entries, read_entry(&reader, version, has_skin, arena));
    if (reader.failed) return FIT_NOT;
    read_u32(&reader); // the version of the terrain doodads, which are art alone
    read_span(&reader, (size_t)read_count(&reader, TERRAIN_DOODAD_SIZE) * TERRAIN_DOODAD_SIZE);
    return !reader.failed && reader.rest.size == 0 ? FIT_EXACTLY : FIT_LOOSELY;
}

bool doo_parse(Span bytes, Arena *arena, DooEntries *entries, Error *error) {
    Reader reader = {.rest = bytes};
    if (read_rawcode(&reader) != RAWCODE("W3do")) return error_set(error, ERROR_INPUT, "not a doodad file");
    int32_t version = read_i32(&reader);
    read_u32(&reader); // subversion
    if (!reader.failed && version != 7 && version != 8)
        return error_set(error, ERROR_INPUT, "version %d is not supported, only 7 and 8", version);

    // Patch 1.32 added a skin to each entry and kept the version, so only the file's length tells the two apart.
    Fit plain = read_entries(reader, version, false, arena, entries);
    if (plain == FIT_EXACTLY || read_entries(reader, version, true, arena, entries) > plain) return true;
    if (plain == FIT_NOT) return error_set(error, ERROR_INPUT, "truncated or damaged");
    read_entries(reader, version, false, arena, entries);
    return true;
}
