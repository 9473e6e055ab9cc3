// Real games to forge: the tests of tests/scripts, which between them reach most kinds of state, stopped partway.
// A moment is named by a line such as "harvest test_gold 40": the file, the function, and the most steps to take.
#pragma once

#include "base/random.h"
#include "game/game.h"

enum { FUZZ_OPERATIONS = 50000 };

typedef struct GameMoment {
    char *name;
    const Scenario *scenario;
    Bytes snapshot;
} GameMoment;

// NULL when the name means nothing. It is valid until the next call.
const GameMoment *moment_find(Span name);
// For the caller to free.
char *moment_pick(Random *random);
