/* Warkeep as a library: load a map once, then start, step, clone and save games of it, give orders, and read what a
 * player knows. docs/embedding.md is the guide. This header is C99 and C++11.
 *
 * Errors   Nothing is printed. A call that fails gives NULL, false or -1, fills in `error` unless that is NULL, and
 *          leaves the game as it was. Only a process that is out of memory is aborted.
 * Threads  Content may be used by any number of threads. A game is for one thread at a time, except that calls which
 *          take it as `const` may overlap.
 * Growth   Later releases add functions, enum values, and fields at the end of structs. A struct that you pass in
 *          starts with its size, and zero is the default of every other field. Expect values that you do not know.
 * Units    Seconds, radians from the east, and world units: a tile is 128, and y points north.
 * Text     UTF-8, except that a map's own text comes as the map has it: with colour codes, and in any encoding.
 */
#ifndef WARKEEP_H
#define WARKEEP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __GNUC__
#define WARKEEP_API __attribute__((visibility("default")))
#else
#define WARKEEP_API
#endif

enum { WARKEEP_STEPS_PER_SECOND = 40, WARKEEP_TILE_SIZE = 128, WARKEEP_CELL_SIZE = 32, WARKEEP_MAX_PLAYERS = 24 };
/* In place of a player's slot: one who sees everything, and commands nothing. */
enum { WARKEEP_REFEREE = -1 };

typedef struct WarkeepContent WarkeepContent;
typedef struct WarkeepGame WarkeepGame;
/* Names a unit, item or destructable for its whole life, in clones and saves too. Zero is none. */
typedef uint64_t WarkeepId;
/* Names a type by four characters, as in WARKEEP_CODE("hfoo"). Zero is none. */
typedef uint32_t WarkeepCode;
#define WARKEEP_CODE(text)                                                           \
    ((WarkeepCode)(uint8_t)(text)[0] << 24 | (WarkeepCode)(uint8_t)(text)[1] << 16 | \
     (WarkeepCode)(uint8_t)(text)[2] << 8 | (WarkeepCode)(uint8_t)(text)[3])

enum {
    WARKEEP_ERROR_ARGUMENT = 1, /* the call was wrong */
    WARKEEP_ERROR_INPUT,        /* a map, a save or the data is missing, damaged or of another game */
    WARKEEP_ERROR_SCRIPT,       /* the script does not compile */
    WARKEEP_ERROR_UNSUPPORTED
};
/* This one never grows. */
typedef struct WarkeepError {
    int32_t kind;
    char message[2048];
} WarkeepError;

/* Of the library, such as "0.1.0". */
WARKEEP_API const char *warkeep_version(void);

/* ---- Content: game data, one map and its compiled script ---- */

enum { WARKEEP_EDITION_OF_MAP, WARKEEP_EDITION_ROC, WARKEEP_EDITION_TFT };

typedef struct WarkeepContentOptions {
    size_t size;
    const char *map;         /* a file, a folder, a path inside the data or a bundled map's name; NULL: the empty map */
    const char *script;      /* a JASS file to compile after the map's script; the empty map needs one */
    const char *const *data; /* installs or extracted folders, later ones on top; with none, the bundled game */
    int32_t data_count;
    int32_t edition;
    const char *bundled_folder; /* NULL finds it from the library's own place */
} WarkeepContentOptions;

WARKEEP_API WarkeepContent *warkeep_content_load(const WarkeepContentOptions *options, WarkeepError *error);
/* The content that a save was made with. `options` may be NULL; its map and data say where those have moved to. */
WARKEEP_API WarkeepContent *warkeep_content_find(const void *save, size_t size, const WarkeepContentOptions *options,
                                                 WarkeepError *error);
/* Its games keep it alive for as long as they need it. Like the other calls that free, it accepts NULL. */
WARKEEP_API void warkeep_content_free(WarkeepContent *content);

/* ---- Games ---- */

