// The four kinds of job: what each costs, how long it takes, and what comes of it.
#include "sim/production/parts.h"

// Never zero, or a script that orders the next at each end would keep the step from ending.
static Time job_duration(float seconds) {
    Time time = time_from_seconds(seconds);
    return time > STEP_TIME ? time : STEP_TIME;
}

static bool takes_token(const Player *player, const UnitType *type) {
    return type->is_hero && player->states[STATE_HERO_TOKENS] > 0;
}

Cost unit_price(const Player *player, const UnitType *type) {
    return takes_token(player, type) ? (Cost){.food = type->food_used} : unit_cost(type);
}

Cost upgrade_cost(const Constants *constants, const UnitType *from, const UnitType *to) {
    Cost included = constants->upgrade_cost_is_relative ? (Cost){0} : unit_cost(from);
    return (Cost){int_max(to->gold_cost - included.gold, 0), int_max(to->lumber_cost - included.lumber, 0),
                  to->food_used - from->food_used};
}

static int32_t share_of(int32_t cost, float factor, float max_factor, float max) {
    // The small addend keeps 425 * 0.6 from falling short of 255.
    return float_to_int(float_min((float)cost * float_min(factor, max_factor) + 0.01F, max));
}

Cost revival_cost(const World *world, const Unit *hero, bool at_tavern) {
    const Constants *c = &world->content->constants;
    Cost cost = unit_cost(hero->type);
    float gained = (float)(hero->hero.level - 1);
    if (at_tavern) {
        cost.gold = share_of(cost.gold, c->awaken_base_factor + c->awaken_level_factor * gained, c->awaken_max_factor,
                             c->awaken_max_gold);
        cost.lumber = share_of(cost.lumber, c->awaken_base_lumber_factor + c->awaken_level_lumber_factor * gained,
                               c->awaken_max_factor, c->awaken_max_lumber);
    } else {
        cost.gold = share_of(cost.gold, c->revive_base_factor + c->revive_level_factor * gained, c->revive_max_factor,
                             c->revive_max_gold);
        cost.lumber = share_of(cost.lumber, c->revive_base_lumber_factor + c->revive_level_lumber_factor * gained,
                               c->revive_max_factor, c->revive_max_lumber);
    }
    if (!hero->uses_food) cost.food = 0;
    return cost;
}

static float revival_seconds(const Constants *constants, const Unit *hero) {
    float factor =
        float_min((float)hero->hero.level * constants->revive_time_factor, constants->revive_max_time_factor);
    return float_min(hero->type->build_time * factor, constants->revive_max_time);
}

bool revival_is_queued(const World *world, const Unit *hero) {
    array_each (id, &hero->owner->units)
        array_each (job, &world_unit(world, *id)->production.queue)
            if (job->hero == hero->widget.id) return true;
    return false;
}

static bool awaits_revival(const Unit *hero, const Player *player) {
    return hero && !hero->widget.is_removed && hero->decay == DECAY_AWAITING_REVIVAL && hero->owner == player;
}

bool job_is_void(const World *world, const Unit *building, const Job *job) {
    if (job->kind == JOB_TRAIN && job->hero) {
        const Unit *offering = world_unit(world, job->hero);
        return !offering || offering->confinement.keeper != building->widget.id;
    }
    return job->kind == JOB_REVIVE && !awaits_revival(world_unit(world, job->hero), building->owner);
}

static Refusal revival_job(const World *world, const Unit *altar, const Unit *hero, Job *job) {
    if (!awaits_revival(hero, altar->owner) || revival_is_queued(world, hero)) return REFUSAL_BAD_TARGET;
    if (hero->type->revives_at.count && !rawcodes_contain(hero->type->revives_at, altar->type_id))
        return REFUSAL_BAD_TARGET;
    *job = (Job){JOB_REVIVE, hero->type_id, .hero = hero->widget.id, .cost = revival_cost(world, hero, false),
                 .duration = job_duration(revival_seconds(&world->content->constants, hero))};
    return ACCEPTED;
}

static Refusal research_job(const World *world, const Player *player, const UpgradeType *upgrade, Job *job) {
    Refusal refusal = tech_check_research(world, player, upgrade);
    if (refusal != ACCEPTED) return refusal;
    int32_t level = player_tech(player, upgrade->row.id).researched + 1;
    const UpgradeLevel *next = &upgrade->levels[level - 1];
    *job = (Job){JOB_RESEARCH, upgrade->row.id, level, .cost = {next->gold_cost, next->lumber_cost, 0},
                 .duration = job_duration(next->time)};
    return ACCEPTED;
}

Refusal job_for_order(const World *world, const Unit *building, const Order *order, Job *job) {
    const UnitType *maker = building->type;
    const Player *owner = building->owner;
    if (order->id == ORDER_REVIVE && order->aim == AIM_WIDGET && unit_has_built_in(building, BUILT_IN_REVIVE))
        return revival_job(world, building, order_unit(world, order), job);
    if (order->aim != AIM_NONE) return REFUSAL_UNKNOWN_ORDER;

    Rawcode code = (Rawcode)order->id;
    const UpgradeType *upgrade = content_upgrade(world->content, code);
    if (upgrade && rawcodes_contain(maker->researches, code)) return research_job(world, owner, upgrade, job);
    const UnitType *type = content_unit(world->content, code);
    if (type && rawcodes_contain(maker->trains, code)) {
        *job = (Job){JOB_TRAIN, code, .cost = unit_price(owner, type), .uses_token = takes_token(owner, type),
                     .duration = job_duration(type->build_time)};
        return tech_check_unit(world, owner, type);
    }
    if (!type || !rawcodes_contain(maker->upgrades_to, code)) return REFUSAL_UNKNOWN_ORDER;
    *job = (Job){JOB_UPGRADE, code, .cost = upgrade_cost(&world->content->constants, maker, type),
                 .duration = job_duration(type->build_time)};
    return tech_check_upgrade(world, building, type);
}

