#include "content/installs.h"

#include "base/file.h"
#include "content/folder_search.h"
#include "content/loader.h"

#define GAME_MOD "war3.w3mod"
#define USUAL_LOCALE "enUS"

enum { LOCALE_SIZE = sizeof USUAL_LOCALE - 1 };

// Lowest priority first. Patch 1.30 has these names inside CASC, so each may be a folder; a dash follows a locale.
static const char *const install_archives[] = {"Deprecated.mpq", "War3.mpq",       "War3Local.mpq", "-War3Local.mpq",
                                               "War3x.mpq",      "War3xLocal.mpq", "War3Patch.mpq", "War3Mod.mpq"};

// From patch 1.31, where a mod keeps what used to have these folders.
static const struct {
    const char *inside, *seen_as;
} moved_folders[] = {
    {"_Balance\\Custom_V0.w3mod", "Custom_V0"},
    {"_Balance\\Custom_V1.w3mod", "Custom_V1"},
    {"_Balance\\Melee_V0.w3mod", "Melee_V0"},
    {"Campaign\\Classic\\RoC", "Maps\\Campaign"},
    {"Campaign\\Classic\\TFT", "Maps\\FrozenThrone\\Campaign"},
};

// A folder with none of these and no archive is not game data.
static const char *const data_folders[] = {"Units",     "Scripts",  "UI",        "Maps",      "PathTextures",
                                           "Custom_V0", "Melee_V0", "Custom_V1", "Doodads",   "TerrainArt",
                                           "Textures",  "Sound",    "Buildings", "Abilities", "ReplaceableTextures"};

static char *join(const char *above, const char *below) {
    return text_format("%s%s%s", above, *above && *below ? "\\" : "", below);
}

// Adds a layer for a folder inside `folder`, if it is there.
static bool push_part(Layers *layers, const char *folder, const char *above, const char *part, const char *seen_as) {
    char *inside = join(above, part);
    if (*inside && !folder_has_folder(folder, inside)) {
        free(inside);
        return false;
    }
    char *name = text_format("%s%s%s", folder, *inside ? "/" : "", inside);
    array_push(&layers->data,
               (Layer){.name = name, .folder = text_from_span(span_of(folder)), .inside = inside, .seen_as = seen_as});
    return true;
}

static bool push_archive(Layers *layers, const char *path, Error *error) {
    array_push(&layers->data, (Layer){0});
    Layer *layer = array_last(&layers->data);
    if (!layer_open(layer, path, path, error)) return false;
    // Not for maps, where a member in some other language is a decoy.
    if (layer->archive) mpq_take_any_locale(layer->archive);
    return true;
}

// Of the names that are a locale and then `ending`: the English one, or else the first. Never the machine's own, since
// scripts can read these texts. NULL when there is none.
static char *choose_locale(const char *folder, const char *inside, const char *ending) {
    NameList names = {0};
    folder_list_inside(folder, inside, &names);
    char *chosen = NULL;
    array_each (name, &names) {
        if (strlen(*name) != LOCALE_SIZE + strlen(ending) || !text_ends_with_any_case(*name, ending)) continue;
        if (!chosen || strncasecmp(*name, USUAL_LOCALE, LOCALE_SIZE) == 0) text_set(&chosen, *name);
    }
    names_free(&names);
    return chosen;
}

static void push_with_moved_folders(Layers *layers, const char *folder, const char *mod) {
    push_part(layers, folder, mod, "", NULL);
    for (int32_t i = 0; i < COUNT_OF(moved_folders); i++)
        push_part(layers, folder, mod, moved_folders[i].inside, moved_folders[i].seen_as);
}

// `mod` is "" for the folder itself. Its _HD and _Teen are other looks of the same game, and are left out.
static void push_mod(Layers *layers, const char *folder, const char *mod) {
    push_part(layers, folder, mod, "_Deprecated.w3mod", NULL);
    push_with_moved_folders(layers, folder, mod);
    char *locales = join(mod, "_Locales"), *locale = choose_locale(folder, locales, ".w3mod");
    char *inside = locale ? join(locales, locale) : NULL;
    if (inside) push_with_moved_folders(layers, folder, inside);
    free(inside);
    free(locale);
    free(locales);
}

