#include "client/art/choose/words.h"

enum { LONG_TERM = 6, COLOR_CODE_SIZE = 10 };

static bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
static bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }

static Words words_of_span(Span text) {
    Words words = {0};
    int32_t count = 0;
    char before = 0;
    for (size_t i = 0; i < text.size && count < MAX_LETTERS; i++) {
        char c = text.data[i], after = (char)(i + 1 < text.size ? text.data[i + 1] : 0);
        if (c == '|') i += ascii_lower(after) == 'c' ? COLOR_CODE_SIZE - 1 : 1;
        if (is_lower(c) || is_upper(c)) {
            words.starts[count] = is_upper(before) ? is_upper(c) && is_lower(after) : !is_lower(before) || is_upper(c);
            words.letters[count++] = ascii_lower(c);
        }
        before = c;
    }
    words.starts[count] = true;
    return words;
}

Words words_of(const char *text) { return words_of_span(span_of(text)); }

static bool has_term(const Words *words, const char *term, size_t size) {
    bool is_whole = term[size - 1] == '.';
    size -= is_whole;
    for (const char *found = strchr(words->letters, *term); found; found = strchr(found + 1, *term)) {
        if (strncmp(found, term, size) != 0) continue;
        const bool *starts = words->starts + (found - words->letters);
        if (is_whole ? starts[0] && (starts[size] || (found[size] == 's' && starts[size + 1]))
                     : starts[0] || size >= LONG_TERM)
            return true;
    }
    return false;
}

bool words_have(const Words *words, const char *terms) {
    while (*terms) {
        size_t size = strcspn(terms, " ");
        if (size && has_term(words, terms, size)) return true;
        terms += size + (terms[size] == ' ');
    }
    return false;
}

int32_t words_pick(const Words *words, const WordRule *rules, int32_t otherwise) {
    for (; rules->terms; rules++)
        if (words_have(words, rules->terms)) return rules->value;
    return otherwise;
}

static Span stem_of(const char *path) {
    const char *name = text_or_empty(path);
    for (const char *c = name; *c; c++)
        if (*c == '\\' || *c == '/') name = c + 1;
    return span_trim((Span){name, strcspn(name, ".")});
}

Clues clues_of(const char *path, const char *name) { return (Clues){words_of_span(stem_of(path)), words_of(name)}; }
bool clues_have(const Clues *clues, const char *terms) {
    return words_have(&clues->file, terms) || words_have(&clues->name, terms);
}

int32_t clues_pick(const Clues *clues, const WordRule *rules, int32_t otherwise) {
    int32_t value = words_pick(&clues->file, rules, -1);
    return value >= 0 ? value : words_pick(&clues->name, rules, otherwise);
}

bool path_is_invisible(const char *path) {
    Span stem = stem_of(path);
    Words words = words_of_span(stem);
    return stem.size == 0 || (stem.size == 1 && !words.letters[0]) ||
           words_have(&words, "none. null. nothing. nomodel empty. blank. dummy invisible. blocker cameraprop") >
               words_have(&words, "crate cage cart");
}

uint8_t seed_of(const char *text, uint32_t number) {
    uint32_t hash = number * 2654435761U;
    for (const char *c = text_or_empty(text); *c; c++) hash = (hash ^ (uint8_t)ascii_lower(*c)) * 16777619U;
    return (uint8_t)(hash >> 13);
}
