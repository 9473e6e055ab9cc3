#include "stage/scenery.h"

SCHEMA(distance_fog_schema, DistanceFog, FIELD(DistanceFog, is_set), FIELD(DistanceFog, style),
       FIELD(DistanceFog, start), FIELD(DistanceFog, end), FIELD(DistanceFog, density), FIELD(DistanceFog, color));
SCHEMA(weather_effect_schema, WeatherEffect, FIELD(WeatherEffect, id), FIELD(WeatherEffect, type),
       FIELD(WeatherEffect, area), FIELD(WeatherEffect, is_enabled));
SCHEMA(deformation_schema, TerrainDeformation, FIELD(TerrainDeformation, id),
       FIELD(TerrainDeformation, shape, UP_TO(DEFORM_RANDOM)), FIELD(TerrainDeformation, centre),
       FIELD(TerrainDeformation, radius), FIELD(TerrainDeformation, depth),
       STRUCT_FIELD(TerrainDeformation, active, interval_schema),
       STRUCT_FIELD(TerrainDeformation, fade, interval_schema), FIELD(TerrainDeformation, is_stopped),
       FIELD(TerrainDeformation, is_permanent), FIELD(TerrainDeformation, count),
       FIELD(TerrainDeformation, space_waves), FIELD(TerrainDeformation, time_waves),
       FIELD(TerrainDeformation, start_radius_share), FIELD(TerrainDeformation, only_sinks),
       FIELD(TerrainDeformation, direction), FIELD(TerrainDeformation, distance), FIELD(TerrainDeformation, speed),
       FIELD(TerrainDeformation, trail), FIELD(TerrainDeformation, min_depth),
       FIELD(TerrainDeformation, update_period));
SCHEMA(doodad_animation_schema, DoodadAnimation, FIELD(DoodadAnimation, placement, UP_TO(1 << 30)),
       FIELD(DoodadAnimation, name), FIELD(DoodadAnimation, is_random), FIELD(DoodadAnimation, since));
SCHEMA(scenery_schema, Scenery, STRUCT_FIELD(Scenery, terrain_fog, distance_fog_schema), FIELD(Scenery, sky_model),
       FIELD(Scenery, terrain_light_model), FIELD(Scenery, unit_light_model), FIELD(Scenery, water_tint),
       FIELD(Scenery, water_deforms), POOL_FIELD(Scenery, weather, weather_effect_schema, KIND_WEATHER_EFFECT),
       POOL_FIELD(Scenery, deformations, deformation_schema, KIND_TERRAIN_DEFORMATION),
       ARRAY_FIELD(Scenery, doodad_animations, doodad_animation_schema));

void scenery_start(Scenery *scenery) { scenery->water_tint = COLOR_WHITE; }

static bool deformation_is_over(const TerrainDeformation *deformation, Time now) {
    if (deformation->is_stopped && interval_is_over(deformation->fade, now)) return true;
    return !deformation->is_permanent && interval_is_over(deformation->active, now);
}

void scenery_sweep(Scenery *scenery, Time now) {
    pool_each (deformation, &scenery->deformations) {
        if (deformation_is_over(deformation, now)) pool_remove(&scenery->deformations, deformation);
    }
}

void deformation_stop(TerrainDeformation *deformation, Interval fade) {
    if (deformation->is_stopped && interval_end(deformation->fade) <= interval_end(fade)) return;
    deformation->is_stopped = true;
    deformation->fade = fade;
}

void scenery_animate_doodad(Scenery *scenery, int32_t placement, const char *name, bool is_random, Time now) {
    int32_t low = 0, high = scenery->doodad_animations.count;
    while (low < high) {
        int32_t middle = (low + high) / 2;
        if (scenery->doodad_animations.items[middle].placement < placement)
            low = middle + 1;
        else
            high = middle;
    }
    if (low == scenery->doodad_animations.count || scenery->doodad_animations.items[low].placement != placement)
        array_insert(&scenery->doodad_animations, low, (DoodadAnimation){.placement = placement});
    DoodadAnimation *animation = &scenery->doodad_animations.items[low];
    text_set(&animation->name, name);
    animation->is_random = is_random;
    animation->since = now;
}
