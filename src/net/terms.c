#include "net/terms.h"

#include "base/file.h"
#include "game/venue.h"

Terms terms_of(const Session *session, bool with_path) {
    const GameRecipe *recipe = &session->venue->recipe;
    char *path = recipe->script.absolute ? recipe->script.absolute : recipe->map.absolute;
    return (Terms){path ? (char *)path_name(path) : recipe->map_name,
                   with_path ? path : NULL,
                   recipe->edition,
                   recipe->is_bundled_game,
                   recipe->script_hash,
                   recipe->files,
                   recipe->scripts};
}

// A file of `a` that `b` has otherwise, or lacks.
static const char *find_odd(const Fingerprints *a, const Fingerprints *b, bool in_data, bool may_lack) {
    array_each (file, a) {
        if ((file->source == FROM_DATA) != in_data) continue;
        const Fingerprint *other = fingerprints_find(b, file->source, file->path);
        if (other ? other->hash != file->hash : !may_lack) return file->path;
    }
    return NULL;
}

static const char *find_difference(const Fingerprints *a, const Fingerprints *b, bool in_data) {
    const char *odd = find_odd(a, b, in_data, false);
    return odd ? odd : find_odd(b, a, in_data, false);
}

bool terms_agree(const Terms *server, const Terms *client, Error *error) {
    if (server->is_bundled_game != client->is_bundled_game)
        return error_set(error, ERROR_INPUT, "the game data differs: %s",
                         server->is_bundled_game ? "the server plays the bundled game, so leave out --data"
                                                 : "the server has retail data, so give yours with --data");
    const char *odd = find_difference(&server->files, &client->files, false);
    if (odd)
        return error_set(error, ERROR_INPUT, "the map differs from the server's %s, in %s", text_or_empty(server->map),
                         odd);
    if (server->script_hash != client->script_hash)
        return error_set(error, ERROR_INPUT, "the script differs from the server's %s", text_or_empty(server->map));
    if (server->edition != client->edition)
        return error_set(error, ERROR_INPUT, "the edition differs from the server's");
    // Which AI scripts are listed depends on how the map was named.
    odd = find_odd(&server->scripts, &client->scripts, true, true);
    if (!odd) odd = find_difference(&server->files, &client->files, true);
    return !odd || error_set(error, ERROR_INPUT, "the game data differs from the server's, in %s", odd);
}

Session *terms_find_map(const Terms *server, const SessionOptions *options, const char *folder, bool is_near,
                        Error *error) {
    const char *name = text_or_empty(server->map);
    // A distant server does not get to choose among this machine's files.
    if (!*name || strchr("/\\", *name) || strstr(name, "../") || strstr(name, "..\\")) {
        error_set(error, ERROR_INPUT, "the server's map has no usable name; give your copy as MAP");
        return NULL;
    }
    NameList places = {0};
    if (is_near && server->path && path_exists(server->path)) array_push(&places, text_format("%s", server->path));
    array_push(&places, text_format("%s", name));
    array_push(&places, text_format("Maps\\%s", name));
    array_push(&places, text_format("Maps\\FrozenThrone\\%s", name));
    array_push(&places, text_format("Maps\\Download\\%s", name));
    if (folder) array_push(&places, text_format("%s/%s", folder, name));
    Session *session = NULL;
    Error first, later;
    array_each (place, &places)
        if (!session) session = session_prepare(*place, options, place == places.items ? &first : &later);
    names_free(&places);
    if (!session)
        error_set(
            error, ERROR_INPUT,
            "the server plays %s, which is not to be found here; maps are not sent, so give your copy as MAP (%s)",
            name, first.message);
    return session;
}
