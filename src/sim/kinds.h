// What an Id names. The numbers are in saves: append to a range, never reorder.
#pragma once

#include "base/pool.h"

typedef struct World World;
typedef struct Unit Unit;

enum {
    KIND_PLAYER = 1,
    KIND_UNIT,
    KIND_ITEM,
    KIND_DESTRUCTABLE,
    KIND_EFFECT,
    KIND_ALARM,
    KIND_FOG_MODIFIER,
    KIND_SHOT,
    KIND_BLAST,
    KIND_CAST,
    KIND_WIDGET = 63, // in a request, any of unit, item and destructable
    FIRST_STAGE_KIND = 64,
    FIRST_SCRIPT_KIND = 128,
};
