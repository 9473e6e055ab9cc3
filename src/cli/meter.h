// The line that shows how far a long run has got. It is drawn only when stderr is a terminal.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// A zeroed one shows nothing.
typedef struct Meter {
    bool is_wanted, is_drawn;
    int64_t steps, done;
    int64_t started, next_drawing; // as elapsed_nanoseconds counts
} Meter;

// For a run of at most so many steps.
Meter meter_start(int64_t steps);
void meter_step(Meter *meter);
// Call it before anything else is printed.
void meter_erase(Meter *meter);
