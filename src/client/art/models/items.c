// Items, as they lie on the ground and as their icons show them.
#include "client/art/models/models.h"

static const Vec3 GROUND = {0, 0, 0};

static Shades item_shades(const Kit *kit) {
    static const Hue hues[] = {HUE_BLOOD, HUE_WATER, HUE_NATURE, HUE_ARCANE, HUE_FIRE, HUE_SHADOW, HUE_FROST};
    return kit_shades(kit, hues[kit->standin.seed % COUNT_OF(hues)]);
}

static void item_end(Kit *kit) {
    kit_act(kit, ACT_STAND, 2600);
    if (kit_has(kit, TRAIT_FIXED)) return;
    kit_sway(kit, BONE_ROOT, CHANNEL_MOVE, at(0, 0, 5), at(0, 0, 3), 1, 0);
    kit_sway(kit, BONE_ROOT, CHANNEL_TURN, GROUND, at(0, 0, 12), 1, 0.25F);
    kit_act(kit, ACT_BIRTH, 500);
    kit_move(kit, BONE_ROOT, {0, 0, 0, 30}, {0.4F, 0, 0, 50}, {1, 0, 0, 5});
    kit_act(kit, ACT_DEATH, 400);
    kit_scale(kit, BONE_ROOT, {0.3F, 1.2F, 1.2F, 1.2F}, {1});
}

// An upright hoop that faces +x.
static void hoop(Kit *kit, Paint paint, Vec3 centre, float radius, float thickness) {
    enum { SIDES = 8 };
    for (int32_t i = 0; i < SIDES; i++) {
        Vec3 from = around(360.0F * i / SIDES - 5, radius, 0), to = around(360.0F * (i + 1) / SIDES + 5, radius, 0);
        kit_beam(kit, paint, vec3_add(centre, at(0, from.x, from.y)), vec3_add(centre, at(0, to.x, to.y)), thickness);
    }
}

// Flat things lean back, so that they show from above.
static void lean(Kit *kit) {
    kit_enter(kit, at(12, 0, 2), 0);
    kit_pitch(kit, -32);
}

void build_chest(Kit *kit) {
    kit_enter(kit, GROUND, 90);
    Paint wood = paint_mix(WOOD, kit_coat(kit, WOOD), 0.5F);
    kit_box(kit, wood, GROUND, 26, 17, 20);
    kit_hull(kit, wood, 6, at(0, 0, 22), {-26, 12, 16}, {26, 12, 16});
    for (int32_t end = -1; end <= 1; end += 2) {
        kit_hull(kit, GOLD, 6, at(18 * end, 0, 22), {-3.5F, 13, 17.5F}, {3.5F, 13, 17.5F});
        kit_box(kit, GOLD, at(18 * end, 0, 0), 3.5F, 18, 20);
    }
    kit_gem(kit, GOLD, at(0, -18, 19), 5, 8);
    item_end(kit);
}

void build_potion(Kit *kit) {
    Shades liquid = item_shades(kit);
    float belly = 15 + 2 * (kit->standin.seed % 3);
    kit_stack(kit, liquid.deep, 8, GROUND, {0, belly * 0.6F}, {10, belly}, {22, belly});
    kit_stack(kit, paint_mix(liquid.bright, SNOW, 0.5F), 8, GROUND, {22, belly}, {33, 6}, {43, 5.5F}, {45, 8});
    kit_stack(kit, WOOD, 5, at(0, 0, 45), {0, 4.5F}, {8, 5.5F});
    item_end(kit);
}

void build_scroll(Kit *kit) {
    lean(kit);
    kit_sheet(kit, LINEN, {0, -17, 4}, {0, 17, 4}, {0, 17, 48}, {0, -17, 48});
    for (int32_t end = 0; end < 2; end++) {
        kit_rod(kit, 0xE4D0A0, 6, at(2, -19, 5 + 43 * end), at(2, 19, 5 + 43 * end), 5, 5);
        kit_beam(kit, WOOD, at(2, -25, 5 + 43 * end), at(2, 25, 5 + 43 * end), 2.4F);
    }
    kit_gem(kit, item_shades(kit).deep, at(-4, 0, 26), 9, 13);
    item_end(kit);
}

