// Spells that give life and mana back.
#include "sim/abilities/spells/families.h"
#include "sim/abilities/spells/parts.h"

static float mana_lacking(const World *world, const Unit *unit) { return unit->mana.max - unit_mana(world, unit); }

static bool is_hurt(const World *world, UNUSED const Cast *cast, const Unit *unit) {
    return unit_life_lacking(world, unit) > 0;
}
static void heal(World *world, Cast *cast, Unit *unit) { spell_heal(world, unit, cast_datum(cast, 0)); }

// Those near that the spell `helps`, with the one that lacks most first.
static IdArray neediest(const World *world, const Cast *cast, float (*need)(const World *, const Cast *, const Unit *),
                        int32_t most) {
    IdArray near = cast_collect(world, cast, cast->origin, cast->level->area), chosen = {0};
    while (chosen.count < most) {
        Id best = 0;
        float greatest = 0;
        array_each (id, &near) {
            const Unit *unit = world_unit(world, *id);
            float lack = unit ? need(world, cast, unit) : 0;
            if (lack <= greatest) continue;
            greatest = lack;
            best = *id;
        }
        if (!best) break;
        ids_remove(&near, best);
        array_push(&chosen, best);
    }
    array_free(&near);
    return chosen;
}

enum { AURA_LIFE, AURA_MANA, AURA_LEAST_LIFE, AURA_LEAST_MANA, AURA_MOST_CHARGED };

// It gives no mana to itself, or to others of its kind.
static float aura_need(const World *world, const Cast *cast, const Unit *unit) {
    bool takes_mana = cast_datum(cast, AURA_MANA) > 0 && unit->type != cast->caster->type;
    float life = cast_datum(cast, AURA_LIFE) > 0 ? unit_life_lacking(world, unit) : 0;
    float mana = takes_mana ? mana_lacking(world, unit) : 0;
    return (life >= cast_datum(cast, AURA_LEAST_LIFE) ? life : 0) +
           (mana >= cast_datum(cast, AURA_LEAST_MANA) ? mana : 0);
}
static bool aura_helps(const World *world, const Cast *cast, const Unit *unit) {
    return aura_need(world, cast, unit) > 0;
}

// Its Cast column is how many it serves. The first is paid for already, and only so many of them cost mana.
static void replenish_near(World *world, Cast *cast) {
    float cost = (float)cast->caster->casting.mana_paid;
    IdArray served = neediest(world, cast, aura_need, few(float_to_int(cast->level->cast_time)));
    for (int32_t i = 0; i < served.count; i++) {
        Unit *unit = world_unit(world, served.items[i]);
        bool is_charged = i > 0 && i < cast_count(cast, AURA_MOST_CHARGED);
        if (is_charged && unit_mana(world, cast->caster) < cost) break;
        if (is_charged) spell_give_mana(world, cast->caster, -cost);
        cast_flash(world, cast, TARGET_ART, &unit->widget);
        spell_heal(world, unit, cast_datum(cast, AURA_LIFE));
        if (unit->type != cast->caster->type) spell_give_mana(world, unit, cast_datum(cast, AURA_MANA));
    }
    array_free(&served);
}

static bool whenever_it_helps(UNUSED const World *world, UNUSED Cast *cast) { return true; }

// The first two are what a point of mana and a hit point cost the well.
enum { WELL_MANA_COST, WELL_LIFE_COST, WELL_RESERVE, WELL_FILLS_BY_NIGHT = 4 };
enum { WELL_WAIT = SECOND / 4 };

static float mana_bill(const World *world, const Cast *cast, const Unit *unit) {
    return mana_lacking(world, unit) * float_max(cast_datum(cast, WELL_MANA_COST), 0);
}
static float life_bill(const World *world, const Cast *cast, const Unit *unit) {
    return unit_life_lacking(world, unit) * float_max(cast_datum(cast, WELL_LIFE_COST), 0);
}
static float well_need(const World *world, const Cast *cast, const Unit *unit) {
    return unit == cast->caster ? 0 : mana_bill(world, cast, unit) + life_bill(world, cast, unit);
}
static bool well_helps(const World *world, const Cast *cast, const Unit *unit) {
    return well_need(world, cast, unit) > 0;
}

// Life and mana get half each, and either takes what the other leaves.
static void drink(World *world, const Cast *cast) {
    Unit *unit = cast->unit;
    float water = unit_mana(world, cast->caster);
    float for_life =
        float_min(life_bill(world, cast, unit), float_max(water / 2, water - mana_bill(world, cast, unit)));
    float for_mana = float_min(mana_bill(world, cast, unit), water - for_life);
    if (for_life + for_mana <= 0) return;
    cast_flash(world, cast, CASTER_ART, &cast->caster->widget);
    cast_flash(world, cast, SPECIAL_ART, cast->target);
    spell_give_mana(world, cast->caster, -(for_life + for_mana));
    if (for_life > 0) spell_heal(world, unit, for_life / cast_datum(cast, WELL_LIFE_COST));
    if (for_mana > 0) spell_give_mana(world, unit, for_mana / cast_datum(cast, WELL_MANA_COST));
}

static bool is_at_well(const Cast *cast) {
    return vec2_within(unit_position(cast->caster), cast->target->position,
                       cast->level->area + cast->unit->type->collision);
}

static Refusal check_well(UNUSED const World *world, const Cast *cast) {
    if (!cast->unit) return REFUSAL_BAD_TARGET;
    bool can_come = cast->unit->owner == cast->player && cast->unit->stats.speed > 0;
    return can_come || is_at_well(cast) ? ACCEPTED : REFUSAL_OUT_OF_RANGE;
}

