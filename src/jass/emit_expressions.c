#include "jass/emit.h"

enum { FIRST_FOUR_CHARACTER_VALUE = 1 << 24 };

static Operand in_register(int32_t index) { return (Operand){.value = index}; }

static bool is_comparison(const Expression *expression) {
    return expression->kind == EXPRESSION_BINARY && expression->operation >= TOKEN_EQUAL;
}

static Operand constant_operand(Compiler *compiler, const Expression *constant) {
    int32_t value = constant->value.integer;
    if (value && constant->type->value == VALUE_CODE)
        array_push(&compiler->mentions, (Mention){MENTION_FUNCTION, value});
    if (value > 0 && value <= compiler->program->literals.count && constant->type->value == VALUE_STRING)
        array_push(&compiler->mentions, (Mention){MENTION_LITERAL, value});
    if ((uint32_t)value >= FIRST_FOUR_CHARACTER_VALUE && constant->type->value == VALUE_INTEGER)
        array_push(&compiler->mentions, (Mention){MENTION_INTEGER, value});
    return (Operand){.is_constant = true, .value = value};
}

// No call can change a local, so it can be used in place however much is computed before its turn comes.
static Operand local_operand(Compiler *compiler, const Expression *read) {
    JassProgram *program = compiler->program;
    if (read->needs_check) {
        compiler->emitter.position = read->position;
        int32_t flag = compiler->emitter.routine->locals[read->variable->index].flag;
        emit_instruction(compiler, OP_CHECK_LOCAL, flag, program->checked_names.count, 0);
        array_push(&program->checked_names, read->variable->name->text);
    }
    return in_register(read->variable->index);
}

static bool is_in_place(const Expression *expression) {
    return expression->kind == EXPRESSION_CONSTANT ||
           (expression->kind == EXPRESSION_VARIABLE && expression->variable->is_local);
}

static Operand in_place(Compiler *compiler, const Expression *expression) {
    compiler->emitter.tally += expression->cost;
    return expression->kind == EXPRESSION_CONSTANT ? constant_operand(compiler, expression)
                                                   : local_operand(compiler, expression);
}

Operand emit_operand(Compiler *compiler, const Expression *expression) {
    if (is_in_place(expression) && !compiler->options->without_optimiser) return in_place(compiler, expression);
    // The register is free until the result is written, so the operands may use it too.
    int32_t target = compiler->emitter.next_register;
    emit_into(compiler, expression, target);
    return in_register(emit_new_register(compiler));
}

static void swap(Operand *left, Operand *right) {
    Operand first = *left;
    *left = *right;
    *right = first;
}

static void emit_arithmetic(Compiler *compiler, const Expression *binary, Operand left, Operand right, int32_t target) {
    // For integers and for reals. OP_MOVE stands for no such instruction.
    static const struct Forms {
        Opcode general, with_constant;
    } forms[TOKEN_KIND_COUNT][2] = {
        [TOKEN_PLUS] = {{OP_ADD, OP_ADD_K}, {OP_ADD_REAL, OP_ADD_REAL_K}},
        [TOKEN_MINUS] = {{OP_SUBTRACT, OP_ADD_K}, {OP_SUBTRACT_REAL, OP_ADD_REAL_K}},
        [TOKEN_TIMES] = {{OP_MULTIPLY, OP_MULTIPLY_K}, {OP_MULTIPLY_REAL, OP_MULTIPLY_REAL_K}},
        [TOKEN_DIVIDE] = {{OP_DIVIDE, OP_DIVIDE_K}, {OP_DIVIDE_REAL, OP_MOVE}},
        [TOKEN_MODULO] = {{OP_MODULO, OP_MOVE}},
    };
    TokenKind operation = binary->operation;
    ValueType type = binary->type->value;
    struct Forms form = type == VALUE_STRING ? (struct Forms){OP_JOIN, OP_MOVE} : forms[operation][type == VALUE_REAL];
    if (type == VALUE_INTEGER && left.is_constant && (operation == TOKEN_PLUS || operation == TOKEN_TIMES))
        swap(&left, &right);

    int32_t b = emit_in_register(compiler, left);
    if (!right.is_constant || form.with_constant == OP_MOVE || (operation == TOKEN_DIVIDE && right.value <= 0)) {
        emit_instruction(compiler, form.general, target, b, emit_in_register(compiler, right));
        return;
    }
    uint32_t constant = (uint32_t)right.value;
    if (operation == TOKEN_MINUS) constant = type == VALUE_REAL ? constant ^ 0x80000000U : 0U - constant;
    emit_instruction(compiler, form.with_constant, target, b, (int32_t)constant);
}

