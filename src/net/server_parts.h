// What the server's files share. Private to this folder.
#pragma once

#include "net/guesses.h"
#include "net/link.h"
#include "net/seats.h"
#include "net/server.h"

enum { MAX_OBSERVERS = 16, MAX_VISITORS = 64, ECHOED_TURNS = 3 };

// After the end, the server waits this long for a client that makes no progress.
enum { LINGER_SECONDS = 30 };

typedef enum VisitorState {
    VISITOR_NONE,
    VISITOR_NEW,
    VISITOR_LOADING, // it has the server's terms, and owes its own
    VISITOR_ADMITTED,
    VISITOR_CLOSING
} VisitorState;

// One connection.
typedef struct Visitor {
    VisitorState state;
    double since; // it came into that state
    ENetPeer *peer;
    Hello hello;
    Budget budget;
    int32_t slot;
    int64_t step, told_step;         // that it has reached, -1 before it says; that it may reach
    int32_t sent, received;          // bytes of the log
    int32_t echo_from[ECHOED_TURNS]; // where in the log its last turns began, oldest first
} Visitor;

// A user's place in the running game, which outlasts their connection.
typedef struct Place {
    bool is_held;           // for a user who has not left
    char token[TOKEN_SIZE]; // empty when a resumed server does not know it
    Visitor *visitor;
    bool is_awaited;
    double patience, absent_for; // seconds
    int64_t heard_step;
    int32_t pauses;
} Place;

typedef enum ServerPhase { SERVER_IN_LOBBY, SERVER_PLAYING, SERVER_ENDED } ServerPhase;

struct Server {
    ServerOptions options;
    Session *session;
    ENetHost *host;
    ServerPhase phase;
    Visitor visitors[MAX_VISITORS];
    Guesses guesses;
    LobbyRoster roster;
    bool has_had_users;

    GameOptions game;
    Place places[MAX_PLAYERS];
    Bytes log;
    Array(uint64_t) hashes; // after each CHECK_STEPS
    double next_turn_at, watched_at, deserted_for, closes_at;
    Ending ending;
    int32_t mismatches;
    char *tokens_path;
};

// NOLINTBEGIN(bugprone-macro-parentheses): `visitor` is a declared name.
#define each_admitted(visitor, server)                                                                  \
    for (Visitor *visitor = (server)->visitors; visitor < (server)->visitors + MAX_VISITORS; visitor++) \
        if (visitor->state == VISITOR_ADMITTED)
// NOLINTEND(bugprone-macro-parentheses)

static inline int64_t server_step(const Server *server) {
    return server->session->game ? server->session->game->world.steps : 0;
}
static inline void visitor_send(const Visitor *visitor, Bytes message) {
    link_send(visitor->peer, CHANNEL_RELIABLE, &message);
}

// server.c
// To the operator and to every client.
void server_announce(Server *server, const char *format, ...) PRINTF_LIKE(2);
// Closes the connection once what is queued has gone. With `is_for_good`, a player loses their place.
void server_part_with(Server *server, Visitor *visitor, bool is_for_good);
void server_refuse(Server *server, Visitor *visitor, const char *reason);

// server_door.c. Those that take a message set the reader's `failed` when it is malformed.
void door_take_hello(Server *server, Visitor *visitor, Reader *in);
void door_take_terms(Server *server, Visitor *visitor, Reader *in);

// server_lobby.c
// False when there is no room.
bool lobby_admit(Server *server, Visitor *visitor);
void lobby_release(Server *server, Visitor *visitor);
void lobby_take_wish(Server *server, Visitor *visitor, Reader *in);
void lobby_take_ready(Server *server, Visitor *visitor, Reader *in);
void lobby_start_when_ready(Server *server);
int32_t lobby_count_observers(Server *server);

// server_turns.c
void turns_submit(Server *server, Command command);
void turns_step(Server *server);
void turns_send_start(Server *server, Visitor *visitor);
// What the client lacks of the log, as far as it keeps up with reading unless `is_last`.
void turns_send(Server *server, Visitor *visitor, bool is_last);
// Takes the turns that are due. Gives the seconds until the next.
double turns_run(Server *server);
void turns_end(Server *server, EndCause cause, const char *text);

// server_referee.c
void referee_take_commands(Server *server, Visitor *visitor, Reader *in);
void referee_take_progress(Server *server, Visitor *visitor, Reader *in);

// server_places.c
// For each user of the game. They are waited for that long at first.
void places_open(Server *server, double patience);
bool place_give_token(Place *place);
const char *place_name(const Server *server, int32_t slot);
void place_release(Server *server, Visitor *visitor, bool is_for_good);
void place_note_progress(Server *server, const Visitor *visitor);
// Counts the time of those who lag or are gone. True while the game should wait for one of them.
bool places_hold_game(Server *server);
bool places_are_deserted(const Server *server);

// server_resume.c
// Beside the replay, but not in it, since replays are passed around.
void tokens_write(Server *server);
// The session has opened a server's replay: plays it to its end, and records on into the same file.
bool server_resume(Server *server, Error *error);
