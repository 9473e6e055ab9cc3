#include "ai/computer.h"

SCHEMA(towns_schema, Towns, FIELD(Towns, home));

void towns_start(World *world, Computer *computer) {
    computer->towns.home =
        world->settings.starts[int_max(computer_player(world, computer)->start_location, 0)].position;
}
void towns_think(UNUSED World *world, UNUSED Computer *computer) {}
void towns_hear(UNUSED const World *world, UNUSED Computer *computer, UNUSED const Event *event) {}
Vec2 towns_home(UNUSED const World *world, const Computer *computer) { return computer->towns.home; }
bool towns_employ(UNUSED const Computer *computer, const Unit *unit) { return unit->classes & CLASS_PEON; }
