// Chooses a unit's stand-in.
#include "client/art/choose/choose.h"

enum { MELEE_REACH = 200, LONG_REACH = 600, LARGE_COLLISION = 48 };

static Folk folk_of_race(Race race) {
    switch (race) {
    case RACE_HUMAN: return FOLK_HUMAN;
    case RACE_ORC: return FOLK_ORC;
    case RACE_UNDEAD: return FOLK_UNDEAD;
    case RACE_NIGHT_ELF: return FOLK_NIGHT_ELF;
    case RACE_DEMON: return FOLK_DEMON;
    case RACE_NAGA: return FOLK_NAGA;
    case RACE_CREEPS: return FOLK_OUTLAW;
    default: return FOLK_COMMON;
    }
}

// A map's own type often keeps the race of the row that it copies, so the model's folder counts for more.
Folk unit_type_folk(const UnitType *type) {
    static const struct {
        const char *folder;
        Folk folk;
    } folders[] = {{"s\\human\\", FOLK_HUMAN},        {"s\\orc\\", FOLK_ORC},   {"s\\undead\\", FOLK_UNDEAD},
                   {"s\\nightelf\\", FOLK_NIGHT_ELF}, {"s\\naga\\", FOLK_NAGA}, {"s\\demon\\", FOLK_DEMON}};
    for (int32_t i = 0; i < COUNT_OF(folders); i++)
        if (text_contains_any_case(type->model, folders[i].folder)) return folders[i].folk;
    return folk_of_race(type->race);
}

const Weapon *unit_type_weapon(const UnitType *type) {
    return type->weapons_enabled ? &type->weapons[type->weapons_enabled & 1 ? 0 : 1] : NULL;
}

bool unit_type_has_ability(const Content *content, const UnitType *type, const char *code) {
    for (int32_t i = 0; i < type->abilities.count; i++) {
        const AbilityType *ability = content_ability(content, type->abilities.items[i]);
        if (ability && ability->code == RAWCODE(code)) return true;
    }
    return false;
}

static const WordRule creature_words[] = {
    {"wisp", SHAPE_WISP},
    {"cloud.", SHAPE_CLOUD},
    {"ward. totem mine. lure", SHAPE_WARD},
    {"zeppelin copter barge airship balloon flyingmachine", SHAPE_AIRSHIP},
    {"ship boat battleship frigate juggernaught", SHAPE_SHIP},
    {"catapult ballista wagon tank. cannon demolisher", SHAPE_SIEGE},
    {"spider nerubian cryptfiend cryptlord crab lobst scorpion archnathid beetle scarab", SHAPE_SPIDER},
    {"sludge slime ooze forgotten tentacle", SHAPE_OOZE},
    {0},
};

static Shape person_shape(const UnitType *type, const Clues *clues, Folk folk) {
    const Weapon *weapon = unit_type_weapon(type);
    bool shoots = weapon && weapon->range > MELEE_REACH;
    if (type->classes & CLASS_PEON || words_have(&clues->file, "peasant peon acolyte worker")) return SHAPE_WORKER;
    if (folk == FOLK_OGRE || folk == FOLK_STONE || folk == FOLK_WOOD || folk == FOLK_ELEMENTAL ||
        type->classes & CLASS_GIANT || clues_have(clues, "abomination giant golem"))
        return SHAPE_GIANT;
    if (clues_have(clues,
                   "mage magi. wizard priest. sorcer shaman warlock necroman witch druid seer geomancer lich siren") &&
        !clues_have(clues, "claw"))
        return SHAPE_CASTER;
    if (words_have(&clues->file, "archer rifle headhunter ranger")) return SHAPE_RANGED;
    if (words_have(&clues->file, "footman grunt knight warrior paladin blademaster ghoul captain militia"))
        return SHAPE_MELEE;
    if (!weapon) return folk == FOLK_COMMON || clues_have(clues, "villager child kid.") ? SHAPE_VILLAGER : SHAPE_MELEE;
    if (shoots && (weapon->attack_type == ATTACK_MAGIC || (type->is_hero && type->primary == INTELLIGENCE)))
        return SHAPE_CASTER;
    return shoots ? SHAPE_RANGED : SHAPE_MELEE;
}

