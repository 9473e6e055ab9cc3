// Siege engines, vessels and wards.
#include "client/art/models/models.h"

static Paint timber_of(const Kit *kit) {
    return kit->standin.folk == FOLK_UNDEAD ? 0x5C5468 : kit->standin.folk == FOLK_NIGHT_ELF ? 0x7C6084 : WOOD;
}

// `rocking` is in degrees. BONE_BODY is what throws or recoils, and BONE_LEG and BONE_HIND are axles.
static void moves_of_machine(Kit *kit, float rocking, float depth) {
    const Vec3 rest = {0};
    kit_act(kit, ACT_STAND, 3000);
    kit_sway(kit, BONE_TRUNK, CHANNEL_TURN, rest, at(rocking, rocking / 3, 0), 1, 0);
    kit_act(kit, ACT_WALK, 1100);
    kit_sway(kit, BONE_TRUNK, CHANNEL_TURN, rest, at(1.5F, 1, 0), rocking > 0 ? 1 : 2, 0);
    kit_roll_over(kit, BONE_LEG, at(0, 1, 0), 1);
    kit_roll_over(kit, BONE_HIND, at(0, 1, 0), 1);
    for (Act act = ACT_ATTACK; act <= ACT_SPELL; act++) {
        kit_act(kit, act, 1200);
        if (kit->standin.gear == GEAR_CLUB)
            kit_turn(kit, BONE_BODY, {0.1F, 0, -6, 0}, {0.22F, 0, 72, 0}, {0.4F, 0, 66, 0}, {1});
        else
            kit_move(kit, BONE_BODY, {0.15F}, {0.22F, -14, 0, 0}, {0.8F});
        kit_turn(kit, BONE_TRUNK, {0.15F}, {0.26F, 0, -5, 0}, {0.55F});
    }
    kit_act(kit, ACT_BIRTH, 1000);
    kit_scale(kit, BONE_ROOT, {0, 0.2F, 0.2F, 0.05F}, {0.7F, 1, 1, 1});
    kit_act(kit, ACT_DEATH, 1500);
    kit_turn(kit, BONE_TRUNK, {0.2F, -8, -8, 0}, {0.7F, 26, 12, 8});
    kit_move(kit, BONE_ROOT, {0.2F, 0, 0, 8}, {1, 0, 0, -depth});
    kit_turn(kit, BONE_BODY, {0.6F, 50, 20, 20});
    kit_turn(kit, BONE_LEG, {0.6F, 14, 0, 25});
    kit_decay(kit, 50);
}

static void cannon(Kit *kit, Vec3 breech, float length) {
    kit_bone(kit, BONE_BODY, BONE_TRUNK, breech);
    kit_hull(kit, 0x4C505C, 6, breech, {-length * 0.2F, length * 0.17F},
             {length * 0.85F, length * 0.12F, 0, length * 0.2F}, {length, length * 0.17F, 0, length * 0.24F});
    kit_spot(kit, SPOT_WEAPON, vec3_add(breech, at(length, 0, length / 4)));
    kit->pen.bone = BONE_TRUNK;
}

static void throwing_arm(Kit *kit, Paint timber) {
    kit->pen.mirrors = true;
    kit_beam(kit, timber, at(16, 21, 30), at(16, 21, 76), 4.5F);
    kit_beam(kit, DARK_WOOD, at(46, 21, 32), at(18, 21, 68), 2.9F);
    kit->pen.mirrors = false;
    kit_beam(kit, TEAM, at(16, -29, 76), at(16, 29, 76), 7.5F);
    kit_bone(kit, BONE_BODY, BONE_TRUNK, at(4, 0, 36));
    kit_beam(kit, PALE_WOOD, at(8, 0, 35), at(-54, 0, 56), 4);
    kit_stack(kit, IRON, 6, at(-60, 0, 52), {0, 8}, {11, 14});
    kit_blob(kit, STONE, PALE_STONE, 5, at(-60, 0, 67), at(11, 11, 10));
}

