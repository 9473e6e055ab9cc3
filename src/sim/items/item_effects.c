// What potions, scrolls, tomes and runes do.
#include "sim/abilities/casting/spell.h"
#include "sim/items/item_use.h"

// The data fields of regeneration over time.
enum { REGAINED_LIFE, REGAINED_MANA, ALLOWED_WHEN_FULL, NEEDS_NO_TARGET, ENDS_ON_DAMAGE };
// A computer rests with a salve below this share.
#define LOW_SHARE 0.4F

// Maps make items that only run a trigger from ones that restore nothing, so those can always be used.
static bool lacks(const World *world, const Unit *unit, float life, float mana) {
    return (life <= 0 && mana <= 0) || (life > 0 && unit_life_lacking(world, unit) > 0) ||
           (mana > 0 && unit_mana(world, unit) < unit->mana.max);
}
static bool lacks_life(const World *world, const Cast *cast, const Unit *unit) {
    return lacks(world, unit, cast_datum(cast, 0), 0);
}
static bool lacks_mana(const World *world, const Cast *cast, const Unit *unit) {
    return lacks(world, unit, 0, cast_datum(cast, 0));
}
static bool lacks_either(const World *world, const Cast *cast, const Unit *unit) {
    return lacks(world, unit, cast_datum(cast, 0), cast_datum(cast, 1));
}

static void restore_life(World *world, Cast *cast, Unit *unit) { spell_heal(world, unit, cast_datum(cast, 0)); }
static void restore_mana(World *world, Cast *cast, Unit *unit) { spell_give_mana(world, unit, cast_datum(cast, 0)); }
static void restore_both(World *world, Cast *cast, Unit *unit) {
    spell_heal(world, unit, cast_datum(cast, 0));
    spell_give_mana(world, unit, cast_datum(cast, 1));
}

static void protect(World *world, Cast *cast, Unit *unit) {
    Buff buff = cast_buff(cast, BUFF_BLESSING);
    buff.bonus.armor = cast_datum(cast, 0);
    buff_apply(world, unit, buff, cast_duration(world, cast, unit));
    spell_heal(world, unit, cast_datum(cast, 1));
    spell_give_mana(world, unit, cast_datum(cast, 2));
}

static void hasten(World *world, Cast *cast, Unit *unit) {
    Buff buff = cast_buff(cast, BUFF_BLESSING);
    buff.bonus.speed = cast_datum(cast, 0);
    buff_apply(world, unit, buff, cast_duration(world, cast, unit));
}

static void shield(World *world, Cast *cast, Unit *unit) {
    Buff buff = cast_buff(cast, BUFF_POSITIVE);
    buff.conditions = CONDITION_INVULNERABLE;
    buff_apply(world, unit, buff, cast_duration(world, cast, unit));
}

// Its buffs are for both, for life and for mana, so a salve and a mana potion work side by side.
static Rawcode regeneration_buff(const Cast *cast) {
    int32_t index = cast_datum(cast, REGAINED_MANA) == 0 ? 1 : cast_datum(cast, REGAINED_LIFE) == 0 ? 2 : 0;
    return buff_type(&cast->ability, int_clamp(index, 0, int_max(cast->level->buffs.count - 1, 0)), NULL);
}

static void regenerate(World *world, Cast *cast, Unit *unit) {
    Time duration = cast_duration(world, cast, unit);
    if (!duration) {
        restore_both(world, cast, unit);
        return;
    }
    Buff buff = cast_buff(cast, BUFF_BLESSING | (cast_datum(cast, ENDS_ON_DAMAGE) != 0 ? BUFF_ENDS_ON_DAMAGE : 0));
    buff.type_id = regeneration_buff(cast);
    buff.bonus.life_regeneration = cast_datum(cast, REGAINED_LIFE) / time_to_seconds(duration);
    buff.bonus.mana_regeneration = cast_datum(cast, REGAINED_MANA) / time_to_seconds(duration);
    buff_apply(world, unit, buff, duration);
}

static bool would_regenerate(const World *world, const Cast *cast, const Unit *unit) {
    return cast_datum(cast, ALLOWED_WHEN_FULL) != 0 || lacks_either(world, cast, unit);
}

static uint32_t aim_salve(const AbilityLevel *level) {
    return level->data[NEEDS_NO_TARGET] == 0 && level->area <= 0 ? SPELL_AT_WIDGET : 0;
}

