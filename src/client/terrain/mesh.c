#include "client/terrain/mesh.h"

#include "client/terrain/noise.h"

enum { CLIFF_CUTS = 6, SHORE_CUTS = 3, OPEN_WATER_DEPTH = 40 };

typedef struct Builder {
    ChunkMesh *mesh;
    const Relief *relief;
    const Cover *cover;
    Cell tile;
    GroundVertex shared;    // what all vertices of the tile have
    uint8_t corner_slot[4]; // which of its sheets each corner has
} Builder;

static Vec2 point_in(const Builder *builder, float across, float up) {
    return corner_position(builder->relief->terrain, (float)builder->tile.x + across, (float)builder->tile.y + up);
}

static bool is_masonry(const Cover *cover, int32_t corner) {
    return cover->sheets.items[cover->cliffs[corner]].style.pattern == PATTERN_BRICKS;
}

static void start_tile(Builder *builder, Cell tile) {
    const Cover *cover = builder->cover;
    GroundVertex *shared = &builder->shared;
    builder->tile = tile;
    *shared = (GroundVertex){.cliff_sheet = cover->cliffs[tile_corner_index(cover->terrain, tile, 0)]};
    for (int32_t corner = 0; corner < 4; corner++) {
        uint8_t sheet = cover_sheet_at(cover, tile_corner_index(cover->terrain, tile, corner)), slot = 0;
        while (slot < shared->sheet_count && shared->sheets[slot] != sheet) slot++;
        if (slot == shared->sheet_count) shared->sheets[shared->sheet_count++] = sheet;
        builder->corner_slot[corner] = slot;
    }
}

// Higher ground toward the sun casts a shadow, and higher ground on any side keeps out some of the sky.
static float daylight_at(const Relief *relief, Vec3 position) {
    static const Vec3 probes[] = {
        {-57, -41, 0.26F}, {-110, -80, 0.12F}, {48, 0, 0.12F}, {0, 48, 0.12F}, {0, -48, 0.06F}};
    float light = 1;
    for (int32_t i = 0; i < COUNT_OF(probes); i++) {
        Vec2 offset = vec3_flat(probes[i]);
        float rise = relief_rest_height(relief, vec2_add(vec3_flat(position), offset)) - position.z;
        light -= probes[i].z * float_ease(0.4F, 1.5F, rise / vec2_length(offset));
    }
    return light;
}

// The ground dims into the void beyond the map.
static float rim_fade(Box bounds, Vec2 point) {
    Vec2 before = vec2_sub(point, bounds.min), after = vec2_sub(bounds.max, point);
    return float_ease(0, TILE_SIZE, float_min(float_min(before.x, before.y), float_min(after.x, after.y)));
}

static uint8_t byte_of(float share) { return (uint8_t)(float_clamp(share, 0, 1) * 255 + 0.5F); }

static uint16_t add_ground_vertex(Builder *builder, float across, float up) {
    const Relief *relief = builder->relief;
    GroundVertex vertex = builder->shared;
    float weights[4] = {0}, roughness = 0;
    for (int32_t corner = 0; corner < 4; corner++) {
        float weight = (corner % 2 ? across : 1 - across) * (corner / 2 ? up : 1 - up);
        weights[builder->corner_slot[corner]] += weight;
        if (!is_masonry(builder->cover, tile_corner_index(relief->terrain, builder->tile, corner))) roughness += weight;
    }
    for (int32_t slot = 0; slot < 4; slot++) vertex.weights[slot] = byte_of(weights[slot]);

    Vec2 point = point_in(builder, across, up);
    ReliefVertex shape = relief_vertex(relief, point, roughness);
    Vec3 normal = vec3_scale(relief_normal(relief, point), 127);
    // Broad blotches hide that the sheets repeat. A cliff is dark at its foot and bright at its brink.
    float blotch = 0.91F + 0.18F * noise_smooth(point.x / 410, point.y / 410, 0, 8);
    blotch *= float_mix(1, 0.62F + 0.52F * shape.wall, shape.rock);
    vertex.position = shape.position;
    memcpy(vertex.normal, (int8_t[]){(int8_t)normal.x, (int8_t)normal.y, (int8_t)normal.z}, 3);
    vertex.rock = byte_of(shape.rock);
    vertex.shade =
        byte_of(0.5F * blotch * daylight_at(relief, shape.position) * rim_fade(relief->terrain->bounds, point));
    vertex.warmth = byte_of(noise_smooth(point.x / 730, point.y / 730, 0, 9));
    vertex.depth = byte_of((relief_water_height(relief, point) - shape.position.z) / CLIFF_HEIGHT);
    array_push(&builder->mesh->ground, vertex);
    return (uint16_t)(builder->mesh->ground.count - 1);
}

static void add_triangle(Indices *indices, int32_t a, int32_t b, int32_t c) {
    array_push(indices, (uint16_t)a);
    array_push(indices, (uint16_t)b);
    array_push(indices, (uint16_t)c);
}

