// What scripts save, load and go on to.
#include "base/disk.h"
#include "base/file.h"
#include "game/listings.h"
#include "sessions.h"

// clang-format off
#define ON(event, action) "set t = CreateTrigger()\ncall TriggerRegisterGameEvent(t, " event ")\n" \
                          "call TriggerAddAction(t, function " action ")\n"
#define YES_OR_NO "function B takes boolean b returns string\nif b then\nreturn \"y\"\nendif\nreturn \"n\"\nendfunction\n"

// Two zones, as in a campaign whose maps the hero walks between.
static const char town[] = YES_OR_NO
    FUNCTION("Saved", SAY("\"saving \" + GetSaveBasicFilename()"))
    FUNCTION("Loaded",
        "call ReloadGameCachesFromDisk()\n"
        SAY("\"back \" + B(IsMapFlagSet(MAP_RELOADED)) + I2S(GetStoredInteger(InitGameCache(\"c\"), \"m\", \"gold\"))"))
    FUNCTION("main",
        "local trigger t\n" ON("EVENT_GAME_SAVE", "Saved") ON("EVENT_GAME_LOADED", "Loaded")
        "call InitGameCache(\"c\")\n"
        "call LoadGame(\"never made\", false)\n"
        "call TriggerSleepAction(1)\n"
        "call SaveGame(\"Zones\\\\Town.w3z\")\n"
        "call ChangeLevel(\"Maps\\\\Anywhere\\\\CAVE\", false)\n"
        "call TriggerSleepAction(1)\n"
        SAY("\"the thread goes on\""));
static const char cave[] =
    FUNCTION("main",
        "call StoreInteger(InitGameCache(\"c\"), \"m\", \"gold\", 50)\n"
        "call SaveGameCache(InitGameCache(\"c\"))\n"
        "call LoadGame(\"zones/town\", false)");

static const char filing[] = YES_OR_NO
    FUNCTION("main",
        "call SaveGame(\"a\\\\one.w3z\")\n"
        SAY("B(CopySaveGame(\"a\\\\one\", \"a\\\\two\")) + B(CopySaveGame(\"none\", \"x\")) + B(SaveGameExists(\"A/Two.w3z\"))")
        SAY("B(RenameSaveDirectory(\"a\", \"a\\\\b\")) + B(RenameSaveDirectory(\"a\", \"b\")) + B(SaveGameExists(\"a\\\\one\"))")
        SAY("B(CopySaveGame(\"b\\\\two\", \"c\\\\x\")) + B(RemoveSaveDirectory(\"c\")) + B(RemoveSaveDirectory(\"c\"))")
        "call SaveGame(\"../../../outside\")\n"
        "call SaveGame(\"/checkpoint\")\n"
        "call SaveGameCache(InitGameCache(\"..\\\\..\\\\outside\"))\n"
        SAY("B(RemoveSaveDirectory(\"\")) + B(RemoveSaveDirectory(\".\")) + B(SaveGameCache(InitGameCache(\"\")))")
        "call ChangeLevel(\"../trial\", false)");

static const char asking[] =
    FUNCTION("Tick", SAY("\"tick\""))
    FUNCTION("main",
        "local dialog d = DialogCreate()\n"
        "call DialogAddButton(d, \"Go\", 0)\n"
        "call TimerStart(CreateTimer(), 1, false, function Tick)\n"
        "call DialogDisplay(Player(0), d, true)\n"
        "call TriggerSleepAction(2)\n"
        SAY("\"slept\""));
// clang-format on

Test(scripts, a_map_is_left_and_come_back_to_with_no_profile) {
    write_map("cave", cave);
    Session *session = open_plain(write_map("town", town));
    play_to_the_end(session);
    cr_assert_str_eq(take_text(session), "saving Town\n");
    cr_assert(follow(session) == CHANGED_CONTENT && follow(session) == CHANGED_CONTENT);
    cr_assert_not(session->game->stage.has_ended);
    play_seconds(session, 2);
    cr_assert_str_eq(take_text(session), "back y50\nthe thread goes on\n");
    session_close(session);
}

Test(scripts, they_hear_of_a_players_save_and_not_of_a_headless_one) {
    SessionOptions options = bundled_options();
    for (int32_t is_interactive = 0; is_interactive < 2; is_interactive++) {
        options.is_interactive = is_interactive;
        Session *session = open_with(write_map("town", town), options), *loaded;
        save_to(session, scratch_path("Mine.wks"));
        loaded = open_plain(scratch_path("Mine.wks"));
        cr_assert_str_eq(take_text(session), is_interactive ? "saving Mine\n" : "");
        cr_assert_str_eq(take_text(loaded), is_interactive ? "back n0\n" : "");
        session_close(session);
        session_close(loaded);
    }
}

