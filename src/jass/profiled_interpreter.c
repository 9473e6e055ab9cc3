// The loop again, with the calls that keep a profile, so that the usual one pays nothing for them.
#define RUN machine_run_profiled
#define PROFILE(statement) statement

#include "jass/dispatch.h"
