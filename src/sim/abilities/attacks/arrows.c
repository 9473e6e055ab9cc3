// Abilities that join an attack for mana. Ordering one at a target is an attack whose first shot carries it.
#include "sim/abilities/attacks/attacks.h"
#include "sim/abilities/casting/parts.h"

// The data fields of Orb of Annihilation, and of Incinerate.
enum { HALF_FACTOR = 1, QUARTER_FACTOR, FULL_RADIUS, HALF_RADIUS };
enum { FUEL_PER_HIT, BURST_DAMAGE, BURST_RADIUS, OUTER_DAMAGE, OUTER_RADIUS, BURST_DELAY };

Refusal arrow_plan(const World *world, const Unit *unit, const Ability *ability, Plan *plan) {
    if (plan->order.id != ability->order) return REFUSAL_UNKNOWN_ORDER;
    const Widget *target = order_widget(world, &plan->order);
    Cast cast = cast_of(unit, ability);
    Refusal refusal = cast_check_caster(world, &cast);
    if (refusal != ACCEPTED) return refusal;
    if (cast_admits(world, &cast, target) != ACCEPTED || weapon_for(world, unit, target) < 0) return REFUSAL_BAD_TARGET;
    plan->activity = ACTIVITY_ATTACK;
    return ACCEPTED;
}

void arrow_launch(World *world, Unit *unit, const Ability *ability, Clash *clash) {
    bool is_ordered = unit->activity.kind == ACTIVITY_ATTACK && unit->activity.order.id == ability->order;
    bool is_wanted = is_ordered || spell_is_autocast(unit, ability) || unit->owner->controller == CONTROL_COMPUTER ||
                     unit_is_creep(world, unit);
    Cast cast = cast_of(unit, ability);
    if (is_ordered) unit->activity.order.id = ORDER_ATTACK;
    clash->is_averted = !is_wanted || unit_has(unit, CONDITION_ILLUSION) || cast_check_caster(world, &cast) != ACCEPTED;
    if (!clash->is_averted) attack_join(world, unit, ability, clash);
    if (clash->is_averted) return;
    // As in retail, only an order counts as casting a spell.
    cast_aim(&cast, clash->target, clash->target->position);
    for (EventKind kind = EVENT_SPELL_CHANNEL; is_ordered && kind <= EVENT_SPELL_END; kind++)
        cast_tell(world, &cast, kind);
    SpellTweak terms = spell_terms(unit, ability->type, ability->level);
    if (terms.cooldown > 0) cooldown_start(world, unit, ability->type_id, time_from_seconds(terms.cooldown));
    spell_give_mana(world, unit, -(float)terms.mana_cost);
}

void arrow_launch_heavier(World *world, Unit *unit, const Ability *ability, Clash *clash) {
    arrow_launch(world, unit, ability, clash);
    if (!clash->is_averted) clash->shot->amount += ability_datum(ability, 0);
}

static void numb(World *world, Unit *unit, const Ability *ability, Clash *clash) {
    const float *data = ability_level(ability)->data;
    venom_apply(world, unit, ability, clash, (Venom){0, data[1], data[2], data[3]}, 0);
}

static void poison(World *world, Unit *unit, const Ability *ability, Clash *clash) {
    const float *data = ability_level(ability)->data;
    venom_apply(world, unit, ability, clash, (Venom){data[1], data[3], data[2], data[4]}, CONDITION_POISONED);
}

static void annihilate(World *world, Unit *unit, const Ability *ability, Clash *clash) {
    const AbilityLevel *level = ability_level(ability);
    Vec2 centre = clash->target->position;
    IdArray near = {0};
    targets_collect(world, level->targets, unit->owner, unit, centre, level->area, &near);
    array_each (id, &near) {
        Unit *other = world_unit(world, *id);
        if (!other || other == clash->victim) continue;
        float distance = vec2_distance(unit_position(other), centre) - other->type->collision;
        Damage damage = clash->damage;
        damage.amount = clash->shot->amount;
        if (distance > level->data[FULL_RADIUS])
            damage.amount *= level->data[distance <= level->data[HALF_RADIUS] ? HALF_FACTOR : QUARTER_FACTOR];
        damage_deal(world, damage, &other->widget);
    }
    array_free(&near);
}

// The buff counts the hits. It goes on before the damage, so that a killing blow sets it off.
static void kindle(World *world, Unit *unit, const Ability *ability, Clash *clash) {
    Buff buff = buff_from(ability, unit, BUFF_CURSE);
    const Buff *old = unit_buff(clash->victim, buff.type_id);
    buff.amount = (old ? old->amount : 0) + 1;
    if (buff_apply(world, clash->victim, buff, buff_duration(world, ability, clash->victim)))
        clash->damage.amount += buff.amount * ability_datum(ability, FUEL_PER_HIT);
}

static void burst(World *world, Unit *unit, const Ability *cause, Clash *clash) {
    const Unit *source = world_unit(world, clash->buff->source);
    if (!source) return;
    Cast cast = cast_of(source, cause);
    cast_aim(&cast, NULL, unit_position(unit));
    art_flash(world, ability_buff_art(world, cause), SPECIAL_ART, NULL, cast.point);
    cast_linger(world, &cast, period_from_seconds(ability_datum(cause, BURST_DELAY)), FOREVER);
}

static Time explode(World *world, Cast *cast) {
    IdArray near = cast_collect(world, cast, cast->point,
                                float_max(cast_datum(cast, BURST_RADIUS), cast_datum(cast, OUTER_RADIUS)));
    array_each (id, &near) {
        Unit *other = world_unit(world, *id);
        if (!other || other->type->is_building) continue;
        bool is_close =
            vec2_within(unit_position(other), cast->point, cast_datum(cast, BURST_RADIUS) + other->type->collision);
        cast_damage(world, cast, other, cast_datum(cast, is_close ? BURST_DAMAGE : OUTER_DAMAGE));
    }
    array_free(&near);
    return 0;
}

static void join_against_creatures(World *world, Unit *unit, const Ability *ability, Clash *clash) {
    clash->is_averted = clash->victim && clash->victim->type->is_building;
    if (!clash->is_averted) (ability->order ? arrow_launch : attack_join)(world, unit, ability, clash);
}

static const Behaviour incinerate = {"ANic", ABILITY_PASSIVE | ABILITY_ORB,
                                     .on = {[CLASH_LAUNCH] = join_against_creatures, [CLASH_IMPACT] = kindle},
                                     .buff.on[CLASH_DEATH] = burst, .spell = SPELL_OF(NULL, .tick = explode)};
static const Behaviour incinerating_arrow = {
    "ANia", ABILITY_ORB, .parent = &incinerate, .plan = arrow_plan,
    .spell = SPELL_OF("incineratearrow", SPELL_AT_WIDGET | SPELL_AUTOCAST, .tick = explode)};

const Behaviour *const arrow_behaviours[] = {
    ARROW("AHfa", "flamingarrowstarg", arrow_launch_heavier, .on[CLASH_HIT] = attack_flash),
    ARROW("AHca", "coldarrowstarg", arrow_launch_heavier, .on[CLASH_HIT] = numb),
    ARROW("AEpa", "poisonarrowstarg", arrow_launch_heavier, .on[CLASH_HIT] = poison),
    ARROW("Afak", "flamingattacktarg", arrow_launch_heavier, .on[CLASH_HIT] = annihilate),
    &incinerate,
    &incinerating_arrow,
    NULL};
