// Everything on two legs. The pen is at the hips.
#include "client/art/models/models.h"

enum { HIP_HEIGHT = 41, SHOULDER_HEIGHT = 27, HEAD_LIFT = 13 };

static void legs(Kit *kit, const Looks *looks, const Outfit *outfit, bool is_seated) {
    float bulk = looks->bulk, side = 8.5F * bulk;
    if (looks->features & HAS_COILS && !is_seated) {
        kit_stack(kit, looks->skin, 5, at(0, 0, 0), {-HIP_HEIGHT, 12, 13, 4}, {-22, 14, 15, 7}, {2, 10, 12});
        kit_bone(kit, BONE_TAIL, BONE_ROOT, at(0, 0, -31));
        kit_hull(kit, looks->skin, 5, at(0, 0, -31), {-62, 0, 0, 14}, {-38, 6, 7, -2}, {4, 10, 13});
        kit_sheet(kit, TEAM, {-34, 0, -28}, {-8, 0, -22}, {-24, 0, -6}, {-34, 0, -16}, {-50, 0, -10});
        return;
    }
    if (looks->features & HAS_WISP && !is_seated) {
        kit_stack(kit, outfit->chest, 6, at(0, 0, 0), {-32, 0, 0, -16}, {-16, 8, 9, -4}, {4, 11 * bulk, 13 * bulk});
        return;
    }
    if (kit_has(kit, TRAIT_CENTAUR)) return;
    kit->pen.mirrors = true;
    if (is_seated) {
        kit_rod(kit, outfit->boots, 4, at(2, side, 3), at(10, 23, -24), 6.5F, 5.5F);
    } else {
        if (!kit_has(kit, TRAIT_FLYING)) kit_bone(kit, BONE_LEG, BONE_ROOT, at(0, side, 0));
        if (!outfit->has_robe) kit_stack(kit, outfit->legs, 4, at(0, side, 0), {-29, 4.6F * bulk}, {0, 6.2F * bulk});
        kit->pen.closes = true;
        kit_stack(kit, outfit->boots, 4, at(0, side + 1, -HIP_HEIGHT), {0, 10 * bulk, 6 * bulk, 4}, {14, 5.6F * bulk});
    }
    kit->pen.mirrors = kit->pen.closes = false;
}

static void torso(Kit *kit, const Looks *looks, const Outfit *outfit, bool is_seated) {
    float bulk = looks->bulk, hunch = looks->hunch, waist = bulk * (kit->standin.shape == SHAPE_GIANT ? 1.2F : 1);
    bool is_long = outfit->has_robe && !is_seated && !(looks->features & (HAS_COILS | HAS_WISP));
    float hem = is_long ? -35 : -13, flare = is_long ? 1.5F : 1.25F;
    kit->pen.closes = true;
    kit_stack(kit, outfit->skirt, 6, at(0, 0, 0), {hem, 11 * waist * flare, 13 * waist * flare},
              {3, 10.5F * waist, 12.5F * waist});
    kit->pen.closes = false;
    kit_stack(kit, outfit->belt, 6, at(0, 0, 0), {2, 11.5F * waist, 13.5F * waist}, {7, 11.5F * waist, 13.5F * waist});
    kit_stack(kit, outfit->chest, 6, at(0, 0, 0), {6, 10 * waist, 12 * waist}, {23, 13 * bulk, 17 * bulk, hunch * 0.6F},
              {33, 8 * bulk, 11 * bulk, hunch * 0.7F});
    float front = 13 * bulk + hunch * 0.6F + 0.5F, low = 10 * waist + 0.5F;
    if (looks->features & HAS_SKULL && !outfit->has_robe)
        for (int32_t i = 0; i < 3; i++) kit_plate(kit, SOOT, at(front, 0, 12 + 5 * i), 6, 2);
    else if (kit->standin.shape == SHAPE_GIANT && kit->standin.folk == FOLK_UNDEAD)
        kit_panel(kit, 0xA83C3C, {low + 1, -8, 8}, {low + 1, 3, 9}, {front + 1, 8, 22});
    else if (outfit->pads && kit->standin.shape != SHAPE_GIANT && !(looks->features & HAS_RAW_BODY))
        kit_panel(kit, TEAM, {low, -5, 7}, {low, 5, 7}, {front, 7, 23}, {front, -7, 23});
    if (is_long)
        kit_panel(kit, TEAM, {16.8F * waist, -6, hem}, {16.8F * waist, 6, hem}, {11 * waist, 4, 2},
                  {11 * waist, -4, 2});
    if (outfit->cape) {
        float back = hunch * 0.6F - 13 * bulk, drop = kit_has(kit, TRAIT_HERO) && !is_seated ? -32 : -10;
        kit->pen.mirrors = true;
        kit_sheet(kit, outfit->cape, {back + 3, 0, 33}, {back + 4, 14 * bulk, 31}, {back - 6, 22 * bulk, drop},
                  {back - 18 + drop * 0.45F, 0, drop - 2});
        kit->pen.mirrors = false;
    }
    if (kit->standin.gear == GEAR_BOW) kit_rod(kit, LEATHER, 4, at(-20, 7, 6), at(-17, -11, 40), 4, 5);
    kit_spot(kit, SPOT_CHEST, at(hunch / 2, 0, 20));
}

