#include "client/ui/markup.h"

#include "base/encoding.h"
#include "base/text.h"

static int32_t hex_digit(char c) {
    c = ascii_lower(c);
    return ascii_is_digit(c) ? c - '0' : c >= 'a' && c <= 'f' ? c - 'a' + 10 : -1;
}

// Map makers often write spaces in place of the alpha, so any eight characters do.
static bool take_color(Markup *markup) {
    enum { DIGITS = 8 };
    const char *digits = markup->next + 2;
    uint32_t value = 0;
    for (int32_t i = 0; i < DIGITS; i++) {
        if (!digits[i]) return false;
        value = value << 4 | (uint32_t)int_max(hex_digit(digits[i]), 0);
    }
    markup->color = RGBA(value, markup->plain.alpha);
    markup->next = digits + DIGITS;
    return true;
}

static uint32_t take_character(Markup *markup) {
    uint32_t character;
    size_t size = utf8_decode((Span){markup->next, strnlen(markup->next, sizeof character)}, &character);
    if (size == 0) character = code_page_character((uint8_t)*markup->next);
    markup->next += size ? size : 1;
    return character;
}

uint32_t markup_next(Markup *markup) {
    enum { BYTE_ORDER_MARK = 0xFEFF };
    while (*markup->next) {
        int32_t code = markup->next[0] == '|' ? ascii_lower(markup->next[1]) : 0;
        if (code == 'c' && take_color(markup)) continue;
        if (code == 'r' || code == 'n' || code == '|') {
            markup->next += 2;
            if (code != 'r') return code == 'n' ? '\n' : '|';
            markup->color = markup->plain;
            continue;
        }
        uint32_t character = take_character(markup);
        if (character == '\t') return ' ';
        if (character == '\r' && *markup->next != '\n') return '\n';
        if (character == '\n' || (character >= ' ' && character != BYTE_ORDER_MARK)) return character;
    }
    return 0;
}
