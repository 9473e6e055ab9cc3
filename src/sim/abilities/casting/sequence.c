// The activity of casting: approach, turn, casting time, cast point, channel and backswing. Scripts run between any
// two of those, so each looks the spell up afresh, and stops if the activity has been replaced.
#include "sim/abilities/casting/parts.h"

static bool is_in_phase(const Unit *unit, uint32_t serial, CastPhase phase) {
    return unit->activity.serial == serial && unit->activity.phase == (int32_t)phase && !unit->activity.is_ending;
}

// A unit that cast of its own accord goes back to what it was doing.
static void leave(World *world, Unit *unit) {
    Activity resume = unit->casting.resume;
    uint32_t serial = unit->activity.serial;
    if (resume.serial != serial) {
        activity_finish(world, unit);
        return;
    }
    activity_start(world, unit, resume.kind, resume.order);
    if (unit->activity.serial != serial + 1) return;
    unit->activity.place = resume.place;
    unit->guard = unit->casting.resume_guard;
    acquisition_think(world, unit);
}

// For the events that come when its target or the ability itself may be gone.
static void tell_late(World *world, Unit *unit, EventKind kind, Rawcode ability) {
    const Order *order = &unit->activity.order;
    world_emit(world, &(Event){kind, .subject = &unit->widget, .other = world_widget(world, order->target),
                               .code = (int32_t)ability, .level = order->aim != AIM_NONE, .point = order->point});
}

static void break_off(World *world, Unit *unit) {
    Casting *casting = &unit->casting;
    Rawcode ability = casting->ability;
    Cast *channel = pool_get(&world->casts, casting->channel);
    casting->ability = 0;
    casting->channel = 0;
    alarm_cancel(world, &casting->alarm);
    if (unit->animation == ANIMATION_SPELL) unit_animate(world, unit, ANIMATION_STAND);
    if (channel) cast_end(world, channel, false);
    if (ability) tell_late(world, unit, EVENT_SPELL_END, ability);
}

void casting_finish(World *world, Unit *unit) {
    uint32_t serial = unit->activity.serial;
    unit->activity.phase = PHASE_BACKSWING;
    tell_late(world, unit, EVENT_SPELL_FINISH, unit->casting.ability);
    if (is_in_phase(unit, serial, PHASE_BACKSWING)) break_off(world, unit);
    if (is_in_phase(unit, serial, PHASE_BACKSWING)) leave(world, unit);
}

static void enter(World *world, Unit *unit, CastPhase phase, float seconds) {
    Time length = time_from_seconds(seconds);
    unit->activity.phase = phase;
    alarm_cancel(world, &unit->casting.alarm);
    if (length) unit->casting.alarm = alarm_set(world, length, ALARM_CAST, unit->widget.id, 0);
}

static bool has_cast_point(const Cast *cast) {
    return !cast->ability.item && !(spell_flags(&cast->ability) & SPELL_NO_POINT);
}

// False when it has given the cast up.
static bool look_up(World *world, Unit *unit, Cast *cast) {
    if (cast_from_order(world, unit, &unit->activity.order, unit->casting.ability, cast) == ACCEPTED &&
        (!unit->casting.ability || cast_is_in_range(cast, world->content->constants.spell_range_buffer)))
        return true;
    leave(world, unit);
    return false;
}

static void reach_cast_point(World *world, Unit *unit, Cast *cast) {
    uint32_t serial = unit->activity.serial;
    unit->activity.phase = PHASE_EFFECT;
    cast_take_effect(world, cast);
    if (!is_in_phase(unit, serial, PHASE_EFFECT)) return;
    enter(world, unit, PHASE_BACKSWING, has_cast_point(cast) ? unit->type->cast_backswing : 0);
}

// Goes through every phase that takes no time, so a caster with no cast point has cast when its order returns.
void casting_advance(World *world, Unit *unit) {
    uint32_t serial = unit->activity.serial;
    Cast cast;
    unit->casting.alarm = 0;
    if (is_in_phase(unit, serial, PHASE_CASTING_TIME)) {
        if (!look_up(world, unit, &cast)) return;
        enter(world, unit, PHASE_CAST_POINT, has_cast_point(&cast) ? unit->type->cast_point : 0);
        cast_animate(world, &cast);
        cast_tell(world, &cast, EVENT_SPELL_CAST);
    }
    if (is_in_phase(unit, serial, PHASE_CAST_POINT) && !unit->casting.alarm && look_up(world, unit, &cast))
        reach_cast_point(world, unit, &cast);
    if (is_in_phase(unit, serial, PHASE_BACKSWING) && !unit->casting.alarm) casting_finish(world, unit);
}

