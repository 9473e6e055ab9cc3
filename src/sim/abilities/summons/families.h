// The lists of behaviours in summons/, forms/, corpses/ and control/, for the registry.
#pragma once

#include "sim/abilities/registry.h"

extern const Behaviour *const calling_behaviours[];
extern const Behaviour *const ward_behaviours[];
extern const Behaviour *const illusion_behaviours[];
extern const Behaviour *const demon_behaviours[];
extern const Behaviour *const spawning_behaviours[];
extern const Behaviour *const factory_behaviours[];
extern const Behaviour *const swarm_behaviours[];
extern const Behaviour *const element_behaviours[];
extern const Behaviour *const tornado_behaviours[];
extern const Behaviour *const morph_behaviours[];
extern const Behaviour *const militia_behaviours[];
extern const Behaviour *const partner_behaviours[];
extern const Behaviour *const gear_behaviours[];
extern const Behaviour *const raising_behaviours[];
extern const Behaviour *const carrion_behaviours[];
extern const Behaviour *const rebirth_behaviours[];
extern const Behaviour *const charm_behaviours[];
extern const Behaviour *const captive_behaviours[];
extern const Behaviour *const crew_behaviours[];

#define SUMMON_FAMILIES                                                                                  \
    calling_behaviours, ward_behaviours, illusion_behaviours, demon_behaviours, spawning_behaviours,     \
        factory_behaviours, swarm_behaviours, element_behaviours, tornado_behaviours, morph_behaviours,  \
        militia_behaviours, partner_behaviours, gear_behaviours, raising_behaviours, carrion_behaviours, \
        rebirth_behaviours, charm_behaviours, captive_behaviours, crew_behaviours
