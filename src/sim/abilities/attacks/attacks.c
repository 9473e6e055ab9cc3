#include "sim/abilities/attacks/attacks.h"

Ability *ability_held(const Unit *unit, const Ability *copy) {
    array_each (ability, &unit->abilities)
        if (ability->type_id == copy->type_id && ability->item == copy->item) return ability;
    return NULL;
}

bool attack_admits(const World *world, const Unit *unit, const Ability *ability, const Clash *clash) {
    uint32_t targets = ability_level(ability)->targets | TARGET_ALIVE | TARGET_DEAD;
    return clash->victim && targets_admit(world, targets, unit->owner, unit, clash->target);
}

void attack_join(World *world, Unit *unit, const Ability *ability, Clash *clash) {
    clash->is_averted = !attack_admits(world, unit, ability, clash);
    if (!clash->is_averted && *ability->type->art.missile.art) clash->shot->art = ability->type_id;
}

void attack_flash(World *world, UNUSED Unit *unit, const Ability *ability, Clash *clash) {
    art_flash(world, &ability->type->art, SPECIAL_ART, clash->target, clash->target->position);
}

bool attack_procs(World *world, Unit *unit, const Ability *ability, float percent) {
    // What each try adds to the chance, for each 5 percent, as openwar3 measured it.
    static const float steps[] = {0,       0.0038F, 0.0147F, 0.032F,  0.0547F, 0.0819F, 0.1126F,
                                  0.1461F, 0.1815F, 0.2184F, 0.2562F, 0.2953F, 0.3333F, 0.3781F,
                                  0.4203F, 0.4607F, 0.5F,    0.5799F, 0.6666F, 0.7706F, 1};
    float step = steps[int_clamp(float_to_int(percent / 5 + 0.5F), 0, COUNT_OF(steps) - 1)];
    Ability *held = ability_held(unit, ability);
    if (!held || step == 0) return false;
    held->tally++;
    bool procs = step * held->tally >= random_fraction(&world->random);
    if (procs) held->tally = 0;
    return procs;
}

void attack_deal_extra(World *world, Unit *unit, Unit *victim, float amount) {
    if (amount > 0)
        damage_deal(world, (Damage){unit, unit->owner, amount, ATTACK_SPELLS, DAMAGE_ENHANCED, false}, &victim->widget);
}

bool attack_return(World *world, Unit *unit, const Clash *clash, float amount) {
    Unit *attacker = clash->attacker;
    if (!clash->is_melee || !attacker || amount <= 0 ||
        (attacker->stats.is_magic_immune && world->content->constants.immunes_resist_thorns))
        return false;
    return damage_deal(world, (Damage){unit, unit->owner, amount, ATTACK_SPELLS, DAMAGE_DEFENSIVE, false},
                       &attacker->widget);
}

void attack_leech(World *world, Unit *unit, const SpellArt *art, const Clash *clash, float amount) {
    const Unit *victim = clash->victim;
    if (!victim || victim->type->is_building || victim->classes & (CLASS_MECHANICAL | CLASS_WARD) ||
        player_is_ally(unit->owner, victim->owner) ||
        (victim->stats.is_magic_immune && world->content->constants.immunes_resist_leech))
        return;
    if (spell_heal(world, unit, amount) > 0) art_flash(world, art, SPECIAL_ART, &unit->widget, unit_position(unit));
}
