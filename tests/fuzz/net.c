// A server, and a client, that hear whatever the input says. It is a series of moves: a byte for the peer and the
// kind of move, two for a size, and that many bytes.
#include "fuzz/net_line.h"
#include "fuzz/target.h"
#include "net/guest_parts.h"
#include "net/server_parts.h"
#include "net/terms.h"
#include "net/wire.h"

enum { PEERS = 4, USERS = 2, MOST_MOVES = 48, STEPS_PER_MOVE = 16, OPERATIONS = 20000, MAX_SIZE = 4096 };

// A hello starts with this build's stamp and terms hold checksums, so moves of their own supply those.
typedef enum MoveKind {
    MOVE_PACKET,
    MOVE_ECHO,
    MOVE_CONNECT,
    MOVE_DROP,
    MOVE_HELLO,
    MOVE_TERMS,
    MOVE_WAIT,
    MOVE_KINDS
} MoveKind;

typedef struct Table {
    ENetHost *host;
    Session *session;
    double now;
} Table;

static const char *profile;

static SessionOptions session_options(void) {
    return (SessionOptions){.content.bundled_folder = WARKEEP_SOURCE_DIR "/data",
                            .game = {.seed = 1, .operation_limit = OPERATIONS},
                            .profile = profile};
}

static void make_move(Table *table, Reader *in, int32_t peers) {
    uint8_t head = read_u8(in);
    MoveKind kind = head / PEERS % MOVE_KINDS;
    size_t size = read_u16(in);
    Span bytes = read_span(in, size < in->rest.size ? size : in->rest.size);
    Bytes message = {0};
    if (kind == MOVE_HELLO) {
        message = message_new(MESSAGE_HELLO);
        wire_put_number(&message, rules_stamp);
    } else if (kind == MOVE_TERMS && table->session) {
        Terms terms = terms_of(table->session, false);
        message = message_of_object(MESSAGE_TERMS, &terms_schema, &terms);
    }
    bytes_append(&message, bytes.data, bytes.size);
    ENetEventType type = kind == MOVE_CONNECT ? ENET_EVENT_TYPE_CONNECT
                         : kind == MOVE_DROP  ? ENET_EVENT_TYPE_DISCONNECT
                         : kind == MOVE_WAIT  ? ENET_EVENT_TYPE_NONE
                                              : ENET_EVENT_TYPE_RECEIVE;
    line_deliver(table->host, type, head % peers, kind == MOVE_ECHO, span_of_bytes(&message));
    line_set_time(table->now += kind == MOVE_WAIT ? 0.25 + (double)size : 0.01);
    array_free(&message);
}

// Gives the step that the game reached.
static int64_t serve(Span input) {
    ServerOptions options = {
        .path = WARKEEP_SOURCE_DIR "/tests/maps/octagon", .session = session_options(), .last_step = -1};
    for (int32_t slot = 0; slot < USERS; slot++) options.session.game.slots[slot].occupant = OCCUPANT_USER;
    Error error;
    Server *server = server_open(&options, &error);
    require(server);
    Table table = {server->host, server->session, 1};
    line_set_time(table.now);
    Reader in = {.rest = input};
    for (int32_t left = MOST_MOVES; left > 0 && in.rest.size && !in.failed; left--) {
        make_move(&table, &in, PEERS);
        server_poll(server, 0);
    }
    server_stop(server);
    int64_t step = server_step(server);
    server_close(server);
    return step;
}

