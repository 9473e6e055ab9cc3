// Buildings that maps place: homes, lairs, mines and the like.
#include "client/art/models/models.h"

void build_house(Kit *kit) {
    int32_t plan = kit->standin.seed % 3;
    building_begin(kit);
    if (masonry_of(kit).style != STYLE_TOWN) {
        part_house(kit, at(0, 0, 0), 70, 70, 62);
    } else if (kit->standin.tier) {
        part_house(kit, at(14, 0, 0), 76, 50, 80);
        part_turret(kit, at(-56, 54, 0), 28, 150);
    } else {
        float peak = part_house(kit, at(0, 0, 0), plan ? 58 : 78, plan ? 82 : 60, plan == 2 ? 98 : 72);
        kit_box(kit, STONE, at(-22, 36, 70), 9, 9, peak - 62);
        if (plan == 1) part_barrel(kit, at(76, 58, 0), 12);
    }
    building_end(kit);
}

void build_windmill(Kit *kit) {
    Masonry with = masonry_of(kit);
    building_begin(kit);
    kit_stack(kit, with.stone, 8, at(0, 0, 0), {-30, 70}, {50, 60});
    kit_stack(kit, with.wall, 8, at(0, 0, 50), {0, 57}, {120, 42});
    kit_stack(kit, with.roof, 8, at(0, 0, 170), {0, 52}, {34, 32}, {62});
    kit_plate(kit, DARK_WOOD, at(67, 0, 0), 13, 44);
    kit_beam(kit, DARK_WOOD, at(30, 0, 165), at(74, 0, 165), 6);
    kit_enter(kit, at(70, 0, 165), 0);
    kit_bone(kit, BONE_SPINNER, kit->pen.bone, at(0, 0, 0));
    kit_spin(kit, BONE_SPINNER, at(1, 0, 0), 9000);
    for (int32_t i = 0; i < 4; i++, kit_roll(kit, 90)) {
        kit_beam(kit, DARK_WOOD, at(0, 0, 0), at(0, 0, 124), 2.9F);
        kit_sheet(kit, LINEN, {0, 2, 28}, {-5, 28, 28}, {-5, 38, 120}, {0, 2, 120});
    }
    building_end(kit);
}

void build_tent(Kit *kit) {
    building_begin(kit);
    kit_stack(kit, HIDE, 7, at(0, 0, 0), {-20, 78}, {54, 42});
    kit_stack(kit, kit_pick(kit, RED, 0x4C7C9C, 0x5C8848), 7, at(0, 0, 54), {0, 42}, {18, 33});
    kit_stack(kit, LINEN, 7, at(0, 0, 72), {0, 33}, {52, 5});
    kit_panel(kit, SOOT, {69.5F, -19, 0}, {69.5F, 19, 0}, {44, 0, 52});
    for (int32_t i = 0; i < 4; i++) kit_beam(kit, DARK_WOOD, around(90 * i, -5, 112), around(90 * i, 15, 152), 2.2F);
    building_end(kit);
}

// A heap of rock with a dark mouth at `front`.
static void cave(Kit *kit, Paint rock, float half, float front) {
    part_crag(kit, rock, at(-half * 0.2F, 0, 0), half * 0.66F, half * 1.35F);
    for (int32_t side = -1; side <= 1; side += 2) {
        part_crag(kit, paint_shade(rock, 0.92F), at(half * 0.3F, half * 0.62F * side, 0), half * 0.38F,
                  half * (0.66F + 0.1F * side));
        part_crag(kit, paint_shade(rock, 0.82F), at(-half * 0.42F, half * 0.6F * side, 0), half * 0.4F,
                  half * (0.95F - 0.12F * side));
    }
    kit_stack(kit, rock, 4, at(front - half * 0.3F, 0, 0), {-20, half * 0.3F, half * 0.4F},
              {half * 0.7F, half * 0.3F, half * 0.32F}, {half * 0.9F, half * 0.1F, half * 0.2F, -half * 0.2F});
    kit_plate(kit, SOOT, at(front + 0.6F, 0, 0), half * 0.25F, half * 0.64F);
}

void build_den(Kit *kit) {
    building_begin(kit);
    cave(kit, stone_paint(kit, 0x948C80), 96, 76);
    part_skull(kit, at(68, 0, 66), 13);
    kit->pen.mirrors = true;
    kit_horn(kit, IVORY, at(80, 34, 0), at(88, 42, 38), at(82, 22, 74), 6);
    kit->pen.mirrors = false;
    building_end(kit);
}

static void ore_cart(Kit *kit, Vec3 base) {
    kit_stack(kit, IRON, 4, base, {6, 13, 10}, {28, 18, 14});
    kit_blob(kit, GOLD, 0xFFE070, 5, vec3_add(base, at(0, 0, 29)), at(15, 12, 12));
}

