// `run --join`: a client with no window.
#include "cli/verbs.h"
#include "net/bot.h"

static const double IDLE_SECONDS = 0.05;
// Between looks at the network.
enum { MOST_STEPS = 10 * STEPS_PER_SECOND };

GuestOptions options_guest(const Options *options) {
    const NetOptions *net = &options->net;
    GuestOptions guest = {
        net->join, options->inputs.count ? options->inputs.items[0] : NULL, .session = options_session(options),
        .hello = {(char *)net->name, (char *)net->password, (char *)net->token, net->observes, {.slot = NO_SLOT}}};
    for (int32_t slot = 0; slot < MAX_PLAYERS && !guest.hello.has_wish; slot++) {
        const SlotChoice *choice = &options->game.slots[slot];
        guest.hello.has_wish = choice->occupant == OCCUPANT_USER;
        guest.hello.wish =
            (SeatWish){slot, OCCUPANT_OF_MAP, choice->race_preference, choice->has_team ? choice->team : -1};
    }
    return guest;
}

static bool is_done(const Guest *guest, int64_t last_step) {
    const Game *game = guest->games_begun ? guest->session->game : NULL;
    return guest->state == GUEST_ENDED || guest->state == GUEST_FAILED || stop_is_asked() ||
           (game && (game->stage.has_ended || game->world.steps >= last_step));
}

static void tell_start(const Guest *guest) {
    if (guest->start.token)
        print_line(stderr, "Playing in slot %d; rejoin with --token %s", guest->start.options.local_slot,
                   guest->start.token);
    else
        print_line(stderr, "Observing");
}

static bool play(const Options *options, Guest *guest) {
    int64_t last_step = options->seconds < 0 ? INT64_MAX : options_steps(options, 0);
    Random random = options->game.seed;
    bool has_failed = false;
    for (int32_t games_told = 0; !is_done(guest, last_step);) {
        guest_poll(guest, guest_backlog(guest) ? 0 : IDLE_SECONDS);
        if (games_told != guest->games_begun) {
            tell_start(guest);
            random += (uint64_t)guest->start.options.local_slot << 32;
        }
        games_told = guest->games_begun;
        for (int32_t i = 0; i < MOST_STEPS && guest_backlog(guest) && !is_done(guest, last_step); i++) {
            guest_step(guest);
            if (options->net.gives_random_orders) bot_act(guest, &random);
        }
        has_failed |= print_news(&guest->news);
        if (!games_told) continue;
        has_failed |= print_news(&guest->session->notices);
        if (!options->json) print_new_messages(&guest->session->report);
        fflush(stdout);
    }
    return !has_failed;
}

static json_t *json_network(const Guest *guest) {
    Traffic traffic = guest_traffic(guest);
    return json_pack("{s:o, s:I, s:I, s:i, s:I, s:f, s:b}", "slot",
                     guest->start.token ? json_integer(guest->start.options.local_slot) : json_null(), "bytes_sent",
                     (json_int_t)traffic.bytes_sent, "bytes_received", (json_int_t)traffic.bytes_received,
                     "round_trip_ms", traffic.round_trip_milliseconds, "joined_at_step", (json_int_t)guest->start.step,
                     "catch_up_seconds", traffic.catch_up_seconds, "mismatch", guest->ending.cause == END_MISMATCH);
}

static int finish(const Options *options, Guest *guest) {
    if (guest->state == GUEST_FAILED) return input_failed(options, options->net.join, &guest->failure);
    if (!guest->games_begun) return EXIT_FINE;
    if (guest->state == GUEST_ENDED) print_line(stderr, "The game has ended: %s", guest->ending.text);
    int status = conclude_network_game(options, guest->session, json_network(guest));
    return status == EXIT_FINE && guest->ending.cause == END_MISMATCH ? EXIT_AT_FAULT : status;
}

int verb_join(const Options *options) {
    GuestOptions wanted = options_guest(options);
    wanted.is_ready_at_once = true;
    Error error;
    stop_on_signals();
    Guest *guest = check_outputs(options, text_or_empty(wanted.map), &error) ? guest_open(&wanted, &error) : NULL;
    if (!guest) return input_failed(options, wanted.map ? wanted.map : wanted.address, &error);
    bool is_fine = play(options, guest);
    int status = finish(options, guest);
    if (stop_is_asked()) guest_hang_up(guest);
    guest_close(guest);
    return is_fine ? status : EXIT_BAD_INPUT;
}
