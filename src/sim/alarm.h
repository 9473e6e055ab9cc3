// The one queue of things that happen at a set game time. Alarms ring in order of expiry, then of creation, and the
// world's time is the alarm's own while it rings.
#pragma once

#include "base/schema.h"
#include "sim/clock.h"
#include "sim/kinds.h"

// In saves: append only. world.c says what each one does.
typedef enum AlarmKind {
    ALARM_SCRIPT,
    ALARM_BIRTH_END,
    ALARM_DECAY,
    ALARM_TIMED_LIFE,
    ALARM_WIDGET_GONE,
    ALARM_EFFECT_END,
    ALARM_DAMAGE_POINT,
    ALARM_BUFF,
    ALARM_BLAST,
    ALARM_HARVEST,
    ALARM_CONSTRUCTION,
    ALARM_PRODUCTION,
    ALARM_ITEM,
    ALARM_CAST,
} AlarmKind;

typedef struct Alarm {
    Id id;
    Time due;
    uint64_t sequence;
    AlarmKind kind;
    Id target;
    int32_t argument;
    int32_t heap_index;
} Alarm;

typedef struct AlarmEntry {
    Time due;
    Alarm *alarm;
} AlarmEntry;

typedef struct AlarmQueue {
    PoolOf(Alarm) alarms;
    uint64_t next_sequence;
    Array(AlarmEntry) heap;
} AlarmQueue;

extern const Schema alarm_queue_schema;

// Returns the alarm's id, which goes stale when it rings or is cancelled.
Id alarm_set(World *world, Time delay, AlarmKind kind, Id target, int32_t argument);
// For a periodic alarm that has just rung: the next one keeps its place among those due at the same time.
Id alarm_repeat(World *world, const Alarm *rung, Time period);
// Zeroes `*alarm`, which may be stale.
void alarm_cancel(World *world, Id *alarm);
// Zero for a stale id.
Time alarm_remaining(const World *world, Id alarm);
// Takes the earliest alarm due by `limit` out of the queue.
bool alarm_take_due(AlarmQueue *queue, Time limit, Alarm *rung);
void alarm_queue_restore(AlarmQueue *queue);
