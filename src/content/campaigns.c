#include "base/file.h"
#include "content/custom_campaign.h"
#include "content/installs.h"
#include "formats/profile.h"

#include <stdio.h>

enum { MAX_MISSIONS = 128 };

// Where an edition lists its campaigns, and where their maps are.
static const struct EditionFiles {
    Edition edition;
    const char *list, *folder;
} editions[] = {
    {EDITION_ROC, "UI\\CampaignStrings.txt", "Maps\\Campaign"},
    {EDITION_TFT, "UI\\CampaignStrings_exp.txt", "Maps\\FrozenThrone\\Campaign"},
};

static CampaignInfo *add_campaign(CampaignList *list, Edition edition) {
    array_push(&list->all,
               (CampaignInfo){.heading = "", .title = "", .author = "", .description = "", .edition = edition});
    return array_last(&list->all);
}

static bool data_has_map(const Layers *layers, const char *map) {
    if (text_ends_with_any_case(map, ".mdl")) return false;
    array_each (layer, &layers->data)
        if (layer_has(layer, map)) return true;
    return false;
}

// `number` follows the key unless it is negative.
static Span find_value(Span text, Span section, const char *key, int32_t number) {
    char full_key[32];
    snprintf(full_key, sizeof full_key, number < 0 ? "%s" : "%s%d", key, number);
    for (Profile profile = profile_open(text); profile_next(&profile);)
        if (span_equals_any_case(profile.section, section) && span_equals_any_case(profile.key, span_of(full_key)))
            return profile.value;
    return (Span){0};
}

// Early patches have three keys for a mission, and name its map without folder and extension.
static bool read_mission(Arena *arena, const struct EditionFiles *files, Span text, Span section,
                         MissionInfo *mission) {
    Span value = find_value(text, section, "Mission", mission->number), chapter = {0}, title = {0}, map = {0};
    Span file = profile_text(find_value(text, section, "File", mission->number));
    if (value.size == 0) return false;
    if (file.size) {
        chapter = profile_text(find_value(text, section, "Title", mission->number));
        title = profile_text(value);
        char *path = text_format("%s\\%.*s.w3%c", files->folder, SPAN_ARGS(file), "mx"[files->edition == EDITION_TFT]);
        mission->map = arena_text(arena, span_of(path));
        free(path);
    } else {
        if (profile_next_item(&value, &chapter) && profile_next_item(&value, &title)) profile_next_item(&value, &map);
        mission->map = arena_text(arena, map);
    }
    mission->chapter = arena_text(arena, chapter);
    mission->title = arena_text(arena, title);
    return true;
}

static void add_listed(CampaignList *list, const Layers *layers, const struct EditionFiles *files, Span text) {
    Span sections = find_value(text, span_of("Index"), "CampaignList", -1), section;
    for (int32_t number = 0; profile_next_item(&sections, &section);) {
        if (section.size == 0) continue;
        CampaignInfo *info = add_campaign(list, files->edition);
        info->heading = arena_text(&list->arena, profile_text(find_value(text, section, "Header", -1)));
        info->title = arena_text(&list->arena, profile_text(find_value(text, section, "Name", -1)));
        info->is_open = number == 0 || span_equals(find_value(text, section, "DefaultOpen", -1), span_of("1"));
        info->number = number++;
        info->missions = arena_new(&list->arena, MissionInfo, MAX_MISSIONS);
        for (; info->mission_count < MAX_MISSIONS; info->mission_count++) {
            MissionInfo *mission = &info->missions[info->mission_count];
            *mission = (MissionInfo){.number = info->mission_count, .is_open = info->mission_count == 0};
            if (!read_mission(&list->arena, files, text, section, mission)) break;
            mission->is_present = data_has_map(layers, mission->map);
        }
    }
}

static int by_name(const void *a, const void *b) { return strcasecmp(*(char *const *)a, *(char *const *)b); }

