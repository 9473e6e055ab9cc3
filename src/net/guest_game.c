// The client's game: the server's log goes in, and the player's and the script's commands go out.
#include "game/keeper.h"
#include "net/evidence.h"
#include "net/guest_parts.h"

enum { REPORT_BYTES = 32 << 10, PACKET_BYTES = 1000 };
// The last turn may take the log past its limit.
enum { LONGEST_LOG = MAX_LOG_SIZE + MAX_LOG_SIZE / 2 };
static const double REPORT_SECONDS = 0.25;
// Half of what the server allows. The most is enough for the largest command.
static const BudgetRule ALLOWANCE = {64 << 10, 16 << 10};

void following_free(Following *following) {
    array_each (outgoing, &following->outgoing) array_free(&outgoing->bytes);
    array_free(&following->outgoing);
    array_free(&following->log);
    *following = (Following){0};
}

static int64_t step_of(const Guest *guest) { return guest->session->game->world.steps; }
static bool is_selection(const Command *command) {
    return command->kind == COMMAND_SELECT || command->kind == COMMAND_DESELECT;
}

int32_t guest_backlog(const Guest *guest) {
    const Following *following = &guest->line->following;
    if (guest->state != GUEST_PLAYING) return 0;
    bool ends_sooner = following->has_ending && guest->ending.step < following->last_step;
    return int_clamp((ends_sooner ? guest->ending.step : following->last_step) - step_of(guest), 0, INT32_MAX);
}

bool guest_is_catching_up(const Guest *guest) {
    return guest->state == GUEST_PLAYING && step_of(guest) < guest->start.step;
}

bool guest_awaits_selection(const Guest *guest) {
    return guest->line->following.selections_back < guest->line->following.selections_awaited;
}

static void post(Guest *guest, const Command *command, int64_t heard_step) {
    Following *following = &guest->line->following;
    Outgoing outgoing = {.heard_step = heard_step};
    if (!guest->start.token || !wire_can_carry(command)) return;
    wire_put_command(&outgoing.bytes, command);
    array_push(&following->outgoing, outgoing);
    following->selections_sent += is_selection(command);
}

void guest_submit(Guest *guest, Command command) {
    Following *following = &guest->line->following;
    if (guest->state != GUEST_PLAYING) return;
    post(guest, &command, 0);
    if (is_selection(&command)) following->selections_awaited = following->selections_sent;
}

void guest_flush(Guest *guest) {
    Following *following = &guest->line->following;
    int32_t done = 0;
    while (guest->state == GUEST_PLAYING && done < following->outgoing.count) {
        const Outgoing *queue = following->outgoing.items;
        int32_t end = done, size = 0;
        int64_t heard_step = 0;
        for (; end < following->outgoing.count && size < PACKET_BYTES; end++) {
            size += queue[end].bytes.count;
            if (queue[end].heard_step) heard_step = queue[end].heard_step;
        }
        if (!budget_spend(&guest->line->budget, ALLOWANCE, following->last_step, (size_t)size)) break;
        Bytes message = message_new(MESSAGE_COMMANDS);
        wire_put_number(&message, (uint64_t)heard_step);
        for (; done < end; done++) {
            bytes_append(&message, queue[done].bytes.items, (size_t)queue[done].bytes.count);
            array_free(&following->outgoing.items[done].bytes);
        }
        guest_send(guest, message);
    }
    if (!done) return;
    following->outgoing.count -= done;
    memmove(following->outgoing.items, following->outgoing.items + done,
            (size_t)following->outgoing.count * sizeof(Outgoing));
}

// A player who replays the game sends only what the server has not had from their script before.
static void post_script_commands(Guest *guest) {
    const Game *game = guest->session->game;
    int64_t step = game->world.steps;
    if (step < guest->start.heard_step) return;
    array_each (command, &game->outbox) post(guest, command, step + 1);
    // A server that crashed may have lost the last word of this kind, for which the others' scripts would wait.
    if (step == guest->start.heard_step && game->script.syncs_started)
        post(guest, &(Command){COMMAND_SYNC_READY, .number = game->script.syncs_started}, step + 1);
}

static void report(Guest *guest, bool with_hash) {
    Following *following = &guest->line->following;
    Bytes message = message_new(MESSAGE_PROGRESS);
    wire_put_number(&message, (uint64_t)step_of(guest));
    wire_put_number(&message, (uint64_t)following->log.count);
    if (with_hash) wire_put_number(&message, game_hash(guest->session->game));
    guest_send(guest, message);
    following->reported = following->log.count;
    following->reported_at = link_now();
}

