// What players build. Their fronts are +x, which faces the camera in a game.
#include "client/art/models/models.h"

static bool is_style(const Kit *kit, Style style) { return masonry_of(kit).style == style; }

static void chimney(Kit *kit, Vec3 base, float radius, float height) {
    Paint stone = masonry_of(kit).stone;
    kit_stack(kit, stone, 4, base, {0, radius * 1.4F}, {height - 8, radius * 0.85F}, {height, radius});
    kit_band(kit, SOOT, SOOT, 4, vec3_add(base, at(0, 0, height + 0.5F)), 0, radius);
    part_smoke(kit, vec3_add(base, at(0, 0, height)));
}

static void curtain_wall(Kit *kit, float x, float from, float to) {
    Masonry with = masonry_of(kit);
    kit->pen.mirrors = true;
    if (with.style == STYLE_TOWN) kit_box(kit, with.stone, at(x, (from + to) / 2, 0), 9, (to - from) / 2, 40);
    for (int32_t i = 0; i < 3; i++) {
        float y = from + (to - from) * (0.1F + 0.27F * i);
        if (with.style == STYLE_TOWN)
            kit_box(kit, with.stone, at(x, y, 40), 9, (to - from) * 0.07F, 10);
        else
            kit_spike(kit, with.style == STYLE_CAMP ? with.wall : with.trim, at(x, y, 0), at(x + 14, y, 62), 9);
    }
    kit->pen.mirrors = false;
}

void build_hall(Kit *kit) {
    int32_t tier = kit->standin.tier;
    building_begin(kit);
    float peak = part_house(kit, at(10, 0, 0), is_style(kit, STYLE_TOWN) ? 78 : 108, 124, 92 + 10 * tier);
    if (is_style(kit, STYLE_TOWN) || tier > 0) peak = part_turret(kit, at(-72, 0, 0), 46, 205 + 28 * tier);
    part_flag(kit, TEAM, at(is_style(kit, STYLE_TOWN) || tier > 0 ? -72 : -14, 0, peak - 12), 66);
    part_smoke(kit, at(0, 70, 170));
    for (int32_t side = -1; side <= 1; side += 2) {
        if (tier > 0) part_turret(kit, at(104, 126 * side, 0), 31, 104 + 16 * tier);
        if (tier > 1) part_turret(kit, at(-100, 126 * side, 0), 33, 175);
    }
    if (tier > 0) {
        curtain_wall(kit, 132, 40, 118);
    } else {
        part_crate(kit, at(128, 84, 3), 15, 20);
        part_barrel(kit, at(130, -78, 3), 14);
        part_barrel(kit, at(116, -106, 3), 12);
    }
    building_end(kit);
}

void build_barracks(Kit *kit) {
    bool is_town = is_style(kit, STYLE_TOWN);
    building_begin(kit);
    float peak = part_house(kit, at(-34, 0, 0), 76, is_town ? 58 : 98, 84);
    part_flag(kit, TEAM, at(-44, 0, peak - 16), 84);
    part_smoke(kit, at(-34, 50, peak - 20));
    for (int32_t side = -1; side <= 1; side += 2) part_turret(kit, at(78, 90 * side, 0), 25, 88);
    curtain_wall(kit, 98, 30, 84);
    if (is_town) {
        kit->pen.mirrors = true;
        kit_box(kit, masonry_of(kit).stone, at(-24, 84, -30), 78, 26, 92);
        for (int32_t i = 0; i < 4; i++) kit_box(kit, PALE_STONE, at(44 - 45 * i, 103, 62), 11, 8, 14);
        kit->pen.mirrors = false;
        kit_enter(kit, at(53, 0, 112), 0);
        part_shield(kit, TEAM, GOLD, false);
    }
    building_end(kit);
}

void build_farm(Kit *kit) {
    building_begin(kit);
    if (is_style(kit, STYLE_TOWN)) {
        part_house(kit, at(-16, -16, 0), 42, 36, 50);

        for (int32_t i = 0; i < 4; i++)
            kit_stack(kit, STRAW, 4, at(-42 + 28 * i, 43, 2), {-16, 5, 10}, {22, 11, 15}, {27, 5, 10});
        kit_blob(kit, 0xD87828, 0xE88C30, 5, at(47, -42, 9), at(10, 10, 9));
        chimney(kit, at(-38, -36, 66), 6, 44);
    } else {
        part_house(kit, at(0, 0, 0), 50, 50, 48);
    }
    building_end(kit);
}

