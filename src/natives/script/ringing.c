// What the script's alarms set off: timers, timer events and the crossings that are due.
#include "natives/script/events.h"
#include "natives/script/trace.h"

enum { RING_WORK = 100 };

// For an alarm that rings when the step's work is spent: the one that rings in its place in the next step. A flood gets
// zero, since it is many timers, or quick ones.
static Id put_off(Script *script, const Alarm *alarm, float timeout) {
    enum { MOST_PUT_OFF = 1000 };
    if (timer_time(timeout) < STEP_TIME || script->ration.timers_put_off >= MOST_PUT_OFF) return 0;
    script->ration.timers_put_off++;
    return alarm_repeat(script->world, alarm, STEP_TIME);
}

static void expire_timer(Script *script, Timer *timer, const Alarm *alarm) {
    Id id = timer->id;
    Responses outer = script->responses;
    script->responses = (Responses){.source = handle_of(script, timer)};
    if (script->report->insight.trace) trace_timer(script, timer);
    thread_call(script, timer->callback);
    Responses responses = script->responses;
    script->responses = outer;
    audience_fire(script, id, ON_TIMER, &responses, NULL, NULL);
    if (timer->id != id) return;
    // Unless the callback paused or restarted it, or used up the script's work.
    if (script->ration.is_spent)
        alarm_cancel(script->world, &timer->alarm);
    else if (timer->alarm == alarm->id && timer->is_periodic)
        timer->alarm = alarm_repeat(script->world, alarm, timer_time(timer->timeout));
}

static void expire_registration(Script *script, Registration *registration, const Alarm *alarm) {
    Id id = registration->id;
    if (registration->is_periodic)
        registration->alarm = alarm_repeat(script->world, alarm, timer_time(registration->limit));
    registration_fire(script, registration, &(Responses){0});
    if (script->ration.is_spent && registration->id == id) alarm_cancel(script->world, &registration->alarm);
}

void events_ring(Script *script, const Alarm *alarm) {
    Timer *timer = pool_get(&script->timers, alarm->target);
    Registration *registration = pool_get(&script->registrations, alarm->target);
    // If this is the last straw, the callback's thread finds that out, so that the error has a place.
    bool has_callback = timer && jass_function_info(script->program, timer->callback);
    script->ration.fuel -= RING_WORK;
    if (script->ration.is_spent || (!has_callback && !script_spend(script, 0, USE_NONE))) {
        if (timer) timer->alarm = put_off(script, alarm, timer->timeout);
        if (registration) registration->alarm = put_off(script, alarm, registration->limit);
    } else if (timer) {
        expire_timer(script, timer, alarm);
    } else if (registration) {
        expire_registration(script, registration, alarm);
    }
    if (!alarm->target) crossings_fire(script);
}
