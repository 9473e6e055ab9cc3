#include "sim/abilities/spells/families.h"
#include "sim/abilities/summons/families.h"
#include "sim/world.h"

// attacks/ and enchantments/
extern const Behaviour *const chance_behaviours[];
extern const Behaviour *const poison_behaviours[];
extern const Behaviour *const arrow_behaviours[];
extern const Behaviour *const orb_behaviours[];
extern const Behaviour *const spread_behaviours[];
extern const Behaviour *const arms_behaviours[];
extern const Behaviour *const defence_behaviours[];
extern const Behaviour *const boon_behaviours[];
extern const Behaviour *const curse_behaviours[];
extern const Behaviour *const disable_behaviours[];
extern const Behaviour *const stealth_behaviours[];
extern const Behaviour *const shield_behaviours[];
extern const Behaviour *const flame_behaviours[];
extern const Behaviour *const dispel_behaviours[];

static const Behaviour *const *const families[] = {
    chance_behaviours,     poison_behaviours,   arrow_behaviours, orb_behaviours,     spread_behaviours,
    arms_behaviours,       defence_behaviours,  boon_behaviours,  curse_behaviours,   disable_behaviours,
    stealth_behaviours,    shield_behaviours,   flame_behaviours, dispel_behaviours,  aura_behaviours,
    basic_behaviours,      sight_behaviours,    sleep_behaviours, harvest_behaviours, construction_behaviours,
    production_behaviours, shop_behaviours,     item_behaviours,  transit_behaviours, item_effect_behaviours,
    built_in_behaviours,   ornament_behaviours, habit_behaviours, SPELL_FAMILIES,     SUMMON_FAMILIES};

const Behaviour *const innate_behaviours[] = {&casting_hooks, &mana_flare_hooks,   &well_hooks,       &creep_sleep,
                                              &harvest_hooks, &construction_hooks, &production_hooks, &shop_hooks,
                                              &transit_hooks, &built_in_hooks,     &summon_hooks,     NULL};

_Static_assert(COUNT_OF(innate_behaviours) <= MAX_INNATE_BEHAVIOURS + 1, "InnateHooks has room for all");

InnateHooks innate_hooks_gather(void) {
    InnateHooks hooks = {0};
    for (Moment moment = 0; moment < MOMENT_COUNT; moment++) {
        MomentHook *next = hooks.hear[moment];
        for (const Behaviour *const *innate = innate_behaviours; *innate; innate++)
            if ((*next = INHERITED(*innate, hear[moment]))) next++;
    }
    return hooks;
}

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
