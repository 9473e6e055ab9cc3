// Turning a script's wishes into orders: training, revival, upgrades, research and building.
#include "ai/towns/parts.h"

enum { CROWDING_TIME = 10 * SECOND, MAX_AT_ONCE = 32 };

static Unit *fallen_hero(const World *world, const Player *player, const UnitType *type) {
    for (int32_t i = 0; type->is_hero && i < player->units.count; i++) {
        Unit *hero = world_unit(world, player->units.items[i]);
        if (hero->type == type && hero->widget.is_dead && !revival_is_queued(world, hero)) return hero;
    }
    return NULL;
}

Cost towns_unit_price(const World *world, const Computer *computer, const UnitType *type) {
    const Player *player = computer_player(world, computer);
    const Unit *hero = fallen_hero(world, player, type);
    return hero ? revival_cost(world, hero, false) : unit_price(player, type);
}

Cost towns_upgrade_price(const World *world, const Computer *computer, const UpgradeType *upgrade) {
    int32_t researched = player_tech(computer_player(world, computer), upgrade->row.id).researched;
    const UpgradeLevel *level = &upgrade->levels[int_clamp(researched, 0, upgrade->level_count - 1)];
    return (Cost){level->gold_cost, level->lumber_cost, 0};
}

static bool offers(const UnitType *maker, const Order *order) {
    Rawcode code = (Rawcode)order->id;
    if (order->id == ORDER_REVIVE) return maker->revives_heroes;
    return rawcodes_contain(maker->trains, code) || rawcodes_contain(maker->upgrades_to, code) ||
           rawcodes_contain(maker->researches, code);
}

// Nothing is queued: money waits for the script's next round, where something else may come first.
static Refusal order_building(World *world, const Computer *computer, Order order, int32_t town) {
    Refusal refusal = REFUSAL_UNKNOWN_ORDER;
    array_each (id, &computer_player(world, computer)->units) {
        Unit *maker = world_unit(world, *id);
        if (!offers(maker->type, &order) || !unit_is_alive(maker) ||
            (town != ANY_TOWN && town_of(computer, unit_position(maker)) != town))
            continue;
        bool is_busy = maker->production.queue.count || maker->is_site || maker->is_uprooted || maker->is_paused;
        refusal = is_busy ? REFUSAL_BUSY : order_check(world, maker, order);
        if (refusal == ACCEPTED) return order_give(world, maker, order, false);
    }
    return refusal;
}

static bool has_builder_for(const World *world, const Player *player, const UnitType *type) {
    for (int32_t i = 0; type->is_building && i < player->units.count; i++) {
        const Unit *unit = world_unit(world, player->units.items[i]);
        if (unit_is_alive(unit) && rawcodes_contain(unit->type->builds, type->row.id)) return true;
    }
    return false;
}

static bool is_crowded(const World *world, Towns *towns, int32_t town, const UnitType *type) {
    while (towns->crowdings.count && towns->crowdings.items[0].until <= world->time) array_remove(&towns->crowdings, 0);
    array_each (crowding, &towns->crowdings)
        if (crowding->town == town && crowding->type == type->row.id) return true;
    return false;
}

static Refusal build_in(World *world, Computer *computer, const UnitType *type, int32_t town) {
    Towns *towns = &computer->towns;
    if (!town_at(computer, town) || is_crowded(world, towns, town, type)) return REFUSAL_NO_ROOM;
    Vec2 site;
    Unit *builder = NULL;
    if (site_in_town(world, computer, town, type, &site)) builder = worker_pick_builder(world, computer, site, type);
    if (builder) return order_give(world, builder, order_at_point((int32_t)type->row.id, site), false);
    array_push(&towns->crowdings, (Crowding){town, type->row.id, world->time + CROWDING_TIME});
    return REFUSAL_NO_ROOM;
}

static bool has_free_builder(const World *world, const Computer *computer, const UnitType *type) {
    array_each (id, &computer_player(world, computer)->units) {
        const Unit *unit = world_unit(world, *id);
        if (rawcodes_contain(unit->type->builds, type->row.id) && worker_is_free(computer, unit)) return true;
    }
    return false;
}

// A hall goes to a mine that lacks one.
static int32_t first_choice(const World *world, const Computer *computer, const UnitType *type) {
    for (int32_t i = 0; i < computer->towns.list.count && type_is_hall(world, type); i++)
        if (town_mine(world, computer, i) && !town_hall(world, computer, i) &&
            !census_count_in_town(world, computer, type->row.id, i, false))
            return i;
    return computer->towns.has_spot ? 0 : town_main(world, computer);
}

static Refusal build(World *world, Computer *computer, const UnitType *type, int32_t town) {
    const Player *player = computer_player(world, computer);
    Refusal refusal = tech_check_unit(world, player, type);
    if (refusal == ACCEPTED) refusal = purse_check(player, unit_cost(type));
    if (refusal != ACCEPTED) return refusal;
    if (!has_free_builder(world, computer, type)) return REFUSAL_BUSY;
    refusal = build_in(world, computer, type, town == ANY_TOWN ? first_choice(world, computer, type) : town);
    for (int32_t i = 0; town == ANY_TOWN && refusal == REFUSAL_NO_ROOM && i < computer->towns.list.count; i++)
        refusal = build_in(world, computer, type, i);
    return refusal;
}

static Refusal produce_one(World *world, Computer *computer, const UnitType *type, int32_t town) {
    const Player *player = computer_player(world, computer);
    const Unit *hero = fallen_hero(world, player, type);
    if (hero) return order_building(world, computer, order_at_widget(ORDER_REVIVE, &hero->widget), ANY_TOWN);
    if (type->is_hero && !computer->policies[POLICY_NEW_HEROES]) return REFUSAL_LIMIT;
    if (has_builder_for(world, player, type)) return build(world, computer, type, town);
    Refusal refusal = order_building(world, computer, (Order){.id = (int32_t)type->row.id}, town);
    return refusal == REFUSAL_UNKNOWN_ORDER && !type->is_building ? hire_unit(world, computer, type, true) : refusal;
}

Refusal produce_units(World *world, Computer *computer, const UnitType *type, int32_t count, int32_t town) {
    for (int32_t started = 0; started < int_min(count, MAX_AT_ONCE); started++) {
        Refusal refusal = produce_one(world, computer, type, town);
        if (refusal != ACCEPTED) return started ? ACCEPTED : refusal;
    }
    return ACCEPTED;
}

Refusal produce_research(World *world, Computer *computer, const UpgradeType *upgrade) {
    return order_building(world, computer, (Order){.id = (int32_t)upgrade->row.id}, ANY_TOWN);
}

// The next of the type from `*index` on, or NULL.
static Unit *next_of_type(const World *world, const Player *player, Rawcode type, int32_t *index) {
    while (*index < player->units.count) {
        Unit *unit = world_unit(world, player->units.items[(*index)++]);
        if (unit->type_id == type && unit_is_present(unit)) return unit;
    }
    return NULL;
}

bool produce_by_order(World *world, Computer *computer, int32_t order, int32_t count, Rawcode type, Rawcode partner) {
    const Player *player = computer_player(world, computer);
    for (int32_t next = 0, next_partner = 0; count > 0; count--) {
        Unit *unit = next_of_type(world, player, type, &next);
        const Unit *other = partner ? next_of_type(world, player, partner, &next_partner) : NULL;
        if (!unit || (partner && !other)) return false;
        if (order_current(world, unit) != order &&
            order_give(world, unit, other ? order_at_widget(order, &other->widget) : (Order){.id = order}, false) !=
                ACCEPTED)
            return false;
    }
    return true;
}
