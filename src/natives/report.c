#include "natives/report.h"

enum { LONGEST_ERROR = 4096 };

static char *copy(const char *text) { return text_from_span(span_of(text)); }

void report_message(Report *report, const char *text) {
    enum { MESSAGE_OVERHEAD = 32 };
    if (report->messages.count == 0) report->message_bytes = 0;
    report->message_bytes += (int64_t)strlen(text) + MESSAGE_OVERHEAD;
    if (report->message_bytes <= MAX_REPORTED_MESSAGE_BYTES)
        array_push(&report->messages, copy(text));
    else
        report_fault(report,
                     &(JassFault){.message = "the script shows more than 32 MiB of text; the rest is left out"});
}

static ScriptError *find_error(const Report *report, const JassFault *fault) {
    array_each (error, &report->errors) {
        if (error->line == fault->line && strncmp(error->message, fault->message, LONGEST_ERROR) == 0 &&
            strncmp(error->file, text_or_empty(fault->file), LONGEST_ERROR) == 0)
            return error;
    }
    return NULL;
}

static char *copy_start(const char *text) { return text_format("%.*s", LONGEST_ERROR, text); }

ScriptError *report_fault(Report *report, const JassFault *fault) {
    static const JassFault too_many = {.message =
                                           "there are more than 1000 different errors; the rest are counted here"};
    ScriptError *known = find_error(report, fault);
    if (!known && report->errors.count >= MAX_REPORTED_ERRORS) {
        fault = &too_many;
        known = find_error(report, fault);
    }
    if (known) {
        known->count++;
        return known;
    }
    ScriptError error = {
        copy_start(fault->message), copy_start(text_or_empty(fault->file)), fault->line, fault->column, {0}, 1};
    for (int32_t i = 0; i < fault->stack_depth; i++) array_push(&error.stack, copy(fault->stack[i]));
    array_push(&report->errors, error);
    return array_last(&report->errors);
}

void report_error(Report *report, const char *file, const Error *error) {
    // A compile error reads "file:line:column: cause".
    for (const char *colon = strchr(error->message, ':'); colon; colon = strchr(colon + 1, ':')) {
        char *end;
        long line = strtol(colon + 1, &end, 10),
             column = end > colon + 1 && *end == ':' ? strtol(end + 1, &end, 10) : -1;
        if (column < 0 || strncmp(end, ": ", 2) != 0) continue;
        char *named = text_from_span((Span){error->message, (size_t)(colon - error->message)});
        report_fault(report, &(JassFault){end + 2, named, (int32_t)line, (int32_t)column, NULL, 0});
        free(named);
        return;
    }
    report_fault(report, &(JassFault){.message = error->message, .file = file});
}

void report_unsupported(Report *report, const char *kind, const char *name, int64_t count) {
    int32_t index = name_lookup_get(&report->unsupported_index, span_of(name));
    if (index == NOT_FOUND && report->unsupported.count >= MAX_REPORTED_UNSUPPORTED) {
        name = "(more than can be listed)";
        index = name_lookup_get(&report->unsupported_index, span_of(name));
    }
    if (index == NOT_FOUND) {
        index = report->unsupported.count;
        array_push(&report->unsupported, (Unsupported){kind, copy(name), 0});
        name_lookup_put(&report->unsupported_index, span_of(report->unsupported.items[index].name), index);
    }
    report->unsupported.items[index].count += count;
}

void report_merge_findings(Report *into, const Report *from) {
    array_each (error, &from->errors) {
        JassFault fault = {
            error->message,    error->file, error->line, error->column, (const char *const *)error->stack.items,
            error->stack.count};
        report_fault(into, &fault)->count += error->count - 1;
    }
    array_each (entry, &from->unsupported) report_unsupported(into, entry->kind, entry->name, entry->count);
}

static void free_texts(TextArray *texts) {
    array_each (text, texts) free(*text);
    array_free(texts);
}

void report_free(Report *report) {
    free_texts(&report->messages);
    array_each (error, &report->errors) {
        free(error->message);
        free(error->file);
        free_texts(&error->stack);
    }
    array_free(&report->errors);
    array_each (entry, &report->unsupported) free(entry->name);
    array_free(&report->unsupported);
    name_lookup_free(&report->unsupported_index);
}

char *script_error_text(const ScriptError *error) {
    enum { SHOWN_CALLS = 12 };
    char *text = error->line ? text_format("%s:%d:%d: %s", error->file, error->line, error->column, error->message)
                             : copy(error->message);
    for (int32_t i = 0; i < error->stack.count && i <= SHOWN_CALLS; i++) {
        char *longer = i < SHOWN_CALLS ? text_format("%s\n    in %s", text, error->stack.items[i])
                                       : text_format("%s\n    and %d more", text, error->stack.count - i);
        free(text);
        text = longer;
    }
    return text;
}
