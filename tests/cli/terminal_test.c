// What only a terminal is shown.
#include "support/files.h"

#include <criterion/criterion.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PATIENCE_SECONDS = 60 };

static pid_t start_endless_run(int error_output) {
    const char *script = scratch_file("idle.j", span_of("function main takes nothing returns nothing\nendfunction\n"));
    pid_t child = fork();
    if (child) return child;
    alarm(PATIENCE_SECONDS);
    dup2(error_output, STDERR_FILENO);
    execle(WARKEEP_PROGRAM, "warkeep", "run", script, "--seconds", "1000000000", NULL,
           (char *[]){"TERM=xterm", "XDG_CONFIG_HOME=/nonexistent", NULL});
    _exit(1);
}

Test(terminal, a_long_run_shows_progress_there_and_not_in_a_pipe) {
    int terminal = posix_openpt(O_RDWR | O_NOCTTY), ends[2] = {0};
    cr_assert(terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0 && pipe(ends) == 0);
    int screen = open(ptsname(terminal), O_RDWR | O_NOCTTY);
    pid_t children[] = {start_endless_run(ends[1]), start_endless_run(screen)};
    cr_assert(children[0] > 0 && children[1] > 0);

    char shown[256] = "";
    size_t size = 0;
    while (size < sizeof shown - 1 && poll(&(struct pollfd){terminal, POLLIN, 0}, 1, PATIENCE_SECONDS * 1000) == 1 &&
           read(terminal, shown + size, 1) == 1)
        size++;
    int piped = poll(&(struct pollfd){ends[0], POLLIN, 0}, 1, 0);
    for (int32_t i = 0; i < COUNT_OF(children); i++) {
        kill(children[i], SIGKILL);
        waitpid(children[i], NULL, 0);
    }
    cr_expect(shown[0] == '\r' && strstr(shown, " of 1000000000 game seconds (0%), "), "%s", shown);
    cr_expect_eq(piped, 0);
}
