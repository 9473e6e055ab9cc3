#include "sim/world.h"

const Behaviour *const sleep_behaviours[] = {NULL};