void build_tome(Kit *kit) {
    Shades cover = item_shades(kit);
    lean(kit);
    kit_box(kit, LINEN, at(0, 0, 2), 5, 17, 44);
    for (int32_t side = -1; side <= 1; side += 2) kit_box(kit, cover.coat, at(6 * side, 0, 0), 1.5F, 19, 48);
    kit_box(kit, paint_shade(cover.coat, 0.7F), at(0, -18, 0), 8, 3, 48);
    kit_panel(kit, GOLD, {8, 1, 10}, {8, 12, 24}, {8, 1, 38}, {8, -10, 24});
    kit_gem(kit, cover.bright, at(7, 1, 24), 4, 6);
    item_end(kit);
}

void build_ring(Kit *kit) {
    lean(kit);
    hoop(kit, kit_pick(kit, GOLD, GOLD, STEEL), at(0, 0, 21), 17, 3.6F);
    kit_stack(kit, item_shades(kit).deep, 6, at(0, 0, 39), {0, 4}, {7, 10}, {13, 6});
    item_end(kit);
}

void build_amulet(Kit *kit) {
    lean(kit);
    hoop(kit, BRONZE, at(0, 0, 39), 15, 1.6F);
    kit_hull(kit, GOLD, 6, at(0, 0, 15), {-2, 14}, {2, 14});
    kit_hull(kit, item_shades(kit).deep, 6, at(0, 0, 15), {2, 9}, {8, 4});
    item_end(kit);
}

void build_orb(Kit *kit) {
    Shades magic = item_shades(kit);
    kit_stack(kit, GOLD, 6, GROUND, {0, 15}, {6, 8}, {12, 12});
    kit_stack(kit, magic.deep, 8, at(0, 0, 28), {-18, 7}, {-8, 17}, {5, 18});
    kit_stack(kit, paint_mix(magic.deep, magic.bright, 0.5F), 8, at(0, 0, 28), {5, 18}, {15, 11}, {19});
    item_end(kit);
}

void build_gem(Kit *kit) {
    Shades magic = item_shades(kit);
    kit_stack(kit, magic.deep, 6, GROUND, {0}, {28, 21});
    kit_stack(kit, paint_mix(magic.deep, magic.bright, 0.5F), 6, GROUND, {28, 21}, {39, 12});
    item_end(kit);
}

void build_weapon(Kit *kit) {
    Gear gear = kit->standin.gear ? kit->standin.gear : GEAR_SWORD;
    bool is_long = gear == GEAR_STAFF || gear == GEAR_SPEAR || gear == GEAR_BOW;
    lean(kit);
    kit_enter(kit, at(0, is_long ? -4 : -14, is_long ? 24 : 12), 0);
    kit_roll(kit, -42);
    kit_grow(kit, gear == GEAR_CLAWS ? 1.9F : is_long ? 0.7F : 1);
    if (gear != GEAR_SWORD && gear != GEAR_CLAWS && gear != GEAR_SPEAR) kit_enter(kit, GROUND, -90);
    if (gear == GEAR_CLAWS) kit_stack(kit, kit_coat(kit, LEATHER), 6, GROUND, {-9, 5, 7}, {-3, 4, 5}, {6, 4, 7});
    part_gear(kit, gear, STEEL);
    item_end(kit);
}

void build_armor(Kit *kit) {
    lean(kit);
    kit_enter(kit, at(0, 0, 28), 0);
    kit_grow(kit, 1.25F);
    part_shield(kit, item_shades(kit).coat, STEEL, false);
    item_end(kit);
}

