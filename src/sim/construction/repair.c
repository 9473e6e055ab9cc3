// Repair, Renew and Restore, which are also how Human builders work on a site.
#include "sim/construction/parts.h"

// Their data fields.
enum { COST_RATIO, TIME_RATIO, POWERBUILD_COST, POWERBUILD_RATE, NAVAL_RANGE_BONUS };
// The orders that switch autocasting follow the ability's own.
enum { AUTOCAST_ON = 1, AUTOCAST_OFF };
enum { LEAST_SEARCH_RANGE = 500 };

// What mending something from no life to full takes, before the ability's ratios.
typedef struct Estimate {
    float gold, lumber, seconds;
} Estimate;

static int32_t order_of(const Ability *ability) {
    return ability->behaviour == &renew_behaviour     ? ORDER_RENEW
           : ability->behaviour == &restore_behaviour ? ORDER_RESTORE
                                                      : ORDER_REPAIR;
}

// A Human builder that lacks the ability can still raise its own site.
static const AbilityLevel *skill_of(const Unit *unit) {
    static const AbilityLevel unskilled = {.range = 50};
    array_each (ability, &unit->abilities)
        if (ability->behaviour == &repair_behaviour ||
            (ability->behaviour && ability->behaviour->parent == &repair_behaviour))
            return ability_level(ability);
    return &unskilled;
}

static Estimate estimate_of(const Widget *target) {
    const Unit *unit = widget_as(target, KIND_UNIT);
    if (unit)
        return (Estimate){(float)unit->type->repair_gold, (float)unit->type->repair_lumber, unit->type->repair_time};
    const DestructableType *type = ((const Destructable *)target)->type;
    return (Estimate){(float)type->repair_gold, (float)type->repair_lumber, type->repair_time};
}

static Cost coins_due(Tab tab) {
    return (Cost){.gold = float_to_int(ceilf(float_max(tab.gold - TAB_SLACK, 0))),
                  .lumber = float_to_int(ceilf(float_max(tab.lumber - TAB_SLACK, 0)))};
}

// Pays whole coins in advance, and keeps the change on the worker's tab. Ends its work if the purse is empty.
static bool charge(World *world, Unit *worker, float gold, float lumber) {
    Tab *tab = &worker->construction.tab, owed = {tab->gold + gold, tab->lumber + lumber};
    Cost due = coins_due(owed);
    Refusal refusal = purse_check(worker->owner, due);
    if (refusal != ACCEPTED) {
        worker->owner->last_refusal = refusal;
        activity_finish(world, worker);
        return false;
    }
    *tab = (Tab){owed.gold - (float)due.gold, owed.lumber - (float)due.lumber};
    if (due.gold || due.lumber) purse_pay(world, worker->owner, due);
    return true;
}

static Refusal check_site(const Unit *worker, const AbilityLevel *skill, const Unit *site) {
    bool is_able = skill->data[POWERBUILD_RATE] > 0 || worker->type->race == RACE_HUMAN;
    bool is_friend = player_is_ally(worker->owner, site->owner);
    return is_able && is_friend && site->construction.site.needs_builders && unit_is_present(site) ? ACCEPTED
                                                                                                   : REFUSAL_BAD_TARGET;
}

static Refusal check_target(const World *world, const Unit *worker, const AbilityLevel *skill, const Widget *target) {
    const Unit *unit = widget_as(target, KIND_UNIT);
    if (unit && unit->is_site) return check_site(worker, skill, unit);
    bool is_mendable = unit ? unit_is_alive(unit) && (unit->type->is_building || unit->classes & CLASS_MECHANICAL) &&
                                  !unit->construction.unsummon_alarm
                            : widget_as(target, KIND_DESTRUCTABLE) && estimate_of(target).seconds > 0;
    if (!is_mendable || !skill->targets || !targets_admit(world, skill->targets, worker->owner, worker, target))
        return REFUSAL_BAD_TARGET;
    return target->is_dead || widget_life(world, target) < target->life.max ? ACCEPTED : REFUSAL_UNDAMAGED;
}

static Refusal check_order(const World *world, const Unit *worker, const AbilityLevel *skill, const Widget *target) {
    Refusal refusal = check_target(world, worker, skill, target);
    const Unit *unit = widget_as(target, KIND_UNIT);
    if (refusal != ACCEPTED || (unit && unit->is_site) || skill->data[COST_RATIO] <= 0) return refusal;
    Estimate estimate = estimate_of(target);
    return purse_check(worker->owner, (Cost){.gold = estimate.gold > 0, .lumber = estimate.lumber > 0});
}

// The first builder in each step works for nothing. Each other one pays its share of what rises while it helps.
static void build(World *world, Unit *worker, const AbilityLevel *skill, Unit *site) {
    Site *state = &site->construction.site;
    if (site->is_paused || unit_has(site, CONDITION_UNREPAIRABLE)) return;
    if (!state->offered) {
        state->offered = STEP_TIME;
        return;
    }
    float share = skill->data[POWERBUILD_COST] * time_to_seconds(state->last_gain) /
                  float_max(site->type->build_time, STEP_SECONDS);
    if (charge(world, worker, share * (float)site->type->gold_cost, share * (float)site->type->lumber_cost))
        state->offered += time_from_seconds(skill->data[POWERBUILD_RATE] * STEP_SECONDS);
}

