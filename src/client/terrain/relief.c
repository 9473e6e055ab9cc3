#include "client/terrain/relief.h"

#include "client/terrain/noise.h"

// A cliff tile has a flat apron at its foot and at its brink. The mesh's wall starts APRON in from each, and is then
// squeezed until it starts WALL_EDGE in.
#define APRON (1.0F / 6)
#define WALL_EDGE 0.33F
enum { CAST_STRIDE = 24, CAST_REFINEMENTS = 10 };

// A place within a tile.
typedef struct Spot {
    int32_t corners[4];
    float weights[4];
} Spot;

Cell relief_tile_at(const Relief *relief, Vec2 point) {
    const Terrain *terrain = relief->terrain;
    Vec2 at = vec2_scale(vec2_sub(box_clamp(terrain->bounds, point), terrain->bounds.min), 1.0F / TILE_SIZE);
    return (Cell){int_min((int32_t)at.x, terrain->width - 1), int_min((int32_t)at.y, terrain->height - 1)};
}

static Spot spot_at(const Relief *relief, Vec2 point) {
    const Terrain *terrain = relief->terrain;
    Cell tile = relief_tile_at(relief, point);
    float x = float_clamp((point.x - terrain->bounds.min.x) / TILE_SIZE - (float)tile.x, 0, 1);
    float y = float_clamp((point.y - terrain->bounds.min.y) / TILE_SIZE - (float)tile.y, 0, 1);
    int32_t south = corner_index(terrain, tile.x, tile.y), north = south + terrain->width + 1;
    return (Spot){{south, south + 1, north, north + 1}, {(1 - x) * (1 - y), x * (1 - y), (1 - x) * y, x * y}};
}

static float blend(const Spot *spot, const float *values) {
    float sum = 0;
    for (int i = 0; i < 4; i++) sum += spot->weights[i] * values[spot->corners[i]];
    return sum;
}

typedef struct Levels {
    int32_t low, high;
    bool is_ramp;
} Levels;

static Levels levels_of(const Terrain *terrain, int32_t south_west) {
    Levels levels = {MAX_CLIFF_LEVEL, 0, true};
    for (int i = 0; i < 4; i++) {
        const TerrainCorner *corner = &terrain->corners[south_west + corner_index(terrain, i % 2, i / 2)];
        levels.low = int_min(levels.low, corner->cliff_level);
        levels.high = int_max(levels.high, corner->cliff_level);
        levels.is_ramp &= corner->is_ramp;
    }
    return levels;
}

bool relief_is_cliff(const Relief *relief, Cell tile) {
    const Terrain *terrain = relief->terrain;
    if (tile.x < 0 || tile.y < 0 || tile.x >= terrain->width || tile.y >= terrain->height) return false;
    Levels levels = levels_of(terrain, corner_index(terrain, tile.x, tile.y));
    return levels.low != levels.high && !levels.is_ramp;
}

static float base_of(const TerrainCorner *corner) {
    return corner->height - (float)(corner->cliff_level * CLIFF_HEIGHT);
}

// A ramp climbs over two tiles: the foot of the one that changes level is raised halfway.
static void ease_ramp(Relief *relief, Cell tile) {
    const Terrain *terrain = relief->terrain;
    Levels levels = levels_of(terrain, corner_index(terrain, tile.x, tile.y));
    if (!levels.is_ramp || levels.low == levels.high) return;
    for (int i = 0; i < 4; i++) {
        int32_t at = tile_corner_index(terrain, tile, i);
        if (terrain->corners[at].cliff_level == levels.low)
            relief->bases[at] = base_of(&terrain->corners[at]) + CLIFF_HEIGHT / 2.0F;
    }
}

void relief_init(Relief *relief, const Terrain *terrain) {
    int32_t count = (terrain->width + 1) * (terrain->height + 1);
    *relief = (Relief){terrain,
                       memory_new((size_t)count, sizeof(float)),
                       memory_new((size_t)count, sizeof(float)),
                       {{1, 1}, {0, 0}},
                       INFINITY,
                       -INFINITY,
                       0};
    for (int32_t i = 0; i < count; i++) {
        const TerrainCorner *corner = &terrain->corners[i];
        relief->bases[i] = base_of(corner);
        relief->lowest = float_min(relief->lowest, corner->height);
        relief->highest = float_max(relief->highest, corner->height + CLIFF_HEIGHT / 2.0F);
        if (corner->has_water) relief->highest = float_max(relief->highest, corner->water_height);
    }
    for (Cell tile = {0, 0}; tile.y < terrain->height; tile.y++)
        for (tile.x = 0; tile.x < terrain->width; tile.x++) ease_ramp(relief, tile);
}

void relief_free(Relief *relief) {
    free(relief->bases);
    free(relief->bends);
}

typedef struct Climb {
    float height;
    float share;     // of the way from the tile's lowest level to its highest, were the cliff an even slope
    float steepness; // 0 on a ramp, 1 on a cliff
} Climb;

static Climb climb_at(const Relief *relief, const Spot *spot, float edge) {
    const TerrainCorner *corners = relief->terrain->corners;
    Levels levels = levels_of(relief->terrain, spot->corners[0]);
    Climb climb = {.height = blend(spot, relief->bases) + (float)(levels.low * CLIFF_HEIGHT)};
    if (levels.low == levels.high) return climb;
    for (int i = 0; i < 4; i++) climb.steepness += corners[spot->corners[i]].is_ramp ? 0 : spot->weights[i];
    climb.steepness = float_min(climb.steepness * 2, 1);
    for (int32_t level = levels.low + 1; level <= levels.high; level++) {
        float above = 0;
        for (int i = 0; i < 4; i++) above += corners[spot->corners[i]].cliff_level >= level ? spot->weights[i] : 0;
        float steep = float_clamp((above - edge) / (1 - 2 * edge), 0, 1);
        climb.height += CLIFF_HEIGHT * float_mix(above, steep, climb.steepness);
        climb.share += above / (float)(levels.high - levels.low);
    }
    return climb;
}

