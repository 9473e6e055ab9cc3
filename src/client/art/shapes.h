// What the members of a StandIn mean.
#pragma once

#include "client/art/standin.h"

typedef enum Family {
    FAMILY_NONE,
    FAMILY_CREATURE,
    FAMILY_BUILDING,
    FAMILY_TREE,
    FAMILY_SCENERY,
    FAMILY_ITEM,
    FAMILY_MISSILE,
    FAMILY_EFFECT,
} Family;

// Each shape's constant, the name of it and of its build_ function, its family and its natural size. That is a
// selection scale for a creature, and otherwise half the side of the ground that it covers, or zero for any.
// clang-format off
#define EACH_SHAPE(X) \
    X(WORKER, worker, CREATURE, 1) X(VILLAGER, villager, CREATURE, 1) X(MELEE, melee, CREATURE, 1) \
    X(RANGED, ranged, CREATURE, 1) X(CASTER, caster, CREATURE, 1) X(GIANT, giant, CREATURE, 1.3F) \
    X(BEAST, beast, CREATURE, 1.3F) X(CRITTER, critter, CREATURE, 0.9F) X(SPIDER, spider, CREATURE, 1.6F) \
    X(FLYER, flyer, CREATURE, 1.5F) X(WISP, wisp, CREATURE, 1) X(OOZE, ooze, CREATURE, 1.6F) \
    X(WARD, ward, CREATURE, 0.75F) X(SIEGE, siege, CREATURE, 2) X(SHIP, ship, CREATURE, 2.2F) \
    X(AIRSHIP, airship, CREATURE, 1.5F) \
    X(HALL, hall, BUILDING, 180) X(BARRACKS, barracks, BUILDING, 128) X(FARM, farm, BUILDING, 64) \
    X(TOWER, tower, BUILDING, 60) X(FORGE, forge, BUILDING, 128) X(MILL, mill, BUILDING, 128) \
    X(TEMPLE, temple, BUILDING, 128) X(WORKSHOP, workshop, BUILDING, 128) X(STABLE, stable, BUILDING, 128) \
    X(ALTAR, altar, BUILDING, 112) X(SHOP, shop, BUILDING, 112) X(HOUSE, house, BUILDING, 96) \
    X(ANCIENT, ancient, BUILDING, 112) X(TENT, tent, BUILDING, 80) X(DEN, den, BUILDING, 96) \
    X(MINE, mine, BUILDING, 128) X(FOUNTAIN, fountain, BUILDING, 96) X(PORTAL, portal, BUILDING, 128) \
    X(WINDMILL, windmill, BUILDING, 96) X(CIRCLE, circle, BUILDING, 96) \
    X(PINE, pine, TREE, 0) X(BROADLEAF, broadleaf, TREE, 0) X(SNAG, snag, TREE, 0) \
    X(TOADSTOOL, toadstool, TREE, 0) X(PALM, palm, TREE, 0) \
    X(SHRUB, shrub, SCENERY, 0) X(FLOWERS, flowers, SCENERY, 0) X(REEDS, reeds, SCENERY, 0) X(CROP, crop, SCENERY, 0) \
    X(LILIES, lilies, SCENERY, 0) X(MUSHROOMS, mushrooms, SCENERY, 0) X(CACTUS, cactus, SCENERY, 0) \
    X(THORNS, thorns, SCENERY, 0) X(STUMP, stump, SCENERY, 0) X(LOG, log, SCENERY, 0) X(ROCK, rock, SCENERY, 64) \
    X(SPIRE, spire, SCENERY, 64) X(CRYSTAL, crystal, SCENERY, 64) X(FLOE, floe, SCENERY, 64) \
    X(CRATER, crater, SCENERY, 96) X(BONES, bones, SCENERY, 0) X(SHOAL, shoal, SCENERY, 0) \
    X(GATE, gate, SCENERY, 0) X(WALL, wall, SCENERY, 0) X(FENCE, fence, SCENERY, 0) X(BRIDGE, bridge, SCENERY, 0) \
    X(ARCH, arch, SCENERY, 0) X(PLATFORM, platform, SCENERY, 0) X(RUBBLE, rubble, SCENERY, 64) \
    X(RUIN, ruin, SCENERY, 96) X(PILLAR, pillar, SCENERY, 56) X(OBELISK, obelisk, SCENERY, 64) \
    X(STATUE, statue, SCENERY, 72) X(GRAVE, grave, SCENERY, 0) X(WELL, well, SCENERY, 0) \
    X(CRATE, crate, SCENERY, 0) X(BARREL, barrel, SCENERY, 0) X(CAGE, cage, SCENERY, 64) X(CART, cart, SCENERY, 0) \
    X(HAY, hay, SCENERY, 0) X(TORCH, torch, SCENERY, 0) X(LAMP, lamp, SCENERY, 0) X(CAMPFIRE, campfire, SCENERY, 0) \
    X(BANNER, banner, SCENERY, 0) X(SIGN, sign, SCENERY, 0) X(STAKE, stake, SCENERY, 0) X(RACK, rack, SCENERY, 0) \
    X(TABLE, table, SCENERY, 0) X(SEAT, seat, SCENERY, 0) X(SHELF, shelf, SCENERY, 0) X(BOAT, boat, SCENERY, 0) \
    X(FLAG, flag, SCENERY, 0) \
    X(CHEST, chest, ITEM, 0) X(POTION, potion, ITEM, 0) X(SCROLL, scroll, ITEM, 0) X(TOME, tome, ITEM, 0) \
    X(RING, ring, ITEM, 0) X(AMULET, amulet, ITEM, 0) X(ORB, orb, ITEM, 0) X(GEM, gem, ITEM, 0) \
    X(WEAPON, weapon, ITEM, 0) X(ARMOR, armor, ITEM, 0) X(HELM, helm, ITEM, 0) X(BOOTS, boots, ITEM, 0) \
    X(CLOAK, cloak, ITEM, 0) X(KEY, key, ITEM, 0) X(HORN, horn, ITEM, 0) X(RUNE, rune, ITEM, 0) \
    X(COINS, coins, ITEM, 0) X(TIMBER, timber, ITEM, 0) \
    X(ARROW, arrow, MISSILE, 0) X(THROWN, thrown, MISSILE, 0) X(BOULDER, boulder, MISSILE, 0) \
    X(BOLT, bolt, MISSILE, 0) X(WAVE, wave, MISSILE, 0) \
    X(BURST, burst, EFFECT, 0) X(BEAM, beam, EFFECT, 0) X(AURA, aura, EFFECT, 0) X(GLOW, glow, EFFECT, 0) \
    X(MARK, mark, EFFECT, 0) \
    X(SHIELD, shield, EFFECT, 0) X(AREA, area, EFFECT, 0) X(RAIN, rain, EFFECT, 0) X(FIRE, fire, EFFECT, 0) \
    X(CLOUD, cloud, EFFECT, 0) X(WHIRL, whirl, EFFECT, 0) X(SNARE, snare, EFFECT, 0) X(SPARKS, sparks, EFFECT, 0) \
    X(NOTICE, notice, EFFECT, 0) X(SLEEP, sleep, EFFECT, 0)
