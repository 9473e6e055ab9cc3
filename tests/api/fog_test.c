// What a player can and cannot learn.
#include "api/helpers.h"

#define SCOUT "call CreateUnit(Player(0), 'kwrk', 0, 0, 0)\n"

static WarkeepEvent find_event(const WarkeepGame *game, int32_t player, int32_t kind) {
    WarkeepEvent events[MOST_ROWS];
    int32_t count = read_rows(game, player, WARKEEP_TABLE_EVENTS, events, sizeof *events);
    for (int32_t i = 0; i < count; i++)
        if (events[i].kind == kind) return events[i];
    return (WarkeepEvent){0};
}

Test(fog, a_busy_enemy_under_the_fog_looks_like_an_idle_one) {
    WarkeepGame *idle =
        start_with(SCOUT "call FogMaskEnable(false)\n"
                         "call SetPlayerState(Player(1), PLAYER_STATE_RESOURCE_GOLD, 900)\n"
                         "call SetPlayerState(Player(1), PLAYER_STATE_RESOURCE_LUMBER, 900)\n"
                         "call CreateUnit(Player(1), 'ghal', 4000, 4000, 0)\n"
                         "call CreateUnit(Player(1), 'gwrk', 4000, 3400, 0)\n"
                         "call CreateUnit(Player(1), 'ghlk', 3000, 3400, 0)\n"
                         "call SetDestructableLife(CreateDestructable('Dtre', 3000, 3000, 0, 1, 0), 1)\n"
                         "call CreateItem('iamu', 3300, 3300)\n");
    WarkeepGame *busy = warkeep_game_clone(idle, NULL);
    WarkeepDestructable trees[MOST_ROWS];
    cr_assert_eq(read_rows(busy, 1, WARKEEP_TABLE_DESTRUCTABLES, trees, sizeof *trees), 1);
    WarkeepId worker = find_unit(busy, 1, "gwrk").id;
    cr_assert_eq(give(busy, 1, find_unit(busy, 1, "ghal").id, (WarkeepOrder){.id = WARKEEP_CODE("gwrk")}), 0);
    cr_assert_eq(give(busy, 1, worker, at_target(WARKEEP_ORDER_HARVEST, trees->id)), WARKEEP_ACCEPTED);
    for (int32_t round = 0; round < 8; round++) {
        if (round == 3) cr_assert_eq(give(busy, 1, worker, at_point(WARKEEP_CODE("gfrm"), 3700, 3500)), 0);
        wait_seconds(idle, 5);
        wait_seconds(busy, 5);
        cr_assert(look_alike(idle, busy, 0), "round %d", round);
        cr_assert_not(look_alike(idle, busy, 1));
    }
    cr_assert_eq(read_rows(busy, 1, WARKEEP_TABLE_DESTRUCTABLES, trees, sizeof *trees), 0);
    cr_assert_eq(read_rows(busy, 0, WARKEEP_TABLE_DESTRUCTABLES, trees, sizeof *trees), 1);
    cr_assert(find_unit(busy, 1, "gfrm").id);
    warkeep_game_free(idle);
    warkeep_game_free(busy);
}

Test(fog, answers_do_not_tell_the_hidden_from_the_absent) {
    WarkeepGame *game = start_with(SCOUT "call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 900)\n"
                                         "call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER, 900)\n"
                                         "call CreateUnit(Player(1), 'ghal', 4000, 4000, 0)\n"
                                         "call CreateUnit(Player(1), 'gwrk', 3000, 0, 0)\n");
    WarkeepId scout = find_unit(game, 0, "kwrk").id, hall = find_unit(game, 1, "ghal").id;
    const WarkeepId targets[] = {hall, find_unit(game, 1, "gwrk").id, hall + (2ULL << 32), 12345, UINT64_MAX};
    for (int32_t i = 0; i < COUNT_OF(targets); i++) {
        cr_assert_eq(give(game, 0, scout, at_target(WARKEEP_ORDER_ATTACK, targets[i])), WARKEEP_REFUSAL_TARGET_UNSEEN);
        cr_assert_eq(give(game, 0, targets[i], (WarkeepOrder){.id = WARKEEP_ORDER_STOP}), WARKEEP_REFUSAL_NOT_YOURS);
    }
    cr_assert_eq(give(game, 0, scout, at_point(WARKEEP_CODE("kfrm"), 4000, 4000)), WARKEEP_REFUSAL_TARGET_UNSEEN);
    cr_assert_eq(give(game, 0, scout, at_point(WARKEEP_CODE("kfrm"), -4000, 4000)), WARKEEP_REFUSAL_TARGET_UNSEEN);
    cr_assert_eq(give(game, 0, scout, at_point(WARKEEP_CODE("kfrm"), 300, 0)), WARKEEP_ACCEPTED);
    warkeep_game_free(game);
}

