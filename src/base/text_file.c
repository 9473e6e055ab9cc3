#include "base/text_file.h"

#include "base/encoding.h"
#include "base/file.h"

enum { BYTE_ORDER_MARK = 0xFEFF, HIGH_SURROGATE = 0xD800, LOW_SURROGATE = 0xDC00, SURROGATE_BITS = 10 };

// What an editor may save under the name of a text file.
static const struct {
    Span start;
    const char *name;
} other_formats[] = {
    {{"\xFF\xFE\0\0", 4}, "UTF-32"},
    {{"\0\0\xFE\xFF", 4}, "UTF-32"},
    {{"{\\rtf", 5}, "rich text"},
    {{"PK\3\4", 4}, "an office document or a ZIP file"},
    {{"\xD0\xCF\x11\xE0", 4}, "an office document"},
};

bool path_is_text(const char *path) {
    static const char *const endings[] = {".j", ".ai", ".pld", ".slk", ".txt", ".wts", ".fdf"};
    for (int32_t i = 0; i < COUNT_OF(endings); i++)
        if (text_ends_with_any_case(path, endings[i])) return true;
    return false;
}

static bool starts_with(const Bytes *contents, Span start) {
    return (size_t)contents->count >= start.size && memcmp(contents->items, start.data, start.size) == 0;
}

static uint32_t unit_at(const Bytes *contents, int32_t at, bool is_big_endian) {
    if (at + 2 > contents->count) return 0;
    return (uint32_t)contents->items[at + !is_big_endian] << 8 | contents->items[at + is_big_endian];
}

// With no mark, it shows by the zero bytes of the ASCII that each of these files starts with.
static bool is_utf16(const Bytes *contents, bool is_big_endian) {
    uint32_t first = unit_at(contents, 0, is_big_endian), second = unit_at(contents, 2, is_big_endian);
    return first == BYTE_ORDER_MARK || (first && first <= INT8_MAX && second && second <= INT8_MAX);
}

static bool is_surrogate(uint32_t unit, uint32_t kind) { return unit >> SURROGATE_BITS == kind >> SURROGATE_BITS; }

static bool decode_utf16(Bytes *contents, bool is_big_endian, Error *error) {
    Bytes decoded = {0};
    int32_t at = 0;
    for (; at + 2 <= contents->count; at += 2) {
        uint32_t character = unit_at(contents, at, is_big_endian), next = unit_at(contents, at + 2, is_big_endian);
        if (is_surrogate(character, HIGH_SURROGATE) && is_surrogate(next, LOW_SURROGATE)) {
            character = 0x10000 + ((character - HIGH_SURROGATE) << SURROGATE_BITS) + next - LOW_SURROGATE;
            at += 2;
        } else if (is_surrogate(character, HIGH_SURROGATE) || is_surrogate(character, LOW_SURROGATE)) {
            break;
        }
        utf8_append(&decoded, character);
    }
    bool is_whole = at == contents->count;
    array_free(contents);
    *contents = decoded;
    return is_whole || error_set(error, ERROR_INPUT, "its UTF-16 is cut short or damaged at byte %d", at);
}

static bool decode(Bytes *contents, Error *error) {
    for (int32_t i = 0; i < COUNT_OF(other_formats); i++)
        if (starts_with(contents, other_formats[i].start))
            return error_set(error, ERROR_INPUT, "it is %s; save it as plain text in UTF-8", other_formats[i].name);
    if (is_utf16(contents, false)) return decode_utf16(contents, false, error);
    return !is_utf16(contents, true) || decode_utf16(contents, true, error);
}

static void drop_byte_order_mark(Bytes *contents) {
    Span mark = span_of("\xEF\xBB\xBF");
    if (!starts_with(contents, mark)) return;
    contents->count -= (int32_t)mark.size;
    memmove(contents->items, contents->items + mark.size, (size_t)contents->count);
}

static void unify_line_ends(Bytes *contents) {
    uint8_t *to = contents->count ? memchr(contents->items, '\r', (size_t)contents->count) : NULL;
    if (!to) return;
    for (const uint8_t *from = to, *end = contents->items + contents->count; from < end;) {
        // `from` is at a CR.
        if (++from == end || *from != '\n') *to++ = '\n';
        const uint8_t *next = memchr(from, '\r', (size_t)(end - from));
        size_t size = (size_t)((next ? next : end) - from);
        memmove(to, from, size);
        to += size;
        from += size;
    }
    contents->count = (int32_t)(to - contents->items);
}

bool text_file_clean(Bytes *contents, size_t max_size, Error *error) {
    if (!decode(contents, error)) {
        array_free(contents);
        return false;
    }
    drop_byte_order_mark(contents);
    unify_line_ends(contents);
    size_t size = (size_t)contents->count;
    if (size && size < max_size && *array_last(contents) != '\n') array_push(contents, '\n');
    if (size <= max_size) return true;
    array_free(contents);
    return error_set(error, ERROR_INPUT, "as UTF-8, larger than the limit of %zu MiB", max_size >> 20);
}

bool text_file_read(const char *path, size_t max_size, Bytes *contents, Error *error) {
    return file_read(path, max_size, contents, error) &&
           (text_file_clean(contents, max_size, error) || error_prefix(error, path));
}
