// A table of the data that only the client reads, such as TerrainArt\Terrain.slk. One that is absent or broken is
// empty.
#pragma once

#include "content/content.h"

typedef struct ArtTable {
    Bytes text;
    struct Table *table;
} ArtTable;

void art_table_load(ArtTable *art, const Content *content, const char *path);
void art_table_free(ArtTable *art);
// Empty when there is no such cell.
Span art_table_text(const ArtTable *art, Rawcode id, const char *column);
float art_table_number(const ArtTable *art, Rawcode id, const char *column, float otherwise);
// The columns `dir` and `file` as a texture's path, which the caller frees. NULL when there is no such row.
char *art_table_texture(const ArtTable *art, Rawcode id);
