// Which towns a computer player has, and the hall and mine of each.
#include "ai/towns/parts.h"
#include "sim/economy/parts.h"

// In thoughts, of which there are two a second.
enum { SHARING_PERIOD = 2, SURVEY_PERIOD = 4 };

SCHEMA(town_schema, Town, FIELD(Town, centre), FIELD(Town, mine), FIELD(Town, is_settled));
SCHEMA(demand_schema, Demand, FIELD(Demand, town), FIELD(Demand, workers),
       FIELD(Demand, resource, UP_TO(STATE_LUMBER)));
SCHEMA(crowding_schema, Crowding, FIELD(Crowding, town), FIELD(Crowding, type), FIELD(Crowding, until));
SCHEMA(expansion_schema, Expansion, FIELD(Expansion, mine), FIELD(Expansion, site), FIELD(Expansion, next_survey),
       FIELD(Expansion, attempts, COUNTER), FIELD(Expansion, shunned));
SCHEMA(errand_schema, Errand, FIELD(Errand, worker), FIELD(Errand, shop), FIELD(Errand, ware));
SCHEMA(towns_schema, Towns, ARRAY_FIELD(Towns, list, town_schema, .most_items = MAX_TOWNS), FIELD(Towns, has_spot),
       FIELD(Towns, spot), ARRAY_FIELD(Towns, demands, demand_schema), ARRAY_FIELD(Towns, gatherers, u64_schema),
       FIELD(Towns, next_tree_search), ARRAY_FIELD(Towns, crowdings, crowding_schema),
       STRUCT_FIELD(Towns, expansion, expansion_schema), STRUCT_FIELD(Towns, errand, errand_schema));

bool type_is_hall(const World *world, const UnitType *type) {
    return type->is_building && (type->classes & CLASS_TOWN_HALL || type_takes_in(world, type, STATE_GOLD));
}

Unit *foe_near(const World *world, const Player *player, Vec2 point, float radius) {
    Unit *nearest = NULL;
    spatial_each (Unit, unit, &world->unit_index, box_around(point, radius)) {
        if (unit->owner == player || player_is_ally(unit->owner, player) || !unit_is_present(unit)) continue;
        float distance = vec2_distance(point, unit_position(unit));
        if (distance > radius || widget_is_invulnerable(&unit->widget) ||
            is_concealed_from(world, player, &unit->widget))
            continue;
        nearest = unit;
        radius = distance;
    }
    return nearest;
}

static bool town_exists(const Towns *towns, int32_t index) {
    return index >= 0 && index < towns->list.count && (index == 0 || towns->list.items[index].is_settled);
}

const Town *town_at(const Computer *computer, int32_t index) {
    return town_exists(&computer->towns, index) ? &computer->towns.list.items[index] : NULL;
}

int32_t town_of(const Computer *computer, Vec2 point) {
    int32_t nearest = 0;
    float least = INFINITY;
    for (int32_t i = 0; i < computer->towns.list.count; i++) {
        if (!town_exists(&computer->towns, i)) continue;
        float distance = vec2_distance_squared(computer->towns.list.items[i].centre, point);
        if (distance >= least) continue;
        nearest = i;
        least = distance;
    }
    return nearest;
}

int32_t town_next_index(const Computer *computer) {
    int32_t index = 0;
    while (index < computer->towns.list.count && computer->towns.list.items[index].is_settled) index++;
    return index < MAX_TOWNS ? index : ANY_TOWN;
}

Unit *town_hall(const World *world, const Computer *computer, int32_t index) {
    const Town *town = town_at(computer, index);
    if (!town) return NULL;
    Unit *site = NULL;
    array_each (id, &computer_player(world, computer)->units) {
        Unit *unit = world_unit(world, *id);
        if (!unit->type->is_building || !unit_is_alive(unit) ||
            !vec2_within(unit_position(unit), town->centre, TOWN_RADIUS) || !type_is_hall(world, unit->type) ||
            town_of(computer, unit_position(unit)) != index)
            continue;
        if (!unit->is_site) return unit;
        site = unit;
    }
    return site;
}

int32_t town_main(const World *world, const Computer *computer) {
    for (int32_t i = 0; i < computer->towns.list.count; i++)
        if (town_hall(world, computer, i)) return i;
    return 0;
}

static Unit *open_mine(const World *world, const Computer *computer, Id id) {
    Unit *mine = mine_outermost(world, id);
    if (!mine || !unit_is_present(mine) || mine_gold(world, mine) <= 0) return NULL;
    return mine->owner_slot == computer->slot || mine_is_free(mine) ? mine : NULL;
}

Unit *town_mine(const World *world, const Computer *computer, int32_t index) {
    const Town *town = town_at(computer, index);
    return town ? open_mine(world, computer, town->mine) : NULL;
}

Unit *town_claimed_mine(const World *world, const Computer *computer, int32_t index, bool finished) {
    Unit *mine = town_mine(world, computer, index);
    if (!mine) return NULL;
    const Unit *claim = mine_is_free(mine) ? town_hall(world, computer, index) : mine;
    return claim && !(finished && claim->is_site) ? mine : NULL;
}

