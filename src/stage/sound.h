// Sounds and music as scripts ask for them. A sound lasts as long as its script declares, whatever a mixer does.
#pragma once

#include "stage/parts.h"

enum { FULL_VOLUME = 127, VOLUME_GROUP_COUNT = 16 };

// Where a sound in three dimensions comes from, and how it carries.
typedef struct SoundSource {
    Id unit; // overrides `position`
    Vec3 position, velocity, cone_direction;
    float min_distance, max_distance, cutoff, cone_inside, cone_outside;
    int32_t cone_outside_volume;
    Vec2 area; // the size of the rectangle that a stacked sound fills
    bool is_stacked, stacks_by_position, stops_out_of_range;
} SoundSource;

typedef struct Sound {
    Id id;
    char *file, *label, *environment; // the label names a row of the sound tables, which supplies what is not set
    int32_t milliseconds;             // zero when the script has declared none
    int32_t volume, channel, fade_in_rate, fade_out_rate;
    float pitch;
    bool is_looping, is_3d, is_midi;
    SoundSource source;
    bool is_on;     // started and not stopped, though it may have run out
    bool fades_out; // how it was last stopped
    bool dies_when_done;
    Time started; // when its beginning played, or would have
} Sound;

typedef struct Track {
    char *files; // one, a list with semicolons, or the name of a list; NULL for silence
    int32_t index;
    bool is_shuffled;
    Time started, fade_in;
} Track;

typedef struct Audio {
    PoolOf(Sound) sounds;
    Track map_music; // plays when `music` has no files
    Track music;
    Track theme; // plays once, in place of both
    bool music_is_stopped, music_fades_out;
    int32_t music_volume;
    float group_volumes[VOLUME_GROUP_COUNT]; // by the script's volumegroup
    char *environment;
} Audio;

extern const Schema audio_schema;

void audio_start(Audio *audio);
void audio_reset_volumes(Audio *audio);
// Frees the sounds that were to die when done, and are.
void audio_sweep(Audio *audio, Time now);

Sound *sound_create(Audio *audio, int32_t fade_in_rate, int32_t fade_out_rate);
static inline Interval sound_interval(const Sound *sound) {
    return (Interval){sound->started, time_from_milliseconds(sound->milliseconds)};
}
bool sound_is_playing(const Sound *sound, Time now);
// Does nothing to one that is playing.
void sound_start(Sound *sound, Time now);
void track_play(Track *track, const char *files, Time started, Time fade_in);