float relief_rest_height(const Relief *relief, Vec2 point) {
    Spot spot = spot_at(relief, point);
    return climb_at(relief, &spot, WALL_EDGE).height;
}

float relief_height(const Relief *relief, Vec2 point) {
    Spot spot = spot_at(relief, point);
    return climb_at(relief, &spot, WALL_EDGE).height + blend(&spot, relief->bends);
}

float relief_water_height(const Relief *relief, Vec2 point) {
    Spot spot = spot_at(relief, point);
    float sum = 0, total = 0;
    for (int i = 0; i < 4; i++) {
        const TerrainCorner *corner = &relief->terrain->corners[spot.corners[i]];
        if (!corner->has_water) continue;
        float weight = spot.weights[i] + 1e-6F;
        sum += weight * corner->water_height;
        total += weight;
    }
    return total > 0 ? sum / total : NO_WATER;
}

static float even_level(const Relief *relief, Vec2 point, bool only_on_ramps) {
    Spot spot = spot_at(relief, point);
    float level = 0;
    for (int i = 0; i < 4; i++) {
        const TerrainCorner *corner = &relief->terrain->corners[spot.corners[i]];
        if (only_on_ramps && !corner->is_ramp) return NAN;
        level += spot.weights[i] * (float)corner->cliff_level;
    }
    return level;
}

// The rise from one point to another, less that of any cliff between them.
static float rolling_rise(const Relief *relief, Vec2 from, Vec2 to) {
    Spot start = spot_at(relief, from), end = spot_at(relief, to);
    float ramp = even_level(relief, to, true) - even_level(relief, from, true);
    return blend(&end, relief->bases) - blend(&start, relief->bases) + (isnan(ramp) ? 0 : ramp * CLIFF_HEIGHT);
}

Vec3 relief_normal(const Relief *relief, Vec2 point) {
    const float reach = TILE_SIZE * 0.6F;
    float east = rolling_rise(relief, (Vec2){point.x - reach, point.y}, (Vec2){point.x + reach, point.y});
    float north = rolling_rise(relief, (Vec2){point.x, point.y - reach}, (Vec2){point.x, point.y + reach});
    return vec3_normalize((Vec3){-east, -north, 2 * reach});
}

static Vec2 uphill_at(const Relief *relief, Vec2 point) {
    const float reach = TILE_SIZE / 4.0F;
    Vec2 rise = {even_level(relief, (Vec2){point.x + reach, point.y}, false) -
                     even_level(relief, (Vec2){point.x - reach, point.y}, false),
                 even_level(relief, (Vec2){point.x, point.y + reach}, false) -
                     even_level(relief, (Vec2){point.x, point.y - reach}, false)};
    return vec2_scale(rise, 1 / float_max(vec2_length(rise), 0.3F));
}

// It depends on the point alone, and is zero wherever the level is even, so that neighbouring tiles always meet.
ReliefVertex relief_vertex(const Relief *relief, Vec2 point, float roughness) {
    Spot spot = spot_at(relief, point);
    Climb climb = climb_at(relief, &spot, APRON);
    float inside = float_min(climb.share, 1 - climb.share);
    float rock = float_clamp(inside / APRON, 0, 1) * climb.steepness;
    if (rock < 1e-3F) return (ReliefVertex){vec3_at(point, climb.height), climb.share, 0};

    float squeeze = (0.5F - climb.share) * (WALL_EDGE - APRON) / (0.5F - APRON) * TILE_SIZE;
    float buttress = noise_smooth(point.x / 75, point.y / 75, 0, 1) - 0.5F;
    float chip = noise_smooth(point.x / 19, point.y / 19, 0, 2) - 0.5F;
    Vec2 shift = vec2_scale(uphill_at(relief, point), rock * (squeeze + roughness * (buttress * 40 + chip * 17)));
    float lump = (noise_smooth(point.x / 27, point.y / 27, 0, 3) - 0.5F) * 16 * roughness * rock;
    return (ReliefVertex){vec3_at(vec2_add(point, shift), climb.height + lump), climb.share, rock};
}

static bool is_buried(const Relief *relief, Ray ray, float distance) {
    Vec3 point = vec3_add(ray.origin, vec3_scale(ray.direction, distance));
    return point.z <= relief_surface_height(relief, vec3_flat(point));
}

float relief_cast(const Relief *relief, Ray ray, float far) {
    // An eye inside a hill sees out of it, as the backs of faces are not drawn.
    bool has_been_clear = false;
    int32_t strides = int_min(float_to_int(far / CAST_STRIDE), 1 << 12);
    for (int32_t stride = 0; stride <= strides; stride++) {
        float beyond = (float)(stride * CAST_STRIDE), before = beyond - CAST_STRIDE;
        bool buried = is_buried(relief, ray, beyond);
        has_been_clear |= !buried;
        if (!buried || !has_been_clear) continue;
        for (int i = 0; i < CAST_REFINEMENTS; i++) {
            float middle = (before + beyond) / 2;
            *(is_buried(relief, ray, middle) ? &beyond : &before) = middle;
        }
        return beyond;
    }
    return far;
}
