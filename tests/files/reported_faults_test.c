// Faults that users have reported against other engines and tools.
#include "../formats/samples.h"
#include "base/random.h"
#include "program.h"
#include "support/games.h"

#define MAIN(body) "function main takes nothing returns nothing\n" body "\nendfunction\n"
#define GIVE_GOLD(amount) "call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, " amount ")"

static TestGame test;

static void add_owned(HANDLE archive, const char *name, Bytes bytes) {
    add_member(archive, (Member){name, span_of_bytes(&bytes)}, (ArchiveStyle){0});
    array_free(&bytes);
}

// Takes the bytes of its map info.
static HANDLE begin_map(Bytes info, const char *script, DWORD most_members, ArchiveStyle style) {
    HANDLE archive = create_archive(scratch_path("map.w3x"), most_members, style);
    add_owned(archive, "war3map.w3i", info);
    add_owned(archive, "war3map.w3e", sample_w3e(11));
    add_member(archive, (Member){"war3map.j", span_of(script)}, style);
    return archive;
}

static void start_map(HANDLE archive) {
    cr_assert(SFileCloseArchive(archive));
    test_game_start(&test, scratch_path("map.w3x"), NULL, (GameOptions){0});
}

static int32_t gold(void) { return world_player(&test.game->world, 0)->states[STATE_GOLD]; }

Test(reported, sectors_of_16_mib) {
    enum { SECTOR_SIZE = 16 << 20 };
    // `main` lies in the second sector.
    char *script = text_format("//%*s\n%s", SECTOR_SIZE, "", MAIN(GIVE_GOLD("16")));
    ArchiveStyle style = {.flags = MPQ_FILE_COMPRESS | MPQ_FILE_ENCRYPTED, .sector_size = SECTOR_SIZE};
    start_map(begin_map(sample_w3i(25, 0, false), script, 8, style));
    cr_assert_eq(gold(), 16);
    test_game_free(&test);
    free(script);
}

Test(reported, a_decoy_script_among_thousands_of_false_entries) {
    enum { FALSE_ENTRIES = 4000 };
    HANDLE archive = begin_map(sample_w3i(25, 0, false), MAIN(GIVE_GOLD("1")), FALSE_ENTRIES + 8, (ArchiveStyle){0});
    Span decoy = span_of(MAIN(GIVE_GOLD("2")));
    add_member(archive, (Member){"scripts\\war3map.j", decoy}, (ArchiveStyle){0});
    add_member(archive, (Member){"war3map.j", decoy}, (ArchiveStyle){.locale = 0x409});
    add_member(archive, (Member){"war3map.doo", decoy}, (ArchiveStyle){.locale = 0x407});
    Random random = 1;
    for (int32_t i = 0; i < FALSE_ENTRIES; i++) {
        char *name = text_format("%d\\%x.j", i, (unsigned)random_next(&random));
        add_member(archive, (Member){name, decoy}, (ArchiveStyle){.flags = MPQ_FILE_ENCRYPTED});
        free(name);
    }
    start_map(archive);
    cr_assert_eq(gold(), 1);
    test_game_free(&test);
}

Test(reported, a_minified_script_has_no_space_after_a_keyword) {
    test_game_start(
        &test, NULL,
        "function a takes nothing returns string\rreturn\"\"\rendfunction\r"
        "function b takes nothing returns integer\rif\"\"==a()then\rreturn'A'\rendif\rreturn$0\rendfunction\r"
        "function c takes nothing returns real\rloop\rexitwhen(1<2)and'a'>0\rendloop\rreturn.5\rendfunction\r"
        "function d takes nothing returns integer\rreturn-1\rendfunction\r" MAIN(GIVE_GOLD("b()+R2I(c()*4)+d()")),
        (GameOptions){0});
    cr_assert_eq(gold(), 66);
    test_game_free(&test);
}

// The sample's own tables give way to two of units, of which one is empty, and to three of items.
static Bytes info_with_tables(int version) {
    Bytes info = sample_w3i(version, 0, false);
    info.count = (int32_t)((uint8_t *)memmem(info.items, (size_t)info.count, "Force", 6) - info.items) + 6;
    pack(&info, "iiciiiic", 1, -1, "Rupg", 0, 1, 1, -1, "kswd");
    pack(&info, "iisiiiiicciccisii", 2, 0, "Camp", 2, 0, 2, 2, 60, "kswd", "ipot", 40, "kswd", "irng", 1, "None", 0, 0);
    pack(&info, "iisi", 3, 2, "Empty", 0);
    pack(&info, "isiiicici", 7, "Loot", 2, 2, 30, "ipot", 70, "YiI3", 0);
    pack(&info, "isiiic", 9, "Other", 1, 1, 100, "irng");
    return info;
}

