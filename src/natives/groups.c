#include "natives/enumeration.h"
#include "natives/native.h"

enum { MEMBER_WORK = 8 };

static Unit *unit_in_play(const World *world, Id id) {
    Unit *unit = world_unit(world, id);
    return unit && !unit->widget.is_removed ? unit : NULL;
}

static void drop_removed(const World *world, Group *group) {
    int32_t kept = 0;
    array_each (id, &group->units)
        if (unit_in_play(world, *id)) group->units.items[kept++] = *id;
    group->units.count = kept;
}

Group *native_CreateGroup(Script *script) { return pool_add(&script->groups); }
void native_DestroyGroup(Script *script, Group *group) { pool_remove(&script->groups, group); }
void native_GroupClear(Group *group) { group->units.count = 0; }
void native_GroupRemoveUnit(Group *group, Unit *unit) { ids_remove(&group->units, unit->widget.id); }
bool native_IsUnitInGroup(Unit *unit, Group *group) {
    return !unit->widget.is_removed && ids_find(&group->units, unit->widget.id) >= 0;
}

void native_GroupAddUnit(World *world, Group *group, Unit *unit) {
    if (unit->widget.is_removed || native_IsUnitInGroup(unit, group)) return;
    // Now and then, so that a group that is only added to stays small.
    if (group->units.count % 64 == 63) drop_removed(world, group);
    array_push(&group->units, unit->widget.id);
}

Unit *native_FirstOfGroup(World *world, Group *group) {
    if (group->units.count && !unit_in_play(world, group->units.items[0])) drop_removed(world, group);
    return group->units.count ? world_unit(world, group->units.items[0]) : NULL;
}

int32_t native_BlzGroupGetSize(World *world, Group *group) {
    drop_removed(world, group);
    return group->units.count;
}

Unit *native_BlzGroupUnitAt(World *world, Group *group, int32_t index) {
    return index >= 0 && index < group->units.count ? unit_in_play(world, group->units.items[index]) : NULL;
}

// Both change the second group, and say by how many units.
int32_t native_BlzGroupAddGroupFast(World *world, Group *source, Group *group) {
    int32_t before = native_BlzGroupGetSize(world, group);
    for (int32_t i = 0, count = native_BlzGroupGetSize(world, source); i < count; i++)
        native_GroupAddUnit(world, group, world_unit(world, source->units.items[i]));
    return group->units.count - before;
}

int32_t native_BlzGroupRemoveGroupFast(World *world, Group *source, Group *group) {
    int32_t before = native_BlzGroupGetSize(world, group);
    for (int32_t i = source->units.count - 1; i >= 0; i--) ids_remove(&group->units, source->units.items[i]);
    return before - group->units.count;
}

void native_ForGroup(Script *script, Group *group, Code action) {
    int32_t first = script->scratch.count;
    array_each (id, &group->units) array_push(&script->scratch, *id);
    enumerate(script, first, 0, action);
}

// Refills the group from the candidates on the scratch stack, and pops them.
static void fill(Script *script, Group *group, int32_t first, const BoolExpr *filter) {
    Id group_id = group->id, test = filter_id(filter);
    int32_t end = script->scratch.count;
    if (!scratch_has_room(script, 0) || !script_spend(script, (int64_t)(end - first) * MEMBER_WORK, USE_KEEPS))
        end = first;
    group->units.count = 0;
    for (int32_t i = first, added = 0; i < end && group->id == group_id; i++) {
        Unit *unit = unit_in_play(script->world, script->scratch.items[i]);
        if (!unit || !filter_accepts(script, test, unit) || group->id != group_id) continue;
        // The search for a duplicate is needed only if the filter has touched the group itself.
        if (group->units.count == added++)
            array_push(&group->units, unit->widget.id);
        else if (script_spend(script, group->units.count / 4, USE_NONE))
            native_GroupAddUnit(script->world, group, unit);
    }
    script->scratch.count = first;
}

