// Sends a unit through way gates when its own way is walled off or much longer.
#include "sim/movement/plan.h"
#include "sim/movement/search.h"
#include "sim/transit/parts.h"

// A gate must save this share of the walk, and this distance.
#define SAVED_SHARE 0.25F
#define SAVED_DISTANCE 512.0F

// The nearest ground to a point. Its island is zero when there is none.
typedef struct Spot {
    Vec2 point;
    uint64_t island;
} Spot;

typedef struct Passage {
    Id gate;
    Spot entry, exit;
    float onward; // from its exit to the goal, in straight lines between any further gates
} Passage;

typedef struct Survey {
    World *world;
    Layer *layer;
    Mover mover;
    Spot start, goal;
    Array(Passage) passages;
} Survey;

static Spot spot_near(const Survey *survey, Vec2 point) {
    Spot spot = {.point = placement_find(survey->world, point, survey->mover)};
    Cell cell = pathing_cell(&survey->world->pathing, spot.point);
    if (layer_is_open(survey->layer, cell))
        spot.island = layer_island(survey->layer, layer_region(survey->layer, cell)) + 1;
    return spot;
}

static float straight_length(Spot from, Spot to) {
    return from.island && from.island == to.island ? vec2_distance(from.point, to.point) : INFINITY;
}

// From `from` through a stack of points.
static float path_length(Vec2 *from, const Path *path) {
    float length = 0;
    for (int32_t i = path->count - 1; i >= 0; i--) {
        length += vec2_distance(*from, path->items[i]);
        *from = path->items[i];
    }
    return length;
}

static float walked_length(const Survey *survey, Spot from, Spot to) {
    Path route = {0};
    route_find(survey->world, survey->layer, from.point, to.point, &route);
    float length = path_length(&from.point, &route);
    array_free(&route);
    return length;
}

static void list_passages(Survey *survey, const Unit *traveller) {
    array_each (id, &survey->world->waygates) {
        const Unit *gate = world_unit(survey->world, *id);
        Passage passage = {*id, spot_near(survey, unit_position(gate)),
                           .exit = spot_near(survey, gate->waygate.destination)};
        passage.onward = straight_length(passage.exit, survey->goal);
        float reach = waygate_reach(gate) + gate->type->collision;
        if (gate != traveller && vec2_within(passage.entry.point, unit_position(gate), reach))
            array_push(&survey->passages, passage);
    }
}

// The gate that saves most over a walk of `length`, if it saves enough.
static Id find_shortcut(const Survey *survey, float length) {
    float shortest = length - float_max(length * SAVED_SHARE, SAVED_DISTANCE);
    Id best = 0;
    array_each (passage, &survey->passages) {
        if (straight_length(survey->start, passage->entry) + passage->onward >= shortest) continue;
        float through =
            walked_length(survey, survey->start, passage->entry) + walked_length(survey, passage->exit, survey->goal);
        if (through >= shortest) continue;
        shortest = through;
        best = passage->gate;
    }
    return best;
}

// The passage from `from` that is nearest the goal, and by `length` how near. Each gate counts as a little way, so that
// a chain of them always gets nearer.
static Id best_passage(const Survey *survey, Spot from, float *length) {
    Id best = 0;
    array_each (passage, &survey->passages) {
        float through = straight_length(from, passage->entry) + SAVED_DISTANCE + passage->onward;
        if (through >= *length) continue;
        *length = through;
        best = passage->gate;
    }
    return best;
}

// The first gate of a chain that ends on the goal's island.
static Id find_crossing(Survey *survey) {
    for (bool improved = true; improved;) {
        improved = false;
        array_each (passage, &survey->passages) improved |= best_passage(survey, passage->exit, &passage->onward) != 0;
    }
    return best_passage(survey, survey->start, &(float){INFINITY});
}

static Id choose_gate(World *world, const Unit *unit) {
    const Motion *motion = &unit->motion;
    Vec2 end = unit_position(unit);
    float length = path_length(&end, &motion->corners);
    length += path_length(&end, &motion->route);
    Mover mover = unit_mover(unit);
    if (!mover.blocked_by || unit_is_flying(unit) || (!motion->falls_short && length < SAVED_DISTANCE)) return 0;

    mover.body = 0;
    Survey survey = {world, navigation_layer(world, mover), .mover = mover};
    survey.start = spot_near(&survey, unit_position(unit));
    survey.goal = spot_near(&survey, unit->activity.order.point);
    list_passages(&survey, unit);
    Id gate = survey.start.island == survey.goal.island ? find_shortcut(&survey, length) : find_crossing(&survey);
    array_free(&survey.passages);
    return gate;
}

bool waygate_guide(World *world, Unit *unit) {
    Activity *activity = &unit->activity;
    // Those who flee have no order.
    if (!activity->order.id) return false;
    if (!activity->phase) {
        motion_go(world, unit, (Goal){.point = activity->order.point, .speed_limit = activity->order.speed_limit});
        // Its own plan says how long the plain way is.
        if (unit->stats.speed <= 0 || unit_footprint(unit)) return false;
        if (!plan_update(world, unit, NULL)) return true;
        activity->phase = true;
        activity->subject = choose_gate(world, unit);
    }
    if (!activity->subject) return false;
    uint32_t serial = activity->serial;
    Progress progress = waygate_walk_through(world, unit, world_unit(world, activity->subject));
    if (progress == PROGRESS_UNDER_WAY || activity->serial != serial) return true;
    activity->subject = 0;
    activity->phase = progress == PROGRESS_BLOCKED;
    return true;
}
