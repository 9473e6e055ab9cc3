// Games through the public header alone.
#pragma once

#include "support/files.h"

#include <criterion/criterion.h>
#include <warkeep.h>

enum { MOST_ROWS = 1024, SECOND_OF_STEPS = WARKEEP_STEPS_PER_SECOND };

static inline WarkeepContent *load(const char *map, const char *script) {
    WarkeepError error;
    WarkeepContentOptions options = {sizeof options, map,
                                     .script = script ? scratch_file("script.j", span_of(script)) : NULL};
    WarkeepContent *content = warkeep_content_load(&options, &error);
    cr_assert(content, "%s", error.message);
    return content;
}

// The game is all that holds its content.
static inline WarkeepGame *start(const char *map, const char *script) {
    WarkeepError error;
    WarkeepContent *content = load(map, script);
    WarkeepGame *game = warkeep_game_start(content, NULL, &error);
    cr_assert(game, "%s", error.message);
    warkeep_content_free(content);
    return game;
}

// On the empty map, with these statements as `main`.
static inline WarkeepGame *start_with(const char *statements) {
    char *script =
        text_format("function main takes nothing returns nothing\nlocal unit u\n%sendfunction\n", statements);
    WarkeepGame *game = start(NULL, script);
    free(script);
    return game;
}

static inline int32_t read_rows(const WarkeepGame *game, int32_t player, int32_t table, void *rows, size_t size) {
    WarkeepError error;
    int32_t count = warkeep_game_read(game, player, table, rows, size, MOST_ROWS, &error);
    cr_assert_geq(count, 0, "%s", error.message);
    cr_assert_leq(count, MOST_ROWS);
    return count;
}

// The first of that type that the player knows of; zeroed when there is none.
static inline WarkeepUnit find_unit(const WarkeepGame *game, int32_t player, const char *type) {
    WarkeepUnit units[MOST_ROWS];
    int32_t count = read_rows(game, player, WARKEEP_TABLE_UNITS, units, sizeof *units);
    for (int32_t i = 0; i < count; i++)
        if (units[i].type == WARKEEP_CODE(type)) return units[i];
    return (WarkeepUnit){0};
}

static inline WarkeepStatus status_of(const WarkeepGame *game, int32_t player) {
    WarkeepStatus status;
    cr_assert_eq(warkeep_game_read(game, player, WARKEEP_TABLE_STATUS, &status, sizeof status, 1, NULL), 1);
    return status;
}

static inline uint64_t hash_of(const WarkeepGame *game) {
    uint64_t hash;
    cr_assert(warkeep_game_hash(game, &hash, NULL));
    return hash;
}

static inline void wait_seconds(WarkeepGame *game, int32_t seconds) {
    cr_assert_eq(warkeep_game_step(game, seconds * SECOND_OF_STEPS, NULL), seconds * SECOND_OF_STEPS);
}

// Also holds that a check foretells the answer, and that a refusal changes nothing.
static inline int32_t give(WarkeepGame *game, int32_t player, WarkeepId unit, WarkeepOrder order) {
    WarkeepError error;
    order.size = sizeof order;
    uint64_t before = hash_of(game);
    int32_t foretold = warkeep_game_check(game, player, &unit, 1, &order, &error);
    cr_assert_eq(hash_of(game), before);
    int32_t answer = warkeep_game_order(game, player, &unit, 1, &order, &error);
    cr_assert_geq(answer, 0, "%s", error.message);
    cr_assert_eq(answer, foretold, "order %u: foretold %d, answered %d", order.id, foretold, answer);
    if (answer != WARKEEP_ACCEPTED) cr_assert_eq(hash_of(game), before);
    return answer;
}

static inline WarkeepOrder at_point(uint32_t id, float x, float y) {
    return (WarkeepOrder){.id = id, .aim = WARKEEP_AT_POINT, .x = x, .y = y};
}

static inline WarkeepOrder at_target(uint32_t id, WarkeepId target) {
    return (WarkeepOrder){.id = id, .aim = WARKEEP_AT_TARGET, .target = target};
}

// Every table that the player can read, end to end. The caller frees it.
static inline Bytes read_everything(const WarkeepGame *game, int32_t player) {
    enum { ROOMY_ROW = 128 };
    Bytes all = {0};
    for (int32_t table = WARKEEP_TABLE_STATUS; table <= WARKEEP_TABLE_CELLS; table++) {
        int32_t size = table == WARKEEP_TABLE_CELLS ? 1 : ROOMY_ROW, start = all.count;
        int32_t count = warkeep_game_read(game, player, table, NULL, (size_t)size, 0, NULL);
        array_resize(&all, start + count * size);
        cr_assert_eq(warkeep_game_read(game, player, table, all.items + start, (size_t)size, count, NULL), count);
    }
    return all;
}

static inline bool look_alike(const WarkeepGame *a, const WarkeepGame *b, int32_t player) {
    Bytes first = read_everything(a, player), second = read_everything(b, player);
    bool are_alike = span_equals(span_of_bytes(&first), span_of_bytes(&second));
    array_free(&first);
    array_free(&second);
    return are_alike;
}
