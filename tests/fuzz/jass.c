// The JASS compiler, and the machine on whatever compiles. Natives have their real signatures and do next to nothing.
#include "fuzz/target.h"
#include "jass/vm.h"
#include "natives/library.h"

enum { OPERATIONS = 3000, MEMORY = 1 << 20, MOST_FUNCTIONS = 6, MOST_WAITS = 4, MOST_THREADS = 50 };

typedef struct Host {
    JassVm *vm;
    int32_t threads;
} Host;

static Array(JassNative) natives;
static JassLibrary library;

static Value do_nothing(UNUSED void *user, UNUSED const Value *arguments) { return (Value){0}; }

static Value wait(void *user, UNUSED const Value *arguments) {
    jass_wait(((Host *)user)->vm);
    return (Value){0};
}

static Value call_back(void *user, const Value *arguments) {
    Host *host = user;
    if (host->threads++ < MOST_THREADS) jass_call(host->vm, arguments[1].integer, NULL, &(Value){0});
    return (Value){0};
}

static Value make_string(void *user, const Value *arguments) {
    char *text = text_format("%d", arguments[0].integer);
    Value string = {.integer = jass_string_new(((Host *)user)->vm, span_of(text))};
    free(text);
    return string;
}

static void hear_fault(UNUSED void *user, const JassFault *fault) {
    require(*fault->message && fault->file);
    for (int32_t i = 0; i < fault->stack_depth; i++) require(*fault->stack[i]);
}

static void hear_unbound(UNUSED void *user, const char *name) { require(*name); }

static void run_function(const JassProgram *program, JassVm *vm, Code function) {
    JassThread thread = {0};
    JassOutcome outcome = jass_call(vm, function, &thread, &(Value){0});
    for (int32_t waits = 0; outcome == JASS_WAITING && waits < MOST_WAITS; waits++) {
        require(jass_thread_fits(program, &thread));
        jass_mark_globals(vm, NULL);
        jass_mark_thread(vm, &thread, NULL);
        jass_sweep_strings(vm);
        outcome = jass_resume(vm, &thread);
    }
    schema_free(&jass_thread_schema, &thread);
}

static void run_program(const JassProgram *program) {
    Host host = {0};
    JassMemory memory = {0};
    Error error;
    JassHooks hooks = {.host = &host, .fault = hear_fault, .unbound_native = hear_unbound};
    host.vm = jass_vm_new(program, &memory, hooks, OPERATIONS, &error);
    require(host.vm);
    jass_set_memory_limit(host.vm, MEMORY);
    jass_init_globals(host.vm);
    for (Code function = jass_function_count(program), left = MOST_FUNCTIONS; function > 0 && left > 0;
         function--, left--)
        run_function(program, host.vm, function);
    jass_vm_free(host.vm);
    schema_free(&jass_memory_schema, &memory);
}

// The input's size picks the options.
static void run_jass(Span input) {
    Error error = {0};
    JassCompileOptions options = {.library = &library, .without_optimiser = input.size % 3 == 0};
    JassProgram *program = jass_compile(&(JassSource){"input.j", input, input.size % 4 == 0}, 1, &options, &error);
    if (!require_cause(program, &error)) return;
    fuzz_count_share("compiled");
    run_program(program);
    jass_program_free(program);
}

static void seed_jass(Seeds *seeds) {
    library = natives_library(true);
    for (int32_t i = 0; i < library.native_count; i++) {
        JassNative native = library.natives[i];
        native.call = strcmp(native.name, "TriggerSleepAction") == 0 ? wait
                      : strcmp(native.name, "ForForce") == 0         ? call_back
                      : strcmp(native.name, "I2S") == 0              ? make_string
                                                                     : do_nothing;
        array_push(&natives, native);
    }
    library.natives = natives.items;
    seeds_add_files(seeds, "tests/fuzz/seed.j");
    seeds_add_files(seeds, "tests/fixtures/vigil/war3map.j");
    seeds_add_files(seeds, "tests/scripts/stage_*.j");
}

const FuzzTarget fuzz_targets[] = {
    {"jass", run_jass, seed_jass, .max_size = 6000, .rounds = 500, .mutate = mutate_text}, {0}};
