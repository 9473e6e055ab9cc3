// What no script can reach: players' commands, and the doors for summons and sites.
#include "support/games.h"

static TestGame test;
static World *world;

static void start(void) {
    test_game_start(&test, NULL, NULL, (GameOptions){.seed = 1});
    world = &test.game->world;
}

static void finish(void) { test_game_free(&test); }

TestSuite(play, .init = start, .fini = finish);

static Refusal command(int32_t slot, Unit *unit, Order order) {
    game_submit(test.game, (Command){COMMAND_ORDER, slot, .units = {&unit->widget.id, 1, 1}, .order = order});
    game_step(test.game);
    return world_player(world, slot)->last_refusal;
}

Test(play, a_player_orders_only_what_they_control_at_what_they_see) {
    Unit *own = spawn(test.game, 0, "kswd", 0, 0), *enemy = spawn(test.game, 1, "kswd", 5000, 0);
    cr_assert_eq(command(0, enemy, order_at_point(ORDER_MOVE, (Vec2){0, 0})), REFUSAL_NOT_YOURS);
    cr_assert_eq(command(0, own, order_at_widget(ORDER_ATTACK, &enemy->widget)), REFUSAL_TARGET_UNSEEN);
    cr_assert_str_not_empty(refusal_text(REFUSAL_TARGET_UNSEEN));
    cr_assert_eq(command(0, own, order_at_point(ORDER_SMART, (Vec2){0, 300})), ACCEPTED);
    step_seconds(test.game, 2);
    cr_assert(vec2_within(unit_position(own), (Vec2){0, 300}, 16));
    player_set_alliance(world, enemy->owner, own->owner, ALLIANCE_SHARED_CONTROL, true);
    cr_assert_eq(command(0, enemy, (Order){.id = ORDER_HOLD}), ACCEPTED);
}

Test(play, pause_is_a_command_that_stops_game_time) {
    game_submit(test.game, (Command){COMMAND_PAUSE, .number = true});
    step_seconds(test.game, 1);
    cr_assert(world->time == 0 && world->sleep_time == SECOND && world->steps == STEPS_PER_SECOND);
}

static UnitSpawn spawn_of(const char *type) {
    return (UnitSpawn){content_unit(world->content, RAWCODE(type)), world_player(world, 0), {0, 0}, 0};
}

Test(play, a_summon_plays_birth_for_a_second_and_then_expires) {
    Unit *wolf = unit_summon(world, spawn_of("wwlf"), NULL, (Time)5 * SECOND);
    step_seconds(test.game, 0.95F);
    cr_assert_str_eq(unit_animation_name(wolf), "birth");
    step_seconds(test.game, 0.1F);
    cr_assert(wolf->animation == ANIMATION_STAND && wolf->classes & CLASS_SUMMONED);
    step_seconds(test.game, 4);
    cr_assert_not(unit_is_alive(wolf));
}

Test(play, a_site_owns_its_birth_and_feeds_nobody_until_finished) {
    Unit *site = unit_create_site(world, spawn_of("kfrm"));
    step_seconds(test.game, 5);
    cr_assert(site->animation == ANIMATION_BIRTH && site->owner->states[STATE_FOOD_CAP] == 0);
    cr_assert(pathing_at(&world->pathing, unit_position(site)) & PATHING_NO_WALK);
    unit_finish_site(world, site);
    cr_assert(site->animation == ANIMATION_STAND && site->owner->states[STATE_FOOD_CAP] == site->type->food_made);
}

Test(play, a_change_of_type_takes_the_new_types_sleep_flag_and_keeps_the_share_of_life) {
    Unit *unit = spawn(test.game, 24, "kswd", 0, 0);
    widget_set_life(world, &unit->widget, 100);
    unit_change_type(world, unit, content_unit(world->content, RAWCODE("wogr")));
    cr_assert(unit->sleep.can_sleep);
    cr_assert_float_eq(widget_life(world, &unit->widget), 225, 0.01);
}
