// A server and its clients in one process, over loopback.
#include "base/file.h"
#include "game/game_file.h"
#include "net/guest_parts.h"
#include "net/seats.h"
#include "net/server_parts.h"
#include "support/files.h"

#include <criterion/criterion.h>

enum { MAX_GUESTS = 8, PATIENCE_SECONDS = 120 };

static Server *server;
static Guest *guests[MAX_GUESTS], *stalled;
static char *address;

static void close_table(void) {
    for (int32_t i = 0; i < MAX_GUESTS; i++) {
        if (guests[i]) guest_hang_up(guests[i]);
        guest_close(guests[i]);
    }
    server_close(server);
    free(address);
}

TestSuite(table, .fini = close_table);

static SessionOptions on_bundled_game(void) {
    return (SessionOptions){.content.bundled_folder = source_path("data"), .game.seed = 1};
}

static void host(ServerOptions options, int32_t users) {
    Error error;
    options.path = source_path("tests/maps/octagon");
    options.session = on_bundled_game();
    options.session.record = scratch_path("server/game.wkr");
    options.last_step = -1;
    for (int32_t slot = 0; slot < users; slot++) options.session.game.slots[slot].occupant = OCCUPANT_USER;
    server = server_open(&options, &error);
    cr_assert(server, "%s", error.message);
    address = text_format("127.0.0.1:%d", server_port(server));
}

static void turn(void) {
    server_poll(server, 0.002);
    for (int32_t i = 0; i < MAX_GUESTS; i++) {
        if (!guests[i]) continue;
        guest_poll(guests[i], 0);
        while (guests[i] != stalled && guest_backlog(guests[i])) guest_step(guests[i]);
    }
}

