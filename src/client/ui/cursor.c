#include "client/ui/cursor.h"

#include "client/ui/emblem.h"

#include <SDL_events.h>
#include <SDL_mouse.h>

enum { SIZE = 30, SMALLEST = 24, LARGEST = 64 };

static SDL_Cursor *make(CursorShape shape, int32_t size) {
    const Color tints[] = {RGB(0xFFE19A), RGB(0x7CF06E), RGB(0xFFF050), RGB(0xFF5A48)};
    Color pixels[LARGEST * LARGEST];
    emblem_paint(shape.is_aiming ? EMBLEM_CROSSHAIR : EMBLEM_POINTER, size, tints[shape.look], pixels);
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormatFrom(pixels, size, size, 32, size * (int)sizeof(Color), SDL_PIXELFORMAT_RGBA32);
    int32_t tip = shape.is_aiming ? size / 2 : 1;
    SDL_Cursor *cursor = surface ? SDL_CreateColorCursor(surface, tip, tip) : NULL;
    SDL_FreeSurface(surface);
    return cursor;
}

void cursors_show(Cursors *cursors, CursorShape shape, float scale) {
    if (!SDL_GetDefaultCursor()) return;
    int32_t size = (int32_t)float_clamp(SIZE * scale, SMALLEST, LARGEST);
    if (size != cursors->size) cursors_free(cursors);
    cursors->size = size;
    SDL_Cursor **cursor = &cursors->made[shape.is_aiming][shape.look];
    if (!*cursor) *cursor = make(shape, size);
    if (*cursor && *cursor != SDL_GetCursor()) SDL_SetCursor(*cursor);
    SDL_ShowCursor(shape.is_hidden ? SDL_DISABLE : SDL_ENABLE);
}

void cursors_free(Cursors *cursors) {
    for (int32_t aims = 0; aims < 2; aims++)
        for (int32_t look = 0; look < CURSOR_LOOK_COUNT; look++) SDL_FreeCursor(cursors->made[aims][look]);
    *cursors = (Cursors){0};
}