static void push_newest_first(Script *script, const Player *player, const UnitType *type) {
    if (type && !script_spend(script, (int64_t)player->units.count * MEMBER_WORK, USE_NONE)) return;
    for (int32_t i = player->units.count - 1; i >= 0; i--)
        if (!type || world_unit(script->world, player->units.items[i])->type == type)
            array_push(&script->scratch, player->units.items[i]);
}

void native_GroupEnumUnitsOfPlayer(Script *script, Group *group, Player *player, OPTIONAL BoolExpr *filter) {
    int32_t first = script->scratch.count;
    push_newest_first(script, player, NULL);
    fill(script, group, first, filter);
}

void native_GroupEnumUnitsOfType(Script *script, Group *group, const char *name, OPTIONAL BoolExpr *filter) {
    const UnitType *type = content_unit_named(script->world->content, name);
    int32_t first = script->scratch.count;
    pool_each (player, &script->world->players)
        if (type) push_newest_first(script, player, type);
    fill(script, group, first, filter);
}

void native_GroupEnumUnitsSelected(Script *script, Group *group, Player *player, OPTIONAL BoolExpr *filter) {
    int32_t first = script->scratch.count;
    array_each (id, &player->selection) array_push(&script->scratch, *id);
    fill(script, group, first, filter);
}

static bool shows_in_area(const Unit *unit) {
    return !unit->widget.is_hidden && !unit->stats.is_locust && unit->decay != DECAY_AWAITING_REVIVAL;
}

void native_GroupEnumUnitsInRect(Script *script, Group *group, Rect *rect, OPTIONAL BoolExpr *filter) {
    int32_t first = script->scratch.count;
    if (!script_spend(script, spatial_work(&script->world->unit_index, rect->box), USE_NONE)) return;
    spatial_each (Unit, unit, &script->world->unit_index, rect->box)
        if (box_contains(rect->box, unit_position(unit)) && shows_in_area(unit))
            array_push(&script->scratch, unit->widget.id);
    fill(script, group, first, filter);
}

void native_GroupEnumUnitsInRange(Script *script, Group *group, Vec2 centre, float radius, OPTIONAL BoolExpr *filter) {
    int32_t first = script->scratch.count;
    Box box = box_around(centre, radius);
    if (!script_spend(script, spatial_work(&script->world->unit_index, box), USE_NONE)) return;
    spatial_each (Unit, unit, &script->world->unit_index, box)
        if (vec2_within(unit_position(unit), centre, radius) && shows_in_area(unit))
            array_push(&script->scratch, unit->widget.id);
    fill(script, group, first, filter);
}

void native_GroupEnumUnitsInRangeOfLoc(Script *script, Group *group, Location *centre, float radius,
                                       OPTIONAL BoolExpr *filter) {
    native_GroupEnumUnitsInRange(script, group, centre->point, radius, filter);
}

// Retail ignores the limit of all four.
void native_GroupEnumUnitsOfTypeCounted(Script *script, Group *group, const char *name, OPTIONAL BoolExpr *filter,
                                        UNUSED int32_t limit) {
    native_GroupEnumUnitsOfType(script, group, name, filter);
}

void native_GroupEnumUnitsInRectCounted(Script *script, Group *group, Rect *rect, OPTIONAL BoolExpr *filter,
                                        UNUSED int32_t limit) {
    native_GroupEnumUnitsInRect(script, group, rect, filter);
}

void native_GroupEnumUnitsInRangeCounted(Script *script, Group *group, Vec2 centre, float radius,
                                         OPTIONAL BoolExpr *filter, UNUSED int32_t limit) {
    native_GroupEnumUnitsInRange(script, group, centre, radius, filter);
}

void native_GroupEnumUnitsInRangeOfLocCounted(Script *script, Group *group, Location *centre, float radius,
                                              OPTIONAL BoolExpr *filter, UNUSED int32_t limit) {
    native_GroupEnumUnitsInRange(script, group, centre->point, radius, filter);
}
