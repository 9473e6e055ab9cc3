#include "formats/wts.h"

#include "formats/scan.h"

// Passes the comments after a header, and the brace if that comes next.
static bool take_opening_brace(Span *rest) {
    Span line;
    for (Span ahead = *rest; scan_line(&ahead, &line);) {
        line = span_trim(line);
        if (line.size == 0 || span_starts_with(line, "//")) continue;
        if (!span_starts_with(line, "{")) return false;
        *rest = ahead;
        return true;
    }
    return false;
}

static Span take_body(Span *rest) {
    Span body = {rest->data, 0}, line;
    while (scan_line(rest, &line) && !span_equals(span_trim(line), span_of("}")))
        body.size = (size_t)(line.data - body.data) + line.size;
    return body;
}

bool wts_next(Span *rest, WtsEntry *entry) {
    Span line;
    while (scan_line(rest, &line)) {
        line = span_trim(scan_skip_bom(line));
        if (!span_starts_with_any_case(line, "STRING ")) continue;
        entry->number = scan_integer(span_from(line, strlen("STRING ")));
        entry->text = take_opening_brace(rest) ? take_body(rest) : span_of("");
        return true;
    }
    return false;
}
