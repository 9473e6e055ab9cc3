// The simulated world: everything that all machines of a game share. Including this gives the whole simulation.
#pragma once

#include "base/random.h"
#include "content/content.h"
#include "sim/combat/damage.h"
#include "sim/combat/targeting.h"
#include "sim/combat/weapon.h"
#include "sim/command.h"
#include "sim/daylight.h"
#include "sim/destructable.h"
#include "sim/effect.h"
#include "sim/event.h"
#include "sim/settings.h"
#include "sim/spatial.h"
#include "sim/terrain/ground.h"
#include "sim/terrain/placement.h"
#include "sim/units/unit.h"

struct World {
    const Content *content;
    Listener listener;
    InnateHooks innate_hooks;

    int64_t steps;
    Time time;       // game time, which stands still during a pause
    Time sleep_time; // the player's time: it runs during a pause, and faster than game time at slow speeds
    bool is_paused;
    bool is_held; // by a dialog in a game of one user
    Random random, script_random;
    Settings settings;
    Daylight daylight;
    AlarmQueue alarms;

    PoolOf(Player) players;
    PoolOf(Unit) units;
    PoolOf(Item) items;
    PoolOf(Destructable) destructables;
    PoolOf(Effect) effects;
    PoolOf(Shot) shots;
    PoolOf(Blast) blasts;
    PoolOf(struct Cast) casts;
    IdArray sleepers, waygates; // the gates that are active
    IdArray retired;            // widgets removed during this step
    Market market;

    Pathing pathing;
    Navigation navigation;
    Vision vision;
    uint64_t busy_units[MAX_UNIT_SLOTS / 64]; // a bit for each slot
    int32_t living_units;
    int64_t effort;                           // see world_take_effort
    uint64_t hero_slots[MAX_UNIT_SLOTS / 64]; // the same, for those that hold or have held a hero
    uint64_t arrivals;
    SpatialIndex unit_index, item_index, destructable_index;
};

extern const Schema world_schema;

// Both start from a world fresh from schema_init, with `content` set. The second follows a load.
void world_start(World *world, uint64_t seed);
bool world_restore(World *world, Error *error);
// Frees what schema_free does not.
void world_free(World *world);

// A step is world_advance, then whatever scripts do, then world_end_step.
void world_advance(World *world);
void world_end_step(World *world);

static inline void world_emit(World *world, Event *event) {
    if (world->listener.hear) world->listener.hear(world->listener.user, event);
}
// The work, in script operations, of the few jobs whose cost has no useful bound beforehand, since this last asked.
static inline int64_t world_take_effort(World *world) {
    int64_t effort = world->effort + world->vision.effort;
    world->effort = world->vision.effort = 0;
    return effort;
}
static inline bool world_has_room_for_unit(const World *world) {
    return world->living_units < MAX_UNITS && pool_count(&world->units) < MAX_UNIT_SLOTS;
}
// Game time stands still.
static inline bool world_is_still(const World *world) { return world->is_paused || world->is_held; }
static inline Box world_bounds(const World *world) { return world->content->map.terrain.bounds; }

// NULL for a slot that the map does not have.
static inline Player *world_player(const World *world, int32_t slot) {
    return slot >= 0 && slot < world->players.any.slot_count ? pool_at(&world->players, slot) : NULL;
}
static inline Player *world_neutral(const World *world, Neutral neutral) {
    return pool_at(&world->players, world->content->map.max_players + (int32_t)neutral);
}
static inline bool player_is_neutral(const World *world, const Player *player) {
    return player->slot >= world->content->map.max_players;
}

// These also find what was removed during this step.
static inline Unit *world_unit(const World *world, Id id) { return pool_get(&world->units, id); }
static inline Item *world_item(const World *world, Id id) { return pool_get(&world->items, id); }
static inline Pool *world_widget_pool(const World *world, Id id) {
    uint8_t kind = id_kind(id);
    return (Pool *)(kind == KIND_UNIT   ? &world->units.any
                    : kind == KIND_ITEM ? &world->items.any
                                        : &world->destructables.any);
}
static inline Widget *world_widget(const World *world, Id id) { return any_pool_get(world_widget_pool(world, id), id); }

// What an order is aimed at. NULL when that is a point, nothing, or gone.
static inline Widget *order_widget(const World *world, const Order *order) {
    return order->aim == AIM_WIDGET ? world_widget(world, order->target) : NULL;
}
static inline Unit *order_unit(const World *world, const Order *order) {
    return order->aim == AIM_WIDGET ? world_unit(world, order->target) : NULL;
}
