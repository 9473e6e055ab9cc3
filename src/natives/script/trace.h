// Puts what happens in a game into words, for `--trace`. It makes no handle, so it leaves the game as it is.
// Call these only when the report's insight has a `trace`.
#pragma once

#include "natives/script/script.h"

// The world's Listener, in place of script_hear.
void trace_hear(void *script, Event *event);
// A trigger is about to be evaluated, for the event in the script's responses.
void trace_event(const Script *script, const Trigger *trigger);
// `what` follows the trigger's name.
void trace_trigger(const Script *script, const Trigger *trigger, const char *what);
void trace_timer(const Script *script, const Timer *timer);
void trace_fault(const Script *script, const JassFault *fault);
