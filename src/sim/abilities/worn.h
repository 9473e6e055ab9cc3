// Art that hangs on a unit for as long as it has an ability, such as an aura's ring or an orb's glow.
#pragma once

#include "sim/abilities/ability.h"

// The art's target models, unless the unit wears them already.
void art_wear(World *world, Unit *unit, const Ability *ability, const SpellArt *art);
// The same under any key, such as a buff's id, and its end.
void art_wear_for(World *world, Unit *unit, Rawcode key, const SpellArt *art);
void art_shed(World *world, Unit *unit, Rawcode key);
// Hooks for MOMENT_PULSE and MOMENT_REMOVED, for the ability's own art.
void ability_wear_art(World *world, Unit *unit, Ability *ability);
void ability_shed_art(World *world, Unit *unit, Ability *ability);
// The art of the ability's first buff; with none, its own.
const SpellArt *ability_buff_art(const World *world, const Ability *ability);