static void tower_weapon(Kit *kit, float height) {
    Masonry with = masonry_of(kit);
    Shades magic = kit_shades(kit, HUE_ARCANE);
    kit_stack(kit, with.style == STYLE_TOWN ? with.stone : with.wall, 6, at(0, 0, 0), {-30, 50}, {height * 0.7F, 35},
              {height * 0.8F, 44});
    kit_stack(kit, paint_shade(with.stone, 0.85F), 6, at(0, 0, 0), {-30, 60}, {28, 51});
    kit_plate(kit, DARK_WOOD, at(56, 0, 0), 11, 30);
    kit_stack(kit, TEAM, 6, at(0, 0, 0), {height * 0.8F, 46}, {height * 0.92F, 46});
    kit_band(kit, with.ground, with.ground, 6, at(0, 0, height * 0.92F + 0.6F), 0, 42);
    for (int32_t i = 0; i < 6; i++) kit_box(kit, with.stone, around(60 * i + 30, 45, height * 0.9F), 7, 7, 20);
    if (kit->standin.gear == GEAR_GUN) {
        kit_hull(kit, 0x484C58, 6, at(0, 0, height + 8), {-26, 15}, {44, 10, 0, 14}, {54, 14, 0, 16});
        return;
    }
    kit_bone(kit, BONE_SPINNER, kit->pen.bone, at(0, 0, height));
    part_lit_gem(kit, magic.deep, at(0, 0, height + 38), 18, 38);
    kit_spin(kit, BONE_SPINNER, at(0, 0, 1), 5000);
}

void build_tower(Kit *kit) {
    float height = 140 + 20 * kit->standin.tier;
    building_begin(kit);
    kit_spot(kit, SPOT_WEAPON, at(0, 0, height));
    if (kit->standin.gear == GEAR_GUN || kit->standin.gear == GEAR_STAFF) {
        tower_weapon(kit, height);
    } else {
        if (kit->standin.hue) kit_stack(kit, kit_coat(kit, 0), 6, at(0, 0, 0), {-20, 62}, {22, 50});
        part_turret(kit, at(0, 0, 0), 42, height);
    }
    building_end(kit);
}

void build_forge(Kit *kit) {
    building_begin(kit);
    part_house(kit, at(-22, -34, 0), 72, 60, 70);
    chimney(kit, at(-16, 68, 0), 22, 190);
    kit_box(kit, DARK_STONE, at(26, 68, 0), 22, 26, 26);
    part_flame(kit, at(28, 68, 24), 17, is_style(kit, STYLE_CRYPT) ? HUE_POISON : HUE_FIRE);
    kit_stack(kit, WOOD, 5, at(88, 24, 0), {0, 15}, {18, 13});
    kit_enter(kit, at(88, 24, 30), 80);
    kit_hull(kit, IRON, 4, at(0, 0, 0), {-18, 5, 9, 4}, {-6, 11, 9}, {8, 11, 9}, {32, 0, 0, 9});
    building_end(kit);
}

static void toothed_wheel(Kit *kit, Paint paint, Vec3 hub, float radius) {
    Pen outer = kit_enter(kit, hub, 0);
    kit_bone(kit, BONE_SPINNER, outer.bone, at(0, 0, 0));
    kit_spin(kit, BONE_SPINNER, at(1, 0, 0), 6000);
    kit_hull(kit, paint, 8, at(0, 0, 0), {-3, radius}, {3, radius});
    kit_spike(kit, IRON, at(3, 0, 0), at(12, 0, 0), radius * 0.3F);
    for (int32_t i = 0; i < 8; i++, kit_roll(kit, 45))
        kit_spike(kit, paint, at(0, 0, radius * 0.9F), at(0, 4, radius * 1.4F), radius * 0.22F);
    kit->pen = outer;
}

