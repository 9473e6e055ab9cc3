#include "formats/w3e.h"

#include "formats/scan.h"

// How far water lies below its stored level. TerrainArt\Water.slk gives this for nearly every tileset.
#define WATER_DROP 89.6F

static const Rawcode *read_types(Reader *reader, Arena *arena, int32_t *count) {
    *count = read_count(reader, 4);
    Rawcode *types = arena_new(arena, Rawcode, *count);
    for (int32_t i = 0; i < *count; i++) types[i] = read_rawcode(reader);
    return types;
}

static float height_of(int32_t stored) { return (float)(stored - 8192) / 4; }

static TerrainCorner read_corner(Reader *reader, int32_t version) {
    int16_t ground = (int16_t)read_u16(reader);
    uint16_t water = read_u16(reader);
    int texture_bits = version >= 12 ? 6 : 4;
    uint16_t texture = version >= 12 ? read_u16(reader) : read_u8(reader);
    uint8_t variations = read_u8(reader), cliff = read_u8(reader);
    int flags = texture >> texture_bits, level = int_min(cliff & 15, MAX_CLIFF_LEVEL);
    return (TerrainCorner){
        .height = height_of(ground) + (float)((level - GROUND_CLIFF_LEVEL) * CLIFF_HEIGHT),
        .water_height = height_of(water & 0x3FFF) - WATER_DROP,
        .cliff_level = (uint8_t)level,
        .ground = texture & ((1 << texture_bits) - 1),
        .variation = variations & 31,
        .cliff_variation = variations >> 5,
        .cliff_texture = cliff >> 4,
        .is_ramp = flags & 1,
        .is_blighted = flags & 2,
        .has_water = flags & 4,
        .is_boundary = (flags & 8) || (water & 0x4000),
    };
}

bool w3e_parse(Span bytes, Arena *arena, W3e *terrain, Error *error) {
    Reader reader = {.rest = bytes};
    if (read_rawcode(&reader) != RAWCODE("W3E!")) return error_set(error, ERROR_INPUT, "not a terrain file");
    int32_t version = read_i32(&reader);
    terrain->tileset = (char)read_u8(&reader);
    read_u32(&reader); // whether the tileset is custom
    terrain->ground_types = read_types(&reader, arena, &terrain->ground_type_count);
    terrain->cliff_types = read_types(&reader, arena, &terrain->cliff_type_count);
    uint32_t columns = read_u32(&reader), rows = read_u32(&reader);
    terrain->origin.x = read_bounded_float(&reader);
    terrain->origin.y = read_bounded_float(&reader);
    if (reader.failed) return error_set(error, ERROR_INPUT, "truncated or damaged");
    if (version != 11 && version != 12)
        return error_set(error, ERROR_INPUT, "version %d is not supported, only 11 and 12", version);
    if (columns < 2 || rows < 2 || columns > MAX_TERRAIN_TILES + 1 || rows > MAX_TERRAIN_TILES + 1)
        return error_set(error, ERROR_INPUT, "%lld by %lld tiles is outside the limit of 1 to %d a side", columns - 1LL,
                         rows - 1LL, MAX_TERRAIN_TILES);
    if (fabsf(terrain->origin.x) > 1e6F || fabsf(terrain->origin.y) > 1e6F)
        return error_set(error, ERROR_INPUT, "damaged: the terrain lies far from the origin");

    terrain->width = (int32_t)columns - 1;
    terrain->height = (int32_t)rows - 1;
    TerrainCorner *corners = arena_new(arena, TerrainCorner, columns * rows);
    for (uint32_t i = 0; i < columns * rows; i++) corners[i] = read_corner(&reader, version);
    terrain->corners = corners;
    return !reader.failed || error_set(error, ERROR_INPUT, "truncated or damaged");
}
