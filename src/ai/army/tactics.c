// The orders that a captain's members get. They pick their own targets; the captain keeps them together.
#include "ai/army/parts.h"

// A destination that has moved less than this is not worth new orders.
enum { SAME_PLACE = 350, STRIKING_DISTANCE = 700, CHASE_MARGIN = 250 };

static void note_foe(const World *world, Captain *captain, Id foe) {
    captain->foe = foe;
    captain->combat_until = world->time + COMBAT_MEMORY;
}

void tactics_note_hit(const World *world, Captain *captain, const Unit *member, const Unit *attacker) {
    if (vec2_within(unit_position(member), captain->position, TOWN_SPREAD) &&
        ids_find(&captain->members, member->widget.id) >= 0)
        note_foe(world, captain,
                 weapon_for(world, member, &attacker->widget) >= 0 ? attacker->widget.id : captain->foe);
}

static void find_position(const World *world, const Computer *computer, Captain *captain) {
    Vec2 sum = {0};
    float count = 0, least = INFINITY;
    array_each (id, &captain->members) {
        const Unit *unit = ready_unit(world, computer, *id);
        if (!unit) continue;
        sum = vec2_add(sum, unit_position(unit));
        count++;
    }
    array_each (id, &captain->members) {
        const Unit *unit = ready_unit(world, computer, *id);
        float distance = unit ? vec2_distance_squared(unit_position(unit), vec2_scale(sum, 1 / count)) : INFINITY;
        if (distance >= least) continue;
        least = distance;
        captain->position = unit_position(unit);
    }
}

void tactics_observe(const World *world, const Computer *computer, Captain *captain) {
    find_position(world, computer, captain);
    if (!captain_is_in_combat(world, captain)) captain->foe = 0;
    array_each (id, &captain->members) {
        const Unit *unit = ready_unit(world, computer, *id);
        if (!unit || unit->fight.phase == FIGHT_NONE || !unit->last_strike ||
            world->time > unit->last_strike + SECOND ||
            !vec2_within(unit_position(unit), captain->position, TOWN_SPREAD))
            continue;
        const Unit *foe = living_unit(world, captain->foe);
        note_foe(world, captain, foe && foe->stats.weapons_enabled ? captain->foe : unit->fight.target);
    }
}

// Fetching an item, shopping, boarding and casting are left to finish.
static Unit *available(const World *world, const Computer *computer, Id id) {
    Unit *unit = ready_unit(world, computer, id);
    if (!unit) return NULL;
    switch (unit->activity.kind) {
    case ACTIVITY_IDLE:
    case ACTIVITY_HOLD:
    case ACTIVITY_ATTACK_MOVE:
    case ACTIVITY_PATROL:
    case ACTIVITY_ESCORT:
    case ACTIVITY_ATTACK:
    case ACTIVITY_RETURN:
    case ACTIVITY_FLEE:
    case ACTIVITY_HARVEST:
    case ACTIVITY_RETURN_RESOURCES: return unit;
    // The wounded are left to get home.
    case ACTIVITY_MOVE: return notes_find(&computer->army.wounded, id) ? NULL : unit;
    default: return NULL;
    }
}

static bool is_heading_for(const Unit *unit, Vec2 place) {
    return unit->activity.kind == ACTIVITY_ATTACK_MOVE && vec2_within(unit->activity.order.point, place, SAME_PLACE);
}

static bool is_within_reach(const World *world, const Unit *unit, const Widget *target, float margin) {
    int32_t weapon = weapon_for(world, unit, target);
    return weapon >= 0 && unit_gap(unit, target) <= unit->stats.weapons[weapon].range + margin &&
           !unit_is_too_close(unit, target->position);
}

// By policy, artillery shells buildings, towers first, and others turn on the weakest hero in reach.
static const Unit *pick_focus(const World *world, const Computer *computer, const Unit *unit) {
    bool is_siege = unit_is_siege(unit);
    if (!computer->policies[is_siege ? POLICY_SMART_ARTILLERY : POLICY_TARGET_HEROES]) return NULL;
    PlayerSet enemies = scout_enemies(world, computer);
    float range = float_max(unit->stats.weapons[0].range, unit->stats.weapons[1].range), least = INFINITY;
    const Unit *best = NULL;
    spatial_each_owned (Unit, other, &world->unit_index, box_around(unit_position(unit), range + WIDEST_COLLISION),
                        enemies) {
        if (!(is_siege ? other->type->is_building : other->type->is_hero) || !(enemies & player_bit(other->owner)) ||
            !is_within_reach(world, unit, &other->widget, 0) || !vision_sees(world, unit->owner, &other->widget))
            continue;
        float rank = life_share(world, other) + (other->stats.weapons_enabled ? 0.0F : 1.0F);
        if (rank >= least) continue;
        least = rank;
        best = other;
    }
    return best;
}

