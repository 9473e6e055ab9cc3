// Runs what units are doing. A busy unit is stepped every step, and every unit thinks twice a second.
#include "sim/abilities/auras.h"
#include "sim/units/prefetch.h"

enum { THINK_STEPS = STEPS_PER_SECOND / 2, MAX_ENDS = 8 };
// Radians. A slowed turn ends when less than this is left.
#define SETTLED_TURN 0.02F

SCHEMA(activity_schema, Activity, FIELD(Activity, kind, UP_TO(ACTIVITY_KIND_COUNT - 1)),
       STRUCT_FIELD(Activity, order, order_schema), FIELD(Activity, serial), FIELD(Activity, since),
       DERIVED_FIELD(Activity, is_ending), FIELD(Activity, is_firm), FIELD(Activity, phase), FIELD(Activity, place),
       FIELD(Activity, subject), FIELD(Activity, until));

const ActivityRule *activity_rule(ActivityKind kind) {
    static const ActivityRule *const rules[ACTIVITY_KIND_COUNT] = {
        [ACTIVITY_IDLE] = &idle_rule,
        [ACTIVITY_HOLD] = &hold_rule,
        [ACTIVITY_MOVE] = &move_rule,
        [ACTIVITY_ATTACK_MOVE] = &attack_move_rule,
        [ACTIVITY_PATROL] = &patrol_rule,
        [ACTIVITY_FOLLOW] = &follow_rule,
        [ACTIVITY_ESCORT] = &escort_rule,
        [ACTIVITY_ATTACK] = &attack_rule,
        [ACTIVITY_RETURN] = &return_rule,
        [ACTIVITY_FLEE] = &move_rule,
        [ACTIVITY_HARVEST] = &harvest_rule,
        [ACTIVITY_RETURN_RESOURCES] = &return_resources_rule,
        [ACTIVITY_BUILD] = &build_rule,
        [ACTIVITY_REPAIR] = &repair_rule,
        [ACTIVITY_RISE] = &rise_rule,
        [ACTIVITY_ROOT] = &root_rule,
        [ACTIVITY_PICK_UP] = &pick_up_rule,
        [ACTIVITY_DROP_ITEM] = &drop_item_rule,
        [ACTIVITY_CAST] = &cast_rule,
        [ACTIVITY_BOARD] = &board_rule,
        [ACTIVITY_LOAD] = &load_rule,
        [ACTIVITY_UNLOAD] = &unload_rule,
        [ACTIVITY_CARRIED] = &carried_rule,
        [ACTIVITY_ENTER_WAYGATE] = &enter_waygate_rule,
        [ACTIVITY_BUILD_INSIDE] = &build_inside_rule,
        [ACTIVITY_SHIFT_ROOTS] = &shift_roots_rule,
        [ACTIVITY_ENTANGLE] = &entangle_rule,
        [ACTIVITY_UNSUMMON] = &unsummon_rule,
        [ACTIVITY_PAWN] = &pawn_rule,
        [ACTIVITY_MUSTER] = &muster_rule,

    };
    return rules[kind];
}

void unit_mark_busy(World *world, const Unit *unit) {
    int32_t slot = id_slot(unit->widget.id);
    world->busy_units[slot / 64] |= 1ULL << slot % 64;
}

void activity_stand(World *world, Unit *unit) {
    motion_stop(world, unit);
    if (unit->animation == ANIMATION_WALK || unit->animation == ANIMATION_ATTACK)
        unit_animate(world, unit, ANIMATION_STAND);
}

void activity_start(World *world, Unit *unit, ActivityKind kind, Order order) {
    Activity old = unit->activity;
    // An end may run scripts that start another activity, which must be ended in its turn.
    for (int32_t tries = 0; tries < MAX_ENDS && !unit->activity.is_ending; tries++) {
        const ActivityRule *ending = activity_rule(unit->activity.kind);
        unit->activity.is_ending = true;
        if (ending->end) ending->end(world, unit);
    }
    fight_stop(world, unit);
    activity_stand(world, unit);
    unit->activity = (Activity){kind, order, unit->activity.serial + 1, .since = world->time};
    unit->is_turning &= kind == ACTIVITY_IDLE && !order.id;
    guard_activity_replaced(world, unit, old.kind);
    abilities_hear(world, unit, MOMENT_ACTIVITY_REPLACED);
    unit_mark_busy(world, unit);
    if (activity_rule(kind)->begin) activity_rule(kind)->begin(world, unit);
}

bool activity_has_lost_target(const World *world, const Unit *unit) {
    const Activity *activity = &unit->activity;
    return activity->order.aim == AIM_WIDGET && !(activity_rule(activity->kind)->flags & ACTIVITY_OUTLIVES_TARGET) &&
           !widget_is_present(world_widget(world, activity->order.target));
}

