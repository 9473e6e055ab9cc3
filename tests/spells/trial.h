// Casting any ability without knowing what it is, in a scene that has every kind of target.
#pragma once

#include "support/games.h"

// The list of units ends at the first NULL. The soldier is also the summon and the corpse.
typedef struct SceneTypes {
    const char *units[16], *tree, *item, *soldier;
} SceneTypes;

// For each of two sides, every type hurt and half out of mana, a summon and a corpse; and a tree and an item.
void trial_set_scene(Game *game, const SceneTypes *types);
// At the middle of the scene, with the ability at that level and mana to spare.
Unit *trial_make_caster(Game *game, const UnitType *type, const AbilityType *ability, int32_t level);
// Gives the ability's order with the first target that it accepts. False when there is none.
bool trial_cast(Game *game, Unit *caster, Rawcode ability);
// Plays on, beside a copy that is saved and loaded first, and expects the two to stay alike.
void trial_play(TestGame *test, float seconds, const char *what);
