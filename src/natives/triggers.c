// Triggers, their conditions and actions, and threads.
#include "natives/native.h"
#include "natives/script/trace.h"

Trigger *native_CreateTrigger(Script *script) { return pool_add(&script->triggers); }
void native_DestroyTrigger(Script *script, Trigger *trigger) { trigger_destroy(script, trigger); }
void native_ResetTrigger(Trigger *trigger) { trigger->evaluations = trigger->executions = 0; }
void native_EnableTrigger(Trigger *trigger) { trigger->is_disabled = false; }
void native_DisableTrigger(Trigger *trigger) { trigger->is_disabled = true; }
bool native_IsTriggerEnabled(Trigger *trigger) { return !trigger->is_disabled; }
void native_TriggerWaitOnSleeps(Trigger *trigger, bool waits) { trigger->waits_on_sleeps = waits; }
bool native_IsTriggerWaitOnSleeps(Trigger *trigger) { return trigger->waits_on_sleeps; }
int32_t native_GetTriggerEvalCount(Trigger *trigger) { return trigger->evaluations; }
int32_t native_GetTriggerExecCount(Trigger *trigger) { return trigger->executions; }

TriggerCondition *native_TriggerAddCondition(Script *script, Trigger *trigger, BoolExpr *test) {
    TriggerCondition *condition = pool_add(&script->conditions);
    condition->test = test->id;
    array_push(&trigger->conditions, condition->id);
    return condition;
}

void native_TriggerRemoveCondition(Script *script, Trigger *trigger, TriggerCondition *condition) {
    if (ids_remove(&trigger->conditions, condition->id)) pool_remove(&script->conditions, condition);
}

void native_TriggerClearConditions(Script *script, Trigger *trigger) {
    pool_remove_listed(&script->conditions, &trigger->conditions);
}

TriggerAction *native_TriggerAddAction(Script *script, Trigger *trigger, Code function) {
    TriggerAction *action = pool_add(&script->actions);
    action->function = function;
    array_push(&trigger->actions, action->id);
    return action;
}

void native_TriggerRemoveAction(Script *script, Trigger *trigger, TriggerAction *action) {
    if (ids_remove(&trigger->actions, action->id)) pool_remove(&script->actions, action);
}

void native_TriggerClearActions(Script *script, Trigger *trigger) {
    pool_remove_listed(&script->actions, &trigger->actions);
}

bool native_TriggerEvaluate(Script *script, Trigger *trigger) { return trigger_evaluate(script, trigger); }

static uint64_t execute(Script *script, Trigger *trigger) {
    if (script->report->insight.trace) trace_trigger(script, trigger, "TriggerExecute");
    return trigger_execute(script, trigger);
}

void native_TriggerExecute(Script *script, Trigger *trigger) { execute(script, trigger); }

void native_TriggerExecuteWait(Script *script, Trigger *trigger) {
    uint64_t run = execute(script, trigger);
    if (run && script->responses.waits_on_sleeps) thread_wait(script, (Wait){WAIT_RUN, (int64_t)run});
}

void native_ExecuteFunc(Script *script, const char *name) {
    Code function = jass_find_function(script->program, name);
    if (function && jass_function_info(script->program, function)->parameter_count == 0)
        thread_start(script, &function, 1);
}

void native_TriggerSleepAction(Script *script, float seconds) { thread_sleep(script, seconds); }

static BoolExpr *new_expression(Script *script, BoolOperator operation, const BoolExpr *left, const BoolExpr *right) {
    BoolExpr *expression = pool_add(&script->bool_exprs);
    expression->operation = operation;
    expression->left = filter_id(left);
    expression->right = filter_id(right);
    return expression;
}

AS(handle) generic_function_expression(Script *script, Code function) {
    if (!jass_function_info(script->program, function)) return 0;
    if (function >= script->function_exprs.count) array_resize(&script->function_exprs, function + 1);
    BoolExpr *expression = pool_get(&script->bool_exprs, script->function_exprs.items[function]);
    if (!expression) {
        expression = new_expression(script, BOOL_CALL, NULL, NULL);
        expression->function = function;
        script->function_exprs.items[function] = expression->id;
    }
    return handle_of(script, expression);
}
VARIANT(Condition, function_expression, conditionfunc, 0);
VARIANT(Filter, function_expression, filterfunc, 0);

BoolExpr *native_And(Script *script, OPTIONAL BoolExpr *left, OPTIONAL BoolExpr *right) {
    return new_expression(script, BOOL_AND, left, right);
}
BoolExpr *native_Or(Script *script, OPTIONAL BoolExpr *left, OPTIONAL BoolExpr *right) {
    return new_expression(script, BOOL_OR, left, right);
}
BoolExpr *native_Not(Script *script, OPTIONAL BoolExpr *operand) {
    return new_expression(script, BOOL_NOT, operand, NULL);
}

// Blizzard.j destroys the filters that it is given, while triggers still use the same function. So a function's
// expression is never really destroyed; there is only one for each function.
void generic_destroy_expression(Script *script, AS(handle) handle) {
    BoolExpr *expression = script_object(script, handle, KIND_BOOL_EXPR);
    if (expression && expression->operation != BOOL_CALL) pool_remove(&script->bool_exprs, expression);
}
VARIANT(DestroyBoolExpr, destroy_expression, boolexpr, 0);
VARIANT(DestroyCondition, destroy_expression, conditionfunc, 0);
VARIANT(DestroyFilter, destroy_expression, filterfunc, 0);
