#include "content/game_info.h"
#include "content/libraries.h"
#include "fixture.h"
#include "support/files.h"

// Of the tile in a column and row of the drawing, from its top left.
static uint8_t pathing_at(const Terrain *terrain, int32_t column, int32_t row) {
    int32_t y = (terrain->height - 1 - row) * CELLS_PER_TILE;
    int32_t cell = (y * terrain->width + column) * CELLS_PER_TILE;
    return terrain->pathing[cell];
}

Test(text_map, description_and_level_ground) {
    const Map *map =
        &load(NULL, write_text_map("[Map]\nName=Ford, lower\nMelee=1\nSize=6, 4\n[Players]\n2=Teal", NULL))->map;
    cr_assert_str_eq(map->name, "Ford, lower");
    cr_assert_str_eq(map->players[2].name, "Teal");
    cr_assert(map->is_melee && map->players[2].exists && !map->players[0].exists && !map->is_empty);
    cr_assert(map->terrain.bounds.min.x == -384 && map->playable_area.max.y == 256);
    cr_assert_eq(pathing_at(&map->terrain, 5, 3), PATHING_NO_FLOAT);
}

Test(text_map, cliffs_ramps_water_and_destructables) {
    const char *drawing = "\xEF\xBB\xBF"
                          "T...3G\r\n"
                          "%../33\r\n"
                          "~~-...\r"
                          "~~b#:.";
    const Map *map = &load(NULL, write_text_map("[Legend]\nT=Dtre\nG=Dgat,facing 90\nb=deep,deck", drawing))->map;
    const Terrain *terrain = &map->terrain;
    const char *walkable[] = {"yyy-yy", "yyyyyy", "--y---", "--y-yy"};
    for (int32_t row = 0; row < 4; row++)
        for (int32_t column = 0; column < 6; column++)
            cr_assert_eq(!(pathing_at(terrain, column, row) & PATHING_NO_WALK), walkable[row][column] == 'y', "%d, %d",
                         column, row);
    cr_assert(pathing_at(terrain, 0, 1) & PATHING_BLIGHT && pathing_at(terrain, 4, 3) & PATHING_NO_BUILD);
    cr_assert_not((pathing_at(terrain, 0, 2) | pathing_at(terrain, 2, 2)) & PATHING_NO_FLOAT);
    cr_assert(terrain->corners[0].has_water && terrain->corners[0].water_height > terrain->corners[0].height + 64);
    cr_assert(terrain->corners[4 * 7 + 6].height == 128 && terrain->corners[4 * 7 + 6].cliff_level == 3);

    cr_assert_eq(map->placement_count, 2);
    cr_assert(map->placements[0].position.x == -320 && map->placements[0].position.y == 192);
    cr_assert(map->placements[1].type == RAWCODE("Dgat") && map->placements[1].z == 128);
    cr_assert_eq(map->placements[1].facing, PI / 2);
}

Test(text_map, tileset_painted_ground_and_scattered_doodads) {
    const char *description = "[Map]\nTileset=W\n[Legend]\n_=ground Wdrt\nf=Oflo,scattered,ground Wdrt";
    const Map *map = &load(NULL, write_text_map(description, "..._\nffff"))->map;
    const Terrain *terrain = &map->terrain;
    cr_assert(terrain->tileset == 'W' && terrain->ground_types.count == 2);
    cr_assert_eq(terrain->ground_types.items[terrain->corners[2 * 5 + 0].ground], RAWCODE("Wgrs"));
    cr_assert_eq(terrain->ground_types.items[terrain->corners[2 * 5 + 4].ground], RAWCODE("Wdrt"));
    for (int32_t i = 0; i < 4; i++)
        cr_assert_lt(fabsf(map->placements[i].position.x - (float)(128 * i - 192)), 64, "it stays on its tile");
    cr_assert_neq(map->placements[0].facing, map->placements[1].facing);
}

Test(text_map, libraries_come_in_order_from_the_map_or_the_data) {
    write_text("map/Scripts/camps.j", "// mine");
    const Libraries *libraries = content_libraries(load(NULL, write_text_map("[Map]\nUses=basics.j, camps.j", NULL)));
    cr_assert(libraries->count == 2 && strstr(libraries->files[0].text.data, "function TileX"));
    cr_assert_str_eq(libraries->files[1].text.data, "// mine\n");
}

Test(game_info, factions_are_the_datas_or_else_the_four_races) {
    GameInfo info;
    Error error;
    cr_assert(game_info_of_content(load(NULL, NULL), &info, &error));
    cr_assert(strcmp(info.factions[2], "Barrowfolk") == 0 && !*info.factions[1]);
    cr_assert(game_info_of_folder(scratch_path("game"), &info, &error));
    cr_assert(strcmp(info.factions[1], "Orc") == 0 && !*info.demonstration);
    write_text("game/game.txt", "[Factions]\nelf=Elves");
    cr_assert_not(game_info_of_folder(scratch_path("game"), &info, &error));
    cr_assert(strstr(error.message, "game.txt: line 2"), "%s", error.message);
}

Test(text_map, mistakes_are_named_with_their_line) {
    assert_refused(NULL, write_text_map("[Map]\nNmae=x", NULL), ERROR_INPUT,
                   "map.txt: line 2: [Map] has no setting 'Nmae'");
    assert_refused(NULL, write_text_map("[Map]\nSize=481,2", NULL), ERROR_INPUT, "1 to 480");
    assert_refused(NULL, write_text_map("[Map]\nTileset=winter", NULL), ERROR_INPUT, "one capital letter");
    assert_refused(NULL, write_text_map("[Map]\nUses=none.j", NULL), ERROR_INPUT, "map.txt: line 2: no Scripts folder");
    assert_refused(NULL, write_text_map("[Players]\n24=x", NULL), ERROR_INPUT, "0 to 23");
    assert_refused(NULL, write_text_map("[Legend]\nx=swamp", NULL), ERROR_INPUT, "'swamp'");
    assert_refused(NULL, write_text_map("", "..\n\n.?"), ERROR_INPUT, "terrain.txt: line 3, column 2");
    assert_refused(NULL, write_text_map("", "..\n..."), ERROR_INPUT, "terrain.txt: line 2: 3 tiles");
    assert_refused(NULL, write_text_map("[Map]\nSize=3,3", ".."), ERROR_INPUT, "map.txt says 3 by 3");
}
