// The attack captain's missions: where the group goes next, and when it gives up.
#include "ai/army/parts.h"

enum { HOME_OFFSET = 650, AT_HOME = 800, GATHERED_RADIUS = 900, SHORTEST_DETOUR = 3000 };
enum {
    GATHER_TIME = 20 * SECOND,
    GATHER_INTERVAL = 45 * SECOND,
    STALL_TIME = 30 * SECOND,
    LOOTING_TIME = 8 * SECOND,
    LONGEST_SILENCE = 180 * SECOND,
    LONGEST_RETREAT = 60 * SECOND,
};
// A group that flees does so from an enemy this many times as strong.
#define HOPELESS_ODDS 1.7F
#define GATHERED_SHARE 0.75F

Vec2 captain_home(const World *world, const Computer *computer, const Captain *captain) {
    if (captain->has_home) return captain->home;
    Vec2 town = towns_home(world, computer), inward = vec2_sub(box_centre(world_bounds(world)), town);
    return vec2_add(town, vec2_scale(inward, HOME_OFFSET / float_max(vec2_length(inward), HOME_OFFSET)));
}

static bool is_near_home(const World *world, const Computer *computer) {
    const Captain *captain = &computer->army.attack;
    return !captain->members.count || vec2_within(captain->position, captain_home(world, computer, captain), AT_HOME);
}

bool captain_is_home(const World *world, const Computer *computer) {
    return computer->army.attack.mission == MISSION_HOME && is_near_home(world, computer);
}

bool captain_is_at_goal(const World *world, const Computer *computer) {
    const Captain *captain = &computer->army.attack;
    if (captain->mission == MISSION_HOME || captain->mission == MISSION_RETREAT) return is_near_home(world, computer);
    return vec2_within(captain->position, captain->goal, NEAR_GOAL);
}

static void note_progress(const World *world, Captain *captain) {
    captain->progress_place = captain->position;
    captain->progress_time = world->time;
}

static void begin(const World *world, Captain *captain, Mission mission) {
    captain->mission = mission;
    captain->mission_since = world->time;
    captain->target = captain->obstacle = 0;
    captain->has_detour = captain->is_marching = false;
    captain->gather_until = captain->next_gathering = 0;
    note_progress(world, captain);
}

void captain_go_home(const World *world, Computer *computer) { begin(world, &computer->army.attack, MISSION_HOME); }

// By the script's stage point, or by policy to one side of the straight way.
static void plan_detour(World *world, Computer *computer) {
    Army *army = &computer->army;
    Captain *captain = &army->attack;
    Vec2 way = vec2_sub(captain->goal, captain->position);
    if (army->has_stage) {
        captain->has_detour = is_near_home(world, computer);
        captain->detour = army->stage;
    } else if (computer->policies[POLICY_RANDOM_PATHS] && vec2_length(way) > SHORTEST_DETOUR) {
        Vec2 aside = vec2_scale((Vec2){-way.y, way.x}, random_fraction(&world->random) - 0.5F);
        Vec2 middle = vec2_add(captain->position, vec2_scale(way, 0.5F));
        captain->detour = box_clamp(world_bounds(world), vec2_add(middle, aside));
        captain->has_detour = passage_is_open(world, computer, captain->detour);
    }
}

void captain_attack_point(World *world, Computer *computer, Vec2 point) {
    Captain *captain = &computer->army.attack;
    point = box_clamp(world_bounds(world), point);
    if (captain->mission == MISSION_POINT && vec2_within(captain->goal, point, 1)) return;
    begin(world, captain, MISSION_POINT);
    captain->goal = point;
}

static void aim_at(Captain *captain, const Unit *target) {
    captain->target = target ? target->widget.id : 0;
    if (!target) return;
    captain->goal = unit_position(target);
    captain->victim_slot = target->owner_slot;
}

void captain_attack_unit(World *world, Computer *computer, const Unit *target) {
    Captain *captain = &computer->army.attack;
    if (captain->mission == MISSION_RETREAT || !unit_is_alive(target) ||
        (captain->mission == MISSION_KILL && captain->target == target->widget.id))
        return;
    begin(world, captain, MISSION_KILL);
    aim_at(captain, target);
    if (!unit_is_creep(world, target)) plan_detour(world, computer);
}