static int64_t join(Span input) {
    Error error;
    GuestOptions options = {.address = "127.0.0.1",
                            .map = WARKEEP_SOURCE_DIR "/tests/maps/octagon",
                            .session = session_options(),
                            .is_ready_at_once = true};
    Table table = {.now = 1};
    line_set_time(table.now);
    Guest *guest = guest_open(&options, &error);
    require(guest);
    table.host = guest->line->host;
    Reader in = {.rest = input};
    for (int32_t left = MOST_MOVES; left > 0 && in.rest.size && !in.failed; left--) {
        table.session = guest->session;
        make_move(&table, &in, 1);
        guest_poll(guest, 0);
        for (int32_t i = 0; i < STEPS_PER_MOVE; i++) guest_step(guest);
    }
    int64_t step = guest->session && guest->session->game ? guest->session->game->world.steps : 0;
    guest_hang_up(guest);
    guest_close(guest);
    return step;
}

static void run_server(Span input) { serve(input); }
static void run_guest(Span input) { join(input); }

// Takes over the bytes.
static void add_move(Bytes *moves, int32_t peer, MoveKind kind, Bytes bytes) {
    bytes_append(moves, (uint8_t[]){(uint8_t)(kind * PEERS + peer), (uint8_t)bytes.count, (uint8_t)(bytes.count >> 8)},
                 3);
    bytes_append(moves, bytes.items, (size_t)bytes.count);
    array_free(&bytes);
}

static Bytes message_of_numbers(MessageKind kind, int32_t count, const uint64_t *numbers) {
    Bytes message = message_new(kind);
    for (int32_t i = 0; i < count; i++) wire_put_number(&message, numbers[i]);
    return message;
}

// One of each kind, as entries of the log or as a client sends them.
static void add_commands(Bytes *out, bool as_entries) {
    Id units[] = {(Id)1 << 32 | KIND_UNIT << 24, (Id)1 << 32 | KIND_UNIT << 24 | 1};
    for (CommandKind kind = 0; kind <= COMMAND_SYNC_READY; kind++) {
        Command command = {kind, .number = kind == COMMAND_SYNC_DATA ? 3 : 0};
        if (kind == COMMAND_SELECT) command.target = units[0];
        if (kind == COMMAND_CHAT) command.text = "secret";
        if (kind == COMMAND_SYNC_DATA) command.text = "pay12";
        if (kind == COMMAND_SYNC_STORED) command.text = "6:secret6:amount5";
        if (kind == COMMAND_SYNC_STORED) command.target = (Id)1 << 32 | (Id)KIND_GAME_CACHE << 24;
        if (kind == COMMAND_ORDER) command.units = (IdArray){units, .count = COUNT_OF(units)};
        if (kind == COMMAND_ORDER) command.order = order_at_point(ORDER_ATTACK, (Vec2){100, 1500});
        if (as_entries)
            wire_put_entry(out, 1, &command);
        else
            wire_put_command(out, &command);
    }
}

static void add_arrival(Bytes *moves, int32_t peer, Hello hello) {
    Bytes value = {0};
    schema_save_value(&hello_schema, &hello, &value);
    add_move(moves, peer, MOVE_CONNECT, (Bytes){0});
    add_move(moves, peer, MOVE_HELLO, value);
    add_move(moves, peer, MOVE_TERMS, (Bytes){0});
}

