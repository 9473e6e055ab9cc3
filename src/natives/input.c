#include "natives/input.h"

#include "natives/native.h"
#include "natives/script/events.h"

void input_skip_cinematic(Script *script, Player *player) {
    audience_fire(script, player->id, ON_END_CINEMATIC, &(Responses){.player = handle_of(script, player)}, NULL, NULL);
}

void input_arrow_key(Script *script, Player *player, int32_t stroke) {
    enum { ON_FIRST_ARROW_STROKE = 261, STROKE_COUNT = 8 };
    if (stroke < 0 || stroke >= STROKE_COUNT) return;
    audience_fire(script, player->id, ON_FIRST_ARROW_STROKE + stroke, &(Responses){.player = handle_of(script, player)},
                  NULL, NULL);
}

static bool chat_matches(Script *script, Registration *registration, Responses *responses, const void *text) {
    const char *wanted = text_or_empty(registration->text);
    if (!(registration->is_exact ? text_equals_any_case(text, wanted) : text_contains_any_case(text, wanted)))
        return false;
    responses->text = script_string(script, text);
    responses->matched_text = script_string(script, wanted);
    return true;
}

void input_chat(Script *script, Player *player, const char *text) {
    if (input_cheat(script, player, text)) return;
    interface_show_chat(&script->stage->interface, text, player->slot, stage_now(script->stage));
    if (player->outcome != OUTCOME_NONE) return;
    audience_fire(script, player->id, ON_CHAT, &(Responses){.player = handle_of(script, player)}, chat_matches, text);
}

void input_open_menu(Script *script, Player *player, bool of_buildings) {
    Responses responses = {.player = handle_of(script, player)};
    audience_fire(script, 0, of_buildings ? ON_BUILD_MENU : ON_SKILL_MENU, &responses, NULL, NULL);
}

void input_leave(Script *script, Player *player) {
    if (player->slot_state != SLOT_PLAYING) return;
    player->slot_state = SLOT_LEFT;
    audience_fire(script, player->id, ON_PLAYER_LEAVE, &(Responses){.player = handle_of(script, player)}, NULL, NULL);
}

// As in retail, the script is not told whose pointer it was.
void input_trackable(Script *script, Id id, bool is_clicked) {
    const Trackable *trackable = pool_get(&script->stage->dialogs.trackables, id);
    if (!trackable) return;
    Responses responses = {.source = handle_of(script, trackable)};
    audience_fire(script, id, is_clicked ? ON_TRACKABLE_HIT : ON_TRACKABLE_TRACK, &responses, NULL, NULL);
}

void input_mouse(Script *script, Player *player, int32_t stroke, int32_t button, Vec2 ground) {
    if (stroke < MOUSE_PRESSED || stroke > MOUSE_MOVED) return;
    Responses responses = {.player = handle_of(script, player),
                           .code = stroke == MOUSE_MOVED ? 0 : button,
                           .point = box_clamp(world_bounds(script->world), ground)};
    audience_fire(script, player->id, ON_MOUSE + stroke, &responses, NULL, NULL);
}

static Responses mouse_responses(const Script *script) {
    int32_t heard = script->responses.event_id;
    return heard >= ON_MOUSE + MOUSE_PRESSED && heard <= ON_MOUSE + MOUSE_MOVED ? script->responses : (Responses){0};
}

float native_BlzGetTriggerPlayerMouseX(Script *script) { return mouse_responses(script).point.x; }
float native_BlzGetTriggerPlayerMouseY(Script *script) { return mouse_responses(script).point.y; }
AS(mousebuttontype) native_BlzGetTriggerPlayerMouseButton(Script *script) { return mouse_responses(script).code; }
Location *native_BlzGetTriggerPlayerMousePosition(Script *script) {
    return location_new(script, mouse_responses(script).point);
}

static bool key_matches(UNUSED Script *script, Registration *registration, Responses *responses,
                        UNUSED const void *user) {
    return registration->state == ANY_STATE || registration->state == responses->code;
}

void input_key(Script *script, Player *player, int32_t key_and_flags) {
    Responses responses = {.player = handle_of(script, player), .code = key_and_flags};
    audience_fire(script, player->id, ON_KEY, &responses, key_matches, NULL);
    audience_fire(script, player->id, key_and_flags & KEY_IS_DOWN ? ON_KEY_DOWN : ON_KEY_UP, &responses, NULL, NULL);
}

Registration *native_BlzTriggerRegisterPlayerKeyEvent(Script *script, Trigger *trigger, Player *player,
                                                      AS(oskeytype) key, int32_t meta_keys, bool is_down) {
    Registration *registration = trigger_register(script, trigger, ON_KEY, player->id);
    registration->state = input_key_stroke(key, meta_keys, is_down);
    return registration;
}

static int32_t key_stroke(const Script *script) {
    return script->responses.event_id >= ON_KEY && script->responses.event_id <= ON_KEY_UP ? script->responses.code : 0;
}

AS(oskeytype) native_BlzGetTriggerPlayerKey(Script *script) { return key_stroke(script) & KEY_CODE_BITS; }
int32_t native_BlzGetTriggerPlayerMetaKey(Script *script) {
    return (key_stroke(script) & (KEY_IS_DOWN - 1)) / KEY_WITH_SHIFT;
}
bool native_BlzGetTriggerPlayerIsKeyDown(Script *script) { return key_stroke(script) & KEY_IS_DOWN; }
