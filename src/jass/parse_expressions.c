// Parses expressions into trees with every type known, every conversion explicit, and retail's cost on each node.
#include "jass/compiler.h"
#include "jass/real.h"

enum { MAX_STRICT_ARGUMENTS = 31, BINARY_COST = 3, LOGICAL_COST = 2 };

// From loosest to tightest. Unlike in C, `or` binds tighter than `and`.
typedef enum Level { LEVEL_NONE, LEVEL_AND, LEVEL_OR, LEVEL_EQUALITY, LEVEL_ORDER, LEVEL_SUM, LEVEL_PRODUCT } Level;

static const Level levels[TOKEN_KIND_COUNT] = {
    [TOKEN_AND] = LEVEL_AND,        [TOKEN_OR] = LEVEL_OR,
    [TOKEN_EQUAL] = LEVEL_EQUALITY, [TOKEN_UNEQUAL] = LEVEL_EQUALITY,
    [TOKEN_LESS] = LEVEL_ORDER,     [TOKEN_LESS_EQUAL] = LEVEL_ORDER,
    [TOKEN_GREATER] = LEVEL_ORDER,  [TOKEN_GREATER_EQUAL] = LEVEL_ORDER,
    [TOKEN_PLUS] = LEVEL_SUM,       [TOKEN_MINUS] = LEVEL_SUM,
    [TOKEN_TIMES] = LEVEL_PRODUCT,  [TOKEN_DIVIDE] = LEVEL_PRODUCT,
    [TOKEN_MODULO] = LEVEL_PRODUCT,
};

static Expression *new_expression(Compiler *compiler, ExpressionKind kind, const Type *type, Position position) {
    Expression *expression = arena_new(&compiler->tree_arena, Expression, 1);
    expression->kind = kind;
    expression->type = type;
    expression->position = position;
    expression->cost = 1;
    return expression;
}

static Expression *new_constant(Compiler *compiler, const Type *type, int32_t bits, Position position) {
    Expression *constant = new_expression(compiler, EXPRESSION_CONSTANT, type, position);
    constant->value.integer = bits;
    return constant;
}

// Works out the result at once when the operand is a constant.
static Expression *new_unary(Compiler *compiler, ExpressionKind kind, ValueType result, Expression *operand) {
    if (operand->kind != EXPRESSION_CONSTANT) {
        Expression *unary = new_expression(compiler, kind, compiler->types[result], operand->position);
        unary->left = operand;
        return unary;
    }
    Value *value = &operand->value;
    if (kind == EXPRESSION_NOT)
        value->integer = !value->integer;
    else if (kind == EXPRESSION_TO_REAL)
        value->real = real_from_int(value->integer);
    else if (result == VALUE_REAL)
        value->real = real_negate(value->real);
    else
        value->integer = (int32_t)(0U - (uint32_t)value->integer);
    operand->type = compiler->types[result];
    operand->cost++;
    return operand;
}

static bool is_a(const Expression *expression, ValueType type) { return expression->type->value == type; }
static bool is_number(const Expression *value) { return is_a(value, VALUE_INTEGER) || is_a(value, VALUE_REAL); }

static Expression *as_real(Compiler *compiler, Expression *number) {
    return is_a(number, VALUE_INTEGER) ? new_unary(compiler, EXPRESSION_TO_REAL, VALUE_REAL, number) : number;
}

// NULL when it does not fit.
static Expression *convert(Compiler *compiler, Expression *value, const Type *type) {
    if (value->type == compiler->null_type) {
        if (compiler->strict && type->value == VALUE_BOOLEAN) return NULL;
        value->type = type;
        return value;
    }
    if (type->value == VALUE_REAL && is_number(value)) return as_real(compiler, value);
    return scope_type_extends(compiler, value->type, type) ? value : NULL;
}

