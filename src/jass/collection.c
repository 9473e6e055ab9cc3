// Collects strings in the middle of running threads. It reads them in the terms of the source, as a save would, so
// that what is freed depends neither on the code made nor on what registers held before.
#include "jass/machine.h"

static int64_t mark_frame(JassVm *vm, const Routine *routine, const CallSite *site, const Value *registers) {
    int64_t read = site->local_count + site->operand_count;
    for (int32_t i = 0; i < site->local_count; i++) {
        const LocalInfo *local = &routine->locals[i];
        if (local->type != VALUE_STRING) continue;
        if (local->is_array) {
            const JassArray *array = &vm->local_arrays.items[registers[i].integer];
            array_each (value, &array->values) jass_mark_string(vm, *value);
            read += array->values.count;
        } else if (local->flag == NONE || registers[local->flag].integer) {
            jass_mark_string(vm, registers[i].integer);
        }
    }
    for (int32_t i = 0, next = site->last_operand; i < site->operand_count; i++) {
        const HeldOperand *operand = &vm->program->operands.items[next];
        if (operand->type == VALUE_STRING)
            jass_mark_string(vm, operand->is_constant ? operand->value : registers[operand->value].integer);
        next = operand->previous;
    }
    return read;
}

// A frame can only have stopped at a call, at a new string, or at the assignment of a watched real.
static int64_t mark_stopped_at(JassVm *vm, const Instruction *at, const Value *registers) {
    const JassProgram *program = vm->program;
    const Routine *routine = &program->routines.items[program_origin(program, at)->routine];
    if (at->opcode == OP_SET_GLOBAL_CHECKED)
        return mark_frame(vm, routine, &(CallSite){.local_count = routine->local_count}, registers);
    if (at->opcode == OP_COLLECT) {
        jass_mark_string(vm, registers[at->a].integer);
        return mark_frame(vm, routine, &program->string_sites.items[at->b], registers);
    }
    // A native may still read its arguments. An integer that looks like an id keeps a string a little longer.
    for (int32_t i = 0; at->opcode == OP_CALL_NATIVE && i < program->natives.items[at->b].parameter_count; i++)
        jass_mark_string(vm, registers[at->c + i].integer);
    return mark_frame(vm, routine, program_call_site(program, at), registers);
}

static int64_t mark_running(JassVm *vm, const Thread *thread) {
    int64_t read = 0;
    const Value *registers = thread->bottom;
    for (const Caller *call = thread->calls; call < thread->calls_end; call++) {
        registers += (*call)->a;
        read += mark_stopped_at(vm, call + 1 < thread->calls_end ? call[1] : thread->at, registers);
    }
    return read;
}

// A large table of the host's is not read again and again for a little garbage, unless memory is running out.
static bool is_worth_it(const JassVm *vm) {
    int64_t new_bytes = vm->memory->new_bytes;
    return jass_wants_collection(vm) && (new_bytes / (int64_t)sizeof(Value) >= vm->memory->values_read ||
                                         new_bytes >= vm->memory_limit - vm->host_bytes - jass_memory_used(vm));
}

void machine_collect(JassVm *vm) {
    if (!vm->hooks.mark_strings || !is_worth_it(vm)) return;
    int64_t read = vm->memory->literal_count + jass_mark_globals(vm, NULL) + vm->hooks.mark_strings(vm->hooks.host);
    for (const Thread *thread = vm->thread; thread; thread = thread->outer) read += mark_running(vm, thread);
    jass_sweep_strings(vm);
    vm->memory->values_read = read;
    *vm->hooks.work_left -= read;
}
