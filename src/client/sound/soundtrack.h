// All that is heard of one game. It only reads the game. Every function accepts a NULL soundtrack, which is what there
// is without a sound device.
#pragma once

#include "client/controls/controls.h"
#include "client/sound/speaker.h"
#include "client/viewpoint.h"

// A voice that follows an object of the game.
typedef struct Follower {
    Id id;
    Time started;
    Voice voice;
    float row_volume;
    Source source; // with what its label's row has made of it
} Follower;

typedef Array(Follower) Followers; // by the object's slot

typedef struct MusicState {
    char *files; // of the track that plays; NULL for silence
    Time started, finished_theme;
    bool has_finished_theme, is_theme, is_unplayable;
    int32_t index;
} MusicState;

typedef struct Soundtrack {
    const Match *match;
    Speaker speaker;
    Followers scripted, effects;
    MusicState music;

    Voice answer; // of a unit: only one speaks at a time
    Id last_selected;
    int32_t pestered; // how often in a row that one has been selected
    double warned_at, struck_at;
} Soundtrack;

// NULL for a NULL mixer.
Soundtrack *soundtrack_create(Mixer *mixer, const Match *match);
void soundtrack_free(Soundtrack *soundtrack);
// Each frame. It takes the controls' cue.
void soundtrack_update(Soundtrack *soundtrack, const Viewpoint *viewpoint, Controls *controls, Volumes volumes);
void soundtrack_hear(Soundtrack *soundtrack, const Event *event);

// Parts of soundtrack_update.
void soundtrack_answer(Soundtrack *soundtrack, const Controls *controls);
void soundtrack_follow_music(Soundtrack *soundtrack);