// clang-format on

#define SHAPE_CONSTANT(NAME, name, family, size) SHAPE_##NAME,
typedef enum Shape { SHAPE_NOTHING, EACH_SHAPE(SHAPE_CONSTANT) SHAPE_COUNT } Shape;

Family shape_family(Shape shape);
float shape_natural_size(Shape shape);

// Decides skin, build and architecture.
typedef enum Folk {
    FOLK_COMMON,
    FOLK_HUMAN,
    FOLK_ELF,
    FOLK_DWARF,
    FOLK_ORC,
    FOLK_TROLL,
    FOLK_BULL,
    FOLK_GOBLIN,
    FOLK_UNDEAD,
    FOLK_GHOUL,
    FOLK_SKELETON,
    FOLK_GHOST,
    FOLK_NIGHT_ELF,
    FOLK_NAGA,
    FOLK_DEMON,
    FOLK_OUTLAW,
    FOLK_OGRE,
    FOLK_SNOUTED,
    FOLK_FISH,
    FOLK_FURRED,
    FOLK_STONE,
    FOLK_WOOD,
    FOLK_ELEMENTAL,
    FOLK_COUNT
} Folk;

typedef enum Gear {
    GEAR_NONE,
    GEAR_SWORD,
    GEAR_AXE,
    GEAR_HAMMER,
    GEAR_CLUB,
    GEAR_PICK,
    GEAR_SPEAR,
    GEAR_GLAIVE,
    GEAR_CLAWS,
    GEAR_BOW,
    GEAR_GUN,
    GEAR_MORTAR,
    GEAR_STAFF,
    GEAR_COUNT
} Gear;

// Of an animal, or of what a person rides.
typedef enum Breed {
    BREED_NONE,
    BREED_WOLF,
    BREED_BEAR,
    BREED_BOAR,
    BREED_HORSE,
    BREED_CAT,
    BREED_STAG,
    BREED_LIZARD,
    BREED_TURTLE,
    BREED_OX,
    BREED_SHEEP,
    BREED_HARE,
    BREED_RAT,
    BREED_BIRD,
    BREED_DRAGON,
    BREED_BAT,
    BREED_CRAB,
    BREED_COUNT
} Breed;

typedef enum Trait {
    TRAIT_HERO = 1 << 0,
    TRAIT_ROBED = 1 << 1,
    TRAIT_WINGED = 1 << 2,
    TRAIT_CENTAUR = 1 << 3, // is the front of its mount
    TRAIT_SNOWY = 1 << 4,
    TRAIT_BROKEN = 1 << 5,
    TRAIT_WOODEN = 1 << 6,
    TRAIT_FIXED = 1 << 7, // a doodad, which is never built, picked or destroyed
    TRAIT_FLYING = 1 << 8,
    TRAIT_LEADER = 1 << 9,
    TRAIT_SLENDER = 1 << 10,
} Trait;

// The colour of magic, and of fur, leaves or stone where that is not the usual one.
typedef enum Hue {
    HUE_NONE,
    HUE_FIRE,
    HUE_FROST,
    HUE_HOLY,
    HUE_NATURE,
    HUE_POISON,
    HUE_SHADOW,
    HUE_ARCANE,
    HUE_BLOOD,
    HUE_WATER,
    HUE_STORM,
    HUE_EARTH,
    HUE_BLACK,
    HUE_WHITE,
    HUE_COUNT
} Hue;
