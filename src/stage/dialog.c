#include "stage/dialog.h"

SCHEMA(button_schema, Button, FIELD(Button, id), FIELD(Button, text), FIELD(Button, hotkey), FIELD(Button, quits),
       FIELD(Button, shows_scores));
SCHEMA(dialog_schema, Dialog, FIELD(Dialog, id), FIELD(Dialog, message), ARRAY_FIELD(Dialog, buttons, u64_schema),
       FIELD(Dialog, showing));
SCHEMA(trackable_schema, Trackable, FIELD(Trackable, id), FIELD(Trackable, model), FIELD(Trackable, position),
       FIELD(Trackable, facing));
SCHEMA(dialogs_schema, Dialogs, POOL_FIELD(Dialogs, dialogs, dialog_schema, KIND_DIALOG),
       POOL_FIELD(Dialogs, buttons, button_schema, KIND_BUTTON),
       POOL_FIELD(Dialogs, trackables, trackable_schema, KIND_TRACKABLE), FIELD(Dialogs, showings));

Button *dialog_add_button(Dialogs *dialogs, Dialog *dialog, const char *text, int32_t hotkey) {
    Button *button = pool_add(&dialogs->buttons);
    text_set(&button->text, text);
    button->hotkey = hotkey;
    array_push(&dialog->buttons, button->id);
    return button;
}

void dialog_clear(Dialogs *dialogs, Dialog *dialog) {
    array_each (button, &dialog->buttons) pool_remove(&dialogs->buttons, pool_get(&dialogs->buttons, *button));
    dialog->buttons.count = 0;
    text_set(&dialog->message, NULL);
}

void dialog_show(Dialogs *dialogs, Dialog *dialog, const Player *player, bool shown) {
    dialog->showing[player->slot] = shown ? ++dialogs->showings : 0;
}

Dialog *dialog_in_front(const Dialogs *dialogs, const Player *player) {
    Dialog *front = NULL;
    pool_each (dialog, &dialogs->dialogs) {
        if (dialog->showing[player->slot] > (front ? front->showing[player->slot] : 0)) front = dialog;
    }
    return front;
}
