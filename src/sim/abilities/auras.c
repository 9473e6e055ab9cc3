#include "sim/world.h"

static void add_armor(const Unit *unit, const Ability *cause, UnitStats *stats) {
    const AbilityLevel *level = ability_level(cause);
    bool is_percent = level->data[1] != 0;
    stats->armor += is_percent ? unit->base.armor * level->data[0] : level->data[0];
}

static const Behaviour devotion = {"AHad", ABILITY_PASSIVE, .hear[MOMENT_PULSE] = aura_pulse,
                                   .add_buff_stats = add_armor};

const Behaviour *const aura_behaviours[] = {&devotion, NULL};
