// The numbers added to the tally here are retail's costs for each statement, beyond those of its expressions.
#include "jass/emit.h"

static void emit_block(Compiler *compiler, const Statement *first);

static void emit_set_local(Compiler *compiler, const Statement *statement) {
    int32_t index = statement->variable->index, flag = compiler->emitter.routine->locals[index].flag;
    emit_into(compiler, statement->value, index);
    if (flag != NONE && statement->is_first_assignment) emit_instruction(compiler, OP_LOAD, flag, true, 0);
    compiler->emitter.tally += 1;
}

static void emit_set_global(Compiler *compiler, const Statement *statement) {
    const GlobalInfo *global = &compiler->program->globals.items[statement->variable->index];
    int32_t value = emit_in_register(compiler, emit_operand(compiler, statement->value));
    bool is_plain = global->has_initialiser && global->type != VALUE_REAL;
    compiler->emitter.position = statement->position;
    emit_instruction(compiler, is_plain ? OP_SET_GLOBAL : OP_SET_GLOBAL_CHECKED, value, statement->variable->index,
                     compiler->emitter.next_register);
    compiler->emitter.tally += 1;
}

static void emit_set_element(Compiler *compiler, const Statement *statement) {
    const Variable *array = statement->variable;
    Operand index = emit_operand(compiler, statement->index);
    emit_hold(compiler, index, statement->index->type);
    Operand value = emit_operand(compiler, statement->value);
    compiler->emitter.held.count--;
    compiler->emitter.position = statement->position;
    int32_t index_register = emit_in_register(compiler, index);
    if (value.is_constant && !array->is_local)
        emit_instruction(compiler, OP_SET_ELEMENT_K, index_register, array->index, value.value);
    else
        emit_instruction(compiler, array->is_local ? OP_SET_LOCAL_ELEMENT : OP_SET_ELEMENT,
                         emit_in_register(compiler, value), array->index, index_register);
    compiler->emitter.tally += 3;
}

static void emit_set(Compiler *compiler, const Statement *statement) {
    if (statement->index)
        emit_set_element(compiler, statement);
    else if (statement->variable->is_local)
        emit_set_local(compiler, statement);
    else
        emit_set_global(compiler, statement);
}

static void emit_local(Compiler *compiler, const Statement *statement) {
    Emitter *emitter = &compiler->emitter;
    const Variable *local = statement->variable;
    emitter->tally += 1;
    if (local->is_array) {
        emit_instruction(compiler, OP_NEW_ARRAY, local->index, 0, 0);
        emitter->declared_arrays++;
    } else if (local->needs_flag) {
        emit_instruction(compiler, OP_LOAD, emitter->routine->locals[local->index].flag, false, 0);
    }
    // A frame holds a local that has an initial value only once it has got it.
    if (statement->value) emit_set_local(compiler, statement);
    emitter->declared_locals++;
}

static void emit_if(Compiler *compiler, const Statement *first) {
    Emitter *emitter = &compiler->emitter;
    const Statement *second = first->otherwise;
    bool is_empty = !first->body && (!second || (!second->value && !second->body));
    Jumps done = NONE;
    for (const Statement *arm = first; arm; arm = arm->otherwise) {
        Jumps skip = NONE;
        if (arm->value) {
            emitter->tally += is_empty ? 0 : second ? 2 : 1;
            emit_branch(compiler, arm->value, false, &skip, 0);
            if (!is_empty && !second) emitter->tally += 1;
        }
        emit_block(compiler, arm->body);
        if (arm->otherwise) emit_jump(compiler, OP_JUMP, 0, 0, &done, 0);
        emit_land(compiler, skip);
    }
    emit_land(compiler, done);
}

static void emit_loop(Compiler *compiler, const Statement *loop) {
    Emitter *emitter = &compiler->emitter;
    Jumps exits = NONE, *outer_exits = emitter->loop_exits;
    emitter->tally += 1;
    int32_t start = compiler->program->code.count, start_tally = emitter->tally;
    emitter->loop_exits = &exits;
    emit_block(compiler, loop->body);
    emitter->loop_exits = outer_exits;
    emitter->tally += 1 - start_tally;
    emitter->position = loop->position;
    emit_charging(compiler, OP_REPEAT, 0, start_tally, start - compiler->program->code.count);
    emit_land(compiler, exits);
}

