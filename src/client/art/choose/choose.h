// What the choosers share.
#pragma once

#include "client/art/choose/words.h"

#include <strings.h>

// The part of a footprint that blocks walking, or else all of it, as a box in the model's own axes.
typedef struct Measure {
    float length, width, turn; // as in a StandIn, the width being the longer
    float half_side;           // of a square that is as large, and not turned
} Measure;

Measure footprint_measure(const Footprint *footprint);
// Rounded, so that types of nearly one size share a model.
static inline uint16_t percent_of(float share) {
    return (uint16_t)(4 * int_clamp(float_to_int(share * 25 + 0.5F), 1, 200));
}
// For a unit that has the model of a doodad or an item. The footprint may be NULL.
StandIn scenery_of_model(const char *path, const Footprint *footprint);
// SHAPE_NOTHING when the words say nothing.
Shape item_shape(const Clues *clues);

// By its model's folder, or else its race.
Folk unit_type_folk(const UnitType *type);
// The first that is enabled, or NULL.
const Weapon *unit_type_weapon(const UnitType *type);
// By base code.
bool unit_type_has_ability(const Content *content, const UnitType *type, const char *code);
StandIn building_of(const Content *content, const UnitType *type, const Clues *clues);
