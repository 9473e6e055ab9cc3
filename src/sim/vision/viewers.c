// Counts, for each player and tile, the units that see it. A unit that moves touches only the tiles it gains or loses.
#include "sim/vision/parts.h"

// How many tiles around an exposed building are shown.
enum { EXPOSED_RADIUS = 2 };

static const View blind;

// Some of a view's tiles.
typedef struct ViewPart {
    uint32_t rows[VIEW_SIZE];
} ViewPart;

// The tiles of `view` that `other` lacks.
static inline ViewPart tiles_without(const View *view, const View *other) {
    ViewPart only;
    memcpy(only.rows, view->rows, sizeof only.rows);
    int32_t north = other->eye.tile.y - view->eye.tile.y, east = other->eye.tile.x - view->eye.tile.x;
    if (abs(east) >= VIEW_SIZE) return only;
    int32_t left = int_max(east, 0), right = int_max(-east, 0);
    for (int32_t row = int_max(north, 0); row < VIEW_SIZE + int_min(north, 0); row++)
        only.rows[row] &= ~(other->rows[row - north] << left >> right);
    return only;
}

// The index of the tile that the lowest bit of the view's first row stands for.
static int32_t first_tile(const Vision *vision, const View *view) {
    Cell tile = view->eye.tile;
    return tile_index(&vision->landscape, (Cell){tile.x - MAX_SIGHT_RADIUS, tile.y - MAX_SIGHT_RADIUS});
}

static void count_gained(Vision *vision, int32_t slot, const View *view, const View *before) {
    PlayerFog *fog = &vision->players[slot];
    if (!fog->viewers) fog->viewers = memory_new((size_t)vision_tile_count(vision), sizeof *fog->viewers);
    ViewPart gained = tiles_without(view, before);
    int32_t first = first_tile(vision, view), width = vision->landscape.width, radius = view->eye.radius;
    for (int32_t row = MAX_SIGHT_RADIUS - radius; row <= MAX_SIGHT_RADIUS + radius; row++)
        for (uint32_t tiles = gained.rows[row]; tiles; tiles &= tiles - 1) {
            int32_t tile = first + row * width + __builtin_ctz(tiles);
            if (fog->viewers[tile]++ == 0) vision->seen_by[tile] |= 1U << slot;
        }
}

static void count_lost(Vision *vision, int32_t slot, const View *view, const View *after) {
    PlayerFog *fog = &vision->players[slot];
    ViewPart lost = tiles_without(view, after);
    int32_t first = first_tile(vision, view), width = vision->landscape.width, radius = view->eye.radius;
    for (int32_t row = MAX_SIGHT_RADIUS - radius; row <= MAX_SIGHT_RADIUS + radius; row++)
        for (uint32_t tiles = lost.rows[row]; tiles; tiles &= tiles - 1) {
            int32_t tile = first + row * width + __builtin_ctz(tiles);
            if (--fog->viewers[tile]) continue;
            vision->seen_by[tile] &= ~(1U << slot);
            explored_set(vision, fog->audience, tile, true);
        }
}

static void replace_view(Vision *vision, PlayerSet had, const View *before, PlayerSet have, const View *after) {
    for (PlayerSet players = had | have; players; players &= players - 1) {
        int32_t slot = first_slot(players);
        bool did = had >> slot & 1, does = have >> slot & 1;
        if (does) count_gained(vision, slot, after, did ? before : &blind);
        if (did) count_lost(vision, slot, before, does ? after : &blind);
    }
}

static void look(World *world, Sight *sight, Eye eye, PlayerSet players) {
    View view = view_from(world, eye);
    replace_view(&world->vision, sight->counted_for, &sight->view, players, &view);
    sight->view = view;
    sight->counted_for = players;
}

static void move_exposure(World *world, Sight *sight, Cell tile, PlayerSet exposed_to) {
    View before = view_from(world, (Eye){sight->view.eye.tile, EXPOSED_RADIUS, true});
    View after = view_from(world, (Eye){tile, EXPOSED_RADIUS, true});
    replace_view(&world->vision, sight->exposed_to, &before, exposed_to, &after);
    sight->exposed_to = exposed_to;
}

void viewers_update(World *world, Unit *unit) {
    Sight *sight = &unit->sight;
    Eye eye = {0};
    PlayerSet players = 0, exposed_to = 0;
    if (unit->widget.arrival && unit_is_present(unit)) {
        eye.tile = vision_tile_at(world, unit_position(unit));
        eye.radius = (int16_t)float_clamp(unit->stats.sight / TILE_SIZE + 0.5F, 0, MAX_SIGHT_RADIUS);
        eye.is_flying = unit_is_flying(unit);
        if (eye.radius) players = 1U << unit->owner_slot | sight->shared_with | unit->stats.watchers;
        if (unit->type->is_building) exposed_to = world->vision.players[unit->owner_slot].exposed_to;
    }
    if (exposed_to | sight->exposed_to) move_exposure(world, sight, eye.tile, exposed_to);
    if (players != sight->counted_for || !eye_equals(eye, sight->view.eye)) look(world, sight, eye, players);
}

static bool may_see_into(Eye eye, CellBox tiles) {
    return eye.tile.x + eye.radius >= tiles.min.x && eye.tile.x - eye.radius <= tiles.max.x &&
           eye.tile.y + eye.radius >= tiles.min.y && eye.tile.y - eye.radius <= tiles.max.y;
}

void vision_destructable_changed(World *world, const Destructable *destructable) {
    // Counted beforehand, since how much is done depends on tables that a loaded game has not made yet.
    enum { LOOKS_AT_EACH = 16 };
    Vec2 place = destructable->widget.position;
    world->effort += LOOKS_AT_EACH * (spatial_work(&world->destructable_index, box_around(place, SPATIAL_CELL_SIZE)) +
                                      spatial_work(&world->unit_index, box_around(place, 4 * SPATIAL_CELL_SIZE)));
    CellBox changed;
    if (!landscape_update(world, destructable, &changed)) return;
    int32_t reach = MAX_SIGHT_RADIUS + 1 + int_max(changed.max.x - changed.min.x, changed.max.y - changed.min.y);
    spatial_each (Unit, unit, &world->unit_index, box_around(destructable->widget.position, reach * TILE_SIZE)) {
        Sight *sight = &unit->sight;
        if (sight->counted_for && !sight->view.eye.is_flying && may_see_into(sight->view.eye, changed))
            look(world, sight, sight->view.eye, sight->counted_for);
    }
}

void vision_share_unit(World *world, Unit *unit, const Player *player, bool shared) {
    PlayerSet others = unit->sight.shared_with & ~player_bit(player);
    unit->sight.shared_with = shared ? others | player_bit(player) : others;
    vision_unit_changed(world, unit);
}

void vision_expose_buildings(World *world, const Player *owner, PlayerSet to) {
    world->vision.players[owner->slot].exposed_to = to;
    array_each (id, &owner->units) viewers_update(world, world_unit(world, *id));
}
