// Reading units and their types.
#include "natives/native.h"
#include "natives/script/events.h"

float native_GetWidgetLife(World *world, Widget *widget) { return widget->is_removed ? 0 : widget_life(world, widget); }
float native_GetWidgetX(Widget *widget) { return widget->position.x; }
float native_GetWidgetY(Widget *widget) { return widget->position.y; }

float native_GetUnitX(Unit *unit) { return unit_position(unit).x; }
float native_GetUnitY(Unit *unit) { return unit_position(unit).y; }
Location *native_GetUnitLoc(Script *script, Unit *unit) { return location_new(script, unit_position(unit)); }
// Partial: a bridge counts as level, and terrain deformations do not count
float native_BlzGetUnitZ(World *world, Unit *unit) { return ground_standing_height(world, unit_position(unit)); }
// Partial: a bridge counts as level, and terrain deformations do not count
ALIAS(BlzGetLocalUnitZ, BlzGetUnitZ);
float native_GetUnitFacing(Unit *unit) { return unit->facing / RADIANS_PER_DEGREE; }
float native_GetUnitState(World *world, Unit *unit, AS(unitstate) state) {
    return unit_state_value(world, unit, state);
}
int32_t native_BlzGetUnitMaxHP(Unit *unit) { return float_to_int(unit->widget.life.max); }
int32_t native_BlzGetUnitMaxMana(Unit *unit) { return float_to_int(unit->mana.max); }
float native_BlzGetUnitArmor(Unit *unit) { return unit->stats.armor; }
float native_BlzGetUnitCollisionSize(Unit *unit) { return unit->type->collision; }
float native_GetUnitMoveSpeed(Unit *unit) { return unit_has(unit, CONDITION_ROOTED) ? 0 : unit->stats.speed; }
float native_GetUnitTurnSpeed(Unit *unit) { return unit->base.turn_rate; }
float native_GetUnitPropWindow(Unit *unit) { return unit->base.propulsion_window; }
float native_GetUnitAcquireRange(Unit *unit) { return unit->base.acquire_range; }
float native_GetUnitFlyHeight(Unit *unit) { return unit->fly_height; }
float native_GetUnitDefaultMoveSpeed(Unit *unit) { return unit->type->speed; }
float native_GetUnitDefaultTurnSpeed(Unit *unit) { return unit->type->turn_rate; }
// In degrees, unlike the other two.
float native_GetUnitDefaultPropWindow(Unit *unit) { return unit->type->propulsion_window / RADIANS_PER_DEGREE; }
float native_GetUnitDefaultAcquireRange(Unit *unit) { return unit->type->acquire_range; }
float native_GetUnitDefaultFlyHeight(Unit *unit) { return unit->type->fly_height; }

Player *native_GetOwningPlayer(Unit *unit) { return unit->owner; }
Rawcode native_GetUnitTypeId(World *world, Unit *unit) { return production_shown_type(world, unit); }
AS(race) native_GetUnitRace(Unit *unit) { return unit->type->race; }
const char *native_GetUnitName(Unit *unit) { return unit_name(unit); }
int32_t native_GetUnitLevel(Unit *unit) { return unit->hero.level ? unit->hero.level : unit->type->level; }
int32_t native_GetUnitUserData(Unit *unit) { return unit->user_data; }
int32_t native_GetUnitFoodUsed(Unit *unit) { return unit->type->food_used; }
int32_t native_GetUnitFoodMade(Unit *unit) { return unit->type->food_made; }
int32_t native_GetUnitPointValue(Unit *unit) { return unit->type->point_value; }

int32_t native_GetFoodUsed(const UnitType *type) { return type->food_used; }
int32_t native_GetFoodMade(const UnitType *type) { return type->food_made; }
int32_t native_GetUnitPointValueByType(const UnitType *type) { return type->point_value; }
int32_t native_GetUnitBuildTime(const UnitType *type) { return float_to_int(type->build_time); }
const char *native_UnitId2String(const UnitType *type) { return type->order_name; }
bool native_IsHeroUnitId(Rawcode id) { return id >> 24 >= 'A' && id >> 24 <= 'Z'; }

Rawcode native_UnitId(World *world, const char *name) {
    const UnitType *type = content_unit_named(world->content, name);
    return type ? type->row.id : 0;
}

bool native_UnitAlive(Unit *unit) { return unit_is_alive(unit); }
bool native_IsUnit(Unit *unit, Unit *other) { return unit == other; }
bool native_IsUnitOwnedByPlayer(Unit *unit, Player *player) { return unit->owner == player; }
bool native_IsUnitAlly(Unit *unit, Player *player) { return player_is_ally(player, unit->owner); }
bool native_IsUnitEnemy(Unit *unit, Player *player) { return !player_is_ally(player, unit->owner); }
bool native_IsUnitRace(Unit *unit, AS(race) race) { return (int32_t)unit->type->race == race; }
bool native_IsUnitHidden(Unit *unit) { return unit->widget.is_hidden || unit->widget.is_removed; }
bool native_IsUnitIllusion(Unit *unit) { return unit->summon.is_illusion; }
bool native_IsUnitPaused(Unit *unit) { return unit->is_paused && !unit->hides_pause; }
bool native_BlzIsUnitSelectable(Unit *unit) { return unit_is_selectable(unit); }
bool native_BlzIsUnitInvulnerable(Unit *unit) { return widget_is_invulnerable(&unit->widget); }

