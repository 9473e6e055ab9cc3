// A save finds its map and data again, or says what is wrong with them.
#include "sessions.h"

#include <stdio.h>

#define SOLDIER FUNCTION("main", "call IssuePointOrder(CreateUnit(Player(0), 'kswd', 0, 0, 0), \"patrol\", 600, 0)")

// Returns the hash that it has five seconds after the save.
static uint64_t make_save(const char *map, SessionOptions options, const char *save) {
    Session *session = open_with(map, options);
    play_seconds(session, 3);
    save_to(session, save);
    play_seconds(session, 5);
    uint64_t hash = game_state_hash(session->game);
    session_close(session);
    return hash;
}

static void assert_goes_on(const char *save, SessionOptions options, uint64_t hash, const char *notice) {
    Session *session = open_with(save, options);
    play_seconds(session, 5);
    cr_assert_eq(game_state_hash(session->game), hash);
    cr_assert(notice ? has_notice(session, notice) : session->notices.count == 0);
    session_close(session);
}

static void move(const char *from, const char *to) { cr_assert_eq(rename(scratch_path(from), scratch_path(to)), 0); }

Test(finding, a_map_is_found_after_the_save_or_both_have_moved) {
    SessionOptions options = bundled_options();
    uint64_t hash = make_save(write_map("a/maps/trial", SOLDIER), options, scratch_path("a/saves/s"));
    move("a/saves/s", "far/away/s");
    assert_goes_on(scratch_path("far/away/s"), options, hash, NULL);
    move("far/away/s", "a/saves/s");
    move("a", "b");
    assert_goes_on(scratch_path("b/saves/s"), options, hash, NULL);
    move("b/maps/trial", "b/saves/trial");
    assert_goes_on(scratch_path("b/saves/s"), options, hash, NULL);
    move("b/saves/trial", "renamed");
    assert_refused(scratch_path("b/saves/s"), options, "a/maps/trial is missing");
    options.content.map = scratch_path("renamed");
    assert_goes_on(scratch_path("b/saves/s"), options, hash, NULL);
}

Test(finding, a_changed_map_or_script_is_named) {
    const char *save = scratch_path("s"), *script = scratch_file("own.j", span_of(SOLDIER));
    make_save(write_map("trial", SOLDIER), bundled_options(), save);
    scratch_file("trial/Units/Units.txt", span_of("[kswd]\nHP=1\n"));
    assert_refused(save, bundled_options(), "trial is not the map that it was made with: Units\\Units.txt differs");
    write_map("trial", SOLDIER "// edited\n");
    assert_refused(save, bundled_options(), "war3map.j differs");

    assert_goes_on(save, bundled_options(), make_save(script, bundled_options(), save), NULL);
    scratch_file("own.j", span_of(FUNCTION("main", "")));
    assert_refused(save, bundled_options(), "own.j has changed");
    remove(script);
    assert_refused(save, bundled_options(), "own.j is missing");
}

Test(finding, data_is_found_untold_and_its_changes_are_named) {
    const char *save = scratch_path("s"), *data = scratch_path("data"), *moved = scratch_path("moved");
    copy_tree(source_path("data"), data);
    SessionOptions told = bundled_options();
    told.content.data = &data;
    told.content.data_count = 1;
    uint64_t hash = make_save(write_map("trial", SOLDIER), told, save);
    assert_goes_on(save, bundled_options(), hash, NULL);
    move("data", "moved");
    assert_refused(save, bundled_options(), "data is missing; give it with --data");
    told.content.data = &moved;
    assert_goes_on(save, told, hash, NULL);

    scratch_file("moved/Units/Upgrades.txt", span_of(""));
    assert_refused(save, told, "moved is not the game data that it was made with: Units\\Upgrades.txt differs");
    told.accepts_changes = true;
    assert_goes_on(save, told, hash, "Upgrades.txt differs");
    scratch_file("moved/Units/Units.txt", span_of(""));
    assert_refused(save, told, "'kswd', which the game data lacks");
    scratch_file("moved/Scripts/Blizzard.j", span_of(FUNCTION("Extra", "")));
    assert_refused(save, told, "the script Blizzard.j differs");

    make_save(scratch_path("trial"), bundled_options(), save);
    assert_goes_on(save, told, hash, NULL);
    told.data_is_chosen = true;
    assert_refused(save, told, "made with the bundled game");
}

Test(finding, a_save_outlives_any_change_to_the_bundled_game) {
    const char *save = scratch_path("s"), *again = scratch_path("again");
    SessionOptions options = bundled_options();
    options.content.bundled_folder = scratch_path("data");
    copy_tree(source_path("data"), scratch_path("data"));
    uint64_t hash = make_save("last-ford", options, save);
    write_map("data/Maps/last-ford", SOLDIER);
    scratch_file("data/Scripts/Blizzard.j", span_of(FUNCTION("Extra", "")));
    assert_goes_on(save, options, hash, "the bundled game has changed");
    move("data/Maps/last-ford", "gone");
    scratch_file("data/Units/Units.txt", span_of("[newu]\nHP=5\n"));
    assert_goes_on(save, options, hash, "the bundled game has changed");
    assert_goes_on(again, options, make_save(save, options, again), "the bundled game has changed");
}

Test(finding, a_failed_load_leaves_the_session_and_a_good_one_keeps_its_content) {
    Session *session = open_plain("last-ford");
    save_to(session, scratch_path("s"));
    const Content *content = session->content;
    uint64_t saved = game_state_hash(session->game);
    play_seconds(session, 1);
    Error error;
    SessionChange change;
    cr_assert_not(session_load(session, scratch_file("bad.wks", span_of("no")), &change, &error));
    cr_assert(change == CHANGED_NOTHING && session->game->world.steps == STEPS_PER_SECOND);
    cr_assert(session_load(session, scratch_path("s"), &change, &error), "%s", error.message);
    cr_assert(change == CHANGED_GAME && session->content == content && game_state_hash(session->game) == saved);
    session_close(session);
}
