#include "formats/fdf.h"
#include "formats/profile.h"
#include "formats/scan.h"
#include "formats/slk.h"
#include "formats/wts.h"

#include <criterion/criterion.h>

#define assert_span(span, text) cr_assert(span_equals(span, span_of(text)), "got '%.*s'", SPAN_ARGS(span))

static Arena arena;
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
        cr_assert(slk_parse(span_of_bytes(&text), &arena, &slk, &error));
        cr_assert_eq(slk.cells.count, 3);
        assert_span(slk.cells.items[1].value, "a;b");
        assert_span(slk.cells.items[2].value, "12");
        cr_assert(slk.cells.items[2].column == 1 && slk.cells.items[2].row == 2);
        array_free(&slk.cells);
        array_free(&text);
    }
}

// `records` has the one cell.
static void assert_cell(const char *records, const char *expected) {
    char *text = text_format("%s\r\nE\r\n", records);
    Slk slk = {0};
    Error error;
    cr_assert(slk_parse(span_of(text), &arena, &slk, &error), "%s", error.message);
    cr_assert(slk.cells.count == 1 && slk.cells.items[0].column == 1 && slk.cells.items[0].row == 2 && !slk.lacks_end);
    assert_span(slk.cells.items[0].value, expected);
    array_free(&slk.cells);
    arena_free(&arena);
    free(text);
}

Test(slk, as_libreoffice_saves_it) {
    assert_cell("ID;PCALCOOO32\nC;X2;Y3;K\"Caf\xC3\xA9;; \"big\"\x1B :next\"", "Caf\xC3\xA9; \"big\"\nnext");
    assert_cell("ID;PCALCOOO32\nC;X2;Y3;K\"a\";;X9;;\"", "a\";X9;");
    assert_cell("ID;PCALCOOO32\nC;X2;Y3;K420;E400+20", "420");
    assert_cell("ID;PCALCOOO32\nC;X2;Y3;K\"x\";ECONCAT(\"x\";;K1)", "x");
}

Test(slk, as_excel_saves_it) {
    assert_cell("ID;PWXL;N;E\r\nP;P#,##0_);;\\(#,##0\\)\r\nF;P0;DG0G8;M255\r\nB;Y3;X2;D0 0 2 1\r\nO;L;D;V0;K47\r\n"
                "F;W1 1 12\r\nF;SM5;R7\r\nF;P1;FI0G;Y3;X2\r\nC;K1E-3;ERC[-1]/1000\r\nC;Aa note;;K2",
                "1E-3");
    assert_cell("ID;PWXL;N;E\r\nC;Y3;X2;K\"\x1BNBe\x1BNHU\x1BN{\x1BN;\x1BNj\x1B#;\x1B)3\x1B\"",
                "\xE9\xDC\xDF\xBB\x8C;\x93\x1B");
}

Test(slk, refuses_other_text_and_far_cells) {
    Slk slk = {0};
    Error error;
    cr_assert_not(slk_parse(span_of("id,name\n"), &arena, &slk, &error));
    cr_assert_not(slk_parse(span_of("ID\nC;X1;Y99999999999;K1"), &arena, &slk, &error));
    cr_assert(strstr(error.message, "line 2"));
    cr_assert_not(slk_parse(span_of("\nID\nC;X1;Y1;S;R1;C1"), &arena, &slk, &error));
    cr_assert(strstr(error.message, "line 3: a formula with no value"));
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
