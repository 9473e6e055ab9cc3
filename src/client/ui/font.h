// The system's fonts, through FreeType. No GL here.
#pragma once

#include "base/error.h"
#include "client/ui/area.h"

typedef enum Typeface { FACE_PLAIN, FACE_BOLD, FACE_TITLE, FACE_COUNT } Typeface;

typedef struct Fonts Fonts;

// White with a dark shadow, so that a tint colours only the letter. The caller frees `pixels`.
typedef struct Glyph {
    Color *pixels;
    int32_t width, height, left, top; // the offset is from the pen on the baseline, with y down
} Glyph;

// Liberation, or else any of a few other common families. WARKEEP_FONT names a file to use instead.
Fonts *fonts_open(Error *error);
void fonts_free(Fonts *fonts);

// `size` and the results are in pixels. A character that the typeface lacks comes from a fallback font.
float fonts_advance(Fonts *fonts, Typeface face, int32_t size, uint32_t character);
Glyph fonts_render(Fonts *fonts, Typeface face, int32_t size, uint32_t character);
