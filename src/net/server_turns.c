// The game on the server: turns at the pace of the clock, and the log of commands that each client is sent.
#include "game/keeper.h"
#include "net/server_parts.h"

#include <stdio.h>

enum { LOG_PIECE = 16 << 10, LOG_WINDOW = 256 << 10, MAX_ECHO = 500, QUICK_RESEND_MILLISECONDS = 60 };
static const double LONGEST_BURST = 0.02, MOST_LATENESS = 0.25, HOLDING_SECONDS = 0.05;

void turns_submit(Server *server, Command command) {
    wire_put_entry(&server->log, server_step(server), &command);
    session_submit(server->session, command);
}

void turns_step(Server *server) {
    session_step(server->session);
    if (server_step(server) % CHECK_STEPS == 0) array_push(&server->hashes, game_hash(server->session->game));
}

void turns_send_start(Server *server, Visitor *visitor) {
    Start start = {server->game, .step = server_step(server)};
    start.options.local_slot = visitor->slot;
    if (visitor->slot != NO_SLOT) {
        start.token = server->places[visitor->slot].token;
        start.heard_step = server->places[visitor->slot].heard_step;
    }
    link_set_patient(visitor->peer, true);
    visitor_send(visitor, message_of_object(MESSAGE_START, &start_schema, &start));
    if (server->phase == SERVER_ENDED)
        visitor_send(visitor, message_of_object(MESSAGE_END, &ending_schema, &server->ending));
}

static void send_piece(const Server *server, const Visitor *visitor, uint8_t channel, int32_t from, int32_t to) {
    Bytes message = message_new(MESSAGE_TURN);
    wire_put_number(&message, to == server->log.count ? (uint64_t)server_step(server) : 0);
    wire_put_number(&message, (uint64_t)from);
    if (to > from) bytes_append(&message, server->log.items + from, (size_t)(to - from));
    link_send(visitor->peer, channel, &message);
}

// A lost turn holds up all later ones until it is resent. So on a long line that loses packets, each turn also goes out
// of order, together with the ones before it.
static void send_echo(const Server *server, Visitor *visitor, int32_t from) {
    memmove(visitor->echo_from, visitor->echo_from + 1, (ECHOED_TURNS - 1) * sizeof *visitor->echo_from);
    visitor->echo_from[ECHOED_TURNS - 1] = from;
    const ENetPeer *peer = visitor->peer;
    bool is_lossy = peer->packetsLost || peer->packetLoss > ENET_PEER_PACKET_LOSS_SCALE / 200;
    if (is_lossy && peer->roundTripTime > QUICK_RESEND_MILLISECONDS &&
        server->log.count - visitor->echo_from[0] <= MAX_ECHO)
        send_piece(server, visitor, CHANNEL_ECHO, visitor->echo_from[0], server->log.count);
}

void turns_send(Server *server, Visitor *visitor, bool is_last) {
    while (visitor->told_step < server_step(server) && (is_last || visitor->sent - visitor->received < LOG_WINDOW)) {
        int32_t from = visitor->sent;
        visitor->sent = int_min(server->log.count, from + LOG_PIECE);
        send_piece(server, visitor, CHANNEL_RELIABLE, from, visitor->sent);
        if (visitor->sent < server->log.count) continue;
        visitor->told_step = server_step(server);
        send_echo(server, visitor, from);
    }
}

void turns_end(Server *server, EndCause cause, const char *text) {
    Session *session = server->session;
    server->phase = SERVER_ENDED;
    server->closes_at = link_now() + LINGER_SECONDS;
    server->ending = (Ending){cause, server_step(server), game_hash(session->game), text_format("%s", text)};
    notices_add(&session->notices, false, "The game has ended: %s", text);
    session_stop_recording(session);
    if (server->tokens_path && (cause == END_DECIDED || cause == END_DESERTED)) remove(server->tokens_path);
    each_admitted(visitor, server)
        visitor_send(visitor, message_of_object(MESSAGE_END, &ending_schema, &server->ending));
}

static bool goes_on(Server *server) {
    if (game_is_over(server->session->game))
        turns_end(server, END_DECIDED, "it is decided");
    else if (server->options.last_step >= 0 && server_step(server) >= server->options.last_step)
        turns_end(server, END_OF_TIME, "the time is up");
    else if (places_are_deserted(server) && !server->session->game->commands.count)
        turns_end(server, END_DESERTED, "every player has left");
    else if (server->log.count > MAX_LOG_SIZE)
        turns_end(server, END_OF_TIME, "its commands are over the limit of 512 MiB");
    return server->phase == SERVER_PLAYING;
}

double turns_run(Server *server) {
    double start = link_now();
    server->next_turn_at = fmax(server->next_turn_at, start - MOST_LATENESS);
    for (double now = start; server->next_turn_at <= now && now - start < LONGEST_BURST; now = link_now()) {
        if (!goes_on(server) || places_hold_game(server)) {
            server->next_turn_at = now;
            return HOLDING_SECONDS;
        }
        for (int32_t i = 0; i < TURN_STEPS && goes_on(server); i++) turns_step(server);
        if (server->phase != SERVER_PLAYING || !goes_on(server)) return 0;
        server->next_turn_at += TURN_STEPS / (game_step_rate(server->session->game) * server->options.pace);
    }
    return server->next_turn_at - link_now();
}
