// Faces and hats. A head is 26 high, and its face is at x = 11.
#include "client/art/models/models.h"

static const Vec3 NECK = {0, 0, 0};

static void face(Kit *kit, const Looks *looks) {
    uint32_t has = looks->features;
    bool is_slender = kit_has(kit, TRAIT_SLENDER);
    float jaw = has & HAS_TUSKS ? 11.5F : has & HAS_SKULL || is_slender ? 6.5F : 9;
    kit_stack(kit, looks->skin, 6, NECK, {0, jaw - 1, jaw - 1, 2}, {9, 11, 11.5F}, {19, 11, 11.5F});
    if (has & HAS_SNOUT) {
        kit_hull(kit, paint_shade(looks->skin, 1.15F), 4, at(9, 0, 6), {0, 5.5F, 7.5F}, {13, 4, 5, -1});
        kit_plate(kit, SOOT, at(22.2F, 0, 5), 3.2F, 3.8F);
    } else {
        if (!(has & HAS_SKULL))
            kit_spike(kit, paint_shade(looks->skin, 0.95F), at(10, 0, 10), at(is_slender ? 13 : 14.5F, 0, 8),
                      is_slender ? 1.6F : 2.3F);
        float lips = (jaw + 12) / 2 + 0.3F, half = is_slender ? 2.4F : 3.6F;
        kit_panel(kit, paint_mix(looks->skin, is_slender ? 0xB03048 : 0x401818, 0.6F), {lips, -half * 0.6F, 3.4F},
                  {lips, half * 0.6F, 3.4F}, {lips + 0.3F, half, 4.6F}, {lips + 0.3F, -half, 4.6F});
    }
    if (has & HAS_BEARD) kit_stack(kit, looks->hair, 4, at(9, 0, 0), {-15, 0, 0, 7}, {0, 5, 9, 2}, {6, 3.5F, 9.5F, 1});
    kit->pen.mirrors = true;
    float eye = has & HAS_SKULL ? 2.5F : 1.6F;
    if (!(has & (HAS_SKULL | HAS_RAW_BODY)))
        kit_plate(kit, paint_color(looks->eyes).green > 200 ? SOOT : SNOW, at(11.15F, 4.3F, 11.4F), 2.3F, 3.8F);
    kit_plate(kit, looks->eyes, at(11.35F, 3.9F, 13.2F - eye), eye * 0.8F, eye * 2.2F);
    kit_panel(kit, paint_shade(looks->hair ? looks->hair : looks->skin, 0.6F),
              {11.5F, 1.6F, has & HAS_TUSKS ? 14.4F : 15.8F}, {11.5F, 6.8F, 16.2F},
              {11.5F, 4.6F, is_slender ? 17 : 17.8F});
    if (has & HAS_TUSKS) kit_spike(kit, IVORY, at(12, 6, 1), at(16, 10, 9), 2.2F);
    if (has & HAS_EARS) kit_spike(kit, looks->skin, at(0, 11, 12), at(-8, 26, 22), 3.6F);
    if (has & HAS_HORNS) kit_horn(kit, IVORY, at(1, 9, 19), at(2, 22, 22), at(8, 25, 37), 4);
    kit->pen.mirrors = false;
}

