#include "base/encoding.h"

enum { FIRST_NOT_ASCII = 0x80, FIRST_OF_LATIN_1 = 0xA0, LAST_CHARACTER = 0x10FFFF };
enum { FIRST_SURROGATE = 0xD800, LAST_SURROGATE = 0xDFFF };

// The least character that needs each number of bytes.
static const uint32_t least_of_size[] = {0, 0, 0x80, 0x800, 0x10000};

size_t utf8_decode(Span text, uint32_t *character) {
    const uint8_t *bytes = (const uint8_t *)text.data;
    if (text.size == 0) return 0;
    *character = bytes[0];
    if (bytes[0] < FIRST_NOT_ASCII) return 1;
    size_t size = bytes[0] >= 0xF0 ? 4 : bytes[0] >= 0xE0 ? 3 : 2;
    if (bytes[0] < 0xC0 || bytes[0] >= 0xF8 || size > text.size) return 0;
    uint32_t value = bytes[0] & 0x7FU >> size;
    for (size_t i = 1; i < size; i++) {
        if ((bytes[i] & 0xC0) != 0x80) return 0;
        value = value << 6 | (bytes[i] & 0x3FU);
    }
    *character = value;
    bool is_surrogate = value >= FIRST_SURROGATE && value <= LAST_SURROGATE;
    return value >= least_of_size[size] && value <= LAST_CHARACTER && !is_surrogate ? size : 0;
}

void utf8_append(Bytes *text, uint32_t character) {
    int size = 4;
    while (character < least_of_size[size]) size--;
    uint32_t mark = size == 1 ? 0 : 0xFF00U >> size;
    array_push(text, (uint8_t)(mark | character >> 6 * (size - 1)));
    for (int left = size - 2; left >= 0; left--) array_push(text, (uint8_t)(0x80 | (character >> 6 * left & 0x3F)));
}

// Takes the ASCII off the start, a word at a time. False once nothing is left.
static bool skip_ascii(Span *text) {
    size_t size = 0;
    for (uint64_t word; size + sizeof word <= text->size; size += sizeof word) {
        memcpy(&word, text->data + size, sizeof word);
        if (word & 0x8080808080808080) break;
    }
    while (size < text->size && (uint8_t)text->data[size] < FIRST_NOT_ASCII) size++;
    if (size == text->size) return false;
    *text = (Span){text->data + size, text->size - size};
    return true;
}

bool utf8_is_valid(Span text) {
    for (uint32_t character; skip_ascii(&text);) {
        size_t size = utf8_decode(text, &character);
        if (size == 0) return false;
        text = (Span){text.data + size, text.size - size};
    }
    return true;
}

uint32_t code_page_character(uint8_t byte) {
    // The five bytes that have no character stand for themselves, as they do in Windows.
    static const uint16_t punctuation[FIRST_OF_LATIN_1 - FIRST_NOT_ASCII] = {
        0x20AC, 0x0081, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
        0x2039, 0x0152, 0x008D, 0x017D, 0x008F, 0x0090, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0x009D, 0x017E, 0x0178};
    return byte >= FIRST_NOT_ASCII && byte < FIRST_OF_LATIN_1 ? punctuation[byte - FIRST_NOT_ASCII] : byte;
}

bool code_page_is_used(Span text) {
    bool is_used = false;
    for (uint32_t character; skip_ascii(&text); text = (Span){text.data + 1, text.size - 1}) {
        if (utf8_decode(text, &character)) return false;
        is_used = true;
    }
    return is_used;
}

void code_page_decode(Bytes *text) {
    if (!code_page_is_used(span_of_bytes(text))) return;
    Bytes decoded = {0};
    array_each (byte, text) utf8_append(&decoded, code_page_character(*byte));
    array_free(text);
    *text = decoded;
}

// Zero when there is none.
static uint8_t byte_of(uint32_t character) {
    for (int byte = 1; byte <= UINT8_MAX; byte++)
        if (code_page_character((uint8_t)byte) == character) return (uint8_t)byte;
    return 0;
}

char *code_page_encode(const char *text) {
    Span rest = span_of(text), ahead = rest;
    if (!skip_ascii(&ahead)) return NULL;
    char *encoded = memory_new(rest.size + 1, 1), *end = encoded;
    for (uint32_t character; rest.size;) {
        size_t size = utf8_decode(rest, &character);
        if (size == 0 || !byte_of(character)) {
            free(encoded);
            return NULL;
        }
        *end++ = (char)byte_of(character);
        rest = (Span){rest.data + size, rest.size - size};
    }
    return encoded;
}
