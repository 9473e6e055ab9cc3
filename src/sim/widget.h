// What units, items and destructables share. Each of those structs starts with a Widget.
#pragma once

#include "base/schema.h"
#include "content/types.h"
#include "sim/clock.h"
#include "sim/kinds.h"
#include "sim/terrain/cells.h"

// Life at or below this is death.
#define DEATH_THRESHOLD 0.405F

// A value that changes steadily. It is worked out when read, so regeneration costs nothing per step.
typedef struct Gauge {
    float value, max, rate; // `value` as of `since`; `rate` per second
    Time since;
} Gauge;

static inline float gauge_read(const Gauge *gauge, Time now) {
    if (gauge->rate == 0) return gauge->value;
    return float_clamp(gauge->value + gauge->rate * time_to_seconds(now - gauge->since), 0, gauge->max);
}

static inline void gauge_write(Gauge *gauge, Time now, float value) {
    gauge->value = float_clamp(value, 0, gauge->max);
    gauge->since = now;
}

// Where a unit turns its head or chest.
typedef struct Gaze {
    char *bone;
    Id target;
    Vec2 offset;
    float height;
} Gaze;

// How a thing is drawn. Scripts may set it for one player alone, so no rule reads it.
typedef struct Look {
    Rawcode skin;
    int32_t team_color, variation;
    Color tint;
    float scale, animation_speed, blend_time;
    char *animation, *queued_animation; // a script's choice, until the simulation asks for another
    int32_t animation_index;            // the same by number, plus one
    Time animation_since;
    char *animation_tags; // each ends in a comma
    bool prefers_rare, uses_other_icon;
    Gaze gaze;
} Look;

// A footprint as it lies on the pathing grid.
typedef struct Stamp {
    const Footprint *footprint;
    int32_t x, y, quarter_turns; // its lower left cell
    bool is_ragged;              // some cell of `walls` can be walked on
    CellBox walls;               // round the cells that forbid walking; inside out when there are none
    Vec2 grid_origin;
} Stamp;

typedef struct Widget {
    Id id;
    Vec2 position;
    bool is_dead, is_hidden, is_invulnerable;
    bool is_removed; // out of play, and freed at the end of this step
    Stamp stamp;
    uint64_t arrival; // when it entered its cell of the spatial index; zero while it is not indexed
    Gauge life;
    IdArray effects;
    Look look;
} Widget;

extern const Schema widget_schema, gauge_schema, look_schema;

static inline bool widget_is_alive(const Widget *widget) { return !widget->is_dead && !widget->is_removed; }
// Alive and not hidden. NULL is not.
static inline bool widget_is_present(const Widget *widget) {
    return widget && widget_is_alive(widget) && !widget->is_hidden;
}
bool widget_is_invulnerable(const Widget *widget);
// NULL for a NULL widget, or one of another kind.
static inline void *widget_as(const Widget *widget, uint8_t kind) {
    return widget && id_kind(widget->id) == kind ? (void *)widget : NULL;
}

Look look_new(Rawcode skin, float scale, Color tint);
void look_set_tag(Look *look, const char *tag, bool add);
void look_play(Look *look, Time now, const char *animation);

float widget_life(const World *world, const Widget *widget);
// Kills it, inside this call, at or below DEATH_THRESHOLD.
void widget_set_life(World *world, Widget *widget, float life);
// `killer` may be NULL.
void widget_kill(World *world, Widget *widget, Unit *killer);
// The common end of removal: off the grid and the index now, and freed with its effects at the end of the step.
void widget_retire(World *world, Widget *widget);
void widgets_free_retired(World *world);