enum { WARKEEP_WHO_OF_MAP, WARKEEP_USER, WARKEEP_EASY, WARKEEP_NORMAL, WARKEEP_INSANE, WARKEEP_CLOSED };
enum { WARKEEP_NO_RACE, WARKEEP_HUMAN, WARKEEP_ORC, WARKEEP_UNDEAD, WARKEEP_NIGHT_ELF, WARKEEP_RANDOM_RACE };
enum { WARKEEP_DIFFICULTY_NORMAL, WARKEEP_DIFFICULTY_EASY, WARKEEP_DIFFICULTY_HARD };

/* A slot's set-up. On a melee map, naming any slot closes the others. */
typedef struct WarkeepSeat {
    size_t size;
    int32_t slot, who;
    int32_t race;     /* zero for the map's */
    int32_t team;     /* from 1, so one more than in scripts and --player; zero for the map's */
    const char *name; /* at most 31 bytes; NULL for the map's */
} WarkeepSeat;

typedef struct WarkeepGameOptions {
    size_t size;
    uint64_t seed; /* zero is a seed like any other; the program's default is 1 */
    const WarkeepSeat *seats;
    int32_t seat_count;
    int32_t difficulty;
    int64_t operation_limit; /* for each script thread; zero for 3,000,000, and -1 for none */
} WarkeepGameOptions;

/* Runs the script to the end of `main`. With NULL options it has the map's set-up and the seed 1. */
WARKEEP_API WarkeepGame *warkeep_game_start(WarkeepContent *content, const WarkeepGameOptions *options,
                                            WarkeepError *error);
/* An independent game, which the same calls take to the same end. */
WARKEEP_API WarkeepGame *warkeep_game_clone(const WarkeepGame *game, WarkeepError *error);
WARKEEP_API void warkeep_game_free(WarkeepGame *game);

/* Forgets the events and messages so far, and takes `steps` steps, or fewer if the game is over. Gives how many. */
WARKEEP_API int32_t warkeep_game_step(WarkeepGame *game, int32_t steps, WarkeepError *error);
/* The same, but it adds to the events and messages. */
WARKEEP_API int32_t warkeep_game_step_more(WarkeepGame *game, int32_t steps, WarkeepError *error);
/* Of the world: the `hash` of `warkeep run --json`. */
WARKEEP_API bool warkeep_game_hash(const WarkeepGame *game, uint64_t *hash, WarkeepError *error);

/* The bytes of a .wks file, which the program opens too. Release them with warkeep_free. */
WARKEEP_API void *warkeep_game_save(const WarkeepGame *game, size_t *size, WarkeepError *error);
WARKEEP_API WarkeepGame *warkeep_game_load(WarkeepContent *content, const void *save, size_t size, WarkeepError *error);
WARKEEP_API void warkeep_free(void *bytes);

/* ---- Commands, which are carried out at once, between steps ---- */

