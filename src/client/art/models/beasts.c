// Animals that walk.
#include "client/art/models/models.h"

typedef enum Mark {
    MANE = 1 << 0,
    TUSKS = 1 << 1,
    ANTLERS = 1 << 2,
    HORNS = 1 << 3,
    SPINES = 1 << 4,
    SHELL = 1 << 5,
    FANGS = 1 << 6,
    WOOL = 1 << 7,
} Mark;

typedef struct Build {
    Paint coat, accent;
    float length, girth, leg;     // half the body, its radius, and the ground's distance from it
    float neck, head, snout, ear; // the head's rise and radius, and two lengths
    float tail, tail_rise;
    uint32_t marks;
} Build;

static const Build builds[BREED_BIRD] = {
    [BREED_WOLF] = {0x8C8C94, 0xD8D4CC, 34, 14, 26, 12, 12, 17, 12, 36, 6, FANGS | MANE},
    [BREED_BEAR] = {0x7C5636, 0xB8946C, 36, 23, 18, 4, 15, 12, 6, 8, 0, FANGS},
    [BREED_BOAR] = {0xA87860, 0x5C4034, 28, 18, 12, -2, 14, 13, 8, 12, 8, TUSKS | MANE},
    [BREED_HORSE] = {0x96603A, 0x3C2C24, 38, 16, 34, 28, 10, 20, 9, 26, -22, MANE},
    [BREED_CAT] = {0x4C4868, 0xC8C4D8, 38, 14, 24, 8, 13, 8, 7, 46, 16, FANGS},
    [BREED_STAG] = {0xB4834C, 0xEEE0C4, 30, 13, 34, 26, 9, 13, 9, 10, 8, ANTLERS},
    [BREED_LIZARD] = {0x549458, 0xE0B048, 38, 17, 13, 8, 12, 20, 0, 62, -14, SPINES | FANGS},
    [BREED_TURTLE] = {0x84A060, 0x54684C, 32, 17, 8, 4, 11, 8, 0, 18, -6, SHELL},
    [BREED_OX] = {0x8C7860, 0x544434, 42, 27, 20, -2, 18, 16, 7, 22, -14, HORNS | MANE},
    [BREED_SHEEP] = {0xF2EEE2, 0x4C4444, 26, 19, 16, 10, 10, 9, 6, 8, 0, WOOL},
    [BREED_HARE] = {0xC4A078, 0xF4EEE4, 17, 14, 5, 12, 11, 5, 26, 9, 6, 0},
    [BREED_RAT] = {0x84786C, 0xE0A898, 20, 11, 5, 1, 9, 11, 8, 38, -4, 0},
};

static Build build_of(const Kit *kit) {
    Breed breed = kit->standin.breed && kit->standin.breed < BREED_BIRD ? kit->standin.breed : BREED_WOLF;
    Build build = builds[breed];
    if (breed == BREED_HORSE) build.coat = kit_pick(kit, build.coat, 0xE4E0D8, 0x6C4830, 0xC8A878);
    if (breed == BREED_HORSE && kit->standin.folk == FOLK_UNDEAD) {
        build.coat = 0x5C5874;
        build.accent = 0x9CE0E8;
    }
    if (kit->standin.shape == SHAPE_BEAST || kit->standin.shape == SHAPE_CRITTER)
        build.coat = kit_coat(kit, build.coat);
    if (kit->standin.shape == SHAPE_CRITTER) build.marks &= ~(uint32_t)(FANGS | TUSKS | MANE);
    return build;
}

