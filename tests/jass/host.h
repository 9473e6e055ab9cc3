// A small host for scripts under test. Its natives:
//   Log(string), Int(integer), Real(real)  append to the log, each followed by a space
//   Text(integer), Wait(), Run(code), RunAndLog(code, string), Fail(string)
//   Echo(integer), EchoText(string), EchoUnit(unit)  return their argument, after waiting if `echo_waits`
//   Unit(integer) gives that handle, and Keep(agent) takes any
#pragma once

#include "jass/vm.h"

#include <criterion/criterion.h>

typedef struct Host {
    JassProgram *program;
    JassMemory memory;
    JassVm *vm;
    JassThread thread;
    int64_t operation_limit;
    bool echo_waits, without_optimiser;
    char log[4096];
    char fault[256], stack[256]; // of the first: "line:column: message", and its innermost calls
    int32_t fault_count;
    int32_t collections; // in running threads
} Host;

extern Host host;
extern const JassLibrary host_library;

// For each suite's `.fini`.
void host_stop(void);
// Compiles without `strict`, and initialises the globals.
void host_start(const char *script);
void host_start_sources(const JassSource *sources, int32_t count);
// Into `host.thread`, if it waits.
JassOutcome host_call(const char *function);
// Saves the memory and the thread, and goes on from the save in a new machine.
void host_reload(void);
// Runs `main` to its end, reloading at every wait, and returns the log.
const char *host_finish(void);
const char *run_script(const char *script);
const char *run_body(const char *body_of_main);
// The message, or "" when it compiles.
const char *compile_error(const char *script, bool strict);

void append(Bytes *text, const char *format, ...) PRINTF_LIKE(2);
// `before` `count` times, `middle`, and `after` `count` times. The caller frees it.
char *nested(const char *before, const char *middle, const char *after, int32_t count);

#define MAIN(body) "function main takes nothing returns nothing\n" body "\nendfunction\n"
#define FUNCTION(name, takes, returns, body) \
    "function " name " takes " takes " returns " returns "\n" body "\nendfunction\n"
#define GLOBALS(declarations) "globals\n" declarations "\nendglobals\n"
#define expect_text(actual, expected)                                                    \
    do {                                                                                 \
        const char *got = (actual), *wanted = (expected);                                \
        cr_expect(strcmp(got, wanted) == 0, "got \"%s\", expected \"%s\"", got, wanted); \
    } while (0)
