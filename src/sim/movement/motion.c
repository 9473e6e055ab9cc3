#include "sim/world.h"

SCHEMA(goal_schema, Goal, FIELD(Goal, point), FIELD(Goal, target), FIELD(Goal, range), FIELD(Goal, speed_limit));
SCHEMA(motion_schema, Motion, STRUCT_FIELD(Motion, goal, goal_schema), FIELD(Motion, is_going));
SCHEMA(navigation_schema, Navigation, FIELD(Navigation, placeholder));

void motion_go(UNUSED World *world, Unit *unit, Goal goal) {
    unit->motion.goal = goal;
    unit->motion.is_going = true;
}

void motion_stop(UNUSED World *world, Unit *unit) { unit->motion.is_going = false; }

bool motion_turn(Unit *unit, float angle, float tolerance) {
    float turn = angle_between(unit->facing, angle), most = unit->base.turn_rate * (STEP_SECONDS / 0.03F);
    unit->facing = fabsf(turn) <= most ? angle : angle_normalize(unit->facing + (turn < 0 ? -most : most));
    return fabsf(turn) - most <= tolerance;
}

float unit_gap(const Unit *unit, const Widget *widget) {
    const Unit *other = widget_as(widget, KIND_UNIT);
    return vec2_distance(unit_position(unit), widget->position) - unit->type->collision -
           (other ? other->type->collision : 64);
}

Progress motion_step(World *world, Unit *unit) {
    Goal goal = unit->motion.goal;
    const Widget *target = world_widget(world, goal.target);
    Vec2 to = vec2_sub(target ? target->position : goal.point, unit_position(unit));
    bool arrived = target ? unit_gap(unit, target) <= goal.range : vec2_length(to) <= float_max(goal.range, 15.68F);
    if (arrived || unit->stats.speed == 0) {
        motion_stop(world, unit);
        return arrived ? PROGRESS_ARRIVED : PROGRESS_BLOCKED;
    }
    if (motion_turn(unit, vec2_angle(to), unit->base.propulsion_window))
        unit_move_to(world, unit,
                     vec2_add(unit_position(unit), vec2_scale(to, unit->stats.speed * STEP_SECONDS / vec2_length(to))));
    return PROGRESS_UNDER_WAY;
}

void formation_plan(UNUSED const World *world, UNUSED Unit *const *units, int32_t count, Vec2 point, Goal *goals) {
    for (int32_t i = 0; i < count; i++) goals[i] = (Goal){.point = point};
}

void navigation_restore(UNUSED World *world) {}
void navigation_free(UNUSED Navigation *navigation) {}
void navigation_step(UNUSED World *world) {}
