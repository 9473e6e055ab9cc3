#include "client/app/game_screen.h"
#include "client/gfx/capture.h"
#include "client/hud/parts.h"
#include "input_events.h"
#include "support/games.h"

// Each chat line plays a part of the stage.
static const char script[] =
    "globals\n"
    "    dialog question\n"
    "endglobals\n"
    "function Answered takes nothing returns nothing\n"
    "    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER, 77)\n"
    "endfunction\n"
    "function Ask takes nothing returns nothing\n"
    "    local trigger t = CreateTrigger()\n"
    "    set question = DialogCreate()\n"
    "    call DialogSetMessage(question, GetLocalizedString(\"GAMEOVER_VICTORY_MSG\"))\n"
    "    call DialogAddButton(question, \"No\", 0)\n"
    "    call TriggerRegisterDialogButtonEvent(t, DialogAddButton(question, \"Go\", "
    "GetLocalizedHotkey(\"GAMEOVER_CONTINUE\")))\n"
    "    call TriggerAddAction(t, function Answered)\n"
    "    call DialogDisplay(Player(0), question, true)\n"
    "endfunction\n"
    "function Fade takes nothing returns nothing\n"
    "    call ShowInterface(false, 0)\n"
    "    call EnableUserControl(false)\n"
    "    call SetCineFilterTexture(\"ReplaceableTextures\\\\CameraMasks\\\\White_mask.blp\")\n"
    "    call SetCineFilterEndColor(255, 0, 0, 255)\n"
    "    call DisplayCineFilter(true)\n"
    "    call SetCinematicScene('Kcpt', PLAYER_COLOR_BLUE, \"Bram\", \"Hold the line.\", 9, 9)\n"
    "endfunction\n"
    "function Boards takes nothing returns nothing\n"
    "    local multiboard board = CreateMultiboard()\n"
    "    local leaderboard scores = CreateLeaderboard()\n"
    "    local texttag tag = CreateTextTag()\n"
    "    local quest task = CreateQuest()\n"
    "    call MultiboardSetTitleText(board, \"Standings\")\n"
    "    call MultiboardSetRowCount(board, 3)\n"
    "    call MultiboardSetColumnCount(board, 2)\n"
    "    call MultiboardSetItemsValue(board, \"Cell\")\n"
    "    call MultiboardSetItemsWidth(board, 0.08)\n"
    "    call MultiboardDisplay(board, true)\n"
    "    call LeaderboardSetLabel(scores, \"Kills\")\n"
    "    call LeaderboardAddItem(scores, \"First\", 12, Player(0))\n"
    "    call PlayerSetLeaderboard(Player(0), scores)\n"
    "    call LeaderboardDisplay(scores, true)\n"
    "    call TimerDialogDisplay(CreateTimerDialog(CreateTimer()), true)\n"
    "    call SetTextTagText(tag, \"Here\", 0.023)\n"
    "    call QuestSetTitle(task, \"Hold\")\n"
    "    call QuestSetDescription(task, \"The hall must stand.\")\n"
    "    call QuestItemSetDescription(QuestCreateItem(task), \"Outlast them\")\n"
    "    call PingMinimap(2000, 2000, 5)\n"
    "    call ForceUIKey(\"b\")\n"
    "endfunction\n"
    "function Heard takes nothing returns nothing\n"
    "    call ExecuteFunc(GetEventPlayerChatString())\n"
    "endfunction\n"
    "function main takes nothing returns nothing\n"
    "    local trigger t = CreateTrigger()\n"
    "    call TriggerRegisterPlayerChatEvent(t, Player(0), \"\", false)\n"
    "    call TriggerAddAction(t, function Heard)\n"
    "    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 1000)\n"
    "endfunction\n";

enum { WIDTH = 640, HEIGHT = 480 };

static TestGame test;
static Window window;
static Ui *ui;
static GameScreen screen;
static Hud *hud;

static void draw(void) {
    window_begin_frame(&window);
    ui_begin(ui, window.width, window.height);
    game_screen_draw(&screen, 1, STEP_SECONDS);
    ui_end(ui);
}

static void advance(void) {
    game_step(test.game);
    game_screen_note_step(&screen);
    draw();
}

static void start(void) {
    Error error;
    test_game_start(&test, NULL, script, (GameOptions){0});
    cr_assert(window_open(&window, (WindowOptions){WIDTH, HEIGHT, .is_offscreen = true}, &error), "%s", error.message);
    ui = ui_create(&error);
    cr_assert(ui, "%s", error.message);
    game_screen_open(&screen, &window, ui, NULL, test.game);
    hud = screen.hud;
}

static void finish(void) {
    game_screen_close(&screen);
    ui_free(ui);
    window_close(&window);
    test_game_free(&test);
}

static bool send(SDL_Event event) {
    ui_event(ui, &event);
    return hud_event(hud, &event);
}

static void click(Vec2 point, uint8_t button) {
    Vec2 pixel = vec2_scale(point, ui->canvas->scale);
    cr_assert(send(button_event(pixel, button, true)));
    cr_assert(send(button_event(pixel, button, false)));
}