Test(fog, a_building_is_remembered_as_it_was_until_its_place_is_seen_again) {
    WarkeepGame *game = start_with(SCOUT "set u = CreateUnit(Player(1), 'gfrm', 500, 0, 0)\n"
                                         "call TriggerSleepAction(15)\ncall KillUnit(u)\n");
    WarkeepId scout = find_unit(game, 0, "kwrk").id;
    WarkeepUnit seen = find_unit(game, 0, "gfrm");
    cr_assert_eq(seen.flags & (WARKEEP_UNIT_ENEMY | WARKEEP_UNIT_REMEMBERED), WARKEEP_UNIT_ENEMY);
    give(game, 0, scout, at_point(WARKEEP_ORDER_MOVE, -1500, 0));
    wait_seconds(game, 20);
    cr_assert_eq(find_event(game, 0, WARKEEP_EVENT_DIED).unit, 0);
    cr_assert_eq(find_event(game, 1, WARKEEP_EVENT_DIED).unit, seen.id);
    WarkeepUnit remembered = find_unit(game, 0, "gfrm");
    cr_assert(remembered.id == seen.id && remembered.life == seen.life && remembered.flags & WARKEEP_UNIT_REMEMBERED);

    cr_assert_eq(give(game, 0, scout, at_target(WARKEEP_ORDER_ATTACK, seen.id)), WARKEEP_ACCEPTED);
    wait_seconds(game, 10);
    cr_assert_eq(find_unit(game, 0, "gfrm").id, 0);
    warkeep_game_free(game);
}

Test(fog, an_unseen_attacker_is_not_named_and_an_enemys_plans_are_private) {
    WarkeepGame *game =
        start_with("set u = CreateUnit(Player(0), 'khal', 0, 0, 0)\n"
                   "call IssuePointOrder(CreateUnit(Player(1), 'gwrk', 600, 0, 0), \"patrol\", 600, 90)\n"
                   "call TriggerSleepAction(0)\n"
                   "call UnitDamageTarget(CreateUnit(Player(1), 'gspr', 5000, 0, 0), u, 50, false, "
                   "false, null, null, null)\n");
    wait_seconds(game, 1);
    WarkeepEvent felt = find_event(game, 0, WARKEEP_EVENT_DAMAGED), known = find_event(game, 1, WARKEEP_EVENT_DAMAGED);
    cr_assert(felt.amount > 0 && felt.other == 0 && felt.other_owner == -1);
    cr_assert(known.other == find_unit(game, 1, "gspr").id && known.other_owner == 1);
    cr_assert_eq(find_event(game, 0, WARKEEP_EVENT_APPEARED).unit, 0);
    WarkeepUnit outside = find_unit(game, 0, "gwrk"), inside = find_unit(game, 1, "gwrk");
    cr_assert(outside.id == inside.id && inside.order && !outside.order && !outside.order_x && !outside.target);
    warkeep_game_free(game);
}

Test(fog, unexplored_land_is_blank) {
    enum { SIDE = 128, CELLS = 4 * SIDE };
    WarkeepGame *game = start_with("call CreateUnit(Player(0), 'khal', 0, 0, 0)\n");
    static WarkeepTile tiles[SIDE][SIDE];
    static uint8_t cells[CELLS][CELLS];
    cr_assert_eq(warkeep_game_read(game, 0, WARKEEP_TABLE_TILES, tiles, sizeof **tiles, SIDE * SIDE, NULL),
                 SIDE * SIDE);
    cr_assert_eq(warkeep_game_read(game, 0, WARKEEP_TABLE_CELLS, cells, 1, CELLS * CELLS, NULL), CELLS * CELLS);
    cr_assert(tiles[SIDE / 2][SIDE / 2].fog == WARKEEP_VISIBLE && tiles[SIDE / 2][SIDE / 2].cliff_level == 2);
    cr_assert(tiles[3][3].fog == WARKEEP_UNEXPLORED && tiles[3][3].cliff_level == 0);
    cr_assert_eq(cells[9][9], WARKEEP_CELL_UNEXPLORED);
    cr_assert(cells[CELLS / 2][CELLS / 2] & WARKEEP_CELL_NO_WALK);
    cr_assert_not(cells[CELLS / 2][CELLS / 2 + 14] & (WARKEEP_CELL_NO_WALK | WARKEEP_CELL_UNEXPLORED));
    warkeep_game_free(game);
}

