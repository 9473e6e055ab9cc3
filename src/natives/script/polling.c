// The events that no single moment sets off: a unit in range, and life or mana that passes a limit.
#include "natives/script/events.h"
#include "natives/script/script.h"

enum { POLL_WORK = 32 };

// A limit fires when its comparison turns true, not while it stays so.
static bool turns_true(Registration *registration, float value) {
    bool held = registration->holds;
    registration->holds = comparison_holds(registration->comparison, value, registration->limit);
    return registration->holds && !held;
}

static bool unit_limit_is_reached(Script *script, Registration *registration, Responses *responses, const void *user) {
    const Unit *unit = widget_as(user, KIND_UNIT);
    if (!unit || !turns_true(registration, unit_state_value(script->world, unit, registration->state))) return false;
    *responses = (Responses){.subject = handle_of(script, unit), .code = registration->state};
    responses->player = handle_of(script, unit->owner);
    return true;
}

void events_check_vitals(Script *script, const Widget *widget) {
    audience_fire(script, widget->id, ON_UNIT_STATE, &(Responses){0}, unit_limit_is_reached, widget);
}

// Pushes onto the scratch stack the units that were not in range at the last look.
static void find_newcomers(Script *script, Registration *registration, const Unit *centre) {
    int32_t first = script->scratch.count;
    Box reach = box_around(unit_position(centre), registration->limit + WIDEST_COLLISION);
    if (!script_spend(script, spatial_work(&script->world->unit_index, reach), USE_NONE)) return;
    spatial_each (Unit, unit, &script->world->unit_index, reach)
        if (unit != centre && unit_is_present(unit) && !unit->stats.is_locust &&
            vec2_within(unit_position(unit), unit_position(centre), registration->limit + unit->type->collision))
            array_push(&script->scratch, unit->widget.id);

    IdArray *known = &registration->units_in_range;
    int32_t known_count = known->count, kept = first, found = script->scratch.count - first;
    if (!script_spend(script, (int64_t)found * (known_count / 4 + 1), found > known_count ? USE_KEEPS : USE_NONE)) {
        script->scratch.count = first;
        return;
    }
    for (int32_t i = first; i < script->scratch.count; i++) {
        Id id = script->scratch.items[i];
        if (ids_find(&(IdArray){known->items, known_count, known_count}, id) < 0) script->scratch.items[kept++] = id;
        array_push(known, id);
    }
    known->count -= known_count;
    if (known->count) memmove(known->items, known->items + known_count, (size_t)known->count * sizeof(Id));
    script->scratch.count = kept;
}

static void poll_range(Script *script, Registration *registration, const Unit *centre) {
    Id id = registration->id;
    int32_t first = script->scratch.count;
    find_newcomers(script, registration, centre);
    for (int32_t i = first, end = script->scratch.count; i < end && registration->id == id; i++) {
        const Unit *unit = world_unit(script->world, script->scratch.items[i]);
        if (!filter_accepts(script, registration->filter, unit) || registration->id != id) continue;
        Responses responses = {.subject = handle_of(script, unit)};
        responses.player = handle_of(script, unit->owner);
        registration_fire(script, registration, &responses);
    }
    script->scratch.count = first;
}

void events_poll(Script *script) {
    // Retail looks about eight times a second.
    enum { POLL_STEPS = 5 };
    if (world_is_still(script->world) || script->world->steps % POLL_STEPS) return;
    int32_t kept = 0;
    // Triggers may add to the list as it is walked.
    for (int32_t i = 0; i < script->polled.count; i++) {
        Registration *registration = pool_get(&script->registrations, script->polled.items[i]);
        const Unit *unit = registration ? world_unit(script->world, registration->subject) : NULL;
        if (!unit) continue;
        script->polled.items[kept++] = registration->id;
        if (!script_spend(script, POLL_WORK, USE_NONE)) continue;
        Responses responses;
        if (registration->event_id == ON_UNIT_IN_RANGE) {
            if (unit_is_alive(unit)) poll_range(script, registration, unit);
        } else if (unit_limit_is_reached(script, registration, &responses, unit)) {
            registration_fire(script, registration, &responses);
        }
    }
    script->polled.count = kept;
}
