// Sessions on maps that a test writes, over the bundled game.
#pragma once

#include "game/session.h"
#include "support/files.h"

#include <criterion/criterion.h>

#define FUNCTION(name, body) "function " name " takes nothing returns nothing\n" body "\nendfunction\n"
#define SAY(text) "call DisplayTextToPlayer(Player(0), 0, 0, " text ")\n"

SessionOptions bundled_options(void);
// Of one user and one computer. Returns its path.
const char *write_map(const char *folder, const char *script);
// Both paths are absolute.
// Until the test ends.
Span read_whole(const char *path);

Session *open_with(const char *path, SessionOptions options);
Session *open_plain(const char *path);
void assert_refused(const char *path, SessionOptions options, const char *part_of_message);
void play_seconds(Session *session, float seconds);
void play_to_the_end(Session *session);
void save_to(Session *session, const char *path);
SessionChange follow(Session *session);

// The game text so far, a line each, which is then forgotten. Valid until the test ends.
const char *take_text(Session *session);
bool has_notice(const Session *session, const char *part);
// The first that the player has; the test fails without one.
Unit *find_unit(const Session *session, int32_t slot, const char *type);