static void mend(World *world, Unit *worker, const AbilityLevel *skill, Widget *target) {
    Estimate estimate = estimate_of(target);
    float max = target->life.max, missing = 1 - widget_life(world, target) / max;
    float share =
        float_min(STEP_SECONDS / float_max(estimate.seconds * skill->data[TIME_RATIO], STEP_SECONDS), missing);
    float cost = share * skill->data[COST_RATIO];
    Destructable *destructable = widget_as(target, KIND_DESTRUCTABLE);
    if (!charge(world, worker, cost * estimate.gold, cost * estimate.lumber) || (target->is_dead && !destructable))
        return;
    // A fallen bridge gains life while dead, and stands again once it is whole.
    if (share == missing && target->is_dead)
        destructable_restore(world, destructable, max, true);
    else
        widget_set_life(world, target, share == missing ? max : widget_life(world, target) + share * max);
}

static void step_repair(World *world, Unit *worker) {
    const AbilityLevel *skill = skill_of(worker);
    Widget *target = world_widget(world, worker->activity.order.target);
    Unit *unit = widget_as(target, KIND_UNIT);
    bool is_site = unit && unit->is_site;
    // One that came to build does not stay to repair at a price.
    if (!target || (worker->activity.phase && !is_site) || check_target(world, worker, skill, target) != ACCEPTED) {
        activity_finish(world, worker);
        return;
    }
    worker->activity.phase = is_site;
    float range = skill->range + (unit && unit->type->move_type == MOVE_FLOAT ? skill->data[NAVAL_RANGE_BONUS] : 0);
    if (unit_gap(worker, target) > range) {
        if (activity_walk(world, worker, (Goal){.target = target->id, .range = range}) == PROGRESS_BLOCKED)
            activity_finish(world, worker);
        return;
    }
    if (worker->motion.is_going) activity_stand(world, worker);
    if (!worker_face(worker, target->position)) return;
    if (is_site)
        build(world, worker, skill, unit);
    else if (!unit || !unit_has(unit, CONDITION_UNREPAIRABLE))
        mend(world, worker, skill, target);
}

const ActivityRule repair_rule = {ACTIVITY_OUTLIVES_TARGET, .step = step_repair};

static void switch_on(UNUSED World *world, Unit *unit, UNUSED const Order *order) {
    unit->construction.repairs_unasked = true;
}
static void switch_off(UNUSED World *world, Unit *unit, UNUSED const Order *order) {
    unit->construction.repairs_unasked = false;
}

// A right click on a working mine means to harvest, and one on a bridge to cross it.
static bool right_click_repairs(const Widget *target) {
    const Unit *unit = widget_as(target, KIND_UNIT);
    return unit &&
           (unit->is_site || !(unit_ability_coded(unit, RAWCODE("Aegm")) || unit_ability_coded(unit, RAWCODE("Abgm"))));
}

static Refusal plan_repair(const World *world, const Unit *unit, const Ability *ability, Plan *plan) {
    int32_t own = order_of(ability), id = plan->order.id;
    if (plan->order.aim == AIM_NONE && (id == own + AUTOCAST_ON || id == own + AUTOCAST_OFF)) {
        plan->at_once = id == own + AUTOCAST_ON ? switch_on : switch_off;
        return ACCEPTED;
    }
    if (plan->order.aim != AIM_WIDGET) return REFUSAL_UNKNOWN_ORDER;
    const Widget *target = world_widget(world, plan->order.target);
    if (id == ORDER_SMART ? !right_click_repairs(target) : id != own && id != ORDER_REPAIR)
        return REFUSAL_UNKNOWN_ORDER;
    Refusal refusal = check_order(world, unit, ability_level(ability), target);
    if (refusal != ACCEPTED) return id == ORDER_SMART ? REFUSAL_UNKNOWN_ORDER : refusal;
    plan->order.id = own;
    plan->activity = ACTIVITY_REPAIR;
    return ACCEPTED;
}

static void read_autocast(UNUSED World *world, Unit *unit, Ability *ability) {
    unit->construction.repairs_unasked = unit->type->autocast == ability->type_id;
}

// It leaves sites alone, because joining one costs extra.
static void seek_damage(World *world, Unit *worker, Ability *ability) {
    if (!worker->construction.repairs_unasked) return;
    float range = float_max(worker->stats.acquire_range, LEAST_SEARCH_RANGE);
    const Unit *nearest = NULL;
    spatial_each (Unit, unit, &world->unit_index, box_around(unit_position(worker), range + WIDEST_COLLISION)) {
        if (unit->is_site || check_order(world, worker, ability_level(ability), &unit->widget) != ACCEPTED) continue;
        float gap = unit_gap(worker, &unit->widget);
        if (gap > range) continue;
        nearest = unit;
        range = gap;
    }
    if (nearest) order_give(world, worker, order_at_widget(order_of(ability), &nearest->widget), false);
}

const Behaviour repair_behaviour = {"Arep", .hear = {[MOMENT_INIT] = read_autocast, [MOMENT_IDLE] = seek_damage},
                                    .plan = plan_repair};
const Behaviour renew_behaviour = {"Aren", .parent = &repair_behaviour};
const Behaviour restore_behaviour = {"Arst", .parent = &repair_behaviour};
