// Who is let in: the same rules, the password, the same map and data, and after the start a token.
#include "net/server_parts.h"
#include "net/terms.h"

// Takes as long wherever they differ.
static bool is_secret(const char *secret, const char *guess) {
    size_t size = strlen(secret), guess_size = strlen(text_or_empty(guess));
    bool differs = size != guess_size;
    for (size_t i = 0; i < size && i < guess_size; i++) differs |= secret[i] != guess[i];
    return !differs;
}

static bool wants_to_observe(const Hello *hello) { return hello->has_wish && hello->wish.slot == NO_SLOT; }

static int32_t slot_of_token(const Server *server, const char *token) {
    for (int32_t slot = 0; slot < MAX_PLAYERS; slot++)
        if (*server->places[slot].token && is_secret(server->places[slot].token, token)) return slot;
    return NO_SLOT;
}

// Where a resumed server has lost the tokens, the name has to do.
static int32_t find_place(const Server *server, const Hello *hello) {
    int32_t found = slot_of_token(server, hello->token);
    for (int32_t slot = 0; slot < MAX_PLAYERS && found == NO_SLOT; slot++)
        if (server->places[slot].is_held && !*server->places[slot].token &&
            strcmp(place_name(server, slot), hello->name) == 0)
            found = slot;
    return found;
}

static const char *find_objection(Server *server, const Hello *hello) {
    const char *password = text_or_empty(server->options.password);
    int32_t slot = find_place(server, hello);
    if (*password && !is_secret(password, hello->password) && slot_of_token(server, hello->token) == NO_SLOT)
        return *text_or_empty(hello->password) ? "the password is wrong" : "the game needs a password";
    if (server->phase == SERVER_ENDED && !server->session->game) return "the server is closing";
    if (wants_to_observe(hello))
        return lobby_count_observers(server) < MAX_OBSERVERS ? NULL : "there is no room for another observer";
    if (server->phase == SERVER_IN_LOBBY) return NULL;
    if (slot != NO_SLOT)
        return server->places[slot].is_held ? NULL : "that player has left the game, and can only observe";
    return hello->token ? "the token is not one of this game"
                        : "the game has started; rejoin with your token, or observe";
}

// One who has guessed too often learns nothing, even of a guess that is right.
static const char *weigh_guess(Server *server, const Visitor *visitor) {
    const char *password = text_or_empty(server->options.password), *guess = text_or_empty(visitor->hello.password);
    if (!*password || !*guess || slot_of_token(server, visitor->hello.token) != NO_SLOT) return NULL;
    uint32_t host = visitor->peer->address.host;
    if (!guesses_allow(&server->guesses, host, link_now())) return "too many wrong passwords; try again in a while";
    if (!is_secret(password, guess)) guesses_note_wrong(&server->guesses, host, link_now());
    return NULL;
}

void door_take_hello(Server *server, Visitor *visitor, Reader *in) {
    Hello *hello = &visitor->hello;
    if (wire_take_number(in, UINT64_MAX) != rules_stamp) {
        if (!in->failed)
            server_refuse(server, visitor, "the rules differ: the server is a build of Warkeep from other source");
        return;
    }
    message_take_object(in, &hello_schema, hello);
    // With room for a number that tells namesakes apart.
    char *name = plain_line(span_trim(span_of(hello->name)), PLAYER_NAME_SIZE - sizeof " 99");
    text_set(&hello->name, *name ? name : "Player");
    free(name);
    if (in->failed) return;
    const char *objection = weigh_guess(server, visitor);
    if (!objection) objection = find_objection(server, hello);
    if (objection) {
        server_refuse(server, visitor, objection);
        return;
    }
    Terms terms = terms_of(server->session, link_is_loopback(&visitor->peer->address));
    visitor_send(visitor, message_of_object(MESSAGE_TERMS, &terms_schema, &terms));
    visitor->state = VISITOR_LOADING;
    visitor->since = link_now();
    link_set_patient(visitor->peer, true);
}

static void admit_late(Server *server, Visitor *visitor) {
    if (!wants_to_observe(&visitor->hello)) {
        int32_t slot = find_place(server, &visitor->hello);
        Place *place = &server->places[slot];
        Visitor *old = place->visitor;
        if (old) {
            old->slot = NO_SLOT;
            visitor_send(old, message_of_text(MESSAGE_REFUSED, "the same player has joined from elsewhere"));
            server_part_with(server, old, false);
        }
        if (!*place->token && place_give_token(place)) tokens_write(server);
        place->visitor = visitor;
        place->absent_for = 0;
        visitor->slot = slot;
        text_set(&visitor->hello.name, place_name(server, slot));
    }
    server_announce(server, visitor->slot == NO_SLOT ? "%s observes" : "%s is back", visitor->hello.name);
    visitor->state = VISITOR_ADMITTED;
    turns_send_start(server, visitor);
}

void door_take_terms(Server *server, Visitor *visitor, Reader *in) {
    Terms theirs = {0}, ours = terms_of(server->session, false);
    Error error;
    bool agrees = message_take_object(in, &terms_schema, &theirs) && terms_agree(&ours, &theirs, &error);
    schema_free(&terms_schema, &theirs);
    if (in->failed) return;
    // The game may have started while it loaded.
    const char *objection = agrees ? find_objection(server, &visitor->hello) : error.message;
    link_set_patient(visitor->peer, false);
    if (objection)
        server_refuse(server, visitor, objection);
    else if (server->phase != SERVER_IN_LOBBY)
        admit_late(server, visitor);
    else if (!lobby_admit(server, visitor))
        server_refuse(server, visitor,
                      visitor->hello.has_wish ? "that slot is not open" : "every slot is taken; you can observe");
}