static void offer_drink(World *world, Cast *cast) {
    if (!cast->unit) return;
    if (is_at_well(cast))
        drink(world, cast);
    else
        order_give(world, cast->unit, order_at_widget(ORDER_SMART, &cast->caster->widget), false);
}

// A unit that is sent to a well drinks when it gets there.
static void hear_errand(World *world, Unit *unit, UNUSED Ability *none) {
    if (unit->activity.kind != ACTIVITY_ESCORT || unit->activity.since != world->time) return;
    const Unit *well = world_unit(world, unit->activity.order.target);
    const Ability *ability = well ? unit_ability_coded(well, RAWCODE("Ambt")) : NULL;
    if (!ability || !ability_is_usable(world, well, ability)) return;
    Cast cast = cast_of(well, ability);
    cast_aim(&cast, &unit->widget, cast.point);
    cast_linger(world, &cast, 0, FOREVER);
}

static Time await_drinker(World *world, Cast *cast) {
    if (!cast->caster || !unit_is_alive(cast->caster) || cast->caster->is_site || !cast->unit ||
        cast_admits(world, cast, cast->target) != ACCEPTED)
        return 0;
    if (!is_at_well(cast)) return cast->unit->activity.order.target == cast->caster_id ? WELL_WAIT : 0;
    drink(world, cast);
    return 0;
}

static bool pick_drinker(const World *world, Cast *cast) {
    if (unit_mana(world, cast->caster) < cast_datum(cast, WELL_RESERVE)) return false;
    IdArray chosen = neediest(world, cast, well_need, 1);
    const Unit *unit = chosen.count ? world_unit(world, chosen.items[0]) : NULL;
    array_free(&chosen);
    if (unit) cast_aim(cast, &unit->widget, cast->point);
    return unit && well_need(world, cast, unit) >= cast_datum(cast, WELL_RESERVE);
}

// The ability's `tally` is whether it is day.
static void note_day(World *world, UNUSED Unit *unit, Ability *ability) { ability->tally = !world->daylight.is_night; }

static void note_dawn_or_dusk(World *world, Unit *unit, Ability *ability) {
    note_day(world, unit, ability);
    unit_refresh(world, unit);
}

static void dry_by_day(UNUSED const Unit *unit, const Ability *ability, UnitStats *stats) {
    if (ability->tally != 0 && ability_datum(ability, WELL_FILLS_BY_NIGHT) != 0) stats->mana_regeneration = 0;
}

static const Behaviour well = {
    "Ambt", .hear = {[MOMENT_INIT] = note_day, [MOMENT_DAYLIGHT] = note_dawn_or_dusk}, .add_stats = dry_by_day,
    .spell = SPELL_OF("recharge", SPELL_AT_WIDGET | SPELL_AUTOCAST | SPELL_FRIENDLY | SPELL_NO_POINT | SPELL_OWN_ART,
                      HINT_ALWAYS, .effect = offer_drink, .tick = await_drinker, .check = check_well,
                      .helps = well_helps, .choose = pick_drinker)};
const Behaviour well_hooks = {.flags = ABILITY_INNATE, .hear[MOMENT_ACTIVITY_REPLACED] = hear_errand};

enum { TREE_RIP_TIME, TREE_EAT_TIME, TREE_LIFE };

static void grasp_tree(World *world, Cast *cast) {
    Time rip = cast_time_of(cast, TREE_RIP_TIME), eat = cast_time_of(cast, TREE_EAT_TIME);
    cast_channel(world, cast, rip, eat > rip ? eat : rip);
}

static Time eat_tree(World *world, Cast *cast) {
    Widget *tree = cast->target;
    if (!cast->caster || !widget_is_present(tree)) return 0;
    cast_aim(cast, NULL, cast->point);
    cast_flash(world, cast, SPECIAL_ART, &cast->caster->widget);
    Time duration = period_from_seconds(cast->level->duration);
    Buff buff = cast_buff(cast, BUFF_POSITIVE);
    buff.bonus.life_regeneration = cast_datum(cast, TREE_LIFE) / time_to_seconds(duration);
    buff_apply(world, cast->caster, buff, duration);
    widget_kill(world, tree, cast->caster);
    return FOREVER;
}

static bool pick_tree(const World *world, Cast *cast) {
    if (unit_buff(cast->caster, buff_type(&cast->ability, 0, NULL))) return false;
    IdArray near = cast_collect(world, cast, cast->origin, cast->level->range + cast->caster->type->collision);
    if (near.count) cast_aim(cast, world_widget(world, near.items[0]), cast->point);
    array_free(&near);
    return cast->target;
}

#define HEAL(code) \
    SPELL(code, "heal", SPELL_AT_WIDGET | SPELL_AUTOCAST, HINT_ALLY_HURT, .touch = heal, .helps = is_hurt)
#define REPLENISH(code, order)                                                                             \
    SPELL(code, order, SPELL_SPREADS | SPELL_AUTOCAST | SPELL_FRIENDLY | SPELL_OWN_CAST_TIME, HINT_ALWAYS, \
          .effect = replenish_near, .helps = aura_helps, .choose = whenever_it_helps)

const Behaviour *const restoring_spells[] = {HEAL("Ahea"),
                                             HEAL("Anhe"),
                                             REPLENISH("Arpb", "replenish"),
                                             REPLENISH("Arpl", "replenishlife"),
                                             REPLENISH("Arpm", "replenishmana"),
                                             &well,
                                             SPELL("Aeat", "eattree", SPELL_AT_WIDGET | SPELL_CHANNELS | SPELL_NO_POINT,
                                                   HINT_IN_DANGER, .effect = grasp_tree, .tick = eat_tree,
                                                   .choose = pick_tree),
                                             NULL};
