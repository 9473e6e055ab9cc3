// The server's socket: connections, and the messages that come over them.
#include "game/keeper.h"
#include "net/server_parts.h"

#include <errno.h>

static const double HELLO_SECONDS = 10, LOADING_SECONDS = 120, CLOSING_SECONDS = 30, USUAL_GRACE_SECONDS = 180;
// A client that is being told goodbye keeps a finished server up for no longer.
static const double PARTING_SECONDS = 3;
// ENet resends only when it is called.
static const double RESEND_SECONDS = 0.05;
// Twice the rate that a client keeps to, with room for what piles up while its line is down.
static const BudgetRule ALLOWANCE = {512 << 10, 32 << 10};

static bool listen_on(Server *server, Error *error) {
    const char *name = server->options.listen ? server->options.listen : "127.0.0.1";
    ENetAddress address;
    if (!link_resolve(name, server->options.port, &address, error)) return false;
    server->host = link_open(&address, MAX_VISITORS);
    return server->host ||
           error_set(error, ERROR_INPUT, "%s:%d: cannot listen there: %s", name, address.port, strerror(errno));
}

static bool load(Server *server, Error *error) {
    const ServerOptions *options = &server->options;
    SessionOptions wanted = options->session;
    wanted.record = NULL;
    if (game_file_is_at(options->path)) {
        server->session = session_open(
            options->path, &(SessionOptions){wanted.content, .data_is_chosen = wanted.data_is_chosen}, error);
        return server->session && server_resume(server, error);
    }
    server->session = session_prepare(options->path, &wanted, error);
    return server->session && seats_read(&server->roster, server->session, options->keeps_occupants, error);
}

Server *server_open(const ServerOptions *options, Error *error) {
    Server *server = memory_new(1, sizeof *server);
    server->options = *options;
    if (options->pace <= 0) server->options.pace = 1;
    if (options->grace_seconds <= 0) server->options.grace_seconds = USUAL_GRACE_SECONDS;
    if (listen_on(server, error) && load(server, error)) return server;
    server_close(server);
    return NULL;
}

void server_close(Server *server) {
    if (!server) return;
    for (int32_t i = 0; i < MAX_VISITORS; i++) schema_free(&hello_schema, &server->visitors[i].hello);
    if (server->host) enet_host_destroy(server->host);
    session_close(server->session);
    schema_free(&roster_schema, &server->roster);
    schema_free(&ending_schema, &server->ending);
    array_free(&server->log);
    array_free(&server->hashes);
    free(server->tokens_path);
    free(server);
}

char *server_profile(const char *profile) { return text_format("%s/server", profile); }
uint16_t server_port(const Server *server) { return server->host->address.port; }
Session *server_session(const Server *server) { return server->session; }
int32_t server_mismatches(const Server *server) { return server->mismatches; }

void server_announce(Server *server, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = text_vformat(format, arguments);
    va_end(arguments);
    notices_add(&server->session->notices, false, "%s", text);
    each_admitted(visitor, server) visitor_send(visitor, message_of_text(MESSAGE_SAY, text));
    free(text);
}

static void release(Server *server, Visitor *visitor, bool is_for_good) {
    bool was_in = visitor->state == VISITOR_ADMITTED;
    visitor->state = VISITOR_CLOSING;
    visitor->since = link_now();
    if (was_in && server->phase == SERVER_IN_LOBBY)
        lobby_release(server, visitor);
    else if (was_in && visitor->slot != NO_SLOT)
        place_release(server, visitor, is_for_good);
}

static void forget(Server *server, Visitor *visitor) {
    release(server, visitor, false);
    schema_free(&hello_schema, &visitor->hello);
    *visitor = (Visitor){0};
}

void server_part_with(Server *server, Visitor *visitor, bool is_for_good) {
    release(server, visitor, is_for_good);
    enet_peer_disconnect_later(visitor->peer, 0);
}

void server_refuse(Server *server, Visitor *visitor, const char *reason) {
    notices_add(&server->session->notices, false, "%s was turned away: %s",
                visitor->hello.name ? visitor->hello.name : "A client", reason);
    visitor_send(visitor, message_of_text(MESSAGE_REFUSED, reason));
    server_part_with(server, visitor, true);
}

// In a game, players chat by commands. An observer sees everything, so only observers hear one.
static void take_say(Server *server, const Visitor *speaker, Reader *in) {
    char *line = plain_line(read_span(in, in->rest.size), MAX_CHAT_SIZE),
         *said = text_format("%s: %s", speaker->hello.name, line);
    if (server->phase == SERVER_IN_LOBBY) {
        server_announce(server, "%s", said);
    } else {
        each_admitted(visitor, server) if (visitor->slot == NO_SLOT)
            visitor_send(visitor, message_of_text(MESSAGE_SAY, said));
    }
    free(said);
    free(line);
}

