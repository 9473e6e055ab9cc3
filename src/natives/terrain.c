// Ground, pathing and blight.
#include "natives/native.h"

// A pathingtype is the number of its bit.
static uint8_t pathing_bit(int32_t type) { return type >= 0 && type < 8 ? (uint8_t)(1 << type) : 0; }

static int32_t corner_at(const World *world, Vec2 point) {
    return (int32_t)(ground_corner(world, point) - world->content->map.terrain.corners);
}

int32_t native_GetTerrainCliffLevel(World *world, Vec2 point) { return ground_corner(world, point)->cliff_level; }

int32_t native_GetTerrainVariance(Stage *stage, Vec2 point) {
    return paint_at(&stage->paint, &stage->world->content->map.terrain, corner_at(stage->world, point)).variation;
}

Rawcode native_GetTerrainType(Stage *stage, Vec2 point) {
    return paint_at(&stage->paint, &stage->world->content->map.terrain, corner_at(stage->world, point)).type;
}

void native_SetTerrainType(Script *script, Vec2 point, Rawcode type, int32_t variation, int32_t size, int32_t shape) {
    Stage *stage = script->stage;
    int64_t side = int_clamp(2LL * size, 0, MAX_TERRAIN_TILES);
    if (!script_spend(script, side * side * 2, USE_KEEPS)) return;
    GroundBrush brush = {{type, variation}, size, .is_square = shape != 0};
    paint_apply(&stage->paint, &stage->world->content->map.terrain, corner_at(stage->world, point), brush);
}

// As in retail, true means blocked, and footprints do not count.
bool native_IsTerrainPathable(World *world, Vec2 point, AS(pathingtype) type) {
    const Pathing *pathing = &world->pathing;
    return pathing->ground.items[pathing_index(pathing, pathing_cell(pathing, point))] & pathing_bit(type);
}

void native_SetTerrainPathable(World *world, Vec2 point, AS(pathingtype) type, bool open) {
    Cell cell = pathing_cell(&world->pathing, point);
    pathing_set_ground(world, (CellBox){cell, cell}, pathing_bit(type), !open);
}

bool native_IsPointBlighted(World *world, Vec2 point) { return pathing_at(&world->pathing, point) & PATHING_BLIGHT; }
void native_SetBlight(World *world, UNUSED Player *player, Vec2 centre, float radius, bool on) {
    blight_set(world, box_around(centre, radius), radius, on);
}
void native_SetBlightLoc(World *world, Player *player, Location *centre, float radius, bool on) {
    native_SetBlight(world, player, centre->point, radius, on);
}
void native_SetBlightPoint(World *world, Player *player, Vec2 point, bool on) {
    native_SetBlight(world, player, point, 0, on);
}
void native_SetBlightRect(World *world, UNUSED Player *player, Rect *rect, bool on) {
    blight_set(world, rect->box, INFINITY, on);
}
