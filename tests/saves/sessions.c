#include "sessions.h"

#include "base/file.h"

static Arena texts;

SessionOptions bundled_options(void) {
    return (SessionOptions){{.bundled_folder = source_path("data")},
                            .game = {.seed = 1, .difficulty = DIFFICULTY_NORMAL}};
}

const char *write_map(const char *folder, const char *script) {
    char *description = text_format("%s/map.txt", folder), *name = text_format("%s/war3map.j", folder);
    char *whole = text_format("%s" FUNCTION("config", "call SetPlayerController(Player(0), MAP_CONTROL_USER)\n"
                                                      "call SetPlayerController(Player(1), MAP_CONTROL_COMPUTER)"),
                              script);
    scratch_file(description, span_of("[Map]\nName=Trial\nSize=16,16\n[Players]\n0=One\n1=Two\n"));
    scratch_file(name, span_of(whole));
    free(description);
    free(name);
    free(whole);
    return scratch_path(folder);
}

Span read_whole(const char *path) {
    Bytes bytes = {0};
    Error error;
    cr_assert(file_read(path, 1 << 28, &bytes, &error), "%s", error.message);
    Span kept = {arena_text(&texts, span_of_bytes(&bytes)), (size_t)bytes.count};
    array_free(&bytes);
    return kept;
}

Session *open_with(const char *path, SessionOptions options) {
    Error error;
    Session *session = session_open(path, &options, &error);
    cr_assert(session, "%s", error.message);
    return session;
}

Session *open_plain(const char *path) { return open_with(path, bundled_options()); }

void assert_refused(const char *path, SessionOptions options, const char *part_of_message) {
    Error error;
    cr_assert_null(session_open(path, &options, &error), "opened, where \"%s\" was expected", part_of_message);
    cr_assert(error.kind == ERROR_INPUT && strstr(error.message, part_of_message), "%s", error.message);
}

void play_seconds(Session *session, float seconds) {
    for (int32_t left = (int32_t)(seconds * STEPS_PER_SECOND); left > 0; left--) session_step(session);
}

void play_to_the_end(Session *session) {
    for (int32_t left = 600 * STEPS_PER_SECOND; left > 0; left--) {
        if (session->replay ? session->game->world.steps == session_last_step(session) : game_is_over(session->game))
            return;
        session_step(session);
    }
    cr_assert_fail("the game goes on");
}

void save_to(Session *session, const char *path) {
    Error error;
    cr_assert(session_save(session, path, &error), "%s", error.message);
}

SessionChange follow(Session *session) {
    Error error;
    SessionChange change;
    cr_assert(session_follow(session, &change, &error), "%s", error.message);
    return change;
}

const char *take_text(Session *session) {
    Bytes text = {0};
    array_each (message, &session->report.messages) {
        bytes_append(&text, *message, strlen(*message));
        array_push(&text, '\n');
        free(*message);
    }
    session->report.messages.count = 0;
    cr_assert_eq(session->report.errors.count, 0, "%s",
                 session->report.errors.count ? session->report.errors.items->message : "");
    const char *kept = arena_text(&texts, span_of_bytes(&text));
    array_free(&text);
    return kept;
}

bool has_notice(const Session *session, const char *part) {
    array_each (notice, &session->notices)
        if (strstr(notice->text, part)) return true;
    return false;
}

Unit *find_unit(const Session *session, int32_t slot, const char *type) {
    pool_each (unit, &session->game->world.units)
        if (unit->owner_slot == slot && unit->type_id == RAWCODE(type)) return unit;
    cr_assert_fail("player %d has no '%s'", slot, type);
    return NULL;
}
