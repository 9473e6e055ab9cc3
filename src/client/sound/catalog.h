// The data's sound tables, which give each label its files, and its skins, which name each race's sounds and music.
#pragma once

#include "base/arena.h"
#include "base/lookup.h"
#include "content/content.h"

typedef struct SoundRow {
    const char *folder, *files; // the files are apart by commas
    float volume;               // from 0 to 1
    float pitch, pitch_variance;
    float min_distance, cutoff;
} SoundRow;

typedef struct SoundCatalog {
    Array(SoundRow) rows;
    NameLookup row_by_label;
    Bytes skins, map_skin;
    Edition edition;
    Arena arena;
} SoundCatalog;

// A table that is missing or broken is left out.
void catalog_load(SoundCatalog *catalog, const Content *content);
void catalog_free(SoundCatalog *catalog);
// NULL for an unknown label.
const SoundRow *catalog_row(const SoundCatalog *catalog, Span label);
// What a key such as "NoGoldSound" or "Music" stands for with this race; the key itself when the skins lack it.
Span catalog_skin(const SoundCatalog *catalog, Race race, const char *key);
