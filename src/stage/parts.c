#include "stage/parts.h"

SCHEMA(vec3_schema, Vec3, FIELD(Vec3, x), FIELD(Vec3, y), FIELD(Vec3, z));
SCHEMA(interval_schema, Interval, FIELD(Interval, start), FIELD(Interval, duration));
SCHEMA(tween_schema, Tween, FIELD(Tween, from), FIELD(Tween, to), STRUCT_FIELD(Tween, interval, interval_schema));

float interval_progress(Interval interval, Time now) {
    if (interval_is_over(interval, now)) return 1;
    return now <= interval.start ? 0 : (float)((double)(now - interval.start) / (double)interval.duration);
}

float tween_read(const Tween *tween, Time now) {
    if (interval_is_over(tween->interval, now)) return tween->to;
    // In doubles, where the distance between any two reals is finite.
    return (float)(tween->from + ((double)tween->to - tween->from) * interval_progress(tween->interval, now));
}

void tween_aim(Tween *tween, float to, Interval interval) {
    *tween = (Tween){tween_read(tween, interval.start), to, interval};
}

void *any_recent_add(AnyArray *array, int32_t limit, const Schema *item_type) {
    if (array->count >= limit) {
        schema_free(item_type, array->items);
        any_array_remove(array, 0, item_type->size);
    }
    any_array_resize(array, array->count + 1, item_type->size);
    return (char *)array->items + (size_t)(array->count - 1) * item_type->size;
}
