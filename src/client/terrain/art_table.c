#include "client/terrain/art_table.h"

#include "base/printable.h"
#include "content/table.h"

void art_table_load(ArtTable *art, const Content *content, const char *path) {
    *art = (ArtTable){.table = memory_new(1, sizeof(Table))};
    Error error;
    if (!content_read(content, path, &art->text, &error)) return;
    Slk slk = {0};
    if (slk_parse(span_of_bytes(&art->text), &art->table->names, &slk, &error))
        table_merge_slk(art->table, &slk, NULL, true);
    else
        print_line(stderr, "note: %s: %s; stand-ins are used", path, error.message);
    array_free(&slk.cells);
}

void art_table_free(ArtTable *art) {
    table_free(art->table);
    free(art->table);
    array_free(&art->text);
}

Span art_table_text(const ArtTable *art, Rawcode id, const char *column) {
    const TableRow *row = table_find(art->table, id);
    return row ? table_get(art->table, row, span_of(column), WHOLE_VALUE) : (Span){0};
}

float art_table_number(const ArtTable *art, Rawcode id, const char *column, float otherwise) {
    Span cell = art_table_text(art, id, column);
    if (!cell.size) return otherwise;
    char text[32], *end;
    snprintf(text, sizeof text, "%.*s", SPAN_ARGS(cell));
    float number = strtof(text, &end);
    return end > text && isfinite(number) ? number : otherwise;
}

char *art_table_texture(const ArtTable *art, Rawcode id) {
    Span folder = art_table_text(art, id, "dir"), file = art_table_text(art, id, "file");
    if (!folder.size || !file.size) return NULL;
    return text_format("%.*s\\%.*s%s", SPAN_ARGS(folder), SPAN_ARGS(file),
                       memchr(file.data, '.', file.size) ? "" : ".blp");
}
