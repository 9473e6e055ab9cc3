// Skins and stances that lessen or return damage.
#include "sim/abilities/attacks/attacks.h"
#include "sim/abilities/attacks/stances.h"

// The data fields of Spiked Carapace, of Hardened Skin, and of Defend.
enum { RETURNED_SHARE, RECEIVED_SHARE, ARMOR_BONUS };
enum { CHANCE, LEAST_DAMAGE, IGNORED_DAMAGE, AGAINST_RANGED, AGAINST_MELEE };
enum {
    PIERCE_TAKEN,
    DAMAGE_DEALT,
    SPEED_LOSS,
    ATTACK_SPEED_LOSS,
    MAGIC_TAKEN,
    DEFLECT_CHANCE,
    DEFLECTED_PIERCE,
    DEFLECTED_MAGIC
};

static void grow_spikes(World *world, Unit *unit, Ability *ability) {
    art_wear(world, unit, ability, ability_buff_art(world, ability));
}
static void add_armor(UNUSED const Unit *unit, const Ability *ability, UnitStats *stats) {
    stats->armor += ability_datum(ability, ARMOR_BONUS);
}
static void blunt(UNUSED World *world, UNUSED Unit *unit, const Ability *ability, Clash *clash) {
    if (clash->is_melee) clash->damage.amount *= ability_datum(ability, RECEIVED_SHARE);
}
static void prick(World *world, Unit *unit, const Ability *ability, Clash *clash) {
    attack_return(world, unit, clash, clash->shot->amount * ability_datum(ability, RETURNED_SHARE));
}

static void harden(World *world, Unit *unit, const Ability *ability, Clash *clash) {
    const float *data = ability_level(ability)->data;
    float *amount = &clash->damage.amount;
    if (clash->shot && data[clash->is_melee ? AGAINST_MELEE : AGAINST_RANGED] != 0 && *amount > data[LEAST_DAMAGE] &&
        attack_procs(world, unit, ability, data[CHANCE]))
        *amount = float_max(*amount - data[IGNORED_DAMAGE], data[LEAST_DAMAGE]);
}

static void resist(UNUSED const Unit *unit, UNUSED const Ability *ability, UnitStats *stats) {
    stats->conditions |= CONDITION_RESISTANT;
}

static bool is_spell(Damage damage) {
    return damage.attack_type == ATTACK_SPELLS && damage.damage_type != DAMAGE_UNIVERSAL;
}

// Only the last one gained counts.
static void ward(UNUSED World *world, Unit *unit, const Ability *ability, Clash *clash) {
    const Ability *last = NULL;
    array_each (other, &unit->abilities)
        if (other->behaviour == ability->behaviour) last = other;
    if (is_spell(clash->damage) && last == ability_held(unit, ability))
        clash->damage.amount *= 1 - ability_datum(ability, 1);
}

// A stance keeps in its tally whether it is taken. An item's is always.
static bool is_raised(const Ability *ability) { return !ability->spell || ability->tally != 0; }
static bool is_on(UNUSED const World *world, UNUSED const Unit *unit, const Ability *ability) {
    return is_raised(ability);
}

static void set_stance(World *world, Cast *cast) {
    Ability *held = ability_held(cast->caster, &cast->ability);
    if (!held) return;
    held->tally = cast->is_undo ? 0 : 1;
    look_set_tag(&cast->caster->widget.look, "defend", !cast->is_undo);
    unit_refresh(world, cast->caster);
}

static void drop_stance(World *world, Unit *unit, Ability *ability) {
    if (ability->tally != 0) look_set_tag(&unit->widget.look, "defend", false);
    ability->tally = 0;
    world_emit(world, &(Event){EVENT_ORDER, .subject = &unit->widget, .code = ability->order + 1});
}

void stances_leave(World *world, Unit *unit) {
    for (int32_t i = unit->abilities.count - 1; i >= 0; i = int_min(i, unit->abilities.count) - 1) {
        const Ability *ability = &unit->abilities.items[i];
        if (ability->behaviour && ability->behaviour->hear[MOMENT_REMOVED] == drop_stance)
            unit_remove_ability(world, unit, ability->type_id);
    }
}

