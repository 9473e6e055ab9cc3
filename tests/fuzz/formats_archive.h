// The target for MPQ archives. Its input has the hash and block tables in the clear, so that a change stays small.
#pragma once

#include "fuzz/target.h"

void run_mpq(Span input);
void seed_mpq(Seeds *seeds);
