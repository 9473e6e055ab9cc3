// What the session's files share. Private to this folder.
#pragma once

#include "game/keeper.h"
#include "game/recording.h"
#include "game/venue.h"

// session.c
// Frees what an earlier call replaced.
void session_forget_old(Session *session);
// The game that the caller last saw stays readable.
void session_replace_game(Session *session, Game *game);

// session_replays.c
// `first_message` is the first in the report that belongs to this game.
bool session_start_recording(Session *session, int32_t first_message, Error *error);
void session_record_step(Session *session);
void session_start_watching(Session *session);
SessionChange session_watch_step(Session *session);
