#include "natives/native.h"

int32_t native_GetResourceAmount(World *world, Unit *mine) { return mine_gold(world, mine); }
void native_SetResourceAmount(World *world, Unit *mine, int32_t gold) {
    mine_set_gold(world, mine, int_clamp(gold, 0, MAX_RESOURCE));
}
void native_AddResourceAmount(World *world, Unit *mine, int32_t gold) {
    native_SetResourceAmount(world, mine, int_add_saturating(mine_gold(world, mine), gold));
}

Unit *native_CreateBlightedGoldmine(Script *script, Player *owner, Vec2 position, float facing) {
    const UnitType *type = mine_haunted_type(script->world->content);
    if (!type) jass_fail(script->vm, "the game data has no haunted gold mine");
    return type ? unit_create(script->world, (UnitSpawn){type, owner, position, facing * RADIANS_PER_DEGREE}) : NULL;
}
