// Dying, decaying and coming back.
#include "sim/world.h"

static void countdown_start(World *world, Countdown *countdown, AlarmKind kind, const Unit *unit, Time time) {
    alarm_cancel(world, &countdown->alarm);
    countdown->held_remaining = countdown->is_held ? time + (time == 0) : 0;
    if (!countdown->is_held) countdown->alarm = alarm_set(world, time, kind, unit->widget.id, 0);
}

static void countdown_hold(World *world, Countdown *countdown, AlarmKind kind, const Unit *unit, bool held) {
    if (countdown->is_held == held) return;
    bool is_counting = countdown->held_remaining || pool_get(&world->alarms.alarms, countdown->alarm);
    Time remaining = held ? alarm_remaining(world, countdown->alarm) : countdown->held_remaining;
    countdown->is_held = held;
    if (is_counting) countdown_start(world, countdown, kind, unit, remaining);
}

static void countdown_stop(World *world, Countdown *countdown) {
    alarm_cancel(world, &countdown->alarm);
    *countdown = (Countdown){0};
}

void unit_set_timed_life(World *world, Unit *unit, Rawcode buff, Time lifetime) {
    if (!unit_is_alive(unit)) return;
    buff_apply(world, unit,
               (Buff){content_buff(world->content, buff) ? buff : RAWCODE("BTLF"), .flags = BUFF_TIMED_LIFE}, 0);
    unit_start_timed_life(world, unit, lifetime);
}

void unit_start_timed_life(World *world, Unit *unit, Time lifetime) {
    unit->timed_life.length = lifetime;
    countdown_start(world, &unit->timed_life, ALARM_TIMED_LIFE, unit, lifetime);
}

void unit_hold_timed_life(World *world, Unit *unit, bool held) {
    countdown_hold(world, &unit->timed_life, ALARM_TIMED_LIFE, unit, held);
}
void unit_hold_decay(World *world, Unit *unit, bool held) {
    countdown_hold(world, &unit->decay_time, ALARM_DECAY, unit, held);
}

static void begin_decay(World *world, Unit *unit, Decay decay, Animation animation, float seconds) {
    unit->decay = decay;
    unit_animate(world, unit, animation);
    countdown_start(world, &unit->decay_time, ALARM_DECAY, unit, time_from_seconds(seconds));
}

static void stop_living(World *world, Unit *unit) {
    world->living_units -= unit_is_alive(unit);
    unit->widget.is_dead = true;
    gauge_write(&unit->widget.life, world->time, 0);
    gauge_write(&unit->mana, world->time, 0);
    countdown_stop(world, &unit->timed_life);
    players_deselect(world, unit);
    unit_cease(world, unit);
    unit_refresh(world, unit);
}

void unit_feign_death(World *world, Unit *unit, Time delay) {
    unit->decay = DECAY_FEIGNED;
    stop_living(world, unit);
    if (unit->decay != DECAY_FEIGNED || unit->widget.is_removed) return;
    unit_animate(world, unit, ANIMATION_DEATH);
    countdown_stop(world, &unit->decay_time);
    countdown_start(world, &unit->decay_time, ALARM_DECAY, unit, delay);
    world_emit(world, &(Event){EVENT_VITALS, .subject = &unit->widget});
}

bool unit_cheats_death(World *world, Unit *unit, Unit *killer) {
    Clash clash = {killer, &unit->widget, .victim = unit};
    if (unit_is_alive(unit) && unit_hears(unit, CLASH_DYING)) clash_hear(world, unit, CLASH_DYING, &clash);
    return clash.is_averted;
}

void unit_kill(World *world, Unit *unit, Unit *killer) {
    if (!unit_cheats_death(world, unit, killer)) unit_slay(world, unit, killer);
}