#define UNTIL(condition)                                                   \
    for (double end = link_now() + PATIENCE_SECONDS; !(condition); turn()) \
        if (link_now() > end) cr_assert_fail("waited in vain until " #condition)

static Guest *join(GuestOptions options) {
    Error error;
    Guest **place = guests;
    while (*place) place++;
    options.address = address;
    options.session = on_bundled_game();
    options.session.profile = scratch_path("profile");
    Guest *guest = *place = guest_open(&options, &error);
    cr_assert(guest, "%s", error.message);
    text_set(&guest->line->kept_token, NULL);
    UNTIL(guest->state != GUEST_CONNECTING);
    return guest;
}

static void start(ServerOptions options, int32_t users) {
    host(options, users);
    for (int32_t i = 0; i < users; i++) join((GuestOptions){.is_ready_at_once = true});
    for (int32_t i = 0; i < users; i++) UNTIL(guests[i]->state == GUEST_PLAYING);
}

static World *world_of(const Guest *guest) { return &(guest ? guest->session : server_session(server))->game->world; }
static int32_t lumber(const Guest *guest, int32_t slot) {
    return world_player(world_of(guest), slot)->states[STATE_LUMBER];
}

static bool has_heard(const Notices *news, const char *part) {
    array_each (notice, news)
        if (strstr(notice->text, part)) return true;
    return false;
}

static void assert_refused(Guest *guest, const char *part) {
    UNTIL(guest->state == GUEST_FAILED);
    cr_assert(strstr(guest->failure.message, part), "%s", guest->failure.message);
}

static void stop_with_equal_hashes(void) {
    server_stop(server);
    for (Guest **guest = guests; guest < guests + MAX_GUESTS; guest++) {
        if (!*guest || (*guest)->state != GUEST_PLAYING) continue;
        UNTIL((*guest)->state == GUEST_ENDED);
        cr_assert_eq(game_hash((*guest)->session->game), game_hash(server_session(server)->game));
    }
}

Test(table, the_lobby_sets_up_the_game) {
    host((ServerOptions){.pace = 20}, 4);
    Guest *ann = join((GuestOptions){.hello.name = "Ann"}), *twin = join((GuestOptions){.hello.name = "Ann"});
    Guest *watcher = join((GuestOptions){.hello = {"Eye", .has_wish = true, .wish.slot = NO_SLOT}});
    cr_assert(ann->roster.is_host && !twin->roster.is_host);
    guest_wish(twin, (SeatWish){2, OCCUPANT_CLOSED, .team = -1});
    guest_wish(twin, (SeatWish){3, OCCUPANT_OF_MAP, PREFER_ORC, 0});
    guest_say(twin, "hello");
    UNTIL(has_heard(&ann->news, "Ann 2: hello") && has_heard(&watcher->news, "Ann 2: hello"));
    cr_assert(seat_is_open(seats_find(&ann->roster, 2)), "only the host closes a slot");
    cr_assert_str_eq(ann->roster.observers.items[0], "Eye");
    guest_wish(ann, (SeatWish){1, OCCUPANT_INSANE, PREFER_UNDEAD, 5});
    guest_wish(ann, (SeatWish){2, OCCUPANT_CLOSED, .team = -1});
    guest_set_ready(ann, true);
    UNTIL(seats_find(&twin->roster, 0)->is_ready);
    cr_assert_null(server_session(server)->game);
    guest_set_ready(twin, true);
    UNTIL(watcher->state == GUEST_PLAYING && twin->state == GUEST_PLAYING && ann->state == GUEST_PLAYING);

    const World *world = world_of(watcher);
    const Player *computer = world_player(world, 1), *second = world_player(world, 3);
    cr_assert(computer->controller == CONTROL_COMPUTER && computer->race == RACE_UNDEAD && computer->team == 5);
    cr_assert(second->race == RACE_ORC && player_is_ally(second, world_player(world, 0)));
    cr_assert_str_eq(second->name, "Ann 2");
    cr_assert_eq(world_player(world, 2)->slot_state, SLOT_EMPTY);
    cr_assert_eq(twin->session->game->stage.local_slot, 3);
    cr_assert_eq(world_player(world, watcher->session->game->stage.local_slot)->slot_state, SLOT_EMPTY);
    stop_with_equal_hashes();
}

Test(table, those_who_may_not_join_are_told_why) {
    host((ServerOptions){.password = "sesame"}, 1);
    assert_refused(join((GuestOptions){0}), "needs a password");
    assert_refused(join((GuestOptions){.hello.password = "sesam"}), "password is wrong");
    assert_refused(join((GuestOptions){.map = "last-ford", .hello.password = "sesame"}),
                   "map differs from the server's octagon, in ");
    UNTIL(has_heard(&server_session(server)->notices, "map differs"));
    Guest *player = join((GuestOptions){.hello.password = "sesame"});
    assert_refused(join((GuestOptions){.hello.password = "sesame"}), "every slot is taken");
    guest_set_ready(player, true);
    UNTIL(player->state == GUEST_PLAYING);
    assert_refused(join((GuestOptions){.hello.password = "sesame"}), "has started");
    assert_refused(join((GuestOptions){.hello = {.password = "sesame", .token = "00"}}), "token is not");
}

Test(table, who_guesses_at_the_password_is_stopped) {
    host((ServerOptions){.password = "sesame"}, 1);
    for (int32_t i = 0; i < FREE_GUESSES; i++)
        assert_refused(join((GuestOptions){.hello.password = "barley"}), "is wrong");
    // On a slow machine a guess may have been forgiven meanwhile.
    for (int32_t i = 0; i < FREE_GUESSES; i++) guesses_note_wrong(&server->guesses, htonl(INADDR_LOOPBACK), link_now());
    assert_refused(join((GuestOptions){.hello.password = "sesame"}), "too many wrong passwords");
}

Test(table, guesses_are_forgiven_in_time_and_counted_by_address) {
    Guesses guesses = {0};
    for (uint32_t guesser = 1; guesser <= MAX_GUESSERS + 1; guesser++) {
        for (int32_t i = 0; i < FREE_GUESSES; i++) {
            cr_assert(guesses_allow(&guesses, guesser, 100));
            guesses_note_wrong(&guesses, guesser, 100);
        }
        cr_assert_not(guesses_allow(&guesses, guesser, 100 + SECONDS_PER_GUESS - 1));
        cr_assert(guesses_allow(&guesses, guesser, 100 + SECONDS_PER_GUESS));
    }
    cr_assert_not(guesses_allow(&guesses, MAX_GUESSERS + 2, 100));
}

Test(table, input_reaches_the_script_on_every_machine) {
    start((ServerOptions){.pace = 20}, 2);
    Id own = world_player(world_of(guests[1]), 1)->units.items[0];
    guest_submit(guests[1], (Command){COMMAND_SELECT, .target = own});
    cr_assert(guest_awaits_selection(guests[1]));
    guest_submit(guests[1], (Command){.kind = COMMAND_SKIP_CINEMATIC});
    guest_submit(guests[1], (Command){.kind = COMMAND_CLICK_DIALOG});
    guest_submit(guests[1], (Command){COMMAND_CHAT, .text = "onward"});
    guest_submit(guests[1], (Command){COMMAND_CHAT, .text = "secret"});
    UNTIL(lumber(NULL, 1) == 11111 && lumber(guests[0], 1) == 11111 && lumber(guests[1], 1) == 11111);
    cr_assert(!guest_awaits_selection(guests[1]));
    cr_assert_eq(guests[0]->session->report.messages.count, 0);
    cr_assert_str_eq(guests[1]->session->report.messages.items[0], "I am Player 2");

    // Replaying as themself, they see their own text again, and their script pays nobody twice.
    Guest *again = join((GuestOptions){.hello.token = guests[1]->start.token});
    Guest *watcher = join((GuestOptions){.hello = {.has_wish = true, .wish.slot = NO_SLOT}});
    assert_refused(guests[1], "from elsewhere");
    guest_submit(again, (Command){COMMAND_CHAT, .text = "secret"});
    UNTIL(lumber(watcher, 1) >= 21111);
    stop_with_equal_hashes();
    cr_assert_eq(lumber(again, 1), 21111);
    cr_assert_str_eq(again->session->report.messages.items[0], "I am Player 2");
}

Test(table, a_client_commands_only_its_own) {
    start((ServerOptions){.pace = 20}, 2);
    World *world = world_of(NULL);
    Id ids[] = {world_player(world, 0)->units.items[0], world_player(world, 1)->units.items[0]};
    Vec2 homes[] = {unit_position(world_unit(world, ids[0])), unit_position(world_unit(world, ids[1]))};
    guest_submit(guests[1], (Command){COMMAND_LEAVE, .player_slot = 0});
    guest_submit(guests[1], (Command){COMMAND_SET_SPEED, .number = SPEED_SLOW});
    guest_submit(guests[1], (Command){COMMAND_ORDER, 0, .units = {ids, 2, 2},
                                      .order = order_at_point(ORDER_MOVE, (Vec2){2500, 0})});
    UNTIL(unit_position(world_unit(world, ids[1])).y < homes[1].y - 100);
    cr_assert_eq(unit_position(world_unit(world, ids[0])).y, homes[0].y);
    cr_assert(world_player(world, 0)->slot_state == SLOT_PLAYING && world->settings.speed == SPEED_FAST);
    for (int32_t i = 0; i < 8; i++) guest_submit(guests[1], (Command){COMMAND_PAUSE, .number = i % 2 == 0});
    UNTIL(has_heard(&guests[1]->news, "no pauses left"));
}

Test(table, a_malformed_or_flooding_client_is_dropped_alone) {
    start((ServerOptions){0}, 4);
    guest_send(guests[1], message_of_text(MESSAGE_COMMANDS, "\xFF\xFF"));
    guest_send(guests[2], message_of_text(MESSAGE_ROSTER, ""));
    for (int32_t i = 0; i < 4; i++) {
        Bytes speech = message_new(MESSAGE_SAY);
        array_resize(&speech, 200 << 10);
        guest_send(guests[3], speech);
    }
    assert_refused(guests[1], "malformed");
    assert_refused(guests[2], "malformed");
    assert_refused(guests[3], "too much");
    UNTIL(world_player(world_of(guests[0]), 3)->outcome == OUTCOME_DEFEAT);
    cr_assert_eq(guests[0]->state, GUEST_PLAYING);
    stop_with_equal_hashes();
}

Test(table, a_client_out_of_step_is_dropped_and_both_sides_save) {
    start((ServerOptions){.pace = 20}, 2);
    guest_submit(guests[1], (Command){COMMAND_CHAT, .text = "stray"});
    UNTIL(guests[1]->state == GUEST_ENDED && world_player(world_of(guests[0]), 1)->outcome == OUTCOME_DEFEAT);
    cr_assert(guests[1]->ending.cause == END_MISMATCH && server_mismatches(server) == 1);
    long step = (long)guests[1]->ending.step;
    char *ours = text_format("%s/desync-%ld-server.wks", scratch_path("server"), step);
    char *theirs = text_format("%s/saves/desync-%ld-player-1.wks", scratch_path("profile"), step);
    Differences found = {0};
    Error error;
    cr_assert(game_files_compare(ours, theirs, 1, &found, &error), "%s", error.message);
    cr_assert_str_eq(found.items[0].path, "world.players[1].states[2]");
    differences_free(&found);
    free(ours);
    free(theirs);
    stop_with_equal_hashes();
}

Test(table, a_slow_client_is_waited_for_briefly_and_catches_up) {
    start((ServerOptions){.pace = 20}, 2);
    UNTIL(world_of(guests[1])->steps > 100);
    stalled = guests[1];
    UNTIL(has_heard(&guests[0]->news, "Player 2 lags"));
    int64_t held_at = world_of(NULL)->steps;
    cr_assert_lt(held_at - world_of(stalled)->steps, 2000);
    UNTIL(world_of(guests[0])->steps > held_at + 200);
    stalled = NULL;
    stop_with_equal_hashes();
    cr_assert_eq(guests[1]->state, GUEST_ENDED);
}

Test(table, a_player_who_stays_away_leaves_the_game) {
    start((ServerOptions){.grace_seconds = 0.1}, 2);
    guest_hang_up(guests[1]);
    guests[1]->state = GUEST_FAILED;
    UNTIL(world_player(world_of(guests[0]), 1)->outcome == OUTCOME_DEFEAT);
    assert_refused(join((GuestOptions){.hello.token = guests[1]->start.token}), "has left the game");
}
