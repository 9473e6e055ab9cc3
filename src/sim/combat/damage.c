#include "sim/world.h"

SCHEMA(blast_schema, Blast, FIELD(Blast, id), FIELD(Blast, source), FIELD(Blast, player_slot, SLOT_OF(KIND_PLAYER)),
       FIELD(Blast, damage_type), FIELD(Blast, attack_type, UP_TO(ATTACK_TYPE_COUNT - 1)), FIELD(Blast, centre),
       FIELD(Blast, radius), FIELD(Blast, amount));

int32_t dice_roll(World *world, Dice dice) {
    // Past this many, the rest count as their average.
    enum { MOST_ROLLED = 100 };
    int32_t rolled = dice.sides > 0 ? int_clamp(dice.count, 0, MOST_ROLLED) : 0;
    int64_t total = dice.base + (rolled == MOST_ROLLED ? (dice.count - rolled) * (dice.sides + 1LL) / 2 : 0);
    for (int32_t i = 0; i < rolled; i++) total += 1 + random_below(&world->random, dice.sides);
    return int_clamp(total, INT32_MIN, INT32_MAX);
}

float armor_factor(const Constants *constants, float armor) {
    if (armor >= 0) return 1 / (1 + constants->armor_factor * armor);
    float kept = 1;
    for (int32_t points = float_to_int(float_min(-armor, 20)); points > 0; points--) kept *= 0.94F;
    return 2 - kept;
}

bool damage_is_magic(Damage damage) {
    switch (damage.damage_type) {
    case DAMAGE_UNKNOWN:
    case DAMAGE_DEFENSIVE:
    case DAMAGE_SPIRIT_LINK:
    case DAMAGE_UNIVERSAL: return false;
    case DAMAGE_NORMAL:
    case DAMAGE_ENHANCED:
    case DAMAGE_POISON:
    case DAMAGE_DISEASE:
    case DAMAGE_ACID:
    case DAMAGE_DEMOLITION:
    case DAMAGE_SLOW_POISON: return damage.attack_type == ATTACK_MAGIC;
    default: return true;
    }
}

static bool is_ethereal_to(const Unit *victim, Damage damage) {
    return unit_has(victim, CONDITION_ETHEREAL) && damage.damage_type != DAMAGE_SPIRIT_LINK;
}

static float after_defences(const Constants *constants, Damage damage, const Unit *victim) {
    float amount = damage.amount * constants->damage_bonus[damage.attack_type][victim->stats.defense_type];
    if (is_ethereal_to(victim, damage)) amount *= constants->ethereal_damage_bonus[damage.attack_type];
    if (damage.damage_type == DAMAGE_NORMAL) amount *= armor_factor(constants, victim->stats.armor);
    return damage.amount > 0 ? float_max(amount, float_min(damage.amount, 1)) : amount;
}

static void pay_bounty(World *world, Player *player, const Unit *victim) {
    if (!player || !victim->owner->states[STATE_GIVES_BOUNTY] || player_is_ally(player, victim->owner)) return;
    purse_reward(world, player, STATE_GOLD, dice_roll(world, victim->type->gold_bounty), unit_position(victim));
    purse_reward(world, player, STATE_LUMBER, dice_roll(world, victim->type->lumber_bounty), unit_position(victim));
}

static bool is_immune(const Constants *constants, const Unit *victim, Damage damage) {
    bool gets_through = damage.damage_type == DAMAGE_NORMAL && !constants->immunes_resist_magic_attacks;
    if (victim->stats.is_magic_immune && damage_is_magic(damage) && !gets_through) return true;
    if (!is_ethereal_to(victim, damage)) return false;
    bool is_physical = damage.damage_type == DAMAGE_NORMAL || damage.damage_type == DAMAGE_ENHANCED;
    return constants->ethereal_damage_bonus[damage.attack_type] == 0 || (is_physical && !damage_is_magic(damage));
}