static void emit_real_comparison(Compiler *compiler, TokenKind operation, Operand left, Operand right, bool when,
                                 Jumps *jumps, int32_t extra) {
    if (operation == TOKEN_GREATER || operation == TOKEN_GREATER_EQUAL) swap(&left, &right);
    Opcode opcode = operation == TOKEN_LESS || operation == TOKEN_GREATER ? OP_IF_LESS_REAL : OP_IF_AT_MOST_REAL;
    if (operation == TOKEN_EQUAL) opcode = OP_IF_EQUAL_REAL;
    int32_t a = emit_in_register(compiler, left), b = emit_in_register(compiler, right);
    emit_jump(compiler, when ? opcode : opcode + 1, a, b, jumps, extra);
}

// Every other comparison is `==` or `<`, perhaps negated, perhaps with its sides swapped.
static void emit_comparison(Compiler *compiler, const Expression *binary, Operand left, Operand right, bool when,
                            Jumps *jumps, int32_t extra) {
    TokenKind operation = binary->operation;
    bool is_order = operation != TOKEN_EQUAL && operation != TOKEN_UNEQUAL;
    // Between reals, `!=` compares bits as it does for every other type.
    if (binary->left->type->value == VALUE_REAL && operation != TOKEN_UNEQUAL) {
        emit_real_comparison(compiler, operation, left, right, when, jumps, extra);
        return;
    }
    if (operation == TOKEN_UNEQUAL || operation == TOKEN_LESS_EQUAL || operation == TOKEN_GREATER_EQUAL) when = !when;
    if (operation == TOKEN_GREATER || operation == TOKEN_LESS_EQUAL) swap(&left, &right);

    Opcode opcode = is_order ? OP_IF_LESS : OP_IF_EQUAL;
    if (right.is_constant) {
        opcode = is_order ? OP_IF_LESS_K : OP_IF_EQUAL_K;
    } else if (left.is_constant) {
        opcode = is_order ? OP_IF_GREATER_K : OP_IF_EQUAL_K;
        swap(&left, &right);
    }
    int32_t a = emit_in_register(compiler, left), b = right.value;
    // Each conditional jump is followed in the list by its opposite.
    emit_jump(compiler, when ? opcode : opcode + 1, a, b, jumps, extra);
}

// Ends a condition that has fallen through if true, and jumped if false.
static void emit_truth(Compiler *compiler, Jumps if_false, int32_t target) {
    Jumps done = NONE;
    emit_instruction(compiler, OP_LOAD, target, true, 0);
    emit_jump(compiler, OP_JUMP, 0, 0, &done, 0);
    emit_land(compiler, if_false);
    emit_instruction(compiler, OP_LOAD, target, false, 0);
    emit_land(compiler, done);
}

static void emit_operation(Compiler *compiler, const Expression *binary, Operand left, Operand right, int32_t target) {
    if (is_comparison(binary)) {
        Jumps if_false = NONE;
        emit_comparison(compiler, binary, left, right, false, &if_false, 0);
        emit_truth(compiler, if_false, target);
    } else {
        emit_arithmetic(compiler, binary, left, right, target);
        if (binary->type->value == VALUE_STRING) emit_string_made(compiler, target);
    }
}

typedef struct Sides {
    Operand left, right;
} Sides;

static Sides emit_sides(Compiler *compiler, const Expression *binary) {
    Emitter *emitter = &compiler->emitter;
    int32_t first_free = emitter->next_register;
    const Expression *step = binary;
    while (step->left->kind == EXPRESSION_BINARY) step = step->left;
    for (Operand left = emit_operand(compiler, step->left);; step = step->outer) {
        emit_hold(compiler, left, step->left->type);
        Operand right = emit_operand(compiler, step->right);
        emitter->held.count--;
        emitter->tally += step->cost;
        emitter->position = step->position;
        if (step == binary) return (Sides){left, right};
        emit_operation(compiler, step, left, right, first_free);
        emitter->next_register = first_free;
        left = in_register(emit_new_register(compiler));
    }
}

static void emit_call(Compiler *compiler, const Expression *call, int32_t target) {
    const JassProgram *program = compiler->program;
    Emitter *emitter = &compiler->emitter;
    const Callable *callee = call->callable;
    int32_t first = emitter->next_register;
    for (const Expression *argument = call->left; argument; argument = argument->next) {
        emit_into(compiler, argument, emitter->next_register);
        emit_hold(compiler, in_register(emit_new_register(compiler)), argument->type);
    }
    if (!call->left) emit_new_register(compiler);
    emitter->held.count -= callee->parameter_count;
    emitter->tally += call->cost;
    emitter->position = call->position;
    emit_call_site(compiler);

    if (callee->is_native) {
        array_push(&compiler->mentions, (Mention){MENTION_NATIVE, callee->index});
        Opcode opcode = program->natives.items[callee->index].call ? OP_CALL_NATIVE : OP_CALL_UNBOUND;
        emit_charging(compiler, opcode, target, callee->index, first);
        if (callee->result->value == VALUE_STRING) emit_string_made(compiler, target);
        return;
    }
    const Routine *routine = &program->routines.items[callee->index];
    array_push(&compiler->mentions, (Mention){MENTION_FUNCTION, routine->code});
    emit_charging(compiler, OP_CALL, first, 0, routine->entry - program->code.count);
    if (target != first) emit_instruction(compiler, OP_MOVE, target, first, 0);
}

