// Attacks that leave something on their target: poison, frost and fire.
#include "sim/abilities/attacks/attacks.h"

// The bits of a Stacking Type field.
enum { STACKS_DAMAGE = 1 << 0, STACKS_SPEED = 1 << 1, STACKS_ATTACK_SPEED = 1 << 2, KILLS = 1 << 3 };
// The data fields of Liquid Fire.
enum { FIRE_DAMAGE, FIRE_SPEED_LOSS, FIRE_ATTACK_SPEED_LOSS, ALLOWS_REPAIR };

static Buff dose(Buff buff, Venom venom, int32_t parts) {
    buff.damage = parts & STACKS_DAMAGE ? venom.damage : 0;
    buff.period = buff.damage != 0 ? SECOND : 0;
    buff.bonus.speed = parts & STACKS_SPEED ? -venom.speed_loss : 0;
    buff.bonus.attack_speed = parts & STACKS_ATTACK_SPEED ? -venom.attack_speed_loss : 0;
    return buff;
}

// What stacks is in the ability's second buff, of which each attacker leaves its own.
void venom_apply(World *world, Unit *unit, const Ability *ability, const Clash *clash, Venom venom,
                 uint32_t conditions) {
    Unit *victim = clash->victim;
    Time duration = buff_duration(world, ability, victim);
    int32_t stacks = float_to_int(venom.stack_flags);
    if (!duration) return;
    if (victim->stats.is_magic_immune) venom.speed_loss = venom.attack_speed_loss = 0;
    Buff buff =
        buff_from(ability, unit, (conditions ? BUFF_PHYSICAL : BUFF_CURSE) | (stacks & KILLS ? 0 : BUFF_SPARES_LIFE));
    buff.conditions = conditions;
    buff.damage_type = DAMAGE_POISON;
    buff_apply(world, victim, dose(buff, venom, ~stacks), duration);
    if (!(stacks & ~KILLS)) return;
    buff.type_id = buff_type(ability, 1, "Bpsd");
    buff.flags |= BUFF_PER_SOURCE;
    buff_apply(world, victim, dose(buff, venom, stacks), duration);
}

static void poison(World *world, Unit *unit, const Ability *ability, Clash *clash) {
    const float *data = ability_level(ability)->data;
    venom_apply(world, unit, ability, clash, (Venom){data[0], data[2], data[1], data[3]}, CONDITION_POISONED);
}

static void slow_poison(World *world, Unit *unit, const Ability *ability, Clash *clash) {
    const float *data = ability_level(ability)->data;
    venom_apply(world, unit, ability, clash, (Venom){data[0], data[1], data[2], data[3]}, CONDITION_POISONED);
}

static void chill(World *world, Unit *unit, const Ability *ability, Clash *clash) {
    if (attack_admits(world, unit, ability, clash)) unit_chill(world, clash->victim, ability, unit);
}

// It rides whatever the target, because its splash may reach others.
static void breathe(UNUSED World *world, UNUSED Unit *unit, const Ability *ability, Clash *clash) {
    if (!clash->shot->art && *ability->type->art.missile.art) clash->shot->art = ability->type_id;
}

static void freeze(World *world, Unit *unit, const Ability *ability, Clash *clash) {
    const AbilityLevel *level = ability_level(ability);
    Buff buff = buff_from(ability, unit, BUFF_CURSE);
    buff.conditions = CONDITION_FROZEN | CONDITION_UNREPAIRABLE;
    IdArray near = {0};
    targets_collect(world, level->targets, unit->owner, unit, clash->target->position, level->area, &near);
    array_each (id, &near) {
        Unit *other = world_unit(world, *id);
        Time duration = other ? buff_duration(world, ability, other) : 0;
        if (duration) buff_apply(world, other, buff, duration);
    }
    array_free(&near);
}

static void set_alight(World *world, Unit *unit, const Ability *ability, Clash *clash) {
    const float *data = ability_level(ability)->data;
    Buff buff = buff_from(ability, unit, BUFF_PHYSICAL);
    buff.conditions = data[ALLOWS_REPAIR] != 0 ? 0 : CONDITION_UNREPAIRABLE;
    buff.bonus = (Bonus){.speed = -data[FIRE_SPEED_LOSS], .attack_speed = -data[FIRE_ATTACK_SPEED_LOSS]};
    buff.period = SECOND;
    buff.damage = data[FIRE_DAMAGE];
    buff.damage_type = DAMAGE_FIRE;
    Time duration = buff_duration(world, ability, clash->victim);
    if (duration) buff_apply(world, clash->victim, buff, duration);
}

// The stock row names no buff, and its tooltip promises no lasting damage.
static void corrode(World *world, Unit *unit, const Ability *ability, Clash *clash) {
    Time duration = buff_duration(world, ability, clash->victim);
    if (!duration || !ability_level(ability)->buffs.count) return;
    Buff buff = buff_from(ability, unit, BUFF_PHYSICAL);
    buff.period = SECOND;
    buff.damage = ability_datum(ability, 0);
    buff.damage_type = DAMAGE_ACID;
    buff_apply(world, clash->victim, buff, duration);
}

#define POISON(code, hit) PASSIVE_ORB(code, .on[CLASH_LAUNCH] = attack_join, .on[CLASH_HIT] = (hit))
#define FROST(code) PASSIVE_ORB(code, .on[CLASH_LAUNCH] = breathe, .on[CLASH_HIT] = chill, .on[CLASH_SPLASHED] = chill)

const Behaviour *const poison_behaviours[] = {
    POISON("Apoi", poison),
    POISON("Apo2", poison),
    POISON("Aven", poison),
    POISON("Aspo", slow_poison),
    FROST("Afra"),
    FROST("Afrb"),
    PASSIVE("Afrz", .on[CLASH_LAUNCH] = attack_join, .on[CLASH_HIT] = freeze),
    PASSIVE("Aliq", .on[CLASH_LAUNCH] = attack_join, .on[CLASH_HIT] = set_alight),
    PASSIVE("Acor", .on[CLASH_LAUNCH] = attack_join, .on[CLASH_HIT] = corrode),
    NULL};
