#include "net/seats.h"

#include "game/venue.h"

#include <stdio.h>

static void add_seat(LobbyRoster *roster, const Map *map, const Player *player, SlotChoice choice,
                     bool keeps_occupant) {
    bool is_named = choice.occupant != OCCUPANT_OF_MAP, is_for_user = player->controller == CONTROL_USER;
    if (!is_named && !is_for_user && player->controller != CONTROL_COMPUTER) return;
    is_for_user |= map->is_melee && !keeps_occupant;
    array_push(&roster->seats,
               (LobbySeat){player->slot, player->color,
                           is_named      ? choice.occupant
                           : is_for_user ? OCCUPANT_USER
                                         : OCCUPANT_NORMAL,
                           .race_preference = choice.race_preference ? choice.race_preference : player->race_preference,
                           .team = choice.has_team ? choice.team
                                   : map->is_melee ? player->slot
                                                   : int_clamp(player->team, 0, MAX_PLAYERS - 1),
                           .is_fixed = (is_named && keeps_occupant) || (!is_for_user && !map->is_melee),
                           .picks_race = map->is_melee || player->race_is_selectable,
                           .picks_team = map->is_melee && !(choice.has_team && keeps_occupant),
                           .has_team = map->is_melee || choice.has_team,
                           .keeps_map_setup = !is_named && !is_for_user && !map->is_melee});
}

bool seats_read(LobbyRoster *roster, const Session *session, bool keeps_occupants, Error *error) {
    const SlotChoice *choices = session->options.game.slots;
    const Map *map = &session->content->map;
    Report report = {0};
    Game *game = game_configure(&session->venue->scenario, &report, error);
    bool any_is_named = false;
    for (int32_t slot = 0; slot < MAX_PLAYERS; slot++) any_is_named |= choices[slot].occupant != OCCUPANT_OF_MAP;
    for (int32_t slot = 0; game && slot < map->max_players; slot++)
        if (!map->is_melee || !any_is_named || choices[slot].occupant != OCCUPANT_OF_MAP)
            add_seat(roster, map, world_player(&game->world, slot), choices[slot], keeps_occupants);
    // A slot that the map lacks is better named now than when everybody has come.
    bool ok = game && lobby_fill(&game->world, choices, error);
    game_free(game);
    report_free(&report);
    return ok;
}

LobbySeat *seats_find(const LobbyRoster *roster, int32_t slot) {
    array_each (seat, &roster->seats)
        if (seat->slot == slot) return seat;
    return NULL;
}

void seat_grant(LobbySeat *seat, SeatWish wish) {
    static const int32_t races[] = {PREFER_HUMAN, PREFER_ORC, PREFER_UNDEAD, PREFER_NIGHT_ELF, PREFER_RANDOM};
    for (int32_t i = 0; i < COUNT_OF(races); i++)
        if (seat->picks_race && wish.race_preference == races[i]) seat->race_preference = races[i];
    if (seat->picks_team && wish.team >= 0 && wish.team < MAX_PLAYERS) seat->team = wish.team;
}

bool seats_are_ready(const LobbyRoster *roster) {
    array_each (seat, &roster->seats)
        if (seat->occupant == OCCUPANT_USER && !seat->is_ready) return false;
    return true;
}

void seats_fill(const LobbyRoster *roster, GameOptions *options) {
    memset(options->slots, 0, sizeof options->slots);
    array_each (seat, &roster->seats) {
        SlotChoice *choice = &options->slots[seat->slot];
        if (seat->keeps_map_setup) continue;
        *choice = (SlotChoice){seat->occupant, seat->race_preference, seat->has_team, .team = seat->team};
        if (seat->user) snprintf((char *)choice->name, sizeof choice->name, "%s", seat->user);
    }
}
