#include "natives/input.h"

#include "natives/native.h"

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
    interface_show_chat(&script->stage->interface, text, player->slot, stage_now(script->stage));
    if (player->outcome != OUTCOME_NONE) return;
    audience_fire(script, player->id, ON_CHAT, &(Responses){.player = handle_of(script, player)}, chat_matches, text);
}
