// A player's AI script: a program with its own globals, strings and threads, which shares the world and its handles.
#pragma once

#include "ai/computer.h"
#include "natives/script/handles.h"
#include "natives/script/threads.h"

typedef struct BrainThread {
    JassThread thread;
    Time wakes;
} BrainThread;

// From the map's CommandAI.
typedef struct BrainCommand {
    int32_t command, data;
} BrainCommand;

typedef struct Brain {
    Id id;
    char *path;
    Computer computer;
    JassMemory memory;
    Array(BrainThread) sleepers;
    int32_t threads_started;
    Array(BrainCommand) commands; // a stack
    bool is_paused;
    Code skill_chooser;
    Rawcode choosing_hero; // what the chooser is being asked about
    int32_t choosing_level;

    const JassProgram *program;
    JassVm *vm;
    Time requested_sleep;
} Brain;

extern const Schema brain_schema;

// By the name that a map gives it.
bool brain_read_script(const Content *content, const char *path, Bytes *text, Error *error);
// With common.j and common.ai before it. NULL on failure.
JassProgram *brain_compile(const Content *content, const char *path, Error *error);
// NULL when the player runs no script.
Brain *brain_of(const Script *script, const Player *player);
// Runs the script's `main` up to its first sleep. One that is missing or does not compile is a script error.
void brain_start(Script *script, Player *player, const char *path, bool is_melee);
void brain_start_thread(Script *script, Brain *brain, Code function);

void brains_step(Script *script);
void brains_hear(Script *script, const Event *event);
// For a collection. Returns how many there are.
int64_t brain_mark_sleepers(const Brain *brain, JassHandleVisitor visit);
// Marks the handles that they hold, and frees their unused strings. Returns how many values it read.
int64_t brains_collect(Script *script);
bool brains_restore(Script *script, Error *error);
void brains_free(Script *script);
