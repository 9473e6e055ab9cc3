#include "jass/emit.h"

void emit_instruction(Compiler *compiler, Opcode opcode, int32_t a, int32_t b, int32_t c) {
    JassProgram *program = compiler->program;
    array_push(&program->code, (Instruction){(uint16_t)opcode, (uint16_t)a, b, c, 0});
    array_push(&program->origins, (Origin){program->routines.count - 1, compiler->emitter.position});
}

void emit_charging(Compiler *compiler, Opcode opcode, int32_t a, int32_t b, int32_t c) {
    emit_instruction(compiler, opcode, a, b, c);
    array_last(&compiler->program->code)->cost = compiler->emitter.tally;
    compiler->emitter.tally = 0;
}

void emit_jump(Compiler *compiler, Opcode opcode, int32_t a, int32_t b, Jumps *jumps, int32_t extra) {
    emit_instruction(compiler, opcode, a, b, *jumps);
    array_last(&compiler->program->code)->cost = compiler->emitter.tally + extra;
    *jumps = compiler->program->code.count - 1;
}

void emit_land(Compiler *compiler, Jumps jumps) {
    while (jumps != NONE) {
        Instruction *jump = &compiler->program->code.items[jumps];
        Jumps earlier = jump->c;
        jump->c = compiler->program->code.count - jumps;
        jump->cost -= compiler->emitter.tally;
        jumps = earlier;
    }
}

int32_t emit_new_register(Compiler *compiler) {
    Emitter *emitter = &compiler->emitter;
    if (emitter->next_register == MAX_REGISTERS)
        compiler_fail(compiler, emitter->position, "'%s' needs more than %d locals and intermediate values",
                      emitter->routine->info.name, MAX_REGISTERS);
    return emitter->next_register++;
}

int32_t emit_in_register(Compiler *compiler, Operand operand) {
    if (!operand.is_constant) return operand.value;
    int32_t target = emit_new_register(compiler);
    emit_instruction(compiler, OP_LOAD, target, operand.value, 0);
    return target;
}

void emit_hold(Compiler *compiler, Operand operand, const Type *type) {
    array_push(&compiler->emitter.held, (Held){operand, type->value, NONE});
}

// Calls in one expression share the operands to their left, so each is recorded once.
static int32_t record_held_operands(Compiler *compiler) {
    Emitter *emitter = &compiler->emitter;
    int32_t next = emitter->held.count;
    while (next > 0 && emitter->held.items[next - 1].recorded == NONE) next--;
    int32_t last = next ? emitter->held.items[next - 1].recorded : NONE;
    for (; next < emitter->held.count; next++) {
        Held *held = &emitter->held.items[next];
        Operand operand = held->operand;
        bool is_temporary = !operand.is_constant && operand.value >= emitter->first_temporary;
        array_push(&compiler->program->operands,
                   (HeldOperand){last, held->type, operand.is_constant, is_temporary, operand.value});
        last = held->recorded = compiler->program->operands.count - 1;
    }
    return last;
}

static CallSite describe_frame(Compiler *compiler) {
    return (CallSite){.instruction = compiler->program->code.count,
                      .local_count = compiler->emitter.declared_locals,
                      .last_operand = record_held_operands(compiler),
                      .operand_count = compiler->emitter.held.count};
}

void emit_call_site(Compiler *compiler) {
    array_push(&compiler->program->sites, describe_frame(compiler));
    compiler->emitter.routine->site_count++;
}

void emit_string_made(Compiler *compiler, int32_t string) {
    array_push(&compiler->program->string_sites, describe_frame(compiler));
    emit_instruction(compiler, OP_COLLECT, string, compiler->program->string_sites.count - 1, 0);
}
