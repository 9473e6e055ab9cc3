// The terrain on the GPU, in chunks that are built when they first come into view.
#pragma once

#include "client/model/lighting.h"
#include "client/terrain/mesh.h"

typedef struct Chunk {
    CellBox tiles;
    float lowest, highest;
    bool is_built;
    GLuint ground_array, water_array, buffers[3]; // ground vertices, water vertices, and all indices
    int32_t plain_count, cliff_count, wave_count; // of indices, which lie in that order
} Chunk;

typedef struct Land {
    Relief relief;
    Cover cover;
    uint32_t strokes; // of the scripts' paint, that it has followed
    const Climate *climate;
    Chunk *chunks;
    int32_t columns, rows;
    ChunkMesh scratch;
    GLuint sheets, bends, ripples; // textures
    GLuint plain_program, cliff_program, water_program;

    // As of the last land_look.
    Array(Chunk *) in_view;
    Box area;              // holds all ground in view
    float lowest, highest; // of that
    bool sees_beyond;      // some of the view may be sky, or off the map
} Land;

typedef struct LandFrame {
    const Viewpoint *viewpoint;
    const Lighting *lighting;
    GLuint shade; // red, green and blue are half of a factor on the light; alpha is the fog of war
    Box shade_box;
    float seconds; // for waves
    Color water_tint;
    bool water_bends;
} LandFrame;

void land_init(Land *land, const Content *content);
void land_free(Land *land);

void land_bend(Land *land, const Scenery *scenery, Time now);
// As cover_follow_blight, for one chunk.
bool land_follow_blight(Land *land, int32_t chunk, const World *world, const Player *viewer);
// Makes sheets for the kinds of ground that scripts have begun to paint with. False when they have painted nothing
// since.
bool land_take_paints(Land *land, const Content *content, const GroundPaint *paint);
// After that, as cover_follow_paint, for one chunk.
bool land_follow_paint(Land *land, int32_t chunk, const GroundPaint *paint);
// Culls, and builds what is missing.
void land_look(Land *land, const Viewpoint *viewpoint);
// The part of the map in which anything between two heights can be in view.
Box land_area_in_view(const Land *land, const Viewpoint *viewpoint, float low, float high);

// Both leave depth testing on, and blending and culling off.
void land_draw_ground(const Land *land, const LandFrame *frame);
void land_draw_water(const Land *land, const LandFrame *frame);

// For this folder.
void land_build_programs(Land *land);
