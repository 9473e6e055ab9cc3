// Turns a running thread into the terms of the source and back.
#include "jass/machine.h"

enum { FRAME_OVERHEAD = 128 }; // roughly what a stored frame costs beyond its values

// NULL when the program has no such call.
static const CallSite *site_of(const JassProgram *program, const JassFrame *frame) {
    const Routine *routine = program_function(program, frame->function);
    if (!routine || frame->call < 0 || frame->call >= routine->site_count) return NULL;
    return &program->sites.items[routine->first_site + frame->call];
}

static int64_t stored_bytes(const JassThread *thread) {
    int64_t bytes = 0;
    array_each (frame, &thread->frames) {
        bytes += FRAME_OVERHEAD + ((int64_t)frame->locals.count + frame->operands.count) * (int64_t)sizeof(Value);
        array_each (array, &frame->arrays) bytes += array_bytes(array);
    }
    return bytes;
}

static void store_frame(JassVm *vm, const Instruction *call, const Value *registers, JassFrame *frame) {
    const JassProgram *program = vm->program;
    const Routine *routine = &program->routines.items[program_origin(program, call)->routine];
    const CallSite *site = program_call_site(program, call);
    frame->function = routine->code;
    frame->call = (int32_t)(site - program->sites.items) - routine->first_site;

    array_resize(&frame->locals, site->local_count);
    for (int32_t i = 0; i < site->local_count; i++) {
        const LocalInfo *local = &routine->locals[i];
        if (local->is_array) {
            JassArray *array = &vm->local_arrays.items[registers[i].integer];
            array_push(&frame->arrays, *array);
            vm->array_bytes -= array_bytes(array);
            *array = (JassArray){0};
        } else if (local->flag != NONE && !registers[local->flag].integer) {
            array_push(&frame->unassigned, i);
        } else {
            frame->locals.items[i] = registers[i].integer;
        }
    }
    array_resize(&frame->operands, site->operand_count);
    for (int32_t i = site->operand_count - 1, next = site->last_operand; i >= 0; i--) {
        const HeldOperand *operand = &program->operands.items[next];
        frame->operands.items[i] = operand->is_constant ? operand->value : registers[operand->value].integer;
        next = operand->previous;
    }
}

bool machine_store_thread(JassVm *vm, const Thread *thread, Value result, JassThread *stored) {
    JassThread waiting = {0};
    if (vm->program->natives.items[thread->at->b].result != VALUE_NOTHING) waiting.result = result.integer;
    array_resize(&waiting.frames, (int32_t)(thread->calls_end - thread->calls));
    const Value *registers = thread->bottom;
    for (int32_t f = 0; f < waiting.frames.count; f++) {
        registers += thread->calls[f]->a;
        const Instruction *call = f + 1 < waiting.frames.count ? thread->calls[f + 1] : thread->at;
        store_frame(vm, call, registers, &waiting.frames.items[f]);
    }
    int64_t bytes = stored_bytes(&waiting);
    if (!machine_has_room(vm, bytes)) {
        schema_free(&jass_thread_schema, &waiting);
        return false;
    }
    vm->memory->waiting_bytes += bytes;
    *stored = waiting;
    return true;
}

static bool frame_fits(const JassProgram *program, const JassFrame *frame) {
    const CallSite *site = site_of(program, frame);
    if (!site || frame->locals.count != site->local_count || frame->operands.count != site->operand_count) return false;
    const LocalInfo *locals = program_function(program, frame->function)->locals;
    int32_t array_count = 0;
    for (int32_t i = 0; i < site->local_count; i++) array_count += locals[i].is_array;
    array_each (array, &frame->arrays) {
        if (array->values.count > JASS_ARRAY_SIZE) return false;
    }
    array_each (local, &frame->unassigned) {
        if (*local < 0 || *local >= site->local_count || locals[*local].flag == NONE) return false;
    }
    return frame->arrays.count == array_count;
}

