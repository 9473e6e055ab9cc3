// Draws icons: the game's own pictures where the data has them, and else stand-ins.
#pragma once

#include "client/hud/card/icon_ref.h"
#include "client/ui/canvas.h"

// The rest starts zeroed.
typedef struct Icons {
    const Content *content;
    struct ModelLibrary *library; // may be NULL
    Arena arena;
    Array(Bitmap) bitmaps;
    KeyLookup bitmap_by_key;
} Icons;

void icons_free(Icons *icons);
// As a square as wide as the area.
void icons_draw(Icons *icons, Canvas *canvas, Area area, IconRef icon, Color tint, bool is_grey);
