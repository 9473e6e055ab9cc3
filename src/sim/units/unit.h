// A unit and its life cycle. It enters through one of three doors (created, summoned, or as a construction site),
// and leaves through unit_remove, which decay also ends in.
#pragma once

#include "sim/abilities/buff.h"
#include "sim/abilities/casting/casting.h"
#include "sim/abilities/innate/innate.h"
#include "sim/abilities/sleep.h"
#include "sim/abilities/summons/summons.h"
#include "sim/combat/fight.h"
#include "sim/construction/construction.h"
#include "sim/economy/harvest.h"
#include "sim/items/item_orders.h"
#include "sim/items/shop.h"
#include "sim/movement/motion.h"
#include "sim/player.h"
#include "sim/production/production.h"
#include "sim/transit/transit.h"

#include "sim/items/inventory.h"
#include "sim/terrain/pathing.h"
#include "sim/units/hero.h"
#include "sim/units/stats.h"
#include "sim/vision/vision.h"

// The living, and those with the dead and the just removed.
enum { MAX_UNITS = 65536, MAX_UNIT_SLOTS = 2 * MAX_UNITS };

// What the simulation asks a model to play. In saves: append only.
typedef enum Animation {
    ANIMATION_STAND,
    ANIMATION_WALK,
    ANIMATION_ATTACK,
    ANIMATION_BIRTH,
    ANIMATION_SLEEP,
    ANIMATION_DEATH,
    ANIMATION_DECAY_FLESH,
    ANIMATION_DECAY_BONE,
    ANIMATION_DISSIPATE,
    ANIMATION_SPELL,
} Animation;

// The stages of being dead.
typedef enum Decay { DECAY_NONE, DECAY_DYING, DECAY_FLESH, DECAY_BONES, DECAY_AWAITING_REVIVAL, DECAY_FEIGNED } Decay;

// A countdown that scripts can hold.
typedef struct Countdown {
    Id alarm;
    Time held_remaining, length;
    bool is_held;
} Countdown;

typedef struct Unit {
    Widget widget;
    UnitBase base;
    const UnitType *type;
    Player *owner;
    Rawcode type_id;
    int32_t owner_slot;
    uint32_t classes; // UnitClass
    float facing, fly_height;
    float footprint_facing; // as it was created: turning later leaves the footprint alone
    Animation animation;
    bool is_uprooted; // a building that walks, and so has no footprint
    bool is_site;     // still under construction
    bool is_paused, ignores_pathing, uses_food, explodes;
    uint8_t covered_size; // of the square that it covers in the pathing grid; zero for none

    float climb_left, climb_rate; // what `fly_height` has yet to gain, and how much of it each second
    bool is_turning;              // toward `wanted_facing`
    bool hides_pause;             // from IsUnitPaused
    Fight fight;
    Activity activity;
    Motion motion;
    UnitStats stats;

    // Every step reads the members above, so they share few cache lines.
    Array(Order) queue;
    Guard guard;
    float wanted_facing;
    float turn_delay; // that turn takes this many times longer than usual, over and above
    Sight sight;
    Time last_strike; // when it last attacked or cast, for the invisibility that those break
    Gauge mana;
    int32_t food_used, food_made; // as counted for its owner
    Decay decay;
    Countdown decay_time, timed_life;
    Array(Ability) abilities;
    Array(Buff) buffs;
    Sleep sleep;
    Innate innate;
    Summon summon;
    Confinement confinement;
    Remains remains;
    Hero hero;
    Id inventory[INVENTORY_SLOTS];
    Harvester harvester;
    Mine mine;
    Construction construction;
    Production production;
    Shop shop;
    Casting casting;
    Cargo cargo;
    Waygate waygate;
    Rescue rescue;
    int32_t resources, user_data;
    char *name; // NULL for its type's
} Unit;

extern const Schema unit_schema;

typedef struct UnitSpawn {
    const UnitType *type;
    Player *owner;
    Vec2 position; // it gets the nearest place where it fits
    float facing;
} UnitSpawn;

