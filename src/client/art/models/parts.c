// Small things that many models have.
#include "client/art/models/models.h"

Paint stone_paint(const Kit *kit, Paint usual) { return paint_mix(usual, kit_coat(kit, usual), 0.6F); }

void part_lit_gem(Kit *kit, Paint paint, Vec3 centre, float radius, float half_height) {
    Pen outer = kit_enter(kit, centre, 0);
    kit->pen.coat = COAT_LAMP;
    kit->pen.mirrors = false;
    // Lamps are not shaded, so their facets need paints of their own.
    for (int32_t i = 0; i < 5; i++, kit_enter(kit, at(0, 0, 0), 72)) {
        float y = radius * 0.73F;
        kit_panel(kit, paint_mix(paint, SNOW, 0.12F * (i * 2 % 5)), {radius, -y, 0}, {radius, y, 0},
                  {0, 0, half_height});
        kit_panel(kit, paint_shade(paint, 0.95F - 0.07F * (i * 2 % 5)), {radius, y, 0}, {radius, -y, 0},
                  {0, 0, -half_height});
    }
    kit->pen = outer;
}

// Only a model's first flame flickers, and only its first flag waves: each takes a bone.
void part_flame(Kit *kit, Vec3 base, float size, Hue hue) {
    Shades fire = hue_shades(hue ? hue : HUE_FIRE);
    Pen outer = kit_enter(kit, base, 0);
    kit->pen.coat = COAT_LAMP;
    if (!kit->joints[BONE_FLAME].exists) {
        kit_bone(kit, BONE_FLAME, outer.bone, at(0, 0, 0));
        kit_spin(kit, BONE_FLAME, at(0, 0, 1), 1700);
        kit_waver(kit, BONE_FLAME, CHANNEL_SCALE, at(-0.06F, -0.06F, 0.18F), 430);
    }
    kit_stack(kit, fire.bright, 4, at(0, 0, 0), {0, size * 0.4F}, {size * 0.7F, size * 0.55F},
              {size * 2.5F, 0, 0, size * 0.2F});
    for (int32_t i = 0; i < 4; i++)
        kit_spike(kit, fire.deep, around(90 * i, size * 0.5F, 0),
                  around(90 * i + 25, size * 0.8F, size * (1.3F + 0.5F * (i % 2))), size * 0.5F);
    kit->pen = outer;
}

void part_flag(Kit *kit, Paint cloth, Vec3 base, float height) {
    Pen outer = kit_enter(kit, base, 0);
    kit_beam(kit, DARK_WOOD, at(0, 0, 0), at(0, 0, height), 1.8F);
    kit_spike(kit, GOLD, at(0, 0, height), at(0, 0, height + 10), 3);
    if (!kit->joints[BONE_FLAG].exists) {
        kit_bone(kit, BONE_FLAG, outer.bone, at(0, 0, height));
        kit_waver(kit, BONE_FLAG, CHANNEL_TURN, at(0, 0, 14), 1900);
    }
    float top = height - 2, low = height - 28;
    kit_sheet(kit, cloth, {0, 0, top}, {0, 0, low}, {8, 20, low}, {-4, 20, top});
    kit_sheet(kit, paint_shade(cloth, 0.85F), {-4, 34, top - 14}, {-10, 46, top - 2}, {-4, 20, top}, {8, 20, low},
              {2, 46, low});
    kit->pen = outer;
}

// Its axle runs along y.
void part_wheel(Kit *kit, Vec3 hub, float radius) {
    Pen outer = kit_enter(kit, hub, hub.y < 0 ? -90 : 90);
    kit_hull(kit, DARK_WOOD, 7, at(0, 0, 0), {-4, radius}, {4, radius});
    kit_hull(kit, PALE_WOOD, 4, at(0, 0, 0), {4, radius * 0.5F}, {9});
    kit->pen = outer;
}

