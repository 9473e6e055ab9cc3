#include "movement/walks.h"

// The figures of retail's footman are from NCrashed/openwar3, SPEC-0018.
static const char footman[] = "[foot]\ncopies=kswd\nspd=270\nturnRate=0.6\npropWin=60\n"
                              "[frog]\ncopies=kswd\nmovetp=amph\n";

static const char gated_wall[] = "...........\n"
                                 "...........\n"
                                 "...........\n"
                                 "####.G.####\n"
                                 "...........\n"
                                 "...........\n"
                                 "...........\n";

static Destructable *first_destructable(World *world) { return pool_at(&world->destructables, 0); }

Test(ground, a_lone_unit_walks_straight_at_its_speed) {
    Walks walks = walks_on("....................\n....................\n....................\n", footman);
    Unit *unit = walker(&walks, "foot", (Vec2){-500, 0}, (Vec2){500, 0});
    walks_run(&walks, 2);
    cr_assert_float_eq(unit_position(unit).x, 40, 0.01);
    cr_assert_eq(unit_position(unit).y, 0);
    // Retail's comes to rest after 3.69 seconds.
    cr_assert_float_eq(2 + walks_finish(&walks, 3), 3.69, 0.03);
    cr_assert(has_arrived(&walks, unit));
    walks_free(&walks);
}

Test(ground, it_turns_on_the_spot_until_within_its_window) {
    // Degrees to turn, and when retail's footman first moves.
    static const float cases[][2] = {{30, 0.03F}, {90, 0.06F}, {120, 0.09F}, {150, 0.12F}, {180, 0.15F}};
    Walks walks = walks_on(gated_wall, footman);
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Vec2 start = {0, 256}, way = vec2_scale(vec2_from_angle(cases[i][0] * RADIANS_PER_DEGREE), 100);
        Unit *unit = walker(&walks, "foot", start, vec2_add(start, way));
        int32_t steps = 0;
        for (; vec2_within(unit_position(unit), start, 0) && steps < 20; steps++) walks_step(&walks);
        cr_assert_float_eq((float)steps * STEP_SECONDS, cases[i][1], 0.026);
        motion_stop(walks.world, unit);
        unit_remove(walks.world, unit);
    }
    walks_free(&walks);
}

Test(ground, each_kind_of_mover_has_its_own_ground) {
    Walks walks = walks_on("....~~~~....\n....~~~~....\n....~~~~....\n....~~~~....\n", footman);
    Unit *foot = walker(&walks, "foot", (Vec2){-600, 200}, (Vec2){600, 200});
    Unit *frog = walker(&walks, "frog", (Vec2){-600, 100}, (Vec2){600, 100});
    Unit *hawk = walker(&walks, "khwk", (Vec2){-600, 0}, (Vec2){600, 0});
    Unit *boat = walker(&walks, "kbot", (Vec2){-100, -150}, (Vec2){600, -150});
    walks_finish(&walks, 10);
    cr_assert(has_arrived(&walks, frog) && has_arrived(&walks, hawk));
    cr_assert(walk_end(&walks, foot) == PROGRESS_BLOCKED && walk_end(&walks, boat) == PROGRESS_BLOCKED);
    cr_assert(vec2_within(unit_position(foot), (Vec2){-256, 200}, 48));
    cr_assert(vec2_within(unit_position(boat), (Vec2){256, -150}, 80));
    walks_free(&walks);
}

Test(ground, flyers_go_round_what_forbids_flying) {
    Walks walks = walks_on(".......\n...^...\n...^...\n...^...\n...^...\n", NULL);
    Unit *hawk = walker(&walks, "khwk", (Vec2){-300, -200}, (Vec2){300, -200});
    Unit *ghost = walker(&walks, "khwk", (Vec2){-300, -200}, (Vec2){300, -200});
    ghost->ignores_pathing = true;
    walks_run(&walks, 1.7F);
    cr_assert(has_arrived(&walks, ghost) && hawk->motion.is_going);
    walks_finish(&walks, 3);
    cr_assert(has_arrived(&walks, hawk));
    walks_free(&walks);
}

Test(ground, a_gap_admits_only_sizes_that_fit) {
    static const char *const types[] = {"whar", "kswd", "krid", "kcat"};
    Walks walks = walks_on(NULL, NULL);
    World *world = walks.world;
    Cell middle = pathing_cell(&world->pathing, (Vec2){0, 0});
    for (int32_t gap = 1; gap <= 4; gap++) {
        pathing_set_ground(world, (CellBox){{middle.x, 0}, {middle.x, world->pathing.height}}, PATHING_NO_WALK, true);
        pathing_set_ground(world, (CellBox){middle, {middle.x, middle.y + gap - 1}}, PATHING_NO_WALK, false);
        for (int32_t size = 1; size <= 4; size++) {
            Unit *unit = walker(&walks, types[size - 1], (Vec2){-300, 300}, (Vec2){300, 300});
            walks_finish(&walks, 10);
            cr_assert_eq(has_arrived(&walks, unit), size <= gap, "size %d, gap %d", size, gap);
            unit_remove(world, unit);
        }
    }
    walks_free(&walks);
}

Test(ground, a_cliff_is_climbed_by_its_ramp) {
    Walks walks = walks_on("......3333\n......3333\n......3333\n...../3333\n...../3333\n......3333\n", NULL);
    Unit *unit = walker(&walks, "kswd", (Vec2){-400, 300}, (Vec2){500, 300});
    cr_assert_gt(walks_finish(&walks, 8), 4);
    cr_assert(has_arrived(&walks, unit));
    walks_free(&walks);
}

