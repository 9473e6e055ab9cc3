#include "base/file.h"
#include "game/listings.h"
#include "game/replay.h"
#include "support/files.h"
#include "window/desk.h"

#include <criterion/criterion.h>

enum { LEFT = 1, RIGHT = 3 };

TestSuite(window, .fini = desk_close);

static const Player *user_of(const Game *game) { return world_player(&game->world, game->stage.local_slot); }

static const Unit *own(const Game *game, const char *type) {
    pool_each (unit, &game->world.units)
        if (unit->owner == user_of(game) && unit->type_id == RAWCODE(type) && unit_is_present(unit)) return unit;
    return NULL;
}

static const Unit *selected(const Game *game) {
    const IdArray *selection = &user_of(game)->selection;
    return selection->count ? world_unit(&game->world, selection->items[0]) : NULL;
}

static bool is_selected(const Game *game, const char *type) {
    return selected(game) && selected(game)->type_id == RAWCODE(type);
}
static bool has_worker_selected(const Game *game) { return is_selected(game, "kwrk"); }
static bool has_hall_selected(const Game *game) { return is_selected(game, "khal"); }
static bool has_three_selected(const Game *game) { return user_of(game)->selection.count == 3; }
static bool is_training(const Game *game) { return own(game, "khal")->production.queue.count == 1; }

static bool has_site(const Game *game) {
    pool_each (unit, &game->world.units)
        if (unit->is_site && unit->type_id == RAWCODE("kfrm")) return true;
    return false;
}

static bool has_hurt_hall(const Game *game) {
    const Widget *hall = &own(game, "khal")->widget;
    return widget_life(&game->world, hall) < hall->life.max;
}

static void click_on(Game *game, const Unit *unit) { desk_click(desk_pixel_of(game, unit_position(unit), 40), LEFT); }
static void press_hotkey_of(const Game *game, const char *type) {
    desk_do("key %c", ascii_lower(content_unit(game->world.content, RAWCODE(type))->row.hotkey[0]));
}

static void quit_by_the_menu(void) {
    desk_do("key F10");
    desk_press_until_exit((Vec2){DESK_WIDTH / 2.0F, 465});
}

// So the window changed the game by its commands alone.
static void assert_replays_headless(void) {
    StoredGames replays = list_replays(scratch_path("profile"));
    Error error;
    cr_assert_eq(replays.count, 1);
    Session *session =
        session_open(replays.items[0].path, &(SessionOptions){.content.bundled_folder = source_path("data")}, &error);
    cr_assert(session, "%s", error.message);
    while (session->game->world.steps < session_last_step(session)) session_step(session);
    cr_assert(session->replay->hashes_matched > 0 && session->replay->first_mismatch < 0 &&
              has_hurt_hall(session->game));
    session_close(session);
    stored_games_free(&replays);
}

Test(window, a_player_selects_builds_trains_and_attacks) {
    desk_open("last-ford --seed 1");
    Game *game = desk_observe();
    Vec2 hall = unit_position(own(game, "khal"));
    Vec2 corner = desk_pixel_of(game, (Vec2){hall.x - 520, hall.y + 220}, 0),
         across = desk_pixel_of(game, (Vec2){hall.x - 330, hall.y - 200}, 0);
    desk_do("mousemove %d %d mousedown 1 mousemove %d %d mouseup 1 key ctrl+1", (int)corner.x, (int)corner.y,
            (int)across.x, (int)across.y);
    game = desk_await("the box has selected the workers", has_three_selected);

    click_on(game, own(game, "khal"));
    game = desk_await("the hall is selected", has_hall_selected);
    press_hotkey_of(game, "kwrk");
    game = desk_await("the hall trains a worker", is_training);

    click_on(game, own(game, "kwrk"));
    game = desk_await("a worker is selected", has_worker_selected);
    desk_do("key b");
    press_hotkey_of(game, "kfrm");
    desk_click(desk_pixel_of(game, (Vec2){hall.x - 420, hall.y + 400}, 0), LEFT);
    desk_await("a farm is going up", has_site);

    desk_do("key 1");
    game = desk_await("the control group is back", has_three_selected);
    desk_do("key a");
    click_on(game, own(game, "khal"));
    desk_await("the workers have struck their target", has_hurt_hall);

    desk_do("keydown Right sleep 0.5 keyup Right");
    cr_assert(desk_observe()->stage.camera.x.to > hall.x);
    quit_by_the_menu();
    assert_replays_headless();
}

