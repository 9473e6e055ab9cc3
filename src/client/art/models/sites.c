// How buildings and scenery come and go.
#include "client/art/models/models.h"

enum { BIRTH_MILLISECONDS = 60000, DUST = 0xB4A890 };

void building_begin(Kit *kit) {
    if (!kit_has(kit, TRAIT_FIXED)) kit_bone(kit, BONE_TRUNK, BONE_ROOT, at(0, 0, 0));
}

void part_smoke(Kit *kit, Vec3 point) {
    if (!kit_has(kit, TRAIT_FIXED))
        kit_spray(kit, point, (Spray){0x8C8884, 0xD8D8D8, 4, 50, 12, -6, 6, 2.2F, 17, true, IN(ACT_WORK)});
}

static void scaffolding(Kit *kit, float half, float height) {
    kit->pen.coat = COAT_SITE;

    for (int32_t side = 0; side < 4; side++, kit_enter(kit, at(0, 0, 0), 90)) {
        kit_beam(kit, WOOD, at(half, half, -20), at(half, half, height + 16), 4);
        kit_beam(kit, WOOD, at(half, 0, -20), at(half, 0, height * 0.6F), 2.9F);
        kit_beam(kit, DARK_WOOD, at(half + 3, -half, 4), at(half + 3, 0, height / 2), 2.4F);
        kit_box(kit, PALE_WOOD, at(half, 0, height * (side % 2 ? 0.92F : 0.5F)), 8, half + 10, 3);
    }
    kit_sheet(kit, TEAM, {half, half, height + 14}, {half, half, height - 12}, {half + 8, half - 44, height});
    part_log(kit, at(half + 16, -half * 0.8F, 9), at(half + 20, -half * 0.1F, 9), 8);
}

static void remains(Kit *kit, float half) {
    Masonry with = masonry_of(kit);
    kit->pen.coat = COAT_REMAINS;
    kit_stack(kit, 0x4C443E, 7, at(0, 0, 0), {-20, half * 1.25F}, {5, half * 0.8F});
    part_stones(kit, with.stone, 7, half * 0.8F, 10 + half * 0.14F);
    for (int32_t i = 0; i < 4; i++)
        kit_beam(kit, 0x3C302A, around(100 * i, half * 0.7F, 0), around(100 * i + 60, half * 0.3F, 14 + half * 0.25F),
                 4);
}

// Buildings that pull up their roots walk and fight with these.
static void stir(Kit *kit) {
    const Vec3 rest = {0};
    kit_act(kit, ACT_WALK, 1400);
    kit_sway(kit, BONE_TRUNK, CHANNEL_TURN, rest, at(5, 0, 7), 1, 0);
    kit_sway(kit, BONE_ARM, CHANNEL_TURN, rest, at(0, 20, 0), 1, 0);
    kit_sway(kit, BONE_RIGHT_ARM, CHANNEL_TURN, rest, at(0, 20, 0), 1, 0.5F);
    kit_act(kit, ACT_ATTACK, 900);
    kit_turn(kit, BONE_RIGHT_ARM, {0.35F, 0, -130, 0}, {0.55F, 0, -20, 0}, {1});
    kit_scale(kit, BONE_TRUNK, {0.3F, 1.02F, 1.02F, 0.97F}, {0.45F, 0.99F, 0.99F, 1.02F}, {0.7F, 1, 1, 1});
}

void building_end(Kit *kit) {
    if (kit_has(kit, TRAIT_FIXED)) {
        kit_act(kit, ACT_STAND, 3000);
        return;
    }
    MdxExtent extent = kit_extent(kit);
    float half = shape_natural_size(kit->standin.shape) * 0.88F, height = extent.max.z;
    kit->pen = (Pen){.x = {1, 0, 0}, .y = {0, 1, 0}, .z = {0, 0, 1}};
    scaffolding(kit, half, float_clamp(height * 0.5F, 50, 150));
    remains(kit, half);
    kit_spray(kit, at(0, 0, 10),
              (Spray){DUST, DUST, 14, 70, 50, 20, half * 1.6F, 1.2F, half * 0.4F, true, IN(ACT_DEATH)});
    kit->coats[COAT_SOLID].acts = ~IN(ACT_DECAY);
    kit->coats[COAT_LAMP].acts = kit->coats[COAT_GLOW].acts = WHILE_ALIVE & ~IN(ACT_BIRTH);

    kit_act(kit, ACT_STAND, 3000);
    kit_act(kit, ACT_WORK, 1400);
    kit_sway(kit, BONE_TRUNK, CHANNEL_SCALE, at(1, 1, 1), at(0, 0, 0.008F), 1, 0);
    stir(kit);
    kit_act(kit, ACT_BIRTH, BIRTH_MILLISECONDS);
    kit_move(kit, BONE_TRUNK, {0, 0, 0, -height * 0.75F}, {0.94F});
    kit_act(kit, ACT_DEATH, 2000);
    kit_turn(kit, BONE_TRUNK, {0.08F, 2, 0, 0}, {0.16F, -3, 1, 0}, {0.24F, 3, -2, 0}, {0.9F, 10, -8, 5});
    kit_move(kit, BONE_TRUNK, {0.2F, 0, 0, -4}, {0.5F, 0, 0, -height * 0.22F}, {0.95F, 0, 0, -height});
    kit_scale(kit, BONE_TRUNK, {0.9F, 0.9F, 0.9F, 0.9F}, {1});
    kit_decay(kit, 30);
}

void scenery_end(Kit *kit, Paint pieces) {
    kit_act(kit, ACT_STAND, 3000);
    if (kit_has(kit, TRAIT_FIXED)) return;
    MdxExtent extent = kit_extent(kit);
    float reach = float_min(extent.max.x, extent.max.y), length = float_max(extent.max.y / float_max(reach, 1), 1);
    kit->pen = (Pen){.x = {1, 0, 0}, .y = {0, 1, 0}, .z = {0, 0, 1}, .coat = COAT_REMAINS};
    kit_stretch(kit, 1, float_min(length, 3), 1);
    part_stones(kit, pieces, 5, reach, float_clamp(reach * 0.25F, 5, 13));
    kit->coats[COAT_SOLID].acts = kit->coats[COAT_LAMP].acts = kit->coats[COAT_GLOW].acts = WHILE_ALIVE;

    kit_act(kit, ACT_BIRTH, 700);
    kit_scale(kit, BONE_ROOT, {0, 1, 1, 0.05F}, {1, 1, 1, 1});
    kit_act(kit, ACT_DEATH, 700);
    kit_scale(kit, BONE_ROOT, {0, 0.6F, 0.6F, 3}, {0.6F, 1, 1, 1});
    kit_move(kit, BONE_ROOT, {0.25F, 0, 0, 30}, {0.6F});
    kit_decay(kit, 0);
}
