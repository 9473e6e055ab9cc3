#include "client/scene/atmosphere.h"

#include "client/gfx/color.h"
#include "client/terrain/mesh.h"
#include "client/terrain/noise.h"

// Night is blue rather than dark, so that the game stays readable.
typedef struct Mood {
    Vec3 sun, sky, ground, haze, zenith; // the haze is a factor on the climate's
} Mood;

static const Mood noon = {
    {0.70F, 0.65F, 0.54F}, {0.52F, 0.55F, 0.61F}, {0.38F, 0.36F, 0.33F}, {1, 1, 1}, {0.26F, 0.48F, 0.82F}};
static const Mood twilight = {
    {0.74F, 0.58F, 0.36F}, {0.45F, 0.47F, 0.58F}, {0.34F, 0.28F, 0.30F}, {1.15F, 0.72F, 0.55F}, {0.24F, 0.26F, 0.52F}};
static const Mood midnight = {
    {0.36F, 0.44F, 0.62F}, {0.32F, 0.38F, 0.62F}, {0.24F, 0.26F, 0.39F}, {0.16F, 0.20F, 0.33F}, {0.02F, 0.04F, 0.12F}};
static const Mood indoors = {{0.56F, 0.50F, 0.44F}, {0.50F, 0.50F, 0.56F}, {0.36F, 0.32F, 0.32F}, {1, 1, 1}, {0, 0, 0}};
static const Mood unlit = {{0.14F, 0.16F, 0.22F}, {0.18F, 0.20F, 0.28F}, {0.12F, 0.12F, 0.16F}, {0, 0, 0}, {0, 0, 0}};

// Stand-ins for sky models, by a word of the path. The first match counts.
static const struct {
    const char *word;
    uint32_t zenith;
    float clouds;
} skies[] = {
    {"green", 0x2C7C4C, 0.5F},  {"pink", 0xB86C9C, 0.5F},    {"purple", 0x5C3C94, 0.5F},   {"red", 0x942C24, 0.6F},
    {"yellow", 0xC0A444, 0.5F}, {"felwood", 0x34543C, 0.7F}, {"outland", 0x3C1830, 0.4F},  {"blizzard", 0x8494AC, 0.9F},
    {"fogged", 0x949CA4, 1},    {"winter", 0x6C8CB4, 0.7F},  {"dalaran", 0x545CB4, 0.45F}, {"fall", 0x6480A8, 0.6F},
};

#define TWILIGHT_HOURS 0.9F
#define FAIR_CLOUDS 0.42F

static Mood mood_mix(Mood a, Mood b, float share) {
    return (Mood){vec3_mix(a.sun, b.sun, share), vec3_mix(a.sky, b.sky, share), vec3_mix(a.ground, b.ground, share),
                  vec3_mix(a.haze, b.haze, share), vec3_mix(a.zenith, b.zenith, share)};
}

// Hours since dawn or until dusk, whichever is nearer; negative by night.
static float hours_into_day(const Match *match) {
    const Constants *constants = &match->content->constants;
    float hour = match->world->daylight.hour;
    return float_min(hour - constants->dawn, constants->dusk - hour);
}

static void set_fog(Lighting *lighting, const DistanceFog *fog, Lens lens) {
    // The haze hides where the world is cut off, and leaves clear what the camera looks at.
    float focus = vec3_length(vec3_sub(lens.target, lens.eye));
    lighting->fog_start = float_min(float_max(lens.far * 0.55F, focus * 1.3F), lens.far * 0.9F);
    lighting->fog_end = lens.far;
    if (!fog->is_set || !(fog->end > fog->start) || fog->start >= lens.far) return;
    lighting->fog_color = rgb_of_color(fog->color);
    lighting->fog_start = fog->start;
    lighting->fog_end = fog->end;
}

static void set_sky(Atmosphere *air, const char *model) {
    for (int32_t i = 0; i < COUNT_OF(skies); i++) {
        if (!text_contains_any_case(model, skies[i].word)) continue;
        air->zenith = vec3_mix(rgb_of_hex(skies[i].zenith), air->zenith, air->night * 0.8F);
        air->clouds = skies[i].clouds;
        return;
    }
}

Atmosphere atmosphere_of(const Match *match, Lens lens) {
    const Scenery *scenery = &match->stage->scenery;
    const Climate *climate = climate_of(match->content->map.terrain.tileset);
    const char *light = scenery->terrain_light_model;
    bool is_indoors = light ? text_contains_any_case(light, "dungeon") || text_contains_any_case(light, "underground")
                            : climate_is_indoors(climate);
    float hours = hours_into_day(match);
    Mood mood = mood_mix(twilight, hours > 0 ? noon : midnight, float_ease(0, TWILIGHT_HOURS, fabsf(hours)));
    Atmosphere air = {.night = 1 - float_ease(-TWILIGHT_HOURS, TWILIGHT_HOURS / 2, hours), .clouds = FAIR_CLOUDS};
    if (is_indoors) {
        mood = indoors;
        air = (Atmosphere){.night = 0.5F};
    }
    // Maps ask for darkness by naming no light at all.
    if (light && !*light) {
        mood = unlit;
        air = (Atmosphere){.night = 1};
    }
    air.lighting = (Lighting){.to_sun = SUN_DIRECTION,
                              .sun = mood.sun,
                              .sky = mood.sky,
                              .ground = mood.ground,
                              .fog_color = rgb_multiply(rgb_of_hex(climate->haze), mood.haze)};
    air.zenith = mood.zenith;
    set_fog(&air.lighting, &scenery->terrain_fog, lens);
    set_sky(&air, text_or_empty(scenery->sky_model));
    return air;
}
