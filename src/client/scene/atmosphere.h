// The light and haze of a moment: by the hour, the tileset, and what scripts have set. No GL.
#pragma once

#include "client/match.h"
#include "client/model/lighting.h"
#include "client/viewpoint.h"

typedef struct Atmosphere {
    Lighting lighting; // with no fog of war
    Vec3 zenith;       // the sky's colour overhead; at the horizon it has the fog's
    float night;       // 0 by day and 1 by night
    float clouds;      // their share of the sky
} Atmosphere;

Atmosphere atmosphere_of(const Match *match, Lens lens);