bool native_IsUnitInRangeXY(Unit *unit, Vec2 point, float range) {
    return !unit->widget.is_removed && vec2_within(unit_position(unit), point, range + unit->type->collision);
}
bool native_IsUnitInRangeLoc(Unit *unit, Location *at, float range) {
    return native_IsUnitInRangeXY(unit, at->point, range);
}
bool native_IsUnitInRange(Unit *unit, Unit *other, float range) {
    return !other->widget.is_removed &&
           native_IsUnitInRangeXY(unit, unit_position(other), range + other->type->collision);
}

// The script's unittype numbers.
enum {
    IS_HERO,
    IS_DEAD,
    IS_STRUCTURE,
    IS_FLYING,
    IS_GROUND,
    ATTACKS_FLYING,
    ATTACKS_GROUND,
    IS_MELEE_ATTACKER,
    IS_RANGED_ATTACKER,
    IS_STUNNED = 11,
    IS_PLAGUED,
    IS_SNARED,
    IS_POISONED = 21,
    IS_POLYMORPHED,
    IS_SLEEPING,
    IS_RESISTANT,
    IS_ETHEREAL,
    IS_MAGIC_IMMUNE,
};

// Zero for a unittype that is not a class.
static uint32_t class_of(int32_t unit_type) {
    static const uint32_t classes[] = {
        [9] = CLASS_GIANT,   [10] = CLASS_SUMMONED,  [14] = CLASS_UNDEAD,  [15] = CLASS_MECHANICAL, [16] = CLASS_PEON,
        [17] = CLASS_SAPPER, [18] = CLASS_TOWN_HALL, [19] = CLASS_ANCIENT, [20] = CLASS_TAUREN};
    return unit_type >= 0 && unit_type < COUNT_OF(classes) ? classes[unit_type] : 0;
}

static bool weapon_is(const Weapon *weapon, int32_t unit_type) {
    switch (unit_type) {
    case ATTACKS_FLYING: return weapon->targets & TARGET_AIR;
    case ATTACKS_GROUND: return weapon->targets & TARGET_GROUND;
    case IS_MELEE_ATTACKER: return weapon->delivery == DELIVERY_NORMAL;
    default: return weapon->delivery > DELIVERY_NORMAL;
    }
}

bool native_IsUnitIdType(const UnitType *type, AS(unittype) unit_type) {
    switch (unit_type) {
    case IS_HERO: return type->is_hero;
    case IS_STRUCTURE: return type->is_building;
    case IS_FLYING: return type->move_type == MOVE_FLY;
    case IS_GROUND: return type->move_type != MOVE_FLY;
    case ATTACKS_FLYING:
    case ATTACKS_GROUND:
    case IS_MELEE_ATTACKER:
    case IS_RANGED_ATTACKER:
        return (type->weapons_enabled & 1 && weapon_is(&type->weapons[0], unit_type)) ||
               (type->weapons_enabled & 2 && weapon_is(&type->weapons[1], unit_type));
    default: return type->classes & class_of(unit_type);
    }
}

// Zero for a unittype that is not a condition.
static uint32_t conditions_of(int32_t unit_type) {
    static const uint32_t conditions[] = {
        [IS_STUNNED] = CONDITIONS_THAT_HOLD, [IS_PLAGUED] = CONDITION_PLAGUED,   [IS_SNARED] = CONDITION_ROOTED,
        [IS_POISONED] = CONDITION_POISONED,  [IS_POLYMORPHED] = CONDITION_HEXED, [IS_ETHEREAL] = CONDITION_ETHEREAL};
    return unit_type >= 0 && unit_type < COUNT_OF(conditions) ? conditions[unit_type] : 0;
}

bool native_IsUnitType(World *world, Unit *unit, AS(unittype) unit_type) {
    if (unit_type == IS_HERO) return unit_is_hero(unit);
    if (unit_type == IS_DEAD) return !unit_is_alive(unit);
    if (unit_type == IS_MAGIC_IMMUNE) return unit->stats.is_magic_immune;
    if (unit_type == IS_SLEEPING) return unit->sleep.is_asleep || unit_has(unit, CONDITION_ASLEEP);
    if (unit_type == IS_RESISTANT) return unit_resists_spells(world, unit);
    if (unit_type == IS_FLYING || unit_type == IS_GROUND) return unit_is_flying(unit) == (unit_type == IS_FLYING);
    if (conditions_of(unit_type)) return unit_has(unit, conditions_of(unit_type));
    return class_of(unit_type) ? unit->classes & class_of(unit_type) : native_IsUnitIdType(unit->type, unit_type);
}

bool generic_set_class(Variant on, Unit *unit, AS(unittype) unit_type) {
    uint32_t before = unit->classes;
    unit->classes = on ? before | class_of(unit_type) : before & ~class_of(unit_type);
    return unit->classes != before;
}
VARIANT(UnitAddType, set_class, handle, true);
VARIANT(UnitRemoveType, set_class, handle, false);
