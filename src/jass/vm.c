// A machine and its memory.
#include "jass/machine.h"

#include <inttypes.h>

SCHEMA(jass_array_schema, JassArray, ARRAY_FIELD(JassArray, values, i32_schema));
SCHEMA(jass_frame_schema, JassFrame, FIELD(JassFrame, function), FIELD(JassFrame, call),
       ARRAY_FIELD(JassFrame, locals, i32_schema), ARRAY_FIELD(JassFrame, unassigned, i32_schema),
       ARRAY_FIELD(JassFrame, arrays, jass_array_schema), ARRAY_FIELD(JassFrame, operands, i32_schema));
SCHEMA(jass_thread_schema, JassThread, ARRAY_FIELD(JassThread, frames, jass_frame_schema), FIELD(JassThread, result));
SCHEMA(jass_string_schema, JassString, FIELD(JassString, text), FIELD(JassString, pinned),
       DERIVED_FIELD(JassString, marked), DERIVED_FIELD(JassString, size));
SCHEMA(jass_memory_schema, JassMemory, ARRAY_FIELD(JassMemory, globals, i32_schema),
       ARRAY_FIELD(JassMemory, global_flags, u8_schema), ARRAY_FIELD(JassMemory, arrays, jass_array_schema),
       FIELD(JassMemory, literal_count), ARRAY_FIELD(JassMemory, strings, jass_string_schema),
       FIELD(JassMemory, new_bytes), FIELD(JassMemory, waiting_bytes), FIELD(JassMemory, values_read));

// Far beyond any run, with room left for the negative charges of jumps.
static const int64_t NO_OPERATION_LIMIT = INT64_MAX / 2;

static void prepare_memory(const JassProgram *program, JassMemory *memory) {
    array_resize(&memory->globals, program->globals.count);
    array_resize(&memory->global_flags, program->globals.count);
    array_resize(&memory->arrays, program->arrays.count);
    memory->literal_count = program->literals.count;
    for (int32_t g = 0; g < program->globals.count; g++)
        memory->global_flags.items[g] = program->globals.items[g].has_initialiser ? GLOBAL_ASSIGNED : 0;
}

static bool is_byte_count(int64_t bytes) { return bytes >= 0 && bytes <= INT64_MAX / 4; }

// Values need no check: any bits are safe as any type.
static bool memory_fits(const JassProgram *program, const JassMemory *memory) {
    array_each (array, &memory->arrays) {
        if (array->values.count > JASS_ARRAY_SIZE) return false;
    }
    return memory->globals.count == program->globals.count && memory->global_flags.count == program->globals.count &&
           memory->arrays.count == program->arrays.count && memory->literal_count == program->literals.count &&
           memory->strings.count <= JASS_MEMORY_LIMIT / 16 && is_byte_count(memory->new_bytes) &&
           is_byte_count(memory->waiting_bytes);
}

JassVm *jass_vm_new(const JassProgram *program, JassMemory *memory, JassHooks hooks, int64_t operation_limit,
                    Error *error) {
    if (!memory->globals.count && !memory->arrays.count && !memory->literal_count && !memory->strings.count)
        prepare_memory(program, memory);
    JassVm *vm = memory_new(1, sizeof *vm);
    vm->program = program;
    vm->memory = memory;
    vm->hooks = hooks;
    if (!hooks.work_left) vm->hooks.work_left = &vm->unmetered;
    vm->operation_limit =
        operation_limit > 0 && operation_limit < NO_OPERATION_LIMIT ? operation_limit : NO_OPERATION_LIMIT;
    vm->memory_limit = JASS_MEMORY_LIMIT;
    if (!memory_fits(program, memory) || !machine_index_strings(vm)) {
        jass_vm_free(vm);
        error_set(error, ERROR_INPUT, "the saved variables do not fit the script");
        return NULL;
    }
    array_each (array, &memory->arrays) vm->array_bytes += array_bytes(array);
    return vm;
}

JassVm *jass_vm_copy(const JassVm *original, JassMemory *memory, const Copying *copying) {
    JassVm *vm = memory_copy(original, 1, sizeof *vm);
    vm->memory = memory;
    vm->hooks.host = copy_of(copying, vm->hooks.host);
    vm->hooks.work_left = vm->hooks.work_done ? copy_of(copying, vm->hooks.work_left) : &vm->unmetered;
    vm->stacks = NULL;
    vm->profile = NULL;
    vm->cost_numbers = NULL;
    array_unshare(&vm->local_arrays);
    machine_unshare_string_index(vm);
    return vm;
}

bool jass_is_running(const JassVm *vm) { return vm->thread; }

void jass_vm_free(JassVm *vm) {
    if (!vm) return;
    machine_free_string_index(vm);
    array_free(&vm->local_arrays);
    free(vm->cost_numbers);
    free(vm->stacks);
    free(vm);
}

void jass_set_memory_limit(JassVm *vm, int64_t bytes) {
    vm->memory_limit = bytes < JASS_MEMORY_LIMIT ? bytes : JASS_MEMORY_LIMIT;
}

void jass_set_host_memory(JassVm *vm, int64_t bytes) { vm->host_bytes = bytes; }

int64_t jass_memory_used(const JassVm *vm) { return vm->string_bytes + vm->array_bytes + vm->memory->waiting_bytes; }

bool machine_has_room(JassVm *vm, int64_t bytes) {
    enum { BYTES_PER_WORK = 4 };
    if (jass_memory_used(vm) + vm->host_bytes + bytes <= vm->memory_limit)
        return machine_spend(vm, bytes / BYTES_PER_WORK);
    jass_fail(vm, "the script needs more than %" PRId64 " MiB of memory", vm->memory_limit >> 20);
    return false;
}

bool machine_grow_array(JassVm *vm, JassArray *array, int32_t index) {
    int64_t added = (index + 1) * (int64_t)sizeof(Value) - array_bytes(array);
    if (!machine_has_room(vm, added)) return false;
    vm->array_bytes += added;
    array_resize(&array->values, index + 1);
    return true;
}

void machine_drop_arrays(JassVm *vm, int32_t first) {
    while (vm->local_arrays.count > first) {
        JassArray *array = &array_pop(&vm->local_arrays);
        vm->array_bytes -= array_bytes(array);
        array_free(&array->values);
    }
}

int32_t jass_watch_real(JassVm *vm, const char *name) {
    int32_t global = name_lookup_get(&vm->program->global_names, span_of(name));
    if (global == NOT_FOUND || vm->program->globals.items[global].type != VALUE_REAL) return -1;
    vm->memory->global_flags.items[global] |= GLOBAL_WATCHED;
    return global;
}

void machine_mark_value(JassVm *vm, ValueType type, int32_t value, JassHandleVisitor visit) {
    if (type == VALUE_STRING) jass_mark_string(vm, value);
    if (type == VALUE_HANDLE && value && visit) visit(vm->hooks.host, value);
}

int64_t jass_mark_globals(JassVm *vm, JassHandleVisitor visit) {
    const JassMemory *memory = vm->memory;
    int64_t read = memory->globals.count;
    for (int32_t g = 0; g < memory->globals.count; g++)
        machine_mark_value(vm, vm->program->globals.items[g].type, memory->globals.items[g], visit);
    for (int32_t a = 0; a < memory->arrays.count; a++) {
        ValueType type = vm->program->arrays.items[a].type;
        if (type != VALUE_STRING && type != VALUE_HANDLE) continue;
        array_each (value, &memory->arrays.items[a].values) machine_mark_value(vm, type, *value, visit);
        read += memory->arrays.items[a].values.count;
    }
    return read;
}
