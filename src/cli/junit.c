#include "cli/junit.h"

#include "cli/output.h"

#include <errno.h>

static void put_attribute(FILE *file, const char *name, const char *value) {
    char *text = printable(value);
    fprintf(file, " %s=\"", name);
    for (const char *c = text; *c; c++) {
        if (strchr("<>&\"\n\t", *c))
            fprintf(file, "&#%d;", *c);
        else
            fputc(*c, file);
    }
    fputc('"', file);
    free(text);
}

// Writes the run of records from `first` that share its file, and returns where the next starts.
static int32_t put_suite(FILE *file, const TestRecords *records, int32_t first) {
    int32_t end = first, failures = 0;
    for (; end < records->count && records->items[end].file == records->items[first].file; end++)
        failures += records->items[end].failure != NULL;
    fputs("  <testsuite", file);
    put_attribute(file, "name", records->items[first].file);
    fprintf(file, " tests=\"%d\" failures=\"%d\" errors=\"0\">\n", end - first, failures);
    for (const TestRecord *record = records->items + first; record < records->items + end; record++) {
        fputs("    <testcase", file);
        put_attribute(file, "classname", record->file);
        put_attribute(file, "name", record->name);
        fprintf(file, " time=\"%.3f\">", record->cpu_seconds);
        if (record->failure) {
            fputs("<failure", file);
            put_attribute(file, "message", record->failure);
            fputs("/>", file);
        }
        fputs("</testcase>\n", file);
    }
    fputs("  </testsuite>\n", file);
    return end;
}

bool junit_write(const char *path, const TestRecords *records, Error *error) {
    FILE *file = fopen(path, "w");
    if (!file) return error_set(error, ERROR_INPUT, "%s: %s", path, strerror(errno));
    fputs("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n", file);
    for (int32_t next = 0; next < records->count;) next = put_suite(file, records, next);
    fputs("</testsuites>\n", file);
    bool failed = ferror(file);
    return (fclose(file) == 0 && !failed) || error_set(error, ERROR_INPUT, "%s: %s", path, strerror(errno));
}
