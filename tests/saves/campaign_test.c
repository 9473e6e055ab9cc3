#include "../formats/samples.h"
#include "base/file.h"
#include "game/listings.h"
#include "sessions.h"

#include <stdio.h>

// clang-format off
static const char first_mission[] =
    FUNCTION("main",
        "local unit hero = CreateUnit(Player(0), 'Kcpt', 0, 0, 0)\n"
        "local gamecache cache = InitGameCache(\"Campaigns.w3v\")\n"
        "call TriggerSleepAction(1)\n"
        "call SetHeroLevel(hero, 5, false)\n"
        "call UnitAddItemToSlotById(hero, 'irng', 4)\n"
        "call StoreUnit(cache, \"two\", \"hero\", hero)\n"
        "call SaveGameCache(cache)\n"
        "call StoreInteger(cache, \"two\", \"unsaved\", 1)\n"
        "call SetMissionAvailable(0, 1, true)\n"
        "call SetCampaignAvailable(1, true)\n"
        "call SetCustomCampaignButtonVisible(1, true)\n"
        "call RemovePlayer(Player(0), PLAYER_GAME_RESULT_VICTORY)\n"
        "call ChangeLevel(\"Maps\\\\FrozenThrone\\\\Campaign\\\\Ward02.w3x\", true)");
static const char second_mission[] =
    FUNCTION("main",
        "local gamecache cache = InitGameCache(\"campaigns.W3V\")\n"
        "local unit hero = RestoreUnit(cache, \"two\", \"hero\", Player(0), 0, 0, 0)\n"
        SAY("I2S(GetHeroLevel(hero)) + I2S(GetStoredInteger(cache, \"two\", \"unsaved\"))")
        "if GetItemTypeId(UnitItemInSlot(hero, 4)) == 'irng' and GetCustomCampaignButtonVisible(1) then\n"
        SAY("\"ring\"")
        "endif");
static const char campaign_list[] =
    "[Index]\nCampaignList=\"\",\"Ward\",\"Old\"\n"
    "[Ward]\nHeader=\"Book One\"\nName=\"The Ward\"\nDefaultOpen=1\n"
    "Mission0=\"One\",\"Dusk, and after\",\"Maps\\FrozenThrone\\Campaign\\Ward01.w3x\"\n"
    "Mission1=\"Two\",\"Dawn\",\"Maps\\FrozenThrone\\Campaign\\Ward02.w3x\"\n"
    "Mission2=\"Three\",\"Lost\",\"Maps\\FrozenThrone\\Campaign\\Ward03.w3x\"\n"
    "[Old]\nName=\"Older\"\nTitle0=\"One\"\nMission0=\"Early form\"\nFile0=\"Zeal01\"\n";
// clang-format on

#define FOLDER "Maps/FrozenThrone/Campaign/"

static SessionOptions write_data(void) {
    static const char *data;
    data = scratch_path("data");
    copy_tree(source_path("data"), data);
    cr_assert_eq(remove(scratch_path("data/UI/CampaignStrings_exp.txt")), 0);
    write_map("data/" FOLDER "Ward01.w3x", first_mission);
    write_map("data/" FOLDER "Ward02.w3x", second_mission);
    write_map("data/" FOLDER "Zeal01.w3x", second_mission);
    SessionOptions options = bundled_options();
    options.content.data = &data;
    options.content.data_count = 1;
    return options;
}

// For each campaign a '+' or '-', and for each mission 'w' if won, 'o' if open, 'x' if absent and else '.'.
static void assert_standing(SessionOptions options, const char *wanted) {
    CampaignList list = {0};
    Error error;
    Bytes text = {0};
    cr_assert(list_campaigns(&list, &options.content, options.profile, &error), "%s", error.message);
    array_each (info, &list.all) {
        array_push(&text, info->problem ? '!' : info->is_open ? '+' : '-');
        for (const MissionInfo *mission = info->missions; mission && mission < info->missions + info->mission_count;
             mission++)
            array_push(&text, !mission->is_present ? 'x' : mission->is_won ? 'w' : mission->is_open ? 'o' : '.');
    }
    array_push(&text, 0);
    cr_assert_str_eq((char *)text.items, wanted);
    array_free(&text);
    campaigns_free(&list);
}

static void assert_leads_on(const char *map, SessionOptions options) {
    Session *session = open_with(map, options);
    play_to_the_end(session);
    cr_assert_eq(follow(session), CHANGED_CONTENT);
    cr_assert_str_eq(take_text(session), "50\nring\n");
    session_close(session);
}

static void assert_says(const char *map, SessionOptions options, const char *text) {
    Session *session = open_with(map, options);
    cr_assert_str_eq(take_text(session), text);
    session_close(session);
}