// A value of another type keeps its bits, except that a boolean is always 0 or 1.
static Operand emit_cast(Compiler *compiler, Operand value, ValueType from, ValueType to) {
    if (from == to) return value;
    if (from == VALUE_NOTHING) return (Operand){.is_constant = true};
    if (to == VALUE_BOOLEAN && value.is_constant) return (Operand){.is_constant = true, .value = value.value != 0};
    if (to == VALUE_BOOLEAN) {
        int32_t truth = emit_new_register(compiler);
        emit_instruction(compiler, OP_NOT, truth, value.value, 0);
        emit_instruction(compiler, OP_NOT, truth, truth, 0);
        return (Operand){.value = truth};
    }
    if (from == VALUE_STRING && !value.is_constant) emit_instruction(compiler, OP_PIN_STRING, value.value, 0, 0);
    return value;
}

static void emit_return(Compiler *compiler, const Expression *value, int32_t cost) {
    Emitter *emitter = &compiler->emitter;
    Operand result = {.is_constant = true};
    if (value)
        result = emit_cast(compiler, emit_operand(compiler, value), value->type->value, emitter->routine->info.result);
    if (emitter->declared_arrays) emit_instruction(compiler, OP_DROP_ARRAYS, 0, emitter->declared_arrays, 0);
    emitter->tally += cost;
    if (result.is_constant)
        emit_charging(compiler, OP_RETURN_K, 0, result.value, 0);
    else
        emit_charging(compiler, OP_RETURN, result.value, 0, 0);
}

static void emit_exit(Compiler *compiler, const Statement *statement) {
    compiler->emitter.tally += 1;
    emit_branch(compiler, statement->value, true, compiler->emitter.loop_exits, 0);
}

static void emit_block(Compiler *compiler, const Statement *first) {
    Emitter *emitter = &compiler->emitter;
    for (const Statement *statement = first; statement; statement = statement->next) {
        emitter->position = statement->position;
        switch (statement->kind) {
        case STATEMENT_LOCAL: emit_local(compiler, statement); break;
        case STATEMENT_SET: emit_set(compiler, statement); break;
        case STATEMENT_CALL: emit_operand(compiler, statement->value); break;
        case STATEMENT_IF: emit_if(compiler, statement); break;
        case STATEMENT_LOOP: emit_loop(compiler, statement); break;
        case STATEMENT_EXIT: emit_exit(compiler, statement); break;
        case STATEMENT_RETURN: emit_return(compiler, statement->value, statement->value ? 2 : 1); break;
        }
        emitter->next_register = emitter->first_temporary;
    }
}

static const LocalInfo *lay_out_locals(Compiler *compiler) {
    int32_t count = compiler->locals.count;
    LocalInfo *locals = arena_new(&compiler->program->arena, LocalInfo, count);
    for (int32_t i = 0; i < count; i++) emit_new_register(compiler);
    for (int32_t i = 0; i < count; i++) {
        const Variable *local = compiler->locals.items[i];
        int32_t flag = local->needs_flag ? emit_new_register(compiler) : NONE;
        locals[i] = (LocalInfo){local->type->value, local->is_array, flag};
    }
    return locals;
}

void emit_routine(Compiler *compiler, const Statement *body, Position end) {
    Emitter *emitter = &compiler->emitter;
    Routine *routine = array_last(&compiler->program->routines);
    routine->entry = compiler->program->code.count;
    routine->first_site = compiler->program->sites.count;
    array_push(&compiler->first_mentions, compiler->mentions.count);

    emitter->routine = routine;
    emitter->position = end;
    emitter->next_register = emitter->declared_arrays = 0;
    emitter->tally = emitter->declared_locals = routine->info.parameter_count;
    routine->local_count = compiler->locals.count;
    routine->locals = lay_out_locals(compiler);
    emitter->first_temporary = emitter->next_register;
    emit_block(compiler, body);
    emitter->position = end;
    emit_return(compiler, NULL, 2);
    Instruction *code = compiler->program->code.items;
    if (!compiler->options->without_optimiser) emit_fuse(code + routine->entry, code + compiler->program->code.count);
}
