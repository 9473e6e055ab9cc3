// The life of a buff: applying, stacking, ticking and ending.
#include "sim/world.h"

SCHEMA(bonus_schema, Bonus, FIELD(Bonus, speed), FIELD(Bonus, attack_speed), FIELD(Bonus, armor), FIELD(Bonus, damage),
       FIELD(Bonus, damage_share), FIELD(Bonus, max_life), FIELD(Bonus, life_regeneration),
       FIELD(Bonus, mana_regeneration), FIELD(Bonus, miss_chance));
SCHEMA(buff_schema, Buff, FIELD(Buff, type_id), STRUCT_FIELD(Buff, cause, ability_schema), FIELD(Buff, flags),
       FIELD(Buff, source), FIELD(Buff, player_slot, SLOT_OR_NONE(KIND_PLAYER)), FIELD(Buff, conditions),
       STRUCT_FIELD(Buff, bonus, bonus_schema), FIELD(Buff, period), FIELD(Buff, damage), FIELD(Buff, damage_type),
       FIELD(Buff, amount), FIELD(Buff, alarm, .local = true), FIELD(Buff, tick_alarm, .local = true),
       FIELD(Buff, effects, .local = true));

#define BUFF_HOOK(of, hook) INHERITED((of)->flags &BUFF_PLAIN ? NULL : (of)->cause.behaviour, hook)

Buff *unit_buff(const Unit *unit, Rawcode type_id) {
    array_each (buff, &unit->buffs)
        if (buff->type_id == type_id) return buff;
    return NULL;
}

Buff *buff_held(const Unit *unit, const Buff *copy) {
    array_each (buff, &unit->buffs)
        if (buff->type_id == copy->type_id && (!(copy->flags & BUFF_PER_SOURCE) || buff->source == copy->source))
            return buff;
    return NULL;
}

static void show(World *world, Unit *unit, Buff *buff) {
    const BuffType *type = content_buff(world->content, buff->type_id);
    if (!type) return;
    TextList models = type->art.target, places = type->art.target_attachments;
    int32_t count = models.count ? int_clamp(int_max(models.count, places.count), 1, BUFF_EFFECT_COUNT) : 0;
    for (int32_t i = 0; i < count; i++) {
        Effect *effect = effect_attach(world, models.items[int_min(i, models.count - 1)], &unit->widget,
                                       i < places.count ? places.items[i] : "origin");
        if (i == 0 && *type->art.looped_sound) text_set(&effect->looped_sound, type->art.looped_sound);
        buff->effects[i] = effect->id;
    }
}

static bool is_shrugged_off(const Unit *unit, const Buff *buff) {
    if (!buff->cause.type || buff->flags & (BUFF_POSITIVE | BUFF_AURA | BUFF_TIMED_LIFE)) return false;
    bool is_ultimate = buff->cause.type->is_hero && buff->cause.type->required_level > 1;
    return widget_is_invulnerable(&unit->widget) ||
           (buff->flags & BUFF_MAGIC && unit->stats.is_magic_immune && !is_ultimate);
}

static float aura_strength(const Ability *cause) { return fabsf(ability_datum(cause, 0) + cause->bonus); }

static bool outranks(const World *world, const Buff *old, const Buff *buff, Time duration) {
    if (!old->cause.type || !buff->cause.type) return false;
    if (buff->flags & BUFF_KEEPS_LONGER)
        return !old->alarm || (duration && alarm_remaining(world, old->alarm) > duration);
    if (old->flags & buff->flags & BUFF_AURA && aura_strength(&old->cause) != aura_strength(&buff->cause))
        return aura_strength(&old->cause) > aura_strength(&buff->cause);
    return old->cause.level > buff->cause.level;
}

// Auras renew their buffs all the time, and that must not cost a refresh.
static bool is_same_aura(const Buff *old, const Buff *buff) {
    return buff->flags & BUFF_AURA && old->cause.type_id == buff->cause.type_id &&
           old->cause.level == buff->cause.level && old->cause.bonus == buff->cause.bonus;
}

