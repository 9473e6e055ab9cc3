#include "formats/fdf.h"
#include "formats/profile.h"
#include "formats/scan.h"
#include "formats/slk.h"
#include "formats/wts.h"

#include <criterion/criterion.h>

#define assert_span(span, text) cr_assert(span_equals(span, span_of(text)), "got '%.*s'", SPAN_ARGS(span))

static const char *const line_ends[] = {"\n", "\r\n", "\r"};

// With a BOM, and each '|' as a line end.
static Bytes saved_with(const char *line_end, const char *text) {
    Bytes bytes = {0};
    bytes_append(&bytes, "\xEF\xBB\xBF", 3);
    for (; *text; text++) bytes_append(&bytes, *text == '|' ? line_end : text, *text == '|' ? strlen(line_end) : 1);
    return bytes;
}

Test(scan, numbers) {
    cr_assert_eq(scan_number(span_of(" -.25x")), -0.25);
    cr_assert_eq(scan_number(span_of("1.5E+2")), 150);
    cr_assert_eq((float)scan_number(span_of("0.1")), 0.1F);
    cr_assert_eq(scan_number(span_of("nan")), 0);
    cr_assert_eq(scan_integer(span_of("2.9")), 2);
    cr_assert_eq(scan_integer(span_of("1e99999999999999999999")), INT32_MAX);
    cr_assert_eq(scan_integer(span_of("-99999999999999999999")), INT32_MIN);
}

Test(slk, positions_carry_over_and_quotes_protect) {
    for (int i = 0; i < COUNT_OF(line_ends); i++) {
        Bytes text = saved_with(line_ends[i], "ID;P|C;X1;Y1;K\"id\"|C;X2;K\"a;b\";G|F;Y3|C;K12");
        Slk slk = {0};
        Error error;
        cr_assert(slk_parse(span_of_bytes(&text), &slk, &error));
        cr_assert_eq(slk.cells.count, 3);
        assert_span(slk.cells.items[1].value, "a;b");
        assert_span(slk.cells.items[2].value, "12");
        cr_assert(slk.cells.items[2].column == 1 && slk.cells.items[2].row == 2);
        array_free(&slk.cells);
        array_free(&text);
    }
}

Test(slk, refuses_other_text_and_far_cells) {
    Slk slk = {0};
    Error error;
    cr_assert_not(slk_parse(span_of("id,name\n"), &slk, &error));
    cr_assert_not(slk_parse(span_of("ID\nC;X1;Y99999999999;K1"), &slk, &error));
    cr_assert(strstr(error.message, "line 2"));
}

Test(profile, sections_comments_and_lists) {
    for (int i = 0; i < COUNT_OF(line_ends); i++) {
        Bytes text = saved_with(line_ends[i], "[hero]\t|// a=b|junk| Rate = 0.75\t// why|Tip=\"a, // b\",,c");
        Profile profile = profile_open(span_of_bytes(&text));
        cr_assert(profile_next(&profile));
        assert_span(profile.section, "hero");
        assert_span(profile.key, "Rate");
        assert_span(profile.value, "0.75");
        cr_assert_eq(profile.line, 4);
        cr_assert(profile_next(&profile));
        const char *const items[] = {"a, // b", "", "c"};
        for (int n = 0; n < COUNT_OF(items); n++) {
            Span item;
            cr_assert(profile_next_item(&profile.value, &item));
            assert_span(item, items[n]);
        }
        cr_assert_not(profile_next(&profile));
        array_free(&text);
    }
}

Test(wts, a_malformed_entry_is_empty_and_spares_the_next) {
    for (int i = 0; i < COUNT_OF(line_ends); i++) {
        Bytes text = saved_with(line_ends[i], "STRING 1|#VALUE!|STRING 02|// Units|{|a } b|}");
        Span rest = span_of_bytes(&text);
        WtsEntry entry;
        cr_assert(wts_next(&rest, &entry) && entry.number == 1 && entry.text.size == 0);
        cr_assert(wts_next(&rest, &entry) && entry.number == 2);
        assert_span(entry.text, "a } b");
        cr_assert_not(wts_next(&rest, &entry));
        array_free(&text);
    }
}

Test(fdf, string_lists) {
    Span rest = span_of("StringList {\n // OLD \"no\",\n  WON\t\"You won!\", // said at the end\n}"), key, text;
    cr_assert(fdf_next_string(&rest, &key, &text));
    assert_span(key, "WON");
    assert_span(text, "You won!");
    cr_assert_not(fdf_next_string(&rest, &key, &text));
}
