// Going on from the server's own replay, after a crash or a stop.
#include "base/file.h"
#include "game/keeper.h"
#include "game/recording.h"
#include "game/venue.h"
#include "net/server_parts.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

enum { TOKEN_LINE = TOKEN_SIZE, TOKENS_FILE_SIZE = MAX_PLAYERS * TOKEN_LINE };
static const double RETURN_PATIENCE = 60;

// A line for each slot.
void tokens_write(Server *server) {
    if (!server->tokens_path) return;
    int file = open(server->tokens_path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC | O_NOFOLLOW, S_IRUSR | S_IWUSR);
    bool ok = file >= 0;
    for (int32_t slot = 0; ok && slot < MAX_PLAYERS; slot++) ok = dprintf(file, "%s\n", server->places[slot].token) > 0;
    if (!ok || fsync(file) != 0)
        notices_add(&server->session->notices, false, "%s: cannot keep the tokens: %s", server->tokens_path,
                    strerror(errno));
    if (file >= 0) close(file);
}

static void read_tokens(Server *server) {
    Bytes text = {0};
    Error error;
    if (!file_read(server->tokens_path, TOKENS_FILE_SIZE, &text, &error))
        notices_add(&server->session->notices, false, "%s; so players come back by their names alone", error.message);
    Span rest = span_of_bytes(&text), line;
    for (int32_t slot = 0; slot < MAX_PLAYERS && span_split(&rest, '\n', &line); slot++)
        if (line.size == TOKEN_SIZE - 1) memcpy(server->places[slot].token, line.data, line.size);
    array_free(&text);
}

static bool can_resume(const Session *session, Error *error) {
    const Replay *replay = session->replay;
    if (!replay)
        return error_set(error, ERROR_INPUT, "serving a save is not supported; a server resumes from its replay");
    if (!replay->file.label.recipe.options.is_shared || replay->file.label.steps)
        return error_set(error, ERROR_INPUT, "not the replay of a game over the network");
    return !replay->has_other_rules ||
           error_set(error, ERROR_INPUT, "recorded under other rules or tables, so nobody could replay it to rejoin");
}

static bool play_again(Server *server, const Stretch *whole, Error *error) {
    array_each (entry, &whole->entries) {
        const Command *command = &entry->command;
        if (entry->step > whole->last_step || command->player_slot < 0 || command->player_slot >= MAX_PLAYERS)
            return error_set(error, ERROR_INPUT, "corrupt: an entry is out of range");
        while (server_step(server) < entry->step) turns_step(server);
        if (entry->kind == ENTRY_COMMAND) {
            Place *place = &server->places[command->player_slot];
            turns_submit(server, *command);
            place->is_held &= command->kind != COMMAND_LEAVE;
            place->pauses += command->kind == COMMAND_PAUSE && command->number;
        } else if (entry->hash != game_hash(server->session->game)) {
            return error_set(error, ERROR_INPUT, "at %g s the hash is not the recorded one",
                             (double)entry->step / STEPS_PER_SECOND);
        }
    }
    while (server_step(server) < whole->last_step) turns_step(server);
    return true;
}

// The new recording takes the place of the old only once it has caught up.
static bool record_again(Server *server, const Stretch *whole, const char *path, Error *error) {
    Session *session = server->session;
    char *part = text_format("%s.resumed", path);
    bool ok = session_begin(session, server->game, part, error) && play_again(server, whole, error) &&
              (session->recording || error_set(error, ERROR_INPUT, "%s: cannot be written", part)) &&
              (rename(part, path) == 0 || error_set(error, ERROR_INPUT, "%s: %s", path, strerror(errno)));
    if (ok) text_set(&session->recording->path, path);
    if (!ok) remove(part);
    free(part);
    return ok;
}

bool server_resume(Server *server, Error *error) {
    Session *session = server->session;
    const char *path = server->options.path;
    if (!can_resume(session, error)) return error_prefix(error, path);
    Stretch whole = session->replay->whole;
    session->replay->whole = (Stretch){0};
    server->game = session->venue->recipe.options;
    server->game.local_slot = NO_SLOT;
    for (int32_t slot = 0; slot < MAX_PLAYERS; slot++) server->game.slots[slot].name[PLAYER_NAME_SIZE - 1] = 0;
    session_clear_notices(session);
    places_open(server, RETURN_PATIENCE);
    server->tokens_path = text_format("%s.tokens", path);
    read_tokens(server);
    if (!server->options.session.record) server->options.session.record = path;
    bool ok = record_again(server, &whole, server->options.session.record, error);
    schema_free(&stretch_schema, &whole);
    if (!ok) return error_prefix(error, path);

    free(server->tokens_path);
    server->tokens_path = text_format("%s.tokens", session->recording->path);
    tokens_write(server);
    for (int32_t slot = 0; slot < MAX_PLAYERS; slot++) server->places[slot].heard_step = server_step(server);
    notices_add(&session->notices, false, "Resumed at %g s", (double)server_step(server) / STEPS_PER_SECOND);
    server->phase = SERVER_PLAYING;
    server->next_turn_at = server->watched_at = link_now();
    return true;
}
