// The table of options: what each one takes, which verbs it goes with, and what it sets.
#pragma once

#include "cli/options.h"

// The index of `word` among words apart by '|', or -1.
int32_t choice_of(Span word, const char *choices);
// Takes the option at `*at`, and its value from after an '=' or from the next argument.
bool option_parse(Options *options, int count, char **arguments, int *at, Error *error);
