#include "movement/walks.h"

static const char corridor[] = "......########......\n"
                               "......########......\n"
                               "....................\n"
                               "......########......\n"
                               "......########......\n";

static Vec2 in_block(Vec2 corner, int32_t index, int32_t files) {
    int32_t rank = index / files;
    return (Vec2){corner.x + (float)rank * 96, corner.y + (float)(index % files) * 96};
}

// It starts no fight and draws none.
static Unit *add_enemy(World *world, const char *type, float x, float y) {
    Unit *enemy = test_unit(world, 1, type, x, y);
    unit_set_paused(world, enemy, true);
    enemy->widget.is_invulnerable = true;
    return enemy;
}

Test(crowd, it_goes_round_a_line_of_enemies) {
    Walks walks = walks_on(NULL, NULL);
    for (int32_t i = -10; i <= 10; i++) add_enemy(walks.world, "kswd", 0, (float)i * 64);
    Unit *unit = walker(&walks, "kswd", (Vec2){-500, 0}, (Vec2){500, 0});
    cr_assert_gt(walks_finish(&walks, 9), 6);
    cr_assert(has_arrived(&walks, unit));
    walks_free(&walks);
}

Test(crowd, an_enemy_holds_a_corridor) {
    Walks walks = walks_on(corridor, NULL);
    add_enemy(walks.world, "kcat", 0, 0);
    Unit *unit = walker(&walks, "kswd", (Vec2){-1000, 0}, (Vec2){1000, 0});
    walks_finish(&walks, 8);
    cr_assert_eq(walk_end(&walks, unit), PROGRESS_BLOCKED);
    cr_assert(vec2_within(unit_position(unit), (Vec2){-96, 0}, 64));

    motion_go(walks.world, unit, (Goal){.point = {1000, 0}, .passes_through_units = true});
    walks_finish(&walks, 5);
    cr_assert(has_arrived(&walks, unit));
    walks_free(&walks);
}

Test(crowd, idle_friends_in_a_corridor_are_passed) {
    Walks walks = walks_on(corridor, NULL);
    for (int32_t i = -3; i <= 3; i++) test_unit(walks.world, 0, "kcat", (float)i * 128, 0);
    Unit *unit = walker(&walks, "kswd", (Vec2){-1000, 0}, (Vec2){1000, 0});
    walks_finish(&walks, 9);
    cr_assert(has_arrived(&walks, unit));
    walks_free(&walks);
}

Test(crowd, two_who_meet_head_on_pass_without_touching) {
    Walks walks = walks_on(NULL, NULL);
    Unit *east = walker(&walks, "kswd", (Vec2){-500, 0}, (Vec2){500, 0});
    Unit *west = walker(&walks, "kswd", (Vec2){500, 0}, (Vec2){-500, 0});
    while (walks_step(&walks) && walks.world->time < (Time)5 * SECOND)
        cr_assert_gt(vec2_distance(unit_position(east), unit_position(west)), 32);
    cr_assert(has_arrived(&walks, east) && has_arrived(&walks, west));
    walks_free(&walks);
}

Test(crowd, two_groups_swap_ends_of_a_corridor) {
    Walks walks = walks_on(corridor, NULL);
    for (int32_t i = 0; i < 12; i++) {
        Vec2 west = in_block((Vec2){-1100, -150}, i, 4), east = in_block((Vec2){900, -150}, i, 4);
        walker(&walks, "kswd", west, east);
        walker(&walks, "krid", east, west);
    }
    walks_finish(&walks, 30);
    pool_each (unit, &walks.world->units) {
        cr_assert_eq(walk_end(&walks, unit), PROGRESS_ARRIVED);
        cr_assert(vec2_within(unit_position(unit), unit->motion.goal.point, 300));
    }
    cr_assert_not(anyone_overlaps(walks.world));
    walks_free(&walks);
}

Test(crowd, a_crowd_settles_round_one_point) {
    Walks walks = walks_on(NULL, NULL);
    for (int32_t i = 0; i < 100; i++) walker(&walks, "kswd", in_block((Vec2){-2000, -450}, i, 10), (Vec2){500, 0});
    walks_finish(&walks, 25);
    pool_each (unit, &walks.world->units) {
        cr_assert_eq(walk_end(&walks, unit), PROGRESS_ARRIVED);
        cr_assert_lt(vec2_distance(unit_position(unit), (Vec2){500, 0}), 750);
    }
    cr_assert_not(anyone_overlaps(walks.world));
    walks_free(&walks);
}