void build_helm(Kit *kit) {
    Paint metal = kit_pick(kit, STEEL, GOLD, BRONZE);
    kit_stack(kit, metal, 8, GROUND, {0, 17}, {22, 17}, {33, 11}, {38});
    kit_plate(kit, SOOT, at(17.4F, 0, 14), 7, 4.5F);
    kit_plate(kit, SOOT, at(17.4F, 0, 0), 2.4F, 14);
    kit_stack(kit, item_shades(kit).deep, 4, at(-3, 0, 32), {0, 11, 2.5F}, {16, 17, 3.5F, -4});
    item_end(kit);
}

void build_boots(Kit *kit) {
    kit_enter(kit, GROUND, 40);
    kit->pen.mirrors = true;
    kit_stack(kit, LEATHER, 4, at(0, 11, 0), {0, 18, 8, 8}, {9, 16, 8, 7}, {16, 8, 7}, {34, 8, 7});
    kit_stack(kit, item_shades(kit).coat, 4, at(0, 11, 32), {0, 9, 8}, {10, 11, 10});
    item_end(kit);
}

void build_cloak(Kit *kit) {
    Paint cloth = item_shades(kit).coat;
    kit_stack(kit, cloth, 7, GROUND, {0, 17, 24}, {30, 10, 16}, {36, 6, 8}, {46, 9, 9}, {55, 0, 0, -5});
    kit_panel(kit, SOOT, {17.6F, -6, 0}, {17.6F, 6, 0}, {10.8F, 0, 30});
    kit_gem(kit, GOLD, at(9, 0, 33), 4, 5);
    item_end(kit);
}

void build_key(Kit *kit) {
    Paint metal = paint_mix(GOLD, kit_coat(kit, GOLD), 0.7F);
    lean(kit);
    kit_enter(kit, at(0, -16, 4), 0);
    kit_roll(kit, -40);
    hoop(kit, metal, at(0, 0, 46), 10, 3);
    kit_beam(kit, metal, GROUND, at(0, 0, 37), 3);
    for (int32_t i = 0; i < 2; i++) kit_box(kit, metal, at(0, 7, 1 + 10 * i), 2.4F, 6, 5);
    item_end(kit);
}

void build_horn(Kit *kit) {
    lean(kit);
    kit_rod(kit, IVORY, 6, at(0, -26, 30), at(0, -8, 10), 1.5F, 6);
    kit_rod(kit, IVORY, 6, at(0, -11, 11), at(0, 16, 24), 6, 10);
    kit_rod(kit, GOLD, 6, at(0, 14, 22), at(0, 23, 33), 10.5F, 14);
    item_end(kit);
}

void build_rune(Kit *kit) {
    Shades magic = item_shades(kit);
    lean(kit);
    kit_hull(kit, DARK_STONE, 6, at(0, 0, 24), {-5, 24, 19}, {5, 22, 17});
    kit_beam(kit, magic.bright, at(5, -5, 8), at(5, -5, 40), 2.4F);
    kit_beam(kit, magic.bright, at(5, -5, 39), at(5, 8, 29), 2.4F);
    kit_beam(kit, magic.bright, at(5, 8, 30), at(5, -5, 20), 2.4F);
    item_end(kit);
}

void build_coins(Kit *kit) {
    for (int32_t pile = 0; pile < 3; pile++)
        for (int32_t i = 0; i < 6 - 2 * pile; i++)
            kit_stack(kit, i % 2 ? 0xFFD85C : GOLD, 7, around(180 + 120 * pile + kit_between(kit, -7, 7), 14, 5.5F * i),
                      {0, 12}, {5.5F, 12});
    item_end(kit);
}

void build_timber(Kit *kit) {
    kit_enter(kit, GROUND, 20);
    for (int32_t i = 0; i < 3; i++)
        part_log(kit, at(-26, 10 * (i - 1), i == 1 ? 27 : 10), at(26, 10 * (i - 1), i == 1 ? 27 : 10), 9.5F);
    item_end(kit);
}
