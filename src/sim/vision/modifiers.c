// Fog that scripts and flashes decide. The running modifiers are painted over the tiles in the order they started.
#include "sim/vision/parts.h"

// Retail works its fog out this often, and a visible state set by a script lasts until it next does.
enum { SET_VISIBLE_TIME = SECOND * 2 / 5 };

static float in_tiles(float distance) {
    return float_clamp(distance / TILE_SIZE, -2 * MAX_AREA_RADIUS, 2 * MAX_AREA_RADIUS);
}

FogArea fog_area_of_box(const World *world, Box box) {
    Vec2 min = vec2_sub(box.min, world->pathing.origin), max = vec2_sub(box.max, world->pathing.origin);
    return (FogArea){(int32_t)floorf(in_tiles(min.x)), (int32_t)floorf(in_tiles(min.y)),
                     (int32_t)ceilf(in_tiles(max.x)) - 1, (int32_t)ceilf(in_tiles(max.y)) - 1, 0};
}

// As in retail, these lean to the south-west.
FogArea fog_area_of_circle(const World *world, Vec2 centre, float radius) {
    FogArea middle = fog_area_of_box(world, (Box){centre, centre});
    int32_t x = middle.left, y = middle.bottom, tiles = (int32_t)float_clamp(radius / TILE_SIZE, 0, MAX_AREA_RADIUS);
    if (tiles <= 1) return (FogArea){x - tiles, y - tiles, x + tiles - 1, y + tiles - 1, 0};
    return (FogArea){x - tiles, y - tiles, x + tiles, y + tiles - (tiles > 2), tiles};
}

static FogArea overlap(FogArea a, FogArea b) {
    return (FogArea){int_max(a.left, b.left), int_max(a.bottom, b.bottom), int_min(a.right, b.right),
                     int_min(a.top, b.top), 0};
}

static FogArea whole_map(const Vision *vision) {
    return (FogArea){0, 0, vision->landscape.width - 1, vision->landscape.height - 1, 0};
}

// A square of four tiles, and four more on the axes.
static bool is_in_smallest_circle(int32_t x, int32_t y) {
    return (x >= -1 && x <= 0 && y >= -1 && y <= 0) || (x * y == 0 && abs(x + y) == 2);
}

enum { AREA_WORK = 8, TILE_WORK = 2 };

static int64_t tiles_in(FogArea area) {
    return (int64_t)int_max(area.right - area.left + 1, 0) * int_max(area.top - area.bottom + 1, 0);
}

// Does something for `players` to the tiles from index `first` to `last`.
typedef void Brush(Vision *vision, const FogOverride *override, PlayerSet players, int32_t first, int32_t last);

static void brush_area(Vision *vision, const FogOverride *override, PlayerSet players, FogArea within, Brush *brush) {
    FogArea area = override->area;
    within = overlap(overlap(within, whole_map(vision)), area);
    vision->effort += AREA_WORK;
    if (!players || within.left > within.right || within.bottom > within.top) return;
    vision->effort += tiles_in(within) * TILE_WORK;

    int32_t half_widths[MAX_AREA_RADIUS + 1];
    circle_half_widths(area.radius, half_widths);
    Cell middle = {area.left + area.radius, area.bottom + area.radius};
    for (int32_t y = within.bottom; y <= within.top; y++) {
        int32_t row = y * vision->landscape.width;
        if (area.radius == 2) {
            for (int32_t x = within.left; x <= within.right; x++)
                if (is_in_smallest_circle(x - middle.x, y - middle.y))
                    brush(vision, override, players, row + x, row + x);
        } else if (area.radius) {
            int32_t half = half_widths[abs(y - middle.y)];
            brush(vision, override, players, row + int_max(within.left, middle.x - half),
                  row + int_min(within.right, middle.x + half));
        } else {
            brush(vision, override, players, row + within.left, row + within.right);
        }
    }
}

static void paint(Vision *vision, const FogOverride *override, PlayerSet players, int32_t first, int32_t last) {
    FogState state = override->state;
    bool is_over_units = override->is_over_units;
    for (int32_t at = first; at <= last; at++) {
        ModifiedTile *tile = &vision->modified[at];
        PlayerSet won = is_over_units ? players : players & ~tile->over_units;
        tile->visible = state == FOG_VISIBLE ? tile->visible | won : tile->visible & ~won;
        tile->fogged = state == FOG_FOGGED ? tile->fogged | won : tile->fogged & ~won;
        tile->masked = state == FOG_MASKED ? tile->masked | won : tile->masked & ~won;
        if (is_over_units) tile->over_units |= won;
    }
}

static void erase(Vision *vision, UNUSED const FogOverride *override, PlayerSet players, int32_t first, int32_t last) {
    for (int32_t at = first; at <= last; at++) {
        ModifiedTile *tile = &vision->modified[at];
        *tile = (ModifiedTile){tile->visible & ~players, tile->fogged & ~players, tile->masked & ~players,
                               tile->over_units & ~players};
    }
}

