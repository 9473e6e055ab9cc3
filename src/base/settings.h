// The user's settings file, of `key = value` lines, which the command line and the menus share.
#pragma once

#include "base/error.h"
#include "base/text.h"

// Heap text.
char *settings_path(void);
// With a line feed after each line. A file that is absent is empty.
bool settings_read(const char *path, Bytes *text, Error *error);
// Both come trimmed. False for a line with no `=`.
bool settings_split_line(Span line, Span *key, Span *value);
// The folder that a value names, as heap text. It may be in quotes, start with ~/, or be in Windows-1252.
char *settings_folder(Span value);
