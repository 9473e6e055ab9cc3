// Forging a snapshot of `original`, whose first two units are `hero` and `hall`.
#pragma once

#include "support/games.h"

static TestGame original;
static Game *game;
static Unit *hero, *hall;

// A copy with nothing linked, so that any value may be put into it.
static inline void begin_forgery(void) {
    Bytes snapshot = {0};
    Error error;
    game_save(original.game, &snapshot);
    game = memory_new(1, sizeof *game);
    schema_init(&game_schema, game, NULL);
    cr_assert(schema_load(&game_schema, game, span_of_bytes(&snapshot), &error));
    array_free(&snapshot);
    hero = pool_at(&game->world.units, 0);
    hall = pool_at(&game->world.units, 1);
}

static inline Game *load_forgery(Error *error) {
    Bytes snapshot = {0};
    game_save(game, &snapshot);
    schema_free(&game_schema, game);
    free(game);
    Game *loaded = game_load(&original.scenario, span_of_bytes(&snapshot), &original.report, error);
    array_free(&snapshot);
    return loaded;
}

static inline void expect_play(void) {
    Error error;
    Game *loaded = load_forgery(&error);
    cr_assert(loaded, "%s", error.message);
    step_seconds(loaded, 2);
    cr_expect_eq(loaded->world.time, (Time)2 * SECOND);
    game_free(loaded);
}

#define PLAYS(...)       \
    do {                 \
        begin_forgery(); \
        __VA_ARGS__;     \
        expect_play();   \
    } while (0)
#define FIRST(pool) pool_at(&game->pool, 0)

static inline Alarm *add_alarm(AlarmKind kind, Id target, int32_t argument) {
    Alarm *alarm = pool_add(&game->world.alarms.alarms);
    *alarm = (Alarm){alarm->id, .due = STEP_TIME, .kind = kind, .target = target, .argument = argument};
    return alarm;
}
