// Units that are given up to make another: rider and mount, and the worker who becomes a shade.
#include "sim/abilities/summons/parts.h"

enum { PARTNER_TYPE, MOVES_TO_PARTNER };
enum { JOINING_RANGE = 100 };

static float health_of(const World *world, const Unit *unit) {
    return widget_life(world, &unit->widget) / unit->widget.life.max;
}

static bool joins_or_parts(const Ability *ability) {
    Rawcode code = ability->type->code;
    return code == RAWCODE("Acoi") || code == RAWCODE("Adec");
}

// It takes over the old unit's place in selections, and must wait before it changes again.
static void succeed(World *world, const Cast *cast, const UnitType *type, float health, PlayerSet selected_by) {
    Unit *unit = type ? unit_create(world, (UnitSpawn){type, cast->player, cast->point, cast->caster->facing}) : NULL;
    if (!unit || !unit_is_alive(unit)) return;
    gauge_write(&unit->widget.life, world->time, float_max(unit->widget.life.max * health, 1));
    array_each (ability, &unit->abilities)
        if (joins_or_parts(ability))
            cooldown_start(world, unit, ability->type_id, time_from_seconds(cast->level->cooldown));
    pool_each (player, &world->players)
        if (selected_by & player_bit(player)) player_select(world, player, unit, true);
}

static PlayerSet selectors_of(const World *world, const Unit *unit) {
    PlayerSet players = 0;
    pool_each (player, &world->players)
        if (ids_find(&player->selection, unit->widget.id) >= 0) players |= player_bit(player);
    return players;
}

static void give_up(World *world, Unit *unit) {
    inventory_drop_on_death(world, unit);
    unit_remove(world, unit);
}

static bool is_partner(const Cast *cast, const Unit *other) {
    return other && other != cast->caster && other->owner == cast->player && unit_is_present(other) &&
           other->type_id == level_id(cast->level, PARTNER_TYPE, 0) && !(other->classes & CLASS_SUMMONED);
}

static Refusal check_partner(const World *world, const Cast *cast) {
    return is_partner(cast, cast->unit) && level_unit(world, cast->level) ? ACCEPTED : REFUSAL_BAD_TARGET;
}

static bool is_promised(const World *world, const Cast *cast, const Unit *other) {
    const Activity *activity = &other->activity;
    if (activity->kind == ACTIVITY_CAST && activity->order.id == cast->ability.order)
        return activity->order.target != cast->caster_id;
    array_each (id, &cast->player->units) {
        activity = &world_unit(world, *id)->activity;
        if (*id != cast->caster_id && activity->kind == ACTIVITY_CAST && activity->order.target == other->widget.id)
            return true;
    }
    return false;
}

static bool find_partner(const World *world, Cast *cast) {
    const Unit *nearest = NULL;
    float radius = cast->level->area;
    spatial_each (Unit, other, &world->unit_index, box_around(cast->origin, radius)) {
        float distance = vec2_distance(unit_position(other), cast->origin);
        if (distance > radius || !is_partner(cast, other) || is_promised(world, cast, other)) continue;
        nearest = other;
        radius = distance;
    }
    if (nearest) cast_aim(cast, &nearest->widget, cast->point);
    return nearest;
}

static void join(World *world, Cast *cast) {
    Unit *unit = cast->caster, *partner = cast->unit;
    if (!is_partner(cast, partner)) return;
    float health = (health_of(world, unit) + health_of(world, partner)) / 2;
    PlayerSet selected_by = selectors_of(world, unit) | selectors_of(world, partner);
    give_up(world, partner);
    give_up(world, unit);
    succeed(world, cast, level_unit(world, cast->level), health, selected_by);
}

// One that does not go to its partner calls the partner over.
static void join_or_call(World *world, Cast *cast) {
    if (cast_datum(cast, MOVES_TO_PARTNER) != 0 || unit_gap(cast->caster, cast->target) <= JOINING_RANGE) {
        join(world, cast);
        return;
    }
    cooldown_end(cast->caster, cast->ability.type_id);
    const Ability *answer = unit_ability_coded(cast->unit, cast->ability.type->code);
    if (answer && ability_datum(answer, MOVES_TO_PARTNER) != 0)
        order_give(world, cast->unit, order_at_widget(cast->ability.order, &cast->caster->widget), false);
}

static Refusal check_landing(const World *world, const Cast *cast) {
    if (!level_unit_in(world, cast->level, 0, 0)) return REFUSAL_NOT_NEEDED;
    return pathing_at(&world->pathing, cast->origin) & PATHING_NO_WALK ? REFUSAL_BAD_PLACE : ACCEPTED;
}

static void part(World *world, Cast *cast) {
    float health = health_of(world, cast->caster);
    PlayerSet selected_by = selectors_of(world, cast->caster);
    give_up(world, cast->caster);
    for (int32_t field = 0; field < 2; field++)
        succeed(world, cast, level_unit_in(world, cast->level, field, 0), health, selected_by);
}

// The stock rows name no type.
static const UnitType *shade_type(const World *world, const Cast *cast) {
    return cast->level->units.count ? level_unit(world, cast->level) : content_unit(world->content, RAWCODE("ushd"));
}

static Refusal check_offering(const World *world, const Cast *cast, const Unit *worker, const Unit *pit) {
    if (!worker || !pit || !shade_type(world, cast) || !unit_ability_coded(worker, RAWCODE("Alam")) ||
        !unit_ability_coded(pit, RAWCODE("Asac")) || worker->classes & CLASS_SUMMONED)
        return REFUSAL_BAD_TARGET;
    if (player_tech(cast->player, shade_type(world, cast)->row.id).max_allowed <= 0) return REFUSAL_LIMIT;
    return pit->is_site || pit->production.queue.count ? REFUSAL_BUSY : ACCEPTED;
}

static Refusal check_pit(const World *world, const Cast *cast) {
    return check_offering(world, cast, cast->caster, cast->unit);
}

static Refusal check_worker(const World *world, const Cast *cast) {
    return check_offering(world, cast, cast->unit, cast->caster);
}

static void call_worker(World *world, Cast *cast) {
    order_give(world, cast->unit, order_at_widget(ORDER_SACRIFICE, &cast->caster->widget), false);
}

// It joins the pit's queue, and is let go if that is cancelled.
static void enter_pit(World *world, Cast *cast) {
    if (check_pit(world, cast) == ACCEPTED && unit_confine(world, cast->caster, cast->unit))
        production_offer(world, cast->unit, shade_type(world, cast), cast->caster);
}

#define MOUNT(code, order) \
    SPELL(code, order, SPELL_AT_WIDGET | SPELL_NO_POINT, HINT_NEVER, .effect = join, .check = check_partner)

const Behaviour *const partner_behaviours[] = {
    MOUNT("Acoa", "mounthippogryph"),
    MOUNT("Acoh", "loadarcher"),
    SPELL("Acoi", "coupletarget", SPELL_AT_WIDGET | SPELL_NO_POINT, HINT_NEVER, .effect = join_or_call,
          .check = check_partner, .finding_order = "coupleinstant", .find = find_partner),
    SPELL("Adec", "decouple", SPELL_NO_POINT, HINT_NEVER, .effect = part, .check = check_landing),
    SPELL("Alam", "sacrifice", SPELL_AT_WIDGET | SPELL_NO_POINT, HINT_NEVER, .effect = enter_pit, .check = check_pit),
    SPELL("Asac", "requestsacrifice", SPELL_AT_WIDGET | SPELL_NO_POINT | SPELL_ANY_RANGE, HINT_NEVER,
          .effect = call_worker, .check = check_worker),
    NULL};
