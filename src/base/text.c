#include "base/text.h"

#include <stdio.h>

bool span_equals(Span a, Span b) { return a.size == b.size && (a.size == 0 || memcmp(a.data, b.data, a.size) == 0); }

bool span_equals_any_case(Span a, Span b) {
    if (a.size != b.size) return false;
    for (size_t i = 0; i < a.size; i++)
        if (ascii_lower(a.data[i]) != ascii_lower(b.data[i])) return false;
    return true;
}

static bool is_space(char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; }

Span span_trim(Span span) {
    while (span.size && is_space(span.data[0])) span = (Span){span.data + 1, span.size - 1};
    while (span.size && is_space(span.data[span.size - 1])) span.size--;
    return span;
}

bool span_split(Span *rest, char separator, Span *part) {
    if (rest->size == 0) return false;
    const char *found = memchr(rest->data, separator, rest->size);
    *part = (Span){rest->data, found ? (size_t)(found - rest->data) : rest->size};
    size_t taken = part->size + (found != NULL);
    *rest = (Span){rest->data + taken, rest->size - taken};
    return true;
}

bool text_equals_any_case(const char *a, const char *b) { return span_equals_any_case(span_of(a), span_of(b)); }

bool text_contains_any_case(const char *text, const char *part) {
    Span whole = span_of(text), wanted = span_of(part);
    if (wanted.size == 0) return true;
    for (size_t at = 0; at + wanted.size <= whole.size; at++)
        if (span_equals_any_case((Span){text + at, wanted.size}, wanted)) return true;
    return false;
}

bool text_ends_with_any_case(const char *text, const char *ending) {
    size_t size = strlen(text), ending_size = strlen(ending);
    return size >= ending_size && text_equals_any_case(text + size - ending_size, ending);
}

char *text_from_span(Span span) {
    char *text = memory_new(span.size + 1, 1);
    if (span.size) memcpy(text, span.data, span.size);
    return text;
}

char *text_vformat(const char *format, va_list arguments) {
    char *text = NULL;
    return vasprintf(&text, format, arguments) < 0 ? text_from_span(span_of(format)) : text;
}

char *text_format(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = text_vformat(format, arguments);
    va_end(arguments);
    return text;
}

void text_set(char **owned, const char *text) {
    char *copy = text ? text_from_span(span_of(text)) : NULL;
    free(*owned);
    *owned = copy;
}
