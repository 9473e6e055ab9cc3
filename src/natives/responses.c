// Event responses. Most answer only during their own kind of event; EVENT_NONE here means any.
#include "natives/native.h"

static bool is_during(const Script *script, Variant kind) {
    return kind == EVENT_NONE || (int32_t)script->responses.kind == kind;
}

// Null for a widget of another kind. One that has been freed since keeps its handle.
static Handle of_kind(const Script *script, Handle handle, int32_t kind) {
    return handle && id_kind(script->handles.objects.items[handle - FIRST_HANDLE]) == kind ? handle : 0;
}

AS(trigger) native_GetTriggeringTrigger(Script *script) { return script->responses.trigger; }
AS(eventid) native_GetTriggerEventId(Script *script) { return script->responses.event_id; }
AS(player) native_GetTriggerPlayer(Script *script) { return script->responses.player; }
AS(player) native_GetWinningPlayer(Script *script) {
    return script->responses.event_id == ON_VICTORY ? script->responses.player : 0;
}
AS(widget) native_GetTriggerWidget(Script *script) { return script->responses.subject; }
AS(destructable) native_GetTriggerDestructable(Script *script) {
    return of_kind(script, script->responses.subject, KIND_DESTRUCTABLE);
}
AS(unit) native_GetEnteringUnit(Script *script) {
    return script->responses.event_id == ON_ENTER_REGION ? script->responses.subject : 0;
}
AS(unit) native_GetLeavingUnit(Script *script) {
    return script->responses.event_id == ON_LEAVE_REGION ? script->responses.subject : 0;
}
StringId native_GetEventPlayerChatString(Script *script) { return script->responses.text; }
StringId native_GetEventPlayerChatStringMatched(Script *script) { return script->responses.matched_text; }

AS(handle) generic_source(Script *script, Variant kind) { return of_kind(script, script->responses.source, kind); }
VARIANT(GetExpiredTimer, source, timer, KIND_TIMER);
VARIANT(GetTriggeringRegion, source, region, KIND_REGION);
VARIANT(GetChangingUnitPrevOwner, source, player, KIND_PLAYER);

AS(handle) generic_state(Script *script, Variant event_id) {
    return script->responses.event_id == event_id ? script->responses.code : 0;
}
VARIANT(GetEventGameState, state, gamestate, ON_GAME_STATE);
VARIANT(GetEventPlayerState, state, playerstate, ON_PLAYER_STATE);
VARIANT(GetEventUnitState, state, unitstate, ON_UNIT_STATE);

AS(unit) generic_subject(Script *script, Variant kind) {
    return is_during(script, kind) ? of_kind(script, script->responses.subject, KIND_UNIT) : 0;
}
VARIANT(GetTriggerUnit, subject, unit, EVENT_NONE);
VARIANT(GetDyingUnit, subject, unit, EVENT_DEATH);
VARIANT(GetDetectedUnit, subject, unit, EVENT_DETECTED);
VARIANT(GetDecayingUnit, subject, unit, EVENT_DECAY);
VARIANT(GetChangingUnit, subject, unit, EVENT_OWNER_CHANGED);
VARIANT(GetSummoningUnit, subject, unit, EVENT_SUMMONED);
VARIANT(GetLevelingUnit, subject, unit, EVENT_HERO_LEVEL);
VARIANT(GetLearningUnit, subject, unit, EVENT_HERO_SKILL);
VARIANT(GetRevivableUnit, subject, unit, EVENT_HERO_REVIVABLE);
VARIANT(GetRevivingUnit, subject, unit, EVENT_HERO_REVIVED);

AS(unit) generic_other(Script *script, Variant kind) {
    return is_during(script, kind) ? of_kind(script, script->responses.other, KIND_UNIT) : 0;
}
VARIANT(GetKillingUnit, other, unit, EVENT_DEATH);
VARIANT(GetAttacker, other, unit, EVENT_ATTACKED);
VARIANT(GetEventDamageSource, other, unit, EVENT_DAMAGED);
VARIANT(GetEventTargetUnit, other, unit, EVENT_ACQUIRED);
VARIANT(GetOrderTargetUnit, other, unit, EVENT_TARGET_ORDER);
VARIANT(GetSummonedUnit, other, unit, EVENT_SUMMONED);

static bool is_item_event(const Script *script) {
    return is_during(script, EVENT_ITEM_PICKED_UP) || is_during(script, EVENT_ITEM_DROPPED);
}

AS(unit) native_GetManipulatingUnit(Script *script) { return is_item_event(script) ? script->responses.subject : 0; }
AS(item) native_GetManipulatedItem(Script *script) { return is_item_event(script) ? script->responses.other : 0; }
int32_t native_GetLearnedSkill(Script *script) {
    return is_during(script, EVENT_HERO_SKILL) ? script->responses.code : 0;
}
int32_t native_GetLearnedSkillLevel(Script *script) {
    return is_during(script, EVENT_HERO_SKILL) ? script->responses.level : 0;
}
AS(player) native_GetEventDetectingPlayer(Script *script) {
    return is_during(script, EVENT_DETECTED) ? script->responses.source : 0;
}

static bool is_order_event(const Script *script) {
    return script->responses.kind >= EVENT_ORDER && script->responses.kind <= EVENT_TARGET_ORDER;
}
static Vec2 order_point(const Script *script) {
    return is_during(script, EVENT_POINT_ORDER) ? script->responses.point : (Vec2){0, 0};
}

AS(unit) native_GetOrderedUnit(Script *script) { return is_order_event(script) ? script->responses.subject : 0; }
int32_t native_GetIssuedOrderId(Script *script) { return is_order_event(script) ? script->responses.code : 0; }
float native_GetOrderPointX(Script *script) { return order_point(script).x; }
float native_GetOrderPointY(Script *script) { return order_point(script).y; }
Location *native_GetOrderPointLoc(Script *script) {
    return is_during(script, EVENT_POINT_ORDER) ? location_new(script, order_point(script)) : NULL;
}
AS(widget) native_GetOrderTarget(Script *script) {
    return is_during(script, EVENT_TARGET_ORDER) ? script->responses.other : 0;
}
AS(item) native_GetOrderTargetItem(Script *script) { return of_kind(script, native_GetOrderTarget(script), KIND_ITEM); }
AS(destructable) native_GetOrderTargetDestructable(Script *script) {
    return of_kind(script, native_GetOrderTarget(script), KIND_DESTRUCTABLE);
}
