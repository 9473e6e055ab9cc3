// Finds ordinary words in names and paths.
#pragma once

#include "client/art/shapes.h"

enum { MAX_LETTERS = 120 };

// The letters of a text in lower case, without its colour codes.
typedef struct Words {
    char letters[MAX_LETTERS + 1];
    bool starts[MAX_LETTERS + 1]; // a word begins here, as "Mage" does in "ArchMage"
} Words;

// Terms are divided by spaces. One of six letters or more may be anywhere; a shorter one must begin a word; one with a
// full stop after it must be a whole word, or its plural. Lists of rules end with a zeroed one.
typedef struct WordRule {
    const char *terms;
    int32_t value;
} WordRule;

// What is known of a thing's looks. Its model says more than its name, which maps choose freely.
typedef struct Clues {
    Words file, name;
} Clues;

Words words_of(const char *text);
bool words_have(const Words *words, const char *terms);
// The value of the first rule that applies.
int32_t words_pick(const Words *words, const WordRule *rules, int32_t otherwise);

// Of the path, only the file's name counts.
Clues clues_of(const char *path, const char *name);
bool clues_have(const Clues *clues, const char *terms);
int32_t clues_pick(const Clues *clues, const WordRule *rules, int32_t otherwise);
// A path that maps use to show nothing.
bool path_is_invisible(const char *path);
uint8_t seed_of(const char *text, uint32_t number);

// vocabulary.c
extern const WordRule folk_words[], gear_words[], breed_words[], hue_words[];
