// Chooses the stand-ins of items, missiles and effects.
#include "client/art/choose/choose.h"

Shape item_shape(const Clues *clues) {
    static const WordRule shapes[] = {
        {"potion vial salve draught elixir flask bottle invulner invisib", SHAPE_POTION},
        {"scroll recipe", SHAPE_SCROLL},
        {"tome book manual", SHAPE_TOME},
        {"ring.", SHAPE_RING},
        {"amulet pendant necklace periapt talisman medal ankh broach brooch", SHAPE_AMULET},
        {"orb. ball. egg.", SHAPE_ORB},
        {"key.", SHAPE_KEY},
        {"horn. flute pipe drum", SHAPE_HORN},
        {"boot slipper shoe", SHAPE_BOOTS},
        {"cloak robe mantle cape hood belt", SHAPE_CLOAK},
        {"helm crown circlet mask hat.", SHAPE_HELM},
        {"shield armor armour bracer mail. plate", SHAPE_ARMOR},
        {"sword blade dagger axe hammer mace spear bow. staff wand rod. scepter claw gauntlet glove melee",
         SHAPE_WEAPON},
        {"rune runic glyph", SHAPE_RUNE},
        {"gold coin", SHAPE_COINS},
        {"lumber wood", SHAPE_TIMBER},
        {"gem stone shard crystal heart jewel diamond ruby emerald", SHAPE_GEM},
        {"flag standard banner", SHAPE_FLAG},
        {"chest", SHAPE_CHEST},
        {0},
    };
    return clues_pick(clues, shapes, SHAPE_NOTHING);
}

// Most items share one model, so their icons tell more.
StandIn standin_of_item(const ItemType *type) {
    static const Shape by_class[] = {[ITEM_PERMANENT] = SHAPE_AMULET,
                                     [ITEM_CHARGED] = SHAPE_POTION,
                                     [ITEM_POWER_UP] = SHAPE_RUNE,
                                     [ITEM_ARTIFACT] = SHAPE_ORB};
    if (*type->model && path_is_invisible(type->model)) return (StandIn){0};
    Clues clues = clues_of(type->row.icon, type->row.name);
    Shape shape = item_shape(&clues);
    if (!shape) shape = (int32_t)type->item_class < COUNT_OF(by_class) ? by_class[type->item_class] : SHAPE_CHEST;
    return (StandIn){.shape = shape,
                     .gear = shape == SHAPE_WEAPON ? clues_pick(&clues, gear_words, GEAR_SWORD) : GEAR_NONE,
                     .hue = clues_pick(&clues, hue_words, HUE_NONE),
                     .seed = seed_of(type->row.icon, *type->row.icon ? 0 : type->row.id)};
}

StandIn standin_of_missile(const char *path, const Weapon *weapon) {
    static const WordRule shapes[] = {
        {"breath wave. swarm", SHAPE_WAVE},
        {"arrow spear guardtower hunter. dryad bandit quill bristle ballista moonpriestess", SHAPE_ARROW},
        {"axe glaive sentinel hammer stormbolt gryphon knives warden shadowstrike", SHAPE_THROWN},
        {"catapult boulder rock. demolisher meat protector cannon mortar boat rifle gyro bomb bottle", SHAPE_BOULDER},
        {0},
    };
    if (path && *path ? path_is_invisible(path) : !weapon) return (StandIn){0};
    Clues clues = clues_of(path, NULL);
    Hue hue = clues_pick(&clues, hue_words, HUE_NONE);
    Shape usual = !weapon || hue                                                   ? SHAPE_BOLT
                  : weapon->attack_type == ATTACK_SIEGE                            ? SHAPE_BOULDER
                  : weapon->attack_type == ATTACK_PIERCE && !clues.file.letters[0] ? SHAPE_ARROW
                                                                                   : SHAPE_BOLT;
    Shape shape = clues_pick(&clues, shapes, usual);
    Gear gear = clues_have(&clues, "mortar") ? GEAR_GUN
                                             : clues_pick(&clues, gear_words,
                                                          clues_have(&clues, "stormbolt")          ? GEAR_HAMMER
                                                          : clues_have(&clues, "sentinel knives")  ? GEAR_GLAIVE
                                                          : clues_have(&clues, "boat gyro mortar") ? GEAR_GUN
                                                                                                   : GEAR_NONE);
    return (StandIn){.shape = shape,
                     .gear = shape == SHAPE_BOLT ? GEAR_NONE : gear,
                     .hue = hue == HUE_EARTH && shape == SHAPE_BOULDER ? HUE_NONE : hue,
                     .percent = clues_have(&clues, "rifle gyro") ? 48 : 0};
}

StandIn standin_of_effect(const char *path, const char *attachment) {
    static const WordRule shapes[] = {
        {"sleep zzz", SHAPE_SLEEP},
        {"talktome exclam question", SHAPE_NOTICE},
        {"flag rallypoint standard", SHAPE_FLAG},
        {"damage. impact death. explo blood. hit.", SHAPE_BURST},
        {"auratarget", SHAPE_GLOW},
        {"aura brilliance circle", SHAPE_AURA},
        {"thorny spikebarrier", SHAPE_GLOW},
        {"shield shell armor barrier", SHAPE_SHIELD},
        {"blizzard rain. starfall meteor", SHAPE_RAIN},
        {"tornado cyclone whirl", SHAPE_WHIRL},
        {"root ensnare web. shackle impale", SHAPE_SNARE},
        {"cloud smoke fog. dust", SHAPE_CLOUD},
        {"flamestrike tranquility earthquake decay area. stomp clap. nova", SHAPE_AREA},
        {"innerfire faeriefire", SHAPE_MARK},
        {"fire. immolation flame burning ember", SHAPE_FIRE},
        {"teleport holy resurrect reviv reincarn levelup awaken heal. portal bolt.", SHAPE_BEAM},
        {0},
    };
    if (path_is_invisible(path)) return (StandIn){0};
    // Scripts also use effects to put up scenery, and to hang weapons on units.
    if (!strncasecmp(path, "doodads", 7) || text_contains_any_case(path, "inventoryitems"))
        return scenery_of_model(path, NULL);
    Clues clues = clues_of(path, NULL);
    Words spot = words_of(attachment);
    Shape usual = words_have(&spot, "overhead head")      ? SHAPE_MARK
                  : words_have(&spot, "hand weapon foot") ? SHAPE_SPARKS
                                                          : SHAPE_BURST;
    Shape shape = clues_pick(&clues, shapes, usual);
    if (usual == SHAPE_SPARKS && shape != SHAPE_SLEEP && shape != SHAPE_FLAG) shape = usual;
    // The folder is often the spell's name.
    const char *name = path + strlen(path);
    for (int32_t slashes = 0; name > path && slashes < 2; name--) slashes += name[-1] == '\\' || name[-1] == '/';
    Words whole = words_of(name);
    return (StandIn){
        .shape = shape,
        .hue = shape == SHAPE_SLEEP ? HUE_NONE : clues_pick(&clues, hue_words, words_pick(&whole, hue_words, HUE_NONE)),
        .traits = shape == SHAPE_FLAG ? TRAIT_FIXED : 0,
        .percent = clues_have(&clues, "large big.")    ? 160
                   : clues_have(&clues, "small mini.") ? 72
                                                       : 0};
}
