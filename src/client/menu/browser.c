#include "client/menu/browser.h"

#include "base/file.h"
#include "client/menu/parts.h"

#include <dirent.h>
#include <stdio.h>
#include <strings.h>

static bool holds(const char *folder, const char *file) {
    char *path = text_format("%s/%s", folder, file);
    bool exists = path_exists(path);
    free(path);
    return exists;
}

static bool is_map(const char *path) {
    if (path_is_folder(path)) return holds(path, "war3map.w3i") || holds(path, "map.txt");
    return text_ends_with_any_case(path, ".w3x") || text_ends_with_any_case(path, ".w3m");
}

static void add_entry(Browser *browser, const char *name) {
    bool is_root = strcmp(browser->path, "/") == 0, is_parent = strcmp(name, "..") == 0;
    if (is_parent ? is_root : name[0] == '.') return;
    const char *path = menu_text(&browser->arena, "%s/%s", is_root ? "" : browser->path, name);
    EntryKind kind = is_parent ? ENTRY_PARENT : browser->lists_maps && is_map(path) ? ENTRY_MAP : ENTRY_FOLDER;
    if (kind != ENTRY_FOLDER || path_is_folder(path))
        array_push(&browser->entries, (FolderEntry){kind, path_name(path), path});
}

static int compare_entries(const void *first, const void *second) {
    const FolderEntry *a = first, *b = second;
    return a->kind != b->kind ? (int)a->kind - (int)b->kind : strcasecmp(a->name, b->name);
}

bool browser_open(Browser *browser, const char *folder) {
    char *path = realpath(folder, NULL);
    DIR *listing = path && strlen(path) < sizeof browser->path ? opendir(path) : NULL;
    if (listing) {
        browser_free(browser);
        snprintf(browser->path, sizeof browser->path, "%s", path);
        for (const struct dirent *entry; (entry = readdir(listing));) add_entry(browser, entry->d_name);
        closedir(listing);
        if (browser->entries.count)
            qsort(browser->entries.items, (size_t)browser->entries.count, sizeof(FolderEntry), compare_entries);
        array_each (entry, &browser->entries)
            array_push(&browser->rows, entry->kind == ENTRY_MAP
                                           ? entry->name
                                           : menu_text(&browser->arena, "|cffffd257%s/|r", entry->name));
    }
    free(path);
    return listing;
}

void browser_free(Browser *browser) {
    array_free(&browser->entries);
    array_free(&browser->rows);
    arena_free(&browser->arena);
    *browser = (Browser){.lists_maps = browser->lists_maps, .list.selected = -1};
}

ListResult browser_draw(Browser *browser, Ui *ui, Area area) {
    if (ui_text_field(ui, menu_row(&area), browser->path, sizeof browser->path) == FIELD_ENTERED &&
        browser_open(browser, browser->path))
        return LIST_SELECTED;
    ListResult result = ui_list(ui, area, browser->rows.items, browser->rows.count, &browser->list);
    if (result != LIST_ACTIVATED || browser_map(browser)) return result;
    browser_open(browser, browser->entries.items[browser->list.selected].path);
    return LIST_SELECTED;
}

const FolderEntry *browser_map(const Browser *browser) {
    int32_t at = browser->list.selected;
    return at >= 0 && at < browser->entries.count && browser->entries.items[at].kind == ENTRY_MAP
               ? &browser->entries.items[at]
               : NULL;
}
