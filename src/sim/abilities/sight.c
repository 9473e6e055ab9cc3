// Passive abilities that hide a unit, or let it see more.
#include "sim/world.h"

// A bit of the Detection Type field. The other is for burrowed units.
enum { DETECTS_INVISIBLE = 1 };

static void be_invisible(UNUSED const Unit *unit, UNUSED const Ability *ability, UnitStats *stats) {
    stats->is_invisible = true;
}

static void detect(UNUSED const Unit *unit, const Ability *ability, UnitStats *stats) {
    const AbilityLevel *level = ability_level(ability);
    if (float_to_int(level->data[0]) & DETECTS_INVISIBLE)
        stats->detection_range = float_max(stats->detection_range, level->range);
}

static void see_further(UNUSED const Unit *unit, const Ability *ability, UnitStats *stats) {
    stats->sight += ability_level(ability)->data[0];
}

static void see_by_night(const Unit *unit, UNUSED const Ability *ability, UnitStats *stats) {
    stats->sight = float_max(stats->sight, unit->type->day_sight);
}

Time unit_fade_time(const Unit *unit) {
    float shortest = INFINITY;
    array_each (ability, &unit->abilities) {
        if (!ability->behaviour || ability->behaviour->add_stats != be_invisible) continue;
        const AbilityLevel *level = ability_level(ability);
        shortest = float_min(shortest, unit->type->is_hero ? level->hero_duration : level->duration);
    }
    return shortest == INFINITY ? 0 : time_from_seconds(shortest);
}

static const Behaviour permanent_invisibility = {"Apiv", ABILITY_PASSIVE, .gap = "ignores Auto-Acquire Attack Targets",
                                                 .add_stats = be_invisible};
static const Behaviour ghost = {"Agho", ABILITY_PASSIVE, .gap = "hides the unit, which still collides and acquires",
                                .add_stats = be_invisible};
static const Behaviour detector = {"Adet", ABILITY_PASSIVE, .add_stats = detect};
static const Behaviour true_sight = {"Atru", ABILITY_PASSIVE, .add_stats = detect};
static const Behaviour magic_sentry = {"Adts", ABILITY_PASSIVE, .add_stats = detect};
static const Behaviour flying_machine_sight = {"Agyv", ABILITY_PASSIVE, .add_stats = detect};
static const Behaviour burrow_detection = {"Abdt", ABILITY_PASSIVE, .gap = "finds no burrowed units",
                                           .add_stats = detect};
static const Behaviour sight_bonus = {"AIsi", ABILITY_PASSIVE, .add_stats = see_further};
static const Behaviour ultravision = {"Ault", ABILITY_PASSIVE, .add_stats = see_by_night};

const Behaviour *const sight_behaviours[] = {
    &permanent_invisibility, &ghost,       &detector,    &true_sight, &magic_sentry, &flying_machine_sight,
    &burrow_detection,       &sight_bonus, &ultravision, NULL};
