// Compiles JASS. A program is immutable, and any number of machines may run it at once.
#pragma once

#include "base/error.h"
#include "base/text.h"
#include "jass/value.h"

enum { JASS_MAX_SOURCE_SIZE = 64 << 20, JASS_MAX_NESTING = 1000, JASS_ARRAY_SIZE = 32768 };

typedef struct JassProgram JassProgram;

// `arguments` stays valid while the native runs other threads.
typedef Value (*JassNativeFunction)(void *host, const Value *arguments);

typedef struct JassNative {
    const char *name;
    const char *parameters; // type names apart by spaces: "player integer real real real"
    const char *result;     // a type name, or "nothing"
    JassNativeFunction call;
} JassNative;

typedef struct JassHostType {
    const char *name, *parent;
} JassHostType;

typedef struct JassHostConstant {
    const char *name, *type;
    int32_t value;
} JassHostConstant;

// What the host offers. It binds the natives that scripts declare, and stands in for any native, type or constant
// that they use without declaring. A script's own declaration of a name always wins. The tables outlive the program.
typedef struct JassLibrary {
    const JassNative *natives;
    int32_t native_count;
    const JassHostType *types;
    int32_t type_count;
    const JassHostConstant *constants;
    int32_t constant_count;
} JassLibrary;

typedef struct JassSource {
    const char *name; // for messages
    Span text;
    bool strict; // apply pjass's rules; otherwise whatever some retail patch accepted compiles
} JassSource;

typedef struct JassCompileOptions {
    const JassLibrary *library; // NULL: nothing is predeclared
    // Rewrites each string literal (a map's TRIGSTR_ references). NULL, as the hook or its result, keeps the text.
    const char *(*translate_literal)(const void *user, Span literal);
    const void *user;
    // If set, receives the name when compiling fails on an undeclared one. The caller frees it.
    char **undeclared_name;
    // Every operand gets a register of its own. It is slower, and shows that saves do not depend on the code made.
    bool without_optimiser;
} JassCompileOptions;

// The sources share one scope, in order, and need not outlive the call.
// An error is ERROR_MAP and reads "file:line:column: cause".
JassProgram *jass_compile(const JassSource *sources, int32_t count, const JassCompileOptions *options, Error *error);
void jass_program_free(JassProgram *program);

typedef struct JassFunctionInfo {
    const char *name, *file;
    int32_t source; // index into the compiled sources
    int32_t line, parameter_count;
    ValueType result;
} JassFunctionInfo;

// Code values run from 1 to this.
int32_t jass_function_count(const JassProgram *program);
// NULL when `function` names none.
const JassFunctionInfo *jass_function_info(const JassProgram *program, Code function);
// Zero when there is none.
Code jass_find_function(const JassProgram *program, const char *name);

typedef struct JassNativeUse {
    const char *name;
    bool declared; // by a source, not only by the library
    bool bound;    // the library has it, with a matching signature
    // Call sites that can be reached from `main`, `config` and global initialisers, through calls, `function F`
    // references, and functions whose name is a string literal (for ExecuteFunc).
    int32_t reachable_calls;
} JassNativeUse;

// What the same reachable code spells out, with repeats.
typedef struct JassConstants {
    Array(Rawcode) rawcodes; // integers of four characters, however they are written
    Array(const char *) strings;
} JassConstants;

const JassConstants *jass_reachable_constants(const JassProgram *program);
// Every native that the sources declare or call.
const JassNativeUse *jass_native_uses(const JassProgram *program, int32_t *count);
