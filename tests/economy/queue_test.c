// Production queues on the bundled game.
#include "support/worlds.h"

enum { FUNDS = 100000 };

static World *funded_world(const Content *content, uint64_t seed) {
    World *world = test_world(content, seed);
    for (int32_t slot = 0; slot < 2; slot++) {
        player_set_state(world, world_player(world, slot), STATE_GOLD, FUNDS);
        player_set_state(world, world_player(world, slot), STATE_LUMBER, FUNDS);
    }
    return world;
}

static Refusal ask(World *world, Unit *building, const char *code) {
    return order_give(world, building, (Order){.id = (int32_t)RAWCODE(code)}, false);
}

static Refusal cancel(World *world, Unit *building, int32_t position) {
    return order_give(world, building, (Order){ORDER_CANCEL, .position = position}, false);
}

Test(queue, a_job_is_cancelled_by_its_place) {
    Content *content = test_content(NULL, NULL);
    World *world = funded_world(content, 1);
    test_unit(world, 0, "khal", 1024, 0);
    Unit *garrison = test_unit(world, 0, "kbar", 0, 0);
    const Production *production = &garrison->production;
    cr_assert(!ask(world, garrison, "kswd") && !ask(world, garrison, "karc") && !ask(world, garrison, "kcat"));
    cr_assert_eq(ask(world, garrison, "krid"), REFUSAL_REQUIREMENT);
    cr_assert_eq(cancel(world, garrison, 4), REFUSAL_NOTHING_TO_CANCEL);
    cr_assert_eq(cancel(world, garrison, -1), REFUSAL_NOTHING_TO_CANCEL);
    cr_assert(cancel(world, garrison, 2) == ACCEPTED && cancel(world, garrison, 1) == ACCEPTED);

    const UnitType *left = content_unit(content, RAWCODE("kcat"));
    cr_assert(production->queue.count == 1 && production->queue.items[0].code == left->row.id &&
              production->is_started);
    cr_assert_eq(garrison->owner->states[STATE_GOLD], FUNDS - left->gold_cost);
    cr_assert_eq(garrison->owner->states[STATE_FOOD_USED], left->food_used);
    test_world_free(world);
    content_free(content);
}

static void disturb(World *world, Random *random, Unit *unit) {
    RawcodeList trains = unit->type->trains;
    int32_t roll = random_below(random, 20);
    if (roll == 0 && !unit->type->is_building) unit_remove(world, unit);
    if (roll == 1) unit_set_owner(world, unit, world_player(world, random_below(random, 2)));
    if (roll == 2) unit_set_paused(world, unit, !random_below(random, 3));
    if (roll == 3) cancel(world, unit, random_below(random, 4));
    if (roll == 4 && !unit->type->is_building) unit_kill(world, unit, NULL);
    if (roll > 10 && trains.count)
        order_give(world, unit, (Order){.id = (int32_t)trains.items[random_below(random, trains.count)]}, false);
}

// Food used is what units and running jobs hold, and no job stands still without a reason.
static void check_queues(const World *world, const Player *player) {
    int32_t food = 0;
    array_each (id, &player->units) {
        const Unit *unit = world_unit(world, *id);
        const Production *production = &unit->production;
        food += unit->food_used + production->food;
        if (!production->queue.count || unit->is_paused) continue;
        Cost meal = {.food = production->queue.items[0].cost.food};
        cr_assert(production->is_started ? production->alarm != 0 : purse_check(player, meal) == REFUSAL_NO_FOOD);
    }
    cr_assert_eq(food, player->states[STATE_FOOD_USED]);
}

Test(queue, random_orders_keep_food_right_and_queues_moving) {
    Content *content = test_content(NULL, NULL);
    for (uint64_t seed = 1; seed <= 5; seed++) {
        World *world = funded_world(content, seed);
        Random random = seed;
        for (int32_t i = 0; i < 6; i++) test_unit(world, i % 2, i < 2 ? "khal" : "kbar", (float)(i * 2048 - 5120), 0);
        for (int32_t second = 0; second < 400; second++) {
            for (int32_t slot = 0; slot < 2; slot++) {
                const IdArray *units = &world_player(world, slot)->units;
                if (units->count)
                    disturb(world, &random, world_unit(world, units->items[random_below(&random, units->count)]));
            }
            for (int32_t step = 0; step < STEPS_PER_SECOND; step++) {
                world_advance(world);
                world_end_step(world);
            }
            for (int32_t slot = 0; slot < 2; slot++) check_queues(world, world_player(world, slot));
        }
        cr_assert_gt(world_player(world, 0)->scores[SCORE_UNITS_TRAINED] +
                         world_player(world, 1)->scores[SCORE_UNITS_TRAINED],
                     5);
        test_world_free(world);
    }
    content_free(content);
}
