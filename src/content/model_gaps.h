// Which models use a format, or a part of one, that is not built.
#pragma once

#include "content/content.h"

// By its ending.
bool path_is_model(const char *path);
// The name of what is left out of it, or NULL. That is also the answer for one that is absent or damaged, which gets a
// stand-in. The path may have either ending or none.
const char *content_model_gap(const Content *content, const char *path);