/* clang-format off */
enum {
    WARKEEP_ACCEPTED, WARKEEP_REFUSAL_UNKNOWN_ORDER, WARKEEP_REFUSAL_NOT_YOURS, WARKEEP_REFUSAL_DEAD,
    WARKEEP_REFUSAL_BUSY, WARKEEP_REFUSAL_QUEUE_FULL, WARKEEP_REFUSAL_CANNOT_MOVE, WARKEEP_REFUSAL_BAD_TARGET,
    WARKEEP_REFUSAL_TARGET_UNSEEN, WARKEEP_REFUSAL_OUT_OF_RANGE, WARKEEP_REFUSAL_NO_GOLD, WARKEEP_REFUSAL_NO_LUMBER,
    WARKEEP_REFUSAL_NO_FOOD, WARKEEP_REFUSAL_REQUIREMENT, WARKEEP_REFUSAL_LIMIT, WARKEEP_REFUSAL_BAD_SITE,
    WARKEEP_REFUSAL_NEEDS_BLIGHT, WARKEEP_REFUSAL_NEEDS_WATER, WARKEEP_REFUSAL_NEEDS_MINE,
    WARKEEP_REFUSAL_TOO_NEAR_MINE, WARKEEP_REFUSAL_WRONG_MINE, WARKEEP_REFUSAL_NOTHING_CARRIED,
    WARKEEP_REFUSAL_NO_DROP_OFF, WARKEEP_REFUSAL_UNDAMAGED, WARKEEP_REFUSAL_NOTHING_TO_CANCEL,
    WARKEEP_REFUSAL_INVENTORY_FULL, WARKEEP_REFUSAL_UNDROPPABLE, WARKEEP_REFUSAL_OUT_OF_STOCK,
    WARKEEP_REFUSAL_NO_PATRON, WARKEEP_REFUSAL_COOLDOWN, WARKEEP_REFUSAL_NOT_NEEDED, WARKEEP_REFUSAL_NO_SKILL_POINT,
    WARKEEP_REFUSAL_NO_ROOM, WARKEEP_REFUSAL_NO_MANA, WARKEEP_REFUSAL_SILENCED, WARKEEP_REFUSAL_IMMUNE,
    WARKEEP_REFUSAL_ETHEREAL, WARKEEP_REFUSAL_NO_CORPSE, WARKEEP_REFUSAL_TOO_POWERFUL, WARKEEP_REFUSAL_BAD_PLACE,
    WARKEEP_REFUSAL_NO_DESTINATION
};
/* Retail's numbers. warkeep_order_id knows the rest. */
enum {
    WARKEEP_ORDER_SMART = 851971, WARKEEP_ORDER_STOP = 851972, WARKEEP_ORDER_CANCEL = 851976,
    WARKEEP_ORDER_ATTACK = 851983, WARKEEP_ORDER_MOVE = 851986, WARKEEP_ORDER_PATROL = 851990,
    WARKEEP_ORDER_HOLD = 851993, WARKEEP_ORDER_DROP_ITEM = 852001, WARKEEP_ORDER_HARVEST = 852018,
    WARKEEP_ORDER_USE_ITEM = 852008 /* plus the inventory slot, from 0 to 5 */
};
/* clang-format on */
enum { WARKEEP_AT_NOTHING, WARKEEP_AT_POINT, WARKEEP_AT_TARGET };

typedef struct WarkeepOrder {
    size_t size;
    uint32_t id; /* an order's number, or the code of what to train, build, research, learn or buy */
    int32_t aim;
    float x, y;
    WarkeepId target;
    WarkeepId item;      /* to drop, give or sell */
    int32_t is_queued;   /* 1: it waits behind the orders that the units have */
    int32_t queue_place; /* of the job to cancel, from 1; zero for the last */
} WarkeepOrder;

/* Gives WARKEEP_ACCEPTED if any of the units takes the order, else a refusal, or -1 for a wrong call. A refused order
 * changes nothing. The player must know of the target, and must see the ground that they build on. */
WARKEEP_API int32_t warkeep_game_order(WarkeepGame *game, int32_t player, const WarkeepId *units, int32_t unit_count,
                                       const WarkeepOrder *order, WarkeepError *error);
/* What that would answer if the order were not queued. */
WARKEEP_API int32_t warkeep_game_check(const WarkeepGame *game, int32_t player, const WarkeepId *units,
                                       int32_t unit_count, const WarkeepOrder *order, WarkeepError *error);
/* A sentence such as "Not enough gold."; NULL for a number that is no refusal. */
WARKEEP_API const char *warkeep_refusal_text(int32_t refusal);
/* For a name such as "thunderbolt"; zero for an unknown one. */
WARKEEP_API uint32_t warkeep_order_id(const char *name);

enum {
    WARKEEP_INPUT_CHAT = 1,       /* text */
    WARKEEP_INPUT_CLICK_DIALOG,   /* number: the button, from 0 */
    WARKEEP_INPUT_SKIP_CINEMATIC, /* the Escape key */
    WARKEEP_INPUT_SELECT,         /* target */
    WARKEEP_INPUT_DESELECT,       /* target, or zero for all */
    WARKEEP_INPUT_LEAVE
};
typedef struct WarkeepInput {
    size_t size;
    int32_t kind, number;
    WarkeepId target;
    const char *text;
} WarkeepInput;

/* What else a player can do that a script hears of. Fields that the kind does not use must be zero. It answers
 * as warkeep_game_order does. */
WARKEEP_API int32_t warkeep_game_input(WarkeepGame *game, int32_t player, const WarkeepInput *input,
                                       WarkeepError *error);

