// A building from when it is laid until it is finished or cancelled.
#include "sim/construction/parts.h"

#define STARTING_LIFE 0.1F
// What rounding may take from the life that a site gains, as a share of it.
#define LIFE_SLACK 0.001F
// The acquisition range that the editor gives a creep set to "Camp".
enum { CAMP_ACQUIRE_RANGE = 200 };

static Time work_needed(const Unit *site) {
    Time time = time_from_seconds(site->type->build_time);
    return time ? time : 1;
}

float site_progress(const Unit *site) {
    return site->is_site ? (float)((double)site->construction.site.work / (double)work_needed(site)) : 1;
}

static float undamaged_life(const Unit *site) {
    return site->widget.life.max * (STARTING_LIFE + (1 - STARTING_LIFE) * site_progress(site));
}

// Life is added to what it has, so damage stays.
static void set_work(World *world, Unit *site, Time work) {
    float damage = undamaged_life(site) - widget_life(world, &site->widget);
    if (fabsf(damage) < site->widget.life.max * LIFE_SLACK / 100) damage = 0;
    site->construction.site.work = work < work_needed(site) ? work : work_needed(site);
    widget_set_life(world, &site->widget, float_max(undamaged_life(site) - damage, 1));
}

void site_set_progress(World *world, Unit *site, float progress) {
    if (site->is_site && unit_is_alive(site))
        set_work(world, site, (Time)((double)float_clamp(progress, 0, 1) * (double)work_needed(site)));
}

Unit *site_lay(World *world, const UnitType *type, Player *owner, Vec2 position, Unit *mine, Site state) {
    float facing = world->content->constants.building_angle * RADIANS_PER_DEGREE;
    Unit *site = unit_create_site(world, (UnitSpawn){type, owner, mine ? unit_position(mine) : position, facing});
    if (!site || !unit_is_alive(site)) return site;
    // A script that heard it appear may have set its progress.
    state.work = site->construction.site.work;
    site->construction.site = state;
    gauge_write(&site->widget.life, world->time, float_max(undamaged_life(site), 1));
    site_resume(world, site);
    if (mine && mine_is_free(mine)) mine_cover(world, site, mine);
    return site;
}

static void alert_creeps(World *world, Unit *site) {
    float radius = world->content->constants.placement_notify_radius;
    Vec2 centre = unit_position(site);
    sleep_wake_near(world, centre, radius);
    IdArray near = {0};
    spatial_collect(&world->unit_index, box_around(centre, radius), &near);
    array_each (id, &near) {
        Unit *creep = world_unit(world, *id);
        if (unit_is_present(site) && unit_is_present(creep) && unit_is_creep(world, creep) &&
            !player_is_ally(creep->owner, site->owner) && creep->base.acquire_range > CAMP_ACQUIRE_RANGE &&
            vec2_within(unit_position(creep), centre, radius))
            unit_provoke(world, creep, site);
    }
    array_free(&near);
}

void site_announce(World *world, Unit *site) {
    if (unit_is_alive(site)) world_emit(world, &(Event){EVENT_CONSTRUCT_START, .subject = &site->widget});
    if (unit_is_alive(site)) alert_creeps(world, site);
}

void site_finish(World *world, Unit *site) {
    site_set_progress(world, site, 1);
    if (!unit_is_alive(site)) return;
    site->is_site = false;
    orders_clear(world, site);
    site->owner->scores[SCORE_STRUCTURES_BUILT]++;
    unit_finish_site(world, site);
    site_release_occupant(world, site, true);
    if (unit_is_alive(site)) world_emit(world, &(Event){EVENT_CONSTRUCT_FINISH, .subject = &site->widget});
    entangle_nearest(world, site);
}

static void step_rise(World *world, Unit *site) {
    Site *state = &site->construction.site;
    state->last_gain = state->needs_builders ? state->offered : STEP_TIME;
    state->offered = 0;
    if (state->last_gain) set_work(world, site, state->work + state->last_gain);
    if (state->work >= work_needed(site)) site_finish(world, site);
}

void site_resume(World *world, Unit *site) {
    if (site->is_site && site->activity.kind != ACTIVITY_RISE) activity_start(world, site, ACTIVITY_RISE, (Order){0});
}

// A script that moves a unit also clears its orders, which must not halt a site for good.
static void end_rise(World *world, Unit *site) {
    if (site->is_site && unit_is_alive(site))
        alarm_set(world, 0, ALARM_CONSTRUCTION, site->widget.id, RING_RESUME_SITE);
}

const ActivityRule rise_rule = {ACTIVITY_IS_FIRM, .step = step_rise, .end = end_rise};

static void cancel(World *world, Unit *site, UNUSED const Order *order) {
    const Constants *constants = &world->content->constants;
    float share = constants->construction_refund_rate;
    float health = widget_life(world, &site->widget) / undamaged_life(site);
    if (constants->damage_lessens_construction_refund && health < 1 - LIFE_SLACK) share *= health;
    site->construction.site.is_cancelled = true;
    purse_refund(world, site->owner, site->construction.site.price, share);
    if (unit_is_alive(site)) world_emit(world, &(Event){EVENT_CONSTRUCT_CANCEL, .subject = &site->widget});
    unit_kill(world, site, NULL);
}

Refusal plan_site_cancel(const Unit *site, Plan *plan) {
    plan->at_once = cancel;
    return site->construction.site.is_cancelled ? REFUSAL_NOTHING_TO_CANCEL : ACCEPTED;
}
