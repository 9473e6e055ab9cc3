#include "natives/native.h"
#include "natives/script/events.h"

Timer *native_CreateTimer(Script *script) { return pool_add(&script->timers); }

void native_DestroyTimer(Script *script, Timer *timer) {
    alarm_cancel(script->world, &timer->alarm);
    pool_remove(&script->timers, timer);
}

static void run_for(World *world, Timer *timer, Time time) {
    alarm_cancel(world, &timer->alarm);
    timer->alarm = alarm_set(world, time, ALARM_SCRIPT, timer->id, 0);
    timer->is_paused = false;
}

void native_TimerStart(World *world, Timer *timer, float timeout, bool periodic, Code callback) {
    timer->timeout = timeout;
    timer->is_periodic = periodic;
    timer->callback = callback;
    run_for(world, timer, timer_time(timeout));
}

float native_TimerGetTimeout(Timer *timer) { return timer->timeout; }
float native_TimerGetRemaining(World *world, Timer *timer) { return time_to_seconds(timer_remaining(world, timer)); }

float native_TimerGetElapsed(World *world, Timer *timer) {
    Time left = timer_remaining(world, timer);
    return left ? time_to_seconds(timer_time(timer->timeout) - left) : timer->timeout;
}

void native_PauseTimer(World *world, Timer *timer) {
    if (!timer->alarm) return;
    timer->paused_remaining = timer_remaining(world, timer);
    timer->is_paused = true;
    timer->is_periodic = false;
    alarm_cancel(world, &timer->alarm);
}

void native_ResumeTimer(World *world, Timer *timer) {
    if (timer->is_paused)
        run_for(world, timer, timer->paused_remaining ? timer->paused_remaining : timer_time(timer->timeout));
}
