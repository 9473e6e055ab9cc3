// Event responses. Most answer only during their own kind of event; EVENT_NONE here means any.
#include "natives/native.h"

static bool is_during(const Script *script, Variant kind) {
    return kind == EVENT_NONE || (int32_t)script->responses.kind == kind;
}

static bool is_among(const Script *script, EventKind first, EventKind last) {
    return script->responses.kind >= first && script->responses.kind <= last;
}

// Null for a widget of another kind. One that has been freed since keeps its handle.
static Handle of_kind(const Script *script, Handle handle, int32_t kind) {
    uint32_t index = (uint32_t)handle - FIRST_HANDLE;
    const IdArray *objects = &script->handles.objects;
    return index < (uint32_t)objects->count && id_kind(objects->items[index]) == kind ? handle : 0;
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
AS(unit) native_GetEventTargetUnit(Script *script) {
    bool has_target = is_during(script, EVENT_ACQUIRED) || is_during(script, EVENT_TARGET_IN_RANGE);
    return has_target ? of_kind(script, script->responses.other, KIND_UNIT) : 0;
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
VARIANT(GetConstructingStructure, subject, unit, EVENT_CONSTRUCT_START);
VARIANT(GetCancelledStructure, subject, unit, EVENT_CONSTRUCT_CANCEL);
VARIANT(GetConstructedStructure, subject, unit, EVENT_CONSTRUCT_FINISH);
VARIANT(GetLoadedUnit, subject, unit, EVENT_LOADED);
VARIANT(GetDecayingUnit, subject, unit, EVENT_DECAY);
VARIANT(GetChangingUnit, subject, unit, EVENT_OWNER_CHANGED);
VARIANT(GetSummoningUnit, subject, unit, EVENT_SUMMONED);
VARIANT(GetLevelingUnit, subject, unit, EVENT_HERO_LEVEL);
VARIANT(GetLearningUnit, subject, unit, EVENT_HERO_SKILL);
VARIANT(GetRevivableUnit, subject, unit, EVENT_HERO_REVIVABLE);

AS(unit) generic_other(Script *script, Variant kind) {
    return is_during(script, kind) ? of_kind(script, script->responses.other, KIND_UNIT) : 0;
}
VARIANT(GetKillingUnit, other, unit, EVENT_DEATH);
VARIANT(GetAttacker, other, unit, EVENT_ATTACKED);
VARIANT(GetOrderTargetUnit, other, unit, EVENT_TARGET_ORDER);
VARIANT(GetTrainedUnit, other, unit, EVENT_TRAIN_FINISH);
VARIANT(GetSoldUnit, other, unit, EVENT_UNIT_SOLD);
VARIANT(GetTransportUnit, other, unit, EVENT_LOADED);
VARIANT(GetRescuer, other, unit, EVENT_RESCUED);
VARIANT(GetSummonedUnit, other, unit, EVENT_SUMMONED);

static bool is_item_event(const Script *script) {
    return is_during(script, EVENT_ITEM_PICKED_UP) || is_during(script, EVENT_ITEM_DROPPED) ||
           is_during(script, EVENT_ITEM_USED);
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

static bool is_order_event(const Script *script) { return is_among(script, EVENT_ORDER, EVENT_TARGET_ORDER); }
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

static bool is_research_event(const Script *script) {
    return is_among(script, EVENT_RESEARCH_START, EVENT_RESEARCH_FINISH);
}
static bool is_trade_event(const Script *script) { return is_among(script, EVENT_UNIT_SOLD, EVENT_ITEM_PAWNED); }

AS(unit) native_GetResearchingUnit(Script *script) { return is_research_event(script) ? script->responses.subject : 0; }
int32_t native_GetResearched(Script *script) { return is_research_event(script) ? script->responses.code : 0; }
int32_t native_GetTrainedUnitType(Script *script) {
    return is_among(script, EVENT_TRAIN_START, EVENT_TRAIN_FINISH) ? script->responses.code : 0;
}
AS(unit) native_GetSellingUnit(Script *script) { return is_trade_event(script) ? script->responses.subject : 0; }
AS(unit) native_GetBuyingUnit(Script *script) { return is_trade_event(script) ? script->responses.detail : 0; }
AS(item) native_GetSoldItem(Script *script) {
    return is_trade_event(script) ? of_kind(script, script->responses.other, KIND_ITEM) : 0;
}

AS(unit) native_GetRevivingUnit(Script *script) {
    return is_during(script, EVENT_HERO_REVIVED) || is_among(script, EVENT_REVIVE_START, EVENT_REVIVE_CANCEL)
               ? script->responses.subject
               : 0;
}

static bool is_spell_event(const Script *script) { return is_among(script, EVENT_SPELL_CHANNEL, EVENT_SPELL_END); }

AS(unit) native_GetSpellAbilityUnit(Script *script) { return is_spell_event(script) ? script->responses.subject : 0; }
int32_t native_GetSpellAbilityId(Script *script) { return is_spell_event(script) ? script->responses.code : 0; }
// Partial: the handle stands for the ability's type, whichever unit has it.
AS(ability) native_GetSpellAbility(Script *script) { return native_GetSpellAbilityId(script); }
int32_t native_BlzGetAbilityId(AS(ability) ability) { return ability; }
float native_GetSpellTargetX(Script *script) { return is_spell_event(script) ? script->responses.point.x : 0; }
float native_GetSpellTargetY(Script *script) { return is_spell_event(script) ? script->responses.point.y : 0; }

Location *native_GetSpellTargetLoc(Script *script) {
    return is_spell_event(script) && script->responses.level ? location_new(script, script->responses.point) : NULL;
}

AS(handle) generic_spell_target(Script *script, Variant kind) {
    return is_spell_event(script) ? of_kind(script, script->responses.other, kind) : 0;
}
VARIANT(GetSpellTargetUnit, spell_target, unit, KIND_UNIT);
VARIANT(GetSpellTargetItem, spell_target, item, KIND_ITEM);
VARIANT(GetSpellTargetDestructable, spell_target, destructable, KIND_DESTRUCTABLE);
