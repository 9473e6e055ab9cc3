#pragma once

#include "base/maths.h"

enum { TEAM_COLOR_COUNT = 28, TEAM_COLOR_NEUTRAL = 24 };

// The 24 players' colours, then the four neutral ones, which any other number also gives.
Color team_color(int32_t index);