Test(reported, map_info_with_random_tables) {
    const int versions[] = {25, 28, 31, 33};
    for (int32_t i = 0; i < COUNT_OF(versions); i++) {
        HANDLE archive = begin_map(info_with_tables(versions[i]), MAIN(""), 8, (ArchiveStyle){0});
        add_owned(archive, "war3map.doo", sample_doo(8, false));
        start_map(archive);
        const Placement *tree = &test.content->map.placements[0];
        cr_assert(tree->drop_count == 2 && tree->drops[0].count == 2 && tree->drops[1].count == 0);
        cr_assert(tree->drops[0].items[1].item == RAWCODE("YiI3") && tree->drops[0].items[1].percent == 70);
        test_game_free(&test);
    }
}

Test(reported, map_info_and_doodads_of_different_ages) {
    const int versions[] = {18, 25, 31};
    for (int32_t i = 0; i < 2 * COUNT_OF(versions); i++) {
        HANDLE archive = begin_map(sample_w3i(versions[i / 2], 0, false), MAIN(""), 8, (ArchiveStyle){0});
        add_owned(archive, "war3map.doo", sample_doo(8, i % 2));
        start_map(archive);
        const Placement *gate = &test.content->map.placements[1];
        cr_assert(test.content->map.placement_count == 2 && gate->type == RAWCODE("Dgat") && gate->life_percent == 50);
        test_game_free(&test);
    }
}

// tests/client/model_draw_test.c has a model's.
Test(reported, an_empty_texture_name_in_a_table) {
    HANDLE archive = begin_map(sample_w3i(25, 0, false), MAIN("call CreateDestructable('Dnew', 0, 0, 0, 1, 0)"), 8,
                               (ArchiveStyle){0});
    Span table = span_of("[Dnew]\ncopies=Dtre\npathTex=\npathTexDeath=\"\"\ntexFile=\n");
    add_member(archive, (Member){"Units\\Destructables.txt", table}, (ArchiveStyle){0});
    add_owned(archive, "war3map.wpm", sample_wpm());
    start_map(archive);
    cr_assert_null(content_destructable(test.content, RAWCODE("Dnew"))->footprint);
    cr_assert_eq(test.content->note_count, 0, "%s", test.content->notes[0].text);
    test_game_free(&test);
}

Test(reported, a_region_made_by_a_globals_initialiser_outlives_a_save) {
    scratch_file("gate.j",
                 span_of("globals\nregion gate = CreateRegion()\nrect area = Rect(400, -200, 800, 200)\n"
                         "trigger watch = CreateTrigger()\nendglobals\n"
                         "function enter takes nothing returns nothing\nif GetTriggeringRegion() == gate then\n"
                         "call DisplayTextToPlayer(Player(0), 0, 0, \"entered\")\nendif\nendfunction\n" MAIN(
                             "call RegionAddRect(gate, area)\ncall TriggerRegisterEnterRegion(watch, gate, null)\n"
                             "call TriggerAddAction(watch, function enter)\ncall TriggerSleepAction(2)\n"
                             "call IssuePointOrder(CreateUnit(Player(0), 'kswd', 0, 0, 0), \"move\", 600, 0)")));
    ProgramRun runs[] = {run_program("run gate.j --seconds 8 --json"),
                         run_program("run gate.j --seconds 1 --save gate.wks"),
                         run_program("run gate.wks --seconds 7 --json")};
    cr_assert_eq(json_array_size(json_object_get(runs[2].report, "messages")), 1, "%s", runs[2].errors);
    cr_assert(json_equal(runs[0].report, runs[2].report));
    for (int32_t i = 0; i < COUNT_OF(runs); i++) program_run_free(&runs[i]);
}

static uint64_t play(Game *game) {
    step_seconds(game, 40);
    return game_state_hash(game);
}

Test(reported, a_second_game_in_one_process_is_like_the_first) {
    GameOptions options = {.seed = 5, .difficulty = DIFFICULTY_NORMAL};
    options.slots[0] = options.slots[1] = (SlotChoice){.occupant = OCCUPANT_NORMAL};
    test_game_start(&test, "two-fords", NULL, options);
    uint64_t first = play(test.game);
    cr_assert_gt(pool_count(&test.game->script.brains), 0);

    TestGame other;
    test_game_start(&other, "last-ford", NULL, (GameOptions){.seed = 6});
    play(other.game);
    test_game_free(&other);

    Game *on_same_content = game_start(&test.scenario, &options, &test.report, &(Error){0});
    cr_assert_eq(play(on_same_content), first);
    game_free(on_same_content);
    test_game_free(&test);
    test_game_start(&test, "two-fords", NULL, options);
    cr_assert_eq(play(test.game), first);
    test_game_free(&test);
}
