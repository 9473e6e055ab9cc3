// Types, globals, natives and functions. Each routine is turned into code as soon as it is parsed.
#include "jass/compiler.h"

const Type *parse_type(Compiler *compiler) {
    Position position = compiler->token.position;
    if (compiler->token.kind != TOKEN_NAME) token_fail_expected(compiler, "a type");
    Name *name = token_expect_name(compiler);
    const Type *type = scope_type(compiler, name);
    if (!type) compiler_fail_undeclared(compiler, position, "type", name);
    if (compiler->strict && name->local)
        compiler_fail(compiler, position, "the type '%s' is hidden by a local of that name", name->text);
    return type;
}

Name *parse_new_name(Compiler *compiler) {
    Position position = compiler->token.position;
    Name *name = token_expect_name(compiler);
    if ((name->type && name->type->source == BUILT_IN) || (compiler->strict && strcmp(name->text, "alias") == 0))
        compiler_fail(compiler, position, "'%s' is a reserved word", name->text);
    if (compiler->strict && (name->text[0] == '_' || name->text[strlen(name->text) - 1] == '_'))
        compiler_fail(compiler, position, "the name '%s' starts or ends with an underscore", name->text);
    return name;
}

Variable *parse_variable(Compiler *compiler, Arena *arena) {
    Variable *variable = arena_new(arena, Variable, 1);
    variable->source = compiler->source;
    variable->type = parse_type(compiler);
    if (compiler->strict && compiler->token.kind == TOKEN_ARRAY && variable->type->value == VALUE_CODE)
        compiler_fail(compiler, compiler->token.position, "there are no arrays of code");
    variable->is_array = token_accept(compiler, TOKEN_ARRAY);
    variable->name = parse_new_name(compiler);
    return variable;
}

static bool clashes(const Compiler *compiler, int32_t earlier_source) {
    return compiler->strict ? earlier_source >= 0 : earlier_source == compiler->source;
}

// Old maps define names that later patches gave to common.j, so a later source may take a name over.
static void claim_name(Compiler *compiler, const Name *name, Position position, TokenKind kind) {
    const char *taken = NULL;
    if (name->type && clashes(compiler, name->type->source) && (compiler->strict || kind == TOKEN_TYPE)) taken = "type";
    if (name->global && clashes(compiler, name->global->source)) taken = "global";
    if (name->callable && clashes(compiler, name->callable->source)) {
        bool repeats_native = kind == TOKEN_NATIVE && name->callable->is_native;
        if (compiler->strict || !repeats_native) taken = name->callable->is_native ? "native" : "function";
    }
    if (taken) compiler_fail(compiler, position, "'%s' is already declared, as a %s", name->text, taken);
}

static void parse_type_declaration(Compiler *compiler) {
    Position position = compiler->token.position;
    Name *name = parse_new_name(compiler);
    claim_name(compiler, name, position, TOKEN_TYPE);
    token_expect(compiler, TOKEN_EXTENDS);
    const Type *parent = parse_type(compiler);
    if (compiler->strict && parent->value != VALUE_HANDLE)
        compiler_fail(compiler, position, "a type can only extend a handle type");
    if (parent->depth == JASS_MAX_NESTING)
        compiler_fail(compiler, position, "types are nested more than %d deep", JASS_MAX_NESTING);
    scope_add_type(compiler, name, parent, compiler->source);
    token_expect_line_end(compiler);
}

static Routine *add_routine(Compiler *compiler, const Name *name, Position position) {
    JassFunctionInfo info = {
        .name = name->text, .file = compiler->file, .source = compiler->source, .line = position.line};
    array_push(&compiler->program->routines, (Routine){.info = info});
    return array_last(&compiler->program->routines);
}

static void add_global(Compiler *compiler, Variable *global) {
    JassProgram *program = compiler->program;
    GlobalInfo info = {global->name->text, global->type->value, compiler->token.kind == TOKEN_ASSIGN};
    global->name->global = global;
    if (global->is_array) {
        global->index = program->arrays.count;
        array_push(&program->arrays, info);
    } else {
        global->index = program->globals.count;
        array_push(&program->globals, info);
        name_lookup_put(&program->global_names, span_of(info.name), global->index);
    }
}

static void parse_global(Compiler *compiler) {
    Position position = compiler->token.position;
    bool is_constant = token_accept(compiler, TOKEN_CONSTANT);
    Variable *global = parse_variable(compiler, &compiler->arena);
    global->is_constant = is_constant;
    claim_name(compiler, global->name, position, TOKEN_GLOBALS);
    add_global(compiler, global);

    const Statement *initialiser = parse_initialiser(compiler, global, STATEMENT_SET);
    if (initialiser->value) {
        global->is_known = is_constant && initialiser->value->kind == EXPRESSION_CONSTANT;
        if (global->is_known) global->value = initialiser->value->value;
        add_routine(compiler, global->name, position);
        emit_routine(compiler, initialiser, position);
    } else if (is_constant && compiler->strict) {
        compiler_fail(compiler, position, "the constant '%s' has no value", global->name->text);
    }
}

