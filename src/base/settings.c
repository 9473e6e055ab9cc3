#include "base/settings.h"

#include "base/encoding.h"
#include "base/file.h"
#include "base/text_file.h"

enum { MAX_FILE_SIZE = 1 << 20 };

char *settings_path(void) {
    const char *config = getenv("XDG_CONFIG_HOME"), *home = text_or_empty(getenv("HOME"));
    return config && *config ? text_format("%s/warkeep/settings.txt", config)
                             : text_format("%s/.config/warkeep/settings.txt", home);
}

bool settings_read(const char *path, Bytes *text, Error *error) {
    return !path_exists(path) || text_file_read(path, MAX_FILE_SIZE, text, error);
}

bool settings_split_line(Span line, Span *key, Span *value) {
    if (!line.size || !memchr(line.data, '=', line.size)) return false;
    span_split(&line, '=', key);
    *key = span_trim(*key);
    *value = span_trim(line);
    return true;
}

char *settings_folder(Span value) {
    if (value.size >= 2 && value.data[0] == '"' && value.data[value.size - 1] == '"')
        value = (Span){value.data + 1, value.size - 2};
    bool is_in_home = value.size >= 2 && value.data[0] == '~' && value.data[1] == '/';
    const char *home = is_in_home ? text_or_empty(getenv("HOME")) : "";
    Bytes name = {0};
    bytes_append(&name, value.data + is_in_home, value.size - is_in_home);
    array_push(&name, 0);
    char *folder = text_format("%s%s", home, (char *)name.items);
    // A name on disk need not be UTF-8 either.
    if (!path_exists(folder)) {
        code_page_decode(&name);
        free(folder);
        folder = text_format("%s%s", home, (char *)name.items);
    }
    array_free(&name);
    return folder;
}
