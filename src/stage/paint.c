#include "stage/paint.h"

// How many a ground texture has.
enum { VARIATION_COUNT = 16 };

SCHEMA(ground_paint_schema, GroundPaint, ARRAY_FIELD(GroundPaint, types, u32_schema, .most_items = MAX_PAINTS),
       ARRAY_FIELD(GroundPaint, corners, u8_schema), ARRAY_FIELD(GroundPaint, variations, u8_schema),
       FIELD(GroundPaint, strokes));

Rawcode paint_type_at(const GroundPaint *paint, int32_t corner) {
    int32_t number =
        corner < paint->corners.count && corner < paint->variations.count ? paint->corners.items[corner] : 0;
    return number && number <= paint->types.count ? paint->types.items[number - 1] : 0;
}

Coat paint_at(const GroundPaint *paint, const Terrain *terrain, int32_t corner) {
    Rawcode painted = paint_type_at(paint, corner);
    if (painted) return (Coat){painted, paint->variations.items[corner]};
    const TerrainCorner *own = &terrain->corners[corner];
    return (Coat){own->ground < terrain->ground_types.count ? terrain->ground_types.items[own->ground] : 0,
                  own->variation};
}

// Zero when there are too many.
static uint8_t number_of(GroundPaint *paint, Rawcode type) {
    array_each (known, &paint->types)
        if (*known == type) return (uint8_t)(known - paint->types.items + 1);
    if (paint->types.count >= MAX_PAINTS) return 0;
    array_push(&paint->types, type);
    return (uint8_t)paint->types.count;
}

static uint8_t variation_at(int32_t corner, int32_t wanted) {
    Random random = (Random)corner;
    return (uint8_t)(wanted < 0 ? random_below(&random, VARIATION_COUNT) : int_min(wanted, UINT8_MAX));
}

void paint_apply(GroundPaint *paint, const Terrain *terrain, int32_t corner, GroundBrush brush) {
    uint8_t number = brush.coat.type && brush.size > 0 ? number_of(paint, brush.coat.type) : 0;
    if (!number) return;
    int32_t stride = terrain->width + 1, reach = int_min(brush.size - 1, 2 * MAX_TERRAIN_TILES);
    Cell centre = {corner % stride, corner / stride};
    array_resize(&paint->corners, stride * (terrain->height + 1));
    array_resize(&paint->variations, paint->corners.count);
    for (int32_t y = int_max(centre.y - reach, 0); y <= int_min(centre.y + reach, terrain->height); y++)
        for (int32_t x = int_max(centre.x - reach, 0); x <= int_min(centre.x + reach, terrain->width); x++) {
            int32_t across = x - centre.x, up = y - centre.y, at = y * stride + x;
            if (!brush.is_square && across * across + up * up > reach * (reach + 1)) continue;
            paint->corners.items[at] = number;
            paint->variations.items[at] = variation_at(at, brush.coat.variation);
        }
    paint->strokes++;
}