void build_mill(Kit *kit) {
    building_begin(kit);
    float peak = part_house(kit, at(-38, -14, 0), 56, 86, 70);
    part_smoke(kit, at(-38, 20, peak));
    for (int32_t i = 0; i < 5; i++) {
        float y = 44 + 24 * (i % 3) + (i > 2 ? 12 : 0), z = i > 2 ? 35 : 14;
        part_log(kit, at(30, y, z), at(104 - 5 * i, y, z), 11.5F);
    }
    if (is_style(kit, STYLE_CRYPT)) {
        for (int32_t i = 0; i < 3; i++)
            kit_stack(kit, PALE_STONE, 4, at(92 - 9 * (i % 2), -12 - 40 * i, -10), {0, 5, 14}, {48, 5, 14}, {60, 5, 6});
    } else {
        kit_box(kit, WOOD, at(78, -52, 0), 16, 46, 24);
        toothed_wheel(kit, STEEL, at(78, -52, 28), 25);
    }
    building_end(kit);
}

void build_temple(Kit *kit) {
    building_begin(kit);
    part_house(kit, at(16, 0, 0), 70, 58, 76);
    for (int32_t side = -1; side <= 1; side += 2) part_turret(kit, at(-8, 88 * side, 0), 24, 112);
    float peak = part_turret(kit, at(-72, 0, 0), 34, 165);
    part_smoke(kit, at(16, 0, 140));
    kit_bone(kit, BONE_SPINNER, kit->pen.bone, at(-72, 0, peak));
    part_lit_gem(kit, kit_shades(kit, is_style(kit, STYLE_TOWN) ? HUE_WATER : HUE_ARCANE).deep, at(-72, 0, peak + 32),
                 14, 26);
    kit_spin(kit, BONE_SPINNER, at(0, 0, 1), 5000);
    building_end(kit);
}

void build_workshop(Kit *kit) {
    building_begin(kit);
    part_house(kit, at(-16, 26, 0), 78, 66, 78);
    chimney(kit, at(-70, -60, 0), 13, 150);
    kit_beam(kit, WOOD, at(20, -86, 0), at(20, -86, 140), 6);
    kit_beam(kit, WOOD, at(-6, -90, 128), at(92, -72, 156), 5);
    kit_beam(kit, LINEN, at(88, -73, 154), at(88, -73, 76), 1.2F);
    part_crate(kit, at(88, -73, 48), 15, 25);
    toothed_wheel(kit, BRONZE, at(76, 76, 44), 27);
    building_end(kit);
}

void build_stable(Kit *kit) {
    building_begin(kit);
    float peak = part_house(kit, at(-46, -22, 0), 54, 74, 66);
    part_smoke(kit, at(-46, -22, peak));
    part_turret(kit, at(-40, 80, 0), 28, 140);
    part_fence(kit, at(104, -76, 0), at(104, 76, 0));
    for (int32_t side = -1; side <= 1; side += 2) part_fence(kit, at(16, 100 * side, 0), at(90, 90 * side, 0));
    kit_blob(kit, STRAW, STRAW, 6, at(58, 48, 12), at(27, 30, 26));
    building_end(kit);
}

void build_altar(Kit *kit) {
    Masonry with = masonry_of(kit);
    building_begin(kit);
    kit_stack(kit, with.stone, 8, at(0, 0, 0), {-30, 116}, {14, 106});
    kit_stack(kit, paint_shade(with.stone, 0.88F), 8, at(0, 0, 14), {0, 84}, {16, 80});
    kit_box(kit, TEAM_ROOF, at(56, 0, 0), 52, 22, 15);
    kit_box(kit, TEAM_ROOF, at(36, 0, 0), 47, 22, 31);
    kit_stack(kit, with.stone, 4, at(-20, 0, 30), {0, 34}, {22, 29});
    kit->pen.mirrors = true;
    kit_stack(kit, with.wall, 4, at(-48, 72, 14), {0, 14}, {110, 10}, {134});
    kit_plate(kit, TEAM, at(-33.5F, 72, 50), 9, 60);
    kit_stack(kit, IRON, 5, at(62, 68, 14), {0, 10}, {22, 6}, {34, 15});
    kit->pen.mirrors = false;
    for (int32_t side = -1; side <= 1; side += 2)
        part_flame(kit, at(62, 68 * side, 47), 13,
                   with.style == STYLE_CRYPT   ? HUE_POISON
                   : with.style == STYLE_GROVE ? HUE_FROST
                                               : HUE_FIRE);
    part_smoke(kit, at(62, 68, 70));
    part_effigy(kit, with.style == STYLE_TOWN ? 0xE4C060 : PALE_STONE, at(-20, 0, 52), 1.25F);
    building_end(kit);
}