// Degrees forward from upright. Halfway between upright and level, it would point at the camera and be lost.
static float carrying_pitch(Gear gear) {
    return gear == GEAR_STAFF || gear == GEAR_BOW ? -4 : gear == GEAR_CLAWS ? 95 : 72;
}

static void arms(Kit *kit, const Looks *looks, const Outfit *outfit) {
    bool is_giant = kit->standin.shape == SHAPE_GIANT, is_hero = kit_has(kit, TRAIT_HERO);
    float bulk = looks->bulk, fist = bulk * (is_giant ? 7 : 5.2F), pad = (is_hero ? 11 : 9) * sqrtf(bulk);
    Vec3 shoulder = at(looks->hunch * 0.6F, 19 * bulk, SHOULDER_HEIGHT),
         hand = vec3_add(shoulder, at(11, 7, is_giant ? -27 : -20));
    Gear gear = kit->standin.gear;
    kit->pen.mirrors = true;
    kit_bone(kit, BONE_ARM, BONE_BODY, shoulder);
    kit_rod(kit, outfit->sleeves, 4, hand, vec3_add(shoulder, at(0, 0, 2)), 4.2F * bulk, 5.6F * bulk);
    kit_box(kit, outfit->hands, vec3_add(hand, at(0, 0, -fist)), fist, fist * 0.9F, fist * 1.9F);
    kit_stack(kit, outfit->pads, 5, vec3_add(shoulder, at(0, 2, 0)), {-4, pad * 1.1F}, {5, pad * 0.9F}, {10});
    if (outfit->has_trim)
        kit_stack(kit, GOLD, 5, vec3_add(shoulder, at(0, 2, 0)), {-7, pad * 1.35F}, {-1, pad * 1.04F});
    if (outfit->pads && looks->features & (HAS_TUSKS | HAS_HORNS))
        kit_spike(kit, IVORY, vec3_add(shoulder, at(0, 4, 6)), vec3_add(shoulder, at(0, 13, 21)), 3.4F);
    kit->pen.mirrors = false;
    kit_spot(kit, SPOT_LEFT, hand);

    Pen body = kit_enter(kit, hand, 0);
    if (outfit->has_shield) {
        kit_enter(kit, at(7, 5, 4), 32);
        kit_pitch(kit, -16);
        part_shield(kit, TEAM, looks->metal, !(looks->features & HAS_PLATE));
    } else if (gear == GEAR_CLAWS || gear == GEAR_GLAIVE) {
        kit_pitch(kit, carrying_pitch(gear));
        part_gear(kit, gear, looks->metal);
    }
    kit->pen = body;
    kit_enter(kit, at(hand.x, -hand.y, hand.z), 0);
    kit_bone(kit, BONE_WRIST, BONE_RIGHT_ARM, at(0, 0, 0));
    kit_spot(kit, SPOT_RIGHT, at(0, 0, 0));
    kit_pitch(kit, carrying_pitch(gear));
    kit_roll(kit, gear == GEAR_BOW ? 34 : 14);
    if (gear >= GEAR_AXE && gear <= GEAR_GLAIVE) kit_enter(kit, at(0, 0, 0), -55);
    kit_grow(kit, is_giant ? 1.3F : is_hero ? 1.2F : 1.1F);
    part_gear(kit, gear, looks->metal);
    kit_spot(kit, SPOT_WEAPON, at(0, 0, gear ? 36 : 0));
    kit->pen = body;
}

