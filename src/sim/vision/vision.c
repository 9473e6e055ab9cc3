// Reading the fog, sharing it between players, and its life cycle.
#include "sim/vision/parts.h"

// The script's mapflags, which a lobby's visibility choice sets.
enum { MAP_FLAG_EXPLORED = 1 << 1, MAP_FLAG_ALWAYS_VISIBLE = 1 << 2 };

static void copy_tables(UNUSED const Copying *copying, void *owner) {
    Vision *vision = owner;
    size_t tiles = (size_t)vision_tile_count(vision);
    for (PlayerFog *fog = vision->players; fog < vision->players + PLAYER_SLOTS; fog++)
        fog->viewers = memory_copy(fog->viewers, tiles, sizeof *fog->viewers);
    landscape_unshare(&vision->landscape);
    vision->seen_by = memory_copy(vision->seen_by, tiles, sizeof *vision->seen_by);
    vision->modified = memory_copy(vision->modified, tiles, sizeof *vision->modified);
}

SCHEMA(sight_schema, Sight, FIELD(Sight, shared_with), FIELD(Sight, detected_by), FIELD(Sight, is_detector),
       FIELD(Sight, is_concealed), DERIVED_FIELD(Sight, counted_for), DERIVED_FIELD(Sight, exposed_to),
       DERIVED_FIELD(Sight, view));
SCHEMA(fog_area_schema, FogArea, FIELD(FogArea, left), FIELD(FogArea, bottom), FIELD(FogArea, right),
       FIELD(FogArea, top), FIELD(FogArea, radius, UP_TO(MAX_AREA_RADIUS)));
// A script may give any state.
SCHEMA(fog_override_schema, FogOverride, FIELD(FogOverride, player_slot, SLOT_OF(KIND_PLAYER)),
       FIELD(FogOverride, state, UP_TO(UINT32_MAX)),
       STRUCT_FIELD(FogOverride, area, fog_area_schema, BETWEEN(-4 * MAX_AREA_RADIUS, 4 * MAX_AREA_RADIUS)),
       FIELD(FogOverride, is_shared), FIELD(FogOverride, is_over_units));
SCHEMA(fog_modifier_schema, FogModifier, FIELD(FogModifier, id),
       STRUCT_FIELD(FogModifier, override, fog_override_schema), FIELD(FogModifier, is_running),
       FIELD(FogModifier, until));
SCHEMA(player_fog_schema, PlayerFog, ARRAY_FIELD(PlayerFog, explored, u8_schema), FIELD(PlayerFog, exposed_to),
       DERIVED_FIELD(PlayerFog, audience), DERIVED_FIELD(PlayerFog, sources), CACHE_FIELD(PlayerFog, viewers, NULL));
SCHEMA(watch_schema, Watch, FIELD(Watch, key), FIELD(Watch, player_slot, SLOT_OF(KIND_PLAYER)), FIELD(Watch, centre),
       FIELD(Watch, radius), FIELD(Watch, kinds));
SCHEMA(vision_schema, Vision, FIELD(Vision, is_fog_off), FIELD(Vision, is_mask_off),
       STRUCT_FIELD(Vision, players, player_fog_schema),
       POOL_FIELD(Vision, modifiers, fog_modifier_schema, KIND_FOG_MODIFIER), ARRAY_FIELD(Vision, running, u64_schema),
       FIELD(Vision, next_flash_end), ARRAY_FIELD(Vision, detectors, u64_schema),
       ARRAY_FIELD(Vision, concealed, u64_schema), ARRAY_FIELD(Vision, watches, watch_schema),
       FIELD(Vision, is_detection_stale), DERIVED_FIELD(Vision, effort), CACHE_FIELD(Vision, landscape, copy_tables),
       CACHE_FIELD(Vision, seen_by, copy_tables), CACHE_FIELD(Vision, modified, copy_tables));

// As if fog and mask were both on.
static inline FogState true_state(const Vision *vision, const Player *player, int32_t tile) {
    static const ModifiedTile unmodified;
    const PlayerFog *fog = &vision->players[player->slot];
    const ModifiedTile *modified = vision->modified ? &vision->modified[tile] : &unmodified;
    PlayerSet bit = player_bit(player);
    if (vision->seen_by[tile] & fog->sources && !(modified->over_units & bit)) return FOG_VISIBLE;
    if (modified->visible & bit) return FOG_VISIBLE;
    if (modified->masked & bit) return FOG_MASKED;
    return modified->fogged & bit || explored_get(fog, tile) ? FOG_FOGGED : FOG_MASKED;
}

static inline FogState shown_state(const World *world, const Player *player, int32_t tile) {
    FogState state = true_state(&world->vision, player, tile);
    int32_t flags = world->settings.map_flags;
    if (state == FOG_VISIBLE || flags & MAP_FLAG_ALWAYS_VISIBLE) return FOG_VISIBLE;
    if (state == FOG_MASKED && !world->vision.is_mask_off && !(flags & MAP_FLAG_EXPLORED)) return FOG_MASKED;
    return world->vision.is_fog_off ? FOG_VISIBLE : FOG_FOGGED;
}

