// How game data lies on disk: an install's archives, an extracted folder, or what a tool extracted from CASC.
#pragma once

#include "content/layers.h"

// Adds an install, an extracted folder or one archive on top of the data.
bool layers_add_data(Layers *layers, const char *path, Error *error);
// Adds the art that the data keeps apart for one tileset, such as its cliffs and water.
bool layers_add_tileset(Layers *layers, char tileset, Error *error);
// Whether the map is for The Frozen Throne, and the data is an install of Reign of Chaos alone.
bool content_lacks_expansion(const Content *content);
