// The bundled Apiv fades in 2 seconds, and Atru detects within 800.
#include "scene.h"

static void count_detections(void *counts, Event *event) {
    if (event->kind == EVENT_DETECTED) ((int32_t *)counts)[event->player->slot]++;
}

Test(detection, a_detector_shows_the_invisible_within_its_range) {
    World *world = scene_new(NULL, NULL);
    Unit *watcher = scene_unit(world, 0, "kswd", 64, 64), *spy = scene_unit(world, 1, "kwrk", 70, 64);
    scene_grant(world, spy, "Apiv");
    cr_expect(sees(world, 1, spy) && !sees(world, 0, spy));
    scene_grant(world, watcher, "Atru");
    cr_expect(sees(world, 0, spy));
    unit_move_to(world, spy, vec2_add(unit_position(watcher), (Vec2){801, 0}));
    cr_expect_not(sees(world, 0, spy));
    scene_share(world, 1, 0, true);
    cr_expect(sees(world, 0, spy));
    scene_free(world);
}

Test(detection, a_strike_shows_a_unit_until_it_fades) {
    World *world = scene_new(NULL, NULL);
    scene_unit(world, 0, "kswd", 64, 64);
    Unit *spy = scene_unit(world, 1, "kwrk", 70, 64);
    scene_grant(world, spy, "Apiv");
    scene_wait(world, 1);
    spy->last_strike = world->time;
    scene_wait(world, 1.9F);
    cr_expect(sees(world, 0, spy));
    scene_wait(world, 0.1F);
    cr_expect_not(sees(world, 0, spy));
    scene_free(world);
}

Test(detection, each_new_detection_is_one_event_for_each_player_who_gains_by_it) {
    World *world = scene_new(NULL, NULL);
    int32_t counts[PLAYER_SLOTS] = {0};
    world->listener = (Listener){count_detections, counts};
    Unit *watcher = scene_unit(world, 0, "kswd", 64, 64), *spy = scene_unit(world, 1, "kwrk", 90, 64);
    scene_grant(world, watcher, "Atru");
    scene_grant(world, spy, "Atru");
    scene_grant(world, spy, "Apiv");
    scene_share(world, 0, 2, true);
    static const int32_t path[] = {80, 68, 67, 80, 68}, expected[] = {0, 1, 1, 1, 2};
    for (int32_t i = 0; i < COUNT_OF(path); i++) {
        unit_move_to(world, spy, tile_centre(world, path[i], 64));
        scene_wait(world, 0.1F);
        cr_expect(counts[0] == expected[i] && counts[2] == expected[i] && counts[1] == 0, "at step %d", i);
    }
    unit_kill(world, watcher, NULL);
    cr_expect_not(vision_detects(world, watcher->owner, spy));
    scene_free(world);
}
