#include "jass/bytecode.h"

void jass_program_free(JassProgram *program) {
    if (!program) return;
    arena_free(&program->arena);
    array_free(&program->code);
    array_free(&program->origins);
    array_free(&program->routines);
    array_free(&program->functions);
    array_free(&program->sites);
    array_free(&program->string_sites);
    array_free(&program->operands);
    array_free(&program->globals);
    array_free(&program->arrays);
    array_free(&program->natives);
    array_free(&program->native_uses);
    array_free(&program->literals);
    array_free(&program->reachable_constants.rawcodes);
    array_free(&program->reachable_constants.strings);
    array_free(&program->checked_names);
    name_lookup_free(&program->function_names);
    name_lookup_free(&program->global_names);
    free(program);
}

const CallSite *program_call_site(const JassProgram *program, const Instruction *call) {
    const Routine *routine = &program->routines.items[program_origin(program, call)->routine];
    const CallSite *first = &program->sites.items[routine->first_site];
    for (int32_t count = routine->site_count; count > 1;) {
        int32_t half = count / 2;
        if (first[half].instruction <= call - program->code.items) first += half;
        count -= half;
    }
    return first;
}

int32_t jass_function_count(const JassProgram *program) { return program->functions.count; }

const JassFunctionInfo *jass_function_info(const JassProgram *program, Code function) {
    const Routine *routine = program_function(program, function);
    return routine ? &routine->info : NULL;
}

Code jass_find_function(const JassProgram *program, const char *name) {
    int32_t function = name_lookup_get(&program->function_names, span_of(name));
    return function == NOT_FOUND ? 0 : function;
}

const JassNativeUse *jass_native_uses(const JassProgram *program, int32_t *count) {
    *count = program->native_uses.count;
    return program->native_uses.items;
}

const JassConstants *jass_reachable_constants(const JassProgram *program) { return &program->reachable_constants; }
