#include "sim/world.h"

// An aura's buff lingers this long after its last renewal.
enum { AURA_LINGER = 2 * SECOND };

void aura_pulse(World *world, Unit *unit, Ability *ability) {
    const AbilityLevel *level = ability_level(ability);
    Buff buff = buff_from(ability, unit, BUFF_AURA);
    buff.cause.bonus = upgrades_aura_bonus(world, unit, ability->type_id);
    IdArray near = {0};
    targets_collect(world, level->targets, unit->owner, unit, unit_position(unit), level->area, &near);
    array_each (id, &near) {
        Unit *other = world_unit(world, *id);
        if (!other) continue;
        buff.flags = BUFF_AURA | (player_is_ally(unit->owner, other->owner) ? BUFF_POSITIVE : 0);
        buff_apply(world, other, buff, AURA_LINGER);
    }
    array_free(&near);
}

static float strength(const Ability *cause) { return ability_level(cause)->data[0] + cause->bonus; }

static void add_armor(const Unit *unit, const Ability *cause, UnitStats *stats) {
    bool is_percent = ability_level(cause)->data[1] != 0;
    stats->armor += is_percent ? unit->base.armor * strength(cause) : strength(cause);
}

// A share is of the first weapon's average, with its upgrades.
static void add_damage(const Unit *unit, const Ability *cause, UnitStats *stats) {
    enum { FOR_MELEE = 1, FOR_RANGED, IS_FLAT };
    const float *data = ability_level(cause)->data;
    if (data[unit->type->weapons[0].delivery == DELIVERY_NORMAL ? FOR_MELEE : FOR_RANGED] == 0) return;
    Dice dice = stats->weapons[0].damage;
    float average = (float)dice.base + (float)dice.count * ((float)dice.sides + 1) / 2;
    stats->damage_bonus += data[IS_FLAT] != 0 ? strength(cause) : average * strength(cause);
}

static const Behaviour devotion = {"AHad", ABILITY_PASSIVE, .hear[MOMENT_PULSE] = aura_pulse,
                                   .add_buff_stats = add_armor};

static const Behaviour war_drums = {"Aakb", ABILITY_PASSIVE, .hear[MOMENT_PULSE] = aura_pulse,
                                    .add_buff_stats = add_damage};
static const Behaviour command = {"AOac", ABILITY_PASSIVE, .parent = &war_drums};

const Behaviour *const aura_behaviours[] = {&devotion, &war_drums, &command, NULL};
