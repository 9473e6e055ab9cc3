// Working a mine: digging loads out of a plain one, or sitting in the crew of a haunted or entangled one.
#include "sim/economy/parts.h"

// The data fields of Blighted and Entangled Gold Mine, and of the latter's cargo hold.
enum { GOLD_PER_INTERVAL, INTERVAL, RING_SEATS, RING_RADIUS };
enum { HOLD_SEATS };
enum { DEFAULT_HOLD_SEATS = 5, MAX_SEATS = 64 };
// Workers crowd a mine's door, so from this near they walk through each other on their first trip too.
enum { DOOR_RANGE = 160 };

// As measured in retail: a round is steered toward five seconds, unless the last began more than ten ago.
#define PACED_ROUND 5.0F
#define LONGEST_PACED_ROUND 10.0F
#define SLOWEST_PACE 0.5F
#define FASTEST_PACE 1.2F

static int32_t bonus_of(float upgrades) { return int_clamp(float_to_int(upgrades), 0, MAX_RESOURCE); }

const Ability *gold_tool(const Unit *worker, const Unit *mine) {
    if (!unit_is_present(mine) || mine->mine.cover) return NULL;
    MineKind kind = mine_kind(mine, NULL);
    if (kind == MINE_PLAIN) {
        const Ability *tool = unit_ability_coded(worker, RAWCODE("Ahar"));
        return tool && level_amount(ability_level(tool), GOLD_CAPACITY) ? tool : NULL;
    }
    if (kind == MINE_NONE || mine->owner != worker->owner) return NULL;
    return unit_ability_coded(worker, kind == MINE_HAUNTED ? RAWCODE("Aaha") : RAWCODE("Awha"));
}

Unit *gold_nearest_mine(const World *world, const Unit *worker) {
    Unit *nearest = NULL;
    float least = INFINITY;
    pool_each (mine, &world->units) {
        float distance = vec2_distance_squared(unit_position(mine), unit_position(worker));
        if (distance >= least || !gold_tool(worker, mine)) continue;
        nearest = mine;
        least = distance;
    }
    return nearest;
}

// True once it is there.
static bool walk_to_mine(World *world, Unit *worker, const Unit *mine, float range) {
    if (world->time < worker->activity.until) return false;
    bool passes = worker->harvester.is_on_round || vec2_within(unit_position(worker), unit_position(mine),
                                                               mine->type->collision + DOOR_RANGE + TILE_SIZE);
    Progress progress =
        activity_walk(world, worker, (Goal){.target = mine->widget.id, .range = range, .passes_through_units = passes});
    if (progress == PROGRESS_BLOCKED && !harvest_bears_setback(world, worker, 0)) activity_finish(world, worker);
    return progress == PROGRESS_ARRIVED;
}

static void go_within(World *world, Unit *worker) {
    worker->activity.phase = HARVEST_INSIDE;
    worker->harvester.is_within = !worker->widget.is_hidden;
    unit_set_hidden(world, worker, true);
}

static void adjust_pace(World *world, Unit *worker, float digging_time) {
    Pace *pace = &worker->harvester.pace;
    float round = time_to_seconds(world->time - pace->entered), before = pace->bonus;
    if (pace->entered && round < LONGEST_PACED_ROUND && round > digging_time && digging_time < PACED_ROUND) {
        float trip = (round - digging_time) * (1 + pace->bonus);
        float usual = pace->last_trip > 0 ? (trip + pace->last_trip) / 2 : trip;
        *pace = (Pace){float_clamp(usual / (PACED_ROUND - digging_time), SLOWEST_PACE, FASTEST_PACE) - 1, trip,
                       world->time};
    } else {
        *pace = (Pace){.entered = world->time};
    }
    if (pace->bonus != before) unit_refresh(world, worker);
}

