// Chooses the stand-ins of doodads and destructables.
#include "client/art/choose/choose.h"

#include "base/file.h"

enum { LOOKS_PER_TYPE = 4 };

static const WordRule scenery_words[] = {
    {"blocker invisible cameraprop flies dust. bubble waterfall risingwater energyfield lightningbolt dome. blight "
     "footprint cracks storm. chain. pipes wallpipes",
     SHAPE_NOTHING},
    {"bridge", SHAPE_BRIDGE},
    {"gate. door. porticulisgate", SHAPE_GATE},
    {"arch. archway", SHAPE_ARCH},
    {"firepillar", SHAPE_FIRE},
    {"rockpillar", SHAPE_SPIRE},
    {"endcap column pillar. beam.", SHAPE_PILLAR},
    {"fountain sunwell", SHAPE_FOUNTAIN},
    {"shelf bookshelf", SHAPE_SHELF},
    {"fence barricade hitching", SHAPE_FENCE},
    {"rubble chunk. blocks debris junk trash. remains baseruin", SHAPE_RUBBLE},
    {"wall.", SHAPE_WALL},
    {"stairs ramp. floor ruinedfloor platform elevator switch pier. wharf dock grate plank panel", SHAPE_PLATFORM},
    {"stump", SHAPE_STUMP},
    {"log.", SHAPE_LOG},
    {"tree.", SHAPE_BROADLEAF},
    {"lily lilly", SHAPE_LILIES},
    {"shroom fungus egg", SHAPE_MUSHROOMS},
    {"flower", SHAPE_FLOWERS},
    {"rush cattail reed seaweed grass", SHAPE_REEDS},
    {"corn. wheat crop", SHAPE_CROP},
    {"cactus", SHAPE_CACTUS},
    {"thorn vine viny coral spike root", SHAPE_THORNS},
    {"bush shrub plant fern hedge", SHAPE_SHRUB},
    {"floe iceedge", SHAPE_FLOE},
    {"lamp lantern", SHAPE_LAMP},
    {"torch candle", SHAPE_TORCH},
    {"brazier firepit firepot campfire cauldron", SHAPE_CAMPFIRE},
    {"obelisk obilisk oblisk monolith ressurection resurrection", SHAPE_OBELISK},
    {"statue", SHAPE_STATUE},
    {"throne chair bench stool", SHAPE_SEAT},
    {"crystal iceberg glacier iceblock iceclaw icerock", SHAPE_CRYSTAL},
    {"fire. flame", SHAPE_FIRE},
    {"smoke steam fog. mist", SHAPE_CLOUD},
    {"spire stalagmite volcano", SHAPE_SPIRE},
    {"crater crator fissure geyser vent.", SHAPE_CRATER},
    {"cave.", SHAPE_DEN},
    {"grave tomb", SHAPE_GRAVE},
    {"stake stick totem impaled spear.", SHAPE_STAKE},
    {"bone skull corpse skeleton dead. shell", SHAPE_BONES},
    {"rock boulder stone. cliff", SHAPE_ROCK},

    {"windmill", SHAPE_WINDMILL},
    {"well.", SHAPE_WELL},
    {"cart wagon wheelbarr", SHAPE_CART},
    {"hay straw", SHAPE_HAY},
    {"barrel keg", SHAPE_BARREL},
    {"crate box.", SHAPE_CRATE},
    {"cage pen. maiden", SHAPE_CAGE},
    {"banner flag standard", SHAPE_BANNER},
    {"sign post. lever", SHAPE_SIGN},
    {"rack weapon archery", SHAPE_RACK},
    {"table altar trough", SHAPE_TABLE},
    {"boat rowboat battleship ship.", SHAPE_BOAT},
    {"treasure gold coin", SHAPE_COINS},
    {"rune circle glyph", SHAPE_CIRCLE},
    {"portal", SHAPE_PORTAL},
    {"tower citadel", SHAPE_TOWER},
    {"tent igloo", SHAPE_TENT},
    {"building house barn farm inn. tavern granary hut. cathedral church crypt shipyard", SHAPE_HOUSE},
    {"ruin", SHAPE_RUIN},
    {"fish. whale bird bat.", SHAPE_SHOAL},
    {0},
};

Measure footprint_measure(const Footprint *footprint) {
    uint8_t wanted = PATHING_NO_WALK, present = 0;
    for (int32_t i = 0; i < footprint->width * footprint->height; i++) present |= footprint->cells[i];
    if (!(present & wanted)) wanted = present;
    Measure best = {CELL_SIZE, CELL_SIZE, 0, CELL_SIZE};
    // Footprints are drawn for a facing of 270 degrees, when the model's y points east.
    for (int32_t turn = 0; present && turn < 180; turn += 45) {
        Vec2 along = vec2_from_angle(turn * RADIANS_PER_DEGREE), reach = {0};
        for (int32_t i = 0; i < footprint->width * footprint->height; i++) {
            if (!(footprint->cells[i] & wanted)) continue;
            int32_t row = i / footprint->width, column = i % footprint->width;
            Vec2 cell = {column + 0.5F - footprint->width / 2.0F, row + 0.5F - footprint->height / 2.0F};
            reach.x = float_max(reach.x, fabsf(cell.y * along.x - cell.x * along.y));
            reach.y = float_max(reach.y, fabsf(vec2_dot(cell, along)));
        }
        Measure measure = {(2 * reach.x + 1) * CELL_SIZE, (2 * reach.y + 1) * CELL_SIZE, turn, best.half_side};
        if (turn == 0) measure.half_side = sqrtf(measure.length * measure.width) / 2;
        if (turn == 0 || measure.length < best.length - 1) best = measure;
    }
    return best;
}

