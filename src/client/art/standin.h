// Stand-ins: our own models, built in code, for whatever has no art. The tables choose them. They face +x, stand on
// z = 0, and are drawn with the same scale and facing as the model that they replace.
#pragma once

#include "base/arena.h"
#include "content/content.h"
#include "formats/mdx.h"

// All that a model is built from. It has no padding, so its bytes may be compared and hashed. A zeroed one is nothing.
typedef struct StandIn {
    uint8_t shape, folk, gear, breed, hue, tier; // client/art/shapes.h
    uint16_t traits, seed;
    uint16_t turn;          // degrees
    uint16_t length, width; // along x and y before the turn; zero for the shape's own
    uint16_t percent;       // of the natural size; zero for 100
} StandIn;

// Dummies, blockers and the like, which are not drawn.
static inline bool standin_is_nothing(StandIn standin) { return standin.shape == 0; }

// Choosing reads words, so keep the answer rather than ask in every frame.
StandIn standin_of_unit(const Content *content, const UnitType *type);
StandIn standin_of_item(const ItemType *type);
// `tileset` is the map's.
StandIn standin_of_destructable(const DestructableType *type, int32_t variation, char tileset);
StandIn standin_of_doodad(const DoodadType *type, int32_t variation, char tileset);
// With no `weapon`, a spell's.
StandIn standin_of_missile(const char *path, const Weapon *weapon);
// `attachment` is as the script or table gave it, and may be NULL.
StandIn standin_of_effect(const char *path, const char *attachment);
StandIn standin_of_rally_flag(void);

// "SHAPE[.WORD]...", such as "melee.orc" or "tree.snowy". False for an unknown shape.
bool standin_named(const char *name, StandIn *standin);
// The shapes' names from 0, then NULL.
const char *standin_shape_name(int32_t index);

// Lives in the arena. Nothing gives a model with no geosets.
Mdx standin_build(StandIn standin, Arena *arena);
