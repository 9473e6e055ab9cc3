// Abilities that only set a stat.
#include "sim/world.h"

static void carry_items(UNUSED const Unit *unit, const Ability *ability, UnitStats *stats) {
    stats->inventory_size =
        int_clamp(float_to_int(ability_level(ability)->data[0]), stats->inventory_size, INVENTORY_SLOTS);
}

static void be_invulnerable(UNUSED const Unit *unit, UNUSED const Ability *ability, UnitStats *stats) {
    stats->is_invulnerable = true;
}

static void be_locust(UNUSED const Unit *unit, UNUSED const Ability *ability, UnitStats *stats) {
    stats->is_locust = stats->is_invulnerable = true;
}

static const Behaviour inventory = {"AInv", ABILITY_PASSIVE,
                                    .gap = "holds items, which cannot be picked up by order or used",
                                    .add_stats = carry_items};
static const Behaviour invulnerable = {"Avul", ABILITY_PASSIVE, .add_stats = be_invulnerable};
static const Behaviour locust = {"Aloc", ABILITY_PASSIVE, .add_stats = be_locust};

const Behaviour *const basic_behaviours[] = {&inventory, &invulnerable, &locust, NULL};
