// Turns that arrive unevenly become steps at an even pace. Each wait for a late turn leaves the client that much
// further behind the server, which cushions the next; a cushion that goes unused is slowly taken in. So the delay of a
// player's input is their own round trip and their own recent jitter, and nobody else's.
#pragma once

#include <stdint.h>

// Starts zeroed.
typedef struct Pacer {
    float owed;    // the share of a step that has passed since the last
    float surplus; // steps of the cushion that are yet to be taken in
    float watched; // seconds since `least` was begun
    int32_t least; // the smallest cushion in that time
} Pacer;

// How many steps to take for a frame of so many seconds, with `backlog` at hand and `rate` to a second.
int32_t pacer_steps(Pacer *pacer, float seconds, float rate, int32_t backlog);
