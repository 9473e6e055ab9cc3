// Blight Growth and Blight Dispel: a widening circle around a building that has just been finished.
#include "sim/construction/parts.h"

// Their data fields.
enum { EXPANSION, CREATES_BLIGHT };

static const AbilityLevel *blighting_of(const Unit *building) {
    const Ability *ability = unit_ability_coded(building, RAWCODE("Abli"));
    return ability ? ability_level(ability) : NULL;
}

static void await_next(World *world, Unit *building, const AbilityLevel *level) {
    building->construction.blight_alarm =
        alarm_set(world, period_from_seconds(level->duration), ALARM_CONSTRUCTION, building->widget.id, RING_BLIGHT);
}

void blight_begin(World *world, Unit *building) {
    const AbilityLevel *level = blighting_of(building);
    if (!level) return;
    alarm_cancel(world, &building->construction.blight_alarm);
    building->construction.blight_radius = 0;
    await_next(world, building, level);
}

void blight_ring(World *world, Unit *building) {
    const AbilityLevel *level = blighting_of(building);
    if (!level) return;
    float *radius = &building->construction.blight_radius;
    *radius = level->data[EXPANSION] >= 1 ? float_min(*radius + level->data[EXPANSION], level->area) : level->area;
    blight_set(world, box_around(unit_position(building), *radius), *radius, level->data[CREATES_BLIGHT] != 0);
    if (*radius < level->area) await_next(world, building, level);
}

// A unit that is still being made has not arrived, and hears MOMENT_READY later.
static void begin(World *world, Unit *building, UNUSED Ability *ability) {
    if (building->widget.arrival && !building->is_site) blight_begin(world, building);
}

const Behaviour blight_behaviour = {"Abli", ABILITY_PASSIVE, .hear = {[MOMENT_INIT] = begin, [MOMENT_READY] = begin}};
