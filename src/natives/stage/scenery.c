// Fog, sky, water, weather, deformations and doodads.
#include "natives/native.h"

static int32_t channel(float share) { return float_to_int(roundf(share * 255)); }

static DistanceFog fog_of(int32_t style, float start, float end, float density, float red, float green, float blue) {
    return (DistanceFog){true, style,   start,
                         end,  density, color_clamped(channel(red), channel(green), channel(blue), 255)};
}

// Partial: every style is drawn as linear fog
void native_SetTerrainFogEx(Stage *stage, int32_t style, float start, float end, float density, float red, float green,
                            float blue) {
    stage->scenery.terrain_fog = fog_of(style, start, end, density, red, green, blue);
}

void native_ResetTerrainFog(Stage *stage) { stage->scenery.terrain_fog = (DistanceFog){0}; }
void native_SetSkyModel(Stage *stage, const char *model) { text_set(&stage->scenery.sky_model, model); }
void native_SetWaterBaseColor(Stage *stage, Color tint) { stage->scenery.water_tint = tint; }
void native_SetWaterDeforms(Stage *stage, bool deforms) { stage->scenery.water_deforms = deforms; }

// Partial: the light is chosen by the first model's name, and neither model is read
void native_SetDayNightModels(Stage *stage, const char *for_terrain, const char *for_units) {
    text_set(&stage->scenery.terrain_light_model, for_terrain);
    text_set(&stage->scenery.unit_light_model, for_units);
}

// Partial: only the editor's kinds are shown, and not those of a map's own Weather.slk
WeatherEffect *native_AddWeatherEffect(Stage *stage, const Rect *area, Rawcode type) {
    WeatherEffect *weather = pool_add(&stage->scenery.weather);
    weather->type = type;
    weather->area = area->box;
    return weather;
}

void native_RemoveWeatherEffect(Stage *stage, WeatherEffect *weather) { pool_remove(&stage->scenery.weather, weather); }
void native_EnableWeatherEffect(WeatherEffect *weather, bool enabled) { weather->is_enabled = enabled; }

static TerrainDeformation *deform(Stage *stage, DeformationShape shape, Vec2 centre, float radius, float depth,
                                  int32_t milliseconds) {
    TerrainDeformation *deformation = pool_add(&stage->scenery.deformations);
    deformation->shape = shape;
    deformation->centre = centre;
    deformation->radius = radius;
    deformation->depth = depth;
    deformation->active = (Interval){stage->world->time, time_from_milliseconds(milliseconds)};
    return deformation;
}

TerrainDeformation *native_TerrainDeformCrater(Stage *stage, Vec2 centre, float radius, float depth,
                                               int32_t milliseconds, bool is_permanent) {
    TerrainDeformation *crater = deform(stage, DEFORM_CRATER, centre, radius, depth, milliseconds);
    crater->is_permanent = is_permanent;
    return crater;
}

TerrainDeformation *native_TerrainDeformRipple(Stage *stage, Vec2 centre, float radius, float depth,
                                               int32_t milliseconds, int32_t count, float space_waves, float time_waves,
                                               float start_radius_share, bool only_sinks) {
    TerrainDeformation *ripple = deform(stage, DEFORM_RIPPLE, centre, radius, depth, milliseconds);
    ripple->count = count;
    ripple->space_waves = space_waves;
    ripple->time_waves = time_waves;
    ripple->start_radius_share = start_radius_share;
    ripple->only_sinks = only_sinks;
    return ripple;
}

TerrainDeformation *native_TerrainDeformWave(Stage *stage, Vec2 start, Vec2 direction, float distance, float speed,
                                             float radius, float depth, int32_t trail_milliseconds, int32_t count) {
    TerrainDeformation *wave = deform(stage, DEFORM_WAVE, start, radius, depth, 0);
    wave->direction = direction;
    wave->distance = distance;
    wave->speed = speed;
    wave->trail = time_from_milliseconds(trail_milliseconds);
    wave->count = count;
    wave->active.duration = wave->trail + time_from_seconds(speed > 0 ? distance / speed * int_max(count, 1) : 0);
    return wave;
}

TerrainDeformation *native_TerrainDeformRandom(Stage *stage, Vec2 centre, float radius, float min_depth,
                                               float max_depth, int32_t milliseconds, int32_t update_milliseconds) {
    TerrainDeformation *tremor = deform(stage, DEFORM_RANDOM, centre, radius, max_depth, milliseconds);
    tremor->min_depth = min_depth;
    tremor->update_period = time_from_milliseconds(update_milliseconds);
    return tremor;
}

void native_TerrainDeformStop(World *world, TerrainDeformation *deformation, int32_t milliseconds) {
    deformation_stop(deformation, (Interval){world->time, time_from_milliseconds(milliseconds)});
}

void native_TerrainDeformStopAll(Stage *stage) {
    pool_each (deformation, &stage->scenery.deformations) pool_remove(&stage->scenery.deformations, deformation);
}

void native_SetDoodadAnimation(Stage *stage, Vec2 centre, float radius, Rawcode type, bool nearest_only,
                               const char *name, bool is_random) {
    const Map *map = &stage->world->content->map;
    int32_t nearest = NOT_FOUND;
    for (int32_t i = 0; i < map->placement_count; i++) {
        const Placement *doodad = &map->placements[i];
        if (doodad->type != type || !vec2_within(doodad->position, centre, radius)) continue;
        if (!nearest_only) {
            scenery_animate_doodad(&stage->scenery, i, name, is_random, stage->world->time);
        } else if (nearest == NOT_FOUND || vec2_distance_squared(doodad->position, centre) <
                                               vec2_distance_squared(map->placements[nearest].position, centre)) {
            nearest = i;
        }
    }
    if (nearest != NOT_FOUND) scenery_animate_doodad(&stage->scenery, nearest, name, is_random, stage->world->time);
}

void native_SetDoodadAnimationRect(Stage *stage, const Rect *area, Rawcode type, const char *name, bool is_random) {
    const Map *map = &stage->world->content->map;
    for (int32_t i = 0; i < map->placement_count; i++)
        if (map->placements[i].type == type && box_contains(area->box, map->placements[i].position))
            scenery_animate_doodad(&stage->scenery, i, name, is_random, stage->world->time);
}
