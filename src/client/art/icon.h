// Generated icons, for whatever has none. Each is ICON_SIZE square, lives in the arena and takes a few milliseconds,
// so keep it.
#pragma once

#include "client/art/standin.h"
#include "formats/image.h"

enum { ICON_SIZE = 64 };

Bitmap icon_of_unit(const Content *content, const UnitType *type, Color team, Arena *arena);
Bitmap icon_of_item(const ItemType *type, Arena *arena);
Bitmap icon_of_destructable(const DestructableType *type, char tileset, Arena *arena);
Bitmap icon_of_ability(const AbilityType *type, Arena *arena);
Bitmap icon_of_buff(const BuffType *type, Arena *arena);
// `level` counts from 1.
Bitmap icon_of_upgrade(const UpgradeType *type, int32_t level, Arena *arena);
Bitmap icon_of_attack(AttackType type, Arena *arena);
Bitmap icon_of_defense(DefenseType type, Arena *arena);
// For an icon that a script names, such as a quest's or a multiboard cell's.
Bitmap icon_of_path(const char *path, Arena *arena);

typedef enum IconSymbol {
    ICON_MOVE,
    ICON_STOP,
    ICON_HOLD,
    ICON_ATTACK,
    ICON_ATTACK_GROUND,
    ICON_PATROL,
    ICON_BUILD,
    ICON_GATHER,
    ICON_RETURN,
    ICON_REPAIR,
    ICON_RALLY,
    ICON_CANCEL,
    ICON_LEARN,
    ICON_SELECT_HERO,
    ICON_LOAD,
    ICON_UNLOAD,
    ICON_STRENGTH,
    ICON_AGILITY,
    ICON_INTELLIGENCE,
    // These have a clear background, to go beside text.
    ICON_GOLD,
    ICON_LUMBER,
    ICON_FOOD,
    ICON_MANA,
    ICON_SYMBOL_COUNT
} IconSymbol;

Bitmap icon_of_symbol(IconSymbol symbol, Arena *arena);
