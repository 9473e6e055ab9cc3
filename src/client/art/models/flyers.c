// Animals and spirits that fly.
#include "client/art/models/models.h"

void part_wings(Kit *kit, Bone parent, Vec3 shoulder, float span, Paint arm, Paint web, bool is_feathered) {
    Pen outer = kit->pen;
    kit->pen.mirrors = true;
    kit_bone(kit, BONE_WING, parent, shoulder);
    float x = shoulder.x, y = shoulder.y, z = shoulder.z, s = span / 10;
    Vec3 wrist = at(x + 2 * s, y + 4.5F * s, z + 1.8F * s), tip = at(x - 1.5F * s, y + span, z + s);
    if (is_feathered) {
        kit_sheet(kit, arm, {x + s, y, z}, {wrist.x, wrist.y, wrist.z}, {tip.x, tip.y, tip.z},
                  {x - 1.4F * s, y + 4.5F * s, z + 1.5F * s}, {x - 2 * s, y, z});
        for (int32_t i = 0; i < 4; i++) {
            float root = y + s * (0.4F + 2.1F * i), lift = z + s * (i ? 1 : 0) - 1;
            kit_sheet(kit, i % 2 ? paint_shade(web, 0.85F) : web, {x - s, root - 0.4F * s, lift},
                      {x - 0.8F * s, root + 2.8F * s, lift},
                      {x - (4.6F - 0.1F * i) * s, root + (1.4F + 0.6F * i) * s, lift - 2});
        }
    } else {
        kit_horn(kit, arm, shoulder, wrist, tip, 0.5F * s);
        kit_sheet(kit, web, {wrist.x, wrist.y, wrist.z}, {tip.x, tip.y, tip.z},
                  {x - 1.8F * s, y + 7.2F * s, z + 0.8F * s}, {x - 4.4F * s, y + 6 * s, z});
        kit_sheet(kit, paint_shade(web, 0.82F), {wrist.x, wrist.y, wrist.z}, {x - 4.4F * s, y + 6 * s, z},
                  {x - 2.8F * s, y + 3.2F * s, z}, {x - 3.8F * s, y, z}, {x, y, z});
    }
    kit->pen = outer;
}

static void flyer_head(Kit *kit, Breed breed, Paint coat) {
    bool is_bird = breed == BREED_BIRD, is_dragon = breed == BREED_DRAGON;
    Paint face = is_bird ? LINEN : coat;
    kit_bone(kit, BONE_MUZZLE, BONE_TRUNK, at(22, 0, 34));
    Vec3 skull = is_dragon ? at(58, 0, 52) : at(38, 0, 42);
    kit_rod(kit, face, 4, at(18, 0, 32), skull, 11, 7);
    Pen neck = kit_enter(kit, skull, 0);
    kit_hull(kit, face, 5, at(0, 0, 0), {-10, 6}, {0, 11}, {11, 7.5F});
    if (is_bird)
        kit_hull(kit, GOLD, 4, at(10, 0, 0), {0, 5.5F}, {10, 4, 3}, {16, 0, 0, -8});
    else
        kit_hull(kit, paint_shade(coat, 1.15F), 4, at(9, 0, -2), {0, 5.5F, 7}, {is_dragon ? 20 : 8, 3.5F, 4.5F});
    kit->pen.mirrors = true;
    kit_spike(kit, is_bird ? SOOT : GOLD, at(6, 6.5F, 4), at(10, 9.5F, 6), 2.6F);
    if (!is_bird)
        kit_spike(kit, is_dragon ? IVORY : coat, at(-3, 6, 6), is_dragon ? at(-24, 13, 19) : at(-6, 15, 27),
                  is_dragon ? 3.4F : 5);
    kit->pen.mirrors = false;
    kit_spot(kit, SPOT_HEAD, at(0, 0, 8));
    kit_spot(kit, SPOT_WEAPON, at(24, 0, 0));
    kit_portrait(kit, at(0, 0, 2), 36);
    kit->pen = neck;
}

Vec3 part_flyer(Kit *kit, bool is_ridden) {
    Breed breed =
        kit->standin.breed == BREED_DRAGON || kit->standin.breed == BREED_BAT ? kit->standin.breed : BREED_BIRD;
    bool is_bird = breed == BREED_BIRD, is_wild = kit->standin.folk == FOLK_OUTLAW;
    Paint usual = is_bird ? kit_pick(kit, 0xA87844, 0xC89C54, 0x7C5C44) : breed == BREED_BAT ? 0x6C6074 : 0xB8743C;
    Paint coat = kit->standin.folk == FOLK_UNDEAD && breed == BREED_DRAGON ? IVORY : kit_coat(kit, usual);
    kit_bone(kit, BONE_TRUNK, BONE_ROOT, at(0, 0, 30));
    kit_hull(kit, coat, 6, at(0, 0, 30), {-34, 6, 7}, {-14, 13, 14}, {12, 15, 16}, {27, 9, 9, 3});
    kit_hull(kit, TEAM, 6, at(0, 0, 30), {is_ridden ? -16 : -2, 14.6F, 15.6F}, {10, 16, 17});
    kit_spot(kit, SPOT_CHEST, at(0, 0, 30));
    kit->pen.mirrors = true;
    kit_spike(kit, is_bird ? GOLD : coat, at(-10, 9, 22), at(-24, 12, 2), 5);
    kit->pen.mirrors = false;
    part_wings(kit, BONE_TRUNK, at(10, 11, 36), breed == BREED_DRAGON ? 92 : 80, coat,
               is_wild ? paint_mix(coat, HIDE, 0.45F) : TEAM, is_bird);
    kit_bone(kit, BONE_TAIL, BONE_TRUNK, at(-30, 0, 30));
    if (is_bird) kit_sheet(kit, LINEN, {-28, 0, 34}, {-58, 19, 32}, {-68, 0, 35}, {-58, -19, 32});
    if (breed == BREED_DRAGON) {
        kit_horn(kit, coat, at(-30, 0, 30), at(-64, 0, 24), at(-100, 0, 32), 7);
        kit_sheet(kit, TEAM, {-86, 0, 31}, {-96, 11, 32}, {-116, 0, 35}, {-96, -11, 32});
    }
    flyer_head(kit, breed, coat);
    return at(-4, 0, 48);
}

void build_flyer(Kit *kit) {
    part_flyer(kit, false);
    moves_of_creature(kit);
}

void build_wisp(Kit *kit) {
    Shades light = kit_shades(kit, HUE_FROST);
    kit->pen.coat = COAT_LAMP;
    kit_bone(kit, BONE_BODY, BONE_ROOT, at(0, 0, 52));
    kit_stack(kit, light.bright, 6, at(0, 0, 52), {-15}, {-7, 12}, {7, 12}, {19, 0, 0, -3});
    kit->pen.mirrors = true;
    kit_plate(kit, light.deep, at(12.3F, 4, 50), 1.6F, 6);
    kit->pen.mirrors = false;
    kit_spray(kit, at(0, 0, 52), (Spray){light.deep, light.deep, 10, 14, 120, 0, 8, 0.9F, .size = 30});
    kit_portrait(kit, at(0, 0, 52), 32);
    kit_bone(kit, BONE_SPINNER, BONE_BODY, at(0, 0, 52));
    for (int32_t i = 0; i < 3; i++) kit_gem(kit, TEAM, around(120 * i, 27, 44 + 8 * i), 5, 8);
    kit_spin(kit, BONE_SPINNER, at(0, 0, 1), 1800);
    kit->coats[COAT_LAMP].acts = WHILE_ALIVE;
    moves_of_creature(kit);
}
