// What a client sees of casting: buttons, refusals, group orders and art.
#include "sim/abilities/casting/buttons.h"
#include "sim/abilities/casting/spell.h"
#include "support/games.h"

static Unit *mage_with(TestGame *test, const char *ability, float x) {
    Unit *mage = spawn(test->game, 0, "Kmag", x, 0);
    unit_add_ability(&test->game->world, mage, content_ability(test->content, RAWCODE(ability)));
    return mage;
}

static AbilityButton only_button(const World *world, const Unit *unit, Rawcode book) {
    AbilityButton buttons[4];
    cr_assert_eq(unit_ability_buttons(world, unit, book, buttons, COUNT_OF(buttons)), 1);
    return buttons[0];
}

// The map's script has helpers for JASS tests, and so needs their natives.
static void start(TestGame *test) {
    Error error;
    ContentOptions options = {.bundled_folder = source_path("data"), .map = source_path("tests/maps/spellcraft")};
    *test = (TestGame){.content = content_load(&options, &error)};
    cr_assert(test->content, "%s", error.message);
    cr_assert(scenario_compile(&test->scenario, test->content, (ScenarioOptions){.with_test_natives = true}, &error),
              "%s", error.message);
    test->game = game_start(&test->scenario, &(GameOptions){0}, &test->report, &error);
    cr_assert(test->game, "%s", error.message);
}

Test(buttons, show_aim_cost_and_cooldown) {
    TestGame test;
    start(&test);
    World *world = &test.game->world;
    Unit *mage = mage_with(&test, "Thai", 0);
    AbilityButton button = only_button(world, mage, 0);
    cr_assert(button.at_point && !button.at_widget && button.area == 200 && button.mana_cost == 30);
    cr_assert_eq(order_give(world, mage, order_at_point(button.order, (Vec2){400, 0}), false), ACCEPTED);
    step_seconds(test.game, 1.5F);
    button = only_button(world, mage, 0);
    cr_assert(button.refusal == REFUSAL_COOLDOWN && button.cooldown == time_from_seconds(4) &&
              button.cooldown_left == time_from_seconds(3));
    test_game_free(&test);
}

Test(buttons, flip_autocast_and_open_books) {
    TestGame test;
    start(&test);
    World *world = &test.game->world;
    Unit *healer = mage_with(&test, "Thea", 0), *reader = mage_with(&test, "Tbok", 200);
    for (int32_t click = 0; click < 3; click++) {
        AbilityButton button = only_button(world, healer, 0);
        cr_assert_eq(button.is_autocast, click % 2);
        cr_assert_eq(order_give(world, healer, (Order){.id = button.autocast_order}, false), ACCEPTED);
    }
    cr_assert(only_button(world, reader, 0).is_book);
    AbilityButton pages[4];
    cr_assert_eq(unit_ability_buttons(world, reader, RAWCODE("Tbok"), pages, COUNT_OF(pages)), 2);
    unit_add_ability(world, reader, content_ability(test.content, RAWCODE("Tapp")));
    player_edit_tech(reader->owner, RAWCODE("Tapp"))->is_available = false;
    cr_assert_eq(only_button(world, reader, 0).type->row.id, RAWCODE("Tbok"));
    cr_assert_eq(unit_ability_buttons(world, reader, RAWCODE("Tbok"), pages, COUNT_OF(pages)), 3);
    cr_assert_eq(unit_ability_buttons(world, mage_with(&test, "Tcni", 400), 0, pages, COUNT_OF(pages)), 0);
    test_game_free(&test);
}

Test(orders, refusals_say_why) {
    TestGame test;
    start(&test);
    World *world = &test.game->world;
    Unit *mage = mage_with(&test, "Tbol", 0), *foe = spawn(test.game, 1, "kswd", 300, 0);
    Order bolt = order_at_widget(order_id("thunderbolt"), &foe->widget);
    cr_assert_eq(order_check(world, mage, order_at_widget(bolt.id, &mage->widget)), REFUSAL_BAD_TARGET);
    Unit *sapper = mage_with(&test, "Tbom", -200);
    buff_apply(world, foe, (Buff){RAWCODE("Bcmd"), .conditions = CONDITION_ETHEREAL}, 0);
    Cast blast = cast_of(sapper, unit_ability(sapper, RAWCODE("Tbom")));
    cr_assert_eq(cast_admits(world, &blast, &foe->widget), REFUSAL_ETHEREAL);
    cr_assert_eq(order_check(world, mage, bolt), ACCEPTED);
    unit_add_ability(world, foe, content_ability(test.content, RAWCODE("Timm")));
    cr_assert_eq(order_check(world, mage, bolt), REFUSAL_IMMUNE);
    unit_set_mana(world, mage, 0);
    cr_assert_eq(order_check(world, mage, bolt), REFUSAL_NO_MANA);
    buff_apply(world, mage, (Buff){RAWCODE("Bcmd"), .conditions = CONDITION_SILENCED}, 0);
    cr_assert_eq(order_check(world, mage, bolt), REFUSAL_SILENCED);
    test_game_free(&test);
}

Test(orders, one_of_a_selection_casts_and_the_next_takes_the_next_order) {
    TestGame test;
    start(&test);
    World *world = &test.game->world;
    Unit *far = mage_with(&test, "Thai", -200), *near = mage_with(&test, "Thai", 0);
    IdArray selection = {(Id[]){far->widget.id, near->widget.id}, 2, 2};
    Order hail = order_at_point(order_id("blizzard"), (Vec2){400, 0});
    cr_assert_eq(order_group(world, &selection, hail, false), ACCEPTED);
    cr_assert(near->activity.kind == ACTIVITY_CAST && far->activity.kind == ACTIVITY_IDLE);
    cr_assert_eq(order_group(world, &selection, hail, false), ACCEPTED);
    cr_assert_eq(far->activity.kind, ACTIVITY_CAST);
    test_game_free(&test);
}

Test(art, flashes_and_bolts_show_and_go) {
    TestGame test;
    start(&test);
    World *world = &test.game->world;
    Unit *stomper = mage_with(&test, "Tstp", -2000), *mage = mage_with(&test, "Tchn", 0);
    const Widget *foe = &spawn(test.game, 1, "kdum", 300, 200)->widget;
    order_give(world, stomper, (Order){.id = order_id("stomp")}, false);
    order_give(world, mage, order_at_widget(order_id("chainlightning"), foe), false);
    step_seconds(test.game, 1);
    cr_assert(stomper->widget.effects.count == 1 && mage->widget.effects.count == 1);
    cr_assert_str_eq(pool_get(&world->effects, stomper->widget.effects.items[0])->model, "stomp.mdl");
    const Effect *bolt = pool_get(&world->effects, mage->widget.effects.items[0]);
    cr_assert(strcmp(bolt->lightning, "CLPB") == 0 && bolt->far_host == foe->id);
    step_seconds(test.game, 6);
    cr_assert(pool_count(&world->effects) == 0 && pool_count(&world->casts) == 0);
    test_game_free(&test);
}