static Expression *require(Compiler *compiler, Expression *value, const Type *type, const char *role,
                           const char *subject) {
    Expression *converted = convert(compiler, value, type);
    if (converted) return converted;
    compiler_fail(compiler, value->position, "%s '%s' must be %s, not %s", role, subject, type->name->text,
                  value->type->name->text);
}

Expression *parse_expression_as(Compiler *compiler, const Type *type, const char *role, const char *subject) {
    return require(compiler, parse_expression(compiler), type, role, subject);
}

static Expression *parse_nested(Compiler *compiler) {
    compiler_nest(compiler, &compiler->expression_depth, "expressions");
    Expression *inner = parse_expression(compiler);
    compiler->expression_depth--;
    return inner;
}

// In retail these give null or crash while globals are being initialised.
static bool fails_in_globals(const Callable *callee) {
    static const char *const natives[] = {"OrderId",     "OrderId2String",    "UnitId2String",   "GetObjectName",
                                          "CreateQuest", "CreateLeaderboard", "CreateMultiboard"};
    for (int32_t i = 0; callee->is_native && i < COUNT_OF(natives); i++)
        if (strcmp(callee->name->text, natives[i]) == 0) return true;
    return false;
}

static void check_call_strictly(Compiler *compiler, const Callable *callee, Position position) {
    const Callable *caller = compiler->function;
    const char *name = callee->name->text;
    if (callee->parameter_count > MAX_STRICT_ARGUMENTS)
        compiler_fail(compiler, position, "a call cannot have more than %d arguments", MAX_STRICT_ARGUMENTS);
    if (!caller && fails_in_globals(callee))
        compiler_fail(compiler, position, "'%s' does not work in the initial value of a global", name);
    if (caller && caller->is_constant && !callee->is_constant)
        compiler_fail(compiler, position, "a constant function cannot call '%s', which is not constant", name);
    if (callee == caller && compiler->in_local_initialiser)
        compiler_fail(compiler, position, "'%s' cannot call itself in the initial value of a local", name);
}

static Expression *parse_argument(Compiler *compiler, const Callable *callee, int32_t index) {
    Expression *argument = parse_nested(compiler);
    if (index >= callee->parameter_count) return argument;
    Expression *converted = convert(compiler, argument, callee->parameters[index]);
    if (converted) return converted;
    compiler_fail(compiler, argument->position, "argument %d of '%s' must be %s, not %s", index + 1, callee->name->text,
                  callee->parameters[index]->name->text, argument->type->name->text);
}

Expression *parse_call(Compiler *compiler, Name *name, Position position) {
    const Callable *callee = scope_callable(compiler, name);
    if (!callee) compiler_fail_undeclared(compiler, position, "function", name);
    if (compiler->strict) check_call_strictly(compiler, callee, position);
    Expression *call = new_expression(compiler, EXPRESSION_CALL, callee->result, position), **link = &call->left;
    call->callable = callee;
    int32_t count = 0;
    token_expect(compiler, TOKEN_OPEN);
    for (bool more = compiler->token.kind != TOKEN_CLOSE; more; more = token_accept(compiler, TOKEN_COMMA)) {
        *link = parse_argument(compiler, callee, count++);
        link = &(*link)->next;
    }
    token_expect(compiler, TOKEN_CLOSE);
    if (count != callee->parameter_count)
        compiler_fail(compiler, position, "'%s' takes %d argument%s, not %d", name->text, callee->parameter_count,
                      callee->parameter_count == 1 ? "" : "s", count);
    call->cost += count + (count && !callee->is_native);
    return call;
}

Expression *parse_index(Compiler *compiler, const Variable *variable) {
    const char *name = variable->name->text;
    if (variable->is_array != (compiler->token.kind == TOKEN_OPEN_INDEX))
        compiler_fail(compiler, compiler->token.position,
                      variable->is_array ? "the array '%s' needs an index" : "'%s' is not an array", name);
    if (!token_accept(compiler, TOKEN_OPEN_INDEX)) return NULL;
    Expression *index = require(compiler, parse_nested(compiler), compiler->types[VALUE_INTEGER], "the index of", name);
    token_expect(compiler, TOKEN_CLOSE_INDEX);
    return index;
}

