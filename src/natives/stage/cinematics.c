#include "natives/native.h"

void native_ShowInterface(Stage *stage, bool shown, float fade_seconds) {
    tween_aim(&stage->cinematic.letterbox, shown ? 0 : 1, interval_of(stage_now(stage), fade_seconds));
}

static void report_scene(Report *report, const Transmission *scene) {
    if (!*scene->text) return;
    char *line = text_format("%s%s%s", scene->speaker, *scene->speaker ? ": " : "", scene->text);
    report_message(report, line);
    free(line);
}

void native_SetCinematicScene(Script *script, Rawcode portrait, AS(playercolor) color, const char *speaker,
                              const char *text, float seconds, float talking_seconds) {
    Transmission *scene = &script->stage->cinematic.scene;
    scene->portrait = portrait;
    scene->team_color = color;
    text_set(&scene->speaker, script_shown_text(script, speaker));
    text_set(&scene->text, script_shown_text(script, text));
    scene->shown = interval_of(stage_now(script->stage), seconds);
    scene->talking = interval_of(stage_now(script->stage), talking_seconds);
    report_scene(script->report, scene);
}

void native_EndCinematicScene(Stage *stage) {
    stage->cinematic.scene.shown = stage->cinematic.scene.talking = (Interval){0};
}

void native_ForceCinematicSubtitles(Stage *stage, bool forced) { stage->cinematic.forces_subtitles = forced; }

void generic_play_movie(Stage *stage, const char *name, Variant is_model) {
    text_set(&stage->cinematic.movie, name);
    stage->cinematic.movie_is_model = is_model;
    stage->cinematic.movie_since = stage_now(stage);
}
// Partial: movies are not played
VARIANT(PlayCinematic, play_movie, nothing, false);
// Partial: movies are not played
VARIANT(PlayModelCinematic, play_movie, nothing, true);

// Partial: no client shows it yet
void native_SetIntroShotModel(Stage *stage, const char *model) { text_set(&stage->cinematic.intro_model, model); }
// Partial: no client shows it yet
void native_SetIntroShotText(Script *script, const char *text) {
    text_set(&script->stage->cinematic.intro_text, script_shown_text(script, text));
}

static CineFilter *filter_of(Stage *stage) { return &stage->cinematic.filter; }
void native_SetCineFilterTexture(Stage *stage, const char *file) { text_set(&filter_of(stage)->texture, file); }
void native_SetCineFilterBlendMode(Stage *stage, AS(blendmode) mode) { filter_of(stage)->blend_mode = mode; }
void native_SetCineFilterTexMapFlags(Stage *stage, AS(texmapflags) flags) { filter_of(stage)->wrap_flags = flags; }
void native_SetCineFilterStartUV(Stage *stage, Vec2 min, Vec2 max) { filter_of(stage)->start_uv = (Box){min, max}; }
void native_SetCineFilterEndUV(Stage *stage, Vec2 min, Vec2 max) { filter_of(stage)->end_uv = (Box){min, max}; }
void native_SetCineFilterStartColor(Stage *stage, Color color) { filter_of(stage)->start_color = color; }
void native_SetCineFilterEndColor(Stage *stage, Color color) { filter_of(stage)->end_color = color; }
bool native_IsCineFilterDisplayed(Stage *stage) { return filter_of(stage)->is_shown; }

void native_SetCineFilterDuration(Stage *stage, float seconds) {
    filter_of(stage)->change = interval_of(stage_now(stage), seconds);
}

void native_DisplayCineFilter(Stage *stage, bool shown) {
    filter_of(stage)->is_shown = shown;
    filter_of(stage)->change.start = stage_now(stage);
}