static void beast_head(Kit *kit, const Build *build, Vec3 shoulder) {
    float size = build->head;
    Paint face = build->marks & WOOL ? build->accent : build->coat;
    Vec3 skull = vec3_add(shoulder, at(size + 3, 0, build->neck));
    kit_bone(kit, BONE_MUZZLE, BONE_TRUNK, shoulder);
    if (build->neck > 10)
        kit_rod(kit, build->coat, 4, vec3_sub(shoulder, at(8, 0, 4)), skull, build->girth * 0.7F, size * 0.7F);
    if (build->marks & MANE && build->neck > 20)
        kit_rod(kit, build->accent, 3, vec3_add(shoulder, at(-16, 0, 8)), vec3_add(skull, at(-6, 0, 9)), 5, 4);
    Pen neck = kit_enter(kit, skull, 0);
    kit_pitch(kit, build->neck > 20 ? 28 : 6);
    kit_hull(kit, face, 6, at(0, 0, 0), {-size, size * 0.6F}, {-size * 0.2F, size}, {size * 0.8F, size * 0.72F});
    float tip = size * 0.8F + build->snout;
    kit_hull(kit, paint_shade(face, 1.15F), 4, at(0, 0, -size * 0.25F), {size * 0.6F, size * 0.5F, size * 0.55F},
             {tip, size * 0.36F, size * 0.38F});
    kit_plate(kit, SOOT, at(tip + 0.3F, 0, -size * 0.2F), size * 0.27F, size * 0.32F);
    kit_spot(kit, SPOT_HEAD, at(0, 0, size));
    kit_spot(kit, SPOT_WEAPON, at(tip, 0, 0));
    kit_portrait(kit, at(build->snout * 0.4F, 0, size * 0.2F), size * 1.7F + build->snout * 0.4F + build->ear * 0.3F);
    kit->pen.mirrors = true;
    kit_spike(kit, build->marks & FANGS ? GOLD : SOOT, at(size * 0.55F, size * 0.5F, size * 0.42F),
              at(size * 0.95F, size * 0.7F, size * 0.55F), size * 0.2F);
    if (build->ear > 0)
        kit_spike(kit, face, at(-size * 0.3F, size * 0.55F, size * 0.6F),
                  at(-size * 0.6F, size * 0.9F, size + build->ear), size * 0.36F);
    if (build->marks & FANGS)
        kit_spike(kit, IVORY, at(tip - 3, size * 0.3F, -size * 0.5F), at(tip - 2, size * 0.3F, -size * 0.5F - 8), 2);
    if (build->marks & TUSKS) kit_spike(kit, IVORY, at(tip - 6, size * 0.4F, -4), at(tip + 4, size * 0.9F, 11), 2.8F);
    if (build->marks & HORNS)
        kit_horn(kit, IVORY, at(0, size * 0.7F, 6), at(6, size * 1.7F, 8), at(28, size * 1.5F, 24), 5);
    if (build->marks & ANTLERS) {
        kit_horn(kit, IVORY, at(-2, 4, size), at(-12, 15, size + 16), at(-10, 19, size + 34), 2.4F);
        kit_spike(kit, IVORY, at(-10, 13, size + 13), at(4, 17, size + 24), 2);
    }
    kit->pen = neck;
}

static void beast_back(Kit *kit, const Build *build, float height, bool is_ridden) {
    float length = build->length, girth = build->girth;
    if (build->marks & SHELL)
        kit_blob(kit, build->accent, paint_shade(build->accent, 1.25F), 7, at(-2, 0, height + 8),
                 at(length * 1.15F, girth * 1.8F, girth * 1.4F));
    if (build->marks & MANE && build->neck <= 20 && !is_ridden)
        kit_blob(kit, paint_mix(build->coat, build->accent, 0.6F), paint_mix(build->coat, build->accent, 0.3F), 5,
                 at(length * 0.55F, 0, height + girth * 0.4F), at(length * 0.5F, girth * 1.3F, girth * 1.15F));
    for (int32_t i = 0; build->marks & SPINES && i < 4; i++) {
        float x = length * (0.6F - 0.5F * i);
        kit_spike(kit, build->accent, at(x, 0, height + girth * 0.7F), at(x - 9, 0, height + girth + 17 - 2 * i), 6);
    }
    if (kit->standin.shape == SHAPE_CRITTER) return;
    // A saddle cloth, or else a girth, tells whose it is.
    float from = is_ridden ? -length * 0.62F : -length * 0.3F, to = is_ridden ? length * 0.42F : 0;
    if (build->marks & SHELL) kit_gem(kit, TEAM, at(-2, 0, height + girth * 1.7F), 11, 12);
    kit_hull(kit, TEAM, 6, at(0, 0, height), {from, girth * 1.03F, girth * 1.06F}, {to, girth * 1.12F, girth * 1.15F});
}

Vec3 part_beast(Kit *kit, bool is_ridden) {
    Build build = build_of(kit);
    float length = build.length, girth = build.girth, height = build.leg + girth * 0.8F;
    kit_bone(kit, BONE_TRUNK, BONE_ROOT, at(0, 0, height));
    kit_hull(kit, build.coat, 6, at(0, 0, height), {-length, girth * 0.55F, 0, 1}, {-length * 0.65F, girth * 0.95F},
             {length * 0.5F, girth * 1.08F, 0, 1}, {length, girth * 0.6F, 0, 3});
    beast_back(kit, &build, height, is_ridden);
    kit_spot(kit, SPOT_CHEST, at(0, 0, height));
    kit->pen.mirrors = true;
    for (int32_t hind = 0; hind < 2; hind++) {
        Vec3 hip = at(length * (hind ? -0.62F : 0.58F), girth * 0.68F, height);
        kit_bone(kit, hind ? BONE_HIND : BONE_LEG, BONE_TRUNK, hip);
        kit_stack(kit, paint_shade(build.marks & WOOL ? build.accent : build.coat, 0.88F), 4, at(hip.x, hip.y, 0),
                  {0, girth * 0.3F, girth * 0.24F, 2}, {height, girth * 0.46F, girth * 0.36F});
    }
    kit->pen.mirrors = false;
    Vec3 rump = at(-length + 2, 0, height + girth * 0.3F);
    kit_bone(kit, BONE_TAIL, BONE_TRUNK, rump);
    float thick = build.marks & SPINES ? girth * 0.55F : build.marks & MANE ? 6 : 3.5F;
    kit_horn(kit, build.marks & (SPINES | FANGS) ? build.coat : build.accent, rump,
             vec3_add(rump, at(-build.tail * 0.5F, 0, 2)), vec3_add(rump, at(-build.tail, 0, build.tail_rise)), thick);
    if (kit_has(kit, TRAIT_CENTAUR)) return at(length * 0.75F, 0, height + girth * 0.9F);
    beast_head(kit, &build, at(length * 0.85F, 0, height + girth * 0.3F));
    return at(-3, 0, height + girth + 4);
}

