// What the files of this folder share.
#pragma once

#include "sim/world.h"

// The arguments of an ALARM_PRODUCTION.
enum { RING_START, RING_FINISH, RING_TRANSFORM };

typedef struct JobRule {
    EventKind start_event, cancel_event;
    // The job has left the queue. This emits the event for its end.
    void (*finish)(World *world, Unit *building, const Job *job);
} JobRule;

const JobRule *job_rule(JobKind kind);
// A revival whose hero has come back, gone or changed sides.
bool job_is_void(const World *world, const Unit *building, const Job *job);
void job_refund(World *world, const Unit *building, Player *payer, const Job *job);

// Pays for the job, and starts it if it can.
void queue_add(World *world, Unit *building, Job job);
void queue_cancel(World *world, Unit *building, int32_t index);
void queue_cancel_all(World *world, Unit *building);
void queue_drop_void_jobs(World *world, Unit *building);
void queue_start(World *world, Unit *building);
void queue_finish(World *world, Unit *building);

Refusal tech_check_upgrade(const World *world, const Unit *building, const UnitType *type);
// For the next level.
Refusal tech_check_research(const World *world, const Player *player, const UpgradeType *upgrade);

// Where retail puts what the building has made, unless that would trap it.
Vec2 exit_for_recruit(const World *world, const Unit *building, Mover mover);

Refusal plan_rally_order(const World *world, const Unit *unit, Plan *plan);
void rally_equip(World *world, Unit *unit);

// Raises the levels of a new unit's abilities.
void upgrades_equip(World *world, Unit *unit);
// Notes the upgrades that stay with a unit which `former` has lost.
void upgrades_keep(World *world, Unit *unit, const Player *former);
// Turns the unit into another type, if it has a Chaos ability whose requirements are met.
void upgrades_transform(World *world, Unit *unit);
