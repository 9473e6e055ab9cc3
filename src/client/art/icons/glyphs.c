#include "client/art/icons/glyphs.h"

enum { GRID = 64, MAX_NUMBERS = 28, MAX_MARKS = 8 };

// Paints that stand for the glyph's shades.
enum { BRIGHT = 1, DEEP };

typedef enum MarkKind { NO_MARK, FILL, LINE, ARC } MarkKind;

// Its numbers are on the grid, from the top left, and end at the first zero. A fill's are its corners and a line's its
// points; a line of one point is a dot. An arc's are its centre, radius, and first and last twentieth of a turn.
typedef struct Mark {
    MarkKind kind;
    Paint paint;
    float width;
    uint8_t numbers[MAX_NUMBERS];
    bool is_mirrored;
} Mark;

// clang-format off
#define SHAPE(paint, ...) {FILL, paint, 0, {__VA_ARGS__}, false}
#define SHAPES(paint, ...) {FILL, paint, 0, {__VA_ARGS__}, true}
#define STROKE(paint, width, ...) {LINE, paint, width, {__VA_ARGS__}, false}
#define STROKES(paint, width, ...) {LINE, paint, width, {__VA_ARGS__}, true}
#define CURVE(paint, width, ...) {ARC, paint, width, {__VA_ARGS__}, false}
#define HOOP(paint, width, x, y, radius) CURVE(paint, width, x, y, radius, 0, 20)

