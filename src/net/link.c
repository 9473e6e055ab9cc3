#include "net/link.h"

#include "sim/clock.h"

#include <math.h>
#include <poll.h>
#include <time.h>

enum { LOOPBACK_NETWORK = 127, PATIENT_MILLISECONDS = 60000, PACKET_COST = 32 };

double link_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

bool link_resolve(const char *host, uint16_t port, ENetAddress *address, Error *error) {
    address->port = port;
    return enet_address_set_host(address, host) == 0 ||
           error_set(error, ERROR_INPUT, "%s: no such host; it needs an IPv4 address", host);
}

bool link_is_loopback(const ENetAddress *address) {
    return ENET_NET_TO_HOST_32(address->host) >> 24 == LOOPBACK_NETWORK;
}

ENetHost *link_open(const ENetAddress *address, int32_t peers) {
    ENetHost *host = enet_initialize() == 0 ? enet_host_create(address, (size_t)peers, CHANNEL_COUNT, 0, 0) : NULL;
    if (!host) return NULL;
    host->maximumPacketSize = MAX_PACKET_SIZE;
    host->maximumWaitingData = 4 * (size_t)MAX_PACKET_SIZE;
    return host;
}

// ENet's own wait sleeps on through a signal.
void link_wait(ENetHost *host, double seconds) {
    enet_host_flush(host);
    if (seconds > 0) poll(&(struct pollfd){host->socket, .events = POLLIN}, 1, (int)ceil(seconds * 1000));
}

void link_send(ENetPeer *peer, uint8_t channel, Bytes *message) {
    uint32_t flags = channel == CHANNEL_RELIABLE ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNSEQUENCED;
    // ENet would drop it, and the other end wait for ever.
    if (peer && channel == CHANNEL_RELIABLE && message->count > MAX_PACKET_SIZE) enet_peer_disconnect_later(peer, 0);
    ENetPacket *packet = peer ? enet_packet_create(message->items, (size_t)message->count, flags) : NULL;
    if (packet && enet_peer_send(peer, channel, packet) < 0) enet_packet_destroy(packet);
    array_free(message);
}

void link_set_patient(ENetPeer *peer, bool is_patient) {
    uint32_t limit = is_patient ? PATIENT_MILLISECONDS : 0;
    enet_peer_timeout(peer, 0, limit, limit);
}

bool budget_spend(Budget *budget, BudgetRule rule, int64_t step, size_t size) {
    double now = link_now(), cost = (double)size + PACKET_COST;
    double seconds = fmax(now - budget->counted_at, (double)(step - budget->step) / STEPS_PER_SECOND);
    double left = budget->counted_at > 0 ? fmin(budget->left + seconds * rule.per_second, rule.most) : rule.most;
    *budget = (Budget){left >= cost ? left - cost : left, now, step};
    return left >= cost;
}
