#include "support/resave.h"

#include <criterion/criterion.h>
#include <iconv.h>

TextForm text_form(int32_t number) {
    static const char *const line_ends[] = {"\n", "\r\n", "\r"};
    return (TextForm){(Encoding)(number % ENCODING_COUNT), line_ends[number % 3], number % 2};
}

// With the C library's converter, so that the engine's own is checked against another.
static Bytes converted(Bytes text, const char *encoding) {
    Bytes out = {0};
    array_reserve(&out, 2 * text.count + 1);
    char *from = (char *)text.items, *to = (char *)out.items;
    size_t left = (size_t)text.count, room = (size_t)out.capacity;
    iconv_t converter = iconv_open(encoding, "UTF-8");
    cr_assert(left == 0 || iconv(converter, &from, &left, &to, &room) == 0);
    iconv_close(converter);
    out.count = out.capacity - (int32_t)room;
    array_free(&text);
    return out;
}

Bytes resaved(Span clean, TextForm form) {
    static const char *const names[ENCODING_COUNT] = {"UTF-8", "UTF-8", "UTF-16LE", "UTF-16BE", "CP1252"};
    Bytes text = {0};
    if (form.encoding != AS_UTF8 && form.encoding != AS_WINDOWS_1252) bytes_append(&text, "\xEF\xBB\xBF", 3);
    for (Span line; span_split(&clean, '\n', &line);) {
        bytes_append(&text, line.data, line.size);
        if (clean.size || !line.size || !form.lacks_last_line_end)
            bytes_append(&text, form.line_end, strlen(form.line_end));
    }
    return converted(text, names[form.encoding]);
}
