#include "formats/wpm.h"

#include "formats/scan.h"

bool wpm_parse(Span bytes, Wpm *pathing, Error *error) {
    Reader reader = {.rest = bytes};
    if (read_rawcode(&reader) != RAWCODE("MP3W")) return error_set(error, ERROR_INPUT, "not a pathing map");
    read_u32(&reader); // version
    pathing->width = read_u32(&reader);
    pathing->height = read_u32(&reader);
    pathing->cells = read_span(&reader, (size_t)pathing->width * pathing->height);
    return !reader.failed || error_set(error, ERROR_INPUT, "truncated or damaged");
}
