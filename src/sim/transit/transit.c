#include "sim/transit/parts.h"

Refusal plan_transit_order(const World *world, const Unit *unit, Plan *plan) {
    Refusal refusal = plan_cargo_order(world, unit, plan);
    return refusal == REFUSAL_UNKNOWN_ORDER ? plan_waygate_order(world, unit, plan) : refusal;
}

const Behaviour transit_hooks = {.flags = ABILITY_INNATE,
                                 .hear = {[MOMENT_PULSE] = rescue_look_around, [MOMENT_OWNER_CHANGED] = rescue_forget}};

static const Behaviour hold = {"Acar", ABILITY_PASSIVE, .hear[MOMENT_REMOVED] = cargo_spill};
static const Behaviour burrow = {"Abun", ABILITY_PASSIVE, .parent = &hold};
static const Behaviour waygate = {"Awrp", ABILITY_PASSIVE, .hear[MOMENT_REMOVED] = waygate_close};
// The planners look for these on the carrier.
static const Behaviour load = {.code = "Aloa"};
static const Behaviour unload = {.code = "Adro"};
static const Behaviour unload_at_once = {.code = "Adri"};
static const Behaviour battle_stations = {.code = "Abtl"};
static const Behaviour stand_down = {.code = "Astd"};

const Behaviour *const transit_behaviours[] = {&hold,           &burrow,          &waygate,    &load, &unload,
                                               &unload_at_once, &battle_stations, &stand_down, NULL};
