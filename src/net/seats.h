// The seats of a lobby: what the map and the server's options allow, and the set-up that they come to.
#pragma once

#include "game/session.h"
#include "net/messages.h"

// Runs the map's `config`. With `keeps_occupants`, nobody in the lobby may change who is in a slot that the options
// name. Without it, all the slots of a melee map start open.
bool seats_read(LobbyRoster *roster, const Session *session, bool keeps_occupants, Error *error);
// NULL when the slot has none.
LobbySeat *seats_find(const LobbyRoster *roster, int32_t slot);
static inline bool seat_is_open(const LobbySeat *seat) { return seat->occupant == OCCUPANT_USER && !seat->user; }
// The race and the team, where the map lets them be chosen.
void seat_grant(LobbySeat *seat, SeatWish wish);
bool seats_are_ready(const LobbyRoster *roster);
void seats_fill(const LobbyRoster *roster, GameOptions *options);
