// Text files as editors save them, brought to one form: no UTF-16 or byte order mark, and a line feed after every line.
// A code page is left as it is, since ids, names of files and the strings of scripts are bytes.
#pragma once

#include "base/error.h"
#include "base/text.h"

// By its ending: a script, a table or a file of strings.
bool path_is_text(const char *path);
// In place, and within `max_size` bytes. A failure frees the bytes, and its error gives the cause alone.
bool text_file_clean(Bytes *contents, size_t max_size, Error *error);
// file_read, and then the above.
bool text_file_read(const char *path, size_t max_size, Bytes *contents, Error *error);
