// One match: the world, the stage and the script, and the commands that drive them.
#pragma once

#include "game/lobby.h"
#include "game/scenario.h"
#include "natives/script/script.h"

typedef struct GameOptions {
    uint64_t seed;
    Difficulty difficulty;
    int64_t operation_limit; // zero for none
    SlotChoice slots[MAX_PLAYERS];
    bool is_shared;     // between machines
    int32_t local_slot; // in a shared game: this machine's player, or NO_SLOT
} GameOptions;

// What a game takes over from the player's profile and from the game before it.
typedef struct Heritage {
    Storage storage;
    Campaign progress; // only its unlocks
    Difficulty default_difficulty;
} Heritage;

typedef struct Game {
    World world;
    Stage stage;
    Script script;
    CommandQueue commands;
    PlayerSet contenders; // the game is over when all of these have an outcome
    Listener watcher;
    // In a shared game the script's commands wait here for the network, and the next step drops those that are left.
    bool is_shared;
    CommandQueue outbox;
} Game;

extern const Schema game_schema;

// Runs the script up to the end of `main`. The scenario and the report must outlive the game.
Game *game_start(const Scenario *scenario, const GameOptions *options, Report *report, Error *error);
// The same; it takes the storage and the unlocks out of `heritage`.
Game *game_start_with(const Scenario *scenario, const GameOptions *options, Heritage *heritage, Report *report,
                      Error *error);
// Runs it only to the end of `config`, for a lobby to read the slots. Such a game cannot be stepped.
Game *game_configure(const Scenario *scenario, Report *report, Error *error);
void game_free(Game *game);

// The watcher hears each event of the world before the script does, and must change nothing. A zeroed one is none.
void game_watch(Game *game, Listener watcher);
// The other machines are gone, and the script's commands go straight to the game again.
void game_go_alone(Game *game);
void game_submit(Game *game, Command command);
// Carries out the commands so far, and advances by 25 ms.
void game_step(Game *game);
// Steps to a second of real time, at the game's speed.
float game_step_rate(const Game *game);
// Between steps: the script hears that the player is about to save under this name.
void game_announce_save(Game *game, const char *name);
// Every user, or with no user every player, has an outcome.
bool game_is_decided(const Game *game);
// That, or the script has left the map.
bool game_is_over(const Game *game);

// Between steps. Appends the whole game, waiting threads included.
void game_save(const Game *game, Bytes *snapshot);
Game *game_load(const Scenario *scenario, Span snapshot, Report *report, Error *error);
// Between steps. An independent game in the same state, which shares the scenario, has no watcher and writes to
// `report`. It only reads `game`, so several threads may clone one at once.
Game *game_clone(const Game *game, Report *report, Error *error);
// For a game that was saved with other tables: works out again what follows from them.
void game_adopt_rules(Game *game);
// Of what all machines of a game share.
uint64_t game_hash(const Game *game);
// Of the whole snapshot.
uint64_t game_state_hash(const Game *game);