Test(campaign, a_victory_carries_the_hero_on_and_only_a_profile_keeps_it) {
    SessionOptions options = write_data();
    scratch_file("data/UI/CampaignStrings_exp.txt", span_of(campaign_list));
    assert_leads_on(FOLDER "Ward01.w3x", options);
    assert_says(FOLDER "Ward02.w3x", options, "00\n");
    options.profile = scratch_path("profile");
    assert_standing(options, "+o.x-o");
    assert_leads_on(FOLDER "Ward01.w3x", options);
    assert_says(FOLDER "Ward02.w3x", options, "50\nring\n");
    assert_standing(options, "+wox+o");
}

Test(campaign, with_no_list_the_maps_are_grouped_by_name) {
    SessionOptions options = write_data();
    assert_standing(options, "+oo+o");
    const char *listed = "Maps\\Campaign\\Oak01.w3m\r\nMaps\\Campaign\\Gone01.w3m\r\n";
    const char *data[] = {
        options.content.data[0],
        write_archive(scratch_path("more.mpq"), (Member[]){{"Maps\\Campaign\\Oak01.w3m", span_of(listed)}, {0}})};
    options.content.data = data;
    options.content.data_count = 2;
    assert_standing(options, "+o+oo+o");
}

static Span text_map_archive(const char *name, const char *script, Member extra) {
    const char *folder = write_map(name, script);
    char *description = text_format("%s/map.txt", folder), *whole = text_format("%s/war3map.j", folder);
    Member members[] = {{"map.txt", read_whole(description)}, {"war3map.j", read_whole(whole)}, extra, {0}};
    remove(scratch_path("map.mpq"));
    free(description);
    free(whole);
    return read_whole(write_archive(scratch_path("map.mpq"), members));
}

static const char *write_custom_campaign(const char *path) {
    Bytes info = {0}, shared = {0}, own = {0};
    pack(&info, "izsssszi", 1, 8, "TRIGSTR_001", "Hard", "Ann", "", 39, 2);
    pack(&info, "isssisssi", 1, "I", "Dusk", "Ward01.w3x", 0, "II", "Dawn", "Ward02.w3x", 0);
    pack(&shared, "iicii", 2, 1, "Kcpt", 0, 2);
    pack(&shared, "cisiciiii", "manu", 3, "TRIGSTR_002", 0, "mphu", 0, 7, 0, 0);
    pack(&own, "iiciiciiii", 2, 1, "Kcpt", 0, 1, "mphu", 0, 9, 0, 0);
    const char *fields = "ID;P\nC;X1;Y1;K\"ID\"\nC;X2;K\"field\"\nC;X1;Y2;K\"manu\"\nC;X2;K\"Name\"\n"
                         "C;X1;Y3;K\"mphu\"\nC;X2;K\"level\"\n";
    const Member members[] = {
        {"war3campaign.w3f", span_of_bytes(&info)},
        {"war3campaign.wts", span_of("STRING 1\n{\nThe Ward\n}\nSTRING 2\n{\nWarden\n}\n")},
        {"war3campaign.w3u", span_of_bytes(&shared)},
        {"war3campaignMisc.txt", span_of("[Misc]\nMaxHeroLevel=33\n")},
        {"Units\\UnitMetaData.slk", span_of(fields)},
        {"Ward01.w3x",
         text_map_archive("one", first_mission, (Member){"war3map.wts", span_of("STRING 2\n{\nOther\n}\n")})},
        {"Ward02.w3x", text_map_archive("two", second_mission, (Member){"war3map.w3u", span_of_bytes(&own)})},
        {0}};
    write_archive(path, members);
    array_free(&info);
    array_free(&shared);
    array_free(&own);
    return path;
}

Test(campaign, a_custom_one_shares_its_data_and_keeps_its_own_progress) {
    SessionOptions options = bundled_options();
    options.profile = scratch_path("profile");
    const char *file = write_custom_campaign(scratch_path("profile/campaigns/Ward.w3n"));
    scratch_file("profile/campaigns/broken.w3n", span_of("no"));
    assert_standing(options, "+o.+o.!");

    Session *session = open_with(file, options);
    const UnitType *hero = content_unit(session->content, RAWCODE("Kcpt"));
    cr_assert(strcmp(hero->row.name, "Warden") == 0 && hero->level == 7 &&
              session->content->constants.max_hero_level == 33);
    play_to_the_end(session);
    follow(session);
    hero = content_unit(session->content, RAWCODE("Kcpt"));
    cr_assert(strcmp(hero->row.name, "Warden") == 0 && hero->level == 9, "the map's own changes come last");
    cr_assert_str_eq(take_text(session), "50\nring\n");
    save_to(session, scratch_path("s"));
    session_close(session);
    assert_standing(options, "+o.+wo!");
    assert_says(scratch_path("s"), options, "");

    char *second = text_format("%s/ward02.w3x", file), *third = text_format("%s/Ward03.w3x", file);
    assert_says(second, options, "50\nring\n");
    assert_refused(third, options, "Ward.w3n/Ward03.w3x: the campaign has no such map");
    free(second);
    free(third);
}
