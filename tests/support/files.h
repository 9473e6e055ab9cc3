// Where tests find and put files.
#pragma once

#include "base/text.h"

// Paths stay valid until the test ends. Each test runs in a process of its own.
const char *source_path(const char *relative);
// These two skip the test when the data is absent.
const char *reference_path(const char *relative);
const char *corpus_path(const char *relative);

// A path in a folder that is removed when the test ends. Missing parent folders are made.
const char *scratch_path(const char *relative);
const char *scratch_file(const char *relative, Span contents);
void copy_tree(const char *from, const char *to);
