#include "sim/abilities/spells/families.h"
#include "sim/world.h"

static const Behaviour *const *const families[] = {
    aura_behaviours,         basic_behaviours,      sight_behaviours,    sleep_behaviours, harvest_behaviours,
    construction_behaviours, production_behaviours, shop_behaviours,     item_behaviours,  transit_behaviours,
    item_effect_behaviours,  built_in_behaviours,   ornament_behaviours, habit_behaviours, SPELL_FAMILIES};

const Behaviour *const innate_behaviours[] = {&casting_hooks,
                                              &mana_flare_hooks,
                                              &well_hooks,
                                              &creep_sleep,
                                              &harvest_hooks,
                                              &construction_hooks,
                                              &production_hooks,
                                              &shop_hooks,
                                              &transit_hooks,
                                              &innate_hooks,
                                              NULL};

const Behaviour *behaviour_at(int32_t index) {
    for (int32_t i = 0; i < COUNT_OF(families); i++)
        for (const Behaviour *const *behaviour = families[i]; *behaviour; behaviour++)
            if (index-- == 0) return *behaviour;
    return NULL;
}

const Behaviour *behaviour_find(Rawcode code) {
    for (int32_t i = 0; i < COUNT_OF(families); i++)
        for (const Behaviour *const *behaviour = families[i]; *behaviour; behaviour++)
            if (RAWCODE((*behaviour)->code) == code) return *behaviour;
    return NULL;
}
