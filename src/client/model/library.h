// Models and textures by path, each loaded once and kept until the library is freed. It needs a GL context throughout.
// Paths are tried as the game does: ".mdl" or no ending means ".mdx", and a texture may be BLP, TGA or DDS.
#pragma once

#include "client/art/standin.h"
#include "client/model/model.h"
#include "formats/image.h"

typedef struct ModelLibrary ModelLibrary;

// `folder` is searched before the content. Either may be NULL.
ModelLibrary *model_library_new(const Content *content, const char *folder);
void model_library_free(ModelLibrary *library);

// Never NULL: a missing or broken file, or a NULL or empty path, gives the stand-in.
const Model *model_library_get(ModelLibrary *library, const char *path, StandIn fallback);
// NULL for a missing or broken file. A missing one is not noted, so this suits probing for variations and portraits.
const Model *model_library_find(ModelLibrary *library, const char *path);
// For a model built in code. What `mdx` points to must outlive the library.
const Model *model_library_adopt(ModelLibrary *library, const Mdx *mdx);

// Mipmapped and repeating, with the top row at v = 0. Zero for a missing or broken file.
GLuint model_library_texture(ModelLibrary *library, const char *path);
// The pixels, which are not kept.
bool model_library_bitmap(ModelLibrary *library, const char *path, Arena *arena, Bitmap *bitmap);

// One note for each broken or partly unsupported file, each given once; then NULL. The library owns the text.
const char *model_library_next_note(ModelLibrary *library);
// One line on all the files found missing so far, or NULL. The caller frees it.
char *model_library_missing_note(const ModelLibrary *library);
