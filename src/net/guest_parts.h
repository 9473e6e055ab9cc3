// What the client's files share. Private to this folder.
#pragma once

#include "net/guest.h"
#include "net/link.h"

// A command that waits for its turn on the line.
typedef struct Outgoing {
    Bytes bytes;
    int64_t heard_step; // for one of the script: the step after its own; else zero
} Outgoing;

// Of one game, from its first step.
typedef struct Following {
    Bytes log;
    int32_t played, reported; // bytes of it
    int64_t last_step;        // that the server allows so far
    double reported_at;
    Array(Outgoing) outgoing;
    int64_t selections_sent, selections_back, selections_awaited;
    bool has_ending;
} Following;

typedef struct GuestLine {
    ENetAddress address;
    ENetHost *host;
    ENetPeer *peer; // NULL between connections
    bool is_connected;
    double began_at, tried_at, catch_up_seconds;
    Budget budget;
    char *kept_token;
    Following following;
} GuestLine;

static inline void guest_send(const Guest *guest, Bytes message) {
    link_send(guest->line->is_connected ? guest->line->peer : NULL, CHANNEL_RELIABLE, &message);
}

// guest.c
void guest_fail(Guest *guest, const char *format, ...) PRINTF_LIKE(2);

// guest_game.c. Those that take a message set the reader's `failed` when it is malformed.
void guest_take_start(Guest *guest, Reader *in);
void guest_take_turn(Guest *guest, Reader *in);
void guest_take_end(Guest *guest, Reader *in);
// Sends the commands that the budget allows.
void guest_flush(Guest *guest);
void following_free(Following *following);

// guest_token.c: the profile keeps the last game's token, so that a player whose program died need not copy it.
// NULL when it has none for this address. The caller frees it.
char *token_recall(const GuestOptions *options);
// NULL forgets it.
void token_keep(const GuestOptions *options, const char *token);
