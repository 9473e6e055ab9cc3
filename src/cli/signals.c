#include "cli/verbs.h"

#include <signal.h>

// A signal handler can reach nothing but a global.
static volatile sig_atomic_t has_signal;

static void note_signal(UNUSED int number) { has_signal = true; }

void stop_on_signals(void) {
    struct sigaction action = {.sa_handler = note_signal, .sa_flags = SA_RESTART};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    sigaction(SIGHUP, &action, NULL);
}

bool stop_is_asked(void) { return has_signal; }
