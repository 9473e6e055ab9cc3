// `warkeep serve` and `run --join` as processes on loopback. `make test-net` sets WARKEEP_NET_LONG for the long games,
// and WARKEEP_OTHER_PROGRAM to another compiler's build.
#include "base/file.h"
#include "net/link.h"
#include "net/relay.h"
#include "support/files.h"

#include <criterion/criterion.h>
#include <jansson.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SERVER = 8, PROCESSES, POLL_MICROSECONDS = 5000 };

static pid_t processes[PROCESSES];
static Relay *relay;
static double deadline;

static void kill_process(int32_t index) {
    if (!processes[index]) return;
    kill(processes[index], SIGKILL);
    waitpid(processes[index], NULL, 0);
    processes[index] = 0;
}

static void set_deadline(void) { deadline = link_now() + (getenv("WARKEEP_NET_LONG") ? 1200 : 180); }

static void end_party(void) {
    for (int32_t i = 0; i < PROCESSES; i++) kill_process(i);
    relay_close(relay);
}

TestSuite(party, .init = set_deadline, .fini = end_party);

static const char *output_path(int32_t index, const char *ending) {
    char name[32];
    snprintf(name, sizeof name, "%d.%s", index, ending);
    return scratch_path(name);
}

// Valid until the next call.
static const char *errors_of(int32_t index) {
    static char text[1 << 14];
    static const char *paths[PROCESSES];
    if (!paths[index]) paths[index] = output_path(index, "err");
    FILE *file = fopen(paths[index], "r");
    text[file ? fread(text, 1, sizeof text - 1, file) : 0] = 0;
    if (file) fclose(file);
    return text;
}

static void pass_time(void) {
    if (link_now() > deadline) cr_assert_fail("out of time; the server said: %s", errors_of(SERVER));
    if (relay)
        relay_pump(relay);
    else
        usleep(POLL_MICROSECONDS);
}

// Frees the arguments.
static void launch(int32_t index, char *arguments) {
    const char *other = getenv("WARKEEP_OTHER_PROGRAM");
    unlink(output_path(index, "err"));
    char *command =
        text_format("cd '%s' && exec env -u WARKEEP_DATA XDG_CONFIG_HOME=. '%s' %s --json > %d.json 2> %d.err",
                    scratch_path("."), index == 0 && other ? other : WARKEEP_PROGRAM, arguments, index, index);
    processes[index] = fork();
    if (!processes[index]) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        execl("/bin/sh", "sh", "-c", command, (char *)NULL);
        _exit(127);
    }
    cr_assert(processes[index] > 0);
    free(command);
    free(arguments);
}

// Gives what follows the words, once their line is whole.
static const char *await_words(int32_t index, const char *words) {
    for (;; pass_time()) {
        const char *found = strstr(errors_of(index), words);
        if (found && strchr(found, '\n')) return found + strlen(words);
    }
}

static int32_t await_port(void) { return atoi(await_words(SERVER, "Listening on 127.0.0.1:")); }

static void await_exit(int32_t index) {
    int status;
    while (waitpid(processes[index], &status, WNOHANG) == 0) pass_time();
    processes[index] = 0;
    cr_assert(WIFEXITED(status) && WEXITSTATUS(status) == 0, "%s", errors_of(index));
}

static int32_t serve(int32_t users, int32_t seconds, int32_t pace) {
    char players[256] = "";
    for (int32_t i = 0; i < users; i++)
        snprintf(players + strlen(players), sizeof players - strlen(players), " --player %d=user", i);
    launch(SERVER, text_format("serve '%s' --port 0 --seconds %d --pace %d --record game.wkr%s",
                               source_path("tests/maps/octagon"), seconds, pace, players));
    return await_port();
}

static void join(int32_t index, int32_t port, const char *more) {
    launch(index, text_format("run --join 127.0.0.1:%d --random-orders --player %d=user %s", port, index, more));
}

