#include "net/guesses.h"

#include <math.h>

static Guesser *guesser_of(Guesses *guesses, uint32_t host, double now) {
    Guesser *shared = &guesses->guessers[MAX_GUESSERS], *vacant = shared;
    for (Guesser *guesser = guesses->guessers; guesser < shared; guesser++) {
        if (guesser->forgiven_at <= now)
            vacant = guesser;
        else if (guesser->host == host)
            return guesser;
    }
    return vacant;
}

bool guesses_allow(Guesses *guesses, uint32_t host, double now) {
    return guesser_of(guesses, host, now)->forgiven_at - now <= (FREE_GUESSES - 1) * SECONDS_PER_GUESS;
}

void guesses_note_wrong(Guesses *guesses, uint32_t host, double now) {
    Guesser *guesser = guesser_of(guesses, host, now);
    *guesser = (Guesser){host, fmax(guesser->forgiven_at, now) + SECONDS_PER_GUESS};
}
