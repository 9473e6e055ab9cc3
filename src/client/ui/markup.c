#include "client/ui/markup.h"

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

static uint32_t from_windows_1252(uint8_t byte) {
    static const uint16_t punctuation[32] = {0x20AC, '?',    0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021,
                                             0x02C6, 0x2030, 0x0160, 0x2039, 0x0152, '?',    0x017D, '?',
                                             '?',    0x2018, 0x2019, 0x201C, 0x201D, 0x2022, 0x2013, 0x2014,
                                             0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, '?',    0x017E, 0x0178};
    return byte >= 0x80 && byte < 0xA0 ? punctuation[byte - 0x80] : byte;
}

static uint32_t take_character(Markup *markup) {
    static const uint32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    const uint8_t *bytes = (const uint8_t *)markup->next++;
    if (bytes[0] < 0xC0 || bytes[0] > 0xF4) return from_windows_1252(bytes[0]);
    int32_t tail = bytes[0] >= 0xF0 ? 3 : bytes[0] >= 0xE0 ? 2 : 1;
    uint32_t character = bytes[0] & 0x3FU >> tail;
    for (int32_t i = 1; i <= tail; i++) {
        if ((bytes[i] & 0xC0) != 0x80) return bytes[0];
        character = character << 6 | (bytes[i] & 0x3FU);
    }
    if (character < smallest[tail] || character > 0x10FFFF) return bytes[0];
    markup->next += tail;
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