/* ---- Tables. A field marked "private" is zero unless the player controls the unit ---- */

enum {
    WARKEEP_UNIT_OWN = 1 << 0,
    WARKEEP_UNIT_ALLY = 1 << 1,
    WARKEEP_UNIT_ENEMY = 1 << 2,   /* creeps too */
    WARKEEP_UNIT_NEUTRAL = 1 << 3, /* creeps too */
    WARKEEP_UNIT_CONTROLLED = 1 << 4,
    WARKEEP_UNIT_REMEMBERED = 1 << 5, /* a building under the fog, as it was last seen */
    WARKEEP_UNIT_HERO = 1 << 6,
    WARKEEP_UNIT_BUILDING = 1 << 7,
    WARKEEP_UNIT_WORKER = 1 << 8,
    WARKEEP_UNIT_HALL = 1 << 9,
    WARKEEP_UNIT_GOLD_MINE = 1 << 10,
    WARKEEP_UNIT_FLYING = 1 << 11,
    WARKEEP_UNIT_UNFINISHED = 1 << 12,
    WARKEEP_UNIT_INVISIBLE = 1 << 13,
    WARKEEP_UNIT_INVULNERABLE = 1 << 14,
    WARKEEP_UNIT_STUNNED = 1 << 15, /* or held in another way */
    WARKEEP_UNIT_ATTACKING = 1 << 16,
    WARKEEP_UNIT_MOVING = 1 << 17,
    WARKEEP_UNIT_SUMMONED = 1 << 18,
    WARKEEP_UNIT_ILLUSION = 1 << 19, /* only its allies know */
    WARKEEP_UNIT_IDLE = 1 << 20,     /* private */
    WARKEEP_UNIT_HIDDEN = 1 << 21    /* private: in a mine or a transport, or hidden by the script */
};
typedef struct WarkeepUnit {
    WarkeepId id;
    WarkeepCode type;
    int32_t owner;
    uint32_t flags;
    float x, y, facing, radius;
    float life, max_life, mana, max_mana, armor, speed;
    float damage, range; /* the mean and the reach of its first weapon */
    int32_t level;
    int32_t gold, lumber; /* left in a mine; or, private, carried */
    float progress;       /* of its construction; or, private, of its first job; from 0 to 1 */
    uint32_t order;       /* private from here on */
    WarkeepId target;     /* of its fight or its order, while the player knows of that */
    float order_x, order_y;
    float attack_wait; /* until it can strike again */
    WarkeepCode making;
    int32_t job_count, experience, skill_points, queued_orders;
} WarkeepUnit;

typedef struct WarkeepItem {
    WarkeepId id, carrier; /* no carrier on the ground */
    WarkeepCode type;
    int32_t slot, charges;
    float x, y, life;
} WarkeepItem;

/* One that stands, as far as the player knows. */
typedef struct WarkeepDestructable {
    WarkeepId id;
    WarkeepCode type;
    int32_t is_tree;
    float x, y, life, max_life;
} WarkeepDestructable;

/* Of a unit that the player controls. */
typedef struct WarkeepAbility {
    WarkeepId unit;
    WarkeepCode type;
    int32_t level;
    uint32_t order, autocast_order; /* that casts it, and that flips its autocasting; zero for none */
    int32_t aims;                   /* WARKEEP_AT_POINT, WARKEEP_AT_TARGET, both or neither */
    int32_t refusal;                /* why it cannot be cast now, whatever the target */
    int32_t mana_cost;
    float cooldown_left, range, area;
} WarkeepAbility;

typedef struct WarkeepBuff {
    WarkeepId unit;
    WarkeepCode type;
    int32_t is_positive;
} WarkeepBuff;

/* What a shop in sight would sell to the player. */
typedef struct WarkeepWare {
    WarkeepId shop;
    WarkeepCode type;
    int32_t count;
} WarkeepWare;

typedef struct WarkeepResearch {
    WarkeepCode type;
    int32_t player, level;
} WarkeepResearch;

/* Training, research, an upgrade or a revival, in the queue of a building that the player controls. */
typedef struct WarkeepJob {
    WarkeepId unit;
    WarkeepCode type;
    int32_t place; /* from 1 */
    float progress, duration;
} WarkeepJob;

