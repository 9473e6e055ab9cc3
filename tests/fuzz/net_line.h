// Stands in for ENet and the clock: a host has no socket, receives what the target delivers, and drops what it sends.
#pragma once

#include "net/link.h"

void line_set_time(double seconds);
// For the host's next poll. `packet` matters only to ENET_EVENT_TYPE_RECEIVE.
void line_deliver(ENetHost *host, ENetEventType type, int32_t peer, uint8_t channel, Span packet);
