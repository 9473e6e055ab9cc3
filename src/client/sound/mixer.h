// The sound device: voices that play clips, and one piece of music. There is at most one mixer at a time.
#pragma once

#include "base/text.h"

enum { SAMPLE_RATE = 44100 };

// Stereo, at SAMPLE_RATE.
typedef struct Clip {
    int16_t (*frames)[2];
    int32_t frame_count;
} Clip;

// Names one playing of a clip. Zero, or one that has ended, names nothing.
typedef uint32_t Voice;

// Both from 0 to 1.
typedef struct Gains {
    float left, right;
} Gains;

typedef struct Playback {
    Gains gains;
    float pitch;                // a factor
    float skip, fade_in;        // seconds
    bool loops, is_dispensable; // a dispensable one leaves some voices free for the others
} Playback;

typedef struct Mixer Mixer;

// NULL when there is no sound device.
Mixer *mixer_open(void);
void mixer_close(Mixer *mixer);
// WAV, MP3, FLAC or Ogg. The clip has no frames when the bytes are none of those. The caller frees the frames.
Clip mixer_decode(Span bytes);

// The clip must last until it has ended or mixer_silence is called. Zero when every voice is taken.
Voice mixer_play(Mixer *mixer, const Clip *clip, Playback playback);
bool mixer_is_playing(const Mixer *mixer, Voice voice);
void mixer_set_gains(const Mixer *mixer, Voice voice, Gains gains);
void mixer_stop(const Mixer *mixer, Voice voice, float fade_seconds);
// Ends every voice and the music.
void mixer_silence(Mixer *mixer);

// Takes the bytes. False when they cannot be decoded.
bool mixer_play_music(Mixer *mixer, Bytes *file, float skip, float fade_in);
bool mixer_plays_music(const Mixer *mixer);
void mixer_set_music_gain(const Mixer *mixer, float gain);
void mixer_stop_music(const Mixer *mixer, float fade_seconds);
