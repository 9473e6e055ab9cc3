// The client's connection: finding the server, again if need be, and what is said before the game.
#include "game/keeper.h"
#include "net/guest_parts.h"
#include "net/terms.h"

#include <errno.h>

static const double ATTEMPT_SECONDS = 3, CONNECT_SECONDS = 15, RECONNECT_SECONDS = 120, GOODBYE_SECONDS = 2;
enum { DATAGRAM_HEADERS = 28, MAX_LINE = 2048, MAX_NEWS = 1000 };

static bool parse_address(const char *text, ENetAddress *address, Error *error) {
    const char *colon = strchr(text, ':');
    char *end = NULL;
    long port = colon ? strtol(colon + 1, &end, 10) : DEFAULT_PORT;
    if (!*text || colon == text || (end && *end) || port < 1 || port > UINT16_MAX)
        return error_set(error, ERROR_INPUT, "\"%s\" is not HOST or HOST:PORT, with a port from 1 to 65535", text);
    char *host = text_from_span((Span){text, strcspn(text, ":")});
    bool ok = link_resolve(host, (uint16_t)port, address, error);
    free(host);
    return ok;
}

Guest *guest_open(const GuestOptions *options, Error *error) {
    Guest *guest = memory_new(1, sizeof *guest);
    GuestLine *line = guest->line = memory_new(1, sizeof *line);
    guest->options = *options;
    guest->options.session.is_interactive = false;
    guest->options.session.record = NULL;
    line->began_at = link_now();
    line->kept_token = token_recall(options);
    bool ok = parse_address(options->address, &line->address, error);
    if (ok && options->map) ok = (guest->session = session_prepare(options->map, &guest->options.session, error));
    guest->options.session.record = options->session.record;
    // For a server on this machine, the client's own socket stays on loopback too.
    ENetAddress own = {.host = line->address.host};
    if (ok) line->host = link_open(link_is_loopback(&own) ? &own : NULL, 1);
    if (line->host) return guest;
    if (ok) error_set(error, ERROR_INPUT, "%s: cannot open a socket: %s", options->address, strerror(errno));
    guest_close(guest);
    return NULL;
}

static void say_goodbye(Guest *guest) {
    GuestLine *line = guest->line;
    ENetEvent event;
    guest_flush(guest);
    guest_send(guest, message_new(MESSAGE_LEAVE));
    // ENet throws away what it has not handed over when a peer disconnects, so the server hangs up.
    for (double end = link_now() + GOODBYE_SECONDS; line->is_connected && link_now() < end;) {
        if (enet_host_service(line->host, &event, 10) <= 0) continue;
        if (event.type == ENET_EVENT_TYPE_RECEIVE) enet_packet_destroy(event.packet);
        if (event.type == ENET_EVENT_TYPE_DISCONNECT) line->is_connected = false;
    }
    enet_host_flush(line->host);
}

void guest_hang_up(Guest *guest) {
    if (guest->line->is_connected) enet_peer_disconnect_now(guest->line->peer, 0);
    guest->line->is_connected = false;
}

void guest_close(Guest *guest) {
    if (!guest) return;
    GuestLine *line = guest->line;
    bool may_resume = guest->state == GUEST_FAILED || guest->ending.cause == END_STOPPED;
    if (line->is_connected && guest->start.token && !may_resume) token_keep(&guest->options, NULL);
    if (line->is_connected) say_goodbye(guest);
    if (line->host) enet_host_destroy(line->host);
    following_free(&line->following);
    free(line->kept_token);
    free(line);
    session_close(guest->session);
    schema_free(&roster_schema, &guest->roster);
    schema_free(&start_schema, &guest->start);
    schema_free(&ending_schema, &guest->ending);
    notices_free(&guest->news);
    free(guest);
}

void guest_fail(Guest *guest, const char *format, ...) {
    if (guest->state == GUEST_FAILED) return;
    va_list arguments;
    va_start(arguments, format);
    char *text = text_vformat(format, arguments);
    va_end(arguments);
    error_set(&guest->failure, ERROR_INPUT, "%s: %s", guest->options.address, text);
    guest->state = GUEST_FAILED;
    free(text);
}

