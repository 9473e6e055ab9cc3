// Abilities that only set a stat.
#include "sim/world.h"

static void be_invulnerable(UNUSED const Unit *unit, UNUSED const Ability *ability, UnitStats *stats) {
    stats->is_invulnerable = true;
}

static void be_locust(UNUSED const Unit *unit, UNUSED const Ability *ability, UnitStats *stats) {
    stats->is_locust = stats->is_invulnerable = true;
}

// As in retail, taking the ability away changes nothing until the unit is shown anew or changes type.
static void linger(UNUSED World *world, Unit *unit, UNUSED Ability *ability) {
    if (!unit_ability_coded(unit, RAWCODE("Aloc"))) unit->innate.locust = LOCUST_LINGERS;
}

static void be_magic_immune(UNUSED const Unit *unit, UNUSED const Ability *ability, UnitStats *stats) {
    stats->is_magic_immune = true;
}

static const Behaviour magic_immunity = {"Amim", ABILITY_PASSIVE, .add_stats = be_magic_immune};
static const Behaviour invulnerable = {"Avul", ABILITY_PASSIVE, .add_stats = be_invulnerable};
static const Behaviour locust = {"Aloc", ABILITY_PASSIVE, .hear[MOMENT_REMOVED] = linger, .add_stats = be_locust};

const Behaviour *const basic_behaviours[] = {&magic_immunity, &invulnerable, &locust, NULL};
