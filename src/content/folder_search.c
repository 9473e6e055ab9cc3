#include "content/folder_search.h"

#include "base/file.h"

#include <dirent.h>

// Links could otherwise make the ways to one path multiply without end.
enum { MAX_FOLDERS_SEARCHED = 1024 };

#define SEPARATORS "\\:"

// `surplus` is the part of the entry's name that lies below the path. True ends the search.
typedef bool Visit(const char *found, const char *surplus, void *result);

typedef struct Search {
    Visit *visit;
    void *result;
    int32_t folders_searched;
} Search;

static char fold(char c) { return (char)(c == ':' ? '\\' : ascii_lower(c)); }

// Whether one is the other, or a folder above it.
static bool is_on_the_way(const char *name, const char *path) {
    for (; *name && *path; name++, path++)
        if (fold(*name) != fold(*path)) return false;
    return *name == *path || fold(*name) == '\\' || fold(*path) == '\\';
}

static NameList list_on_the_way(const char *folder, const char *path) {
    NameList names = {0};
    DIR *listing = opendir(folder);
    if (!listing) return names;
    for (const struct dirent *entry; (entry = readdir(listing));)
        if (strcmp(entry->d_name, "..") != 0 && is_on_the_way(entry->d_name, path))
            array_push(&names, text_from_span(span_of(entry->d_name)));
    closedir(listing);
    names_sort(&names);
    return names;
}

static bool search_in(Search *search, const char *folder, const char *path) {
    if (++search->folders_searched > MAX_FOLDERS_SEARCHED) return false;
    NameList names = list_on_the_way(folder, path);
    bool is_done = false;
    for (int32_t i = 0; i < names.count && !is_done; i++) {
        const char *name = names.items[i];
        size_t name_size = strlen(name), path_size = strlen(path);
        char *found = text_format("%s/%s", folder, name);
        is_done = name_size < path_size
                      ? search_in(search, found, path + name_size + 1)
                      : search->visit(found, name + path_size + (name_size > path_size), search->result);
        free(found);
    }
    names_free(&names);
    return is_done;
}

static bool take_any(const char *found, const char *surplus, void *result) {
    if (!*surplus) text_set(result, found);
    return !*surplus;
}

static bool take_file(const char *found, const char *surplus, void *result) {
    return !path_is_folder(found) && take_any(found, surplus, result);
}

static bool is_folder(const char *found, const char *surplus, UNUSED void *result) {
    return *surplus || path_is_folder(found);
}

static void add_first_part(NameList *names, const char *name) {
    array_push(names, text_from_span((Span){name, strcspn(name, SEPARATORS)}));
}

static bool add_names(const char *found, const char *surplus, void *result) {
    NameList inside = *surplus ? (NameList){0} : folder_list(found);
    if (*surplus) add_first_part(result, surplus);
    array_each (name, &inside) add_first_part(result, *name);
    names_free(&inside);
    return false;
}

static char *find(const char *folder, const char *path, Visit *take) {
    char *found = NULL;
    search_in(&(Search){.visit = take, .result = (void *)&found}, folder, path);
    return found;
}

char *folder_find_file(const char *folder, const char *path) { return find(folder, path, take_file); }
char *folder_find_file_or_folder(const char *folder, const char *path) { return find(folder, path, take_any); }

bool folder_has_folder(const char *folder, const char *path) {
    return search_in(&(Search){.visit = is_folder}, folder, path);
}

void folder_list_inside(const char *folder, const char *path, NameList *names) {
    if (*path)
        search_in(&(Search){.visit = add_names, .result = names}, folder, path);
    else
        add_names(folder, "", names);
}
