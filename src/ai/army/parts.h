// What the files of this folder share, and what the captains' natives call.
#pragma once

#include "ai/computer.h"

// Distances.
enum { NEAR_GOAL = 450, BATTLE_RADIUS = 1100, TOWN_SPREAD = 1500, CAMP_RADIUS = 600 };
// How long a captain counts as fighting after the last blow.
enum { COMBAT_MEMORY = 4 * SECOND };

// The army thinks twice a second, and does its dearer work on only some of those beats.
static inline bool every_seconds(const Computer *computer, int32_t seconds) {
    return computer->army.beats % (2 * seconds) == 0;
}
static inline float life_share(const World *world, const Unit *unit) {
    return widget_life(world, &unit->widget) / float_max(unit->widget.life.max, 1);
}
// NULL when it is dead or gone.
static inline Unit *living_unit(const World *world, Id id) {
    Unit *unit = world_unit(world, id);
    return unit && unit_is_alive(unit) ? unit : NULL;
}
// Its own, alive, and not taken from it by the map.
static inline bool is_at_command(const Computer *computer, const Unit *unit) {
    return unit && unit_is_alive(unit) && unit->owner_slot == computer->slot && !unit->guard.is_released;
}
// The unit, if it can be given an order now. NULL otherwise.
static inline Unit *ready_unit(const World *world, const Computer *computer, Id id) {
    Unit *unit = world_unit(world, id);
    return is_at_command(computer, unit) && !unit->widget.is_hidden && !unit->is_paused ? unit : NULL;
}
static inline bool is_unoccupied(const Unit *unit) {
    return unit->activity.kind == ACTIVITY_IDLE && unit->fight.phase == FIGHT_NONE;
}
static inline Note *notes_find(const Notes *notes, Id unit) {
    array_each (note, notes)
        if (note->unit == unit) return note;
    return NULL;
}

// roster.c: who belongs to which captain.
// Takes units until the captain has `count` of the type. False if there are too few.
bool roster_request(World *world, Computer *computer, Captain *captain, Rawcode type, int32_t count);
bool roster_is_full(const World *world, const Computer *computer);
// In nobody's service, and able to walk.
bool roster_is_free(const Computer *computer, const Unit *unit);
// Moves every defender who is not resting to the attack group.
void roster_call_everyone(const World *world, Computer *computer);
void roster_think(World *world, Computer *computer);
// Each sends those that it removes from the attack group home.
void roster_remove_injured(World *world, Computer *computer);
void roster_remove_siege(World *world, Computer *computer);
// The members' life or mana, as a percentage of their most. Zero for an empty group.
int32_t roster_life(const World *world, const Captain *captain);
int32_t roster_mana(const World *world, const Captain *captain);
bool unit_is_siege(const Unit *unit);

// captain.c: the attack captain's missions.
Vec2 captain_home(const World *world, const Computer *computer, const Captain *captain);
bool captain_is_home(const World *world, const Computer *computer);
bool captain_is_at_goal(const World *world, const Computer *computer);
static inline bool captain_is_in_combat(const World *world, const Captain *captain) {
    return captain->members.count && world->time < captain->combat_until;
}
void captain_go_home(const World *world, Computer *computer);
void captain_attack_point(World *world, Computer *computer, Vec2 point);
void captain_attack_unit(World *world, Computer *computer, const Unit *target);
// `mission` is MISSION_RAZE or MISSION_HUNT.
void captain_attack_player(World *world, Computer *computer, const Player *victim, Mission mission);
void captain_think(World *world, Computer *computer);

// tactics.c: the orders that members get.
// Brings the captain's position and foe up to date.
void tactics_observe(const World *world, const Computer *computer, Captain *captain);
void tactics_note_hit(const World *world, Captain *captain, const Unit *member, const Unit *attacker);
// Fights whoever is in the way, and at the end of it `target`, which may be NULL.
void tactics_advance(World *world, Computer *computer, Captain *captain, Vec2 destination, const Widget *target);
void tactics_withdraw(World *world, Computer *computer, Captain *captain, Vec2 destination);

// scouting.c: what there is to attack, and how strong it is.
// The players, other than the neutral ones, that it is at war with.
PlayerSet scout_enemies(const World *world, const Computer *computer);
PlayerSet scout_hostiles(const World *world, const Computer *computer);
float power_of_unit(const World *world, const Unit *unit);
float power_of_group(const World *world, const IdArray *units);
float power_near(const World *world, PlayerSet owners, Vec2 place, float radius);
typedef enum Preference { PREFER_BUILDINGS, PREFER_UNITS, PREFER_NEAREST } Preference;
Unit *scout_victim(const World *world, const Computer *computer, PlayerSet owners, Vec2 from, Preference preference);
Unit *scout_creep_camp(World *world, const Computer *computer, int32_t least, int32_t most, bool flyers_allowed);
Unit *scout_enemy_base(const World *world, const Computer *computer);
Unit *scout_enemy_expansion(World *world, const Computer *computer);
Unit *scout_weak_enemy(const World *world, const Computer *computer);
// The levels of the strongest enemy's fighters, added up.
int32_t scout_enemy_levels(const World *world, const Computer *computer);
bool scout_is_towered(const World *world, const Computer *computer, const Unit *target);
void scout_shun(const World *world, Computer *computer, Id target);

// passage.c: ways over the ground and through gates.

// Wide enough to reach round a town hall.
enum { GOAL_RANGE = 320 };
// Whether the unit can get to within `range` of the point.
bool passage_exists(World *world, const Unit *unit, Vec2 point, float range);
// The same for the attack group, as far as its policies have it check.
bool passage_is_open(World *world, const Computer *computer, Vec2 point);
// The gate that the attack group should break to get there, or NULL.
Destructable *passage_find_gate(World *world, const Computer *computer, Vec2 point);

// ferry.c: ways by transport.

// Starts to carry the attack group there: everyone, or those who have no other way. False when it has no transport.
bool ferry_start(World *world, Computer *computer, Vec2 landing, bool takes_everyone);
void ferry_think(World *world, Computer *computer);

// defence.c
bool defence_is_threatened(const World *world, const Computer *computer);
void defence_note_hit(const World *world, Computer *computer, const Unit *victim, const Unit *attacker);
void defence_think(World *world, Computer *computer);

// posts.c: guards.
void posts_adopt_placed(const World *world, Computer *computer);
Post *posts_find(const Computer *computer, Id guard);
void posts_fill(World *world, Computer *computer);
// The unit leaves its post, which another may then fill.
void posts_vacate(Computer *computer, Id guard);
void posts_recall(World *world, Computer *computer);

// raiders.c: units that attack alone.

bool raiders_include(const Computer *computer, Id unit);
void raiders_send(World *world, Computer *computer, Rawcode type, int32_t count, PlayerSet victims);
void raiders_think(World *world, Computer *computer);

// errands.c: repairs and items.
void errands_think(World *world, Computer *computer);
