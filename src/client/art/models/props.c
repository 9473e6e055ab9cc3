// Furniture, lights and other things that people leave about.
#include "client/art/models/models.h"

static Paint cloth_paint(const Kit *kit) {
    return kit_coat(kit, kit->standin.folk == FOLK_HUMAN ? 0x3860C0
                         : kit->standin.folk == FOLK_ORC ? RED
                                                         : kit_pick(kit, 0x3860C0, RED, 0x7850A0));
}

void build_crate(Kit *kit) {
    part_crate(kit, at(-10, -12, -2), 23, kit_between(kit, 0, 30));
    part_crate(kit, at(20, 30, -2), 16, kit_between(kit, 20, 60));
    scenery_end(kit, WOOD);
}

void build_barrel(Kit *kit) {
    part_barrel(kit, at(0, 0, -2), 23);
    kit_band(kit, kit_coat(kit, PALE_WOOD), kit_coat(kit, PALE_WOOD), 7, at(0, 0, 54), 0, 16);
    scenery_end(kit, WOOD);
}

void build_cage(Kit *kit) {
    kit_box(kit, DARK_WOOD, at(0, 0, -10), 50, 50, 20);
    for (int32_t side = 0; side < 4; side++, kit_enter(kit, at(0, 0, 0), 90)) {
        for (int32_t i = 0; i < 4; i++)
            kit_beam(kit, IRON, at(45, 22.5F * i - 45, 10),
                     at(45, 22.5F * i - 45, kit_has(kit, TRAIT_BROKEN) ? kit_between(kit, 20, 90) : 108), 2.4F);
        if (!kit_has(kit, TRAIT_BROKEN)) kit_box(kit, WOOD, at(45, 0, 104 + side % 2), 6, 52, 9);
    }
    scenery_end(kit, DARK_WOOD);
}

void build_cart(Kit *kit) {
    kit_enter(kit, at(0, 0, 0), 90);
    part_wheel(kit, at(-8, 31, 20), 20);
    if (kit_has(kit, TRAIT_BROKEN))
        kit_roll(kit, 20);
    else
        part_wheel(kit, at(-8, -31, 20), 20);
    kit_pitch(kit, 9);
    kit_stack(kit, WOOD, 4, at(-10, 0, 22), {0, 36, 22}, {24, 42, 27});
    kit_blob(kit, kit_coat(kit, STRAW), kit_coat(kit, STRAW), 5, at(-10, 0, 48), at(36, 23, 18));
    kit->pen.mirrors = true;
    kit_beam(kit, DARK_WOOD, at(20, 18, 24), at(76, 15, 20), 2.6F);
    scenery_end(kit, WOOD);
}

void build_hay(Kit *kit) {
    Paint straw = kit_coat(kit, STRAW);
    kit_stack(kit, straw, 7, at(0, 0, 0), {-10, 42}, {30, 39}, {58, 21}, {70});
    kit_spike(kit, DARK_WOOD, at(0, 0, 60), at(2, 0, 96), 3);
    scenery_end(kit, straw);
}

static void lamplight(Kit *kit, Hue hue, float radius) {
    kit->pen.coat = COAT_GLOW;
    kit_band(kit, paint_shade(hue_shades(hue ? hue : HUE_FIRE).deep, 0.3F), 0, 7, at(0, 0, 8), 0, radius);
}

void build_torch(Kit *kit) {
    kit_stack(kit, DARK_WOOD, 4, at(0, 0, 0), {-14, 5}, {84, 3.5F});
    kit_stack(kit, IRON, 5, at(0, 0, 80), {0, 4}, {14, 13});
    part_flame(kit, at(0, 0, 93), 14, kit->standin.hue);
    lamplight(kit, kit->standin.hue, 90);
    scenery_end(kit, DARK_WOOD);
}

void build_lamp(Kit *kit) {
    kit_stack(kit, 0x44444C, 4, at(0, 0, 0), {-14, 12}, {20, 4}, {118, 3});
    kit_stack(kit, 0x44444C, 4, at(0, 0, 142), {0, 7}, {13});
    kit->pen.coat = COAT_LAMP;
    kit_stack(kit, kit->standin.hue ? kit_shades(kit, HUE_NONE).bright : LAMPLIGHT, 4, at(0, 0, 116), {0, 7}, {26, 12});
    lamplight(kit, HUE_HOLY, 90);
    scenery_end(kit, IRON);
}

void build_campfire(Kit *kit) {
    float height = kit->standin.tier ? 50 : 4;
    if (kit->standin.tier) {
        kit_stack(kit, IRON, 6, at(0, 0, 0), {-10, 24}, {26, 9}, {50, 30});
    } else {
        part_stones(kit, STONE, 6, 44, 12);
        for (int32_t i = 0; i < 3; i++) kit_beam(kit, DARK_WOOD, around(120 * i, 28, 2), around(120 * i, -8, 16), 4);
    }
    if (!kit_has(kit, TRAIT_BROKEN)) {
        part_flame(kit, at(0, 0, height), 23, kit->standin.hue);
        lamplight(kit, kit->standin.hue, 120);
    }
    scenery_end(kit, DARK_STONE);
}

