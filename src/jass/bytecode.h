// The compiled form of a program, shared by the compiler and the machine.
//
// A call's registers are its parameters, its locals, a flag for each local that may be unassigned, and temporaries.
// Arguments are put in consecutive temporaries, which become the first registers of the callee.
//
// Retail's operations are counted without work in straight-line code. The compiler knows the `tally` of operations
// run but not yet charged at every instruction. A call or return charges it, and a jump that is taken charges the
// difference between the tallies at its two ends, which may be negative.
#pragma once

#include "base/arena.h"
#include "base/lookup.h"
#include "jass/program.h"

// A, B and C are the registers that the operands a, b and c name. A jump goes c instructions from itself.
#define JASS_OPCODES(X)                                                                           \
    X(MOVE)               /* A = B */                                                             \
    X(LOAD)               /* A = b */                                                             \
    X(CHECK_LOCAL)        /* fault about the name b unless A is set */                            \
    X(GET_GLOBAL)         /* A = global b */                                                      \
    X(GET_GLOBAL_CHECKED) /* the same, for one that may be unassigned */                          \
    X(SET_GLOBAL)         /* global b = A */                                                      \
    X(SET_GLOBAL_CHECKED) /* the same, for one unassigned or watched; C is the first unused */    \
    X(GET_ELEMENT)        /* A = global array b [C] */                                            \
    X(SET_ELEMENT)        /* global array b [C] = A */                                            \
    X(SET_ELEMENT_K)      /* global array b [A] = c */                                            \
    X(NEW_ARRAY)          /* A = a new local array */                                             \
    X(DROP_ARRAYS)        /* free the b newest local arrays */                                    \
    X(GET_LOCAL_ELEMENT)  /* A = local array B [C] */                                             \
    X(SET_LOCAL_ELEMENT)  /* local array B [C] = A */                                             \
    X(ADD)                /* A = B + C, and so on; _K takes c itself */                           \
    X(ADD_K)                                                                                      \
    X(SUBTRACT)                                                                                   \
    X(MULTIPLY)                                                                                   \
    X(MULTIPLY_K)                                                                                 \
    X(DIVIDE)                                                                                     \
    X(DIVIDE_K) /* c is positive */                                                               \
    X(MODULO)                                                                                     \
    X(ADD_REAL)                                                                                   \
    X(ADD_REAL_K)                                                                                 \
    X(SUBTRACT_REAL)                                                                              \
    X(MULTIPLY_REAL)                                                                              \
    X(MULTIPLY_REAL_K)                                                                            \
    X(DIVIDE_REAL)                                                                                \
    X(JOIN)                                                                                       \
    X(NEGATE) /* A = -B */                                                                        \
    X(NEGATE_REAL)                                                                                \
    X(NOT)                                                                                        \
    X(TO_REAL)                                                                                    \
    X(PIN_STRING) /* the string A is being cast, and must outlive collections */                  \
    X(COLLECT)    /* the string A has just been made; collect if that is due, at string site b */ \
    X(JUMP)                                                                                       \
    X(REPEAT)   /* jump back to a loop's start, where the tally is b, and check the limit */      \
    X(IF_EQUAL) /* jump if A == B, and so on; _K takes b itself */                                \
    X(IF_UNEQUAL)                                                                                 \
    X(IF_LESS)                                                                                    \
    X(IF_NOT_LESS)                                                                                \
    X(IF_EQUAL_K)                                                                                 \
    X(IF_UNEQUAL_K)                                                                               \
    X(IF_LESS_K)                                                                                  \
    X(IF_NOT_LESS_K)                                                                              \
    X(IF_GREATER_K)                                                                               \
    X(IF_NOT_GREATER_K)                                                                           \
    X(IF_EQUAL_REAL)                                                                              \
    X(IF_NOT_EQUAL_REAL)                                                                          \
    X(IF_LESS_REAL)                                                                               \
    X(IF_NOT_LESS_REAL)                                                                           \
    X(IF_AT_MOST_REAL) /* not the opposite of less, for bits that are no number */                \
    X(IF_NOT_AT_MOST_REAL)                                                                        \
    X(CALL)         /* A = the routine c instructions away, with arguments from A on */           \
    X(CALL_NATIVE)  /* A = native b, with arguments from C on */                                  \
    X(CALL_UNBOUND) /* the same, for a native that the library lacks */                           \
    X(RETURN)       /* return A */                                                                \
    X(RETURN_K)     /* return b */                                                                \
    X(FINISH)       /* the thread's outermost call has returned */

