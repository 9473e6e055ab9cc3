#include "stage/cinematic.h"

SCHEMA(transmission_schema, Transmission, FIELD(Transmission, portrait), FIELD(Transmission, team_color),
       FIELD(Transmission, speaker), FIELD(Transmission, text), STRUCT_FIELD(Transmission, shown, interval_schema),
       STRUCT_FIELD(Transmission, talking, interval_schema));
SCHEMA(cine_filter_schema, CineFilter, FIELD(CineFilter, texture), FIELD(CineFilter, blend_mode),
       FIELD(CineFilter, wrap_flags), FIELD(CineFilter, start_uv), FIELD(CineFilter, end_uv),
       FIELD(CineFilter, start_color), FIELD(CineFilter, end_color), STRUCT_FIELD(CineFilter, change, interval_schema),
       FIELD(CineFilter, is_shown));
SCHEMA(cinematic_schema, Cinematic, STRUCT_FIELD(Cinematic, letterbox, tween_schema),
       STRUCT_FIELD(Cinematic, scene, transmission_schema), STRUCT_FIELD(Cinematic, filter, cine_filter_schema),
       FIELD(Cinematic, forces_subtitles), FIELD(Cinematic, movie), FIELD(Cinematic, movie_is_model),
       FIELD(Cinematic, movie_since), FIELD(Cinematic, intro_text), FIELD(Cinematic, intro_model));

void cinematic_start(Cinematic *cinematic) {
    CineFilter *filter = &cinematic->filter;
    filter->start_uv = filter->end_uv = (Box){.max = {1, 1}};
    filter->start_color = filter->end_color = COLOR_WHITE;
}

static uint8_t mix(uint8_t from, uint8_t to, float share) { return (uint8_t)roundf(from + (to - from) * share); }

Color cine_filter_color(const CineFilter *filter, Time now) {
    Color from = filter->start_color, to = filter->end_color;
    float share = interval_progress(filter->change, now);
    return (Color){mix(from.red, to.red, share), mix(from.green, to.green, share), mix(from.blue, to.blue, share),
                   mix(from.alpha, to.alpha, share)};
}
