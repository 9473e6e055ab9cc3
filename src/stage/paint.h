// The ground textures that scripts lay over the map's own. They change no pathing.
#pragma once

#include "stage/parts.h"

enum { MAX_PAINTS = 64, ANY_VARIATION = -1 };

typedef struct Coat {
    Rawcode type;
    int32_t variation;
} Coat;

typedef struct GroundBrush {
    Coat coat;
    int32_t size; // 1 is one corner, and each more adds a ring
    bool is_square;
} GroundBrush;

// A corner is an index into Terrain.corners.
typedef struct GroundPaint {
    Array(Rawcode) types; // at most MAX_PAINTS, in order of first use
    Bytes corners,
        variations;   // empty until the first stroke; an index into `types` plus one, or zero for the map's own
    uint32_t strokes; // ever, so that a reader can tell when to look again
} GroundPaint;

extern const Schema ground_paint_schema;

// Zero where the map's own ground shows.
Rawcode paint_type_at(const GroundPaint *paint, int32_t corner);
// Painted or not.
Coat paint_at(const GroundPaint *paint, const Terrain *terrain, int32_t corner);
void paint_apply(GroundPaint *paint, const Terrain *terrain, int32_t corner, GroundBrush brush);
