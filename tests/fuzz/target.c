#include "fuzz/target.h"

#include "base/arena.h"
#include "base/disk.h"
#include "base/file.h"

#include <ftw.h>
#include <glob.h>
#include <stdio.h>

enum { MAX_SOURCE_SIZE = 16 << 20, OPEN_FOLDERS = 16 };

typedef struct Share {
    const char *parser;
    long inputs;
} Share;

static Array(Share) shares;
static Arena paths;
static char *scratch_folder;

const FuzzTarget *fuzz_find_target(const char *name) {
    for (const FuzzTarget *target = fuzz_targets; target->name; target++)
        if (strcmp(target->name, name) == 0) return target;
    fprintf(stderr, "there is no fuzz target \"%s\"\n", name);
    exit(2);
}

void seeds_add(Seeds *seeds, Bytes bytes) { array_push(seeds, bytes); }

void seeds_add_span(Seeds *seeds, Span bytes) {
    Bytes copy = {0};
    bytes_append(&copy, bytes.data, bytes.size);
    seeds_add(seeds, copy);
}

static Bytes read_whole(const char *path) {
    Bytes bytes = {0};
    Error error;
    require(file_read(path, MAX_SOURCE_SIZE, &bytes, &error));
    return bytes;
}

void seeds_add_files(Seeds *seeds, const char *pattern) {
    char *whole = text_format("%s/%s", WARKEEP_SOURCE_DIR, pattern);
    glob_t found;
    require(glob(whole, 0, NULL, &found) == 0);
    for (size_t i = 0; i < found.gl_pathc; i++) seeds_add(seeds, read_whole(found.gl_pathv[i]));
    globfree(&found);
    free(whole);
}

void seeds_free(Seeds *seeds) {
    array_each (seed, seeds) array_free(seed);
    array_free(seeds);
}

Bytes fuzz_read_source(const char *relative) {
    char *path = text_format("%s/%s", WARKEEP_SOURCE_DIR, relative);
    Bytes bytes = read_whole(path);
    free(path);
    return bytes;
}

static int remove_entry(const char *path, UNUSED const struct stat *status, UNUSED int type, UNUSED struct FTW *walk) {
    return remove(path);
}

static void remove_scratch_folder(void) { nftw(scratch_folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS); }

const char *fuzz_scratch_path(const char *relative) {
    if (!scratch_folder) {
        scratch_folder = text_format("%s/warkeep-fuzz-XXXXXX", getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp");
        require(mkdtemp(scratch_folder));
        atexit(remove_scratch_folder);
    }
    char *path = text_format("%s/%s", scratch_folder, relative), *kept = arena_text(&paths, span_of(path));
    free(path);
    Error error;
    require(path_make_parents(kept, &error));
    return kept;
}

// Not file_write, which waits for the disk.
void fuzz_write_file(const char *path, Span contents) {
    FILE *file = fopen(path, "wb");
    require(file && (!contents.size || fwrite(contents.data, contents.size, 1, file) == 1));
    require(fclose(file) == 0);
}

void fuzz_fail(const char *file, int line, const char *condition) {
    fprintf(stderr, "%s:%d: required: %s\n", file, line, condition);
    abort();
}

bool require_cause(bool succeeded, const Error *error) {
    require(succeeded || (error->kind != ERROR_NONE && error->message[0]));
    return succeeded;
}

void require_inside(Span part, Span whole) {
    require(!part.size || (part.data >= whole.data && part.data + part.size <= whole.data + whole.size));
}

void touch(const void *items, size_t count, size_t size) {
    if (!count) return;
    void *volatile copy = memory_new(count, size);
    memcpy(copy, items, count * size);
    free(copy);
}

void fuzz_count_share(const char *parser) {
    array_each (share, &shares) {
        if (strcmp(share->parser, parser) != 0) continue;
        share->inputs++;
        return;
    }
    array_push(&shares, (Share){parser, 1});
}

void fuzz_print_shares(void) {
    array_each (share, &shares) fprintf(stderr, "share %s %ld\n", share->parser, share->inputs);
}
