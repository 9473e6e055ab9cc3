// A player who gives random orders, about 150 a minute, to load and test a server.
#pragma once

#include "base/random.h"
#include "net/guest.h"

// After each step.
void bot_act(Guest *guest, Random *random);
