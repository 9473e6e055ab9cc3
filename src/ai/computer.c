#include "ai/computer.h"

// Twice a second, each player at a different step.
enum { THINK_STEPS = STEPS_PER_SECOND / 2 };

SCHEMA(computer_schema, Computer, FIELD(Computer, slot, SLOT_OF(KIND_PLAYER)), FIELD(Computer, policies),
       STRUCT_FIELD(Computer, towns, towns_schema), STRUCT_FIELD(Computer, army, army_schema));

void computer_start(World *world, Computer *computer) {
    towns_start(world, computer);
    army_start(world, computer);
}

void computer_step(World *world, Computer *computer) {
    int32_t phase = (int32_t)((world->steps + computer->slot) % THINK_STEPS);
    if (phase == 0) towns_think(world, computer);
    if (phase == THINK_STEPS / 2) army_think(world, computer);
}

void computer_hear(const World *world, Computer *computer, const Event *event) {
    towns_hear(world, computer, event);
    army_hear(world, computer, event);
}
