// Runs the program, and keeps what it printed. A suite that uses this has `.fini = forget`.
#pragma once

#include "base/file.h"
#include "support/files.h"

#include <criterion/criterion.h>
#include <jansson.h>
#include <sys/wait.h>

static Bytes out, err;
static json_t *report;

static inline void forget(void) {
    array_free(&out);
    array_free(&err);
    json_decref(report);
    report = NULL;
}

static inline void read_output(const char *name, Bytes *text) {
    Error error;
    cr_assert(file_read(scratch_path(name), 1 << 24, text, &error));
    array_push(text, 0);
}

// Runs in the scratch folder, and returns the exit status.
static inline int warkeep(const char *arguments) {
    forget();
    char *command = text_format("cd '%s' && env -u WARKEEP_DATA XDG_CONFIG_HOME=. '%s' %s > out 2> err",
                                scratch_path(""), WARKEEP_PROGRAM, arguments);
    int status = system(command);
    free(command);
    read_output("out", &out);
    read_output("err", &err);
    report = json_loads((char *)out.items, 0, NULL);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

#define assert_has(stream, part) \
    cr_assert(strstr((char *)(stream).items, part), "no \"%s\" in: %s", part, (stream).items)
#define MAIN(body) "function main takes nothing returns nothing\n" body "\nendfunction\n"

static inline void put_file(const char *name, const char *text) { scratch_file(name, span_of(text)); }
static inline json_t *first_of(const char *list) { return json_array_get(json_object_get(report, list), 0); }
static inline const char *text_at(const json_t *object, const char *key) {
    return text_or_empty(json_string_value(json_object_get(object, key)));
}
static inline double number_at(const json_t *object, const char *key) {
    return json_number_value(json_object_get(object, key));
}
