#include "formats/profile.h"

#include "formats/scan.h"

Profile profile_open(Span text) { return (Profile){.section = {"", 0}, .rest = scan_skip_bom(text)}; }

// A comment starts a line or follows a space or a number, which spares the slashes of an address.
static Span without_comment(Span line) {
    if (!memchr(line.data, '/', line.size)) return line;
    bool quoted = false;
    for (size_t i = 0; i + 1 < line.size; i++) {
        if (line.data[i] == '"') quoted = !quoted;
        if (quoted || line.data[i] != '/' || line.data[i + 1] != '/') continue;
        if (i == 0 || line.data[i - 1] == ' ' || line.data[i - 1] == '\t' || ascii_is_digit(line.data[i - 1]))
            return (Span){line.data, i};
    }
    return line;
}

bool profile_next(Profile *profile) {
    Span line;
    while (scan_line(&profile->rest, &line)) {
        profile->line++;
        line = span_trim(without_comment(line));
        if (span_starts_with(line, "[")) {
            line = span_from(line, 1);
            if (span_split(&line, ']', &profile->section)) profile->section = span_trim(profile->section);
        } else if (line.size && memchr(line.data, '=', line.size)) {
            span_split(&line, '=', &profile->key);
            profile->key = span_trim(profile->key);
            profile->value = span_trim(line);
            return true;
        }
    }
    return false;
}

bool profile_check(Span text, Error *error) {
    Span rest = scan_skip_bom(text), line;
    for (int32_t number = 1; scan_line(&rest, &line); number++) {
        line = span_trim(without_comment(line));
        if (line.size && !memchr(line.data, line.data[0] == '[' ? ']' : '=', line.size))
            return error_set(error, ERROR_INPUT, "line %d: not a [section], a key=value or a // comment", number);
    }
    return true;
}

bool profile_next_item(Span *rest, Span *item) {
    *rest = span_trim(*rest);
    if (!span_starts_with(*rest, "\"")) {
        if (!span_split(rest, ',', item)) return false;
        *item = span_trim(*item);
        return true;
    }
    Span between;
    *item = *rest = span_from(*rest, 1);
    span_split(rest, '"', item);
    span_split(rest, ',', &between);
    return true;
}

Span profile_text(Span value) {
    Span text = value;
    if (span_starts_with(value, "\"")) profile_next_item(&value, &text);
    return text;
}
