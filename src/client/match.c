#include "client/match.h"

static void submit_to_game(void *game, Command command) { game_submit(game, command); }

Match match_of(Game *game) {
    const World *world = &game->world;
    return (Match){world->content,
                   world,
                   &game->stage,
                   &game->script,
                   world_player(world, game->stage.local_slot),
                   .blend = 1,
                   .game_time = world->time,
                   .stage_time = world->sleep_time,
                   .outlet = {submit_to_game, game}};
}

void match_advance(Match *match, float blend, float seconds) {
    const World *world = match->world;
    Time behind = (Time)((1 - blend) * STEP_TIME), game_time = world->time - (world_is_still(world) ? 0 : behind);
    // Never backward, as when a pause ends.
    if (game_time > match->game_time) match->game_time = game_time;
    match->stage_time = world->sleep_time > behind ? world->sleep_time - behind : 0;
    match->blend = blend;
    match->frame_seconds = seconds;
    match->clock += seconds;
}

bool match_sees(const Match *match, const Widget *widget) {
    return match->sees_all || vision_sees(match->world, match->viewer, widget);
}

bool match_controls(const Match *match, const Unit *unit) {
    return player_has_alliance(unit->owner, match->viewer, ALLIANCE_SHARED_CONTROL);
}
