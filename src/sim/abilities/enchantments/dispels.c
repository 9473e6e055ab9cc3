// Spells that end, eat or steal buffs.
#include "sim/abilities/enchantments/enchantments.h"

// The data fields of the plain dispels, of Purge and of Devour Magic.
enum { MANA_LOSS, SUMMON_DAMAGE, MOST_UNITS };
enum { SPEED_STEPS, ATTACK_SPEED_STEPS, PURGE_SUMMON_DAMAGE, UNIT_PAUSE, HERO_PAUSE, PURGE_MANA_LOSS };
enum { LIFE_PER_UNIT, MANA_PER_UNIT, LIFE_PER_BUFF, MANA_PER_BUFF, DEVOUR_SUMMON_DAMAGE, SPARES_FRIENDS };
// Stands for the buffs that lack BUFF_POSITIVE among the flags that a dispel spares.
enum { NEGATIVE = 1 << 30 };
enum { PURGE_PERIOD = SECOND / 10, LEAST_WORTH = 2 };

static void hurt_summon(World *world, const Cast *cast, Unit *unit, float amount) {
    if (!widget_is_invulnerable(&unit->widget)) {
        cast_damage(world, cast, unit, amount);
        return;
    }
    if (!world->content->constants.dispel_hurts_invulnerable || amount <= 0 || !unit_is_alive(unit)) return;
    float life = widget_life(world, &unit->widget) - amount;
    if (life > DEATH_THRESHOLD)
        widget_set_life(world, &unit->widget, life);
    else
        unit_kill(world, unit, cast->caster);
}

int32_t cast_dispel(World *world, const Cast *cast, Unit *unit, uint32_t spared, float summon_damage, float mana) {
    int32_t count =
        buffs_remove_flagged(world, unit, BUFF_DISPELLABLE | (spared & NEGATIVE ? BUFF_POSITIVE : 0), spared);
    spell_give_mana(world, unit, -mana);
    if (unit->classes & CLASS_SUMMONED) hurt_summon(world, cast, unit, summon_damage);
    return count;
}

// The first buff that the caster would rather the unit did not have; NULL for none.
static const Buff *unwanted_buff(const Cast *cast, const Unit *unit) {
    uint32_t side = cast_is_hostile_to(cast, unit) ? BUFF_POSITIVE : 0;
    array_each (buff, &unit->buffs)
        if ((buff->flags & (BUFF_DISPELLABLE | BUFF_POSITIVE)) == (BUFF_DISPELLABLE | side)) return buff;
    return NULL;
}

static bool has_unwanted_buff(UNUSED const World *world, const Cast *cast, const Unit *unit) {
    return unwanted_buff(cast, unit);
}

static bool is_worth_dispelling(const World *world, const Cast *cast, const Unit *unit) {
    return has_unwanted_buff(world, cast, unit) || (unit->classes & CLASS_SUMMONED && cast_is_hostile_to(cast, unit));
}

static int32_t worth_of_area(const World *world, const Cast *cast, Vec2 centre) {
    int32_t worth = 0;
    IdArray near = cast_collect(world, cast, centre, cast->level->area);
    array_each (id, &near) {
        const Unit *unit = world_unit(world, *id);
        if (unit && is_worth_dispelling(world, cast, unit))
            worth += 1 + unit->type->is_hero;
        else if (unit && unit->classes & CLASS_SUMMONED)
            worth--;
    }
    array_free(&near);
    return worth;
}

// A spell for an area wants a hero or two units in it. One for a unit takes the first that it would do good to.
static bool choose_target(const World *world, Cast *cast) {
    uint32_t flags = spell_flags(&cast->ability);
    if (!unit_is_embattled(world, cast->caster) && cast->ability.spell->flags & SPELL_SPREADS) return false;
    bool is_chosen = false;
    IdArray near = cast_collect(world, cast, cast->origin, float_min(cast->level->range, cast->caster->stats.sight));
    for (int32_t i = 0; i < near.count && !is_chosen; i++) {
        const Unit *unit = world_unit(world, near.items[i]);
        if (!unit || !is_worth_dispelling(world, cast, unit) || !vision_sees(world, cast->player, &unit->widget))
            continue;
        cast_aim(cast, flags & SPELL_AT_WIDGET ? &unit->widget : NULL, unit_position(unit));
        is_chosen = cast_check_aim(world, cast) == ACCEPTED &&
                    (!(flags & SPELL_SPREADS) || worth_of_area(world, cast, cast->point) >= LEAST_WORTH);
    }
    array_free(&near);
    return is_chosen;
}

