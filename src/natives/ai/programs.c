#include "natives/ai/programs.h"

#include "base/lookup.h"
#include "natives/ai/brain.h"

#include <pthread.h>

typedef struct Compiled {
    char *path;
    JassProgram *program;
} Compiled;

struct BrainPrograms {
    const Content *content;
    pthread_mutex_t lock;
    Array(Compiled) compiled;
    NameLookup by_path;
};

BrainPrograms *brain_programs_new(const Content *content) {
    BrainPrograms *programs = memory_new(1, sizeof *programs);
    programs->content = content;
    pthread_mutex_init(&programs->lock, NULL);
    return programs;
}

void brain_programs_free(BrainPrograms *programs) {
    if (!programs) return;
    array_each (compiled, &programs->compiled) {
        free(compiled->path);
        jass_program_free(compiled->program);
    }
    array_free(&programs->compiled);
    name_lookup_free(&programs->by_path);
    pthread_mutex_destroy(&programs->lock);
    free(programs);
}

static const JassProgram *find_or_compile(BrainPrograms *programs, const char *path, Error *error) {
    int32_t index = name_lookup_get(&programs->by_path, span_of(path));
    if (index != NOT_FOUND) return programs->compiled.items[index].program;
    JassProgram *program = brain_compile(programs->content, path, error);
    if (!program) return NULL;
    array_push(&programs->compiled, (Compiled){text_from_span(span_of(path)), program});
    name_lookup_put(&programs->by_path, span_of(array_last(&programs->compiled)->path), programs->compiled.count - 1);
    return program;
}

const JassProgram *brain_programs_get(BrainPrograms *programs, const char *path, Error *error) {
    pthread_mutex_lock(&programs->lock);
    const JassProgram *program = find_or_compile(programs, path, error);
    pthread_mutex_unlock(&programs->lock);
    return program;
}