static void parse_globals(Compiler *compiler) {
    token_expect_line_end(compiler);
    while (compiler->token.kind == TOKEN_NAME || compiler->token.kind == TOKEN_CONSTANT) parse_global(compiler);
    token_expect(compiler, TOKEN_ENDGLOBALS);
    token_expect_line_end(compiler);
}

// A function's parameters become its first locals.
static void parse_parameters(Compiler *compiler, Callable *callable, TokenKind kind) {
    compiler->parameter_types.count = 0;
    do {
        Position position = compiler->token.position;
        Variable *parameter = parse_variable(compiler, &compiler->tree_arena);
        if (parameter->is_array) compiler_fail(compiler, position, "a parameter cannot be an array");
        if (compiler->parameter_types.count == MAX_REGISTERS)
            compiler_fail(compiler, position, "'%s' has too many parameters", callable->name->text);
        parameter->is_assigned = parameter->was_assigned = true;
        if (kind == TOKEN_FUNCTION) parse_add_local(compiler, parameter, position);
        array_push(&compiler->parameter_types, parameter->type);
    } while (token_accept(compiler, TOKEN_COMMA));
    callable->parameter_count = compiler->parameter_types.count;
    callable->parameters =
        arena_copy(&compiler->arena, compiler->parameter_types.items, callable->parameter_count, sizeof(Type *));
}

static Callable *parse_signature(Compiler *compiler, Name *name, TokenKind kind) {
    Callable *callable = arena_new(&compiler->arena, Callable, 1);
    *callable = (Callable){.name = name, .source = compiler->source};
    token_expect(compiler, TOKEN_TAKES);
    if (!token_accept(compiler, TOKEN_NOTHING)) parse_parameters(compiler, callable, kind);
    token_expect(compiler, TOKEN_RETURNS);
    // A parameter may be named after the type that the function returns.
    const Name *result = compiler->token.kind == TOKEN_NAME ? compiler->token.name : NULL;
    if (result && result->type) {
        callable->result = result->type;
        token_advance(compiler);
    } else {
        callable->result =
            token_accept(compiler, TOKEN_NOTHING) ? compiler->types[VALUE_NOTHING] : parse_type(compiler);
    }
    token_expect_line_end(compiler);
    return callable;
}

static void parse_function(Compiler *compiler, Name *name, Callable *function, Position position) {
    JassProgram *program = compiler->program;
    name->callable = function;
    function->index = program->routines.count;
    array_push(&program->functions, function->index);
    name_lookup_put(&program->function_names, span_of(name->text), program->functions.count);
    Routine *routine = add_routine(compiler, name, position);
    routine->code = program->functions.count;
    routine->info.parameter_count = function->parameter_count;
    routine->info.result = function->result->value;

    compiler->function = function;
    const Statement *body = parse_function_body(compiler);
    emit_routine(compiler, body, compiler->token.position);
    compiler->function = NULL;
    while (compiler->locals.count) array_pop(&compiler->locals)->name->local = NULL;
    arena_free(&compiler->tree_arena);
    token_advance(compiler);
    token_expect_line_end(compiler);
}

static void parse_callable(Compiler *compiler, TokenKind kind, bool is_constant) {
    Position position = compiler->token.position;
    Name *name = parse_new_name(compiler);
    claim_name(compiler, name, position, kind);
    Callable *callable = parse_signature(compiler, name, kind);
    callable->is_constant = is_constant;
    if (kind == TOKEN_NATIVE)
        scope_add_native(compiler, name, callable);
    else
        parse_function(compiler, name, callable, position);
}

void parse_declarations(Compiler *compiler) {
    bool after_function = false;
    token_accept(compiler, TOKEN_LINE_END);
    while (compiler->token.kind != TOKEN_FILE_END) {
        bool is_constant = token_accept(compiler, TOKEN_CONSTANT);
        TokenKind kind = compiler->token.kind;
        if (kind != TOKEN_FUNCTION && kind != TOKEN_NATIVE) {
            if (is_constant) token_fail_expected(compiler, "'function' or 'native'");
            if (kind != TOKEN_TYPE && kind != TOKEN_GLOBALS)
                token_fail_expected(compiler, "'function', 'globals', 'native' or 'type'");
        }
        if (compiler->strict && after_function && kind != TOKEN_FUNCTION)
            compiler_fail(compiler, compiler->token.position, "'%s' must come before the first function",
                          token_spelling(kind));
        after_function |= kind == TOKEN_FUNCTION;
        token_advance(compiler);
        if (kind == TOKEN_TYPE)
            parse_type_declaration(compiler);
        else if (kind == TOKEN_GLOBALS)
            parse_globals(compiler);
        else
            parse_callable(compiler, kind, is_constant);
    }
}
