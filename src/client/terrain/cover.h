// Which texture lies on each corner of the terrain, and the textures themselves.
#pragma once

#include "client/terrain/relief.h"
#include "client/terrain/tile_paint.h"
#include "stage/paint.h"

// Only the kinds that the map uses become sheets, which are the layers of one array texture.
typedef struct Sheet {
    Rawcode id; // of a ground or cliff type; zero for blight
    bool is_cliff;
    TileStyle style;
    Color average; // once it is painted
} Sheet;

typedef struct Cover {
    const Terrain *terrain;
    Array(Sheet) sheets;
    uint8_t *grounds, *cliffs; // for each corner, a sheet
    bool *blighted;            // for each corner
} Cover;

enum { BLIGHT_SHEET = 0 };

void cover_init(Cover *cover, const Map *map);
void cover_free(Cover *cover);
static inline uint8_t cover_sheet_at(const Cover *cover, int32_t corner) {
    return cover->blighted[corner] ? BLIGHT_SHEET : cover->grounds[corner];
}
// Reads the blight of some corners from the world. With a `viewer`, only of those in sight. True if any changed.
bool cover_follow_blight(Cover *cover, const World *world, const Player *viewer, CellBox corners);
// True if that took new sheets, which are then yet to be painted.
bool cover_add_paints(Cover *cover, const GroundPaint *paint);
// Reads what scripts have laid on some corners. True if any changed.
bool cover_follow_paint(Cover *cover, const GroundPaint *paint, CellBox corners);

// Hands each sheet to `take`: from the data's TerrainArt\Terrain.slk and textures if it has them, else painted.
void cover_paint(Cover *cover, const Content *content, void (*take)(int32_t sheet, const Color *pixels));
