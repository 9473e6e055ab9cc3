// Changing what is on disk, and finding the way around it.
#pragma once

#include "base/error.h"
#include "base/text.h"

typedef Array(char *) NameList;

// Whole or not at all: the bytes go to PATH.part, which is synced and then renamed. A failure or a kill leaves what was
// at `path` as it was. A device or a pipe is simply written to.
bool file_write(const char *path, Span contents, Error *error);
// Whether file_write has a chance, for finding out before a long run.
bool file_check_writable(const char *path, Error *error);
// False with errno set.
bool descriptor_write(int descriptor, Span bytes);
// At most `size` bytes from `offset`, which counts from the end when it is negative. Replaces `contents`.
bool file_read_part(const char *path, int64_t offset, int32_t size, Bytes *contents, Error *error);

// Makes the missing folders above `path`.
bool path_make_parents(const char *path, Error *error);
// In byte order. Empty when there is no such folder.
NameList folder_list(const char *folder);
void names_sort(NameList *names);
void names_free(NameList *names);

// These return heap text. The first leaves a path that names nothing as it is.
char *path_absolute(const char *path);
// "." for a bare name.
char *path_folder(const char *path);
// The way from one absolute folder to an absolute path.
char *path_between(const char *folder, const char *path);
bool paths_are_one_file(const char *a, const char *b);
