#include "client/ui/label.h"

#include "client/ui/markup.h"
#include "client/ui/theme.h"

#include <stdio.h>

enum { BODY_SIZE = 14, MAX_PIXEL_SIZE = 200, ELLIPSIS = 0x2026, FIRST_IDEOGRAPH = 0x2E80 };
#define LINE_SPACING 1.25F
// How far capitals reach above the baseline, as a share of the size.
#define CAPITAL_HEIGHT 0.69F

// Here all lengths are pixels.
typedef struct Pen {
    Canvas *canvas;
    Typeface face;
    int32_t size;
    float line_height;
    Align align;
} Pen;

typedef struct TextLine {
    Markup start;
    int32_t length; // in characters
    float width;
} TextLine;

static int32_t pixel_size(const Canvas *canvas, Lettering style) {
    float size = style.size > 0 ? style.size : BODY_SIZE;
    return (int32_t)float_clamp(size * canvas->scale + 0.5F, 1, MAX_PIXEL_SIZE);
}

static Pen pen_of(Canvas *canvas, Lettering style) {
    int32_t size = pixel_size(canvas, style);
    return (Pen){canvas, style.face, size, rintf(size * LINE_SPACING), style.align};
}

static Markup start_of(const char *text, Lettering style) {
    bool is_unset = !memcmp(&style.color, &(Color){0}, sizeof(Color));
    return markup_of(text, is_unset ? INK_PLAIN : style.color);
}

static float advance(const Pen *pen, uint32_t character) {
    return fonts_advance(pen->canvas->fonts, pen->face, pen->size, character);
}

// Pure blue and deep purple cannot be read on dark stone. Near-black is left alone, as maps hide text with it.
static Color legible(Color color) {
    const float dimmest = 75;
    const int32_t near_black = 96;
    float light = 0.3F * color.red + 0.59F * color.green + 0.11F * color.blue;
    if (light >= dimmest || int_max(int_max(color.red, color.green), color.blue) < near_black) return color;
    return color_between(color, RGBA(0xFFFFFF, color.alpha), 1.4F * (dimmest - light) / (255 - light));
}

static void draw_character(const Pen *pen, Vec2 at, uint32_t character, Color color) {
    if (character == ' ') return;
    uint64_t key = sprite_key(SPRITE_GLYPH, (uint64_t)pen->face << 48 | (uint64_t)pen->size << 32 | character);
    Sprite sprite;
    if (!canvas_find_sprite(pen->canvas, key, &sprite)) {
        Glyph glyph = fonts_render(pen->canvas->fonts, pen->face, pen->size, character);
        Sprite shape = {.width = glyph.width, .height = glyph.height, .left = glyph.left, .top = glyph.top};
        bool fits = glyph.width <= MAX_SPRITE_SIZE && glyph.height <= MAX_SPRITE_SIZE;
        sprite = canvas_add_sprite(pen->canvas, key, fits ? shape : (Sprite){0}, glyph.pixels);
        free(glyph.pixels);
    }
    Area place = {rintf(at.x) + sprite.left, at.y + sprite.top, sprite.width, sprite.height};
    canvas_sprite(pen->canvas, place, sprite, legible(color));
}

// Takes as much as fits in `width` off the text, and always at least one character.
static TextLine take_line(const Pen *pen, Markup *text, float width, bool keeps_words) {
    TextLine line = {.start = *text}, at_gap = {0};
    Markup after_gap = *text;
    for (;;) {
        Markup before = *text;
        uint32_t character = markup_next(text);
        if (!character || character == '\n') return line;
        if (keeps_words && (character == ' ' || character >= FIRST_IDEOGRAPH)) {
            at_gap = line;
            after_gap = character == ' ' ? *text : before;
        }
        float step = advance(pen, character);
        if (line.length && line.width + step > width) {
            *text = at_gap.length ? after_gap : before;
            return at_gap.length ? at_gap : line;
        }
        line.length++;
        line.width += step;
    }
}

// Gives the pen's place at the end. `width` is what the line is aligned by.
static Vec2 draw_line(const Pen *pen, Area box, TextLine *line, float width) {
    float spare = pen->align == ALIGN_LEFT ? 0 : (box.width - width) / (pen->align == ALIGN_CENTRE ? 2 : 1);
    Vec2 at = {rintf(box.x + spare), rintf(box.y + (box.height + pen->size * CAPITAL_HEIGHT) / 2 - 0.25F)};
    if (area_bottom(box) < 0 || box.y > pen->canvas->pixel_height) return at;
    for (int32_t i = 0; i < line->length && at.x < pen->canvas->pixel_width; i++) {
        uint32_t character = markup_next(&line->start);
        draw_character(pen, at, character, line->start.color);
        at.x += advance(pen, character);
    }
    return at;
}

// Rounding may take a pixel from an area that was measured to fit.
static float room_in(const Canvas *canvas, float width) { return width * canvas->scale + 0.5F; }

static bool has_more(Markup text) { return markup_next(&text); }

float label_line_height(const Canvas *canvas, Lettering style) {
    return rintf(pixel_size(canvas, style) * LINE_SPACING) / canvas->scale;
}

Vec2 label_measure(Canvas *canvas, Lettering style, float width, const char *text) {
    Pen pen = pen_of(canvas, style);
    Vec2 size = {0};
    for (Markup rest = start_of(text, style); has_more(rest); size.y += pen.line_height)
        size.x = float_max(size.x, take_line(&pen, &rest, room_in(canvas, width), true).width);
    return vec2_scale(size, 1 / canvas->scale);
}

float label_draw(Canvas *canvas, Area area, Lettering style, const char *text) {
    Pen pen = pen_of(canvas, style);
    Area box = canvas_pixels(canvas, area);
    float top = box.y;
    for (Markup rest = start_of(text, style); has_more(rest);) {
        TextLine line = take_line(&pen, &rest, room_in(canvas, area.width), true);
        draw_line(&pen, area_cut_top(&box, pen.line_height), &line, line.width);
    }
    return (box.y - top) / canvas->scale;
}

float label_line(Canvas *canvas, Area area, Lettering style, const char *text) {
    Pen pen = pen_of(canvas, style);
    Markup rest = start_of(text, style);
    TextLine line = take_line(&pen, &rest, NO_WRAP, false);
    float room = room_in(canvas, area.width), dots = line.width > room ? advance(&pen, ELLIPSIS) : 0;
    if (dots > 0) {
        rest = line.start;
        line = take_line(&pen, &rest, room - dots, false);
    }
    Vec2 end = draw_line(&pen, canvas_pixels(canvas, area), &line, line.width + dots);
    if (dots > 0) draw_character(&pen, end, ELLIPSIS, line.start.color);
    return (line.width + dots) / canvas->scale;
}

float label_format(Canvas *canvas, Area area, Lettering style, const char *format, ...) {
    char text[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return label_line(canvas, area, style, text);
}
