#include "cli/verbs.h"
#include "game/listings.h"
#include "net/server.h"

static const double IDLE_SECONDS = 1;

static bool pass_on_news(const Options *options, Session *session) {
    bool has_failed = print_news(&session->notices);
    if (!options->json) print_new_messages(&session->report);
    return has_failed;
}

static int serve(const Options *options, Server *server) {
    Session *session = server_session(server);
    bool has_failed = false, is_stopping = false;
    print_line(stderr, "Listening on %s:%d", options->net.listen ? options->net.listen : "127.0.0.1",
               server_port(server));
    do {
        has_failed |= pass_on_news(options, session);
        if (stop_is_asked() && !is_stopping) {
            is_stopping = true;
            server_stop(server);
        }
    } while (server_poll(server, IDLE_SECONDS));
    has_failed |= pass_on_news(options, session);
    if (!session->game) return has_failed ? EXIT_BAD_INPUT : EXIT_FINE;
    int status = conclude_network_game(
        options, session,
        json_pack("{s:i, s:i}", "port", server_port(server), "mismatches", server_mismatches(server)));
    return has_failed ? EXIT_BAD_INPUT : status;
}

int verb_serve(const Options *options) {
    const NetOptions *net = &options->net;
    const char *path = options->inputs.items[0];
    char *usual_profile = default_profile_folder(), *own_profile = server_profile(usual_profile);
    ServerOptions wanted = {path,
                            options_session(options),
                            net->listen,
                            net->port,
                            net->password,
                            .keeps_occupants = true,
                            .pace = net->pace,
                            .grace_seconds = net->grace_seconds,
                            .last_step = options->seconds < 0 ? -1 : options_steps(options, 0)};
    wanted.session.records_every_game = true;
    if (!options->record && !options->profile) wanted.session.profile = own_profile;
    Error error;
    stop_on_signals();
    Server *server = check_outputs(options, path, &error) ? server_open(&wanted, &error) : NULL;
    int status = server ? serve(options, server) : input_failed(options, path, &error);
    server_close(server);
    free(own_profile);
    free(usual_profile);
    return status;
}