static Refusal check_stance(const World *world, const Cast *cast) {
    return cast->is_undo && !world->content->constants.can_end_defend ? REFUSAL_NOT_NEEDED : ACCEPTED;
}

static bool is_under_fire(const World *world, Cast *cast) {
    pool_each (shot, &world->shots)
        if (shot->target == cast->caster_id &&
            content_unit(world->content, shot->unit_type)->weapons[shot->weapon].attack_type == ATTACK_PIERCE)
            return true;
    return false;
}

static void slow_down(UNUSED const Unit *unit, const Ability *ability, UnitStats *stats) {
    if (!is_raised(ability)) return;
    stats->speed_factor -= ability_datum(ability, SPEED_LOSS);
    stats->attack_speed -= ability_datum(ability, ATTACK_SPEED_LOSS);
}

static void strike_guardedly(UNUSED World *world, UNUSED Unit *unit, const Ability *ability, Clash *clash) {
    if (is_raised(ability)) clash->shot->amount *= ability_datum(ability, DAMAGE_DEALT);
}

static void deflect(World *world, Unit *unit, const Ability *ability, Clash *clash, float kept) {
    Damage returned = clash->damage;
    Unit *attacker = clash->attacker;
    clash->damage.amount *= kept;
    clash->is_averted = kept <= 0;
    art_flash(world, &ability->type->art, CASTER_ART, &unit->widget, unit_position(unit));
    if (!attacker || attacker->type->is_building) return;
    returned.source = unit;
    returned.player = unit->owner;
    damage_deal(world, returned, &attacker->widget);
}

static void defend(World *world, Unit *unit, const Ability *ability, Clash *clash) {
    const float *data = ability_level(ability)->data;
    bool is_pierce = clash->damage.attack_type == ATTACK_PIERCE;
    if (!is_raised(ability) || !(is_pierce || clash->damage.attack_type == ATTACK_MAGIC || is_spell(clash->damage)))
        return;
    float kept = data[is_pierce ? DEFLECTED_PIERCE : DEFLECTED_MAGIC];
    bool is_missile = clash->shot && !clash->is_melee && clash->shot->target == unit->widget.id;
    if (is_missile && kept < 1 && world->content->constants.defend_deflects &&
        random_fraction(&world->random) * 100 < data[DEFLECT_CHANCE])
        deflect(world, unit, ability, clash, kept);
    else
        clash->damage.amount *= data[is_pierce ? PIERCE_TAKEN : MAGIC_TAKEN];
}

static const Behaviour shield = {"AIdd", ABILITY_PASSIVE, .add_stats = slow_down,
                                 .on = {[CLASH_LAUNCH] = strike_guardedly, [CLASH_DAMAGE] = defend}};

#define STANCE(code, order, choice)                                                                             \
    (&(const Behaviour){code, .parent = &shield, .hear[MOMENT_REMOVED] = drop_stance,                           \
                        .spell =                                                                                \
                            SPELL_OF(order, SPELL_INSTANT | SPELL_OWN_ART, HINT_FIGHTING, .effect = set_stance, \
                                     .check = check_stance, .undo = set_stance, .is_on = is_on, .choose = (choice))})

const Behaviour *const defence_behaviours[] = {
    PASSIVE("AUts", .hear = {[MOMENT_PULSE] = grow_spikes, [MOMENT_REMOVED] = ability_shed_art}, .add_stats = add_armor,
            .on = {[CLASH_DAMAGE] = blunt, [CLASH_STRUCK] = prick}),
    PASSIVE("Assk", .on[CLASH_DAMAGE] = harden),
    PASSIVE("Arsk", .add_stats = resist),
    PASSIVE("AIsr", .on[CLASH_DAMAGE] = ward),
    &shield,
    STANCE("Adef", "defend", is_under_fire),
    STANCE("Amdf", "magicdefense", NULL),
    NULL};