static void begin_casting(World *world, Unit *unit, const Cast *cast) {
    uint32_t serial = unit->activity.serial;
    bool waits = !cast->is_undo && !(spell_flags(&cast->ability) & SPELL_OWN_CAST_TIME);
    activity_stand(world, unit);
    unit->casting.ability = cast->ability.type_id;
    enter(world, unit, PHASE_CASTING_TIME, waits ? cast->level->cast_time : 0);
    cast_tell(world, cast, EVENT_SPELL_CHANNEL);
    if (is_in_phase(unit, serial, PHASE_CASTING_TIME) && !unit->casting.alarm) casting_advance(world, unit);
}

static bool faces(Unit *unit, const Cast *cast, bool may_turn) {
    if (unit->stats.speed <= 0 || unit->base.turn_rate <= 0 || vec2_within(unit_position(unit), cast->point, 1))
        return true;
    float angle = vec2_angle(vec2_sub(cast->point, unit_position(unit)));
    return may_turn ? motion_turn(unit, angle, FACING_TOLERANCE)
                    : fabsf(angle_between(unit->facing, angle)) <= FACING_TOLERANCE;
}

static void start_if_ready(World *world, Unit *unit) {
    Cast cast;
    if (!unit_is_held(unit) && look_up(world, unit, &cast) && cast_is_in_range(&cast, 0) && faces(unit, &cast, false))
        begin_casting(world, unit, &cast);
}

static void approach(World *world, Unit *unit) {
    Activity *activity = &unit->activity;
    Cast cast;
    if (!look_up(world, unit, &cast)) return;
    if (cast_is_in_range(&cast, activity->phase == PHASE_ARRIVED ? CELL_SIZE : 0)) {
        if (unit->motion.is_going) activity_stand(world, unit);
        if (faces(unit, &cast, true)) begin_casting(world, unit, &cast);
        return;
    }
    uint32_t serial = activity->serial;
    float range = cast_range(&cast) + (cast.target ? 0 : unit->type->collision);
    activity->phase = PHASE_APPROACH;
    Progress progress = activity_walk(world, unit, (Goal){cast.point, cast.target_id, .range = range});
    if (progress == PROGRESS_UNDER_WAY || activity->serial != serial) return;
    if (cast_is_in_range(&cast, CELL_SIZE))
        activity->phase = PHASE_ARRIVED;
    else
        leave(world, unit);
}

static bool can_keep_channelling(const World *world, const Unit *unit) {
    const Cast *channel = pool_get(&world->casts, unit->casting.channel);
    if (!channel) return false;
    if (!channel->ability.item && !unit_ability(unit, channel->ability.type_id)) return false;
    Cast now = cast_of(unit, &channel->ability);
    return !channel->target_id || cast_admits(world, &now, world_widget(world, channel->target_id)) == ACCEPTED;
}

static void step(World *world, Unit *unit) {
    CastPhase phase = unit->activity.phase;
    if (phase <= PHASE_ARRIVED)
        approach(world, unit);
    else if (phase == PHASE_CHANNEL ? !can_keep_channelling(world, unit) : !unit->casting.ability)
        leave(world, unit);
}

void casting_interrupt(World *world, Unit *unit) {
    Activity *activity = &unit->activity;
    if (activity->kind != ACTIVITY_CAST || activity->is_ending || !unit->casting.ability) return;
    // With nothing left of it, the next step leaves the activity.
    activity->phase = activity->phase < PHASE_EFFECT ? PHASE_APPROACH : PHASE_CHANNEL;
    break_off(world, unit);
}

bool casting_is_channelling(const Unit *unit) { return unit->casting.channel; }

static void read_autocast(UNUSED World *world, Unit *unit, UNUSED Ability *ability) {
    if (unit->type->autocast) unit->casting.autocast = unit->type->autocast;
}

static void note_hit(World *world, Unit *unit, UNUSED Ability *ability) { unit->casting.last_hit = world->time; }

static void note_pause(World *world, Unit *unit, UNUSED Ability *ability) {
    if (unit->is_paused) casting_interrupt(world, unit);
}

// A silence leaves items alone, and roots break only a channel.
static void note_disable(World *world, Unit *unit, UNUSED Ability *ability) {
    if (unit_has(unit, CONDITIONS_THAT_HOLD | CONDITION_HEXED) ||
        (!unit->activity.order.item && (unit_has(unit, CONDITION_SILENCED) || unit->casting.channel)))
        casting_interrupt(world, unit);
}

const ActivityRule cast_rule = {ACTIVITY_OUTLIVES_TARGET, .step = step, .end = break_off, .ordered = start_if_ready};
const Behaviour casting_hooks = {.flags = ABILITY_INNATE,
                                 .hear = {[MOMENT_INIT] = read_autocast,
                                          [MOMENT_DAMAGED] = note_hit,
                                          [MOMENT_ACTIVITY_REPLACED] = note_pause,
                                          [MOMENT_DISABLED] = note_disable}};
