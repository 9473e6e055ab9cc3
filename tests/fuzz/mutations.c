#include "base/maths.h"
#include "base/random.h"
#include "fuzz/target.h"

enum { MOST_CHANGES = 3, LONGEST_COPY = 32 };

static const char *const extreme_numbers[] = {"0",          "1",          "-1",          "2",     "0.0001", "480",
                                              "32767",      "32768",      "65536",       "99999", "1e9",    "-1e38",
                                              "2147483647", "4294967296", "-2147483648", "1e39",  "0.5",    "1000"};
static const uint32_t extreme_words[] = {0,          1,          0xFF,       0x7FFF,     0xFFFF,    0x7FFFFFFF,
                                         0x80000000, 0xFFFFFFFF, 0x7FC00000, 0x7F800000, 0x7F7FFFFF};

typedef struct Range {
    int32_t start, end;
} Range;

// `text` may lie in the input.
static void replace(Bytes *input, Range range, Span text) {
    Bytes changed = {0};
    bytes_append(&changed, input->items, (size_t)range.start);
    bytes_append(&changed, text.data, text.size);
    bytes_append(&changed, input->items + range.end, (size_t)(input->count - range.end));
    array_free(input);
    *input = changed;
}

static Span text_of(const Bytes *input, Range range) {
    return (Span){(const char *)input->items + range.start, (size_t)(range.end - range.start)};
}

static bool is_in_line(char c) { return c != '\n'; }
static bool is_in_number(char c) { return ascii_is_digit(c) || c == '.'; }
static bool is_in_word(char c) {
    return is_in_number(c) || c == '_' || (ascii_lower(c) >= 'a' && ascii_lower(c) <= 'z');
}

// The first run of such characters from a random place on. It is empty when there is none.
static Range pick(const Bytes *input, bool (*belongs)(char), Random *random) {
    int32_t start = random_below(random, input->count);
    while (start < input->count && !belongs((char)input->items[start])) start++;
    int32_t end = start;
    while (start > 0 && belongs((char)input->items[start - 1])) start--;
    while (end < input->count && belongs((char)input->items[end])) end++;
    return (Range){start, end};
}

static Range pick_line(const Bytes *input, Random *random) {
    Range line = pick(input, is_in_line, random);
    return (Range){line.start, int_min(line.end + 1, input->count)};
}

static void change_text(Bytes *input, Random *random) {
    Range line = pick_line(input, random), other = pick_line(input, random);
    Range word = pick(input, is_in_word, random), other_word = pick(input, is_in_word, random);
    Span number = span_of(extreme_numbers[random_below(random, COUNT_OF(extreme_numbers))]);
    switch (random_below(random, 5)) {
    case 0: replace(input, line, span_of("")); break;
    case 1: replace(input, (Range){line.start, line.start}, text_of(input, other)); break;
    case 2: replace(input, word, text_of(input, other_word)); break;
    default: replace(input, pick(input, is_in_number, random), number);
    }
}

static void change_bytes(Bytes *input, Random *random) {
    int32_t at = random_below(random, input->count), from = random_below(random, input->count);
    uint32_t word = extreme_words[random_below(random, COUNT_OF(extreme_words))];
    int32_t size = 1 + random_below(random, LONGEST_COPY);
    switch (random_below(random, 8)) {
    case 0: input->count = at; break;
    case 1: replace(input, (Range){at, at}, text_of(input, (Range){from, int_min(from + size, input->count)})); break;
    case 2:
    case 3: memcpy(input->items + at, &word, (size_t)int_min(sizeof word, input->count - at)); break;
    case 4: input->items[at] ^= 1U << size % 8; break;
    default: input->items[at] = (uint8_t)random_next(random);
    }
}

static void mutate(Bytes *input, Random random, void (*change)(Bytes *, Random *)) {
    for (int32_t left = 1 + random_below(&random, MOST_CHANGES); left > 0 && input->count; left--)
        change(input, &random);
}

void mutate_text(Bytes *input, uint64_t choice) { mutate(input, choice, change_text); }
void mutate_bytes(Bytes *input, uint64_t choice) { mutate(input, choice, change_bytes); }
