#pragma once

#include "game/game_file.h"

#include <warkeep.h>

// Into a zeroed file, which is to be freed whether this succeeds or not. The bytes are copied.
bool save_parse(GameFile *file, const void *save, size_t size, WarkeepError *error);
