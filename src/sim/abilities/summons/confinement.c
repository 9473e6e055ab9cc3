// Units that are out of play for a while: swallowed, trapped, split into parts, or lying in a wagon.
#include "sim/abilities/summons/parts.h"

SCHEMA(confinement_schema, Confinement, FIELD(Confinement, is_confined), FIELD(Confinement, keeper),
       ARRAY_FIELD(Confinement, kept, u64_schema));

static Unit *inside(const World *world, Id id) {
    Unit *unit = world_unit(world, id);
    return unit && !unit->widget.is_removed ? unit : NULL;
}

static void admit(const World *world, Unit *keeper, Unit *unit) {
    IdArray *kept = &keeper->confinement.kept;
    for (int32_t i = kept->count - 1; i >= 0; i--)
        if (!inside(world, kept->items[i])) array_remove(kept, i);
    array_push(kept, unit->widget.id);
    unit->confinement.keeper = keeper->widget.id;
}

bool unit_confine(World *world, Unit *unit, Unit *keeper) {
    if (unit->widget.is_removed || unit->widget.is_hidden || unit == keeper) return false;
    if (unit_is_alive(unit)) {
        unit->queue.count = 0;
        activity_start(world, unit, ACTIVITY_CARRIED, (Order){0});
        // Ending what it was doing may have run scripts.
        if (unit->activity.kind != ACTIVITY_CARRIED || unit->widget.is_hidden) return false;
        if (keeper && !unit_is_alive(keeper)) {
            orders_clear(world, unit);
            return false;
        }
    } else {
        unit_hold_decay(world, unit, true);
    }
    unit->confinement.is_confined = true;
    if (keeper) admit(world, keeper, unit);
    unit_set_hidden(world, unit, true);
    return unit->confinement.is_confined;
}

// Runs no script, so the unit is never seen half out.
static void let_out(World *world, Unit *unit, Vec2 place) {
    Unit *keeper = world_unit(world, unit->confinement.keeper);
    if (keeper) ids_remove(&keeper->confinement.kept, unit->widget.id);
    unit->confinement.keeper = 0;
    unit->confinement.is_confined = false;
    if (unit->widget.is_removed) return;
    unit_leave_ground(world, unit);
    spatial_move(world, &unit->widget, unit_is_alive(unit) ? unit_find_room(world, unit, place) : place);
    unit->widget.is_hidden = false;
    unit_refresh(world, unit);
}

void unit_set_free(World *world, Unit *unit, Vec2 place) {
    if (!unit->confinement.is_confined) return;
    Vec2 from = unit_position(unit);
    let_out(world, unit, box_clamp(world_bounds(world), place));
    if (!unit_is_alive(unit)) {
        if (!unit->widget.is_removed) unit_hold_decay(world, unit, false);
        return;
    }
    orders_clear(world, unit);
    world_emit(world, &(Event){EVENT_MOVED, .subject = &unit->widget, .point = from});
}

int32_t keeper_count(const World *world, const Unit *keeper, bool dead) {
    int32_t count = 0;
    array_each (id, &keeper->confinement.kept)
        count += inside(world, *id) && inside(world, *id)->widget.is_dead == dead;
    return count;
}

Unit *keeper_first(const World *world, const Unit *keeper, bool dead) {
    array_each (id, &keeper->confinement.kept)
        if (inside(world, *id) && inside(world, *id)->widget.is_dead == dead) return inside(world, *id);
    return NULL;
}

void keeper_release(World *world, Unit *keeper, bool dead) {
    // Counted, because a script may put it straight back.
    for (int32_t left = keeper->confinement.kept.count; left > 0 && keeper_first(world, keeper, dead); left--)
        unit_set_free(world, keeper_first(world, keeper, dead), unit_position(keeper));
}

void confinement_cease(World *world, Unit *unit) {
    const Unit *keeper = world_unit(world, unit->confinement.keeper);
    if (unit->confinement.is_confined) let_out(world, unit, unit_position(keeper ? keeper : unit));
    keeper_release(world, unit, false);
    keeper_release(world, unit, true);
}
