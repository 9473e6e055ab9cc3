#include "content/game_info.h"

#include "base/encoding.h"
#include "base/text_file.h"
#include "content/folder_search.h"
#include "formats/profile.h"
#include "formats/scan.h"

#include <stdio.h>

#define FILE_NAME "game.txt"

enum { MAX_FILE_SIZE = 1 << 20 };

static const char *const race_keys[FACTION_SLOTS] = {"human", "orc", "undead", "nightelf"};
static const char *const race_names[FACTION_SLOTS] = {"Human", "Orc", "Undead", "Night Elf"};

static char *find_setting(GameInfo *info, const Profile *entry) {
    if (span_is_word(entry->section, "Game") && span_is_word(entry->key, "Showcase")) return info->showcase;
    if (span_is_word(entry->section, "Game") && span_is_word(entry->key, "Demonstration")) return info->demonstration;
    for (int32_t i = 0; i < FACTION_SLOTS; i++)
        if (span_is_word(entry->section, "Factions") && span_is_word(entry->key, race_keys[i]))
            return info->factions[i];
    return NULL;
}

static bool parse(Bytes *text, const char *path, GameInfo *info, Error *error) {
    *info = (GameInfo){0};
    code_page_decode(text);
    if (!profile_check(span_of_bytes(text), error)) return error_prefix(error, path);
    for (Profile entry = profile_open(span_of_bytes(text)); profile_next(&entry);) {
        char *setting = find_setting(info, &entry);
        Span value = profile_text(entry.value);
        if (!setting)
            return error_set(error, ERROR_INPUT, "%s: line %d: [%.*s] has no setting '%.*s'", path, entry.line,
                             SPAN_ARGS(entry.section), SPAN_ARGS(entry.key));
        if (value.size >= GAME_INFO_NAME_SIZE)
            return error_set(error, ERROR_INPUT, "%s: line %d: longer than %d characters", path, entry.line,
                             GAME_INFO_NAME_SIZE - 1);
        snprintf(setting, GAME_INFO_NAME_SIZE, "%.*s", SPAN_ARGS(value));
    }
    for (int32_t i = 0; i < FACTION_SLOTS; i++)
        if (*info->factions[i]) return true;
    for (int32_t i = 0; i < FACTION_SLOTS; i++) snprintf(info->factions[i], GAME_INFO_NAME_SIZE, "%s", race_names[i]);
    return true;
}

bool game_info_of_content(const Content *content, GameInfo *info, Error *error) {
    Bytes text = {0};
    bool is_there = content_has(content, FILE_NAME) && !content->map.is_from_editor;
    bool ok = (!is_there || content_read(content, FILE_NAME, &text, error)) && parse(&text, FILE_NAME, info, error);
    array_free(&text);
    return ok;
}

bool game_info_of_folder(const char *folder, GameInfo *info, Error *error) {
    Bytes text = {0};
    char *path = folder_find_file(folder, FILE_NAME);
    bool ok = (!path || text_file_read(path, MAX_FILE_SIZE, &text, error)) && parse(&text, path, info, error);
    array_free(&text);
    free(path);
    return ok;
}
