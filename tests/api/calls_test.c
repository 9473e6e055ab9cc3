// Arguments, errors, and the promises about growth.
#include "api/helpers.h"

#include <criterion/redirect.h>
#include <fenv.h>
#include <math.h>

static WarkeepError error;

static void assert_failed(bool has_failed, int32_t kind, const char *words) {
    cr_assert(has_failed, "wanted: %s", words);
    cr_assert_eq(error.kind, kind, "%s", error.message);
    cr_assert(strstr(error.message, words), "\"%s\" lacks \"%s\"", error.message, words);
    error = (WarkeepError){0};
}

static void assert_wrong(bool has_failed, const char *words) {
    assert_failed(has_failed, WARKEEP_ERROR_ARGUMENT, words);
}

static bool fails_to_load(WarkeepContentOptions options) {
    options.size = sizeof options;
    return !warkeep_content_load(&options, &error);
}

Test(calls, bad_content_is_an_error_and_prints_nothing, .init = cr_redirect_stderr) {
    const char *missing = "/no/such/data", *none = NULL;
    assert_wrong(!warkeep_content_load(NULL, &error), "options is NULL");
    assert_wrong(!warkeep_content_load(&(WarkeepContentOptions){.map = "two-fords"}, &error), "`size`");
    assert_wrong(fails_to_load((WarkeepContentOptions){0}), "name a map");
    assert_wrong(fails_to_load((WarkeepContentOptions){.map = ""}), "is empty");
    assert_wrong(fails_to_load((WarkeepContentOptions){.map = "x.j"}), "that is a script");
    assert_wrong(fails_to_load((WarkeepContentOptions){.map = "x.wks"}), "that is a save");
    assert_wrong(fails_to_load((WarkeepContentOptions){.map = "two-fords", .edition = 9}), "edition");
    assert_wrong(fails_to_load((WarkeepContentOptions){.map = "two-fords", .data_count = 1}), "data is NULL");
    assert_wrong(fails_to_load((WarkeepContentOptions){.map = "x", .data = &none, .data_count = 1}), "is NULL");
    assert_failed(fails_to_load((WarkeepContentOptions){.map = "nowhere"}), WARKEEP_ERROR_INPUT, "nowhere");
    assert_failed(fails_to_load((WarkeepContentOptions){.map = "x", .data = &missing, .data_count = 1}),
                  WARKEEP_ERROR_INPUT, missing);
    assert_failed(fails_to_load((WarkeepContentOptions){.script = scratch_file("bad.j", span_of("function"))}),
                  WARKEEP_ERROR_SCRIPT, "bad.j:1:");
    cr_assert_null(warkeep_content_load(NULL, NULL));
    cr_assert_stderr_eq_str("");
}

static bool fails_to_seat(WarkeepContent *content, WarkeepSeat seat) {
    seat.size = sizeof seat;
    WarkeepSeat seats[] = {{sizeof seat, 0, .who = WARKEEP_USER}, seat};
    return !warkeep_game_start(content, &(WarkeepGameOptions){sizeof(WarkeepGameOptions), 1, seats, .seat_count = 2},
                               &error);
}

Test(calls, a_wrong_set_up_is_named) {
    WarkeepContent *content = load("two-fords", NULL);
    assert_wrong(!warkeep_game_start(NULL, NULL, &error), "content is NULL");
    assert_wrong(fails_to_seat(content, (WarkeepSeat){.slot = 24, .who = WARKEEP_EASY}), "slot");
    assert_wrong(fails_to_seat(content, (WarkeepSeat){.slot = 1, .who = 9}), "`who`");
    assert_wrong(fails_to_seat(content, (WarkeepSeat){.slot = 1, .who = WARKEEP_EASY, .race = -1}), "race");
    assert_wrong(fails_to_seat(content, (WarkeepSeat){.slot = 0, .who = WARKEEP_EASY}), "two seats");
    assert_wrong(
        fails_to_seat(content,
                      (WarkeepSeat){.slot = 1, .who = WARKEEP_EASY, .name = "a name that is longer than any may be"}),
        "31 bytes");
    assert_failed(fails_to_seat(content, (WarkeepSeat){.slot = 5, .who = WARKEEP_EASY}), WARKEEP_ERROR_INPUT,
                  "no slot");
    warkeep_content_free(content);
}

static bool fails_to_order(WarkeepGame *game, int32_t player, WarkeepOrder order) {
    WarkeepId unit = find_unit(game, 0, "kswd").id;
    order.size = sizeof order;
    return warkeep_game_order(game, player, &unit, 1, &order, &error) == -1;
}

