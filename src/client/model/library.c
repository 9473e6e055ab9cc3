#include "client/model/library.h"

#include "client/model/art_files.h"
#include "client/model/graphics.h"

// A small file can claim to be a large picture, so a map could otherwise use up all memory.
enum { MAX_TEXTURE_PIXELS = 1 << 28 };
// Each is an actor with particles of its own.
enum { MAX_ATTACHED_MODELS = 32 };

typedef struct ModelEntry {
    Model *model; // NULL unless it loaded
    ArtResult result;
    bool has_parts, is_noted;
} ModelEntry;

typedef struct TextureEntry {
    GLuint name;
    ArtResult result;
} TextureEntry;

struct ModelLibrary {
    ArtFiles files;
    Arena arena;
    Array(Model *) models;
    Array(ModelEntry) entries;
    Array(TextureEntry) textures;
    NameLookup entry_of_key, texture_of_key, model_of_standin;
    int32_t notes_given, texture_pixels;
};

ModelLibrary *model_library_new(const Content *content, const char *folder) {
    ModelLibrary *library = memory_new(1, sizeof *library);
    library->files.content = content;
    text_set(&library->files.folder, folder);
    return library;
}

void model_library_free(ModelLibrary *library) {
    if (!library) return;
    array_each (model, &library->models) graphics_free(*model);
    array_each (texture, &library->textures) glDeleteTextures(1, &texture->name);
    array_free(&library->models);
    array_free(&library->entries);
    array_free(&library->textures);
    name_lookup_free(&library->entry_of_key);
    name_lookup_free(&library->texture_of_key);
    name_lookup_free(&library->model_of_standin);
    art_files_free(&library->files);
    arena_free(&library->arena);
    free(library);
}

// The index that the path has, or is now given.
static int32_t index_of(ModelLibrary *library, NameLookup *lookup, const char *path, int32_t next) {
    char *key = art_key(path);
    int32_t index = name_lookup_get(lookup, span_of(key));
    if (index == NOT_FOUND) name_lookup_put(lookup, span_of(arena_text(&library->arena, span_of(key))), next);
    free(key);
    return index == NOT_FOUND ? next : index;
}

static TextureEntry load_texture(ModelLibrary *library, const char *path) {
    int32_t index = index_of(library, &library->texture_of_key, path, library->textures.count);
    if (index < library->textures.count) return library->textures.items[index];
    Arena scratch = {0};
    Bitmap bitmap;
    TextureEntry entry = {.result = art_load_bitmap(&library->files, path, &scratch, &bitmap)};
    if (entry.result == ART_LOADED && library->texture_pixels >= MAX_TEXTURE_PIXELS) {
        art_note(&library->files, text_format("textures take more than 1 GiB; stand-ins are drawn for the rest"));
    } else if (entry.result == ART_LOADED) {
        entry.name = graphics_upload_texture(bitmap.width, bitmap.height, bitmap.pixels);
        library->texture_pixels += bitmap.width * bitmap.height;
    }
    arena_free(&scratch);
    array_push(&library->textures, entry);
    return entry;
}

GLuint model_library_texture(ModelLibrary *library, const char *path) {
    return path && *path ? load_texture(library, path).name : 0;
}

bool model_library_bitmap(ModelLibrary *library, const char *path, Arena *arena, Bitmap *bitmap) {
    return path && *path && art_load_bitmap(&library->files, path, arena, bitmap) == ART_LOADED;
}

static const char *usual_replacement(int32_t id) {
    switch (id) {
    case 11: return "ReplaceableTextures\\Cliff\\Cliff0.blp";
    case 31: return "ReplaceableTextures\\LordaeronTree\\LordaeronSummerTree.blp";
    case 32: return "ReplaceableTextures\\AshenvaleTree\\AshenTree.blp";
    case 33: return "ReplaceableTextures\\BarrensTree\\BarrensTree.blp";
    case 34: return "ReplaceableTextures\\NorthrendTree\\NorthTree.blp";
    case 35: return "ReplaceableTextures\\Mushroom\\MushroomTree.blp";
    case 36: return "ReplaceableTextures\\RuinsTree\\RuinsTree.blp";
    case 37: return "ReplaceableTextures\\OutlandMushroomTree\\MushroomTree.blp";
    default: return "";
    }
}

