#include "client/art/choose/choose.h"
#include "client/art/icons/glyphs.h"
#include "client/art/icons/likeness.h"
#include "client/art/icons/mount.h"

enum { SLATE = 0x4C5C78 };

static const WordRule glyph_words[] = {
    {"skull dead. death raise skelet corpse cannibal sacrif doom necro unholy", GLYPH_SKULL},
    {"aura command brilliance devotion presence", GLYPH_AURA},
    {"arrow bow. ranged missile spear trueshot marksman rifle glaive", GLYPH_ARROW},
    {"shield armor armour defend shell hide. skin. carapace immunity ward. warding leather plating invulner",
     GLYPH_SHIELD},
    {"fire flame burn immolat inferno incinerat lava volcan phoenix", GLYPH_FLAME},
    {"frost ice. cold freez blizzard glacier", GLYPH_SNOWFLAKE},
    {"stomp clap. quake pulver smash impale", GLYPH_QUAKE},
    {"hammer stormbolt bash", GLYPH_HAMMER},
    {"lightning purge monsoon shock. storm feedback", GLYPH_LIGHTNING},
    {"resurrect reincarn reviv ankh", GLYPH_ANKH},
    {"holy divine avatar flare", GLYPH_SUN},
    {"repair renew restore mend.", GLYPH_REPAIR},
    {"heal rejuv regener mending replenish", GLYPH_PLUS},
    {"life health vampir charm", GLYPH_HEART},
    {"sight eye reveal scout sentry sentinel vision spy detect invisib unseen telescope", GLYPH_EYE},
    {"sleep slumber moon star night. ambush meld", GLYPH_MOON},
    {"teleport blink portal cyclone tornado whirl banish mirror phase", GLYPH_SWIRL},
    {"roar howl taunt wave. silence cry. shout drum breath swarm", GLYPH_WAVES},
    {"web. snare shackle net. lariet", GLYPH_WEB},
    {"slow cripple stasis time.", GLYPH_HOURGLASS},
    {"root entangl thorn tree nature tranquil ent.", GLYPH_LEAF},
    {"wolf bear. beast summon animal hex. polymorph stampede feral scarab creature form.", GLYPH_PAW},
    {"poison venom acid plague potion chemical drink drunk brew", GLYPH_FLASK},
    {"mana water drain blood.", GLYPH_DROP},
    {"bomb rocket cannon artillery destruct flak mine. powder shard", GLYPH_BOMB},
    {"claw critical frenzy cleav knives", GLYPH_CLAWS},
    {"bloodlust berserk rage strength might", GLYPH_FIST},
    {"wind evasion speed haste boots agility raven crow. hawk eagle", GLYPH_FEATHER},
    {"melee weapon sword steel blade attack strike arms.", GLYPH_SWORD},
    {"return", GLYPH_RETURN},
    {"gather harvest", GLYPH_PICK},
    {"lumber wood", GLYPH_LOGS},
    {"gold pillage transmute sell exchange", GLYPH_COINS},
    {"unload", GLYPH_UNLOAD},
    {"load pack", GLYPH_LOAD},
    {"masonry burrow barricade fortif tower", GLYPH_TOWER},
    {"build", GLYPH_BUILD},
    {"rally flag standard", GLYPH_FLAG},
    {"training adept master book tome manual", GLYPH_BOOK},
    {"magic spell wand staff dispel curse", GLYPH_WAND},
    {"hero crown king", GLYPH_CROWN},
    {0},
};

static Bitmap glyph_icon(Glyph glyph, Shades shades, Paint backdrop, Arena *arena) {
    Arena scratch = {0};
    Bitmap drawing = bitmap_new(&scratch, DRAWING_SIZE, DRAWING_SIZE);
    glyph_draw(&drawing, glyph, shades);
    Bitmap icon = mount_drawing(&drawing, backdrop, arena);
    arena_free(&scratch);
    return icon;
}

static Paint backdrop_of(Hue hue) { return paint_mix(hue_shades(hue).deep, 0x202438, 0.42F); }
static Bitmap hued_icon(Glyph glyph, Hue hue, Arena *arena) {
    return glyph_icon(glyph, hue_shades(hue), backdrop_of(hue), arena);
}

