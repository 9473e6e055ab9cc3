#include "natives/script/trace.h"

SCHEMA(responses_schema, Responses, FIELD(Responses, trigger), FIELD(Responses, event_id),
       FIELD(Responses, kind, UP_TO(EVENT_KIND_COUNT - 1)), FIELD(Responses, subject), FIELD(Responses, other),
       FIELD(Responses, player), FIELD(Responses, source), FIELD(Responses, detail), FIELD(Responses, code),
       FIELD(Responses, level), FIELD(Responses, amount), FIELD(Responses, point), FIELD(Responses, text),
       FIELD(Responses, matched_text), FIELD(Responses, filtered), FIELD(Responses, enumerated),
       FIELD(Responses, waits_on_sleeps));
SCHEMA(trigger_schema, Trigger, FIELD(Trigger, id), ARRAY_FIELD(Trigger, conditions, u64_schema),
       ARRAY_FIELD(Trigger, actions, u64_schema), ARRAY_FIELD(Trigger, registrations, u64_schema),
       FIELD(Trigger, evaluations), FIELD(Trigger, executions), FIELD(Trigger, is_disabled),
       FIELD(Trigger, waits_on_sleeps));
SCHEMA(trigger_condition_schema, TriggerCondition, FIELD(TriggerCondition, id), FIELD(TriggerCondition, test));
SCHEMA(trigger_action_schema, TriggerAction, FIELD(TriggerAction, id), FIELD(TriggerAction, function));
SCHEMA(registration_schema, Registration, FIELD(Registration, id), FIELD(Registration, trigger),
       FIELD(Registration, subject), FIELD(Registration, event_id), FIELD(Registration, filter),
       FIELD(Registration, state), FIELD(Registration, comparison, UP_TO(NOT_EQUAL)), FIELD(Registration, limit),
       FIELD(Registration, holds), FIELD(Registration, is_exact), FIELD(Registration, is_periodic),
       FIELD(Registration, text), FIELD(Registration, alarm), ARRAY_FIELD(Registration, units_in_range, u64_schema));
SCHEMA(hearer_schema, Hearer, FIELD(Hearer, registration), FIELD(Hearer, event_id));
SCHEMA(audience_schema, Audience, FIELD(Audience, id), FIELD(Audience, subject),
       ARRAY_FIELD(Audience, hearers, hearer_schema));

enum { OPERAND_WORK = 8, LISTED_WORK = 4, HEARER_WORK = 32 };

// A destroyed operand is false.
static bool operand_holds(Script *script, Id operand) {
    const BoolExpr *expression = pool_get(&script->bool_exprs, operand);
    if (!expression || !script_spend(script, OPERAND_WORK, USE_NONE)) return false;
    if (script->filter_depth >= JASS_MAX_NESTING) {
        jass_fail(script->vm, "And, Or and Not are nested more than %d deep", JASS_MAX_NESTING);
        return false;
    }
    script->filter_depth++;
    bool holds = bool_expr_holds(script, expression);
    script->filter_depth--;
    return holds;
}

bool bool_expr_holds(Script *script, const BoolExpr *expression) {
    if (!expression) return true;
    // The left operand may destroy the expression.
    BoolExpr copy = *expression;
    switch (copy.operation) {
    case BOOL_AND: return operand_holds(script, copy.left) && operand_holds(script, copy.right);
    case BOOL_OR: return operand_holds(script, copy.left) || operand_holds(script, copy.right);
    case BOOL_NOT: return !operand_holds(script, copy.left);
    default: return thread_call(script, copy.function).integer != 0;
    }
}

bool filter_accepts(Script *script, Id filter, const void *candidate) {
    const BoolExpr *expression = pool_get(&script->bool_exprs, filter);
    if (!expression) return true;
    Handle *filtered = &script->responses.filtered[enumerated_index(id_kind(*(const Id *)candidate))],
           outer = *filtered;
    *filtered = handle_of(script, candidate);
    bool accepted = bool_expr_holds(script, expression);
    *filtered = outer;
    return accepted;
}

bool trigger_evaluate(Script *script, Trigger *trigger) {
    trigger->evaluations = int_add_saturating(trigger->evaluations, 1);
    if (trigger->conditions.count == 0) return true;
    if (!script_spend(script, (int64_t)trigger->conditions.count * LISTED_WORK, USE_NONE)) return false;
    Handle outer = script->responses.trigger;
    script->responses.trigger = handle_of(script, trigger);
    bool all_hold = true;
    int32_t first = script->scratch.count;
    array_each (id, &trigger->conditions) array_push(&script->scratch, *id);
    for (int32_t i = first, end = script->scratch.count; i < end; i++) {
        const TriggerCondition *condition = pool_get(&script->conditions, script->scratch.items[i]);
        if (condition) all_hold &= bool_expr_holds(script, pool_get(&script->bool_exprs, condition->test));
    }
    script->scratch.count = first;
    script->responses.trigger = outer;
    return all_hold;
}

uint64_t trigger_execute(Script *script, Trigger *trigger) {
    trigger->executions = int_add_saturating(trigger->executions, 1);
    int32_t count = trigger->actions.count;
    if (!script_spend(script, (int64_t)count * LISTED_WORK, USE_NONE)) return 0;
    Code single, *functions = count > 1 ? memory_new((size_t)count, sizeof(Code)) : &single;
    for (int32_t i = 0; i < count; i++) functions[i] = pool_get(&script->actions, trigger->actions.items[i])->function;

    Handle outer = script->responses.trigger;
    bool outer_waits = script->responses.waits_on_sleeps;
    script->responses.trigger = handle_of(script, trigger);
    script->responses.waits_on_sleeps = trigger->waits_on_sleeps;
    uint64_t run = thread_start(script, functions, count);
    script->responses.trigger = outer;
    script->responses.waits_on_sleeps = outer_waits;
    if (count > 1) free(functions);
    return run;
}

