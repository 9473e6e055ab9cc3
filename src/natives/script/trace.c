#include "natives/script/trace.h"

#include "natives/library.h"
#include "sim/orders/order_ids.h"

#include <stdio.h>

typedef struct Name {
    char text[160];
} Name;

static PRINTF_LIKE(1) Name name_from(const char *format, ...) {
    Name name;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(name.text, sizeof name.text, format, arguments);
    va_end(arguments);
    return name;
}

static PRINTF_LIKE(3) void write_line(const Script *script, const char *kind, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = text_vformat(format, arguments);
    va_end(arguments);
    script->report->insight.trace(script->world->time, kind, text);
    free(text);
}

static Name name_of_row(const Row *row, const Widget *widget) {
    return name_from("%.60s '%s' #%d", text_or_empty(row->name), rawcode_text(row->id).text, id_slot(widget->id));
}

static Name name_of_widget(const Widget *widget) {
    const Unit *unit = widget_as(widget, KIND_UNIT);
    const Item *item = widget_as(widget, KIND_ITEM);
    if (unit) return name_from("%s of player %d", name_of_row(&unit->type->row, widget).text, unit->owner->slot);
    return name_of_row(item ? &item->type->row : &((const Destructable *)widget)->type->row, widget);
}

// To train or to build is an order too, by the id of the type.
static Name name_of_order(int32_t id) {
    Span name = order_name(id);
    if (name.size) return name_from("%.*s", SPAN_ARGS(name));
    if (id == ORDER_STUNNED) return name_from("stunned");
    return id >> 24 > 0 ? name_from("'%s'", rawcode_text((Rawcode)id).text) : name_from("%d", id);
}

static void trace_order(const Script *script, const Event *event) {
    Name aim = {""};
    if (event->kind == EVENT_POINT_ORDER) aim = name_from(" at (%.0f, %.0f)", event->point.x, event->point.y);
    if (event->other) aim = name_from(" on %s", name_of_widget(event->other).text);
    write_line(script, "order", "%s: %s%s", name_of_widget(event->subject).text, name_of_order(event->code).text,
               aim.text);
}

void trace_hear(void *script, Event *event) {
    if (event->kind == EVENT_ORDER || event->kind == EVENT_POINT_ORDER || event->kind == EVENT_TARGET_ORDER)
        trace_order(script, event);
    if (event->kind == EVENT_DEATH)
        write_line(script, "death", "%s at (%.0f, %.0f)%s%s", name_of_widget(event->subject).text,
                   event->subject->position.x, event->subject->position.y, event->other ? ", killed by " : "",
                   event->other ? name_of_widget(event->other).text : "");
    script_hear(script, event);
}

static Code first_function(const Script *script, const Trigger *trigger) {
    if (trigger->actions.count) return pool_get(&script->actions, trigger->actions.items[0])->function;
    if (!trigger->conditions.count) return 0;
    const BoolExpr *test =
        pool_get(&script->bool_exprs, pool_get(&script->conditions, trigger->conditions.items[0])->test);
    while (test && test->operation != BOOL_CALL) test = pool_get(&script->bool_exprs, test->left);
    return test ? test->function : 0;
}

// By the variable that holds it and the function that it runs, as far as it has them.
static Name name_of_runner(const Script *script, Id id, Code code) {
    const char *variable = jass_global_holding(script->map_vm, handle_known(script, id));
    const JassFunctionInfo *function = jass_function_info(script->program, code);
    if (variable && function) return name_from("%s (%s)", variable, function->name);
    if (variable || function) return name_from("%s", variable ? variable : function->name);
    return name_from("#%d", id_slot(id));
}

void trace_trigger(const Script *script, const Trigger *trigger, const char *what) {
    write_line(script, "trigger", "%s: %s", name_of_runner(script, trigger->id, first_function(script, trigger)).text,
               what);
}

static Name name_of_event(int32_t event_id) {
    for (const JassHostConstant *constant = native_constants; constant < native_constants + native_constant_count;
         constant++)
        if (constant->value == event_id && text_ends_with_any_case(constant->type, "event"))
            return name_from("%s", constant->name);
    return name_from("event %d", event_id);
}

void trace_event(const Script *script, const Trigger *trigger) {
    const Responses *responses = &script->responses;
    const Widget *subject = script_object(script, responses->subject, KIND_WIDGET);
    const Player *player = script_object(script, responses->player, KIND_PLAYER);
    Name about = {""};
    if (player) about = name_from(", player %d", player->slot);
    if (subject) about = name_from(", %s", name_of_widget(subject).text);
    trace_trigger(script, trigger, name_from("%s%s", name_of_event(responses->event_id).text, about.text).text);
}

void trace_timer(const Script *script, const Timer *timer) {
    if (timer->callback) write_line(script, "timer", "%s", name_of_runner(script, timer->id, timer->callback).text);
}

void trace_fault(const Script *script, const JassFault *fault) {
    write_line(script, "error", "%s:%d: %s", text_or_empty(fault->file), fault->line, fault->message);
}
