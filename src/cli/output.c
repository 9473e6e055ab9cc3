#include "cli/output.h"

#include <time.h>

char *printable_game_text(const char *text) {
    Bytes plain = {0};
    while (*text) {
        char code = text[0] == '|' ? ascii_lower(text[1]) : '\0';
        if (code == 'c' && strnlen(text, 10) == 10) {
            text += 10;
        } else if (code == 'r' || code == 'n') {
            if (code == 'n') array_push(&plain, '\n');
            text += 2;
        } else {
            array_push(&plain, (uint8_t)*text++);
        }
    }
    array_push(&plain, 0);
    char *result = printable((char *)plain.items);
    array_free(&plain);
    return result;
}

int fail_with(const Error *error) {
    print_line(stderr, "warkeep: %s", error->message);
    return error->kind == ERROR_INPUT ? EXIT_BAD_INPUT : EXIT_AT_FAULT;
}

static void print_unsupported(FILE *stream, const Report *report, const char *kind) {
    Bytes names = {0};
    array_each (entry, &report->unsupported) {
        if (strcmp(entry->kind, kind) != 0) continue;
        if (names.count) bytes_append(&names, ", ", 2);
        bytes_append(&names, entry->name, strlen(entry->name));
    }
    if (names.count) print_line(stream, "unsupported %s: %.*s", kind, names.count, (char *)names.items);
    array_free(&names);
}

void print_findings(FILE *stream, const Report *report) {
    array_each (error, &report->errors) {
        char *text = script_error_text(error);
        print_line(stderr, "script error: %s", text);
        if (error->count > 1) print_line(stderr, "    (%lld times)", (long long)error->count);
        free(text);
    }
    static const char *const kinds[] = {"language", "format", "native", "ability"};
    for (int32_t i = 0; i < COUNT_OF(kinds); i++) print_unsupported(stream, report, kinds[i]);
}

bool print_news(Notices *notices) {
    bool has_failure = false;
    array_each (notice, notices) {
        print_line(stderr, "%s%s", notice->is_failure ? "warkeep: " : "", notice->text);
        has_failure |= notice->is_failure;
        free(notice->text);
    }
    notices->count = 0;
    return has_failure;
}

bool print_notices(const Notices *notices, int32_t first) {
    bool has_failure = false;
    for (int32_t i = first; i < notices->count; i++) {
        print_line(stderr, "%s: %s", notices->items[i].is_failure ? "warkeep" : "note", notices->items[i].text);
        has_failure |= notices->items[i].is_failure;
    }
    return has_failure;
}

void print_note(const char *text) { print_line(stderr, "note: %s", text); }

void print_notes(const Content *content) {
    for (int32_t i = 0; i < content->note_count; i++)
        if (!content->notes[i].is_unsupported) print_note(content->notes[i].text);
}

static json_t *json_owned(char *text) {
    json_t *value = json_string(text);
    free(text);
    return value;
}

json_t *json_text(const char *text) { return json_owned(printable(text)); }

json_t *json_messages(const TextArray *texts) {
    json_t *messages = json_array();
    array_each (message, texts) json_array_append_new(messages, json_owned(printable_game_text(*message)));
    return messages;
}

void json_add_findings(json_t *object, const Report *report) {
    json_t *errors = json_array(), *unsupported = json_array();
    array_each (error, &report->errors) {
        json_t *stack = json_array();
        array_each (call, &error->stack) json_array_append_new(stack, json_text(*call));
        json_array_append_new(errors, json_pack("{s:o, s:o, s:i, s:i, s:o, s:I}", "message", json_text(error->message),
                                                "file", json_text(error->file), "line", error->line, "column",
                                                error->column, "stack", stack, "count", (json_int_t)error->count));
    }
    array_each (entry, &report->unsupported)
        json_array_append_new(unsupported, json_pack("{s:s, s:o, s:I}", "kind", entry->kind, "name",
                                                     json_text(entry->name), "count", (json_int_t)entry->count));
    json_object_set_new(object, "script_errors", errors);
    json_object_set_new(object, "unsupported", unsupported);
}

void json_add_notes(json_t *object, const Content *content) {
    json_t *notes = json_array();
    for (int32_t i = 0; i < content->note_count; i++)
        if (!content->notes[i].is_unsupported) json_array_append_new(notes, json_text(content->notes[i].text));
    json_object_set_new(object, "notes", notes);
}

json_t *json_failure(const char *input, const Error *error) {
    Report report = {0};
    if (error->kind == ERROR_MAP) report_error(&report, input, error);
    if (error->kind == ERROR_LUA) report_unsupported(&report, "language", "Lua", 1);
    json_t *object = json_pack("{s:o, s:o}", "map", json_text(input), "error", json_text(error->message));
    json_add_findings(object, &report);
    report_free(&report);
    return object;
}

void print_json(json_t *report) {
    json_dumpf(report, stdout, JSON_INDENT(1) | JSON_REAL_PRECISION(12));
    putchar('\n');
    json_decref(report);
}

double cpu_seconds(void) { return (double)clock() / CLOCKS_PER_SEC; }

int64_t elapsed_nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

void print_new_messages(Report *report) {
    array_each (message, &report->messages) {
        char *text = printable_game_text(*message);
        puts(text);
        free(text);
        free(*message);
    }
    report->messages.count = 0;
}