static bool push_install_archive(Layers *layers, const char *folder, const char *listed, Error *error) {
    char *name = listed[0] == '-' ? choose_locale(folder, "", listed) : text_from_span(span_of(listed));
    char *file = name ? folder_find_file(folder, name) : NULL;
    bool ok = !file || push_archive(layers, file, error);
    if (name && !file) push_part(layers, folder, "", name, NULL);
    free(file);
    free(name);
    return ok;
}

static bool has_file(const char *folder, const char *name) {
    char *found = folder_find_file(folder, name);
    bool has = found;
    free(found);
    return has;
}

static bool is_casc(const char *folder) {
    return has_file(folder, ".build.info") ||
           (folder_has_folder(folder, "Data\\config") && folder_has_folder(folder, "Data\\data"));
}

// People also point at the install's Data or _retail_, or at the program's folder in that.
static bool is_inside_casc(const char *folder) {
    char *parent = text_format("%s/..", folder), *grandparent = text_format("%s/../..", folder);
    bool is_inside = is_casc(parent) || is_casc(grandparent);
    free(parent);
    free(grandparent);
    return is_inside;
}

// In the layers from `first` on.
static bool has_any(const Layers *layers, int32_t first, const char *const *paths, int32_t count) {
    for (const Layer *layer = layers->data.items + first; layer < layers->data.items + layers->data.count; layer++)
        for (int32_t i = 0; i < count; i++)
            if (layer->archive || layer_has(layer, paths[i])) return true;
    return false;
}

static bool check_is_data(const Layers *layers, int32_t first, const char *folder, Error *error) {
    bool is_data = has_any(layers, first, data_folders, COUNT_OF(data_folders));
    bool has_tables = has_any(layers, first, (const char *[]){"Units\\UnitData.slk"}, 1);
    if (!has_tables && (is_casc(folder) || (!is_data && is_inside_casc(folder))))
        return error_set(error, ERROR_INPUT,
                         "%s: a CASC install (patch 1.30 or later), which Warkeep reads only once it is extracted. "
                         "Open it with a tool such as CascView, extract " GAME_MOD " into an empty folder (in patch "
                         "1.30, War3.mpq, Deprecated.mpq and the War3Local.mpq of your language), and give that folder "
                         "with --data. _HD.w3mod can be left out",
                         folder);
    return is_data ||
           error_set(error, ERROR_INPUT, "%s: not game data: it has no War3.mpq, " GAME_MOD " or Units folder", folder);
}

bool layers_add_data(Layers *layers, const char *path, Error *error) {
    if (!path_exists(path)) return error_set(error, ERROR_INPUT, "%s: no such folder of game data", path);
    if (text_equals_any_case(path_name(path), "War3x.mpq")) layers->lacks_expansion = false;
    if (!path_is_folder(path)) return push_archive(layers, path, error);

    int32_t first = layers->data.count;
    push_mod(layers, path, "");
    if (folder_has_folder(path, GAME_MOD)) push_mod(layers, path, GAME_MOD);
    for (int32_t i = 0; i < COUNT_OF(install_archives); i++)
        if (!push_install_archive(layers, path, install_archives[i], error)) return false;
    if (has_file(path, "War3x.mpq"))
        layers->lacks_expansion = false;
    else if (first == 0)
        layers->lacks_expansion = has_file(path, "War3.mpq");
    return check_is_data(layers, first, path, error);
}

bool layers_add_tileset(Layers *layers, char tileset, Error *error) {
    if (ascii_upper(tileset) == ascii_lower(tileset)) return true;
    char *archive = text_format("%c.mpq", tileset), *mod = text_format("_Tilesets\\%c.w3mod", tileset);
    bool ok = true;
    for (int32_t i = 0, count = layers->data.count; ok && i < count; i++) {
        Layer outer = layers->data.items[i], inner = {0};
        if (outer.seen_as) continue;
        if (outer.folder && (push_part(layers, outer.folder, text_or_empty(outer.inside), mod, NULL) ||
                             push_part(layers, outer.folder, text_or_empty(outer.inside), archive, NULL)))
            continue;
        ok = layer_open_inside(&inner, &outer, archive, archive, error);
        if (ok && inner.name)
            array_push(&layers->data, inner);
        else
            layer_close(&inner);
    }
    free(archive);
    free(mod);
    return ok;
}

bool content_lacks_expansion(const Content *content) {
    return content->store->layers.lacks_expansion && content->map.editor_format > LAST_ROC_VERSION;
}
