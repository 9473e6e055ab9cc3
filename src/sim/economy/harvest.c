// The round of a worker, whatever it gathers.
#include "sim/economy/parts.h"
#include "sim/movement/search.h"

enum { MAX_SETBACKS = 8, SETBACK_REST = SECOND / 2 };

SCHEMA(pace_schema, Pace, FIELD(Pace, bonus), FIELD(Pace, last_trip), FIELD(Pace, entered));
SCHEMA(harvester_schema, Harvester, FIELD(Harvester, resource, UP_TO(STATE_LUMBER)),
       FIELD(Harvester, load, UP_TO(1 << 30)), FIELD(Harvester, source), FIELD(Harvester, source_place),
       FIELD(Harvester, is_on_round), STRUCT_FIELD(Harvester, pace, pace_schema), FIELD(Harvester, workplace),
       FIELD(Harvester, seat, COUNTER), FIELD(Harvester, is_within), FIELD(Harvester, alarm, .local = true),
       FIELD(Harvester, effect, .local = true), FIELD(Harvester, setbacks, COUNTER), FIELD(Harvester, shunned));

static void start_leg(World *world, Unit *worker, ActivityKind kind, int32_t order, Widget *target) {
    activity_start(world, worker, kind, order_at_widget(order, target));
    world_emit(world, &(Event){EVENT_TARGET_ORDER, .subject = &worker->widget, .other = target, .code = order,
                               .point = target->position});
}

void harvest_go_to(World *world, Unit *worker, Widget *source) {
    if (source)
        start_leg(world, worker, ACTIVITY_HARVEST, ORDER_HARVEST, source);
    else
        activity_finish(world, worker);
}

void harvest_go_home(World *world, Unit *worker) {
    worker->harvester.shunned = 0;
    Unit *home = worker->harvester.load ? drop_off_choose(world, worker) : NULL;
    if (home)
        start_leg(world, worker, ACTIVITY_RETURN_RESOURCES, ORDER_RESUME_HARVESTING, &home->widget);
    else
        activity_finish(world, worker);
}

Widget *harvest_find_source(World *world, Unit *worker) {
    const Harvester *harvester = &worker->harvester;
    if (id_kind(harvester->source) == KIND_DESTRUCTABLE) {
        Widget *tree = world_widget(world, harvester->source);
        return widget_is_present(tree) ? tree : lumber_next_tree(world, worker, harvester->source_place);
    }
    Unit *mine = mine_outermost(world, harvester->source);
    return mine && gold_tool(worker, mine) ? &mine->widget : NULL;
}

bool harvest_bears_setback(World *world, Unit *worker, Id goal) {
    worker->harvester.shunned = goal;
    worker->activity.until = world->time + SETBACK_REST;
    return ++worker->harvester.setbacks <= MAX_SETBACKS;
}

void harvest_leave_workplace(World *world, Unit *worker) {
    Harvester *harvester = &worker->harvester;
    if (!harvester->workplace) return;
    Unit *mine = id_kind(harvester->workplace) == KIND_UNIT ? world_unit(world, harvester->workplace) : NULL;
    if (mine) {
        ids_remove(&mine->mine.crew, worker->widget.id);
        ids_remove(&mine->mine.waiting, worker->widget.id);
    }
    bool was_within = harvester->is_within;
    bool is_in_tree = id_kind(harvester->workplace) == KIND_DESTRUCTABLE &&
                      vec2_within(unit_position(worker), harvester->source_place, 0);
    harvester->workplace = 0;
    harvester->is_within = false;
    alarm_cancel(world, &harvester->alarm);
    effect_end(world, pool_get(&world->effects, harvester->effect));
    harvester->effect = 0;
    worker->activity.phase = HARVEST_WALKING;
    worker->activity.until = 0;
    if (!unit_is_alive(worker)) {
        if (was_within) unit_set_hidden(world, worker, false);
        return;
    }
    unit_animate(world, worker, ANIMATION_STAND);
    // Last, because both run scripts.
    if (was_within) unit_set_hidden(world, worker, false);
    if (is_in_tree) unit_place(world, worker, worker->activity.place);
}

