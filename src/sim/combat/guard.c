// Posts and the leash. A creep's post is where it was made; another unit's is where it last came to rest.
#include "sim/world.h"

enum { CHECK_INTERVAL = 2 * SECOND, AT_POST = 48 };

SCHEMA(guard_schema, Guard, FIELD(Guard, post), FIELD(Guard, is_released), FIELD(Guard, has_strayed),
       FIELD(Guard, ignores_alarms), FIELD(Guard, next_check), FIELD(Guard, return_at));

bool unit_is_creep(const World *world, const Unit *unit) {
    return unit->owner == world_neutral(world, NEUTRAL_HOSTILE);
}

static bool keeps_camp(const World *world, const Unit *unit) {
    return unit_is_creep(world, unit) && !unit->guard.is_released;
}

void guard_activity_replaced(World *world, Unit *unit, ActivityKind before) {
    Guard *guard = &unit->guard;
    guard->return_at = 0;
    // A creep that has run from what it cannot fight comes back.
    guard->has_strayed = keeps_camp(world, unit) && before == ACTIVITY_FLEE && !unit->activity.order.id;
}

void guard_fight_started(World *world, Unit *unit) {
    Guard *guard = &unit->guard;
    if (unit->activity.kind != ACTIVITY_IDLE && unit->activity.kind != ACTIVITY_RETURN) return;
    if (guard->has_strayed || unit->stats.speed <= 0 || guard->is_released) return;
    if (!keeps_camp(world, unit) && unit->activity.kind == ACTIVITY_IDLE) guard->post = unit_position(unit);
    guard->has_strayed = true;
    guard->next_check = world->time;
}

// Hits do not hold a creep, but any other unit stays in a fight for as long as it is being hit.
void guard_was_hit(World *world, Unit *unit) {
    if (!keeps_camp(world, unit)) unit->guard.return_at = 0;
}

static void go_to_post(World *world, Unit *unit) {
    Order order = order_at_point(keeps_camp(world, unit) ? ORDER_MOVE : 0, unit->guard.post);
    // Only a creep walks home blindly.
    activity_start(world, unit, order.id || unit->fight.phase != FIGHT_NONE ? ACTIVITY_RETURN : ACTIVITY_ATTACK_MOVE,
                   order);
}

void guard_think(World *world, Unit *unit) {
    Guard *guard = &unit->guard;
    const Constants *constants = &world->content->constants;
    if (!guard->has_strayed) return;
    if (unit->fight.phase == FIGHT_NONE) {
        if (vec2_within(unit_position(unit), guard->post, AT_POST))
            guard->has_strayed = false;
        else if (unit_idle_time(world, unit) >= SECOND / 2)
            go_to_post(world, unit);
        if (!guard->has_strayed || unit->activity.kind == ACTIVITY_RETURN) guard->return_at = 0;
    } else if (guard->return_at) {
        if (world->time >= guard->return_at) go_to_post(world, unit);
    } else if (world->time >= guard->next_check) {
        guard->next_check = world->time + CHECK_INTERVAL;
        if (!vec2_within(unit_position(unit), guard->post, constants->guard_distance + unit->type->collision))
            guard->return_at = world->time + time_from_seconds(constants->guard_return_time);
    }
}

static void step_return(World *world, Unit *unit) {
    if (activity_walk(world, unit, (Goal){.point = unit->guard.post}) != PROGRESS_UNDER_WAY)
        activity_finish(world, unit);
}

const ActivityRule return_rule = {.step = step_return};
