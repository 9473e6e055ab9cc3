// Random orders and accidents, after each of which the books must balance.
#include "support/worlds.h"

enum { PLAYERS = 2, START_GOLD = 3000, MINE_GOLD = 400, ROUNDS = 700, MAX_WORKERS = 1024 };

typedef struct Books {
    World *world;
    Random random;
    int64_t gold_at_start;
    int64_t gold_lost;            // with a worker, or dropped for lumber
    int32_t carried[MAX_WORKERS]; // by slot, when last looked at
} Books;

static Content *harvest_content(void) {
    Error error;
    ContentOptions options = {.bundled_folder = source_path("data"), .map = source_path("tests/maps/harvest")};
    Content *content = content_load(&options, &error);
    cr_assert(content, "%s", error.message);
    return content;
}

static void found_town(Books *books, int32_t slot, float y) {
    static const char *const workers[] = {"kwrk", "kwrk", "kwrk", "kwrk", "kwrk", "kwrk",
                                          "ksaw", "kspr", "kspr", "kcul", "kcul"};
    World *world = books->world;
    Player *player = world_player(world, slot);
    player_set_state(world, player, STATE_GOLD, START_GOLD);
    player_set_state(world, player, STATE_LUMBER, 2000);
    player->gold_tax[1 - slot] = 25 * slot;
    test_unit(world, slot, "khal", 0, y);
    test_unit(world, slot, "kbar", -768, y);
    test_unit(world, slot, "kfrm", -512, y - 448);
    for (int32_t i = 0; i < COUNT_OF(workers); i++) test_unit(world, slot, workers[i], 384, y);
    for (int32_t i = 0; i < 3; i++) {
        Unit *mine =
            test_unit(world, world_neutral(world, NEUTRAL_PASSIVE)->slot, "wmin", 896, y + (float)(i - 1) * 576);
        mine_set_gold(world, mine, MINE_GOLD);
        if (i != 1) mine_cover(world, test_unit(world, slot, i ? "khnt" : "kvin", 896, unit_position(mine).y), mine);
    }
    for (int32_t i = 0; i < 6; i++)
        destructable_create(world, content_destructable(world->content, RAWCODE("Dtre")),
                            (Vec2){(float)(i - 3) * TILE_SIZE + 64, y + 576}, 0, false);
    books->gold_at_start += START_GOLD + 3 * MINE_GOLD;
}

static Unit *any_unit(Books *books, bool is_building) {
    Unit *found = NULL;
    int32_t seen = 0;
    pool_each (unit, &books->world->units)
        if (unit_is_alive(unit) && unit->type->is_building == is_building && random_below(&books->random, ++seen) == 0)
            found = unit;
    return found;
}

static Rawcode any_code(Books *books, RawcodeList list) {
    return list.count ? list.items[random_below(&books->random, list.count)] : 0;
}

static Order worker_order(Books *books, const Unit *worker, const Unit *building) {
    static const int32_t immediate[] = {ORDER_STOP, ORDER_RETURN_RESOURCES, ORDER_RESUME_HARVESTING,
                                        ORDER_HARVEST_NEAREST_LUMBER};
    Random *random = &books->random;
    Vec2 point = vec2_add(unit_position(worker),
                          (Vec2){(float)random_below(random, 1200) - 600, (float)random_below(random, 1200) - 600});
    switch (random_below(random, 8)) {
    case 0: return order_at_widget(ORDER_SMART, &building->widget);
    case 1: return order_at_point(ORDER_MOVE, point);
    case 2: return order_at_point((int32_t)any_code(books, worker->type->builds), point);
    case 3:
    case 4: return (Order){.id = immediate[random_below(random, COUNT_OF(immediate))]};
    default: return (Order){.id = ORDER_HARVEST_NEAREST_GOLD};
    }
}

static Order building_order(Books *books, const Unit *building) {
    switch (random_below(&books->random, 6)) {
    case 0: return (Order){.id = ORDER_CANCEL};
    case 1: return (Order){.id = ORDER_UNLOAD_ALL};
    case 2: return (Order){.id = (int32_t)any_code(books, building->type->researches)};
    default: return (Order){.id = (int32_t)any_code(books, building->type->trains)};
    }
}

static void cause_accident(Books *books, Unit *unit) {
    World *world = books->world;
    // A plain mine would take its gold with it.
    if (unit->resources) return;
    switch (random_below(&books->random, 5)) {
    case 0: unit_kill(world, unit, NULL); break;
    case 1: unit_remove(world, unit); break;
    case 2: unit_set_owner(world, unit, world_player(world, random_below(&books->random, PLAYERS))); break;
    case 3: unit_set_paused(world, unit, true); break;
    default: pool_each (other, &world->units) unit_set_paused(world, other, false);
    }
}