static bool is_under_way(const Game *game) { return game->world.steps > 0; }

Test(window, the_menu_starts_a_map_and_quits_and_the_settings_are_kept) {
    desk_open("");
    desk_click((Vec2){175, 213}, LEFT);
    desk_repeat_until_saved("mousemove 660 544 click 1");
    Game *game = desk_await("the picked map runs", is_under_way);
    cr_assert_str_eq(game->world.content->map.name, "Frostmere");

    quit_by_the_menu();
    cr_assert(path_exists(scratch_path("config/warkeep/settings.txt")));
}

static bool is_in_cinematic(const Game *game) {
    return !interface_has(&game->stage.interface, FEATURE_USER_CONTROL) && game->world.time > 3 * (Time)SECOND;
}

static bool is_in_control(const Game *game) {
    const Stage *stage = &game->stage;
    return interface_has(&stage->interface, FEATURE_USER_CONTROL) &&
           tween_read(&stage->cinematic.letterbox, stage_now(stage)) == 0 &&
           interval_is_over(stage->camera.x.interval, stage_now(stage)) && own(game, "htow");
}

static bool has_town_hall_selected(const Game *game) { return is_selected(game, "htow"); }

Test(window, the_town_hall_that_a_skipped_opening_makes_can_be_clicked) {
    char *arguments = text_format("--data '%s' 'Maps\\Campaign\\Human04.w3m'", reference_path("install"));
    desk_open(arguments);
    free(arguments);
    desk_await("the opening plays", is_in_cinematic);
    desk_do("key Escape");
    desk_await("the opening is over", is_in_control);
    desk_do("key BackSpace sleep 1");
    Game *game = desk_observe();
    click_on(game, own(game, "htow"));
    desk_await("the Town Hall is selected", has_town_hall_selected);
}

static bool awaits_answer(const Game *game) { return game->world.is_held; }
static bool is_in_next_mission(const Game *game) {
    return text_contains_any_case(game->world.content->map.path, "Human08");
}

// A save of Human07 in which the enemy's base has just fallen, with Arthas at a level of his own.
static const char *save_won_mission(int32_t level) {
    enum { USER = 1, GREEN_BASE = 6 };
    const char *data = reference_path("install"), *path = scratch_path("won.save");
    Error error;
    SessionOptions options = {.content = {.data = &data, .data_count = 1}, .game.difficulty = DIFFICULTY_NORMAL};
    Session *session = session_open("Maps\\Campaign\\Human07.w3m", &options, &error);
    cr_assert(session, "%s", error.message);
    World *world = &session->game->world;
    while (world->time < 6 * (Time)SECOND) {
        if (world->time == SECOND) session_submit(session, (Command){COMMAND_SKIP_CINEMATIC, .player_slot = USER});
        session_step(session);
    }
    hero_raise_to_level(world, (Unit *)own(session->game, "Hart"), level);
    pool_each (unit, &world->units)
        if (unit->owner_slot == GREEN_BASE && unit_is_alive(unit)) unit_kill(world, unit, NULL);
    while (!is_in_cinematic(session->game)) session_step(session);
    for (int32_t i = 0; i < 8 * STEPS_PER_SECOND; i++) session_step(session);
    cr_assert(session_save(session, path, &error), "%s", error.message);
    session_close(session);
    return path;
}

Test(window, the_victory_dialog_and_the_scores_lead_into_the_next_mission) {
    char *arguments = text_format("'%s'", save_won_mission(9));
    desk_open(arguments);
    free(arguments);
    desk_observe();
    desk_do("key Escape");
    desk_await("the victory dialog shows", awaits_answer);
    // Each of the two has its Continue button at one of these places.
    Game *game = NULL;
    for (int32_t tries = 0; !game || !is_in_next_mission(game); tries++) {
        cr_assert(tries < 100);
        game = desk_repeat_until_saved("mousemove 400 242 click 1 sleep 0.3 mousemove 700 428 click 1");
    }
    cr_assert_eq(own(game, "Hart")->hero.level, 9);
}
