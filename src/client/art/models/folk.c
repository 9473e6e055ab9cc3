// How each folk looks.
#include "client/art/models/models.h"

enum { DARK_EYES = 0x2A2230, TAN = 0xEDB68C };

static const Looks folk_table[FOLK_COUNT] = {
    [FOLK_COMMON] = {TAN, 0x7A4A28, DARK_EYES, STEEL, 0.95F, 0.95F, 1, 0, 0},
    [FOLK_HUMAN] = {TAN, 0x8A5428, DARK_EYES, STEEL, 1, 1, 1, 0, HAS_PLATE},
    [FOLK_ELF] = {0xF6CFAC, 0xF4DC82, 0x2C8CB4, 0xEAD48C, 1.05F, 0.85F, 0.94F, 0, HAS_EARS | HAS_PLATE},
    [FOLK_DWARF] = {0xEBA982, 0xD4702C, DARK_EYES, STEEL, 0.8F, 1.3F, 1.3F, 1, HAS_BEARD | HAS_PLATE},
    [FOLK_ORC] = {0x74AC42, 0x2C2628, 0xB02818, 0x8A8E98, 1, 1.22F, 1, 7, HAS_TUSKS},
    [FOLK_TROLL] = {0x5CA4B0, 0xE05A2C, 0xFFE070, 0x9AA0A4, 1.06F, 0.86F, 0.92F, 10, HAS_TUSKS | HAS_EARS | HAS_CREST},
    [FOLK_BULL] = {0x93623E, 0x3E2C24, DARK_EYES, BRONZE, 1.05F, 1.36F, 0.95F, 10,
                   HAS_HORNS | HAS_SNOUT | HAS_BARE_HEAD},
    [FOLK_GOBLIN] = {0x8CBE48, 0x4A3A2C, 0xFFD840, BRONZE, 0.66F, 1, 1.45F, 4, HAS_EARS},
    [FOLK_UNDEAD] = {0xC8C8B8, 0, 0x48B020, 0x706C88, 0.98F, 0.96F, 1, 5, 0},
    [FOLK_GHOUL] = {0xB4BCA0, 0, 0xE83820, IRON, 0.86F, 1, 1.08F, 19, HAS_EARS | HAS_TUSKS | HAS_BARE_HEAD},
    [FOLK_SKELETON] = {IVORY, 0, 0x2A1C28, 0x84796C, 0.98F, 0.76F, 1.05F, 3, HAS_SKULL},
    [FOLK_GHOST] = {0xBFE6EA, 0xEAF8FA, 0x2A4C78, 0x7C9CB4, 1.02F, 0.88F, 1, 4, HAS_WISP},
    [FOLK_NIGHT_ELF] = {0xAE8CD8, 0x2E8C84, 0xFFF4C0, 0xB4C8DC, 1.08F, 0.88F, 0.92F, 0, HAS_EARS},
    [FOLK_NAGA] = {0x46A8A0, 0xE8744C, 0xFFE060, 0xD4B05C, 1.02F, 1.1F, 0.95F, 5,
                   HAS_COILS | HAS_CREST | HAS_EARS | HAS_BARE_HEAD},
    [FOLK_DEMON] = {0xBC4636, 0x2C2230, 0xB8FF48, 0x4C4654, 1.05F, 1.16F, 0.92F, 5,
                    HAS_HORNS | HAS_EARS | HAS_BARE_HEAD},
    [FOLK_OUTLAW] = {0xDCA478, 0x3A2C24, DARK_EYES, 0x9AA0A8, 0.96F, 1, 1, 2, 0},
    [FOLK_OGRE] = {0xE0A670, 0x4A3426, DARK_EYES, IRON, 0.95F, 1.3F, 0.95F, 5, HAS_TUSKS | HAS_BARE_HEAD},
    [FOLK_SNOUTED] = {0xC29450, 0x70402A, DARK_EYES, 0x94928C, 0.82F, 1.05F, 1.15F, 10,
                      HAS_SNOUT | HAS_CREST | HAS_EARS | HAS_BARE_HEAD},
    [FOLK_FISH] = {0x4CB48C, 0xF0803C, 0xFFF2A0, 0xC8BC98, 0.62F, 1.1F, 1.6F, 10,
                   HAS_SNOUT | HAS_CREST | HAS_BARE_HEAD},
    [FOLK_FURRED] = {0x8E6A48, 0xD8C4A0, DARK_EYES, IRON, 0.98F, 1.35F, 1.05F, 8,
                     HAS_SNOUT | HAS_BEARD | HAS_BARE_HEAD},
    [FOLK_STONE] = {0x9C9890, 0x6C8C4C, 0xFFC850, IRON, 1.05F, 1.3F, 0.8F, 7, HAS_RAW_BODY | HAS_BARE_HEAD},
    [FOLK_WOOD] = {0x8A623C, LEAF, 0xF0FF90, WOOD, 1, 1.05F, 1.05F, 3, HAS_RAW_BODY | HAS_BARE_HEAD},
    [FOLK_ELEMENTAL] = {0x4C9CE8, 0xC8F0FF, 0xFFFFFF, STEEL, 1.05F, 1.15F, 0.9F, 6,
                        HAS_RAW_BODY | HAS_WISP | HAS_CREST | HAS_BARE_HEAD},
};

static Paint varied_skin(const Kit *kit, Paint usual) {
    switch (kit->standin.folk) {
    case FOLK_COMMON:
    case FOLK_OUTLAW: return kit_pick(kit, usual, usual, 0xC88E64, 0xF4C8A4, 0x9C6844);
    case FOLK_HUMAN:
    case FOLK_ELF:
    case FOLK_DWARF:
    case FOLK_SKELETON:
    case FOLK_UNDEAD:
    case FOLK_NIGHT_ELF: return usual;
    case FOLK_ELEMENTAL: return kit_shades(kit, HUE_WATER).deep;
    case FOLK_ORC: return kit->standin.hue == HUE_BLOOD ? kit_coat(kit, usual) : usual;
    default:
        return paint_mix(usual, kit_coat(kit, kit_pick(kit, usual, 0xC0B080, usual, 0x607890, 0x905848)),
                         kit->standin.hue ? 0.7F : 0.25F);
    }
}

Looks folk_looks(const Kit *kit) {
    Folk folk = kit->standin.folk;
    Looks looks = folk_table[folk];
    looks.skin = varied_skin(kit, looks.skin);
    if (folk == FOLK_COMMON || folk == FOLK_HUMAN)
        looks.hair = kit_pick(kit, 0x8A5428, 0xF0D488, 0x3C2C24, 0xB4582C, 0xF0D488, 0x6A4628, 0xDCDCD8);
    if (folk == FOLK_NIGHT_ELF) looks.hair = kit_pick(kit, 0x2E8C84, 0x3854A8, 0x48A058, 0xDCE4F0);
    if (folk == FOLK_UNDEAD && kit_has(kit, TRAIT_HERO)) looks.hair = SNOW;
    if (folk == FOLK_UNDEAD && kit->standin.shape == SHAPE_GIANT) looks.skin = 0xDCBCA8;
    if (folk == FOLK_ELEMENTAL) looks.hair = kit_shades(kit, HUE_WATER).bright;
    if (kit_has(kit, TRAIT_SLENDER)) looks.bulk *= 0.9F;
    if (kit->standin.shape == SHAPE_GIANT) {
        looks.height *= 1.15F;
        looks.bulk = float_max(looks.bulk, 1.3F);
        looks.head *= 0.88F;
    }
    return looks;
}
