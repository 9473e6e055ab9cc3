// Text from a map, a file's name or the network is untrusted bytes, and reaches a terminal only through these.
#pragma once

#include "base/text.h"

#include <stdio.h>

// Valid UTF-8 with no control characters but line feed and tab; Windows-1252 is converted. The caller frees it.
char *printable(const char *text);
void print_line(FILE *stream, const char *format, ...) PRINTF_LIKE(2);
