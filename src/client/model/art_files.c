#include "client/model/art_files.h"

#include "base/file.h"
#include "content/layers.h"

// In the order that they are tried, after the path as it is given. Some maps keep a binary model under ".mdl".
static const char *const endings[ART_KIND_COUNT][4] = {{".mdx", ".mdl"}, {".blp", ".tga", ".dds"}};

static Span without_ending(const char *path) {
    static const char *const known[] = {".mdx", ".mdl", ".blp", ".tga", ".dds", ".tif"};
    Span stem = span_trim(span_of(path));
    for (int32_t i = 0; i < COUNT_OF(known) && stem.size >= 4; i++)
        if (span_equals_any_case((Span){stem.data + stem.size - 4, 4}, span_of(known[i])))
            return (Span){stem.data, stem.size - 4};
    return stem;
}

char *art_key(const char *path) {
    char *key = text_from_span(without_ending(path));
    for (char *c = key; *c; c++) *c = (char)(*c == '/' ? '\\' : ascii_lower(*c));
    return key;
}

// False when it has been said before.
static bool is_news(ArtFiles *files, const char *text) {
    if (name_lookup_get(&files->noted, span_of(text)) != NOT_FOUND) return false;
    name_lookup_put(&files->noted, span_of(arena_text(&files->arena, span_of(text))), 0);
    return true;
}

void art_note(ArtFiles *files, char *text) {
    if (is_news(files, text)) array_push(&files->notes, arena_text(&files->arena, span_of(text)));
    free(text);
}

// Loose files seldom keep the folders that a model names, so in the folder the bare name will do.
static ArtResult read_exactly(const ArtFiles *files, const char *path, Bytes *bytes, Error *error) {
    Layer folder = {.name = files->folder, .folder = files->folder};
    FilePlace place = layer_find(&folder, path);
    if (!place.layer) place = layer_find(&folder, path_name(path));
    if (place.layer) return location_read(&place, MAX_MEMBER_SIZE, bytes, error) ? ART_LOADED : ART_BROKEN;
    if (!files->content || !content_has(files->content, path)) return ART_MISSING;
    return content_read(files->content, path, bytes, error) ? ART_LOADED : ART_BROKEN;
}

// `found` is the path that was read, which the caller frees.
static ArtResult read_any(const ArtFiles *files, ArtKind kind, const char *path, Bytes *bytes, char **found,
                          Error *error) {
    *found = text_from_span(span_trim(span_of(path)));
    ArtResult result =
        text_ends_with_any_case(*found, ".mdl") ? ART_MISSING : read_exactly(files, *found, bytes, error);
    for (const char *const *ending = endings[kind]; *ending && result == ART_MISSING; ending++) {
        free(*found);
        *found = text_format("%.*s%s", SPAN_ARGS(without_ending(path)), *ending);
        result = read_exactly(files, *found, bytes, error);
    }
    return result;
}

static ArtResult load(ArtFiles *files, ArtKind kind, const char *path, Arena *arena, Mdx *mdx, Bitmap *bitmap) {
    Bytes bytes = {0};
    Error error;
    char *found;
    ArtResult result = read_any(files, kind, path, &bytes, &found, &error);
    Span span = span_of_bytes(&bytes);
    if (result == ART_LOADED &&
        !(mdx ? mdx_parse(span, arena, mdx, &error) : image_parse(span, arena, bitmap, &error))) {
        error_prefix(&error, found);
        result = ART_BROKEN;
    }
    if (result == ART_BROKEN) art_note(files, text_format("%s; a stand-in is drawn", error.message));
    if (result == ART_LOADED && mdx && mdx->unsupported)
        art_note(files, text_format("%s: %s are not supported, and are left out", found, mdx->unsupported));
    array_free(&bytes);
    free(found);
    return result;
}

ArtResult art_load_model(ArtFiles *files, const char *path, Arena *arena, Mdx *mdx) {
    return load(files, ART_MODEL, path, arena, mdx, NULL);
}

ArtResult art_load_bitmap(ArtFiles *files, const char *path, Arena *arena, Bitmap *bitmap) {
    return load(files, ART_TEXTURE, path, arena, NULL, bitmap);
}

void art_note_missing(ArtFiles *files, ArtKind kind, const char *path) {
    char *key = art_key(path), *topic = text_format("%d %s", kind, key);
    if (*key && is_news(files, topic)) array_push(&files->missing[kind], arena_text(&files->arena, span_of(path)));
    free(topic);
    free(key);
}

char *art_missing_note(const ArtFiles *files) {
    int32_t models = files->missing[ART_MODEL].count, textures = files->missing[ART_TEXTURE].count;
    if (models + textures == 0) return NULL;
    const char *first = files->missing[models ? ART_MODEL : ART_TEXTURE].items[0];
    if (models + textures == 1) return text_format("%s is missing; a stand-in is drawn", first);
    if (models == 0 || textures == 0)
        return text_format("%d %s are missing, such as %s; stand-ins are drawn", models + textures,
                           models ? "models" : "textures", first);
    return text_format("%d model%s and %d texture%s are missing, such as %s; stand-ins are drawn", models,
                       models == 1 ? "" : "s", textures, textures == 1 ? "" : "s", first);
}

void art_files_free(ArtFiles *files) {
    free(files->folder);
    array_free(&files->notes);
    for (int kind = 0; kind < ART_KIND_COUNT; kind++) array_free(&files->missing[kind]);
    name_lookup_free(&files->noted);
    arena_free(&files->arena);
}
