// Random mazes and crowds, checked against a plain flood fill.
#include "movement/walks.h"

enum { SIDE = 160, WALKERS = 40 };

static const char *const types[] = {"whar", "kswd", "kswd", "krid", "kcat"};

static Content *level_ground(void) {
    char terrain[SIDE / CELLS_PER_TILE][SIDE / CELLS_PER_TILE + 1];
    memset(terrain, '.', sizeof terrain);
    for (int32_t y = 0; y < COUNT_OF(terrain); y++)
        terrain[y][COUNT_OF(terrain)] = y + 1 < COUNT_OF(terrain) ? '\n' : 0;
    return test_content((const char *)terrain, NULL);
}

// Rooms with doors of every width, some shut, and rubble.
static void draw_maze(World *world, Random *random) {
    int32_t room = 8 + random_below(random, 16);
    for (int32_t y = 0; y < SIDE; y += room)
        for (int32_t x = 0; x < SIDE; x += room) {
            int32_t north = room - random_below(random, 8), east = room - random_below(random, 8);
            pathing_set_ground(world, (CellBox){{x, y}, {x, y + north}}, PATHING_NO_WALK, true);
            pathing_set_ground(world, (CellBox){{x, y}, {x + east, y}}, PATHING_NO_WALK, true);
        }
    for (int32_t left = random_below(random, 200); left > 0; left--) {
        Cell cell = {random_below(random, SIDE), random_below(random, SIDE)};
        pathing_set_ground(world, cells_covered(cell, 1 + random_below(random, 4)), PATHING_NO_WALK, true);
    }
}

static Vec2 random_point(const World *world, Random *random) {
    return vec2_add(world_bounds(world).min,
                    vec2_scale((Vec2){random_fraction(random), random_fraction(random)}, SIDE * CELL_SIZE));
}

// From the goal to the nearest cell that the unit can walk to: zero if that is the goal's own.
static float least_distance(const World *world, const Unit *unit, Vec2 goal) {
    const Pathing *pathing = &world->pathing;
    Mover mover = unit_mover(unit);
    mover.body = 0;
    bool *seen = memory_new((size_t)SIDE * SIDE, sizeof(bool));
    Array(Cell) pending = {0};
    float least = INFINITY;
    array_push(&pending, pathing_cell(pathing, unit_position(unit)));
    while (pending.count) {
        Cell cell = array_pop(&pending);
        if (!pathing_fits(pathing, cell, mover) || seen[pathing_index(pathing, cell)]) continue;
        seen[pathing_index(pathing, cell)] = true;
        bool is_goal = cell_equals(cell, pathing_cell(pathing, goal));
        least = float_min(least, is_goal ? 0 : vec2_distance(pathing_centre(pathing, cell), goal));
        for (int32_t step = -1; step <= 1; step += 2) {
            array_push(&pending, (Cell){cell.x + step, cell.y});
            array_push(&pending, (Cell){cell.x, cell.y + step});
        }
    }
    array_free(&pending);
    free(seen);
    return least;
}

static Unit *random_unit(World *world, Random *random) {
    Vec2 start = random_point(world, random);
    return test_unit(world, 0, types[random_below(random, COUNT_OF(types))], start.x, start.y);
}

static int32_t seed_count(int32_t usual) {
    const char *wanted = getenv("WARKEEP_MAZES");
    return wanted ? (int32_t)strtol(wanted, NULL, 10) : usual;
}

Test(maze, a_lone_unit_gets_as_near_as_the_ground_allows) {
    Content *content = level_ground();
    for (int32_t seed = 0; seed < seed_count(30); seed++) {
        Random random = (Random)seed;
        Walks walks = {.world = test_world(content, 1)};
        draw_maze(walks.world, &random);
        Unit *unit = random_unit(walks.world, &random);
        for (int32_t trip = 0; trip < 8; trip++) {
            Vec2 goal = random_point(walks.world, &random);
            float least = least_distance(walks.world, unit, goal);
            motion_go(walks.world, unit, (Goal){.point = goal});
            walks_finish(&walks, 300);
            cr_assert(least > 0 || has_arrived(&walks, unit), "seed %d", seed);
            cr_assert_leq(vec2_distance(unit_position(unit), goal), least + 16, "seed %d", seed);
        }
        test_world_free(walks.world);
    }
    content_free(content);
}

