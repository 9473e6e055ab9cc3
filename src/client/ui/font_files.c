#include "client/ui/font_files.h"

#include "base/file.h"

#include <dirent.h>

enum { MAX_DEPTH = 4 };

static bool is_font(const char *name) {
    return text_ends_with_any_case(name, ".ttf") || text_ends_with_any_case(name, ".ttc") ||
           text_ends_with_any_case(name, ".otf");
}

static void list_folder(FontFiles *files, Span parent, const char *name, int32_t depth) {
    char *path = text_format("%.*s/%s", SPAN_ARGS(parent), name);
    DIR *folder = parent.size ? opendir(path) : NULL;
    for (const struct dirent *entry; folder && (entry = readdir(folder));) {
        if (is_font(entry->d_name))
            array_push(files, text_format("%s/%s", path, entry->d_name));
        else if (entry->d_name[0] != '.' && entry->d_type != DT_REG && depth < MAX_DEPTH)
            list_folder(files, span_of(path), entry->d_name, depth + 1);
    }
    if (folder) closedir(folder);
    free(path);
}

FontFiles font_files_list(void) {
    FontFiles files = {0};
    Span usual = span_of("/usr/share:/usr/local/share:/run/current-system/sw/share/X11");
    for (Span folder; span_split(&usual, ':', &folder);) list_folder(&files, folder, "fonts", 0);
    Span listed = span_of(getenv("XDG_DATA_DIRS"));
    for (Span folder; span_split(&listed, ':', &folder);) list_folder(&files, folder, "fonts", 0);
    list_folder(&files, span_of(getenv("HOME")), ".local/share/fonts", 0);
    list_folder(&files, span_of(getenv("HOME")), ".fonts", 0);
    return files;
}

void font_files_free(FontFiles *files) {
    array_each (path, files) free(*path);
    array_free(files);
}

const char *font_files_find(const FontFiles *files, const char *name) {
    array_each (path, files)
        if (text_equals_any_case(path_name(*path), name)) return *path;
    return NULL;
}