enum {
    WARKEEP_EVENT_APPEARED = 1, /* it came into being */
    WARKEEP_EVENT_DIED,         /* other: the killer */
    WARKEEP_EVENT_ATTACKED,     /* other: the attacker, as its swing begins */
    WARKEEP_EVENT_DAMAGED,      /* other: the source; amount: after armour */
    WARKEEP_EVENT_CAST,         /* other: the target; code: the ability */
    WARKEEP_EVENT_BUILT,
    WARKEEP_EVENT_UPGRADED,
    WARKEEP_EVENT_LEVELLED,
    WARKEEP_EVENT_REVIVED,
    WARKEEP_EVENT_CHANGED_OWNER,
    WARKEEP_EVENT_PICKED_UP, /* code: the item's type, as in the next two */
    WARKEEP_EVENT_DROPPED,
    WARKEEP_EVENT_USED_ITEM,  /* private from here on */
    WARKEEP_EVENT_TRAINED,    /* other: the new unit; code: its type */
    WARKEEP_EVENT_RESEARCHED, /* code */
    WARKEEP_EVENT_LEARNED     /* code; amount: the level */
};
/* Something that happened to a unit while the player saw or controlled it. `other` is zero if they did not see that. */
typedef struct WarkeepEvent {
    int64_t step;
    WarkeepId unit, other;
    int32_t kind;
    WarkeepCode type; /* the unit's, like the next three */
    int32_t owner;
    float x, y;
    WarkeepCode code;
    float amount;
    int32_t other_owner; /* -1 without `other` */
} WarkeepEvent;

enum { WARKEEP_UNDECIDED, WARKEEP_VICTORY, WARKEEP_DEFEAT, WARKEEP_TIE, WARKEEP_NEUTRAL_OUTCOME };
typedef struct WarkeepPlayer {
    int32_t slot, is_user, is_ally, outcome;
    int32_t team;                                     /* from 1; zero for none */
    int32_t race;                                     /* zero for an enemy who chose at random */
    int32_t gold, lumber, food_used, food_cap, kills; /* zero unless the reader may spend for this player */
    float start_x, start_y;                           /* zero for an enemy */
    char name[64];
} WarkeepPlayer;

typedef struct WarkeepPoint {
    float x, y;
} WarkeepPoint;

enum { WARKEEP_UNEXPLORED, WARKEEP_FOGGED, WARKEEP_VISIBLE };
/* All zero while it is unexplored. */
typedef struct WarkeepTile {
    float height;
    uint8_t fog, cliff_level, has_water, is_ramp;
} WarkeepTile;

/* The bits of a pathing cell: the ground, with the buildings and destructables that the player knows of. */
enum {
    WARKEEP_CELL_UNEXPLORED = 0x01, /* and then no other */
    WARKEEP_CELL_NO_WALK = 0x02,
    WARKEEP_CELL_NO_FLY = 0x04,
    WARKEEP_CELL_NO_BUILD = 0x08,
    WARKEEP_CELL_BLIGHT = 0x20,
    WARKEEP_CELL_NO_FLOAT = 0x40
};

typedef struct WarkeepStatus {
    int64_t steps;
    int64_t events_lost; /* since the last warkeep_game_step, past the 262,144 that are kept */
    float hour;
    int32_t is_night;
    int32_t is_over; /* every user, or with no user every player, has an outcome; or the script has left the map */
    int32_t is_held; /* by a pause, or by a dialog that waits for an answer */
    int32_t outcome, gold, lumber, food_used, food_cap; /* the reader's own */
    int32_t local_player;                               /* for whom the script shows its messages */
} WarkeepStatus;

typedef struct WarkeepMap {
    float left, bottom, right, top;
    int32_t width, height; /* in tiles */
    uint32_t slots;        /* a bit for each that the map has */
    int32_t is_melee;
    char name[128];
} WarkeepMap;

