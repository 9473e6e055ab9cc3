// A computer player's fighters: the attack and defence captains, and guard posts. docs/captains.md has the rules.
#pragma once

#include "sim/world.h"

typedef struct Computer Computer;

// In saves: append only, as is the next.
typedef enum Mission {
    MISSION_HOME,
    MISSION_POINT, // fight its way to `goal`, and stay
    MISSION_KILL,  // `target`, and then whatever stands with it
    MISSION_RAZE,  // all that `victim_slot` has, buildings first
    MISSION_HUNT,  // the same, units first
    MISSION_RETREAT,
} Mission;
typedef enum FerryPhase { FERRY_NONE, FERRY_LOADING, FERRY_CROSSING } FerryPhase;

typedef struct Quota {
    Rawcode type;
    int32_t count;
} Quota;

// Something that holds for a unit until a given time.
typedef struct Note {
    Id unit;
    Time until;
} Note;
typedef Array(Note) Notes;

typedef struct Captain {
    IdArray members;
    Array(Quota) quotas;
    bool has_home; // otherwise it waits in front of the main town
    Vec2 home;
    Vec2 position; // of the member in the thick of the group

    Mission mission;
    Time mission_since;
    Vec2 goal;
    Id target;
    int32_t victim_slot;
    bool has_detour; // it goes there first
    Vec2 detour;
    Id obstacle; // a gate to break on the way

    Id foe; // whom it last traded blows with
    Time combat_until;
    bool is_marching; // the whole group has been sent to `sent_to`
    Vec2 sent_to;
    Time gather_until, next_gathering;
    Vec2 progress_place; // where it last got further, or fought
    Time progress_time;
} Captain;

typedef struct Ferry {
    FerryPhase phase;
    IdArray carriers;
    Vec2 landing;
    Time until;
} Ferry;

typedef struct Post {
    Rawcode type;
    Vec2 place;
    Id guard;
    int32_t losses;
} Post;

// A unit that attacks on its own until it dies.
typedef struct Raider {
    Id unit;
    PlayerSet victims;
} Raider;

// The last attack on a town.
typedef struct Threat {
    Id attacker;
    Vec2 place;
    Time until;
    bool is_on_ally, needs_everyone;
} Threat;

typedef struct Army {
    bool has_captains, has_stage, has_enemy_base;
    Captain attack, defence;
    Ferry ferry;
    Threat threat;
    Vec2 stage;
    Array(Post) posts;
    int32_t replacements; // for each post
    Array(Raider) raiders;
    Notes wounded; // they rest until then, and do not flee again before they have healed
    Notes shunned; // targets that it could not reach or beat
    Id alliance_target, enemy_base;
    Time last_muster; // the script's last InitAssault; zero for none
    int32_t beats;    // how often it has thought
} Army;

extern const Schema army_schema;

void army_start(World *world, Computer *computer);
void army_think(World *world, Computer *computer);
void army_hear(const World *world, Computer *computer, const Event *event);

// Whether the unit is in the attack captain's group, raids or holds a post, so that no town takes it as a worker.
bool army_has_enlisted(const Computer *computer, const Unit *unit);
// How many living units of the type no wave can take: guards, raiders, and those that the map has released.
int32_t army_count_guards(const World *world, const Computer *computer, Rawcode type);
