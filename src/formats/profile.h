// Profile text: `[section]` headers, `key=value` lines and `//` comments. Other lines are skipped, as the game does.
#pragma once

#include "base/error.h"
#include "base/text.h"

// The spans are borrowed from the text.
typedef struct Profile {
    Span section, key, value;
    int32_t line;
    Span rest;
} Profile;

Profile profile_open(Span text);
// Moves to the next `key=value` line. False at the end.
bool profile_next(Profile *profile);
// For Warkeep's own files, where a line that would be skipped is a mistake.
bool profile_check(Span text, Error *error);

// Takes an item off a comma-separated value, without its quotes. Commas between quotes do not separate.
bool profile_next_item(Span *rest, Span *item);
// A value as one text: without quotes, if it has them.
Span profile_text(Span value);
