// Models and looping sounds that stand in the world or hang on a widget. No rule reads them, and none can be selected.
#pragma once

#include "sim/widget.h"

typedef struct Effect {
    Id id;
    char *model, *attachment, *looped_sound;
    Id host; // the widget that it hangs on, if any
    Vec2 position;
    float z, yaw, pitch, roll;
    bool is_ending; // playing its Death
    Look look;
} Effect;

extern const Schema effect_schema;

Effect *effect_create(World *world, const char *model, Vec2 position);
// NULL when the host has been removed.
Effect *effect_attach(World *world, const char *model, Widget *host, const char *attachment);
// Lets it play its Death, and removes it after that. Both accept NULL.
void effect_end(World *world, Effect *effect);
void effect_remove(World *world, Effect *effect);
