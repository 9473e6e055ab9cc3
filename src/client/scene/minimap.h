// The terrain from above, as a small picture. No GL.
#pragma once

#include "client/terrain/cover.h"
#include "formats/image.h"

typedef struct MinimapPicture {
    const Relief *relief;
    const Cover *cover;
    Bitmap bitmap;
    int32_t tile_pixels;
    uint16_t *trees; // on each tile
    uint32_t revision;
} MinimapPicture;

// The cover's sheets must have been painted.
void minimap_picture_init(MinimapPicture *picture, const Relief *relief, const Cover *cover);
void minimap_picture_free(MinimapPicture *picture);
void minimap_picture_repaint(MinimapPicture *picture, CellBox tiles);
// By 1 or -1.
void minimap_picture_count_tree(MinimapPicture *picture, Vec2 position, int32_t change);
