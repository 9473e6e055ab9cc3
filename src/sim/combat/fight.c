#include "sim/movement/crowd.h"
#include "sim/world.h"

enum { SHUN_TIME = 4 * SECOND, RETRY_TIME = SECOND / 2 };

SCHEMA(fight_schema, Fight, FIELD(Fight, phase, UP_TO(FIGHT_RECOVERING)), FIELD(Fight, target),
       FIELD(Fight, is_ordered), FIELD(Fight, has_seen_target), FIELD(Fight, has_reached_target),
       FIELD(Fight, was_interrupted), FIELD(Fight, weapon, UP_TO(WEAPON_COUNT - 1)), FIELD(Fight, alarm, .local = true),
       FIELD(Fight, busy_until), FIELD(Fight, ready_at), FIELD(Fight, ended), FIELD(Fight, shunned),
       FIELD(Fight, shunned_until), FIELD(Fight, next_call));

void fight_start(World *world, Unit *unit, Widget *target, bool is_ordered) {
    Fight *fight = &unit->fight;
    if (fight->phase == FIGHT_NONE) {
        bool has_just_fought = !is_ordered && fight->ended == world->time;
        float delay = has_just_fought ? 0 : random_fraction(&world->random) * world->content->constants.reaction_delay;
        fight->busy_until = world->time + time_from_seconds(delay);
        fight->phase = FIGHT_ENGAGING;
        activity_stand(world, unit);
    }
    fight->target = target ? target->id : 0;
    fight->is_ordered = is_ordered;
    fight->has_seen_target = fight->has_reached_target = fight->was_interrupted = false;
    unit_mark_busy(world, unit);
    if (is_ordered) return;
    guard_fight_started(world, unit);
    abilities_hear(world, unit, MOMENT_ACTIVITY_REPLACED);
    world_emit(world, &(Event){EVENT_ACQUIRED, .subject = &unit->widget, .other = target});
}

void fight_stop(World *world, Unit *unit) {
    Fight *fight = &unit->fight;
    if (fight->phase == FIGHT_NONE) return;
    // A swing that never landed costs no cooldown.
    if (fight->phase == FIGHT_SWINGING) fight->ready_at = world->time;
    alarm_cancel(world, &fight->alarm);
    fight->phase = FIGHT_NONE;
    fight->target = 0;
    fight->was_interrupted = false;
    fight->ended = world->time;
    activity_stand(world, unit);
}

void fight_interrupt(World *world, Unit *unit) {
    if (unit->fight.phase == FIGHT_NONE) return;
    fight_stop(world, unit);
    unit->fight.was_interrupted = true;
}

static void give_up(World *world, Unit *unit) {
    fight_stop(world, unit);
    acquisition_think(world, unit);
}

// Buildings stay where they were seen. A script may order an attack into the fog, and only users lose its trail.
static bool keeps_track(const World *world, Unit *unit, const Widget *target) {
    const Unit *other = widget_as(target, KIND_UNIT);
    if (!other) return true;
    if (vision_sees(world, unit->owner, target)) return unit->fight.has_seen_target = true;
    if (vision_is_invisible_to(world, unit->owner, other)) return false;
    return other->stats.speed <= 0 ||
           (unit->fight.is_ordered && (!unit->fight.has_seen_target || unit->owner->controller != CONTROL_USER));
}

// -1 when the fight cannot go on.
static int32_t usable_weapon(const World *world, Unit *unit, const Widget *target) {
    if (unit->widget.is_hidden) return -1;
    if (!unit->fight.target) return weapon_for_ground(unit);
    const Unit *other = widget_as(target, KIND_UNIT);
    if (!target || !keeps_track(world, unit, target)) return -1;
    if (!unit->fight.is_ordered && other && (player_is_ally(unit->owner, other->owner) || other->stats.is_unnoticed))
        return -1;
    return weapon_for(world, unit, target);
}

static Time at_attack_speed(const Unit *unit, float seconds) {
    return time_from_seconds(seconds / unit->stats.attack_speed);
}

