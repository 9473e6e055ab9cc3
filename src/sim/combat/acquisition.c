// How units pick their own targets, answer a hit, and call for help.
#include "sim/units/prefetch.h"

enum { BIG_CREEP_LEVEL = 7, CALL_INTERVAL = SECOND, FLEE_DISTANCE = 400, HERO_MARGIN = 150 };
// The target that a unit has stays in the running this far beyond its acquisition range.
enum { TARGET_MARGIN = 300 };
// A call carries this far beyond its nominal radius and both collision sizes: 775 in all between footmen, as measured.
enum { CALL_MARGIN = 113 };

static bool picks_fights(const Unit *unit) {
    // One that hides by a spell gives itself away only when it is sent to fight.
    bool is_sent = unit->activity.kind == ACTIVITY_ATTACK_MOVE && unit_has(unit, CONDITION_INVISIBLE);
    return unit->stats.weapons_enabled && (!unit->stats.is_oblivious || is_sent) &&
           !(unit->classes & CLASS_PEON && unit->activity.kind == ACTIVITY_IDLE) && unit_is_present(unit) &&
           !unit_is_held(unit) && !unit->is_site;
}

static bool stays_put(const Unit *unit) {
    return unit->stats.speed <= 0 || unit_has(unit, CONDITION_ROOTED) ||
           activity_rule(unit->activity.kind)->flags & ACTIVITY_STANDS;
}

// The weapon that it would use on its own against the candidate, or -1.
static int32_t weapon_against(const World *world, const Unit *unit, const Unit *candidate) {
    if (player_is_ally(unit->owner, candidate->owner) || candidate->stats.is_unnoticed) return -1;
    int32_t weapon = weapon_for(world, unit, &candidate->widget);
    if (weapon < 0 || unit_is_too_close(unit, unit_position(candidate)) ||
        !vision_sees(world, unit->owner, &candidate->widget))
        return -1;
    bool is_shunned = candidate->widget.id == unit->fight.shunned && world->time < unit->fight.shunned_until;
    return (stays_put(unit) || is_shunned) && unit_gap(unit, &candidate->widget) > unit->stats.weapons[weapon].range
               ? -1
               : weapon;
}

// By the kind of target alone. -1 when there is none.
static int32_t likely_weapon(const Unit *unit, const Unit *other) {
    for (int32_t i = 0; i < WEAPON_COUNT; i++)
        if (unit->stats.weapons_enabled >> i & 1 && unit->type->weapons[i].targets & other->stats.targeted_as) return i;
    return -1;
}

static bool can_hit(const Unit *unit, const Unit *other) { return likely_weapon(unit, other) >= 0; }

// Retail's order of preference, from the lightest to the weightiest.
typedef enum Merit {
    MERIT_FIGHTS,
    MERIT_AIMS_AT_IT,
    MERIT_IS_ITS_TARGET,
    MERIT_SLOWER_THAN_CREEP,
    MERIT_IN_RANGE,
    MERIT_THREATENS,
    MERIT_MOVES,
    MERIT_UNFORTIFIED,
    MERIT_UNDER_300_LIFE, // these four and the last count only for big creeps
    MERIT_UNDER_200_LIFE,
    MERIT_UNDER_100_LIFE,
    MERIT_IN_CREEPS_RANGE,
    MERIT_THREATENS_CREEP,
    MERIT_ARMED,
    MERIT_NEAR_HERO,
} Merit;

static uint32_t merit_if(bool holds, Merit merit) { return (uint32_t)holds << merit; }

static uint32_t merits_for_creep(const World *world, const Unit *unit, const Unit *candidate, float range,
                                 uint32_t merits) {
    merits |= merit_if(merits >> MERIT_THREATENS & 1, MERIT_THREATENS_CREEP) |
              merit_if(candidate->stats.speed < unit->stats.speed, MERIT_SLOWER_THAN_CREEP);
    if (unit->type->level < BIG_CREEP_LEVEL) return merits;
    float life = widget_life(world, &candidate->widget);
    bool is_near = vec2_within(unit_position(unit), unit_position(candidate), range + HERO_MARGIN);
    return merits | merit_if(candidate->type->is_hero && is_near, MERIT_NEAR_HERO) |
           merit_if(merits >> MERIT_IN_RANGE & 1, MERIT_IN_CREEPS_RANGE) | merit_if(life < 100, MERIT_UNDER_100_LIFE) |
           merit_if(life < 200, MERIT_UNDER_200_LIFE) | merit_if(life < 300, MERIT_UNDER_300_LIFE);
}