// Where the words say nothing, the seed keeps a unit's abilities apart.
static Bitmap worded_icon(const char *path, const char *name, Arena *arena) {
    static const Glyph plain[] = {GLYPH_STAR, GLYPH_WAND, GLYPH_SWIRL, GLYPH_SUN, GLYPH_AURA};
    Clues clues = clues_of(path, name);
    // A map's name for a spell says more than the icon that it borrowed.
    clues = (Clues){clues.name, clues.file};
    uint8_t seed = seed_of(clues.file.letters, seed_of(path, 0));
    Glyph glyph = clues_pick(&clues, glyph_words, plain[seed % COUNT_OF(plain)]);
    Hue usual = glyph == GLYPH_PLUS || glyph == GLYPH_LEAF    ? HUE_NATURE
                : glyph == GLYPH_HEART || glyph == GLYPH_FIST ? HUE_BLOOD
                                                              : HUE_FIRE + seed / 8 % (HUE_EARTH - HUE_FIRE + 1);
    return hued_icon(glyph, clues_pick(&clues, hue_words, usual), arena);
}

static bool has_likeness(StandIn standin) { return standin.shape && shape_family(standin.shape) < FAMILY_MISSILE; }

static Bitmap model_icon(StandIn standin, Color team, Paint backdrop, Arena *arena) {
    Family family = shape_family(standin.shape);
    if (!has_likeness(standin)) return hued_icon(GLYPH_STAR, standin.hue, arena);
    Arena scratch = {0};
    standin.turn = 0;
    Mdx model = standin_build(standin, &scratch);
    Framing framing = {.away = family == FAMILY_ITEM ? (Vec3){1, -0.25F, 0.42F} : (Vec3){1, -0.55F, 0.62F}};
    if (standin.shape <= SHAPE_FLYER) {
        const MdxCamera *camera = model.cameras;
        framing = (Framing){.away = vec3_sub(camera->position, camera->target), .centre = camera->target};
        framing.reach = vec3_length(framing.away) * tanf(camera->field_of_view / 2) * 0.72F;
    }
    Bitmap drawing = bitmap_new(&scratch, DRAWING_SIZE, DRAWING_SIZE);
    likeness_draw(&drawing, &model, framing, team);
    Bitmap icon = mount_drawing(&drawing, backdrop, arena);
    arena_free(&scratch);
    return icon;
}

Bitmap icon_of_unit(const Content *content, const UnitType *type, Color team, Arena *arena) {
    static const Paint backdrops[] = {[RACE_NONE] = 0x688858,
                                      [RACE_HUMAN] = 0x6890B4,
                                      [RACE_ORC] = 0x9C6444,
                                      [RACE_UNDEAD] = 0x54786C,
                                      [RACE_NIGHT_ELF] = 0x4C6894};
    const Paint heroic = 0xB08C3C;
    StandIn standin = standin_of_unit(content, type);
    if (!has_likeness(standin)) return worded_icon(type->row.icon, type->row.name, arena);
    return model_icon(standin, team,
                      type->is_hero ? heroic : backdrops[type->race <= RACE_NIGHT_ELF ? type->race : RACE_NONE], arena);
}

Bitmap icon_of_item(const ItemType *type, Arena *arena) {
    static const Paint backdrops[ITEM_ANY + 1] = {
        [ITEM_CHARGED] = 0x447064, [ITEM_POWER_UP] = 0x80683C, [ITEM_ARTIFACT] = 0x6C4890, [ITEM_CAMPAIGN] = 0x8C5044};
    return model_icon(standin_of_item(type), (Color){200, 60, 50, 255},
                      backdrops[type->item_class] ? backdrops[type->item_class] : SLATE, arena);
}

Bitmap icon_of_destructable(const DestructableType *type, char tileset, Arena *arena) {
    return model_icon(standin_of_destructable(type, 0, tileset), (Color){0}, 0x6890B4, arena);
}

Bitmap icon_of_ability(const AbilityType *type, Arena *arena) {
    return worded_icon(type->row.icon, type->row.name, arena);
}
Bitmap icon_of_buff(const BuffType *type, Arena *arena) {
    return worded_icon(type->row.icon, *type->row.name ? type->row.name : type->row.tip, arena);
}
Bitmap icon_of_path(const char *path, Arena *arena) { return worded_icon(path, NULL, arena); }

// Its levels look alike, but for their pips.
Bitmap icon_of_upgrade(const UpgradeType *type, int32_t level, Arena *arena) {
    Bitmap icon = worded_icon(type->levels[0].icon, type->levels[0].name, arena);
    if (type->level_count > 1) mount_add_pips(&icon, level);
    return icon;
}