static void crossbow(Kit *kit, Paint timber) {
    kit_box(kit, TEAM, at(0, 0, 32), 16, 14, 16);
    kit_beam(kit, timber, at(-48, 0, 48), at(44, 0, 58), 6);
    kit->pen.mirrors = true;
    kit_horn(kit, TEAM, at(38, 0, 58), at(32, 32, 58), at(6, 62, 56), 6);
    kit_sheet(kit, LINEN, {7, 60, 56}, {-36, 0, 57}, {-32, 0, 57});
    kit->pen.mirrors = false;
    kit_bone(kit, BONE_BODY, BONE_TRUNK, at(0, 0, 60));
    kit_beam(kit, PALE_WOOD, at(-34, 0, 58), at(52, 0, 67), 2.6F);
    kit_rod(kit, STEEL, 4, at(50, 0, 67), at(76, 0, 70), 6, 0);
}

void build_siege(Kit *kit) {
    Paint timber = timber_of(kit);
    kit_bone(kit, BONE_TRUNK, BONE_ROOT, at(0, 0, 20));
    for (int32_t hind = 0; hind < 2; hind++) {
        kit_bone(kit, hind ? BONE_HIND : BONE_LEG, BONE_TRUNK, at(hind ? -30 : 30, 0, 19));
        for (int32_t side = -1; side <= 1; side += 2) part_wheel(kit, at(hind ? -30 : 30, 33 * side, 19), 19);
    }
    kit->pen.bone = BONE_TRUNK;
    kit_box(kit, timber, at(0, 0, 18), 50, 26, 13);
    switch (kit->standin.gear) {
    case GEAR_BOW: crossbow(kit, timber); break;
    case GEAR_GUN:
        kit_stack(kit, STEEL, 6, at(-6, 0, 30), {0, 42, 27}, {22, 36, 24});
        kit_stack(kit, TEAM, 6, at(-6, 0, 52), {0, 37, 25}, {16, 22, 15});
        kit_stack(kit, IRON, 5, at(-30, 0, 56), {0, 6}, {32, 8});
        cannon(kit, at(14, 0, 52), 54);
        break;
    case GEAR_NONE:
        kit_hull(kit, LINEN, 6, at(0, 0, 48), {-48, 28, 26}, {34, 28, 26});
        for (int32_t i = 0; i < 2; i++)
            kit_hull(kit, TEAM, 6, at(-36 + 44 * i, 0, 48), {0, 29.5F, 27.5F}, {14, 29.5F, 27.5F});
        break;
    default: throwing_arm(kit, timber); break;
    }
    moves_of_machine(kit, 0, 14);
}

static void sail(Kit *kit, Paint stripe, float x, float half_width, float top) {
    kit_beam(kit, DARK_WOOD, at(x, 0, 20), at(x, 0, top + 16), 3);
    kit_beam(kit, DARK_WOOD, at(x + 3, -half_width - 4, top), at(x + 3, half_width + 4, top), 2.2F);
    for (int32_t i = 0; i < 3; i++) {
        float from = half_width * (i * 2 - 3) / 3, to = half_width * (i * 2 - 1) / 3, belly = top * 0.68F;
        Paint cloth = i == 1 ? LINEN : stripe;
        kit_sheet(kit, cloth, {x + 4, from, top}, {x + 28, from, belly}, {x + 28, to, belly}, {x + 4, to, top});
        kit_sheet(kit, cloth, {x + 28, from, belly}, {x + 20, from, 52}, {x + 20, to, 52}, {x + 28, to, belly});
    }
}

void part_ship(Kit *kit, Paint colors) {
    Paint timber = timber_of(kit);
    kit_stack(kit, paint_shade(timber, 0.8F), 8, at(0, 0, 0), {-16, 66, 20}, {24, 90, 36, 4});
    kit_stack(kit, colors, 8, at(4, 0, 0), {24, 91, 37}, {31, 93, 38});
    kit_stack(kit, PALE_WOOD, 8, at(4, 0, 0), {31, 86, 32}, {32, 86, 32});
    kit_stack(kit, timber, 4, at(-62, 0, 30), {0, 22, 26}, {22, 25, 28, -3});
    kit_horn(kit, timber, at(84, 0, 18), at(112, 0, 40), at(116, 0, 72), 9);
    if (kit_has(kit, TRAIT_BROKEN))
        kit_beam(kit, DARK_WOOD, at(-6, 0, 30), at(20, 30, 90), 3);
    else
        sail(kit, colors, -6, 46, 142);
}

