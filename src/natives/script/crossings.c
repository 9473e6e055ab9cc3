// Region enter and leave events. As in retail, the filter runs at once and the trigger a moment later.
#include "natives/script/borders.h"
#include "natives/script/events.h"

enum { FEW_PARTS = 8 };

static bool queue_if_accepted(Script *script, Registration *registration, UNUSED Responses *responses,
                              const void *unit) {
    Id id = registration->id;
    if (!filter_accepts(script, registration->filter, unit)) return false;
    if (script->crossings.count == 0) alarm_set(script->world, SHORTEST_TIMER, ALARM_SCRIPT, 0, 0);
    Crossing crossing = {id, handle_of(script, unit)};
    array_push(&script->crossings, crossing);
    return false;
}

void crossings_note(Script *script, const Unit *unit, const Vec2 *from) {
    Vec2 to = unit_position(unit);
    if (from && !borders_may_be_crossed(script, *from, to)) return;
    if (!script_spend(script, script->watched_regions.count * 2LL, USE_NONE)) return;
    // Newest region first. Filters may change the list.
    for (int32_t i = script->watched_regions.count - 1; i >= 0; i = int_min(i, script->watched_regions.count) - 1) {
        const Region *region = pool_get(&script->regions, script->watched_regions.items[i]);
        if (!region) continue;
        bool is_intricate = region->parts.count > FEW_PARTS &&
                            (box_contains(region->bounds, to) || (from && box_contains(region->bounds, *from)));
        if (is_intricate && !script_spend(script, region->parts.count, USE_NONE)) return;
        bool is_in = region_contains(region, to), was_in = from && region_contains(region, *from);
        if (is_in != was_in)
            audience_fire(script, region->id, is_in ? ON_ENTER_REGION : ON_LEAVE_REGION, &(Responses){0},
                          queue_if_accepted, unit);
    }
}

void crossings_fire(Script *script) {
    __typeof__(script->crossings) due = script->crossings;
    memset(&script->crossings, 0, sizeof script->crossings);
    array_each (crossing, &due) {
        const Registration *registration = pool_get(&script->registrations, crossing->registration);
        if (!registration || script->ration.is_spent) continue;
        const Unit *unit = script_object(script, crossing->unit, KIND_UNIT);
        Responses responses = {.subject = crossing->unit, .player = unit ? handle_of(script, unit->owner) : 0};
        responses.source = handle_of(script, pool_get(&script->regions, registration->subject));
        registration_fire(script, registration, &responses);
    }
    array_free(&due);
}