void guest_wish(Guest *guest, SeatWish wish) {
    guest_send(guest, message_of_object(MESSAGE_WISH, &seat_wish_schema, &wish));
}
void guest_say(Guest *guest, const char *text) { guest_send(guest, message_of_text(MESSAGE_SAY, text)); }

void guest_set_ready(Guest *guest, bool is_ready) {
    Bytes message = message_new(MESSAGE_READY);
    wire_put_number(&message, is_ready);
    guest_send(guest, message);
}

static void say_hello(Guest *guest) {
    Hello hello = guest->options.hello;
    if (!hello.token) hello.token = guest->line->kept_token;
    if (guest->games_begun) {
        hello.token = guest->start.token;
        hello.has_wish = !hello.token;
        hello.wish.slot = NO_SLOT;
    }
    if (guest->start.token) hello.name = (char *)guest->start.options.slots[guest->start.options.local_slot].name;
    Bytes message = message_new(MESSAGE_HELLO);
    wire_put_number(&message, rules_stamp);
    schema_save_value(&hello_schema, &hello, &message);
    guest->line->is_connected = true;
    link_set_patient(guest->line->peer, true);
    guest_send(guest, message);
}

static bool load_as_offered(Guest *guest, const Terms *offer, Error *error) {
    const GuestOptions *options = &guest->options;
    SessionOptions wanted = options->session;
    if (guest->session && (guest->games_begun || guest->session->content->edition == offer->edition)) return true;
    session_close(guest->session);
    wanted.record = NULL;
    wanted.content.edition = offer->edition == EDITION_ROC ? EDITION_ROC : EDITION_TFT;
    if (offer->is_bundled_game && !wanted.data_is_chosen) wanted.content.data_count = 0;
    guest->session = options->map ? session_prepare(options->map, &wanted, error)
                                  : terms_find_map(offer, &wanted, options->map_folder,
                                                   link_is_loopback(&guest->line->address), error);
    return guest->session;
}

static void take_terms(Guest *guest, Reader *in) {
    Terms offer = {0};
    Error error;
    if (guest->state != GUEST_CONNECTING && guest->state != GUEST_RECONNECTING) in->failed = true;
    bool ok = message_take_object(in, &terms_schema, &offer) && load_as_offered(guest, &offer, &error);
    if (ok) {
        Terms own = terms_of(guest->session, false);
        guest_send(guest, message_of_object(MESSAGE_TERMS, &terms_schema, &own));
        ok = terms_agree(&offer, &own, &error);
    }
    if (!ok && !in->failed) guest_fail(guest, "%s", error.message);
    schema_free(&terms_schema, &offer);
}

static bool is_sound(const LobbyRoster *roster) {
    array_each (seat, &roster->seats)
        if (seat->slot < 0 || seat->slot >= MAX_PLAYERS || seat->team < 0 || seat->team >= MAX_PLAYERS ||
            seat->occupant < OCCUPANT_USER || seat->occupant > OCCUPANT_CLOSED)
            return false;
    return roster->seats.count <= MAX_PLAYERS;
}

static void take_roster(Guest *guest, Reader *in) {
    schema_free(&roster_schema, &guest->roster);
    if (!message_take_object(in, &roster_schema, &guest->roster) || !is_sound(&guest->roster) || !guest->session) {
        in->failed = true;
    } else if (guest->games_begun) {
        guest_fail(guest, "the server has begun another game");
    } else if (guest->state == GUEST_CONNECTING) {
        guest->state = GUEST_IN_LOBBY;
        if (guest->options.is_ready_at_once) guest_set_ready(guest, true);
    }
}

