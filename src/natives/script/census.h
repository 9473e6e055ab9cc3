// Weighs a game by its field descriptions, so that whatever a snapshot holds is counted, alike on every machine.
#pragma once

#include "natives/script/handles.h"

typedef struct Census {
    int64_t bytes; // of everything but the map script's strings, arrays and waiting threads
    int64_t work;  // of taking it
} Census;

Census census_take(const Script *script);
