// What each player sees: fog of war, the black mask, invisibility and detection.
#pragma once

#include "sim/destructable.h"
#include "sim/player.h"

// A unit's part in it.
typedef struct Sight {
    PlayerSet shared_with;
} Sight;

typedef struct FogModifier {
    Id id;
} FogModifier;

typedef struct Vision {
    PoolOf(FogModifier) modifiers;
} Vision;

extern const Schema sight_schema, vision_schema;

// Whether the player sees the widget: not under fog, and not invisible to them. Called for every candidate target.
bool vision_sees(const World *world, const Player *player, const Widget *widget);
bool vision_sees_point(const World *world, const Player *player, Vec2 point);
// Shows the player an area for a while: an attacker in the fog, or the place where a unit of theirs died.
void vision_flash(World *world, const Player *player, Vec2 centre, float radius, Time duration);

// The world calls these. None of them may emit an event.
// It appeared, entered another pathing cell, died, was hidden, shown or removed, or its owner or stats changed.
void vision_unit_changed(World *world, Unit *unit);
// It appeared, died, was restored or removed.
void vision_destructable_changed(World *world, const Destructable *destructable);
void vision_alliances_changed(World *world);
// Before any widget exists in a new game, and after all are in place in a loaded one.
void vision_restore(World *world);
void vision_free(Vision *vision);
// After units have moved. It may emit events.
void vision_step(World *world);
