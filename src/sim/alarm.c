#include "sim/world.h"

static void copy_heap(const Copying *copying, void *owner) {
    AlarmQueue *queue = owner;
    array_unshare(&queue->heap);
    array_each (entry, &queue->heap) entry->alarm = copy_of(copying, entry->alarm);
}

SCHEMA(alarm_schema, Alarm, FIELD(Alarm, id), FIELD(Alarm, due, UP_TO(0x1p62 + 0x1p57)), FIELD(Alarm, sequence),
       FIELD(Alarm, kind, UP_TO(ALARM_CAST)), FIELD(Alarm, target), FIELD(Alarm, argument),
       DERIVED_FIELD(Alarm, heap_index));
SCHEMA(alarm_queue_schema, AlarmQueue, POOL_FIELD(AlarmQueue, alarms, alarm_schema, KIND_ALARM),
       FIELD(AlarmQueue, next_sequence), CACHE_FIELD(AlarmQueue, heap, copy_heap));

static bool rings_before(AlarmEntry a, AlarmEntry b) {
    return a.due != b.due ? a.due < b.due : a.alarm->sequence < b.alarm->sequence;
}

static void place(AlarmQueue *queue, int32_t index, AlarmEntry entry) {
    queue->heap.items[index] = entry;
    entry.alarm->heap_index = index;
}

// Moves the hole at `index` up or down the heap to where `entry` belongs.
static void settle(AlarmQueue *queue, int32_t index, AlarmEntry entry) {
    const AlarmEntry *heap = queue->heap.items;
    for (; index > 0 && rings_before(entry, heap[(index - 1) / 2]); index = (index - 1) / 2)
        place(queue, index, heap[(index - 1) / 2]);
    for (int32_t child; (child = 2 * index + 1) < queue->heap.count; index = child) {
        if (child + 1 < queue->heap.count && rings_before(heap[child + 1], heap[child])) child++;
        if (!rings_before(heap[child], entry)) break;
        place(queue, index, heap[child]);
    }
    place(queue, index, entry);
}

static void enqueue(AlarmQueue *queue, Alarm *alarm) {
    AlarmEntry entry = {alarm->due, alarm};
    array_push(&queue->heap, entry);
    settle(queue, queue->heap.count - 1, entry);
}

static void discard(AlarmQueue *queue, Alarm *alarm) {
    AlarmEntry last = array_pop(&queue->heap);
    if (last.alarm != alarm) settle(queue, alarm->heap_index, last);
    pool_remove(&queue->alarms, alarm);
}

Id alarm_repeat(World *world, const Alarm *rung, Time period) {
    // Time never runs backwards.
    if (period < 0) period = 0;
    Alarm *alarm = pool_add(&world->alarms.alarms);
    *alarm = (Alarm){alarm->id, world->time + period, rung->sequence, rung->kind, rung->target, rung->argument, 0};
    enqueue(&world->alarms, alarm);
    return alarm->id;
}

Id alarm_set(World *world, Time delay, AlarmKind kind, Id target, int32_t argument) {
    Alarm first = {.sequence = world->alarms.next_sequence++, .kind = kind, .target = target, .argument = argument};
    return alarm_repeat(world, &first, delay);
}

void alarm_cancel(World *world, Id *alarm) {
    Alarm *pending = pool_get(&world->alarms.alarms, *alarm);
    if (pending) discard(&world->alarms, pending);
    *alarm = 0;
}

Time alarm_remaining(const World *world, Id alarm) {
    const Alarm *pending = pool_get(&world->alarms.alarms, alarm);
    return pending ? pending->due - world->time : 0;
}

bool alarm_take_due(AlarmQueue *queue, Time limit, Alarm *rung) {
    if (queue->heap.count == 0 || queue->heap.items[0].due > limit) return false;
    *rung = *queue->heap.items[0].alarm;
    discard(queue, queue->heap.items[0].alarm);
    return true;
}

void alarm_queue_restore(AlarmQueue *queue) {
    pool_each (alarm, &queue->alarms) enqueue(queue, alarm);
}
