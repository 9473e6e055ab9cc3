// Errors are returned, never printed. A function that can fail takes an Error last and returns false or NULL.
#pragma once

#include "base/memory.h"

typedef enum ErrorKind {
    ERROR_NONE,
    ERROR_MAP,   // the map or script was read and is at fault: a compile error
    ERROR_LUA,   // the map's script is in Lua, which is not supported
    ERROR_INPUT, // wrong usage, or a file that is missing or cannot be read
} ErrorKind;

typedef struct Error {
    ErrorKind kind;
    char message[2048]; // "file: cause"
} Error;

// Both return false, so that `return error_set(...)` fails the caller.
bool error_set(Error *error, ErrorKind kind, const char *format, ...) PRINTF_LIKE(3);
// Puts "context: " before the message.
bool error_prefix(Error *error, const char *context);