static void act(Books *books) {
    Unit *worker = any_unit(books, false), *building = any_unit(books, true);
    if (!worker || !building) return;
    int32_t roll = random_below(&books->random, 100);
    if (roll < 5)
        cause_accident(books, roll < 2 ? building : worker);
    else if (roll < 50)
        order_give(books->world, worker, worker_order(books, worker, building), roll < 12);
    else
        order_give(books->world, building, building_order(books, building), false);
}

// Call between things that may lose gold and the end of the step, which frees the removed.
static void write_off_losses(Books *books) {
    pool_each (unit, &books->world->units) {
        cr_assert(id_slot(unit->widget.id) < MAX_WORKERS);
        int32_t *carried = &books->carried[id_slot(unit->widget.id)];
        bool is_lost = !unit_is_alive(unit) || harvester_load(&unit->harvester, STATE_LUMBER);
        if (is_lost) books->gold_lost += *carried;
        *carried = is_lost ? 0 : harvester_load(&unit->harvester, STATE_GOLD);
    }
}

static void check_books(const Books *books) {
    const World *world = books->world;
    int64_t gold = books->gold_lost, food[PLAYER_SLOTS] = {0};
    pool_each (unit, &world->units) {
        if (!unit_is_alive(unit)) continue;
        const Production *production = &unit->production;
        gold += unit->resources + harvester_load(&unit->harvester, STATE_GOLD);
        food[unit->owner_slot] += unit->type->food_used;
        if (production->queue.count && production->is_started)
            food[unit->owner_slot] += production->queue.items[0].cost.food;
        if (!unit->type->is_building && unit->widget.is_hidden)
            cr_assert(unit->activity.kind == ACTIVITY_HARVEST, "a worker is stranded at step %ld", (long)world->steps);
    }
    pool_each (player, &world->players) {
        gold += player->states[STATE_GOLD] + player->gold_spent + player->scores[SCORE_GOLD_LOST_TO_UPKEEP];
        cr_assert_eq(player->states[STATE_FOOD_USED], food[player->slot], "food at step %ld", (long)world->steps);
    }
    cr_assert_eq(gold, books->gold_at_start, "%ld gold of %ld at step %ld", (long)gold, (long)books->gold_at_start,
                 (long)world->steps);
}

static void play_round(Books *books) {
    act(books);
    write_off_losses(books);
    for (int32_t step = 0; step < 10; step++) {
        world_advance(books->world);
        write_off_losses(books);
        world_end_step(books->world);
    }
    check_books(books);
}

static void expect_a_copy_to_play_alike(Books *books) {
    Books twin = *books;
    twin.world = test_world_copy(books->world);
    for (int32_t round = 0; round < 20; round++) {
        play_round(books);
        play_round(&twin);
    }
    cr_assert_eq(schema_hash(&world_schema, books->world, HASH_SHARED),
                 schema_hash(&world_schema, twin.world, HASH_SHARED), "%s",
                 schema_diff(&world_schema, books->world, twin.world));
    test_world_free(twin.world);
}

Test(books, random_orders_keep_gold_and_food_in_balance) {
    Content *content = harvest_content();
    int64_t mined = 0, spent = 0, upkeep = 0, tax = 0;
    for (uint64_t seed = 1; seed <= 12; seed++) {
        Books books = {.world = test_world(content, seed)};
        books.random = books.world->script_random;
        for (int32_t slot = 0; slot < PLAYERS; slot++) found_town(&books, slot, slot ? 1536 : -1536);
        for (int32_t round = 0; round < ROUNDS; round++) {
            play_round(&books);
            if (round % 200 == 100) expect_a_copy_to_play_alike(&books);
        }
        pool_each (player, &books.world->players) {
            mined += player->scores[SCORE_GOLD_MINED];
            spent += player->gold_spent;
            upkeep += player->scores[SCORE_GOLD_LOST_TO_UPKEEP];
            tax += player->scores[SCORE_GOLD_LOST_TO_TAX];
        }
        test_world_free(books.world);
    }
    cr_assert(mined > 5000 && spent > 5000 && upkeep > 0 && tax > 0,
              "too quiet: %ld mined, %ld spent, %ld and %ld lost", (long)mined, (long)spent, (long)upkeep, (long)tax);
    content_free(content);
}
