// A unit's cooldowns and costs. The Blz natives count levels from zero.
#include "natives/native.h"

void native_UnitResetCooldown(Unit *unit) { unit->casting.cooldowns.count = 0; }
void native_BlzEndUnitAbilityCooldown(Unit *unit, Rawcode ability) { cooldown_end(unit, ability); }

void native_BlzStartUnitAbilityCooldown(World *world, Unit *unit, Rawcode ability, float seconds) {
    if (unit_ability(unit, ability)) cooldown_start(world, unit, ability, time_from_seconds(seconds));
}

float native_BlzGetUnitAbilityCooldownRemaining(World *world, Unit *unit, Rawcode ability) {
    return time_to_seconds(cooldown_left(world, unit, ability));
}

static const AbilityLevel *level_row(const AbilityType *type, int32_t level) {
    return &type->levels[int_clamp(level, 0, type->level_count - 1)];
}
int32_t native_BlzGetAbilityManaCost(const AbilityType *type, int32_t level) {
    return level_row(type, level)->mana_cost;
}
float native_BlzGetAbilityCooldown(const AbilityType *type, int32_t level) { return level_row(type, level)->cooldown; }

static SpellTweak terms_at(const Unit *unit, const AbilityType *type, int32_t level) {
    return spell_terms(unit, type, int_add_saturating(level, 1));
}
int32_t native_BlzGetUnitAbilityManaCost(Unit *unit, const AbilityType *type, int32_t level) {
    return terms_at(unit, type, level).mana_cost;
}
float native_BlzGetUnitAbilityCooldown(Unit *unit, const AbilityType *type, int32_t level) {
    return terms_at(unit, type, level).cooldown;
}

void native_BlzSetUnitAbilityManaCost(Unit *unit, const AbilityType *type, int32_t level, int32_t cost) {
    SpellTweak terms = terms_at(unit, type, level);
    terms.mana_cost = cost;
    spell_tweak(unit, terms);
}

void native_BlzSetUnitAbilityCooldown(Unit *unit, const AbilityType *type, int32_t level, float seconds) {
    SpellTweak terms = terms_at(unit, type, level);
    terms.cooldown = seconds;
    spell_tweak(unit, terms);
}

// As in retail these two count, so each must be undone as often as it was done.
void native_BlzUnitHideAbility(Unit *unit, Rawcode type, bool hidden) {
    Ability *ability = unit_ability(unit, type);
    if (ability) ability->hides = int_add_saturating(ability->hides, hidden ? 1 : -1);
}

void native_BlzUnitDisableAbility(World *world, Unit *unit, Rawcode type, bool disabled, bool hidden) {
    Ability *ability = unit_ability(unit, type);
    if (!ability) return;
    ability->disables = int_add_saturating(ability->disables, disabled ? 1 : -1);
    ability->hides = int_max(int_add_saturating(ability->hides, hidden ? 1 : -1), 0);
    unit_refresh(world, unit);
    if (disabled && unit->casting.ability == type) casting_interrupt(world, unit);
}
