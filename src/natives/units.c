// Making, ending, moving and changing units.
#include "natives/native.h"
#include "natives/script/events.h"

static Unit *refuse_unit(Script *script) {
    if (script->world->living_units >= MAX_UNITS)
        jass_fail(script->vm, "there are already %d living units, which is the limit", MAX_UNITS);
    else
        jass_fail(script->vm, "there are already %d units with the dead, which is the limit", MAX_UNIT_SLOTS);
    return NULL;
}

Unit *native_CreateUnit(Script *script, Player *owner, const UnitType *type, Vec2 position, float facing) {
    Unit *unit = unit_create(script->world, (UnitSpawn){type, owner, position, facing * RADIANS_PER_DEGREE});
    return unit ? unit : refuse_unit(script);
}

Unit *native_BlzCreateUnitWithSkin(Script *script, Player *owner, const UnitType *type, Vec2 position, float facing,
                                   Rawcode skin) {
    Unit *unit = native_CreateUnit(script, owner, type, position, facing);
    if (unit && content_unit(script->world->content, skin)) unit->widget.look.skin = skin;
    return unit;
}

Unit *native_CreateUnitByName(Script *script, Player *owner, const char *name, Vec2 position, float facing) {
    const UnitType *type = content_unit_named(script->world->content, name);
    return type ? native_CreateUnit(script, owner, type, position, facing) : NULL;
}

Unit *native_CreateUnitAtLoc(Script *script, Player *owner, const UnitType *type, Location *at, float facing) {
    return native_CreateUnit(script, owner, type, at->point, facing);
}
Unit *native_CreateUnitAtLocByName(Script *script, Player *owner, const char *name, Location *at, float facing) {
    return native_CreateUnitByName(script, owner, name, at->point, facing);
}

Unit *native_CreateCorpse(Script *script, Player *owner, const UnitType *type, Vec2 position, float facing) {
    if (!world_has_room_for_unit(script->world)) return refuse_unit(script);
    return unit_create_corpse(script->world, (UnitSpawn){type, owner, position, facing * RADIANS_PER_DEGREE});
}

void native_KillUnit(World *world, Unit *unit) { unit_kill(world, unit, NULL); }
void native_RemoveUnit(World *world, Unit *unit) { unit_remove(world, unit); }
void native_SetUnitExploded(Unit *unit, bool explodes) { unit->explodes = explodes; }
void native_UnitSuspendDecay(World *world, Unit *unit, bool suspended) { unit_hold_decay(world, unit, suspended); }
void native_UnitPauseTimedLife(World *world, Unit *unit, bool paused) { unit_hold_timed_life(world, unit, paused); }

void native_UnitApplyTimedLife(World *world, Unit *unit, Rawcode buff, float seconds) {
    if (seconds > 0) unit_set_timed_life(world, unit, buff, time_from_seconds(seconds));
}

// As in retail, this ends the life rather than the timer.
void native_BlzUnitCancelTimedLife(World *world, Unit *unit) {
    if (unit->timed_life.alarm || unit->timed_life.held_remaining) unit_kill(world, unit, NULL);
}

void native_ShowUnit(World *world, Unit *unit, bool shown) { unit_set_hidden(world, unit, !shown); }

void generic_pause(World *world, Variant is_hidden, Unit *unit, bool paused) {
    unit->hides_pause = is_hidden && paused && (unit->hides_pause || !unit->is_paused);
    unit_set_paused(world, unit, paused);
}
VARIANT(PauseUnit, pause, handle, false);
VARIANT(BlzPauseUnitEx, pause, handle, true);

void native_SetUnitInvulnerable(World *world, Unit *unit, bool invulnerable) {
    unit->widget.is_invulnerable = invulnerable && !unit_ability(unit, RAWCODE("Avul"));
    if (!invulnerable) unit_remove_ability(world, unit, RAWCODE("Avul"));
}
void native_SetUnitUserData(Unit *unit, int32_t data) { unit->user_data = data; }

void native_SetUnitOwner(World *world, Unit *unit, Player *owner, bool change_color) {
    if (change_color && owner != unit->owner) unit->widget.look.team_color = owner->color;
    unit_set_owner(world, unit, owner);
}

