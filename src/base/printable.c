#include "base/printable.h"

// The length of the UTF-8 sequence at `text`, or zero if there is none or it is a C1 control character.
static size_t sequence_length(const uint8_t *text) {
    size_t length = text[0] >= 0xF0 ? 4 : text[0] >= 0xE0 ? 3 : text[0] >= 0xC2 ? 2 : 0;
    uint32_t code = text[0] & (0xFF >> (length + 1));
    for (size_t i = 1; i < length; i++) {
        if ((text[i] & 0xC0) != 0x80) return 0;
        code = code << 6 | (text[i] & 0x3F);
    }
    static const uint32_t lowest[] = {0, 0, 0xA0, 0x800, 0x10000};
    bool is_character =
        code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF) && (code & 0xFFFE) != 0xFFFE && text[0] < 0xF8;
    return code >= lowest[length] && is_character ? length : 0;
}

char *printable(const char *text) {
    Bytes out = {0};
    for (const uint8_t *at = (const uint8_t *)text; *at;) {
        size_t length = *at < 0x80 ? (*at >= ' ' && *at != 0x7F) || *at == '\n' || *at == '\t' : sequence_length(at);
        if (length)
            bytes_append(&out, at, length);
        else if (*at != '\r')
            bytes_append(&out, "\xEF\xBF\xBD", 3);
        at += length ? length : 1;
    }
    array_push(&out, 0);
    return (char *)out.items;
}

void print_line(FILE *stream, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *line = text_vformat(format, arguments), *clean = printable(line);
    va_end(arguments);
    // Keeps the two streams in order when they share a file.
    if (stream == stderr) fflush(stdout);
    fprintf(stream, "%s\n", clean);
    free(clean);
    free(line);
}
