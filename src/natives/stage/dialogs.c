#include "natives/input.h"
#include "natives/native.h"

Dialog *native_DialogCreate(Stage *stage) { return pool_add(&stage->dialogs.dialogs); }
void native_DialogClear(Stage *stage, Dialog *dialog) { dialog_clear(&stage->dialogs, dialog); }

void native_DialogDestroy(Stage *stage, Dialog *dialog) {
    dialog_clear(&stage->dialogs, dialog);
    pool_remove(&stage->dialogs.dialogs, dialog);
}

void native_DialogSetMessage(Script *script, Dialog *dialog, const char *message) {
    text_set(&dialog->message, script_shown_text(script, message));
}

Button *native_DialogAddButton(Script *script, Dialog *dialog, const char *text, int32_t hotkey) {
    return dialog_add_button(&script->stage->dialogs, dialog, script_shown_text(script, text), hotkey);
}

Button *native_DialogAddQuitButton(Script *script, Dialog *dialog, bool shows_scores, const char *text,
                                   int32_t hotkey) {
    Button *button = native_DialogAddButton(script, dialog, text, hotkey);
    button->quits = true;
    button->shows_scores = shows_scores;
    return button;
}

void native_DialogDisplay(Stage *stage, const Player *player, Dialog *dialog, bool shown) {
    dialog_show(&stage->dialogs, dialog, player, shown);
}

Registration *native_TriggerRegisterDialogEvent(Script *script, Trigger *trigger, const Dialog *dialog) {
    return trigger_register(script, trigger, ON_DIALOG, dialog->id);
}

Registration *native_TriggerRegisterDialogButtonEvent(Script *script, Trigger *trigger, const Button *button) {
    return trigger_register(script, trigger, ON_DIALOG_BUTTON, button->id);
}

// The handles stay the same when a trigger destroys what was clicked, so scripts can still compare them.
static Handle clicked(const Script *script, Handle handle) {
    return script->responses.event_id == ON_DIALOG || script->responses.event_id == ON_DIALOG_BUTTON ? handle : 0;
}
AS(dialog) native_GetClickedDialog(Script *script) { return clicked(script, script->responses.source); }
AS(button) native_GetClickedButton(Script *script) { return clicked(script, script->responses.detail); }

// As in retail, the dialog closes first, then its own triggers run, and then the button's.
bool input_click_dialog(Script *script, Player *player, int32_t button_index) {
    Stage *stage = script->stage;
    Dialog *dialog = dialog_in_front(&stage->dialogs, player);
    if (!dialog || button_index < 0 || button_index >= dialog->buttons.count) return false;
    const Button *button = pool_get(&stage->dialogs.buttons, dialog->buttons.items[button_index]);
    Id button_id = button->id;
    bool quits = button->quits, shows_scores = button->shows_scores;
    Responses responses = {
        .player = handle_of(script, player), .source = handle_of(script, dialog), .detail = handle_of(script, button)};

    dialog_show(&stage->dialogs, dialog, player, false);
    audience_fire(script, dialog->id, ON_DIALOG, &responses, NULL, NULL);
    audience_fire(script, button_id, ON_DIALOG_BUTTON, &responses, NULL, NULL);
    if (quits && stage_is_for(stage, player)) stage_end(stage, GO_TO_MENU, NULL, shows_scores);
    return true;
}

Trackable *native_CreateTrackable(Stage *stage, const char *model, Vec2 position, float facing) {
    Trackable *trackable = pool_add(&stage->dialogs.trackables);
    text_set(&trackable->model, model);
    trackable->position = position;
    trackable->facing = facing;
    return trackable;
}

Registration *native_TriggerRegisterTrackableHitEvent(Script *script, Trigger *trigger, const Trackable *trackable) {
    return trigger_register(script, trigger, ON_TRACKABLE_HIT, trackable->id);
}

Registration *native_TriggerRegisterTrackableTrackEvent(Script *script, Trigger *trigger, const Trackable *trackable) {
    return trigger_register(script, trigger, ON_TRACKABLE_TRACK, trackable->id);
}

Trackable *native_GetTriggeringTrackable(Script *script) {
    return script_object(script, script->responses.source, KIND_TRACKABLE);
}
