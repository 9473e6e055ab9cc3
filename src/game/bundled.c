#include "game/bundled.h"

#include "base/disk.h"
#include "base/file.h"

char *bundled_folder_near(const char *binary) {
    // For a build folder; bin or lib; a lib with a folder for each architecture; and a checkout that has been moved.
    static const char *const places[] = {"bundled-game", "../share/warkeep", "../../share/warkeep", "../data"};
    char *file = path_absolute(binary), *folder = path_folder(file), *found = NULL;
    for (int32_t i = 0; !found && i < COUNT_OF(places); i++) {
        char *maps = text_format("%s/%s/Maps", folder, places[i]);
        if (path_is_folder(maps)) found = path_folder(maps);
        free(maps);
    }
    if (!found) found = text_format("%s/../share/warkeep", folder);
    free(folder);
    free(file);
    return found;
}
