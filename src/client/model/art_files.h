// Finds the files of models and textures, and keeps notes on those that are missing or broken.
#pragma once

#include "base/lookup.h"
#include "content/content.h"
#include "formats/image.h"
#include "formats/mdx.h"

typedef enum ArtKind { ART_MODEL, ART_TEXTURE, ART_KIND_COUNT } ArtKind;
typedef enum ArtResult { ART_LOADED, ART_MISSING, ART_BROKEN } ArtResult;

typedef struct ArtFiles {
    const Content *content; // or NULL
    char *folder;           // or NULL
    Arena arena;
    Array(const char *) notes, missing[ART_KIND_COUNT];
    NameLookup noted;
} ArtFiles;

// One spelling for all that name the same file: lower case, with backslashes and no ending. The caller frees it.
char *art_key(const char *path);
// These note a file that is broken or partly unsupported.
ArtResult art_load_model(ArtFiles *files, const char *path, Arena *arena, Mdx *mdx);
ArtResult art_load_bitmap(ArtFiles *files, const char *path, Arena *arena, Bitmap *bitmap);
// Takes the text, and drops it if it has been said before.
void art_note(ArtFiles *files, char *text);
void art_note_missing(ArtFiles *files, ArtKind kind, const char *path);
char *art_missing_note(const ArtFiles *files);
void art_files_free(ArtFiles *files);