static void take_from_admitted(Server *server, Visitor *visitor, uint8_t kind, Reader *in) {
    switch (kind) {
    case MESSAGE_SAY: take_say(server, visitor, in); break;
    case MESSAGE_WISH: lobby_take_wish(server, visitor, in); break;
    case MESSAGE_READY: lobby_take_ready(server, visitor, in); break;
    case MESSAGE_COMMANDS: referee_take_commands(server, visitor, in); break;
    case MESSAGE_PROGRESS: referee_take_progress(server, visitor, in); break;
    default: in->failed = true;
    }
}

static void take_packet(Server *server, Visitor *visitor, const ENetPacket *packet) {
    if (visitor->state == VISITOR_CLOSING) return;
    if (!budget_spend(&visitor->budget, ALLOWANCE, server_step(server), packet->dataLength)) {
        server_refuse(server, visitor, "it sent too much");
        return;
    }
    Reader in = {.rest = {(const char *)packet->data, packet->dataLength}};
    uint8_t kind = read_u8(&in);
    if (kind == MESSAGE_LEAVE)
        server_part_with(server, visitor, true);
    else if (visitor->state == VISITOR_NEW && kind == MESSAGE_HELLO)
        door_take_hello(server, visitor, &in);
    else if (visitor->state == VISITOR_LOADING && kind == MESSAGE_TERMS)
        door_take_terms(server, visitor, &in);
    else if (visitor->state == VISITOR_ADMITTED)
        take_from_admitted(server, visitor, kind, &in);
    else
        in.failed = true;
    if ((in.failed || in.rest.size) && visitor->state != VISITOR_CLOSING)
        server_refuse(server, visitor, "it sent a malformed message");
}

static void take_event(Server *server, const ENetEvent *event) {
    Visitor *visitor = &server->visitors[event->peer - server->host->peers];
    if (event->type == ENET_EVENT_TYPE_RECEIVE) {
        if (visitor->state != VISITOR_NONE) take_packet(server, visitor, event->packet);
        enet_packet_destroy(event->packet);
        return;
    }
    forget(server, visitor);
    if (event->type != ENET_EVENT_TYPE_CONNECT) return;
    *visitor = (Visitor){VISITOR_NEW, link_now(), event->peer, .slot = NO_SLOT, .step = -1};
    // Jitter would otherwise make ENet drop the echoes, just when they are needed.
    enet_peer_throttle_configure(event->peer, ENET_PEER_PACKET_THROTTLE_INTERVAL, ENET_PEER_PACKET_THROTTLE_SCALE, 0);
}

// Gives how many are left.
static int32_t drop_the_overdue(Server *server) {
    static const double *const limits[] = {
        [VISITOR_NEW] = &HELLO_SECONDS, [VISITOR_LOADING] = &LOADING_SECONDS, [VISITOR_CLOSING] = &CLOSING_SECONDS};
    int32_t count = 0;
    for (Visitor *visitor = server->visitors; visitor < server->visitors + MAX_VISITORS; visitor++) {
        if (limits[visitor->state] && link_now() - visitor->since > *limits[visitor->state]) {
            enet_peer_disconnect_now(visitor->peer, 0);
            forget(server, visitor);
        }
        count += visitor->state == VISITOR_CLOSING ? link_now() - visitor->since < PARTING_SECONDS
                                                   : visitor->state != VISITOR_NONE;
    }
    return count;
}

bool server_poll(Server *server, double longest_wait) {
    ENetEvent event;
    int32_t events = 0;
    while (events < MAX_EVENTS_PER_POLL && enet_host_service(server->host, &event, 0) > 0) {
        take_event(server, &event);
        events++;
    }
    if (server->phase == SERVER_IN_LOBBY) lobby_start_when_ready(server);
    double wait = server->phase == SERVER_PLAYING ? fmin(turns_run(server), longest_wait) : longest_wait;
    if (server->phase != SERVER_IN_LOBBY) {
        each_admitted(visitor, server) turns_send(server, visitor, false);
    }
    int32_t visitors = drop_the_overdue(server);
    bool is_over = server->phase == SERVER_ENDED && (!visitors || link_now() > server->closes_at);
    link_wait(server->host, is_over || events == MAX_EVENTS_PER_POLL ? 0
                            : visitors                               ? fmin(wait, RESEND_SECONDS)
                                                                     : wait);
    return !is_over;
}

void server_stop(Server *server) {
    const char *reason = "the server was stopped";
    if (server->phase == SERVER_PLAYING) turns_end(server, END_STOPPED, reason);
    bool has_game = server->phase == SERVER_ENDED && server->session->game;
    server->phase = SERVER_ENDED;
    server->closes_at = link_now() + PARTING_SECONDS;
    for (Visitor *visitor = server->visitors; visitor < server->visitors + MAX_VISITORS; visitor++) {
        if (visitor->state == VISITOR_NONE || visitor->state == VISITOR_CLOSING) continue;
        if (has_game && visitor->state == VISITOR_ADMITTED)
            turns_send(server, visitor, true);
        else
            visitor_send(visitor, message_of_text(MESSAGE_REFUSED, reason));
        server_part_with(server, visitor, false);
    }
}
