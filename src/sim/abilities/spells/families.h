// The spells of this folder, for the registry.
#pragma once

#include "sim/abilities/registry.h"

#define SPELL_FAMILIES                                                                                          \
    barrage_spells, bolt_spells, chain_spells, custom_spells, relic_spells, restoring_spells, revealing_spells, \
        sacrifice_spells, slam_spells, storm_spells, strike_spells, teleport_spells, tether_spells, wave_spells

// clang-format off
extern const Behaviour *const barrage_spells[], *const bolt_spells[], *const chain_spells[], *const custom_spells[],
    *const relic_spells[], *const restoring_spells[], *const revealing_spells[], *const sacrifice_spells[],
    *const slam_spells[], *const storm_spells[], *const strike_spells[], *const teleport_spells[],
    *const tether_spells[], *const wave_spells[];
// clang-format on

// Innate, with no code: Mana Flare hears of every cast, and a well of every unit that is sent to it.
extern const Behaviour mana_flare_hooks, well_hooks;
