// Preload files in the profile.
#include "game/shelf.h"
#include "sessions.h"

// It counts its own runs in a file.
// clang-format off
static const char counting[] = FUNCTION("main",
    "call Preloader(\"Counts\\\\runs.txt\")\n"
    SAY("I2S(GetPlayerTeam(Player(9)))")
    "call Preload(\"\\\")\\ncall SetPlayerTeam(Player(9), \" + I2S(GetPlayerTeam(Player(9)) + 100) + \")\\n//\")\n"
    "call PreloadGenEnd(\"Counts\\\\runs.txt\")\n"
    "call PreloadGenEnd(\"..\\\\..\\\\outside.txt\")");
// clang-format on

static long run_once(const char *map) {
    SessionOptions options = bundled_options();
    options.profile = scratch_path("profile");
    Session *session = open_with(map, options);
    play_seconds(session, 1);
    long count = strtol(take_text(session), NULL, 10);
    session_close(session);
    return count;
}

Test(preload, a_file_reaches_the_next_game_and_stays_in_the_profile) {
    const char *map = write_map("counting", counting);
    long first = run_once(map);
    cr_assert_eq(run_once(map), first + 100);
    NameList files = shelf_list(&(Shelf){.folder = scratch_path("profile")}, SHELF_MAP_DATA, ".pld");
    cr_assert_eq(files.count, 1);
    cr_assert_str_eq(files.items[0], "counts\\runs.txt");
    names_free(&files);
}

Test(preload, a_broken_file_is_named) {
    const char *map = write_map("broken", FUNCTION("main", "call Preloader(\"bad.txt\")\n" SAY("\"on\"")));
    scratch_file("broken/bad.txt", span_of("function PreloadFiles takes\n"));
    Session *session = open_plain(map);
    const Report *report = session->game->script.report;
    cr_assert_eq(report->messages.count, 1, "the caller goes on");
    cr_assert(report->errors.count == 1 && strstr(report->errors.items[0].file, "bad.txt"));
    session_close(session);
}
