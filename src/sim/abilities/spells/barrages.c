// Spells that are channelled, and throw waves of missiles over an area. One missile of each wave carries its effect.
#include "sim/abilities/spells/parts.h"

enum { SALVO_AMOUNT, SALVO_INTERVAL, SALVO_MISSILES, SALVO_TOTAL, SALVO_BUILDINGS, SALVO_LENGTH };
// A cast's `stage`.
enum { FIRST_WAVE, LATER_WAVE, FOR_SHOW };

static void scatter(World *world, const Cast *cast, Vec2 from, const Missile *missile, int32_t count) {
    for (int32_t i = few(count); i > 0; i--) {
        Cast stray = *cast;
        stray.stage = FOR_SHOW;
        stray.point = random_point_near(world, cast->point, cast->level->area);
        cast_launch(world, &stray, from, missile);
    }
}

// The cast's `amount` is its number of waves.
static void start_salvos(World *world, Cast *cast, float waves) {
    cast->amount = floorf(waves);
    float seconds = cast->amount * time_to_seconds(period_from_seconds(cast_datum(cast, SALVO_INTERVAL)));
    cast_channel(world, cast, 0, time_from_seconds(seconds));
}

static void start_rockets(World *world, Cast *cast) {
    float interval = time_to_seconds(period_from_seconds(cast_datum(cast, SALVO_INTERVAL)));
    start_salvos(world, cast, float_max(cast_datum(cast, SALVO_LENGTH) / interval, 1));
}

static void start_spray(World *world, Cast *cast) { start_salvos(world, cast, cast_datum(cast, SALVO_LENGTH)); }

static Time fire_salvo(World *world, Cast *cast) {
    if ((float)cast->ticks >= cast->amount) return 0;
    cast->stage = cast->ticks ? LATER_WAVE : FIRST_WAVE;
    cast_launch(world, cast, cast->origin, NULL);
    scatter(world, cast, cast->origin, NULL, float_to_int(cast_datum(cast, SALVO_MISSILES) / cast->amount));
    return period_from_seconds(cast_datum(cast, SALVO_INTERVAL));
}

static Volley salvo_of(const Cast *cast) {
    return (Volley){cast_datum(cast, SALVO_AMOUNT), cast_datum(cast, SALVO_TOTAL),
                    .building_factor = cast_datum(cast, SALVO_BUILDINGS)};
}

static void land_rockets(World *world, Cast *cast) {
    Volley volley = salvo_of(cast);
    if (cast->stage == FIRST_WAVE) volley.then = cast_stun;
    if (cast->stage != FOR_SHOW) volley_damage(world, cast, cast->point, cast->level->area, volley);
}

static void land_spray(World *world, Cast *cast) {
    art_flash(world, cast_effect_art(world, cast), SPECIAL_ART, NULL, cast->point);
    if (cast->stage != FOR_SHOW) volley_heal(world, cast, cast->point, cast->level->area, salvo_of(cast));
}

enum { VOLCANO_RINGS, VOLCANO_WAVES, VOLCANO_INTERVAL, VOLCANO_BUILDINGS, VOLCANO_DAMAGE, VOLCANO_OUTER_FACTOR };
enum { ROCKS_PER_RING = 4, ROCK_FLIGHT = SECOND };

// The channel's `touched` holds the mountain.
static void raise_volcano(World *world, Cast *cast) {
    Cast *volcano = cast_channel(world, cast, 0, FOREVER);
    RawcodeList types = cast->level->units;
    const DestructableType *type = types.count ? content_destructable(world->content, types.items[0]) : NULL;
    Destructable *mountain = type ? destructable_create(world, type, cast->point, 0, false) : NULL;
    if (!mountain) return;
    mountain->widget.is_invulnerable = true;
    look_play(&mountain->widget.look, world->time, "birth");
    array_push(&volcano->touched, mountain->widget.id);
}

static void rain_rocks(World *world, Cast *cast) {
    IdArray near = cast_collect(world, cast, cast->point, cast->level->area);
    array_each (id, &near) {
        Widget *widget = world_widget(world, *id);
        Unit *unit = widget_as(widget, KIND_UNIT);
        float damage = cast_datum(cast, VOLCANO_DAMAGE);
        if (!vec2_within(widget->position, cast->point, cast->level->area / 2))
            damage *= cast_datum(cast, VOLCANO_OUTER_FACTOR);
        if (unit && unit->type->is_building) damage *= cast_datum(cast, VOLCANO_BUILDINGS);
        cast_damage_widget(world, cast, widget, damage);
        if (unit) cast_stun(world, cast, unit);
    }
    array_free(&near);
}

static Time erupt(World *world, Cast *cast) {
    if (cast->mode == CAST_LINGERING) {
        rain_rocks(world, cast);
        return 0;
    }
    int32_t waves = cast_count(cast, VOLCANO_WAVES);
    if (cast->ticks >= waves) return 0;
    scatter(world, cast, cast->point, &cast_effect_art(world, cast)->missile,
            few(cast_count(cast, VOLCANO_RINGS)) * ROCKS_PER_RING);
    cast_linger(world, cast, ROCK_FLIGHT, FOREVER);
    return cast->ticks + 1 < waves ? period_from_seconds(cast_datum(cast, VOLCANO_INTERVAL)) : ROCK_FLIGHT;
}

static void land_rock(World *world, Cast *cast) {
    art_flash(world, cast_effect_art(world, cast), SPECIAL_ART, NULL, cast->point);
}

static void sink_volcano(World *world, Cast *cast, UNUSED bool was_completed) {
    array_each (id, &cast->touched) {
        Destructable *mountain = pool_get(&world->destructables, *id);
        if (mountain) destructable_remove(world, mountain);
    }
}

enum { BARRAGE = SPELL_AT_POINT | SPELL_SPREADS | SPELL_CHANNELS };

const Behaviour *const barrage_spells[] = {SPELL("ANcs", "clusterrockets", BARRAGE | SPELL_HOSTILE, HINT_ENEMY_CROWD,
                                                 .effect = start_rockets, .hit = land_rockets, .tick = fire_salvo),
                                           SPELL("ANhs", "healingspray", BARRAGE, HINT_ALLY_HURT, .effect = start_spray,
                                                 .hit = land_spray, .tick = fire_salvo),
                                           SPELL("ANvc", "volcano", BARRAGE | SPELL_UNIVERSAL, HINT_ENEMY_CROWD,
                                                 .effect = raise_volcano, .hit = land_rock, .tick = erupt,
                                                 .end = sink_volcano),
                                           NULL};
