// Turns what happens in the world into trigger events.
#pragma once

#include "natives/script/triggers.h"

enum { UNIT_STATE_LIFE, UNIT_STATE_MAX_LIFE, UNIT_STATE_MANA, UNIT_STATE_MAX_MANA };
enum { ANY_STATE = -1 };
// Timers shorter than this last this long.
enum { SHORTEST_TIMER = SECOND / 10000 };

bool comparison_holds(Comparison comparison, float value, float limit);
float unit_state_value(const World *world, const Unit *unit, int32_t state);
static inline Time timer_time(float seconds) {
    Time time = time_from_seconds(seconds);
    return time < SHORTEST_TIMER ? SHORTEST_TIMER : time;
}

// For each alarm of the script's that is due.
void events_ring(Script *script, const Alarm *alarm);
// Looks at the registrations that no single moment sets off: ranges, and life or mana that regenerates.
void events_poll(Script *script);
// Looks at those on its life and mana at once, after a change.
void events_check_vitals(Script *script, const Widget *widget);
// A JassHooks.real_assigned.
void events_real_assigned(void *script, int32_t global, float before, float after);
// Queues the enter and leave events of a unit that moved. `from` is NULL for a new unit.
void crossings_note(Script *script, const Unit *unit, const Vec2 *from);
void crossings_fire(Script *script);
