// Plants and stones.
#include "client/art/models/models.h"

static Paint cover(const Kit *kit, Paint bare) { return kit_has(kit, TRAIT_SNOWY) ? SNOW : bare; }
static Vec3 scatter(Kit *kit, int32_t index, float reach) {
    return around(137 * index + kit_between(kit, 0, 40), reach * kit_between(kit, 0.3F, 1), 0);
}
static Vec3 above(Vec3 point, float height) { return at(point.x, point.y, point.z + height); }

static void blades(Kit *kit, Paint paint, int32_t count, float reach, float height) {
    for (int32_t i = 0; i < count; i++) {
        Vec3 foot = scatter(kit, i, reach);
        kit_spike(kit, paint_shade(paint, kit_between(kit, 0.9F, 1.2F)), above(foot, -6),
                  above(vec3_scale(foot, 1.5F), height * kit_between(kit, 0.7F, 1.1F)), 4.5F);
    }
}

void build_shrub(Kit *kit) {
    Paint leaves = kit_coat(kit, kit_pick(kit, LEAF, 0x48883C, 0x6CA040));
    kit_blob(kit, leaves, cover(kit, paint_shade(leaves, 1.15F)), 6, at(0, 0, 16), at(34, 34, 34));
    kit_blob(kit, paint_shade(leaves, 0.88F), cover(kit, leaves), 4, around(kit_between(kit, 0, 360), 28, 8),
             at(24, 24, 22));
    scenery_end(kit, leaves);
}

void build_flowers(Kit *kit) {
    Paint petals = kit_pick(kit, 0xF4D848, 0xF08CB0, SNOW, 0x9C8CF0, 0xF0684C);
    blades(kit, LEAF, 5, 26, 26);
    for (int32_t i = 0; i < 5; i++)
        kit_band(kit, GOLD, petals, 5, above(scatter(kit, i, 34), kit_between(kit, 16, 26)), 0, 8);
    scenery_end(kit, LEAF);
}

void build_reeds(Kit *kit) {
    blades(kit, kit_coat(kit, 0x7CA048), 7, 22, 84);
    for (int32_t i = 0; i < 3; i++) {
        Vec3 head = above(scatter(kit, i, 18), kit_between(kit, 58, 76));
        kit_spike(kit, 0x7CA048, at(head.x, head.y, 0), above(head, 10), 2.5F);
        kit_spike(kit, DARK_WOOD, head, above(head, 28), 4);
    }
    scenery_end(kit, LEAF);
}

void build_crop(Kit *kit) {
    Paint grain = kit_has(kit, TRAIT_BROKEN) ? 0x54483C : kit_coat(kit, STRAW);
    for (int32_t i = 0; i < 5; i++)
        kit_stack(kit, paint_shade(grain, kit_between(kit, 0.92F, 1.08F)), 3, scatter(kit, i, 36), {-8}, {36, 10},
                  {kit_between(kit, 56, 70)});
    scenery_end(kit, grain);
}

void build_lilies(Kit *kit) {
    for (int32_t i = 0; i < 4; i++)
        kit_band(kit, 0x84BC54, 0x54983C, 6, above(scatter(kit, i, 48), 2 + i * 0.4F), 0, kit_between(kit, 13, 21));
    kit_gem(kit, 0xF8B8D4, at(8, 4, 8), 7, 7);
    scenery_end(kit, LEAF);
}

void build_mushrooms(Kit *kit) {
    Paint cap = kit_coat(kit, kit_pick(kit, RED, 0xD09C58, 0x9C78C8));
    for (int32_t i = 0; i < 3; i++) {
        Vec3 foot = scatter(kit, i, 28);
        float size = 17 - 4 * i;
        kit_spike(kit, LINEN, above(foot, -4), above(foot, size * 2.2F), size * 0.45F);
        kit_stack(kit, cap, 5, above(foot, size * 1.3F), {0, size}, {size * 0.7F, size * 0.45F});
    }
    scenery_end(kit, cap);
}

void build_cactus(Kit *kit) {
    const Paint green = 0x68984C;
    kit_stack(kit, green, 5, at(0, 0, 0), {-10, 13}, {100, 14}, {114});
    for (int32_t side = -1; side <= 1; side += 2) {
        float z = 44 + 10 * side;
        kit_beam(kit, green, at(0, 0, z), at(0, 34 * side, z + 4), 7);
        kit_stack(kit, green, 4, at(0, 32 * side, z), {0, 8}, {34, 8}, {43});
    }
    scenery_end(kit, green);
}

void build_thorns(Kit *kit) {
    Paint bark = kit_coat(kit, 0x6C5848);
    for (int32_t i = 0; i < 5; i++)
        kit_horn(kit, bark, around(72 * i, 12, -6), around(72 * i + 15, 40, kit_between(kit, 26, 44)),
                 around(72 * i + 50, 44, kit_between(kit, 60, 96)), 7);
    scenery_end(kit, bark);
}