static void dispel(World *world, Cast *cast, Unit *unit) {
    cast_dispel(world, cast, unit, 0, cast_datum(cast, SUMMON_DAMAGE), cast_datum(cast, MANA_LOSS));
}

static void dispel_area(World *world, Cast *cast) {
    cast_flash(world, cast, SPECIAL_ART, NULL);
    cast_flash(world, cast, EFFECT_ART, NULL);
    blight_set(world, box_around(cast->point, cast->level->area), cast->level->area, false);
    cast_spread(world, cast);
}

static void abolish(World *world, Cast *cast, Unit *unit) {
    bool is_hostile = cast_is_hostile_to(cast, unit);
    if (!world->content->constants.abolish_is_smart)
        dispel(world, cast, unit);
    else if (is_hostile)
        cast_dispel(world, cast, unit, NEGATIVE, cast_datum(cast, SUMMON_DAMAGE), cast_datum(cast, MANA_LOSS));
    else
        cast_dispel(world, cast, unit, BUFF_POSITIVE, 0, 0);
}

static bool is_next_in_chain(const World *world, const Cast *cast, const Unit *unit) {
    return ids_find(&cast->touched, unit->widget.id) < 0 && is_worth_dispelling(world, cast, unit);
}

static void hop(World *world, Cast *cast) {
    if (!cast->unit) return;
    array_push(&cast->touched, cast->target_id);
    cast_touch(world, cast, cast->unit);
    Unit *next = cast->touched.count < cast_count(cast, MOST_UNITS)
                     ? cast_nearest_fitting(world, cast, cast->point, is_next_in_chain)
                     : NULL;
    if (!next) return;
    Cast onward = *cast;
    cast_aim(&onward, &next->widget, unit_position(next));
    Cast *missile = cast_launch(world, &onward, cast->point, NULL);
    array_each (id, &cast->touched) array_push(&missile->touched, *id);
}

// The missile only shows where the magic went.
static void show_flight(World *world, const Cast *cast, const Unit *from, const Unit *to) {
    Cast flight = *cast;
    cast_aim(&flight, &to->widget, unit_position(to));
    cast_launch(world, &flight, unit_position(from), NULL);
}
static void end_flight(UNUSED World *world, UNUSED Cast *cast) {}

static void devour(World *world, Cast *cast, Unit *unit) {
    bool spares = cast_datum(cast, SPARES_FRIENDS) != 0 && !cast_is_hostile_to(cast, unit);
    float summon_damage = spares ? 0 : cast_datum(cast, DEVOUR_SUMMON_DAMAGE);
    bool is_food = summon_damage > 0 && unit->classes & CLASS_SUMMONED;
    float buffs = (float)cast_dispel(world, cast, unit, spares ? BUFF_POSITIVE : 0, summon_damage, 0);
    if ((buffs == 0 && !is_food) || !cast->caster) return;
    cast_flash(world, cast, SPECIAL_ART, &unit->widget);
    show_flight(world, cast, unit, cast->caster);
    spell_heal(world, cast->caster, cast_datum(cast, LIFE_PER_UNIT) + buffs * cast_datum(cast, LIFE_PER_BUFF));
    spell_give_mana(world, cast->caster, cast_datum(cast, MANA_PER_UNIT) + buffs * cast_datum(cast, MANA_PER_BUFF));
}

// From all of it down to none, in so many equal steps.
static float loss_at(float progress, float steps) { return steps >= 1 ? 1 - floorf(progress * steps) / steps : 0; }

// The buff keeps its length in seconds.
static void set_recovery(const World *world, const Unit *unit, Buff *buff, float elapsed) {
    const float *data = ability_level(&buff->cause)->data;
    buff->bonus.speed = -loss_at(elapsed / buff->amount, data[SPEED_STEPS]);
    buff->bonus.attack_speed = -loss_at(elapsed / buff->amount, data[ATTACK_SPEED_STEPS]);
    buff->conditions =
        elapsed < data[unit_resists_spells(world, unit) ? HERO_PAUSE : UNIT_PAUSE] ? CONDITION_ROOTED : 0;
}

