// Parses and checks statements, and notes which locals are surely assigned, so that reading them needs no check.
#include "jass/compiler.h"

// `*returns` is set when every path through it ends in a `return`.
static Statement *parse_block(Compiler *compiler, bool *returns);

static Statement *new_statement(Compiler *compiler, StatementKind kind) {
    Statement *statement = arena_new(&compiler->tree_arena, Statement, 1);
    statement->kind = kind;
    statement->position = compiler->token.position;
    return statement;
}

static void note_assignment(Compiler *compiler, Statement *statement, Variable *variable) {
    statement->is_first_assignment = !variable->is_assigned;
    if (variable->is_local && !variable->is_assigned) array_push(&compiler->assigned_locals, variable);
    variable->is_assigned = variable->was_assigned = true;
}

// What a block assigned is not sure once it ends.
static void forget_assignments(Compiler *compiler, int32_t kept) {
    while (compiler->assigned_locals.count > kept) array_pop(&compiler->assigned_locals)->is_assigned = false;
}

Statement *parse_initialiser(Compiler *compiler, Variable *variable, StatementKind kind) {
    Statement *statement = new_statement(compiler, kind);
    statement->variable = variable;
    if (token_accept(compiler, TOKEN_ASSIGN)) {
        if (variable->is_array) compiler_fail(compiler, statement->position, "an array cannot have an initial value");
        statement->value = parse_expression_as(compiler, variable->type, "the value of", variable->name->text);
        note_assignment(compiler, statement, variable);
    } else {
        variable->needs_flag = variable->is_local && !variable->is_array;
    }
    token_expect_line_end(compiler);
    return statement;
}

void parse_add_local(Compiler *compiler, Variable *local, Position position) {
    if (compiler->strict && local->name->local)
        compiler_fail(compiler, position, "'%s' is already declared in this function", local->name->text);
    local->is_local = true;
    local->index = compiler->locals.count;
    local->name->local = local;
    array_push(&compiler->locals, local);
}

static Statement *parse_local(Compiler *compiler) {
    Position position = compiler->token.position;
    Variable *local = parse_variable(compiler, &compiler->tree_arena);
    parse_add_local(compiler, local, position);
    compiler->in_local_initialiser = true;
    Statement *statement = parse_initialiser(compiler, local, STATEMENT_LOCAL);
    compiler->in_local_initialiser = false;
    return statement;
}

static Statement *parse_set(Compiler *compiler) {
    Statement *statement = new_statement(compiler, STATEMENT_SET);
    Name *name = token_expect_name(compiler);
    Variable *variable = scope_variable(compiler, name);
    if (!variable) compiler_fail_undeclared(compiler, statement->position, "variable", name);
    if (variable->is_constant) compiler_fail(compiler, statement->position, "'%s' is constant", name->text);
    if (compiler->strict && compiler->function->is_constant && !variable->is_local)
        compiler_fail(compiler, statement->position, "a constant function cannot set the global '%s'", name->text);
    statement->variable = variable;
    statement->index = parse_index(compiler, variable);
    token_expect(compiler, TOKEN_ASSIGN);
    statement->value = parse_expression_as(compiler, variable->type, "the value of", name->text);
    if (variable->is_local) note_assignment(compiler, statement, variable);
    return statement;
}

static Statement *parse_call_statement(Compiler *compiler) {
    Statement *statement = new_statement(compiler, STATEMENT_CALL);
    statement->value = parse_call(compiler, token_expect_name(compiler), statement->position);
    return statement;
}

static Expression *parse_condition(Compiler *compiler, const char *keyword) {
    return parse_expression_as(compiler, compiler->types[VALUE_BOOLEAN], "the condition of", keyword);
}

static Statement *parse_inner_block(Compiler *compiler, bool *returns) {
    compiler_nest(compiler, &compiler->block_depth, "blocks");
    token_expect_line_end(compiler);
    Statement *body = parse_block(compiler, returns);
    compiler->block_depth--;
    return body;
}

static Statement *parse_if(Compiler *compiler, bool *returns) {
    Statement *first = NULL, **link = &first;
    bool all_return = true, is_else = false;
    do {
        Statement *arm = *link = new_statement(compiler, STATEMENT_IF);
        link = &arm->otherwise;
        if (!is_else) {
            arm->value = parse_condition(compiler, "if");
            token_expect(compiler, TOKEN_THEN);
        }
        bool arm_returns = false;
        arm->body = parse_inner_block(compiler, &arm_returns);
        all_return &= arm_returns;
    } while (!is_else && (token_accept(compiler, TOKEN_ELSEIF) || (is_else = token_accept(compiler, TOKEN_ELSE))));
    token_expect(compiler, TOKEN_ENDIF);
    *returns |= all_return && is_else;
    return first;
}

