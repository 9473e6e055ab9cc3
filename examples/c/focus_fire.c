// Plays the bundled four-against-four: everybody attacks the weakest foe in sight.
//
//     cc focus_fire.c $(pkg-config --cflags --libs warkeep) -o focus_fire && ./focus_fire
#include <stdio.h>
#include <warkeep.h>

enum { ME = 0, MOST_UNITS = 16, QUARTER_SECOND = WARKEEP_STEPS_PER_SECOND / 4 };

static bool give_orders(WarkeepGame *game, WarkeepError *error) {
    WarkeepUnit units[MOST_UNITS];
    int32_t count = warkeep_game_read(game, ME, WARKEEP_TABLE_UNITS, units, sizeof *units, MOST_UNITS, error);
    const WarkeepUnit *end = units + (count < 0 ? 0 : count < MOST_UNITS ? count : MOST_UNITS), *weakest = NULL;
    for (const WarkeepUnit *unit = units; unit < end; unit++)
        if (unit->flags & WARKEEP_UNIT_ENEMY && (!weakest || unit->life < weakest->life)) weakest = unit;
    if (!weakest) return count >= 0;

    // A new order would cut a swing short.
    WarkeepId own[MOST_UNITS];
    int32_t own_count = 0;
    for (const WarkeepUnit *unit = units; unit < end; unit++)
        if (unit->flags & WARKEEP_UNIT_OWN && unit->target != weakest->id) own[own_count++] = unit->id;
    if (!own_count) return true;

    WarkeepOrder attack = {sizeof attack, .id = WARKEEP_ORDER_ATTACK, .aim = WARKEEP_AT_TARGET, .target = weakest->id};
    int32_t answer = warkeep_game_order(game, ME, own, own_count, &attack, error);
    if (answer > 0) printf("Refused: %s\n", warkeep_refusal_text(answer));
    return answer >= 0;
}

int main(void) {
    WarkeepError error;
    WarkeepContentOptions options = {sizeof options, .map = "wardens-yard"};
    WarkeepContent *content = warkeep_content_load(&options, &error);
    WarkeepGame *game = content ? warkeep_game_start(content, NULL, &error) : NULL;

    WarkeepStatus status = {0};
    bool ok = game;
    while (ok && !status.is_over)
        ok = give_orders(game, &error) && warkeep_game_step(game, QUARTER_SECOND, &error) >= 0 &&
             warkeep_game_read(game, ME, WARKEEP_TABLE_STATUS, &status, sizeof status, 1, &error) == 1;

    if (ok)
        printf("%s after %.2f seconds\n", status.outcome == WARKEEP_VICTORY ? "Victory" : "Defeat",
               (double)status.steps / WARKEEP_STEPS_PER_SECOND);
    else
        fprintf(stderr, "%s\n", error.message);
    warkeep_game_free(game);
    warkeep_content_free(content);
    return !ok;
}
