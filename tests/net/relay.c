#include "net/relay.h"

#include "base/random.h"
#include "net/link.h"

#include <criterion/criterion.h>
#include <poll.h>
#include <unistd.h>

enum { MAX_ROUTES = 32, MAX_DATAGRAM = 1500, WAIT_MILLISECONDS = 2 };

typedef struct Datagram {
    double due;
    int socket;
    struct sockaddr_in to;
    size_t size;
    char bytes[MAX_DATAGRAM];
} Datagram;

// The first socket faces the clients. Each of the rest faces the server for one of them.
struct Relay {
    LineQuality quality;
    Random random;
    struct sockaddr_in server, clients[MAX_ROUTES];
    struct pollfd sockets[MAX_ROUTES];
    int32_t socket_count;
    Array(Datagram) held;
    int64_t losses;
};

static struct sockaddr_in loopback(uint16_t port) {
    return (struct sockaddr_in){AF_INET, htons(port), .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
}

static int32_t add_socket(Relay *relay) {
    struct sockaddr_in own = loopback(0);
    int made = socket(AF_INET, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    cr_assert(made >= 0 && bind(made, (struct sockaddr *)&own, sizeof own) == 0 && relay->socket_count < MAX_ROUTES);
    relay->sockets[relay->socket_count] = (struct pollfd){made, .events = POLLIN};
    return relay->socket_count++;
}

Relay *relay_open(uint16_t server_port, LineQuality quality) {
    Relay *relay = memory_new(1, sizeof *relay);
    *relay = (Relay){quality, .server = loopback(server_port)};
    add_socket(relay);
    return relay;
}

uint16_t relay_port(const Relay *relay) {
    struct sockaddr_in own = {0};
    getsockname(relay->sockets[0].fd, (struct sockaddr *)&own, &(socklen_t){sizeof own});
    return ntohs(own.sin_port);
}

static int32_t route_of(Relay *relay, struct sockaddr_in client) {
    for (int32_t i = 1; i < relay->socket_count; i++)
        if (relay->clients[i].sin_port == client.sin_port) return i;
    int32_t route = add_socket(relay);
    relay->clients[route] = client;
    return route;
}

static bool receive(Relay *relay, int32_t route) {
    Datagram datagram;
    struct sockaddr_in from = {0};
    ssize_t size = recvfrom(relay->sockets[route].fd, datagram.bytes, MAX_DATAGRAM, 0, (struct sockaddr *)&from,
                            &(socklen_t){sizeof from});
    if (size < 0) return false;
    datagram.size = (size_t)size;
    datagram.due =
        link_now() + relay->quality.delay + relay->quality.jitter * (2 * random_fraction(&relay->random) - 1);
    datagram.socket = relay->sockets[route ? 0 : route_of(relay, from)].fd;
    datagram.to = route ? relay->clients[route] : relay->server;
    if (random_fraction(&relay->random) < relay->quality.loss)
        relay->losses++;
    else
        array_push(&relay->held, datagram);
    return true;
}

void relay_pump(Relay *relay) {
    poll(relay->sockets, (nfds_t)relay->socket_count, WAIT_MILLISECONDS);
    for (int32_t route = 0; route < relay->socket_count; route++)
        for (bool has_more = relay->sockets[route].revents; has_more;) has_more = receive(relay, route);
    double now = link_now();
    for (int32_t i = relay->held.count - 1; i >= 0; i--) {
        Datagram *datagram = &relay->held.items[i];
        if (datagram->due > now) continue;
        sendto(datagram->socket, datagram->bytes, datagram->size, 0, (struct sockaddr *)&datagram->to,
               sizeof datagram->to);
        *datagram = array_pop(&relay->held);
    }
}

int64_t relay_losses(const Relay *relay) { return relay->losses; }

void relay_close(Relay *relay) {
    if (!relay) return;
    for (int32_t i = 0; i < relay->socket_count; i++) close(relay->sockets[i].fd);
    array_free(&relay->held);
    free(relay);
}
