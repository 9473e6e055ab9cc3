// The height of bridges and other walkable destructables, measured from their models. No GL.
#pragma once

#include "client/model/model.h"
#include "sim/world.h"

#define NO_DECK (-1e9F)
enum { DECK_CELLS = 40 };

// A model's top side, in its own space.
typedef struct Deck {
    Box box;
    float heights[DECK_CELLS * DECK_CELLS];
} Deck;

typedef struct PlacedDeck {
    Id destructable;
    const Deck *deck;
    Vec3 origin, scale;
    Vec2 heading;
} PlacedDeck;

typedef Array(PlacedDeck) PlacedDecks;

typedef struct Decks {
    const World *world;
    int32_t columns, rows;
    PlacedDecks *blocks; // of the map, each with all that reach into it
} Decks;

// A model with no shape, such as an invisible platform, is level at its origin over `half_size` to each side.
Deck *deck_measure(const Model *model, Vec2 half_size, Arena *arena);

void decks_init(Decks *decks, const World *world);
void decks_free(Decks *decks);
// It counts whenever its destructable is alive.
void decks_add(Decks *decks, PlacedDeck placed);
// The highest at a point, or NO_DECK.
float decks_height(const Decks *decks, Vec2 point);
