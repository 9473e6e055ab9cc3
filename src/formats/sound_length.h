// How long a WAV, MP3 or FLAC file plays, from its headers alone.
#pragma once

#include "base/text.h"

// Zero for another format, or a file too damaged to tell.
int32_t sound_length_milliseconds(Span bytes);
