#include "client/hud/card/tips.h"
#include "support/games.h"

static TestGame test;
static Match match;
static Controls controls;
static Card card;
static CardPage page;
static World *world;
static Player *me;

static void start(void) {
    test_game_start(&test, source_path("tests/maps/console"), NULL, (GameOptions){0});
    match = match_of(test.game);
    world = &test.game->world;
    me = world_player(world, 0);
    player_set_state(world, me, STATE_GOLD, 5000);
    player_set_state(world, me, STATE_LUMBER, 5000);
}

static void finish(void) {
    controls_free(&controls);
    test_game_free(&test);
}

TestSuite(card, .init = start, .fini = finish);

static Unit *select_new(int32_t slot, const char *type, float x) {
    Unit *unit = spawn(test.game, slot, type, x, 0);
    controls_select(&controls, &match, &unit->widget.id, 1, false);
    return unit;
}

static const CardButton *button(int32_t key) {
    card_build(&card, &page, &match, &controls);
    return card_for_key(&card, key);
}

static void press(int32_t key) {
    const CardButton *found = button(key);
    cr_assert(found, "no button for key %d", key);
    card_press(found, &page, &match, &controls);
    game_step(test.game);
}

// A hotkey for each slot, with '.' for an empty one and '^' for Escape.
static void assert_layout(const char *expected) {
    char keys[CARD_SLOTS + 1] = {0};
    card_build(&card, &page, &match, &controls);
    for (int32_t slot = 0; slot < CARD_SLOTS; slot++) {
        const CardButton *found = card_at(&card, slot);
        keys[slot] = (char)(!found ? '.' : found->hotkey == KEY_ESCAPE ? '^' : found->hotkey ? found->hotkey : '_');
    }
    cr_assert_str_eq(keys, expected);
}

static void assert_text(char *text, const char *expected) {
    cr_assert_str_eq(text, expected);
    free(text);
}

Test(card, a_worker_builds_through_its_submenu) {
    Unit *worker = select_new(0, "kwrk", 0);
    assert_layout("MSHAPR.GB...");
    press('B');
    assert_layout("HCGWSL.....^");
    assert_text(tip_needs(world, me, button('G')), "Requires:\n - Hall");
    press('G');
    cr_assert(!controls_are_aiming(&controls));
    press('C');
    assert_layout("...........^");
    controls_order_at(&controls, &match, (Vec2){400, 0}, NULL);
    game_step(test.game);
    cr_assert_eq(worker->activity.order.id, (int32_t)RAWCODE("kfrm"));
    cr_assert(button('B')->is_active);
}

Test(card, what_cannot_be_paid_for_is_refused_before_it_is_placed) {
    select_new(0, "kwrk", 0);
    player_set_state(world, me, STATE_GOLD, 0);
    press('B');
    press('C');
    cr_assert(!controls_are_aiming(&controls));
    cr_assert_eq(controls.refusal, REFUSAL_NO_GOLD);
}

Test(card, gather_turns_into_return_and_repair_flips_its_autocast) {
    Unit *worker = select_new(0, "kwrk", 0);
    worker->harvester = (Harvester){STATE_GOLD, .load = 10};
    cr_assert_eq(button('E')->aiming.order.id, ORDER_RETURN_RESOURCES);
    card_flip_autocast(button('R'), &match, &controls);
    game_step(test.game);
    cr_assert(button('R')->is_autocast);
}

Test(card, a_building_trains_researches_and_cancels) {
    spawn(test.game, 0, "khal", 900, 0);
    Unit *garrison = select_new(0, "kbar", 0);
    assert_layout("SBOTHG.YE...");
    press('S');
    press('E');
    cr_assert_eq(garrison->production.queue.count, 2);
    assert_layout("SBOTHG.Y...^");
    press(KEY_ESCAPE);
    cr_assert_eq(garrison->production.queue.count, 1);

    player_set_researched(world, me, RAWCODE("Rstl"), 1);
    assert_text(tip_title(match.content, button('E')), "Research Folded Steel (|cffffcc00E|r)");
    cr_assert(button('E')->is_disabled && button('E')->cost.gold == 170);
    player_edit_tech(me, RAWCODE("karc"))->max_allowed = 0;
    cr_assert_null(button('B'));
}

Test(card, a_hero_learns_and_a_fallen_one_is_revived) {
    Unit *hero = select_new(0, "Kcpt", 0);
    cr_assert_eq(button('O')->count, 1);
    press('O');
    press('P');
    cr_assert(unit_ability(hero, RAWCODE("Kmnd")));
    cr_assert_eq(page.kind, PAGE_MAIN);
    press('O');
    assert_text(tip_needs(world, me, button('P')), "Requires:\n - Hero level 3");

    unit_kill(world, hero, NULL);
    step_seconds(test.game, 20);
    Unit *hall = select_new(0, "khal", 900);
    player_edit_tech(me, RAWCODE("Kcpt"))->max_allowed = 1;
    press('C');
    cr_assert_eq(hall->production.queue.items[0].hero, hero->widget.id);
    cr_assert_null(button('C'));
}

