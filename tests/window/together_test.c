#include "support/files.h"
#include "window/desk.h"

#include <criterion/criterion.h>
#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { ANN, BEA, LEFT = 1, PATIENCE_SECONDS = 120 };

static pid_t server;

static void close_all(void) {
    desk_close();
    if (server <= 0) return;
    kill(server, SIGKILL);
    waitpid(server, NULL, 0);
}

TestSuite(together, .fini = close_all);

// What follows the words in a program's stderr, until the next call. A slow frame can swallow input, so these xdotool
// arguments, if any, are repeated meanwhile.
static const char *await_note(const char *file_name, const char *words, const char *input) {
    static char text[1 << 14];
    const char *path = scratch_path(file_name);
    for (time_t end = time(NULL) + PATIENCE_SECONDS;; usleep(300000)) {
        FILE *file = fopen(path, "r");
        text[file ? fread(text, 1, sizeof text - 1, file) : 0] = 0;
        if (file) fclose(file);
        if (strstr(text, words)) return strstr(text, words) + strlen(words);
        cr_assert(time(NULL) < end, "waited in vain for \"%s\" in: %s", words, text);
        if (input) desk_do("%s", input);
    }
}

static int32_t serve_skirmish(void) {
    char *command =
        text_format("exec env -u WARKEEP_DATA XDG_CONFIG_HOME='%s' '%s' serve two-fords --port 0 --player 0=user "
                    "--player 1=user --record '%s' 2> '%s'",
                    scratch_path("config"), WARKEEP_PROGRAM, scratch_path("game.wkr"), scratch_path("server.txt"));
    server = desk_start_process(command);
    free(command);
    return atoi(await_note("server.txt", "Listening on 127.0.0.1:", NULL));
}

// Their chat coming back shows that the lobby takes input.
static void join_and_be_ready(int32_t slot, const char *name, int32_t port) {
    char *arguments = text_format("--join 127.0.0.1:%d --name %s 2> /dev/null", port, name),
         *said = text_format("%s: g", name);
    desk_turn_to(slot);
    desk_open(arguments);
    await_note("server.txt", said, "key g Return");
    desk_click((Vec2){660, 544}, LEFT);
    free(said);
    free(arguments);
}

static const Unit *hall_of(const Game *game, int32_t slot) {
    pool_each (unit, &game->world.units)
        if (unit->owner_slot == slot && unit->type->trains.count) return unit;
    return NULL;
}

static bool has_selected_hall(const Game *game) {
    int32_t slot = game->stage.local_slot;
    return ids_find(&world_player(&game->world, slot)->selection, hall_of(game, slot)->widget.id) >= 0;
}

static bool have_both_spent_gold(const Game *game) {
    return world_player(&game->world, ANN)->gold_spent && world_player(&game->world, BEA)->gold_spent;
}

static bool has_bea_left(const Game *game) { return world_player(&game->world, BEA)->slot_state == SLOT_LEFT; }
static bool has_ann_won(const Game *game) { return world_player(&game->world, ANN)->outcome == OUTCOME_VICTORY; }

static void train_a_worker(int32_t slot) {
    desk_turn_to(slot);
    Game *game = desk_observe();
    cr_assert_eq(game->stage.local_slot, slot);
    desk_click(desk_pixel_of(game, unit_position(hall_of(game, slot)), 40), LEFT);
    game = desk_await("the hall is selected", has_selected_hall);
    desk_do("key %c",
            ascii_lower(content_unit(game->world.content, hall_of(game, slot)->type->trains.items[0])->row.hotkey[0]));
}

static int64_t goal_step;
static bool has_reached_goal(const Game *game) { return game->world.steps > goal_step; }

Test(together, two_windows_play_a_skirmish) {
    int32_t port = serve_skirmish();
    join_and_be_ready(ANN, "Ann", port);
    join_and_be_ready(BEA, "Bea", port);
    train_a_worker(ANN);
    train_a_worker(BEA);
    desk_await("Bea sees both orders", have_both_spent_gold);
    desk_do("key F10");
    desk_turn_to(ANN);
    Game *game = desk_await("Ann sees both orders", have_both_spent_gold);
    cr_assert_str_eq(world_player(&game->world, BEA)->name, "Bea");
    goal_step = game->world.steps + 4L * STEPS_PER_SECOND;
    game = desk_await("the game goes on under Bea's menu", has_reached_goal);
    cr_assert(!has_bea_left(game), "the server has dropped Bea");

    desk_turn_to(BEA);
    desk_press_until_exit((Vec2){DESK_WIDTH / 2.0F, 465});
    desk_turn_to(ANN);
    desk_await("Ann has won", has_ann_won);
}

Test(together, the_menu_hosts_a_lobby) {
    char *arguments = text_format("--port 0 2> '%s'", scratch_path("host.txt"));
    desk_open(arguments);
    free(arguments);
    // Multiplayer, Pick a Map, Open the Lobby.
    await_note("host.txt", "for this machine alone",
               "mousemove 175 300 click 1 mousemove 570 417 click 1 mousemove 660 544 click 1");
    await_note("host.txt", "Player: g", "mousemove 400 507 click 1 key g Return");
}
