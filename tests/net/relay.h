// A bad line on loopback: passes datagrams between clients and a server late, out of order or not at all.
#pragma once

#include <stdint.h>

typedef struct LineQuality {
    double delay, jitter, loss; // seconds each way; seconds either side of that; a share
} LineQuality;

typedef struct Relay Relay;

Relay *relay_open(uint16_t server_port, LineQuality quality);
uint16_t relay_port(const Relay *relay);
// Waits for a moment, and passes on what is due.
void relay_pump(Relay *relay);
int64_t relay_losses(const Relay *relay);
void relay_close(Relay *relay);
