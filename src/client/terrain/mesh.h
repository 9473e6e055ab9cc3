// Triangles for a square of tiles. No GL.
#pragma once

#include "client/terrain/cover.h"

enum { CHUNK_TILES = 8 };

typedef struct GroundVertex {
    Vec3 position;
    int8_t normal[4];
    uint8_t weights[4], sheets[4];    // of up to four kinds of ground; the sheets are the same all over a tile
    uint8_t sheet_count, cliff_sheet; // so are these
    uint8_t padding[2];
    uint8_t rock, shade, warmth, depth; // shade 128 is neutral; depth is under water
} GroundVertex;

typedef struct WaterVertex {
    Vec3 position;
    float depth; // negative where the ground is higher
} WaterVertex;

typedef Array(uint16_t) Indices;

// A zeroed one is empty, and may be built into again and again.
typedef struct ChunkMesh {
    Array(GroundVertex) ground;
    Indices plain, cliffs; // both into `ground`
    Array(WaterVertex) water;
    Indices waves;
} ChunkMesh;

// Toward the sun, which stands still so that shadows can be built in.
#define SUN_DIRECTION ((Vec3){-0.53F, -0.38F, 0.758F})

// Both corners of `tiles` are inside, and it is at most CHUNK_TILES a side.
void chunk_mesh_build(ChunkMesh *mesh, const Relief *relief, const Cover *cover, CellBox tiles);
void chunk_mesh_free(ChunkMesh *mesh);
