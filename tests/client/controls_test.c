#include "client/controls/controls.h"
#include "client/controls/rig.h"
#include "support/games.h"

static TestGame test;
static Match match;
static Controls controls;

static void set_up(void) {
    test_game_start(&test, NULL, NULL, (GameOptions){0});
    match = match_of(test.game);
}

static void tear_down(void) {
    controls_free(&controls);
    test_game_free(&test);
}

TestSuite(controls, .init = set_up, .fini = tear_down);

static Unit *add(int32_t slot, const char *type, float x) { return spawn(test.game, slot, type, x, 0); }
static void pick(const Unit *unit, bool adds) { controls_select(&controls, &match, &unit->widget.id, 1, adds); }

static void step(void) {
    game_step(test.game);
    controls_follow(&controls, &match);
}

Test(controls, heroes_lead_and_tab_walks_the_subgroups) {
    Unit *worker = add(0, "kwrk", 0), *hero = add(0, "Kcpt", 100), *first = add(0, "kswd", 200),
         *second = add(0, "kswd", 300);
    controls_select(&controls, &match, (Id[]){first->widget.id, worker->widget.id, hero->widget.id, second->widget.id},
                    4, false);
    cr_assert_eq(controls_leader(&controls, &match), hero);
    controls_cycle_subgroup(&controls, &match, 1);
    cr_assert(controls_in_subgroup(&controls, &match, first) && controls_in_subgroup(&controls, &match, second));
    unit_kill(&test.game->world, first, NULL);
    step();
    cr_assert_eq(controls_leader(&controls, &match), second);
    controls_cycle_subgroup(&controls, &match, 1);
    cr_assert_eq(controls_leader(&controls, &match), worker);
}

Test(controls, a_hidden_hero_stays_selected_for_a_second) {
    Unit *hero = add(0, "Kcpt", 0);
    pick(hero, false);
    step();
    unit_set_hidden(&test.game->world, hero, true);
    for (int32_t i = 0; i < STEPS_PER_SECOND / 2; i++) step();
    cr_assert_eq(controls.leader, hero->widget.id);
    for (int32_t i = 0; i < STEPS_PER_SECOND; i++) step();
    cr_assert_eq(controls.leader, 0);
}

Test(controls, a_stranger_is_selected_only_alone_and_takes_no_orders) {
    Unit *mine = add(0, "kwrk", 0), *theirs = add(1, "kwrk", 300);
    pick(mine, false);
    pick(theirs, true);
    cr_assert(controls.selection.count == 1 && controls.leader == mine->widget.id);
    pick(theirs, false);
    cr_assert(!controls_order(&controls, &match, (Order){.id = ORDER_STOP}, SCOPE_EVERYONE));
    cr_assert_eq(controls.refusal, REFUSAL_NOT_YOURS);
    unit_move_to(&test.game->world, theirs, (Vec2){5000, 0});
    step();
    cr_assert_eq(controls.selection.count, 0);
}

Test(controls, the_world_and_the_client_follow_each_others_selection) {
    Unit *a = add(0, "kwrk", 0), *b = add(0, "kswd", 100);
    pick(a, false);
    step();
    cr_assert(match.viewer->selection.count == 1 && match.viewer->selection.items[0] == a->widget.id);
    game_submit(test.game, (Command){.kind = COMMAND_DESELECT});
    game_submit(test.game, (Command){COMMAND_SELECT, .target = b->widget.id});
    step();
    cr_assert(controls.selection.count == 1 && controls.leader == b->widget.id);
}

Test(controls, training_goes_to_the_shortest_queue_and_is_refused_at_once_without_gold) {
    Unit *a = add(0, "khal", -1000), *b = add(0, "khal", 1000);
    Order train = {.id = (int32_t)RAWCODE("kwrk")};
    controls_select(&controls, &match, (Id[]){a->widget.id, b->widget.id}, 2, false);
    cr_assert(!controls_order(&controls, &match, train, SCOPE_ONE));
    cr_assert_eq(controls.refusal, REFUSAL_NO_GOLD);
    player_set_state(&test.game->world, a->owner, STATE_GOLD, 1000);
    for (int32_t i = 0; i < 2; i++) {
        cr_assert(controls_order(&controls, &match, train, SCOPE_ONE));
        step();
    }
    cr_assert(a->production.queue.count == 1 && b->production.queue.count == 1);
}

Test(controls, shift_queues_orders_and_keeps_the_cursor_aiming) {
    Unit *unit = add(0, "kswd", 0);
    pick(unit, false);
    controls.is_queuing = true;
    controls_aim(&controls, (Aiming){{.id = ORDER_MOVE}, .takes_point = true});
    controls_order_at(&controls, &match, (Vec2){500, 0}, NULL);
    controls_order_at(&controls, &match, (Vec2){500, 500}, NULL);
    cr_assert(controls_are_aiming(&controls));
    step_seconds(test.game, 8);
    cr_assert(vec2_within(unit_position(unit), (Vec2){500, 500}, 40));
}

Test(controls, the_camera_stays_in_bounds_and_leaves_the_hash_alone) {
    uint64_t hash = game_hash(test.game);
    Rig rig;
    Random random = 5;
    rig_start(&rig, &test.game->stage.camera, match.world);
    for (int32_t i = 0; i < 300; i++) {
        rig_scroll(&rig, match.world,
                   (Vec2){random_fraction(&random) * 9000 - 4000, random_fraction(&random) * 9000 - 5000});
        rig_zoom(&rig, random_fraction(&random) * 8 - 4);
        match_advance(&match, random_fraction(&random), 0.05F);
        Lens lens = rig_lens(&rig, &match);
        cr_assert(vec2_within(box_clamp(rig.camera->bounds, vec3_flat(lens.target)), vec3_flat(lens.target), 0.1F));
        cr_assert(lens.eye.z > lens.target.z);
    }
    cr_assert_eq(game_hash(test.game), hash);
}
