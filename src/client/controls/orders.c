// Turns the player's wish into a command for the right units, or into a refusal at once.
#include "client/controls/controls.h"

void controls_refuse(Controls *controls, const Match *match, Refusal refusal) {
    controls->refusal = refusal;
    controls->refused_at = match->clock;
    controls->cue = CUE_REFUSED;
}

static bool is_in_scope(const Controls *controls, const Match *match, const Unit *unit, Scope scope) {
    if (scope == SCOPE_LEADER) return unit->widget.id == controls->leader;
    return scope == SCOPE_EVERYONE || controls_in_subgroup(controls, match, unit);
}

static Refusal check(const Match *match, const Unit *unit, Order order) {
    if (match_controls(match, unit)) return unit->is_paused ? REFUSAL_BUSY : order_check(match->world, unit, order);
    if (!shop_is_open_to(unit, match->viewer)) return REFUSAL_NOT_YOURS;
    order.patron = match->viewer->slot + 1;
    return order_check(match->world, unit, order);
}

// Lower is better: first whoever is not at such work already, then the nearest.
static float reluctance(const Unit *unit, Order order) {
    enum { FARTHER_THAN_ANY_MAP = 1 << 17 };
    int32_t tasks = unit->production.queue.count + unit->queue.count + (unit->activity.order.id == order.id) +
                    (unit->activity.kind == ACTIVITY_BUILD);
    return (float)tasks * FARTHER_THAN_ANY_MAP +
           (order.aim == AIM_NONE ? 0 : vec2_distance(unit_position(unit), order.point));
}

// Fills `takers`. With none, it returns the most telling refusal.
static Refusal find_takers(const Controls *controls, const Match *match, Order order, Scope scope, IdArray *takers) {
    Refusal answer = REFUSAL_UNKNOWN_ORDER;
    const Unit *best = NULL;
    array_each (id, &controls->selection) {
        const Unit *unit = world_unit(match->world, *id);
        if (!unit || !is_in_scope(controls, match, unit, scope)) continue;
        Refusal refusal = check(match, unit, order);
        if (refusal != ACCEPTED) {
            if (answer == REFUSAL_UNKNOWN_ORDER) answer = refusal;
        } else if (scope != SCOPE_ONE) {
            array_push(takers, *id);
        } else if (!best || reluctance(unit, order) < reluctance(best, order)) {
            best = unit;
        }
    }
    if (best) array_push(takers, best->widget.id);
    return takers->count ? ACCEPTED : answer;
}

static Refusal send(const Controls *controls, const Match *match, Order order, Scope scope) {
    if (match->is_spectator) return REFUSAL_NOT_YOURS;
    IdArray takers = {0};
    Refusal refusal = find_takers(controls, match, order, scope, &takers);
    if (refusal == ACCEPTED)
        match_submit(match, (Command){COMMAND_ORDER, .number = controls->is_queuing, .units = takers, .order = order});
    array_free(&takers);
    return refusal;
}

bool controls_order(Controls *controls, const Match *match, Order order, Scope scope) {
    Refusal refusal = send(controls, match, order, scope);
    if (refusal != ACCEPTED) controls_refuse(controls, match, refusal);
    return refusal == ACCEPTED;
}

static bool is_hostile(const Match *match, Order order, const Widget *target) {
    const Unit *unit = widget_as(target, KIND_UNIT);
    return order.id == ORDER_ATTACK || order.id == ORDER_ATTACK_GROUND ||
           (unit && !player_is_ally(match->viewer, unit->owner));
}

static Order aimed(Order order, Vec2 point, const Widget *target) {
    order.aim = target ? AIM_WIDGET : AIM_POINT;
    order.point = target ? target->position : point;
    order.target = target ? target->id : 0;
    return order;
}

// A target that will not do still marks a place, and so does a building that is only remembered.
static Refusal send_aimed(Controls *controls, const Match *match, const Aiming *aiming, Vec2 point,
                          const Widget *target) {
    if (!aiming->takes_widget) target = NULL;
    Refusal refusal = REFUSAL_BAD_TARGET;
    if (target) refusal = send(controls, match, aimed(aiming->order, point, target), aiming->scope);
    bool insists = aiming->order.id == ORDER_ATTACK && widget_as(target, KIND_UNIT);
    if (refusal != ACCEPTED && aiming->takes_point && !insists) {
        target = NULL;
        refusal = send(controls, match, aimed(aiming->order, point, NULL), aiming->scope);
    }
    if (refusal != ACCEPTED) return refusal;

    bool hostile = is_hostile(match, aiming->order, target);
    controls->confirmation = (Confirmation){point, target ? target->id : 0, hostile, match->clock};
    controls->cue = aiming->building ? CUE_PLACED : hostile ? CUE_ATTACKING : CUE_ORDERED;
    return ACCEPTED;
}

void controls_order_at(Controls *controls, const Match *match, Vec2 point, const Widget *target) {
    if (!controls_are_aiming(controls)) {
        Aiming smart = {{.id = ORDER_SMART}, SCOPE_EVERYONE, .takes_point = true, .takes_widget = true};
        send_aimed(controls, match, &smart, point, target);
        return;
    }
    Aiming aiming = controls->aiming;
    if (aiming.building) {
        aiming.takes_point = true;
        aiming.takes_widget = false;
    }
    Refusal refusal = send_aimed(controls, match, &aiming, point, target);
    if (refusal != ACCEPTED)
        controls_refuse(controls, match, refusal);
    else if (!controls->is_queuing)
        controls_cancel_aim(controls);
}
