// What must hold between a loaded world's parts, beyond what each field allows. Only that is asked for on which the
// simulation relies without looking, so that no world that a real game can reach is refused.
#pragma once

#include "sim/world.h"

// Once its types and abilities are linked.
bool world_check(const World *world, Error *error);
