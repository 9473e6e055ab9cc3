// What the parsers share: lines and numbers of text files, and the strings and codes of binary ones.
#pragma once

#include "base/reader.h"

Span scan_skip_bom(Span text);
// Takes a line that ends in LF, CRLF, CR or nothing off `rest`. False once nothing is left.
bool scan_line(Span *rest, Span *line);
// The decimal number that the text starts with, or zero. Always finite, and the same in every locale.
double scan_number(Span text);
// The same, truncated and saturated.
int32_t scan_integer(Span text);
// Whether the text is such a number and nothing else.
bool scan_is_number(Span text);

static inline Span span_from(Span span, size_t start) { return (Span){span.data + start, span.size - start}; }
static inline bool span_starts_with(Span span, const char *start) {
    return span.size >= strlen(start) && memcmp(span.data, start, strlen(start)) == 0;
}
static inline bool span_starts_with_any_case(Span span, const char *start) {
    return span.size >= strlen(start) && span_equals_any_case((Span){span.data, strlen(start)}, span_of(start));
}
static inline bool span_is_word(Span span, const char *word) { return span_equals_any_case(span, span_of(word)); }

// Up to a zero byte, which is consumed.
Span read_string(Reader *reader);
static inline Rawcode read_rawcode(Reader *reader) { return rawcode_parse(read_span(reader, 4)); }
// NaN gives zero, and the rest is held to a billion either way.
float read_bounded_float(Reader *reader);
