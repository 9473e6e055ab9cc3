#include "base/file.h"
#include "base/random.h"
#include "fixture.h"
#include "formats/w3i.h"
#include "support/files.h"

#include <unistd.h>

static void assert_reads(const Content *content, const char *path, const char *expected) {
    Bytes bytes = {0};
    Error error;
    cr_assert_eq(content_read(content, path, &bytes, &error), expected != NULL, "%s", path);
    cr_assert(span_equals(span_of_bytes(&bytes), span_of(expected)), "%s", path);
    array_free(&bytes);
}

Test(layers, archives_in_priority_then_later_data_then_the_map) {
    Span old = span_of("old\n"), patched = span_of("patched");
    write_archive(scratch_path("game/WAR3.MPQ"),
                  (Member[]){{"Scripts\\common.j", old}, {"a", old}, {"b", old}, {"c", old}, {0}});
    write_archive(scratch_path("game/war3patch.mpq"), (Member[]){{"a", patched}, {0}});
    write_archive(scratch_path("game/War3x.mpq"), (Member[]){{"a", old}, {"UI\\d", old}, {0}});
    write_text("mod/ui/D", "mod");
    const char *data[] = {scratch_path("game"), scratch_path("mod")};
    const char *map = write_map_archive("m.w3x", (Member){"c", span_of("map")});
    const Content *content = load_with((ContentOptions){.data = data, .data_count = 2, .map = map});
    assert_reads(content, "A", "patched");
    assert_reads(content, "b", "old\n");
    assert_reads(content, "c", "map");
    assert_reads(content, "Ui\\d", "mod");
    assert_reads(content, "/scripts//COMMON.J", "old\n");
    assert_reads(content, "..\\m.w3x", NULL);
    assert_reads(content, "ui/../../m.w3x", NULL);
    cr_assert(span_equals(content->common_script.text, old));
    cr_assert_null(content->library_script.text.data);
}

Test(layers, the_map_chooses_the_variant) {
    write_slk("game/Units/UnitData.slk", "id|HP\nfoot|1");
    write_slk("game/custom_v1/Units/UnitData.slk", "id|HP\nfoot|2");
    write_slk("game/Melee_V0/Units/UnitData.slk", "id|HP\nfoot|3");
    write_slk("game/Custom_V0/Units/UnitData.slk", "id|HP\nfoot|4");
    const char *data = scratch_path("game");
    for (int i = 0; i < 4; i++) {
        const Content *content = load(data, write_map_folder("map", i < 2 ? 25 : 18, i % 2 ? 0 : W3I_MELEE));
        cr_assert_eq(content->units[0].max_life, i + 1);
        cr_assert_eq(content->constants.food_ceiling, i < 2 ? 100 : 90);
    }
    ContentOptions forced = {.data = &data, .data_count = 1, .map = scratch_path("map"), .edition = EDITION_TFT};
    cr_assert_eq(load_with(forced)->units[0].max_life, 2);
    cr_assert_eq(load(data, NULL)->units[0].max_life, 2);
}

Test(layers, maps_inside_the_data_and_bundled_maps) {
    Bytes map = {0};
    Error error;
    cr_assert(file_read(write_map_archive("m.w3x", (Member){0}), 1 << 20, &map, &error));
    write_archive(scratch_path("game/War3.mpq"),
                  (Member[]){{"Scripts\\common.j", span_of("")}, {"Maps\\A.w3x", span_of_bytes(&map)}, {0}});
    array_free(&map);
    write_map_folder("game/maps/b.w3x", 18, 0);
    cr_assert_eq(load(scratch_path("game"), "maps/a.w3x")->edition, EDITION_TFT);
    cr_assert_eq(load(scratch_path("game"), "Maps\\B.w3x")->edition, EDITION_ROC);
    cr_assert(load_with((ContentOptions){.bundled_folder = scratch_path("game"), .map = "B.w3x"})->is_bundled_game);
}

Test(layers, the_root_script_beats_a_decoy) {
    const Content *content = load(NULL, write_map_archive("m.w3x", (Member){"war3map.j", span_of("// real")}));
    cr_assert(span_equals(content->map_script.text, span_of("// real\n")));
    cr_assert(has_note(content, "war3map.wpm"));
    cr_assert(content->map.terrain.pathing[0] & PATHING_NO_WALK);
}

