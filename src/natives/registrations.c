// The TriggerRegister natives. script/events.c fires what they register.
#include "natives/native.h"
#include "natives/script/events.h"

static Registration *with_filter(Registration *registration, const BoolExpr *filter) {
    registration->filter = filter_id(filter);
    return registration;
}

static Registration *with_limit(Registration *registration, int32_t state, int32_t comparison, float limit) {
    registration->state = state;
    registration->comparison = int_clamp(comparison, LESS_THAN, NOT_EQUAL);
    registration->limit = limit;
    return registration;
}

Registration *native_TriggerRegisterTimerEvent(Script *script, Trigger *trigger, float timeout, bool periodic) {
    Registration *registration = trigger_register(script, trigger, ON_TIMER, trigger->id);
    // Retail runs a periodic trigger at most a hundred times a second.
    registration->limit = periodic ? float_max(timeout, 0.01F) : timeout;
    registration->is_periodic = periodic;
    registration->alarm = alarm_set(script->world, timer_time(registration->limit), ALARM_SCRIPT, registration->id, 0);
    return registration;
}

Registration *native_TriggerRegisterTimerExpireEvent(Script *script, Trigger *trigger, Timer *timer) {
    return trigger_register(script, trigger, ON_TIMER, timer->id);
}

Registration *native_TriggerRegisterVariableEvent(Script *script, Trigger *trigger, const char *name,
                                                  AS(limitop) comparison, float limit) {
    int32_t global = jass_watch_real(script->map_vm, name);
    return global < 0 ? NULL : with_limit(trigger_register(script, trigger, ON_VARIABLE, 0), global, comparison, limit);
}

Registration *native_TriggerRegisterGameStateEvent(Script *script, Trigger *trigger, AS(gamestate) state,
                                                   AS(limitop) comparison, float limit) {
    return state == GAME_STATE_TIME_OF_DAY
               ? with_limit(trigger_register(script, trigger, ON_GAME_STATE, 0), state, comparison, limit)
               : NULL;
}

Registration *native_TriggerRegisterGameEvent(Script *script, Trigger *trigger, AS(gameevent) event_id) {
    bool needs_limit = event_id == ON_VARIABLE || event_id == ON_GAME_STATE;
    return needs_limit ? NULL : trigger_register(script, trigger, event_id, 0);
}

Registration *generic_register_crossing(Script *script, Variant event_id, Trigger *trigger, Region *region,
                                        OPTIONAL BoolExpr *filter) {
    return with_filter(trigger_register(script, trigger, event_id, region->id), filter);
}
VARIANT(TriggerRegisterEnterRegion, register_crossing, handle, ON_ENTER_REGION);
VARIANT(TriggerRegisterLeaveRegion, register_crossing, handle, ON_LEAVE_REGION);

Registration *native_TriggerRegisterPlayerEvent(Script *script, Trigger *trigger, Player *player,
                                                AS(playerevent) event_id) {
    Registration *registration = trigger_register(script, trigger, event_id, player->id);
    registration->state = ANY_STATE;
    return registration;
}

Registration *native_TriggerRegisterPlayerAllianceChange(Script *script, Trigger *trigger, Player *player,
                                                         AS(alliancetype) alliance) {
    return with_limit(trigger_register(script, trigger, ON_ALLIANCE, player->id), alliance, EQUAL, 0);
}

Registration *native_TriggerRegisterPlayerStateEvent(Script *script, Trigger *trigger, Player *player,
                                                     AS(playerstate) state, AS(limitop) comparison, float limit) {
    return with_limit(trigger_register(script, trigger, ON_PLAYER_STATE, player->id), state, comparison, limit);
}

Registration *native_TriggerRegisterPlayerChatEvent(Script *script, Trigger *trigger, Player *player, const char *text,
                                                    bool exact) {
    Registration *registration = trigger_register(script, trigger, ON_CHAT, player->id);
    text_set(&registration->text, text);
    registration->is_exact = exact;
    return registration;
}

Registration *native_TriggerRegisterPlayerUnitEvent(Script *script, Trigger *trigger, Player *player,
                                                    AS(playerunitevent) event_id, OPTIONAL BoolExpr *filter) {
    return with_filter(trigger_register(script, trigger, event_id, player->id), filter);
}

Registration *native_TriggerRegisterFilterUnitEvent(Script *script, Trigger *trigger, Unit *unit,
                                                    AS(unitevent) event_id, OPTIONAL BoolExpr *filter) {
    return with_filter(trigger_register(script, trigger, event_id, unit->widget.id), filter);
}

Registration *native_TriggerRegisterUnitEvent(Script *script, Trigger *trigger, Unit *unit, AS(unitevent) event_id) {
    return trigger_register(script, trigger, event_id, unit->widget.id);
}

Registration *native_TriggerRegisterDeathEvent(Script *script, Trigger *trigger, Widget *widget) {
    return trigger_register(script, trigger, ON_WIDGET_DEATH, widget->id);
}

Registration *native_TriggerRegisterUnitStateEvent(Script *script, Trigger *trigger, Unit *unit, AS(unitstate) state,
                                                   AS(limitop) comparison, float limit) {
    Registration *registration =
        with_limit(trigger_register(script, trigger, ON_UNIT_STATE, unit->widget.id), state, comparison, limit);
    registration->holds =
        comparison_holds(registration->comparison, unit_state_value(script->world, unit, state), limit);
    array_push(&script->polled, registration->id);
    return registration;
}

Registration *native_TriggerRegisterUnitInRange(Script *script, Trigger *trigger, Unit *unit, float range,
                                                OPTIONAL BoolExpr *filter) {
    Registration *registration =
        with_filter(trigger_register(script, trigger, ON_UNIT_IN_RANGE, unit->widget.id), filter);
    registration->limit = range;
    registration->is_periodic = true;
    array_push(&script->polled, registration->id);
    return registration;
}