// Those that do not depend on where it stands.
static uint32_t standing_merits(const Unit *unit, const Unit *candidate) {
    return merit_if((candidate->stats.weapons_enabled != 0) & !candidate->is_site, MERIT_ARMED) |
           merit_if(candidate->stats.defense_type != DEFENSE_FORTIFIED, MERIT_UNFORTIFIED) |
           merit_if(candidate->stats.speed > 0, MERIT_MOVES) | merit_if(can_hit(candidate, unit), MERIT_THREATENS) |
           merit_if(candidate->fight.target == unit->widget.id, MERIT_AIMS_AT_IT) |
           merit_if(candidate->fight.phase != FIGHT_NONE, MERIT_FIGHTS);
}

static uint32_t rate(const World *world, const Unit *unit, const Unit *candidate, int32_t weapon, bool is_creep) {
    float range = unit->stats.weapons[weapon].range;
    bool is_in_range = unit_gap(unit, &candidate->widget) <= range;
    uint32_t merits = standing_merits(unit, candidate) | merit_if(is_in_range, MERIT_IN_RANGE) |
                      merit_if(is_in_range & (candidate->widget.id == unit->fight.target), MERIT_IS_ITS_TARGET);
    return is_creep ? merits_for_creep(world, unit, candidate, range, merits) : merits;
}

static float acquire_range(const Unit *unit) {
    float range = unit->stats.acquire_range;
    // Once roused, a creep that guards only its camp looks as far as any other of its kind.
    return unit->fight.phase != FIGHT_NONE || unit->guard.has_strayed ? float_max(range, unit->type->acquire_range)
                                                                      : range;
}

// Higher for a better target, and of equals for the nearer. Negative for none.
static int64_t score(const World *world, const Unit *unit, const Unit *candidate, bool is_creep) {
    int32_t weapon = likely_weapon(unit, candidate);
    if (weapon < 0 || candidate->widget.is_dead) return -1;
    if (is_creep && unit_is_flying(candidate) && candidate->animation == ANIMATION_WALK &&
        unit_idle_time(world, unit) > 0)
        return -1;
    // Floats that are not negative sort as their bits do.
    float distance = vec2_distance_squared(unit_position(unit), unit_position(candidate));
    uint32_t distance_bits;
    memcpy(&distance_bits, &distance, sizeof distance_bits);
    return (int64_t)rate(world, unit, candidate, weapon, is_creep) << 32 | ~distance_bits;
}

// Without `is_careful`, it may give one that the unit cannot see or hit.
static Unit *top_candidate(const World *world, const Unit *unit, const NearUnits *candidates, bool is_careful) {
    bool is_creep = unit_is_creep(world, unit);
    Unit *best = NULL;
    int64_t best_score = -1;
    array_each (candidate, candidates) {
        int64_t own = score(world, unit, *candidate, is_creep);
        if (is_careful && own > best_score && weapon_against(world, unit, *candidate) < 0) continue;
        best = own > best_score ? *candidate : best;
        best_score = own > best_score ? own : best_score;
    }
    return best;
}

static Unit *best_target(const World *world, const Unit *unit) {
    float range = acquire_range(unit) + unit->type->collision;
    PlayerSet enemies = ~unit->owner->alliances[ALLIANCE_PASSIVE];
    NearUnits candidates = spatial_units_near(world, unit_position(unit), range, enemies);
    Unit *target = world_unit(world, unit->fight.target);
    if (target && enemies >> target->owner_slot & 1 &&
        vec2_within(unit_position(unit), unit_position(target), range + TARGET_MARGIN))
        array_push(&candidates, target);
    if (!candidates.items) return NULL;
    array_each (candidate, &candidates) prefetch_target(*candidate);
    // The full test is dear, and the favourite nearly always passes it.
    Unit *best = top_candidate(world, unit, &candidates, false);
    if (best && weapon_against(world, unit, best) < 0) best = top_candidate(world, unit, &candidates, true);
    array_free(&candidates);
    return best;
}

static bool is_free_to_fight(const Unit *unit) {
    return picks_fights(unit) && unit->fight.phase == FIGHT_NONE &&
           activity_rule(unit->activity.kind)->flags & ACTIVITY_FIGHTS;
}

// Creeps on their way home ignore hits, but answer their camp.
static bool answers_call(const World *world, const Unit *unit, const Unit *caller, const Unit *enemy) {
    if (unit == caller || unit->guard.ignores_alarms) return false;
    bool is_returning = unit->activity.kind == ACTIVITY_RETURN && unit->fight.phase == FIGHT_NONE && picks_fights(unit);
    return (is_free_to_fight(unit) || is_returning) &&
           player_has_alliance(caller->owner, unit->owner, ALLIANCE_HELP_REQUEST) &&
           player_has_alliance(unit->owner, caller->owner, ALLIANCE_HELP_RESPONSE) &&
           weapon_against(world, unit, enemy) >= 0;
}

