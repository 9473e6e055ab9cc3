// Passive abilities that hide a unit, or let it see more.
#include "sim/abilities/casting/spell.h"

// The data fields of Permanent Invisibility and Ghost, and of Shadow Meld.
enum { ACQUIRES_TARGETS };
enum { MELD_TIME, NIGHTFALL_TIME, ACTION_TIME };

static void be_invisible(UNUSED const Unit *unit, const Ability *ability, UnitStats *stats) {
    stats->is_invisible = true;
    stats->is_oblivious |= ability_datum(ability, ACQUIRES_TARGETS) == 0;
}

static void be_bodiless(UNUSED const Unit *unit, UNUSED const Ability *ability, UnitStats *stats) {
    stats->conditions |= CONDITION_BODILESS;
}

static void be_ghost(const Unit *unit, const Ability *ability, UnitStats *stats) {
    be_invisible(unit, ability, stats);
    be_bodiless(unit, ability, stats);
}

static void set_melded(World *world, Unit *unit, bool melded) {
    if (unit->innate.is_melded == melded) return;
    unit->innate.is_melded = melded;
    unit_refresh(world, unit);
}

static bool keeps_still(const Unit *unit) {
    return (unit->activity.kind == ACTIVITY_IDLE || unit->activity.kind == ACTIVITY_HOLD) &&
           unit->fight.phase == FIGHT_NONE;
}

static bool has_passed(const World *world, Time since, const Ability *ability, int32_t field) {
    return world->time >= since + time_from_seconds(ability_datum(ability, field));
}

static void meld(World *world, Unit *unit, Ability *ability) {
    if (keeps_still(unit) && has_passed(world, unit->activity.since, ability, MELD_TIME) &&
        has_passed(world, unit->fight.ended, ability, MELD_TIME) &&
        has_passed(world, unit->last_strike, ability, ACTION_TIME))
        set_melded(world, unit, true);
}

static void meld_by_night(World *world, Unit *unit, Ability *ability) {
    if (world->daylight.is_night && has_passed(world, unit->innate.nightfall, ability, NIGHTFALL_TIME))
        meld(world, unit, ability);
}

static void come_out(World *world, Unit *unit, UNUSED Ability *ability) { set_melded(world, unit, false); }

static void note_daylight(World *world, Unit *unit, Ability *ability) {
    unit->innate.nightfall = world->time;
    come_out(world, unit, ability);
}

// The refresh also begins and ends an ambush.
static void note_activity(World *world, Unit *unit, UNUSED Ability *ability) {
    unit->innate.is_melded &= keeps_still(unit);
    if (unit->stats.is_invisible || unit->stats.is_oblivious || unit->activity.order.id == ORDER_AMBUSH)
        unit_refresh(world, unit);
}

static void add_meld(const Unit *unit, UNUSED const Ability *ability, UnitStats *stats) {
    stats->is_invisible |= unit->innate.is_melded;
    stats->is_oblivious |= unit->activity.order.id == ORDER_AMBUSH;
}

static Refusal plan_ambush(UNUSED const World *world, UNUSED const Unit *unit, UNUSED const Ability *ability,
                           Plan *plan) {
    if (plan->order.id != ORDER_AMBUSH || plan->order.aim != AIM_NONE) return REFUSAL_UNKNOWN_ORDER;
    plan->activity = ACTIVITY_HOLD;
    return ACCEPTED;
}

static void detect(UNUSED const Unit *unit, const Ability *ability, UnitStats *stats) {
    const AbilityLevel *level = ability_level(ability);
    if (float_to_int(level->data[0]) & WATCH_INVISIBLE)
        stats->detection_range = float_max(stats->detection_range, level->range);
    if (float_to_int(level->data[0]) & WATCH_BURROWED || ability->type->code == RAWCODE("Abdt"))
        stats->burrow_detection_range = float_max(stats->burrow_detection_range, level->range);
}

static void see_further(UNUSED const Unit *unit, const Ability *ability, UnitStats *stats) {
    stats->sight += ability_datum(ability, 0);
}

static void see_by_night(const Unit *unit, UNUSED const Ability *ability, UnitStats *stats) {
    stats->sight = float_max(stats->sight, unit->type->day_sight);
}

// Ghost has the field second, and its visible kind first.
bool unit_keeps_its_shape(const Unit *unit) {
    const Ability *ghost = unit_ability_coded(unit, RAWCODE("Agho")),
                  *visible = unit_ability_coded(unit, RAWCODE("Aeth"));
    return (ghost && ability_datum(ghost, 1) != 0) || (visible && ability_datum(visible, 0) != 0);
}

Time unit_fade_time(const Unit *unit) {
    float shortest = INFINITY;
    array_each (ability, &unit->abilities) {
        if (ability->behaviour && ability->behaviour->add_stats == be_ghost) return 0;
        if (!ability->behaviour || ability->behaviour->add_stats != be_invisible) continue;
        const AbilityLevel *level = ability_level(ability);
        shortest = float_min(shortest, unit->type->is_hero ? level->hero_duration : level->duration);
    }
    return shortest == INFINITY ? 0 : time_from_seconds(shortest);
}

static const Behaviour permanent_invisibility = {"Apiv", ABILITY_PASSIVE, .add_stats = be_invisible};
static const Behaviour ghost = {"Agho", ABILITY_PASSIVE, .add_stats = be_ghost};
static const Behaviour visible_ghost = {"Aeth", ABILITY_PASSIVE, .add_stats = be_bodiless};
// Its spell only gives it a button.
static const Behaviour hide = {
    "Ahid", .hear = {[MOMENT_PULSE] = meld, [MOMENT_ACTIVITY_REPLACED] = note_activity, [MOMENT_REMOVED] = come_out},
    .add_stats = add_meld, .plan = plan_ambush, .spell = SPELL_OF("ambush", SPELL_INSTANT)};
static const Behaviour shadow_meld = {"Ashm", .parent = &hide,
                                      .hear = {[MOMENT_PULSE] = meld_by_night, [MOMENT_DAYLIGHT] = note_daylight}};
static const Behaviour detector = {"Adet", ABILITY_PASSIVE, .add_stats = detect};
static const Behaviour true_sight = {"Atru", ABILITY_PASSIVE, .add_stats = detect};
static const Behaviour magic_sentry = {"Adts", ABILITY_PASSIVE, .add_stats = detect};
static const Behaviour flying_machine_sight = {"Agyv", ABILITY_PASSIVE, .add_stats = detect};
static const Behaviour burrow_detection = {"Abdt", ABILITY_PASSIVE, .add_stats = detect};
static const Behaviour sight_bonus = {"AIsi", ABILITY_PASSIVE, .add_stats = see_further};
static const Behaviour ultravision = {"Ault", ABILITY_PASSIVE, .add_stats = see_by_night};

const Behaviour *const sight_behaviours[] = {&permanent_invisibility,
                                             &ghost,
                                             &detector,
                                             &true_sight,
                                             &magic_sentry,
                                             &flying_machine_sight,
                                             &burrow_detection,
                                             &sight_bonus,
                                             &ultravision,
                                             &visible_ghost,
                                             &hide,
                                             &shadow_meld,
                                             NULL};
