// Spells that strike one unit, or heal one kind and harm the other.
#include "sim/abilities/spells/parts.h"

static bool is_undead(const Unit *unit) { return unit->classes & CLASS_UNDEAD; }

static Refusal check_two_faced(const World *world, const Cast *cast, bool heals_undead) {
    const Unit *unit = cast->unit;
    if (!unit) return REFUSAL_BAD_TARGET;
    bool heals = is_undead(unit) == heals_undead;
    if (heals == cast_is_hostile_to(cast, unit)) return REFUSAL_BAD_TARGET;
    if (heals) return unit_life_lacking(world, unit) > 0 ? ACCEPTED : REFUSAL_NOT_NEEDED;
    return widget_is_invulnerable(&unit->widget) ? REFUSAL_BAD_TARGET : ACCEPTED;
}
static Refusal check_light(const World *world, const Cast *cast) { return check_two_faced(world, cast, false); }
static Refusal check_coil(const World *world, const Cast *cast) { return check_two_faced(world, cast, true); }

static void heal_or_harm(World *world, Cast *cast, Unit *unit) {
    if (cast_is_hostile_to(cast, unit))
        cast_damage(world, cast, unit, cast_datum(cast, 0) / 2);
    else
        spell_heal(world, unit, cast_datum(cast, 0));
}

static void coil(World *world, Cast *cast, Unit *unit) {
    cast_flash(world, cast, SPECIAL_ART, &unit->widget);
    if (cast_is_hostile_to(cast, unit)) cast_prod(world, cast, unit);
    heal_or_harm(world, cast, unit);
}

// The bolt shows at once, and its work is done after the delay.
static void loose_bolt(World *world, Cast *cast, int32_t delay_field, int32_t lifetime_field) {
    art_bolt(world, cast_art(cast), 0, &cast->caster->widget, cast->target, cast_time_of(cast, lifetime_field));
    cast_flash(world, cast, TARGET_ART, cast->target);
    cast_linger(world, cast, cast_time_of(cast, delay_field), FOREVER);
    if (cast->unit) cast_prod(world, cast, cast->unit);
}

enum { BURN_MANA, BURN_DELAY, BURN_LIFETIME };

static Refusal check_burn(UNUSED const World *world, const Cast *cast) {
    return cast->unit && cast->unit->mana.max > 0 ? ACCEPTED : REFUSAL_BAD_TARGET;
}
static void start_burn(World *world, Cast *cast) { loose_bolt(world, cast, BURN_DELAY, BURN_LIFETIME); }

static Time burn(World *world, Cast *cast) {
    if (cast->unit && cast_admits(world, cast, cast->target) == ACCEPTED)
        cast_damage(world, cast, cast->unit, -spell_give_mana(world, cast->unit, -cast_datum(cast, BURN_MANA)));
    return 0;
}

enum { FINGER_DELAY, FINGER_LIFETIME, FINGER_DAMAGE };

static void point_finger(World *world, Cast *cast) { loose_bolt(world, cast, FINGER_DELAY, FINGER_LIFETIME); }

static Time shatter(World *world, Cast *cast) {
    Damage damage = {cast->caster,  cast->player, cast_datum(cast, FINGER_DAMAGE),
                     ATTACK_SPELLS, DAMAGE_DEATH, .shatters = true};
    if (cast->target) damage_deal(world, damage, cast->target);
    return 0;
}

enum { NOVA_AREA_DAMAGE, NOVA_TARGET_DAMAGE };

static void chill(World *world, const Cast *cast, Unit *unit) { unit_chill(world, unit, &cast->ability, cast->caster); }

static void frost_nova(World *world, Cast *cast) {
    cast_flash(world, cast, EFFECT_ART, NULL);
    if (cast->unit) cast_prod(world, cast, cast->unit);
    volley_damage(world, cast, cast->point, cast->level->area,
                  (Volley){cast_datum(cast, NOVA_AREA_DAMAGE), 0, 1, chill});
    cast_damage_widget(world, cast, cast->target, cast_datum(cast, NOVA_TARGET_DAMAGE));
}

const Behaviour *const strike_spells[] = {
    SPELL("AHhb", "holybolt", SPELL_AT_WIDGET, HINT_ALLY_HURT, HINT_ENEMY, .touch = heal_or_harm, .check = check_light),
    SPELL("AUdc", "deathcoil", SPELL_AT_WIDGET | SPELL_MISSILE, HINT_ALLY_HURT, HINT_ENEMY, .touch = coil,
          .check = check_coil),
    SPELL("AEmb", "manaburn", SPELL_AT_WIDGET, HINT_ENEMY, .effect = start_burn, .tick = burn, .check = check_burn,
          .helps = cast_finds_mana),
    SPELL("ANfd", "fingerofdeath", SPELL_AT_WIDGET, HINT_ENEMY, .effect = point_finger, .tick = shatter),
    SPELL("AUfn", "frostnova", SPELL_AT_WIDGET | SPELL_HOSTILE, HINT_ENEMY_CROWD, HINT_ENEMY, .effect = frost_nova),
    NULL};