Test(crowd, melee_chasers_surround_their_target) {
    Walks walks = walks_on(NULL, NULL);
    World *world = walks.world;
    const Unit *target = test_unit(world, 0, "kswd", 0, 0);
    for (int32_t i = 0; i < 30; i++) {
        Vec2 start = in_block((Vec2){-1200, -200}, i, 5);
        motion_go(world, test_unit(world, 0, "kswd", start.x, start.y),
                  (Goal){.target = target->widget.id, .range = 90});
    }
    walks_finish(&walks, 20);
    int32_t in_range = 0;
    pool_each (unit, &world->units) {
        if (unit == target) continue;
        in_range += walk_end(&walks, unit) == PROGRESS_ARRIVED;
        cr_assert_eq(walk_end(&walks, unit) == PROGRESS_ARRIVED, unit_gap(unit, &target->widget) <= 90);
    }
    cr_assert_geq(in_range, 10);
    cr_assert_not(anyone_overlaps(world));
    walks_free(&walks);
}

Test(crowd, an_enemy_is_reached_round_its_guards) {
    Walks walks = walks_on(NULL, NULL);
    for (int32_t i = -8; i <= 8; i++) add_enemy(walks.world, "kswd", 0, (float)i * 64);
    const Unit *target = add_enemy(walks.world, "kswd", 300, 0);
    Unit *unit = test_unit(walks.world, 0, "kswd", -400, 0);
    motion_go(walks.world, unit, (Goal){.target = target->widget.id, .range = 90});
    walks_finish(&walks, 12);
    cr_assert_eq(walk_end(&walks, unit), PROGRESS_ARRIVED);
    walks_free(&walks);
}

Test(crowd, ranks_behind_a_front_line_wait_without_piling_up) {
    Walks walks = walks_on(corridor, NULL);
    World *world = walks.world;
    Unit *front[6];
    for (int32_t i = 0; i < COUNT_OF(front); i++) front[i] = test_unit(world, 0, "kcat", (float)i * -128, 0);
    for (int32_t i = 0; i < 4; i++) front[i]->last_strike = 1;
    walks_run(&walks, 1);
    for (int32_t i = 0; i < 8; i++) walker(&walks, "kswd", in_block((Vec2){-1200, -150}, i, 4), (Vec2){1000, 0});
    do {
        // The last two are only waiting.
        for (int32_t i = 0; i < 4; i++) front[i]->last_strike = world->time;
        cr_assert_not(anyone_overlaps(world));
    } while (walks_step(&walks) && world->time < (Time)20 * SECOND);
    pool_each (unit, &world->units) {
        if (unit->type != front[0]->type) cr_assert_lt(unit_position(unit).x, 0);
    }
    walks_finish(&walks, 40);
    pool_each (unit, &world->units) {
        if (unit->type != front[0]->type) cr_assert_eq(walk_end(&walks, unit), PROGRESS_ARRIVED);
    }
    walks_free(&walks);
}

Test(crowd, a_moving_target_is_followed_with_few_searches) {
    Walks walks = walks_on(NULL, NULL);
    const Unit *quarry = walker(&walks, "kwrk", (Vec2){0, 0}, (Vec2){0, 6000});
    Unit *chaser = test_unit(walks.world, 0, "kswd", -800, 0);
    int32_t plans = 0, steps = 0;
    do {
        motion_go(walks.world, chaser, (Goal){.target = quarry->widget.id, .range = 90});
        walks_step(&walks);
        plans += chaser->motion.plan_age == 0;
    } while (chaser->motion.is_going && ++steps < 10 * STEPS_PER_SECOND);
    cr_assert_eq(walk_end(&walks, chaser), PROGRESS_ARRIVED);
    cr_assert_lt(plans, steps / 5);
    walks_free(&walks);
}

Test(crowd, a_formation_arrives_together_with_archers_behind) {
    static const char *const types[] = {"karc", "kswd", "kwrk"};
    Walks walks = walks_on(NULL, NULL);
    Unit *units[12];
    Goal goals[COUNT_OF(units)];
    for (int32_t i = 0; i < COUNT_OF(units); i++) {
        Vec2 start = in_block((Vec2){-1500, -150}, i, 4);
        units[i] = test_unit(walks.world, 0, types[i % 3], start.x, start.y);
    }
    formation_plan(walks.world, units, COUNT_OF(units), (Vec2){1000, 0}, goals);
    for (int32_t i = 0; i < COUNT_OF(units); i++) motion_go(walks.world, units[i], goals[i]);
    walks_finish(&walks, 17);
    for (int32_t i = 0; i < COUNT_OF(units); i++) {
        cr_assert_eq(goals[i].speed_limit, 200);
        cr_assert(has_arrived(&walks, units[i]));
        cr_assert(vec2_within(goals[i].point, (Vec2){1000, 0}, 200));
        cr_assert_eq(goals[i].point.x > 1050, i % 3 == 1);
    }
    walks_free(&walks);
}
