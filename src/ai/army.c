#include "ai/computer.h"

SCHEMA(army_schema, Army, FIELD(Army, placeholder));

void army_start(UNUSED World *world, UNUSED Computer *computer) {}
void army_think(UNUSED World *world, UNUSED Computer *computer) {}
void army_hear(UNUSED const World *world, UNUSED Computer *computer, UNUSED const Event *event) {}
bool army_has_enlisted(UNUSED const Computer *computer, UNUSED const Unit *unit) { return false; }
int32_t army_count_guards(UNUSED const World *world, UNUSED const Computer *computer, UNUSED Rawcode type) { return 0; }
