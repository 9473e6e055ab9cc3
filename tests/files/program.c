#include "program.h"

#include "base/file.h"
#include "support/files.h"

#include <criterion/criterion.h>
#include <sys/wait.h>

ProgramRun run_program(const char *arguments) {
    char *command = text_format("cd '%s' && env -u WARKEEP_DATA -u XDG_CONFIG_HOME -u XDG_DATA_HOME HOME=\"$PWD\" '%s' "
                                "%s > out 2> err",
                                scratch_path(""), WARKEEP_PROGRAM, arguments);
    int status = system(command);
    free(command);
    Bytes errors = {0};
    cr_assert(WIFEXITED(status) && file_read(scratch_path("err"), 1 << 20, &errors, &(Error){0}));
    array_push(&errors, 0);
    json_t *report = json_load_file(scratch_path("out"), 0, NULL);
    json_object_del(report, "cpu_seconds");
    json_object_del(report, "map");
    json_object_del(report, "notes");
    return (ProgramRun){WEXITSTATUS(status), (char *)errors.items, report};
}

void program_run_free(ProgramRun *run) {
    free(run->errors);
    json_decref(run->report);
}
