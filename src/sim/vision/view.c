// The shape of sight, and the shadows in it, a row of bits at a time.
#include "sim/world.h"

enum { MIDDLE = MAX_SIGHT_RADIUS };

// The bits of a row from `first` to `last` tiles east of the eye.
static uint32_t span(int32_t first, int32_t last) { return (2U << (MIDDLE + last)) - (1U << (MIDDLE + first)); }

// Bresenham's circle.
void circle_half_widths(int32_t radius, int32_t *half_widths) {
    memset(half_widths, 0, (size_t)(radius + 1) * sizeof *half_widths);
    for (int32_t x = 0, y = radius, error = 3 - 2 * radius; x <= y; x++) {
        half_widths[y] = int_max(half_widths[y], x);
        half_widths[x] = int_max(half_widths[x], y);
        error += error < 0 ? 4 * x + 6 : 4 * (x - y--) + 10;
    }
}

static void add_quarter_turns(uint32_t *rows, int32_t x, int32_t y) {
    rows[MIDDLE + y] |= span(x, x);
    rows[MIDDLE + x] |= span(-y, -y);
    rows[MIDDLE - y] |= span(-x, -x);
    rows[MIDDLE - x] |= span(y, y);
}

// A flyer sees the circle. A walker sees a pinwheel that is a tile short of it on one side of each axis.
static void draw_shapes(int32_t radius, uint32_t *walking, uint32_t *flying) {
    int32_t half_widths[MAX_SIGHT_RADIUS + 1];
    circle_half_widths(radius, half_widths);
    for (int32_t y = -radius; y <= radius; y++) flying[MIDDLE + y] = span(-half_widths[abs(y)], half_widths[abs(y)]);

    walking[MIDDLE] = span(0, 0);
    add_quarter_turns(walking, 1, 1);
    for (int32_t ring = 1; ring <= radius; ring++) {
        int32_t reach = ring == 2 && radius == 2 ? 0 : int_min(ring, half_widths[ring]);
        for (int32_t side = int_min(1 - reach, 0); side <= reach; side++) add_quarter_turns(walking, ring, side);
    }
}

void landscape_init(Landscape *landscape, const Terrain *terrain) {
    *landscape = (Landscape){.width = terrain->width, .height = terrain->height};
    for (int32_t radius = 1; radius <= MAX_SIGHT_RADIUS; radius++)
        draw_shapes(radius, landscape->shapes[false][radius], landscape->shapes[true][radius]);
}

// Light reaches a tile when it passes both of the tiles that lie a ring nearer the eye. Up to the diagonals, both are
// in the row before, and `passed` says which of that row's tiles it got through.
static uint32_t light_between_diagonals(uint32_t passed, int32_t distance) {
    if (distance <= 1) return span(-1, 1);
    uint32_t outward = (passed & span(0, distance - 1)) << 1 | (passed & span(1 - distance, 0)) >> 1;
    return (outward | span(0, 0)) & (passed | ~span(1 - distance, distance - 1));
}

// Beyond the diagonals, one of the two is in the same row, so the light runs along it up to the first obstacle.
static uint32_t light_beyond_diagonals(uint32_t lit, uint32_t obstacles, int32_t diagonal) {
    obstacles |= span(-MIDDLE, -MIDDLE) | span(MIDDLE, MIDDLE);
    if (lit & span(diagonal, diagonal))
        lit |= span(diagonal, __builtin_ctz(obstacles & span(diagonal, MIDDLE)) - MIDDLE);
    if (lit & span(-diagonal, -diagonal))
        lit |= span(31 - __builtin_clz(obstacles & span(-MIDDLE, -diagonal)) - MIDDLE, -diagonal);
    return lit;
}

// Over the eye's row and the next `row_count` toward `direction`, which is 1 for north and -1 for south.
static void cast_shadows(const Landscape *landscape, View *view, int32_t level, int32_t direction, int32_t row_count) {
    uint32_t passed = ~0U;
    bool is_open = true;
    for (int32_t distance = 0; distance <= row_count; distance++) {
        Cell middle = {view->eye.tile.x, view->eye.tile.y + direction * distance};
        uint32_t blockers = landscape_blockers(landscape, level, middle);
        is_open &= !blockers;
        if (is_open) continue;
        uint32_t lit = light_between_diagonals(passed, distance);
        lit = light_beyond_diagonals(lit, blockers | ~passed, int_max(distance, 1));
        view->rows[MIDDLE + direction * distance] &= lit;
        passed = lit & ~blockers;
    }
}

View view_from(World *world, Eye eye) {
    const Landscape *landscape = &world->vision.landscape;
    View view = {.eye = eye};
    if (!eye.radius) return view;

    int32_t south = int_min(eye.radius, eye.tile.y), north = int_min(eye.radius, landscape->height - 1 - eye.tile.y);
    uint32_t inside = span(-int_min(MIDDLE, eye.tile.x), int_min(MIDDLE, landscape->width - 1 - eye.tile.x));
    const uint32_t *shape = landscape->shapes[eye.is_flying][eye.radius];
    for (int32_t row = MIDDLE - south; row <= MIDDLE + north; row++) view.rows[row] = shape[row] & inside;
    if (eye.is_flying) return view;

    int32_t level = landscape_prepare_level(world, eye.tile);
    cast_shadows(landscape, &view, level, 1, north);
    cast_shadows(landscape, &view, level, -1, south);
    return view;
}
