// How the world is dressed: sky, fog, water, weather, and the animations of doodads. Its times are game time.
#pragma once

#include "stage/parts.h"

typedef struct DistanceFog {
    bool is_set; // or else the map's own
    int32_t style;
    float start, end, density;
    Color color;
} DistanceFog;

typedef struct WeatherEffect {
    Id id;
    Rawcode type;
    Box area;
    bool is_enabled;
} WeatherEffect;

// In saves: append only.
typedef enum DeformationShape { DEFORM_CRATER, DEFORM_RIPPLE, DEFORM_WAVE, DEFORM_RANDOM } DeformationShape;

// Bends the ground as it is drawn. The fields after `is_permanent` serve only some shapes.
typedef struct TerrainDeformation {
    Id id;
    DeformationShape shape;
    Vec2 centre;
    float radius, depth;
    Interval active;
    Interval fade; // once it is stopped
    bool is_stopped, is_permanent;
    int32_t count;
    float space_waves, time_waves, start_radius_share; // ripples
    bool only_sinks;
    Vec2 direction; // waves
    float distance, speed;
    Time trail;
    float min_depth; // random ones, which go as far as `depth`
    Time update_period;
} TerrainDeformation;

typedef struct DoodadAnimation {
    int32_t placement; // of the map
    char *name;
    bool is_random;
    Time since;
} DoodadAnimation;

typedef struct Scenery {
    DistanceFog terrain_fog;
    char *sky_model, *terrain_light_model, *unit_light_model;
    Color water_tint;
    bool water_deforms;
    PoolOf(WeatherEffect) weather;
    PoolOf(TerrainDeformation) deformations;
    Array(DoodadAnimation) doodad_animations; // in order of placement
} Scenery;

extern const Schema scenery_schema;

void scenery_start(Scenery *scenery);
// Frees the deformations that are over.
void scenery_sweep(Scenery *scenery, Time now);
void scenery_animate_doodad(Scenery *scenery, int32_t placement, const char *name, bool is_random, Time now);
void deformation_stop(TerrainDeformation *deformation, Interval fade);
