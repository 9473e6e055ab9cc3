#include "game/lobby.h"

void lobby_configure_empty_map(World *world) {
    world->settings.player_count = world->settings.team_count = 2;
    for (int32_t slot = 0; slot < 2; slot++) {
        Player *player = world_player(world, slot);
        player->controller = slot == 0 ? CONTROL_USER : CONTROL_COMPUTER;
        player->race_preference = slot == 0 ? PREFER_HUMAN : PREFER_ORC;
        player->team = player->start_location = slot;
    }
    daylight_set_hour(world, world->content->constants.day_hours / 2);
}

static Race choose_race(World *world, int32_t preference) {
    if (preference & PREFER_HUMAN) return RACE_HUMAN;
    if (preference & PREFER_ORC) return RACE_ORC;
    if (preference & PREFER_UNDEAD) return RACE_UNDEAD;
    if (preference & PREFER_NIGHT_ELF) return RACE_NIGHT_ELF;
    return RACE_HUMAN + random_below(&world->random, 4);
}

static void seat(World *world, Player *player, SlotChoice choice) {
    const Map *map = &world->content->map;
    if (choice.occupant == OCCUPANT_USER) player->controller = CONTROL_USER;
    if (choice.occupant >= OCCUPANT_EASY && choice.occupant <= OCCUPANT_INSANE) {
        player->controller = CONTROL_COMPUTER;
        player->ai_difficulty = (int32_t)choice.occupant - OCCUPANT_EASY;
    }
    if (choice.race_preference) player->race_preference = choice.race_preference;
    if (player->controller != CONTROL_NONE) player->race = choose_race(world, player->race_preference);
    if (player->controller == CONTROL_NONE || choice.occupant == OCCUPANT_CLOSED) {
        player->team = -1;
        return;
    }
    player->slot_state = SLOT_PLAYING;
    if (choice.has_team || map->is_melee) player->team = choice.has_team ? choice.team : player->slot;
    const char *name = map->players[player->slot].name;
    if (name && *name) text_set(&player->name, name);
    choice.name[PLAYER_NAME_SIZE - 1] = 0;
    if (*choice.name) text_set(&player->name, (const char *)choice.name);
}

static void ally_by_team(World *world, Player *player) {
    pool_each (other, &world->players) {
        if (other == player || player_is_neutral(world, other) || other->slot_state != SLOT_PLAYING) continue;
        bool allied = other->team == player->team;
        for (Alliance alliance = ALLIANCE_PASSIVE; alliance <= ALLIANCE_SHARED_VISION; alliance++) {
            player_set_alliance(world, player, other, alliance, allied);
            player_set_alliance(world, other, player, alliance, allied);
        }
        if (allied) player->states[STATE_ALLIED_VICTORY] = true;
    }
}

// Maps make enemies of these by script, where they want any.
static void keep_the_peace(World *world, Player *player) {
    if (player->controller != CONTROL_NEUTRAL && player->controller != CONTROL_RESCUABLE) return;
    pool_each (other, &world->players) {
        player_set_alliance(world, player, other, ALLIANCE_PASSIVE, true);
        player_set_alliance(world, other, player, ALLIANCE_PASSIVE, true);
    }
}

bool lobby_fill(World *world, const SlotChoice choices[MAX_PLAYERS], Error *error) {
    const Map *map = &world->content->map;
    bool any_is_named = false;
    for (int32_t slot = 0; slot < MAX_PLAYERS; slot++) {
        if (choices[slot].occupant == OCCUPANT_OF_MAP) continue;
        any_is_named = true;
        if (slot >= map->max_players || (!map->is_empty && world_player(world, slot)->controller == CONTROL_NONE))
            return error_set(error, ERROR_INPUT, "%s: the map has no slot for player %d", map->path, slot);
    }
    for (int32_t slot = 0; slot < map->max_players; slot++) {
        SlotChoice choice = choices[slot];
        if (map->is_melee && any_is_named && choice.occupant == OCCUPANT_OF_MAP) choice.occupant = OCCUPANT_CLOSED;
        seat(world, world_player(world, slot), choice);
    }
    for (int32_t slot = 0; slot < map->max_players; slot++)
        if (world_player(world, slot)->slot_state == SLOT_PLAYING && (map->is_melee || choices[slot].has_team))
            ally_by_team(world, world_player(world, slot));
    for (int32_t slot = 0; slot < map->max_players; slot++) keep_the_peace(world, world_player(world, slot));
    return true;
}

int32_t lobby_local_slot(const World *world) {
    int32_t first_playing = -1;
    pool_each (player, &world->players) {
        if (player->slot_state != SLOT_PLAYING) continue;
        if (player->controller == CONTROL_USER) return player->slot;
        if (first_playing < 0) first_playing = player->slot;
    }
    return first_playing;
}

int32_t lobby_unused_slot(const World *world) {
    int32_t count = world->content->map.max_players;
    for (int32_t slot = count - 1; slot >= 0; slot--)
        if (world_player(world, slot)->slot_state != SLOT_PLAYING) return slot;
    return count + NEUTRAL_EXTRA;
}
