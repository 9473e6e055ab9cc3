#include "base/error.h"

#include "base/text.h"

#include <stdio.h>

bool error_set(Error *error, ErrorKind kind, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    // Formatted apart, because an argument may be the old message.
    char *message = text_vformat(format, arguments);
    va_end(arguments);
    error->kind = kind;
    snprintf(error->message, sizeof error->message, "%s", message);
    free(message);
    return false;
}

bool error_prefix(Error *error, const char *context) {
    return error_set(error, error->kind, "%s: %s", context, error->message);
}