enum {
    WARKEEP_TYPE_UNIT = 1,
    WARKEEP_TYPE_ITEM,
    WARKEEP_TYPE_DESTRUCTABLE,
    WARKEEP_TYPE_ABILITY,
    WARKEEP_TYPE_BUFF,
    WARKEEP_TYPE_UPGRADE
};
/* A row of the rule tables, at its first level. What does not apply is zero. */
typedef struct WarkeepType {
    WarkeepCode code;
    int32_t kind;
    uint32_t flags; /* the WARKEEP_UNIT_ ones from HERO to FLYING */
    int32_t gold, lumber, food_used, food_made, level_count;
    float build_time, max_life, speed, damage, range, cooldown;
    float width, height; /* of its footprint */
    char name[64];
} WarkeepType;

enum {
    WARKEEP_TRAINS = 1,
    WARKEEP_BUILDS,
    WARKEEP_RESEARCHES,
    WARKEEP_UPGRADES_TO,
    WARKEEP_LEARNS,
    WARKEEP_SELLS,
    WARKEEP_HAS_ABILITY
};
/* An edge of the tech tree. */
typedef struct WarkeepRecipe {
    WarkeepCode maker;
    int32_t how;
    WarkeepCode product;
} WarkeepRecipe;

enum {
    WARKEEP_TABLE_STATUS = 1,    /* one WarkeepStatus */
    WARKEEP_TABLE_PLAYERS,       /* WarkeepPlayer: those who are or were in the game */
    WARKEEP_TABLE_UNITS,         /* WarkeepUnit: the living that the player controls, sees or remembers */
    WARKEEP_TABLE_CORPSES,       /* WarkeepUnit: the dead in sight, and the player's fallen heroes */
    WARKEEP_TABLE_ITEMS,         /* WarkeepItem */
    WARKEEP_TABLE_DESTRUCTABLES, /* WarkeepDestructable */
    WARKEEP_TABLE_ABILITIES,     /* WarkeepAbility */
    WARKEEP_TABLE_BUFFS,         /* WarkeepBuff */
    WARKEEP_TABLE_WARES,         /* WarkeepWare */
    WARKEEP_TABLE_RESEARCH,      /* WarkeepResearch: the player's own */
    WARKEEP_TABLE_JOBS,          /* WarkeepJob */
    WARKEEP_TABLE_EVENTS,        /* WarkeepEvent: of the last warkeep_game_step and the commands before it */
    WARKEEP_TABLE_STARTS,        /* WarkeepPoint: the map's start locations, taken or not */
    WARKEEP_TABLE_TILES,         /* WarkeepTile: rows from the south */
    WARKEEP_TABLE_CELLS,         /* uint8_t: rows from the south, four by four to a tile */
    WARKEEP_TABLE_MAP = 1001,    /* one WarkeepMap. This and the next two are tables of content */
    WARKEEP_TABLE_TYPES,         /* WarkeepType */
    WARKEEP_TABLE_RECIPES        /* WarkeepRecipe */
};

/* Both write up to `capacity` rows of `row_size` bytes, which is the size of your struct, and give how many rows the
 * table has. If that is more, ask again with more room. With no capacity, `rows` may be NULL. */
WARKEEP_API int32_t warkeep_game_read(const WarkeepGame *game, int32_t player, int32_t table, void *rows,
                                      size_t row_size, int32_t capacity, WarkeepError *error);
WARKEEP_API int32_t warkeep_content_read(const WarkeepContent *content, int32_t table, void *rows, size_t row_size,
                                         int32_t capacity, WarkeepError *error);

enum {
    WARKEEP_TEXT_MESSAGES = 1,  /* game text of the last warkeep_game_step, or of `main`, if this player was shown it */
    WARKEEP_TEXT_DIALOG,        /* the message of the dialog in front of the player, and then its buttons */
    WARKEEP_TEXT_SCRIPT_ERRORS, /* since the game was started or loaded, as is the next */
    WARKEEP_TEXT_UNSUPPORTED    /* what the map reached that is not built */
};
/* Writes the texts one after another, each with its terminating zero, if they all fit. Gives the bytes that they need.
 */
WARKEEP_API int32_t warkeep_game_texts(const WarkeepGame *game, int32_t player, int32_t kind, char *texts,
                                       int32_t capacity, WarkeepError *error);

#ifdef __cplusplus
}
#endif
#endif
