#include "sim/world.h"

SCHEMA(harvester_schema, Harvester, FIELD(Harvester, placeholder));
SCHEMA(mine_schema, Mine, FIELD(Mine, placeholder));
const ActivityRule harvest_rule = {0};
const ActivityRule return_resources_rule = {0};
const Behaviour *const harvest_behaviours[] = {NULL};
const Behaviour harvest_hooks = {.flags = ABILITY_INNATE};
void harvest_ring(UNUSED World *world, UNUSED Unit *unit, UNUSED int32_t argument) {}
int32_t mine_gold(UNUSED const World *world, UNUSED const Unit *mine) { return mine->resources; }
void mine_set_gold(UNUSED World *world, UNUSED Unit *mine, UNUSED int32_t gold) { mine->resources = gold; }
bool mine_is_free(UNUSED const Unit *unit) { return unit->type->is_built_on && unit_is_present(unit); }
void mine_cover(UNUSED World *world, UNUSED Unit *cover, UNUSED Unit *mine) { unit_set_hidden(world, mine, true); }
