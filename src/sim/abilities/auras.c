#include "sim/abilities/auras.h"

#include "sim/abilities/attacks/attacks.h"

// An aura's buff outlasts its last renewal by this much. Retail's lingers for 2 to 4 s.
enum { AURA_LINGER = 3 * SECOND };
// The data fields of the auras that add damage, and of Disease Cloud.
enum { FOR_MELEE = 1, FOR_RANGED, IS_FLAT };
enum { PLAGUE_TIME, PLAGUE_DAMAGE, CLOUD_TIME };

typedef bool Needs(const World *world, const Unit *unit, const AbilityLevel *level);

// Animate Dead marks what it raises with a silence.
static bool is_animated(const Unit *unit) {
    array_each (buff, &unit->buffs)
        if (buff->cause.type_id == unit->summon.ability && buff->conditions & CONDITION_SILENCED) return true;
    return false;
}

static bool bestows(const World *world, const Unit *unit) {
    const Constants *constants = &world->content->constants;
    return (constants->burrowed_bestow_auras || !unit->stats.is_burrowed) &&
           (constants->animated_bestow_auras || !is_animated(unit)) &&
           (constants->illusions_bestow_auras || !unit_has(unit, CONDITION_ILLUSION)) &&
           (constants->invisible_bestow_auras || !unit_has(unit, CONDITION_INVISIBLE)) &&
           (constants->hexed_bestow_auras || !unit_has(unit, CONDITION_HEXED));
}

static void spread(World *world, Unit *unit, const Ability *ability, Needs *needs, const char *fallback_buff) {
    const AbilityLevel *level = ability_level(ability);
    art_wear(world, unit, ability, &ability->type->art);
    if (!bestows(world, unit)) return;
    Buff buff = buff_from(ability, unit, BUFF_AURA);
    buff.type_id = buff_type(ability, 0, fallback_buff);
    buff.cause.bonus = upgrades_aura_bonus(world, unit, ability->type_id);
    IdArray near = {0};
    targets_collect(world, level->targets, unit->owner, unit, unit_position(unit), level->area, &near);
    array_each (id, &near) {
        Unit *other = world_unit(world, *id);
        if (!other || (needs && !needs(world, other, level))) continue;
        buff.flags = BUFF_AURA | (player_is_ally(unit->owner, other->owner) ? BUFF_POSITIVE : 0);
        buff_apply(world, other, buff, AURA_LINGER);
    }
    array_free(&near);
}

static bool fights_in_melee(const Unit *unit) { return unit->type->weapons[0].delivery == DELIVERY_NORMAL; }
static bool is_melee(UNUSED const World *world, const Unit *unit, UNUSED const AbilityLevel *level) {
    return fights_in_melee(unit);
}
static bool has_that_reach(UNUSED const World *world, const Unit *unit, const AbilityLevel *level) {
    return level->data[fights_in_melee(unit) ? FOR_MELEE : FOR_RANGED] != 0;
}
static bool lacks_life(const World *world, const Unit *unit, const AbilityLevel *level) {
    return level->data[0] <= 0 || unit_life_lacking(world, unit) > 0;
}
static bool lacks_mana(const World *world, const Unit *unit, const AbilityLevel *level) {
    return level->data[0] <= 0 || unit_mana(world, unit) < unit->mana.max;
}

static void pulse_on_all(World *world, Unit *unit, Ability *ability) { spread(world, unit, ability, NULL, NULL); }
static void pulse_on_melee(World *world, Unit *unit, Ability *ability) { spread(world, unit, ability, is_melee, NULL); }
static void pulse_by_reach(World *world, Unit *unit, Ability *ability) {
    spread(world, unit, ability, has_that_reach, NULL);
}
static void pulse_on_hurt(World *world, Unit *unit, Ability *ability) {
    spread(world, unit, ability, lacks_life, NULL);
}
static void pulse_on_drained(World *world, Unit *unit, Ability *ability) {
    spread(world, unit, ability, lacks_mana, "Barm");
}

static float strength(const Ability *cause) { return ability_datum(cause, 0) + cause->bonus; }

static void add_armor(const Unit *unit, const Ability *cause, UnitStats *stats) {
    stats->armor += ability_datum(cause, 1) != 0 ? unit->base.armor * strength(cause) : strength(cause);
}
static void add_damage(UNUSED const Unit *unit, const Ability *cause, UnitStats *stats) {
    *(ability_datum(cause, IS_FLAT) != 0 ? &stats->damage_bonus : &stats->damage_share) += strength(cause);
}
static void add_speeds(UNUSED const Unit *unit, const Ability *cause, UnitStats *stats) {
    stats->speed_factor += strength(cause);
    stats->attack_speed += ability_datum(cause, 1);
}
static void add_life(UNUSED const Unit *unit, const Ability *cause, UnitStats *stats) {
    *(ability_datum(cause, 1) != 0 ? &stats->life_regeneration_share : &stats->life_regeneration) += strength(cause);
}
static void add_mana(UNUSED const Unit *unit, const Ability *cause, UnitStats *stats) {
    *(ability_datum(cause, 1) != 0 ? &stats->mana_regeneration_share : &stats->mana_regeneration) += strength(cause);
}
static void add_speed_and_life(UNUSED const Unit *unit, const Ability *cause, UnitStats *stats) {
    stats->speed_factor += strength(cause);
    *(ability_datum(cause, 2) != 0 ? &stats->life_regeneration_share : &stats->life_regeneration) +=
        ability_datum(cause, 1);
}

