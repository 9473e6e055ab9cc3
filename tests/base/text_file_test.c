#include "base/encoding.h"
#include "base/random.h"
#include "base/text_file.h"
#include "support/resave.h"

#include <criterion/criterion.h>

enum { ROOMY = 1 << 20 };

static Bytes bytes_of(const char *data, size_t size) {
    Bytes bytes = {0};
    bytes_append(&bytes, data, size);
    return bytes;
}

static Bytes random_text(Random *random, Encoding encoding) {
    // The last two are not in Windows-1252.
    static const char *const pieces[] = {"\n", "\n", "a", "key=", " ", "é ", "€ ", "ß ", "Ж", "🏰"};
    Bytes text = {0};
    for (int32_t left = random_below(random, 40); left > 0; left--) {
        const char *piece = pieces[random_below(random, COUNT_OF(pieces) - (encoding == AS_WINDOWS_1252 ? 2 : 0))];
        bytes_append(&text, piece, strlen(piece));
    }
    array_push(&text, '\n');
    return text;
}

Test(text_file, any_form_of_any_text_comes_back_clean) {
    Random random = 1;
    for (int32_t round = 0; round < 50 * TEXT_FORM_COUNT; round++) {
        TextForm form = text_form(round);
        Bytes clean = random_text(&random, form.encoding), file = resaved(span_of_bytes(&clean), form);
        Error error;
        cr_assert(text_file_clean(&file, ROOMY, &error), "%s", error.message);
        code_page_decode(&file);
        cr_assert(span_equals(span_of_bytes(&file), span_of_bytes(&clean)), "round %d", round);
        array_free(&clean);
        array_free(&file);
    }
}

Test(text_file, utf16_needs_no_mark_and_line_ends_may_be_mixed) {
    Bytes file = bytes_of("a\0\r\0\r\0\n\0\n\0b\0", 12);
    cr_assert(text_file_clean(&file, ROOMY, &(Error){0}));
    cr_assert(span_equals(span_of_bytes(&file), span_of("a\n\n\nb\n")));
    array_free(&file);
}

Test(text_file, what_is_no_plain_text_is_named) {
    const struct {
        Span file;
        const char *cause;
    } cases[] = {{{"\xFF\xFE\0\0a\0\0\0", 8}, "UTF-32"},
                 {{"\xFF\xFEz\0z", 5}, "cut short or damaged at byte 4"},
                 {{"\xFE\xFF\xD8\0\0z", 6}, "cut short or damaged at byte 2"},
                 {span_of("{\\rtf1\\ansi [Map]}"), "rich text"},
                 {span_of("PK\3\4"), "office document"}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Bytes file = bytes_of(cases[i].file.data, cases[i].file.size);
        Error error;
        cr_assert_not(text_file_clean(&file, ROOMY, &error));
        cr_assert(strstr(error.message, cases[i].cause) && !file.items, "%s", error.message);
    }
}

Test(text_file, cleaning_keeps_within_the_limit) {
    Bytes full = bytes_of("abcd", 4), growing = bytes_of("\xFF\xFE\x2D\x4E\x2D\x4E\x2D\x4E", 8);
    cr_assert(text_file_clean(&full, 4, &(Error){0}) && full.count == 4);
    cr_assert_not(text_file_clean(&growing, 8, &(Error){0}));
    array_free(&full);
}

Test(encoding, a_code_page_is_told_from_utf8_and_can_be_undone) {
    cr_assert_not(code_page_is_used(span_of("plain")));
    cr_assert_not(code_page_is_used(span_of("Ж and half of one: \xD0")));
    cr_assert_null(code_page_encode("Ж"));
    for (int byte = 0x80; byte <= UINT8_MAX; byte++) {
        const char old[] = {'a', (char)byte, 0};
        Bytes text = bytes_of(old, sizeof old);
        code_page_decode(&text);
        cr_assert(utf8_is_valid(span_of_bytes(&text)));
        char *again = code_page_encode((char *)text.items);
        cr_assert_str_eq(again, old);
        free(again);
        array_free(&text);
    }
    const char *const malformed[] = {"\xC0\xAF", "\xED\xA0\x80", "\xF4\x90\x80\x80", "12345678\xE2\x82"};
    for (int32_t i = 0; i < COUNT_OF(malformed); i++) cr_assert_not(utf8_is_valid(span_of(malformed[i])));
}
