// Spells that run along the ground from the caster.
#include "sim/abilities/spells/parts.h"

enum { WAVE_DAMAGE, WAVE_TOTAL, WAVE_DISTANCE, WAVE_FINAL_AREA, WAVE_BURN };
// As measured, a wave looks for victims ten times a second. Its art moves at every step.
enum { STEPS_PER_SWEEP = 4, FALLBACK_SPEED = 1000, LONGEST_RUN = 65536 };

static Vec2 ahead(Vec2 from, Vec2 way, float distance) { return vec2_add(from, vec2_scale(way, distance)); }
static float run_speed(const Cast *cast) {
    return cast_art(cast)->missile.speed > 0 ? cast_art(cast)->missile.speed : FALLBACK_SPEED;
}

// Keeps a copy whose `position` goes from its `origin` to its `point`.
static Cast *start_run(World *world, const Cast *cast, Vec2 from, Vec2 way, float length) {
    Cast *run = cast_linger(world, cast, 0, FOREVER);
    cast_aim(run, NULL, ahead(from, way, float_clamp(length, 1, LONGEST_RUN)));
    run->origin = run->position = from;
    missile_show(world, run, &cast_art(cast)->missile);
    return run;
}

// Returns the share of the way that it has gone.
static float advance_run(World *world, Cast *cast) {
    float length = float_max(vec2_distance(cast->origin, cast->point), 1);
    float share = float_min(run_speed(cast) * time_to_seconds(world->time - cast->since) / length, 1);
    cast->position = ahead(cast->origin, cast_direction(cast), length * share);
    missile_move_art(world, cast);
    return share;
}

static void start_wave(World *world, Cast *cast) {
    Vec2 way = cast_direction(cast);
    Cast *wave =
        start_run(world, cast, ahead(cast->origin, way, cast->level->area), way, cast_datum(cast, WAVE_DISTANCE));
    wave->amount = cast_datum(cast, WAVE_TOTAL) > 0 ? cast_datum(cast, WAVE_TOTAL) : INFINITY;
}

// The wave widens from its area to its final area, and starts no further back than the caster.
static bool is_in_wave(const Cast *cast, const Widget *widget) {
    const Unit *unit = widget_as(widget, KIND_UNIT);
    Vec2 way = cast_direction(cast), offset = vec2_sub(widget->position, cast->origin);
    float along = vec2_dot(offset, way), across = fabsf(offset.x * way.y - offset.y * way.x);
    float share = float_clamp(along / float_max(cast_datum(cast, WAVE_DISTANCE), 1), 0, 1), area = cast->level->area;
    float size = unit ? unit->type->collision : 0;
    return along >= -area - size && across <= area + (cast_datum(cast, WAVE_FINAL_AREA) - area) * share + size;
}

static void sweep(World *world, Cast *cast) {
    IdArray near =
        cast_collect(world, cast, cast->position, float_max(cast->level->area, cast_datum(cast, WAVE_FINAL_AREA)));
    array_each (id, &near) {
        Widget *widget = world_widget(world, *id);
        if (cast->amount <= 0 || ids_find(&cast->touched, *id) >= 0 || !is_in_wave(cast, widget)) continue;
        array_push(&cast->touched, *id);
        float damage = float_min(cast_datum(cast, WAVE_DAMAGE), cast->amount);
        if (cast_damage_widget(world, cast, widget, damage) && id_kind(*id) == KIND_UNIT) cast->amount -= damage;
        cast_flash(world, cast, SPECIAL_ART, widget);
        cast_touch(world, cast, widget_as(widget, KIND_UNIT));
    }
    array_free(&near);
}

static Time roll_wave(World *world, Cast *cast) {
    bool has_arrived = advance_run(world, cast) >= 1;
    if (has_arrived || cast->ticks % STEPS_PER_SWEEP == 0) sweep(world, cast);
    return has_arrived ? 0 : STEP_TIME;
}

static void freeze(World *world, Cast *cast, Unit *unit) { cast_burn(world, cast, unit, cast_datum(cast, WAVE_BURN)); }

static void ignite_haze(World *world, Cast *cast, Unit *unit) {
    bool is_soaked = false;
    array_each (buff, &unit->buffs) is_soaked |= buff->cause.type && buff->cause.type->code == RAWCODE("ANdh");
    if (is_soaked) cast_burn(world, cast, unit, cast_datum(cast, WAVE_BURN));
}

enum { IMPALE_DISTANCE, IMPALE_WAVE_TIME, IMPALE_DAMAGE, IMPALE_AIR_TIME };
enum { SPIKE_STEPS = 5, IMPALE_RECOVERY = SECOND / 10, THROW_HEIGHT = 300 };
enum { STAGE_SPIKES, STAGE_THROWN, STAGE_RECOVERING };

static void start_impale(World *world, Cast *cast) {
    Cast *spikes = cast_linger(world, cast, 0, FOREVER);
    cast_aim(spikes, NULL, ahead(cast->origin, cast_direction(cast), TILE_SIZE));
    cast_aim(cast, NULL, cast->point);
    cast->stage = STAGE_RECOVERING;
    cast_channel(world, cast, FOREVER, cast_time_of(cast, IMPALE_WAVE_TIME) + IMPALE_RECOVERY);
}