static ModelTexture resolve_texture(ModelLibrary *library, const MdxTexture *texture) {
    if (texture->replaceable == MDX_TEAM_COLOR) return (ModelTexture){.role = TEXTURE_TEAM_COLOR};
    if (texture->replaceable == MDX_TEAM_GLOW) return (ModelTexture){.role = TEXTURE_TEAM_GLOW};
    const char *path = texture->replaceable ? usual_replacement(texture->replaceable) : text_or_empty(texture->path);
    if (!*path) return (ModelTexture){.role = TEXTURE_MISSING};
    TextureEntry entry = load_texture(library, path);
    if (entry.result == ART_MISSING) art_note_missing(&library->files, ART_TEXTURE, path);
    return (ModelTexture){entry.name ? TEXTURE_FILE : TEXTURE_MISSING, entry.name};
}

static Model *adopt(ModelLibrary *library, const Mdx *mdx) {
    Model *model = model_prepare(mdx, &library->arena);
    ModelTexture *textures = arena_new(&library->arena, ModelTexture, mdx->texture_count);
    for (int32_t i = 0; i < mdx->texture_count; i++) textures[i] = resolve_texture(library, &mdx->textures[i]);
    model->graphics = graphics_new(model, textures, (uint16_t)library->models.count, &library->arena);
    array_push(&library->models, model);
    return model;
}

// Returns its index among the entries.
static int32_t load_model(ModelLibrary *library, const char *path) {
    int32_t index = index_of(library, &library->entry_of_key, path, library->entries.count);
    if (index < library->entries.count) return index;
    Mdx mdx;
    ModelEntry entry = {.result = art_load_model(&library->files, path, &library->arena, &mdx)};
    if (entry.result == ART_LOADED) entry.model = adopt(library, &mdx);
    array_push(&library->entries, entry);
    return index;
}

static void note_if_missing(ModelLibrary *library, int32_t index, const char *path) {
    ModelEntry *entry = &library->entries.items[index];
    if (entry->result == ART_MISSING && !entry->is_noted) art_note_missing(&library->files, ART_MODEL, path);
    entry->is_noted = true;
}

static const Model *load_part(ModelLibrary *library, const char *path) {
    if (!path || !*path) return NULL;
    int32_t index = load_model(library, path);
    note_if_missing(library, index, path);
    return library->entries.items[index].model;
}

// A part's own parts are never drawn, so they are not loaded.
static void load_parts(ModelLibrary *library, Model *model) {
    const Mdx *mdx = &model->mdx;
    for (int32_t i = 0; i < mdx->model_emitter_count; i++)
        model->thrown[i] = load_part(library, mdx->model_emitters[i].path);
    for (int32_t i = 0, count = 0; i < mdx->attachment_count && count < MAX_ATTACHED_MODELS; i++) {
        model->attached[i] = load_part(library, mdx->attachments[i].path);
        if (!model->attached[i]) continue;
        model->is_shareable = false;
        count++;
    }
}

static const Model *whole_model(ModelLibrary *library, int32_t index) {
    ModelEntry entry = library->entries.items[index];
    library->entries.items[index].has_parts = true;
    if (entry.model && !entry.has_parts) load_parts(library, entry.model);
    return entry.model;
}

const Model *model_library_find(ModelLibrary *library, const char *path) {
    return path && *path ? whole_model(library, load_model(library, path)) : NULL;
}

const Model *model_library_adopt(ModelLibrary *library, const Mdx *mdx) {
    Model *model = adopt(library, mdx);
    load_parts(library, model);
    return model;
}

static const Model *standin_model(ModelLibrary *library, StandIn standin) {
    int32_t index = name_lookup_get(&library->model_of_standin, (Span){(const char *)&standin, sizeof standin});
    if (index != NOT_FOUND) return library->models.items[index];
    Span key = {arena_copy(&library->arena, &standin, 1, sizeof standin), sizeof standin};
    name_lookup_put(&library->model_of_standin, key, library->models.count);
    Mdx mdx = standin_build(standin, &library->arena);
    Model *model = adopt(library, &mdx);
    model->is_standin = true;
    return model;
}

const Model *model_library_get(ModelLibrary *library, const char *path, StandIn fallback) {
    if (!path || !*path) return standin_model(library, fallback);
    int32_t index = load_model(library, path);
    if (!standin_is_nothing(fallback)) note_if_missing(library, index, path);
    const Model *model = whole_model(library, index);
    return model ? model : standin_model(library, fallback);
}

const char *model_library_next_note(ModelLibrary *library) {
    return library->notes_given < library->files.notes.count ? library->files.notes.items[library->notes_given++]
                                                             : NULL;
}

char *model_library_missing_note(const ModelLibrary *library) { return art_missing_note(&library->files); }