Test(fog, the_referees_cells_are_blocked_under_each_tree) {
    enum { WIDTH = 80, HEIGHT = 56 };
    WarkeepGame *game = start("wardens-yard", NULL);
    uint8_t cells[HEIGHT][WIDTH];
    WarkeepDestructable trees[MOST_ROWS];
    int32_t count = read_rows(game, WARKEEP_REFEREE, WARKEEP_TABLE_DESTRUCTABLES, trees, sizeof *trees);
    cr_assert_eq(count, 64);
    cr_assert_eq(warkeep_game_read(game, WARKEEP_REFEREE, WARKEEP_TABLE_CELLS, cells, 1, sizeof cells, NULL),
                 sizeof cells);
    for (int32_t i = 0; i < count; i++) {
        int32_t x = (int32_t)trees[i].x / WARKEEP_CELL_SIZE + WIDTH / 2,
                y = (int32_t)trees[i].y / WARKEEP_CELL_SIZE + HEIGHT / 2;
        cr_assert(cells[y][x] & WARKEEP_CELL_NO_WALK);
    }
    cr_assert_not(cells[HEIGHT / 2][WIDTH / 2] & WARKEEP_CELL_NO_WALK);
    warkeep_game_free(game);
}

Test(fog, the_invisible_are_nowhere_in_an_enemys_tables) {
    WarkeepGame *alone = start_with(SCOUT);
    WarkeepGame *stalked = start_with(SCOUT "set u = CreateUnit(Player(1), 'Gqun', 400, 0, 0)\n"
                                            "call UnitAddAbility(u, 'Apiv')\ncall UnitAddItemById(u, 'iamu')\n"
                                            "call IssuePointOrder(u, \"move\", 400, 600)\n"
                                            "call UnitAddAbility(CreateUnit(Player(1), 'gfrm', -400, 0, 0), 'Apiv')\n"
                                            "call TriggerSleepAction(0)\ncall SetHeroLevel(u, 3, false)\n");
    wait_seconds(alone, 1);
    wait_seconds(stalked, 1);
    cr_assert(find_unit(stalked, 1, "Gqun").flags & WARKEEP_UNIT_INVISIBLE);
    cr_assert(find_event(stalked, 1, WARKEEP_EVENT_LEVELLED).unit);
    cr_assert(look_alike(alone, stalked, 0));
    warkeep_game_free(alone);
    warkeep_game_free(stalked);
}

Test(fog, an_illusion_passes_for_real) {
    scratch_file("map/map.txt", span_of("[Map]\nName=Mirror\n[Players]\n0=A\n1=B\n"));
    scratch_file("map/Units/Abilities.txt", span_of("[Iill]\ncode=AIil\nlevels=1\ntargs1=ground,friend\nRng1=600\n"
                                                    "Dur1=30\nHeroDur1=30\nDataB1=1\nBuffID1=BIil\n"));
    scratch_file("map/war3map.j",
                 span_of("function config takes nothing returns nothing\n"
                         "call SetPlayerController(Player(0), MAP_CONTROL_USER)\n"
                         "call SetPlayerController(Player(1), MAP_CONTROL_USER)\nendfunction\n"
                         "function main takes nothing returns nothing\n"
                         "local unit u = CreateUnit(Player(1), 'gwrk', 600, 0, 0)\n" SCOUT
                         "call UnitAddAbility(u, 'Iill')\n"
                         "call IssueTargetOrderById(u, 852274, CreateUnit(Player(1), 'Gqun', 600, 150, 0))\n"
                         "endfunction\n"));
    WarkeepGame *game = start(scratch_path("map"), NULL);
    wait_seconds(game, 2);
    WarkeepUnit units[MOST_ROWS];
    WarkeepBuff buffs[MOST_ROWS];
    for (int32_t player = 0; player < 2; player++) {
        int32_t queens = 0, marked = 0;
        for (int32_t i = read_rows(game, player, WARKEEP_TABLE_UNITS, units, sizeof *units); i--;) {
            queens += (units[i].flags & WARKEEP_UNIT_HERO) && units[i].level == 1;
            marked += (units[i].flags & (WARKEEP_UNIT_ILLUSION | WARKEEP_UNIT_SUMMONED)) != 0;
        }
        cr_assert(queens == 2 && marked == player, "%d queens, %d marked", queens, marked);
        cr_assert_eq(read_rows(game, player, WARKEEP_TABLE_BUFFS, buffs, sizeof *buffs), player);
    }
    warkeep_game_free(game);
}
