#include "client/terrain/land.h"

#include "client/gfx/texture.h"
#include "client/terrain/noise.h"

enum { RIPPLE_SIZE = 128, BEND_ALLOWANCE = 192 };

static void upload_sheet(int32_t sheet, const Color *pixels) {
    glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, 0, 0, sheet, SHEET_SIZE, SHEET_SIZE, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
}

static void make_sheets(Land *land, const Content *content) {
    glGenTextures(1, &land->sheets);
    glBindTexture(GL_TEXTURE_2D_ARRAY, land->sheets);
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, SHEET_SIZE, SHEET_SIZE, land->cover.sheets.count, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, NULL);
    cover_paint(&land->cover, content, upload_sheet);
    texture_finish_mipmaps(GL_TEXTURE_2D_ARRAY);
}

static void make_ripples(Land *land) {
    Color *pixels = memory_new((size_t)RIPPLE_SIZE * RIPPLE_SIZE, sizeof *pixels);
    for (int32_t i = 0; i < RIPPLE_SIZE * RIPPLE_SIZE; i++) {
        int32_t column = i % RIPPLE_SIZE, row = i / RIPPLE_SIZE;
        float x = (float)column / RIPPLE_SIZE, y = (float)row / RIPPLE_SIZE;
        float swell = noise_smooth(x * 4, y * 4, 4, 1);
        float chop =
            noise_smooth(x * 8 + swell, y * 16 + swell * 2, 8, 2) * 0.65F + noise_smooth(x * 16, y * 32, 16, 3) * 0.35F;
        pixels[i] = (Color){(uint8_t)(chop * 255), (uint8_t)(swell * 255), 0, 255};
    }
    land->ripples = texture_new(GL_RGBA8, RIPPLE_SIZE, RIPPLE_SIZE, pixels, GL_REPEAT);
    texture_finish_mipmaps(GL_TEXTURE_2D);
    free(pixels);
}

static Chunk chunk_at(const Terrain *terrain, int32_t column, int32_t row) {
    Cell min = {column * CHUNK_TILES, row * CHUNK_TILES};
    Cell end = {int_min(min.x + CHUNK_TILES, terrain->width), int_min(min.y + CHUNK_TILES, terrain->height)};
    Chunk chunk = {.tiles = {min, {end.x - 1, end.y - 1}}, .lowest = INFINITY, .highest = -INFINITY};
    for (int32_t y = min.y; y <= end.y; y++)
        for (int32_t x = min.x; x <= end.x; x++) {
            const TerrainCorner *corner = &terrain->corners[corner_index(terrain, x, y)];
            chunk.lowest = float_min(chunk.lowest, corner->height - 1);
            chunk.highest = float_max(chunk.highest, corner->height + CLIFF_HEIGHT / 2.0F);
            if (corner->has_water) chunk.highest = float_max(chunk.highest, corner->water_height);
        }
    return chunk;
}

void land_init(Land *land, const Content *content) {
    const Terrain *terrain = &content->map.terrain;
    *land = (Land){.climate = climate_of(terrain->tileset),
                   .columns = (terrain->width + CHUNK_TILES - 1) / CHUNK_TILES,
                   .rows = (terrain->height + CHUNK_TILES - 1) / CHUNK_TILES,
                   .area = terrain->bounds};
    relief_init(&land->relief, terrain);
    cover_init(&land->cover, &content->map);
    land->chunks = memory_new((size_t)land->columns * (size_t)land->rows, sizeof *land->chunks);
    for (int32_t i = 0; i < land->columns * land->rows; i++)
        land->chunks[i] = chunk_at(terrain, i % land->columns, i / land->columns);
    make_sheets(land, content);
    make_ripples(land);
    land->bends = texture_new(GL_R32F, terrain->width + 1, terrain->height + 1, land->relief.bends, GL_CLAMP_TO_EDGE);
    land_build_programs(land);
}

void land_free(Land *land) {
    for (Chunk *chunk = land->chunks; chunk < land->chunks + (ptrdiff_t)land->columns * land->rows; chunk++) {
        glDeleteVertexArrays(2, (GLuint[]){chunk->ground_array, chunk->water_array});
        glDeleteBuffers(COUNT_OF(chunk->buffers), chunk->buffers);
    }
    glDeleteTextures(3, (GLuint[]){land->sheets, land->bends, land->ripples});
    glDeleteProgram(land->plain_program);
    glDeleteProgram(land->cliff_program);
    glDeleteProgram(land->water_program);
    free(land->chunks);
    array_free(&land->in_view);
    chunk_mesh_free(&land->scratch);
    cover_free(&land->cover);
    relief_free(&land->relief);
}