void build_banner(Kit *kit) {
    kit_stack(kit, DARK_WOOD, 4, at(0, 0, 0), {-14, 5}, {180, 3});
    kit_spike(kit, GOLD, at(0, 0, 178), at(0, 0, 200), 6);
    kit_beam(kit, DARK_WOOD, at(4, -32, 168), at(4, 32, 168), 2.6F);
    kit_sheet(kit, cloth_paint(kit), {14, 0, 88}, {16, 27, 66}, {7, 27, 168}, {7, -27, 168}, {16, -27, 66});
    kit_panel(kit, GOLD, {13.6F, 0, 110}, {11.6F, 13, 130}, {9.6F, 0, 150}, {11.6F, -13, 130});
    scenery_end(kit, DARK_WOOD);
}

void build_flag(Kit *kit) {
    kit_grow(kit, 1.25F);
    kit_stack(kit, STONE, 5, at(0, 0, 0), {-4, 12}, {7, 7});
    part_flag(kit, TEAM, at(0, 0, 0), 88);
    scenery_end(kit, DARK_WOOD);
}

void build_sign(Kit *kit) {
    kit_box(kit, DARK_WOOD, at(0, 0, -14), 4, 4, 112);
    for (int32_t i = 0; i < 2; i++) {
        Pen outer = kit_enter(kit, at(0, 0, 84 - 22 * i), 80 + 160 * i);
        kit_hull(kit, PALE_WOOD, 4, at(0, 5, 0), {-20, 8, 2}, {26, 8, 2}, {38});
        kit->pen = outer;
    }
    scenery_end(kit, WOOD);
}

void build_stake(Kit *kit) {
    if (kit->standin.tier) {
        const Paint paints[] = {WOOD, RED, HIDE};
        for (int32_t i = 0; i < COUNT_OF(paints); i++)
            kit_stack(kit, paints[i], 5, at(0, 0, 42 * i - 8), {0, 15}, {42, 19});
        kit_sheet(kit, 0x48949C, {0, 0, 84}, {0, 52, 122}, {0, 0, 112}, {0, -52, 122});
    } else {
        kit_spike(kit, DARK_WOOD, at(0, 0, -14), at(0, 0, 130), 5);
    }
    part_skull(kit, at(0, 0, kit->standin.tier ? 118 : 78), 12);
    scenery_end(kit, WOOD);
}

void build_rack(Kit *kit) {
    kit->pen.mirrors = true;
    kit_beam(kit, WOOD, at(-8, 34, -8), at(-8, 34, 62), 3.5F);
    kit->pen.mirrors = false;
    kit_beam(kit, WOOD, at(-8, -38, 52), at(-8, 38, 52), 2.9F);
    const Gear gear[] = {GEAR_AXE, GEAR_SWORD, GEAR_HAMMER};
    for (int32_t i = 0; i < COUNT_OF(gear); i++) {
        Pen outer = kit_enter(kit, at(8, 21 * (i - 1), 12), 0);
        kit_pitch(kit, -16);
        part_gear(kit, gear[i], STEEL);
        kit->pen = outer;
    }
    scenery_end(kit, WOOD);
}

void build_table(Kit *kit) {
    Paint top = kit_has(kit, TRAIT_WOODEN) ? WOOD : STONE;
    kit_box(kit, top, at(0, 0, 32), 28, 48, 7);
    kit->pen.mirrors = true;
    kit_box(kit, paint_shade(top, 0.75F), at(0, 34, -8), 20, 5, 40);
    kit->pen.mirrors = false;
    kit_stack(kit, BRONZE, 5, at(4, 14, 39), {0, 4}, {12, 5});
    scenery_end(kit, top);
}

void build_seat(Kit *kit) {
    bool is_throne = kit->standin.tier;
    Paint frame = is_throne ? stone_paint(kit, PALE_STONE) : WOOD;
    kit_box(kit, frame, at(0, 0, -8), is_throne ? 32 : 14, 36, is_throne ? 44 : 30);
    kit_stack(kit, frame, 4, at(is_throne ? -28 : -14, 0, 20), {0, 5, 36}, {is_throne ? 100 : 28, 4, 36},
              {is_throne ? 136 : 30, 3, is_throne ? 3 : 34});
    if (is_throne) kit_box(kit, RED, at(4, 0, 36), 25, 26, 6);
    scenery_end(kit, frame);
}

void build_shelf(Kit *kit) {
    const Paint spines[] = {RED, 0x3C68A8, 0x4C8848, HIDE, 0x7850A0};
    kit_box(kit, DARK_WOOD, at(0, 0, -8), 14, 44, 128);
    for (int32_t row = 0; row < 3; row++)
        for (int32_t i = 0; i < 5; i++)
            kit_plate(kit, spines[random_below(&kit->random, COUNT_OF(spines))],
                      at(14.5F, 15.5F * (i - 2), 10 + 36 * row), 6.5F, kit_between(kit, 20, 29));
    scenery_end(kit, DARK_WOOD);
}

void build_boat(Kit *kit) {
    if (kit_has(kit, TRAIT_BROKEN)) kit_roll(kit, 22);
    if (kit->standin.tier) {
        kit_grow(kit, 1.7F);
        part_ship(kit, 0x3860C0);
    } else {
        kit_stack(kit, WOOD, 8, at(0, 0, 0), {-14, 56, 16}, {22, 80, 33});
        kit_stack(kit, DARK_WOOD, 8, at(0, 0, 22), {0, 70, 26}, {0.6F, 70, 26});
        for (int32_t i = -1; i <= 1; i += 2) kit_box(kit, PALE_WOOD, at(28 * i, 0, 22), 7, 30, 3);
    }
    scenery_end(kit, WOOD);
}
