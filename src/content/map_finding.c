// Opens the map's layer, wherever the map is, and that of the custom campaign around it.
#include "base/file.h"
#include "content/custom_campaign.h"
#include "content/loader.h"

static bool refuse_missing_map(const char *map, bool has_data, const Layers *layers, Error *error) {
    Span start = {map, strcspn(map, "/\\")};
    if (layers->lacks_expansion && text_ends_with_any_case(map, ".w3x"))
        return error_set(error, ERROR_INPUT, "%s: no such map, on disk or in the game data, which has no War3x.mpq",
                         map);
    if (has_data) return error_set(error, ERROR_INPUT, "%s: no such map, on disk or in the game data", map);
    if (strchr(map, '\\') || span_equals_any_case(start, span_of("Maps")))
        return error_set(error, ERROR_INPUT, "%s: no such file; a map inside Warcraft III's data needs --data DIR",
                         map);
    return error_set(error, ERROR_INPUT, "%s: no such file, folder or bundled map", map);
}

static bool open_outermost(Loader *loader, const ContentOptions *options, const char *map) {
    Layers *layers = &loader->store->layers;
    Provenance *provenance = &loader->store->provenance;
    if (path_exists(map)) {
        provenance->home = HOME_ON_DISK;
        provenance->file = path_absolute(map);
        size_t max_size = text_ends_with_any_case(map, ".w3n") ? MAX_CAMPAIGN_SIZE : MAX_MAP_SIZE;
        return layer_open_within(&layers->map, map, map, max_size, loader->error);
    }
    text_set(&provenance->file, map);
    provenance->home = options->data_count ? HOME_IN_DATA : HOME_BUNDLED;
    for (int32_t i = layers->data.count - 1; i >= 0 && !layers->map.name; i--)
        if (!layer_open_inside(&layers->map, &layers->data.items[i], map, map, loader->error)) return false;
    if (layers->map.name) return true;

    provenance->home = HOME_BUNDLED;
    char *bundled = text_format("Maps/%s", map);
    bool ok = !options->bundled_folder || !*map ||
              layer_open_inside(&layers->map, &(Layer){.folder = (char *)options->bundled_folder}, bundled, map,
                                loader->error);
    free(bundled);
    return ok && (layers->map.name || refuse_missing_map(map, options->data_count > 0, layers, loader->error));
}

static const char *first_mission(Loader *loader, const Layer *campaign) {
    CampaignInfo info = {0};
    if (!custom_campaign_read(campaign, &loader->scratch, &info, loader->error)) return NULL;
    for (int32_t i = 0; i < info.mission_count; i++)
        if (info.missions[i].is_present) return info.missions[i].map;
    error_set(loader->error, ERROR_INPUT, "%s: the campaign has no button that leads to one of its maps",
              campaign->name);
    return NULL;
}

// The layer that was opened as the map turns out to be its campaign.
static bool open_in_campaign(Loader *loader, const char *member) {
    Layers *layers = &loader->store->layers;
    layers->campaign = layers->map;
    layers->map = (Layer){0};
    if (!member) member = first_mission(loader, &layers->campaign);
    File strings;
    if (!member ||
        !loader_read_at(loader, layer_find(&layers->campaign, "war3campaign.wts"), MAX_MEMBER_SIZE, &strings))
        return false;
    loader->campaign_strings = strings.text;
    text_set(&loader->store->provenance.member, member);
    char *name = text_format("%s/%s", layers->campaign.name, member);
    bool ok = layer_open_inside(&layers->map, &layers->campaign, member, name, loader->error) &&
              (layers->map.name || error_set(loader->error, ERROR_INPUT, "%s: the campaign has no such map", name));
    free(name);
    return ok;
}

// The slash in "X.w3n/First.w3x", or NULL. A folder that is merely named so does not count.
static const char *find_campaign_end(Loader *loader, const char *map) {
    for (const char *slash = map; (slash = strpbrk(slash, "/\\")); slash++) {
        const char *outer = arena_text(&loader->scratch, (Span){map, (size_t)(slash - map)});
        if (!slash[1]) break;
        if (path_is_folder(outer) ? layer_is_campaign(&(Layer){.folder = (char *)outer})
                                  : path_exists(outer) || text_ends_with_any_case(outer, ".w3n"))
            return slash;
    }
    return NULL;
}

bool map_open(Loader *loader, const ContentOptions *options, const KeptList *kept) {
    Layers *layers = &loader->store->layers;
    if (kept->count) {
        layers->map = (Layer){.name = text_from_span(span_of(options->map)), .kept = kept};
        loader->store->provenance = (Provenance){.home = HOME_BUNDLED, .file = text_from_span(span_of(options->map))};
        return true;
    }
    const char *slash = find_campaign_end(loader, options->map);
    const char *outer =
        slash ? arena_text(&loader->scratch, (Span){options->map, (size_t)(slash - options->map)}) : options->map;
    if (!open_outermost(loader, options, outer)) return false;
    if (!slash && !layer_is_campaign(&layers->map)) return true;
    return open_in_campaign(loader, slash ? slash + 1 : NULL);
}
