#include "sim/world.h"

// An aura's buff lingers this long after its last renewal.
enum { AURA_LINGER = 2 * SECOND };

SCHEMA(buff_schema, Buff, FIELD(Buff, type_id), STRUCT_FIELD(Buff, cause, ability_schema), FIELD(Buff, flags),
       FIELD(Buff, source), FIELD(Buff, alarm), FIELD(Buff, effect, .local = true));

Buff *unit_buff(const Unit *unit, Rawcode type_id) {
    array_each (buff, &unit->buffs)
        if (buff->type_id == type_id) return buff;
    return NULL;
}

static Id show(World *world, Unit *unit, Rawcode type_id) {
    const BuffType *type = content_buff(world->content, type_id);
    if (!type || type->art.target.count == 0) return 0;
    TextList places = type->art.target_attachments;
    return effect_attach(world, type->art.target.items[0], &unit->widget, places.count ? places.items[0] : "origin")
        ->id;
}

static bool is_stronger(const Ability *a, const Ability *b) {
    return a->level != b->level ? a->level > b->level : a->bonus > b->bonus;
}

void buff_apply(World *world, Unit *unit, Buff buff, Time duration) {
    Buff *old = unit_buff(unit, buff.type_id);
    if (!unit_is_alive(unit) || (old && is_stronger(&old->cause, &buff.cause))) return;
    bool changes_stats = !old || is_stronger(&buff.cause, &old->cause) || old->cause.type_id != buff.cause.type_id;
    buff.effect = old ? old->effect : show(world, unit, buff.type_id);
    buff.alarm = duration ? alarm_set(world, duration, ALARM_BUFF_END, unit->widget.id, (int32_t)buff.type_id) : 0;
    if (old) {
        alarm_cancel(world, &old->alarm);
        *old = buff;
    } else {
        array_push(&unit->buffs, buff);
    }
    if (changes_stats) unit_refresh(world, unit);
}

static void drop(World *world, Unit *unit, Buff *buff) {
    alarm_cancel(world, &buff->alarm);
    effect_remove(world, pool_get(&world->effects, buff->effect));
    array_remove(&unit->buffs, (int32_t)(buff - unit->buffs.items));
}

bool buff_remove(World *world, Unit *unit, Rawcode type_id) {
    Buff *buff = unit_buff(unit, type_id);
    if (!buff) return false;
    bool ends_life = buff->flags & BUFF_TIMED_LIFE;
    drop(world, unit, buff);
    unit_refresh(world, unit);
    if (ends_life) unit_kill(world, unit, NULL);
    return true;
}

void buffs_clear(World *world, Unit *unit) {
    while (unit->buffs.count) drop(world, unit, array_last(&unit->buffs));
}

void aura_pulse(World *world, Unit *unit, Ability *ability) {
    const AbilityLevel *level = ability_level(ability);
    Buff buff = {level->buffs.count ? level->buffs.items[0] : ability->type_id, *ability, BUFF_AURA,
                 .source = unit->widget.id};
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
