#include "formats/scan.h"

#include "base/maths.h"

enum { MAX_EXPONENT = 60, LINE_STRETCH = 256 };

Span scan_skip_bom(Span text) { return span_starts_with(text, "\xEF\xBB\xBF") ? span_from(text, 3) : text; }

// Searches a stretch at a time, so that a file with one kind of line end is not searched to its end for the other.
static size_t line_size(Span text) {
    for (size_t start = 0; start < text.size; start += LINE_STRETCH) {
        const char *stretch = text.data + start;
        size_t size = text.size - start < LINE_STRETCH ? text.size - start : LINE_STRETCH;
        const char *feed = memchr(stretch, '\n', size);
        const char *carriage_return = memchr(stretch, '\r', feed ? (size_t)(feed - stretch) : size);
        if (carriage_return || feed) return (size_t)((carriage_return ? carriage_return : feed) - text.data);
    }
    return text.size;
}

bool scan_line(Span *rest, Span *line) {
    if (rest->size == 0) return false;
    size_t end = line_size(*rest);
    *line = (Span){rest->data, end};
    if (end + 1 < rest->size && rest->data[end] == '\r' && rest->data[end + 1] == '\n') end++;
    *rest = span_from(*rest, end + (end < rest->size));
    return true;
}

static bool take(Span *text, char wanted) {
    if (text->size == 0 || ascii_lower(text->data[0]) != wanted) return false;
    *text = span_from(*text, 1);
    return true;
}

static int take_sign(Span *text) {
    if (take(text, '-')) return -1;
    take(text, '+');
    return 1;
}

// Appends digits to `value` while it can hold them exactly. Returns how many it appended.
static int64_t take_digits(Span *text, double *value, int64_t *dropped) {
    int64_t appended = 0;
    for (; text->size && ascii_is_digit(text->data[0]); *text = span_from(*text, 1)) {
        if (*value >= 1e14) {
            ++*dropped;
            continue;
        }
        *value = *value * 10 + (text->data[0] - '0');
        appended++;
    }
    return appended;
}

double scan_number(Span text) {
    if (text.size == 0) return 0;
    text = span_trim(text);
    int sign = take_sign(&text);
    double digits = 0, written_exponent = 0;
    int64_t exponent = 0, ignored = 0;
    take_digits(&text, &digits, &exponent);
    if (take(&text, '.')) exponent -= take_digits(&text, &digits, &ignored);
    if (digits == 0) return 0;
    if (take(&text, 'e')) {
        int exponent_sign = take_sign(&text);
        take_digits(&text, &written_exponent, &ignored);
        exponent += exponent_sign * (int64_t)written_exponent;
    }
    double scale = 1;
    for (int32_t i = int_clamp(exponent < 0 ? -exponent : exponent, 0, MAX_EXPONENT); i > 0; i--) scale *= 10;
    return sign * (exponent < 0 ? digits / scale : digits * scale);
}

int32_t scan_integer(Span text) {
    double value = scan_number(text);
    return value >= INT32_MAX ? INT32_MAX : value <= INT32_MIN ? INT32_MIN : (int32_t)value;
}

static bool skip_digits(Span *text) {
    size_t before = text->size;
    take_digits(text, &(double){0}, &(int64_t){0});
    return text->size < before;
}

bool scan_is_number(Span text) {
    text = span_trim(text);
    take_sign(&text);
    bool has_digits = skip_digits(&text);
    if (take(&text, '.')) has_digits |= skip_digits(&text);
    if (has_digits && take(&text, 'e')) {
        take_sign(&text);
        has_digits = skip_digits(&text);
    }
    return has_digits && text.size == 0;
}

Span read_string(Reader *reader) {
    const char *end = reader->rest.size ? memchr(reader->rest.data, 0, reader->rest.size) : NULL;
    Span text = read_span(reader, end ? (size_t)(end - reader->rest.data) : SIZE_MAX);
    read_u8(reader);
    return text;
}

float read_bounded_float(Reader *reader) {
    float value = read_float(reader);
    return isnan(value) ? 0 : float_clamp(value, -1e9F, 1e9F);
}
