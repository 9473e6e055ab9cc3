// What hands hold. It is oversized, to be told apart from far above.
#include "client/art/models/models.h"

static void haft(Kit *kit, float from, float to) { kit_beam(kit, WOOD, at(0, 0, from), at(0, 0, to), 2.2F); }

static void bow(Kit *kit) {
    for (int32_t end = -1; end <= 1; end += 2)
        kit_horn(kit, PALE_WOOD, at(4, 0, 0), at(0, 0, 22 * end), at(-16, 0, 42 * end), 4);
    kit_sheet(kit, LINEN, {-13, 0.6F, -38}, {-12, -0.6F, -38}, {-12, -0.6F, 38}, {-13, 0.6F, 38});
}

static void staff(Kit *kit) {
    static const Hue hues[] = {HUE_WATER, HUE_HOLY, HUE_ARCANE, HUE_FROST, HUE_NATURE};
    Shades magic =
        kit_shades(kit, kit->standin.folk == FOLK_UNDEAD ? HUE_POISON : hues[kit->standin.seed % COUNT_OF(hues)]);
    haft(kit, -36, 50);
    kit_stack(kit, GOLD, 4, at(0, 0, 46), {0, 2}, {8, 6.5F});
    kit_gem(kit, paint_mix(magic.deep, magic.bright, 0.35F), at(0, 0, 63), 6.5F, 12);
}

void part_gear(Kit *kit, Gear gear, Paint metal) {
    switch (gear) {
    case GEAR_SWORD:
        kit_beam(kit, LEATHER, at(0, 0, -9), at(0, 0, 6), 2);
        kit_box(kit, GOLD, at(0, 0, 6), 2.6F, 10, 4);
        kit_stack(kit, SNOW, 4, at(0, 0, 10), {0, 1.6F, 4.5F}, {36, 1.6F, 5.5F}, {48});
        break;
    case GEAR_AXE:
        haft(kit, -12, 46);
        kit_hull(kit, metal, 4, at(0, 0, 35), {-8, 4, 3.5F}, {6, 5.5F, 4.5F}, {21, 15, 0.6F});
        break;
    case GEAR_HAMMER:
        haft(kit, -12, 36);
        kit_hull(kit, metal, 4, at(0, 0, 42), {-15, 9, 9}, {15, 9, 9});
        kit_hull(kit, GOLD, 4, at(0, 0, 42), {-4, 10, 10}, {4, 10, 10});
        break;
    case GEAR_CLUB:
        kit_stack(kit, WOOD, 5, at(0, 0, 0), {-9, 2.6F}, {42, 9}, {51, 4.5F});
        for (int32_t i = 0; i < 4; i++) kit_spike(kit, IVORY, around(90 * i, 6, 38), around(90 * i, 17, 40), 2.8F);
        break;
    case GEAR_PICK:
        haft(kit, -10, 36);
        kit_hull(kit, STEEL, 4, at(0, 0, 33), {-15, 6, 0.6F, -2}, {0, 3.5F, 3.5F, 1}, {21, 0, 0, -6});
        break;
    case GEAR_SPEAR:
        haft(kit, -32, 58);
        kit_stack(kit, SNOW, 4, at(0, 0, 56), {0, 1.5F}, {7, 2.5F, 6}, {27});
        kit_stack(kit, TEAM, 3, at(0, 0, 44), {0, 6}, {13, 2});
        break;
    case GEAR_GLAIVE:
        for (int32_t end = -1; end <= 1; end += 2)
            kit_horn(kit, SNOW, at(5, 0, 0), at(4, 0, 20 * end), at(-12, 0, 42 * end), 5);
        kit_gem(kit, GOLD, at(5, 0, 0), 7, 8);
        break;
    case GEAR_CLAWS:
        for (int32_t i = -1; i <= 1; i++) kit_spike(kit, IVORY, at(0, 3.5F * i, 3), at(5, 7 * i, 23), 2.6F);
        break;
    case GEAR_BOW: bow(kit); break;
    case GEAR_GUN:
        kit_stack(kit, DARK_WOOD, 4, at(0, 0, 0), {-16, 5.5F, 3, 3}, {16, 3, 3});
        kit_stack(kit, IRON, 5, at(-3, 0, 0), {2, 3.2F}, {42, 3.2F}, {52, 6.5F});
        break;
    case GEAR_MORTAR:
        kit_stack(kit, 0x4C505C, 6, at(0, 0, 0), {-12, 8}, {28, 10}, {36, 14});
        kit_band(kit, SOOT, SOOT, 6, at(0, 0, 36.5F), 0, 11);
        break;
    case GEAR_STAFF: staff(kit); break;
    default: break;
    }
}

// It faces +x.
void part_shield(Kit *kit, Paint face, Paint rim, bool is_round) {
    if (is_round) {
        kit_hull(kit, rim, 7, at(0, 0, 0), {-1, 17}, {2, 17});
        kit_hull(kit, face, 7, at(0, 0, 0), {2, 14}, {6});
        kit_spike(kit, rim, at(4, 0, 0), at(13, 0, 0), 4);
        return;
    }
    kit_sheet(kit, rim, {0, 0, -25}, {0, 15, -5}, {0, 16, 17}, {0, -16, 17}, {0, -15, -5});
    kit->pen.mirrors = true;
    kit_panel(kit, face, {4, 0, -20}, {0.3F, 12, -4}, {0.3F, 13, 14}, {4, 0, 14});
    kit_panel(kit, GOLD, {4.6F, 0, -7}, {3.2F, 5.5F, 2}, {4.6F, 0, 10});
    kit->pen.mirrors = false;
}