static void seed_server(Seeds *seeds) {
    Bytes moves = {0}, commands = message_of_numbers(MESSAGE_COMMANDS, 1, (uint64_t[]){0});
    profile = fuzz_scratch_path("profile");
    add_arrival(&moves, 0, (Hello){.name = "Ann"});
    add_arrival(&moves, 1, (Hello){.name = "Ann", .has_wish = true, .wish = {1, .team = 1}});
    add_move(&moves, 0, MOVE_PACKET, message_of_text(MESSAGE_SAY, "hello"));
    add_move(&moves, 0, MOVE_PACKET, message_of_object(MESSAGE_WISH, &seat_wish_schema, &(SeatWish){.team = 3}));
    seeds_add_span(seeds, span_of_bytes(&moves));
    for (int32_t peer = 0; peer < USERS; peer++)
        add_move(&moves, peer, MOVE_PACKET, message_of_numbers(MESSAGE_READY, 1, (uint64_t[]){1}));
    for (int32_t peer = 0; peer < USERS; peer++)
        add_move(&moves, peer, MOVE_PACKET, message_of_numbers(MESSAGE_PROGRESS, 2, (uint64_t[]){0, 0}));
    add_commands(&commands, false);
    add_move(&moves, 0, MOVE_PACKET, commands);
    for (int32_t i = 0; i < 7; i++) add_move(&moves, 0, MOVE_WAIT, (Bytes){0});
    require(serve(span_of_bytes(&moves)) >= CHECK_STEPS);
    seeds_add_span(seeds, span_of_bytes(&moves));
    add_arrival(&moves, 2, (Hello){.has_wish = true, .wish.slot = NO_SLOT});
    add_move(&moves, 1, MOVE_PACKET, message_of_numbers(MESSAGE_PROGRESS, 3, (uint64_t[]){CHECK_STEPS, 0, 7}));
    add_move(&moves, 0, MOVE_DROP, (Bytes){0});
    add_arrival(&moves, 3, (Hello){.token = "00000000000000000000000000000000"});
    seeds_add(seeds, moves);
}

static void seed_guest(Seeds *seeds) {
    Bytes moves = {0}, turn = message_of_numbers(MESSAGE_TURN, 2, (uint64_t[]){CHECK_STEPS, 0});
    LobbyRoster roster = {.seats = {&(LobbySeat){.occupant = OCCUPANT_USER, .user = "Ann"}, .count = 1}};
    Start start = {{.operation_limit = OPERATIONS,
                    .slots = {{.occupant = OCCUPANT_USER}, {.occupant = OCCUPANT_USER}},
                    .is_shared = true},
                   .token = "00"};
    profile = fuzz_scratch_path("profile");
    add_move(&moves, 0, MOVE_CONNECT, (Bytes){0});
    add_move(&moves, 0, MOVE_TERMS, (Bytes){0});
    add_move(&moves, 0, MOVE_PACKET, message_of_object(MESSAGE_ROSTER, &roster_schema, &roster));
    add_move(&moves, 0, MOVE_PACKET, message_of_text(MESSAGE_SAY, "hello"));
    seeds_add_span(seeds, span_of_bytes(&moves));
    add_move(&moves, 0, MOVE_PACKET, message_of_object(MESSAGE_START, &start_schema, &start));
    add_commands(&turn, true);
    add_move(&moves, 0, MOVE_PACKET, turn);
    require(join(span_of_bytes(&moves)) == STEPS_PER_MOVE);
    seeds_add_span(seeds, span_of_bytes(&moves));
    add_move(&moves, 0, MOVE_PACKET,
             message_of_object(MESSAGE_END, &ending_schema, &(Ending){.step = 20, .text = "over"}));
    seeds_add(seeds, moves);
}

// The decoder alone is a thousand times faster. What it takes must come back the same through the encoder.
static void run_wire(Span input) {
    for (Reader in = {.rest = input}; in.rest.size && !in.failed;) {
        int64_t step, step_again;
        Command command = wire_take_entry(&in, &step);
        if (!in.failed) {
            Bytes bytes = {0};
            wire_put_entry(&bytes, step, &command);
            Command again = wire_take_entry(&(Reader){.rest = span_of_bytes(&bytes)}, &step_again);
            require(step == step_again && !schema_diff(&command_schema, &command, &again));
            schema_free(&command_schema, &again);
            array_free(&bytes);
        }
        schema_free(&command_schema, &command);
    }
}

static void seed_wire(Seeds *seeds) {
    seeds_add(seeds, (Bytes){0});
    add_commands(array_last(seeds), true);
}

const FuzzTarget fuzz_targets[] = {
    {"wire", run_wire, seed_wire, .max_size = 512, .rounds = 2000},
    {"server", run_server, seed_server, MAX_SIZE, .rounds = 100},
    {"guest", run_guest, seed_guest, MAX_SIZE, .rounds = 100},
    {0},
};
