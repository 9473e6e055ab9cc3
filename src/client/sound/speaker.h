// Plays a sound by its file or label, as it is heard from the camera.
#pragma once

#include "client/sound/catalog.h"
#include "client/sound/tones.h"
#include "stage/sound.h"

// The script's volumegroup, and then the sounds of scripts, which no group turns down.
typedef enum VolumeGroup {
    GROUP_UNITS = 1,
    GROUP_COMBAT,
    GROUP_SPELLS,
    GROUP_INTERFACE,
    GROUP_MUSIC,
    GROUP_AMBIENCE,
    GROUP_SCRIPT = 15
} VolumeGroup;

// The player's settings, from 0 to 1.
typedef struct Volumes {
    float effects, music;
} Volumes;

// What makes a sound loud or soft.
typedef struct Source {
    VolumeGroup group;
    float volume;
    bool is_placed;
    Vec2 position;
    float min_distance, cutoff; // zero for the usual
} Source;

// The first of file, label and stand-in that exists is played.
typedef struct SoundChoice {
    const char *file; // may be NULL
    Span label;
    Tone stand_in;
    float pitch; // zero for unchanged
} SoundChoice;

// 1 GiB. Clips are kept for the whole game, and a small file can decode to a large one.
enum { MAX_DECODED_FRAMES = 1 << 28 };

typedef struct Speaker {
    Mixer *mixer;
    const Content *content;
    const Audio *audio;
    SoundCatalog catalog;
    Volumes volumes;
    Vec2 ear, rightward;

    Array(Clip) clips;
    int32_t decoded_frames; // of all those
    NameLookup clip_by_path;
    Clip tones[TONE_COUNT];
    Array(char *) notes; // on files that could not be decoded
    Random random;
    Arena arena;
} Speaker;

void speaker_open(Speaker *speaker, Mixer *mixer, const Content *content, const Audio *audio);
void speaker_close(Speaker *speaker);
Gains speaker_gains(const Speaker *speaker, Source source);
// The label's row changes `source`, so that the caller can go on placing the voice. It sets the gains and pitch of
// `playback`. Zero when nothing is played.
Voice speaker_play(Speaker *speaker, SoundChoice choice, Source *source, Playback playback);
// A file of the data, under any of the extensions that sounds have had.
bool speaker_read(const Speaker *speaker, Span path, Bytes *contents);
