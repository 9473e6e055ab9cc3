// What the parser makes of a script: declarations, and a checked tree for one routine at a time.
#pragma once

#include "jass/bytecode.h"

// clang-format off
#define JASS_KEYWORDS(X) \
    X(AND, "and") X(ARRAY, "array") X(CALL, "call") X(CONSTANT, "constant") X(DEBUG, "debug") X(ELSE, "else") \
    X(ELSEIF, "elseif") X(ENDFUNCTION, "endfunction") X(ENDGLOBALS, "endglobals") X(ENDIF, "endif") \
    X(ENDLOOP, "endloop") X(EXITWHEN, "exitwhen") X(EXTENDS, "extends") X(FALSE, "false") X(FUNCTION, "function") \
    X(GLOBALS, "globals") X(IF, "if") X(LOCAL, "local") X(LOOP, "loop") X(NATIVE, "native") X(NOT, "not") \
    X(NOTHING, "nothing") X(NULL, "null") X(OR, "or") X(RETURN, "return") X(RETURNS, "returns") X(SET, "set") \
    X(TAKES, "takes") X(THEN, "then") X(TRUE, "true") X(TYPE, "type")
#define JASS_SYMBOLS(X) \
    X(OPEN, "(") X(CLOSE, ")") X(OPEN_INDEX, "[") X(CLOSE_INDEX, "]") X(COMMA, ",") X(ASSIGN, "=") X(PLUS, "+") \
    X(MINUS, "-") X(TIMES, "*") X(DIVIDE, "/") X(MODULO, "%") X(EQUAL, "==") X(UNEQUAL, "!=") X(LESS, "<") \
    X(LESS_EQUAL, "<=") X(GREATER, ">") X(GREATER_EQUAL, ">=")

typedef enum TokenKind {
    TOKEN_NAME, TOKEN_INTEGER, TOKEN_REAL, TOKEN_STRING, TOKEN_LINE_END, TOKEN_FILE_END,
#define X(kind, text) TOKEN_##kind,
    JASS_KEYWORDS(X) JASS_SYMBOLS(X)
#undef X
    TOKEN_KIND_COUNT
} TokenKind;
// clang-format on

// One for each distinct word, with everything that it currently stands for.
typedef struct Name {
    const char *text;
    TokenKind token;
    struct Type *type;
    struct Variable *global, *local;
    struct Callable *callable;
    const JassHostType *host_type;
    const JassHostConstant *host_constant;
    const JassNative *host_native;
    int32_t native_use; // or NONE
} Name;

// Stands for the source of what the language or the library declares.
enum { BUILT_IN = -1, FROM_LIBRARY = -2 };

typedef struct Type {
    const Name *name;
    const struct Type *parent;
    ValueType value;
    int32_t source, depth;
} Type;

typedef struct Variable {
    Name *name;
    const Type *type;
    int32_t source;
    int32_t index; // among the routine's locals, the globals, or the global arrays
    bool is_local, is_array, is_constant;
    bool is_assigned;  // on every path to the statement being parsed
    bool was_assigned; // anywhere above it
    bool needs_flag;   // a local that exists for a time without a value
    bool is_known;     // a constant whose value the compiler has
    Value value;
} Variable;

// A function or a native.
typedef struct Callable {
    const Name *name;
    const Type **parameters;
    const Type *result;
    int32_t parameter_count, source;
    int32_t index; // among the natives or the routines
    bool is_native, is_constant;
} Callable;

typedef enum ExpressionKind {
    EXPRESSION_CONSTANT,
    EXPRESSION_VARIABLE,
    EXPRESSION_ELEMENT, // variable[left]
    EXPRESSION_CALL,    // with arguments from `left` on
    EXPRESSION_NEGATE,  // of `left`, as are the next two
    EXPRESSION_NOT,
    EXPRESSION_TO_REAL,
    EXPRESSION_BINARY,  // left, operation, right; both sides have the same ValueType
    EXPRESSION_LOGICAL, // `and` or `or` of the list from `left` on
} ExpressionKind;

typedef struct Expression {
    ExpressionKind kind;
    TokenKind operation;
    const Type *type;
    Position position;
    int32_t cost;     // retail's operations, those of its operands aside
    bool needs_check; // reads a variable that may be unassigned
    union {
        Value value;
        const Variable *variable;
        const Callable *callable;
        int32_t operand_count;
    };
    struct Expression *left, *right, *next;
    // The binary expression whose left side this is. A long sum is a tall tree, so it is climbed without recursion.
    struct Expression *outer;
} Expression;

typedef enum StatementKind {
    STATEMENT_LOCAL,
    STATEMENT_SET,
    STATEMENT_CALL,
    STATEMENT_IF,
    STATEMENT_LOOP,
    STATEMENT_EXIT,
    STATEMENT_RETURN,
} StatementKind;

typedef struct Statement {
    StatementKind kind;
    Position position;
    const Variable *variable;
    bool is_first_assignment;  // the variable may have had no value
    Expression *index, *value; // the value is also the condition; an `else` has none
    struct Statement *body, *next;
    struct Statement *otherwise; // the next `elseif` or `else`
} Statement;
