// The natives with which a test plays as a player does: by commands, and by reading what the player is shown.
#include "natives/native.h"

static void submit_order(Script *script, const Player *who, const Unit *unit, Order order) {
    Id id = unit->widget.id;
    command_queue(script->commands,
                  (Command){COMMAND_ORDER, who->slot, .units = {.items = &id, .count = 1}, .order = order});
}

void native_TestOrder(Script *script, Player *who, Unit *unit, int32_t order) {
    submit_order(script, who, unit, (Order){.id = order});
}
void native_TestOrderPoint(Script *script, Player *who, Unit *unit, int32_t order, Vec2 point) {
    submit_order(script, who, unit, order_at_point(order, point));
}
void native_TestOrderTarget(Script *script, Player *who, Unit *unit, int32_t order, Widget *target) {
    submit_order(script, who, unit, order_at_widget(order, target));
}
const char *native_TestRefusal(Player *who) { return refusal_text(who->last_refusal); }

void native_TestSelect(Script *script, Player *who, OPTIONAL Unit *unit) {
    command_queue(script->commands, (Command){COMMAND_DESELECT, .player_slot = who->slot});
    if (unit) command_queue(script->commands, (Command){COMMAND_SELECT, who->slot, .target = unit->widget.id});
}

const char *native_TestDialogButton(Stage *stage, Player *who, int32_t index) {
    const Dialog *dialog = dialog_in_front(&stage->dialogs, who);
    if (!dialog || index < 0 || index >= dialog->buttons.count) return NULL;
    const Button *button = pool_get(&stage->dialogs.buttons, dialog->buttons.items[index]);
    return text_or_empty(button->text);
}

int32_t native_TestMessageCount(Script *script, const char *part) {
    int32_t count = 0;
    array_each (message, &script->report->messages) count += text_contains_any_case(*message, part);
    return count;
}