// An element of an array, or an operator with one operand.
static void emit_unary(Compiler *compiler, const Expression *expression, int32_t target) {
    int32_t operand = emit_in_register(compiler, emit_operand(compiler, expression->left));
    compiler->emitter.tally += expression->cost;
    if (expression->kind == EXPRESSION_ELEMENT) {
        const Variable *array = expression->variable;
        emit_instruction(compiler, array->is_local ? OP_GET_LOCAL_ELEMENT : OP_GET_ELEMENT, target, array->index,
                         operand);
        return;
    }
    Opcode opcode = expression->type->value == VALUE_REAL ? OP_NEGATE_REAL : OP_NEGATE;
    if (expression->kind != EXPRESSION_NEGATE) opcode = expression->kind == EXPRESSION_NOT ? OP_NOT : OP_TO_REAL;
    emit_instruction(compiler, opcode, target, operand, 0);
}

void emit_into(Compiler *compiler, const Expression *expression, int32_t target) {
    Emitter *emitter = &compiler->emitter;
    int32_t first_free = emitter->next_register;
    if (is_in_place(expression)) {
        Operand operand = in_place(compiler, expression);
        emit_instruction(compiler, operand.is_constant ? OP_LOAD : OP_MOVE, target, operand.value, 0);
    } else if (expression->kind == EXPRESSION_VARIABLE) {
        emitter->tally += expression->cost;
        emitter->position = expression->position;
        emit_instruction(compiler, expression->needs_check ? OP_GET_GLOBAL_CHECKED : OP_GET_GLOBAL, target,
                         expression->variable->index, 0);
    } else if (expression->kind == EXPRESSION_CALL) {
        emit_call(compiler, expression, target);
    } else if (expression->kind == EXPRESSION_BINARY) {
        Sides sides = emit_sides(compiler, expression);
        emit_operation(compiler, expression, sides.left, sides.right, target);
    } else if (expression->kind == EXPRESSION_LOGICAL) {
        Jumps if_false = NONE;
        emit_branch(compiler, expression, false, &if_false, 0);
        emit_truth(compiler, if_false, target);
    } else {
        emit_unary(compiler, expression, target);
    }
    emitter->next_register = first_free;
}

// In retail, an operand that decides the result costs one more operation for each operator that it skips.
static void emit_logical_branch(Compiler *compiler, const Expression *logical, bool when, Jumps *jumps, int32_t extra) {
    bool deciding = logical->operation == TOKEN_OR;
    Jumps decided_otherwise = NONE;
    compiler->emitter.tally += logical->cost;
    const Expression *operand = logical->left;
    for (int32_t skipped = logical->operand_count - 1; skipped > 0; skipped--, operand = operand->next) {
        if (when == deciding)
            emit_branch(compiler, operand, deciding, jumps, extra + skipped);
        else
            emit_branch(compiler, operand, deciding, &decided_otherwise, skipped);
    }
    emit_branch(compiler, operand, when, jumps, extra);
    emit_land(compiler, decided_otherwise);
}

void emit_branch(Compiler *compiler, const Expression *condition, bool when, Jumps *jumps, int32_t extra) {
    int32_t first_free = compiler->emitter.next_register;
    if (condition->kind == EXPRESSION_LOGICAL) {
        emit_logical_branch(compiler, condition, when, jumps, extra);
    } else if (condition->kind == EXPRESSION_NOT) {
        compiler->emitter.tally += condition->cost;
        emit_branch(compiler, condition->left, !when, jumps, extra);
    } else if (is_comparison(condition)) {
        Sides sides = emit_sides(compiler, condition);
        emit_comparison(compiler, condition, sides.left, sides.right, when, jumps, extra);
    } else {
        Operand truth = emit_operand(compiler, condition);
        if (!truth.is_constant)
            emit_jump(compiler, when ? OP_IF_UNEQUAL_K : OP_IF_EQUAL_K, truth.value, false, jumps, extra);
        else if ((truth.value != 0) == when)
            emit_jump(compiler, OP_JUMP, 0, 0, jumps, extra);
    }
    compiler->emitter.next_register = first_free;
}
