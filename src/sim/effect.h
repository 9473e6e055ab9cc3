// Models, lightning and sounds that stand in the world or hang on a widget. No rule reads them, and none can be
// selected.
#pragma once

#include "sim/widget.h"

typedef struct Effect {
    Id id;
    char *model, *attachment, *looped_sound;
    Id host; // the widget that it hangs on, if any
    Vec2 position;
    float z, yaw, pitch, roll;
    char *sound;      // the label of one that plays once, as the effect appears
    char *lightning;  // a code of LightningData.slk: a bolt from `host` to `far_host`
    Rawcode worn_for; // the ability that keeps it on its host, if any
    Id far_host;
    Vec2 far_position; // for when that is gone
    bool is_missile;   // the simulation moves it at every step
    float arc;         // a missile's, already part of `z`
    bool is_ending;    // playing its Death
    Look look;
} Effect;

extern const Schema effect_schema;

Effect *effect_create(World *world, const char *model, Vec2 position);
// NULL when the host has been removed.
Effect *effect_attach(World *world, const char *model, Widget *host, const char *attachment);
// Lets it play its Death, and removes it after that. Both accept NULL.
void effect_end(World *world, Effect *effect);
void effect_remove(World *world, Effect *effect);