// An ordered attack is blind, so it ends when its target runs or something more dangerous turns up.
static bool should_break_off(const World *world, const Unit *unit, const Unit *foe) {
    const Widget *target = world_widget(world, unit->activity.order.target);
    const Unit *victim = widget_as(target, KIND_UNIT);
    if (!target || target == &foe->widget) return false;
    if (victim && victim->stats.weapons_enabled) return !is_within_reach(world, unit, target, CHASE_MARGIN);
    return foe->stats.weapons_enabled && !unit_is_siege(unit) && weapon_for(world, unit, &foe->widget) >= 0;
}

static void join_battle(World *world, const Computer *computer, Unit *unit, const Unit *foe) {
    const Unit *focus = every_seconds(computer, 2) ? pick_focus(world, computer, unit) : NULL;
    Vec2 place = unit_position(foe);
    if (focus) {
        if (unit->fight.target != focus->widget.id)
            order_give(world, unit, order_at_widget(ORDER_ATTACK, &focus->widget), false);
        return;
    }
    if (!every_seconds(computer, 1) && is_unoccupied(unit)) return;
    bool needs_order = unit->activity.kind == ACTIVITY_ATTACK ? should_break_off(world, unit, foe)
                       : is_unoccupied(unit)                  ? !vec2_within(unit_position(unit), place, SAME_PLACE)
                                             : unit->fight.phase == FIGHT_NONE && !is_heading_for(unit, place);
    if (needs_order) order_give(world, unit, order_at_point(ORDER_ATTACK, place), false);
}

static void march(World *world, const Computer *computer, Captain *captain, Vec2 destination) {
    IdArray body = {0}, stragglers = {0};
    array_each (id, &captain->members) {
        const Unit *unit = available(world, computer, *id);
        if (!unit || (is_unoccupied(unit) && vec2_within(unit_position(unit), destination, NEAR_GOAL))) continue;
        IdArray *part = vec2_within(unit_position(unit), captain->position, BATTLE_RADIUS) ? &body : &stragglers;
        array_push(part, *id);
    }
    captain->is_marching = true;
    captain->sent_to = destination;
    order_group(world, &body, order_at_point(ORDER_ATTACK, destination), false);
    // These are not held to the pace of the slowest.
    array_each (id, &stragglers) {
        Unit *unit = ready_unit(world, computer, *id);
        if (unit) order_give(world, unit, order_at_point(ORDER_ATTACK, destination), false);
    }
    array_free(&body);
    array_free(&stragglers);
}

// Nobody picks a sleeper, a gate or what the fog hides on their own, so those who arrive are told to.
static void keep_going(World *world, const Computer *computer, Unit *unit, Vec2 destination, const Widget *target) {
    if (unit->fight.phase != FIGHT_NONE) return;
    if (target && vec2_within(unit_position(unit), target->position, STRIKING_DISTANCE) &&
        order_check(world, unit, order_at_widget(ORDER_ATTACK, target)) == ACCEPTED)
        order_give(world, unit, order_at_widget(ORDER_ATTACK, target), false);
    else if (is_unoccupied(unit) && every_seconds(computer, 4) &&
             !vec2_within(unit_position(unit), destination, STRIKING_DISTANCE))
        order_give(world, unit, order_at_point(ORDER_ATTACK, destination), false);
}

// Only the map's script runs inside an order, and it cannot change a captain's members.
void tactics_advance(World *world, Computer *computer, Captain *captain, Vec2 destination, const Widget *target) {
    const Unit *foe = captain_is_in_combat(world, captain) ? living_unit(world, captain->foe) : NULL;
    if (foe)
        captain->is_marching = false;
    else if (!captain_is_in_combat(world, captain) || world->time > captain->combat_until - COMBAT_MEMORY + SECOND)
        if (!captain->is_marching || !vec2_within(captain->sent_to, destination, SAME_PLACE))
            march(world, computer, captain, destination);
    for (int32_t i = 0; i < captain->members.count; i++) {
        Unit *unit = available(world, computer, captain->members.items[i]);
        if (unit && foe) join_battle(world, computer, unit, foe);
        if (unit && !foe) keep_going(world, computer, unit, destination, target);
    }
}

void tactics_withdraw(World *world, Computer *computer, Captain *captain, Vec2 destination) {
    captain->is_marching = false;
    for (int32_t i = 0; i < captain->members.count; i++) {
        Unit *unit = available(world, computer, captain->members.items[i]);
        if (unit && unit->activity.kind != ACTIVITY_MOVE && !vec2_within(unit_position(unit), destination, NEAR_GOAL) &&
            (!is_unoccupied(unit) || every_seconds(computer, 2)))
            order_give(world, unit, order_at_point(ORDER_MOVE, destination), false);
    }
}
