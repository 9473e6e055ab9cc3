// A server on a thread of its own, so that a slow frame or a loading screen holds up nobody else.
#pragma once

#include "net/server.h"

typedef struct Hosting Hosting;

// The path and the password are copied, and the server gets a profile of its own inside the given one.
Hosting *hosting_start(ServerOptions options, Error *error);
uint16_t hosting_port(const Hosting *hosting);
// Tells the clients, and waits for the thread. It may be NULL.
void hosting_stop(Hosting *hosting);
