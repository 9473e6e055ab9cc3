// Slows down guessing at a server's password, by address. Times are in seconds.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { FREE_GUESSES = 5, SECONDS_PER_GUESS = 10, MAX_GUESSERS = 256 };

typedef struct Guesser {
    uint32_t host;
    double forgiven_at; // when none of its wrong guesses counts any more
} Guesser;

// A zeroed one knows of none. The last is shared by all who find no place of their own.
typedef struct Guesses {
    Guesser guessers[MAX_GUESSERS + 1];
} Guesses;

bool guesses_allow(Guesses *guesses, uint32_t host, double now);
void guesses_note_wrong(Guesses *guesses, uint32_t host, double now);