static void say(const char *text) {
    send(key_event(SDLK_RETURN));
    cr_assert(hud_has_keyboard(hud));
    send(text_event(text));
    send(key_event(SDLK_RETURN));
    advance();
}

static Unit *select_new(const char *type, float x) {
    Unit *unit = spawn(test.game, 0, type, x, 0);
    controls_select(&screen.controls, &screen.match, &unit->widget.id, 1, false);
    return unit;
}

static Vec2 within(Area area, float x, float y) { return (Vec2){area.x + x * area.width, area.y + y * area.height}; }

// One test for each opened window would cost more than all the checks together.
Test(hud, the_console_takes_the_mouse_and_the_keys, .init = start, .fini = finish) {
    Unit *hall = select_new("khal", 0);
    advance();
    cr_assert(!hud_covers(hud, (Vec2){WIDTH / 2.0F, HEIGHT / 2.0F}));
    cr_assert(!send(button_event((Vec2){WIDTH / 2.0F, HEIGHT / 2.0F}, SDL_BUTTON_LEFT, true)));
    cr_assert(!send(button_event((Vec2){WIDTH / 2.0F, HEIGHT - 5}, SDL_BUTTON_LEFT, false)));
    click(within(hud->layout.card_block, 0.15F, 0.2F), SDL_BUTTON_LEFT);
    cr_assert(send(key_event(SDLK_l)));
    cr_assert_eq(screen.controls.cue, CUE_CLICKED);
    advance();
    cr_assert_eq(hall->production.queue.count, 2);
    click(vec2_add(area_centre(hud->layout.details), (Vec2){-110, 40}), SDL_BUTTON_LEFT);
    click(within(hud->minimap.area, 0.75F, 0.25F), SDL_BUTTON_RIGHT);
    advance();
    cr_assert_eq(hall->production.queue.count, 1);
    cr_assert(hall->production.rally.point.x > 3000 && hall->production.rally.point.y > 3000);
    click(within(hud->minimap.area, 0.25F, 0.5F), SDL_BUTTON_LEFT);
    cr_assert(screen.controls.wants_look && screen.controls.look.x < -3000);

    Unit *worker = spawn(test.game, 0, "kwrk", 500, 0), *hero = spawn(test.game, 0, "Kcpt", 700, 0);
    Item *ring = item_create(&test.game->world, content_item(test.content, RAWCODE("irng")), (Vec2){0});
    inventory_add(&test.game->world, hero, ring, ANY_SLOT);
    game_step(test.game);
    send(key_event(SDLK_F8));
    cr_assert_eq(screen.controls.leader, worker->widget.id);
    send(key_event(SDLK_F1));
    advance();
    click(within(hud->layout.inventory, 0.2F, 0.1F), SDL_BUTTON_RIGHT);
    click(within(hud->layout.inventory, 0.8F, 0.9F), SDL_BUTTON_LEFT);
    advance();
    cr_assert_eq(hero->inventory[INVENTORY_SLOTS - 1], ring->widget.id);

    purse_reward(&test.game->world, hero->owner, STATE_GOLD, 9, unit_position(hero));
    unit_kill(&test.game->world, hero, NULL);
    cr_assert(hud->floaters.count == 1 && strstr(hud->journal.alert, "has fallen") && screen.controls.has_alert);
}

Test(hud, the_stage_is_shown_and_answered, .init = start, .fini = finish) {
    select_new("kwrk", 0);
    say("Boards");
    cr_assert_eq(hud->page.kind, PAGE_BUILD);
    Vec2 minimize = {CANVAS_WIDTH - 17, TOP_BAR_HEIGHT + 17};
    click(minimize, SDL_BUTTON_LEFT);
    cr_assert(hud->flips_multiboard);

    uint64_t hash = game_state_hash(test.game);
    send(key_event(SDLK_F9));
    draw();
    cr_assert(hud_holds_game(hud) && hud->shown_quest);
    send(key_event(SDLK_F12));
    draw();
    cr_assert(strstr(hud->journal.log.items[0], "Boards"));
    send(key_event(SDLK_ESCAPE));
    cr_assert(!hud_holds_game(hud));
    cr_assert_eq(game_state_hash(test.game), hash);

    say("Ask");
    cr_assert_str_eq(dialog_box_current(hud)->message, "Victory!");
    send(key_event(SDLK_x));
    cr_assert(hud_holds_game(hud));
    send(key_event(SDLK_c));
    cr_assert(!hud_holds_game(hud));
    advance();
    cr_assert_eq(screen.match.viewer->states[STATE_LUMBER], 77);

    say("Fade");
    Color view = capture_pixel(&window, WIDTH - 20, HEIGHT / 2), bar = capture_pixel(&window, WIDTH - 2, HEIGHT - 2);
    cr_assert(view.red == 255 && view.green == 0 && bar.red < 10);
    cr_assert(strstr(*array_last(&hud->journal.log), "Hold the line."));
    cr_assert(!send(key_event(SDLK_m)) && !controls_are_aiming(&screen.controls) && ui->cursor.is_hidden);
}
