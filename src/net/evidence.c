#include "net/evidence.h"

#include "game/keeper.h"

#include <inttypes.h>

void evidence_write(Session *session, const char *side, const char *beside, Notices *notices) {
    const char *profile = session->options.profile;
    char *folder = beside ? path_folder(beside) : profile ? text_format("%s/" SHELF_SAVES, profile) : text_format(".");
    char *path = text_format("%s/desync-%" PRId64 "-%s" SAVE_ENDING, folder, session->game->world.steps, side);
    Error error;
    if (path_make_parents(path, &error) && session_save(session, path, &error))
        notices_add(notices, false, "Wrote %s for `warkeep diff`", path);
    else
        notices_add(notices, true, "%s", error.message);
    free(path);
    free(folder);
}
