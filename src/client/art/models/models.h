// The function that builds each shape, and the parts that several of them share.
#pragma once

#include "client/art/kit/kit.h"

#define DECLARE_BUILDER(NAME, name, family, size) void build_##name(Kit *kit);
EACH_SHAPE(DECLARE_BUILDER)

typedef enum Feature {
    HAS_EARS = 1 << 0, // long ones
    HAS_TUSKS = 1 << 1,
    HAS_HORNS = 1 << 2,
    HAS_SNOUT = 1 << 3,
    HAS_BEARD = 1 << 4,
    HAS_CREST = 1 << 5,
    HAS_SKULL = 1 << 6,
    HAS_COILS = 1 << 7, // in place of legs
    HAS_WISP = 1 << 8,  // likewise
    HAS_PLATE = 1 << 9, // fights in armour
    HAS_BARE_HEAD = 1 << 10,
    HAS_RAW_BODY = 1 << 11, // wears nothing but a team's marks
} Feature;

typedef struct Looks {
    Paint skin, hair, eyes, metal;
    float height, bulk, head, hunch; // the first three are shares of a human's
    uint32_t features;
} Looks;

typedef enum Hat { HAT_HAIR, HAT_STRAW, HAT_HELM, HAT_HORNED, HAT_HOOD, HAT_POINTED, HAT_CROWN, HAT_FEATHERS } Hat;

typedef struct Outfit {
    Paint chest, skirt, sleeves, hands, legs, boots, pads, cape, belt;
    Hat hat;
    bool has_robe, has_shield, has_trim;
} Outfit;

// outfits.c
Outfit outfit_of(const Kit *kit, const Looks *looks);
// folk.c
Looks folk_looks(const Kit *kit);
// heads.c: at the pen, which is the neck.
void part_head(Kit *kit, const Looks *looks, Hat hat);
// gear.c: gripped at the pen, and pointing up it.
void part_gear(Kit *kit, Gear gear, Paint metal);
void part_shield(Kit *kit, Paint face, Paint rim, bool is_round);
// people.c: the stand-in's person, with no poses. A seated one's hips are at the pen.
void part_person(Kit *kit, Bone parent, bool is_seated);
// A carving of an armed figure of the stand-in's folk.
void part_effigy(Kit *kit, Paint paint, Vec3 base, float size);
// beasts.c and flyers.c: these return where a rider sits.
Vec3 part_beast(Kit *kit, bool is_ridden);
Vec3 part_flyer(Kit *kit, bool is_ridden);
void part_wings(Kit *kit, Bone parent, Vec3 shoulder, float span, Paint arm, Paint web, bool is_feathered);
// machines.c
void part_ship(Kit *kit, Paint colors);
// moves.c: every act of a creature, for whichever bones it has.
void moves_of_creature(Kit *kit);

// parts.c
void part_flame(Kit *kit, Vec3 base, float size, Hue hue);
void part_flag(Kit *kit, Paint cloth, Vec3 base, float height);
void part_wheel(Kit *kit, Vec3 hub, float radius);
void part_crate(Kit *kit, Vec3 base, float half, float yaw);
void part_barrel(Kit *kit, Vec3 base, float radius);
void part_log(Kit *kit, Vec3 from, Vec3 to, float radius);
void part_skull(Kit *kit, Vec3 base, float size);
void part_fence(Kit *kit, Vec3 from, Vec3 to);
void part_crag(Kit *kit, Paint paint, Vec3 base, float radius, float height);
// Stones strewn on the ground.
void part_stones(Kit *kit, Paint paint, int32_t count, float reach, float size);
void part_lit_gem(Kit *kit, Paint paint, Vec3 centre, float radius, float half_height);
// The stone of the stand-in's hue.
Paint stone_paint(const Kit *kit, Paint usual);

// architecture.c
typedef enum Style { STYLE_TOWN, STYLE_CAMP, STYLE_CRYPT, STYLE_GROVE, STYLE_REEF } Style;
typedef struct Masonry {
    Style style;
    Paint wall, stone, roof, trim, light, ground;
} Masonry;

Masonry masonry_of(const Kit *kit);
// With its door towards +x. `height` is that of the eaves; these two return that of the peak.
float part_house(Kit *kit, Vec3 base, float half_x, float half_y, float height);
float part_turret(Kit *kit, Vec3 base, float radius, float height);

// sites.c: what is added between these two rises in scaffolding and falls to rubble.
void building_begin(Kit *kit);
void building_end(Kit *kit);
void part_smoke(Kit *kit, Vec3 point);
// Gives scenery its acts. Unless it is a doodad, it breaks into pieces of that paint.
void scenery_end(Kit *kit, Paint pieces);