static void take_text(Guest *guest, bool is_refusal, Reader *in) {
    char *text = plain_line(read_span(in, in->rest.size), MAX_LINE);
    if (is_refusal)
        guest_fail(guest, "%s", text);
    else if (guest->news.count < MAX_NEWS)
        array_push(&guest->news, (Notice){.text = text_format("%s", text)});
    free(text);
}

static void take_packet(Guest *guest, const ENetEvent *event) {
    Reader in = {.rest = {(const char *)event->packet->data, event->packet->dataLength}};
    uint8_t kind = read_u8(&in);
    // An echo may overtake the start.
    if (event->channelID == CHANNEL_ECHO && guest->state != GUEST_PLAYING) return;
    switch (kind) {
    case MESSAGE_REFUSED:
    case MESSAGE_SAY: take_text(guest, kind == MESSAGE_REFUSED, &in); break;
    case MESSAGE_TERMS: take_terms(guest, &in); break;
    case MESSAGE_ROSTER: take_roster(guest, &in); break;
    case MESSAGE_START: guest_take_start(guest, &in); break;
    case MESSAGE_TURN: guest_take_turn(guest, &in); break;
    case MESSAGE_END: guest_take_end(guest, &in); break;
    default: in.failed = true;
    }
    if (in.failed) guest_fail(guest, "the server sent a malformed message");
}

static void lose_server(Guest *guest) {
    GuestLine *line = guest->line;
    const Following *following = &line->following;
    bool was_connected = line->is_connected;
    line->is_connected = false;
    line->peer = NULL;
    if (!was_connected || (following->has_ending && following->last_step >= guest->ending.step)) return;
    if (!guest->games_begun || following->has_ending) {
        guest_fail(guest, "the connection was lost");
    } else if (guest->state == GUEST_PLAYING) {
        guest->state = GUEST_RECONNECTING;
        line->began_at = link_now();
        notices_add(&guest->news, false, "The connection was lost; trying again for %g seconds", RECONNECT_SECONDS);
    }
}

static void keep_trying(Guest *guest) {
    GuestLine *line = guest->line;
    double now = link_now();
    if (line->is_connected || (guest->state != GUEST_CONNECTING && guest->state != GUEST_RECONNECTING)) return;
    if (line->tried_at > 0 && now - line->began_at > (guest->games_begun ? RECONNECT_SECONDS : CONNECT_SECONDS)) {
        guest_fail(guest, "no server answers there");
    } else if (!line->peer || now - line->tried_at > ATTEMPT_SECONDS) {
        if (line->peer) enet_peer_reset(line->peer);
        line->peer = enet_host_connect(line->host, &line->address, CHANNEL_COUNT, 0);
        line->tried_at = now;
    }
}

static bool is_over(const Guest *guest) { return guest->state == GUEST_FAILED || guest->state == GUEST_ENDED; }

void guest_poll(Guest *guest, double longest_wait) {
    ENetHost *host = guest->line->host;
    ENetEvent event;
    if (is_over(guest)) return;
    keep_trying(guest);
    guest_flush(guest);
    link_wait(host, longest_wait);
    for (int32_t i = 0; i < MAX_EVENTS_PER_POLL && !is_over(guest) && enet_host_service(host, &event, 0) > 0; i++) {
        if (event.type == ENET_EVENT_TYPE_CONNECT) say_hello(guest);
        if (event.type == ENET_EVENT_TYPE_DISCONNECT) lose_server(guest);
        if (event.type != ENET_EVENT_TYPE_RECEIVE) continue;
        take_packet(guest, &event);
        enet_packet_destroy(event.packet);
    }
    enet_host_flush(host);
}

Traffic guest_traffic(const Guest *guest) {
    const GuestLine *line = guest->line;
    const ENetHost *host = line->host;
    return (Traffic){host->totalSentData + (int64_t)host->totalSentPackets * DATAGRAM_HEADERS,
                     host->totalReceivedData + (int64_t)host->totalReceivedPackets * DATAGRAM_HEADERS,
                     line->is_connected ? (int32_t)line->peer->roundTripTime : 0, line->catch_up_seconds};
}
