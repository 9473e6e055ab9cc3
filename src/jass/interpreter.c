// The loop as it usually runs.
#define RUN machine_run
#define PROFILE(statement)

#include "jass/dispatch.h"
