// How the world reaches this system.
#include "sim/construction/parts.h"

SCHEMA(site_schema, Site, STRUCT_FIELD(Site, price, cost_schema), FIELD(Site, work), FIELD(Site, offered),
       FIELD(Site, last_gain), FIELD(Site, occupant), FIELD(Site, needs_builders), FIELD(Site, is_cancelled));
SCHEMA(tab_schema, Tab, FIELD(Tab, gold), FIELD(Tab, lumber));
SCHEMA(construction_schema, Construction, STRUCT_FIELD(Construction, site, site_schema),
       STRUCT_FIELD(Construction, deposit, cost_schema), FIELD(Construction, depositor_slot, SLOT_OF(KIND_PLAYER)),
       STRUCT_FIELD(Construction, tab, tab_schema), FIELD(Construction, repairs_unasked),
       FIELD(Construction, entangled_mine), FIELD(Construction, blight_alarm, .local = true),
       FIELD(Construction, blight_radius), FIELD(Construction, unsummon_alarm, .local = true),
       FIELD(Construction, unsummon_rate), FIELD(Construction, salvage_share));

const Behaviour *const construction_behaviours[] = {
    &repair_behaviour,   &renew_behaviour,  &restore_behaviour,  &root_behaviour,
    &entangle_behaviour, &blight_behaviour, &unsummon_behaviour, NULL};

static void cease(World *world, Unit *unit, UNUSED Ability *ability) {
    alarm_cancel(world, &unit->construction.blight_alarm);
    alarm_cancel(world, &unit->construction.unsummon_alarm);
    site_release_occupant(world, unit, !unit->widget.is_removed && !unit->construction.site.is_cancelled);
}

const Behaviour construction_hooks = {.flags = ABILITY_INNATE, .hear = {[MOMENT_REMOVED] = cease}};

void construction_ring(World *world, Unit *unit, int32_t argument) {
    if (!unit_is_alive(unit)) return;
    switch ((ConstructionAlarm)argument) {
    case RING_RESUME_SITE: site_resume(world, unit); break;
    case RING_BLIGHT: blight_ring(world, unit); break;
    case RING_UNSUMMON: unsummon_ring(world, unit); break;
    }
}

Refusal plan_construction_order(const World *world, const Unit *unit, Plan *plan) {
    if (unit->is_site && plan->order.id == ORDER_CANCEL) return plan_site_cancel(unit, plan);
    return plan_build_order(world, unit, plan);
}
