#include "base/file.h"
#include "sessions.h"

#include <sys/wait.h>

static const char *output;

// Runs in the scratch folder, and returns the exit status. `output` gets both streams.
static int warkeep(const char *arguments) {
    char *command =
        text_format("cd '%s' && env -u WARKEEP_DATA XDG_CONFIG_HOME=. XDG_DATA_HOME=home HOME=home '%s' %s > out 2>&1",
                    scratch_path(""), WARKEEP_PROGRAM, arguments);
    int status = system(command);
    free(command);
    output = read_whole(scratch_path("out")).data;
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

static void expect(const char *arguments, int status, const char *part) {
    cr_assert_eq(warkeep(arguments), status, "%s: %s", arguments, output);
    cr_assert(strstr(output, part), "%s: no \"%s\" in: %s", arguments, part, output);
}

Test(command_line, a_new_process_goes_on_from_a_save_and_diff_names_what_differs) {
    expect("run last-ford --seconds 60 --save straight --record replay", 0, "60 game seconds");
    expect("run last-ford --seconds 30 --save half", 0, "30 game seconds");
    expect("diff half straight", 1, "world.steps: 1200, then 2400\n");
    expect("diff half straight --json", 1, "\"field\": \"world.steps\"");
    expect("run half --seconds 30 --save half", 0, "60 game seconds");
    expect("diff half straight", 0, "the same game");
    expect("run replay --save replayed", 0, "all 13 hashes match");
    expect("diff replayed straight", 0, "the same game");
    expect("run replay --seconds 10 --json", 0, "\"hashes_matched\": 2");
    expect("diff replay straight", 2, "replay: a replay");
    expect("run half --seconds 0 --seed 2", 0, "--seed does not apply");
    expect("diff half", 2, "two saves");
}

Test(command_line, a_file_that_raises_the_limit_on_operations_says_so_before_it_runs) {
    scratch_file("own.j", span_of(FUNCTION("main", "")));
    expect("run own.j --seconds 1 --op-limit 0 --save free", 0, "1 game seconds");
    cr_expect_null(strstr(output, "may hang"));
    expect("run free --seconds 1", 0, "started with --op-limit 0, so a script that never ends may hang it");
    expect("run own.j --seconds 1 --op-limit 3000001 --record raised", 0, "1 game seconds");
    expect("run raised", 0, "started with --op-limit 3000001");
    expect("run own.j --seconds 1 --op-limit 3000000 --save usual", 0, "1 game seconds");
    expect("run usual --seconds 1", 0, "2 game seconds");
    cr_expect_null(strstr(output, "may hang"));
}

Test(command_line, an_output_that_cannot_be_written_is_refused_before_the_run) {
    scratch_file("own.j", span_of(FUNCTION("main", "")));
    expect("run own.j --save nowhere/s", 2, "nowhere/s: cannot be written");
    expect("run own.j --record own.j", 2, "would be written over");
    expect("run own.j --save s --record s", 2, "a file each");
    expect("run own.j --profile own.j", 2, "must be a folder");
    cr_assert_null(strstr(output, "game seconds"));
}

Test(command_line, an_output_replaces_only_a_file_of_its_own_kind) {
    scratch_file("own.j", span_of(FUNCTION("main", "")));
    scratch_file("nameless", span_of("HM3W and the rest of a map"));
    expect("run own.j --seconds 1 --save ./s --record s", 2, "a file each");
    expect("run own.j --seconds 1 --save s --record r", 0, "1 game seconds");
    expect("run s --seconds 1 --save own.j", 2, "own.j: that is a map, a script, a table or art");
    expect("run s --seconds 1 --record nameless", 2, "nameless: that is a map");
    expect("run own.j --seconds 1 --record s", 2, "s: that is a save");
    expect("run own.j --seconds 1 --save r", 2, "r: that is a replay");
    expect("run own.j --seconds 2 --save s --record r", 0, "2 game seconds");
}

Test(command_line, a_run_follows_its_script_and_keeps_only_what_it_is_told_to) {
    write_map("one",
              FUNCTION("main",
                       "call StoreInteger(InitGameCache(\"c\"), \"m\", \"k\", 7)\n"
                       "call SaveGameCache(InitGameCache(\"c\"))\ncall TriggerSleepAction(1)\n"
                       "call RemovePlayer(Player(0), PLAYER_GAME_RESULT_VICTORY)\ncall ChangeLevel(\"two\", false)"));
    write_map(
        "two",
        FUNCTION(
            "main",
            SAY("\"k=\" + I2S(GetStoredInteger(InitGameCache(\"c\"), \"m\", \"k\"))") "call ChangeLevel(\"three\", "
                                                                                      "false)"));
    expect("run one", 0, "player 0: victory");
    expect("run one --follow", 0, "k=7");
    expect("run two --strict", 1, "three: no such");
    cr_assert(strstr(output, "k=0") && !path_exists(scratch_path("home")));
    scratch_file("t.j", span_of(FUNCTION("test_nothing", "")));
    expect("test t.j --map one --profile p", 0, "1 passed");
    expect("run two --profile p", 0, "k=7");
    scratch_file("again.j", span_of(FUNCTION("main", "call RestartGame(false)")));
    expect("run again.j --seconds 0.1", 0, "0 game seconds");
}
