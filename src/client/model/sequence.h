// Choosing a sequence by the words in its name. Order, case and unknown words do not count.
#pragma once

#include "base/random.h"
#include "client/model/model.h"

typedef enum SequenceRarity { SEQUENCE_ANY, SEQUENCE_FREQUENT, SEQUENCE_RARE } SequenceRarity;

// Of words apart by spaces or commas: "attack slam", "upgrade,first". NULL has none. Combine them with `|`.
SequenceTags sequence_tags(const char *words);

// The sequence of the same action (stand, walk, attack, spell, birth, death, decay, dissipate, sleep, morph, portrait;
// stand when none is named) with the most of the other tags and the fewest besides. Equals are drawn by rarity.
// A spell falls back on an attack; those, walk, sleep and portrait on stand; and stand on the first sequence. Else
// MDX_NONE.
int32_t sequence_choose(const Model *model, SequenceTags tags, SequenceRarity rarity, Random *random);
// The sequence with this whole name, in any case, or MDX_NONE.
int32_t sequence_named(const Model *model, const char *name);
