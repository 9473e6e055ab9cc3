// What each player sees: fog of war, the black mask, invisibility and detection. It is kept per terrain tile, and is
// up to date whenever a hook has returned. docs/vision.md has the rules.
#pragma once

#include "sim/destructable.h"
#include "sim/player.h"
#include "sim/vision/view.h"

// The script's fogstate.
typedef enum FogState { FOG_MASKED = 1, FOG_FOGGED = 2, FOG_VISIBLE = 4 } FogState;

// A unit's part in it.
typedef struct Sight {
    PlayerSet shared_with;
    PlayerSet detected_by;          // as EVENT_DETECTED has told
    bool is_detector, is_concealed; // whether Vision lists it as such

    PlayerSet counted_for, exposed_to; // whose fog counts its view, and whose only the ground under it
    View view;
} Sight;

// Tiles, which may lie outside the map.
typedef struct FogArea {
    int32_t left, bottom, right, top; // all inside
    int32_t radius;                   // of the circle that fills those; zero for a rectangle
} FogArea;

typedef struct FogOverride {
    int32_t player_slot;
    FogState state;
    FogArea area;
    bool is_shared;     // with those who have the player's vision
    bool is_over_units; // it also hides what units see
} FogOverride;

typedef struct FogModifier {
    Id id;
    FogOverride override;
    bool is_running;
    Time until; // zero unless it is a flash, which ends by itself
} FogModifier;

// One player's share.
typedef struct PlayerFog {
    Bytes explored;       // a bit for each tile, which matters only where no unit or modifier decides; empty for none
    PlayerSet exposed_to; // who is shown this player's buildings

    PlayerSet audience, sources; // who sees with this player's units, and whose units this player sees with
    uint16_t *viewers;           // how many of the player's units see each tile; NULL until one does
} PlayerFog;

// For whom running modifiers decide a tile.
typedef struct ModifiedTile {
    PlayerSet visible, fogged, masked, over_units;
} ModifiedTile;

// The bits of the tables' Detection Type.
enum { WATCH_INVISIBLE = 1, WATCH_BURROWED = 2 };

// Detection that no unit provides.
typedef struct Watch {
    Id key; // whatever keeps it up. If that is a unit, it is the centre
    int32_t player_slot;
    Vec2 centre;
    float radius;
    int32_t kinds;
} Watch;

typedef struct Vision {
    bool is_fog_off, is_mask_off;
    PlayerFog players[PLAYER_SLOTS];
    PoolOf(FogModifier) modifiers;
    IdArray running; // modifiers, in the order they started
    Time next_flash_end;
    IdArray detectors, concealed;
    Array(Watch) watches;
    bool is_detection_stale;

    Landscape landscape;
    PlayerSet *seen_by;     // for each tile, the players with a viewer of it
    ModifiedTile *modified; // NULL until a modifier runs
    int64_t effort;         // see world_take_effort
} Vision;

extern const Schema sight_schema, vision_schema;

// Whether the player sees the widget: not under fog, and not invisible to them. Called for every candidate target.
bool vision_sees(const World *world, const Player *player, const Widget *widget);
bool vision_sees_point(const World *world, const Player *player, Vec2 point);
// Points outside the map read as its edge.
FogState vision_state_at(const World *world, const Player *player, Vec2 point);
// The clearest state under the widget, invisible or not.
FogState vision_state_under(const World *world, const Player *player, const Widget *widget);
// A FogState for each tile of the terrain, in rows from the south: what a client draws.
void vision_read_fog(const World *world, const Player *player, uint8_t *states);

// `stats.is_invisible`, unless it struck a moment ago and has not faded again.
bool vision_is_invisible(const World *world, const Unit *unit);
// Whether it is invisible, and near a detector whose vision the player has.
bool vision_detects(const World *world, const Player *player, const Unit *unit);
// Whether it is invisible, and the player neither has its vision nor detects it.
bool vision_is_invisible_to(const World *world, const Player *player, const Unit *unit);
// How long a strike shows the unit. The abilities of sight.c decide.
Time unit_fade_time(const Unit *unit);

void vision_watch(World *world, Watch watch);
// Ends all that have the key.
void vision_unwatch(World *world, Id key);

void vision_share_unit(World *world, Unit *unit, const Player *player, bool shared);
// Shows the owner's buildings, present and future, to exactly these players.
void vision_expose_buildings(World *world, const Player *owner, PlayerSet to);
// Shows the player an area for a while: an attacker in the fog, or the place where a unit of theirs died.
void vision_flash(World *world, const Player *player, Vec2 centre, float radius, Time duration);

FogArea fog_area_of_box(const World *world, Box box);
FogArea fog_area_of_circle(const World *world, Vec2 centre, float radius);
// Explores or masks an area once. A visible one turns fogged a moment later.
void fog_set_state(World *world, FogOverride override);
// It starts out stopped.
FogModifier *fog_modifier_create(World *world, FogOverride override);
void fog_modifier_start(World *world, FogModifier *modifier);
void fog_modifier_stop(World *world, FogModifier *modifier);
void fog_modifier_destroy(World *world, FogModifier *modifier);

// The world calls these. None of them may emit an event.
// It appeared, entered another pathing cell, died, was hidden, shown or removed, or its owner or stats changed.
void vision_unit_changed(World *world, Unit *unit);
// It appeared, died, was restored or removed, or its occluder height changed.
void vision_destructable_changed(World *world, const Destructable *destructable);
void vision_alliances_changed(World *world);
// Before any widget exists in a new game, and after all are in place in a loaded one.
void vision_restore(World *world);
void vision_free(Vision *vision);
// After units have moved. It may emit events.
void vision_step(World *world);