static const Mark glyphs[GLYPH_COUNT][MAX_MARKS] = {
    [GLYPH_STAR] = {SHAPES(DEEP, 32,32, 32,24, 48,16, 40,32, 48,48, 32,40), SHAPES(BRIGHT, 32,5, 38,26, 59,32, 38,38, 32,59)},
    [GLYPH_MOVE] = {SHAPE(BRIGHT, 8,25, 32,25, 32,11, 57,32, 32,53, 32,39, 8,39), SHAPE(DEEP, 8,34, 55,34, 32,53, 32,39, 8,39)},
    [GLYPH_HAND] = {STROKE(BRIGHT, 7, 23,15, 23,38), STROKE(BRIGHT, 7, 31,10, 31,38), STROKE(BRIGHT, 7, 39,12, 39,38),
                    STROKE(BRIGHT, 7, 47,19, 47,38), STROKE(BRIGHT, 8, 11,33, 25,48), STROKE(BRIGHT, 29, 35,42)},
    [GLYPH_HOLD] = {SHAPES(STEEL, 32,6, 54,13, 52,38, 32,59), SHAPES(DEEP, 32,11, 49,17, 47,36, 32,52), STROKES(SNOW, 6, 26,23, 26,37)},
    [GLYPH_SWORDS] = {SHAPES(SNOW, 8,8, 18,9, 47,41, 41,47, 9,18), STROKES(LEATHER, 6, 45,45, 54,54), STROKES(GOLD, 5, 36,51, 51,36)},
    [GLYPH_TARGET] = {HOOP(BRIGHT, 5, 32, 32, 18), STROKES(BRIGHT, 5, 7,32, 20,32), STROKE(BRIGHT, 5, 32,7, 32,20),
                      STROKE(BRIGHT, 5, 32,44, 32,57), STROKE(DEEP, 11, 32,32)},
    [GLYPH_PATROL] = {SHAPE(BRIGHT, 12,17, 38,17, 38,7, 56,21, 38,35, 38,25, 12,25), SHAPE(DEEP, 52,39, 26,39, 26,29, 8,43, 26,57, 26,47, 52,47)},
    [GLYPH_BUILD] = {SHAPE(LINEN, 10,32, 44,32, 44,56, 10,56), SHAPE(RED, 4,34, 27,12, 50,34), SHAPE(DARK_WOOD, 21,41, 31,41, 31,56, 21,56),
                     STROKE(PALE_WOOD, 5, 40,52, 50,20), SHAPE(STEEL, 40,10, 61,17, 57,28, 37,21)},
    [GLYPH_PICK] = {STROKE(GOLD, 13, 47,50), STROKE(GOLD, 9, 37,53), STROKE(PALE_WOOD, 6, 12,54, 42,18), SHAPE(STEEL, 14,10, 34,8, 49,16, 57,40, 42,23, 31,15)},
    [GLYPH_RETURN] = {SHAPES(LINEN, 32,30, 50,30, 50,57, 32,57), SHAPES(RED, 32,9, 58,32, 32,32), SHAPES(DEEP, 32,26, 46,42, 38,42, 38,57, 32,57)},
    [GLYPH_REPAIR] = {SHAPE(IRON, 6,38, 56,38, 56,45, 43,48, 47,57, 21,57, 25,48), STROKE(PALE_WOOD, 5, 26,18, 54,28),
                      SHAPE(STEEL, 20,6, 33,10, 26,33, 13,29)},
    [GLYPH_FLAG] = {SHAPE(DEEP, 19,11, 55,13, 45,24, 55,36, 19,34), STROKE(PALE_WOOD, 5, 18,9, 18,56), STROKE(GOLD, 8, 18,9)},
    [GLYPH_CANCEL] = {STROKES(0xF04838, 11, 16,16, 48,48)},
    [GLYPH_PLUS] = {SHAPES(DEEP, 32,7, 42,7, 42,22, 57,22, 57,42, 42,42, 42,57, 32,57), STROKE(BRIGHT, 9, 32,15, 32,49), STROKE(BRIGHT, 9, 15,32, 49,32)},
    [GLYPH_CROWN] = {SHAPES(GOLD, 32,11, 41,31, 57,17, 51,52, 32,52), SHAPES(BRONZE, 32,45, 52,45, 51,52, 32,52), STROKE(RED, 9, 32,37)},
    [GLYPH_LOAD] = {STROKES(PALE_WOOD, 6, 10,34, 14,54, 32,54), SHAPES(BRIGHT, 32,7, 38,7, 38,27, 47,27, 32,46)},
    [GLYPH_UNLOAD] = {STROKES(PALE_WOOD, 6, 10,34, 14,54, 32,54), SHAPES(BRIGHT, 32,6, 47,25, 38,25, 38,45, 32,45)},
    [GLYPH_FIST] = {SHAPE(DEEP, 14,26, 52,26, 50,42, 43,48, 43,58, 22,58, 22,48, 14,40), STROKES(BRIGHT, 9, 27,14, 27,27),
                    STROKES(BRIGHT, 9, 17,18, 17,28), STROKE(BRIGHT, 9, 15,38, 32,38)},
    [GLYPH_FEATHER] = {SHAPE(BRIGHT, 56,7, 54,25, 45,29, 47,36, 35,39, 35,45, 18,47, 20,30, 34,14), STROKE(DEEP, 3.5F, 9,56, 28,33, 47,15)},
    [GLYPH_BOOK] = {SHAPES(DEEP, 32,21, 59,17, 59,51, 32,55), SHAPES(LINEN, 33,17, 43,12, 55,13, 55,46, 43,45, 33,50),
                    STROKES(HIDE, 2.5F, 39,23, 50,21), STROKES(HIDE, 2.5F, 39,31, 50,29)},
    [GLYPH_COINS] = {STROKE(0xC88C20, 34, 40,25), STROKE(GOLD, 26, 40,25), STROKE(0xB87C18, 40, 26,38), STROKE(0xFFD850, 32, 26,38),
                     SHAPE(0xC88C20, 26,28, 33,38, 26,48, 19,38)},
    [GLYPH_LOGS] = {STROKE(WOOD, 23, 17,44, 34,28), STROKE(WOOD, 23, 38,47, 50,33), STROKE(0xB07C48, 21, 27,27, 42,14), STROKE(PALE_WOOD, 17, 17,44),
                    STROKE(PALE_WOOD, 17, 38,47), STROKE(PALE_WOOD, 15, 27,27)},
    [GLYPH_MEAT] = {STROKE(IVORY, 8, 12,52, 30,34), STROKE(IVORY, 10, 9,48, 9,48), STROKE(IVORY, 10, 16,55), STROKE(0xB85830, 30, 35,29, 42,22),
                    STROKE(0xE89058, 8, 34,20, 41,14)},
    [GLYPH_DROP] = {SHAPES(DEEP, 32,5, 48,33, 32,40), STROKE(DEEP, 35, 32,40), CURVE(BRIGHT, 4, 32, 40, 10, 6, 11)},
    [GLYPH_SWORD] = {SHAPE(BRIGHT, 57,7, 55,19, 27,45, 19,37, 45,9), SHAPE(STEEL, 57,7, 55,19, 27,45, 23,41), STROKE(LEATHER, 7, 20,44, 10,54),
                     STROKE(GOLD, 6, 14,33, 31,50)},
    [GLYPH_SHIELD] = {SHAPES(STEEL, 32,6, 54,13, 52,38, 32,59), SHAPES(DEEP, 32,11, 49,17, 47,36, 32,52), SHAPES(BRIGHT, 32,19, 40,30, 32,43)},
    [GLYPH_ARROW] = {STROKE(PALE_WOOD, 4.5F, 12,52, 44,20), SHAPE(BRIGHT, 58,6, 50,33, 43,21, 31,14), SHAPE(DEEP, 5,48, 15,38, 25,39, 26,49, 16,59, 15,49)},
    [GLYPH_BOMB] = {STROKE(PALE_WOOD, 4, 38,24, 48,14), STROKE(0x585C6C, 38, 28,38), CURVE(STEEL, 4, 28, 38, 12, 10, 14), STROKE(0xFF8428, 14, 50,13),
                    STROKE(0xFFE870, 7, 50,13)},
    [GLYPH_WAND] = {STROKE(PALE_WOOD, 6, 11,54, 38,26), SHAPE(BRIGHT, 41,5, 46,18, 59,23, 46,28, 41,41, 36,28, 23,23, 36,18), STROKE(DEEP, 8, 41,23)},
    [GLYPH_TOWER] = {SHAPES(PALE_STONE, 32,9, 37,9, 37,16, 43,16, 43,9, 52,9, 52,24, 46,28, 49,57, 32,57), SHAPES(DARK_WOOD, 32,37, 38,42, 38,57, 32,57)},
    [GLYPH_FLAME] = {SHAPE(DEEP, 33,4, 42,24, 48,16, 54,38, 48,53, 33,59, 17,53, 11,39, 17,22, 22,29),
                     SHAPE(BRIGHT, 32,25, 39,40, 43,37, 43,49, 33,56, 22,50, 23,40)},
    [GLYPH_SNOWFLAKE] = {STROKE(BRIGHT, 5, 32,7, 32,57), STROKES(BRIGHT, 5, 10,19, 54,45), STROKES(BRIGHT, 3.5F, 24,10, 32,18),
                         STROKES(BRIGHT, 3.5F, 24,54, 32,46), STROKES(BRIGHT, 3.5F, 9,28, 20,25, 17,14), STROKES(BRIGHT, 3.5F, 9,36, 20,39, 17,50), STROKE(DEEP, 10, 32,32)},
    [GLYPH_LIGHTNING] = {SHAPE(BRIGHT, 30,5, 49,5, 37,25, 51,25, 19,60, 27,35, 14,35)},
    [GLYPH_SKULL] = {STROKE(IVORY, 42, 32,27), SHAPES(IVORY, 32,40, 45,40, 43,57, 32,57), STROKES(SOOT, 13, 23,30), STROKES(DEEP, 6, 23,31),
                     SHAPES(SOOT, 32,36, 36,44, 32,44), STROKES(SOOT, 2, 28,50, 28,57)},
    [GLYPH_EYE] = {SHAPES(SNOW, 32,16, 46,20, 60,32, 46,44, 32,48), STROKE(DEEP, 26, 32,32), STROKE(SOOT, 12, 32,32), STROKE(SNOW, 5, 28,27)},
    [GLYPH_HEART] = {STROKES(DEEP, 27, 21,24), SHAPES(DEEP, 32,24, 54,32, 32,57), CURVE(BRIGHT, 4, 21, 24, 7, 10, 15)},
    [GLYPH_SUN] = {STROKES(DEEP, 5, 15,15, 49,49), STROKE(BRIGHT, 5, 7,32, 57,32), STROKE(BRIGHT, 5, 32,7, 32,57), STROKE(DEEP, 32, 32,32), STROKE(BRIGHT, 24, 32,32)},
    [GLYPH_MOON] = {SHAPE(BRIGHT, 33,7, 25,18, 24,31, 33,41, 46,43, 56,38, 48,52, 33,57, 18,52, 9,39, 9,24, 18,12),
                    SHAPE(SNOW, 45,11, 48,19, 56,22, 48,25, 45,33, 42,25, 34,22, 42,19)},
    [GLYPH_LEAF] = {SHAPE(DEEP, 55,8, 55,30, 45,46, 28,51, 16,47, 13,33, 22,17, 37,10), SHAPE(BRIGHT, 55,8, 16,47, 13,33, 22,17, 37,10), STROKE(DARK_LEAF, 3.5F, 9,55, 44,19)},
    [GLYPH_PAW] = {STROKES(BRIGHT, 11, 24,14, 25,19), STROKES(BRIGHT, 10, 11,28, 13,32), STROKES(BRIGHT, 15, 32,36, 23,48, 32,47)},
    [GLYPH_SWIRL] = {CURVE(DEEP, 6, 32, 32, 23, 0, 10), CURVE(BRIGHT, 6, 28, 32, 19, 10, 20), CURVE(BRIGHT, 6, 33, 32, 14, 0, 10), CURVE(SNOW, 6, 27, 32, 8, 10, 20)},
    [GLYPH_WAVES] = {STROKE(BRIGHT, 12, 15,32), CURVE(BRIGHT, 6, 14, 32, 16, 17, 23), CURVE(BRIGHT, 6, 14, 32, 28, 17, 23), CURVE(DEEP, 6, 14, 32, 40, 18, 22)},
    [GLYPH_CLAWS] = {SHAPE(BRIGHT, 34,6, 24,28, 6,44, 16,22), SHAPE(BRIGHT, 52,9, 38,36, 12,56, 28,29), SHAPE(BRIGHT, 58,24, 48,44, 28,58, 40,39)},
    [GLYPH_WEB] = {STROKES(BRIGHT, 3, 9,18, 55,46), STROKE(BRIGHT, 3, 32,6, 32,58), STROKES(BRIGHT, 3, 32,11, 14,21, 14,43, 32,53),
                   STROKES(BRIGHT, 3, 32,22, 23,27, 23,37, 32,42)},
    [GLYPH_HOURGLASS] = {SHAPES(SNOW, 32,11, 47,11, 45,22, 35,32, 45,42, 47,53, 32,53), SHAPES(DEEP, 32,20, 42,20, 32,32), SHAPES(DEEP, 32,39, 44,51, 32,51),
                         STROKE(BRONZE, 6, 15,10, 49,10), STROKE(BRONZE, 6, 15,54, 49,54)},
    [GLYPH_QUAKE] = {SHAPES(BRIGHT, 32,8, 38,30, 53,17, 46,37, 59,38, 46,48, 32,48), SHAPES(DEEP, 32,28, 42,48, 32,48), SHAPES(WOOD, 34,56, 38,46, 57,46, 57,56)},
    [GLYPH_AURA] = {HOOP(DEEP, 5, 32, 32, 24), HOOP(BRIGHT, 3, 32, 32, 17), SHAPES(BRIGHT, 32,20, 41,32, 32,44)},
    [GLYPH_HAMMER] = {STROKE(PALE_WOOD, 7, 12,54, 38,26), SHAPE(STEEL, 33,5, 59,30, 45,44, 19,19), SHAPE(DEEP, 42,14, 50,21, 36,35, 28,28)},
    [GLYPH_ANKH] = {HOOP(BRIGHT, 6, 32, 18, 9), STROKE(DEEP, 8, 32,30, 32,55), STROKE(BRIGHT, 7, 16,32, 48,32)},
    [GLYPH_FLASK] = {SHAPES(SNOW, 32,12, 39,12, 39,26, 54,51, 50,57, 32,57), SHAPES(DEEP, 32,35, 41,35, 50,50, 48,54, 32,54), STROKE(WOOD, 7, 28,10, 36,10)},
};
// clang-format on