static void hair(Kit *kit, const Looks *looks) {
    Folk folk = kit->standin.folk;
    bool is_bald = !looks->hair || looks->features & (HAS_CREST | HAS_TUSKS | HAS_SNOUT | HAS_RAW_BODY);
    if (folk == FOLK_WOOD) {
        kit_blob(kit, DARK_LEAF, kit_coat(kit, LEAF), 6, at(-4, 0, 30), at(24, 27, 17));
        return;
    }
    if (is_bald)
        kit_stack(kit, looks->skin, 6, NECK, {19, 11, 11.5F}, {26, 6, 7});
    else
        kit_stack(kit, looks->hair, 6, at(-1, 0, 0), {18, 13, 13}, {24, 11, 11.5F}, {28, 5, 6});
    if (looks->features & HAS_CREST)
        kit_stack(kit, looks->hair, 4, at(-3, 0, 0), {16, 12, 3.5F, -2}, {37, 14, 0.5F, -6});
    else if (is_bald && looks->hair && looks->features & HAS_TUSKS)
        kit_horn(kit, looks->hair, at(-2, 0, 23), at(-7, 0, 33), at(-20, 0, 24), 4);
    else if (!is_bald)
        kit_stack(kit, looks->hair, 4, at(-6, 0, 0),
                  {looks->features & HAS_EARS || kit_has(kit, TRAIT_SLENDER) ? -12 : 5, 4, 9, -6}, {19, 7.5F, 12.6F});
}

static void helm(Kit *kit, Paint metal) {
    kit_stack(kit, metal, 6, NECK, {16.5F, 13.5F, 14}, {25, 11, 11.5F}, {31, 3, 3});
    kit_stack(kit, paint_shade(metal, 0.85F), 4, at(-4, 0, 0), {2, 9, 13.5F}, {17, 9.5F, 13.5F});
}

static void crown(Kit *kit) {
    kit_stack(kit, GOLD, 6, NECK, {19, 13, 13.5F}, {22, 13.6F, 14});
    for (int32_t i = 0; i < 5; i++) kit_spike(kit, GOLD, around(72 * i, 12, 23), around(72 * i, 15, i ? 33 : 38), 3.4F);
}

void part_head(Kit *kit, const Looks *looks, Hat hat) {
    face(kit, looks);
    switch (hat) {
    case HAT_HAIR: hair(kit, looks); break;
    case HAT_STRAW:
        kit_stack(kit, STRAW, 7, at(-2, 0, 0), {19, 18}, {23, 10.5F}, {31, 7});
        kit_box(kit, looks->hair, at(-6, 0, 6), 6.5F, 12, 13);
        break;
    case HAT_HELM:
        helm(kit, looks->metal);
        kit_stack(kit, TEAM, 4, at(-4, 0, 0), {26, 9, 2.5F}, {39, 14, 3.5F, -4});
        break;
    case HAT_HORNED:
        helm(kit, looks->metal);
        kit->pen.mirrors = true;
        kit_horn(kit, IVORY, at(0, 10, 22), at(1, 21, 26), at(4, 22, 40), 3.6F);
        kit->pen.mirrors = false;
        break;
    case HAT_HOOD:
        kit->pen.mirrors = true;
        if (kit_has(kit, TRAIT_SLENDER)) kit_spike(kit, looks->hair, at(5, 12.5F, 18), at(9, 14, -14), 3.6F);
        kit->pen.mirrors = false;

        kit_stack(kit, TEAM, 6, at(-1, 0, 0), {17.5F, 14.5F, 14}, {26, 11, 10.5F, -2}, {34, 0, 0, -13});
        kit_stack(kit, TEAM_DARK, 4, at(-4, 0, 0), {-1, 10, 14.5F}, {18, 9.5F, 13.5F});
        break;
    case HAT_POINTED:
        kit_stack(kit, TEAM, 6, at(-1, 0, 0), {19, 17.5F}, {23, 10.5F}, {40, 5.5F, 0, -3}, {54, 0, 0, -14});
        kit_box(kit, looks->hair, at(-6, 0, 2), 6.5F, 12, 17);
        break;
    case HAT_CROWN:
        hair(kit, looks);
        crown(kit);
        break;
    case HAT_FEATHERS:
        kit_stack(kit, LINEN, 6, NECK, {18, 12.5F, 13}, {26, 8, 9});
        for (int32_t i = -2; i <= 2; i++)
            kit_spike(kit, i % 2 ? GOLD : TEAM, at(-3, 4 * i, 22), at(-12, 11 * i, 48 - 3 * i * i), 4.2F);
        break;
    }
}
