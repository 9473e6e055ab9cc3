// The map's numbered strings, and the game's named ones.
#include "content/custom_campaign.h"
#include "content/loader.h"
#include "formats/fdf.h"
#include "formats/profile.h"
#include "formats/scan.h"
#include "formats/wts.h"

bool strings_load_map(Loader *loader) {
    ContentStore *store = loader->store;
    File file;
    if (!loader_read_from_map(loader, "war3map.wts", &file)) return false;
    // From patch 1.32, a map may keep its texts by language alone.
    if (!file.text.data && !loader_read_from_map(loader, "_Locales\\enUS.w3mod\\war3map.wts", &file)) return false;
    for (WtsEntry entry; wts_next(&file.text, &entry);) {
        // The first definition of a number holds.
        if (key_lookup_get(&store->string_by_number, (uint32_t)entry.number) != NOT_FOUND) continue;
        key_lookup_put(&store->string_by_number, (uint32_t)entry.number, store->strings.count);
        array_push(&store->strings, arena_text(loader->arena, entry.text));
    }
    return true;
}

const char *content_map_string(const Content *content, Span reference) {
    if (!span_starts_with(reference, "TRIGSTR_")) return NULL;
    Span number = span_from(reference, strlen("TRIGSTR_"));
    if (number.size == 0 || !ascii_is_digit(number.data[0])) return NULL;
    int32_t index = key_lookup_get(&content->store->string_by_number, (uint32_t)scan_integer(number));
    return index == NOT_FOUND ? "" : content->store->strings.items[index];
}

static void put_named(Loader *loader, Span key, Span text) {
    ContentStore *store = loader->store;
    const char *resolved = strings_resolve(loader, text);
    name_lookup_put(&store->string_by_key, (Span){arena_text(loader->arena, key), key.size}, store->strings.count);
    array_push(&store->strings, resolved);
}

// Of one section, or with NULL of all.
static bool load_named_profile(Loader *loader, const char *path, const char *section) {
    File file;
    if (!loader_read(loader, path, &file)) return false;
    bool is_of_campaign = file.location.layer == &loader->store->layers.campaign;
    for (Profile profile = profile_open(file.text); profile_next(&profile);) {
        if (section && !span_equals_any_case(profile.section, span_of(section))) continue;
        Span text = profile_text(profile.value);
        put_named(loader, profile.key, is_of_campaign ? custom_campaign_text(loader->campaign_strings, text) : text);
    }
    return true;
}

// The buttons of the basic orders, under keys such as "CmdMove.Tip".
static bool load_commands(Loader *loader, const char *path) {
    File file;
    if (!loader_read(loader, path, &file)) return false;
    for (Profile profile = profile_open(file.text); profile_next(&profile);) {
        if (!span_starts_with_any_case(profile.section, "Cmd")) continue;
        char *key = text_format("%.*s.%.*s", SPAN_ARGS(profile.section), SPAN_ARGS(profile.key));
        put_named(loader, span_of(key), profile_text(profile.value));
        free(key);
    }
    return true;
}

bool strings_load_interface(Loader *loader) {
    loader->store->string_by_key.any_case = true;
    File file;
    if (!loader_read(loader, "UI\\FrameDef\\GlobalStrings.fdf", &file)) return false;
    for (Span key, text; fdf_next_string(&file.text, &key, &text);) put_named(loader, key, text);
    return load_named_profile(loader, "UI\\WorldEditStrings.txt", NULL) &&
           load_named_profile(loader, "UI\\WorldEditGameStrings.txt", NULL) &&
           load_commands(loader, "Units\\CommandFunc.txt") && load_commands(loader, "Units\\CommandStrings.txt") &&
           load_named_profile(loader, "war3campaignSkin.txt", "FrameDef") &&
           load_named_profile(loader, "war3mapSkin.txt", "FrameDef");
}

static const char *find_named(const ContentStore *store, Span key) {
    int32_t index = name_lookup_get(&store->string_by_key, key);
    return index == NOT_FOUND ? NULL : store->strings.items[index];
}

const char *content_interface_string(const Content *content, const char *key) {
    const char *text = find_named(content->store, span_of(key));
    return text ? text : strings_default(key);
}

const char *strings_resolve(Loader *loader, Span text) {
    if (text.size == 0) return "";
    const char *found = span_starts_with(text, "WESTRING_") ? find_named(loader->store, text)
                                                            : content_map_string(loader->content, text);
    return found ? found : arena_text(loader->arena, text);
}
