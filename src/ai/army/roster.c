// Who belongs to which captain.
#include "ai/army/parts.h"

// Shares of full life.
#define FLEEING_LIFE 0.2F
#define HERO_FLEEING_LIFE 0.3F
#define INJURED_LIFE 0.4F
#define RECOVERED_LIFE 0.6F
// Many units hardly heal, so the wounded go back to the ranks after this long whatever their state.
enum { REST_TIME = 75 * SECOND };

bool unit_is_siege(const Unit *unit) {
    const Weapon *weapon = &unit->type->weapons[0];
    return unit->stats.weapons_enabled & 1 &&
           (weapon_is_artillery(weapon) || !(weapon->targets & (TARGET_GROUND | TARGET_AIR)));
}

static bool is_resting(const World *world, const Computer *computer, const Unit *unit) {
    const Note *note = notes_find(&computer->army.wounded, unit->widget.id);
    return note && world->time < note->until;
}

static bool fills(const UnitType *wanted, const Unit *unit) {
    return unit->type == wanted || rawcodes_contain(wanted->counts_as_any_of, unit->type_id);
}

static int32_t count_members(const World *world, const Captain *captain, const UnitType *type) {
    int32_t count = 0;
    array_each (id, &captain->members) {
        const Unit *unit = living_unit(world, *id);
        count += unit && fills(type, unit);
    }
    return count;
}

bool roster_is_free(const Computer *computer, const Unit *unit) {
    return is_at_command(computer, unit) && unit->stats.speed > 0 && !unit->type->is_building &&
           !unit->widget.is_hidden && !unit->stats.is_locust &&
           (!unit->timed_life.alarm || computer->policies[POLICY_GROUP_TIMED_LIFE]) &&
           !army_has_enlisted(computer, unit) && ids_find(&computer->army.defence.members, unit->widget.id) < 0 &&
           !towns_employ(computer, unit);
}

// The attack captain may draw on the defenders, but the reverse is a matter of policy.
static bool may_transfer(const World *world, const Computer *computer, const Captain *to, const Unit *unit) {
    const Army *army = &computer->army;
    if (!is_at_command(computer, unit)) return false;
    if (to == &army->attack) return ids_find(&army->defence.members, unit->widget.id) >= 0;
    return computer->policies[POLICY_CAPTAIN_CHANGES] && ids_find(&army->attack.members, unit->widget.id) >= 0 &&
           captain_is_home(world, computer);
}

static void enlist(Computer *computer, Captain *captain, const Unit *unit) {
    ids_remove(&computer->army.attack.members, unit->widget.id);
    ids_remove(&computer->army.defence.members, unit->widget.id);
    if (!captain->members.count) captain->position = unit_position(unit);
    array_push(&captain->members, unit->widget.id);
    captain->is_marching = false;
}

static bool is_excused(const World *world, const Computer *computer, const Unit *unit) {
    return is_resting(world, computer, unit) &&
           (computer->policies[POLICY_IGNORE_INJURED] || life_share(world, unit) < HERO_FLEEING_LIFE);
}

static void set_quota(Captain *captain, Rawcode type, int32_t count) {
    array_each (quota, &captain->quotas)
        if (quota->type == type) {
            quota->count = count;
            return;
        }
    array_push(&captain->quotas, (Quota){type, count});
}

bool roster_request(World *world, Computer *computer, Captain *captain, Rawcode type_id, int32_t count) {
    const UnitType *type = content_unit(world->content, type_id);
    if (!type || !computer->army.has_captains) return false;
    set_quota(captain, type_id, count);
    int32_t have = count_members(world, captain, type);
    for (int32_t transfers = false; transfers <= true && have < count; transfers++)
        array_each (id, &computer_player(world, computer)->units) {
            const Unit *unit = world_unit(world, *id);
            if (have >= count || !fills(type, unit) || is_excused(world, computer, unit) ||
                !(transfers ? may_transfer(world, computer, captain, unit) : roster_is_free(computer, unit)))
                continue;
            enlist(computer, captain, unit);
            have++;
        }
    return have >= count;
}

void roster_call_everyone(const World *world, Computer *computer) {
    Army *army = &computer->army;
    for (int32_t i = army->defence.members.count - 1; i >= 0; i--) {
        const Unit *unit = ready_unit(world, computer, army->defence.members.items[i]);
        if (unit && !is_excused(world, computer, unit)) enlist(computer, &army->attack, unit);
    }
}

// Nobody waits for those who are excused.
bool roster_is_full(const World *world, const Computer *computer) {
    const Army *army = &computer->army;
    array_each (quota, &army->attack.quotas) {
        const UnitType *type = content_unit(world->content, quota->type);
        int32_t have = type ? count_members(world, &army->attack, type) : 0;
        array_each (note, &army->wounded) {
            const Unit *unit = living_unit(world, note->unit);
            have += type && unit && fills(type, unit) && is_excused(world, computer, unit);
        }
        if (have < quota->count) return false;
    }
    return army->has_captains;
}

