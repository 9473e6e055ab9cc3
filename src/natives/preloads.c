// Preload files: JASS that a script writes into the profile and runs later. Maps keep their save codes in them.
#include "base/file.h"
#include "natives/library.h"
#include "natives/native.h"

enum { MAX_PRELOAD_NAME = 259, MAX_PRELOAD_BYTES = 1 << 20 };

static void append(Bytes *bytes, const char *text) { bytes_append(bytes, text, strlen(text)); }

// Files are read when they are first needed, so naming one only lists it. As in retail, quotes are not escaped: that
// is how maps write their own code into the file.
void native_Preload(Stage *stage, Span file) {
    Bytes *lines = &stage->preloads.lines;
    if (lines->count > MAX_PRELOAD_BYTES) return;
    append(lines, "\tcall Preload( \"");
    for (size_t i = 0; i < file.size && i < MAX_PRELOAD_NAME; i++) {
        if (file.data[i] == '\\') append(lines, "\\");
        bytes_append(lines, &file.data[i], 1);
    }
    append(lines, "\" )\r\n");
}

void native_PreloadGenClear(Stage *stage) { stage->preloads.lines.count = 0; }
void native_PreloadGenStart(Stage *stage) { stage->preloads.since = stage_now(stage); }

void native_PreloadStart(Stage *stage) {
    native_PreloadGenClear(stage);
    native_PreloadGenStart(stage);
}

void native_PreloadEnd(Stage *stage, UNUSED float seconds) { native_PreloadStart(stage); }

// Both do nothing in retail.
void native_PreloadEndEx(void) {}
ALIAS(PreloadRefresh, PreloadEndEx);

// NULL for a name that retail writes no file under.
static char *stored_name(const char *file) {
    return strstr(file, "..") || strchr(file, ':') ? NULL : storage_name(file);
}

void native_PreloadGenEnd(Script *script, const char *file) {
    char *name = stored_name(file);
    if (!name) return;
    const Preloads *preloads = &script->stage->preloads;
    int64_t tenths = (stage_now(script->stage) - preloads->since) / (SECOND / 10);
    char *text = text_format("function PreloadFiles takes nothing returns nothing\r\n\r\n\tcall PreloadStart()\r\n"
                             "%.*s\tcall PreloadEnd( %lld.%d )\r\n\r\nendfunction\r\n",
                             preloads->lines.count, preloads->lines.count ? (const char *)preloads->lines.items : "",
                             (long long)(tenths / 10), (int)(tenths % 10));
    if (!storage_put_file(&script->storage, name, span_of(text)) ||
        !storage_ask(&script->storage, (Chore){CHORE_WRITE_FILE, .name = name}))
        jass_fail(script->vm, "%s is not written: maps may keep %d files, of %d MiB in all", file, MAX_STORED_FILES,
                  MAX_STORED_FILE_BYTES >> 20);
    free(text);
    free(name);
}

// The profile's comes before the map's and the data's.
static bool read_file(const Script *script, const char *file, Bytes *text) {
    char *name = stored_name(file);
    const StoredCache *stored = name ? storage_file(&script->storage, name) : NULL;
    free(name);
    Error absent;
    if (!stored) return content_read(script->world->content, file, text, &absent);
    bytes_append(text, stored->contents.items, (size_t)stored->contents.count);
    return true;
}

static bool run_program(Script *script, const JassProgram *program, Error *error) {
    JassMemory memory = {0};
    JassVm *vm = script_new_machine(script, program, &memory, error);
    if (vm) {
        script->preload_vm = script->preload_machine = vm;
        Brain *outer = script_switch(script, NULL);
        Value unused;
        jass_init_globals(vm);
        jass_call(vm, jass_find_function(program, "PreloadFiles"), NULL, &unused);
        script->preload_vm = script->preload_machine = NULL;
        script_switch(script, outer);
        jass_vm_free(vm);
    }
    schema_free(&jass_memory_schema, &memory);
    return vm;
}

// The file sees the natives, and nothing of the map's script or of Blizzard.j.
void native_Preloader(Script *script, const char *file) {
    if (script->preload_machine) {
        jass_fail(script->vm, "a preload file cannot run another");
        return;
    }
    Bytes text = {0};
    if (strchr(path_name(file), '.') && read_file(script, file, &text) &&
        script_spend(script, (int64_t)text.count * COMPILE_WORK_PER_BYTE, USE_NONE)) {
        JassLibrary library = natives_library(false);
        Error error;
        JassProgram *program = jass_compile(&(JassSource){file, span_of_bytes(&text), false}, 1,
                                            &(JassCompileOptions){.library = &library}, &error);
        if (!program || !run_program(script, program, &error)) report_error(script->report, file, &error);
        if (program) jass_program_free(program);
    }
    array_free(&text);
}