bool jass_thread_fits(const JassProgram *program, const JassThread *thread) {
    if (thread->frames.count < 1 || thread->frames.count > JASS_MAX_NESTING) return false;
    int32_t callee_entry = NONE;
    array_each (frame, &thread->frames) {
        if (!frame_fits(program, frame)) return false;
        if (frame != thread->frames.items && program_function(program, frame->function)->entry != callee_entry)
            return false;
        int32_t instruction = site_of(program, frame)->instruction;
        const Instruction *call = &program->code.items[instruction];
        callee_entry = call->opcode == OP_CALL ? instruction + call->c : NONE;
    }
    return callee_entry == NONE;
}

static void restore_frame(JassVm *vm, JassFrame *frame, Value *registers) {
    const JassProgram *program = vm->program;
    const Routine *routine = program_function(program, frame->function);
    const LocalInfo *locals = routine->locals;
    for (int32_t i = 0; i < routine->local_count; i++)
        if (locals[i].flag != NONE) registers[locals[i].flag].integer = i < frame->locals.count;
    for (int32_t i = 0, next_array = 0; i < frame->locals.count; i++) {
        registers[i].integer = locals[i].is_array ? vm->local_arrays.count : frame->locals.items[i];
        if (!locals[i].is_array) continue;
        JassArray *array = &frame->arrays.items[next_array++];
        array_push(&vm->local_arrays, *array);
        vm->array_bytes += array_bytes(array);
        *array = (JassArray){0};
    }
    array_each (local, &frame->unassigned) registers[locals[*local].flag].integer = false;
    for (int32_t i = frame->operands.count - 1, next = site_of(program, frame)->last_operand; i >= 0; i--) {
        const HeldOperand *operand = &program->operands.items[next];
        if (operand->is_temporary) registers[operand->value].integer = frame->operands.items[i];
        next = operand->previous;
    }
}

Value *machine_restore_thread(JassVm *vm, Thread *thread, JassThread *stored) {
    const Instruction *code = vm->program->code.items, *call = &code[THREAD_CALL];
    Value *registers = thread->bottom;
    thread->calls_end = thread->calls;
    array_each (frame, &stored->frames) {
        *thread->calls_end++ = call;
        registers += call->a;
        call = thread->at = &code[site_of(vm->program, frame)->instruction];
        if (registers > vm->stack_limit) {
            jass_fail(vm, "the script's stack is full");
            return NULL;
        }
        restore_frame(vm, frame, registers);
    }
    registers[call->a].integer = stored->result;
    thread->at = call + 1;
    return registers;
}

void machine_forget_thread(JassVm *vm, const JassThread *stored) {
    int64_t left = vm->memory->waiting_bytes - stored_bytes(stored);
    vm->memory->waiting_bytes = left > 0 ? left : 0;
}

static void mark_frame(JassVm *vm, const JassFrame *frame, JassHandleVisitor visit) {
    const JassProgram *program = vm->program;
    const LocalInfo *locals = program_function(program, frame->function)->locals;
    for (int32_t i = 0, next_array = 0; i < frame->locals.count; i++) {
        machine_mark_value(vm, locals[i].type, frame->locals.items[i], visit);
        if (!locals[i].is_array) continue;
        const JassArray *array = &frame->arrays.items[next_array++];
        array_each (value, &array->values) machine_mark_value(vm, locals[i].type, *value, visit);
    }
    for (int32_t i = frame->operands.count - 1, next = site_of(program, frame)->last_operand; i >= 0; i--) {
        machine_mark_value(vm, program->operands.items[next].type, frame->operands.items[i], visit);
        next = program->operands.items[next].previous;
    }
}

void jass_mark_thread(JassVm *vm, const JassThread *thread, JassHandleVisitor visit) {
    const JassProgram *program = vm->program;
    if (!jass_thread_fits(program, thread)) return;
    array_each (frame, &thread->frames) mark_frame(vm, frame, visit);
    const Instruction *call = &program->code.items[site_of(program, array_last(&thread->frames))->instruction];
    machine_mark_value(vm, program->natives.items[call->b].result, thread->result, visit);
    vm->marked_thread_bytes += stored_bytes(thread);
}
