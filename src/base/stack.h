#pragma once

#include <stdbool.h>
#include <stddef.h>

// Whether the calling thread has that much C stack left; true when the system does not say. It takes microseconds.
bool stack_has_room(size_t bytes);
