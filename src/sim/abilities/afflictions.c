// The buffs that many abilities share, and how one is made from an ability's data.
#include "sim/world.h"

enum { RESISTANT_CREEP_LEVEL = 6 };

bool unit_resists_spells(const World *world, const Unit *unit) {
    return unit->type->is_hero || unit_has(unit, CONDITION_RESISTANT) ||
           (unit->type->level >= RESISTANT_CREEP_LEVEL && unit_is_creep(world, unit));
}

Time buff_duration(const World *world, const Ability *cause, const Unit *unit) {
    const AbilityLevel *level = ability_level(cause);
    return time_from_seconds(unit_resists_spells(world, unit) ? level->hero_duration : level->duration);
}

Rawcode buff_type(const Ability *cause, int32_t index, const char *fallback) {
    RawcodeList buffs = ability_level(cause)->buffs;
    return index >= 0 && index < buffs.count ? buffs.items[index] : fallback ? RAWCODE(fallback) : cause->type_id;
}

Buff buff_from(const Ability *cause, const Unit *source, uint32_t flags) {
    return (Buff){
        buff_type(cause, 0, NULL),  *cause, flags, source ? source->widget.id : 0, source ? source->owner_slot : -1,
        .damage_type = DAMAGE_MAGIC};
}

bool unit_stun(World *world, Unit *unit, const Ability *cause, const Unit *source, Time duration) {
    Buff buff = buff_from(cause, source, BUFF_PLAIN | BUFF_MAGIC | BUFF_KEEPS_LONGER);
    buff.type_id = buff_type(cause, 0, "BPSE");
    buff.conditions = CONDITION_STUNNED;
    return buff_apply(world, unit, buff, duration);
}

bool unit_slow(World *world, Unit *unit, const Ability *cause, const Unit *source, float speed, float attack_speed) {
    Buff buff = buff_from(cause, source, BUFF_PLAIN | BUFF_CURSE);
    buff.bonus = (Bonus){.speed = -speed, .attack_speed = -attack_speed};
    return buff_apply(world, unit, buff, buff_duration(world, cause, unit));
}

bool unit_chill(World *world, Unit *unit, const Ability *cause, const Unit *source) {
    const Constants *constants = &world->content->constants;
    Buff buff = buff_from(cause, source, BUFF_PLAIN | BUFF_CURSE | BUFF_KEEPS_LONGER);
    buff.type_id = RAWCODE("Bfro");
    buff.bonus = (Bonus){.speed = -constants->frost_speed_loss, .attack_speed = -constants->frost_attack_speed_loss};
    Time duration = buff_duration(world, cause, unit);
    return duration && buff_apply(world, unit, buff, duration);
}

bool unit_burn(World *world, Unit *unit, const Ability *cause, const Unit *source, float per_second) {
    Buff buff = buff_from(cause, source, BUFF_PLAIN | BUFF_CURSE);
    buff.period = SECOND;
    buff.damage = per_second;
    return buff_apply(world, unit, buff, buff_duration(world, cause, unit));
}

void unit_reveal(World *world, Unit *unit) {
    unit->last_strike = world->time;
    buffs_remove_flagged(world, unit, BUFF_ENDS_ON_ACTION, 0);
}
