#include "support/files.h"

#include "base/arena.h"
#include "base/file.h"

#include <criterion/criterion.h>
#include <ftw.h>
#include <stdio.h>
#include <sys/stat.h>

static Arena paths;
static char *scratch_folder;

static char *join(const char *folder, const char *relative) {
    char *path = text_format("%s%s%s", folder, *relative ? "/" : "", relative);
    char *kept = arena_text(&paths, span_of(path));
    free(path);
    return kept;
}

const char *source_path(const char *relative) { return join(WARKEEP_SOURCE_DIR, relative); }

static const char *optional_data(const char *variable, const char *fallback, const char *relative) {
    const char *folder = getenv(variable) ? getenv(variable) : fallback;
    if (!path_is_folder(folder)) cr_skip_test("%s is not set to a folder", variable);
    return join(folder, relative);
}

const char *reference_path(const char *relative) {
    const char *cache = getenv("XDG_CACHE_HOME");
    if (!cache) cache = join(text_or_empty(getenv("HOME")), ".cache");
    return optional_data("WARKEEP_REFERENCE", join(cache, "warkeep-reference"), relative);
}

const char *corpus_path(const char *relative) {
    return optional_data("WARKEEP_CORPUS", source_path("../shared/corpus"), relative);
}

static int remove_entry(const char *path, UNUSED const struct stat *status, UNUSED int type, UNUSED struct FTW *walk) {
    return remove(path);
}

static void remove_scratch_folder(void) { nftw(scratch_folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS); }

const char *scratch_path(const char *relative) {
    if (!scratch_folder) {
        scratch_folder = join(getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp", "warkeep-test-XXXXXX");
        cr_assert(mkdtemp(scratch_folder));
        atexit(remove_scratch_folder);
    }
    char *path = join(scratch_folder, relative);
    for (char *slash = strchr(path + strlen(scratch_folder), '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = 0;
        mkdir(path, 0700);
        *slash = '/';
    }
    return path;
}

const char *scratch_file(const char *relative, Span contents) {
    const char *path = scratch_path(relative);
    FILE *file = fopen(path, "wb");
    cr_assert(file, "cannot write %s", path);
    if (contents.size) cr_assert_eq(fwrite(contents.data, 1, contents.size, file), contents.size);
    fclose(file);
    return path;
}

void copy_tree(const char *from, const char *to) {
    char *command = text_format("cp -R '%s' '%s' && chmod -R u+w '%s'", from, to, to);
    cr_assert_eq(system(command), 0);
    free(command);
}
