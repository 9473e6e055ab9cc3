// MPQ archives, read through StormLib. Member names use backslashes and ignore case. Errors give the cause alone.
#pragma once

#include "base/error.h"
#include "base/text.h"

// May be read from several threads.
typedef struct Mpq Mpq;

Mpq *mpq_open(const char *path, Error *error);
// Copies the bytes.
Mpq *mpq_open_bytes(Span bytes, Error *error);
// Lets a member that has no neutral version be read in English, or else in any language. Not while it is being read.
void mpq_take_any_locale(Mpq *mpq);
void mpq_close(Mpq *mpq);

bool mpq_has(const Mpq *mpq, const char *name);
// Replaces `contents`, which the caller frees. A member over `max_size` bytes is refused unread.
bool mpq_read(const Mpq *mpq, const char *name, size_t max_size, Bytes *contents, Error *error);
