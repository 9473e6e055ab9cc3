// Byte strings. Case means ASCII case: nothing here depends on the locale.
#pragma once

#include "base/array.h"

#include <stdarg.h>

// Borrowed bytes, not terminated.
typedef struct Span {
    const char *data;
    size_t size;
} Span;

// For printf's "%.*s".
#define SPAN_ARGS(span) (int)(span).size, (span).data

static inline Span span_of(const char *text) { return (Span){text, text ? strlen(text) : 0}; }
static inline Span span_of_bytes(const Bytes *bytes) {
    return (Span){(const char *)bytes->items, (size_t)bytes->count};
}
static inline char ascii_lower(char c) { return (char)(c >= 'A' && c <= 'Z' ? c + ('a' - 'A') : c); }
static inline char ascii_upper(char c) { return (char)(c >= 'a' && c <= 'z' ? c - ('a' - 'A') : c); }
static inline bool ascii_is_digit(char c) { return c >= '0' && c <= '9'; }

bool span_equals(Span a, Span b);
bool span_equals_any_case(Span a, Span b);
Span span_trim(Span span);
// Takes the part before the next separator off `rest`. False once nothing is left.
bool span_split(Span *rest, char separator, Span *part);

bool text_equals_any_case(const char *a, const char *b);
bool text_contains_any_case(const char *text, const char *part);
bool text_ends_with_any_case(const char *text, const char *ending);
static inline const char *text_or_empty(const char *text) { return text ? text : ""; }

// These return heap text, which the caller frees.
char *text_from_span(Span span);
char *text_format(const char *format, ...) PRINTF_LIKE(1);
char *text_vformat(const char *format, va_list arguments);
// Replaces owned text with a copy of `text`, which may be NULL.
void text_set(char **owned, const char *text);

// A four-character code such as 'hfoo', first character most significant. Zero is none.
typedef uint32_t Rawcode;
typedef struct RawcodeText {
    char text[5];
} RawcodeText;

#define RAWCODE(text)                                                                                           \
    ((Rawcode)(uint8_t)(text)[0] << 24 | (Rawcode)(uint8_t)(text)[1] << 16 | (Rawcode)(uint8_t)(text)[2] << 8 | \
     (Rawcode)(uint8_t)(text)[3])

// Zero unless the span has exactly four characters.
static inline Rawcode rawcode_parse(Span span) { return span.size == 4 ? RAWCODE(span.data) : 0; }
static inline RawcodeText rawcode_text(Rawcode code) {
    return (RawcodeText){{(char)(code >> 24), (char)(code >> 16), (char)(code >> 8), (char)code, 0}};
}