Test(calls, wrong_calls_leave_the_game_as_it_was) {
    WarkeepGame *game = start("wardens-yard", NULL), *twin = warkeep_game_clone(game, NULL);
    WarkeepUnit unit;
    WarkeepOrder stop = {sizeof stop, .id = WARKEEP_ORDER_STOP};
    assert_wrong(warkeep_game_step(NULL, 1, &error) == -1, "game is NULL");
    assert_wrong(warkeep_game_step(game, -1, &error) == -1, "steps");
    assert_wrong(!warkeep_game_hash(game, NULL, &error), "hash is NULL");
    assert_wrong(!warkeep_game_save(game, NULL, &error), "size is NULL");
    assert_wrong(!warkeep_game_clone(NULL, &error), "game is NULL");
    assert_wrong(fails_to_order(game, 7, stop), "player 7 is not in this game");
    assert_wrong(fails_to_order(game, WARKEEP_REFEREE, stop), "referee");
    assert_wrong(fails_to_order(game, 0, (WarkeepOrder){0}), "no id");
    assert_wrong(fails_to_order(game, 0, at_point(WARKEEP_ORDER_MOVE, NAN, 0)), "not finite");
    assert_wrong(fails_to_order(game, 0, at_target(WARKEEP_ORDER_MOVE, 0)), "has none");
    assert_wrong(fails_to_order(game, 0, (WarkeepOrder){.id = WARKEEP_ORDER_MOVE, .x = 5}), "not aimed");
    assert_wrong(warkeep_game_order(game, 0, NULL, 1, &stop, &error) == -1, "units is NULL");
    assert_wrong(warkeep_game_input(game, 0, &(WarkeepInput){.size = sizeof(WarkeepInput)}, &error) == -1, "kind");
    assert_wrong(
        warkeep_game_input(game, 0, &(WarkeepInput){sizeof(WarkeepInput), .kind = WARKEEP_INPUT_CHAT}, &error) == -1,
        "chat");
    assert_wrong(warkeep_game_read(game, 0, WARKEEP_TABLE_MAP, &unit, sizeof unit, 1, &error) == -1, "table");
    assert_wrong(warkeep_game_read(game, 0, WARKEEP_TABLE_UNITS, &unit, 4, 1, &error) == -1, "row_size");
    assert_wrong(warkeep_game_read(game, 0, WARKEEP_TABLE_UNITS, NULL, sizeof unit, 1, &error) == -1, "rows is NULL");
    assert_wrong(warkeep_game_texts(game, 0, 0, NULL, 0, &error) == -1, "kind of text");
    wait_seconds(game, 5);
    wait_seconds(twin, 5);
    cr_assert_eq(hash_of(game), hash_of(twin));
    warkeep_game_free(game);
    warkeep_game_free(twin);
}

Test(calls, structs_of_a_later_release_work_while_their_new_fields_are_unused) {
    WarkeepContent *content = load("two-fords", NULL);
    struct {
        WarkeepSeat seat;
        int64_t later;
    } seats[] = {{.seat = {sizeof *seats, 0, .who = WARKEEP_USER}},
                 {.seat = {sizeof *seats, 1, WARKEEP_EASY, .race = WARKEEP_HUMAN, .name = "Edda"}}};
    WarkeepGameOptions options = {sizeof options, .seats = &seats->seat, .seat_count = 2};
    WarkeepGame *game = warkeep_game_start(content, &options, &error);
    cr_assert(game, "%s", error.message);
    struct {
        WarkeepPlayer player;
        int32_t later;
    } rows[2] = {{.later = 1}, {.later = 1}};
    cr_assert_eq(warkeep_game_read(game, 0, WARKEEP_TABLE_PLAYERS, rows, sizeof *rows, 1, NULL), 2);
    cr_assert(rows[0].later == 0 && rows[1].later == 1);
    warkeep_game_read(game, 0, WARKEEP_TABLE_PLAYERS, rows, sizeof *rows, 2, NULL);
    cr_assert_str_eq(rows[1].player.name, "Edda");

    seats[1].later = 1;
    assert_wrong(!warkeep_game_start(content, &options, &error), "does not have");
    warkeep_game_free(game);
    warkeep_content_free(content);
}

Test(calls, the_hosts_rounding_mode_changes_no_game_and_is_kept) {
    WarkeepGame *plain = start("wardens-yard", NULL);
    wait_seconds(plain, 10);
    fesetround(FE_UPWARD);
    WarkeepGame *odd = start("wardens-yard", NULL);
    wait_seconds(odd, 10);
    Bytes upward = read_everything(odd, 0);
    cr_assert_eq(fegetround(), FE_UPWARD);
    fesetround(FE_TONEAREST);
    Bytes nearest = read_everything(plain, 0);
    cr_assert(span_equals(span_of_bytes(&upward), span_of_bytes(&nearest)));
    array_free(&upward);
    array_free(&nearest);
    cr_assert_eq(hash_of(plain), hash_of(odd));
    warkeep_game_free(plain);
    warkeep_game_free(odd);
}
