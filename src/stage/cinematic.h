// Letterbox, fades, transmissions and movies.
#pragma once

#include "stage/parts.h"

// A portrait that talks, and its subtitle.
typedef struct Transmission {
    Rawcode portrait; // a unit type
    int32_t team_color;
    char *speaker, *text;
    Interval shown, talking;
} Transmission;

// A texture over the whole view, whose colour and coordinates change steadily.
typedef struct CineFilter {
    char *texture;
    int32_t blend_mode, wrap_flags; // the script's blendmode and texmapflags
    Box start_uv, end_uv;
    Color start_color, end_color;
    Interval change;
    bool is_shown;
} CineFilter;

typedef struct Cinematic {
    Tween letterbox; // 0 with the interface in view, 1 with black bars in its place
    Transmission scene;
    CineFilter filter;
    bool forces_subtitles;
    char *movie; // the last one asked for
    bool movie_is_model;
    Time movie_since;
    char *intro_text, *intro_model;
} Cinematic;

extern const Schema cinematic_schema;

void cinematic_start(Cinematic *cinematic);
Color cine_filter_color(const CineFilter *filter, Time now);
