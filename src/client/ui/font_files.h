// Finds font files where desktop systems keep them.
#pragma once

#include "base/text.h"

typedef Array(char *) FontFiles;

FontFiles font_files_list(void);
void font_files_free(FontFiles *files);
// The path of the file with this name, in any case; NULL when there is none.
const char *font_files_find(const FontFiles *files, const char *name);
