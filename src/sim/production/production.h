// Training, research, upgrades of buildings, revival at altars, and rally points.
#pragma once

#include "sim/abilities/registry.h"
#include "sim/economy/purse.h"

enum { QUEUE_LENGTH = 7 };

// In saves: append only. jobs.c has the rule for each.
typedef enum JobKind { JOB_TRAIN, JOB_RESEARCH, JOB_UPGRADE, JOB_REVIVE } JobKind;

typedef struct Job {
    JobKind kind;
    Rawcode code;  // of the unit type or upgrade
    int32_t level; // that a research reaches
    Id hero;       // to revive; for training, the unit that is given up for it, if any
    Cost cost;     // gold and lumber are paid when it is queued, and food is taken when it starts
    bool uses_token;
    Time duration;
} Job;

typedef struct Rally {
    Aim aim;
    Vec2 point; // with a target, where that was when it was chosen
    Id target;
} Rally;

// A level that a unit brought along from an earlier owner.
typedef struct KeptUpgrade {
    Rawcode code;
    int32_t level;
} KeptUpgrade;

typedef struct Production {
    Array(Job) queue;
    int32_t payer_slot; // its owner, except during a change of owner

    // Of the first job.
    bool is_started;
    int32_t food; // as counted for the payer
    Id alarm;     // zero while it is held
    Time held_remaining;
    uint32_t serial; // changes when it leaves the queue

    Rally rally;
    Array(KeptUpgrade) kept_upgrades;
} Production;

extern const Schema production_schema;
extern const Behaviour *const production_behaviours[];
// Innate, with no code: how this system hears of each unit's life.
extern const Behaviour production_hooks;

Refusal plan_production_order(const World *world, const Unit *unit, Plan *plan);
// An ALARM_PRODUCTION. The unit may be dead.
void production_ring(World *world, Unit *unit, int32_t argument);
// Queues a unit that is made, for nothing, of one that is confined in the building.
void production_offer(World *world, Unit *building, const UnitType *type, const Unit *offering);
// Holds or resumes the queue, after the unit was paused, uprooted or the reverse. Emits no event.
void production_update(World *world, Unit *unit);
// Starts the jobs that were waiting for food, if there is enough now.
void production_feed(World *world, Player *player);
static inline bool production_is_upgrading(const Production *production) {
    return production->queue.count && production->queue.items[0].kind == JOB_UPGRADE;
}
// Of the first job, from 0 to 1.
float production_progress(const World *world, const Unit *unit);
void production_set_progress(World *world, Unit *unit, float progress);
// Its type, or the one that it is being upgraded to if the constants say so.
Rawcode production_shown_type(const World *world, const Unit *unit);

// What the order asks of the building, and whether the tech tree allows it. Money and the queue are not looked at.
Refusal job_for_order(const World *world, const Unit *building, const Order *order, Job *job);
// A hero costs only food while the player has a hero token.
Cost unit_price(const Player *player, const UnitType *type);
// Unless the constants say otherwise, a type's cost includes that of the one it is upgraded from.
Cost upgrade_cost(const Constants *constants, const UnitType *from, const UnitType *to);
Cost revival_cost(const World *world, const Unit *hero, bool at_tavern);
bool revival_is_queued(const World *world, const Unit *hero);

// Requirements and limits for one more of this type, counting those that are queued or going up.
Refusal tech_check_unit(const World *world, const Player *player, const UnitType *type);

// Those that apply to the player's next one.
RequirementList tech_requirements(const World *world, const Player *player, const UnitType *type);

// A place beside the building, on the side nearest `toward`, from which the mover is not trapped.
Vec2 exit_find(const World *world, const Unit *building, Mover mover, Vec2 toward);

bool rally_is_available(const World *world, const Unit *building);
// NULL when it is a point, or is gone. The building itself when none is set.
Widget *rally_target(const World *world, const Unit *building);
Vec2 rally_point(const World *world, const Unit *building);
// Gives a unit that has come out of the building a right click on its rally point, if one is set.
void rally_send(World *world, const Unit *building, Unit *unit);

// Part of unit_refresh.
void upgrades_add_stats(const World *world, const Unit *unit, UnitStats *stats);
// What its upgrades add to the strength of one of its auras.
float upgrades_aura_bonus(const World *world, const Unit *unit, Rawcode aura);
// The sum of its upgrades' effects of one kind, for those that an ability reads.
float upgrades_amount(const World *world, const Unit *unit, Rawcode kind);
// After its level has changed, for the effects that are not stats.
void upgrades_changed(World *world, Player *player, const UpgradeType *upgrade, int32_t level_before);