void land_bend(Land *land, const Scenery *scenery, Time now) {
    CellBox changed;
    if (!relief_bend(&land->relief, scenery, now, &changed)) return;
    const Terrain *terrain = land->relief.terrain;
    glBindTexture(GL_TEXTURE_2D, land->bends);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, changed.min.y, terrain->width + 1, changed.max.y - changed.min.y + 1, GL_RED,
                    GL_FLOAT, land->relief.bends + corner_index(terrain, 0, changed.min.y));
}

static CellBox corners_of(const Chunk *chunk) {
    return (CellBox){chunk->tiles.min, {chunk->tiles.max.x + 1, chunk->tiles.max.y + 1}};
}

// Its neighbours share the corners on its edges.
static void rebuild_around(Land *land, int32_t chunk) {
    int32_t column = chunk % land->columns, row = chunk / land->columns;
    for (int32_t y = int_max(row - 1, 0); y <= int_min(row + 1, land->rows - 1); y++)
        for (int32_t x = int_max(column - 1, 0); x <= int_min(column + 1, land->columns - 1); x++)
            land->chunks[y * land->columns + x].is_built = false;
}

bool land_follow_blight(Land *land, int32_t chunk, const World *world, const Player *viewer) {
    bool has_changed = cover_follow_blight(&land->cover, world, viewer, corners_of(&land->chunks[chunk]));
    if (has_changed) rebuild_around(land, chunk);
    return has_changed;
}

bool land_take_paints(Land *land, const Content *content, const GroundPaint *paint) {
    if (land->strokes == paint->strokes) return false;
    land->strokes = paint->strokes;
    if (cover_add_paints(&land->cover, paint)) {
        glDeleteTextures(1, &land->sheets);
        make_sheets(land, content);
    }
    return true;
}

bool land_follow_paint(Land *land, int32_t chunk, const GroundPaint *paint) {
    bool has_changed = cover_follow_paint(&land->cover, paint, corners_of(&land->chunks[chunk]));
    if (has_changed) rebuild_around(land, chunk);
    return has_changed;
}

static void create_arrays(Chunk *chunk) {
    glGenBuffers(COUNT_OF(chunk->buffers), chunk->buffers);
    glGenVertexArrays(1, &chunk->water_array);
    glBindVertexArray(chunk->water_array);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, chunk->buffers[2]);
    glBindBuffer(GL_ARRAY_BUFFER, chunk->buffers[1]);
    attribute_set(0, 4, GL_FLOAT, false, sizeof(WaterVertex), 0);

    glGenVertexArrays(1, &chunk->ground_array);
    glBindVertexArray(chunk->ground_array);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, chunk->buffers[2]);
    glBindBuffer(GL_ARRAY_BUFFER, chunk->buffers[0]);
    attribute_set(0, 3, GL_FLOAT, false, sizeof(GroundVertex), offsetof(GroundVertex, position));
    attribute_set(1, 4, GL_BYTE, true, sizeof(GroundVertex), offsetof(GroundVertex, normal));
    attribute_set(2, 4, GL_UNSIGNED_BYTE, true, sizeof(GroundVertex), offsetof(GroundVertex, weights));
    attribute_set(3, 4, GL_UNSIGNED_BYTE, false, sizeof(GroundVertex), offsetof(GroundVertex, sheets));
    attribute_set(4, 2, GL_UNSIGNED_BYTE, false, sizeof(GroundVertex), offsetof(GroundVertex, sheet_count));
    attribute_set(5, 4, GL_UNSIGNED_BYTE, true, sizeof(GroundVertex), offsetof(GroundVertex, rock));
}

static void build(Land *land, Chunk *chunk) {
    ChunkMesh *mesh = &land->scratch;
    chunk_mesh_build(mesh, &land->relief, &land->cover, chunk->tiles);
    chunk->plain_count = mesh->plain.count;
    chunk->cliff_count = mesh->cliffs.count;
    chunk->wave_count = mesh->waves.count;
    chunk->is_built = true;
    array_each (index, &mesh->cliffs) array_push(&mesh->plain, *index);
    array_each (index, &mesh->waves) array_push(&mesh->plain, *index);

    if (!chunk->ground_array) create_arrays(chunk);
    glBindVertexArray(chunk->ground_array);
    buffer_fill(GL_ARRAY_BUFFER, chunk->buffers[0], &mesh->ground, GL_STATIC_DRAW);
    buffer_fill(GL_ARRAY_BUFFER, chunk->buffers[1], &mesh->water, GL_STATIC_DRAW);
    buffer_fill(GL_ELEMENT_ARRAY_BUFFER, chunk->buffers[2], &mesh->plain, GL_STATIC_DRAW);
    glBindVertexArray(0);
}