typedef struct Sign {
    Glyph glyph;
    Hue hue;
} Sign;

Bitmap icon_of_attack(AttackType type, Arena *arena) {
    static const Sign signs[ATTACK_TYPE_COUNT] = {
        [ATTACK_SPELLS] = {GLYPH_STAR, HUE_ARCANE},  [ATTACK_NORMAL] = {GLYPH_SWORD, HUE_NONE},
        [ATTACK_PIERCE] = {GLYPH_ARROW, HUE_NATURE}, [ATTACK_SIEGE] = {GLYPH_BOMB, HUE_EARTH},
        [ATTACK_MAGIC] = {GLYPH_WAND, HUE_ARCANE},   [ATTACK_CHAOS] = {GLYPH_FLAME, HUE_POISON},
        [ATTACK_HERO] = {GLYPH_SWORDS, HUE_HOLY}};
    return hued_icon(signs[type].glyph, signs[type].hue, arena);
}

Bitmap icon_of_defense(DefenseType type, Arena *arena) {
    static const Sign signs[DEFENSE_TYPE_COUNT] = {
        [DEFENSE_SMALL] = {GLYPH_FEATHER, HUE_FROST},  [DEFENSE_MEDIUM] = {GLYPH_SHIELD, HUE_EARTH},
        [DEFENSE_LARGE] = {GLYPH_SHIELD, HUE_WATER},   [DEFENSE_FORTIFIED] = {GLYPH_TOWER, HUE_NONE},
        [DEFENSE_NORMAL] = {GLYPH_SHIELD, HUE_NATURE}, [DEFENSE_HERO] = {GLYPH_SHIELD, HUE_HOLY},
        [DEFENSE_DIVINE] = {GLYPH_SUN, HUE_HOLY},      [DEFENSE_NONE] = {GLYPH_SHIELD, HUE_BLACK}};
    return hued_icon(signs[type].glyph, signs[type].hue, arena);
}

Bitmap icon_of_symbol(IconSymbol symbol, Arena *arena) {
    static const Sign signs[ICON_SYMBOL_COUNT] = {[ICON_MOVE] = {GLYPH_MOVE, HUE_NATURE},
                                                  [ICON_STOP] = {GLYPH_HAND, HUE_EARTH},
                                                  [ICON_HOLD] = {GLYPH_HOLD, HUE_WATER},
                                                  [ICON_ATTACK] = {GLYPH_SWORDS, HUE_BLOOD},
                                                  [ICON_ATTACK_GROUND] = {GLYPH_TARGET, HUE_FIRE},
                                                  [ICON_PATROL] = {GLYPH_PATROL, HUE_HOLY},
                                                  [ICON_BUILD] = {GLYPH_BUILD, HUE_EARTH},
                                                  [ICON_GATHER] = {GLYPH_PICK, HUE_EARTH},
                                                  [ICON_RETURN] = {GLYPH_RETURN, HUE_NATURE},
                                                  [ICON_REPAIR] = {GLYPH_REPAIR, HUE_EARTH},
                                                  [ICON_RALLY] = {GLYPH_FLAG, HUE_BLOOD},
                                                  [ICON_CANCEL] = {GLYPH_CANCEL, HUE_BLOOD},
                                                  [ICON_LEARN] = {GLYPH_PLUS, HUE_FIRE},
                                                  [ICON_SELECT_HERO] = {GLYPH_CROWN, HUE_HOLY},
                                                  [ICON_LOAD] = {GLYPH_LOAD, HUE_NATURE},
                                                  [ICON_UNLOAD] = {GLYPH_UNLOAD, HUE_HOLY},
                                                  [ICON_STRENGTH] = {GLYPH_FIST, HUE_BLOOD},
                                                  [ICON_AGILITY] = {GLYPH_FEATHER, HUE_NATURE},
                                                  [ICON_INTELLIGENCE] = {GLYPH_BOOK, HUE_WATER},
                                                  [ICON_GOLD] = {GLYPH_COINS, HUE_NONE},
                                                  [ICON_LUMBER] = {GLYPH_LOGS, HUE_NONE},
                                                  [ICON_FOOD] = {GLYPH_MEAT, HUE_NONE},
                                                  [ICON_MANA] = {GLYPH_DROP, HUE_WATER}};
    return glyph_icon(signs[symbol].glyph, hue_shades(signs[symbol].hue), symbol < ICON_GOLD ? SLATE : 0, arena);
}
