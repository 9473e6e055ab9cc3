#include "base/file.h"
#include "formats/doo.h"
#include "formats/mpq.h"
#include "formats/objects.h"
#include "formats/tga.h"
#include "formats/w3e.h"
#include "formats/w3i.h"
#include "samples.h"
#include "support/files.h"

static Arena arena;
static Error error;

// Keeps the bytes until the test ends.
static Span kept(Bytes bytes) {
    Span span = {arena_text(&arena, span_of_bytes(&bytes)), (size_t)bytes.count};
    array_free(&bytes);
    return span;
}

Test(w3i, every_version) {
    for (int version = 18; version <= 33; version++) {
        W3i info;
        cr_assert(w3i_parse(kept(sample_w3i(version, W3I_MELEE, true)), &arena, &info, &error), "%d", version);
        cr_assert(info.flags == W3I_MELEE && info.border_left == 1 && info.is_lua == (version >= 28));
        cr_assert(info.player_count == 1 && info.players[0].slot == 3);
        cr_assert(span_equals(info.players[0].name, span_of("Blue")));
        cr_assert_eq(info.item_table_count, version >= 24);
        if (version >= 24) cr_assert_eq(info.item_tables[0].sets.items[0].items[0].item, RAWCODE("irng"));
    }
}

Test(w3i, may_end_early_but_not_among_the_players) {
    Span bytes = kept(sample_w3i(25, 0, false));
    W3i info;
    cr_assert(w3i_parse((Span){bytes.data, bytes.size - 40}, &arena, &info, &error));
    cr_assert_eq(info.item_table_count, 0);
    cr_assert_not(w3i_parse((Span){bytes.data, 100}, &arena, &info, &error));
    cr_assert_not(w3i_parse(kept(sample_w3i(34, 0, false)), &arena, &info, &error));
    cr_assert(strstr(error.message, "version 34"));
}

Test(w3e, both_versions) {
    for (int version = 11; version <= 12; version++) {
        W3e terrain;
        cr_assert(w3e_parse(kept(sample_w3e(version)), &arena, &terrain, &error));
        cr_assert(terrain.width == 2 && terrain.height == 1 && terrain.origin.x == -128);
        TerrainCorner corner = terrain.corners[1];
        cr_assert(corner.height == 153 && corner.cliff_level == 3 && corner.ground == 3);
        cr_assert(corner.is_ramp && corner.has_water && !corner.is_blighted);
        cr_assert_float_eq(corner.water_height, -89.6, 0.01);
    }
}

Test(w3e, refuses_a_terrain_over_the_limit) {
    Bytes bytes = {0};
    pack(&bytes, "ciciiiiiff", "W3E!", 11, "L", 0, 0, 0, 482, 33, 0.0, 0.0);
    W3e terrain;
    cr_assert_not(w3e_parse(kept(bytes), &arena, &terrain, &error));
    cr_assert(strstr(error.message, "481 by 32"));
}

Test(doo, skins_are_told_from_the_length) {
    for (int form = 0; form < 4; form++) {
        int version = 7 + form / 2;
        DooEntries entries = {0};
        cr_assert(doo_parse(kept(sample_doo(version, form % 2)), &arena, &entries, &error));
        cr_assert_eq(entries.count, 2);
        cr_assert(entries.items[0].position.y == -32 && entries.items[0].flags == DOO_NOT_IN_SCRIPT);
        cr_assert(entries.items[1].type == RAWCODE("Dgat") && entries.items[1].life_percent == 50);
        cr_assert_eq(entries.items[1].drops.count, version == 8);
        array_free(&entries);
    }
}

Test(objects, every_version) {
    for (int version = 1; version <= 3; version++) {
        ObjectData data = {0};
        cr_assert(objects_parse(kept(sample_unit_changes(version)), false, &data, &error));
        cr_assert(data.objects.count == 2 && data.changes.count == 3);
        cr_assert(data.objects.items[0].id == RAWCODE("foot") && data.objects.items[1].id == RAWCODE("f000"));
        cr_assert(data.changes.items[0].integer == 999 && data.changes.items[2].real == 12.5F);
        objects_free(&data);
    }
}

Test(tga, runs_and_row_order) {
    Tga image;
    cr_assert(tga_parse(kept(sample_tga()), 2, &arena, &image, &error));
    cr_assert(image.pixels[0].green == 255 && image.pixels[1].blue == 255);
    cr_assert(image.pixels[2].red == 255 && image.pixels[3].red == 255 && image.pixels[3].blue == 0);
    cr_assert_not(tga_parse(kept(sample_tga()), 1, &arena, &image, &error));
}

Test(mpq, reads_from_memory_behind_a_header_and_within_limits) {
    const Member members[] = {{"Units\\A.txt", span_of("twelve bytes")}, {"empty", span_of("")}, {0}};
    Bytes archive = {0}, map = {0}, contents = {0};
    cr_assert(file_read(write_archive(scratch_path("a.mpq"), members), 1 << 20, &archive, &error));
    pack(&map, "cz", "HM3W", 1020);
    bytes_append(&map, archive.items, (size_t)archive.count);
    array_free(&archive);

    Mpq *mpq = mpq_open_bytes(kept(map), &error);
    cr_assert(mpq && mpq_has(mpq, "units\\a.TXT") && !mpq_has(mpq, "b.txt"));
    cr_assert_not(mpq_read(mpq, "Units\\A.txt", 11, &contents, &error));
    cr_assert(strstr(error.message, "limit"));
    cr_assert(mpq_read(mpq, "empty", 12, &contents, &error) && contents.count == 0);
    cr_assert(mpq_read(mpq, "Units\\A.txt", 12, &contents, &error));
    cr_assert(span_equals(kept(contents), members[0].contents));
    mpq_close(mpq);
    cr_assert_null(mpq_open_bytes(span_of("no archive"), &error));
}
