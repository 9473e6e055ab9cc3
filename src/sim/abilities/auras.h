// Abilities that keep a buff on those around their unit.
#pragma once

#include "sim/world.h"

// For a hidden unit, which hears no pulse. Maps hide the bearer of an aura that covers the whole field.
void auras_pulse_hidden(World *world, Unit *unit);
