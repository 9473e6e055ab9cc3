// Loading content, by name or for a save.
#include "api/parts.h"
#include "api/saves.h"
#include "base/file.h"
#include "game/bundled.h"

#include <dlfcn.h>

enum { MOST_DATA_FOLDERS = 64 };

static char *find_bundled_folder(const char *chosen) {
    static const char landmark;
    Dl_info library;
    if (chosen) return text_from_span(span_of(chosen));
    return bundled_folder_near(dladdr(&landmark, &library) ? library.dli_fname : "/proc/self/exe");
}

static bool check_path(const char *path, const char *name, WarkeepError *error) {
    return !path || *path || fail_call(error, "%s is empty", name);
}

static bool take_options(WarkeepContentOptions *own, const WarkeepContentOptions *given, WarkeepError *error) {
    if (!take_sized(own, sizeof *own, given, "options", error) ||
        !require_range(own->data_count, 0, MOST_DATA_FOLDERS, "data_count", error) ||
        !require_range(own->edition, WARKEEP_EDITION_OF_MAP, WARKEEP_EDITION_TFT, "edition", error) ||
        (own->data_count && !require(own->data, "data", error)))
        return false;
    for (int32_t i = 0; i < own->data_count; i++)
        if (!require(own->data[i], "a data folder", error) || !check_path(own->data[i], "a data folder", error))
            return false;
    return check_path(own->map, "the map's name", error) && check_path(own->script, "the script's name", error) &&
           check_path(own->bundled_folder, "bundled_folder", error);
}

// For `file` if that is not NULL.
static WarkeepContent *open_content(const WarkeepContentOptions *own, const GameFile *file, WarkeepError *error) {
    static const Edition editions[] = {EDITION_OF_MAP, EDITION_ROC, EDITION_TFT};
    char *bundled = find_bundled_folder(own->bundled_folder);
    SessionOptions options = {
        .content = {own->data, own->data_count, bundled, own->map, .edition = editions[own->edition]},
        .data_is_chosen = own->data_count > 0};
    Error cause;
    HostState host = host_leave();
    Venue *venue =
        file ? venue_find(file, &options, &cause) : venue_open(own->script ? own->script : own->map, &options, &cause);
    host_return(&host);
    free(bundled);
    if (!venue) {
        fail_with_cause(error, &cause);
        return NULL;
    }
    WarkeepContent *content = memory_new(1, sizeof *content);
    content->venue = venue;
    atomic_init(&content->holders, 1);
    return content;
}

static bool check_names(const WarkeepContentOptions *own, WarkeepError *error) {
    if (!own->map && !own->script) return fail_call(error, "name a map, a script or both");
    if (own->script && !path_is_script(own->script))
        return fail_call(error, "%s: a script is a file whose name ends in .j", own->script);
    if (own->map && path_is_script(own->map))
        return fail_call(error, "%s: that is a script; give it as `script`, not as the map", own->map);
    return !own->map || !game_file_is_at(own->map) ||
           fail_call(error, "%s: that is a save or a replay, not a map", own->map);
}

WarkeepContent *warkeep_content_load(const WarkeepContentOptions *options, WarkeepError *error) {
    WarkeepContentOptions own;
    return take_options(&own, options, error) && check_names(&own, error) ? open_content(&own, NULL, error) : NULL;
}

WarkeepContent *warkeep_content_find(const void *save, size_t size, const WarkeepContentOptions *options,
                                     WarkeepError *error) {
    WarkeepContentOptions own = {0};
    GameFile file = {0};
    bool ok = (!options || take_options(&own, options, error)) &&
              ((!own.script && !own.edition) || fail_call(error, "a save has its own script and edition")) &&
              save_parse(&file, save, size, error);
    WarkeepContent *content = ok ? open_content(&own, &file, error) : NULL;
    game_file_free(&file);
    return content;
}

void warkeep_content_free(WarkeepContent *content) {
    if (!content || atomic_fetch_sub(&content->holders, 1) > 1) return;
    venue_free(content->venue);
    free(content);
}
