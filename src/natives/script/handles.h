// The numbers that scripts know objects by. An object gets one when a script first sees it. A number is reused only
// once its object is gone and a collection has found no script value that still holds it, so an old handle never
// names a new object.
#pragma once

#include "base/schema.h"

typedef int32_t Handle;
typedef struct Script Script;

enum { FIRST_HANDLE = 0x100000, FIRST_PLAYER_HANDLE = 0x100008, MAX_HANDLES = 1 << 23 };

typedef Array(Handle) HandleArray;

typedef struct Handles {
    IdArray objects;   // by handle, from FIRST_HANDLE; zero while a number is unused
    HandleArray spare; // the next to be reused comes last
    int32_t until_collection;

    HandleArray by_slot[POOL_KINDS];
    Bytes marks;
} Handles;

extern const Schema handles_schema;

void handles_start(Script *script);
void handles_restore(Script *script);
void handles_free(Handles *handles);

static inline bool handles_are_used_up(const Handles *handles) {
    return handles->objects.count >= MAX_HANDLES && !handles->spare.count;
}
// The fault of a thread that needs a handle then.
void handles_refuse(Script *script);

// For any pooled object. NULL gives the null handle.
Handle handle_of(Script *script, const void *object);
// Zero for an object that no script has seen.
Handle handle_known(const Script *script, Id id);
// The first half of a collection: sets `marks` for what scripts hold. Returns about how many values it read.
int64_t handles_mark_held(Script *script);
// Frees handles and strings that nothing refers to, when enough have been made. No thread may be running.
void script_collect(Script *script);
// The machines' `mark_strings` hook.
int64_t script_mark_strings(void *host);
// A JassHandleVisitor, for whatever holds handles during a collection.
void handle_mark(void *script, Handle handle);
