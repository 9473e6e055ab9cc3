#include "natives/native.h"

static void show(Script *script, Vec2 offset, float seconds, const char *text) {
    Interface *ui = &script->stage->interface;
    ui->message_offset = offset;
    interface_show_message(ui, text, interval_of(stage_now(script->stage), seconds));
    report_message(script->report, text);
}

void native_DisplayTimedTextToPlayer(Script *script, const Player *player, Vec2 offset, float seconds,
                                     const char *text) {
    if (stage_is_for(script->stage, player)) show(script, offset, seconds, script_shown_text(script, text));
}

// Longer text stays longer.
void native_DisplayTextToPlayer(Script *script, const Player *player, Vec2 offset, const char *text) {
    if (!stage_is_for(script->stage, player)) return;
    const char *shown = script_shown_text(script, text);
    show(script, offset, 3 + 0.1F * (float)strlen(shown), shown);
}

// Everyone sees it, with the player's name in place of its first "%s".
void native_DisplayTimedTextFromPlayer(Script *script, const Player *player, Vec2 offset, float seconds,
                                       const char *text) {
    const char *shown = script_shown_text(script, text), *gap = strstr(shown, "%s");
    if (!gap) {
        show(script, offset, seconds, shown);
        return;
    }
    char *named = text_format("%.*s%s%s", (int)(gap - shown), shown, text_or_empty(player->name), gap + 2);
    show(script, offset, seconds, named);
    free(named);
}

void native_ClearTextMessages(Stage *stage) { interface_clear_messages(&stage->interface); }

// It fires no chat event.
void native_BlzDisplayChatMessage(Stage *stage, const Player *speaker, UNUSED int32_t channel, const char *text) {
    interface_show_chat(&stage->interface, text, speaker->slot, stage_now(stage));
}
