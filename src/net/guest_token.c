#include "base/file.h"
#include "net/guest_parts.h"

#include <stdio.h>
#include <sys/stat.h>

enum { MAX_FILE_SIZE = 1024 };

static char *token_path(const GuestOptions *options) { return text_format("%s/rejoin.txt", options->session.profile); }

char *token_recall(const GuestOptions *options) {
    if (!options->session.profile) return NULL;
    char *path = token_path(options);
    Bytes text = {0};
    Error absent;
    file_read(path, MAX_FILE_SIZE, &text, &absent);
    Span rest = span_of_bytes(&text), address;
    bool fits = span_split(&rest, ' ', &address) && span_equals_any_case(address, span_of(options->address));
    char *token = fits ? text_from_span(span_trim(rest)) : NULL;
    array_free(&text);
    free(path);
    return token;
}

// The token is shown as well, so a failure here loses nothing.
void token_keep(const GuestOptions *options, const char *token) {
    if (!options->session.profile) return;
    char *path = token_path(options), *line = text_format("%s %s\n", options->address, text_or_empty(token));
    Error unwritable;
    if (!token)
        remove(path);
    else if (path_make_parents(path, &unwritable) && file_write(path, span_of(line), &unwritable))
        chmod(path, S_IRUSR | S_IWUSR);
    free(line);
    free(path);
}
