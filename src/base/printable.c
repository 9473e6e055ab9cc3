#include "base/printable.h"

#include "base/encoding.h"

// The size of the character at `text`; zero when there is none, or it is one that a terminal or XML would not show.
static size_t printable_size(const char *text) {
    uint32_t code = 0;
    size_t size = utf8_decode((Span){text, strnlen(text, sizeof code)}, &code);
    bool is_control = (code < ' ' && code != '\n' && code != '\t') || (code >= 0x7F && code < 0xA0);
    return is_control || (code & 0xFFFE) == 0xFFFE ? 0 : size;
}

char *printable(const char *text) {
    Bytes decoded = {0}, out = {0};
    bytes_append(&decoded, text, strlen(text) + 1);
    code_page_decode(&decoded);
    for (const char *at = (const char *)decoded.items; *at;) {
        size_t length = printable_size(at);
        if (length)
            bytes_append(&out, at, length);
        else if (*at != '\r')
            bytes_append(&out, "\xEF\xBF\xBD", 3);
        at += length ? length : 1;
    }
    array_free(&decoded);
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
