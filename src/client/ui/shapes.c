// The canvas's untextured shapes.
#include "client/ui/canvas.h"

static void add_corner(Canvas *canvas, float x, float y, Color color) {
    array_push(&canvas->vertices, (CanvasVertex){x, y, 0, 0, color});
}

// Clockwise from the top left.
static void fill_pixels(Canvas *canvas, Area at, Color first, Color second, Color third, Color fourth) {
    if (!(at.width > 0 && at.height > 0)) return;
    add_corner(canvas, at.x, at.y, first);
    add_corner(canvas, area_right(at), at.y, second);
    add_corner(canvas, area_right(at), area_bottom(at), third);
    add_corner(canvas, at.x, at.y, first);
    add_corner(canvas, area_right(at), area_bottom(at), third);
    add_corner(canvas, at.x, area_bottom(at), fourth);
}

void canvas_fill(Canvas *canvas, Area area, Color color) { canvas_gradient(canvas, area, color, color); }

void canvas_gradient(Canvas *canvas, Area area, Color top, Color bottom) {
    fill_pixels(canvas, canvas_pixels(canvas, area), top, top, bottom, bottom);
}

void canvas_gradient_across(Canvas *canvas, Area area, Color left, Color right) {
    fill_pixels(canvas, canvas_pixels(canvas, area), left, right, right, left);
}

void canvas_outline(Canvas *canvas, Area area, float thickness, Color color) {
    Area rest = canvas_pixels(canvas, area);
    float line = float_max(rintf(thickness * canvas->scale), 1);
    fill_pixels(canvas, area_cut_top(&rest, line), color, color, color, color);
    fill_pixels(canvas, area_cut_bottom(&rest, line), color, color, color, color);
    fill_pixels(canvas, area_cut_left(&rest, line), color, color, color, color);
    fill_pixels(canvas, area_cut_right(&rest, line), color, color, color, color);
}

void canvas_triangle(Canvas *canvas, Vec2 a, Vec2 b, Vec2 c, Color color) {
    add_corner(canvas, a.x * canvas->scale, a.y * canvas->scale, color);
    add_corner(canvas, b.x * canvas->scale, b.y * canvas->scale, color);
    add_corner(canvas, c.x * canvas->scale, c.y * canvas->scale, color);
}

void canvas_line(Canvas *canvas, Vec2 from, Vec2 to, float thickness, Color color) {
    float length = vec2_distance(from, to);
    if (!(length > 0)) return;
    float half = float_max(thickness, 1 / canvas->scale) / 2;
    Vec2 side = vec2_scale((Vec2){from.y - to.y, to.x - from.x}, half / length);
    canvas_triangle(canvas, vec2_add(from, side), vec2_add(to, side), vec2_sub(to, side), color);
    canvas_triangle(canvas, vec2_add(from, side), vec2_sub(to, side), vec2_sub(from, side), color);
}

// Where a hand that has turned this far from twelve o'clock meets the area's edge.
static Vec2 edge_point(Area area, float turns) {
    Vec2 hand = {sinf(turns * 2 * PI), -cosf(turns * 2 * PI)};
    float reach = 0.5F / float_max(fabsf(hand.x), fabsf(hand.y));
    return vec2_add(area_centre(area), (Vec2){hand.x * reach * area.width, hand.y * reach * area.height});
}

void canvas_sweep(Canvas *canvas, Area area, float share, Color color) {
    enum { WEDGES = 8 };
    float start = 1 - float_clamp(share, 0, 1);
    for (int32_t i = 0; i < WEDGES; i++) {
        float from = float_max((float)i / WEDGES, start), to = (float)(i + 1) / WEDGES;
        if (from < to) canvas_triangle(canvas, area_centre(area), edge_point(area, from), edge_point(area, to), color);
    }
}
