// Chooses a building's stand-in.
#include "client/art/choose/choose.h"

enum { MAX_TIER = 2 };
static const float OVERHANG = 1.1F; // of a building, beyond the part of its footprint that blocks walking

// How many upgrades lead to it.
static int32_t tier_of(const Content *content, const UnitType *type) {
    for (int32_t tier = 0; tier < MAX_TIER; tier++) {
        const UnitType *before = content->units, *end = content->units + content->unit_count;
        while (before < end && !rawcodes_contain(before->upgrades_to, type->row.id)) before++;
        if (before == end) return tier;
        type = before;
    }
    return MAX_TIER;
}

static const WordRule building_words[] = {
    {"goldmine mine. seam.", SHAPE_MINE},
    {"fountain moonwell", SHAPE_FOUNTAIN},
    {"circle", SHAPE_CIRCLE},
    {"portal waygate demongate", SHAPE_PORTAL},
    {"ancient treeof", SHAPE_ANCIENT},
    {"altar", SHAPE_ALTAR},
    {"townhall greathall necropolis templeoftides castle keep. fortress", SHAPE_HALL},
    {"tower guardian turret", SHAPE_TOWER},
    {"windmill", SHAPE_WINDMILL},
    {"lumber mill. graveyard huntershall", SHAPE_MILL},
    {"smith forge armory armoury", SHAPE_FORGE},
    {"temple sanctum lodge shrine church chapel observatory pit. magetower", SHAPE_TEMPLE},
    {"workshop factory slaughter shipyard laborator ammo", SHAPE_WORKSHOP},
    {"aviary beastiary stable roost boneyard", SHAPE_STABLE},
    {"barracks garrison", SHAPE_BARRACKS},
    {"shop merchant market tavern vault lounge stand. mercenary", SHAPE_SHOP},
    {"farm burrow croft", SHAPE_FARM},
    {"den. lair cave nest dragonbuilding", SHAPE_DEN},
    {"tent", SHAPE_TENT},
    {"hut. house. building granary warehouse", SHAPE_HOUSE},
    {"obelisk stone. generator pedestal", SHAPE_OBELISK},
    {"cage", SHAPE_CAGE},
    {"wall.", SHAPE_WALL},
    {"box. chest", SHAPE_CRATE},
    {0},
};

static Shape building_shape(const Content *content, const UnitType *type, const Clues *clues) {
    Shape named = words_pick(&clues->file, building_words, SHAPE_NOTHING);
    if (named) return named;
    if (type->can_build_on || type->is_built_on || unit_type_has_ability(content, type, "Agld")) return SHAPE_MINE;
    if (type->classes & CLASS_ANCIENT) return SHAPE_ANCIENT;
    if (type->classes & CLASS_TOWN_HALL) return SHAPE_HALL;
    if (type->revives_heroes) return SHAPE_ALTAR;
    if (unit_type_weapon(type)) return SHAPE_TOWER;
    if (type->food_made > 0) return SHAPE_FARM;
    if (type->sells_items.count || type->sells_units.count || type->makes_items.count) return SHAPE_SHOP;
    Shape by_work = type->trains.count ? SHAPE_BARRACKS : type->researches.count ? SHAPE_FORGE : SHAPE_HOUSE;
    return words_pick(&clues->name, building_words, by_work);
}

StandIn building_of(const Content *content, const UnitType *type, const Clues *clues) {
    StandIn standin = {.shape = building_shape(content, type, clues),
                       .folk = unit_type_folk(type),
                       .seed = seed_of(type->model, *type->model ? 0 : type->row.id)};
    if (standin.folk == FOLK_COMMON || standin.folk == FOLK_OUTLAW || clues_have(clues, "elven"))
        standin.folk = clues_pick(clues, folk_words, clues_have(clues, "hut.") ? FOLK_OUTLAW : standin.folk);
    const Weapon *weapon = unit_type_weapon(type);
    if (standin.shape == SHAPE_HALL || standin.shape == SHAPE_TOWER || standin.shape == SHAPE_ANCIENT)
        standin.tier = tier_of(content, type);
    if (standin.shape == SHAPE_TOWER || standin.shape == SHAPE_FOUNTAIN || standin.shape == SHAPE_PORTAL)
        standin.hue = words_pick(&clues->name, hue_words, words_pick(&clues->file, hue_words, HUE_NONE));
    if (standin.shape == SHAPE_TOWER && weapon) {
        bool is_magic = weapon->attack_type == ATTACK_MAGIC || weapon->attack_type == ATTACK_CHAOS ||
                        (standin.hue && standin.hue != HUE_EARTH);
        standin.gear = is_magic ? GEAR_STAFF : weapon->attack_type == ATTACK_SIEGE ? GEAR_GUN : GEAR_BOW;
    }
    // A building fills its footprint whatever its scale, but one that a map has made larger still looks it.
    float half = type->footprint ? footprint_measure(type->footprint).half_side : 28 * type->selection_scale;
    float natural = shape_natural_size(standin.shape);
    if (natural > 0)
        standin.percent = percent_of(float_clamp(OVERHANG * half / natural, 0.4F, 1.5F) /
                                     powf(float_clamp(type->model_scale, 0.2F, 4), 0.75F));
    return standin;
}
