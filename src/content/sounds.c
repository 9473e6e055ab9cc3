#include "content/sounds.h"

#include "formats/sound_length.h"

int32_t map_sound_milliseconds(const Content *content, const char *path, int32_t *file_size) {
    Bytes bytes = {0};
    Error absent;
    bool is_read = content_read_from_map(content, path, &bytes, &absent);
    int32_t milliseconds = is_read ? sound_length_milliseconds(span_of_bytes(&bytes)) : 0;
    *file_size = bytes.count;
    array_free(&bytes);
    return milliseconds;
}