static void remember(Vision *vision, const FogOverride *override, PlayerSet players, int32_t first, int32_t last) {
    for (int32_t at = first; at <= last; at++) explored_set(vision, players, at, override->state != FOG_MASKED);
}

static PlayerSet audience_of(const Vision *vision, const FogOverride *override) {
    return override->is_shared ? vision->players[override->player_slot].audience : 1U << override->player_slot;
}

static void apply(Vision *vision, const FogOverride *override, Brush *brush) {
    brush_area(vision, override, audience_of(vision, override), override->area, brush);
}

static void allocate_tiles(Vision *vision) {
    if (!vision->modified) vision->modified = memory_new((size_t)vision_tile_count(vision), sizeof(ModifiedTile));
}

static void repaint(Vision *vision, PlayerSet players, FogArea within) {
    within.radius = 0;
    brush_area(vision, &(FogOverride){.area = within}, players, within, erase);
    array_each (id, &vision->running) {
        const FogOverride *override = &pool_get(&vision->modifiers, *id)->override;
        brush_area(vision, override, players & audience_of(vision, override), within, paint);
    }
}

FogModifier *fog_modifier_create(World *world, FogOverride override) {
    FogModifier *modifier = pool_add(&world->vision.modifiers);
    modifier->override = override;
    return modifier;
}

void fog_modifier_start(World *world, FogModifier *modifier) {
    Vision *vision = &world->vision;
    if (modifier->is_running) return;
    modifier->is_running = true;
    array_push(&vision->running, modifier->id);
    allocate_tiles(vision);
    apply(vision, &modifier->override, paint);
}

void fog_modifier_stop(World *world, FogModifier *modifier) {
    Vision *vision = &world->vision;
    if (!modifier->is_running) return;
    modifier->is_running = false;
    ids_remove(&vision->running, modifier->id);
    // A flash explores as it starts, so that its end does not undo a mask that was set meanwhile.
    if (!modifier->until) apply(vision, &modifier->override, remember);
    repaint(vision, audience_of(vision, &modifier->override), modifier->override.area);
}

void fog_modifier_destroy(World *world, FogModifier *modifier) {
    fog_modifier_stop(world, modifier);
    pool_remove(&world->vision.modifiers, modifier);
}

// One that would repeat a running flash prolongs it.
static FogModifier *flash_for(World *world, FogOverride override) {
    array_each (id, &world->vision.running) {
        FogModifier *flash = pool_get(&world->vision.modifiers, *id);
        if (flash->until && flash->override.player_slot == override.player_slot &&
            flash->override.is_shared == override.is_shared &&
            memcmp(&flash->override.area, &override.area, sizeof override.area) == 0)
            return flash;
    }
    return fog_modifier_create(world, override);
}

static void show_for(World *world, FogOverride override, Time duration) {
    Vision *vision = &world->vision;
    apply(vision, &override, remember);
    if (duration <= 0) return;
    // Its end repaints the area with all that run, when no script is there to pay for it.
    vision->effort += vision->running.count * (AREA_WORK + tiles_in(overlap(override.area, whole_map(vision))) / 16);
    FogModifier *flash = flash_for(world, override);
    Time end = world->time + duration;
    if (end > flash->until) flash->until = end;
    if (!vision->next_flash_end || end < vision->next_flash_end) vision->next_flash_end = end;
    fog_modifier_start(world, flash);
}

void vision_flash(World *world, const Player *player, Vec2 centre, float radius, Time duration) {
    if (radius <= 0) return;
    FogArea area = fog_area_of_circle(world, centre, float_max(radius, TILE_SIZE));
    show_for(world, (FogOverride){player->slot, FOG_VISIBLE, area, .is_shared = true}, duration);
}

void fog_set_state(World *world, FogOverride override) {
    show_for(world, override, override.state == FOG_VISIBLE ? SET_VISIBLE_TIME : 0);
}

void modifiers_step(World *world) {
    Vision *vision = &world->vision;
    if (!vision->next_flash_end || world->time < vision->next_flash_end) return;
    vision->next_flash_end = 0;
    for (int32_t i = vision->running.count - 1; i >= 0; i--) {
        FogModifier *flash = pool_get(&vision->modifiers, vision->running.items[i]);
        if (!flash->until) continue;
        if (flash->until <= world->time)
            fog_modifier_destroy(world, flash);
        else if (!vision->next_flash_end || flash->until < vision->next_flash_end)
            vision->next_flash_end = flash->until;
    }
}

void modifiers_leave_audience(World *world, int32_t slot, PlayerSet leaving) {
    array_each (id, &world->vision.running) {
        const FogOverride *override = &pool_get(&world->vision.modifiers, *id)->override;
        if (override->is_shared && override->player_slot == slot)
            brush_area(&world->vision, override, leaving, override->area, remember);
    }
}

void modifiers_repaint(World *world, PlayerSet players) {
    if (world->vision.running.count) repaint(&world->vision, players, whole_map(&world->vision));
}

void modifiers_restore(World *world) {
    Vision *vision = &world->vision;
    array_each (id, &vision->running) {
        allocate_tiles(vision);
        apply(vision, &pool_get(&vision->modifiers, *id)->override, paint);
    }
}
