// Typed rows of the rule tables, with the map's changes applied. Everything here is immutable and lives as long as
// its Content. Text is never NULL; a blank cell is "" or zero. Times are seconds, distances world units.
#pragma once

#include "base/maths.h"
#include "base/text.h"

typedef struct RawcodeList {
    const Rawcode *items;
    int32_t count;
} RawcodeList;

static inline bool rawcodes_contain(RawcodeList list, Rawcode code) {
    for (int32_t i = 0; i < list.count; i++)
        if (list.items[i] == code) return true;
    return false;
}

typedef struct TextList {
    const char *const *items;
    int32_t count;
} TextList;

// What a pathing cell forbids: the bits of war3map.wpm.
enum {
    PATHING_NO_WALK = 0x02,
    PATHING_NO_FLY = 0x04,
    PATHING_NO_BUILD = 0x08,
    PATHING_NO_HARVEST = 0x10,
    PATHING_BLIGHT = 0x20,
    PATHING_NO_FLOAT = 0x40,
    PATHING_NO_AMPHIBIOUS = 0x80,
};
enum { CELL_SIZE = 32, TILE_SIZE = 128, CELLS_PER_TILE = 4 };

// A pathing texture, unrotated.
typedef struct Footprint {
    int32_t width, height;
    const uint8_t *cells; // PATHING_NO_WALK, _FLY and _BUILD; bottom row first
} Footprint;

// Who a weapon or ability may be aimed at, and what a thing counts as.
typedef enum TargetFlag {
    TARGET_NONE = 1 << 0,
    TARGET_GROUND = 1 << 1,
    TARGET_AIR = 1 << 2,
    TARGET_STRUCTURE = 1 << 3,
    TARGET_WARD = 1 << 4,
    TARGET_ITEM = 1 << 5,
    TARGET_TREE = 1 << 6,
    TARGET_WALL = 1 << 7,
    TARGET_DEBRIS = 1 << 8,
    TARGET_DECORATION = 1 << 9,
    TARGET_BRIDGE = 1 << 10,
    TARGET_TERRAIN = 1 << 11,
    TARGET_SELF = 1 << 12,
    TARGET_PLAYER = 1 << 13,
    TARGET_ALLY = 1 << 14,
    TARGET_NEUTRAL = 1 << 15,
    TARGET_ENEMY = 1 << 16,
    TARGET_NOT_SELF = 1 << 17,
    TARGET_VULNERABLE = 1 << 18,
    TARGET_INVULNERABLE = 1 << 19,
    TARGET_HERO = 1 << 20,
    TARGET_NON_HERO = 1 << 21,
    TARGET_ALIVE = 1 << 22,
    TARGET_DEAD = 1 << 23,
    TARGET_ORGANIC = 1 << 24,
    TARGET_MECHANICAL = 1 << 25,
    TARGET_NON_SAPPER = 1 << 26,
    TARGET_SAPPER = 1 << 27,
    TARGET_NON_ANCIENT = 1 << 28,
    TARGET_ANCIENT = 1 << 29,
    TARGET_FRIEND = TARGET_PLAYER | TARGET_ALLY,
} TargetFlag;

// The `type` column.
typedef enum UnitClass {
    CLASS_GIANT = 1 << 0,
    CLASS_UNDEAD = 1 << 1,
    CLASS_SUMMONED = 1 << 2,
    CLASS_MECHANICAL = 1 << 3,
    CLASS_PEON = 1 << 4,
    CLASS_SAPPER = 1 << 5,
    CLASS_TOWN_HALL = 1 << 6,
    CLASS_TREE = 1 << 7,
    CLASS_WARD = 1 << 8,
    CLASS_ANCIENT = 1 << 9,
    CLASS_STAND_ON = 1 << 10,
    CLASS_NEUTRAL = 1 << 11,
    CLASS_TAUREN = 1 << 12,
} UnitClass;