// A fan, with as many vertices along each side as the tile beyond it has, so that no crack opens.
static void add_plain(Builder *builder) {
    static const Cell starts[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}}, ways[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    int32_t centre = add_ground_vertex(builder, 0.5F, 0.5F), last = centre;
    for (int32_t side = 0; side < 4; side++) {
        Cell start = starts[side], way = ways[side], beyond = {builder->tile.x + way.y, builder->tile.y - way.x};
        int32_t cuts = relief_is_cliff(builder->relief, beyond) ? CLIFF_CUTS : 1;
        for (int32_t cut = 0; cut < cuts; cut++)
            last = add_ground_vertex(builder, (float)(start.x * cuts + way.x * cut) / (float)cuts,
                                     (float)(start.y * cuts + way.y * cut) / (float)cuts);
    }
    for (int32_t rim = centre + 1; rim <= last; rim++)
        add_triangle(&builder->mesh->plain, centre, rim, rim == last ? centre + 1 : rim + 1);
}

// `corner` is the south-west one, in a grid of `stride` vertices to a row.
static void add_quad(Indices *indices, int32_t corner, int32_t stride, bool is_cut_from_there) {
    int32_t east = corner + 1, north = corner + stride, far = north + 1;
    add_triangle(indices, corner, east, is_cut_from_there ? far : north);
    add_triangle(indices, is_cut_from_there ? corner : east, far, north);
}

static void add_cliff(Builder *builder) {
    enum { STRIDE = CLIFF_CUTS + 1 };
    int32_t first = builder->mesh->ground.count;
    for (int32_t y = 0; y <= CLIFF_CUTS; y++)
        for (int32_t x = 0; x <= CLIFF_CUTS; x++)
            add_ground_vertex(builder, (float)x / CLIFF_CUTS, (float)y / CLIFF_CUTS);
    for (int32_t i = 0; i < CLIFF_CUTS * CLIFF_CUTS; i++) {
        int32_t corner = first + i / CLIFF_CUTS * STRIDE + i % CLIFF_CUTS;
        const GroundVertex *at = &builder->mesh->ground.items[corner];
        // Cutting along the more level diagonal keeps a slanting cliff from looking like stairs.
        bool is_level =
            fabsf(at[0].position.z - at[STRIDE + 1].position.z) < fabsf(at[1].position.z - at[STRIDE].position.z);
        add_quad(&builder->mesh->cliffs, corner, STRIDE, is_level);
    }
}

static void add_water(Builder *builder) {
    const Relief *relief = builder->relief;
    float surface = relief_water_height(relief, point_in(builder, 0.5F, 0.5F)), least = INFINITY, most = -INFINITY;
    if (surface == NO_WATER) return;
    for (int32_t corner = 0; corner < 4; corner++) {
        float depth =
            surface - relief->terrain->corners[tile_corner_index(relief->terrain, builder->tile, corner)].height;
        least = float_min(least, depth);
        most = float_max(most, depth);
    }
    if (most < -OPEN_WATER_DEPTH) return;

    ChunkMesh *mesh = builder->mesh;
    int32_t cuts = least > OPEN_WATER_DEPTH ? 1 : SHORE_CUTS, first = mesh->water.count;
    for (int32_t y = 0; y <= cuts; y++)
        for (int32_t x = 0; x <= cuts; x++) {
            Vec2 point = point_in(builder, (float)x / (float)cuts, (float)y / (float)cuts);
            float height = relief_water_height(relief, point);
            // The point is on a corner or side that has no water of its own.
            if (height == NO_WATER) height = surface;
            float depth = float_max(height - relief_rest_height(relief, point), -OPEN_WATER_DEPTH);
            array_push(&mesh->water, (WaterVertex){vec3_at(point, height), depth});
        }
    for (int32_t i = 0; i < cuts * cuts; i++)
        add_quad(&mesh->waves, first + i / cuts * (cuts + 1) + i % cuts, cuts + 1, true);
}

void chunk_mesh_build(ChunkMesh *mesh, const Relief *relief, const Cover *cover, CellBox tiles) {
    mesh->ground.count = mesh->plain.count = mesh->cliffs.count = mesh->water.count = mesh->waves.count = 0;
    Builder builder = {.mesh = mesh, .relief = relief, .cover = cover};
    for (Cell tile = tiles.min; tile.y <= tiles.max.y; tile.y++)
        for (tile.x = tiles.min.x; tile.x <= tiles.max.x; tile.x++) {
            start_tile(&builder, tile);
            if (relief_is_cliff(relief, tile))
                add_cliff(&builder);
            else
                add_plain(&builder);
            add_water(&builder);
        }
}

void chunk_mesh_free(ChunkMesh *mesh) {
    array_free(&mesh->ground);
    array_free(&mesh->plain);
    array_free(&mesh->cliffs);
    array_free(&mesh->water);
    array_free(&mesh->waves);
}
