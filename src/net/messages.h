// What a server and a client say to each other. A message is its kind in one byte, and then what the comment says.
// Objects go without their description, since the first message proves that both builds have the same source.
#pragma once

#include "game/recipe.h"
#include "net/wire.h"

enum { DEFAULT_PORT = 6112, TOKEN_SIZE = 33, TURN_STEPS = 2, CHECK_STEPS = STEPS_PER_SECOND };

// A server ends its game once the log of commands is longer.
enum { MAX_LOG_SIZE = 512 << 20 };

// The first two keep their numbers and their start in every release, so that a mismatch can be named.
typedef enum MessageKind {
    MESSAGE_HELLO,    // to the server: its rules_stamp as a number, and a Hello
    MESSAGE_REFUSED,  // to the client: plain text
    MESSAGE_TERMS,    // both ways, the server first: Terms
    MESSAGE_SAY,      // both ways: plain text
    MESSAGE_ROSTER,   // to the client: LobbyRoster
    MESSAGE_WISH,     // to the server: SeatWish
    MESSAGE_READY,    // to the server: whether it is
    MESSAGE_START,    // to the client: Start
    MESSAGE_TURN,     // to the client: a step that it may reach, or zero; an offset in the log; the log from there
    MESSAGE_COMMANDS, // to the server: the step after the last whose script commands it has now sent; commands
    MESSAGE_PROGRESS, // to the server: its step; how much of the log it has; its hash, unless it is catching up
    MESSAGE_END,      // to the client: Ending
    MESSAGE_LEAVE,    // to the server, for good
} MessageKind;

// A user asks for the seat or changes their own. Any other occupant is for the host to ask.
typedef struct SeatWish {
    int32_t slot; // NO_SLOT: to observe
    Occupant occupant;
    int32_t race_preference; // zero keeps it
    int32_t team;            // negative keeps it
} SeatWish;

typedef struct Hello {
    char *name, *password, *token;
    bool has_wish;
    SeatWish wish;
} Hello;

// The map and data that one side has loaded.
typedef struct Terms {
    char *map;  // its name, with no folder of the sender's disk
    char *path; // only from a server to its own machine
    Edition edition;
    bool is_bundled_game;
    uint64_t script_hash;
    Fingerprints files, scripts;
} Terms;

typedef struct LobbySeat {
    int32_t slot, color;
    Occupant occupant;
    char *user; // NULL while nobody sits there
    int32_t race_preference, team;
    bool is_ready;
    bool is_fixed; // even the host cannot change its occupant
    bool picks_race, picks_team, has_team;
    bool keeps_map_setup;
} LobbySeat;

typedef struct LobbyRoster {
    Array(LobbySeat) seats;
    TextArray observers;
    int32_t own_slot; // of the client that it is sent to
    bool is_host;
} LobbyRoster;

typedef struct Start {
    GameOptions options;
    char *token;        // NULL for an observer
    int64_t step;       // that the server has reached
    int64_t heard_step; // the server has this player's script commands from before it
} Start;

typedef enum EndCause { END_DECIDED, END_OF_TIME, END_DESERTED, END_STOPPED, END_MISMATCH } EndCause;

typedef struct Ending {
    EndCause cause;
    int64_t step; // the last, after which the world has this hash
    uint64_t hash;
    char *text;
} Ending;

extern const Schema seat_wish_schema, hello_schema, terms_schema, roster_schema, start_schema, ending_schema;

Bytes message_new(MessageKind kind);
Bytes message_of_text(MessageKind kind, const char *text);
Bytes message_of_object(MessageKind kind, const Schema *schema, const void *object);
// The rest of the message, into a zeroed object. Free it with schema_free, also after a failure.
bool message_take_object(Reader *in, const Schema *schema, void *object);
// A line of at most `most` bytes with no control characters or colour codes, for the caller to free.
char *plain_line(Span text, size_t most);