Test(map, description_terrain_and_placements) {
    write_text("map/war3map.wts", "STRING 1\r\n{\r\nTwo\r\nlines\r\n}\r\nSTRING 1\r\n{\r\nagain\r\n}");
    const Content *content = load(NULL, write_map_folder("map", 25, W3I_FIXED_PLAYERS));
    const Map *map = &content->map;
    cr_assert_str_eq(map->name, "Two\nlines");
    cr_assert_str_eq(content_map_string(content, span_of("TRIGSTR_9")), "");
    cr_assert_null(content_map_string(content, span_of("[TRIGSTR_1]")));
    cr_assert(map->has_fixed_players && map->max_players == 12 && map->players[3].exists && !map->players[0].exists);
    cr_assert(map->terrain.bounds.min.x == -128 && map->playable_area.min.x == 0 && map->playable_area.max.y == 64);
    cr_assert_eq(map->terrain.pathing[0], PATHING_NO_WALK | PATHING_NO_BUILD);
    cr_assert(!map->placements[0].created_by_script && map->placements[1].created_by_script);
    cr_assert_eq(map->placements[0].drops[0].items[0].item, RAWCODE("irng"));
    cr_assert_eq(map->placements[1].drops[0].items[0].percent, 75);
    cr_assert_eq(load(NULL, write_map_folder("map", 31, 0))->map.max_players, 24);
}

Test(refusal, data_that_is_none) {
    write_text("photos/cat.jpg", "");
    write_text("project/scripts/build.sh", "");
    write_text("broken/War3.mpq", "junk");
    assert_refused(scratch_path("photos"), NULL, ERROR_INPUT, "photos: not game data");
    assert_refused(scratch_path("project"), NULL, ERROR_INPUT, "project: not game data");
    assert_refused(scratch_path("broken"), NULL, ERROR_INPUT, "War3.mpq: not an MPQ archive");
    assert_refused(scratch_path("absent"), NULL, ERROR_INPUT, "absent: no such folder");
    assert_refused(NULL, "Maps\\Campaign\\First.w3m", ERROR_INPUT, "--data");
}

Test(refusal, maps_that_cannot_run) {
    const char *map = write_map_folder("map", 31, 0);
    write_text("map/war3map.j", "\xEF\xBB\xBF \r\n");
    assert_refused(NULL, map, ERROR_INPUT, "war3map.j, is empty");
    cr_assert_eq(truncate(scratch_path("map/war3map.j"), (64 << 20) + 1), 0);
    assert_refused(NULL, map, ERROR_INPUT, "limit of 64 MiB");
    unlink(scratch_path("map/war3map.j"));
    assert_refused(NULL, map, ERROR_INPUT, "war3map.j, is missing");
    cr_assert_eq(truncate(scratch_path("map/war3map.w3e"), 60), 0);
    assert_refused(NULL, map, ERROR_INPUT, "war3map.w3e: truncated");
    write_bytes("map/war3map.w3i", sample_w3i(31, 0, true));
    assert_refused(NULL, map, ERROR_LUA, "Lua maps are not supported");

    map = write_archive(scratch_path("c.w3n"), (Member[]){{"war3campaign.w3f", span_of("x")}, {0}});
    assert_refused(NULL, map, ERROR_INPUT, "c.w3n: war3campaign.w3f: cut short");
    map = write_map_archive("m.w3x", (Member){0});
    cr_assert_eq(truncate(map, 200), 0);
    assert_refused(NULL, map, ERROR_INPUT, "truncated");
    cr_assert_eq(truncate(map, (512 << 20) + 1), 0);
    assert_refused(NULL, map, ERROR_INPUT, "m.w3x: larger than the limit of 512 MiB");
}

Test(refusal, a_damaged_archive_loads_or_is_named) {
    Bytes whole = {0};
    Error error;
    cr_assert(file_read(write_map_archive("m.w3x", (Member){0}), 1 << 20, &whole, &error));
    Random random = 1;
    for (int i = 0; i < 200; i++) {
        int32_t at = random_below(&random, whole.count);
        uint8_t original = whole.items[at];
        whole.items[at] = (uint8_t)random_next(&random);
        const char *map = scratch_file("damaged.w3x", (Span){(char *)whole.items, (size_t)(i % 2 ? at : whole.count)});
        whole.items[at] = original;
        Content *content = content_load(&(ContentOptions){.bundled_folder = source_path("data"), .map = map}, &error);
        cr_assert(content || strstr(error.message, "damaged.w3x: "), "%s", error.message);
        content_free(content);
    }
    array_free(&whole);
}
