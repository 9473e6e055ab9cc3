// war3campaign.w3f: a custom campaign's description and its buttons. Versions 1 and 2.
#pragma once

#include "base/error.h"
#include "base/text.h"

typedef struct W3fButton {
    bool is_visible; // to a new player
    Span chapter, title, map;
} W3fButton;

// The spans are borrowed from the file, and may be "TRIGSTR_" references into war3campaign.wts.
typedef struct W3f {
    Span name, author, description;
    Array(W3fButton) buttons;
} W3f;

// Free the buttons also after a failure.
bool w3f_parse(Span bytes, W3f *info, Error *error);