static Gear person_gear(StandIn standin, const Clues *clues) {
    Folk folk = standin.folk;
    switch (standin.shape) {
    case SHAPE_WORKER: return folk == FOLK_UNDEAD || folk == FOLK_DEMON ? GEAR_CLAWS : GEAR_PICK;
    case SHAPE_VILLAGER: return GEAR_NONE;
    case SHAPE_CASTER: return GEAR_STAFF;
    case SHAPE_RANGED: return clues_pick(clues, gear_words, folk == FOLK_TROLL ? GEAR_SPEAR : GEAR_BOW);
    case SHAPE_GIANT: return folk == FOLK_OGRE ? GEAR_CLUB : folk == FOLK_UNDEAD ? GEAR_AXE : GEAR_NONE;
    default: break;
    }
    if (folk == FOLK_FURRED || folk == FOLK_GHOST) return clues_pick(clues, gear_words, GEAR_CLAWS);
    if (folk == FOLK_HUMAN && standin.breed == BREED_HORSE && !(standin.traits & TRAIT_HERO)) return GEAR_SPEAR;
    static const Gear rough[] = {GEAR_AXE, GEAR_CLUB, GEAR_SPEAR, GEAR_SWORD};
    bool is_drilled = folk == FOLK_HUMAN || folk == FOLK_ELF || folk == FOLK_SKELETON || standin.traits & TRAIT_HERO;
    return clues_pick(clues, gear_words, is_drilled ? GEAR_SWORD : rough[standin.seed / 8 % COUNT_OF(rough)]);
}

static void make_person(StandIn *standin, const UnitType *type, const Clues *clues, Breed mount) {
    standin->shape = person_shape(type, clues, standin->folk);
    standin->breed = mount;
    if (type->is_hero) standin->traits |= TRAIT_HERO;
    if (clues_have(clues, "centaur dryad keeper magnataur dragonspawn pitlord") && type->move_type != MOVE_FLY) {
        standin->traits |= TRAIT_CENTAUR;
        standin->breed = mount ? mount : standin->folk == FOLK_OUTLAW ? BREED_HORSE : BREED_LIZARD;
    }
    if (clues_have(clues, "captain lieutenant lord. chief overseer champion elder queen royal warlord"))
        standin->traits |= TRAIT_LEADER;
    if (type->move_type == MOVE_FLY && !mount) standin->traits |= TRAIT_WINGED | TRAIT_FLYING;
    if (clues_have(clues, "woman lady witch. seawitch priestess sorceress huntress ranger banshee dryad siren maiden "
                          "succubus demoness harpy queen") ||
        (standin->folk == FOLK_NIGHT_ELF && standin->shape == SHAPE_RANGED))
        standin->traits |= TRAIT_SLENDER;
    if (clues_have(clues, "woman lady")) standin->traits |= TRAIT_ROBED;
    if (clues_have(clues, "dreadlord doomguard demoness succubus angel")) standin->traits |= TRAIT_WINGED;
    standin->gear = person_gear(*standin, clues);
}

static Gear engine_gear(const UnitType *type, const Clues *clues, Shape shape) {
    const Weapon *weapon = unit_type_weapon(type);
    if (!weapon) return GEAR_NONE;
    if (shape != SHAPE_SIEGE) return GEAR_GUN;
    if (clues_have(clues, "ballista glaive")) return GEAR_BOW;
    return weapon->range < LONG_REACH || clues_have(clues, "cannon tank") ? GEAR_GUN : GEAR_CLUB;
}

static Shape engine_shape(const UnitType *type, bool is_folk) {
    if (type->classes & CLASS_WARD) return SHAPE_WARD;
    if (!(type->classes & CLASS_MECHANICAL) || type->is_building || is_folk) return SHAPE_NOTHING;
    return type->move_type == MOVE_FLOAT ? SHAPE_SHIP : type->move_type == MOVE_FLY ? SHAPE_AIRSHIP : SHAPE_SIEGE;
}

// What the words make of it. A type may have the words of both a folk and a breed, as "Giant Wolf" does.
typedef struct Kin {
    Breed breed;
    bool is_folk, is_ridden;
} Kin;

static Kin kin_of(const Clues *clues) {
    Folk folk = clues_pick(clues, folk_words, FOLK_COUNT);
    Kin kin = {.breed = clues_pick(clues, breed_words, BREED_NONE)};
    if (folk == FOLK_FURRED) kin.breed = BREED_NONE;
    kin.is_folk = folk != FOLK_COUNT && (!kin.breed || clues_have(clues, "magnataur dryad dragonspawn"));
    kin.is_ridden = clues_have(clues, "rider. ridden knight outrider huntress dragonhawk battroll") &&
                    !clues_have(clues, "norider riderless");
    return kin;
}

static void make_flyer(StandIn *standin, const UnitType *type, const Clues *clues, Kin kin) {
    Breed usual = type->race == RACE_UNDEAD ? BREED_BAT : BREED_BIRD;
    standin->shape = SHAPE_FLYER;
    standin->breed = kin.breed >= BREED_BIRD && kin.breed <= BREED_BAT ? kin.breed : usual;
    if (kin.is_ridden) make_person(standin, type, clues, standin->breed);
}

static void make_animal(StandIn *standin, const UnitType *type, Breed breed) {
    standin->breed = breed ? breed : BREED_HARE;
    if (breed == BREED_DRAGON || breed == BREED_BAT)
        standin->shape = SHAPE_FLYER;
    else
        standin->shape = type->race == RACE_CRITTERS || breed >= BREED_SHEEP ? SHAPE_CRITTER : SHAPE_BEAST;
}

