#include "content/model_gaps.h"

#include "formats/mdx.h"

enum { ENDING_SIZE = sizeof ".mdx" - 1 };

bool path_is_model(const char *path) {
    return text_ends_with_any_case(path, ".mdl") || text_ends_with_any_case(path, ".mdx");
}

static const char *gap_of_binary(const Content *content, const char *path) {
    Bytes bytes = {0};
    Arena arena = {0};
    Mdx mdx;
    Error ignored;
    bool is_read =
        content_read(content, path, &bytes, &ignored) && mdx_parse(span_of_bytes(&bytes), &arena, &mdx, &ignored);
    arena_free(&arena);
    array_free(&bytes);
    return is_read ? mdx.unsupported : NULL;
}

const char *content_model_gap(const Content *content, const char *path) {
    int stem = (int)strlen(path) - (path_is_model(path) ? ENDING_SIZE : 0);
    char *binary = text_format("%.*s.mdx", stem, path), *text = text_format("%.*s.mdl", stem, path);
    const char *gap = NULL;
    if (content_has(content, binary))
        gap = gap_of_binary(content, binary);
    else if (content_has(content, text))
        gap = "MDL text models";
    free(binary);
    free(text);
    return gap;
}
