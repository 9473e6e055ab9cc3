// `warkeep view`: models side by side, in a window or in a picture.
#pragma once

#include "content/content.h"

typedef struct ViewerOptions {
    const char *const *names; // files, paths inside the content, or "standin:NAME"
    int32_t name_count;
    const Content *content;
    const char *sequence;   // a number, a whole name or words; NULL for Stand
    const char *screenshot; // NULL for a window
    int32_t width, height, team;
    float seconds; // into the sequence
    float zoom;    // a factor on the camera's distance
    float turn;    // radians, of the camera around the models
    bool shows_portraits;
    void (*note)(const char *text);
} ViewerOptions;

bool viewer_run(const ViewerOptions *options, Error *error);
