// The field natives of patch 1.31.
// All partial: only the common fields are built, and the others are reported when they are used
#include "natives/field_access.h"
#include "natives/native.h"

static void report_field(Script *script, const char *verb, int32_t field) {
    char *name = text_format("%s the field '%s'", verb, rawcode_text((Rawcode)field).text);
    for (char *c = name; *c; c++)
        if (*c < ' ' || *c > '~') *c = '?';
    report_unsupported(script->report, "native", name, 1);
    free(name);
}

static double got(Script *script, int32_t field, double value) {
    if (isnan(value)) report_field(script, "reading", field);
    return isnan(value) ? 0 : value;
}

static bool was_set(Script *script, int32_t field, bool is_built) {
    if (!is_built) report_field(script, "setting", field);
    return is_built;
}

static double of_unit(Script *script, const Unit *unit, int32_t field) {
    return got(script, field, field_read_unit(script->world, unit, field));
}
static double of_item(Script *script, const Item *item, int32_t field) {
    return got(script, field, field_read_item(item, field));
}
static double of_weapon(Script *script, const Unit *unit, int32_t field, int32_t index) {
    return index >= 0 && index < WEAPON_COUNT ? got(script, field, field_read_weapon(unit, field, index)) : 0;
}

static bool set_unit(Script *script, Unit *unit, int32_t field, double value) {
    return was_set(script, field, field_write_unit(script->world, unit, field, value));
}
static bool set_item(Script *script, Item *item, int32_t field, double value) {
    return was_set(script, field, field_write_item(item, field, value));
}
static bool set_weapon(Script *script, Unit *unit, int32_t field, int32_t index, double value) {
    return index >= 0 && index < WEAPON_COUNT &&
           was_set(script, field, field_write_weapon(script->world, unit, field, index, value));
}

int32_t native_BlzGetUnitIntegerField(Script *script, Unit *unit, AS(unitintegerfield) field) {
    return field_whole(of_unit(script, unit, field));
}
bool native_BlzSetUnitIntegerField(Script *script, Unit *unit, AS(unitintegerfield) field, int32_t value) {
    return set_unit(script, unit, field, value);
}
float native_BlzGetUnitRealField(Script *script, Unit *unit, AS(unitrealfield) field) {
    return (float)of_unit(script, unit, field);
}
bool native_BlzSetUnitRealField(Script *script, Unit *unit, AS(unitrealfield) field, float value) {
    return set_unit(script, unit, field, value);
}
bool native_BlzGetUnitBooleanField(Script *script, Unit *unit, AS(unitbooleanfield) field) {
    return of_unit(script, unit, field) != 0;
}
bool native_BlzSetUnitBooleanField(Script *script, Unit *unit, AS(unitbooleanfield) field, bool value) {
    return set_unit(script, unit, field, value);
}

int32_t native_BlzGetUnitWeaponIntegerField(Script *script, Unit *unit, AS(unitweaponintegerfield) field,
                                            int32_t index) {
    return field_whole(of_weapon(script, unit, field, index));
}
bool native_BlzSetUnitWeaponIntegerField(Script *script, Unit *unit, AS(unitweaponintegerfield) field, int32_t index,
                                         int32_t value) {
    return set_weapon(script, unit, field, index, value);
}
float native_BlzGetUnitWeaponRealField(Script *script, Unit *unit, AS(unitweaponrealfield) field, int32_t index) {
    return (float)of_weapon(script, unit, field, index);
}
bool native_BlzSetUnitWeaponRealField(Script *script, Unit *unit, AS(unitweaponrealfield) field, int32_t index,
                                      float value) {
    return set_weapon(script, unit, field, index, value);
}
bool native_BlzGetUnitWeaponBooleanField(Script *script, Unit *unit, AS(unitweaponbooleanfield) field, int32_t index) {
    return of_weapon(script, unit, field, index) != 0;
}
bool native_BlzSetUnitWeaponBooleanField(Script *script, Unit *unit, AS(unitweaponbooleanfield) field, int32_t index,
                                         bool value) {
    return set_weapon(script, unit, field, index, value);
}

int32_t native_BlzGetItemIntegerField(Script *script, Item *item, AS(itemintegerfield) field) {
    return field_whole(of_item(script, item, field));
}
bool native_BlzSetItemIntegerField(Script *script, Item *item, AS(itemintegerfield) field, int32_t value) {
    return set_item(script, item, field, value);
}
float native_BlzGetItemRealField(Script *script, Item *item, AS(itemrealfield) field) {
    return (float)of_item(script, item, field);
}
bool native_BlzSetItemRealField(Script *script, Item *item, AS(itemrealfield) field, float value) {
    return set_item(script, item, field, value);
}
bool native_BlzGetItemBooleanField(Script *script, Item *item, AS(itembooleanfield) field) {
    return of_item(script, item, field) != 0;
}
bool native_BlzSetItemBooleanField(Script *script, Item *item, AS(itembooleanfield) field, bool value) {
    return set_item(script, item, field, value);
}
