#include "client/sound/tones.h"

#include "base/maths.h"
#include "base/random.h"

typedef enum Timbre { PLUCK, BELL, HORN, NOISE, BREATH } Timbre;

// Noise is filtered down to the frequency.
typedef struct ToneNote {
    Timbre timbre;
    float start, seconds, from_hertz, to_hertz, gain;
} ToneNote;

enum { MAX_NOTES = 4 };

static const ToneNote scores[TONE_COUNT][MAX_NOTES] = {
    [TONE_SELECT] = {{PLUCK, 0, 0.10F, 392, 392, 0.20F}, {PLUCK, 0.05F, 0.14F, 523, 523, 0.18F}},
    [TONE_ORDER] = {{PLUCK, 0, 0.12F, 330, 294, 0.22F}},
    [TONE_CHARGE] = {{HORN, 0, 0.10F, 196, 196, 0.14F}, {HORN, 0.09F, 0.22F, 294, 294, 0.16F}},
    [TONE_PLACE] = {{PLUCK, 0, 0.25F, 110, 60, 0.45F}, {NOISE, 0, 0.12F, 900, 200, 0.4F}},
    [TONE_REFUSE] = {{HORN, 0, 0.11F, 147, 147, 0.16F}, {HORN, 0.12F, 0.18F, 117, 117, 0.16F}},
    [TONE_CLASH] = {{NOISE, 0, 0.07F, 7000, 1500, 0.22F}, {BELL, 0, 0.16F, 1150, 1130, 0.07F}},
    [TONE_THUD] = {{NOISE, 0, 0.09F, 1400, 250, 0.35F}, {PLUCK, 0, 0.10F, 170, 90, 0.2F}},
    [TONE_FALL] = {{HORN, 0, 0.30F, 190, 95, 0.09F}, {NOISE, 0.22F, 0.16F, 600, 120, 0.4F}},
    [TONE_COLLAPSE] = {{NOISE, 0, 1.4F, 900, 60, 0.55F},
                       {NOISE, 0.3F, 0.6F, 1800, 150, 0.25F},
                       {PLUCK, 0, 0.8F, 70, 35, 0.25F}},
    [TONE_READY] = {{BELL, 0, 0.4F, 523, 523, 0.14F}, {BELL, 0.11F, 0.6F, 784, 784, 0.14F}},
    [TONE_ALARM] = {{HORN, 0, 0.35F, 220, 220, 0.22F}, {HORN, 0.35F, 0.7F, 330, 326, 0.24F}},
    [TONE_FANFARE] = {{HORN, 0, 0.16F, 262, 262, 0.14F},
                      {HORN, 0.14F, 0.16F, 330, 330, 0.14F},
                      {HORN, 0.28F, 0.16F, 392, 392, 0.14F},
                      {HORN, 0.42F, 0.6F, 523, 523, 0.16F}},
    [TONE_COIN] = {{BELL, 0, 0.15F, 1976, 1976, 0.08F}, {BELL, 0.06F, 0.3F, 2637, 2637, 0.08F}},
    [TONE_SPELL] = {{BREATH, 0, 0.45F, 500, 4000, 0.22F}, {BELL, 0.1F, 0.5F, 660, 1320, 0.07F}},
    [TONE_CHIME] = {{BELL, 0, 0.9F, 659, 659, 0.13F}, {BELL, 0.16F, 1.1F, 988, 988, 0.11F}},
    [TONE_SNORE] = {{BREATH, 0, 1.1F, 120, 260, 0.35F},
                    {BREATH, 1.4F, 1.0F, 700, 300, 0.1F},
                    {BREATH, 2.4F, 0.8F, 100, 100, 0}},
};

// `share` is how much of the note has passed.
static float loudness(const ToneNote *note, float share) {
    float onset = float_min(share * note->seconds / 0.004F, 1);
    if (note->timbre == BREATH) return sinf(share * PI) * sinf(share * PI);
    if (note->timbre == HORN) return float_min(share * 8, 1) * float_min((1 - share) * 3, 1);
    return onset * (1 - share) * expf(-3 * share);
}

static float wave(Timbre timbre, float phase) {
    if (timbre == BELL) return sinf(phase) + 0.4F * sinf(2.76F * phase) + 0.2F * sinf(5.4F * phase);
    if (timbre == HORN) return sinf(phase + 1.3F * sinf(phase));
    return sinf(phase) + 0.3F * sinf(2 * phase);
}

static void add_note(Clip *clip, const ToneNote *note, Random *random) {
    int32_t first = (int32_t)(note->start * SAMPLE_RATE), count = (int32_t)(note->seconds * SAMPLE_RATE);
    float phase = 0, filtered = 0;
    for (int32_t i = 0; i < count && first + i < clip->frame_count; i++) {
        float share = (float)i / (float)count;
        float turn = 2 * PI * (note->from_hertz + (note->to_hertz - note->from_hertz) * share) / SAMPLE_RATE;
        phase += turn;
        filtered += (random_fraction(random) * 4 - 2 - filtered) * float_min(turn, 1);
        float sample =
            (note->timbre >= NOISE ? filtered : wave(note->timbre, phase)) * loudness(note, share) * note->gain;
        int16_t *frame = clip->frames[first + i];
        frame[0] = frame[1] = (int16_t)int_clamp(frame[0] + (int32_t)(sample * INT16_MAX), INT16_MIN, INT16_MAX);
    }
}

Clip tone_make(Tone tone) {
    const ToneNote *notes = scores[tone];
    float seconds = 0;
    for (int32_t i = 0; i < MAX_NOTES; i++) seconds = float_max(seconds, notes[i].start + notes[i].seconds);
    Clip clip = {.frame_count = (int32_t)(seconds * SAMPLE_RATE)};
    if (!clip.frame_count) return clip;
    clip.frames = memory_new((size_t)clip.frame_count, sizeof *clip.frames);
    Random random = tone;
    for (int32_t i = 0; i < MAX_NOTES; i++) add_note(&clip, &notes[i], &random);
    return clip;
}
