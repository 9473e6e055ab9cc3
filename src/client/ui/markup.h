// Reads the game's text: UTF-8 with |cAARRGGBB, |r, |n and || codes. A byte that is not UTF-8 is taken as
// Windows-1252, which older maps were written in.
#pragma once

#include "client/ui/area.h"

typedef struct Markup {
    const char *next;
    Color plain, color; // a code's alpha is ignored, as in retail
} Markup;

static inline Markup markup_of(const char *text, Color plain) { return (Markup){text ? text : "", plain, plain}; }
// The next character to show, with `color` set for it. '\n' for a line break, and zero at the end.
uint32_t markup_next(Markup *markup);