// The paused lose their turn.
static bool is_next_in(const World *world, const Unit *worker, const Unit *mine) {
    array_each (id, &mine->mine.waiting) {
        const Unit *next = world_unit(world, *id);
        if (next && !unit_is_held(next)) return next == worker;
    }
    return false;
}

void digging_step(World *world, Unit *worker, Unit *mine) {
    Harvester *harvester = &worker->harvester;
    if (worker->activity.phase == HARVEST_WALKING) {
        if (!walk_to_mine(world, worker, mine, 0)) return;
        if (harvester_load(harvester, STATE_GOLD)) {
            harvest_go_home(world, worker);
            return;
        }
        worker->activity.phase = HARVEST_WAITING;
        worker->activity.place = unit_position(worker);
        harvester->workplace = mine->widget.id;
        array_push(&mine->mine.waiting, worker->widget.id);
    }
    if (worker->activity.phase != HARVEST_WAITING) return;
    if (!vec2_within(unit_position(worker), worker->activity.place, TILE_SIZE)) {
        harvest_leave_workplace(world, worker);
        return;
    }
    const AbilityLevel *level = NULL;
    mine_kind(mine, &level);
    if (mine->mine.crew.count >= int_max(level_amount(level, DIGGER_COUNT), 1) || !is_next_in(world, worker, mine))
        return;
    ids_remove(&mine->mine.waiting, worker->widget.id);
    array_push(&mine->mine.crew, worker->widget.id);
    harvester->alarm = alarm_set(world, period_from_seconds(level->data[DIGGING_TIME]), ALARM_HARVEST,
                                 worker->widget.id, RING_LOAD_DUG);
    harvester->is_on_round = true;
    adjust_pace(world, worker, level->data[DIGGING_TIME]);
    go_within(world, worker);
}

void digging_finish(World *world, Unit *worker) {
    Unit *mine = world_unit(world, worker->harvester.workplace);
    const Ability *tool = mine ? gold_tool(worker, mine) : NULL;
    int32_t usual = tool ? level_amount(ability_level(tool), GOLD_CAPACITY) + bonus_of(worker->stats.gold_capacity) : 0;
    int32_t gold = tool ? mine_take_gold(world, mine, harvest_portion(worker->owner, usual)) : 0;
    if (gold) {
        worker->harvester.resource = STATE_GOLD;
        worker->harvester.load = gold;
    }
    uint32_t serial = worker->activity.serial;
    harvest_leave_workplace(world, worker);
    if (tool) mine_collapse_if_empty(world, mine);
    if (worker->activity.serial == serial) harvest_go_home(world, worker);
}

static int32_t seat_count(const Unit *cover) {
    const AbilityLevel *level = NULL;
    if (mine_kind(cover, &level) == MINE_HAUNTED) return int_clamp(level_amount(level, RING_SEATS), 1, MAX_SEATS);
    const Ability *hold = unit_ability_coded(cover, RAWCODE("Aenc"));
    return hold ? int_clamp(level_amount(ability_level(hold), HOLD_SEATS), 1, MAX_SEATS) : DEFAULT_HOLD_SEATS;
}

static const Unit *seated_at(const World *world, const Unit *cover, int32_t seat) {
    array_each (id, &cover->mine.crew) {
        const Unit *worker = world_unit(world, *id);
        if (worker && worker->harvester.seat == seat) return worker;
    }
    return NULL;
}

// The first is due north. In an entangled mine they all lie at its centre.
static Vec2 seat_place(const Unit *cover, int32_t seat) {
    const AbilityLevel *level = NULL;
    float radius = mine_kind(cover, &level) == MINE_HAUNTED ? level->data[RING_RADIUS] : 0;
    float degrees = 90 + 360 * (float)seat / (float)seat_count(cover);
    return vec2_add(unit_position(cover), vec2_scale(vec2_from_angle(degrees * RADIANS_PER_DEGREE), radius));
}

