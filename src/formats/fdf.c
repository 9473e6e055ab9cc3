#include "formats/fdf.h"

#include "formats/scan.h"

bool fdf_next_string(Span *rest, Span *key, Span *text) {
    Span line;
    while (scan_line(rest, &line)) {
        line = span_trim(line);
        if (span_starts_with(line, "//") || !span_split(&line, '"', key) || !span_split(&line, '"', text)) continue;
        *key = span_trim(*key);
        if (key->size) return true;
    }
    return false;
}
