#include "fuzz/net_line.h"

#include "fuzz/target.h"

static double now;
static ENetEvent next_event;

void line_set_time(double seconds) { now = seconds; }

static void drop_event(void) {
    if (next_event.packet) enet_packet_destroy(next_event.packet);
    next_event = (ENetEvent){0};
}

void line_deliver(ENetHost *host, ENetEventType type, int32_t peer, uint8_t channel, Span packet) {
    drop_event();
    next_event = (ENetEvent){.type = type, .peer = &host->peers[peer], .channelID = channel};
    if (type == ENET_EVENT_TYPE_RECEIVE) next_event.packet = enet_packet_create(packet.data, packet.size, 0);
}

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-*): the linker and ENet give these
// names.
double __wrap_link_now(void) { return now; }

int __wrap_getentropy(void *bytes, size_t size) {
    memset(bytes, 0, size);
    return 0;
}

ENetHost *enet_host_create(UNUSED const ENetAddress *address, size_t peers, UNUSED size_t channels,
                           UNUSED enet_uint32 in, UNUSED enet_uint32 out) {
    ENetHost *host = memory_new(1, sizeof *host);
    host->socket = ENET_SOCKET_NULL;
    host->peers = memory_new(peers, sizeof(ENetPeer));
    return host;
}

void enet_host_destroy(ENetHost *host) {
    drop_event();
    free(host->peers);
    free(host);
}

int enet_host_service(UNUSED ENetHost *host, ENetEvent *event, UNUSED enet_uint32 timeout) {
    *event = next_event;
    next_event = (ENetEvent){0};
    return event->type != ENET_EVENT_TYPE_NONE;
}

int enet_peer_send(ENetPeer *peer, UNUSED enet_uint8 channel, ENetPacket *packet) {
    require(peer);
    enet_packet_destroy(packet);
    return 0;
}

ENetPeer *enet_host_connect(ENetHost *host, UNUSED const ENetAddress *address, UNUSED size_t channels,
                            UNUSED enet_uint32 data) {
    return host->peers;
}

void enet_host_flush(UNUSED ENetHost *host) {}
void enet_peer_reset(ENetPeer *peer) { require(peer); }
void enet_peer_disconnect_now(ENetPeer *peer, UNUSED enet_uint32 data) { require(peer); }
void enet_peer_disconnect_later(ENetPeer *peer, UNUSED enet_uint32 data) { require(peer); }
void enet_peer_throttle_configure(ENetPeer *peer, UNUSED enet_uint32 interval, UNUSED enet_uint32 up,
                                  UNUSED enet_uint32 down) {
    require(peer);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-*)
