#pragma once

#include "content/content.h"

// Of a sound file in the map itself; zero when it has none that can be measured.
int32_t map_sound_milliseconds(const Content *content, const char *path, int32_t *file_size);
