// Spells that take a unit from its owner.
#include "sim/abilities/summons/parts.h"

enum { HIGHEST_CREEP_LEVEL, MANA_PER_LIFE, CHARGES_FOR_CURRENT_LIFE };
enum { CASTER_DAMAGE_FACTOR = 1, TARGET_INVULNERABLE_MEANWHILE, TARGET_IMMUNE_MEANWHILE };

static Refusal check_level(const World *world, const Cast *cast) {
    bool takes_own = cast->level->targets & TARGET_PLAYER;
    if (!cast->unit || (cast->unit->owner == cast->player && !takes_own)) return REFUSAL_BAD_TARGET;
    return check_creep_level(world, cast->unit, cast_datum(cast, HIGHEST_CREEP_LEVEL));
}

static void take_over(World *world, Cast *cast, Unit *unit) {
    unit->widget.look.team_color = cast->player->color;
    unit_set_owner(world, unit, cast->player);
}

static float mana_to_control(const World *world, const Cast *cast, const Unit *unit) {
    float life =
        cast_datum(cast, CHARGES_FOR_CURRENT_LIFE) != 0 ? widget_life(world, &unit->widget) : unit->widget.life.max;
    return life * cast_datum(cast, MANA_PER_LIFE);
}

static Refusal check_summon(const World *world, const Cast *cast) {
    if (!cast->unit || !(cast->unit->classes & CLASS_SUMMONED)) return REFUSAL_BAD_TARGET;
    float cost = (float)spell_terms(cast->caster, cast->ability.type, cast->ability.level).mana_cost;
    if (unit_mana(world, cast->caster) < cost + mana_to_control(world, cast, cast->unit)) return REFUSAL_NO_MANA;
    return check_level(world, cast);
}

static void control_summon(World *world, Cast *cast, Unit *unit) {
    spell_give_mana(world, cast->caster, -mana_to_control(world, cast, unit));
    take_over(world, cast, unit);
    if (cast->level->buffs.count) buff_apply(world, unit, cast_buff(cast, BUFF_POSITIVE), 0);
}

static void possess(World *world, Cast *cast, Unit *unit) {
    if (!cast->caster || !unit_is_alive(cast->caster)) return;
    // First, so that the two never eat at once.
    unit_destroy(world, cast->caster, NULL);
    if (unit_is_alive(unit)) take_over(world, cast, unit);
}

// The channel keeps its victim aside, because it may make that an invalid target.
static void seize(World *world, Cast *cast) {
    Unit *victim = cast->unit;
    Time duration = period_from_seconds(time_to_seconds(buff_duration(world, &cast->ability, victim)));
    Cast struggle = *cast;
    cast_aim(&struggle, NULL, cast->point);
    Cast *kept = cast_channel(world, &struggle, WATCH_PERIOD, duration);
    array_push(&kept->touched, victim->widget.id);
    cast_launch(world, &struggle, cast->origin, NULL);

    Buff held = cast_buff(cast, BUFF_PLAIN | BUFF_MAGIC), exposed = cast_buff(cast, BUFF_POSITIVE);
    held.conditions = CONDITION_STUNNED |
                      (cast_datum(cast, TARGET_INVULNERABLE_MEANWHILE) != 0 ? CONDITION_INVULNERABLE : 0) |
                      (cast_datum(cast, TARGET_IMMUNE_MEANWHILE) != 0 ? CONDITION_MAGIC_IMMUNE : 0);
    exposed.type_id = buff_type(&cast->ability, 1, "Bpoc");
    buff_apply(world, cast->caster, exposed, duration + STEP_TIME);
    buff_apply(world, victim, held, duration + STEP_TIME);
}

// NULL once it is gone or has been freed.
static Unit *seized_by(const World *world, const Cast *cast) {
    Unit *victim = cast->touched.count ? world_unit(world, cast->touched.items[0]) : NULL;
    const Buff *hold = victim && unit_is_present(victim) ? unit_buff(victim, buff_type(&cast->ability, 0, NULL)) : NULL;
    return hold && hold->source == cast->caster_id ? victim : NULL;
}

static Time keep_hold(World *world, Cast *cast) { return seized_by(world, cast) ? WATCH_PERIOD : 0; }

static void end_struggle(World *world, Cast *cast, bool was_completed) {
    Unit *victim = seized_by(world, cast);
    if (cast->caster) buff_remove(world, cast->caster, buff_type(&cast->ability, 1, "Bpoc"));
    if (!victim) return;
    buff_remove(world, victim, buff_type(&cast->ability, 0, NULL));
    if (was_completed) possess(world, cast, victim);
}

static void suffer_exposed(UNUSED World *world, UNUSED Unit *unit, const Ability *cause, Clash *clash) {
    if (clash->shot) clash->damage.amount *= float_max(ability_datum(cause, CASTER_DAMAGE_FACTOR), 0);
}

// It is worth the caster's life only if it is the stronger.
static bool choose_better_body(const World *world, Cast *cast) {
    const Unit *foe = world_unit(world, cast->caster->fight.target);
    if (!foe || widget_life(world, &foe->widget) < 2 * cast->caster->widget.life.max) return false;
    cast_aim(cast, &foe->widget, cast->point);
    return true;
}

#define CHARM(code, order) SPELL(code, order, SPELL_AT_WIDGET, HINT_ENEMY, .touch = take_over, .check = check_level)

const Behaviour *const charm_behaviours[] = {
    CHARM("ANch", "charm"),
    CHARM("AIco", NULL),
    SPELL("Acmg", "controlmagic", SPELL_AT_WIDGET, HINT_ENEMY, .touch = control_summon, .check = check_summon),
    SPELL("Apos", "possession", SPELL_AT_WIDGET | SPELL_MISSILE, HINT_ENEMY, .touch = possess, .check = check_level,
          .choose = choose_better_body),
    &(const Behaviour){"Aps2", .buff.on[CLASH_DAMAGE] = suffer_exposed,
                       .spell = SPELL_OF("possession", SPELL_AT_WIDGET | SPELL_CHANNELS, HINT_ENEMY, .effect = seize,
                                         .tick = keep_hold, .end = end_struggle, .check = check_level,
                                         .choose = choose_better_body)},
    NULL};
