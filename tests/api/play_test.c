// Orders, input, clones and saves.
#include "api/helpers.h"

#include "base/file.h"
#include "base/random.h"

static WarkeepGame *reload(WarkeepContent *content, const WarkeepGame *game) {
    WarkeepError error;
    size_t size;
    void *save = warkeep_game_save(game, &size, &error);
    WarkeepGame *loaded = warkeep_game_load(content, save, size, &error);
    cr_assert(loaded, "%s", error.message);
    warkeep_free(save);
    return loaded;
}

Test(play, a_refusal_says_why) {
    WarkeepGame *game = start("two-fords", NULL);
    WarkeepId hall = find_unit(game, 0, "khal").id;
    WarkeepOrder train = {.id = WARKEEP_CODE("kwrk")};
    int32_t gold = status_of(game, 0).gold, answer;
    cr_assert_eq(give(game, 0, hall, train), WARKEEP_ACCEPTED);
    cr_assert_eq(status_of(game, 0).gold, gold - 70);
    cr_assert_eq(find_unit(game, 0, "khal").making, train.id);
    while ((answer = give(game, 0, hall, train)) == WARKEEP_ACCEPTED) continue;
    cr_assert_str_eq(warkeep_refusal_text(answer), "Not enough gold.");
    cr_assert_eq(give(game, 1, hall, train), WARKEEP_REFUSAL_NOT_YOURS);
    cr_assert_eq(give(game, 0, hall, (WarkeepOrder){.id = warkeep_order_id("blizzard")}),
                 WARKEEP_REFUSAL_UNKNOWN_ORDER);
    cr_assert_eq(give(game, 0, hall, (WarkeepOrder){.id = WARKEEP_ORDER_CANCEL}), WARKEEP_ACCEPTED);
    cr_assert_null(warkeep_refusal_text(1000));
    WarkeepInput leave = {sizeof leave, WARKEEP_INPUT_LEAVE, .number = 1};
    cr_assert_eq(warkeep_game_input(game, 0, &leave, NULL), -1);
    leave.number = 0;
    cr_assert_eq(warkeep_game_input(game, 0, &leave, NULL), WARKEEP_ACCEPTED);
    cr_assert_eq(warkeep_game_input(game, 0, &leave, NULL), WARKEEP_REFUSAL_NOT_YOURS);
    cr_assert_eq(give(game, 0, hall, train), WARKEEP_REFUSAL_NOT_YOURS);
    warkeep_game_free(game);
}

Test(play, a_hero_learns_casts_and_shops) {
    WarkeepGame *game = start_with("call CreateUnit(Player(0), 'Kcpt', 0, 0, 0)\n"
                                   "call CreateUnit(Player(1), 'gwrk', 0, 300, 0)\n"
                                   "call CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE), 'wshp', 250, 0, 0)\n"
                                   "call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 900)\n");
    WarkeepId hero = find_unit(game, 0, "Kcpt").id, foe = find_unit(game, 0, "gwrk").id;
    WarkeepWare wares[MOST_ROWS];
    cr_assert_gt(read_rows(game, 0, WARKEEP_TABLE_WARES, wares, sizeof *wares), 0);
    cr_assert_eq(give(game, 0, wares->shop, (WarkeepOrder){.id = wares->type}), WARKEEP_ACCEPTED);
    WarkeepItem items[MOST_ROWS];
    cr_assert_eq(read_rows(game, 0, WARKEEP_TABLE_ITEMS, items, sizeof *items), 1);
    cr_assert(items->carrier == hero && items->type == wares->type);

    cr_assert_eq(give(game, 0, hero, (WarkeepOrder){.id = WARKEEP_CODE("Kham")}), WARKEEP_ACCEPTED);
    WarkeepAbility abilities[MOST_ROWS];
    cr_assert_gt(read_rows(game, 0, WARKEEP_TABLE_ABILITIES, abilities, sizeof *abilities), 0);
    cr_assert(abilities->type == WARKEEP_CODE("Kham") && abilities->aims == WARKEEP_AT_TARGET);
    cr_assert_eq(give(game, 0, hero, at_target(abilities->order, foe)), WARKEEP_ACCEPTED);
    wait_seconds(game, 2);
    cr_assert_eq(give(game, 0, hero, at_target(abilities->order, foe)), WARKEEP_REFUSAL_COOLDOWN);
    WarkeepBuff buffs[MOST_ROWS];
    cr_assert_eq(read_rows(game, 0, WARKEEP_TABLE_BUFFS, buffs, sizeof *buffs), 1);
    cr_assert(buffs->unit == foe && find_unit(game, 0, "gwrk").flags & WARKEEP_UNIT_STUNNED);

    WarkeepEvent events[MOST_ROWS];
    uint32_t kinds[2] = {0};
    for (int32_t player = 0; player < 2; player++)
        for (int32_t i = read_rows(game, player, WARKEEP_TABLE_EVENTS, events, sizeof *events); i--;)
            kinds[player] |= 1U << events[i].kind;
    cr_assert(kinds[0] & kinds[1] & 1U << WARKEEP_EVENT_CAST);
    cr_assert(kinds[0] & ~kinds[1] & 1U << WARKEEP_EVENT_LEARNED);
    warkeep_game_free(game);
}

