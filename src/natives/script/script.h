// The map's script at run time: its machine, its objects and its waiting threads.
#pragma once

#include "base/retail_random.h"
#include "natives/ai/brain.h"
#include "natives/ai/programs.h"
#include "natives/report.h"
#include "natives/script/game_cache.h"
#include "natives/script/hashtable.h"
#include "natives/script/ration.h"
#include "natives/script/region_bands.h"
#include "natives/script/storage.h"
#include "natives/script/threads.h"
#include "stage/stage.h"

// In bytes, of the text that a native is given. Short text is not worth counting as work.
enum { SHORT_TEXT = 64, MAX_NATIVE_TEXT = 1 << 16 };

typedef enum TestStatus { TEST_NONE, TEST_RUNNING, TEST_PASSED, TEST_FAILED } TestStatus;

// A region crossing whose filter has passed. Its trigger runs a moment later.
typedef struct Crossing {
    Id registration;
    Handle unit;
} Crossing;

struct Script {
    // The game sets these, and keeps what they point to in place.
    World *world;
    Stage *stage;
    Report *report;
    CommandQueue *commands;
    const JassProgram *program;
    BrainPrograms *brain_programs;
    Pool *pools[POOL_KINDS];

    JassMemory memory;
    Handles handles;
    PoolOf(Location) locations;
    PoolOf(Rect) rects;
    PoolOf(Region) regions;
    PoolOf(Group) groups;
    PoolOf(Force) forces;
    PoolOf(Timer) timers;
    PoolOf(BoolExpr) bool_exprs;
    PoolOf(Trigger) triggers;
    PoolOf(TriggerCondition) conditions;
    PoolOf(TriggerAction) actions;
    PoolOf(Registration) registrations;
    PoolOf(Audience) audiences;
    PoolOf(Hashtable) hashtables;
    PoolOf(UnitPool) unit_pools;
    PoolOf(ItemPool) item_pools;
    PoolOf(GameCache) game_caches;
    PoolOf(Brain) brains;
    Storage storage;
    int64_t operation_limit;
    Ration ration;
    RetailRandom item_random; // for ChooseRandomItem
    IdArray function_exprs;   // by Code: Condition and Filter share one handle for each function
    IdArray watched_regions;  // those with a registration
    IdArray polled;           // registrations that are looked at every few steps
    Array(Crossing) crossings;
    RunArray waiting; // in the order they began to wait
    uint64_t runs_started;
    int32_t syncs_started;             // how often a thread has waited for the other machines
    int32_t syncs_heard[PLAYER_SLOTS]; // the same, plus one, as each machine has told it; zero for no machine
    TestStatus test_status;
    char *test_failure;

    JassVm *map_vm;
    JassVm *preload_machine; // while a preload file runs
    JassVm *preload_vm;      // the same, but not while the map's triggers run inside it
    JassVm *vm;              // the one that is running: the map's, or else that of
    Brain *brain;            // this AI script
    KeyLookup audience_slots;
    RegionBands region_bands;
    Responses responses;         // the running thread's
    Array(StringId) outer_texts; // of the responses that those have set aside
    Wait requested_wait;
    Event *pending_damage; // while damage triggers run
    bool is_failing_test;
    const ScriptError *last_error;
    IdArray scratch; // a stack of lists that are being walked while scripts run; address it by index
    int32_t filter_depth;
    int32_t waiting_gaps; // places in `waiting` whose run has left, until the list is closed up
    bool is_resuming;
    int32_t run_waiters; // the threads that wait for another run
};

extern const Schema script_schema;

// `is_loaded` says whether the state came from a snapshot, or fresh from schema_init.
bool script_start(Script *script, bool is_loaded, Error *error);
// For one that schema_copy made.
void script_start_copy(Script *script, Report *report);
// Whether a thread of the map or of an AI is in the middle of a call.
bool script_is_running(const Script *script);
JassVm *script_new_machine(Script *script, const JassProgram *program, JassMemory *memory, Error *error);
// Frees what schema_free does not.
void script_free(Script *script);
// The world's Listener.
void script_hear(void *user, Event *event);
// Polls the events that need it, and wakes sleepers.
void script_step(Script *script);

// Counts work before it is done. False when it must not be, because a limit has ended the running thread.
static inline bool script_spend(Script *script, int64_t work, MemoryUse use) {
    return __builtin_expect((script->ration.fuel -= work) >= 0, 1) || ration_check(script, use);
}
// The same for text that a native goes through or keeps.
bool script_take_text(Script *script, size_t size);

// The same for a list that is about to be pushed onto `scratch`.
bool scratch_has_room(Script *script, int32_t count);

// Makes an AI script, or with NULL the map's, the one that natives serve. Returns the one before.
static inline Brain *script_switch(Script *script, Brain *brain) {
    Brain *before = script->brain;
    script->brain = brain;
    script->vm = brain ? brain->vm : script->preload_vm ? script->preload_vm : script->map_vm;
    return before;
}

// Whenever the world's `script_random` has been seeded.
static inline void script_seed_items(Script *script) {
    enum { RETAIL_ITEM_GENERATOR = 35 };
    script->item_random = retail_random_offspring(script->world->script_random, RETAIL_ITEM_GENERATOR);
}

// NULL when it is gone.
static inline void *script_object_by_id(const Script *script, Id id) {
    const Pool *pool = script->pools[id_kind(id)];
    return pool ? any_pool_get(pool, id) : NULL;
}

// NULL when the handle is null or stale, or names an object of another kind.
static inline void *script_object(const Script *script, Handle handle, int32_t kind) {
    uint32_t index = (uint32_t)handle - FIRST_HANDLE;
    if (index >= (uint32_t)script->handles.objects.count) return NULL;
    Id id = script->handles.objects.items[index];
    if (kind == KIND_WIDGET) return world_widget(script->world, id);
    return any_pool_get(script->pools[kind], id);
}

static inline StringId script_string(Script *script, const char *text) {
    return text ? jass_string_new(script->vm, span_of(text)) : 0;
}
Location *location_new(Script *script, Vec2 point);
// Text as the player sees it: a map's "TRIGSTR_012" is looked up.
const char *script_shown_text(Script *script, const char *text);
// The first failure stands. `error` may be NULL.
void script_fail_test(Script *script, const ScriptError *error);