static void fowl(Kit *kit) {
    Paint feathers = kit_coat(kit, LINEN);
    kit_bone(kit, BONE_TRUNK, BONE_ROOT, at(0, 0, 26));
    kit_hull(kit, feathers, 6, at(0, 0, 26), {-28, 0, 0, 20}, {-12, 13, 12, 2}, {8, 15, 14}, {19, 7, 7, 5});
    kit->pen.mirrors = true;
    kit_bone(kit, BONE_LEG, BONE_TRUNK, at(0, 6, 16));
    kit_stack(kit, GOLD, 3, at(0, 6, 0), {0, 5, 4, 2}, {16, 1.5F});
    kit->pen.mirrors = false;
    kit_bone(kit, BONE_MUZZLE, BONE_TRUNK, at(12, 0, 34));
    kit_stack(kit, feathers, 5, at(13, 0, 30), {0, 8}, {19, 7, 0, 3}, {25, 3, 0, 3});
    kit_spike(kit, GOLD, at(21, 0, 47), at(33, 0, 45), 3.4F);
    kit_stack(kit, RED, 4, at(16, 0, 53), {0, 5, 1.5F}, {8, 7, 1});
}

void build_beast(Kit *kit) {
    part_beast(kit, false);
    moves_of_creature(kit);
}

void build_critter(Kit *kit) {
    kit_grow(kit, 0.72F);
    if (kit->standin.breed == BREED_BIRD)
        fowl(kit);
    else
        part_beast(kit, false);
    moves_of_creature(kit);
}

void build_spider(Kit *kit) {
    bool is_crab = kit->standin.breed == BREED_CRAB;
    Paint shell = kit_coat(kit, is_crab ? 0xC86444 : kit_pick(kit, 0x5C4C68, 0x6C5440, 0x485464)),
          limb = paint_shade(shell, 0.75F);
    kit_bone(kit, BONE_TRUNK, BONE_ROOT, at(0, 0, 28));
    kit_blob(kit, limb, shell, 6, at(6, 0, 28), at(24, is_crab ? 28 : 18, 15));
    kit_blob(kit, shell, is_crab ? shell : TEAM, 6, at(-32, 0, is_crab ? 28 : 42),
             is_crab ? at(22, 18, 12) : at(30, 26, 25));
    if (is_crab) kit_gem(kit, TEAM, at(0, 0, 42), 11, 7);
    kit->pen.mirrors = true;
    for (int32_t i = 0; i < 4; i++) {
        Vec3 hip = at(16 - 8 * i, 12, 28), out = around(42 + 30 * i, 1, 0);
        kit_bone(kit, i % 2 ? BONE_HIND : BONE_LEG, BONE_TRUNK, at(4, 10, 28));
        kit_horn(kit, limb, hip, vec3_add(hip, at(out.x * 30, out.y * 30, 20)),
                 vec3_add(hip, at(out.x * 54, out.y * 54, -28)), 4.6F);
    }
    kit_bone(kit, BONE_MUZZLE, BONE_TRUNK, at(22, 0, 28));
    kit_spike(kit, is_crab ? SOOT : 0xFF5030, at(38, 5, 35), at(45, 7, 38), 3.4F);
    kit_spike(kit, IVORY, at(41, 6, 26), at(52, 3, 12), 3);
    if (is_crab) kit_hull(kit, shell, 4, at(30, 25, 28), {-8, 3, 3, 0}, {16, 9, 10, 4}, {38, 0, 0, 2});
    kit->pen.mirrors = false;
    kit_blob(kit, limb, shell, 5, at(33, 0, 30), at(12, 12, 10));
    kit_portrait(kit, at(14, 0, 36), 48);
    moves_of_creature(kit);
}

void build_ooze(Kit *kit) {
    Shades slime = kit_shades(kit, HUE_POISON);
    kit_bone(kit, BONE_TRUNK, BONE_ROOT, at(0, 0, 20));
    kit_blob(kit, slime.coat, slime.deep, 8, at(0, 0, 12), at(46, 42, 26));
    kit_bone(kit, BONE_MUZZLE, BONE_TRUNK, at(0, 0, 24));
    kit_stack(kit, slime.deep, 6, at(4, 0, 20), {0, 25}, {28, 20, 0, 4}, {44, 13, 0, 4}, {50, 0, 0, 2});
    kit_gem(kit, TEAM, at(2, 0, 70), 8, 11);
    kit_plate(kit, SOOT, at(28.6F, 0, 34), 9, 6);
    kit->pen.mirrors = true;
    kit_gem(kit, LINEN, at(24, 9, 54), 5, 6);
    kit->pen.mirrors = false;
    moves_of_creature(kit);
}
