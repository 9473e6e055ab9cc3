#include "client/sound/catalog.h"

#include "formats/profile.h"
#include "formats/slk.h"

typedef enum SoundColumn {
    LABEL,
    FILES,
    FOLDER,
    VOLUME,
    PITCH,
    PITCH_VARIANCE,
    MIN_DISTANCE,
    CUTOFF,
    COLUMN_COUNT
} SoundColumn;

typedef struct SoundCells {
    Span of[COLUMN_COUNT];
} SoundCells;

static const char *const headers[COLUMN_COUNT] = {"SoundName", "FileNames",     "DirectoryBase", "Volume",
                                                  "Pitch",     "PitchVariance", "MinDistance",   "DistanceCutoff"};

static float number(Arena *arena, Span cell, float otherwise) {
    float value = strtof(arena_text(arena, cell), NULL);
    return value > 0 && isfinite(value) ? value : otherwise;
}

static void add_row(SoundCatalog *catalog, const Span *cells) {
    Arena *arena = &catalog->arena;
    if (!cells[LABEL].size || !cells[FILES].size) return;
    name_lookup_put(&catalog->row_by_label, span_of(arena_text(arena, cells[LABEL])), catalog->rows.count);
    array_push(&catalog->rows, (SoundRow){cells[FOLDER].size > 1 ? arena_text(arena, cells[FOLDER]) : "",
                                          arena_text(arena, cells[FILES]), number(arena, cells[VOLUME], 127) / 127,
                                          number(arena, cells[PITCH], 1), number(arena, cells[PITCH_VARIANCE], 0),
                                          number(arena, cells[MIN_DISTANCE], 0), number(arena, cells[CUTOFF], 0)});
}

static void add_rows(SoundCatalog *catalog, const Slk *slk) {
    int32_t columns[COLUMN_COUNT];
    SoundCells *rows = memory_new((size_t)slk->row_count + 1, sizeof *rows);
    for (int32_t i = 0; i < COLUMN_COUNT; i++) columns[i] = NOT_FOUND;
    array_each (cell, &slk->cells)
        for (int32_t i = 0; i < COLUMN_COUNT; i++) {
            if (cell->row == 0 && span_equals_any_case(cell->value, span_of(headers[i]))) columns[i] = cell->column;
            if (cell->column == columns[i]) rows[cell->row].of[i] = cell->value;
        }
    for (int32_t row = 1; row < slk->row_count; row++) add_row(catalog, rows[row].of);
    free(rows);
}

void catalog_load(SoundCatalog *catalog, const Content *content) {
    static const char *const tables[] = {"UnitAckSounds", "UnitCombatSounds", "UISounds",    "AmbienceSounds",
                                         "AnimSounds",    "AbilitySounds",    "DialogSounds"};
    *catalog = (SoundCatalog){.row_by_label.any_case = true, .edition = content->edition};
    Error ignored;
    for (int32_t i = 0; i < COUNT_OF(tables); i++) {
        char *path = text_format("UI\\SoundInfo\\%s.slk", tables[i]);
        Bytes text = {0};
        Slk slk = {0};
        if (content_read(content, path, &text, &ignored) &&
            slk_parse(span_of_bytes(&text), &catalog->arena, &slk, &ignored))
            add_rows(catalog, &slk);
        array_free(&slk.cells);
        array_free(&text);
        free(path);
    }
    content_read(content, "UI\\war3skins.txt", &catalog->skins, &ignored);
    content_read(content, "war3mapSkin.txt", &catalog->map_skin, &ignored);
}

void catalog_free(SoundCatalog *catalog) {
    array_free(&catalog->rows);
    array_free(&catalog->skins);
    array_free(&catalog->map_skin);
    name_lookup_free(&catalog->row_by_label);
    arena_free(&catalog->arena);
}

const SoundRow *catalog_row(const SoundCatalog *catalog, Span label) {
    int32_t index = name_lookup_get(&catalog->row_by_label, label);
    return index == NOT_FOUND ? NULL : &catalog->rows.items[index];
}

// A key may end in the edition that it is for.
static bool find(const SoundCatalog *catalog, const Bytes *text, const char *section, const char *key, Span *value) {
    char *for_edition = text_format("%s_V%d", key, catalog->edition == EDITION_TFT);
    bool is_found = false;
    for (Profile line = profile_open(span_of_bytes(text)); !is_found && profile_next(&line);) {
        is_found =
            span_equals_any_case(line.section, span_of(section)) &&
            (span_equals_any_case(line.key, span_of(key)) || span_equals_any_case(line.key, span_of(for_edition)));
        if (is_found) *value = profile_text(line.value);
    }
    free(for_edition);
    return is_found;
}

Span catalog_skin(const SoundCatalog *catalog, Race race, const char *key) {
    const char *section = race == RACE_ORC         ? "Orc"
                          : race == RACE_UNDEAD    ? "Undead"
                          : race == RACE_NIGHT_ELF ? "NightElf"
                                                   : "Human";
    Span value = span_of(key);
    if (!find(catalog, &catalog->map_skin, "CustomSkin", key, &value) &&
        !find(catalog, &catalog->skins, section, key, &value))
        find(catalog, &catalog->skins, "Default", key, &value);
    return value;
}
