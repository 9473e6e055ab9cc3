#include "formats/w3f.h"

#include "formats/scan.h"

enum { NEWEST_VERSION = 2, FOG_SIZE = 20, SMALLEST_BUTTON = 7 };

bool w3f_parse(Span bytes, W3f *info, Error *error) {
    Reader in = {.rest = bytes};
    *info = (W3f){0};
    uint32_t version = read_u32(&in);
    if (!in.failed && (version < 1 || version > NEWEST_VERSION))
        return error_set(error, ERROR_INPUT, "version %u is not supported", version);
    read_span(&in, 8); // how often it was saved, and by which editor
    info->name = read_string(&in);
    read_string(&in); // the difficulty, in words
    info->author = read_string(&in);
    info->description = read_string(&in);
    read_span(&in, 8); // flags, and a stock backdrop
    read_string(&in);  // a backdrop of its own
    read_string(&in);  // a minimap picture
    read_u32(&in);     // a stock ambient sound
    read_string(&in);  // one of its own
    read_span(&in, FOG_SIZE);
    read_u32(&in);                   // the cursor's race
    if (version >= 2) read_u32(&in); // which set the backdrop is from
    for (int32_t left = read_count(&in, SMALLEST_BUTTON); left > 0 && !in.failed; left--) {
        W3fButton button = {.is_visible = read_u32(&in) != 0};
        button.chapter = read_string(&in);
        button.title = read_string(&in);
        button.map = read_string(&in);
        array_push(&info->buttons, button);
    }
    return !in.failed || error_set(error, ERROR_INPUT, "cut short or damaged");
}
