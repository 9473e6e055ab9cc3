// Heroes' levels, attributes and skills. The functions do nothing to other units.
#pragma once

#include "sim/orders/order.h"
#include "sim/widget.h"

typedef struct Hero {
    int32_t level; // zero for a unit that is no hero
    int32_t experience, skill_points;
    int32_t extra_attributes[ATTRIBUTE_COUNT]; // over what its type and level give
    int32_t name_index;
    char *name; // NULL for the one at `name_index`
    bool experience_is_suspended;
} Hero;

extern const Schema hero_schema;

void hero_init(World *world, Unit *unit);
const char *hero_name(const Unit *unit);
// Without bonuses from items and buffs.
int32_t hero_base_attribute(const Unit *unit, Attribute attribute);
void hero_set_base_attribute(World *world, Unit *unit, Attribute attribute, int32_t value);
// Gains every level that the total reaches, and loses none.
void hero_set_experience(World *world, Unit *unit, int32_t experience);
// A loss takes experience away, and no level.
void hero_add_experience(World *world, Unit *unit, int32_t amount);
void hero_raise_to_level(World *world, Unit *unit, int32_t level);
bool hero_strip_levels(World *world, Unit *unit, int32_t levels);
bool hero_add_skill_points(World *world, Unit *unit, int32_t points);
// For that level of the skill.
int64_t hero_level_needed(const World *world, const AbilityType *skill, int32_t skill_level);
bool hero_learn(World *world, Unit *unit, Rawcode ability);
Refusal plan_hero_order(const World *world, const Unit *unit, Plan *plan);
bool hero_revive(World *world, Unit *unit, Vec2 position);
// Gives the killer's side the experience that the victim is worth.
void experience_share(World *world, const Unit *victim, const Unit *killer);
// Whenever a unit gets a type, so that a search for heroes need not read every unit.
void hero_mark_slot(World *world, const Unit *unit);
