// The fields of units, weapons and items by the editor's codes. Each is read and written as a double, which holds any
// integer or real. A field that is not built reads as NAN, and writing it gives false.
#pragma once

#include "sim/world.h"

double field_read_unit(const World *world, const Unit *unit, int32_t field);
double field_read_weapon(const Unit *unit, int32_t field, int32_t index);
double field_read_item(const Item *item, int32_t field);
bool field_write_unit(World *world, Unit *unit, int32_t field, double value);
bool field_write_weapon(World *world, Unit *unit, int32_t field, int32_t index, double value);
bool field_write_item(Item *item, int32_t field, double value);

static inline int32_t field_whole(double value) { return (int32_t)fmax(fmin(value, INT32_MAX), INT32_MIN); }
