#include "client/ui/emblem.h"

// The painters take a point from (-1, -1) to (1, 1), and the width of a pixel. Depth is positive inside a shape.
static float cover(float depth, float pixel) { return float_clamp(depth / pixel + 0.5F, 0, 1); }

static Color outlined(Color fill, float depth, float pixel, float line) {
    return color_faded(color_between(RGB(0x0A0806), fill, cover(depth, pixel)), cover(depth + line, pixel));
}

static float polygon_depth(const Vec2 *corners, int32_t count, Vec2 point) {
    float nearest = INFINITY;
    bool is_inside = false;
    for (int32_t i = 0; i < count; i++) {
        Vec2 a = corners[i], edge = vec2_sub(corners[(i + 1) % count], a), to = vec2_sub(point, a);
        float along = float_clamp(vec2_dot(to, edge) / vec2_dot(edge, edge), 0, 1);
        nearest = float_min(nearest, vec2_distance(to, vec2_scale(edge, along)));
        if ((to.y < 0) != (to.y < edge.y) && to.x < edge.x * to.y / edge.y) is_inside = !is_inside;
    }
    return is_inside ? nearest : -nearest;
}

static Color pointer(Vec2 at, float pixel) {
    static const Vec2 outline[] = {{-0.9F, -0.9F}, {0.55F, -0.08F}, {-0.02F, 0.1F}, {0.42F, 0.68F},
                                   {0.16F, 0.86F}, {-0.26F, 0.27F}, {-0.62F, 0.72F}};
    bool is_lit = (at.x + 0.9F) * 1.38F > at.y + 0.9F;
    return outlined(color_shaded(RGB(0xFFFFFF), is_lit ? 1 : 0.7F), polygon_depth(outline, COUNT_OF(outline), at),
                    pixel, 0.09F);
}

static Color crosshair(Vec2 at, float pixel) {
    float radius = vec2_length(at), across = float_min(fabsf(at.x), fabsf(at.y));
    float ring = 0.06F - fabsf(radius - 0.6F), hairs = float_min(0.06F - across, 0.3F - fabsf(radius - 0.58F));
    return outlined(RGB(0xFFFFFF), float_max(float_max(ring, hairs), 0.07F - radius), pixel, 0.08F);
}

static Color bezel(Vec2 at, float pixel) {
    float radius = vec2_length(at), across = float_clamp((radius - 0.88F) / 0.07F, -1, 1);
    float shine = 0.62F - 0.4F * across * (at.x * 0.5F + at.y * 0.85F) - 0.22F * across * across;
    return outlined(color_between(RGB(0x5A3C12), RGB(0xF8DC8C), shine), 0.07F - fabsf(radius - 0.88F), pixel, 0.035F);
}

static Color paint(Emblem emblem, Vec2 at, float pixel) {
    float radius = vec2_length(at), depth = 1 - pixel / 2 - radius;
    if (emblem == EMBLEM_POINTER) return pointer(at, pixel);
    if (emblem == EMBLEM_CROSSHAIR) return crosshair(at, pixel);
    if (emblem == EMBLEM_BEZEL) return bezel(at, pixel);
    if (emblem == EMBLEM_RING) depth = float_min(depth, 2.2F * pixel - depth);
    if (emblem == EMBLEM_MOON) depth = float_min(0.8F - radius, vec2_distance(at, (Vec2){0.42F, -0.24F}) - 0.66F);
    if (emblem == EMBLEM_SUN) depth = 0.56F + 0.4F * powf(fabsf(cosf(4 * atan2f(at.y, at.x))), 6) - radius;
    return color_faded(RGB(0xFFFFFF), cover(depth, pixel));
}

void emblem_paint(Emblem emblem, int32_t size, Color tint, Color *pixels) {
    float pixel = 2.0F / size;
    for (int32_t y = 0; y < size; y++)
        for (int32_t x = 0; x < size; x++) {
            Color c = paint(emblem, (Vec2){(x + 0.5F) * pixel - 1, (y + 0.5F) * pixel - 1}, pixel);
            pixels[y * size + x] =
                (Color){c.red * tint.red / 255, c.green * tint.green / 255, c.blue * tint.blue / 255, c.alpha};
        }
}

void emblem_draw(Canvas *canvas, Vec2 centre, float size, Emblem emblem, Color tint) {
    int32_t side = (int32_t)float_clamp(size * canvas->scale + 0.5F, 2, MAX_SPRITE_SIZE);
    uint64_t key = sprite_key(SPRITE_EMBLEM, (uint64_t)side << 8 | emblem);
    Sprite sprite;
    if (!canvas_find_sprite(canvas, key, &sprite)) {
        Color *pixels = memory_new((size_t)side * side, sizeof(Color));
        emblem_paint(emblem, side, RGB(0xFFFFFF), pixels);
        sprite = canvas_add_sprite(canvas, key, (Sprite){.width = side, .height = side}, pixels);
        free(pixels);
    }
    Area at = area_around(vec2_scale(centre, canvas->scale), side, side);
    canvas_sprite(canvas, (Area){rintf(at.x), rintf(at.y), side, side}, sprite, tint);
}
