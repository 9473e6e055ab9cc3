// Damage, weapons, guarding and sleep.
#include "ai/army/parts.h"
#include "natives/native.h"

static Damage script_damage(Unit *source, float amount, int32_t attack_type, int32_t damage_type) {
    return (Damage){source,      source->owner, amount, int_clamp(attack_type, 0, ATTACK_TYPE_COUNT - 1),
                    damage_type, false};
}

// The two flags change nothing in retail either, and the weapon type is only a sound.
bool native_UnitDamageTarget(World *world, Unit *source, Widget *target, float amount, UNUSED bool is_attack,
                             UNUSED bool is_ranged, AS(attacktype) attack_type, AS(damagetype) damage_type,
                             AS(weapontype) sound) {
    Damage damage = script_damage(source, amount, attack_type, damage_type);
    return damage_clash(
        world, &(Clash){source, target, widget_as(target, KIND_UNIT), .damage = damage, .weapon_sound = sound});
}

bool native_UnitDamagePoint(World *world, Unit *source, float delay, float radius, Vec2 centre, float amount,
                            UNUSED bool is_attack, UNUSED bool is_ranged, AS(attacktype) attack_type,
                            AS(damagetype) damage_type, UNUSED AS(weapontype) sound) {
    blast_set(world, script_damage(source, amount, attack_type, damage_type), centre, radius, time_from_seconds(delay));
    return true;
}

static bool is_weapon(int32_t index) { return index >= 0 && index < WEAPON_COUNT; }

static int32_t *dice_part(Dice *dice, Variant part) {
    return part == DICE_BASE ? &dice->base : part == DICE_COUNT ? &dice->count : &dice->sides;
}

int32_t generic_dice(Variant part, Unit *unit, int32_t weapon) {
    return is_weapon(weapon) ? *dice_part(&unit->stats.weapons[weapon].damage, part) : 0;
}
VARIANT(BlzGetUnitBaseDamage, dice, handle, DICE_BASE);
VARIANT(BlzGetUnitDiceNumber, dice, handle, DICE_COUNT);
VARIANT(BlzGetUnitDiceSides, dice, handle, DICE_SIDES);

// The value includes what attributes and upgrades add.
void generic_set_dice(World *world, Variant part, Unit *unit, int32_t value, int32_t weapon) {
    enum { LIMIT = 1000000000 };
    if (!is_weapon(weapon)) return;
    int32_t *base = dice_part(&unit->base.weapons[weapon].damage, part);
    *base = int_clamp((int64_t)*base + value - generic_dice(part, unit, weapon), -LIMIT, LIMIT);
    unit_refresh(world, unit);
}
VARIANT(BlzSetUnitBaseDamage, set_dice, handle, DICE_BASE);
VARIANT(BlzSetUnitDiceNumber, set_dice, handle, DICE_COUNT);
VARIANT(BlzSetUnitDiceSides, set_dice, handle, DICE_SIDES);

float native_BlzGetUnitAttackCooldown(Unit *unit, int32_t weapon) {
    return is_weapon(weapon) ? unit->base.weapons[weapon].cooldown : 0;
}

void native_BlzSetUnitAttackCooldown(World *world, Unit *unit, float cooldown, int32_t weapon) {
    if (!is_weapon(weapon)) return;
    unit->base.weapons[weapon].cooldown = cooldown;
    unit_refresh(world, unit);
}

void native_BlzUnitInterruptAttack(World *world, Unit *unit) { fight_interrupt(world, unit); }

void native_SetUnitCreepGuard(Unit *unit, bool guards) {
    unit->guard.is_released = !guards;
    unit->guard.has_strayed &= guards;
}

void native_RemoveGuardPosition(Unit *unit) { native_SetUnitCreepGuard(unit, false); }
void native_RecycleGuardPosition(Script *script, Unit *unit) {
    Brain *brain = brain_of(script, unit->owner);
    if (brain) posts_vacate(&brain->computer, unit->widget.id);
    native_SetUnitCreepGuard(unit, false);
}

void native_RemoveAllGuardPositions(World *world, Player *player) {
    array_each (id, &player->units) native_RemoveGuardPosition(world_unit(world, *id));
}

bool native_UnitIgnoreAlarm(Unit *unit, bool ignores) {
    unit->guard.ignores_alarms = ignores;
    return true;
}

bool native_UnitIgnoreAlarmToggled(Unit *unit) { return unit->guard.ignores_alarms; }

void native_UnitAddSleep(World *world, Unit *unit, bool can_sleep) { sleep_allow(world, unit, can_sleep); }
bool native_UnitCanSleep(Unit *unit) { return unit->sleep.can_sleep; }
void native_UnitAddSleepPerm(World *world, Unit *unit, bool always) { sleep_set_always(world, unit, always); }
bool native_UnitCanSleepPerm(Unit *unit) { return sleep_is_always(unit); }
bool native_UnitIsSleeping(Unit *unit) { return unit->sleep.is_asleep; }
void native_UnitWakeUp(World *world, Unit *unit) { sleep_wake(world, unit); }
