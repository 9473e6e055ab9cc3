// Which type a unit or an item is drawn as.
#include "natives/native.h"

Rawcode native_BlzGetUnitSkin(Unit *unit) { return unit->widget.look.skin; }
Rawcode native_BlzGetItemSkin(Item *item) { return item->widget.look.skin; }
void native_BlzSetUnitSkin(Unit *unit, const UnitType *skin) { unit->widget.look.skin = skin->row.id; }
void native_BlzSetItemSkin(Item *item, const ItemType *skin) { item->widget.look.skin = skin->row.id; }
