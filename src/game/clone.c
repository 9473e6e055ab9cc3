#include "game/game.h"

Game *game_clone(const Game *game, Report *report, Error *error) {
    Bytes snapshot = {0};
    game_save(game, &snapshot);
    Scenario scenario = {.content = (Content *)game->world.content, .program = (JassProgram *)game->script.program};
    Game *clone = game_load(&scenario, span_of_bytes(&snapshot), report, error);
    array_free(&snapshot);
    return clone;
}