static void loads(Kit *kit) {
    kit_bone(kit, BONE_GOLD, BONE_BODY, at(-18, 0, 24));
    kit_blob(kit, BRONZE, GOLD, 5, at(-24, 0, 42), at(19, 23, 23));
    kit_bone(kit, BONE_LUMBER, BONE_BODY, at(-16, 0, 30));
    part_log(kit, at(-20, -42, 30), at(-20, 42, 42), 10);
    kit->joints[BONE_GOLD].is_hidden = kit->joints[BONE_LUMBER].is_hidden = true;
}

void part_person(Kit *kit, Bone parent, bool is_seated) {
    Looks looks = folk_looks(kit);
    Outfit outfit = outfit_of(kit, &looks);
    Pen outer = kit->pen;
    kit_grow(kit, looks.height);
    if (!is_seated) kit_enter(kit, at(0, 0, HIP_HEIGHT), 0);
    kit->pen.bone = parent;
    legs(kit, &looks, &outfit, is_seated);
    kit_bone(kit, BONE_BODY, parent, at(0, 0, 0));
    torso(kit, &looks, &outfit, is_seated);
    arms(kit, &looks, &outfit);
    if (kit->standin.shape == SHAPE_WORKER || kit->standin.folk == FOLK_GHOUL) loads(kit);
    if (kit_has(kit, TRAIT_WINGED)) {
        Pen upright = kit_enter(kit, at(-12, 0, 26), 0);
        kit_pitch(kit, kit_has(kit, TRAIT_FLYING) ? -20 : -50);
        part_wings(kit, BONE_BODY, at(0, 6, 0), 66, paint_shade(looks.skin, 0.7F), TEAM_DARK, false);
        kit->pen = upright;
    }
    kit_enter(kit, at(looks.hunch * 1.3F + 1, 0, 32 - looks.hunch * 0.4F), 0);
    kit_bone(kit, BONE_HEAD, BONE_BODY, at(0, 0, 0));
    kit_grow(kit, looks.head * 1.08F);
    kit_pitch(kit, -HEAD_LIFT);
    part_head(kit, &looks, outfit.hat);
    kit_spot(kit, SPOT_HEAD, at(0, 0, 16));
    kit_portrait(kit, at(2, 0, 11), 29);
    kit->pen = outer;
}

void part_effigy(Kit *kit, Paint paint, Vec3 base, float size) {
    Looks looks = folk_looks(kit);
    Pen outer = kit_enter(kit, base, 0);
    kit_grow(kit, size);
    kit->pen.only = paint;
    kit_stack(kit, paint, 6, at(0, 0, 0), {0, 17, 20}, {36, 10, 12}, {58, 13, 18}, {67, 8, 11});
    kit->pen.mirrors = true;
    kit_rod(kit, paint, 4, at(0, 20, 62), at(19, 3, 46), 7, 5);
    kit->pen.mirrors = false;
    kit_enter(kit, at(0, 0, 66), 0);
    part_head(kit, &looks, looks.features & HAS_PLATE ? HAT_HELM : HAT_HOOD);
    kit_enter(kit, at(22, 0, -14), 0);
    kit_pitch(kit, 180);
    part_gear(kit, GEAR_SWORD, paint);
    kit->pen = outer;
}

static void build_person(Kit *kit) {
    Breed breed = kit->standin.breed;
    if (kit_has(kit, TRAIT_HERO)) {
        kit->pen.coat = COAT_GLOW;
        kit->coats[COAT_GLOW].acts = WHILE_ALIVE;
        if (breed < BREED_BIRD) kit_band(kit, 0xB0000000U, 0, 10, at(0, 0, 5), 0, breed ? 84 : 64);
        kit->pen.coat = COAT_SOLID;
    }
    if (breed) {
        kit_enter(kit, breed < BREED_BIRD ? part_beast(kit, true) : part_flyer(kit, true), 0);
        kit_grow(kit, 0.88F);
    }
    part_person(kit, breed ? BONE_TRUNK : BONE_ROOT, breed != BREED_NONE);
    moves_of_creature(kit);
}

void build_worker(Kit *kit) { build_person(kit); }
void build_villager(Kit *kit) { build_person(kit); }
void build_melee(Kit *kit) { build_person(kit); }
void build_ranged(Kit *kit) { build_person(kit); }
void build_caster(Kit *kit) { build_person(kit); }
void build_giant(Kit *kit) { build_person(kit); }
