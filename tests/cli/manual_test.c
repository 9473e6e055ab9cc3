// packaging/usage.txt, which the manual page and the completions are made from, against the program.
#include "base/file.h"
#include "support/files.h"

#include <criterion/criterion.h>
#include <stdio.h>

enum { MOST_ROWS = 128, COLUMNS = 4, OUTPUT_SIZE = 16384 };

typedef struct UsageRows {
    Span cells[MOST_ROWS][COLUMNS];
    int32_t count;
} UsageRows;

static Bytes usage;
static UsageRows verbs, options;

static void read_usage(void) {
    cr_assert(file_read(source_path("packaging/usage.txt"), OUTPUT_SIZE, &usage, &(Error){0}));
    for (Span rest = span_of_bytes(&usage), line, cell; span_split(&rest, '\n', &line);) {
        if (!line.size || *line.data == '#') continue;
        UsageRows *rows = *line.data == '-' ? &options : &verbs;
        for (int32_t i = 0; i < COLUMNS && span_split(&line, ';', &cell); i++)
            rows->cells[rows->count][i] = span_trim(cell);
        rows->count++;
    }
}

// Valid until the next call.
static const char *answer_to(Span verb, Span option, const char *more) {
    static char output[OUTPUT_SIZE];
    char *command = text_format("'%s' %.*s %.*s%s 2>&1", WARKEEP_PROGRAM, SPAN_ARGS(verb), SPAN_ARGS(option), more);
    FILE *pipe = popen(command, "r");
    output[fread(output, 1, sizeof output - 1, pipe)] = 0;
    pclose(pipe);
    free(command);
    return output;
}

static bool lists(const UsageRows *rows, Span name) {
    for (int32_t i = 0; i < rows->count; i++)
        if (span_equals(rows->cells[i][0], name)) return true;
    return false;
}

Test(manual, lists_all_that_the_help_does, .init = read_usage) {
    const char *help = answer_to(span_of("--help"), span_of(""), "");
    int32_t found = 0;
    for (const char *at = strstr(help, "--"); at; at = strstr(at + 2, "--"), found++) {
        Span name = {at, strspn(at, "-abcdefghijklmnopqrstuvwxyz")};
        cr_expect(lists(&options, name) || span_equals(name, span_of("--help")) ||
                      span_equals(name, span_of("--version")),
                  "packaging/usage.txt lacks %.*s", SPAN_ARGS(name));
    }
    for (const char *at = strstr(help, "  warkeep "); at; at = strstr(at, "  warkeep ")) {
        at += strlen("  warkeep ");
        Span name = {at, strcspn(at, " |")};
        cr_expect(lists(&verbs, name), "packaging/usage.txt lacks the verb %.*s", SPAN_ARGS(name));
    }
    cr_assert_geq(found, options.count);
}

Test(manual, gives_each_option_its_verbs_and_value, .init = read_usage) {
    for (int32_t i = 0; i < options.count; i++) {
        const Span *option = options.cells[i];
        for (int32_t v = 0; v < verbs.count; v++) {
            Span verb = verbs.cells[v][0];
            // The last word ends each run before it does anything.
            const char *answer = answer_to(verb, option[0], "=1 --no-such-option");
            bool is_listed = memmem(option[2].data, option[2].size, verb.data, verb.size);
            cr_expect_eq(!strstr(answer, "does not go with"), is_listed, "%.*s %.*s: %s", SPAN_ARGS(verb),
                         SPAN_ARGS(option[0]), answer);
            if (is_listed) cr_expect_eq(!strstr(answer, "takes no value"), option[1].size > 0, "%s", answer);
        }
    }
}
