// Trees. Thousands may be in view, so each has very few faces.
#include "client/art/models/models.h"

enum { BARK = 0x765234, STUMP_HEIGHT = 20 };

static Paint foliage(Kit *kit, Paint usual) {
    return paint_shade(paint_mix(kit_coat(kit, usual), kit_pick(kit, 0x9CB43C, 0x1C6C64, 0x68A040, 0x2C7C54), 0.16F),
                       kit_between(kit, 0.92F, 1.08F));
}

// The stump stays, and what is added after it falls.
static void tree_begin(Kit *kit, Paint bark, float radius) {
    kit_enter(kit, at(0, 0, 0), kit_between(kit, 0, 360));
    kit_stretch(kit, 1, 1, kit_between(kit, 0.9F, 1.12F));
    kit_stack(kit, bark, 5, at(0, 0, 0), {-24, radius * 1.9F}, {STUMP_HEIGHT, radius});
    float cut = radius * 0.66F, z = STUMP_HEIGHT + 1;
    kit_panel(kit, PALE_WOOD, {cut, cut, z}, {-cut, cut, z}, {-cut, -cut, z}, {cut, -cut, z});
    if (!kit_has(kit, TRAIT_FIXED)) kit_bone(kit, BONE_TRUNK, BONE_ROOT, at(0, 0, STUMP_HEIGHT));
}

static void tree_end(Kit *kit) {
    kit_act(kit, ACT_STAND, 3000);
    if (kit_has(kit, TRAIT_FIXED)) return;
    Vec3 fall = around(kit_between(kit, 0, 360), 1, 0);
    kit_act(kit, ACT_BIRTH, 1500);
    kit_scale(kit, BONE_TRUNK, {0, 0.05F, 0.05F, 0.05F}, {0.8F, 1.05F, 1.05F, 1.05F}, {1, 1, 1, 1});
    kit_act(kit, ACT_DEATH, 2000);
    kit_turn(kit, BONE_TRUNK, {0.25F, fall.x * 14, fall.y * 14, 0}, {0.5F, fall.x * 84, fall.y * 84, 0},
             {0.58F, fall.x * 76, fall.y * 76, 0}, {0.66F, fall.x * 84, fall.y * 84, 0});
    kit_scale(kit, BONE_TRUNK, {0.75F, 1, 1, 1}, {1});
    kit_decay(kit, 0);
}

// The rim of a tier is a star, so that it has boughs.
static void pine_tier(Kit *kit, int32_t tier, Paint needles) {
    enum { MOST_POINTS = 14 };
    float radius = 70 - 14.5F * tier, foot = 48 + 46 * tier, height = 96 - 4 * tier;
    int32_t points = MOST_POINTS - 2 * tier;
    Paint tip = paint_shade(needles, 1.06F + 0.08F * tier), notch = paint_shade(needles, 0.74F + 0.08F * tier),
          top = paint_shade(needles, tier == 3 ? 1.3F : 0.5F);
    if (kit_has(kit, TRAIT_SNOWY)) {
        tip = paint_mix(needles, SNOW, 0.6F + 0.13F * tier);
        if (tier == 3) top = SNOW;
    }
    Vec3 rim[MOST_POINTS];
    for (int32_t i = 0; i < points; i++)
        rim[i] = around(360.0F * i / points + 25 * tier, radius * (i % 2 ? 0.74F : kit_between(kit, 0.95F, 1.14F)),
                        foot + (i % 2 ? 8 : -5));
    for (int32_t i = 0; i < points; i++)
        kit_face(kit, (Vec3[]){rim[i], rim[(i + 1) % points], at(0, 0, foot + height)},
                 (Paint[]){i % 2 ? notch : tip, i % 2 ? tip : notch, top}, 3);
}

void build_pine(Kit *kit) {
    Paint needles = foliage(kit, kit_has(kit, TRAIT_SNOWY) ? 0x2C6C5C : 0x3C8448);
    tree_begin(kit, BARK, 11);
    kit_rod(kit, BARK, 3, at(0, 0, STUMP_HEIGHT), at(0, 0, 150), 12, 0);
    for (int32_t tier = 0; tier < 4; tier++) pine_tier(kit, tier, needles);
    tree_end(kit);
}

void build_broadleaf(Kit *kit) {
    Paint leaves = foliage(kit, LEAF), top = kit_has(kit, TRAIT_SNOWY) ? SNOW : paint_shade(leaves, 1.14F);
    tree_begin(kit, BARK, 13);
    kit_spike(kit, BARK, at(0, 0, STUMP_HEIGHT), at(0, 0, 220), 14);
    kit_blob(kit, leaves, top, 6, at(-10, 0, 165), at(68, 68, 68));
    for (int32_t side = -1; side <= 1; side += 2)
        kit_blob(kit, paint_shade(leaves, 0.9F), top, 4, at(22, 34 * side, 112 + 10 * side), at(52, 52, 44));
    tree_end(kit);
}

void build_snag(Kit *kit) {
    Paint bark = kit_has(kit, TRAIT_SNOWY) ? 0xA8B0BC : stone_paint(kit, 0x6C5C54);
    tree_begin(kit, bark, 15);
    kit_stack(kit, bark, 4, at(0, 0, STUMP_HEIGHT), {0, 15}, {90, 11, 0, 10}, {205, 0, 0, -12});
    for (int32_t i = 0; i < 4; i++) {
        float z = 66 + 24 * i, angle = 137 * i;
        kit_horn(kit, bark, at(6, 0, z), around(angle, 50 - 4 * i, z + 26), around(angle + 25, 68 - 6 * i, z + 84), 8);
    }
    tree_end(kit);
}

void build_toadstool(Kit *kit) {
    Paint cap = kit_coat(kit, kit_pick(kit, 0xB85848, 0x8C64A8, 0xC88848, 0x58889C));
    tree_begin(kit, 0xD4C8AC, 17);
    kit_stack(kit, 0xD4C8AC, 4, at(0, 0, STUMP_HEIGHT), {0, 17}, {130, 12, 0, 8});
    kit_stack(kit, cap, 7, at(8, 0, 136), {0, 66}, {30, 50}, {50});
    for (int32_t i = 0; i < 4; i++)
        kit_spike(kit, LINEN, vec3_add(at(8, 0, 0), around(95 * i, 34, 172)),
                  vec3_add(at(8, 0, 0), around(95 * i, 36, 178)), 9);
    tree_end(kit);
}

void build_palm(Kit *kit) {
    Paint leaves = foliage(kit, 0x54A040);
    tree_begin(kit, 0xA08058, 11);
    kit_stack(kit, 0xA08058, 4, at(0, 0, STUMP_HEIGHT), {0, 11}, {80, 8, 0, 12}, {170, 7, 0, 14});
    kit_enter(kit, at(14, 0, 186), 0);
    for (int32_t i = 0; i < 8; i++, kit_enter(kit, at(0, 0, 0), 45)) {
        float lift = i % 2 ? 22 : 6;
        kit_sheet(kit, paint_shade(leaves, i % 2 ? 1.1F : 0.8F), {0, 0, 0}, {46, -21, lift}, {92, 0, lift - 40},
                  {46, 21, lift});
    }
    tree_end(kit);
}