static Unit *next_victim(const World *world, const Computer *computer) {
    const Captain *captain = &computer->army.attack;
    const Player *victim = world_player(world, captain->victim_slot);
    if (!victim || !(scout_hostiles(world, computer) & player_bit(victim))) return NULL;
    if (captain->mission != MISSION_KILL)
        return scout_victim(world, computer, player_bit(victim), captain->position,
                            captain->mission == MISSION_RAZE ? PREFER_BUILDINGS : PREFER_UNITS);
    // The rest of the camp or town.
    bool is_camp = player_is_neutral(world, victim);
    Unit *next =
        scout_victim(world, computer, player_bit(victim), captain->goal, is_camp ? PREFER_NEAREST : PREFER_BUILDINGS);
    return next && vec2_within(unit_position(next), captain->goal, is_camp ? CAMP_RADIUS : TOWN_SPREAD) ? next : NULL;
}

void captain_attack_player(World *world, Computer *computer, const Player *victim, Mission mission) {
    Army *army = &computer->army;
    Captain *captain = &army->attack;
    if (captain->mission == mission && captain->victim_slot == victim->slot) return;
    begin(world, captain, mission);
    captain->victim_slot = victim->slot;
    captain->goal = army->has_stage ? army->stage : captain->position;
    aim_at(captain, next_victim(world, computer));
    plan_detour(world, computer);
}

static void retreat(const World *world, Computer *computer) {
    scout_shun(world, computer, computer->army.attack.target);
    begin(world, &computer->army.attack, MISSION_RETREAT);
}

static bool is_outmatched(const World *world, const Computer *computer) {
    const Captain *captain = &computer->army.attack;
    if (!computer->policies[POLICY_GROUPS_FLEE] || !captain_is_in_combat(world, captain) ||
        vec2_within(captain->position, towns_home(world, computer), TOWN_SPREAD + AT_HOME))
        return false;
    PlayerSet hostiles = scout_hostiles(world, computer);
    return power_near(world, hostiles, captain->position, BATTLE_RADIUS) >
           HOPELESS_ODDS * power_near(world, ~hostiles, captain->position, TOWN_SPREAD);
}

// The thick of a strung-out group waits for the rest, though never for long.
static bool waits_for_stragglers(const World *world, const Computer *computer, Captain *captain) {
    bool is_waiting = world->time < captain->gather_until;
    if (!is_waiting && (world->time < captain->next_gathering || !every_seconds(computer, 2))) return false;
    int32_t near = 0;
    array_each (id, &captain->members) {
        const Unit *unit = living_unit(world, *id);
        near += !unit || vec2_within(unit_position(unit), captain->position, GATHERED_RADIUS);
    }
    if ((float)near >= GATHERED_SHARE * (float)captain->members.count || captain_is_in_combat(world, captain)) {
        captain->gather_until = 0;
        return false;
    }
    if (!is_waiting) {
        captain->gather_until = world->time + GATHER_TIME;
        captain->next_gathering = world->time + GATHER_INTERVAL;
    }
    return true;
}

static const Unit *keep_target(const World *world, Computer *computer) {
    Captain *captain = &computer->army.attack;
    if (captain->mission == MISSION_POINT) return NULL;
    const Unit *target = living_unit(world, captain->target);
    bool is_lost = !target || target->widget.is_hidden || target->owner_slot != captain->victim_slot ||
                   (captain->mission != MISSION_KILL && widget_is_invulnerable(&target->widget));
    // A hunt takes whoever is nearest now.
    bool looks_again = captain->mission == MISSION_HUNT && every_seconds(computer, 5);
    if (is_lost || looks_again)
        target = captain->target || every_seconds(computer, 2) ? next_victim(world, computer) : NULL;
    aim_at(captain, target);
    return target;
}

// Looks for a gate to break or a transport to take when the ground does not lead there.
static void survey(World *world, Computer *computer, Vec2 destination) {
    Army *army = &computer->army;
    army->attack.obstacle = 0;
    if (army->ferry.phase != FERRY_NONE) return;
    if (!passage_is_open(world, computer, destination)) {
        const Destructable *gate = passage_find_gate(world, computer, destination);
        if (gate) army->attack.obstacle = gate->widget.id;
    }
    if (!army->attack.obstacle) ferry_start(world, computer, destination, false);
}