FogState vision_state_at(const World *world, const Player *player, Vec2 point) {
    return shown_state(world, player, tile_index(&world->vision.landscape, vision_tile_at(world, point)));
}

FogState vision_state_under(const World *world, const Player *player, const Widget *widget) {
    FogState clearest = vision_state_at(world, player, widget->position);
    const Stamp *stamp = &widget->stamp;
    if (clearest == FOG_VISIBLE || !stamp->footprint) return clearest;

    CellBox cells = pathing_clip(&world->pathing, stamp_box(stamp));
    Cell first = tile_of_cell(cells.min), last = tile_of_cell(cells.max);
    for (Cell tile = first; tile.y <= last.y; tile.y++)
        for (tile.x = first.x; tile.x <= last.x; tile.x++) {
            FogState state = shown_state(world, player, tile_index(&world->vision.landscape, tile));
            if (state > clearest) clearest = state;
        }
    return clearest;
}

void vision_read_fog(const World *world, const Player *player, uint8_t *states) {
    int32_t count = vision_tile_count(&world->vision);
    for (int32_t tile = 0; tile < count; tile++) states[tile] = (uint8_t)shown_state(world, player, tile);
}

bool vision_sees_point(const World *world, const Player *player, Vec2 point) {
    return vision_state_at(world, player, point) == FOG_VISIBLE;
}

bool vision_sees(const World *world, const Player *player, const Widget *widget) {
    if (widget->is_hidden || widget->is_removed) return false;
    const Unit *unit = widget_as(widget, KIND_UNIT);
    int32_t tile = tile_index(&world->vision.landscape, vision_tile_at(world, widget->position));
    // The usual answer, from the fewest reads.
    if (true_state(&world->vision, player, tile) == FOG_VISIBLE && !(unit && unit->stats.is_invisible)) return true;
    if (unit && !widget->is_dead && has_vision_of(world, player, unit)) return true;
    if (vision_state_under(world, player, widget) != FOG_VISIBLE) return false;
    return !unit || !unit->stats.is_invisible || !vision_is_invisible_to(world, player, unit);
}

void vision_unit_changed(World *world, Unit *unit) {
    viewers_update(world, unit);
    detection_update(world, unit);
}

static PlayerSet every_player(const World *world) { return (1U << pool_count(&world->players)) - 1; }

static PlayerSet audience_by_alliance(const World *world, const Player *player) {
    PlayerSet allies = player->alliances[ALLIANCE_SHARED_VISION] | player->alliances[ALLIANCE_SHARED_VISION_FORCED];
    return player_bit(player) | (allies & every_player(world));
}

// Those who lose the player's vision keep what it was showing them as explored.
static void leave_audience(World *world, int32_t slot, PlayerSet leaving) {
    Vision *vision = &world->vision;
    modifiers_leave_audience(world, slot, leaving);
    for (int32_t tile = 0; vision->players[slot].viewers && tile < vision_tile_count(vision); tile++)
        if (vision->seen_by[tile] >> slot & 1) explored_set(vision, leaving, tile, true);
}

// Returns the players who have gained or lost another's vision.
static PlayerSet follow_alliances(World *world) {
    PlayerFog *fogs = world->vision.players;
    PlayerSet affected = 0;
    pool_each (player, &world->players) {
        PlayerSet before = fogs[player->slot].audience, now = audience_by_alliance(world, player);
        if (before & ~now) leave_audience(world, player->slot, before & ~now);
        fogs[player->slot].audience = now;
        for (PlayerSet changed = before ^ now; changed; changed &= changed - 1)
            fogs[first_slot(changed)].sources ^= player_bit(player);
        affected |= before ^ now;
    }
    return affected;
}

void vision_alliances_changed(World *world) {
    PlayerSet affected = follow_alliances(world);
    if (!affected) return;
    modifiers_repaint(world, affected);
    world->vision.is_detection_stale = true;
}

void vision_restore(World *world) {
    Vision *vision = &world->vision;
    landscape_init(&vision->landscape, &world->content->map.terrain);
    vision->seen_by = memory_new((size_t)vision_tile_count(vision), sizeof *vision->seen_by);
    for (PlayerFog *fog = vision->players; fog < vision->players + PLAYER_SLOTS; fog++) {
        fog->exposed_to &= every_player(world);
        if (fog->explored.count) explored_allocate(vision, fog);
    }
    follow_alliances(world);
    modifiers_restore(world);
    pool_each (unit, &world->units) {
        unit->sight.shared_with &= every_player(world);
        viewers_update(world, unit);
    }
}

void vision_free(Vision *vision) {
    for (int32_t slot = 0; slot < PLAYER_SLOTS; slot++) free(vision->players[slot].viewers);
    landscape_free(&vision->landscape);
    free(vision->seen_by);
    free(vision->modified);
}

void vision_step(World *world) {
    modifiers_step(world);
    detection_step(world);
}
