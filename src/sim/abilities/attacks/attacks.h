// What the abilities that change attacks are made of. combat/clash.h says when their hooks are heard.
#pragma once

#include "sim/abilities/casting/spell.h"
#include "sim/abilities/worn.h"

// Rows of a family's list. The arguments after the code are those of a Behaviour.
#define PASSIVE(code, ...) (&(const Behaviour){code, ABILITY_PASSIVE, __VA_ARGS__})
#define PASSIVE_ORB(code, ...) (&(const Behaviour){code, ABILITY_PASSIVE | ABILITY_ORB, __VA_ARGS__})
// It joins an attack for mana: when ordered at a target, or with autocast on. `launch` is or calls arrow_launch.
#define ARROW(code, order, launch, ...)                                                                   \
    (&(const Behaviour){code, ABILITY_ORB, .plan = arrow_plan, .on[CLASH_LAUNCH] = (launch), __VA_ARGS__, \
                        .spell = SPELL_OF(order, SPELL_AT_WIDGET | SPELL_AUTOCAST | SPELL_UNIVERSAL)})

// attacks.c

// The ability that a hook was given a copy of; NULL once it is lost.
Ability *ability_held(const Unit *unit, const Ability *copy);
// Whether the ability's targets admit the unit that is attacked, alive or just killed.
bool attack_admits(const World *world, const Unit *unit, const Ability *ability, const Clash *clash);
// A CLASH_LAUNCH hook: rides, as the ability's missile, if attack_admits.
void attack_join(World *world, Unit *unit, const Ability *ability, Clash *clash);
// A CLASH_HIT hook: shows the ability's special art on the target.
void attack_flash(World *world, Unit *unit, const Ability *ability, Clash *clash);
// A chance that grows with each failure, and on average is `percent`.
bool attack_procs(World *world, Unit *unit, const Ability *ability, float percent);
// Damage that armour does not lessen, and magic immunity does not stop.
void attack_deal_extra(World *world, Unit *unit, Unit *victim, float amount);
// From the struck unit to its attacker in melee. Returns whether there was any.
bool attack_return(World *world, Unit *unit, const Clash *clash, float amount);
// Heals the attacker of a living creature.
void attack_leech(World *world, Unit *unit, const SpellArt *art, const Clash *clash, float amount);

// arrows.c
Refusal arrow_plan(const World *world, const Unit *unit, const Ability *ability, Plan *plan);
void arrow_launch(World *world, Unit *unit, const Ability *ability, Clash *clash);
// The same, and it adds its first data field to the damage.
void arrow_launch_heavier(World *world, Unit *unit, const Ability *ability, Clash *clash);

// poisons.c

typedef struct Venom {
    float damage, speed_loss, attack_speed_loss, stack_flags;
} Venom;

// A `conditions` of CONDITION_POISONED makes it a poison, and otherwise it is magic.
void venom_apply(World *world, Unit *unit, const Ability *ability, const Clash *clash, Venom venom,
                 uint32_t conditions);
