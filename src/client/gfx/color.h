// Arithmetic on colours, as bytes and as red, green and blue from 0 to 1. No GL.
#pragma once

#include "base/vec3.h"

// From 0xRRGGBB.
#define RGBA(hex, opacity) ((Color){(hex) >> 16 & 255, (hex) >> 8 & 255, (hex) % 256, (opacity)})
#define RGB(hex) RGBA(hex, 255)

static inline uint8_t channel_of(float value) { return (uint8_t)(float_clamp(value, 0, 255) + 0.5F); }
static inline Color color_faded(Color color, float opacity) {
    return (Color){color.red, color.green, color.blue, channel_of(color.alpha * float_clamp(opacity, 0, 1))};
}
static inline Color color_shaded(Color color, float light) {
    return (Color){channel_of(color.red * light), channel_of(color.green * light), channel_of(color.blue * light),
                   color.alpha};
}
static inline Color color_between(Color a, Color b, float share) {
    return (Color){channel_of(a.red + (b.red - a.red) * share), channel_of(a.green + (b.green - a.green) * share),
                   channel_of(a.blue + (b.blue - a.blue) * share), channel_of(a.alpha + (b.alpha - a.alpha) * share)};
}
static inline Color color_multiply(Color a, Color b) {
    return color_clamped(a.red * b.red / 255, a.green * b.green / 255, a.blue * b.blue / 255, a.alpha * b.alpha / 255);
}

// From 0xRRGGBB.
static inline Vec3 rgb_of_hex(uint32_t hex) {
    return (Vec3){(float)(hex >> 16 & 255) / 255, (float)(hex >> 8 & 255) / 255, (float)(hex & 255) / 255};
}
static inline Vec3 rgb_of_color(Color color) {
    return vec3_scale((Vec3){color.red, color.green, color.blue}, 1.0F / 255);
}
static inline Vec3 rgb_multiply(Vec3 a, Vec3 b) { return (Vec3){a.x * b.x, a.y * b.y, a.z * b.z}; }
static inline Color color_of_rgb(Vec3 rgb, float alpha) {
    return color_clamped(float_to_int(rgb.x * 255), float_to_int(rgb.y * 255), float_to_int(rgb.z * 255),
                         float_to_int(alpha * 255));
}
