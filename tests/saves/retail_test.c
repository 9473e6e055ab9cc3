// Warcraft III's own campaigns, and a custom one from the corpus.
#include "game/listings.h"
#include "sessions.h"

enum { USER = 1, GREEN_BASE = 6 };

static SessionOptions retail_options(void) {
    static const char *data;
    data = reference_path("install");
    SessionOptions options = bundled_options();
    options.content.data = &data;
    options.content.data_count = 1;
    options.profile = scratch_path("profile");
    return options;
}

static void equip(Session *session, Unit *hero, int32_t level, const char *item) {
    World *world = &session->game->world;
    hero_raise_to_level(world, hero, level);
    const ItemType *type = content_item(session->content, RAWCODE(item));
    cr_assert(inventory_add(world, hero, item_create(world, type, unit_position(hero)), 5));
}

static CachedUnit describe(const Session *session, const char *type) {
    const Unit *hero = find_unit(session, USER, type);
    CachedUnit seen = {.level = hero->hero.level, .experience = hero->hero.experience};
    for (int32_t slot = 0; slot < INVENTORY_SLOTS; slot++) {
        const Item *item = inventory_item(&session->game->world, hero, slot);
        seen.items[slot].type = item ? item->type_id : 0;
    }
    return seen;
}

static void assert_as_before(const Session *session, const char *type, CachedUnit before) {
    CachedUnit now = describe(session, type);
    cr_assert(now.level == before.level && now.experience == before.experience, "%s is level %d", type, now.level);
    for (int32_t slot = 0; slot < INVENTORY_SLOTS; slot++) cr_assert_eq(now.items[slot].type, before.items[slot].type);
}

static Unit *find_anyone(const Session *session, const char *type) {
    pool_each (unit, &session->game->world.units)
        if (unit->type_id == RAWCODE(type)) return unit;
    cr_assert_fail("there is no '%s'", type);
    return NULL;
}

Test(retail, winning_human07_leads_into_human08_with_both_heroes) {
    SessionOptions options = retail_options();
    Session *session = open_with("Maps\\Campaign\\Human07.w3m", options);
    World *world = &session->game->world;
    play_seconds(session, 1);
    session_submit(session, (Command){COMMAND_SKIP_CINEMATIC, .player_slot = USER});
    play_seconds(session, 5);
    // Neither level is the one that the next map gives a hero it has not been handed.
    equip(session, find_unit(session, USER, "Hart"), 9, "ratf");
    equip(session, find_anyone(session, "Hmbr"), 7, "rde2");
    pool_each (unit, &world->units)
        if (unit->owner_slot == GREEN_BASE && unit_is_alive(unit)) unit_kill(world, unit, NULL);
    play_to_the_end(session);
    cr_assert_eq(world_player(world, USER)->outcome, OUTCOME_VICTORY);
    unit_set_owner(world, find_anyone(session, "Hmbr"), world_player(world, USER));
    CachedUnit arthas = describe(session, "Hart"), muradin = describe(session, "Hmbr");
    cr_assert(arthas.level == 9 && muradin.level == 7 && muradin.items[5].type == RAWCODE("rde2"));

    session_submit(session, (Command){COMMAND_CLICK_DIALOG, USER, .number = 0});
    session_step(session);
    cr_assert(follow(session) == CHANGED_CONTENT && strstr(session->map, "Human08"));
    assert_as_before(session, "Hart", arthas);
    assert_as_before(session, "Hmbr", muradin);
    session_close(session);

    CampaignList list = {0};
    Error error;
    cr_assert(list_campaigns(&list, &options.content, options.profile, &error) && list.all.count == 9);
    const MissionInfo *missions = list.all.items[1].missions;
    cr_assert(missions[9].is_won && missions[10].is_open && !missions[11].is_open && !list.all.items[2].is_open);
    session = open_with(missions[10].map, options);
    assert_as_before(session, "Hart", arthas);
    session_close(session);
    campaigns_free(&list);
}

// Skips every scene, and then does what stepping on the way out does.
static void leave_zone(Session *session, const char *action) {
    for (int32_t second = 0; second < 12; second++) {
        session_submit(session, (Command){COMMAND_SKIP_CINEMATIC, .player_slot = 0});
        play_seconds(session, 1);
    }
    Script *script = &session->game->script;
    Code function = jass_find_function(script->program, action);
    cr_assert(function);
    thread_start(script, &function, 1);
    play_to_the_end(session);
    follow(session);
}

Test(retail, rexxar_walks_into_a_cave_and_back_into_the_map_as_he_left_it) {
    Session *session = open_with("Maps\\FrozenThrone\\Campaign\\OrcX01.w3x", retail_options());
    leave_zone(session, "Trig_Zone_to_GoblinCave_Actions");
    cr_assert(strstr(session->map, "OrcX01_02") && session->game->world.steps == 0);
    hero_raise_to_level(&session->game->world, find_unit(session, 0, "Orex"), 6);
    leave_zone(session, "Trig_Zone_to_Orgrimmar_Actions");
    cr_assert(strstr(session->map, "OrcX01.w3x") && session->game->world.steps > 0);
    play_seconds(session, 5);
    cr_assert(find_unit(session, 0, "Orex")->hero.level == 6 && !game_is_over(session->game));
    session_close(session);
}

Test(retail, a_custom_campaign_opens_with_its_shared_objects) {
    SessionOptions options = retail_options();
    CampaignList list = {0};
    campaigns_add_file(&list, corpus_path("maps/steal-paper.w3n"));
    cr_assert(list.all.items->mission_count == 1 && list.all.items->missions->is_open);
    cr_assert_str_eq(list.all.items->author, "Drel");
    Session *session = open_with(list.all.items->missions->map, options);
    cr_assert_str_eq(content_unit(session->content, RAWCODE("Hmkg"))->row.name, "大学生");
    session_close(session);
    campaigns_free(&list);
}
