// Sounds of our own, made from a few notes each, for when the data has none.
#pragma once

#include "client/sound/mixer.h"

typedef enum Tone {
    TONE_NONE,
    TONE_SELECT,
    TONE_ORDER,
    TONE_CHARGE,
    TONE_PLACE,
    TONE_REFUSE,
    TONE_CLASH,
    TONE_THUD,
    TONE_FALL,
    TONE_COLLAPSE,
    TONE_READY,
    TONE_ALARM,
    TONE_FANFARE,
    TONE_COIN,
    TONE_SPELL,
    TONE_CHIME,
    TONE_SNORE,
    TONE_COUNT
} Tone;

// The caller frees the frames. TONE_NONE has none.
Clip tone_make(Tone tone);
