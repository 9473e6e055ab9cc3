#include "net/link.h"

#include <criterion/criterion.h>

// The next event of the server's, with both ends running on the loopback.
static ENetEvent next_event(ENetHost *server, ENetHost *client) {
    ENetEvent event = {0};
    for (double end = link_now() + 20; enet_host_service(server, &event, 1) <= 0;) {
        enet_host_service(client, &event, 0);
        cr_assert_lt(link_now(), end);
    }
    return event;
}

static void send_zeros(ENetPeer *peer, int32_t size) {
    Bytes message = {0};
    array_resize(&message, size);
    link_send(peer, CHANNEL_RELIABLE, &message);
}

Test(link, a_message_at_the_cap_arrives_and_a_longer_one_disconnects) {
    ENetAddress address;
    cr_assert(link_resolve("127.0.0.1", 0, &address, &(Error){0}));
    ENetHost *server = link_open(&address, 1), *client = link_open(NULL, 1);
    cr_assert(server && client);
    ENetPeer *peer = enet_host_connect(client, &server->address, CHANNEL_COUNT, 0);
    cr_assert_eq(next_event(server, client).type, ENET_EVENT_TYPE_CONNECT);

    send_zeros(peer, MAX_PACKET_SIZE);
    ENetEvent event = next_event(server, client);
    cr_assert(event.type == ENET_EVENT_TYPE_RECEIVE && event.packet->dataLength == MAX_PACKET_SIZE);
    enet_packet_destroy(event.packet);
    send_zeros(peer, MAX_PACKET_SIZE + 1);
    cr_assert_eq(next_event(server, client).type, ENET_EVENT_TYPE_DISCONNECT);
    enet_host_destroy(client);
    enet_host_destroy(server);
}