void unit_slay(World *world, Unit *unit, Unit *killer) {
    if (!unit_is_alive(unit)) return;
    Clash clash = {killer, &unit->widget, .victim = unit};
    // Gathered while it still has its buffs.
    Witnesses *mourners = unit_hears(unit, CLASH_DEATH) ? memory_new(1, sizeof(Witnesses)) : NULL;
    if (mourners) clash_gather(world, unit, CLASH_DEATH, mourners);
    const Constants *constants = &world->content->constants;
    if (!player_is_neutral(world, unit->owner) && !unit->widget.is_hidden)
        vision_flash(world, unit->owner, unit_position(unit),
                     float_min(unit->stats.sight, constants->dying_reveal_radius),
                     time_from_seconds(unit->type->death_time));
    stop_living(world, unit);
    begin_decay(world, unit, DECAY_DYING, ANIMATION_DEATH,
                unit->explodes && !unit_is_hero(unit) ? 0 : unit->type->death_time);
    if (killer && killer->owner != unit->owner && !unit->summon.is_illusion)
        killer->owner->scores[unit->type->is_hero       ? SCORE_HEROES_KILLED
                              : unit->type->is_building ? SCORE_STRUCTURES_RAZED
                                                        : SCORE_UNITS_KILLED]++;

    unit_count_food(world, unit);
    if (killer && !unit->summon.is_illusion) experience_share(world, unit, killer);
    inventory_drop_on_death(world, unit);
    if (mourners) clash_tell(world, unit, CLASH_DEATH, mourners, &clash);
    free(mourners);
    if (unit_hears(killer, CLASH_KILL)) clash_hear(world, killer, CLASH_KILL, &clash);
    world_emit(world, &(Event){EVENT_VITALS, .subject = &unit->widget});
    world_emit(world, &(Event){EVENT_DEATH, .subject = &unit->widget, .other = unit_widget(killer)});
}

Unit *unit_create_corpse(World *world, UnitSpawn spawn) {
    Unit *unit = spawn.type->can_decay && !spawn.type->is_hero ? unit_create_unfed(world, spawn) : NULL;
    if (unit) unit->uses_food = true;
    if (!unit || !unit_is_alive(unit)) return unit;
    stop_living(world, unit);
    begin_decay(world, unit, DECAY_FLESH, ANIMATION_DECAY_FLESH, world->content->constants.flesh_decay_time);
    unit_count_food(world, unit);
    return unit;
}

static void advance_hero_decay(World *world, Unit *hero) {
    if (hero->decay == DECAY_DYING) {
        begin_decay(world, hero, DECAY_FLESH, ANIMATION_DISSIPATE, world->content->constants.dissipate_time);
        return;
    }
    hero->decay = DECAY_AWAITING_REVIVAL;
    world_emit(world, &(Event){EVENT_HERO_REVIVABLE, .subject = &hero->widget});
}

void unit_advance_decay(World *world, Unit *unit) {
    const Constants *constants = &world->content->constants;
    const UnitType *type = unit->type;
    if (unit->decay == DECAY_FEIGNED) {
        rebirth_finish(world, unit);
    } else if (unit_is_hero(unit)) {
        advance_hero_decay(world, unit);
    } else if (unit->decay == DECAY_DYING && type->can_decay && !unit->explodes) {
        begin_decay(world, unit, DECAY_FLESH, ANIMATION_DECAY_FLESH, constants->flesh_decay_time);
        world_emit(world, &(Event){EVENT_DECAY, .subject = &unit->widget});
    } else if (unit->decay == DECAY_FLESH) {
        begin_decay(world, unit, DECAY_BONES, ANIMATION_DECAY_BONE,
                    type->is_building ? constants->structure_decay_time : constants->bone_decay_time);
    } else {
        unit_remove(world, unit);
    }
}

void unit_revive(World *world, Unit *unit, Vec2 position) {
    if (!unit->widget.is_dead || unit->widget.is_removed) return;
    countdown_stop(world, &unit->decay_time);
    position = unit_find_room(world, unit, position);
    unit->decay = DECAY_NONE;
    unit->widget.is_dead = false;
    world->living_units++;
    gauge_write(&unit->widget.life, world->time, unit->widget.life.max);
    unit_animate(world, unit, ANIMATION_STAND);
    unit_refresh(world, unit);
    abilities_hear(world, unit, MOMENT_REVIVED);
    unit_move_to(world, unit, position);
    unit_count_food(world, unit);
}