static void assert_holds(const char *folder, const char *wanted) {
    NameList names = folder_list(scratch_path(folder));
    Bytes all = {0};
    array_each (name, &names) {
        bytes_append(&all, *name, strlen(*name));
        array_push(&all, ' ');
    }
    array_push(&all, 0);
    cr_assert_str_eq((char *)all.items, wanted);
    array_free(&all);
    names_free(&names);
}

Test(scripts, their_saves_are_filed_inside_the_profile_whatever_they_are_called) {
    SessionOptions options = bundled_options();
    options.profile = scratch_path("home/profile");
    Session *session = open_with(write_map("trial", filing), options);
    cr_assert_str_eq(take_text(session), "yny\nnyn\nyyn\nnnn\n");
    assert_holds("", "home trial ");
    assert_holds("home", "profile ");
    assert_holds("home/profile/caches", "..%5C..%5Coutside.wkc ");
    assert_holds("home/profile/saves/by-maps", "..%5C..%5C..%5Coutside.wks b%5Cone.wks b%5Ctwo.wks checkpoint.wks ");
    SessionChange change;
    Error error;
    cr_assert(!session_follow(session, &change, &error) && strstr(error.message, "may name only"));
    session_close(session);

    StoredGames saves = list_saves(options.profile);
    cr_assert(saves.count == 1 && strcmp(saves.items->name, "checkpoint") == 0);
    session_close(open_with(saves.items->path, options));
    stored_games_free(&saves);
}

Test(scripts, a_restart_keeps_the_difficulty_that_the_script_chose) {
    const char *script =
        FUNCTION("main", SAY("I2S(GetHandleId(GetGameDifficulty())) + "
                             "I2S(GetHandleId(GetDefaultDifficulty()))") "call "
                                                                         "SetGameDifficulty(MAP_DIFFICULTY_"
                                                                         "EASY)\ncall RestartGame(false)");
    Session *session = open_plain(write_map("trial", script));
    cr_assert_eq(follow(session), CHANGED_GAME);
    cr_assert_str_eq(take_text(session), "11\n01\n");
    session_close(session);
}

Test(scripts, reloading_goes_to_the_last_save_or_else_the_start) {
    Session *session =
        open_plain(write_map("trial", FUNCTION("main", "call TriggerSleepAction(2)\ncall ReloadGame()")));
    play_to_the_end(session);
    follow(session);
    cr_assert_eq(session->game->world.steps, 0);
    play_seconds(session, 1);
    save_to(session, scratch_path("s"));
    play_to_the_end(session);
    follow(session);
    cr_assert_eq(session->game->world.steps, STEPS_PER_SECOND);
    session_close(session);
}

Test(scripts, a_dialog_holds_a_game_of_one_user_only) {
    SessionOptions options = bundled_options();
    Session *session = open_with(write_map("trial", asking), options);
    play_seconds(session, 3);
    cr_assert_str_eq(take_text(session), "slept\n");
    session_submit(session, (Command){COMMAND_CLICK_DIALOG, .number = 0});
    play_seconds(session, 2);
    cr_assert_str_eq(take_text(session), "tick\n");
    session_close(session);

    options.game.slots[1].occupant = OCCUPANT_USER;
    session = open_with(scratch_path("trial"), options);
    play_seconds(session, 3);
    cr_assert_str_eq(take_text(session), "tick\nslept\n");
    session_close(session);
}

Test(scripts, heroes_stay_on_the_score_after_they_change_hands) {
    Session *session = open_plain(write_map(
        "trial",
        FUNCTION("main", "local unit u = CreateUnit(Player(0), 'Kcpt', 0, 0, 0)\ncall SetHeroLevel(u, 4, false)\n"
                         "call CachePlayerHeroData(Player(0))\ncall CachePlayerHeroData(Player(0))\n"
                         "call SetUnitOwner(u, Player(1), true)\ncall CachePlayerHeroData(Player(0))")));
    const Player *player = world_player(&session->game->world, 0);
    cr_assert(player->heroes.count == 1 && player->heroes.items->level == 4);
    session_close(session);
}
