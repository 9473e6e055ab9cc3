// A script selects for the local player, and the change reaches the world as that player's command, as in retail.
#include "natives/native.h"

static void select_for_local(Script *script, CommandKind kind, const Unit *unit) {
    command_queue(script->commands, (Command){kind, script->stage->local_slot, .target = unit ? unit->widget.id : 0});
}

void native_ClearSelection(Script *script) { select_for_local(script, COMMAND_DESELECT, NULL); }
void native_SelectUnit(Script *script, Unit *unit, bool selected) {
    select_for_local(script, selected ? COMMAND_SELECT : COMMAND_DESELECT, unit);
}
bool native_IsUnitSelected(Unit *unit, Player *player) { return ids_find(&player->selection, unit->widget.id) >= 0; }
