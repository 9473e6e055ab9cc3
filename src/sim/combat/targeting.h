// Who may be aimed at.
#pragma once

#include "sim/player.h"
#include "sim/widget.h"

// Whether a list of TargetFlags, as the tables give it, admits the target for a unit of `player`. `source` may be NULL.
bool targets_admit(const World *world, uint32_t targets, const Player *player, const Unit *source,
                   const Widget *target);
// Invisible to the player, wherever the fog lies.
bool is_concealed_from(const World *world, const Player *player, const Widget *target);
// The index of the first enabled weapon that can attack it, or -1.
int32_t weapon_for(const World *world, const Unit *unit, const Widget *target);
int32_t weapon_for_ground(const Unit *unit);
// Appends the units, and the destructables if the list admits any, whose edge is within `radius`.
void targets_collect(const World *world, uint32_t targets, const Player *player, const Unit *source, Vec2 centre,
                     float radius, IdArray *found);
// Within the least range of its weapons.
bool unit_is_too_close(const Unit *unit, Vec2 point);