// A blow would end it.
static bool when_resting(const World *world, Cast *cast) {
    const Unit *unit = cast->caster;
    const Gauge *gauge = cast_datum(cast, REGAINED_LIFE) > 0 ? &unit->widget.life : &unit->mana;
    if (aim_salve(cast->level)) cast_aim(cast, &unit->widget, cast->point);
    return unit_idle_time(world, unit) > 0 && !unit_is_embattled(world, unit) &&
           !unit_buff(unit, regeneration_buff(cast)) && gauge_read(gauge, world->time) < LOW_SHARE * gauge->max;
}

static bool is_hero(UNUSED const World *world, UNUSED const Cast *cast, const Unit *unit) { return unit->hero.level; }

static void teach_attributes(World *world, Cast *cast, Unit *unit) {
    for (Attribute attribute = 0; attribute < ATTRIBUTE_COUNT; attribute++) {
        int32_t bonus = item_attribute_bonus(cast->level, attribute);
        hero_set_base_attribute(world, unit, attribute,
                                int_add_saturating(hero_base_attribute(unit, attribute), bonus));
    }
}

static void teach_experience(World *world, Cast *cast, Unit *unit) {
    hero_add_experience(world, unit, cast_count(cast, 0));
}

static void teach_levels(World *world, Cast *cast, Unit *unit) {
    hero_raise_to_level(world, unit, int_add_saturating(unit->hero.level, cast_count(cast, 0)));
}

// The new life is gained outright, rather than the unit's share of it.
static void toughen(World *world, Cast *cast, Unit *unit) {
    Gauge *life = &unit->widget.life;
    float missing = unit_life_lacking(world, unit);
    unit->base.max_life += cast_datum(cast, 0);
    unit_refresh(world, unit);
    widget_set_life(world, &unit->widget, float_max(life->max - missing, gauge_read(life, world->time)));
}

static void give_gold(World *world, Cast *cast) {
    player_add_state(world, cast->player, STATE_GOLD, cast_count(cast, 0));
}
static void give_lumber(World *world, Cast *cast) {
    player_add_state(world, cast->player, STATE_LUMBER, cast_count(cast, 0));
}

const Behaviour *const item_effect_behaviours[] = {
    SPELL("AIhe", NULL, 0, HINT_IN_DANGER, .touch = restore_life, .helps = lacks_life),
    SPELL("AIma", NULL, 0, HINT_DRAINED, .touch = restore_mana, .helps = lacks_mana),
    SPELL("AIre", NULL, 0, HINT_IN_DANGER, .touch = restore_both, .helps = lacks_either),
    SPELL("AIha", NULL, SPELL_SPREADS, HINT_IN_DANGER, .touch = restore_life, .helps = lacks_life),
    SPELL("AImr", NULL, SPELL_SPREADS, HINT_DRAINED, .touch = restore_mana, .helps = lacks_mana),
    SPELL("AIra", NULL, SPELL_SPREADS, HINT_IN_DANGER, .touch = restore_both, .helps = lacks_either),
    SPELL("AIam", NULL, .touch = teach_attributes, .helps = is_hero),
    SPELL("AIim", NULL, .touch = teach_attributes, .helps = is_hero),
    SPELL("AIsm", NULL, .touch = teach_attributes, .helps = is_hero),
    SPELL("AIxm", NULL, .touch = teach_attributes, .helps = is_hero),
    SPELL("AIem", NULL, .touch = teach_experience, .helps = is_hero),
    SPELL("AIlm", NULL, .touch = teach_levels, .helps = is_hero),
    SPELL("AImi", NULL, .touch = toughen),
    SPELL("AIgo", NULL, .effect = give_gold),
    SPELL("AIlu", NULL, .effect = give_lumber),
    SPELL("AIrg", NULL, SPELL_SPREADS, HINT_ALWAYS, .touch = regenerate, .helps = would_regenerate,
          .more_flags = aim_salve, .choose = when_resting),
    SPELL("AIda", NULL, SPELL_SPREADS, .touch = protect),
    SPELL("AIsp", NULL, .touch = hasten),
    SPELL("AIsa", NULL, SPELL_SPREADS, .touch = hasten),
    SPELL("AIvu", NULL, .touch = shield),
    NULL};