static Id find_mine(const World *world, const Computer *computer, int32_t index) {
    Vec2 centre = town_at(computer, index)->centre;
    Id nearest = 0;
    float least = TOWN_RADIUS;
    spatial_each (Unit, unit, &world->unit_index, box_around(centre, TOWN_RADIUS)) {
        float distance = vec2_distance(centre, unit_position(unit));
        if (!unit->type->is_building || distance > least || mine_kind(unit, NULL) == MINE_NONE ||
            !open_mine(world, computer, unit->widget.id) || town_of(computer, unit_position(unit)) != index)
            continue;
        nearest = unit->mine.covered ? unit->mine.covered : unit->widget.id;
        least = distance;
    }
    return nearest;
}

static bool founds_town(const World *world, const Unit *unit) {
    return unit->type->is_building && unit_is_alive(unit) && !unit->is_uprooted &&
           (type_is_hall(world, unit->type) || mine_kind(unit, NULL) > MINE_PLAIN);
}

// A town lasts while one of its buildings stands. The first is kept for good, so that a script can rebuild it.
static void give_up_razed_towns(const World *world, Computer *computer) {
    bool stands[MAX_TOWNS] = {true};
    array_each (id, &computer_player(world, computer)->units) {
        const Unit *unit = world_unit(world, *id);
        if (unit->type->is_building && unit_is_alive(unit)) stands[town_of(computer, unit_position(unit))] = true;
    }
    for (int32_t i = 0; i < computer->towns.list.count; i++) computer->towns.list.items[i].is_settled &= stands[i];
}

// Towns that are found together are numbered outward from the first, and halls count before mines.
static const Unit *next_founder(const World *world, const Computer *computer) {
    const Unit *best = NULL;
    float least = INFINITY;
    array_each (id, &computer_player(world, computer)->units) {
        const Unit *unit = world_unit(world, *id);
        if (!unit->type->is_building) continue;
        const Town *town = town_at(computer, town_of(computer, unit_position(unit)));
        if ((town->is_settled && vec2_within(town->centre, unit_position(unit), TOWN_RADIUS)) ||
            !founds_town(world, unit))
            continue;
        float distance = vec2_distance(town_at(computer, 0)->centre, unit_position(unit)) +
                         (type_is_hall(world, unit->type) ? 0 : TOWN_RADIUS);
        if (distance >= least) continue;
        best = unit;
        least = distance;
    }
    return best;
}

static void survey(const World *world, Computer *computer) {
    Towns *towns = &computer->towns;
    give_up_razed_towns(world, computer);
    for (int32_t index; (index = town_next_index(computer)) != ANY_TOWN;) {
        const Unit *founder = next_founder(world, computer);
        if (!founder) break;
        if (index == towns->list.count) array_push(&towns->list, (Town){0});
        towns->list.items[index] = (Town){unit_position(founder), .is_settled = true};
    }
    for (int32_t i = 0; i < towns->list.count; i++) {
        if (!town_exists(towns, i)) continue;
        const Unit *hall = town_hall(world, computer, i);
        if (hall && !hall->is_uprooted) towns->list.items[i].centre = unit_position(hall);
        if (!town_mine(world, computer, i)) towns->list.items[i].mine = find_mine(world, computer, i);
    }
}

// Until it has a hall: the building nearest its start location, or failing that the unit.
static Vec2 first_centre(const World *world, const Player *player) {
    Vec2 start = world->settings.starts[int_clamp(player->start_location, 0, PLAYER_SLOTS - 1)].position,
         centre = start;
    float least = INFINITY, far = vec2_distance(world_bounds(world).min, world_bounds(world).max);
    array_each (id, &player->units) {
        const Unit *unit = world_unit(world, *id);
        float distance = vec2_distance(start, unit_position(unit)) + (unit->type->is_building ? 0 : far);
        if (!unit_is_alive(unit) || distance >= least) continue;
        centre = vec2_within(start, unit_position(unit), TOWN_RADIUS) ? start : unit_position(unit);
        least = distance;
    }
    return centre;
}

void towns_start(World *world, Computer *computer) {
    computer->policies[POLICY_NEW_HEROES] = true;
    array_push(&computer->towns.list, (Town){.centre = first_centre(world, computer_player(world, computer))});
    survey(world, computer);
}

void towns_think(World *world, Computer *computer) {
    int64_t thought = (world->steps + computer->slot) / (STEPS_PER_SECOND / 2);
    hire_think(world, computer);
    if (thought % SURVEY_PERIOD == 1) survey(world, computer);
    if (thought % SURVEY_PERIOD == 3) upkeep_think(world, computer);
    if (thought % SHARING_PERIOD == 0) workers_share_out(world, computer);
}

// A builder that has got there is no failed attempt.
void towns_hear(UNUSED const World *world, Computer *computer, const Event *event) {
    Expansion *expansion = &computer->towns.expansion;
    if (event->kind != EVENT_CONSTRUCT_START || !vec2_within(event->subject->position, expansion->site, TOWN_RADIUS))
        return;
    *expansion = (Expansion){.shunned = expansion->shunned};
}

Vec2 towns_home(const World *world, const Computer *computer) {
    return town_at(computer, town_main(world, computer))->centre;
}