void build_shop(Kit *kit) {
    building_begin(kit);
    part_house(kit, at(-36, 0, 0), 58, 68, 78);
    Paint stripe = kit->standin.folk == FOLK_COMMON || kit->standin.folk == FOLK_GOBLIN
                       ? kit_pick(kit, RED, 0x3C8C5C, 0x4870B8)
                       : TEAM;
    for (int32_t i = 0; i < 7; i++) {
        float y = -70 + 20 * i;
        kit_sheet(kit, i % 2 ? LINEN : stripe, {22, y, 80}, {74, y, 60}, {74, y + 20, 60}, {22, y + 20, 80});
        kit_panel(kit, i % 2 ? LINEN : stripe, {74, y, 60}, {75, y + 10, 48}, {74, y + 20, 60});
    }
    kit->pen.mirrors = true;
    kit_beam(kit, DARK_WOOD, at(72, 68, 0), at(72, 68, 61), 2.9F);
    kit->pen.mirrors = false;
    kit_box(kit, WOOD, at(80, -8, 0), 13, 44, 22);
    const Paint wares[] = {RED, GOLD, 0x48A0E8, 0x68C848};
    for (int32_t i = 0; i < COUNT_OF(wares); i++) kit_gem(kit, wares[i], at(84, -40 + 21 * i, 29), 6, 9);
    part_barrel(kit, at(80, 58, 2), 14);
    part_crate(kit, at(40, -88, 2), 14, 30);
    building_end(kit);
}

void build_ancient(Kit *kit) {
    Paint bark = stone_paint(kit, 0x8C6848),
          leaves = kit_coat(kit, kit_pick(kit, 0x48987C, 0x5CA048, 0x8C74BC, 0x3C8C94, 0xC88C40));
    float crown = 1 + 0.1F * kit->standin.tier;
    building_begin(kit);
    kit_stack(kit, bark, 6, at(0, 0, 0), {-20, 70}, {40, 46}, {120, 48}, {180, 36, 0, -14});
    kit_stack(kit, TEAM, 6, at(0, 0, 30), {0, 58}, {26, 49});
    for (int32_t i = 0; i < 5; i++)
        kit_horn(kit, bark, around(72 * i + 36, 40, 26), around(72 * i + 36, 82, 16), around(72 * i + 44, 118, -8), 15);
    kit_spike(kit, bark, at(44, 0, 104), at(70, 0, 88), 9);
    kit_plate(kit, SOOT, at(49.5F, 0, 68), 15, 9);
    kit_blob(kit, paint_shade(leaves, 0.8F), leaves, 8, at(-36, 0, 200 * crown), at(76 * crown, 92 * crown, 54));
    for (int32_t side = -1; side <= 1; side += 2) {
        kit_blob(kit, paint_shade(leaves, 0.8F), paint_shade(leaves, 1.1F), 6, at(-22, 76 * side * crown, 168),
                 at(50, 50, 38));
        part_lit_gem(kit, 0xF8F088, at(48, 17 * side, 110), 6, 6);
    }
    kit->pen.mirrors = true;
    kit_sheet(kit, TEAM, {30, 62, 150}, {30, 92, 150}, {34, 92, 96}, {34, 77, 84}, {34, 62, 96});
    kit_bone(kit, BONE_ARM, kit->pen.bone, at(0, 44, 120));
    kit_rod(kit, bark, 4, at(0, 40, 124), at(14, 94, 92), 16, 12);
    kit_rod(kit, bark, 4, at(12, 92, 98), at(52, 92, 44), 11, 17);
    kit->pen.mirrors = false;
    kit_portrait(kit, at(20, 0, 115), 105);
    building_end(kit);
}
