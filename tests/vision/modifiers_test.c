#include "scene.h"

static FogModifier *start(World *world, FogState state, float radius, bool shared, bool over_units) {
    FogArea area = fog_area_of_circle(world, tile_centre(world, 64, 64), radius);
    FogModifier *modifier = fog_modifier_create(world, (FogOverride){0, state, area, shared, over_units});
    fog_modifier_start(world, modifier);
    return modifier;
}

// The shapes are those measured in openwar3's SPEC-0032.
Test(modifiers, circles_have_the_measured_tiles) {
    static const int32_t tiles_by_radius[][2] = {{64, 0}, {192, 4}, {256, 8}, {384, 34}, {800, 124}, {999999, 16384}};
    World *world = scene_new(NULL, NULL);
    for (int32_t i = 0; i < COUNT_OF(tiles_by_radius); i++) {
        FogModifier *modifier = start(world, FOG_VISIBLE, tiles_by_radius[i][0], false, false);
        cr_expect_eq(count_tiles(world, 0, FOG_VISIBLE), tiles_by_radius[i][1], "radius %d", tiles_by_radius[i][0]);
        fog_modifier_destroy(world, modifier);
    }
    start(world, FOG_VISIBLE, 800, false, false);
    cr_expect(fog_at(world, 0, 64, 58) == FOG_VISIBLE && fog_at(world, 0, 64, 70) == FOG_FOGGED);
    scene_free(world);
}

Test(modifiers, only_one_after_units_hides_what_they_see) {
    World *world = scene_new(NULL, NULL);
    scene_unit(world, 0, "kwrk", 64, 64);
    Unit *enemy = scene_unit(world, 1, "kwrk", 66, 64);
    start(world, FOG_MASKED, 2000, false, false);
    cr_expect(sees(world, 0, enemy));
    FogModifier *after = start(world, FOG_FOGGED, 2000, false, true);
    start(world, FOG_VISIBLE, 2000, false, false);
    cr_expect_eq(fog_at(world, 0, 66, 64), FOG_FOGGED);
    cr_expect_not(sees(world, 0, enemy));
    fog_modifier_stop(world, after);
    cr_expect_eq(fog_at(world, 0, 76, 64), FOG_VISIBLE, "the later of the two that remain");
    scene_free(world);
}

Test(modifiers, a_stopped_one_leaves_its_mark) {
    World *world = scene_new(NULL, NULL);
    fog_modifier_stop(world, start(world, FOG_VISIBLE, 800, false, false));
    fog_modifier_stop(world, start(world, FOG_MASKED, 384, false, false));
    cr_expect_eq(count_tiles(world, 0, FOG_FOGGED), 124 - 34);
    scene_free(world);
}

Test(modifiers, a_shared_one_follows_alliances) {
    World *world = scene_new(NULL, NULL);
    start(world, FOG_VISIBLE, 800, false, false);
    start(world, FOG_VISIBLE, 384, true, false);
    scene_share(world, 0, 1, true);
    cr_expect_eq(count_tiles(world, 1, FOG_VISIBLE), 34);
    scene_share(world, 0, 1, false);
    cr_expect_eq(count_tiles(world, 1, FOG_FOGGED), 34);
    scene_free(world);
}

Test(modifiers, a_flash_ends_unless_it_is_repeated) {
    World *world = scene_new(NULL, NULL);
    for (int32_t i = 0; i < 2; i++) {
        vision_flash(world, world_player(world, 0), tile_centre(world, 64, 64), 200, time_from_seconds(3));
        scene_wait(world, 2);
        cr_expect_eq(fog_at(world, 0, 64, 64), FOG_VISIBLE);
    }
    scene_wait(world, 1);
    cr_expect_eq(fog_at(world, 0, 64, 64), FOG_FOGGED);
    cr_expect_eq(pool_count(&world->vision.modifiers), 0);
    scene_free(world);
}

Test(modifiers, the_lobby_can_explore_or_show_the_map) {
    World *world = scene_new(NULL, NULL);
    world->settings.map_flags = 2;
    cr_expect_eq(fog_at(world, 0, 1, 1), FOG_FOGGED);
    world->settings.map_flags = 4;
    cr_expect_eq(fog_at(world, 0, 1, 1), FOG_VISIBLE);
    scene_free(world);
}