static void recover(World *world, Unit *unit, const Buff *copy) {
    Buff *buff = buff_held(unit, copy);
    set_recovery(world, unit, buff, float_max(buff->amount - time_to_seconds(alarm_remaining(world, buff->alarm)), 0));
    if (buff->conditions != copy->conditions || buff->bonus.speed != copy->bonus.speed ||
        buff->bonus.attack_speed != copy->bonus.attack_speed)
        conditions_refresh(world, unit, NULL);
}

static void purge(World *world, Cast *cast, Unit *unit) {
    bool is_hostile = cast_is_hostile_to(cast, unit);
    cast_flash(world, cast, SPECIAL_ART, &unit->widget);
    cast_dispel(world, cast, unit, 0, is_hostile ? cast_datum(cast, PURGE_SUMMON_DAMAGE) : 0,
                is_hostile ? cast_datum(cast, PURGE_MANA_LOSS) : 0);
    Buff buff = cast_buff(cast, BUFF_CURSE);
    buff.amount = time_to_seconds(cast_duration(world, cast, unit));
    buff.period = PURGE_PERIOD;
    if (!is_hostile || buff.amount <= 0) return;
    set_recovery(world, unit, &buff, 0);
    cast_give(world, cast, unit, buff);
}

static void purge_by_orb(World *world, Unit *unit, const Ability *ability, Clash *clash) {
    Cast cast = cast_of(unit, ability);
    if (cast_admits(world, &cast, clash->target) == ACCEPTED) purge(world, &cast, clash->victim);
}

// The cast's stage is the type of the buff, and its amount says whether that is positive.
static bool could_bear_it(const World *world, const Cast *cast, const Unit *unit) {
    return cast_is_hostile_to(cast, unit) == (cast->amount == 0) && !unit_buff(unit, (Rawcode)cast->stage) &&
           !(unit->classes & (CLASS_MECHANICAL | CLASS_WARD)) && !unit->type->is_building &&
           !widget_is_invulnerable(&unit->widget) && unit->owner != world_neutral(world, NEUTRAL_PASSIVE);
}

static void steal(World *world, Cast *cast, Unit *unit) {
    const Buff *found = unwanted_buff(cast, unit);
    if (!found) return;
    Buff buff = *found;
    Time left = buff.alarm ? alarm_remaining(world, buff.alarm) + 1 : 0;
    buff_end(world, unit, &buff, BUFF_REMOVED);
    cast->stage = (int32_t)buff.type_id;
    cast->amount = buff.flags & BUFF_POSITIVE ? 1 : 0;
    Unit *heir = cast_nearest_fitting(world, cast, cast->origin, could_bear_it);
    if (!heir) return;
    buff.source = cast->caster_id;
    buff.player_slot = cast->player_slot;
    show_flight(world, cast, unit, heir);
    buff_apply(world, heir, buff, left);
}

enum { OVER_AREA = SPELL_AT_POINT | SPELL_SPREADS };
#define DISPEL_AREA(code, order) \
    SPELL(code, order, OVER_AREA, HINT_ALWAYS, .effect = dispel_area, .touch = dispel, .choose = choose_target)

const Behaviour *const dispel_behaviours[] = {
    DISPEL_AREA("Adis", "dispel"),
    DISPEL_AREA("Adch", "disenchant"),
    DISPEL_AREA("AIdi", NULL),
    SPELL("Aadm", "autodispel", SPELL_AT_WIDGET | SPELL_AUTOCAST, HINT_ALWAYS, .touch = abolish,
          .check = cast_check_unit, .choose = choose_target),
    SPELL("AIdc", "dispel", SPELL_AT_WIDGET | SPELL_MISSILE, HINT_ALWAYS, .touch = dispel, .hit = hop,
          .choose = choose_target),
    SPELL("Advm", "devourmagic", OVER_AREA, HINT_ALWAYS, .touch = devour, .hit = end_flight, .choose = choose_target),
    &(const Behaviour){"Aprg", .buff.tick = recover,
                       .spell = SPELL_OF("purge", SPELL_AT_WIDGET, HINT_ALWAYS, .touch = purge,
                                         .check = cast_check_unit, .choose = choose_target)},
    PASSIVE_ORB("AIlp", .on[CLASH_LAUNCH] = attack_join, .on[CLASH_HIT] = purge_by_orb, .buff.tick = recover),
    SPELL("Asps", "spellsteal", SPELL_AT_WIDGET | SPELL_AUTOCAST, HINT_ALWAYS, .touch = steal, .hit = end_flight,
          .helps = has_unwanted_buff, .choose = choose_target),
    NULL};