void build_stump(Kit *kit) {
    kit_stack(kit, WOOD, 6, at(0, 0, 0), {-14, 50}, {14, 32}, {52, 29});
    kit_band(kit, DARK_WOOD, PALE_WOOD, 6, at(0, 0, 52.5F), 0, 28);
    scenery_end(kit, WOOD);
}

void build_log(Kit *kit) {
    float half = kit->standin.width ? kit->standin.width * 0.42F : 90, radius = float_clamp(half * 0.2F, 12, 34);
    part_log(kit, at(0, -half, radius * 0.7F), at(0, half, radius * 0.7F), radius);
    kit_rod(kit, WOOD, 4, at(0, half * 0.3F, radius), at(radius * 1.2F, half * 0.5F, radius * 2.6F), radius * 0.3F,
            radius * 0.2F);
    scenery_end(kit, WOOD);
}

void build_rock(Kit *kit) {
    Paint stone = paint_shade(stone_paint(kit, 0x8C8A84), kit_between(kit, 0.9F, 1.04F));
    float height = kit_has(kit, TRAIT_FIXED) ? kit_between(kit, 44, 74) : 92;
    part_crag(kit, stone, at(-6, 0, 0), 42, height);
    part_crag(kit, paint_shade(stone, 0.88F), around(kit_between(kit, 0, 360), 38, 0), 24, height * 0.5F);
    scenery_end(kit, stone);
}

void build_spire(Kit *kit) {
    Paint stone = stone_paint(kit, 0x948C84);
    for (int32_t i = 0; i < 3; i++) {
        Pen outer = kit_enter(kit, around(kit_between(kit, 0, 60) + 150 * i, i ? 36 : 0, 0), kit_between(kit, 0, 360));
        kit_grow(kit, i ? kit_between(kit, 0.45F, 0.65F) : 1);
        kit_stack(kit, stone, 5, at(0, 0, 0), {-20, 46}, {70, 28, 0, 5}, {kit_between(kit, 140, 180), 9, 0, -3});
        kit->pen = outer;
    }
    scenery_end(kit, stone);
}

void build_crystal(Kit *kit) {
    Shades ice = kit_shades(kit, HUE_FROST);
    for (int32_t i = 0; i < 4; i++) {
        Pen outer = kit_enter(kit, around(120 * i, i ? 22 : 0, -8), 120 * i + kit_between(kit, -30, 30));
        kit_pitch(kit, i ? 26 : 5);
        kit_grow(kit, i ? kit_between(kit, 0.55F, 0.8F) : 1);
        kit_stack(kit, paint_mix(ice.deep, ice.bright, kit_between(kit, 0.3F, 0.8F)), 5, at(0, 0, 0), {0, 20}, {84, 24},
                  {124});
        kit->pen = outer;
    }
    scenery_end(kit, ice.bright);
}

void build_floe(Kit *kit) {
    kit_blob(kit, 0xA8D4EC, SNOW, 7, at(0, 0, 0), at(kit_between(kit, 50, 66), kit_between(kit, 50, 66), 14));
    scenery_end(kit, SNOW);
}

void build_crater(Kit *kit) {
    Paint deep = kit->standin.hue == HUE_FIRE ? hue_shades(HUE_FIRE).deep : SOOT;
    kit_band(kit, deep, 0x4C4038, 7, at(0, 0, 4), 0, 62);
    part_stones(kit, 0x74685C, 6, 84, 20);
    scenery_end(kit, SOIL);
}

void build_bones(Kit *kit) {
    kit_beam(kit, IVORY, at(0, -30, 4), at(0, 26, 4), 2.8F);
    for (int32_t i = 0; i < 6; i++) {
        float y = -20 + 15 * (i % 3), side = i < 3 ? 1 : -1;
        kit_horn(kit, IVORY, at(0, y, 3), at(18 * side, y, 12), at(11 * side, y, 32), 2.8F);
    }
    part_skull(kit, at(8, 38, 0), 11);
    scenery_end(kit, IVORY);
}

// Fish, or at a tier above zero birds, that go round and round.
void build_shoal(Kit *kit) {
    float height = kit->standin.tier ? 300 : 6;
    kit_bone(kit, BONE_SPINNER, BONE_ROOT, at(0, 0, 0));
    kit_spin(kit, BONE_SPINNER, at(0, 0, 1), 8000);
    for (int32_t i = 0; i < 3; i++) {
        Pen outer = kit_enter(kit, around(50 * i, kit_between(kit, 50, 100), height + 6 * i), 50 * i + 90);
        kit->pen.mirrors = true;
        if (kit->standin.tier)
            kit_sheet(kit, kit_coat(kit, LINEN), {8, 0, 0}, {-7, 22, 7}, {-6, 0, 0});
        else
            kit_panel(kit, 0xE09048, {14, 0, 0}, {2, 5, 0}, {-9, 1, 0}, {-16, 6, 0}, {-13, 0, 0});
        kit->pen = outer;
    }
    scenery_end(kit, LINEN);
}