static Vec2 point_of(const Mark *mark, size_t index) {
    return (Vec2){mark->numbers[2 * index], mark->numbers[2 * index + 1]};
}

static bool is_near(Vec2 point, Vec2 from, Vec2 to, float reach) {
    Vec2 span = vec2_sub(to, from), offset = vec2_sub(point, from);
    float share = float_clamp(vec2_dot(offset, span) / float_max(vec2_dot(span, span), 1), 0, 1);
    return vec2_within(offset, vec2_scale(span, share), reach);
}

static bool arc_covers(const Mark *mark, Vec2 point) {
    Vec2 offset = vec2_sub(point, point_of(mark, 0));
    if (fabsf(vec2_length(offset) - mark->numbers[2]) > mark->width / 2) return false;
    float twentieths = vec2_angle(offset) * 10 / PI;
    return twentieths + (twentieths < mark->numbers[3] ? 20 : 0) <= mark->numbers[4];
}

static bool covers(const Mark *mark, size_t count, Vec2 point) {
    if (mark->kind == ARC) return arc_covers(mark, point);
    bool is_inside = false;
    for (size_t i = 0; i < count; i++) {
        Vec2 from = point_of(mark, i), to = point_of(mark, i + 1 < count ? i + 1 : mark->kind == FILL ? 0 : i);
        if (mark->kind == LINE && is_near(point, from, to, mark->width / 2)) return true;
        if (mark->kind == FILL && (from.y > point.y) != (to.y > point.y))
            is_inside ^= point.x < from.x + (point.y - from.y) * (to.x - from.x) / (to.y - from.y);
    }
    return is_inside;
}

