#include "host.h"

#include "jass/real.h"

#include <stdio.h>

Host host;

static Value log_text(const char *text) {
    size_t used = strlen(host.log);
    snprintf(host.log + used, sizeof host.log - used, "%s ", text ? text : "(null)");
    return (Value){0};
}

static Value native_log(UNUSED void *user, const Value *arguments) {
    return log_text(jass_string_text(host.vm, arguments[0].integer).data);
}

static Value native_int(UNUSED void *user, const Value *arguments) {
    char text[16];
    snprintf(text, sizeof text, "%d", arguments[0].integer);
    return log_text(text);
}

static Value native_real(UNUSED void *user, const Value *arguments) {
    char text[REAL_TEXT_SIZE];
    return log_text(real_format(arguments[0].real, 0, 3, text).data);
}

static Value native_text(UNUSED void *user, const Value *arguments) {
    char text[16];
    snprintf(text, sizeof text, "%d", arguments[0].integer);
    return (Value){.integer = jass_string_new(host.vm, span_of(text))};
}

static Value native_wait(UNUSED void *user, UNUSED const Value *arguments) {
    jass_wait(host.vm);
    return (Value){0};
}

static Value native_echo(UNUSED void *user, const Value *arguments) {
    if (host.echo_waits) jass_wait(host.vm);
    return arguments[0];
}

static Value native_same(UNUSED void *user, const Value *arguments) { return arguments[0]; }

static Value native_run(UNUSED void *user, const Value *arguments) {
    Code code = arguments[0].integer;
    Value result;
    jass_call(host.vm, code, NULL, &result);
    if (arguments[0].integer != code) abort();
    return result;
}

static Value native_run_and_log(UNUSED void *user, const Value *arguments) {
    const char *text = jass_string_text(host.vm, arguments[1].integer).data;
    native_run(user, arguments);
    return log_text(text);
}

static Value native_fail(UNUSED void *user, const Value *arguments) {
    jass_fail(host.vm, "%s", jass_string_text(host.vm, arguments[0].integer).data);
    return (Value){0};
}

static const JassNative natives[] = {
    {"Log", "string", "nothing", native_log},
    {"Int", "integer", "nothing", native_int},
    {"Real", "real", "nothing", native_real},
    {"Text", "integer", "string", native_text},
    {"Wait", "", "nothing", native_wait},
    {"Run", "code", "integer", native_run},
    {"Fail", "string", "nothing", native_fail},
    {"Echo", "integer", "integer", native_echo},
    {"EchoText", "string", "string", native_echo},
    {"EchoUnit", "unit", "unit", native_echo},
    {"Unit", "integer", "unit", native_same},
    {"Keep", "agent", "nothing", native_same},
    {"RunAndLog", "code string", "nothing", native_run_and_log},
};
static const JassHostType types[] = {{"agent", "handle"}, {"widget", "agent"}, {"unit", "widget"}, {"rect", "agent"}};
static const JassHostConstant constants[] = {{"ANSWER", "integer", 42}};
const JassLibrary host_library = {natives, COUNT_OF(natives), types, COUNT_OF(types), constants, COUNT_OF(constants)};

static void on_fault(UNUSED void *user, const JassFault *fault) {
    if (host.fault_count++) return;
    snprintf(host.fault, sizeof host.fault, "%d:%d: %s", fault->line, fault->column, fault->message);
    for (int32_t i = 0; i < fault->stack_depth && i < 4; i++) {
        size_t used = strlen(host.stack);
        snprintf(host.stack + used, sizeof host.stack - used, "%s%s", i ? ", " : "", fault->stack[i]);
    }
}

static void on_unbound(UNUSED void *user, const char *name) { log_text(name); }

static void on_real_assigned(UNUSED void *user, UNUSED int32_t global, float before, float after) {
    native_real(NULL, &(Value){.real = before});
    native_real(NULL, &(Value){.real = after});
    jass_call(host.vm, jass_find_function(host.program, "Watcher"), NULL, NULL);
}

static int64_t on_collection(UNUSED void *user) {
    jass_mark_thread(host.vm, &host.thread, NULL);
    host.collections++;
    return 0;
}

static void start_machine(void) {
    Error error;
    JassHooks hooks = {.fault = on_fault,
                       .unbound_native = on_unbound,
                       .real_assigned = on_real_assigned,
                       .mark_strings = on_collection};
    host.vm = jass_vm_new(host.program, &host.memory, hooks, host.operation_limit, &error);
    cr_assert(host.vm, "%s", error.message);
}

void host_stop(void) {
    jass_vm_free(host.vm);
    schema_free(&jass_memory_schema, &host.memory);
    schema_free(&jass_thread_schema, &host.thread);
    jass_program_free(host.program);
    host = (Host){.operation_limit = host.operation_limit,
                  .echo_waits = host.echo_waits,
                  .without_optimiser = host.without_optimiser};
}

void host_start_sources(const JassSource *sources, int32_t count) {
    host_stop();
    Error error;
    host.program = jass_compile(
        sources, count, &(JassCompileOptions){.library = &host_library, .without_optimiser = host.without_optimiser},
        &error);
    cr_assert(host.program, "%s", error.message);
    start_machine();
    jass_init_globals(host.vm);
}

void host_start(const char *script) { host_start_sources(&(JassSource){"t.j", span_of(script), false}, 1); }

JassOutcome host_call(const char *function) {
    return jass_call(host.vm, jass_find_function(host.program, function), &host.thread, NULL);
}

static void save_and_load(const Schema *schema, void *object) {
    Bytes saved = {0};
    Error error;
    uint64_t hash = schema_hash(schema, object, HASH_EVERYTHING);
    schema_save(schema, object, &saved);
    schema_free(schema, object);
    memset(object, 0, schema->size);
    cr_assert(schema_load(schema, object, span_of_bytes(&saved), &error), "%s", error.message);
    cr_assert_eq(schema_hash(schema, object, HASH_EVERYTHING), hash);
    array_free(&saved);
}

void host_reload(void) {
    int64_t used = jass_memory_used(host.vm);
    jass_vm_free(host.vm);
    save_and_load(&jass_memory_schema, &host.memory);
    save_and_load(&jass_thread_schema, &host.thread);
    start_machine();
    cr_assert_eq(jass_memory_used(host.vm), used);
}

const char *host_finish(void) {
    for (JassOutcome outcome = host_call("main"); outcome == JASS_WAITING; outcome = jass_resume(host.vm, &host.thread))
        host_reload();
    return host.log;
}

const char *run_script(const char *script) {
    host_start(script);
    return host_finish();
}

const char *run_body(const char *body_of_main) {
    char *script = text_format(MAIN("%s"), body_of_main);
    run_script(script);
    free(script);
    return host.log;
}

const char *compile_error(const char *script, bool strict) {
    static Error error;
    error = (Error){0};
    JassSource source = {"t.j", span_of(script), strict};
    jass_program_free(jass_compile(&source, 1, &(JassCompileOptions){.library = &host_library}, &error));
    return error.message;
}

void append(Bytes *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *part = text_vformat(format, arguments);
    va_end(arguments);
    bytes_append(text, part, strlen(part) + 1);
    text->count--;
    free(part);
}

char *nested(const char *before, const char *middle, const char *after, int32_t count) {
    Bytes text = {0};
    for (int32_t i = 0; i < count; i++) append(&text, "%s", before);
    append(&text, "%s", middle);
    for (int32_t i = 0; i < count; i++) append(&text, "%s", after);
    return (char *)text.items;
}
