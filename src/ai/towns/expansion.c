// Choosing the mine for the next town, and founding it.
#include "ai/towns/parts.h"
#include "sim/economy/parts.h"

enum { SURVEY_TIME = 30 * SECOND, MAX_ATTEMPTS = 3, LEAST_GOLD = 1000, GUARD_RADIUS = 900 };
// A mine that builders failed to reach counts as this much further off.
enum { SHUNNING_COST = 20000 };

// Anyone's hall claims a mine, and an enemy's buildings keep settlers away.
static bool is_taken(const World *world, const Player *player, const Unit *mine) {
    spatial_each (Unit, unit, &world->unit_index, box_around(unit_position(mine), TOWN_RADIUS))
        if (unit->type->is_building && unit_is_alive(unit) && !player_is_neutral(world, unit->owner) &&
            vec2_within(unit_position(unit), unit_position(mine), TOWN_RADIUS) &&
            (type_is_hall(world, unit->type) || (unit->owner != player && !player_is_ally(unit->owner, player))))
            return true;
    return false;
}

// The hall that the worker founds a town with, or NULL.
static const UnitType *hall_of(const World *world, const Unit *worker) {
    const UnitType *hall = NULL;
    for (int32_t i = 0; i < worker->type->builds.count; i++) {
        const UnitType *type = content_unit(world->content, worker->type->builds.items[i]);
        if (type && (type->is_built_on || (!hall && type_is_hall(world, type)))) hall = type;
    }
    return hall;
}

// The builder nearest home that stands on open ground, from which ways can be measured.
static const Unit *find_surveyor(const World *world, const Computer *computer) {
    Vec2 home = towns_home(world, computer);
    const Unit *nearest = NULL;
    float least = INFINITY;
    array_each (id, &computer_player(world, computer)->units) {
        const Unit *unit = world_unit(world, *id);
        float distance = vec2_distance(home, unit_position(unit));
        if (!unit->type->builds.count || !unit_is_alive(unit) || !hall_of(world, unit)) continue;
        if (!pathing_fits(&world->pathing, pathing_cell(&world->pathing, unit_position(unit)),
                          (Mover){PATHING_NO_WALK, unit_mover(unit).size, false}))
            distance += SHUNNING_COST;
        if (distance >= least) continue;
        nearest = unit;
        least = distance;
    }
    return nearest;
}

static void survey(World *world, Computer *computer) {
    Expansion *plan = &computer->towns.expansion;
    Id before = plan->mine;
    plan->mine = 0;
    plan->next_survey = world->time + SURVEY_TIME;
    const Unit *worker = town_next_index(computer) == ANY_TOWN ? NULL : find_surveyor(world, computer);
    float least = INFINITY;
    for (int32_t i = 0; worker && i < world_neutral(world, NEUTRAL_PASSIVE)->units.count; i++) {
        const Unit *mine = world_unit(world, world_neutral(world, NEUTRAL_PASSIVE)->units.items[i]);
        if (mine->resources < LEAST_GOLD || !mine_is_free(mine) || is_taken(world, worker->owner, mine)) continue;
        float cost = harvest_walk_length(world, worker, unit_position(mine), 3 * TILE_SIZE, true);
        if (mine->widget.id == plan->shunned) cost += SHUNNING_COST;
        // The army may be clearing the one chosen before.
        if (mine->widget.id == before) cost -= TOWN_RADIUS;
        Vec2 site;
        if (cost >= least || !site_by_mine(world, computer, mine, hall_of(world, worker), &site)) continue;
        plan->mine = mine->widget.id;
        plan->site = site;
        least = cost;
    }
    if (plan->mine != before) plan->attempts = 0;
}

const Expansion *expansion_plan(World *world, Computer *computer) {
    Expansion *plan = &computer->towns.expansion;
    const Unit *mine = world_unit(world, plan->mine);
    if (world->time >= plan->next_survey || (plan->mine && !(mine && mine_is_free(mine)))) survey(world, computer);
    return plan->mine ? plan : NULL;
}

Unit *expansion_foe(World *world, Computer *computer) {
    const Expansion *plan = expansion_plan(world, computer);
    if (!plan) return NULL;
    const Player *player = computer_player(world, computer);
    Unit *foe = foe_near(world, player, unit_position(world_unit(world, plan->mine)), GUARD_RADIUS);
    return foe ? foe : foe_near(world, player, plan->site, GUARD_RADIUS);
}

Unit *expansion_wild_mine(World *world, Computer *computer) {
    const Expansion *plan = expansion_plan(world, computer);
    const Unit *hall = town_hall(world, computer, town_main(world, computer));
    return plan && hall && !hall->is_site && !expansion_foe(world, computer) ? world_unit(world, plan->mine) : NULL;
}

Refusal expansion_start(World *world, Computer *computer, Unit *worker, const UnitType *hall) {
    Expansion *plan = &computer->towns.expansion;
    if (worker->owner_slot != computer->slot) return REFUSAL_NOT_YOURS;
    if (!expansion_plan(world, computer)) return REFUSAL_NEEDS_MINE;
    Refusal refusal = purse_check(worker->owner, unit_cost(hall));
    if (refusal != ACCEPTED) return refusal;
    if (plan->attempts >= MAX_ATTEMPTS ||
        !site_by_mine(world, computer, world_unit(world, plan->mine), hall, &plan->site)) {
        *plan = (Expansion){.shunned = plan->mine};
        return REFUSAL_NO_ROOM;
    }
    plan->attempts++;
    return order_give(world, worker, order_at_point((int32_t)hall->row.id, plan->site), false);
}
