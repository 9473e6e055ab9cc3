#include "client/art/icon.h"

static Bitmap plain(Arena *arena) {
    Bitmap bitmap = bitmap_new(arena, ICON_SIZE, ICON_SIZE);
    for (int32_t i = 0; i < ICON_SIZE * ICON_SIZE; i++) bitmap.pixels[i] = (Color){60, 80, 110, 255};
    return bitmap;
}

Bitmap icon_of_unit(UNUSED const Content *content, UNUSED const UnitType *type, UNUSED Color team, Arena *arena) {
    return plain(arena);
}
Bitmap icon_of_item(UNUSED const ItemType *type, Arena *arena) { return plain(arena); }
Bitmap icon_of_destructable(UNUSED const DestructableType *type, UNUSED char tileset, Arena *arena) {
    return plain(arena);
}
Bitmap icon_of_ability(UNUSED const AbilityType *type, Arena *arena) { return plain(arena); }
Bitmap icon_of_buff(UNUSED const BuffType *type, Arena *arena) { return plain(arena); }
Bitmap icon_of_upgrade(UNUSED const UpgradeType *type, UNUSED int32_t level, Arena *arena) { return plain(arena); }
Bitmap icon_of_attack(UNUSED AttackType type, Arena *arena) { return plain(arena); }
Bitmap icon_of_defense(UNUSED DefenseType type, Arena *arena) { return plain(arena); }
Bitmap icon_of_path(UNUSED const char *path, Arena *arena) { return plain(arena); }
Bitmap icon_of_symbol(UNUSED IconSymbol symbol, Arena *arena) { return plain(arena); }