static Statement *parse_loop(Compiler *compiler, bool *returns) {
    Statement *statement = new_statement(compiler, STATEMENT_LOOP);
    compiler->loop_depth++;
    statement->body = parse_inner_block(compiler, returns);
    compiler->loop_depth--;
    token_expect(compiler, TOKEN_ENDLOOP);
    return statement;
}

static Statement *parse_exit(Compiler *compiler, Position position) {
    if (!compiler->loop_depth) compiler_fail(compiler, position, "'exitwhen' is outside any loop");
    Statement *statement = new_statement(compiler, STATEMENT_EXIT);
    statement->value = parse_condition(compiler, "exitwhen");
    return statement;
}

static void check_return_strictly(Compiler *compiler, const Statement *statement) {
    const Type *result = compiler->function->result;
    const Type *given = statement->value ? statement->value->type : compiler->types[VALUE_NOTHING];
    bool takes_null = result->value == VALUE_STRING || result->value == VALUE_HANDLE;
    if (given == compiler->null_type ? takes_null : scope_type_extends(compiler, given, result)) return;
    compiler_fail(compiler, statement->position, "'%s' returns %s, not %s", compiler->function->name->text,
                  result->name->text, given->name->text);
}

// The value is never converted: old maps cast by returning one of another type.
static Statement *parse_return(Compiler *compiler, bool *returns) {
    Statement *statement = new_statement(compiler, STATEMENT_RETURN);
    if (compiler->token.kind != TOKEN_LINE_END) statement->value = parse_expression(compiler);
    if (compiler->strict) check_return_strictly(compiler, statement);
    *returns = true;
    return statement;
}

static Statement *parse_statement(Compiler *compiler, bool *returns) {
    Position position = compiler->token.position;
    if (token_accept(compiler, TOKEN_CALL)) return parse_call_statement(compiler);
    if (token_accept(compiler, TOKEN_SET)) return parse_set(compiler);
    if (token_accept(compiler, TOKEN_IF)) return parse_if(compiler, returns);
    if (token_accept(compiler, TOKEN_RETURN)) return parse_return(compiler, returns);
    if (token_accept(compiler, TOKEN_LOOP)) return parse_loop(compiler, returns);
    if (token_accept(compiler, TOKEN_EXITWHEN)) return parse_exit(compiler, position);
    if (compiler->token.kind == TOKEN_LOCAL)
        compiler_fail(compiler, position, "locals must be declared at the top of the function");
    token_fail_expected(compiler, "a statement");
}

// Retail checks a `debug` statement, but never runs it.
static void skip_debug_statement(Compiler *compiler) {
    int32_t assigned = compiler->assigned_locals.count;
    bool returns = false;
    parse_statement(compiler, &returns);
    forget_assignments(compiler, assigned);
}

static bool ends_block(TokenKind kind) {
    return kind == TOKEN_ENDIF || kind == TOKEN_ELSE || kind == TOKEN_ELSEIF || kind == TOKEN_ENDLOOP ||
           kind == TOKEN_ENDFUNCTION || kind == TOKEN_FUNCTION || kind == TOKEN_FILE_END;
}

static Statement *parse_block(Compiler *compiler, bool *returns) {
    int32_t assigned = compiler->assigned_locals.count;
    Statement *first = NULL, **link = &first;
    while (!ends_block(compiler->token.kind)) {
        if (token_accept(compiler, TOKEN_DEBUG)) {
            skip_debug_statement(compiler);
        } else {
            *link = parse_statement(compiler, returns);
            link = &(*link)->next;
        }
        token_expect_line_end(compiler);
    }
    forget_assignments(compiler, assigned);
    return first;
}

Statement *parse_function_body(Compiler *compiler) {
    Statement *first = NULL, **link = &first;
    for (; token_accept(compiler, TOKEN_LOCAL); link = &(*link)->next) *link = parse_local(compiler);
    bool returns = false;
    *link = parse_block(compiler, &returns);
    forget_assignments(compiler, 0);

    const Callable *function = compiler->function;
    if (compiler->token.kind != TOKEN_ENDFUNCTION) token_fail_expected(compiler, "'endfunction'");
    if (compiler->strict && !returns && function->result->value != VALUE_NOTHING)
        compiler_fail(compiler, compiler->token.position, "'%s' can end without returning a value",
                      function->name->text);
    return first;
}
