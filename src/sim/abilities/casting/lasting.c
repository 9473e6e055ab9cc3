// Casts that are kept in the world: those that linger, channels and missiles. Each has one alarm.
#include "sim/abilities/casting/parts.h"

SCHEMA(cast_schema, Cast, FIELD(Cast, id), STRUCT_FIELD(Cast, ability, ability_schema), DERIVED_FIELD(Cast, level),
       LINK_FIELD(Cast, player), LINK_FIELD(Cast, caster), LINK_FIELD(Cast, target), LINK_FIELD(Cast, unit),
       FIELD(Cast, caster_id), FIELD(Cast, target_id), FIELD(Cast, player_slot, SLOT_OF(KIND_PLAYER)),
       FIELD(Cast, origin), FIELD(Cast, point), FIELD(Cast, is_undo), FIELD(Cast, stage), FIELD(Cast, amount),
       FIELD(Cast, position), FIELD(Cast, ticks, COUNTER), ARRAY_FIELD(Cast, touched, u64_schema),
       FIELD(Cast, mode, UP_TO(CAST_FLYING)), FIELD(Cast, since), FIELD(Cast, until, UP_TO(0x1p62)), FIELD(Cast, speed),
       FIELD(Cast, alarm, .local = true), FIELD(Cast, is_last_ring), DERIVED_FIELD(Cast, is_running),
       DERIVED_FIELD(Cast, is_over), ARRAY_FIELD(Cast, art, u64_schema, .local = true));

static void link_widgets(const World *world, Cast *cast) {
    cast->caster = world_unit(world, cast->caster_id);
    cast->target = world_widget(world, cast->target_id);
    cast->unit = widget_as(cast->target, KIND_UNIT);
}

const Ability *casts_restore(World *world) {
    pool_each (cast, &world->casts) {
        cast->player = world_player(world, cast->player_slot);
        if (!ability_link(world, &cast->ability) || !cast->player) return &cast->ability;
        cast->level = ability_level(&cast->ability);
    }
    return NULL;
}

// A passive ability's cast has no hooks.
static const Spell *hooks_of(const Cast *cast) {
    static const Spell none = {0};
    return cast->ability.spell ? cast->ability.spell : &none;
}

static void schedule(World *world, Cast *cast, Time delay) {
    Time left = cast->until - world->time;
    cast->is_last_ring = delay > left;
    cast->alarm = alarm_set(world, cast->is_last_ring ? left : delay, ALARM_CAST, cast->id, 0);
}

static Cast *keep(World *world, const Cast *cast, CastMode mode, Time delay, Time duration) {
    Cast *kept = pool_add(&world->casts);
    Id id = kept->id;
    *kept = *cast;
    kept->id = id;
    kept->ticks = 0;
    kept->touched = kept->art = (IdArray){0};
    kept->mode = mode;
    kept->since = world->time;
    kept->until = duration >= FOREVER ? FOREVER : world->time + duration;
    kept->is_running = kept->is_over = false;
    schedule(world, kept, mode == CAST_FLYING || hooks_of(cast)->tick ? delay : FOREVER);
    return kept;
}

Cast *cast_linger(World *world, const Cast *cast, Time delay, Time duration) {
    return keep(world, cast, CAST_LINGERING, delay, duration);
}

Cast *cast_channel(World *world, const Cast *cast, Time delay, Time duration) {
    Unit *unit = cast->caster;
    // A script may have broken the cast off as it took effect. The copy then ends as broken, before any tick.
    bool holds = unit->activity.kind == ACTIVITY_CAST && unit->activity.phase == PHASE_EFFECT;
    Cast *kept = keep(world, cast, CAST_CHANNELLED, holds ? delay : FOREVER, holds ? duration : 0);
    if (!holds) return kept;
    unit->activity.phase = PHASE_CHANNEL;
    unit->activity.is_firm = spell_flags(&cast->ability) & SPELL_IS_FIRM;
    unit->casting.channel = kept->id;
    return kept;
}

Cast *cast_launch(World *world, const Cast *cast, Vec2 from, const Missile *missile) {
    if (!missile) missile = &cast_art(cast)->missile;
    Cast *kept = keep(world, cast, CAST_FLYING, missile->speed > 0 ? STEP_TIME : 0, FOREVER);
    kept->origin = kept->position = from;
    kept->speed = missile->speed;
    missile_show(world, kept, missile);
    return kept;
}

void cast_end(World *world, Cast *cast, bool was_completed) {
    cast->is_over = true;
    if (cast->is_running) return;
    cast->is_running = true;
    alarm_cancel(world, &cast->alarm);
    link_widgets(world, cast);
    Unit *holder = cast->caster && cast->caster->casting.channel == cast->id ? cast->caster : NULL;
    was_completed &= cast->mode != CAST_CHANNELLED || holder;
    if (cast->mode != CAST_FLYING && hooks_of(cast)->end) hooks_of(cast)->end(world, cast, was_completed);
    array_each (id, &cast->art) effect_end(world, pool_get(&world->effects, *id));
    bool still_holds = holder && holder->casting.channel == cast->id;
    pool_remove(&world->casts, cast);
    if (!still_holds) return;
    holder->casting.channel = 0;
    casting_finish(world, holder);
}

void cast_stop(World *world, Cast *cast) { cast_end(world, cast, true); }

static void land(World *world, Cast *cast) {
    if (cast->target && cast_admits(world, cast, cast->target) != ACCEPTED) cast_aim(cast, NULL, cast->point);
    if (spell_flags(&cast->ability) & SPELL_MISSILE && cast_is_blocked(world, cast)) return;
    (hooks_of(cast)->hit ? hooks_of(cast)->hit : cast_spread)(world, cast);
}

// It follows its target for as long as that is in play.
static Time fly(World *world, Cast *cast) {
    if (cast->target && !cast->target->is_hidden && !cast->target->is_removed) cast->point = cast->target->position;
    float stride = cast->speed * STEP_SECONDS, left = vec2_distance(cast->position, cast->point);
    bool arrives = cast->speed <= 0 || left <= stride;
    cast->position = arrives
                         ? cast->point
                         : vec2_add(cast->position, vec2_scale(vec2_sub(cast->point, cast->position), stride / left));
    missile_move_art(world, cast);
    if (arrives) land(world, cast);
    return arrives ? 0 : STEP_TIME;
}

static void ring(World *world, Cast *cast) {
    Time next = 0;
    link_widgets(world, cast);
    if (!cast->is_last_ring) {
        cast->is_running = true;
        if (cast->mode == CAST_FLYING)
            next = fly(world, cast);
        else if (hooks_of(cast)->tick)
            next = hooks_of(cast)->tick(world, cast);
        cast->is_running = false;
        cast->ticks = int_add_saturating(cast->ticks, 1);
    }
    if (next > 0 && !cast->is_over)
        schedule(world, cast, next);
    else
        cast_end(world, cast, true);
}

void casting_ring(World *world, Id target) {
    Unit *unit = world_unit(world, target);
    Cast *cast = pool_get(&world->casts, target);
    if (cast) ring(world, cast);
    if (unit && unit->activity.kind == ACTIVITY_CAST) casting_advance(world, unit);
}