// With no list, the maps whose names agree up to their number make a campaign. What scripts unlock cannot be matched
// to these, so all are open.
static void add_by_name(CampaignList *list, const Layers *layers, const struct EditionFiles *files) {
    NameList names = {0};
    array_each (layer, &layers->data) layer_list(layer, files->folder, &names);
    if (names.count) qsort((void *)names.items, (size_t)names.count, sizeof(char *), by_name);
    CampaignInfo *info = NULL;
    for (int32_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        Span series = {name, strcspn(name, "0123456789.")};
        if ((!text_ends_with_any_case(name, ".w3m") && !text_ends_with_any_case(name, ".w3x")) ||
            (i > 0 && by_name(&names.items[i - 1], &names.items[i]) == 0))
            continue;
        if (!info || !span_equals_any_case(span_of(info->title), series)) {
            info = add_campaign(list, files->edition);
            info->title = arena_text(&list->arena, series);
            info->number = -1;
            info->is_open = true;
            info->missions = arena_new(&list->arena, MissionInfo, names.count - i);
        }
        char *path = text_format("%s\\%s", files->folder, name);
        const char *title = arena_text(&list->arena, (Span){name, strlen(name) - strlen(".w3m")});
        info->missions[info->mission_count++] =
            (MissionInfo){"", title, arena_text(&list->arena, span_of(path)), -1, .is_present = true, .is_open = true};
        free(path);
    }
    names_free(&names);
}

static bool add_edition(CampaignList *list, const Layers *layers, const struct EditionFiles *files, Error *error) {
    FilePlace location = layers_find(layers, files->list);
    Bytes text = {0};
    if (location.layer && !location_read(&location, MAX_MEMBER_SIZE, &text, error)) return false;
    int32_t before = list->all.count;
    add_listed(list, layers, files, span_of_bytes(&text));
    if (list->all.count == before) add_by_name(list, layers, files);
    array_free(&text);
    return true;
}

bool campaigns_add_from_data(CampaignList *list, const ContentOptions *options, Error *error) {
    Layers layers = {0};
    bool ok = options->data_count || layers_add_data(&layers, text_or_empty(options->bundled_folder), error);
    for (int32_t i = 0; ok && i < options->data_count; i++) ok = layers_add_data(&layers, options->data[i], error);
    for (int32_t i = 0; ok && i < COUNT_OF(editions); i++) ok = add_edition(list, &layers, &editions[i], error);
    array_each (layer, &layers.data) {
        char *folder = ok ? layer_find_on_disk(layer, "Campaigns") : NULL;
        if (folder) campaigns_add_from_folder(list, folder);
        free(folder);
    }
    layers_free(&layers);
    return ok;
}

void campaigns_add_file(CampaignList *list, const char *path) {
    CampaignInfo *info = add_campaign(list, EDITION_TFT);
    info->file = arena_text(&list->arena, span_of(path));
    Layer layer = {0};
    Error error;
    info->is_open = layer_open(&layer, path, path, &error) && custom_campaign_read(&layer, &list->arena, info, &error);
    if (!info->is_open) info->problem = arena_text(&list->arena, span_of(error.message));
    if (!*info->title) info->title = path_name(info->file);
    for (MissionInfo *mission = info->missions; mission && mission < info->missions + info->mission_count; mission++) {
        char *map = text_format("%s/%s", path, mission->map);
        mission->map = arena_text(&list->arena, span_of(map));
        free(map);
    }
    layer_close(&layer);
}

void campaigns_add_from_folder(CampaignList *list, const char *folder) {
    NameList names = folder_list(folder);
    array_each (name, &names) {
        char *path = text_format("%s/%s", folder, *name);
        if (text_ends_with_any_case(path, ".w3n")) campaigns_add_file(list, path);
        free(path);
    }
    names_free(&names);
}

void campaigns_free(CampaignList *list) {
    array_free(&list->all);
    arena_free(&list->arena);
}
