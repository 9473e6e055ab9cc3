// A server: keeps the lobby, orders commands into turns, and runs the game itself as referee. docs/multiplayer.md.
#pragma once

#include "game/session.h"

typedef struct Server Server;

// Borrowed, except the session's options, for as long as the server lasts.
typedef struct ServerOptions {
    const char *path; // a map or a script; or a server's replay, to resume it
    SessionOptions session;
    const char *listen;   // an address of this machine; NULL for loopback
    uint16_t port;        // zero lets the system choose
    const char *password; // may be NULL
    bool keeps_occupants; // the lobby cannot change who is in the slots that `session` names
    double pace;          // game seconds to a real one; zero for 1
    double grace_seconds; // that a dropped player has to come back; zero for the usual
    int64_t last_step;    // negative for none
} ServerOptions;

Server *server_open(const ServerOptions *options, Error *error);
// Does what is due, and sleeps until more is, for at most so long. False once the game is over and the clients have
// gone.
bool server_poll(Server *server, double longest_wait);
// Ends the game so that it can be resumed. Go on polling, which tells the clients.
void server_stop(Server *server);
void server_close(Server *server);

// A folder inside a player's profile, so that their replays and the server's do not meet. The caller frees it.
char *server_profile(const char *profile);
uint16_t server_port(const Server *server);
// Its game is NULL in the lobby. Its notices tell who came and went, and the caller may clear them.
Session *server_session(const Server *server);
// How many clients were dropped for their hash.
int32_t server_mismatches(const Server *server);
