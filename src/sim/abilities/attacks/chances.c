// Attacks that now and then do more, and evasion.
#include "sim/abilities/attacks/attacks.h"

// The data fields of Critical Strike, Bash and Drunken Brawler; of Demolish; and of Pulverize.
enum { CHANCE, MULTIPLIER, BONUS, EVASION, NEVER_MISSES, EXCLUDES_BONUS };
enum { FOR_BUILDINGS = 1, FOR_UNITS, FOR_HEROES };
enum { STOMP_DAMAGE = 1, FULL_RADIUS, HALF_RADIUS };

static bool procs(World *world, Unit *unit, const Ability *ability, Clash *clash) {
    clash->is_averted = !attack_admits(world, unit, ability, clash) ||
                        !attack_procs(world, unit, ability, ability_datum(ability, CHANCE));
    return !clash->is_averted;
}

static void multiply(const Unit *unit, const Ability *ability, Shot *shot) {
    const float *data = ability_level(ability)->data;
    float kept_out = data[EXCLUDES_BONUS] != 0 ? unit->stats.damage_bonus : 0;
    if (data[MULTIPLIER] > 0) shot->amount = (shot->amount - kept_out) * data[MULTIPLIER] + kept_out;
    shot->never_misses |= data[NEVER_MISSES] != 0;
}

// Buildings count only for a list that names them.
static void strike_critically(World *world, Unit *unit, const Ability *ability, Clash *clash) {
    if (clash->victim && clash->victim->type->is_building && !(ability_level(ability)->targets & TARGET_STRUCTURE))
        return;
    if (!procs(world, unit, ability, clash)) return;
    multiply(unit, ability, clash->shot);
    clash->shot->amount += ability_datum(ability, BONUS);
    if (clash->shot->misses && !clash->shot->never_misses) return;
    world_emit(world, &(Event){EVENT_CRITICAL_STRIKE, .subject = &unit->widget, .other = clash->target,
                               .amount = clash->shot->amount});
}

static void wind_up(World *world, Unit *unit, const Ability *ability, Clash *clash) {
    if (procs(world, unit, ability, clash)) multiply(unit, ability, clash->shot);
}

// Its bonus is magic, and its stun is not.
static void bash(World *world, Unit *unit, const Ability *ability, Clash *clash) {
    Damage bonus = {unit, unit->owner, ability_datum(ability, BONUS), ATTACK_SPELLS, DAMAGE_MAGIC, false};
    if (bonus.amount > 0) damage_deal(world, bonus, clash->target);
    Buff stun = buff_from(ability, unit, BUFF_PHYSICAL | BUFF_KEEPS_LONGER);
    stun.type_id = buff_type(ability, 0, "BPSE");
    stun.conditions = CONDITION_STUNNED;
    Time duration = buff_duration(world, ability, clash->victim);
    if (duration) buff_apply(world, clash->victim, stun, duration);
}

static void demolish(World *world, Unit *unit, const Ability *ability, Clash *clash) {
    if (!procs(world, unit, ability, clash)) return;
    const UnitType *type = clash->victim->type;
    float factor = ability_datum(ability, type->is_building ? FOR_BUILDINGS : type->is_hero ? FOR_HEROES : FOR_UNITS);
    if (factor > 0) clash->shot->amount *= factor;
}

static void raise_hoof(World *world, Unit *unit, const Ability *ability, Clash *clash) {
    procs(world, unit, ability, clash);
}

static void pulverize(World *world, Unit *unit, const Ability *ability, UNUSED Clash *clash) {
    const AbilityLevel *level = ability_level(ability);
    Vec2 centre = unit_position(unit);
    art_flash(world, &ability->type->art, SPECIAL_ART, NULL, centre);
    IdArray near = {0};
    targets_collect(world, level->targets, unit->owner, unit, centre,
                    float_max(level->data[FULL_RADIUS], level->data[HALF_RADIUS]), &near);
    array_each (id, &near) {
        Unit *other = world_unit(world, *id);
        if (!other) continue;
        bool is_close = vec2_within(unit_position(other), centre, level->data[FULL_RADIUS] + other->type->collision);
        attack_deal_extra(world, unit, other, level->data[STOMP_DAMAGE] / (is_close ? 1.0F : 2.0F));
    }
    array_free(&near);
}

static void evade(UNUSED const Unit *unit, const Ability *ability, UnitStats *stats) {
    stats->evasion = float_max(stats->evasion, ability_datum(ability, CHANCE));
}
static void sway(UNUSED const Unit *unit, const Ability *ability, UnitStats *stats) {
    stats->evasion = float_max(stats->evasion, ability_datum(ability, EVASION));
}

const Behaviour *const chance_behaviours[] = {
    PASSIVE("AEev", .add_stats = evade),
    PASSIVE("AOcr", .add_stats = sway, .on[CLASH_LAUNCH] = strike_critically),
    PASSIVE("ANdb", .add_stats = sway, .on[CLASH_LAUNCH] = strike_critically),
    PASSIVE("AHbh", .add_stats = sway, .on[CLASH_LAUNCH] = wind_up, .on[CLASH_IMPACT] = bash),
    PASSIVE("ANde", .on[CLASH_LAUNCH] = demolish),
    PASSIVE("Awar", .on[CLASH_LAUNCH] = raise_hoof, .on[CLASH_HIT] = pulverize),
    NULL};