// The same from the name of a texture, such as "8x2Default" or "Fence45". Zero where it says nothing.
static Measure measure_of_name(const char *path) {
    const char *name = path_name(path);
    Measure measure = {0};
    char *rest;
    long east = strtol(name, &rest, 10), north = ascii_lower(*rest) == 'x' ? strtol(rest + 1, &rest, 10) : 0;
    if (east > 0 && north > 0) {
        int32_t x = int_clamp(east, 1, 64) * CELL_SIZE, y = int_clamp(north, 1, 64) * CELL_SIZE;
        measure = (Measure){int_min(x, y), int_max(x, y), y > x ? 90 : 0, sqrtf((float)x * y) / 2};
    }
    if (text_contains_any_case(name, "building")) measure.half_side = text_contains_any_case(name, "large") ? 190 : 130;
    if (text_contains_any_case(name, "cathedral")) measure.half_side = 230;
    bool is_diagonal = text_contains_any_case(name, "diag");
    if (strstr(rest, "135") || strstr(rest, "45") || is_diagonal) {
        measure.turn = strstr(rest, "135") || (is_diagonal && strchr(rest, '1')) ? 135 : 45;
        measure.length = 2 * CELL_SIZE;
        measure.width = text_contains_any_case(name, "arch")                   ? 0
                        : is_diagonal || text_contains_any_case(name, "short") ? 176
                                                                               : 300;
    }
    return measure;
}

static bool is_snowy(char tileset) { return tileset == 'W' || tileset == 'N' || tileset == 'I'; }

// A tree's texture tells its season, and its model its kind. The name is of the texture.
static void choose_tree(StandIn *standin, const Clues *clues, char tileset) {
    static const WordRule kinds[] = {{"shroom", SHAPE_TOADSTOOL},
                                     {"dead blight scorch dalaranruins", SHAPE_SNAG},
                                     {"palm ruins tropic", SHAPE_PALM},
                                     {"pine fir. spruce lordaeron winter snow north ice.", SHAPE_PINE},
                                     {0}};
    static const WordRule seasons[] = {
        {"fall autumn", HUE_FIRE}, {"felwood", HUE_SHADOW}, {"barrens", HUE_POISON}, {0}};
    standin->shape = words_pick(&clues->name, kinds, words_pick(&clues->file, kinds, SHAPE_BROADLEAF));
    if (standin->shape == SHAPE_PINE && clues_have(clues, "city fall")) standin->shape = SHAPE_BROADLEAF;
    standin->hue = clues_pick(clues, seasons, HUE_NONE);
    if (standin->hue == HUE_FIRE && standin->seed % 2) standin->hue = HUE_HOLY;
    standin->traits &= TRAIT_FIXED;
    if (clues_have(clues, "snow ice. north") || (is_snowy(tileset) && standin->shape == SHAPE_SNAG))
        standin->traits |= TRAIT_SNOWY;
    if (clues_have(clues, "canopy")) standin->percent = 140;
}

static void fit(StandIn *standin, Measure measure) {
    Shape shape = standin->shape;
    float natural = shape_natural_size(shape);
    if ((shape >= SHAPE_GATE && shape <= SHAPE_PLATFORM) || shape == SHAPE_LOG) {
        standin->length = (uint16_t)measure.length;
        standin->width = (uint16_t)measure.width;
        standin->turn = (uint16_t)measure.turn;
    } else if (natural > 0 && measure.half_side > 0) {
        standin->percent =
            percent_of(float_clamp(measure.half_side / natural, shape == SHAPE_HOUSE || shape == SHAPE_RUIN ? 1 : 0.55F,
                                   shape == SHAPE_PILLAR ? 1.1F : 2.2F));
    }
}

static Folk scenery_folk(Shape shape, const Clues *clues) {
    static const WordRule builders[] = {{"hut.", FOLK_OUTLAW}, {"crypt", FOLK_UNDEAD}, {0}};
    Folk folk = clues_pick(clues, folk_words, clues_pick(clues, builders, FOLK_COMMON));
    // Their roofs would be of a team's colour, and scenery has no team.
    bool needs_team = folk == FOLK_HUMAN || folk == FOLK_ELF || folk == FOLK_NIGHT_ELF;
    return needs_team && shape != SHAPE_BANNER ? FOLK_COMMON : folk;
}

