#pragma once

#include "base/error.h"
#include "base/text.h"

// Replaces `contents`, which the caller frees. A file over `max_size` bytes is refused unread.
bool file_read(const char *path, size_t max_size, Bytes *contents, Error *error);
bool path_is_folder(const char *path);
bool path_exists(const char *path);
// The part after the last slash or backslash.
const char *path_name(const char *path);