Test(play, a_dialog_holds_the_game_until_it_is_answered) {
    WarkeepGame *game =
        start(NULL, "function Said takes nothing returns nothing\n"
                    "call DisplayTextToPlayer(Player(0), 0, 0, GetEventPlayerChatString() + \"1\")\n"
                    "call I2S(1 / GetPlayerId(Player(0)))\nendfunction\n"
                    "function main takes nothing returns nothing\nlocal dialog d = DialogCreate()\n"
                    "local trigger t = CreateTrigger()\n"
                    "call TriggerRegisterPlayerChatEvent(t, Player(0), \"\", false)\n"
                    "call TriggerAddAction(t, function Said)\ncall DialogSetMessage(d, \"Go?\")\n"
                    "call DialogAddButton(d, \"Yes\", 0)\ncall DialogDisplay(Player(0), d, true)\nendfunction\n");
    char texts[256];
    wait_seconds(game, 1);
    cr_assert(status_of(game, 0).is_held);
    cr_assert_eq(warkeep_game_texts(game, 0, WARKEEP_TEXT_DIALOG, texts, sizeof texts, NULL), 8);
    cr_assert_arr_eq(texts, "Go?\0Yes", 8);
    WarkeepInput click = {sizeof click, WARKEEP_INPUT_CLICK_DIALOG, .number = 1};
    cr_assert_eq(warkeep_game_input(game, 0, &click, NULL), WARKEEP_REFUSAL_BAD_TARGET);
    click.number = 0;
    cr_assert_eq(warkeep_game_input(game, 0, &click, NULL), WARKEEP_ACCEPTED);
    cr_assert_eq(warkeep_game_input(game, 0, &(WarkeepInput){sizeof click, WARKEEP_INPUT_CHAT, .text = "hi"}, NULL), 0);
    wait_seconds(game, 1);
    cr_assert_not(status_of(game, 0).is_held);
    cr_assert_eq(warkeep_game_texts(game, 1, WARKEEP_TEXT_MESSAGES, texts, sizeof texts, NULL), 0);
    cr_assert_eq(warkeep_game_texts(game, 0, WARKEEP_TEXT_MESSAGES, texts, sizeof texts, NULL), 4);
    cr_assert_str_eq(texts, "hi1");
    cr_assert_gt(warkeep_game_texts(game, 0, WARKEEP_TEXT_SCRIPT_ERRORS, texts, sizeof texts, NULL), 0);
    cr_assert(strstr(texts, "script.j:3:"), "%s", texts);
    wait_seconds(game, 1);
    cr_assert_eq(warkeep_game_texts(game, 0, WARKEEP_TEXT_MESSAGES, NULL, 0, NULL), 0);
    warkeep_game_free(game);
}

static WarkeepOrder random_order(Random *random, const WarkeepUnit *units, int32_t count) {
    static const char *const codes[] = {"kwrk", "kfrm", "kbar", "kswd", "Kham", "Rstl", "iamu", "zzzz"};
    int32_t pick = random_below(random, COUNT_OF(codes));
    enum { FIRST_ORDER = WARKEEP_ORDER_SMART, NEAR_ORDERS = 90 };
    WarkeepOrder order = {sizeof order, .id = FIRST_ORDER + (uint32_t)random_below(random, NEAR_ORDERS),
                          .aim = random_below(random, 3)};
    if (random_below(random, 3) == 0) order.id = random_below(random, 2) ? WARKEEP_ORDER_SMART : WARKEEP_ORDER_ATTACK;
    if (random_below(random, 3) == 0) order.id = WARKEEP_CODE(codes[pick]);
    const WarkeepUnit *near = &units[random_below(random, count)];
    if (order.aim == WARKEEP_AT_TARGET) order.target = near->id + (random_below(random, 8) ? 0 : 1ULL << 32);
    if (order.aim == WARKEEP_AT_POINT) {
        order.x = random_below(random, 20) ? near->x + (float)random_below(random, 900) : 3e38F;
        order.y = near->y - (float)random_below(random, 900);
    }
    order.item = random_below(random, 4) ? 0 : near->id;
    return order;
}