static void draw_mark(Bitmap *picture, const Mark *mark, Paint paint) {
    size_t count = strnlen((const char *)mark->numbers, MAX_NUMBERS) / 2;
    float step = (float)GRID / picture->width, reach = mark->width / 2 + (mark->kind == ARC ? mark->numbers[2] : 0);
    Box box = box_around(point_of(mark, 0), reach);
    for (size_t i = 1; mark->kind != ARC && i < count; i++) {
        Box more = box_around(point_of(mark, i), reach);
        box = (Box){{float_min(box.min.x, more.min.x), float_min(box.min.y, more.min.y)},
                    {float_max(box.max.x, more.max.x), float_max(box.max.y, more.max.y)}};
    }
    for (int32_t y = int_max((int32_t)(box.min.y / step), 0); y < picture->height && y * step < box.max.y; y++) {
        Color color = paint_color(paint_shade(paint, 1.1F - 0.25F * y / picture->height));
        color.alpha = 255;
        Color *row = picture->pixels + (ptrdiff_t)y * picture->width;
        for (int32_t x = int_max((int32_t)(box.min.x / step), 0); x < picture->width && x * step < box.max.x; x++) {
            if (!covers(mark, count, (Vec2){(x + 0.5F) * step, (y + 0.5F) * step})) continue;
            row[x] = color;
            if (mark->is_mirrored) row[picture->width - 1 - x] = color;
        }
    }
}

void glyph_draw(Bitmap *picture, Glyph glyph, Shades shades) {
    for (const Mark *mark = glyphs[glyph]; mark < glyphs[glyph] + MAX_MARKS && mark->kind; mark++)
        draw_mark(picture, mark,
                  mark->paint == BRIGHT ? shades.bright
                  : mark->paint == DEEP ? shades.deep
                                        : mark->paint);
}
