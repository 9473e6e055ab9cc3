#include "natives/script/handle_log.h"

enum { MIN_COLLECTION_INTERVAL = 512 };

static void copy_slots(UNUSED const Copying *copying, void *owner) {
    Handles *handles = owner;
    for (int32_t kind = 0; kind < POOL_KINDS; kind++) array_unshare(&handles->by_slot[kind]);
}

SCHEMA(handles_schema, Handles, ARRAY_FIELD(Handles, objects, u64_schema, .most_items = MAX_HANDLES),
       ARRAY_FIELD(Handles, spare, i32_schema), FIELD(Handles, until_collection, COUNTER),
       CACHE_FIELD(Handles, by_slot, copy_slots), SCRATCH_FIELD(Handles, marks));

static Handle *slot_entry(Handles *handles, Id id) {
    HandleArray *by_slot = &handles->by_slot[id_kind(id)];
    if (id_slot(id) >= by_slot->count) array_resize(by_slot, id_slot(id) + 1);
    return &by_slot->items[id_slot(id)];
}

void handles_start(Script *script) {
    array_resize(&script->handles.objects, FIRST_PLAYER_HANDLE - FIRST_HANDLE);
    pool_each (player, &script->world->players) handle_of(script, player);
    script->handles.until_collection = MIN_COLLECTION_INTERVAL;
}

void handles_restore(Script *script) {
    Handles *handles = &script->handles;
    for (int32_t i = 0; i < handles->objects.count; i++)
        if (script_object_by_id(script, handles->objects.items[i]))
            *slot_entry(handles, handles->objects.items[i]) = FIRST_HANDLE + i;
}

void handles_free(Handles *handles) {
    for (int32_t kind = 0; kind < POOL_KINDS; kind++) array_free(&handles->by_slot[kind]);
    array_free(&handles->marks);
}

void handles_refuse(Script *script) {
    jass_fail(script->vm, "the script holds more than %d handles", MAX_HANDLES);
    ration_interrupt(&script->ration);
    script->handles.until_collection -= script->handles.until_collection > 0;
}

Handle handle_of(Script *script, const void *object) {
    if (!object) return 0;
    Handles *handles = &script->handles;
    Id id = *(const Id *)object;
    Handle *known = slot_entry(handles, id);
    if (*known && handles->objects.items[*known - FIRST_HANDLE] == id) return *known;

    if (handles->spare.count) {
        *known = array_pop(&handles->spare);
    } else if (handles->objects.count < MAX_HANDLES) {
        *known = FIRST_HANDLE + handles->objects.count;
        array_push(&handles->objects, 0);
    } else {
        handles_refuse(script);
        return 0;
    }
    handles->objects.items[*known - FIRST_HANDLE] = id;
    handles->until_collection--;
    if (script->report->insight.handles) handle_log_note(script->report->insight.handles, script, *known);
    return *known;
}

Handle handle_known(const Script *script, Id id) {
    const HandleArray *by_slot = &script->handles.by_slot[id_kind(id)];
    Handle handle = id_slot(id) < by_slot->count ? by_slot->items[id_slot(id)] : 0;
    return handle && script->handles.objects.items[handle - FIRST_HANDLE] == id ? handle : 0;
}

void handle_mark(void *script, Handle handle) {
    Bytes *marks = &((Script *)script)->handles.marks;
    uint32_t index = (uint32_t)handle - FIRST_HANDLE;
    if (index < (uint32_t)marks->count) marks->items[index] = true;
}

static void mark_texts(Script *script, const Responses *responses) {
    jass_mark_string(script->vm, responses->text);
    jass_mark_string(script->vm, responses->matched_text);
}

static void mark_responses(Script *script, const Responses *responses) {
    const Handle held[] = {responses->trigger, responses->subject, responses->other, responses->source,
                           responses->detail};
    for (int32_t i = 0; i < COUNT_OF(held); i++) handle_mark(script, held[i]);
    for (int32_t i = 0; i < COUNT_OF(responses->enumerated); i++) {
        handle_mark(script, responses->filtered[i]);
        handle_mark(script, responses->enumerated[i]);
    }
    mark_texts(script, responses);
}

int64_t script_mark_strings(void *host) {
    Script *script = host;
    Id brain = script->brain ? script->brain->id : 0;
    int64_t work = script->hashtables.any.slot_count;
    pool_each (table, &script->hashtables)
        if (table->brain == brain) work += hashtable_mark(script, table, script->vm);
    if (brain) return work + brain_mark_sleepers(script->brain, NULL);
    if (script->vm != script->map_vm) return work;
    mark_texts(script, &script->responses);
    array_each (text, &script->outer_texts) jass_mark_string(script->vm, *text);
    array_each (run, &script->waiting) {
        jass_mark_thread(script->vm, &run->thread, NULL);
        mark_texts(script, &run->responses);
    }
    return work + script->waiting.count;
}

int64_t handles_mark_held(Script *script) {
    script->handles.marks.count = 0;
    array_resize(&script->handles.marks, script->handles.objects.count);
    int64_t work = script->handles.objects.count + jass_mark_globals(script->vm, handle_mark);
    array_each (run, &script->waiting) {
        jass_mark_thread(script->vm, &run->thread, handle_mark);
        mark_responses(script, &run->responses);
    }
    array_each (crossing, &script->crossings) handle_mark(script, crossing->unit);
    pool_each (table, &script->hashtables) {
        const Brain *brain = pool_get(&script->brains, table->brain);
        work += hashtable_mark(script, table, brain ? brain->vm : script->vm);
    }
    return work + brains_collect(script);
}

static void sweep_handles(Script *script) {
    Handles *handles = &script->handles;
    for (int32_t i = 0; i < handles->objects.count; i++) {
        Id *id = &handles->objects.items[i];
        if (!*id || handles->marks.items[i] || script_object_by_id(script, *id)) continue;
        *id = 0;
        array_push(&handles->spare, FIRST_HANDLE + i);
    }
}

void script_collect(Script *script) {
    // Strings may differ between machines, so their number must not decide when handles are reused.
    bool handles_are_due = script->handles.until_collection <= 0;
    if (!handles_are_due && !jass_wants_collection(script->vm)) return;
    int64_t work = handles_mark_held(script);
    jass_sweep_strings(script->vm);
    if (!handles_are_due) return;
    audiences_prune(script);
    sweep_handles(script);
    script->handles.until_collection = int_clamp(work / 16, MIN_COLLECTION_INTERVAL, MAX_HANDLES);
}