static void include_between(Box *box, Vec3 from, Vec3 to, float low, float high) {
    float start = 0, end = 1, rise = to.z - from.z;
    if (fabsf(rise) > 1e-3F) {
        float first = (low - from.z) / rise, second = (high - from.z) / rise;
        start = float_max(start, float_min(first, second));
        end = float_min(end, float_max(first, second));
    } else if (from.z < low || from.z > high) {
        return;
    }
    if (start > end) return;
    Vec3 a = vec3_mix(from, to, start), b = vec3_mix(from, to, end);
    box->min = vec3_flat(vec3_min(vec3_at(box->min, 0), vec3_min(a, b)));
    box->max = vec3_flat(vec3_max(vec3_at(box->max, 0), vec3_max(a, b)));
}

static Vec3 far_corner(const Viewpoint *viewpoint, int32_t corner) {
    Vec2 pixel = {corner % 4 == 1 || corner % 4 == 2 ? (float)viewpoint->width : 0,
                  corner % 4 >= 2 ? (float)viewpoint->height : 0};
    Vec3 direction = viewpoint_ray(viewpoint, pixel).direction;
    float depth = float_max(vec3_dot(direction, viewpoint->forward), 0.01F);
    return vec3_add(viewpoint->lens.eye, vec3_scale(direction, viewpoint->lens.far / depth));
}

static Box frustum_between(const Viewpoint *viewpoint, float low, float high) {
    Box box = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (int32_t corner = 0; corner < 4; corner++) {
        Vec3 far = far_corner(viewpoint, corner);
        include_between(&box, viewpoint->lens.eye, far, low, high);
        include_between(&box, far, far_corner(viewpoint, corner + 1), low, high);
    }
    return box.min.x <= box.max.x ? box : box_around(vec3_flat(viewpoint->lens.eye), 0);
}

Box land_area_in_view(const Land *land, const Viewpoint *viewpoint, float low, float high) {
    Box box = frustum_between(viewpoint, low, high), bounds = land->relief.terrain->bounds;
    return (Box){box_clamp(bounds, box.min), box_clamp(bounds, box.max)};
}

static bool is_in_view(const Land *land, const Chunk *chunk, const Viewpoint *viewpoint, float allowance) {
    const Terrain *terrain = land->relief.terrain;
    Box box = {corner_position(terrain, (float)chunk->tiles.min.x, (float)chunk->tiles.min.y),
               corner_position(terrain, (float)chunk->tiles.max.x + 1, (float)chunk->tiles.max.y + 1)};
    for (int32_t i = 0; i < COUNT_OF(viewpoint->planes); i++) {
        vec4s plane = viewpoint->planes[i];
        Vec3 inmost = {plane.x > 0 ? box.max.x : box.min.x, plane.y > 0 ? box.max.y : box.min.y,
                       plane.z > 0 ? chunk->highest + allowance : chunk->lowest - allowance};
        if (vec3_dot((Vec3){plane.x, plane.y, plane.z}, inmost) + plane.w < 0) return false;
    }
    return true;
}

void land_look(Land *land, const Viewpoint *viewpoint) {
    const Relief *relief = &land->relief;
    float allowance = relief->bent.min.x <= relief->bent.max.x ? BEND_ALLOWANCE : 0;
    Box widest = land_area_in_view(land, viewpoint, relief->lowest - allowance, relief->highest + allowance);
    Cell first = relief_tile_at(relief, widest.min), last = relief_tile_at(relief, widest.max);
    float low = relief->highest, high = relief->lowest;
    land->in_view.count = 0;
    for (int32_t row = first.y / CHUNK_TILES; row <= last.y / CHUNK_TILES; row++)
        for (int32_t column = first.x / CHUNK_TILES; column <= last.x / CHUNK_TILES; column++) {
            Chunk *chunk = &land->chunks[row * land->columns + column];
            if (!is_in_view(land, chunk, viewpoint, allowance)) continue;
            if (!chunk->is_built) build(land, chunk);
            array_push(&land->in_view, chunk);
            low = float_min(low, chunk->lowest - allowance);
            high = float_max(high, chunk->highest + allowance);
        }
    land->lowest = float_min(low, high);
    land->highest = high;
    land->area = land_area_in_view(land, viewpoint, land->lowest, high);

    Box reach = frustum_between(viewpoint, land->lowest, high);
    land->sees_beyond = !land->in_view.count || viewpoint->lens.eye.z < high ||
                        !box_contains(relief->terrain->bounds, reach.min) ||
                        !box_contains(relief->terrain->bounds, reach.max);
    for (int32_t corner = 0; corner < 4; corner++) land->sees_beyond |= far_corner(viewpoint, corner).z > land->lowest;
}