static Expression *parse_read(Compiler *compiler, Name *name, Position position) {
    Variable *variable = scope_variable(compiler, name);
    if (!variable) compiler_fail_undeclared(compiler, position, "variable", name);
    Expression *index = parse_index(compiler, variable);
    if (variable->is_known) return new_constant(compiler, variable->type, variable->value.integer, position);

    Expression *read =
        new_expression(compiler, index ? EXPRESSION_ELEMENT : EXPRESSION_VARIABLE, variable->type, position);
    read->variable = variable;
    read->left = index;
    read->needs_check = !index && !variable->is_assigned;
    if (!read->needs_check) return read;
    if (compiler->strict && !variable->was_assigned && (variable->is_local || !compiler->function))
        compiler_fail(compiler, position, "'%s' is read before it is assigned", name->text);
    variable->needs_flag = variable->is_local;
    return read;
}

static Expression *parse_code(Compiler *compiler) {
    Position position = compiler->token.position;
    Name *name = token_expect_name(compiler);
    const Callable *callable = scope_callable(compiler, name);
    if (!callable) compiler_fail_undeclared(compiler, position, "function", name);
    if (compiler->strict && (callable->is_native || callable->parameter_count))
        compiler_fail(compiler, position, "'%s' cannot be used as code, because it %s", name->text,
                      callable->is_native ? "is a native" : "takes arguments");
    Code code = callable->is_native ? 0 : compiler->program->routines.items[callable->index].code;
    return new_constant(compiler, compiler->types[VALUE_CODE], code, position);
}

static StringId intern_literal(Compiler *compiler) {
    JassProgram *program = compiler->program;
    const JassCompileOptions *options = compiler->options;
    // Retail's strings end at their first zero byte.
    array_push(&compiler->lexer.string, 0);
    Span text = span_of((const char *)compiler->lexer.string.items);
    const char *translated = options->translate_literal ? options->translate_literal(options->user, text) : NULL;
    if (translated) text = span_of(translated);

    StringId id = name_lookup_get(&compiler->literal_ids, text);
    if (id != NOT_FOUND) return id;
    text.data = arena_text(&program->arena, text);
    array_push(&program->literals, text);
    name_lookup_put(&compiler->literal_ids, text, program->literals.count);
    return program->literals.count;
}

static Expression *parse_literal(Compiler *compiler) {
    const Type *type;
    int32_t bits = compiler->token.value.integer;
    switch (compiler->token.kind) {
    case TOKEN_INTEGER: type = compiler->types[VALUE_INTEGER]; break;
    case TOKEN_REAL: type = compiler->types[VALUE_REAL]; break;
    case TOKEN_STRING: type = compiler->types[VALUE_STRING], bits = intern_literal(compiler); break;
    case TOKEN_TRUE:
    case TOKEN_FALSE: type = compiler->types[VALUE_BOOLEAN], bits = compiler->token.kind == TOKEN_TRUE; break;
    case TOKEN_NULL: type = compiler->null_type, bits = 0; break;
    default: token_fail_expected(compiler, "a value");
    }
    Expression *literal = new_constant(compiler, type, bits, compiler->token.position);
    token_advance(compiler);
    return literal;
}

static Expression *parse_primary(Compiler *compiler) {
    Position position = compiler->token.position;
    if (compiler->token.kind == TOKEN_NAME) {
        Name *name = token_expect_name(compiler);
        if (compiler->token.kind == TOKEN_OPEN) return parse_call(compiler, name, position);
        return parse_read(compiler, name, position);
    }
    if (token_accept(compiler, TOKEN_FUNCTION)) return parse_code(compiler);
    if (!token_accept(compiler, TOKEN_OPEN)) return parse_literal(compiler);
    Expression *inner = parse_nested(compiler);
    token_expect(compiler, TOKEN_CLOSE);
    return inner;
}