static void choose_creature(StandIn *standin, const UnitType *type, Clues clues) {
    // A stock model, such as a footman's, is not overruled by a map's name for it, such as "Wolf Guard".
    if (type->row.base != type->row.id && !strncasecmp(type->model, "units", 5)) clues.name = clues.file;
    Kin kin = kin_of(&clues);
    standin->folk = clues_pick(&clues, folk_words, unit_type_folk(type));
    standin->shape = clues_pick(&clues, creature_words, engine_shape(type, kin.is_folk));
    bool rides = kin.is_ridden || clues_have(&clues, "keeper") ||
                 (type->move_type == MOVE_HORSE && (!kin.breed || type->is_hero));
    Breed usual_mount = standin->folk == FOLK_ORC ? BREED_WOLF : BREED_HORSE;

    if (standin->shape >= SHAPE_SIEGE && standin->shape <= SHAPE_AIRSHIP)
        standin->gear = engine_gear(type, &clues, standin->shape);
    else if (standin->shape)
        standin->breed = kin.breed;
    else if (type->move_type == MOVE_FLY && !kin.is_folk && (kin.breed || !type->is_building))
        make_flyer(standin, type, &clues, kin);
    else if (rides)
        make_person(standin, type, &clues, kin.breed ? kin.breed : usual_mount);
    else if (!kin.is_folk && (kin.breed || type->race == RACE_CRITTERS))
        make_animal(standin, type, kin.breed);
    else
        make_person(standin, type, &clues, kin.breed < BREED_BIRD ? kin.breed : BREED_NONE);
}

// The tables' scale is of a model that we do not have, so the size drawn is halfway between that and what the
// selection circle suggests.
static uint16_t creature_percent(StandIn standin, const UnitType *type, const Clues *clues) {
    float natural = standin.breed && standin.shape <= SHAPE_GIANT ? 1.6F : shape_natural_size(standin.shape);
    float suggested = type->selection_scale / natural;

    if (!*type->model)
        suggested = float_max(suggested, type->collision >= LARGE_COLLISION && standin.shape <= SHAPE_BEAST ? 1.7F : 1);
    if (type->is_hero) suggested = float_clamp(suggested, 1.3F, standin.breed ? 1.3F : 1.7F);
    float share = sqrtf(float_clamp(suggested, 0.5F, 3) / float_max(type->model_scale, 0.1F));
    return percent_of(float_clamp(share, 0.62F, 1.6F) * (clues_have(clues, "child kid.") ? 0.75F : 1));
}

// A unit with a spell's model. One that can be clicked needs more of a body than most effects have.
static StandIn spell_of(const UnitType *type, bool is_untouchable) {
    StandIn spell = text_contains_any_case(type->model, "missile") ? standin_of_missile(type->model, NULL)
                                                                   : standin_of_effect(type->model, NULL);
    if (is_untouchable || spell.shape == SHAPE_WHIRL || spell.shape == SHAPE_FIRE || spell.shape == SHAPE_FLAG)
        return spell;
    StandIn standin = {.shape = type->is_building ? SHAPE_TOWER : SHAPE_WISP, .gear = GEAR_STAFF, .hue = spell.hue};
    standin.percent = percent_of(1 / powf(float_clamp(type->model_scale, 0.2F, 4), 0.75F));
    return standin;
}

StandIn standin_of_unit(const Content *content, const UnitType *type) {
    const char *model = type->model;
    bool is_untouchable = unit_type_has_ability(content, type, "Aloc");
    Clues clues = clues_of(model, type->row.name);
    if (*model || !content->is_bundled_game ? path_is_invisible(model) : is_untouchable) return (StandIn){0};
    if (is_untouchable && words_have(&clues.name, "dummy") && !text_contains_any_case(model, "\\")) return (StandIn){0};
    // Maps give units the models of anything.
    if (!strncasecmp(model, "abilities", 9) || !strncasecmp(model, "environment", 11))
        return spell_of(type, is_untouchable);
    if ((!strncasecmp(model, "doodads", 7) || !strncasecmp(model, "objects", 7)) && type->move_type != MOVE_FLOAT)
        return scenery_of_model(model, type->footprint);
    if (!strncasecmp(model, "buildings", 9) || (type->is_building && strncasecmp(model, "units", 5) != 0))
        return building_of(content, type, &clues);

    StandIn standin = {.seed = seed_of(NULL, type->row.id), .hue = clues_pick(&clues, hue_words, HUE_NONE)};
    choose_creature(&standin, type, clues);
    if (shape_family(standin.shape) == FAMILY_CREATURE) standin.percent = creature_percent(standin, type, &clues);
    return standin;
}