static void swing(World *world, Unit *unit, Widget *target, int32_t weapon) {
    Fight *fight = &unit->fight;
    // A swing that was due during this step counts from then, so that steps do not stretch the cooldown.
    Time start = world->time - fight->ready_at < STEP_TIME ? fight->ready_at : world->time;
    Time strikes = start + at_attack_speed(unit, unit->type->weapons[weapon].damage_point);
    fight->phase = FIGHT_SWINGING;
    fight->weapon = weapon;
    fight->ready_at = start + at_attack_speed(unit, unit->stats.weapons[weapon].cooldown);
    fight->alarm =
        alarm_set(world, strikes > world->time ? strikes - world->time : 0, ALARM_DAMAGE_POINT, unit->widget.id, 0);
    unit_animate(world, unit, ANIMATION_ATTACK);
    if (widget_as(target, KIND_UNIT))
        world_emit(world, &(Event){EVENT_ATTACKED, .subject = target, .other = &unit->widget});
}

void fight_reach_damage_point(World *world, Unit *unit) {
    Fight *fight = &unit->fight;
    const Weapon *weapon = &unit->type->weapons[fight->weapon];
    Widget *target = world_widget(world, fight->target);
    Time recovered = world->time + at_attack_speed(unit, weapon->backswing);
    fight->phase = FIGHT_RECOVERING;
    fight->alarm = 0;
    fight->busy_until = recovered < fight->ready_at ? recovered : fight->ready_at;
    bool is_in_reach = target && widget_is_present(target) &&
                       unit_gap(unit, target) <= unit->stats.weapons[fight->weapon].range + weapon->range_buffer;
    if (fight->target && !is_in_reach) return;

    uint32_t serial = unit->activity.serial;
    weapon_fire(world, unit, fight->weapon, target, target ? target->position : unit->activity.order.point);
    if (unit->activity.serial == serial && unit->activity.order.id == ORDER_ATTACK_ONCE) activity_finish(world, unit);
}

static void approach(World *world, Unit *unit, const Widget *target, float range) {
    Fight *fight = &unit->fight;
    if (unit->stats.speed <= 0 || (unit_has(unit, CONDITION_ROOTED) && !fight->is_ordered) ||
        activity_rule(unit->activity.kind)->flags & ACTIVITY_STANDS) {
        give_up(world, unit);
        return;
    }
    Goal goal = target ? (Goal){.target = target->id, .range = range}
                       : (Goal){unit->activity.order.point, .range = range + unit->type->collision};
    if (activity_walk(world, unit, goal) != PROGRESS_BLOCKED) return;
    fight->busy_until = world->time + RETRY_TIME;
    if (fight->is_ordered) return;
    fight->shunned = fight->target;
    fight->shunned_until = world->time + SHUN_TIME;
    give_up(world, unit);
}

void fight_step(World *world, Unit *unit) {
    Fight *fight = &unit->fight;
    if (fight->phase == FIGHT_SWINGING || world->time < fight->busy_until) return;
    if (fight->phase == FIGHT_RECOVERING) {
        fight->phase = FIGHT_ENGAGING;
        activity_stand(world, unit);
    }
    Widget *target = world_widget(world, fight->target);
    int32_t weapon = usable_weapon(world, unit, target);
    if (weapon < 0) {
        give_up(world, unit);
        return;
    }
    Vec2 point = target ? target->position : unit->activity.order.point;
    float gap = target ? unit_gap(unit, target) : vec2_distance(unit_position(unit), point) - unit->type->collision;
    bool is_passing_a_friend = unit->motion.is_going && crowd_is_on_top(world, unit);
    if (gap > unit->stats.weapons[weapon].range || is_passing_a_friend) {
        approach(world, unit, target, unit->stats.weapons[weapon].range);
        return;
    }
    if (unit_is_too_close(unit, point)) {
        give_up(world, unit);
        return;
    }
    if (unit->motion.is_going) activity_stand(world, unit);
    if (target && !fight->has_reached_target) {
        fight->has_reached_target = true;
        world_emit(world, &(Event){EVENT_TARGET_IN_RANGE, .subject = &unit->widget, .other = target});
        if (fight->phase != FIGHT_ENGAGING || !fight->has_reached_target || !widget_is_present(target)) return;
    }
    // Towers and the like shoot in every direction.
    bool must_face = unit->stats.speed > 0 && unit->base.turn_rate > 0 && !unit->stats.has_turret;
    bool faces = !must_face || motion_turn(unit, vec2_angle(vec2_sub(point, unit_position(unit))), FACING_TOLERANCE);
    if (faces && world->time >= fight->ready_at) swing(world, unit, target, weapon);
}
