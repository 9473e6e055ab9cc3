// The script libraries that a map written as text names in `Uses`. They are compiled, in order, before its own script.
#pragma once

#include "content/content.h"

enum { MAX_LIBRARIES = 16 };

typedef struct Libraries {
    ScriptFile files[MAX_LIBRARIES];
    int32_t count;
} Libraries;

const Libraries *content_libraries(const Content *content);
