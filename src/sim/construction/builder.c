// The build order: paying, walking to the site, and what each race's builder does there.
#include "sim/construction/parts.h"

// From the site's centre, as measured.
enum { STARTING_RANGE = 100, SUMMONING_TIME = SECOND };
enum { BUILD_UNPAID, BUILD_WALKING, BUILD_TURNING, BUILD_SUMMONING, BUILD_ENDING };
// The phases of a builder inside.
enum { INSIDE_WORKING, INSIDE_MERGING, INSIDE_MERGING_UNFED };

Refusal plan_build_order(const World *world, const Unit *unit, Plan *plan) {
    Order *order = &plan->order;
    if (order->aim == AIM_NONE || !rawcodes_contain(unit->type->builds, (Rawcode)order->id) ||
        !unit_has_built_in(unit, BUILT_IN_BUILD))
        return REFUSAL_UNKNOWN_ORDER;
    const UnitType *type = content_unit(world->content, (Rawcode)order->id);
    if (!type) return REFUSAL_UNKNOWN_ORDER;
    // An order from a script that hears of the refund would be paid for, and then lost as the activity is replaced.
    if (unit->activity.kind == ACTIVITY_BUILD && unit->activity.phase == BUILD_ENDING) return REFUSAL_BUSY;
    // What it paid for the order that this one replaces comes back first.
    Cost cost = unit_cost(type), deposit = unit->construction.deposit;
    Refusal refusal = tech_check_unit(world, unit->owner, type);
    if (refusal == ACCEPTED)
        refusal = purse_check(unit->owner, (Cost){cost.gold - deposit.gold, cost.lumber - deposit.lumber, cost.food});
    if (refusal == ACCEPTED) refusal = site_check(world, unit->owner, type, order->point, unit);
    if (refusal != ACCEPTED) return refusal;

    const Unit *mine = site_mine_under(world, type, order->point);
    *order = order_at_point(order->id, mine ? unit_position(mine) : site_snap(world, type, order->point));
    plan->activity = ACTIVITY_BUILD;
    return ACCEPTED;
}

static const UnitType *ordered_type(const World *world, const Unit *builder) {
    return content_unit(world->content, (Rawcode)builder->activity.order.id);
}

static Cost take_deposit(Unit *builder) {
    Cost deposit = builder->construction.deposit;
    builder->construction.deposit = (Cost){0};
    return deposit;
}

static void return_deposit(World *world, Unit *builder) {
    Cost deposit = take_deposit(builder);
    builder->activity.phase = BUILD_ENDING;
    if (deposit.gold || deposit.lumber)
        purse_refund(world, world_player(world, builder->construction.depositor_slot), deposit, 1);
}

// Scripts that heard of the last refund may have spent it, or killed the builder.
static void pay_deposit(World *world, Unit *builder) {
    const UnitType *type = ordered_type(world, builder);
    if (!type || !unit_is_alive(builder) || purse_check(builder->owner, unit_cost(type)) != ACCEPTED) return;
    builder->activity.phase = BUILD_WALKING;
    builder->construction.deposit = unit_cost(type);
    builder->construction.depositor_slot = builder->owner_slot;
    purse_pay(world, builder->owner, unit_cost(type));
}

static bool is_inside(const Unit *builder, const Unit *site) {
    return builder && builder->activity.kind == ACTIVITY_BUILD_INSIDE && builder->activity.subject == site->widget.id;
}

// A wisp becomes an ancient, and stops eating as soon as it starts to.
static void go_inside(World *world, Unit *builder, Unit *site) {
    bool merges = builder->type->race == RACE_NIGHT_ELF && site->classes & CLASS_ANCIENT;
    activity_start(world, builder, ACTIVITY_BUILD_INSIDE, builder->activity.order);
    builder->activity.subject = site->widget.id;
    builder->activity.place = unit_position(builder);
    builder->activity.phase = !merges ? INSIDE_WORKING : builder->uses_food ? INSIDE_MERGING : INSIDE_MERGING_UNFED;
    site->construction.site.occupant = builder->widget.id;
    builder->uses_food &= !merges;
    unit_set_hidden(world, builder, true);
    if (is_inside(builder, site)) unit_move_to(world, builder, unit_position(site));
    unit_count_food(world, builder);
}

