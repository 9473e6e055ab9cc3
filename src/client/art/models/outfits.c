// What people wear.
#include "client/art/models/models.h"

static Paint cloth_of(const Kit *kit) {
    switch (kit->standin.folk) {
    case FOLK_HUMAN:
    case FOLK_ELF: return kit_pick(kit, LINEN, 0x8C74BC, LINEN, 0xD8C078, 0x6C9CC0);
    case FOLK_UNDEAD:
    case FOLK_SKELETON:
    case FOLK_DEMON: return kit_pick(kit, 0x6C5C88, 0x60606C, 0x88505C);
    case FOLK_GHOST: return 0x9CC4D8;
    case FOLK_NIGHT_ELF: return kit_pick(kit, 0x3C7458, 0x504488, 0x7C5C3C);
    default: return kit_pick(kit, 0xA8583C, 0x648448, 0xC8A458, 0x5C7898, 0x8C5C80, 0xD8CCB0, 0x88603C);
    }
}

static void dress_for_war(const Kit *kit, const Looks *looks, Outfit *outfit) {
    Gear gear = kit->standin.gear;
    bool has_plate = looks->features & HAS_PLATE || (kit_has(kit, TRAIT_HERO) && kit->standin.folk == FOLK_UNDEAD);
    outfit->pads = gear == GEAR_CLAWS ? 0 : TEAM;
    outfit->has_shield = gear == GEAR_SWORD || (gear == GEAR_SPEAR && (has_plate || kit->standin.seed % 2));
    outfit->hat = has_plate ? HAT_HELM : gear == GEAR_CLAWS ? HAT_HAIR : kit->standin.seed % 3 ? HAT_HORNED : HAT_HAIR;
    if (gear == GEAR_CLAWS && !kit_has(kit, TRAIT_WINGED)) outfit->cape = TEAM;
    if (kit->standin.folk == FOLK_GHOUL) outfit->legs = outfit->boots = looks->skin;
    if (kit->standin.folk == FOLK_OUTLAW || kit->standin.folk == FOLK_COMMON) outfit->chest = cloth_of(kit);
    if (!has_plate) return;
    outfit->chest = outfit->boots = outfit->hands = looks->metal;
    outfit->sleeves = outfit->legs = IRON;
}

Outfit outfit_of(const Kit *kit, const Looks *looks) {
    Paint skin = looks->skin, cloth = cloth_of(kit);
    Outfit outfit = {
        skin, TEAM, skin, skin, LEATHER, DARK_WOOD, .belt = DARK_WOOD, .has_robe = kit_has(kit, TRAIT_ROBED)};
    bool is_tribal = looks->features & (HAS_TUSKS | HAS_SNOUT), is_dead = kit->standin.folk == FOLK_UNDEAD;
    switch (kit->standin.shape) {
    case SHAPE_WORKER:
        outfit.chest = TEAM;
        outfit.skirt = is_dead ? cloth : HIDE;
        outfit.hat = is_dead ? HAT_HOOD : looks->features & (HAS_TUSKS | HAS_EARS) ? HAT_HAIR : HAT_STRAW;
        outfit.has_robe |= is_dead;
        break;
    case SHAPE_VILLAGER:
        outfit.chest = outfit.skirt = cloth;
        outfit.sleeves = LINEN;
        outfit.belt = TEAM;
        break;
    case SHAPE_RANGED:
        if (!is_tribal && !(looks->features & HAS_SKULL))
            outfit.chest = outfit.sleeves = kit_pick(kit, LEATHER, 0x5C7C48, HIDE);
        outfit.hat = looks->features & (HAS_CREST | HAS_SKULL | HAS_BARE_HEAD) ? HAT_HAIR
                     : kit->standin.gear == GEAR_MORTAR                        ? HAT_HORNED
                                                                               : HAT_HOOD;
        outfit.cape = outfit.hat == HAT_HOOD ? TEAM_DARK : TEAM;
        if (outfit.hat == HAT_HOOD) outfit.skirt = HIDE;
        break;
    case SHAPE_CASTER:
        outfit.chest = outfit.sleeves = outfit.skirt = cloth;
        outfit.cape = outfit.belt = TEAM;
        outfit.pads = is_dead ? IVORY : TEAM;
        outfit.has_robe = true;
        outfit.hat = is_tribal                           ? HAT_FEATHERS
                     : looks->features & HAS_EARS        ? HAT_HAIR
                     : kit->standin.seed % 3 && !is_dead ? HAT_POINTED
                                                         : HAT_HOOD;
        break;
    case SHAPE_GIANT:
        outfit.legs = outfit.boots = paint_shade(skin, 0.85F);
        outfit.pads = TEAM;
        break;
    default: dress_for_war(kit, looks, &outfit); break;
    }
    if (looks->features & HAS_SKULL) outfit.legs = outfit.boots = skin;
    if (looks->features & HAS_BARE_HEAD && outfit.hat != HAT_FEATHERS) outfit.hat = HAT_HAIR;
    if (looks->features & HAS_RAW_BODY)
        return (Outfit){.chest = skin,
                        .sleeves = skin,
                        .hands = skin,
                        .legs = paint_shade(skin, 0.8F),
                        .boots = skin,
                        .pads = looks->hair,
                        .belt = TEAM};
    if (kit_has(kit, TRAIT_LEADER)) {
        outfit.cape = TEAM;
        outfit.belt = GOLD;
        outfit.has_trim = outfit.pads != 0;
    }
    if (!kit_has(kit, TRAIT_HERO)) return outfit;
    outfit.cape = kit_has(kit, TRAIT_WINGED) ? 0 : TEAM;
    outfit.belt = GOLD;
    outfit.pads = kit->standin.shape == SHAPE_CASTER ? GOLD : TEAM;
    outfit.has_trim = true;
    outfit.has_shield &= kit->standin.seed % 2;
    if (outfit.hat == HAT_HELM || outfit.hat == HAT_HAIR) outfit.hat = kit->standin.seed % 3 ? HAT_HAIR : HAT_CROWN;
    return outfit;
}
