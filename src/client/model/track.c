#include "client/model/track.h"

// Two keys, and how far the moment is from the first to the second.
typedef struct Between {
    const MdxKey *from, *to;
    float share;
} Between;

static ModelTime moment_of_track(const MdxTrack *track, const ModelTime *moment) {
    if (track->global_period <= 0) return *moment;
    return (ModelTime){.length = track->global_period, .time = (float)fmod(moment->age, track->global_period)};
}

static const MdxKey *first_key_after(const MdxTrack *track, int32_t time) {
    const MdxKey *key = track->keys;
    for (int32_t count = track->key_count; count > 0;) {
        int32_t half = count / 2;
        bool is_later = key[half].time > time;
        key += is_later ? 0 : half + 1;
        count = is_later ? half : count - half - 1;
    }
    return key;
}

static KeyRun keys_within(const MdxTrack *track, int32_t first_time, int32_t last_time) {
    if (track->key_count == 0 || last_time < first_time) return (KeyRun){0};
    return (KeyRun){first_key_after(track, first_time - 1), first_key_after(track, last_time)};
}

static Between find_keys(const MdxTrack *track, const ModelTime *given) {
    if (track->key_count == 0) return (Between){0};
    ModelTime moment = moment_of_track(track, given);
    int32_t end = moment.start + moment.length;
    const MdxKey *to = first_key_after(track, moment.start + (int32_t)moment.time);
    bool has_from = to > track->keys && to[-1].time >= moment.start;
    bool has_to = to < track->keys + track->key_count && to->time <= end;
    if (has_from && has_to)
        return (Between){to - 1, to, (moment.time - (to[-1].time - moment.start)) / (to->time - to[-1].time)};
    if (!has_from && !has_to) return track->global_period ? (Between){track->keys, track->keys, 0} : (Between){0};
    if (moment.plays_once && has_from) return (Between){to - 1, to - 1, 0};
    if (moment.plays_once && track->interpolation != MDX_STEP) return (Between){to, to, 0};

    const MdxKey *last = has_from ? to - 1 : first_key_after(track, end) - 1;
    const MdxKey *first = has_to ? to : first_key_after(track, moment.start - 1);
    float gap = (float)(moment.length - (last->time - first->time));
    float since = moment.time - (float)(last->time - moment.start) + (has_from ? 0 : (float)moment.length);
    return (Between){last, first, gap > 0 ? since / gap : 0};
}

static bool needs_mixing(const MdxTrack *track, Between keys) {
    return track->interpolation != MDX_STEP && keys.from != keys.to && keys.share > 0;
}

static MdxValue add_scaled(MdxValue sum, MdxValue v, float weight) {
    return (MdxValue){sum.x + v.x * weight, sum.y + v.y * weight, sum.z + v.z * weight, sum.w + v.w * weight};
}

// Hermite tangents are slopes, and Bezier ones are control points.
static MdxValue curve(Between keys, bool is_bezier) {
    float t = keys.share, u = 1 - t;
    MdxValue sum = add_scaled((MdxValue){0}, keys.from->value, is_bezier ? u * u * u : u * u * (1 + 2 * t));
    sum = add_scaled(sum, keys.from->out_tangent, (is_bezier ? 3.0F : 1.0F) * t * u * u);
    sum = add_scaled(sum, keys.to->in_tangent, (is_bezier ? 3.0F : -1.0F) * t * t * u);
    return add_scaled(sum, keys.to->value, is_bezier ? t * t * t : t * t * (1 + 2 * u));
}

bool track_sample(const MdxTrack *track, const ModelTime *moment, MdxValue *value) {
    Between keys = find_keys(track, moment);
    if (!keys.from) return false;
    if (!needs_mixing(track, keys))
        *value = keys.from->value;
    else if (track->interpolation == MDX_LINEAR)
        *value = value_mix(keys.from->value, keys.to->value, keys.share);
    else
        *value = curve(keys, track->interpolation == MDX_BEZIER);
    return true;
}

MdxValue rotation_mix(MdxValue a, MdxValue b, float share) {
    const float nearly_straight = 0.95F; // above this, a straight line is within a twentieth of a degree of the arc
    float cosine = a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w, of_a = 1 - share, of_b = share;
    if (fabsf(cosine) < nearly_straight) {
        float angle = acosf(fabsf(cosine)), sine = sqrtf(1 - cosine * cosine);
        of_a = sinf(of_a * angle) / sine;
        of_b = sinf(of_b * angle) / sine;
    }
    return add_scaled(add_scaled((MdxValue){0}, a, of_a), b, cosine < 0 ? -of_b : of_b);
}

bool track_sample_rotation(const MdxTrack *track, const ModelTime *moment, MdxValue *value) {
    Between keys = find_keys(track, moment);
    if (!keys.from) return false;
    *value = keys.from->value;
    if (!needs_mixing(track, keys)) return true;
    *value = rotation_mix(*value, keys.to->value, keys.share);
    if (track->interpolation == MDX_LINEAR) return true;
    MdxValue inner = rotation_mix(keys.from->out_tangent, keys.to->in_tangent, keys.share);
    *value = rotation_mix(*value, inner, 2 * keys.share * (1 - keys.share));
    return true;
}

static bool values_equal(MdxValue a, MdxValue b) { return a.x == b.x && a.y == b.y && a.z == b.z && a.w == b.w; }

bool track_is_constant(const MdxTrack *track, const ModelTime *moment) {
    ModelTime own = moment_of_track(track, moment);
    KeyRun run = keys_within(track, own.start, own.start + own.length);
    for (const MdxKey *key = run.first; key != run.end; key++)
        if (key != run.first && (track->interpolation > MDX_LINEAR || !values_equal(key->value, run.first->value)))
            return false;
    return true;
}

// A key belongs to the step that leaves it behind, but for one on the last frame, which nothing leaves behind.
static int32_t first_time_ahead(const ModelTime *moment) {
    return moment->start + (moment->time >= (float)moment->length ? moment->length + 1 : (int32_t)ceilf(moment->time));
}

void track_passed(const MdxTrack *track, const ModelTime *from, const ModelTime *to, KeyRun runs[2]) {
    ModelTime old = moment_of_track(track, from), new = moment_of_track(track, to);
    bool has_lapped = old.start != new.start || new.time < old.time;
    runs[0] = has_lapped ? keys_within(track, first_time_ahead(&old), old.start + old.length) : (KeyRun){0};
    runs[1] = keys_within(track, has_lapped ? new.start : first_time_ahead(&old), first_time_ahead(&new) - 1);
}
