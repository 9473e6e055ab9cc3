// Before the game: who sits where, and who is ready.
#include "game/keeper.h"
#include "game/recording.h"
#include "net/server_parts.h"

static const double LOADING_PATIENCE = 60;

int32_t lobby_count_observers(Server *server) {
    int32_t count = 0;
    each_admitted(visitor, server) count += visitor->slot == NO_SLOT;
    return count;
}

// Whoever has been here longest.
static const Visitor *find_host(Server *server) {
    const Visitor *host = NULL;
    each_admitted(visitor, server) if (!host || visitor->since < host->since) host = visitor;
    return host;
}

static void send_rosters(Server *server) {
    LobbyRoster roster = {.seats = server->roster.seats};
    each_admitted(visitor, server) if (visitor->slot == NO_SLOT) array_push(&roster.observers, visitor->hello.name);
    each_admitted(visitor, server) {
        roster.own_slot = visitor->slot;
        roster.is_host = visitor == find_host(server);
        visitor_send(visitor, message_of_object(MESSAGE_ROSTER, &roster_schema, &roster));
    }
    array_free(&roster.observers);
}

static bool is_name_taken(Server *server, const char *name) {
    each_admitted(visitor, server) if (text_equals_any_case(visitor->hello.name, name)) return true;
    return false;
}

static void make_name_unique(Server *server, char **name) {
    char *wanted = text_format("%s", *name);
    for (int32_t number = 2; is_name_taken(server, *name); number++) {
        free(*name);
        *name = text_format("%s %d", wanted, number);
    }
    free(wanted);
}

// `seat` is NULL to observe.
static void move_to(Server *server, Visitor *visitor, LobbySeat *seat) {
    LobbySeat *old = seats_find(&server->roster, visitor->slot);
    if (old) {
        text_set(&old->user, NULL);
        old->is_ready = false;
    }
    if (seat) text_set(&seat->user, visitor->hello.name);
    visitor->slot = seat ? seat->slot : NO_SLOT;
}

bool lobby_admit(Server *server, Visitor *visitor) {
    const Hello *hello = &visitor->hello;
    LobbySeat *found = NULL;
    array_each (seat, &server->roster.seats)
        if (!found && seat_is_open(seat) && (!hello->has_wish || hello->wish.slot == seat->slot)) found = seat;
    if (!found && (!hello->has_wish || hello->wish.slot != NO_SLOT)) return false;
    make_name_unique(server, &visitor->hello.name);
    move_to(server, visitor, found);
    if (found && hello->has_wish) seat_grant(found, hello->wish);
    visitor->state = VISITOR_ADMITTED;
    visitor->since = link_now();
    server_announce(server, found ? "%s has joined" : "%s observes", hello->name);
    send_rosters(server);
    return true;
}

void lobby_release(Server *server, Visitor *visitor) {
    move_to(server, visitor, NULL);
    server_announce(server, "%s has left", visitor->hello.name);
    send_rosters(server);
}

static bool has_other_user_seat(const Server *server, const LobbySeat *but) {
    array_each (seat, &server->roster.seats)
        if (seat != but && seat->occupant == OCCUPANT_USER) return true;
    return false;
}

// The host fills a seat in which nobody sits, but leaves one for a user.
static void arrange(const Server *server, LobbySeat *seat, SeatWish wish) {
    if (!seat->is_fixed && wish.occupant >= OCCUPANT_USER && wish.occupant <= OCCUPANT_CLOSED &&
        has_other_user_seat(server, seat))
        seat->occupant = wish.occupant;
    if (!seat->keeps_map_setup) seat_grant(seat, wish);
}

// OCCUPANT_OF_MAP stands for the sender. What is no longer possible is passed over, since wishes cross on the way.
void lobby_take_wish(Server *server, Visitor *visitor, Reader *in) {
    SeatWish wish = {0};
    if (!message_take_object(in, &seat_wish_schema, &wish) || server->phase != SERVER_IN_LOBBY) return;
    LobbySeat *seat = seats_find(&server->roster, wish.slot);
    bool is_for_self = wish.occupant == OCCUPANT_OF_MAP;
    if (is_for_self && (seat ? seat_is_open(seat) : lobby_count_observers(server) < MAX_OBSERVERS))
        move_to(server, visitor, seat);
    if (seat && seat->slot == visitor->slot)
        seat_grant(seat, wish);
    else if (seat && !seat->user && !is_for_self && visitor == find_host(server))
        arrange(server, seat, wish);
    send_rosters(server);
}

void lobby_take_ready(Server *server, Visitor *visitor, Reader *in) {
    bool is_ready = wire_take_number(in, 1);
    LobbySeat *seat = seats_find(&server->roster, visitor->slot);
    if (!seat || in->failed || server->phase != SERVER_IN_LOBBY) return;
    seat->is_ready = is_ready;
    send_rosters(server);
}

static bool begin(Server *server, Error *error) {
    server->game = server->options.session.game;
    server->game.is_shared = true;
    server->game.local_slot = NO_SLOT;
    seats_fill(&server->roster, &server->game);
    places_open(server, LOADING_PATIENCE);
    for (Place *place = server->places; place < server->places + MAX_PLAYERS; place++)
        if (place->is_held && !place_give_token(place))
            return error_set(error, ERROR_INPUT, "the system gives no random bytes");
    // The clients set up their games while the server does.
    each_admitted(visitor, server) {
        if (visitor->slot != NO_SLOT) server->places[visitor->slot].visitor = visitor;
        turns_send_start(server, visitor);
    }
    enet_host_flush(server->host);
    return session_begin(server->session, server->game, server->options.session.record, error);
}

void lobby_start_when_ready(Server *server) {
    Session *session = server->session;
    Error error;
    if (!seats_are_ready(&server->roster)) return;
    if (!begin(server, &error)) {
        notices_add(&session->notices, true, "%s", error.message);
        server_stop(server);
        return;
    }
    server->phase = SERVER_PLAYING;
    notices_add(&session->notices, false, "The game has started");
    if (session->recording) {
        notices_add(&session->notices, false, "Recording to %s", session->recording->path);
        server->tokens_path = text_format("%s.tokens", session->recording->path);
        tokens_write(server);
    }
    // So that a script's first wait for the others knows who they are.
    for (int32_t slot = 0; slot < MAX_PLAYERS; slot++)
        if (server->places[slot].is_held) turns_submit(server, (Command){COMMAND_SYNC_READY, .player_slot = slot});
    server->next_turn_at = server->watched_at = link_now();
}
