// Sequences and attachment points are both found by counting the known words that their names share with a request.
#include "client/model/sequence.h"

enum { STAND = 1, WALK = 2, ATTACK = 4, SPELL = 8, SLEEP = 16, PORTRAIT = 32, ACTIONS = (1 << 11) - 1 };
enum { FORMS = 0xF << 11, ATTACHMENT_LETTERS = 4 };

// The actions, then the words for a unit's whole form, then the rest.
static const char *const sequence_words[] = {
    "stand",    "walk",      "attack",  "spell",     "sleep",       "portrait", "birth", "death",
    "decay",    "dissipate", "morph",   "alternate", "alternateex", "upgrade",  "swim",  "berserk",
    "bone",     "chain",     "channel", "complete",  "critical",    "defend",   "drain", "eattree",
    "entangle", "fast",      "fifth",   "fill",      "fire",        "first",    "five",  "flail",
    "flesh",    "four",      "fourth",  "gold",      "hit",         "large",    "left",  "light",
    "looping",  "lumber",    "medium",  "moderate",  "off",         "one",      "puke",  "ready",
    "right",    "second",    "severe",  "slam",      "small",       "spiked",   "spin",  "talk",
    "third",    "three",     "throw",   "turn",      "two",         "victory",  "work",  "wounded",
};
_Static_assert(COUNT_OF(sequence_words) <= 64, "a tag is a bit");

// The game compares only the first four letters of these.
static const char *const attachment_words[] = {"alte", "ches", "eatt", "feet", "fift", "firs", "foot", "four", "gold",
                                               "hand", "head", "larg", "left", "medi", "moun", "orig", "over", "rall",
                                               "rear", "righ", "seco", "sixt", "smal", "smar", "spri", "thir", "weap"};

static bool is_letter(char c) { return ascii_lower(c) >= 'a' && ascii_lower(c) <= 'z'; }

static uint64_t word_bits(const char *text, const char *const *words, int32_t word_count, size_t letters) {
    uint64_t bits = 0;
    for (const char *at = text_or_empty(text); *at;) {
        size_t size = 0;
        while (is_letter(at[size])) size++;
        Span word = {at, size < letters ? size : letters};
        for (int32_t i = 0; size > 0 && i < word_count; i++)
            if (words[i][0] == ascii_lower(*at) && span_equals_any_case(word, span_of(words[i]))) bits |= 1ULL << i;
        at += size ? size : 1;
    }
    return bits;
}

SequenceTags sequence_tags(const char *words) {
    return word_bits(words, sequence_words, COUNT_OF(sequence_words), SIZE_MAX);
}

static int32_t likeness(uint64_t own, uint64_t wanted) {
    return 64 * __builtin_popcountll(own & wanted) - __builtin_popcountll(own & ~wanted);
}

// The action counts most, then the form, so that a unit never changes shape for the sake of a lesser word.
static int32_t score(SequenceTags own, SequenceTags wanted) {
    if (!(own & wanted & ACTIONS)) return INT32_MIN;
    return (__builtin_popcountll(own & wanted & ACTIONS) << 20) - (__builtin_popcountll((own ^ wanted) & FORMS) << 14) +
           likeness(own, wanted);
}

static float weight_of(const MdxSequence *sequence, SequenceRarity rarity) {
    const float only_for_lack_of_others = 1e-7F;
    bool is_rare = sequence->rarity > 0;
    if (rarity != SEQUENCE_ANY && is_rare != (rarity == SEQUENCE_RARE)) return only_for_lack_of_others;
    return 1 / (1 + 2 * float_min(sequence->rarity, 100));
}

static int32_t draw_best(const Model *model, SequenceTags tags, SequenceRarity rarity, Random *random) {
    int32_t chosen = MDX_NONE, best = INT32_MIN + 1;
    float total = 0;
    for (int32_t i = 0; i < model->mdx.sequence_count; i++) {
        int32_t own = score(model->sequences[i].tags, tags);
        if (own < best) continue;
        float weight = weight_of(&model->mdx.sequences[i], rarity);
        total = own > best ? weight : total + weight;
        if (own > best || random_fraction(random) * total < weight) chosen = i;
        best = own;
    }
    return chosen;
}

int32_t sequence_choose(const Model *model, SequenceTags tags, SequenceRarity rarity, Random *random) {
    SequenceTags others = tags & ~(SequenceTags)ACTIONS;
    if (tags == others) tags |= STAND;
    int32_t chosen = draw_best(model, tags, rarity, random);
    if (chosen == MDX_NONE && tags & SPELL) chosen = draw_best(model, others | ATTACK, rarity, random);
    if (chosen != MDX_NONE || !(tags & (STAND | WALK | ATTACK | SPELL | SLEEP | PORTRAIT))) return chosen;
    chosen = draw_best(model, others | STAND, rarity, random);
    return chosen == MDX_NONE && model->mdx.sequence_count > 0 ? 0 : chosen;
}

int32_t sequence_named(const Model *model, const char *name) {
    for (int32_t i = 0; i < model->mdx.sequence_count; i++)
        if (span_equals_any_case(span_trim(span_of(model->mdx.sequences[i].name)), span_trim(span_of(name)))) return i;
    return MDX_NONE;
}

static uint64_t attachment_tags(const char *words) {
    return word_bits(words, attachment_words, COUNT_OF(attachment_words), ATTACHMENT_LETTERS);
}

int32_t model_find_attachment(const Model *model, const char *words) {
    uint64_t wanted = attachment_tags(words);
    int32_t found = MDX_NONE, best = 0;
    for (int32_t i = 0; i < model->mdx.attachment_count; i++) {
        int32_t own = likeness(attachment_tags(model->mdx.nodes[model->mdx.attachments[i].node].name), wanted);
        if (own <= best) continue;
        best = own;
        found = i;
    }
    return found;
}
