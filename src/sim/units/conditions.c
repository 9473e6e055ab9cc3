#include "sim/world.h"

enum { CRITTER_SPEED = 100 };

static void disarm(const Unit *unit, UnitStats *stats) {
    for (int32_t i = 0; i < WEAPON_COUNT; i++) {
        bool is_melee = unit->type->weapons[i].delivery == DELIVERY_NORMAL;
        if (stats->conditions &
            (CONDITION_ETHEREAL | CONDITION_HEXED | (is_melee ? CONDITION_NO_MELEE : CONDITION_NO_RANGED)))
            stats->weapons_enabled &= ~(1 << i);
    }
}

void conditions_limit_stats(const Unit *unit, UnitStats *stats) {
    uint32_t conditions = stats->conditions;
    if (!conditions) return;
    disarm(unit, stats);
    stats->is_invisible |= (conditions & CONDITION_INVISIBLE) != 0;
    stats->is_invulnerable |= (conditions & (CONDITION_INVULNERABLE | CONDITION_CYCLONED)) != 0;
    stats->is_magic_immune |= (conditions & CONDITION_MAGIC_IMMUNE) != 0;
    stats->is_oblivious |= (conditions & CONDITION_OBLIVIOUS) != 0;
    stats->is_unnoticed |= (conditions & CONDITION_ASLEEP) != 0;
    if (conditions & CONDITION_HEXED) stats->speed = float_min(stats->speed, CRITTER_SPEED);
    if (conditions & CONDITION_GROUNDED && stats->targeted_as & TARGET_AIR)
        stats->targeted_as = (stats->targeted_as & ~TARGET_AIR) | TARGET_GROUND;
}

void conditions_refresh(World *world, Unit *unit, Unit *source) {
    uint32_t before = unit->stats.conditions;
    unit_refresh(world, unit);
    uint32_t changed = before ^ unit->stats.conditions, gained = changed & ~before;
    if (!changed || !unit_is_alive(unit)) return;
    unit_mark_busy(world, unit);
    if (changed & CONDITIONS_THAT_HOLD) production_update(world, unit);
    if (gained & (CONDITIONS_THAT_HOLD | CONDITION_DISARMED | CONDITION_ETHEREAL | CONDITION_HEXED))
        fight_interrupt(world, unit);
    if (gained & (CONDITIONS_THAT_HOLD | CONDITION_ROOTED)) activity_stand(world, unit);
    if (gained & CONDITIONS_THAT_HOLD) abilities_hear(world, unit, MOMENT_ACTIVITY_REPLACED);
    if (gained & (CONDITIONS_THAT_SILENCE | CONDITION_ROOTED)) abilities_hear(world, unit, MOMENT_DISABLED);
    // Maps detect a stun by this order.
    if (gained & CONDITIONS_THAT_HOLD && !(before & CONDITIONS_THAT_HOLD) && unit_is_alive(unit))
        world_emit(world, &(Event){EVENT_TARGET_ORDER, .subject = &unit->widget, .other = unit_widget(source),
                                   .code = ORDER_STUNNED, .point = unit_position(source ? source : unit)});
}
