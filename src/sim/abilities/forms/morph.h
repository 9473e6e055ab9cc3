// Changing between two unit types, for the files of this folder.
#pragma once

#include "sim/abilities/summons/parts.h"

// Changes its type, and finds it room if the new one stands on the ground. A NULL type does nothing.
void unit_morph(World *world, Unit *unit, const UnitType *type);