void production_offer(World *world, Unit *building, const UnitType *type, const Unit *offering) {
    if (building->production.queue.count < QUEUE_LENGTH && unit_is_alive(building))
        queue_add(
            world, building,
            (Job){JOB_TRAIN, type->row.id, .hero = offering->widget.id, .duration = job_duration(type->build_time)});
}

static float refund_rate(const World *world, const Unit *building, JobKind kind) {
    const Constants *constants = &world->content->constants;
    if (kind == JOB_TRAIN) return constants->train_refund_rate;
    if (kind == JOB_RESEARCH) return constants->research_refund_rate;
    if (kind == JOB_REVIVE) return constants->revive_refund_rate;
    // An upgrade is lost with the building.
    if (building->widget.is_dead) return 0;
    float health = widget_life(world, &building->widget) / building->widget.life.max;
    return constants->upgrade_refund_rate * (constants->damage_lessens_upgrade_refund ? health : 1);
}

void job_refund(World *world, const Unit *building, Player *payer, const Job *job) {
    Unit *offering = job->kind == JOB_TRAIN ? world_unit(world, job->hero) : NULL;
    if (offering) unit_set_free(world, offering, unit_position(offering));
    purse_refund(world, payer, job->cost, refund_rate(world, building, job->kind));
    if (job->uses_token) player_add_state(world, payer, STATE_HERO_TOKENS, 1);
}

// The job's food passes to the unit that is about to count it. Nobody is told, or a waiting queue would take it.
static void hand_over_food(Player *player, const Job *job) {
    player->states[STATE_FOOD_USED] = int_max(player->states[STATE_FOOD_USED] - job->cost.food, 0);
}

static void finish_training(World *world, Unit *building, const Job *job) {
    Player *owner = building->owner;
    const UnitType *type = content_unit(world->content, job->code);
    if (!type || !world_has_room_for_unit(world)) {
        job_refund(world, building, owner, job);
        player_add_state(world, owner, STATE_FOOD_USED, -job->cost.food);
        return;
    }
    Vec2 exit = exit_for_recruit(world, building, unit_mover(&(Unit){.type = type}));
    Unit *offering = world_unit(world, job->hero);
    if (offering) unit_remove(world, offering);
    hand_over_food(owner, job);
    owner->scores[SCORE_UNITS_TRAINED]++;
    Unit *unit = unit_create(world, (UnitSpawn){type, owner, exit, 0});
    // Scripts that heard of the offering's end may have taken the last room.
    if (!unit) return;
    upgrades_transform(world, unit);
    uint32_t serial = unit->activity.serial;
    world_emit(world, &(Event){EVENT_TRAIN_FINISH, .subject = &building->widget, .other = &unit->widget,
                               .code = (int32_t)job->code});
    // A script's order wins over the rally point.
    if (unit->activity.serial == serial) rally_send(world, building, unit);
}

static void finish_research(World *world, Unit *building, const Job *job) {
    Player *owner = building->owner;
    player_set_researched(world, owner, job->code, int_max(job->level, player_tech(owner, job->code).researched));
    world_emit(world, &(Event){EVENT_RESEARCH_FINISH, .subject = &building->widget, .code = (int32_t)job->code});
}

static void finish_upgrade(World *world, Unit *building, const Job *job) {
    const UnitType *type = content_unit(world->content, job->code);
    if (!type) return;
    if (building->uses_food)
        hand_over_food(building->owner, job);
    else
        player_add_state(world, building->owner, STATE_FOOD_USED, -job->cost.food);
    if (!unit_is_alive(building)) return;
    unit_change_type(world, building, type);
    world_emit(world, &(Event){EVENT_UPGRADE_FINISH, .subject = &building->widget, .code = (int32_t)job->code});
}

static void finish_revival(World *world, Unit *altar, const Job *job) {
    Unit *hero = world_unit(world, job->hero);
    uint32_t serial = hero->activity.serial;
    hand_over_food(altar->owner, job);
    hero_revive(world, hero, exit_for_recruit(world, altar, unit_mover(hero)));
    hero_show_revival(world, hero);
    if (hero->activity.serial == serial) rally_send(world, altar, hero);
}

const JobRule *job_rule(JobKind kind) {
    static const JobRule rules[] = {
        [JOB_TRAIN] = {EVENT_TRAIN_START, EVENT_TRAIN_CANCEL, finish_training},
        [JOB_RESEARCH] = {EVENT_RESEARCH_START, EVENT_RESEARCH_CANCEL, finish_research},
        [JOB_UPGRADE] = {EVENT_UPGRADE_START, EVENT_UPGRADE_CANCEL, finish_upgrade},
        [JOB_REVIVE] = {EVENT_REVIVE_START, EVENT_REVIVE_CANCEL, finish_revival},
    };
    return &rules[kind];
}
