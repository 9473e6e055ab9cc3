// The abilities that a unit has. What each one does is in the registry.
#pragma once

#include "sim/abilities/registry.h"
#include "sim/player.h"

typedef struct Ability {
    const AbilityType *type;
    const Behaviour *behaviour;   // NULL when its code is not built
    const struct Spell *spell;    // NULL unless it can be cast
    int32_t order, finding_order; // its spell's; zero for none
    Rawcode type_id;
    int32_t level; // from 1
    bool is_permanent;
    bool is_from_script;     // and so lost in a change of type, unless it is permanent
    uint16_t moments;        // a bit for each that its behaviour hears
    float bonus;             // in an aura's buff: what its source's upgrades add to the first data field
    float tally;             // for a passive behaviour to count with
    Id item;                 // the carried item that lends it; zero for the unit's own
    Rawcode book;            // the spell book that holds it
    int32_t disables, hides; // how often scripts have done so, less how often they have undone it
} Ability;

extern const Schema ability_schema;

static inline const AbilityLevel *ability_level(const Ability *ability) {
    return &ability->type->levels[int_clamp(ability->level, 1, ability->type->level_count) - 1];
}

// `field` is 0 for DataA.
static inline float ability_datum(const Ability *ability, int32_t field) { return ability_level(ability)->data[field]; }
// The first of its UnitID list. NULL for none, or one that the tables lack.
const UnitType *level_unit(const World *world, const AbilityLevel *level);

// Finds its type and behaviour from `type_id`. False when the tables lack it.
bool ability_link(const World *world, Ability *ability);
// NULL when the unit has none of its own. Valid until the unit's abilities change.
Ability *unit_ability(const Unit *unit, Rawcode type_id);
// The first with this base code.
Ability *unit_ability_coded(const Unit *unit, Rawcode code);
// Its owner meets its requirements, and no script has disabled it.
bool ability_is_usable(const World *world, const Unit *unit, const Ability *ability);
// False when it has it already.
bool unit_add_ability(World *world, Unit *unit, const AbilityType *type);
bool unit_remove_ability(World *world, Unit *unit, Rawcode type_id);
// An item's abilities join its carrier's, and stack with others of their type. Neither call refreshes the unit.
void unit_borrow_ability(World *world, Unit *unit, Rawcode type_id, Id item);
void unit_return_abilities(World *world, Unit *unit, Id item);
bool unit_borrows_ability(const Unit *unit, Rawcode type_id);
// Returns the level that it has afterwards.
int32_t unit_set_ability_level(World *world, Unit *unit, Rawcode type_id, int32_t level);
// Gives a new unit those of its type, without refreshing it.
void abilities_init(World *world, Unit *unit);
void abilities_hear(World *world, Unit *unit, Moment moment);
Refusal plan_ability_order(const World *world, const Unit *unit, Plan *plan);
void abilities_add_stats(const World *world, const Unit *unit, UnitStats *stats);
// Reports the abilities, not built, that the order would have meant.
void abilities_note_unbuilt_order(World *world, const Unit *unit, int32_t order);