void native_SetUnitUseFood(World *world, Unit *unit, bool uses_food) {
    unit->uses_food = uses_food;
    unit_count_food(world, unit);
}

void native_SetWidgetLife(World *world, Widget *widget, float life) { widget_set_life(world, widget, life); }

// The maximums cannot be set this way.
void native_SetUnitState(World *world, Unit *unit, AS(unitstate) state, float value) {
    if (state == UNIT_STATE_LIFE) widget_set_life(world, &unit->widget, value);
    if (state == UNIT_STATE_MANA) unit_set_mana(world, unit, value);
}

// Retail hangs on a unit outside the map, so these keep it inside.
void native_SetUnitX(World *world, Unit *unit, float x) {
    unit_move_to(world, unit, box_clamp(world_bounds(world), (Vec2){x, unit_position(unit).y}));
}
void native_SetUnitY(World *world, Unit *unit, float y) {
    unit_move_to(world, unit, box_clamp(world_bounds(world), (Vec2){unit_position(unit).x, y}));
}

// Unlike those, it respects pathing and stops the unit.
void native_SetUnitPosition(World *world, Unit *unit, Vec2 position) {
    if (unit->stats.speed > 0) order_give(world, unit, (Order){.id = ORDER_STOP}, false);
    unit_place(world, unit, position);
}

void native_SetUnitPositionLoc(World *world, Unit *unit, Location *at) {
    native_SetUnitPosition(world, unit, at->point);
}
void native_SetUnitFacing(World *world, Unit *unit, float degrees) {
    unit_turn_to(world, unit, degrees * RADIANS_PER_DEGREE);
}

// As measured, `seconds` is a factor on the usual time, and only slows.
void native_SetUnitFacingTimed(World *world, Unit *unit, float degrees, float seconds) {
    native_SetUnitFacing(world, unit, degrees);
    unit->turn_delay = float_max(seconds - 1, 0);
}

void native_BlzSetUnitFacingEx(Unit *unit, float degrees) {
    unit->facing = unit->wanted_facing = angle_normalize(degrees * RADIANS_PER_DEGREE);
    unit->is_turning = false;
}

// A rate of zero is at once.
void native_SetUnitFlyHeight(World *world, Unit *unit, float height, float rate) {
    height = float_clamp(height, 0, 1e9F);
    if (rate <= 0) unit->fly_height = height;
    unit->climb_left = height - unit->fly_height;
    unit->climb_rate = float_max(rate, 0);
    unit_mark_busy(world, unit);
}

void native_SetUnitPathing(World *world, Unit *unit, bool on) {
    unit->ignores_pathing = !on;
    unit_take_ground(world, unit);
}

static void set_base(World *world, Unit *unit, float *base, float value) {
    *base = float_clamp(value, -1e9F, 1e9F);
    unit_refresh(world, unit);
}

void native_SetUnitMoveSpeed(World *world, Unit *unit, float speed) { set_base(world, unit, &unit->base.speed, speed); }
void native_SetUnitTurnSpeed(Unit *unit, float rate) { unit->base.turn_rate = float_clamp(rate, 0.001F, PI); }
void native_SetUnitPropWindow(Unit *unit, float radians) { unit->base.propulsion_window = float_clamp(radians, 0, PI); }
void native_SetUnitAcquireRange(World *world, Unit *unit, float range) {
    set_base(world, unit, &unit->base.acquire_range, float_max(range, 0));
}
void native_BlzSetUnitArmor(World *world, Unit *unit, float armor) {
    set_base(world, unit, &unit->base.armor, unit->base.armor + armor - unit->stats.armor);
}

// These two leave the current amount as it is.
void native_BlzSetUnitMaxHP(World *world, Unit *unit, int32_t max) {
    float life = widget_life(world, &unit->widget);
    set_base(world, unit, &unit->base.max_life,
             unit->base.max_life + ((float)max - unit->widget.life.max) / float_max(unit->owner->handicap, 0.01F));
    gauge_write(&unit->widget.life, world->time, life);
}

void native_BlzSetUnitMaxMana(World *world, Unit *unit, int32_t max) {
    float mana = gauge_read(&unit->mana, world->time);
    set_base(world, unit, &unit->base.max_mana, unit->base.max_mana + (float)max - unit->mana.max);
    gauge_write(&unit->mana, world->time, mana);
}
