#include "jass/machine.h"

static JassCallPlace place_of(const JassProgram *program, const Instruction *call) {
    const Origin *origin = program_origin(program, call);
    const JassFunctionInfo *caller = &program->routines.items[origin->routine].info;
    const char *callee = "";
    if (call->opcode == OP_CALL)
        callee = program->routines.items[program_origin(program, call + call->c)->routine].info.name;
    if (call->opcode == OP_CALL_NATIVE) callee = program_native_name(program, call->b);
    return (JassCallPlace){caller->file, caller->name, callee, origin->position.line};
}

JassCallPlace jass_running_call(const JassVm *vm, bool (*skipped)(const char *file)) {
    for (const Thread *thread = vm->thread; thread; thread = thread->outer) {
        const Instruction *at = thread->at;
        for (const Caller *call = thread->calls_end; call > thread->calls; at = *--call) {
            JassCallPlace place = place_of(vm->program, at);
            if (!skipped(place.file)) return place;
        }
    }
    return vm->thread ? place_of(vm->program, vm->thread->at) : (JassCallPlace){0};
}

const char *jass_global_holding(const JassVm *vm, int32_t handle) {
    for (int32_t g = 0; handle && g < vm->memory->globals.count; g++) {
        const GlobalInfo *global = &vm->program->globals.items[g];
        if (vm->memory->globals.items[g] == handle && global->type == VALUE_HANDLE) return global->name;
    }
    return NULL;
}
