// The counts and shapes are those measured in openwar3's SPEC-0032. A worker sees 800 by day and 600 by night.
#include "scene.h"

static void expect_row(const World *world, int32_t y, int32_t first, int32_t last) {
    for (int32_t x = -15; x <= 15; x++)
        cr_expect_eq(fog_at(world, 0, 64 + x, 64 + y) == FOG_VISIBLE, x >= first && x <= last, "at %d, %d", x, y);
}

Test(sight, a_walker_sees_the_measured_pinwheel) {
    static const int32_t rows[][2] = {{-2, 1}, {-3, 2}, {-4, 4}, {-4, 5}, {-5, 6}, {-6, 6}, {-6, 6},
                                      {-6, 6}, {-6, 5}, {-5, 4}, {-4, 4}, {-2, 3}, {-1, 2}};
    World *world = scene_new(NULL, NULL);
    scene_unit(world, 0, "kwrk", 64, 64);
    for (int32_t i = 0; i < COUNT_OF(rows); i++) expect_row(world, 6 - i, rows[i][0], rows[i][1]);
    cr_expect_eq(count_tiles(world, 0, FOG_VISIBLE), 121);
    cr_expect_eq(count_tiles(world, 1, FOG_MASKED), 128 * 128);
    scene_free(world);
}

Test(sight, a_flyer_sees_a_circle_of_at_most_14_tiles_over_trees) {
    static const int32_t half_widths[] = {14, 14, 14, 14, 13, 13, 13, 12, 11, 11, 10, 9, 7, 6, 3, -1};
    World *world = scene_new(NULL, NULL);
    scene_destructable(world, "Dtre", 66, 64);
    Unit *hawk = scene_unit(world, 0, "khwk", 64, 64);
    hawk->stats.sight = 2200;
    vision_unit_changed(world, hawk);
    for (int32_t y = -15; y <= 15; y++) expect_row(world, y, -half_widths[abs(y)], half_widths[abs(y)]);
    scene_free(world);
}

Test(sight, night_shortens_it_and_leaves_fog) {
    World *world = scene_new(NULL, NULL);
    scene_unit(world, 0, "kwrk", 64, 64);
    daylight_set_hour(world, 0);
    cr_expect_eq(fog_at(world, 0, 69, 64), FOG_VISIBLE);
    cr_expect_eq(fog_at(world, 0, 70, 64), FOG_FOGGED);
    cr_expect_eq(fog_at(world, 0, 71, 64), FOG_MASKED);
    scene_free(world);
}

Test(sight, a_tree_is_seen_and_hides_what_is_behind_it_while_it_lives) {
    World *world = scene_new(NULL, NULL);
    Destructable *tree = scene_destructable(world, "Dtre", 67, 64);
    scene_unit(world, 0, "kwrk", 64, 64);
    cr_expect_eq(fog_at(world, 0, 67, 64), FOG_VISIBLE);
    cr_expect_eq(fog_at(world, 0, 68, 64), FOG_MASKED);
    destructable_kill(world, tree);
    cr_expect_eq(count_tiles(world, 0, FOG_VISIBLE), 121);
    destructable_restore(world, tree, 10, false);
    cr_expect_eq(fog_at(world, 0, 68, 64), FOG_FOGGED);
    destructable_remove(world, tree);
    cr_expect_eq(count_tiles(world, 0, FOG_VISIBLE), 121);
    scene_free(world);
}

Test(sight, a_gate_blocks_along_its_whole_length) {
    World *world = scene_new(NULL, NULL);
    scene_unit(world, 0, "kwrk", 66, 62);
    Destructable *gate = scene_destructable(world, "Dgat", 64, 64);
    cr_expect_eq(fog_at(world, 0, 66, 66), FOG_FOGGED);
    destructable_kill(world, gate);
    cr_expect_eq(fog_at(world, 0, 66, 66), FOG_VISIBLE);
    scene_free(world);
}

