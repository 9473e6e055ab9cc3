// What both ends need of ENet and of the clock.
#pragma once

#include "base/error.h"
#include "base/text.h"

#include <enet/enet.h>

enum { CHANNEL_RELIABLE, CHANNEL_ECHO, CHANNEL_COUNT };
enum { MAX_PACKET_SIZE = 256 << 10, MAX_EVENTS_PER_POLL = 1024 };

// Seconds on a clock that never goes back.
double link_now(void);
bool link_resolve(const char *host, uint16_t port, ENetAddress *address, Error *error);
bool link_is_loopback(const ENetAddress *address);
// `address` is NULL for a client. NULL with errno set when it fails.
ENetHost *link_open(const ENetAddress *address, int32_t peers);
// Sends what is queued, and sleeps until a datagram or a signal comes, or the time is up.
void link_wait(ENetHost *host, double seconds);
// Frees the message. Only CHANNEL_RELIABLE is sure to deliver it.
void link_send(ENetPeer *peer, uint8_t channel, Bytes *message);
// A peer that loads a map says nothing for a while.
void link_set_patient(ENetPeer *peer, bool is_patient);

// How much a client may still send, in bytes. It grows with real time, and with each step of a game that runs faster.
typedef struct Budget {
    double left, counted_at;
    int64_t step;
} Budget;

typedef struct BudgetRule {
    double most, per_second;
} BudgetRule;

// A zeroed budget starts full. False, with nothing spent, when it is too small.
bool budget_spend(Budget *budget, BudgetRule rule, int64_t step, size_t size);
