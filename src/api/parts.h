// What the files that implement include/warkeep.h share.
#pragma once

#include "api/knowledge.h"
#include "game/venue.h"

#include <fenv.h>
#include <locale.h>
#include <stdatomic.h>
#include <warkeep.h>

struct WarkeepContent {
    atomic_int holders;
    Venue *venue;
};

struct WarkeepGame {
    WarkeepContent *content;
    GameOptions options;
    Game *game;
    Report report;
    Knowledge knowledge;
};

// calls.c. `error` may be NULL in all of these, and the first two give false.
bool fail_call(WarkeepError *error, const char *format, ...) PRINTF_LIKE(2);
bool fail_with_cause(WarkeepError *error, const Error *cause);
bool require(const void *pointer, const char *name, WarkeepError *error);
bool require_range(int64_t value, int64_t least, int64_t most, const char *name, WarkeepError *error);
// Copies a caller's struct, which may be of a later release, into one of this release.
bool take_sized(void *own, size_t own_size, const void *given, const char *name, WarkeepError *error);
// The referee is found as NULL.
bool find_player(const WarkeepGame *game, int32_t slot, Player **player, WarkeepError *error);

// The host's locale and floating-point modes, put aside while the engine runs: a decimal comma or flushing to zero
// would change a game.
typedef struct HostState {
    fenv_t arithmetic;
    locale_t locale, plain_locale;
} HostState;

HostState host_leave(void);
void host_return(const HostState *host);

// games.c. The first holds the content, and the second takes over `made`, or frees `game` if that is NULL.
WarkeepGame *public_game_new(WarkeepContent *content, GameOptions options);
WarkeepGame *public_game_finish(WarkeepGame *game, Game *made, const Error *cause, WarkeepError *error);
// Ends what a command or a step has begun.
void public_game_settle(WarkeepGame *game);

// The caller's table, which may be too short and have rows of another release's size.
typedef struct Rows {
    char *items;
    size_t size;
    int32_t count, capacity;
} Rows;

// tables.c
bool rows_open(Rows *rows, void *items, size_t size, size_t first_size, int32_t capacity, WarkeepError *error);
void rows_add(Rows *rows, const void *row, size_t size);
#define ROWS_ADD(rows, Type, ...) rows_add(rows, &(Type){__VA_ARGS__}, sizeof(Type))
// Cut between characters if it is too long.
void copy_name(char *name, size_t size, const char *text);

typedef struct Reading {
    const Game *game;
    const World *world;
    const Knowledge *knowledge;
    const Player *player; // NULL for the referee
} Reading;

typedef void TableReader(const Reading *reading, Rows *rows);
TableReader read_status, read_players, read_research, read_starts, read_units, read_corpses, read_items,
    read_destructables, read_abilities, read_buffs, read_wares, read_jobs, read_events, read_tiles, read_cells;

// catalogue.c
uint32_t flags_of_type(const Content *content, const UnitType *type);
static inline float dice_mean(Dice dice) { return (float)dice.base + (float)dice.count * ((float)dice.sides + 1) / 2; }
