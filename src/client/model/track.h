// The value of an animated track at a moment.
#pragma once

#include "formats/mdx.h"

typedef struct ModelTime {
    int32_t start, length; // of the sequence
    float time;            // from its start
    bool plays_once;
    double age; // the clock of global sequences
} ModelTime;

typedef struct KeyRun {
    const MdxKey *first, *end;
} KeyRun;

// False, leaving `value` alone, where the track has no keys.
bool track_sample(const MdxTrack *track, const ModelTime *moment, MdxValue *value);
bool track_sample_rotation(const MdxTrack *track, const ModelTime *moment, MdxValue *value);

static inline MdxValue track_value(const MdxTrack *track, const ModelTime *moment) {
    MdxValue value = track->rest;
    if (track->key_count > 0) track_sample(track, moment, &value);
    return value;
}
static inline float track_number(const MdxTrack *track, const ModelTime *moment) {
    return track_value(track, moment).x;
}
static inline Vec3 value_vector(MdxValue value) { return (Vec3){value.x, value.y, value.z}; }
static inline MdxValue value_mix(MdxValue a, MdxValue b, float share) {
    return (MdxValue){a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share, a.z + (b.z - a.z) * share,
                      a.w + (b.w - a.w) * share};
}
// Along the shorter arc. The result's length is only near 1.
MdxValue rotation_mix(MdxValue a, MdxValue b, float share);

// Whether the track keeps one value through the moment's sequence.
bool track_is_constant(const MdxTrack *track, const ModelTime *moment);
// The keys from `from` up to `to`: those that ended the last lap or sequence, then those of this one.
void track_passed(const MdxTrack *track, const ModelTime *from, const ModelTime *to, KeyRun runs[2]);