void part_crate(Kit *kit, Vec3 base, float half, float yaw) {
    Pen outer = kit_enter(kit, base, yaw);
    float inner = half * 0.74F, top = half * 2 + 0.4F;
    kit_box(kit, WOOD, at(0, 0, 0), half, half, half * 2);
    kit_panel(kit, PALE_WOOD, {inner, inner, top}, {-inner, inner, top}, {-inner, -inner, top}, {inner, -inner, top});
    for (int32_t i = 0; i < 4; i++, kit_enter(kit, at(0, 0, 0), 90))
        kit_plate(kit, paint_shade(PALE_WOOD, 0.85F), at(half + 0.4F, 0, half - inner), inner, inner * 2);
    kit->pen = outer;
}

void part_barrel(Kit *kit, Vec3 base, float radius) {
    kit_stack(kit, WOOD, 7, base, {0, radius * 0.8F}, {radius * 1.2F, radius}, {radius * 2.4F, radius * 0.8F});
    kit_stack(kit, IRON, 7, base, {radius * 1.6F, radius * 0.99F}, {radius * 1.9F, radius * 0.94F});
}

void part_log(Kit *kit, Vec3 from, Vec3 to, float radius) {
    kit_rod(kit, WOOD, 5, from, to, radius, radius);
    kit_rod(kit, PALE_WOOD, 4, vec3_mix(from, to, -0.01F), vec3_mix(from, to, 1.01F), radius * 0.6F, radius * 0.6F);
}

void part_skull(Kit *kit, Vec3 base, float size) {
    Pen outer = kit_enter(kit, base, 0);
    kit_grow(kit, size / 10);
    kit_stack(kit, IVORY, 5, at(0, 0, 0), {0, 5, 5, 3}, {7, 9}, {14, 9}, {19, 4});
    kit->pen.mirrors = true;
    kit_plate(kit, SOOT, at(9.3F, 3.6F, 7.5F), 2.2F, 5);
    kit->pen = outer;
}

void part_fence(Kit *kit, Vec3 from, Vec3 to) {
    int32_t spans = int_clamp(lroundf(vec3_length(vec3_sub(to, from)) / 64), 1, 8);
    for (int32_t i = 0; i <= spans; i++)
        kit_box(kit, DARK_WOOD, vec3_sub(vec3_mix(from, to, (float)i / spans), at(0, 0, 16)), 4, 4,
                kit_between(kit, 62, 68));
    for (int32_t rail = 1; rail <= 2; rail++)
        kit_beam(kit, paint_shade(WOOD, 1.15F), vec3_add(from, at(0, 0, 19 * rail)),
                 vec3_add(to, at(0, 0, 19 * rail + kit_between(kit, -2, 2))), 2.9F);
}

void part_crag(Kit *kit, Paint paint, Vec3 base, float radius, float height) {
    Pen outer = kit_enter(kit, base, kit_between(kit, 0, 360));
    kit_pitch(kit, kit_between(kit, 5, 13));
    float narrow = kit_between(kit, 0.72F, 0.92F), shoulder = height * 0.72F;
    kit_stack(kit, paint, 5, at(0, 0, 0), {-radius * 0.6F, radius * 1.14F, radius * narrow * 1.14F},
              {shoulder, radius * 0.84F, radius * narrow * 0.84F});
    kit_stack(kit, kit_has(kit, TRAIT_SNOWY) ? SNOW : paint_shade(paint, 1.14F), 5, at(0, 0, 0),
              {shoulder, radius * 0.84F, radius * narrow * 0.84F},
              {height, radius * 0.4F, radius * 0.36F, -radius * 0.18F});
    kit->pen = outer;
}

void part_stones(Kit *kit, Paint paint, int32_t count, float reach, float size) {
    float start = kit_between(kit, 0, 360);
    for (int32_t i = 0; i < count; i++) {
        float radius = size * kit_between(kit, 0.6F, 1.2F);
        Paint shade = paint_shade(paint, kit_between(kit, 0.85F, 1.05F));
        kit_blob(kit, shade, kit_has(kit, TRAIT_SNOWY) ? SNOW : shade, 4,
                 around(start + 360.0F * i / count, reach * kit_between(kit, 0.55F, 1), radius * 0.2F),
                 at(radius, radius, radius * 0.8F));
    }
}
