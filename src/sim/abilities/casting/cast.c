// The parts that spells are made of: who is reached, and damage and healing.
#include "sim/abilities/casting/parts.h"

enum {
    UNIT_KINDS = TARGET_GROUND | TARGET_AIR | TARGET_STRUCTURE | TARGET_WARD,
    OTHER_KINDS = TARGET_ITEM | TARGET_TREE | TARGET_WALL | TARGET_DEBRIS | TARGET_DECORATION | TARGET_BRIDGE,
};

Cast cast_of(const Unit *caster, const Ability *ability) {
    return (Cast){.ability = *ability,
                  .level = ability_level(ability),
                  .player = caster->owner,
                  .caster = (Unit *)caster,
                  .caster_id = caster->widget.id,
                  .player_slot = caster->owner_slot,
                  .origin = unit_position(caster),
                  .point = unit_position(caster)};
}

void cast_aim(Cast *cast, const Widget *target, Vec2 point) {
    cast->target = (Widget *)target;
    cast->unit = widget_as(target, KIND_UNIT);
    cast->target_id = target ? target->id : 0;
    cast->point = target ? target->position : point;
}

uint32_t spell_flags(const Ability *ability) {
    const Spell *spell = ability->spell;
    return !spell ? 0 : spell->flags | (spell->more_flags ? spell->more_flags(ability_level(ability)) : 0);
}

bool spell_is_on(const World *world, const Unit *unit, const Ability *ability) {
    if (!ability->spell || !ability->spell->undo) return false;
    if (ability->spell->is_on) return ability->spell->is_on(world, unit, ability);
    array_each (buff, &unit->buffs)
        if (buff->cause.type_id == ability->type_id && buff->source == unit->widget.id) return true;
    return false;
}

Buff cast_buff(const Cast *cast, uint32_t flags) {
    Buff buff = buff_from(&cast->ability, cast->caster, flags);
    buff.player_slot = cast->player_slot;
    return buff;
}

bool cast_is_hostile_to(const Cast *cast, const Unit *unit) { return !player_is_ally(cast->player, unit->owner); }

uint32_t cast_targets(const Cast *cast) {
    uint32_t targets = cast->level->targets, flags = spell_flags(&cast->ability);
    if (!(targets & (UNIT_KINDS | OTHER_KINDS))) targets |= UNIT_KINDS;
    if (targets & (TARGET_FRIEND | TARGET_ENEMY)) return targets;
    if (flags & SPELL_HOSTILE) return targets | TARGET_ENEMY;
    if (flags & SPELL_FRIENDLY) targets |= TARGET_FRIEND;
    return targets & TARGET_NOT_SELF ? targets : targets | TARGET_SELF;
}

// A hero's ultimate is one that it cannot learn at first.
static bool pierces_immunity(const World *world, const Cast *cast) {
    const AbilityType *type = cast->ability.type;
    return spell_flags(&cast->ability) & (SPELL_PHYSICAL | SPELL_UNIVERSAL) ||
           (type->is_hero && type->required_level > 1 && !world->content->constants.immunes_resist_ultimates);
}

static Refusal check_nature(const World *world, const Cast *cast, const Unit *unit) {
    if (!unit || !unit_is_alive(unit)) return ACCEPTED;
    if (unit_has(unit, CONDITION_ETHEREAL) && spell_flags(&cast->ability) & SPELL_PHYSICAL) return REFUSAL_ETHEREAL;
    bool resists = unit->stats.is_magic_immune && cast_is_hostile_to(cast, unit) && !pierces_immunity(world, cast);
    return resists ? REFUSAL_IMMUNE : ACCEPTED;
}

// A list that names no side lets the spell be aimed at anyone, although its area keeps to the side that it is for.
// Maps have a dummy cast a nova on itself.
static uint32_t aimed_targets(const Cast *cast) {
    uint32_t listed = cast->level->targets, sides = TARGET_FRIEND | TARGET_ENEMY | TARGET_NEUTRAL;
    return cast_targets(cast) | (listed & sides ? 0 : sides | (listed & TARGET_NOT_SELF ? 0 : TARGET_SELF));
}

Refusal cast_admits(const World *world, const Cast *cast, const Widget *widget) {
    if (!widget) return REFUSAL_BAD_TARGET;
    uint32_t targets = widget->id == cast->target_id ? aimed_targets(cast) : cast_targets(cast);
    if (!targets_admit(world, targets, cast->player, cast->caster, widget)) return REFUSAL_BAD_TARGET;
    return check_nature(world, cast, widget_as(widget, KIND_UNIT));
}