Test(card, spells_show_their_mana_and_cooldown) {
    select_new(0, "mage", 0);
    Unit *foe = spawn(test.game, 1, "kwrk", 300, 0);
    assert_layout("MSHAP...TE.K");
    cr_assert_eq(button('Z')->slot, OFF_CARD);
    press('T');
    controls_order_at(&controls, &match, unit_position(foe), &foe->widget);
    step_seconds(test.game, 2);
    cr_assert(button('T')->lacks_mana && button('T')->cooldown_left > 0);
    press('T');
    cr_assert_eq(controls.refusal, REFUSAL_COOLDOWN);
}

Test(card, a_book_opens_and_closes_with_the_selection) {
    select_new(0, "mage", 0);
    press('K');
    assert_layout("........X..^");
    select_new(0, "mage", 200);
    cr_assert(button('K'));
}

Test(card, a_shop_sells_to_a_patron_and_restocks) {
    Unit *hero = spawn(test.game, 0, "Kcpt", 200, 0);
    select_new(world_neutral(world, NEUTRAL_PASSIVE)->slot, "shop", 0);
    assert_layout("M...........");
    press('M');
    cr_assert(button('M')->count == 0 && button('M')->cooldown == 20 * (Time)SECOND);

    controls_select(&controls, &match, &hero->widget.id, 1, false);
    widget_set_life(world, &hero->widget, 100);
    CardButton potion = card_item_button(&match, hero, 0);
    card_press(&potion, &page, &match, &controls);
    step_seconds(test.game, 1);
    cr_assert_geq(widget_life(world, &hero->widget), 300);
}

Test(card, an_enemy_has_no_buttons) {
    spawn(test.game, 0, "kswd", 200, 0);
    select_new(1, "kbar", 0);
    cr_assert(controls.leader);
    assert_layout("............");
}

Test(card, tips_take_their_values_from_the_tables) {
    assert_text(
        tip_fill(match.content, "<bolt,DataA1> <bolt,dur1> <bolt,Dur1,%>% <Kmnd,Data31> <kwrk,realHP> <kwrk,maxdmg1>"),
        "40 1.25 125% 4 200 7");
    assert_text(tip_fill(match.content, "a < b > c <none,DataA1> <bolt,Data> <bolt,DataZ99999999999> <bolt,"),
                "a < b > c ? ? ? <bolt,");
}

Test(card, a_tip_is_searched_only_a_short_way_for_the_end_of_a_reference) {
    char *tip = text_format("<bolt,DataA1%100s>", "");
    assert_text(tip_fill(match.content, tip), tip);
    free(tip);
}

Test(card, any_run_of_presses_keeps_one_button_to_a_slot) {
    static const char *const types[] = {"kwrk", "mage", "Kcpt", "khal", "kbar", "ktwr", "kcat"};
    uint32_t state = 11;
    int32_t presses = 0;
    for (int32_t round = 0; round < 1500; round++) {
        uint32_t roll = (state = state * 1664525 + 1013904223) >> 12;
        if (round % 50 == 0) select_new(0, types[round / 50 % COUNT_OF(types)], (float)round * 8 - 6000);
        card_build(&card, &page, &match, &controls);
        for (int32_t i = 0; i < card.count; i++)
            cr_assert(card.buttons[i].slot == OFF_CARD || card_at(&card, card.buttons[i].slot) == &card.buttons[i]);
        const CardButton *chosen = card_at(&card, (int32_t)(roll % CARD_SLOTS));
        uint64_t hash = chosen && round % 20 == 0 ? game_hash(test.game) : 0;
        if (chosen) card_press(chosen, &page, &match, &controls);
        if (hash) cr_assert_eq(game_hash(test.game), hash);
        presses += chosen != NULL;
        game_step(test.game);
    }
    cr_assert_gt(presses, 100);
}

Test(card, a_script_can_move_and_rename_a_button) {
    select_new(0, "mage", 0);
    Captions *captions = &test.game->stage.captions;
    caption_edit(captions, (CaptionKey){RAWCODE("bolt"), .part = CAPTION_X})->number = 2;
    text_set(&caption_edit(captions, (CaptionKey){RAWCODE("bolt"), .part = CAPTION_TIP})->text, "|cffffcc00T|rhump");
    assert_layout("MSHAP...E.TK");
    assert_text(tip_title(match.content, button('T')), "|cffffcc00T|rhump");
}
