// Buffs that hurt those around their bearer.
#include "sim/abilities/enchantments/enchantments.h"

// The data fields of Immolation.
enum { DAMAGE_PER_TICK, MANA_PER_SECOND, SPARE_MANA };
enum { SHOCK_PERIOD = SECOND / 2 };

static void hurt_around(World *world, Unit *bearer, const Buff *buff, const Ability *cause, float amount) {
    const AbilityLevel *level = ability_level(cause);
    Player *player = world_player(world, buff->player_slot);
    if (!unit_is_present(bearer) || !player) return;
    Damage damage = {world_unit(world, buff->source), player, amount, ATTACK_SPELLS, buff->damage_type, false};
    IdArray near = {0};
    targets_collect(world, level->targets & ~TARGET_SELF, player, bearer, unit_position(bearer), level->area, &near);
    array_each (id, &near) {
        Widget *other = world_widget(world, *id);
        if (damage_deal(world, damage, other))
            art_flash(world, ability_buff_art(world, cause), SPECIAL_ART, other, other->position);
    }
    array_free(&near);
}

// Its duration is the time between ticks.
static void light(World *world, Unit *unit, const Ability *ability) {
    Buff buff = buff_from(ability, unit, BUFF_POSITIVE);
    buff.period = period_from_seconds(ability_level(ability)->duration);
    buff.damage_type = DAMAGE_FIRE;
    buff_apply(world, unit, buff, 0);
}

static void switch_on(World *world, Cast *cast, Unit *unit) { light(world, unit, &cast->ability); }

static void stay_alight(World *world, Unit *unit, Ability *ability) {
    if (!unit_buff(unit, buff_type(ability, 0, NULL))) light(world, unit, ability);
}

// It follows the ability's level, and the unit's owner, as they are now.
static void immolate(World *world, Unit *unit, const Buff *copy) {
    const Ability *held = ability_held(unit, &copy->cause);
    Buff buff = *copy;
    if (held) buff.cause = *held;
    buff.player_slot = unit->owner_slot;
    float cost = ability_datum(&buff.cause, MANA_PER_SECOND) * time_to_seconds(buff.period);
    if (unit_mana(world, unit) < cost) {
        buff_end(world, unit, &buff, BUFF_EXPIRED);
        return;
    }
    spell_give_mana(world, unit, -cost);
    if (!unit_has(unit, CONDITION_ILLUSION))
        hurt_around(world, unit, &buff, &buff.cause, ability_datum(&buff.cause, DAMAGE_PER_TICK));
}

static Refusal check_immolation(const World *world, const Cast *cast) {
    if (cast->is_undo) return world->content->constants.can_end_immolation ? ACCEPTED : REFUSAL_NOT_NEEDED;
    return unit_mana(world, cast->caster) < (float)cast->level->mana_cost + cast_datum(cast, SPARE_MANA)
               ? REFUSAL_NO_MANA
               : ACCEPTED;
}

static void charge(World *world, Cast *cast, Unit *unit) {
    Buff buff = cast_buff(cast, cast_is_hostile_to(cast, unit) ? BUFF_CURSE : BUFF_BLESSING);
    buff.period = SHOCK_PERIOD;
    buff.damage_type = DAMAGE_LIGHTNING;
    cast_give(world, cast, unit, buff);
}

static void shock(World *world, Unit *unit, const Buff *buff) {
    hurt_around(world, unit, buff, &buff->cause, ability_datum(&buff->cause, 0) * time_to_seconds(buff->period));
}

static const Behaviour immolation = {.hear[MOMENT_REMOVED] = ability_lose_buff, .buff.tick = immolate};

const Behaviour *const flame_behaviours[] = {
    &(const Behaviour){"AEim", .parent = &immolation,
                       .spell = SPELL_OF("immolation", SPELL_INSTANT, HINT_FIGHTING, .touch = switch_on,
                                         .check = check_immolation, .undo = cast_undo_buff)},
    PASSIVE("AIcf", &immolation, .hear[MOMENT_PULSE] = stay_alight),
    PASSIVE("ANpi", &immolation, .hear[MOMENT_PULSE] = stay_alight),
    PASSIVE("Apig", &immolation, .hear[MOMENT_PULSE] = stay_alight),
    &(const Behaviour){"Alsh", .buff.tick = shock,
                       .spell = SPELL_OF("lightningshield", SPELL_AT_WIDGET, HINT_ENEMY_CROWD, .touch = charge)},
    NULL};