static Audience *audience_of(const Script *script, Id subject) {
    int32_t slot = key_lookup_get(&script->audience_slots, subject);
    return slot == NOT_FOUND ? NULL : pool_at(&script->audiences, slot);
}

Registration *trigger_register(Script *script, Trigger *trigger, int32_t event_id, Id subject) {
    Registration *registration = pool_add(&script->registrations);
    registration->trigger = trigger->id;
    registration->subject = subject;
    registration->event_id = event_id;
    array_push(&trigger->registrations, registration->id);

    Audience *audience = audience_of(script, subject);
    if (!audience) {
        audience = pool_add(&script->audiences);
        audience->subject = subject;
        key_lookup_put(&script->audience_slots, subject, id_slot(audience->id));
        if (id_kind(subject) == KIND_REGION) {
            array_push(&script->watched_regions, subject);
            region_bands_forget(&script->region_bands);
        }
    }
    // Paid now for taking it out again, which nothing can refuse.
    script->ration.fuel -= audience->hearers.count / 2 + script->watched_regions.count / 4;
    array_push(&audience->hearers, (Hearer){registration->id, event_id});
    return registration;
}

static void unregister(Script *script, Registration *registration) {
    Audience *audience = audience_of(script, registration->subject);
    int32_t at = audience->hearers.count - 1;
    while (audience->hearers.items[at].registration != registration->id) at--;
    array_remove(&audience->hearers, at);
    if (audience->hearers.count == 0) {
        if (id_kind(audience->subject) == KIND_REGION) {
            ids_remove(&script->watched_regions, audience->subject);
            region_bands_forget(&script->region_bands);
        }
        key_lookup_remove(&script->audience_slots, audience->subject);
        pool_remove(&script->audiences, audience);
    }
    alarm_cancel(script->world, &registration->alarm);
    pool_remove(&script->registrations, registration);
}

void trigger_destroy(Script *script, Trigger *trigger) {
    array_each (id, &trigger->registrations) unregister(script, pool_get(&script->registrations, *id));
    pool_remove_listed(&script->conditions, &trigger->conditions);
    pool_remove_listed(&script->actions, &trigger->actions);
    pool_remove(&script->triggers, trigger);
}

void registration_fire(Script *script, const Registration *registration, const Responses *responses) {
    Id id = registration->trigger;
    Trigger *trigger = pool_get(&script->triggers, id);
    if (trigger->is_disabled) return;
    Responses outer = script->responses;
    int32_t outer_texts = script->outer_texts.count;
    if (outer.text) array_push(&script->outer_texts, outer.text);
    if (outer.matched_text) array_push(&script->outer_texts, outer.matched_text);
    script->responses = *responses;
    script->responses.event_id = registration->event_id;
    bool is_traced = script->report->insight.trace;
    if (is_traced) trace_event(script, trigger);
    // A condition may destroy its own trigger.
    if (trigger_evaluate(script, trigger) && trigger->id == id)
        trigger_execute(script, trigger);
    else if (is_traced && trigger->id == id && trigger->actions.count)
        trace_trigger(script, trigger, "its conditions do not hold");
    script->responses = outer;
    script->outer_texts.count = outer_texts;
}

static bool has_hearer(const Audience *audience, int32_t event_id) {
    for (int32_t i = 0; i < audience->hearers.count; i++)
        if (audience->hearers.items[i].event_id == event_id) return true;
    return false;
}

bool audience_hears(const Script *script, Id subject, int32_t event_id) {
    const Audience *audience = audience_of(script, subject);
    return audience && has_hearer(audience, event_id);
}

bool audience_hears_counted(Script *script, Id subject, int32_t event_id) {
    const Audience *audience = audience_of(script, subject);
    return audience && script_spend(script, audience->hearers.count, USE_NONE) && has_hearer(audience, event_id);
}

void audience_fire(Script *script, Id subject, int32_t event_id, const Responses *responses, RegistrationTest test,
                   const void *user) {
    const Audience *audience = audience_of(script, subject);
    if (!audience || !scratch_has_room(script, audience->hearers.count)) return;
    int32_t first = script->scratch.count;
    array_each (hearer, &audience->hearers)
        if (hearer->event_id == event_id) array_push(&script->scratch, hearer->registration);
    for (int32_t i = first, end = script->scratch.count; i < end; i++) {
        if (!script_spend(script, HEARER_WORK, USE_NONE)) break;
        Id id = script->scratch.items[i];
        Registration *registration = pool_get(&script->registrations, id);
        Responses own = *responses;
        if (registration && (!test || test(script, registration, &own, user)) && registration->id == id)
            registration_fire(script, registration, &own);
    }
    script->scratch.count = first;
}

void audiences_restore(Script *script) {
    pool_each (audience, &script->audiences)
        key_lookup_put(&script->audience_slots, audience->subject, id_slot(audience->id));
}

void audiences_prune(Script *script) {
    pool_each (registration, &script->registrations) {
        if (!registration->subject || script_object_by_id(script, registration->subject)) continue;
        ids_remove(&pool_get(&script->triggers, registration->trigger)->registrations, registration->id);
        unregister(script, registration);
    }
}