static void prick(World *world, Unit *unit, const Ability *cause, Clash *clash) {
    float amount = strength(cause) * (ability_datum(cause, 1) != 0 ? clash->damage.amount : 1);
    if (attack_return(world, unit, clash, amount))
        art_flash(world, ability_buff_art(world, cause), SPECIAL_ART, &clash->attacker->widget, (Vec2){0, 0});
}

static void drink(World *world, Unit *unit, const Ability *cause, Clash *clash) {
    if (clash->is_melee)
        attack_leech(world, unit, ability_buff_art(world, cause), clash, strength(cause) * clash->dealt);
}

static void infect(World *world, Unit *unit, Ability *ability) {
    const AbilityLevel *level = ability_level(ability);
    Buff buff = buff_from(ability, unit, BUFF_PHYSICAL | BUFF_SPARES_LIFE);
    buff.conditions = CONDITION_PLAGUED;
    buff.period = SECOND;
    buff.damage = level->data[PLAGUE_DAMAGE];
    buff.damage_type = DAMAGE_DISEASE;
    ability_wear_art(world, unit, ability);
    if (!bestows(world, unit) || level->data[PLAGUE_TIME] <= 0) return;
    IdArray near = {0};
    targets_collect(world, level->targets, unit->owner, unit, unit_position(unit), level->area, &near);
    array_each (id, &near) {
        Unit *other = world_unit(world, *id);
        if (other && !(other->classes & CLASS_UNDEAD) && other->owner != world_neutral(world, NEUTRAL_PASSIVE))
            buff_apply(world, other, buff, time_from_seconds(level->data[PLAGUE_TIME]));
    }
    array_free(&near);
}

static void leave_cloud(World *world, Player *owner, const Ability *ability, Vec2 place, float seconds) {
    const UnitType *type = level_unit(world, ability_level(ability));
    if (type && seconds > 0) unit_summon(world, (UnitSpawn){type, owner, place, 0}, NULL, period_from_seconds(seconds));
}

// A cloud leaves no other, or bad data would go on for ever.
static void rot(World *world, Unit *unit, const Ability *ability, UNUSED Clash *clash) {
    if (!rawcodes_contain(ability_level(ability)->units, unit->type_id) && !unit_has(unit, CONDITION_ILLUSION))
        leave_cloud(world, unit->owner, ability, unit_position(unit), ability_datum(ability, CLOUD_TIME));
}

static void toss(World *world, UNUSED Unit *unit, const Ability *ability, Clash *clash) {
    leave_cloud(world, clash->damage.player, ability, clash->shot->position, ability_level(ability)->duration);
}

#define AURA(code, pulse, ...) \
    PASSIVE(code, .hear = {[MOMENT_PULSE] = (pulse), [MOMENT_REMOVED] = ability_shed_art}, __VA_ARGS__)

const Behaviour *const aura_behaviours[] = {AURA("AHad", pulse_on_all, .add_buff_stats = add_armor),
                                            AURA("Aakb", pulse_by_reach, .add_buff_stats = add_damage),
                                            AURA("AOac", pulse_by_reach, .add_buff_stats = add_damage),
                                            AURA("AEar", pulse_by_reach, .add_buff_stats = add_damage),
                                            AURA("AOae", pulse_on_all, .add_buff_stats = add_speeds),
                                            AURA("Aasl", pulse_on_all, .add_buff_stats = add_speeds),
                                            AURA("AUau", pulse_on_all, .add_buff_stats = add_speed_and_life),
                                            AURA("AHab", pulse_on_all, .add_buff_stats = add_mana),
                                            AURA("Aarm", pulse_on_drained, .add_buff_stats = add_mana),
                                            AURA("Aoar", pulse_on_hurt, .add_buff_stats = add_life),
                                            AURA("Aabr", pulse_on_hurt, .add_buff_stats = add_life),
                                            AURA("AEah", pulse_on_all, .buff.on[CLASH_STRUCK] = prick),
                                            AURA("AUav", pulse_on_melee, .buff.on[CLASH_HIT] = drink),
                                            AURA("Aapl", infect, .on[CLASH_DEATH] = rot),
                                            PASSIVE("Apts", .on[CLASH_LANDED] = toss),
                                            NULL};

static bool is_aura(const Behaviour *behaviour) {
    for (const Behaviour *const *aura = aura_behaviours; *aura; aura++)
        if (*aura == behaviour) return behaviour->hear[MOMENT_PULSE] && behaviour->hear[MOMENT_PULSE] != infect;
    return false;
}

void auras_pulse_hidden(World *world, Unit *unit) {
    // Those in a mine, a transport or a stomach are hidden too.
    if (unit->activity.kind != ACTIVITY_IDLE || unit->confinement.is_confined) return;
    for (int32_t i = 0; i < unit->abilities.count; i++) {
        Ability *ability = &unit->abilities.items[i];
        if (is_aura(ability->behaviour) && ability_is_usable(world, unit, ability))
            ability->behaviour->hear[MOMENT_PULSE](world, unit, ability);
    }
}
