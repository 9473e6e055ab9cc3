#include "cli/verbs.h"

#include <signal.h>

static int dispatch(const Options *options) {
    if (options->wants_help) return fputs(usage_text, stdout) < 0;
    if (options->wants_version) return puts("warkeep " WARKEEP_VERSION) < 0;
    switch (options->verb) {
    case VERB_PLAY: return verb_play(options);
    case VERB_VIEW: return verb_view(options);
    case VERB_RUN: return options->net.join ? verb_join(options) : verb_run(options);
    case VERB_SERVE: return verb_serve(options);
    case VERB_NEW: return verb_new(options);
    case VERB_DIFF: return verb_diff(options);
    case VERB_TEST: return verb_test(options);
    case VERB_CHECK: return verb_check(options);
    default: return verb_coverage(options);
    }
}

int main(int count, char **arguments) {
    // A write past the limit on file size then fails as on a full disk, and is reported.
    signal(SIGXFSZ, SIG_IGN);
    Options options;
    Error error;
    int status = EXIT_BAD_INPUT;
    if (options_parse(&options, count, arguments, &error))
        status = dispatch(&options);
    else
        print_line(stderr, "warkeep: %s\nTry `warkeep --help`.", error.message);
    options_free(&options);
    if (fflush(stdout) == 0 && !ferror(stdout)) return status;
    perror("warkeep: cannot write to standard output");
    return EXIT_BAD_INPUT;
}
