// Masonry and fences. Long things run along y, and take their measure from their footprints.
#include "client/art/models/models.h"

static float half_width(const Kit *kit, float usual) { return (kit->standin.width ? kit->standin.width : usual) / 2; }
static float half_length(const Kit *kit, float usual) {
    return (kit->standin.length ? kit->standin.length : usual) / 2;
}
static Paint dressed_stone(const Kit *kit) { return stone_paint(kit, 0xB8B4AC); }

static void gate_leaf(Kit *kit, float hinge, float height) {
    bool is_wooden = kit_has(kit, TRAIT_WOODEN);
    enum { PLANKS = 6 };
    float half = hinge / PLANKS / 2;
    for (int32_t i = 0; i < PLANKS; i++) {
        float top = height * (1 - 0.035F * i);
        kit_stack(kit, is_wooden ? paint_shade(WOOD, i % 2 ? 1 : 0.86F) : stone_paint(kit, IRON), 4,
                  at(0, half * (2 * i + 1), 0), {0, 9, is_wooden ? half : half * 0.4F},
                  {top, 9, is_wooden ? half : half * 0.4F}, {top + 22});
    }
    for (int32_t i = 1; i <= 2; i++)
        kit_box(kit, is_wooden ? IRON : BRONZE, at(0, hinge / 2, height * (0.42F * i - 0.22F)), 12, hinge / 2, 16);
}

void build_gate(Kit *kit) {
    const float post = 40, height = 190;
    float hinge = float_max(half_width(kit, 640) - 2 * post, post);
    Paint stone = dressed_stone(kit);
    kit->pen.mirrors = true;
    kit_stack(kit, stone, 4, at(0, hinge + post, 0), {-60, post * 1.3F}, {height, post * 0.9F});
    kit_stack(kit, paint_shade(stone, 1.1F), 4, at(0, hinge + post, height), {0, post * 1.15F}, {26, post * 1.15F});
    kit_stack(kit, kit_has(kit, TRAIT_SNOWY) ? SNOW : 0x5C6C88, 4, at(0, hinge + post, height + 26), {0, post}, {56});
    kit_bone(kit, BONE_WING, BONE_ROOT, at(0, hinge, 0));
    gate_leaf(kit, hinge, height * 0.9F);
    kit_act(kit, ACT_STAND, 3000);
    for (Act act = ACT_BIRTH; act <= ACT_DEATH; act++) {
        float from = act == ACT_BIRTH ? 88 : 0;
        kit_act(kit, act, 1200);
        kit_turn(kit, BONE_WING, {0, 0, 0, -from}, {1, 0, 0, from - 88});
        kit_turn(kit, BONE_RIGHT_WING, {0, 0, 0, from}, {1, 0, 0, 88 - from});
    }
    kit_decay(kit, 0);
}

void build_wall(Kit *kit) {
    float half = half_width(kit, 128), thickness = float_clamp(half_length(kit, 64) * 0.7F, 14, 40),
          height = kit->standin.tier ? 130 : 58;
    int32_t blocks = int_clamp((int32_t)(half / 28), 1, 10);
    Paint stone = dressed_stone(kit);
    kit_stack(kit, paint_shade(stone, 0.84F), 4, at(0, 0, 0), {-40, thickness * 1.3F, half},
              {height * 0.3F, thickness * 1.05F, half});
    kit_stack(kit, stone, 4, at(0, 0, 0), {height * 0.3F, thickness * 0.9F, half}, {height, thickness * 0.85F, half});
    for (int32_t i = 0; i < blocks; i++)
        kit_box(kit, kit_has(kit, TRAIT_SNOWY) ? SNOW : paint_shade(stone, kit_between(kit, 1, 1.14F)),
                at(0, half * ((2 * i + 1.0F) / blocks - 1), height), thickness,
                half / blocks * (kit->standin.tier ? 0.6F : 0.95F), kit->standin.tier ? 24 : 12);
    scenery_end(kit, stone);
}

void build_fence(Kit *kit) {
    float half = half_width(kit, 128) - 6;
    part_fence(kit, at(0, -half, 0), at(0, half, 0));
    scenery_end(kit, WOOD);
}

static float deck_height(const Kit *kit, float y) {
    float share = y / half_width(kit, 512);
    return 16 - 13 * share * share;
}