IdArray cast_collect(const World *world, const Cast *cast, Vec2 centre, float radius) {
    IdArray found = {0};
    targets_collect(world, cast_targets(cast), cast->player, cast->caster, centre, radius, &found);
    int32_t kept = 0;
    array_each (id, &found)
        if (check_nature(world, cast, world_unit(world, *id)) == ACCEPTED) found.items[kept++] = *id;
    found.count = kept;
    return found;
}

Unit *cast_nearest_fitting(const World *world, const Cast *cast, Vec2 centre,
                           bool (*fits)(const World *world, const Cast *cast, const Unit *unit)) {
    Unit *nearest = NULL;
    IdArray near = cast_collect(world, cast, centre, cast->level->area);
    array_each (id, &near) {
        Unit *unit = world_unit(world, *id);
        if (!unit || is_concealed_from(world, cast->player, &unit->widget) || !fits(world, cast, unit)) continue;
        if (!nearest ||
            vec2_distance_squared(unit_position(unit), centre) < vec2_distance_squared(unit_position(nearest), centre))
            nearest = unit;
    }
    array_free(&near);
    return nearest;
}

Refusal cast_check_unit(UNUSED const World *world, const Cast *cast) {
    return cast->unit ? ACCEPTED : REFUSAL_BAD_TARGET;
}

bool cast_finds_mana(const World *world, UNUSED const Cast *cast, const Unit *unit) {
    return unit_mana(world, unit) >= 1;
}

void cast_touch(World *world, Cast *cast, Unit *unit) {
    if (!unit || !unit_is_alive(unit)) return;
    if (!(spell_flags(&cast->ability) & SPELL_OWN_ART)) cast_flash(world, cast, TARGET_ART, &unit->widget);
    if (cast->ability.spell && cast->ability.spell->touch) cast->ability.spell->touch(world, cast, unit);
}

void cast_spread(World *world, Cast *cast) {
    uint32_t flags = spell_flags(&cast->ability);
    if (!(flags & SPELL_SPREADS) || cast->level->area <= 0) {
        cast_touch(world, cast, flags & SPELL_AIMED ? cast->unit : cast->caster);
        return;
    }
    IdArray reached = cast_collect(world, cast, cast->point, cast->level->area);
    array_each (id, &reached) cast_touch(world, cast, world_unit(world, *id));
    array_free(&reached);
}

static Damage damage_of(const Cast *cast, float amount) {
    uint32_t flags = spell_flags(&cast->ability);
    Damage damage = {.source = cast->caster, .player = cast->player, .amount = amount, .attack_type = ATTACK_SPELLS};
    damage.damage_type = flags & SPELL_UNIVERSAL  ? DAMAGE_UNIVERSAL
                         : flags & SPELL_PHYSICAL ? DAMAGE_ENHANCED
                                                  : DAMAGE_MAGIC;
    return damage;
}

bool cast_damage_widget(World *world, const Cast *cast, Widget *widget, float amount) {
    return widget && amount != 0 && damage_deal(world, damage_of(cast, amount), widget);
}

void cast_prod(World *world, const Cast *cast, Unit *unit) { damage_deal(world, damage_of(cast, 0), &unit->widget); }

float spell_heal(World *world, Unit *unit, float amount) {
    if (!unit_is_alive(unit) || amount == 0) return 0;
    if (amount > 0 && unit->summon.is_illusion && !world->content->constants.illusions_restore_life) return 0;
    if (unit_has(unit, CONDITION_ETHEREAL) && amount > 0) amount *= world->content->constants.ethereal_heal_bonus;
    amount = float_min(amount, unit_life_lacking(world, unit));
    widget_set_life(world, &unit->widget, widget_life(world, &unit->widget) + amount);
    return amount;
}

float spell_give_mana(World *world, Unit *unit, float amount) {
    if (!unit_is_alive(unit) || amount == 0) return 0;
    if (amount > 0 && unit->summon.is_illusion && !world->content->constants.illusions_restore_mana) return 0;
    float before = unit_mana(world, unit), after = float_clamp(before + amount, 0, unit->mana.max);
    unit_set_mana(world, unit, after);
    return after - before;
}