// Race, AttackType and ItemClass have the numbers that scripts use.
typedef enum Race {
    RACE_NONE,
    RACE_HUMAN,
    RACE_ORC,
    RACE_UNDEAD,
    RACE_NIGHT_ELF,
    RACE_DEMON,
    RACE_OTHER = 7,
    RACE_CREEPS,
    RACE_COMMONER,
    RACE_CRITTERS,
    RACE_NAGA
} Race;
typedef enum AttackType {
    ATTACK_SPELLS,
    ATTACK_NORMAL,
    ATTACK_PIERCE,
    ATTACK_SIEGE,
    ATTACK_MAGIC,
    ATTACK_CHAOS,
    ATTACK_HERO,
    ATTACK_TYPE_COUNT
} AttackType;
typedef enum ItemClass {
    ITEM_PERMANENT,
    ITEM_CHARGED,
    ITEM_POWER_UP,
    ITEM_ARTIFACT,
    ITEM_PURCHASABLE,
    ITEM_CAMPAIGN,
    ITEM_MISCELLANEOUS,
    ITEM_UNKNOWN,
    ITEM_ANY
} ItemClass;
// In the order of the DamageBonus lists.
typedef enum DefenseType {
    DEFENSE_SMALL,
    DEFENSE_MEDIUM,
    DEFENSE_LARGE,
    DEFENSE_FORTIFIED,
    DEFENSE_NORMAL,
    DEFENSE_HERO,
    DEFENSE_DIVINE,
    DEFENSE_NONE,
    DEFENSE_TYPE_COUNT
} DefenseType;
typedef enum MoveType { MOVE_NONE, MOVE_FOOT, MOVE_HORSE, MOVE_FLY, MOVE_HOVER, MOVE_FLOAT, MOVE_AMPHIBIOUS } MoveType;
typedef enum Delivery {
    DELIVERY_NONE,
    DELIVERY_NORMAL,
    DELIVERY_INSTANT,
    DELIVERY_MISSILE,
    DELIVERY_SPLASH,
    DELIVERY_BOUNCE,
    DELIVERY_LINE,
    DELIVERY_ARTILLERY,
    DELIVERY_ARTILLERY_LINE
} Delivery;
typedef enum Regeneration {
    REGENERATE_NEVER,
    REGENERATE_ALWAYS,
    REGENERATE_ON_BLIGHT,
    REGENERATE_BY_DAY,
    REGENERATE_BY_NIGHT
} Regeneration;
typedef enum Attribute { STRENGTH, AGILITY, INTELLIGENCE, ATTRIBUTE_COUNT } Attribute;

typedef struct Dice {
    int32_t base, count, sides;
} Dice;

typedef struct Stock {
    int32_t max;
    float restock_time, start_delay;
} Stock;

// `Requires` and `Requiresamount`.
typedef struct Requirement {
    Rawcode tech;
    int32_t level;
} Requirement;

typedef struct RequirementList {
    const Requirement *items;
    int32_t count;
} RequirementList;

typedef struct Missile {
    const char *art;
    float speed, arc;
    bool homing;
} Missile;

typedef struct Weapon {
    Delivery delivery;
    AttackType attack_type;
    uint32_t targets, splash_targets; // TargetFlag
    Dice damage;
    int32_t damage_per_upgrade;
    float range, range_buffer, cooldown, damage_point, backswing;
    float splash_radius[3]; // full, half, quarter
    float half_factor, quarter_factor;
    int32_t max_targets;
    float damage_loss, spill_distance, spill_radius;
    Missile missile;
    const char *sound; // with the victim's `armor_sound`, the label of a hit
} Weapon;

// What every row starts with.
typedef struct Row {
    Rawcode id;
    Rawcode base;  // the stock row that a map's own row copies; otherwise `id`
    int32_t index; // in its table
    const char *name, *icon, *tip, *description, *hotkey;
    int32_t button_x, button_y;
} Row;

// Another button for a row that has more than one.
typedef struct ButtonFace {
    const char *icon, *tip, *description, *hotkey;
    int32_t x, y;
} ButtonFace;

typedef struct UnitType {
    Row row;
    const char *order_name; // "footman"; "custom_h000" for a map's own, and "" for its own heroes
    TextList proper_names;
    Race race;
    bool is_hero, is_building;
    uint32_t classes;     // UnitClass
    uint32_t targeted_as; // TargetFlag
    int32_t level, priority, point_value, formation_rank, cargo_size;

    float max_life, life_regeneration, max_mana, start_mana, mana_regeneration;
    Regeneration regeneration;
    float armor, armor_per_upgrade;
    DefenseType defense_type;
    float death_time;
    bool can_raise, can_decay, can_sleep, can_flee, drops_items;

    MoveType move_type;
    float speed, min_speed, max_speed, fly_height, collision;
    float turn_rate;         // radians per 30 ms
    float propulsion_window; // radians
    int32_t orientation_interpolation;
    const Footprint *footprint;                 // NULL for none
    uint8_t placement_forbids, placement_needs; // pathing bits that a site must not have, and must have
    float needs_water_radius;
    bool is_built_on, can_build_on; // a haunted mine, and the gold mine that it goes on

    float day_sight, night_sight, acquire_range, min_range, cast_point, cast_backswing;
    uint8_t weapons_enabled; // a bit for each
    Weapon weapons[2];

    Attribute primary;
    int32_t attributes[ATTRIBUTE_COUNT];
    float attributes_per_level[ATTRIBUTE_COUNT];

    int32_t gold_cost, lumber_cost, repair_gold, repair_lumber, food_used, food_made;
    float build_time, repair_time;
    Dice gold_bounty, lumber_bounty;
    Stock stock;
    uint32_t haven_kind; // a bit for what a staff takes it for: town hall, resource, factory or other
    bool revives_heroes, is_special, is_campaign, in_hostile_palette, is_random_building;
    const char *tilesets;

    Rawcode autocast;
    RawcodeList abilities, hero_abilities, upgrades_used;
    RawcodeList builds, trains, researches, upgrades_to, sells_units, sells_items, makes_items, revives_at;
    RawcodeList counts_as_any_of;        // DependencyOr: types that also satisfy a requirement for this one
    const RequirementList *requirements; // for the first of its kind, the second, ...; at least one
    int32_t requirement_tiers;

    const char *model, *sound_set, *armor_sound, *animation_tags;
    float model_scale, selection_scale;
    const char *shadow, *building_shadow, *ground_splat;
    float launch_height, impact_height, walk_speed; // the last is the speed that its walk is animated for
    Color tint;
} UnitType;

