// Generates bytecode from checked trees.
#pragma once

#include "jass/compiler.h"

// emit.c: instructions, registers and jumps.
void emit_instruction(Compiler *compiler, Opcode opcode, int32_t a, int32_t b, int32_t c);
// One that charges the tally.
void emit_charging(Compiler *compiler, Opcode opcode, int32_t a, int32_t b, int32_t c);
// Adds a jump to `jumps`. Taking it costs `extra` operations that going on does not.
void emit_jump(Compiler *compiler, Opcode opcode, int32_t a, int32_t b, Jumps *jumps, int32_t extra);
// Points the jumps at the next instruction.
void emit_land(Compiler *compiler, Jumps jumps);
// It lasts until the emitter's `next_register` is set back.
int32_t emit_new_register(Compiler *compiler);
// Loads a constant into a new register.
int32_t emit_in_register(Compiler *compiler, Operand operand);
// Notes a value that is needed after whatever is computed next, which may wait.
void emit_hold(Compiler *compiler, Operand operand, const Type *type);
// Describes the frame for the call that is emitted next.
void emit_call_site(Compiler *compiler);
// After an instruction that may have put a new string in this register: a place where garbage can be collected.
void emit_string_made(Compiler *compiler, int32_t string);

// emit_expressions.c
// Leaves a constant or a local where it is, and computes anything else in a new register.
Operand emit_operand(Compiler *compiler, const Expression *expression);
// `target` changes only once every operand has been read, so it may be a local that the expression uses.
void emit_into(Compiler *compiler, const Expression *expression, int32_t target);
// Jumps if the condition is `when`, at the cost of `extra` operations.
void emit_branch(Compiler *compiler, const Expression *condition, bool when, Jumps *jumps, int32_t extra);

// fusion.c: for a finished routine.
void emit_fuse(Instruction *first, Instruction *end);
