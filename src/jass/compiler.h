// The state of one compilation. The first error ends it by a long jump, so all that it allocates hangs from here.
#pragma once

#include "jass/syntax.h"

#include <setjmp.h>

typedef struct Token {
    TokenKind kind;
    Position position;
    Name *name;
    Value value; // of a number; a string's text is in the lexer
} Token;

typedef struct Lexer {
    const char *at, *end, *line_start;
    int32_t line;
    Bytes string;
} Lexer;

// Where a computed value is.
typedef struct Operand {
    bool is_constant;
    int32_t value; // the constant, or the register
} Operand;

typedef struct Held {
    Operand operand;
    ValueType type;
    int32_t recorded; // its place among the program's operands, or NONE until a call needs it
} Held;

// Jumps to a place not yet reached, chained through their offsets: the index of the last one, or NONE.
typedef int32_t Jumps;

typedef struct Emitter {
    Routine *routine;
    Position position;
    int32_t tally;
    int32_t first_temporary, next_register, declared_locals, declared_arrays;
    Array(Held) held;
    Jumps *loop_exits;
} Emitter;

// Something that a routine mentions, for finding what `main` can reach.
typedef struct Mention {
    enum { MENTION_FUNCTION, MENTION_NATIVE, MENTION_LITERAL, MENTION_INTEGER } kind;
    int32_t value; // a code value, a native, a string id or the integer
} Mention;

typedef struct Compiler {
    JassProgram *program;
    const JassCompileOptions *options;
    Error *error;
    jmp_buf failure;
    Arena arena, tree_arena; // for the whole compilation, and for the tree of one routine

    int32_t source;
    const char *file;
    bool strict;
    Lexer lexer;
    Token token;

    Array(Name *) names;
    NameLookup name_indices, literal_ids;
    const Type *types[VALUE_HANDLE + 1], *null_type;

    const Callable *function; // NULL in the initialiser of a global
    Array(Variable *) locals;
    Array(Variable *) assigned_locals; // made so by the blocks that are still open
    Array(const Type *) parameter_types;
    bool in_local_initialiser;
    int32_t expression_depth, block_depth, loop_depth;
    uintptr_t lowest_frame; // of the C stack, where it was last found to have room

    Emitter emitter;
    Array(Mention) mentions;
    Array(int32_t) first_mentions; // of each routine
} Compiler;

// compiler.c
_Noreturn void compiler_fail(Compiler *compiler, Position position, const char *format, ...) PRINTF_LIKE(3);
// `what` is "function", "variable" or "type".
_Noreturn void compiler_fail_undeclared(Compiler *compiler, Position position, const char *what, const Name *name);
// Counts one more level in `*depth`, which the caller undoes.
void compiler_nest(Compiler *compiler, int32_t *depth, const char *what);

// lexer.c
void token_start(Compiler *compiler, Span text);
void token_advance(Compiler *compiler);
const char *token_spelling(TokenKind kind);
bool token_accept(Compiler *compiler, TokenKind kind);
void token_expect(Compiler *compiler, TokenKind kind);
Name *token_expect_name(Compiler *compiler);
void token_expect_line_end(Compiler *compiler);
_Noreturn void token_fail_expected(Compiler *compiler, const char *wanted);

// scope.c
void scope_init(Compiler *compiler);
Name *scope_name(Compiler *compiler, Span text);
// These three fall back on the library, and give NULL when it has no such name either.
const Type *scope_type(Compiler *compiler, Name *name);
Variable *scope_variable(Compiler *compiler, Name *name);
const Callable *scope_callable(Compiler *compiler, Name *name);
const Type *scope_add_type(Compiler *compiler, Name *name, const Type *parent, int32_t source);
// Binds it to the library, and gives it its index.
void scope_add_native(Compiler *compiler, Name *name, Callable *native);
bool scope_type_extends(Compiler *compiler, const Type *type, const Type *ancestor);

// parse_declarations.c
void parse_declarations(Compiler *compiler);
const Type *parse_type(Compiler *compiler);
// A name being declared.
Name *parse_new_name(Compiler *compiler);
// "type [array] name"; the caller brings it into scope.
Variable *parse_variable(Compiler *compiler, Arena *arena);

// parse_statements.c
void parse_add_local(Compiler *compiler, Variable *local, Position position);
// Up to `endfunction`.
Statement *parse_function_body(Compiler *compiler);
// What follows a variable's declaration, to the end of the line.
Statement *parse_initialiser(Compiler *compiler, Variable *variable, StatementKind kind);

// parse_expressions.c
Expression *parse_expression(Compiler *compiler);
// One that fits `type`, converted to it. `role` and `subject` word the error: "the value of", "x".
Expression *parse_expression_as(Compiler *compiler, const Type *type, const char *role, const char *subject);
Expression *parse_call(Compiler *compiler, Name *name, Position position);
// "[index]" after an array, and NULL after any other variable.
Expression *parse_index(Compiler *compiler, const Variable *variable);

// emit_statements.c
// Generates the code of the program's last routine.
void emit_routine(Compiler *compiler, const Statement *body, Position end);
