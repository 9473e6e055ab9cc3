#include "client/art/icons/mount.h"

enum { OUTLINE = 0x14121C, OUTLINE_WIDTH = 3, SHADOW_OFFSET = 5, PIP_SIZE = 7, MAX_PIPS = 5 };

static bool is_drawn(const Bitmap *drawing, int32_t x, int32_t y) {
    return x >= 0 && y >= 0 && x < DRAWING_SIZE && y < DRAWING_SIZE && drawing->pixels[y * DRAWING_SIZE + x].alpha;
}

static bool is_outline(const Bitmap *drawing, int32_t x, int32_t y) {
    for (int32_t dy = -1; dy <= 1; dy++)
        for (int32_t dx = -1; dx <= 1; dx++) {
            int32_t reach = dx && dy ? OUTLINE_WIDTH - 1 : OUTLINE_WIDTH;
            if (is_drawn(drawing, x + dx * reach, y + dy * reach)) return true;
        }
    return false;
}

static Vec3 channels_of(Color color) { return (Vec3){color.red, color.green, color.blue}; }

// It glows behind the subject, and is dark at the corners.
static Vec3 backdrop_at(const Bitmap *drawing, Paint backdrop, int32_t x, int32_t y) {
    float distance = vec2_distance((Vec2){x, y}, (Vec2){DRAWING_SIZE * 0.45F, DRAWING_SIZE * 0.4F}) / DRAWING_SIZE;
    float light = float_max(1.05F - 1.05F * distance, 0.2F) *
                  (is_drawn(drawing, x - SHADOW_OFFSET, y - SHADOW_OFFSET) ? 0.65F : 1);
    return vec3_scale(channels_of(paint_color(backdrop)), light);
}

Bitmap mount_drawing(const Bitmap *drawing, Paint backdrop, Arena *arena) {
    Bitmap icon = bitmap_new(arena, ICON_SIZE, ICON_SIZE);
    for (int32_t i = 0; i < ICON_SIZE * ICON_SIZE; i++) {
        Vec3 sum = {0};
        int32_t count = 0;
        for (int32_t sample = 0; sample < 4; sample++) {
            int32_t x = i % ICON_SIZE * 2 + sample % 2, y = i / ICON_SIZE * 2 + sample / 2;
            if (is_drawn(drawing, x, y))
                sum = vec3_add(sum, channels_of(drawing->pixels[y * DRAWING_SIZE + x]));
            else if (is_outline(drawing, x, y))
                sum = vec3_add(sum, channels_of(paint_color(OUTLINE)));
            else if (backdrop)
                sum = vec3_add(sum, backdrop_at(drawing, backdrop, x, y));
            else
                continue;
            count++;
        }
        if (count)
            icon.pixels[i] =
                color_clamped((int32_t)sum.x / count, (int32_t)sum.y / count, (int32_t)sum.z / count, 255 * count / 4);
    }
    return icon;
}

void mount_add_pips(Bitmap *icon, int32_t count) {
    for (int32_t pip = 0; pip < int_min(count, MAX_PIPS); pip++)
        for (int32_t y = 0; y <= PIP_SIZE; y++)
            for (int32_t x = 0; x <= PIP_SIZE; x++) {
                Color color = paint_color(x % PIP_SIZE && y % PIP_SIZE ? GOLD : OUTLINE);
                color.alpha = 255;
                icon->pixels[(ICON_SIZE - 12 + y) * ICON_SIZE + ICON_SIZE - 12 - pip * (PIP_SIZE + 1) + x] = color;
            }
}
