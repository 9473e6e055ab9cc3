#include "natives/native.h"

bool native_UnitAddAbility(World *world, Unit *unit, Rawcode id) {
    if (unit_has_built_in_named(unit, id)) return false;
    const AbilityType *type = content_ability(world->content, id);
    if (unit_regain_built_in(world, unit, id)) return true;
    if (!type || !unit_add_ability(world, unit, type)) return false;
    Ability *added = unit_ability(unit, id);
    if (added) added->is_from_script = true;
    return true;
}
bool native_UnitRemoveAbility(World *world, Unit *unit, Rawcode ability) {
    return unit_remove_ability(world, unit, ability) || buff_remove(world, unit, ability) ||
           unit_lose_built_in(world, unit, ability);
}

// A buff counts as an ability of level 1.
int32_t native_GetUnitAbilityLevel(Unit *unit, Rawcode type) {
    const Ability *ability = unit_ability(unit, type);
    return ability ? ability->level
                   : unit_buff(unit, type) || unit_borrows_ability(unit, type) || unit_has_built_in_named(unit, type);
}

int32_t native_SetUnitAbilityLevel(World *world, Unit *unit, Rawcode ability, int32_t level) {
    return unit_set_ability_level(world, unit, ability, level);
}

int32_t generic_shift_ability_level(World *world, Variant change, Unit *unit, Rawcode ability) {
    return unit_set_ability_level(world, unit, ability, native_GetUnitAbilityLevel(unit, ability) + change);
}
VARIANT(IncUnitAbilityLevel, shift_ability_level, handle, 1);
VARIANT(DecUnitAbilityLevel, shift_ability_level, handle, -1);

bool native_UnitMakeAbilityPermanent(Unit *unit, bool permanent, Rawcode type) {
    Ability *ability = unit_ability(unit, type);
    if (ability) ability->is_permanent = permanent;
    return ability;
}

typedef struct BuffFilter {
    bool positive, negative, magic, physical, timed_life, aura, only_dispellable;
} BuffFilter;

static bool buff_matches(const Buff *buff, BuffFilter filter) {
    uint32_t flags = buff->flags, nature = (filter.magic ? BUFF_MAGIC : 0) | (filter.physical ? BUFF_PHYSICAL : 0);
    return (flags & BUFF_POSITIVE ? filter.positive : filter.negative) && (flags & nature) == nature &&
           (filter.timed_life || !(flags & BUFF_TIMED_LIFE)) && (filter.aura || !(flags & BUFF_AURA)) &&
           (!filter.only_dispellable || flags & BUFF_DISPELLABLE);
}

int32_t native_UnitCountBuffsEx(Unit *unit, bool positive, bool negative, bool magic, bool physical, bool timed_life,
                                bool aura, bool only_dispellable) {
    // Unlike in removal, asking for neither side is asking for both.
    if (!positive && !negative) positive = negative = true;
    int32_t count = 0;
    array_each (buff, &unit->buffs)
        count +=
            buff_matches(buff, (BuffFilter){positive, negative, magic, physical, timed_life, aura, only_dispellable});
    return count;
}

bool native_UnitHasBuffsEx(Unit *unit, bool positive, bool negative, bool magic, bool physical, bool timed_life,
                           bool aura, bool only_dispellable) {
    return native_UnitCountBuffsEx(unit, positive, negative, magic, physical, timed_life, aura, only_dispellable) > 0;
}

void native_UnitRemoveBuffsEx(World *world, Unit *unit, bool positive, bool negative, bool magic, bool physical,
                              bool timed_life, bool aura, bool only_dispellable) {
    // The end of a timed life takes the other buffs with it.
    for (int32_t i = unit->buffs.count - 1; i >= 0; i = int_min(i, unit->buffs.count) - 1)
        if (buff_matches(&unit->buffs.items[i],
                         (BuffFilter){positive, negative, magic, physical, timed_life, aura, only_dispellable}))
            buff_end(world, unit, &unit->buffs.items[i], BUFF_REMOVED);
}

void native_UnitRemoveBuffs(World *world, Unit *unit, bool positive, bool negative) {
    native_UnitRemoveBuffsEx(world, unit, positive, negative, false, false, true, true, false);
}
