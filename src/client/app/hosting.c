#include "client/app/hosting.h"

#include <SDL.h>

static const double IDLE_SECONDS = 0.1;
// The server must let a script nest as deep as its clients do, and a new thread's default may be small.
enum { STACK_BYTES = 16 << 20 };

struct Hosting {
    Server *server; // the thread's alone, once that runs
    SDL_Thread *thread;
    SDL_atomic_t should_stop;
    uint16_t port;
    char *path, *password, *profile;
};

// It closes the server itself, so that the port is free as soon as the game is over.
static int serve(void *user) {
    Hosting *hosting = user;
    Session *session = server_session(hosting->server);
    for (bool is_stopping = false; server_poll(hosting->server, IDLE_SECONDS);) {
        session_clear_notices(session);
        while (session->report.messages.count) free(array_pop(&session->report.messages));
        if (is_stopping || !SDL_AtomicGet(&hosting->should_stop)) continue;
        is_stopping = true;
        server_stop(hosting->server);
    }
    server_close(hosting->server);
    return 0;
}

Hosting *hosting_start(ServerOptions options, Error *error) {
    Hosting *hosting = memory_new(1, sizeof *hosting);
    text_set(&hosting->path, options.path);
    text_set(&hosting->password, options.password);
    if (options.session.profile) hosting->profile = server_profile(options.session.profile);
    options.path = hosting->path;
    options.password = hosting->password;
    options.session.profile = hosting->profile;
    hosting->server = server_open(&options, error);
    if (hosting->server) {
        hosting->port = server_port(hosting->server);
        hosting->thread = SDL_CreateThreadWithStackSize(serve, "server", STACK_BYTES, hosting);
        if (hosting->thread) return hosting;
        error_set(error, ERROR_INPUT, "cannot start the server: %s", SDL_GetError());
        server_close(hosting->server);
    }
    hosting_stop(hosting);
    return NULL;
}

uint16_t hosting_port(const Hosting *hosting) { return hosting->port; }

void hosting_stop(Hosting *hosting) {
    if (!hosting) return;
    SDL_AtomicSet(&hosting->should_stop, true);
    if (hosting->thread) SDL_WaitThread(hosting->thread, NULL);
    free(hosting->path);
    free(hosting->password);
    free(hosting->profile);
    free(hosting);
}