static bool is_sound(const Start *start) {
    const GameOptions *options = &start->options;
    for (const SlotChoice *choice = options->slots; choice < options->slots + MAX_PLAYERS; choice++)
        if (choice->occupant > OCCUPANT_CLOSED || choice->team < 0 || choice->team >= MAX_PLAYERS ||
            choice->name[PLAYER_NAME_SIZE - 1])
            return false;
    bool plays = options->local_slot >= 0 && options->local_slot < MAX_PLAYERS &&
                 options->slots[options->local_slot].occupant == OCCUPANT_USER;
    return options->is_shared && (start->token ? plays : options->local_slot == NO_SLOT) &&
           options->operation_limit >= 0;
}

void guest_take_start(Guest *guest, Reader *in) {
    Session *session = guest->session;
    Start start = {0};
    Error error;
    if (!message_take_object(in, &start_schema, &start) || !is_sound(&start) || !session ||
        guest->state == GUEST_PLAYING) {
        in->failed = true;
        schema_free(&start_schema, &start);
        return;
    }
    schema_free(&start_schema, &guest->start);
    guest->start = start;
    following_free(&guest->line->following);
    if (start.token) token_keep(&guest->options, start.token);
    // The script will say it all again.
    session_stop_recording(session);
    while (session->report.messages.count) free(array_pop(&session->report.messages));
    const Game *before = session->game;
    bool has_begun = session_begin(session, start.options, guest->options.session.record, &error);
    guest->games_begun += session->game != before;
    if (!has_begun) {
        guest_fail(guest, "%s", error.message);
        return;
    }
    guest->state = GUEST_PLAYING;
    post_script_commands(guest);
    report(guest, false);
}

void guest_take_turn(Guest *guest, Reader *in) {
    Following *following = &guest->line->following;
    int64_t step = (int64_t)wire_take_number(in, INT32_MAX);
    size_t from = wire_take_number(in, LONGEST_LOG), have = (size_t)following->log.count;
    if (guest->state != GUEST_PLAYING) in->failed = true;
    // Only an echo can start beyond what has come.
    if (in->failed || from > have) return;
    if (in->rest.size > have - from)
        bytes_append(&following->log, in->rest.data + (have - from), in->rest.size - (have - from));
    if (step > following->last_step) following->last_step = step;
    if (following->log.count - following->reported >= REPORT_BYTES) report(guest, false);
    link_set_patient(guest->line->peer, false);
}

static void finish(Guest *guest) {
    Session *session = guest->session;
    Ending *ending = &guest->ending;
    if (ending->cause != END_MISMATCH) report(guest, true);
    if (ending->cause != END_MISMATCH && game_hash(session->game) != ending->hash) {
        ending->cause = END_MISMATCH;
        text_set(&ending->text, "at the end the hash is not the server's");
    }
    session_stop_recording(session);
    guest->state = GUEST_ENDED;
    if (ending->cause != END_MISMATCH) return;
    char *side =
        guest->start.token ? text_format("player-%d", guest->start.options.local_slot) : text_format("observer");
    evidence_write(session, side, guest->options.session.record, &guest->news);
    free(side);
}

void guest_take_end(Guest *guest, Reader *in) {
    schema_free(&ending_schema, &guest->ending);
    if (!message_take_object(in, &ending_schema, &guest->ending) || !guest->ending.text ||
        guest->state != GUEST_PLAYING) {
        in->failed = true;
        return;
    }
    guest->line->following.has_ending = true;
    if (step_of(guest) >= guest->ending.step) finish(guest);
}

// The log is whole for every step that may be taken, so an entry that is cut short belongs to a later one.
static void submit_due(Guest *guest) {
    Following *following = &guest->line->following;
    int64_t now = step_of(guest), step;
    for (bool is_due = true; is_due && following->played < following->log.count;) {
        Reader log = {.rest = {(const char *)following->log.items + following->played,
                               (size_t)(following->log.count - following->played)}};
        Command command = wire_take_entry(&log, &step);
        is_due = !log.failed && step <= now;
        if (is_due) {
            session_submit(guest->session, command);
            following->played = following->log.count - (int32_t)log.rest.size;
            following->selections_back +=
                is_selection(&command) && command.player_slot == guest->start.options.local_slot &&
                following->selections_back < following->selections_sent && now >= guest->start.step;
        }
        schema_free(&command_schema, &command);
    }
}

void guest_step(Guest *guest) {
    GuestLine *line = guest->line;
    if (!guest_backlog(guest)) return;
    submit_due(guest);
    session_step(guest->session);
    post_script_commands(guest);
    int64_t step = step_of(guest);
    if (step == guest->start.step) line->catch_up_seconds = link_now() - line->began_at;
    if (line->following.has_ending && step == guest->ending.step)
        finish(guest);
    else if (step % CHECK_STEPS == 0 &&
             (!guest_is_catching_up(guest) || link_now() - line->following.reported_at > REPORT_SECONDS))
        report(guest, true);
}