void build_mine(Kit *kit) {
    static const Vec3 seams[] = {{14, 34, 160}, {-22, -22, 182}, {40, -44, 124}, {54, 84, 100},
                                 {58, -88, 76}, {-44, 92, 114},  {-40, -84, 144}};
    Masonry with = masonry_of(kit);
    building_begin(kit);
    cave(kit, 0x887868, 132, 92);
    kit->pen.mirrors = true;
    kit_box(kit, WOOD, at(96, 38, -10), 7, 7, 100);
    kit_box(kit, IRON, at(120, 12, -10), 36, 2, 17);
    kit->pen.mirrors = false;
    kit_box(kit, paint_shade(WOOD, 1.2F), at(94, 0, 86), 8, 54, 14);
    for (int32_t i = 0; i < 3; i++) kit_box(kit, DARK_WOOD, at(108 + 19 * i, 0, -10), 4, 20, 15);
    ore_cart(kit, at(132, -52, 0));
    for (int32_t i = 0; i < COUNT_OF(seams); i++) {
        Pen outer = kit_enter(kit, seams[i], 70 * i);
        kit_pitch(kit, 24);
        part_lit_gem(kit, 0xF0B428, at(0, 0, 0), 13 + 3 * (i % 3), 36);
        kit->pen = outer;
    }
    part_lit_gem(kit, LAMPLIGHT, at(108, 38, 66), 6, 9);
    // A mine that has been claimed wears its owner's turrets.
    if (with.style == STYLE_CRYPT || with.style == STYLE_GROVE)
        for (int32_t side = -1; side <= 1; side += 2) part_turret(kit, at(66, 116 * side, 0), 28, 125);
    building_end(kit);
}

void build_fountain(Kit *kit) {
    Shades water = kit_shades(kit, HUE_WATER);
    Masonry with = masonry_of(kit);
    Paint stone = with.style == STYLE_GROVE ? with.stone : PALE_STONE;
    building_begin(kit);
    kit_stack(kit, stone, 8, at(0, 0, 0), {-30, 96}, {28, 86});
    kit_stack(kit, stone, 6, at(0, 0, 28), {0, 20}, {34, 11}, {50, 38});
    kit_stack(kit, stone, 4, at(0, 0, 78), {0, 7}, {26, 4});
    if (with.style == STYLE_GROVE) {
        kit->pen.mirrors = true;
        kit_horn(kit, TEAM_ROOF, at(-50, 62, 20), at(-62, 76, 100), at(-50, 20, 165), 16);
        kit->pen.mirrors = false;
    }
    if (!kit_has(kit, TRAIT_FIXED)) {
        kit_spray(kit, at(0, 0, 104), (Spray){water.bright, water.deep, 14, 90, 24, 220, 4, 0.9F, .size = 9});
        kit->pen.coat = COAT_LAMP;
    }
    kit_band(kit, water.bright, water.deep, 8, at(0, 0, 29), 0, 78);
    kit_band(kit, water.bright, water.deep, 6, at(0, 0, 79), 0, 36);
    building_end(kit);
}

void build_portal(Kit *kit) {
    Shades magic = kit_shades(kit, HUE_WATER);
    Paint stone = stone_paint(kit, DARK_STONE);
    building_begin(kit);
    kit_stack(kit, STONE, 8, at(0, 0, 0), {-30, 130}, {6, 112});
    kit->pen.mirrors = true;
    kit_stack(kit, stone, 4, at(-20, 96, 0), {0, 26}, {150, 18});
    kit_rod(kit, stone, 4, at(-20, 100, 140), at(-20, 22, 224), 19, 8);
    kit->pen.mirrors = false;
    part_lit_gem(kit, magic.deep, at(-20, 0, 228), 13, 24);
    kit_enter(kit, at(-20, 0, 104), 0);
    kit_bone(kit, BONE_SPINNER, kit->pen.bone, at(0, 0, 0));
    kit_spin(kit, BONE_SPINNER, at(1, 0, 0), 7000);
    kit->pen.coat = COAT_GLOW;
    kit_pitch(kit, 90);
    for (int32_t side = 0; side < 2; side++, kit_pitch(kit, 180))
        kit_band(kit, magic.bright, paint_shade(magic.deep, 0.6F), 7, at(0, 0, 0), 0, 92);
    building_end(kit);
}

void build_circle(Kit *kit) {
    Shades magic = kit_shades(kit, HUE_FROST);
    bool is_fixed = kit_has(kit, TRAIT_FIXED);
    building_begin(kit);
    if (!is_fixed) kit_stack(kit, DARK_STONE, 12, at(0, 0, 0), {-16, 100}, {4, 92});
    kit->pen.coat = COAT_LAMP;
    kit_band(kit, is_fixed ? magic.deep : TEAM, is_fixed ? magic.deep : TEAM, 12, at(0, 0, 5), 76, 86);
    kit_band(kit, magic.deep, magic.bright, 6, at(0, 0, 5), 22, 30);
    for (int32_t i = 0; i < 6; i++, kit_enter(kit, at(0, 0, 0), 60))
        kit_panel(kit, magic.bright, {38, 0, 5}, {54, -8, 5}, {68, 0, 5}, {54, 8, 5});
    building_end(kit);
}