// It leaves on the side that it came from.
static void come_out(World *world, Unit *builder) {
    Activity *activity = &builder->activity;
    const Unit *site = world_unit(world, activity->subject);
    activity->subject = 0;
    builder->uses_food |= activity->phase == INSIDE_MERGING;
    if (!unit_is_alive(builder)) {
        builder->widget.is_hidden = false;
        return;
    }
    if (site && builder->widget.is_hidden && vec2_within(unit_position(builder), unit_position(site), CELL_SIZE))
        unit_move_to(world, builder,
                     unit_is_present(site) ? exit_find(world, site, unit_mover(builder), activity->place)
                                           : activity->place);
    unit_set_hidden(world, builder, false);
    unit_count_food(world, builder);
}

const ActivityRule build_inside_rule = {ACTIVITY_IS_FIRM, .end = come_out};

void site_release_occupant(World *world, Unit *site, bool may_consume) {
    Unit *builder = world_unit(world, site->construction.site.occupant);
    site->construction.site.occupant = 0;
    if (!is_inside(builder, site)) return;
    if (may_consume && builder->activity.phase != INSIDE_WORKING)
        unit_remove(world, builder);
    else
        activity_finish(world, builder);
}

static void take_up_work(World *world, Unit *builder, Unit *site) {
    switch (builder->type->race) {
    case RACE_ORC:
    case RACE_NAGA:
    case RACE_NIGHT_ELF: go_inside(world, builder, site); return;
    case RACE_HUMAN:
        activity_start(world, builder, ACTIVITY_REPAIR, order_at_widget(ORDER_REPAIR, &site->widget));
        break;
    default: builder->activity.until = world->time + SUMMONING_TIME;
    }
    if (!unit_footprint(builder)) unit_place(world, builder, unit_position(builder));
}

// Much may have changed on the way. Finishing the activity returns the deposit.
static void start_site(World *world, Unit *builder, const UnitType *type) {
    Player *owner = builder->owner;
    Vec2 point = builder->activity.order.point;
    uint32_t serial = builder->activity.serial;
    Refusal refusal = tech_check_unit(world, owner, type);
    if (refusal == ACCEPTED) refusal = purse_check(owner, (Cost){.food = type->food_used});
    if (refusal == ACCEPTED) refusal = site_check(world, owner, type, point, builder);
    if (refusal == ACCEPTED && !world_has_room_for_unit(world)) refusal = REFUSAL_LIMIT;
    if (refusal != ACCEPTED) {
        owner->last_refusal = refusal;
        activity_finish(world, builder);
        return;
    }
    builder->activity.phase = BUILD_SUMMONING;
    Site state = {take_deposit(builder), .needs_builders = builder->type->race == RACE_HUMAN};
    Unit *site = site_lay(world, type, owner, point, site_mine_under(world, type, point), state);
    if (unit_is_alive(site) && builder->activity.serial == serial) take_up_work(world, builder, site);
    site_announce(world, site);
}

static void step_build(World *world, Unit *builder) {
    Activity *activity = &builder->activity;
    const UnitType *type = ordered_type(world, builder);
    if (type && activity->phase == BUILD_WALKING) {
        if (type->is_built_on && !site_mine_under(world, type, activity->order.point)) {
            activity_finish(world, builder);
            return;
        }
        Progress progress = site_approach(world, builder, type, STARTING_RANGE);
        if (progress == PROGRESS_UNDER_WAY) return;
        if (progress == PROGRESS_ARRIVED)
            activity->phase = BUILD_TURNING;
        else
            builder->owner->last_refusal = REFUSAL_OUT_OF_RANGE;
    }
    if (type && activity->phase == BUILD_TURNING) {
        if (worker_face(builder, activity->order.point)) start_site(world, builder, type);
    } else if (world->time >= activity->until) {
        activity_finish(world, builder);
    }
}

const ActivityRule build_rule = {.begin = pay_deposit, .step = step_build, .end = return_deposit};
