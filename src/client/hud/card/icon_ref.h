// Names an icon without drawing it: the game's own picture, and what to make a stand-in from when that is missing.
#pragma once

#include "client/art/icon.h"
#include "stage/caption.h"

typedef enum IconSource {
    FROM_NOTHING,
    FROM_SYMBOL, // number: an IconSymbol
    FROM_UNIT,   // number: the player colour
    FROM_ITEM,
    FROM_DESTRUCTABLE,
    FROM_ABILITY,
    FROM_BUFF,
    FROM_UPGRADE, // number: the level
    FROM_ATTACK,  // number: an AttackType
    FROM_DEFENSE, // number: a DefenseType
    FROM_PATH,
} IconSource;

typedef struct IconRef {
    IconSource source;
    int32_t number;
    const Row *row;
    const char *path; // may be NULL
} IconRef;

static inline IconRef symbol_icon(IconSymbol symbol) { return (IconRef){FROM_SYMBOL, .number = (int32_t)symbol}; }
static inline IconRef row_icon(IconSource source, const Row *row) { return (IconRef){source, 0, row, row->icon}; }
static inline IconRef item_icon(const Captions *captions, const Item *item) {
    return (IconRef){FROM_ITEM, 0, &item->type->row, caption_of_item(captions, item, CAPTION_ICON)};
}
static inline IconRef unit_icon(const UnitType *type, int32_t color) {
    return (IconRef){FROM_UNIT, color, &type->row, type->row.icon};
}
static inline IconRef upgrade_icon(const UpgradeType *type, int32_t level) {
    level = int_clamp(level, 1, type->level_count);
    return (IconRef){FROM_UPGRADE, level, &type->row, type->levels[level - 1].icon};
}