bool damage_deal(World *world, Damage damage, Widget *target) {
    return damage_clash(world, &(Clash){damage.source, target, widget_as(target, KIND_UNIT), .damage = damage});
}

static Event damage_event(EventKind kind, Clash *clash) {
    return (Event){kind, .subject = clash->target, .other = unit_widget(clash->damage.source),
                   .amount = clash->damage.amount, .clash = clash};
}

// Whether the victim is still there to be damaged.
static bool announce_damage(World *world, Clash *clash) {
    enum { GOD_FACTOR = 100 };
    const Player *source = clash->damage.player, *owner = clash->victim->owner;
    if (source && source != owner && player_cheats(source, CHEAT_GOD)) clash->damage.amount *= GOD_FACTOR;
    if (source != owner && player_cheats(owner, CHEAT_GOD)) clash->damage.amount = 0;
    Event event = damage_event(EVENT_DAMAGING, clash);
    world_emit(world, &event);
    clash->damage.amount = event.amount;
    return widget_is_alive(clash->target);
}

bool damage_clash(World *world, Clash *clash) {
    Widget *target = clash->target;
    Unit *victim = clash->victim;
    if (!target || !widget_is_alive(target) || widget_is_invulnerable(target)) return false;
    if (victim && !announce_damage(world, clash)) return true;
    if (victim && is_immune(&world->content->constants, victim, clash->damage)) return false;
    if (unit_hears(victim, CLASH_DAMAGE)) clash_hear(world, victim, CLASH_DAMAGE, clash);
    if (clash->is_averted || !widget_is_alive(target)) return true;

    Damage damage = clash->damage;
    Event event = damage_event(EVENT_DAMAGED, clash);
    if (victim) {
        event.amount = after_defences(&world->content->constants, damage, victim);
        world_emit(world, &event);
        if (event.amount > 0 && victim->buffs.count) buffs_remove_flagged(world, victim, BUFF_ENDS_ON_DAMAGE, 0);
        if (event.amount > 0 && unit_is_alive(victim)) abilities_hear(world, victim, MOMENT_DAMAGED);
    }
    if (!widget_is_alive(target)) return true;

    float life = widget_life(world, target) - event.amount;
    clash->dealt = event.amount + float_min(life, 0);
    if (life > DEATH_THRESHOLD) {
        widget_set_life(world, target, life);
        if (victim && damage.source && event.amount > 0 && unit_is_alive(victim))
            unit_react_to_hit(world, victim, damage.source);
        return true;
    }
    if (!victim) {
        widget_kill(world, target, damage.source);
    } else if (!unit_cheats_death(world, victim, damage.source) && unit_is_alive(victim)) {
        victim->explodes |= damage.shatters && !victim->type->is_building && !victim->type->is_hero;
        if (!victim->summon.is_illusion) pay_bounty(world, damage.player, victim);
        unit_slay(world, victim, damage.source);
    }
    return true;
}

void blast_set(World *world, Damage damage, Vec2 centre, float radius, Time delay) {
    Blast *blast = pool_add(&world->blasts);
    *blast = (Blast){blast->id,
                     damage.source ? damage.source->widget.id : 0,
                     damage.player->slot,
                     damage.damage_type,
                     damage.attack_type,
                     centre,
                     radius,
                     damage.amount};
    alarm_set(world, delay > 0 ? delay : 1, ALARM_BLAST, blast->id, 0);
}

void blast_go_off(World *world, Blast *blast) {
    if (!blast) return;
    Damage damage = {world_unit(world, blast->source),
                     world_player(world, blast->player_slot),
                     blast->amount,
                     blast->attack_type,
                     blast->damage_type,
                     false};
    IdArray victims = {0};
    targets_collect(world, 0, damage.player, damage.source, blast->centre, blast->radius, &victims);
    pool_remove(&world->blasts, blast);
    array_each (id, &victims) damage_deal(world, damage, world_widget(world, *id));
    array_free(&victims);
}