static void give_up(const World *world, Computer *computer) {
    Captain *captain = &computer->army.attack;
    note_progress(world, captain);
    if (captain->has_detour) {
        captain->has_detour = false;
    } else if (captain->mission == MISSION_RAZE || captain->mission == MISSION_HUNT) {
        scout_shun(world, computer, captain->target);
        captain->target = 0;
    } else {
        retreat(world, computer);
    }
}

static void pursue(World *world, Computer *computer) {
    Army *army = &computer->army;
    Captain *captain = &army->attack;
    const Unit *target = keep_target(world, computer);
    bool is_fighting = captain_is_in_combat(world, captain);
    if (captain->has_detour && vec2_within(captain->position, captain->detour, NEAR_GOAL)) captain->has_detour = false;
    bool has_arrived = captain->mission == MISSION_POINT && captain_is_at_goal(world, computer);
    if (is_fighting || has_arrived || army->ferry.phase != FERRY_NONE || world->time < captain->gather_until ||
        !vec2_within(captain->position, captain->progress_place, NEAR_GOAL))
        note_progress(world, captain);

    if (captain->mission == MISSION_KILL && !target && world->time > captain->progress_time + LOOTING_TIME) {
        captain_go_home(world, computer);
    } else if (world->time > captain->progress_time + STALL_TIME) {
        give_up(world, computer);
    } else if (waits_for_stragglers(world, computer, captain)) {
        tactics_advance(world, computer, captain, captain->position, NULL);
    } else {
        Vec2 destination = captain->has_detour ? captain->detour : captain->goal;
        if (!is_fighting && every_seconds(computer, 4)) survey(world, computer, destination);
        const Widget *gate = captain->obstacle ? world_widget(world, captain->obstacle) : NULL;
        if (widget_is_present(gate))
            tactics_advance(world, computer, captain, gate->position, gate);
        else
            tactics_advance(world, computer, captain, destination,
                            target && !captain->has_detour ? &target->widget : NULL);
    }
}

// A campaign's waves never turn back, and nor does a group that is already sacking a town.
static bool is_called_back(const World *world, const Computer *computer) {
    const Army *army = &computer->army;
    const Captain *captain = &army->attack;
    if (world->time >= army->threat.until) return false;
    if (captain->mission == MISSION_HOME) return computer->policies[POLICY_MELEE] || army->threat.needs_everyone;
    const Unit *target = living_unit(world, captain->target);
    bool is_sacking = target && target->type->is_building && vec2_within(captain->position, captain->goal, TOWN_SPREAD);
    return computer->policies[POLICY_MELEE] && army->threat.needs_everyone && !is_sacking;
}

// The stock melee scripts wait for a dead hero, for good if they cannot pay for it. A weak enemy is still attacked.
static void take_initiative(World *world, Computer *computer) {
    const Army *army = &computer->army;
    if (!computer->policies[POLICY_MELEE] || !computer->policies[POLICY_WATCH_MEGA_TARGETS] || !army->last_muster ||
        world->time < army->last_muster + LONGEST_SILENCE || !captain_is_home(world, computer) ||
        defence_is_threatened(world, computer))
        return;
    const Unit *base = scout_weak_enemy(world, computer);
    if (!base) return;
    roster_call_everyone(world, computer);
    if (army->attack.members.count) captain_attack_player(world, computer, base->owner, MISSION_RAZE);
}

void captain_think(World *world, Computer *computer) {
    Army *army = &computer->army;
    Captain *captain = &army->attack;
    if (every_seconds(computer, 10)) take_initiative(world, computer);
    tactics_observe(world, computer, captain);
    if (!captain->members.count) {
        note_progress(world, captain);
        return;
    }
    Vec2 home = captain_home(world, computer, captain);
    if (captain->mission == MISSION_RETREAT) {
        tactics_withdraw(world, computer, captain, home);
        if (is_near_home(world, computer) || world->time > captain->mission_since + LONGEST_RETREAT) {
            // Scripts look every three seconds, and must not miss it.
            if (world->time > captain->mission_since + COMBAT_MEMORY) captain_go_home(world, computer);
        }
    } else if (is_called_back(world, computer)) {
        note_progress(world, captain);
        tactics_advance(world, computer, captain, army->threat.place, NULL);
    } else if (every_seconds(computer, 2) && is_outmatched(world, computer)) {
        retreat(world, computer);
    } else if (captain->mission == MISSION_HOME) {
        tactics_advance(world, computer, captain, home, NULL);
    } else {
        pursue(world, computer);
    }
}
