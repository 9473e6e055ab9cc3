#include "sim/world.h"

SCHEMA(ability_schema, Ability, DERIVED_FIELD(Ability, type), DERIVED_FIELD(Ability, behaviour),
       FIELD(Ability, type_id), FIELD(Ability, level), FIELD(Ability, is_permanent));

bool ability_link(const World *world, Ability *ability) {
    ability->type = content_ability(world->content, ability->type_id);
    ability->behaviour = ability->type ? behaviour_find(ability->type->code) : NULL;
    return ability->type;
}

Ability *unit_ability(const Unit *unit, Rawcode type_id) {
    array_each (ability, &unit->abilities)
        if (ability->type_id == type_id) return ability;
    return NULL;
}

void ability_note_if_unbuilt(World *world, const Player *owner, const AbilityType *type) {
    if (behaviour_find(type->code) || *type->order || !player_meets(world, owner, type->requirements)) return;
    world_emit(world, &(Event){EVENT_UNSUPPORTED, .code = (int32_t)type->code});
}

static bool grant(World *world, Unit *unit, Rawcode type_id) {
    Ability ability = {.type_id = type_id, .level = 1};
    if (unit_ability(unit, type_id) || !ability_link(world, &ability)) return false;
    array_push(&unit->abilities, ability);
    ability_note_if_unbuilt(world, unit->owner, ability.type);
    return true;
}

void abilities_init(World *world, Unit *unit) {
    for (int32_t i = 0; i < unit->type->abilities.count; i++) grant(world, unit, unit->type->abilities.items[i]);
}

bool unit_add_ability(World *world, Unit *unit, const AbilityType *type) {
    if (unit->widget.is_removed || !grant(world, unit, type->row.id)) return false;
    unit_refresh(world, unit);
    return true;
}

bool unit_remove_ability(World *world, Unit *unit, Rawcode type_id) {
    const Ability *ability = unit_ability(unit, type_id);
    if (!ability) return false;
    array_remove(&unit->abilities, (int32_t)(ability - unit->abilities.items));
    unit_refresh(world, unit);
    return true;
}

int32_t unit_set_ability_level(World *world, Unit *unit, Rawcode type_id, int32_t level) {
    Ability *ability = unit_ability(unit, type_id);
    if (!ability) return 0;
    level = ability->level = int_clamp(level, 1, ability->type->level_count);
    unit_refresh(world, unit);
    return level;
}

void abilities_add_stats(const World *world, const Unit *unit, UnitStats *stats) {
    array_each (ability, &unit->abilities)
        if (ability->behaviour && ability->behaviour->add_stats &&
            player_meets(world, unit->owner, ability->type->requirements))
            ability->behaviour->add_stats(unit, ability, stats);
}