// Of two alarms that are due together the older rings first, so the order here decides whether the last moment ticks.
static void set_alarms(World *world, const Unit *unit, Buff *buff, Time duration) {
    bool starts_ticking = buff->period > 0 && !buff->tick_alarm, at_once = buff->flags & BUFF_TICKS_AT_ONCE;
    if (buff->period > 0 && buff->period < STEP_TIME) buff->period = STEP_TIME;
    if (starts_ticking && !at_once) buff->tick_alarm = alarm_set(world, buff->period, ALARM_BUFF, unit->widget.id, 0);
    buff->alarm = duration ? alarm_set(world, duration, ALARM_BUFF, unit->widget.id, 0) : 0;
    if (starts_ticking && at_once) buff->tick_alarm = alarm_set(world, 0, ALARM_BUFF, unit->widget.id, 0);
}

static void add(World *world, Unit *unit, Buff buff, Time duration) {
    buff.tick_alarm = 0;
    memset(buff.effects, 0, sizeof buff.effects);
    show(world, unit, &buff);
    set_alarms(world, unit, &buff, duration);
    array_push(&unit->buffs, buff);
    __typeof__(buff.cause.behaviour->buff.begin) begin = BUFF_HOOK(&buff, buff.begin);
    if (begin) begin(world, unit, array_last(&unit->buffs));
}

static void renew(World *world, const Unit *unit, Buff *old, Buff buff, Time duration) {
    alarm_cancel(world, &old->alarm);
    if (buff.period <= 0) alarm_cancel(world, &old->tick_alarm);
    buff.tick_alarm = old->tick_alarm;
    memcpy(buff.effects, old->effects, sizeof buff.effects);
    *old = buff;
    set_alarms(world, unit, old, duration);
}

static Buff drop(World *world, Unit *unit, Buff *held) {
    Buff buff = *held;
    array_remove(&unit->buffs, (int32_t)(held - unit->buffs.items));
    alarm_cancel(world, &buff.alarm);
    alarm_cancel(world, &buff.tick_alarm);
    for (int32_t i = 0; i < BUFF_EFFECT_COUNT; i++) effect_remove(world, pool_get(&world->effects, buff.effects[i]));
    return buff;
}

static void tell_end(World *world, Unit *unit, const Buff *buff, BuffEnd why) {
    __typeof__(buff->cause.behaviour->buff.end) end = BUFF_HOOK(buff, buff.end);
    if (end) end(world, unit, buff, why);
}

bool buff_apply(World *world, Unit *unit, Buff buff, Time duration) {
    Buff *old = buff_held(unit, &buff);
    if (!unit_is_alive(unit) || is_shrugged_off(unit, &buff) || (old && outranks(world, old, &buff, duration)))
        return false;
    // What a `begin` hook did must be undone before it is done again.
    if (old && (BUFF_HOOK(old, buff.begin) || BUFF_HOOK(&buff, buff.begin))) {
        Buff replaced = drop(world, unit, old);
        tell_end(world, unit, &replaced, BUFF_REPLACED);
        old = buff_held(unit, &buff);
        if (!unit_is_alive(unit)) return false;
    }
    bool changes_stats = !old || !is_same_aura(old, &buff);
    if (old)
        renew(world, unit, old, buff, duration);
    else
        add(world, unit, buff, duration);
    if (changes_stats) conditions_refresh(world, unit, world_unit(world, buff.source));
    return true;
}

bool buff_end(World *world, Unit *unit, const Buff *copy, BuffEnd why) {
    Buff *held = buff_held(unit, copy);
    if (!held) return false;
    Buff buff = drop(world, unit, held);
    conditions_refresh(world, unit, NULL);
    tell_end(world, unit, &buff, why);
    if (buff.flags & BUFF_TIMED_LIFE) unit_kill(world, unit, NULL);
    return true;
}

