// Players: their set-up, alliances, resources and technology. Enums have the numbers that scripts use.
#pragma once

#include "base/schema.h"
#include "content/map.h"
#include "sim/clock.h"
#include "sim/kinds.h"
#include "sim/orders/refusal.h"

typedef enum Controller {
    CONTROL_USER,
    CONTROL_COMPUTER,
    CONTROL_RESCUABLE,
    CONTROL_NEUTRAL,
    CONTROL_CREEP,
    CONTROL_NONE
} Controller;
typedef enum SlotState { SLOT_EMPTY, SLOT_PLAYING, SLOT_LEFT } SlotState;
// One more than the script's playergameresult.
typedef enum Outcome { OUTCOME_NONE, OUTCOME_VICTORY, OUTCOME_DEFEAT, OUTCOME_TIE, OUTCOME_NEUTRAL } Outcome;
// The neutral players follow the map's last ordinary slot, in this order.
typedef enum Neutral { NEUTRAL_HOSTILE, NEUTRAL_VICTIM, NEUTRAL_EXTRA, NEUTRAL_PASSIVE } Neutral;

typedef enum Alliance {
    ALLIANCE_PASSIVE,
    ALLIANCE_HELP_REQUEST,
    ALLIANCE_HELP_RESPONSE,
    ALLIANCE_SHARED_XP,
    ALLIANCE_SHARED_SPELLS,
    ALLIANCE_SHARED_VISION,
    ALLIANCE_SHARED_CONTROL,
    ALLIANCE_SHARED_ADVANCED_CONTROL,
    ALLIANCE_RESCUABLE,
    ALLIANCE_SHARED_VISION_FORCED,
    ALLIANCE_COUNT
} Alliance;

typedef enum PlayerState {
    STATE_GAME_RESULT,
    STATE_GOLD,
    STATE_LUMBER,
    STATE_HERO_TOKENS,
    STATE_FOOD_CAP,
    STATE_FOOD_USED,
    STATE_FOOD_CEILING,
    STATE_GIVES_BOUNTY,
    STATE_ALLIED_VICTORY,
    STATE_OBSERVER = 11,
    STATE_GOLD_UPKEEP_RATE = 13,
    STATE_LUMBER_UPKEEP_RATE,
    STATE_GOLD_GATHERED,
    STATE_LUMBER_GATHERED,
    STATE_NO_CREEP_SLEEP = 25,
    PLAYER_STATE_COUNT
} PlayerState;

typedef enum Score {
    SCORE_UNITS_TRAINED,
    SCORE_UNITS_KILLED,
    SCORE_STRUCTURES_BUILT,
    SCORE_STRUCTURES_RAZED,
    SCORE_TECH_PERCENT,
    SCORE_MOST_FOOD_MADE,
    SCORE_MOST_FOOD_USED,
    SCORE_HEROES_KILLED,
    SCORE_ITEMS_GAINED,
    SCORE_MERCENARIES_HIRED,
    SCORE_GOLD_MINED,
    SCORE_GOLD_KEPT,
    SCORE_GOLD_LOST_TO_UPKEEP,
    SCORE_GOLD_LOST_TO_TAX,
    SCORE_GOLD_GIVEN,
    SCORE_GOLD_RECEIVED,
    SCORE_LUMBER_GATHERED,
    SCORE_LUMBER_LOST_TO_UPKEEP,
    SCORE_LUMBER_LOST_TO_TAX,
    SCORE_LUMBER_GIVEN,
    SCORE_LUMBER_RECEIVED,
    SCORE_COUNT = 25
} Score;

// In saves: append only.
typedef enum Cheat { CHEAT_GOD, CHEAT_NO_VICTORY, CHEAT_NO_DEFEAT, CHEAT_NO_REQUIREMENTS, CHEAT_FREE_SPELLS } Cheat;

enum { PREFER_HUMAN = 1, PREFER_ORC = 2, PREFER_NIGHT_ELF = 4, PREFER_UNDEAD = 8, PREFER_RANDOM = 32 };
enum { MAX_RESOURCE = 1000000 };

// A bit for each slot.
typedef uint32_t PlayerSet;

// A player's standing with one upgrade, unit type or ability.
typedef struct Tech {
    Rawcode code;
    int32_t researched, max_allowed;
    bool is_available;
} Tech;

// A hero as the score screen shows it, noted before a beaten player's units change hands.
typedef struct ScoredHero {
    Rawcode type;
    int32_t level, experience;
    char *name;
} ScoredHero;

typedef struct Player {
    Id id;
    int32_t slot;
    char *name;
    int32_t team, color, start_location, race_preference, ai_difficulty;
    Controller controller;
    SlotState slot_state;
    Race race;
    Outcome outcome;
    bool race_is_selectable, start_is_forced, is_on_score_screen;
    bool harvests_slowly;                // one gold or lumber at a time
    PlayerSet alliances[ALLIANCE_COUNT]; // toward whom this player has each set
    int32_t states[PLAYER_STATE_COUNT], scores[SCORE_COUNT];
    int32_t gold_tax[PLAYER_SLOTS], lumber_tax[PLAYER_SLOTS];
    uint32_t cheats; // a bit for each Cheat
    float handicap, experience_rate;
    int64_t gold_spent;   // less refunds
    Refusal last_refusal; // the answer to their last order
    Vec2 alarm_place;     // of the last warning of an attack
    Time alarm_until;
    Array(Tech) techs;
    Array(ScoredHero) heroes; // empty until the script asks
    IdArray units;            // in play, dead or alive, oldest first
    IdArray hungry;           // buildings whose queues wait for food
    IdArray selection;        // as the player's commands have told every machine
} Player;

extern const Schema player_schema;

static inline PlayerSet player_bit(const Player *player) { return 1U << player->slot; }
static inline bool player_has_alliance(const Player *from, const Player *toward, Alliance alliance) {
    return from->alliances[alliance] & player_bit(toward);
}
static inline bool player_cheats(const Player *player, Cheat cheat) { return player->cheats >> cheat & 1; }
// One-way, as in retail.
static inline bool player_is_ally(const Player *from, const Player *toward) {
    return player_has_alliance(from, toward, ALLIANCE_PASSIVE);
}

void players_create(World *world);
void player_set_alliance(World *world, Player *from, const Player *toward, Alliance alliance, bool on);
void player_set_state(World *world, Player *player, PlayerState state, int32_t value);
void player_add_state(World *world, Player *player, PlayerState state, int32_t amount);
void player_set_handicap(World *world, Player *player, float handicap);
void player_select(World *world, Player *player, Unit *unit, bool selected);
// Takes it out of every selection, without an event.
void players_deselect(World *world, const Unit *unit);
void player_note_heroes(const World *world, Player *player);
int32_t player_kills(const Player *player);
// "victory", "defeat", "tie", "neutral" or "".
const char *outcome_name(Outcome outcome);

// The defaults when the player has no entry.
Tech player_tech(const Player *player, Rawcode code);
// Valid until the next entry is added.
Tech *player_edit_tech(Player *player, Rawcode code);
void player_set_researched(World *world, Player *player, Rawcode code, int32_t level);
// These two are in production/tech.c.
// An upgrade's level, or the number of finished living units of a type and, unless `exact`, of its equivalents.
int32_t player_tech_count(const World *world, const Player *player, Rawcode code, bool exact);
bool player_meets(const World *world, const Player *player, RequirementList requirements);