Test(ground, it_goes_round_a_building_that_appears) {
    Walks walks = walks_on(NULL, NULL);
    Unit *unit = walker(&walks, "kswd", (Vec2){-1000, 0}, (Vec2){1000, 0});
    walks_run(&walks, 1);
    test_unit(walks.world, 0, "khal", 0, 0);
    walks_finish(&walks, 7);
    cr_assert(has_arrived(&walks, unit));
    walks_free(&walks);
}

Test(ground, a_fallen_tree_opens_a_short_cut) {
    Walks walks = walks_on("..............................\n..............................\n"
                           "#T###########################.\n"
                           "..............................\n..............................\n",
                           NULL);
    Unit *unit = walker(&walks, "kswd", (Vec2){-1728, 200}, (Vec2){-1728, -200});
    walks_run(&walks, 1);
    destructable_kill(walks.world, first_destructable(walks.world));
    walks_finish(&walks, 5);
    cr_assert(has_arrived(&walks, unit));
    walks_free(&walks);
}

Test(ground, a_gate_blocks_while_closed_and_pushes_units_off_as_it_closes) {
    Walks walks = walks_on(gated_wall, NULL);
    World *world = walks.world;
    Unit *unit = walker(&walks, "kswd", (Vec2){0, 380}, (Vec2){0, -380});
    walks_finish(&walks, 2);
    cr_assert_eq(walk_end(&walks, unit), PROGRESS_BLOCKED);
    cr_assert(vec2_within(unit_position(unit), (Vec2){0, 112}, 32));

    destructable_kill(world, first_destructable(world));
    motion_go(world, unit, (Goal){.point = {0, 0}});
    walks_finish(&walks, 2);
    cr_assert(has_arrived(&walks, unit));

    destructable_restore(world, first_destructable(world), 100, false);
    Walks loaded = {.world = test_world_copy(world)};
    walks_step(&walks);
    walks_step(&loaded);
    cr_assert_gt(fabsf(unit_position(unit).y), 64);
    cr_assert_null(schema_diff(&world_schema, world, loaded.world));
    test_world_free(loaded.world);
    walks_free(&walks);
}

Test(ground, a_unit_put_in_a_wall_walks_out) {
    Walks walks = walks_on(NULL, NULL);
    test_unit(walks.world, 0, "khal", 0, 0);
    Unit *unit = walker(&walks, "kswd", (Vec2){600, 0}, (Vec2){-600, 0});
    unit_move_to(walks.world, unit, (Vec2){50, 20});
    walks_finish(&walks, 6);
    cr_assert(has_arrived(&walks, unit));
    walks_free(&walks);
}

Test(ground, standing_against_any_side_or_corner_is_in_range) {
    static const char *const types[] = {"whar", "kwrk", "krid", "kcat"};
    Walks walks = walks_on(NULL, NULL);
    World *world = walks.world;
    const Widget *hall = &test_unit(world, 0, "khal", -640, 1280)->widget;
    CellBox walls = cells_covered(pathing_cell(&world->pathing, hall->position), 12);
    for (int32_t size = 1; size <= 4; size++) {
        Unit *unit = test_unit(world, 0, types[size - 1], 2000, 0);
        CellBox ring = cells_reaching(walls, size + 2);
        for (Cell cell = ring.min; cell.y <= ring.max.y; cell.y++)
            for (cell.x = ring.min.x; cell.x <= ring.max.x; cell.x++) {
                unit_move_to(world, unit, pathing_centre(&world->pathing, cell));
                cr_assert_leq(unit_gap(unit, hall), 0);
            }
        unit_move_to(world, unit, (Vec2){360, 1280});
        cr_assert_float_eq(unit_gap(unit, hall), 1000 - 176 - unit->type->collision, 0.01);
    }
    walks_free(&walks);
}

Test(ground, a_tree_is_reached_from_the_side_that_is_open) {
    Walks walks = walks_on(".......\n..###..\n..#T...\n..###..\n.......\n", NULL);
    Unit *unit = test_unit(walks.world, 0, "kwrk", -380, 0);
    motion_go(walks.world, unit, (Goal){.target = first_destructable(walks.world)->widget.id});
    walks_finish(&walks, 8);
    cr_assert_eq(walk_end(&walks, unit), PROGRESS_ARRIVED);
    cr_assert(vec2_within(unit_position(unit), (Vec2){112, 0}, 80));
    walks_free(&walks);
}

// Scripts pay for that effort, so a difference would part a loaded game from its original.
Test(ground, felling_a_tree_is_the_same_effort_after_a_load) {
    Walks walks = walks_on("........\nTTTTTTTT\nTTTTTTTT\nTTTTTTTT\n........\n........\n........\n........\n", NULL);
    unit_remove(walks.world, test_unit(walks.world, 0, "khal", 0, -256));
    world_end_step(walks.world);
    World *worlds[] = {walks.world, test_world_copy(walks.world)};
    for (int32_t i = 0; i < COUNT_OF(worlds); i++) {
        world_take_effort(worlds[i]);
        pool_each (tree, &worlds[i]->destructables) destructable_kill(worlds[i], tree);
    }
    cr_assert_eq(world_take_effort(worlds[0]), world_take_effort(worlds[1]));
    test_world_free(worlds[1]);
    walks_free(&walks);
}
