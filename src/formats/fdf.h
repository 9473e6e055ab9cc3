// The string lists of frame definition files, such as GlobalStrings.fdf: `KEY "text",` on each line.
#pragma once

#include "base/text.h"

// Takes the next string off `rest`. False at the end.
bool fdf_next_string(Span *rest, Span *key, Span *text);