// Takes the nearest that is free, if any is.
static bool take_seat(World *world, Unit *worker, Unit *cover) {
    float least = INFINITY;
    for (int32_t seat = 0, count = seat_count(cover); seat < count; seat++) {
        float distance = vec2_distance(seat_place(cover, seat), unit_position(worker));
        if (distance >= least || seated_at(world, cover, seat)) continue;
        least = distance;
        worker->harvester.seat = seat;
    }
    if (least == INFINITY) return false;
    worker->harvester.workplace = cover->widget.id;
    array_push(&cover->mine.crew, worker->widget.id);
    return true;
}

static void keep_yielding(World *world, Unit *cover) {
    const AbilityLevel *level = NULL;
    if (!cover->mine.crew.count || mine_kind(cover, &level) == MINE_NONE ||
        pool_get(&world->alarms.alarms, cover->mine.alarm))
        return;
    cover->mine.alarm =
        alarm_set(world, period_from_seconds(level->data[INTERVAL]), ALARM_HARVEST, cover->widget.id, RING_MINE_YIELDS);
}

static void join_crew(World *world, Unit *worker, Unit *cover) {
    bool is_haunted = mine_kind(cover, NULL) == MINE_HAUNTED;
    float range = is_haunted ? ability_level(gold_tool(worker, cover))->range : 0;
    if (!walk_to_mine(world, worker, cover, range) || cover->is_site) return;
    if (!take_seat(world, worker, cover)) {
        activity_finish(world, worker);
        return;
    }
    keep_yielding(world, cover);
    if (is_haunted) {
        worker->activity.phase = HARVEST_SEATING;
        return;
    }
    go_within(world, worker);
    if (harvester_holder(world, worker) == cover)
        world_emit(world, &(Event){EVENT_LOADED, .subject = &worker->widget, .other = &cover->widget});
}

// Where its seat is walled off, it works from as near as it can get.
static void walk_to_seat(World *world, Unit *worker, const Unit *cover) {
    Goal goal = {seat_place(cover, worker->harvester.seat), .passes_through_units = true};
    if (activity_walk(world, worker, goal) == PROGRESS_UNDER_WAY || worker->activity.phase != HARVEST_SEATING) return;
    worker->activity.phase = HARVEST_WORKING;
    worker->activity.place = unit_position(worker);
    unit_turn_to(world, worker, vec2_angle(vec2_sub(unit_position(cover), unit_position(worker))));
    look_play(&worker->widget.look, world->time, "stand work gold");
}

void crew_step(World *world, Unit *worker, Unit *cover) {
    const Activity *activity = &worker->activity;
    if (activity->phase == HARVEST_WALKING)
        join_crew(world, worker, cover);
    else if (activity->phase == HARVEST_SEATING)
        walk_to_seat(world, worker, cover);
    else if (activity->phase == HARVEST_WORKING && !vec2_within(unit_position(worker), activity->place, CELL_SIZE))
        harvest_leave_workplace(world, worker);
}

// The seats take turns, so a full crew yields at every interval.
void crew_yield(World *world, Unit *cover) {
    const AbilityLevel *level = NULL;
    if (mine_kind(cover, &level) <= MINE_PLAIN) return;
    keep_yielding(world, cover);
    int32_t seat = cover->mine.turn % seat_count(cover);
    cover->mine.turn = seat + 1;
    const Unit *worker = seated_at(world, cover, seat);
    if (!worker || unit_is_held(worker) || unit_is_held(cover) || worker->activity.phase == HARVEST_SEATING) return;
    int32_t usual = level_amount(level, GOLD_PER_INTERVAL) + bonus_of(cover->stats.entangle_gold);
    int32_t gold = mine_take_gold(world, cover, harvest_portion(cover->owner, usual));
    purse_deposit(world, cover->owner, STATE_GOLD, gold, unit_position(cover));
    if (unit_is_alive(cover)) mine_collapse_if_empty(world, cover);
}