static void throw_up(World *world, const Cast *cast, Unit *unit) {
    Time air_time = cast_time_of(cast, IMPALE_AIR_TIME), stun = air_time + cast_duration(world, cast, unit);
    Cast *thrown = cast_linger(world, cast, STEP_TIME, air_time);
    thrown->stage = STAGE_THROWN;
    cast_aim(thrown, &unit->widget, cast->point);
    if (stun && !unit->type->is_building) unit_stun(world, unit, &cast->ability, cast->caster, stun);
}

static Time raise_spikes(World *world, Cast *cast) {
    float radius = cast->level->area / 2;
    float distance = radius + cast_datum(cast, IMPALE_DISTANCE) * (float)cast->ticks / SPIKE_STEPS;
    Vec2 place = box_clamp(world_bounds(world), ahead(cast->origin, cast_direction(cast), distance));
    art_flash(world, cast_art(cast), SPECIAL_ART, NULL, place);
    IdArray near = cast_collect(world, cast, place, radius);
    array_each (id, &near) {
        Unit *unit = world_unit(world, *id);
        if (!unit || ids_find(&cast->touched, *id) >= 0) continue;
        array_push(&cast->touched, *id);
        throw_up(world, cast, unit);
    }
    array_free(&near);
    return cast->ticks < SPIKE_STEPS ? cast_time_of(cast, IMPALE_WAVE_TIME) / SPIKE_STEPS + 1 : 0;
}

// The cast's `amount` is how far it has lifted the unit.
static void lift(Cast *cast, float height) {
    if (cast->unit) cast->unit->fly_height = float_max(cast->unit->fly_height + height - cast->amount, 0);
    cast->amount = height;
}

static Time tick_impale(World *world, Cast *cast) {
    if (cast->stage == STAGE_SPIKES) return raise_spikes(world, cast);
    float share = (float)(world->time - cast->since) / (float)(cast->until - cast->since);
    if (cast->unit && !cast->unit->type->is_building) lift(cast, floorf(4 * THROW_HEIGHT * share * (1 - share)));
    return STEP_TIME;
}

static void come_down(World *world, Cast *cast, UNUSED bool was_completed) {
    if (cast->stage != STAGE_THROWN) return;
    lift(cast, 0);
    cast_damage_widget(world, cast, cast->target, cast_datum(cast, IMPALE_DAMAGE));
}

enum { BEASTS_PER_SECOND, BEAST_RADIUS, BEAST_DAMAGE, BEAST_BLAST_RADIUS, BEAST_DELAY };
enum { STAGE_CALLING, STAGE_RUNNING, STAGE_BURSTING };

static void start_stampede(World *world, Cast *cast) {
    cast->point = ahead(cast->origin, cast_direction(cast), TILE_SIZE);
    cast_channel(world, cast, 0, cast_whole_duration(cast));
}

// They come from behind the caster, on a front as wide as the area.
static Time call_beast(World *world, const Cast *cast) {
    if (cast_datum(cast, BEASTS_PER_SECOND) <= 0) return FOREVER;
    Vec2 way = cast_direction(cast);
    float area = cast->level->area, aside = (random_fraction(&world->random) - 0.5F) * area;
    Vec2 start = ahead(ahead(cast->origin, way, -area / 2), (Vec2){-way.y, way.x}, aside);
    start_run(world, cast, start, way, area * 1.5F)->stage = STAGE_RUNNING;
    return period_from_seconds(1 / cast_datum(cast, BEASTS_PER_SECOND));
}

static Time tick_stampede(World *world, Cast *cast) {
    if (cast->stage == STAGE_CALLING) return call_beast(world, cast);
    if (cast->stage == STAGE_BURSTING) {
        art_flash(world, cast_art(cast), SPECIAL_ART, NULL, cast->position);
        volley_damage(world, cast, cast->position, cast_datum(cast, BEAST_BLAST_RADIUS),
                      (Volley){cast_datum(cast, BEAST_DAMAGE), .building_factor = 1});
        return 0;
    }
    if (advance_run(world, cast) >= 1) return 0;
    IdArray met = cast_collect(world, cast, cast->position, cast_datum(cast, BEAST_RADIUS));
    if (met.count) cast->stage = STAGE_BURSTING;
    array_free(&met);
    return cast->stage == STAGE_BURSTING ? period_from_seconds(cast_datum(cast, BEAST_DELAY)) : STEP_TIME;
}

enum { WAVE = SPELL_AT_WIDGET | SPELL_AT_POINT | SPELL_HOSTILE };

const Behaviour *const wave_spells[] = {
    SPELL("AOsh", "shockwave", WAVE, HINT_ENEMY_CROWD, .effect = start_wave, .tick = roll_wave),
    SPELL("AUcs", "carrionswarm", WAVE, HINT_ENEMY_CROWD, .effect = start_wave, .tick = roll_wave),
    SPELL("ANbf", "breathoffire", WAVE, HINT_ENEMY_CROWD, .effect = start_wave, .touch = ignite_haze,
          .tick = roll_wave),
    SPELL("ACbf", "breathoffrost", WAVE, HINT_ENEMY_CROWD, .effect = start_wave, .touch = freeze, .tick = roll_wave),
    SPELL("AUim", "impale", WAVE | SPELL_CHANNELS, HINT_ENEMY_CROWD, .effect = start_impale, .tick = tick_impale,
          .end = come_down),
    SPELL("ANst", "stampede", SPELL_AT_POINT | SPELL_HOSTILE | SPELL_UNIVERSAL | SPELL_CHANNELS, HINT_ENEMY_CROWD,
          .effect = start_stampede, .tick = tick_stampede),
    NULL};
