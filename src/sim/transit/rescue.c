// Tells scripts when a rescuer has reached a unit. Blizzard.j, or the map, then hands it over.
#include "sim/transit/parts.h"

#define DEFAULT_RANGE 384.0F

SCHEMA(rescue_schema, Rescue, FIELD(Rescue, allowed), FIELD(Rescue, denied), FIELD(Rescue, is_done),
       FIELD(Rescue, has_range), FIELD(Rescue, range));

void rescue_allow(Unit *unit, const Player *rescuer, bool allowed) {
    Rescue *rescue = &unit->rescue;
    PlayerSet bit = player_bit(rescuer);
    rescue->allowed = allowed ? rescue->allowed | bit : rescue->allowed & ~bit;
    rescue->denied = allowed ? rescue->denied & ~bit : rescue->denied | bit;
    rescue->is_done &= !allowed;
}

void rescue_set_range(Unit *unit, float range) {
    unit->rescue.has_range = true;
    unit->rescue.range = float_max(range, 0);
}

void rescue_forget(UNUSED World *world, Unit *unit, UNUSED Ability *ability) { unit->rescue.is_done = false; }

static Unit *nearest_rescuer(const World *world, const Unit *unit, PlayerSet rescuers) {
    float range = (unit->rescue.has_range ? unit->rescue.range : DEFAULT_RANGE) + unit->type->collision;
    Unit *best = NULL;
    float best_distance = INFINITY;
    spatial_each_owned (Unit, other, &world->unit_index, box_around(unit_position(unit), range + WIDEST_COLLISION),
                        rescuers) {
        if (!(rescuers & player_bit(other->owner)) || !unit_is_selectable(other)) continue;
        float distance = vec2_distance(unit_position(unit), unit_position(other)) - other->type->collision;
        if (distance > range || distance >= best_distance) continue;
        best = other;
        best_distance = distance;
    }
    return best;
}

void rescue_look_around(World *world, Unit *unit, UNUSED Ability *ability) {
    Rescue *rescue = &unit->rescue;
    PlayerSet rescuers =
        (unit->owner->alliances[ALLIANCE_RESCUABLE] | rescue->allowed) & ~rescue->denied & ~player_bit(unit->owner);
    Unit *rescuer = rescuers && !rescue->is_done ? nearest_rescuer(world, unit, rescuers) : NULL;
    if (!rescuer) return;
    // Or else two rescuers would take it from each other for ever.
    rescue->allowed = 0;
    rescue->is_done = true;
    world_emit(world, &(Event){EVENT_RESCUED, .subject = &unit->widget, .other = &rescuer->widget});
}
