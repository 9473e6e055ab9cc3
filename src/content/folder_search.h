// Finds a game's path in a folder on disk, however a tool laid it out there: in any letter case, spread over folders
// that differ only in case, or with backslashes or CASC's colons left inside names. Of several, the first in byte order
// is taken, so that the file system has no say. Paths have single backslashes.
#pragma once

#include "base/disk.h"

// Both return the path on disk for the caller to free, or NULL.
char *folder_find_file(const char *folder, const char *path);
char *folder_find_file_or_folder(const char *folder, const char *path);
bool folder_has_folder(const char *folder, const char *path);
// Appends the names directly in `path`, which is "" for the folder itself.
void folder_list_inside(const char *folder, const char *path, NameList *names);
