#include "jass/compiler.h"

#include "base/stack.h"

#include <stdio.h>

void compiler_fail(Compiler *compiler, Position position, const char *format, ...) {
    char cause[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    error_set(compiler->error, ERROR_MAP, "%s:%d:%d: %s", compiler->file, position.line, position.column, cause);
    longjmp(compiler->failure, 1);
}

void compiler_fail_undeclared(Compiler *compiler, Position position, const char *what, const Name *name) {
    if (compiler->options->undeclared_name) *compiler->options->undeclared_name = text_from_span(span_of(name->text));
    compiler_fail(compiler, position, "undeclared %s '%s'", what, name->text);
}

void compiler_nest(Compiler *compiler, int32_t *depth, const char *what) {
    if (++*depth > JASS_MAX_NESTING)
        compiler_fail(compiler, compiler->token.position, "%s are nested more than %d deep", what, JASS_MAX_NESTING);
    // Asking is slow, so it is done once for each stretch of the C stack that deep nesting reaches.
    enum { SHALLOW = 32, STRETCH = 128 << 10, SPARE_BYTES = 384 << 10 };
    uintptr_t frame = (uintptr_t)__builtin_frame_address(0);
    if (*depth < SHALLOW || (compiler->lowest_frame && frame + STRETCH > compiler->lowest_frame)) return;
    compiler->lowest_frame = frame;
    if (!stack_has_room(SPARE_BYTES))
        compiler_fail(compiler, compiler->token.position, "%s are nested too deep for the stack that is left", what);
}

typedef struct Reach {
    bool *reached;
    Array(int32_t) unvisited;
} Reach;

static void reach_routine(Reach *reach, int32_t routine) {
    if (reach->reached[routine]) return;
    reach->reached[routine] = true;
    array_push(&reach->unvisited, routine);
}

static void reach_function(Reach *reach, const JassProgram *program, Code function) {
    if (function) reach_routine(reach, program->functions.items[function - 1]);
}

static void reach_string(Reach *reach, JassProgram *program, const char *text) {
    array_push(&program->reachable_constants.strings, text);
    reach_function(reach, program, jass_find_function(program, text));
}

static void follow_mention(Reach *reach, JassProgram *program, Mention mention) {
    if (mention.kind == MENTION_NATIVE)
        program->native_uses.items[program->natives.items[mention.value].use].reachable_calls++;
    else if (mention.kind == MENTION_FUNCTION)
        reach_function(reach, program, mention.value);
    else if (mention.kind == MENTION_INTEGER)
        array_push(&program->reachable_constants.rawcodes, (Rawcode)mention.value);
    else
        reach_string(reach, program, program->literals.items[mention.value - 1].data);
}

static void count_reachable_calls(Compiler *compiler) {
    JassProgram *program = compiler->program;
    Reach reach = {.reached = arena_new(&compiler->arena, bool, program->routines.count)};
    reach_function(&reach, program, jass_find_function(program, "main"));
    reach_function(&reach, program, jass_find_function(program, "config"));
    for (int32_t r = 0; r < program->routines.count; r++)
        if (!program->routines.items[r].code) reach_routine(&reach, r);

    array_push(&compiler->first_mentions, compiler->mentions.count);
    while (reach.unvisited.count) {
        const int32_t *first = &compiler->first_mentions.items[array_pop(&reach.unvisited)];
        for (int32_t m = first[0]; m < first[1]; m++) follow_mention(&reach, program, compiler->mentions.items[m]);
    }
    array_free(&reach.unvisited);
}

static void compile_sources(Compiler *compiler, const JassSource *sources, int32_t count) {
    JassProgram *program = compiler->program;
    array_resize(&program->code, 2);
    array_resize(&program->origins, 2);
    program->code.items[THREAD_CALL].opcode = OP_CALL;
    program->code.items[THREAD_CALL + 1].opcode = OP_FINISH;

    scope_init(compiler);
    for (int32_t s = 0; s < count; s++) {
        compiler->source = s;
        compiler->file = arena_text(&program->arena, span_of(sources[s].name));
        compiler->strict = sources[s].strict;
        if (sources[s].text.size > JASS_MAX_SOURCE_SIZE)
            compiler_fail(compiler, (Position){1, 1}, "the script is larger than %d MiB", JASS_MAX_SOURCE_SIZE >> 20);
        token_start(compiler, sources[s].text.size ? sources[s].text : span_of(""));
        parse_declarations(compiler);
    }
    count_reachable_calls(compiler);
}

static bool try_to_compile(Compiler *compiler, const JassSource *sources, int32_t count) {
    if (setjmp(compiler->failure)) return false;
    compile_sources(compiler, sources, count);
    return true;
}

static void free_compiler(Compiler *compiler) {
    arena_free(&compiler->arena);
    arena_free(&compiler->tree_arena);
    array_free(&compiler->lexer.string);
    array_free(&compiler->names);
    name_lookup_free(&compiler->name_indices);
    name_lookup_free(&compiler->literal_ids);
    array_free(&compiler->locals);
    array_free(&compiler->assigned_locals);
    array_free(&compiler->parameter_types);
    array_free(&compiler->emitter.held);
    array_free(&compiler->mentions);
    array_free(&compiler->first_mentions);
}

JassProgram *jass_compile(const JassSource *sources, int32_t count, const JassCompileOptions *options, Error *error) {
    static const JassCompileOptions defaults;
    JassProgram *program = memory_new(1, sizeof *program);
    Compiler compiler = {.program = program, .options = options ? options : &defaults, .error = error};
    bool compiled = try_to_compile(&compiler, sources, count);
    free_compiler(&compiler);
    if (compiled) return program;
    jass_program_free(program);
    return NULL;
}
