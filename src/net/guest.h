// A client: joins a server, sits in its lobby, and steps its own game as far as the server's turns allow.
#pragma once

#include "game/session.h"
#include "net/messages.h"

// Borrowed for as long as the guest lasts.
typedef struct GuestOptions {
    const char *address;    // HOST[:PORT]
    const char *map;        // NULL to look for the one that the server names
    const char *map_folder; // one more place to look; may be NULL
    SessionOptions session;
    Hello hello; // without a token, it uses the one that the profile has for this address
    bool is_ready_at_once;
} GuestOptions;

typedef enum GuestState {
    GUEST_CONNECTING,
    GUEST_IN_LOBBY,
    GUEST_PLAYING,
    GUEST_RECONNECTING, // it has lost the server, and will start its game again when it finds it
    GUEST_ENDED,        // at the server's last step; see `ending`
    GUEST_FAILED        // see `failure`
} GuestState;

typedef struct Guest {
    // For the caller to read.
    GuestState state;
    Session *session; // NULL until the map is loaded; its game is NULL until the start
    LobbyRoster roster;
    Start start;
    int32_t games_begun; // the session's game is replaced when this grows
    Ending ending;
    Error failure;
    Notices news; // chat, and who came and went; the caller may clear them

    GuestOptions options;
    struct GuestLine *line;
} Guest;

Guest *guest_open(const GuestOptions *options, Error *error);
// Sends and receives, after sleeping for at most so long until something comes.
void guest_poll(Guest *guest, double longest_wait);
// Leaves for good, and closes the session unless the caller has taken it and set it to NULL.
void guest_close(Guest *guest);

// Before guest_close: goes as if the connection were lost, so that the token stays good.
void guest_hang_up(Guest *guest);

// In the lobby.
void guest_wish(Guest *guest, SeatWish wish);
void guest_set_ready(Guest *guest, bool is_ready);
// To the lobby, or later to the observers.
void guest_say(Guest *guest, const char *text);

// How many steps it may take now.
int32_t guest_backlog(const Guest *guest);
// It is still replaying what happened before it joined.
bool guest_is_catching_up(const Guest *guest);
void guest_step(Guest *guest);
// It takes effect once it is back from the server. An observer's goes nowhere.
void guest_submit(Guest *guest, Command command);
// A selection that was submitted is not back yet.
bool guest_awaits_selection(const Guest *guest);

typedef struct Traffic {
    int64_t bytes_sent, bytes_received; // with the headers of IP and UDP
    int32_t round_trip_milliseconds;
    double catch_up_seconds; // from opening, or from losing the server, to the step at which it joined
} Traffic;

Traffic guest_traffic(const Guest *guest);