// By the replay's size, as each 30 seconds add a keyframe.
static void await_some_play(void) {
    struct stat first, now;
    const char *path = scratch_path("game.wkr");
    await_words(SERVER, "Recording to");
    cr_assert(stat(path, &first) == 0);
    while (stat(path, &now) == 0 && now.st_size < first.st_size + (getenv("WARKEEP_NET_LONG") ? 200000 : 3000))
        pass_time();
}

static json_t *report_of(int32_t index) {
    await_exit(index);
    json_t *report = json_load_file(output_path(index, "json"), 0, NULL);
    cr_assert(report, "%s", errors_of(index));
    return report;
}

static json_int_t number_in(const json_t *object, const char *key) {
    return json_integer_value(json_object_get(object, key));
}

static void assert_equal_ends(int32_t users, int32_t seconds, int32_t rejoined) {
    json_t *server = report_of(SERVER), *player;
    size_t slot;
    cr_assert_eq(number_in(server, "steps"), seconds * 40LL);
    cr_assert_eq(number_in(json_object_get(server, "network"), "mismatches"), 0, "%s", errors_of(SERVER));
    json_array_foreach(json_object_get(server, "players"), slot, player)
        cr_assert_gt(number_in(player, "lumber"), 0, "no input of player %zu reached the script", slot);
    for (int32_t i = 0; i < users; i++) {
        json_t *client = report_of(i);
        cr_assert(json_equal(json_object_get(client, "hash"), json_object_get(server, "hash")), "%s", errors_of(i));
        if (i == rejoined) cr_assert_gt(number_in(json_object_get(client, "network"), "joined_at_step"), 0);
        json_decref(client);
    }
    launch(SERVER, text_format("run game.wkr"));
    json_t *replay = report_of(SERVER);
    cr_assert(json_equal(json_object_get(replay, "hash"), json_object_get(server, "hash")));
    json_decref(replay);
    json_decref(server);
}

static void play_with_one_killed(bool is_relayed) {
    bool is_long = getenv("WARKEEP_NET_LONG");
    int32_t users = is_long ? 8 : 3, seconds = is_long ? 1200 : 120, port = serve(users, seconds, is_long ? 100 : 40);
    if (is_relayed) relay = relay_open((uint16_t)port, (LineQuality){0.15, 0.03, 0.05});
    if (is_relayed) port = relay_port(relay);
    for (int32_t i = 0; i < users; i++) join(i, port, "");
    char token[64];
    snprintf(token, sizeof token, "--token %.32s", await_words(1, "--token "));
    await_some_play();
    kill_process(1);
    join(1, port, token);
    assert_equal_ends(users, seconds, 1);
    cr_assert(!relay || relay_losses(relay) > 0);
}

Test(party, all_end_with_one_hash_though_one_is_killed) { play_with_one_killed(false); }
Test(party, the_same_over_a_bad_line) { play_with_one_killed(true); }

Test(party, a_killed_server_resumes_and_its_clients_come_back) {
    int32_t port = serve(2, 600, 20);
    for (int32_t i = 0; i < 2; i++) join(i, port, "");
    await_some_play();
    kill_process(SERVER);
    launch(SERVER, text_format("serve game.wkr --port %d --seconds 200 --pace 1000", port));
    await_words(SERVER, "Resumed at");
    assert_equal_ends(2, 200, 0);
}

Test(party, a_signal_stops_the_server_cleanly) {
    serve(2, 600, 1);
    kill(processes[SERVER], SIGINT);
    await_exit(SERVER);

    join(0, serve(1, 600, 1), "");
    await_words(0, "Playing in slot 0");
    kill(processes[SERVER], SIGTERM);
    await_exit(SERVER);
    await_exit(0);
    await_words(0, "the server was stopped");
    launch(SERVER, text_format("run game.wkr"));
    json_t *report = report_of(SERVER);
    cr_assert(json_is_false(json_object_get(json_object_get(report, "replay"), "cut_short")));
    json_decref(report);
}
