// The window's input as scripts hear it, and what they put into the scene.
#include "client/app/game_screen.h"
#include "client/gfx/capture.h"
#include "input_events.h"
#include "support/games.h"

static const char script[] =
    "function Say takes nothing returns nothing\n"
    "    call DisplayTextToPlayer(Player(0), 0, 0, I2S(GetHandleId(GetTriggerEventId())) + \" \" + "
    "I2S(R2I(BlzGetTriggerPlayerMouseX() / 100 + 0.5)))\n"
    "endfunction\n"
    "function main takes nothing returns nothing\n"
    "    local trigger t = CreateTrigger()\n"
    "    local trackable tile = CreateTrackable(\"tile.mdl\", -300, 0, 0)\n"
    "    call TriggerAddAction(t, function Say)\n"
    "    call TriggerRegisterPlayerEvent(t, Player(0), EVENT_PLAYER_MOUSE_UP)\n"
    "    call BlzTriggerRegisterPlayerKeyEvent(t, Player(0), OSKEY_Q, 1, true)\n"
    "    call TriggerRegisterTrackableHitEvent(t, tile)\n"
    "    call TriggerRegisterTrackableTrackEvent(t, tile)\n"
    "    call FogEnable(false)\n"
    "    call FogMaskEnable(false)\n"
    "    call SetCameraPosition(0, 0)\n"
    "endfunction\n";

static TestGame test;
static Window window;
static Ui *ui;
static GameScreen screen;

static void frame(void) {
    game_step(test.game);
    game_screen_note_step(&screen);
    window_begin_frame(&window);
    ui_begin(ui, window.width, window.height);
    game_screen_draw(&screen, 1, 0.05F);
    ui_end(ui);
}

static void set_up(void) {
    Error error;
    test_game_start(&test, NULL, script, (GameOptions){0});
    cr_assert(window_open(&window, (WindowOptions){320, 240, .is_offscreen = true}, &error), "%s", error.message);
    ui = ui_create(&error);
    cr_assert(ui, "%s", error.message);
    game_screen_open(&screen, &window, ui, NULL, test.game);
    frame();
}

static void tear_down(void) {
    game_screen_close(&screen);
    ui_free(ui);
    window_close(&window);
    test_game_free(&test);
}

TestSuite(relay, .init = set_up, .fini = tear_down);

static void send(SDL_Event event) { game_screen_take_event(&screen, &event); }

static Vec2 pixel_of(float x, float y, float z) {
    Vec2 pixel;
    cr_assert(viewpoint_project(&screen.viewpoint, (Vec3){x, y, z}, &pixel));
    return pixel;
}

static void assert_heard(int32_t count, const char *last) {
    frame();
    cr_assert_eq(test.report.messages.count, count);
    cr_assert_str_eq(*array_last(&test.report.messages), last);
}

Test(relay, clicks_keys_and_trackables_reach_the_script) {
    send(button_event(pixel_of(300, 0, 0), SDL_BUTTON_RIGHT, true));
    cr_assert_eq(test.game->commands.count, 0, "nothing is sent that no trigger hears");
    send(button_event(pixel_of(300, 0, 0), SDL_BUTTON_RIGHT, false));
    assert_heard(1, "306 3");

    SDL_Event key = key_event(SDLK_q);
    send(key);
    key.key.keysym.mod = KMOD_LSHIFT;
    send(key);
    assert_heard(2, "311 0");

    send(motion_event(pixel_of(-300, 0, 10)));
    frame();
    assert_heard(3, "8 0");
    send(button_event(pixel_of(-300, 0, 10), SDL_BUTTON_LEFT, true));
    assert_heard(4, "7 0");
}

static int32_t blue_at(Vec2 pixel) { return capture_pixel(&window, (int32_t)pixel.x, (int32_t)pixel.y).blue; }

Test(relay, painted_ground_is_drawn) {
    const Terrain *terrain = &test.content->map.terrain;
    Vec2 pixel = pixel_of(200, 0, 0);
    int32_t grass = blue_at(pixel),
            middle = (int32_t)(ground_corner(&test.game->world, (Vec2){200, 0}) - terrain->corners);
    paint_apply(&test.game->stage.paint, terrain, middle, (GroundBrush){{RAWCODE("Wsnw"), 0}, 3, true});
    frame();
    cr_assert_gt(blue_at(pixel), grass + 60);
}

static float scroll_after_letting_go(void) {
    SDL_Event key = key_event(SDLK_RIGHT);
    send(key);
    frame();
    key.type = SDL_KEYUP;
    send(key);
    float from = camera_target(&test.game->stage.camera, &test.game->world).x;
    frame();
    return camera_target(&test.game->stage.camera, &test.game->world).x - from;
}

Test(relay, smoothing_carries_a_scroll_on) {
    screen.input.scrolling.speed = 1;
    cr_assert_eq(scroll_after_letting_go(), 0);
    test.game->stage.camera.smoothing = 2;
    cr_assert_gt(scroll_after_letting_go(), 20);
}