void build_ship(Kit *kit) {
    kit_bone(kit, BONE_TRUNK, BONE_ROOT, at(0, 0, 0));
    part_ship(kit, TEAM);
    if (kit->standin.gear)
        cannon(kit, at(48, 0, 42), 40);
    else
        part_crate(kit, at(54, 0, 32), 13, 20);
    part_flag(kit, TEAM, at(-76, 0, 50), 56);
    moves_of_machine(kit, 3, 170);
}

void build_airship(Kit *kit) {
    kit_bone(kit, BONE_TRUNK, BONE_ROOT, at(0, 0, 40));
    kit_hull(kit, timber_of(kit), 5, at(0, 0, 14), {-34, 6, 8, 4}, {-16, 13, 17}, {20, 13, 17}, {40, 4, 4, 6});
    bool is_armed = kit->standin.gear != GEAR_NONE;
    if (is_armed) {
        kit_beam(kit, IRON, at(0, 0, 24), at(0, 0, 56), 3);
        kit_box(kit, TEAM, at(8, 0, 16), 13, 52, 4);
        kit_rod(kit, TEAM, 4, at(-30, 0, 18), at(-66, 0, 30), 5, 9);
        cannon(kit, at(26, 0, 16), 26);
    } else {
        kit_hull(kit, LINEN, 7, at(0, 0, 72), {-72}, {-48, 24}, {-14, 33}, {22, 33}, {54, 22}, {70, 4});
        kit_hull(kit, TEAM, 7, at(0, 0, 72), {-15, 34}, {23, 34});
        kit->pen.mirrors = true;
        kit_sheet(kit, TEAM, {-44, 20, 74}, {-80, 42, 78}, {-70, 2, 74});
        kit_beam(kit, DARK_WOOD, at(0, 15, 22), at(0, 24, 52), 2);
        kit->pen.mirrors = false;
    }
    Vec3 hub = is_armed ? at(0, 0, 57) : at(-38, 0, 18);
    kit_bone(kit, BONE_SPINNER, BONE_TRUNK, hub);
    kit_enter(kit, hub, 0);
    kit_pitch(kit, is_armed ? 0 : 90);
    kit_grow(kit, is_armed ? 1 : 0.4F);
    for (int32_t i = 0; i < 3; i++, kit_enter(kit, at(0, 0, 0), 120))
        kit_sheet(kit, PALE_WOOD, {0, 0, 0}, {52, -7, 0}, {54, 7, 2});
    kit_spin(kit, BONE_SPINNER, is_armed ? at(0, 0, 1) : at(1, 0, 0), 420);
    moves_of_machine(kit, 4, 10);
}

void build_ward(Kit *kit) {
    Shades magic = kit_shades(kit, HUE_NATURE);
    kit_bone(kit, BONE_TRUNK, BONE_ROOT, at(0, 0, 0));
    kit_stack(kit, WOOD, 5, at(0, 0, 0), {0, 9}, {10, 4.5F}, {58, 4});
    kit_stack(kit, TEAM, 4, at(0, 0, 40), {0, 7, 8}, {24, 9, 12});
    kit->pen.mirrors = true;
    kit_plate(kit, LINEN, at(9.2F, 5, 54), 2.6F, 5);
    kit_horn(kit, IVORY, at(0, 9, 60), at(0, 20, 68), at(0, 15, 88), 3.4F);
    kit->pen.mirrors = false;
    kit_bone(kit, BONE_SPINNER, BONE_TRUNK, at(0, 0, 80));
    part_lit_gem(kit, magic.deep, at(0, 0, 80), 7, 12);
    kit_spin(kit, BONE_SPINNER, at(0, 0, 1), 2500);
    moves_of_machine(kit, 0, 60);
}