// Its place, or one that is taken, with others between there and where it stopped.
static bool is_at_or_crowded_out(const World *world, const Unit *unit, float least) {
    Vec2 goal = unit->motion.goal.point;
    float distance = vec2_distance(unit_position(unit), goal), room = least + 16;
    pool_each (other, &world->units)
        if (other != unit && vec2_within(unit_position(other), goal, distance + 200)) room += 200;
    return distance <= room;
}

Test(maze, everyone_in_a_crowd_gets_there) {
    Content *content = level_ground();
    for (int32_t seed = 0; seed < seed_count(12); seed++) {
        Random random = (Random)seed;
        Walks walks = {.world = test_world(content, 1)};
        World *world = walks.world;
        draw_maze(world, &random);
        float least[WALKERS];
        Vec2 meeting = random_point(world, &random);
        for (int32_t i = 0; i < WALKERS; i++) {
            Unit *unit = random_unit(world, &random);
            Vec2 goal = i % 4 ? random_point(world, &random) : meeting;
            least[i] = least_distance(world, unit, goal);
            motion_go(world, unit, (Goal){.point = goal});
        }
        for (int32_t i = 0; i < WALKERS; i++) random_unit(world, &random);
        while (walks_step(&walks) && world->time < (Time)400 * SECOND) continue;
        for (int32_t i = 0; i < WALKERS; i++) {
            const Unit *unit = pool_at(&world->units, i);
            cr_assert_not(unit->motion.is_going, "seed %d, unit %d", seed, i);
            cr_assert(least[i] > 0 || walk_end(&walks, unit) == PROGRESS_ARRIVED, "seed %d, unit %d", seed, i);
            cr_assert(is_at_or_crowded_out(world, unit, least[i]), "seed %d, unit %d", seed, i);
        }
        test_world_free(world);
    }
    content_free(content);
}

static void meddle(World *world, Random random) {
    Vec2 point = random_point(world, &random);
    Unit *unit = pool_at(&world->units, random_below(&random, WALKERS));
    CellBox area = cells_covered(pathing_cell(&world->pathing, point), 8);
    switch (random_below(&random, 40)) {
    case 0: test_unit(world, 0, "kfrm", unit_position(unit).x, unit_position(unit).y); break;
    case 1: pathing_set_ground(world, area, PATHING_NO_WALK, false); break;
    case 2: motion_go(world, unit, (Goal){.target = pool_at(&world->units, 0)->widget.id, .range = 90}); break;
    case 3:
    case 4: motion_go(world, unit, (Goal){.point = point}); break;
    default: break;
    }
}

Test(maze, a_loaded_game_walks_on_like_the_original) {
    Content *content = level_ground();
    for (int32_t seed = 0; seed < seed_count(6); seed++) {
        Random random = (Random)seed;
        Walks walks = {.world = test_world(content, 1)};
        draw_maze(walks.world, &random);
        Vec2 meeting = random_point(walks.world, &random);
        for (int32_t i = 0; i < WALKERS; i++)
            motion_go(walks.world, random_unit(walks.world, &random), (Goal){.point = meeting});
        for (int32_t round = 0; round < 8; round++) {
            Walks loaded = {.world = test_world_copy(walks.world)};
            for (int32_t step = 0; step < 150; step++) {
                walks_step(&walks);
                walks_step(&loaded);
                Random whim = random_next(&random);
                meddle(walks.world, whim);
                meddle(loaded.world, whim);
            }
            cr_assert_eq(schema_hash(&world_schema, walks.world, HASH_EVERYTHING),
                         schema_hash(&world_schema, loaded.world, HASH_EVERYTHING), "seed %d: %s", seed,
                         schema_diff(&world_schema, walks.world, loaded.world));
            test_world_free(loaded.world);
        }
        test_world_free(walks.world);
    }
    content_free(content);
}
