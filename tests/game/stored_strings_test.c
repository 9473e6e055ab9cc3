// Each AI script has strings of its own, and the hashtables that it makes must keep them.
#include "support/scripted_map.h"

static const char *const hoarder = "globals\n"
                                   "    hashtable table\n"
                                   "endglobals\n"
                                   "function Store takes nothing returns nothing\n"
                                   "    set table = InitHashtable()\n"
                                   "    call SaveStr(table, 0, 0, \"kept \" + I2S(1))\n"
                                   "endfunction\n"
                                   "function Litter takes nothing returns nothing\n"
                                   "    local integer i = 0\n"
                                   "    local string litter\n"
                                   "    loop\n"
                                   "        exitwhen i == 20000\n"
                                   "        set litter = \"litter \" + I2S(i)\n"
                                   "        set i = i + 1\n"
                                   "    endloop\n"
                                   "endfunction\n"
                                   "function Show takes nothing returns nothing\n"
                                   "    call SetPlayerName(Player(1), LoadStr(table, 0, 0))\n"
                                   "endfunction\n"
                                   "function main takes nothing returns nothing\n"
                                   "endfunction\n";

static void expect_kept(Game *game) {
    run_in_ai(game, "Show");
    cr_expect_str_eq(world_player(&game->world, 1)->name, "kept 1");
}

Test(stored_strings, outlive_a_collection_inside_the_ai_script) {
    TestGame test;
    scripted_map_start(&test, "32,32", hoarder, (GameOptions){0});
    run_in_ai(test.game, "Store");
    run_in_ai(test.game, "Litter");
    expect_kept(test.game);
    test_game_free(&test);
}

Test(stored_strings, outlive_a_collection_between_steps) {
    TestGame test;
    scripted_map_start(&test, "32,32", hoarder, (GameOptions){0});
    run_in_ai(test.game, "Store");
    test.game->script.handles.until_collection = 0;
    script_collect(&test.game->script);
    expect_kept(test.game);
    test_game_free(&test);
}