Progress activity_walk(World *world, Unit *unit, Goal goal) {
    uint32_t serial = unit->activity.serial;
    unit->is_turning = false;
    motion_go(world, unit, goal);
    Progress progress = motion_step(world, unit);
    if (unit->activity.serial != serial) return PROGRESS_UNDER_WAY;
    Animation animation = motion_is_walking(&unit->motion) ? ANIMATION_WALK : ANIMATION_STAND;
    if (unit->animation != animation && (animation == ANIMATION_WALK || unit->animation == ANIMATION_WALK))
        unit_animate(world, unit, animation);
    return progress;
}

Time unit_idle_time(const World *world, const Unit *unit) {
    if (unit->activity.kind != ACTIVITY_IDLE || unit->fight.phase != FIGHT_NONE) return 0;
    return world->time - (unit->activity.since > unit->fight.ended ? unit->activity.since : unit->fight.ended);
}

void unit_turn_to(World *world, Unit *unit, float facing) {
    unit->wanted_facing = angle_normalize(facing);
    unit->turn_delay = 0;
    unit->is_turning = unit_is_alive(unit) && unit->base.turn_rate > 0 && unit->stats.speed > 0;
    if (!unit->is_turning) unit->facing = unit->wanted_facing;
    unit_mark_busy(world, unit);
}

// Returns whether it has further to turn.
static bool turn(Unit *unit) {
    float from = unit->facing;
    bool has_arrived = motion_turn(unit, unit->wanted_facing, 0);
    if (unit->turn_delay == 0 || (has_arrived && fabsf(angle_between(from, unit->facing)) < SETTLED_TURN))
        return !has_arrived;
    unit->facing = angle_normalize(from + angle_between(from, unit->facing) / (1 + unit->turn_delay));
    return true;
}

// Returns whether it has further to rise or sink.
static bool climb(Unit *unit) {
    if (unit->climb_left == 0 || !id_is_live(unit->widget.id)) return false;
    float most = unit->climb_rate * STEP_SECONDS, change = float_clamp(unit->climb_left, -most, most);
    unit->fly_height = float_max(unit->fly_height + change, 0);
    unit->climb_left -= change;
    return unit->climb_left != 0;
}

// Returns whether it has anything left to do.
static bool step_unit(World *world, Unit *unit) {
    if (!id_is_live(unit->widget.id) || !unit_is_alive(unit)) return false;
    // Scenes pause their actors and then turn them.
    if (unit->is_turning && (unit->is_paused || unit->fight.phase == FIGHT_NONE)) unit->is_turning = turn(unit);
    if (unit_is_held(unit)) return unit->is_turning;

    if (activity_has_lost_target(world, unit)) activity_finish(world, unit);
    const ActivityRule *rule = activity_rule(unit->activity.kind);
    if (unit->fight.phase != FIGHT_NONE)
        fight_step(world, unit);
    else if (rule->step)
        rule->step(world, unit);
    else
        return unit->is_turning;
    return true;
}

static void think(World *world, Unit *unit) {
    if (!id_is_live(unit->widget.id) || !unit_is_alive(unit)) return;
    if (unit->widget.life.rate < 0 && widget_life(world, &unit->widget) <= DEATH_THRESHOLD)
        unit_kill(world, unit, NULL);
    if (unit->widget.is_hidden && unit_is_alive(unit)) auras_pulse_hidden(world, unit);
    if (unit_is_present(unit) && !unit->is_site) abilities_hear(world, unit, MOMENT_PULSE);
    if (!unit_is_present(unit) || unit_is_held(unit) || unit->is_site) return;
    guard_think(world, unit);
    acquisition_think(world, unit);
    casting_think(world, unit);
    if (unit_idle_time(world, unit) > 0) abilities_hear(world, unit, MOMENT_IDLE);
}

void activities_step(World *world) {
    for (int32_t slot = (int32_t)(world->steps % THINK_STEPS); slot < world->units.any.slot_count;
         slot += THINK_STEPS) {
        prefetch_for_thought(world, slot, THINK_STEPS);
        think(world, pool_at(&world->units, slot));
    }

    // The marks are read afresh after each unit, so that one set needlessly changes nothing.
    for (uint32_t slot = 0; slot < (uint32_t)world->units.any.slot_count; slot++) {
        uint64_t *word = &world->busy_units[slot / 64], ahead = *word >> slot % 64;
        if (!ahead) {
            slot |= 63;
            continue;
        }
        slot += __builtin_ctzll(ahead);
        prefetch_for_steps(world, slot);
        Unit *unit = pool_at(&world->units, (int32_t)slot);
        bool is_busy = step_unit(world, unit);
        if (!climb(unit) && !is_busy) *word &= ~(1ULL << slot % 64);
    }
}
