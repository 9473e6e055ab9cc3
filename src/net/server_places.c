// The users of a running game: waiting for a slow one, but not for long, and keeping a dropped one's place.
#include "net/server_parts.h"

#include <stdio.h>
#include <sys/random.h>

// A player may hold up the rest this long, and earns it back ten times more slowly.
static const double PATIENCE_SECONDS = 3, PATIENCE_REGAINED = 0.1, MOST_LEAD_FACTOR = 8;
enum { LEAD_STEPS = 3 * STEPS_PER_SECOND };

void places_open(Server *server, double patience) {
    for (int32_t slot = 0; slot < MAX_PLAYERS; slot++) {
        if (server->game.slots[slot].occupant != OCCUPANT_USER) continue;
        server->places[slot] = (Place){.is_held = true, .is_awaited = true, .patience = patience};
        server->has_had_users = true;
    }
}

bool place_give_token(Place *place) {
    uint8_t bytes[TOKEN_SIZE / 2];
    if (getentropy(bytes, sizeof bytes) != 0) return false;
    for (size_t i = 0; i < sizeof bytes; i++) snprintf(&place->token[2 * i], 3, "%02x", bytes[i]);
    return true;
}

const char *place_name(const Server *server, int32_t slot) { return (const char *)server->game.slots[slot].name; }

static void give_up(Server *server, int32_t slot) {
    server->places[slot].is_held = false;
    turns_submit(server, (Command){COMMAND_LEAVE, .player_slot = slot});
    server_announce(server, "%s has left the game", place_name(server, slot));
}

void place_release(Server *server, Visitor *visitor, bool is_for_good) {
    Place *place = &server->places[visitor->slot];
    place->visitor = NULL;
    place->is_awaited = false;
    if (server->phase != SERVER_PLAYING) return;
    if (is_for_good)
        give_up(server, visitor->slot);
    else
        server_announce(server, "%s has lost the connection, and has %g seconds to come back", visitor->hello.name,
                        server->options.grace_seconds);
}

static bool lags(const Server *server, const Visitor *visitor) {
    double lead = LEAD_STEPS * fmin(fmax(server->options.pace, 1), MOST_LEAD_FACTOR);
    return !visitor || visitor->step < 0 || (double)(server_step(server) - visitor->step) > lead;
}

// A game that runs faster than real time goes at the pace of its slowest player, for as long as they get on at all.
void place_note_progress(Server *server, const Visitor *visitor) {
    Place *place = &server->places[visitor->slot];
    if (server->options.pace > 1) {
        place->patience = fmax(place->patience, PATIENCE_SECONDS);
        place->is_awaited = true;
    }
    if (!lags(server, visitor)) place->patience = fmin(place->patience, PATIENCE_SECONDS);
}

static bool holds_game(Server *server, int32_t slot, double seconds) {
    Place *place = &server->places[slot];
    if (!lags(server, place->visitor)) {
        place->patience = fmin(place->patience + seconds * PATIENCE_REGAINED, PATIENCE_SECONDS);
        place->is_awaited |= place->patience >= PATIENCE_SECONDS;
        return false;
    }
    if (!place->is_awaited) return false;
    place->patience = fmax(place->patience - seconds, 0);
    place->is_awaited = place->patience > 0;
    if (!place->is_awaited)
        server_announce(server, "%s lags, and the game goes on without waiting", place_name(server, slot));
    return place->is_awaited;
}

bool places_are_deserted(const Server *server) {
    for (int32_t slot = 0; slot < MAX_PLAYERS; slot++)
        if (server->places[slot].is_held) return false;
    return server->has_had_users;
}

bool places_hold_game(Server *server) {
    double now = link_now(), seconds = now - server->watched_at;
    bool is_held = false, has_users = false, has_company = false;
    server->watched_at = now;
    for (int32_t slot = 0; slot < MAX_PLAYERS; slot++) {
        has_users |= server->places[slot].is_held;
        has_company |= server->places[slot].visitor != NULL;
    }
    // When everybody is gone, the fault is likely at this end: nobody loses their place, and the game can be resumed.
    server->deserted_for = has_users && !has_company ? server->deserted_for + seconds : 0;
    if (server->deserted_for > server->options.grace_seconds) turns_end(server, END_STOPPED, "no player has come back");
    if (has_users && !has_company) return true;
    for (int32_t slot = 0; slot < MAX_PLAYERS; slot++) {
        Place *place = &server->places[slot];
        if (place->is_held && !place->visitor) place->absent_for += seconds;
        if (place->is_held && place->absent_for > server->options.grace_seconds) give_up(server, slot);
        if (place->is_held) is_held |= holds_game(server, slot, seconds);
    }
    return is_held;
}
