// Each fast way of reading the grid and the index, against the plain way.
#include "movement/walks.h"

enum { TRIALS = 4000, CROWD_SIZE = 300 };

static const char field[] =
    "......T.........\n..##............\n..##....~~~.....\n........~~~..T..\n................\n"
    "....G...........\n................\n..........###...\n................\n................\n";
static const char sizes[] = "[tiny]\ncopies=kswd\ncollision=8\n[wide]\ncopies=kswd\ncollision=40\n"
                            "[vast]\ncopies=kswd\ncollision=190\n";

// Also a little outside the map.
static Vec2 any_point(Random *random) {
    return (Vec2){(random_fraction(random) - 0.5F) * 2600, (random_fraction(random) - 0.5F) * 1800};
}

static World *crowded_world(const Content *content, Random *random) {
    static const char *const types[] = {"tiny", "kswd", "tiny", "wide", "tiny", "vast"};
    World *world = test_world(content, 1);
    for (int32_t i = 0; i < CROWD_SIZE; i++) {
        Unit *unit = test_unit(world, i % 2, types[random_below(random, COUNT_OF(types))], 0, 0);
        unit_move_to(world, unit, any_point(random));
        if (i % 7 == 0) unit_change_type(world, unit, content_unit(content, RAWCODE("vast")));
        if (i % 3 == 0) motion_go(world, unit, (Goal){0});
    }
    return world;
}

Test(shortcuts, rows_of_cells_read_as_single_cells_do) {
    Content *content = test_content(field, sizes);
    Random random = 1;
    World *world = crowded_world(content, &random);
    const Pathing *pathing = &world->pathing;
    int32_t fitting = 0;
    for (int32_t trial = 0; trial < TRIALS; trial++) {
        uint8_t size = (uint8_t)(1 + random_below(&random, MAX_MOVER_SIZE));
        Cell to = pathing_cell(pathing, any_point(&random));
        Cell from = {to.x + random_below(&random, 11) - 5, to.y + random_below(&random, 5) - 2};
        CellBox after = cells_covered(to, size), inside = pathing_clip(pathing, after);
        uint16_t all = 0, ahead = 0;
        bool is_open = memcmp(&after, &inside, sizeof after) == 0;
        for (Cell cell = inside.min; cell.y <= inside.max.y; cell.y++)
            for (cell.x = inside.min.x; cell.x <= inside.max.x; cell.x++) {
                uint16_t here = pathing->occupants[pathing_index(pathing, cell)];
                all |= here;
                ahead |= cells_contain(cells_covered(from, size), cell) ? 0 : here;
                is_open &= !(pathing->cells[pathing_index(pathing, cell)] & PATHING_NO_WALK);
            }
        cr_assert_eq(pathing_occupants_ahead(pathing, from, to, size), ahead);
        cr_assert_eq(pathing_fits(pathing, to, (Mover){PATHING_NO_WALK, size, 0}), is_open);
        cr_assert_eq(pathing_fits(pathing, to, (Mover){PATHING_NO_WALK, size, size}), is_open && !all);
        fitting += is_open && !all;
    }
    cr_assert(fitting > TRIALS / 50 && fitting < TRIALS / 2);
    test_world_free(world);
    content_free(content);
}

Test(shortcuts, a_near_search_misses_no_unit_whose_edge_is_in_range) {
    Content *content = test_content(field, sizes);
    Random random = 2;
    World *world = crowded_world(content, &random);
    int32_t total = 0;
    for (int32_t trial = 0; trial < TRIALS / 4; trial++) {
        Vec2 centre = any_point(&random);
        float radius = random_fraction(&random) * 600;
        int32_t slot = trial % 2, wanted = 0;
        NearUnits near = spatial_units_near(world, centre, radius, 1U << slot);
        int32_t found = near.count;
        array_free(&near);
        pool_each (unit, &world->units)
            wanted +=
                unit->owner_slot == slot && vec2_within(unit_position(unit), centre, radius + unit->type->collision);
        cr_assert_eq(found, wanted, "trial %d", trial);
        total += found;
        unit_move_to(world, pool_at(&world->units, trial % CROWD_SIZE), any_point(&random));
    }
    cr_assert_gt(total, TRIALS);
    test_world_free(world);
    content_free(content);
}