// Each door gives NULL when the world has no room for a unit.
// A finished unit that stands, eats and blocks at once.
Unit *unit_create(World *world, UnitSpawn spawn);
// Plays Birth for a second, then stands. A `lifetime` of zero lasts for good.
Unit *unit_summon(World *world, UnitSpawn spawn, Unit *summoner, Time lifetime);
// The same in two halves, between which nothing can see the unit and it may be changed.
Unit *unit_prepare_summon(World *world, UnitSpawn spawn);
void unit_release_summon(World *world, Unit *unit, Unit *summoner);
// Plays Birth, and makes no food, until unit_finish_site.
Unit *unit_create_site(World *world, UnitSpawn spawn);
// One that eats nothing, for a corpse to be made of.
Unit *unit_create_unfed(World *world, UnitSpawn spawn);
void unit_finish_site(World *world, Unit *site);
void unit_end_birth(World *world, Unit *unit);
// What death and removal share: its orders, buffs and abilities end. It is no longer alive when this is called.
void unit_cease(World *world, Unit *unit);
// Out of play and of every query at once. It can still be read until the end of the step.
void unit_remove(World *world, Unit *unit);

// Death triggers run inside this call. `killer` may be NULL.
void unit_kill(World *world, Unit *unit, Unit *killer);
// The two halves of that: whether an ability keeps it from dying, and dying whatever it has.
bool unit_cheats_death(World *world, Unit *unit, Unit *killer);
void unit_slay(World *world, Unit *unit, Unit *killer);
// It lies dead until rebirth_finish, but keeps its items and its food, and no script hears of a death.
void unit_feign_death(World *world, Unit *unit, Time delay);
// NULL for a type that leaves none.
Unit *unit_create_corpse(World *world, UnitSpawn spawn);
void unit_advance_decay(World *world, Unit *unit);
void unit_hold_decay(World *world, Unit *unit, bool held);
// Brings a dead unit back with full life.
void unit_revive(World *world, Unit *unit, Vec2 position);
void unit_set_timed_life(World *world, Unit *unit, Rawcode buff, Time lifetime);
// The countdown alone, for a unit that has its buff.
void unit_start_timed_life(World *world, Unit *unit, Time lifetime);
void unit_hold_timed_life(World *world, Unit *unit, bool held);

static inline bool unit_is_alive(const Unit *unit) { return widget_is_alive(&unit->widget); }
static inline bool unit_is_present(const Unit *unit) { return widget_is_present(&unit->widget); }
// Any of these Conditions.
static inline bool unit_has(const Unit *unit, uint32_t conditions) { return unit->stats.conditions & conditions; }
// Paused, stunned or the like.
static inline bool unit_is_held(const Unit *unit) { return unit->is_paused || unit_has(unit, CONDITIONS_THAT_HOLD); }
static inline bool unit_hears(const Unit *unit, ClashStage stage) { return unit && unit->stats.clashes >> stage & 1; }
static inline bool unit_is_hero(const Unit *unit) { return unit->type->is_hero && !unit->summon.is_illusion; }
// On its way to a mine or tree, at work there, or bringing a load home.
static inline bool unit_is_gathering(const Unit *unit) {
    return unit->activity.kind == ACTIVITY_HARVEST || unit->activity.kind == ACTIVITY_RETURN_RESOURCES;
}
static inline bool unit_is_flying(const Unit *unit) {
    return unit->type->move_type == MOVE_FLY && !unit_has(unit, CONDITION_GROUNDED);
}
static inline const Footprint *unit_footprint(const Unit *unit) {
    return unit->is_uprooted ? NULL : unit->type->footprint;
}
static inline Vec2 unit_position(const Unit *unit) { return unit->widget.position; }
static inline Widget *unit_widget(Unit *unit) { return unit ? &unit->widget : NULL; }
bool unit_is_selectable(const Unit *unit);
const char *unit_name(const Unit *unit);

// Keeps its share of life and mana, what it has learned, and the abilities made permanent.
void unit_change_type(World *world, Unit *unit, const UnitType *type);
void unit_set_owner(World *world, Unit *unit, Player *owner);
void unit_set_hidden(World *world, Unit *unit, bool hidden);
void unit_set_paused(World *world, Unit *unit, bool paused);
void unit_set_mana(World *world, Unit *unit, float mana);
// Brings its owner's food in line with the unit's state.
void unit_count_food(World *world, Unit *unit);
void unit_daylight_changed(World *world, Unit *unit);
void unit_animate(World *world, Unit *unit, Animation animation);
const char *unit_animation_name(const Unit *unit);

Mover unit_mover(const Unit *unit);
// To exactly there, whatever is in the way.
void unit_move_to(World *world, Unit *unit, Vec2 position);
// To the nearest place where it fits.
void unit_place(World *world, Unit *unit, Vec2 position);
// Brings its footprint or covered cells in line with its state.
void unit_take_ground(World *world, Unit *unit);
void unit_leave_ground(World *world, Unit *unit);
// Where it would stand if put down at `position`. It must hold no ground.
Vec2 unit_find_room(World *world, const Unit *unit, Vec2 position);
