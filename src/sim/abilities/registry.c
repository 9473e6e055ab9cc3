#include "sim/world.h"

static const Behaviour *const *const families[] = {aura_behaviours, basic_behaviours, sight_behaviours,
                                                   sleep_behaviours};

const Behaviour *const innate_behaviours[] = {&creep_sleep, NULL};

const Behaviour *behaviour_find(Rawcode code) {
    for (int32_t i = 0; i < COUNT_OF(families); i++)
        for (const Behaviour *const *behaviour = families[i]; *behaviour; behaviour++)
            if (RAWCODE((*behaviour)->code) == code) return *behaviour;
    return NULL;
}