// Planks, or flagstones, each darker along one edge.
static void decking(Kit *kit, Paint paint, float side, float from, float to) {
    bool is_wooden = kit_has(kit, TRAIT_WOODEN);
    int32_t rows = int_clamp(lroundf((to - from) / (is_wooden ? 26 : 60)), 1, is_wooden ? 7 : 3),
            columns = is_wooden ? 1 : 4;
    for (int32_t row = 0; row < rows; row++)
        for (int32_t column = 0; column < columns; column++) {
            float near = from + (to - from) * row / rows, far = near + (to - from) / rows;
            float left = side * (2.0F * column / columns - 1), right = left + 2 * side / columns;
            float low = deck_height(kit, near), high = deck_height(kit, far);
            Paint light = paint_shade(paint, kit_between(kit, 0.88F, 1.08F)),
                  dark = paint_shade(light, is_wooden ? 0.76F : 0.9F);
            kit_face(kit, (Vec3[]){{right, near, low}, {right, far, high}, {left, far, high}, {left, near, low}},
                     (Paint[]){light, dark, dark, light}, 4);
        }
}

static void bridge_span(Kit *kit, float from, float to, bool has_pier) {
    bool is_wooden = kit_has(kit, TRAIT_WOODEN);
    float side = half_length(kit, 384) * 0.78F, low = deck_height(kit, from), high = deck_height(kit, to);
    Paint deck = is_wooden ? 0xA87C4C : paint_shade(dressed_stone(kit), 0.82F),
          rail = is_wooden ? DARK_WOOD : dressed_stone(kit);
    decking(kit, deck, side, from, to);
    for (int32_t edge = -1; edge <= 1; edge += 2) {
        float x = side * edge, lift = is_wooden ? 44 : 14, pier = is_wooden ? 11 : 21;
        kit_sheet(kit, paint_shade(deck, 0.7F), {x, from, low - 44}, {x, to, high - 44}, {x, to, high}, {x, from, low});
        kit_beam(kit, rail, at(x, from, low + lift), at(x, to, high + lift), is_wooden ? 6 : 14);
        if (has_pier) kit_box(kit, rail, at(x, to - pier, -260), pier, pier, 260 + high + 64);
    }
}

void build_bridge(Kit *kit) {
    enum { SPANS = 4 };
    float half = half_width(kit, 512);
    kit->pen.mirrors = true;
    for (int32_t i = 0; i < SPANS; i++) {
        float from = (float)i / SPANS, to = (i + 1.0F) / SPANS;
        // The middle gives way, and the ends stay.
        if (i == 0 && !kit_has(kit, TRAIT_FIXED)) kit_bone(kit, BONE_TRUNK, BONE_ROOT, at(0, 0, 0));
        if (i == SPANS / 2) kit->pen.bone = BONE_ROOT;
        if (i >= SPANS / 2 || !kit_has(kit, TRAIT_BROKEN)) bridge_span(kit, half * from, half * to, i % 2);
    }
    kit_act(kit, ACT_STAND, 3000);
    kit_act(kit, ACT_BIRTH, 1500);
    kit_move(kit, BONE_TRUNK, {0, 0, 0, -300}, {1});
    kit_act(kit, ACT_DEATH, 1500);
    kit_move(kit, BONE_TRUNK, {0.3F, 0, 0, -20}, {1, 0, 0, -420});
    kit_scale(kit, BONE_TRUNK, {0.9F, 1, 1, 1}, {1});
    kit_decay(kit, 0);
}

void build_arch(Kit *kit) {
    float half = half_width(kit, 480) - 36;
    Paint stone = dressed_stone(kit);
    kit->pen.mirrors = true;
    kit_stack(kit, stone, 4, at(0, half, 0), {-40, 42}, {30, 34}, {210, 30});
    if (!kit_has(kit, TRAIT_BROKEN)) {
        kit_rod(kit, stone, 4, at(0, half, 196), at(0, half * 0.55F, 290), 28, 25);
        kit_rod(kit, stone, 4, at(0, half * 0.62F, 284), at(0, 0, 318), 26, 26);
        kit->pen.mirrors = false;
        kit_stack(kit, paint_shade(stone, 1.12F), 4, at(0, 0, 284), {0, 32, 18}, {74, 32, 30});
    }
    scenery_end(kit, stone);
}

void build_platform(Kit *kit) {
    float x = half_length(kit, 128), y = half_width(kit, 128);
    Paint paint = kit_has(kit, TRAIT_WOODEN) ? WOOD : dressed_stone(kit);
    for (int32_t i = 0; i < 5; i++)
        kit_box(kit, paint_shade(paint, kit_between(kit, 0.88F, 1.08F)), at(0, y * 0.4F * (i - 2), -20), x * 0.95F,
                y * 0.19F, 28);
    scenery_end(kit, paint);
}

