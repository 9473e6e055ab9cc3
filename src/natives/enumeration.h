// Walks objects while scripts run. Push their ids onto script->scratch, and hand over the index of the first.
#pragma once

#include "natives/script/script.h"

// Runs `action` for each that still exists and that `filter` accepts, then pops them.
void enumerate(Script *script, int32_t first, Id filter, Code action);
