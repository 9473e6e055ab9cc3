// A building's queue. Only its first job runs, on one alarm. Every payment and event here runs scripts, so the queue is
// put in order first.
#include "sim/production/parts.h"

static Player *payer_of(const World *world, const Unit *building) {
    return world_player(world, building->production.payer_slot);
}

static bool can_work(const Unit *building) {
    return unit_is_alive(building) && !unit_is_held(building) && !building->is_uprooted &&
           building->activity.kind != ACTIVITY_SHIFT_ROOTS;
}

static void emit(World *world, Unit *building, Player *payer, const Job *job, EventKind kind) {
    Unit *subject = job->kind == JOB_REVIVE ? world_unit(world, job->hero) : building;
    if (!subject) return;
    world_emit(world, &(Event){kind, .subject = &subject->widget, .code = (int32_t)job->code,
                               .player = payer == subject->owner ? NULL : payer});
}

static Time remaining(const World *world, const Production *production) {
    return production->alarm ? alarm_remaining(world, production->alarm) : production->held_remaining;
}

static void run_for(World *world, Unit *building, Time time) {
    Production *production = &building->production;
    alarm_cancel(world, &production->alarm);
    production->held_remaining = can_work(building) ? 0 : time;
    if (can_work(building))
        production->alarm = alarm_set(world, time, ALARM_PRODUCTION, building->widget.id, RING_FINISH);
}

static bool has_food(const Player *player, const Job *job) {
    return purse_check(player, (Cost){.food = job->cost.food}) == ACCEPTED;
}

void production_update(World *world, Unit *unit) {
    Production *production = &unit->production;
    if (!production->queue.count) return;
    if (production->is_started && can_work(unit) != (production->alarm != 0))
        run_for(world, unit, remaining(world, production));
    if (!production->is_started && can_work(unit) && has_food(payer_of(world, unit), &production->queue.items[0]))
        alarm_set(world, 0, ALARM_PRODUCTION, unit->widget.id, RING_START);
}

// A building that is being upgraded plays Birth, and does not attack.
static void show_upgrade(World *world, Unit *building, Animation animation) {
    if (!unit_is_alive(building)) return;
    fight_interrupt(world, building);
    unit_refresh(world, building);
    unit_animate(world, building, animation);
}

void queue_start(World *world, Unit *building) {
    Production *production = &building->production;
    if (!production->queue.count || production->is_started || !can_work(building)) return;
    Player *payer = payer_of(world, building);
    Job job = production->queue.items[0];
    if (job_is_void(world, building, &job)) return;
    if (!has_food(payer, &job)) {
        if (ids_find(&payer->hungry, building->widget.id) < 0) array_push(&payer->hungry, building->widget.id);
        return;
    }
    uint32_t serial = production->serial;
    production->is_started = true;
    production->food = int_max(job.cost.food, 0);
    run_for(world, building, job.duration);
    if (job.kind == JOB_UPGRADE) show_upgrade(world, building, ANIMATION_BIRTH);
    player_add_state(world, payer, STATE_FOOD_USED, production->food);
    if (production->serial == serial) emit(world, building, payer, &job, job_rule(job.kind)->start_event);
}

void production_feed(World *world, Player *player) {
    IdArray hungry = player->hungry;
    player->hungry = (IdArray){0};
    array_each (id, &hungry) {
        Unit *building = world_unit(world, *id);
        if (building) queue_start(world, building);
    }
    array_free(&hungry);
}

void queue_add(World *world, Unit *building, Job job) {
    Player *payer = building->owner;
    building->production.payer_slot = payer->slot;
    array_push(&building->production.queue, job);
    if (job.uses_token) player_add_state(world, payer, STATE_HERO_TOKENS, -1);
    purse_pay(world, payer, job.cost);
    queue_start(world, building);
}

// The job's food becomes what it holds, for the caller to give back.
static Job take_out(World *world, Production *production, int32_t index) {
    Job job = production->queue.items[index];
    array_remove(&production->queue, index);
    job.cost.food = index == 0 ? production->food : 0;
    if (index > 0) return job;
    alarm_cancel(world, &production->alarm);
    production->is_started = false;
    production->food = 0;
    production->held_remaining = 0;
    production->serial++;
    return job;
}

static void undo(World *world, Unit *building, Player *payer, const Job *job) {
    if (job->kind == JOB_UPGRADE) show_upgrade(world, building, ANIMATION_STAND);
    job_refund(world, building, payer, job);
    player_add_state(world, payer, STATE_FOOD_USED, -job->cost.food);
    emit(world, building, payer, job, job_rule(job->kind)->cancel_event);
}

void queue_cancel(World *world, Unit *building, int32_t index) {
    Job job = take_out(world, &building->production, index);
    undo(world, building, payer_of(world, building), &job);
    queue_start(world, building);
}

void queue_cancel_all(World *world, Unit *building) {
    Production *production = &building->production;
    Player *payer = payer_of(world, building);
    Job jobs[QUEUE_LENGTH];
    int32_t count = 0;
    for (; production->queue.count && count < QUEUE_LENGTH; count++)
        jobs[count] = take_out(world, production, production->queue.count - 1);
    // What scripts order from here on is the present owner's to pay.
    production->payer_slot = building->owner_slot;
    for (int32_t i = 0; i < count; i++) undo(world, building, payer, &jobs[i]);
}

void queue_drop_void_jobs(World *world, Unit *building) {
    const Production *production = &building->production;
    for (int32_t i = production->queue.count - 1; i >= 0; i--)
        if (i < production->queue.count && job_is_void(world, building, &production->queue.items[i]))
            queue_cancel(world, building, i);
}

void queue_finish(World *world, Unit *building) {
    Production *production = &building->production;
    if (job_is_void(world, building, &production->queue.items[0])) {
        queue_cancel(world, building, 0);
        return;
    }
    Job job = take_out(world, production, 0);
    if (job.kind == JOB_UPGRADE) show_upgrade(world, building, ANIMATION_STAND);
    job_rule(job.kind)->finish(world, building, &job);
    queue_start(world, building);
}

float production_progress(const World *world, const Unit *unit) {
    const Production *production = &unit->production;
    if (!production->is_started) return 0;
    return 1 - time_to_seconds(remaining(world, production)) / time_to_seconds(production->queue.items[0].duration);
}

void production_set_progress(World *world, Unit *unit, float progress) {
    if (!unit->production.is_started) return;
    double left = 1 - float_clamp(progress, 0, 1);
    run_for(world, unit, (Time)((double)unit->production.queue.items[0].duration * left));
}