// Removes the members that `leaves` picks, and walks them home.
static void dismiss(World *world, Computer *computer, bool (*leaves)(const World *, Computer *, const Unit *)) {
    IdArray *members = &computer->army.attack.members;
    for (int32_t i = members->count - 1; i >= 0; i--) {
        Unit *unit = ready_unit(world, computer, members->items[i]);
        if (!unit || !leaves(world, computer, unit)) continue;
        array_remove(members, i);
        order_give(world, unit, order_at_point(ORDER_MOVE, captain_home(world, computer, &computer->army.defence)),
                   false);
        if (!members->count) captain_go_home(world, computer);
    }
}

static bool goes_to_rest(const World *world, Computer *computer, const Unit *unit, float life) {
    if (life_share(world, unit) >= life || notes_find(&computer->army.wounded, unit->widget.id)) return false;
    array_push(&computer->army.wounded, (Note){unit->widget.id, world->time + REST_TIME});
    return true;
}

static bool leaves_injured(const World *world, Computer *computer, const Unit *unit) {
    return goes_to_rest(world, computer, unit, INJURED_LIFE);
}

static bool leaves_as_siege(UNUSED const World *world, UNUSED Computer *computer, const Unit *unit) {
    return unit_is_siege(unit);
}

static bool flees(const World *world, Computer *computer, const Unit *unit) {
    bool is_hero = unit->type->is_hero;
    return computer->policies[is_hero ? POLICY_HEROES_FLEE : POLICY_UNITS_FLEE] && !unit->timed_life.alarm &&
           goes_to_rest(world, computer, unit, is_hero ? HERO_FLEEING_LIFE : FLEEING_LIFE);
}

static bool is_surplus(const World *world, Computer *computer, const Unit *unit) {
    const Captain *attack = &computer->army.attack;
    array_each (quota, &attack->quotas) {
        const UnitType *type = content_unit(world->content, quota->type);
        if (type && fills(type, unit) && count_members(world, attack, type) <= quota->count) return false;
    }
    return !unit->timed_life.alarm;
}

void roster_remove_injured(World *world, Computer *computer) { dismiss(world, computer, leaves_injured); }
void roster_remove_siege(World *world, Computer *computer) { dismiss(world, computer, leaves_as_siege); }

static void drop_lost(const World *world, Computer *computer, Captain *captain) {
    bool is_attack = captain == &computer->army.attack;
    for (int32_t i = captain->members.count - 1; i >= 0; i--) {
        const Unit *unit = world_unit(world, captain->members.items[i]);
        if (is_at_command(computer, unit) && (is_attack || !towns_employ(computer, unit))) continue;
        array_remove(&captain->members, i);
        // Or the next wave would set out one by one.
        if (is_attack && !captain->members.count) captain_go_home(world, computer);
    }
}

// Summons follow the group that they appear in. In melee, every other fighter defends.
static void enlist_strays(const World *world, Computer *computer) {
    Army *army = &computer->army;
    array_each (id, &computer_player(world, computer)->units) {
        const Unit *unit = world_unit(world, *id);
        if (unit->classes & CLASS_PEON || !unit->stats.weapons_enabled) continue;
        bool follows = unit->timed_life.alarm && army->attack.members.count &&
                       vec2_within(unit_position(unit), army->attack.position, BATTLE_RADIUS);
        if ((follows || computer->policies[POLICY_MELEE]) && roster_is_free(computer, unit))
            enlist(computer, follows ? &army->attack : &army->defence, unit);
    }
}

void roster_think(World *world, Computer *computer) {
    Army *army = &computer->army;
    drop_lost(world, computer, &army->attack);
    drop_lost(world, computer, &army->defence);
    if (captain_is_in_combat(world, &army->attack)) {
        if (!vec2_within(army->attack.position, towns_home(world, computer), TOWN_SPREAD))
            dismiss(world, computer, flees);
    } else if (every_seconds(computer, 2) && army->attack.mission == MISSION_HOME) {
        dismiss(world, computer, is_surplus);
    }
    if (!every_seconds(computer, 2)) return;
    enlist_strays(world, computer);
    for (int32_t i = army->wounded.count - 1; i >= 0; i--) {
        const Unit *unit = living_unit(world, army->wounded.items[i].unit);
        if (!unit || life_share(world, unit) >= RECOVERED_LIFE) array_remove(&army->wounded, i);
    }
}

static int32_t percentage(const World *world, const Captain *captain, bool of_mana) {
    float now = 0, most = 0;
    bool has_members = false;
    array_each (id, &captain->members) {
        const Unit *unit = living_unit(world, *id);
        if (!unit) continue;
        const Gauge *gauge = of_mana ? &unit->mana : &unit->widget.life;
        now += gauge_read(gauge, world->time);
        most += gauge->max;
        has_members = true;
    }
    return most > 0 ? float_to_int(100 * now / most + 0.5F) : 100 * has_members;
}

int32_t roster_life(const World *world, const Captain *captain) { return percentage(world, captain, false); }
int32_t roster_mana(const World *world, const Captain *captain) { return percentage(world, captain, true); }
