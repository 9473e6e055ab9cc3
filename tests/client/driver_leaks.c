// Mesa keeps a few blocks in its globals, which the leak checker takes for lost once the driver has been unloaded.
#include "base/memory.h"

int dlclose(UNUSED void *library) { return 0; }