float harvest_walk_length(World *world, const Unit *worker, Vec2 to, float range, bool exact) {
    Vec2 from = unit_position(worker);
    Mover mover = unit_mover(worker);
    Layer *layer = mover.blocked_by ? navigation_layer(world, mover) : NULL;
    if (!layer || !layer_is_open(layer, pathing_cell(&world->pathing, from)) || vec2_within(from, to, range))
        return vec2_distance(from, to);
    Reach reach = reach_of_point(to, range);
    Vec2 end;
    if (!route_destination_in_reach(world, layer, from, &reach, &end)) return INFINITY;
    if (!exact || navigation_sees(world, layer, from, end)) return vec2_distance(from, to);

    Path route = {0};
    route_find(world, layer, from, end, &route);
    float length = vec2_distance(end, to);
    while (route.count) {
        Vec2 next = array_pop(&route);
        length += vec2_distance(from, next);
        from = next;
    }
    array_free(&route);
    return length;
}

static void begin_harvest(World *world, Unit *worker) {
    Harvester *harvester = &worker->harvester;
    Order *order = &worker->activity.order;
    harvester->setbacks = 0;
    harvester->shunned = 0;
    if (order->aim == AIM_NONE) {
        const Widget *source = harvest_find_source(world, worker);
        if (!source) return;
        *order = order_at_widget(ORDER_HARVEST, source);
    }
    harvester->source = order->target;
    harvester->source_place = order->point;
}

static void step_harvest(World *world, Unit *worker) {
    Harvester *harvester = &worker->harvester;
    if (id_kind(harvester->source) == KIND_DESTRUCTABLE) {
        lumber_step(world, worker);
        return;
    }
    Unit *mine = mine_outermost(world, harvester->source);
    if (!mine || !gold_tool(worker, mine))
        harvest_go_home(world, worker);
    else if (mine_kind(mine, NULL) == MINE_PLAIN)
        digging_step(world, worker, mine);
    else
        crew_step(world, worker, mine);
}

const ActivityRule harvest_rule = {ACTIVITY_OUTLIVES_TARGET, begin_harvest, step_harvest,
                                   .end = harvest_leave_workplace};

void harvest_ring(World *world, Unit *unit, int32_t argument) {
    if (!unit_is_alive(unit)) return;
    if (argument == RING_LOAD_DUG)
        digging_finish(world, unit);
    else
        crew_yield(world, unit);
}

Unit *harvester_holder(const World *world, const Unit *unit) {
    Unit *mine = unit->harvester.is_within ? world_unit(world, unit->harvester.workplace) : NULL;
    return mine && mine_kind(mine, NULL) == MINE_ENTANGLED ? mine : NULL;
}

static void leave_round(World *world, Unit *unit, UNUSED Ability *ability) {
    Harvester *harvester = &unit->harvester;
    if (!harvester->is_on_round || unit_is_gathering(unit)) return;
    harvester->is_on_round = false;
    harvester->pace = (Pace){0};
    unit_refresh(world, unit);
}

static void turn_out_crew(World *world, Unit *unit, UNUSED Ability *ability) {
    if (mine_kind(unit, NULL) != MINE_PLAIN) mine_turn_out_crew(world, unit);
}

static void cease(World *world, Unit *unit, UNUSED Ability *ability) { mine_cease(world, unit); }

static void add_pace(const Unit *unit, UNUSED const Ability *ability, UnitStats *stats) {
    if (unit->harvester.is_on_round) stats->speed_factor *= 1 + unit->harvester.pace.bonus;
}

const Behaviour harvest_hooks = {
    .flags = ABILITY_INNATE,
    .hear =
        {[MOMENT_ACTIVITY_REPLACED] = leave_round, [MOMENT_OWNER_CHANGED] = turn_out_crew, [MOMENT_REMOVED] = cease},
    .add_stats = add_pace};
