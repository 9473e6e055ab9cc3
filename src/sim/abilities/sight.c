#include "sim/world.h"

const Behaviour *const sight_behaviours[] = {NULL};
