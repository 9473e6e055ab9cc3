// A folder on disk as a list to pick from.
#pragma once

#include "base/arena.h"
#include "client/ui/ui.h"

typedef enum EntryKind { ENTRY_PARENT, ENTRY_FOLDER, ENTRY_MAP } EntryKind;

typedef struct FolderEntry {
    EntryKind kind;
    const char *name, *path;
} FolderEntry;

// A zeroed one is empty.
typedef struct Browser {
    char path[1024]; // as the player may edit it
    bool lists_maps;
    Array(FolderEntry) entries; // in order of kind, then of name
    Array(const char *) rows;
    ListState list;
    Arena arena;
} Browser;

// False, with nothing changed, when the folder cannot be read.
bool browser_open(Browser *browser, const char *folder);
void browser_free(Browser *browser);
// The path's field over the list. It enters folders by itself, and then says LIST_SELECTED.
ListResult browser_draw(Browser *browser, Ui *ui, Area area);
// NULL unless a map is selected.
const FolderEntry *browser_map(const Browser *browser);
