// Batched 2D drawing over the current framebuffer. Lengths are in units: whatever its size, a window is at least
// CANVAS_WIDTH by CANVAS_HEIGHT of them. Boxes snap to whole pixels, and sprites are made at the size that they are
// drawn at, so everything stays crisp and needs no filtering.
#pragma once

#include "base/error.h"
#include "base/lookup.h"
#include "client/ui/area.h"

enum { CANVAS_WIDTH = 960, CANVAS_HEIGHT = 720, MAX_SPRITE_SIZE = 512 };

// A picture in the canvas's atlas, in pixels. Look it up for each use: adding another may empty a full atlas.
typedef struct Sprite {
    int16_t x, y, width, height;
    int16_t left, top; // a glyph's offset from the pen
} Sprite;

// Keeps apart the keys of those who put sprites in the atlas.
typedef enum SpriteKind { SPRITE_GLYPH = 1, SPRITE_THEME, SPRITE_EMBLEM, SPRITE_ICON } SpriteKind;

typedef enum Mixing { MIX_OVER, MIX_ADD, MIX_MULTIPLY, MIX_MULTIPLY_TWICE } Mixing;

typedef struct CanvasVertex {
    float x, y, u, v;
    Color color;
} CanvasVertex;

typedef struct Canvas {
    float width, height; // in units
    float scale;         // pixels to a unit
    int32_t pixel_width, pixel_height;
    struct Fonts *fonts;

    uint32_t program, vertex_array, vertex_buffer, atlas;
    int32_t size_uniform;
    Array(CanvasVertex) vertices;
    Area clip; // in pixels; empty for none
    Array(Sprite) sprites;
    KeyLookup sprite_by_key;
    int32_t shelf_x, shelf_y, shelf_height;
} Canvas;

// Needs a current GL context. NULL when no font is installed.
Canvas *canvas_create(Error *error);
void canvas_free(Canvas *canvas);

void canvas_begin(Canvas *canvas, int32_t pixel_width, int32_t pixel_height);
// Draws what has been batched. Call it at the end of a frame, and before other GL drawing in the middle of one. It
// leaves depth testing, culling and scissoring off, and blending on.
void canvas_flush(Canvas *canvas);
// NULL for none.
void canvas_clip(Canvas *canvas, const Area *area);

// In pixels, with each edge rounded.
Area canvas_pixels(const Canvas *canvas, Area area);
static inline Area canvas_area(const Canvas *canvas) { return (Area){0, 0, canvas->width, canvas->height}; }

void canvas_fill(Canvas *canvas, Area area, Color color);
void canvas_gradient(Canvas *canvas, Area area, Color top, Color bottom);
void canvas_gradient_across(Canvas *canvas, Area area, Color left, Color right);
// Inside the area, and at least a pixel thick.
void canvas_outline(Canvas *canvas, Area area, float thickness, Color color);
void canvas_line(Canvas *canvas, Vec2 from, Vec2 to, float thickness, Color color);
void canvas_triangle(Canvas *canvas, Vec2 a, Vec2 b, Vec2 c, Color color);
// Covers the last `share` of the area, as a clock's hand would have yet to sweep it.
void canvas_sweep(Canvas *canvas, Area area, float share, Color color);
// A GL texture of the caller's. `uv.min` is at the top left. It costs a draw call of its own.
void canvas_texture(Canvas *canvas, Area area, uint32_t texture, Box uv, Color tint, Mixing mixing);
// Filtered and clamped, for canvas_texture. The caller deletes it. Rows run from the top.
uint32_t canvas_new_texture(const Color *pixels, int32_t width, int32_t height);

static inline uint64_t sprite_key(SpriteKind kind, uint64_t number) { return (uint64_t)kind << 60 | number << 4 >> 4; }
bool canvas_find_sprite(const Canvas *canvas, uint64_t key, Sprite *sprite);
// `shape` gives its size, at most MAX_SPRITE_SIZE each way, and offset. Rows run from the top.
Sprite canvas_add_sprite(Canvas *canvas, uint64_t key, Sprite shape, const Color *pixels);
// `pixels` is where it goes, in pixels.
void canvas_sprite(Canvas *canvas, Area pixels, Sprite sprite, Color tint);
