// One model in the viewer.
#pragma once

#include "client/model/instance.h"
#include "client/model/library.h"

typedef struct Exhibit {
    const char *name;
    ModelLibrary *library; // its own, because each model's textures lie beside it
    ModelInstance *instance;
} Exhibit;

// `name` is a file, a path inside the content, or "standin:NAME". Close it whether this succeeds or not.
bool exhibit_open(Exhibit *exhibit, const char *name, const Content *content, Error *error);
void exhibit_close(Exhibit *exhibit);
// By number, whole name or words; NULL stands. False when the model has nothing like it.
bool exhibit_play(Exhibit *exhibit, const char *sequence);
// Goes on or back among the model's sequences.
void exhibit_skip(Exhibit *exhibit, int32_t by);
// A chequered floor of squares 64 units a side, to judge size by.
const Model *exhibit_floor(ModelLibrary *library, Arena *arena);