// Those who answer call in their turn, so a call spreads through a camp.
static void call_for_help(World *world, Unit *first_caller, Unit *enemy) {
    const Constants *constants = &world->content->constants;
    if (world->time < first_caller->fight.next_call) return;
    first_caller->fight.next_call = world->time + CALL_INTERVAL;
    IdArray callers = {0};
    array_push(&callers, first_caller->widget.id);
    for (int32_t i = 0; i < callers.count; i++) {
        const Unit *caller = world_unit(world, callers.items[i]);
        float radius = (unit_is_creep(world, caller) ? constants->creep_call_for_help : constants->call_for_help) +
                       CALL_MARGIN + caller->type->collision;
        NearUnits near =
            spatial_units_near(world, unit_position(caller), radius, caller->owner->alliances[ALLIANCE_HELP_REQUEST]);
        array_each (unit, &near) {
            // An army on the march picks its own targets.
            ActivityKind kind = (*unit)->activity.kind;
            if ((kind == ACTIVITY_IDLE || kind == ACTIVITY_RETURN) && answers_call(world, *unit, caller, enemy) &&
                ids_find(&callers, (*unit)->widget.id) < 0)
                array_push(&callers, (*unit)->widget.id);
        }
        array_free(&near);
    }
    for (int32_t i = 1; i < callers.count; i++) {
        Unit *unit = world_unit(world, callers.items[i]);
        if (answers_call(world, unit, first_caller, enemy)) fight_start(world, unit, &enemy->widget, false);
    }
    array_free(&callers);
}

// No other can rate higher, so there is no need to look. Creeps have more to weigh.
static bool has_ideal_target(const World *world, const Unit *unit) {
    const Unit *target = world_unit(world, unit->fight.target);
    return target && unit_is_alive(target) && !unit_is_creep(world, unit) && target->stats.speed > 0 &&
           target->stats.defense_type != DEFENSE_FORTIFIED && can_hit(target, unit) &&
           unit_gap(unit, &target->widget) <= unit->stats.weapons[unit->fight.weapon].range;
}

void acquisition_think(World *world, Unit *unit) {
    const Fight *fight = &unit->fight;
    if (!(activity_rule(unit->activity.kind)->flags & ACTIVITY_FIGHTS) || !picks_fights(unit)) return;
    // In mid-swing it keeps its target.
    if (fight->phase == FIGHT_SWINGING || has_ideal_target(world, unit)) return;
    Unit *best = best_target(world, unit);
    if (!best || best->widget.id == fight->target) return;
    bool starts = fight->phase == FIGHT_NONE;
    fight_start(world, unit, &best->widget, false);
    if (starts && unit_is_creep(world, unit) && unit_is_alive(unit)) call_for_help(world, unit, best);
}

static void reveal_offender(World *world, const Unit *unit, const Unit *offender) {
    const Constants *constants = &world->content->constants;
    if (!vision_sees_point(world, unit->owner, unit_position(offender)))
        vision_flash(world, unit->owner, unit_position(offender), constants->fogged_attack_reveal_radius,
                     time_from_seconds(constants->fog_flash_time));
}

void unit_provoke(World *world, Unit *unit, Unit *enemy) {
    reveal_offender(world, unit, enemy);
    if (is_free_to_fight(unit) && weapon_against(world, unit, enemy) >= 0)
        fight_start(world, unit, &enemy->widget, false);
    if (unit_is_alive(unit)) call_for_help(world, unit, enemy);
}

static void flee(World *world, Unit *unit, const Unit *attacker) {
    Vec2 away = vec2_from_angle(vec2_angle(vec2_sub(unit_position(unit), unit_position(attacker))));
    Vec2 refuge = box_clamp(world_bounds(world), vec2_add(unit_position(unit), vec2_scale(away, FLEE_DISTANCE)));
    activity_start(world, unit, ACTIVITY_FLEE, order_at_point(0, refuge));
}

void unit_react_to_hit(World *world, Unit *victim, Unit *attacker) {
    if (!unit_is_present(attacker) || attacker->owner == victim->owner) return;
    bool is_enemy = !player_is_ally(victim->owner, attacker->owner);
    if (is_enemy) {
        unit_raise_alarm(world, victim, attacker);
        guard_was_hit(world, victim);
        if (victim->activity.kind == ACTIVITY_RETURN)
            reveal_offender(world, victim, attacker);
        else
            unit_provoke(world, victim, attacker);
    }
    bool is_helpless =
        unit_is_present(victim) && victim->activity.kind == ACTIVITY_IDLE && victim->fight.phase == FIGHT_NONE;
    // A friend's stray splash frightens nobody, but critters are at peace with everyone.
    bool is_frightened = is_enemy || player_is_neutral(world, victim->owner);
    bool could_answer =
        picks_fights(victim) && can_hit(victim, attacker) && !vision_is_invisible_to(world, victim->owner, attacker);
    if (is_helpless && is_frightened && !could_answer && victim->type->can_flee && victim->stats.speed > 0 &&
        !unit_is_held(victim))
        flee(world, victim, attacker);
}
