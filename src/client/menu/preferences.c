#include "client/menu/preferences.h"

#include "base/disk.h"
#include "base/maths.h"
#include "base/settings.h"

typedef enum ValueKind { WHOLE, FRACTION, SWITCH } ValueKind;

typedef struct Setting {
    const char *key;
    size_t offset;
    ValueKind kind;
    float usual, low, high;
} Setting;

static const Setting settings[] = {
    {"width", offsetof(Preferences, width), WHOLE, 1280, 640, 8192},
    {"height", offsetof(Preferences, height), WHOLE, 720, 400, 8192},
    {"fullscreen", offsetof(Preferences, is_fullscreen), SWITCH, 0, 0, 1},
    {"sound_volume", offsetof(Preferences, sound_volume), FRACTION, 0.8F, 0, 1},
    {"music_volume", offsetof(Preferences, music_volume), FRACTION, 0.6F, 0, 1},
    {"scroll_speed", offsetof(Preferences, scroll_speed), FRACTION, 1, 0.25F, 3},
    {"edge_scrolling", offsetof(Preferences, scrolls_at_edges), SWITCH, 1, 0, 1},
    {"autosave", offsetof(Preferences, autosaves), SWITCH, 1, 0, 1},
    {"difficulty", offsetof(Preferences, difficulty), WHOLE, 1, 0, 2},
};

static void set_value(Preferences *preferences, const Setting *setting, float value) {
    void *field = (char *)preferences + setting->offset;
    value = float_clamp(value, setting->low, setting->high);
    if (setting->kind == WHOLE) *(int32_t *)field = (int32_t)value;
    if (setting->kind == FRACTION) *(float *)field = value;
    if (setting->kind == SWITCH) *(bool *)field = value != 0;
}

static float value_of(const Preferences *preferences, const Setting *setting) {
    const void *field = (const char *)preferences + setting->offset;
    return setting->kind == FRACTION ? *(const float *)field
           : setting->kind == WHOLE  ? (float)*(const int32_t *)field
                                     : (float)*(const bool *)field;
}

static bool is_key(Span key, const char *name) { return span_equals_any_case(key, span_of(name)); }

// False for a line that is not ours.
static bool read_line(Preferences *preferences, Span line) {
    Span key, text;
    if (!settings_split_line(line, &key, &text)) return false;
    bool is_known = is_key(key, "data") || is_key(key, "map_folder");
    char *value = is_known ? settings_folder(text) : text_from_span(text), *end;
    float number = strtof(value, &end);
    if (is_key(key, "data") && *value) array_push(&preferences->data, text_from_span(span_of(value)));
    if (is_key(key, "map_folder")) text_set(&preferences->map_folder, *value ? value : NULL);
    for (int32_t i = 0; i < COUNT_OF(settings); i++) {
        if (!is_key(key, settings[i].key)) continue;
        is_known = true;
        if (end != value && !*end && isfinite(number)) set_value(preferences, &settings[i], number);
    }
    free(value);
    return is_known;
}

static void append_line(Bytes *text, Span line) {
    bytes_append(text, line.data, line.size);
    bytes_append(text, "\n", 1);
}

// Appends the lines that are not ours to `others`.
static Preferences parse(Span text, Bytes *others) {
    Preferences preferences = {0};
    for (int32_t i = 0; i < COUNT_OF(settings); i++) set_value(&preferences, &settings[i], settings[i].usual);
    for (Span rest = text, line; span_split(&rest, '\n', &line);)
        if (!read_line(&preferences, line) && span_trim(line).size) append_line(others, span_trim(line));
    return preferences;
}

Preferences preferences_load(const char *path) {
    Bytes text = {0}, others = {0};
    Error unreadable;
    settings_read(path, &text, &unreadable);
    Preferences preferences = parse(span_of_bytes(&text), &others);
    array_free(&text);
    array_free(&others);
    return preferences;
}

static void append_owned(Bytes *text, char *line) {
    append_line(text, span_of(line));
    free(line);
}

bool preferences_save(const Preferences *preferences, const char *path, Error *error) {
    Bytes old = {0}, text = {0};
    if (!settings_read(path, &old, error)) return false;
    Preferences replaced = parse(span_of_bytes(&old), &text);
    array_each (folder, &preferences->data) append_owned(&text, text_format("data = %s", *folder));
    if (preferences->map_folder) append_owned(&text, text_format("map_folder = %s", preferences->map_folder));
    for (int32_t i = 0; i < COUNT_OF(settings); i++)
        append_owned(&text, text_format("%s = %.4g", settings[i].key, (double)value_of(preferences, &settings[i])));
    bool is_written = path_make_parents(path, error) && file_write(path, span_of_bytes(&text), error);
    preferences_free(&replaced);
    array_free(&old);
    array_free(&text);
    return is_written;
}

void preferences_set_data(Preferences *preferences, const char *folder) {
    while (preferences->data.count) free(array_pop(&preferences->data));
    if (folder) array_push(&preferences->data, text_from_span(span_of(folder)));
}

void preferences_free(Preferences *preferences) {
    preferences_set_data(preferences, NULL);
    array_free(&preferences->data);
    free(preferences->map_folder);
}