typedef struct ItemType {
    Row row;
    ItemClass item_class;
    const char *ground_description;
    int32_t old_level; // its level in Reign of Chaos
    bool ignores_cooldown;
    int32_t level, charges, gold_cost, lumber_cost, priority;
    float max_life;
    bool is_usable, is_perishable, is_droppable, is_pawnable, is_sellable, is_random_choice, is_power_up,
        drops_on_death;
    Rawcode cooldown_group;
    RawcodeList abilities;
    RequirementList requirements;
    Stock stock;
    const char *model;
    float model_scale;
    Color tint;
} ItemType;

typedef struct DestructableType {
    Row row;
    float max_life, radius, occluder_height, fly_over_height;
    float fixed_rotation; // degrees; negative for none
    uint32_t targeted_as; // TargetFlag
    int32_t cliff_height, variations;
    bool is_walkable, is_selectable;
    const Footprint *footprint, *dead_footprint; // NULL for none
    int32_t repair_gold, repair_lumber;
    float repair_time;
    const char *model, *texture;
    float circle_size;
    Color tint;
} DestructableType;

// Scenery that the rules never touch.
typedef struct DoodadType {
    Row row;
    const char *model;
    const char *category; // a letter: Cliff, Environment, prOps, Structures, Water, or Z for cinematic
    const char *pathing;  // the path of its texture, which the map has already stamped
    int32_t variations;
    float default_scale;
    float fixed_rotation; // degrees; negative for none
    bool floats, shows_in_fog;
    Color tint;
} DoodadType;

// Models and sounds of an ability or buff.
typedef struct SpellArt {
    TextList caster, target, special, effect, area, lightning, caster_attachments, target_attachments;
    Missile missile;
    const char *sound, *looped_sound, *animation;
} SpellArt;

enum { ABILITY_DATA_COUNT = 9 };

typedef struct AbilityLevel {
    uint32_t targets; // TargetFlag
    float cast_time, duration, hero_duration, cooldown, area, range;
    int32_t mana_cost;
    float data[ABILITY_DATA_COUNT];            // DataA to DataI as numbers
    const char *data_text[ABILITY_DATA_COUNT]; // the same cells as written, for ids and lists
    RawcodeList units, buffs, effects;
    const char *tip, *description;
} AbilityLevel;

typedef struct AbilityType {
    Row row;
    Rawcode code; // names the behaviour
    bool is_hero, is_item, checks_requirements;
    int32_t required_level, level_skip, priority;
    const AbilityLevel *levels;
    int32_t level_count; // at least one
    const char *order, *order_on, *order_off, *order_undo;
    ButtonFace undo_button, learn_button;
    RequirementList requirements;
    SpellArt art;
} AbilityType;

typedef struct BuffType {
    Row row;
    Rawcode code;
    bool is_effect;
    SpellArt art;
} BuffType;

typedef struct UpgradeEffect {
    Rawcode kind; // 'ratd' and so on; zero for none
    float base, per_level;
    Rawcode code;
} UpgradeEffect;

typedef struct UpgradeLevel {
    const char *name, *icon, *tip, *description, *hotkey;
    int32_t gold_cost, lumber_cost;
    float time;
    RequirementList requirements;
} UpgradeLevel;

typedef struct UpgradeType {
    Row row;
    Race race;
    bool is_global, transfers_with_owner;
    const UpgradeLevel *levels;
    int32_t level_count; // at least one
    UpgradeEffect effects[4];
} UpgradeType;