Test(sight, high_ground_sees_down_and_low_ground_only_the_edge) {
    World *world = scene_new("......333333\n......333333\n......333333\n......333333\n", NULL);
    Unit *below = scene_unit(world, 0, "kwrk", 3, 1), *above = scene_unit(world, 1, "kwrk", 8, 1);
    cr_expect(sees(world, 1, below));
    cr_expect_not(sees(world, 0, above));
    cr_expect_eq(fog_at(world, 0, 5, 1), FOG_VISIBLE);
    cr_expect_eq(fog_at(world, 0, 6, 1), FOG_MASKED);
    scene_free(world);
}

Test(sight, it_follows_moves_hiding_owners_and_death) {
    World *world = scene_new(NULL, NULL);
    Unit *unit = scene_unit(world, 0, "kwrk", 20, 20);
    unit_move_to(world, unit, tile_centre(world, 64, 64));
    cr_expect_eq(count_tiles(world, 0, FOG_FOGGED), 121);
    unit_set_hidden(world, unit, true);
    cr_expect_eq(count_tiles(world, 0, FOG_VISIBLE), 0);
    unit_set_hidden(world, unit, false);
    unit_set_owner(world, unit, world_player(world, 1));
    cr_expect_eq(count_tiles(world, 0, FOG_VISIBLE), 0);
    cr_expect_eq(count_tiles(world, 1, FOG_VISIBLE), 121);
    unit_kill(world, unit, NULL);
    scene_wait(world, 10);
    cr_expect_eq(count_tiles(world, 1, FOG_VISIBLE), 0);
    scene_free(world);
}

Test(sight, creeps_see_as_players_do) {
    World *world = scene_new(NULL, NULL);
    int32_t creeps = world_neutral(world, NEUTRAL_HOSTILE)->slot;
    scene_unit(world, creeps, "wwlf", 64, 64);
    cr_expect(sees(world, creeps, scene_unit(world, 0, "kwrk", 70, 64)));
    cr_expect_not(sees(world, creeps, scene_unit(world, 0, "kwrk", 80, 64)));
    scene_free(world);
}

Test(sight, sharing_is_one_way_and_leaves_out_the_past) {
    World *world = scene_new(NULL, NULL);
    scene_unit(world, 0, "kwrk", 100, 100);
    unit_move_to(world, scene_unit(world, 1, "kwrk", 20, 20), tile_centre(world, 64, 64));
    scene_share(world, 1, 0, true);
    scene_share(world, 0, 2, true);
    cr_expect_eq(count_tiles(world, 0, FOG_VISIBLE), 242);
    cr_expect_eq(count_tiles(world, 1, FOG_VISIBLE), 121);
    cr_expect_eq(fog_at(world, 2, 64, 64), FOG_MASKED);
    scene_share(world, 1, 0, false);
    cr_expect_eq(fog_at(world, 0, 64, 64), FOG_FOGGED);
    cr_expect_eq(fog_at(world, 0, 20, 20), FOG_MASKED);
    scene_free(world);
}

Test(sight, a_building_is_seen_by_any_part) {
    World *world = scene_new(NULL, NULL);
    scene_unit(world, 0, "kwrk", 64, 64);
    Unit *hall = scene_unit(world, 1, "khal", 71, 64);
    cr_expect_not(vision_sees_point(world, world_player(world, 0), unit_position(hall)));
    cr_expect(sees(world, 0, hall));
    scene_free(world);
}

Test(sight, exposure_shows_buildings_alone) {
    World *world = scene_new(NULL, NULL);
    Unit *farm = scene_unit(world, 1, "kfrm", 20, 20), *worker = scene_unit(world, 1, "kwrk", 25, 20);
    vision_expose_buildings(world, farm->owner, 1 << 0);
    cr_expect(sees(world, 0, farm) && sees(world, 0, scene_unit(world, 1, "kfrm", 90, 90)));
    cr_expect_not(sees(world, 0, worker) || sees(world, 2, farm));
    vision_expose_buildings(world, farm->owner, 0);
    cr_expect_eq(vision_state_under(world, world_player(world, 0), &farm->widget), FOG_FOGGED);
    scene_free(world);
}