// Instructions that often follow each other: arguments and their call, a value and its use, the end of a loop and
// the test at its start. The first of a pair gets an opcode of its own, which goes straight on to the second's code.
// No thread waits or collects at the first.
// clang-format off
#define JASS_PAIRS(X) \
    X(MOVE, MOVE) X(MOVE, LOAD) X(MOVE, GET_GLOBAL) X(MOVE, CALL) X(MOVE, CALL_NATIVE) X(LOAD, MOVE) X(LOAD, LOAD) \
    X(LOAD, GET_GLOBAL) X(LOAD, CALL) X(LOAD, CALL_NATIVE) X(GET_GLOBAL, MOVE) X(GET_GLOBAL, LOAD) \
    X(GET_GLOBAL, GET_GLOBAL) X(GET_GLOBAL, CALL) X(GET_GLOBAL, CALL_NATIVE) X(GET_ELEMENT, CALL_NATIVE) \
    X(ADD_K, CALL) X(ADD_K, CALL_NATIVE) X(LOAD, RETURN) X(GET_GLOBAL, RETURN) X(GET_ELEMENT, RETURN) X(ADD, RETURN) \
    X(GET_GLOBAL, ADD_K) X(GET_GLOBAL, GET_ELEMENT) X(GET_GLOBAL, IF_UNEQUAL) X(LOAD, SET_GLOBAL) \
    X(ADD_K, SET_GLOBAL) X(GET_ELEMENT, IF_EQUAL_K) X(GET_ELEMENT, IF_UNEQUAL_K) X(MULTIPLY_K, ADD_K) \
    X(REPEAT, IF_LESS) X(REPEAT, IF_NOT_LESS) X(REPEAT, IF_NOT_LESS_K) X(REPEAT, IF_GREATER_K) X(REPEAT, IF_EQUAL_K) \
    X(ADD_K, REPEAT) X(ADD_K, REPEAT_THEN_IF_LESS) X(ADD_K, REPEAT_THEN_IF_NOT_LESS) \
    X(ADD_K, REPEAT_THEN_IF_NOT_LESS_K) X(ADD_K, REPEAT_THEN_IF_GREATER_K) X(ADD, REPEAT_THEN_IF_LESS) \
    X(ADD, REPEAT_THEN_IF_NOT_LESS) X(ADD, REPEAT_THEN_IF_NOT_LESS_K) X(ADD, REPEAT_THEN_IF_GREATER_K)
// clang-format on

typedef enum Opcode {
#define X(name) OP_##name,
    JASS_OPCODES(X)
#undef X
#define X(first, second) OP_##first##_THEN_##second,
        JASS_PAIRS(X)
#undef X
            OPCODE_COUNT
} Opcode;

typedef struct Instruction {
    uint16_t opcode, a;
    int32_t b, c;
    int32_t cost; // operations to charge
} Instruction;

enum {
    MAX_REGISTERS = UINT16_MAX,
    // Every program starts with the call that threads return to, followed by OP_FINISH.
    THREAD_CALL = 0,
    NONE = -1,
};

typedef struct Position {
    int32_t line, column;
} Position;

typedef struct Origin {
    int32_t routine;
    Position position;
} Origin;

typedef struct LocalInfo {
    ValueType type;
    bool is_array;
    int32_t flag; // the register that says whether it is assigned, or NONE when it always is
} LocalInfo;

// A function, or the initialiser of a global.
typedef struct Routine {
    JassFunctionInfo info;
    Code code; // zero for an initialiser
    int32_t entry, local_count;
    const LocalInfo *locals; // parameters first; each lives in the register of its index
    int32_t first_site, site_count;
} Routine;

// A value that an unfinished expression holds during a call.
typedef struct HeldOperand {
    int32_t previous; // the one to its left, or NONE
    ValueType type;
    bool is_constant, is_temporary;
    int32_t value; // the constant, or the register
} HeldOperand;

// Where a call in the source ended up: all that is needed to turn a frame into source terms and back.
typedef struct CallSite {
    int32_t instruction;
    int32_t local_count; // declared so far
    int32_t last_operand, operand_count;
} CallSite;

typedef struct GlobalInfo {
    const char *name;
    ValueType type;
    bool has_initialiser;
} GlobalInfo;

typedef struct NativeBinding {
    JassNativeFunction call; // NULL when unbound
    int32_t use;
    ValueType result;
    int32_t parameter_count;
} NativeBinding;

struct JassProgram {
    Arena arena;
    Array(Instruction) code;
    Array(Origin) origins; // one for each instruction
    Array(Routine) routines;
    Array(int32_t) functions; // the routine of each code value, less one
    Array(CallSite) sites;
    Array(CallSite) string_sites; // the same for each OP_COLLECT; saves do not count these
    Array(HeldOperand) operands;
    Array(GlobalInfo) globals, arrays;
    Array(NativeBinding) natives;
    Array(JassNativeUse) native_uses;
    Array(Span) literals; // the text of each string id, less one
    JassConstants reachable_constants;
    Array(const char *) checked_names;
    NameLookup function_names, global_names;
    int32_t most_native_arguments;
};

// NULL when `function` names none.
static inline const Routine *program_function(const JassProgram *program, Code function) {
    if (function < 1 || function > program->functions.count) return NULL;
    return &program->routines.items[program->functions.items[function - 1]];
}

static inline const Origin *program_origin(const JassProgram *program, const Instruction *instruction) {
    return &program->origins.items[instruction - program->code.items];
}

const CallSite *program_call_site(const JassProgram *program, const Instruction *call);

static inline const char *program_native_name(const JassProgram *program, int32_t native) {
    return program->native_uses.items[program->natives.items[native].use].name;
}