void build_rubble(Kit *kit) {
    Paint stone = dressed_stone(kit);
    for (int32_t i = 0; i < 4; i++) {
        Pen outer = kit_enter(kit, around(100 * i + kit_between(kit, 0, 50), kit_between(kit, 16, 44), -8),
                              kit_between(kit, 0, 90));
        kit_pitch(kit, kit_between(kit, -18, 18));
        kit_box(kit, paint_shade(stone, kit_between(kit, 0.8F, 1.05F)), at(0, 0, 0), kit_between(kit, 11, 22), 13,
                kit_between(kit, 22, 44));
        kit->pen = outer;
    }
    scenery_end(kit, stone);
}

void build_ruin(Kit *kit) {
    const Paint stone = 0x98928A, charred = 0x3C322E;
    kit_stack(kit, 0x544C46, 4, at(0, 0, 0), {-30, 80, 90}, {6, 68, 80});
    for (int32_t side = 0; side < 4; side++, kit_enter(kit, at(0, 0, 0), 90))
        for (int32_t i = 0; i < 3; i++) {
            float height = kit_between(kit, 0, side == 0 ? 44 : 120);
            if (height > 16)
                kit_box(kit, paint_shade(stone, kit_between(kit, 0.7F, 1.05F)), at(68, 48 * (i - 1), 0), 9, 24, height);
        }
    for (int32_t i = 0; i < 4; i++)
        kit_beam(kit, charred, around(95 * i, 62, kit_between(kit, 4, 70)),
                 around(95 * i + 140, 30, kit_between(kit, 4, 110)), 4.5F);
    part_stones(kit, stone, 3, 48, 20);
    scenery_end(kit, stone);
}

void build_pillar(Kit *kit) {
    Paint stone = stone_paint(kit, PALE_STONE);
    float height = kit_has(kit, TRAIT_BROKEN) ? kit_between(kit, 60, 120) : kit->standin.tier ? 90 : 200;
    kit_box(kit, stone, at(0, 0, -20), 34, 34, 40);
    kit_stack(kit, stone, 7, at(0, 0, 20), {0, 25}, {height - 20, 21});
    if (kit_has(kit, TRAIT_BROKEN))
        part_stones(kit, stone, 2, 56, 17);
    else
        kit_stack(kit, stone, 4, at(0, 0, height), {-6, 22}, {8, 31}, {18, 31});
    scenery_end(kit, stone);
}

void build_obelisk(Kit *kit) {
    Paint stone = stone_paint(kit, 0x8C909C);
    float height = kit_has(kit, TRAIT_BROKEN) ? 90 : 190;
    kit_stack(kit, paint_shade(stone, 0.85F), 4, at(0, 0, 0), {-20, 52}, {22, 42});
    kit_stack(kit, stone, 4, at(0, 0, 22), {0, 28}, {height, 19},
              {height + 30, 0, 0, kit_has(kit, TRAIT_BROKEN) ? -19 : 0});
    for (int32_t i = 0; i < 2; i++)
        kit_gem(kit, kit_shades(kit, HUE_FROST).deep, at(25 - 2 * i, 0, 56 + 36 * i), 7, 14);
    scenery_end(kit, stone);
}

void build_statue(Kit *kit) {
    Paint stone = stone_paint(kit, PALE_STONE);
    kit_stack(kit, STONE, 4, at(0, 0, 0), {-20, 54}, {14, 48}, {15, 38}, {48, 35});
    if (kit_has(kit, TRAIT_BROKEN))
        kit_stack(kit, stone, 6, at(0, 0, 48), {0, 24, 28}, {44, 15, 18});
    else
        part_effigy(kit, stone, at(0, 0, 48), 1.45F);
    scenery_end(kit, stone);
}

void build_grave(Kit *kit) {
    kit_stack(kit, SOIL, 4, at(14, 0, 0), {-10, 38, 24}, {9, 26, 13});
    kit_enter(kit, at(-20, 0, -8), 0);
    kit_roll(kit, kit_between(kit, -9, 9));
    kit_stack(kit, STONE, 4, at(0, 0, 0), {0, 5, 17}, {50, 5, 17}, {62, 5, 8});
    kit_plate(kit, DARK_STONE, at(5.4F, 0, 34), 9, 4);
    scenery_end(kit, STONE);
}

void build_well(Kit *kit) {
    kit_stack(kit, STONE, 8, at(0, 0, 0), {-20, 42}, {36, 39});
    kit_band(kit, 0x16283C, 0x284868, 8, at(0, 0, 36.6F), 0, 31);
    kit->pen.mirrors = true;
    kit_beam(kit, WOOD, at(0, 36, 30), at(0, 36, 100), 4);
    kit->pen.mirrors = false;
    kit_enter(kit, at(0, 0, 98), 90);
    kit_roof(kit, 0xB85C3C, WOOD, at(0, 0, 0), 38, 20, 24);
    scenery_end(kit, STONE);
}