Test(play, clones_and_saves_follow_the_same_random_orders_to_the_same_end) {
    WarkeepContent *content = load("two-fords", NULL);
    WarkeepGame *game = warkeep_game_start(content, NULL, NULL);
    Random random = 5;
    int32_t accepted = 0;
    for (int32_t round = 0; round < 8; round++) {
        WarkeepGame *copy = round % 2 ? reload(content, game) : warkeep_game_clone(game, NULL);
        cr_assert(look_alike(game, copy, 0));
        WarkeepUnit units[MOST_ROWS];
        int32_t count = read_rows(game, 0, WARKEEP_TABLE_UNITS, units, sizeof *units);
        for (int32_t i = 0; i < 40; i++) {
            WarkeepOrder order = random_order(&random, units, count);
            WarkeepId unit = units[random_below(&random, count)].id;
            int32_t answer = give(game, 0, unit, order);
            cr_assert_eq(warkeep_game_order(copy, 0, &unit, 1, &order, NULL), answer);
            accepted += answer == WARKEEP_ACCEPTED;
        }
        wait_seconds(game, 10);
        wait_seconds(copy, 4);
        warkeep_game_step_more(copy, 6 * SECOND_OF_STEPS, NULL);
        cr_assert_eq(hash_of(game), hash_of(copy));
        cr_assert(look_alike(game, copy, 0) && look_alike(game, copy, WARKEEP_REFEREE));
        warkeep_game_free(game);
        game = copy;
    }
    cr_assert_gt(accepted, 10);
    warkeep_game_free(game);
    warkeep_content_free(content);
}

Test(play, the_program_goes_on_from_the_librarys_save_and_the_reverse) {
    WarkeepGame *game = start("two-fords", NULL);
    wait_seconds(game, 30);
    size_t size;
    void *save = warkeep_game_save(game, &size, NULL);
    char *command = text_format("'%s' run '%s' --seconds 30 --save '%s' > /dev/null 2>&1", WARKEEP_PROGRAM,
                                scratch_file("a.wks", (Span){save, size}), scratch_path("b.wks"));
    cr_assert_eq(system(command), 0);
    wait_seconds(game, 30);

    Bytes later = {0};
    WarkeepError error;
    cr_assert(file_read(scratch_path("b.wks"), INT32_MAX, &later, &(Error){0}));
    WarkeepContent *content = warkeep_content_find(later.items, (size_t)later.count, NULL, &error);
    cr_assert(content, "%s", error.message);
    WarkeepGame *loaded = warkeep_game_load(content, later.items, (size_t)later.count, &error);
    cr_assert_eq(hash_of(loaded), hash_of(game));

    WarkeepContent *other = load("wardens-yard", NULL);
    cr_assert_null(warkeep_game_load(other, save, size, &error));
    cr_assert(error.kind == WARKEEP_ERROR_INPUT && strstr(error.message, "for two-fords"), "%s", error.message);
    for (size_t cut = 0; cut < size; cut += size / 7) cr_assert_null(warkeep_game_load(content, save, cut, &error));
    warkeep_content_free(other);
    warkeep_content_free(content);
    warkeep_game_free(loaded);
    warkeep_game_free(game);
    array_free(&later);
    warkeep_free(save);
    free(command);
}

Test(play, a_retail_mission_is_read_and_saved) {
    const char *data = reference_path("install");
    WarkeepError error;
    WarkeepContentOptions options = {sizeof options, "Maps\\Campaign\\Human01.w3m", .data = &data, .data_count = 1};
    WarkeepContent *content = warkeep_content_load(&options, &error);
    cr_assert(content, "%s", error.message);
    WarkeepGame *game = warkeep_game_start(content, NULL, &error);
    int32_t user = status_of(game, WARKEEP_REFEREE).local_player;
    wait_seconds(game, 10);
    warkeep_game_input(game, user, &(WarkeepInput){sizeof(WarkeepInput), .kind = WARKEEP_INPUT_SKIP_CINEMATIC}, NULL);
    wait_seconds(game, 10);
    WarkeepUnit units[MOST_ROWS];
    cr_assert(find_unit(game, user, "Hart").flags & WARKEEP_UNIT_HERO);
    cr_assert_lt(2 * read_rows(game, user, WARKEEP_TABLE_UNITS, units, sizeof *units),
                 read_rows(game, WARKEEP_REFEREE, WARKEEP_TABLE_UNITS, units, sizeof *units));
    WarkeepGame *loaded = reload(content, game);
    cr_assert(look_alike(game, loaded, user));
    warkeep_game_free(loaded);
    warkeep_game_free(game);
    warkeep_content_free(content);
}