static Hue scenery_hue(const Clues *clues) {
    static const WordRule lands[] = {
        {"barrens outland sand", HUE_EARTH}, {"felwood", HUE_SHADOW}, {"scorch rotten", HUE_BLACK}, {0}};
    // "Stone" and "rock" name what most scenery is made of, not a colour.
    Hue hue = words_pick(&clues->file, hue_words, HUE_NONE);
    return words_pick(&clues->file, lands, hue == HUE_EARTH ? HUE_NONE : hue);
}

static StandIn scenery_of(Shape shape, const Clues *clues, int32_t variation, char tileset) {
    static const char grand[] = "tall. throne brazier firepot totem ship. battleship cathedral church bird bat. endcap";
    StandIn standin = {.shape = shape, .folk = scenery_folk(shape, clues), .hue = scenery_hue(clues)};
    standin.tier = shape == SHAPE_WALL ? !clues_have(clues, "low.") : clues_have(clues, grand);
    standin.seed = seed_of(clues->file.letters, 0) % 16 * LOOKS_PER_TYPE + (uint32_t)variation % LOOKS_PER_TYPE;
    if (clues_have(clues, "clump")) standin.percent = 60;
    if (is_snowy(tileset) || clues_have(clues, "snow")) standin.traits |= TRAIT_SNOWY;
    if (clues_have(clues, "broken ruined destroyed scorched burned burnt trashed wreck ruintower"))
        standin.traits |= TRAIT_BROKEN;
    if (!clues_have(clues, "stone rock iron city ice. dungeon portic ruin cave force naga altar elevator switch"))
        standin.traits |= TRAIT_WOODEN;
    if (standin.traits & TRAIT_BROKEN && shape_family(shape) == FAMILY_BUILDING && shape != SHAPE_FOUNTAIN)
        standin.shape = SHAPE_RUIN;
    return standin;
}

StandIn standin_of_doodad(const DoodadType *type, int32_t variation, char tileset) {
    if (path_is_invisible(type->model) && (*type->model || type->row.base != type->row.id)) return (StandIn){0};
    Clues clues = clues_of(type->model, type->row.name);
    Measure measure = measure_of_name(type->pathing);
    Shape usual = *type->category == 'S'   ? SHAPE_HOUSE
                  : *type->category == 'C' ? SHAPE_ROCK
                  : *type->category == 'E' ? SHAPE_SHRUB
                  : *type->category == 'O' ? SHAPE_CRATE
                                           : SHAPE_NOTHING;
    Shape shape = clues_pick(&clues, scenery_words, usual);
    if (!shape) return (StandIn){0};
    StandIn standin = scenery_of(shape, &clues, variation, tileset);
    standin.traits |= TRAIT_FIXED;
    if (shape_family(shape) == FAMILY_TREE) choose_tree(&standin, &clues, tileset);
    // The editor places it at this scale to make it fill its footprint.
    if (shape_natural_size(shape) > 0) measure.half_side /= float_clamp(type->default_scale, 0.25F, 4);
    fit(&standin, measure);
    return standin;
}

StandIn standin_of_destructable(const DestructableType *type, int32_t variation, char tileset) {
    // Text tables name no models, so an empty path hides only a map's own type that players have no need to see.
    bool may_be_blanked =
        type->row.base != type->row.id && !type->is_selectable && !(type->targeted_as & (TARGET_TREE | TARGET_BRIDGE));
    if (*type->model ? path_is_invisible(type->model) : may_be_blanked) return (StandIn){0};
    Clues clues = clues_of(type->model, type->row.name);
    Shape usual = type->targeted_as & TARGET_TREE     ? SHAPE_BROADLEAF
                  : type->targeted_as & TARGET_BRIDGE ? SHAPE_BRIDGE
                  : type->targeted_as & TARGET_WALL   ? SHAPE_WALL
                                                      : SHAPE_ROCK;
    Shape shape = clues_pick(&clues, scenery_words, usual);
    if (usual == SHAPE_BROADLEAF && (shape == SHAPE_MUSHROOMS || shape == SHAPE_WALL)) shape = usual;
    if (shape == SHAPE_RUBBLE && clues_have(&clues, "rock")) shape = SHAPE_ROCK;
    if (!shape) return (StandIn){0};
    StandIn standin = scenery_of(shape, &clues, variation, tileset);
    if (shape_family(shape) == FAMILY_TREE) {
        if (*type->texture) clues.name = clues_of(type->texture, NULL).file;
        choose_tree(&standin, &clues, tileset);
    }
    if (type->footprint) fit(&standin, footprint_measure(type->footprint));
    return standin;
}

StandIn scenery_of_model(const char *path, const Footprint *footprint) {
    Clues clues = clues_of(path, NULL);
    Shape item = text_contains_any_case(path, "items") ? item_shape(&clues) : SHAPE_NOTHING;
    StandIn standin = scenery_of(item ? item : (Shape)clues_pick(&clues, scenery_words, SHAPE_OBELISK), &clues, 0, 0);
    if (shape_family(standin.shape) == FAMILY_TREE) choose_tree(&standin, &clues, 0);
    if (footprint) fit(&standin, footprint_measure(footprint));
    return standin.shape ? standin : (StandIn){0};
}