static Expression *as_boolean(Compiler *compiler, Expression *operand, TokenKind operation) {
    return require(compiler, operand, compiler->types[VALUE_BOOLEAN], "an operand of", token_spelling(operation));
}

static Expression *parse_unary(Compiler *compiler) {
    TokenKind operation = compiler->token.kind;
    if (operation != TOKEN_NOT && operation != TOKEN_MINUS && operation != TOKEN_PLUS) return parse_primary(compiler);
    compiler_nest(compiler, &compiler->expression_depth, "expressions");
    token_advance(compiler);
    Expression *operand = parse_unary(compiler);
    compiler->expression_depth--;
    if (operation == TOKEN_NOT)
        return new_unary(compiler, EXPRESSION_NOT, VALUE_BOOLEAN, as_boolean(compiler, operand, operation));
    if (!is_number(operand))
        compiler_fail(compiler, operand->position, "cannot apply '%s' to %s", token_spelling(operation),
                      operand->type->name->text);
    return operation == TOKEN_PLUS ? operand : new_unary(compiler, EXPRESSION_NEGATE, operand->type->value, operand);
}

static bool operands_fit(TokenKind operation, const Expression *left, const Expression *right) {
    if (operation == TOKEN_MODULO) return is_a(left, VALUE_INTEGER) && is_a(right, VALUE_INTEGER);
    if (is_number(left) && is_number(right)) return true;
    if (left->type->value != right->type->value || is_a(left, VALUE_NOTHING)) return false;
    return levels[operation] == LEVEL_EQUALITY || (operation == TOKEN_PLUS && is_a(left, VALUE_STRING));
}

static Expression *new_binary(Compiler *compiler, TokenKind operation, Position position, Expression *left,
                              Expression *right) {
    const char *left_type = left->type->name->text, *right_type = right->type->name->text;
    if (left->type == compiler->null_type) left->type = right->type;
    if (right->type == compiler->null_type) right->type = left->type;
    if (!operands_fit(operation, left, right))
        compiler_fail(compiler, position, "cannot apply '%s' to %s and %s", token_spelling(operation), left_type,
                      right_type);
    if (left->type->value != right->type->value) {
        left = as_real(compiler, left);
        right = as_real(compiler, right);
    }
    ValueType result = levels[operation] <= LEVEL_ORDER ? VALUE_BOOLEAN : left->type->value;
    Expression *binary = new_expression(compiler, EXPRESSION_BINARY, compiler->types[result], position);
    binary->operation = operation;
    binary->cost = BINARY_COST;
    binary->left = left;
    binary->right = right;
    left->outer = binary;
    return binary;
}

static Expression *parse_above(Compiler *compiler, Level floor);

static Expression *parse_logical(Compiler *compiler, Expression *first) {
    TokenKind operation = compiler->token.kind;
    Expression *logical = new_expression(compiler, EXPRESSION_LOGICAL, compiler->types[VALUE_BOOLEAN], first->position);
    Expression *last = logical->left = as_boolean(compiler, first, operation);
    logical->operation = operation;
    for (logical->operand_count = 1; token_accept(compiler, operation); logical->operand_count++)
        last = last->next = as_boolean(compiler, parse_above(compiler, levels[operation]), operation);
    logical->cost = LOGICAL_COST * (logical->operand_count - 1);
    return logical;
}

// Takes every operator that binds tighter than `floor`.
static Expression *parse_above(Compiler *compiler, Level floor) {
    Expression *left = parse_unary(compiler);
    for (TokenKind operation; levels[operation = compiler->token.kind] > floor;) {
        if (levels[operation] <= LEVEL_OR) {
            left = parse_logical(compiler, left);
            continue;
        }
        Position position = compiler->token.position;
        token_advance(compiler);
        left = new_binary(compiler, operation, position, left, parse_above(compiler, levels[operation]));
    }
    return left;
}

Expression *parse_expression(Compiler *compiler) { return parse_above(compiler, LEVEL_NONE); }
