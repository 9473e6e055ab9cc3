// What the server takes from a client during the game, and what it does about a hash that differs.
#include "game/keeper.h"
#include "net/evidence.h"
#include "net/server_parts.h"

enum { PAUSES_EACH = 3, MOST_EVIDENCE = 8 };

static bool is_first_user(const Server *server, int32_t slot) {
    for (int32_t before = 0; before < slot; before++)
        if (server->places[before].is_held) return false;
    return true;
}

static bool decline(const Visitor *visitor, const char *reason) {
    visitor_send(visitor, message_of_text(MESSAGE_SAY, reason));
    return false;
}

// The game itself, on every machine, passes over units that the player may not command.
static bool allows(Server *server, const Visitor *visitor, const Command *command) {
    Place *place = &server->places[visitor->slot];
    if (command->kind == COMMAND_SET_SPEED)
        return is_first_user(server, visitor->slot) || decline(visitor, "Only the first player sets the speed");
    if (command->kind != COMMAND_PAUSE) return command->kind != COMMAND_LEAVE;
    if (command->number && place->pauses == PAUSES_EACH) return decline(visitor, "You have no pauses left");
    place->pauses += command->number != 0;
    if (command->number)
        server_announce(server, "%s has paused the game, and has %d pauses left", visitor->hello.name,
                        PAUSES_EACH - place->pauses);
    else if (server->session->game->world.is_paused)
        server_announce(server, "%s has resumed the game", visitor->hello.name);
    return true;
}

void referee_take_commands(Server *server, Visitor *visitor, Reader *in) {
    if (server->phase == SERVER_IN_LOBBY || visitor->slot == NO_SLOT) in->failed = true;
    int64_t heard_step = (int64_t)wire_take_number(in, (uint64_t)server_step(server) + 1);
    if (heard_step) server->places[visitor->slot].heard_step = heard_step;
    while (!in->failed && in->rest.size) {
        Command command = wire_take_command(in);
        command.player_slot = visitor->slot;
        if (!in->failed && server->phase == SERVER_PLAYING && allows(server, visitor, &command))
            turns_submit(server, command);
        schema_free(&command_schema, &command);
    }
}

// The client plays on to the server's step, so that the two saves are of the same moment.
static void drop_odd_one(Server *server, Visitor *visitor, int64_t step) {
    Session *session = server->session;
    Ending ending = {END_MISMATCH, server_step(server), game_hash(session->game),
                     text_format("at %g s the hash of %s is not the server's", (double)step / STEPS_PER_SECOND,
                                 visitor->hello.name)};
    turns_send(server, visitor, true);
    visitor_send(visitor, message_of_object(MESSAGE_END, &ending_schema, &ending));
    server_announce(server, "Out of step: %s", ending.text);
    if (server->mismatches++ < MOST_EVIDENCE)
        evidence_write(session, "server", server->options.session.record, &session->notices);
    server_part_with(server, visitor, true);
    free(ending.text);
}

void referee_take_progress(Server *server, Visitor *visitor, Reader *in) {
    if (server->phase == SERVER_IN_LOBBY) in->failed = true;
    int64_t step = (int64_t)wire_take_number(in, (uint64_t)visitor->told_step);
    int32_t received = (int32_t)wire_take_number(in, (uint64_t)visitor->sent);
    bool has_hash = in->rest.size, is_last = server->phase == SERVER_ENDED && step == server->ending.step;
    uint64_t hash = has_hash ? wire_take_number(in, UINT64_MAX) : 0;
    if (step < visitor->step || (has_hash && !is_last && (step == 0 || step % CHECK_STEPS))) in->failed = true;
    if (in->failed) return;

    bool has_advanced = step > visitor->step;
    visitor->step = step;
    visitor->received = received;
    if (has_hash) link_set_patient(visitor->peer, false);
    if (has_advanced && visitor->slot != NO_SLOT) place_note_progress(server, visitor);
    if (has_advanced && server->phase == SERVER_ENDED) server->closes_at = link_now() + LINGER_SECONDS;
    if (has_hash && hash != (is_last ? server->ending.hash : server->hashes.items[step / CHECK_STEPS - 1]))
        drop_odd_one(server, visitor, step);
}
