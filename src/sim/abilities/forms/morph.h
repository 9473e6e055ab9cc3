// Changing between two unit types, for the files of this folder.
#pragma once

#include "sim/abilities/summons/parts.h"

// The data fields of a morph, its flags, and the stages of its casts. In saves: append only.
enum { NORMAL_FORM, MORPH_FLAGS, ALTITUDE_TIME, LANDING_DELAY, FIRST_BONUS, SECOND_BONUS };
enum { UNINTERRUPTIBLE = 1, LANDS_AT_ONCE = 2, TAKES_OFF_AT_ONCE = 4, PERMANENT = 8, NEEDS_PAYMENT = 16 };
enum { STAGE_CHANGING, STAGE_CHANGED, STAGE_GLIDING };

static inline bool morph_has_flag(const Ability *ability, int32_t flag) {
    return float_to_int(ability_level(ability)->data[MORPH_FLAGS]) & flag;
}

// Changes its type, and finds it room if the new one stands on the ground. A NULL type does nothing.
void unit_morph(World *world, Unit *unit, const UnitType *type);

// altitude.c

// unit_morph, after which it glides to its new height.
void altitude_morph(World *world, Unit *unit, const Ability *ability, const UnitType *type);
// A flyer that is to become this type comes down while it changes.
void altitude_begin_landing(World *world, const Cast *cast, const UnitType *type);
// Glides to the height of the type that it has.
void altitude_return(World *world, Unit *unit, const Ability *ability, float delay);
// The tick of a cast in STAGE_GLIDING.
Time altitude_glide(World *world, Cast *cast);