bool buff_remove(World *world, Unit *unit, Rawcode type_id) {
    bool had_any = unit_buff(unit, type_id);
    // Counted, because an end may bring the buff back.
    for (int32_t left = unit->buffs.count; left > 0 && unit_buff(unit, type_id); left--)
        buff_end(world, unit, unit_buff(unit, type_id), BUFF_REMOVED);
    return had_any;
}

int32_t buffs_remove_flagged(World *world, Unit *unit, uint32_t with, uint32_t without) {
    int32_t count = 0;
    for (int32_t i = unit->buffs.count - 1; i >= 0; i = int_min(i, unit->buffs.count) - 1) {
        const Buff *buff = &unit->buffs.items[i];
        if ((buff->flags & (with | without)) == with) count += buff_end(world, unit, buff, BUFF_REMOVED);
    }
    return count;
}

void buffs_begin_again(World *world, Unit *unit) {
    array_each (buff, &unit->buffs) {
        __typeof__(buff->cause.behaviour->buff.begin) begin = BUFF_HOOK(buff, buff.begin);
        if (begin) begin(world, unit, buff);
    }
}

void buffs_clear(World *world, Unit *unit) {
    for (int32_t left = unit->buffs.count; left > 0 && unit->buffs.count; left--) {
        Buff buff = drop(world, unit, array_last(&unit->buffs));
        tell_end(world, unit, &buff, BUFF_BEARER_GONE);
    }
}

static void hurt(World *world, Unit *unit, const Buff *buff) {
    Damage damage = {world_unit(world, buff->source),
                     world_player(world, buff->player_slot),
                     buff->damage,
                     ATTACK_SPELLS,
                     buff->damage_type,
                     false};
    if (buff->flags & BUFF_SPARES_LIFE) damage.amount = float_min(damage.amount, widget_life(world, &unit->widget) - 1);
    if (damage.amount > 0 || !(buff->flags & BUFF_SPARES_LIFE)) damage_deal(world, damage, &unit->widget);
}

static void tick(World *world, Unit *unit, Buff *held, const Alarm *alarm) {
    held->tick_alarm = alarm_repeat(world, alarm, held->period > STEP_TIME ? held->period : STEP_TIME);
    Buff buff = *held;
    if (buff.damage != 0 && unit_is_present(unit)) hurt(world, unit, &buff);
    __typeof__(buff.cause.behaviour->buff.tick) hook = BUFF_HOOK(&buff, buff.tick);
    if (hook && buff_held(unit, &buff)) hook(world, unit, &buff);
}

void buffs_ring(World *world, Unit *unit, const Alarm *alarm) {
    array_each (buff, &unit->buffs) {
        if (buff->alarm != alarm->id && buff->tick_alarm != alarm->id) continue;
        if (buff->alarm == alarm->id)
            buff_end(world, unit, buff, BUFF_EXPIRED);
        else
            tick(world, unit, buff, alarm);
        return;
    }
}

void buffs_add_stats(const Unit *unit, UnitStats *stats) {
    array_each (buff, &unit->buffs) {
        const Bonus *bonus = &buff->bonus;
        stats->conditions |= buff->conditions;
        if (buff->conditions & CONDITION_WATCHED && buff->player_slot >= 0) stats->watchers |= 1U << buff->player_slot;
        stats->speed_factor += bonus->speed;
        stats->attack_speed += bonus->attack_speed;
        stats->armor += bonus->armor;
        stats->damage_bonus += bonus->damage;
        stats->damage_share += bonus->damage_share;
        stats->max_life += bonus->max_life;
        stats->life_regeneration += bonus->life_regeneration;
        stats->mana_regeneration += bonus->mana_regeneration;
        stats->miss_chance = float_max(stats->miss_chance, bonus->miss_chance);
        if (buff->flags & BUFF_PLAIN || !buff->cause.behaviour) continue;
        stats->clashes |= clashes_heard(buff->cause.behaviour, true);
        __typeof__(buff->cause.behaviour->add_buff_stats) add_stats = BUFF_HOOK(buff, add_buff_stats);
        if (add_stats) add_stats(unit, &buff->cause, stats);
    }
}
