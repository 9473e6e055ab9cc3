// Bringing a load to a drop-off.
#include "sim/economy/parts.h"

// The data fields of Return.
enum { ACCEPTS_GOLD, ACCEPTS_LUMBER };

static int32_t accepts_field(PlayerState resource) { return resource == STATE_GOLD ? ACCEPTS_GOLD : ACCEPTS_LUMBER; }

bool type_takes_in(const World *world, const UnitType *type, PlayerState resource) {
    for (int32_t i = 0; i < type->abilities.count; i++) {
        const AbilityType *ability = content_ability(world->content, type->abilities.items[i]);
        if (ability && ability->code == RAWCODE("Artn") && ability->levels[0].data[accepts_field(resource)] != 0)
            return true;
    }
    return false;
}

bool drop_off_accepts(const World *world, const Unit *building, const Unit *worker) {
    if (building->owner != worker->owner || building == worker || !unit_is_present(building) || building->is_site ||
        building->is_uprooted)
        return false;
    int32_t field = accepts_field(worker->harvester.resource);
    array_each (ability, &building->abilities)
        if (ability->type->code == RAWCODE("Artn") && ability_datum(ability, field) != 0 &&
            ability_is_usable(world, building, ability))
            return true;
    return false;
}

// The nearest as the crow flies that comes after `previous`, which may be NULL.
static Unit *next_nearest(const World *world, const Unit *worker, const Unit *previous) {
    Vec2 from = unit_position(worker);
    float floor = previous ? vec2_distance_squared(unit_position(previous), from) : -1, least = INFINITY;
    bool is_past_previous = false;
    Unit *nearest = NULL;
    array_each (id, &worker->owner->units) {
        Unit *building = world_unit(world, *id);
        float distance = vec2_distance_squared(unit_position(building), from);
        bool comes_later = distance > floor || (distance == floor && is_past_previous);
        is_past_previous |= building == previous;
        if (!comes_later || distance >= least || !drop_off_accepts(world, building, worker)) continue;
        nearest = building;
        least = distance;
    }
    return nearest;
}

bool drop_off_exists(const World *world, const Unit *worker) { return next_nearest(world, worker, NULL); }

static float walk_length(World *world, const Unit *worker, const Unit *building) {
    if (building->widget.id == worker->harvester.shunned) return INFINITY;
    const Footprint *footprint = unit_footprint(building);
    float radius =
        footprint ? (float)int_max(footprint->width, footprint->height) * CELL_SIZE / 2 : building->type->collision;
    return harvest_walk_length(world, worker, unit_position(building), radius + 3 * CELL_SIZE, true);
}

Unit *drop_off_choose(World *world, const Unit *worker) {
    Unit *best = next_nearest(world, worker, NULL), *rival = best ? next_nearest(world, worker, best) : NULL;
    float shortest = rival ? walk_length(world, worker, best) : 0;
    // No walk is shorter than the straight line, so most choices need one search, and a lone hall none.
    for (; rival && vec2_distance(unit_position(rival), unit_position(worker)) < shortest;
         rival = next_nearest(world, worker, rival)) {
        float length = walk_length(world, worker, rival);
        if (length >= shortest) continue;
        best = rival;
        shortest = length;
    }
    return best;
}

static void deliver(World *world, Unit *worker) {
    Harvester *harvester = &worker->harvester;
    uint32_t serial = worker->activity.serial;
    int32_t load = harvester->load;
    harvester->load = 0;
    harvester->shunned = 0;
    purse_deposit(world, worker->owner, harvester->resource, load, unit_position(worker));
    if (worker->activity.serial != serial) return;
    harvest_go_to(world, worker, worker->queue.count ? NULL : harvest_find_source(world, worker));
}

static void begin_return(UNUSED World *world, Unit *worker) {
    worker->harvester.setbacks = 0;
    worker->harvester.shunned = 0;
    worker->activity.subject = worker->activity.order.target;
}

static void step_return(World *world, Unit *worker) {
    Activity *activity = &worker->activity;
    if (world->time < activity->until) return;
    const Unit *home = world_unit(world, activity->subject);
    if (!home || !drop_off_accepts(world, home, worker)) home = drop_off_choose(world, worker);
    if (!home) {
        activity_finish(world, worker);
        return;
    }
    activity->subject = home->widget.id;
    Progress progress = activity_walk(
        world, worker, (Goal){.target = home->widget.id, .passes_through_units = worker->harvester.is_on_round});
    if (progress == PROGRESS_ARRIVED) {
        deliver(world, worker);
    } else if (progress == PROGRESS_BLOCKED) {
        activity->subject = 0;
        if (!harvest_bears_setback(world, worker, home->widget.id)) activity_finish(world, worker);
    }
}

const ActivityRule return_resources_rule = {ACTIVITY_OUTLIVES_TARGET, begin_return, .step = step_return};
