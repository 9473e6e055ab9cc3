#include "natives/native.h"

StringId native_I2S(Script *script, int32_t value) {
    char digits[11], *end = digits + sizeof digits, *start = end;
    uint32_t rest = value < 0 ? 0U - (uint32_t)value : (uint32_t)value;
    do *--start = (char)('0' + rest % 10);
    while (rest /= 10);
    if (value < 0) *--start = '-';
    return jass_string_new(script->vm, (Span){start, (size_t)(end - start)});
}

int32_t native_S2I(const char *text) {
    while (*text == ' ') text++;
    bool negative = *text == '-';
    if (negative || *text == '+') text++;
    int64_t value = 0;
    for (; ascii_is_digit(*text) && value <= INT32_MAX; text++) value = value * 10 + (*text - '0');
    return int_clamp(negative ? -value : value, INT32_MIN, INT32_MAX);
}

int32_t native_StringLength(LongSpan text) { return (int32_t)text.size; }

Span native_SubString(Script *script, LongSpan text, int32_t start, int32_t end) {
    int32_t size = (int32_t)text.size;
    start = int_clamp(start, 0, size);
    int32_t length = (end < start || end > size ? size : end) - start;
    if (length > SHORT_TEXT && !script_spend(script, length / 4, USE_NONE)) length = 0;
    return (Span){text.data + start, (size_t)length};
}

StringId native_StringCase(Script *script, LongSpan text, bool upper) {
    if (!script_spend(script, (int64_t)text.size, USE_NONE)) return 0;
    char *changed = text_from_span(text);
    for (size_t i = 0; i < text.size; i++) changed[i] = (upper ? ascii_upper : ascii_lower)(changed[i]);
    StringId result = jass_string_new(script->vm, (Span){changed, text.size});
    free(changed);
    return result;
}

// The mixing step of Bob Jenkins's lookup2. Each round reworks one word from the other two.
static void mix(uint32_t words[3]) {
    static const int shifts[] = {13, 8, 13, 12, 16, 5, 3, 10, 15};
    for (int round = 0; round < COUNT_OF(shifts); round++) {
        uint32_t next = words[(round + 1) % 3], last = words[(round + 2) % 3];
        words[round % 3] =
            (words[round % 3] - next - last) ^ (round % 3 == 1 ? last << shifts[round] : last >> shifts[round]);
    }
}

int32_t native_StringHash(Script *script, LongSpan text) {
    if (text.size == 0 || !script_spend(script, (int64_t)text.size, USE_NONE)) return 0;
    uint32_t words[3] = {0x9E3779B9, 0x9E3779B9, 0};
    size_t whole_blocks = text.size - text.size % 12;
    for (size_t i = 0; i < text.size; i++) {
        uint32_t byte = (uint8_t)(text.data[i] == '/' ? '\\' : ascii_upper(text.data[i]));
        size_t word = i % 12 / 4;
        // In the last block, the low byte of the third word is left for the length.
        words[word] += byte << 8 * (i % 4 + (i >= whole_blocks && word == 2));
        if (i % 12 == 11) mix(words);
    }
    words[2] += (uint32_t)text.size;
    mix(words);
    return (int32_t)words[2];
}

const char *native_GetLocalizedString(Script *script, const char *key) {
    const char *text = content_interface_string(script->world->content, key);
    if (text && !script_take_text(script, strlen(text))) return NULL;
    return text ? text : script_shown_text(script, key);
}

// The interface's texts mark their hotkey with a colour code: "|cffffcc00C|rontinue".
int32_t native_GetLocalizedHotkey(const World *world, const char *key) {
    const char *text = text_or_empty(content_interface_string(world->content, key));
    for (; strnlen(text, 11) > 10; text++)
        if (text[0] == '|' && ascii_lower(text[1]) == 'c') return (uint8_t)ascii_upper(text[10]);
    return 0;
}

const char *native_GetObjectName(const World *world, Rawcode id) {
    const Content *content = world->content;
    const void *rows[] = {content_unit(content, id),    content_item(content, id),         content_ability(content, id),
                          content_upgrade(content, id), content_destructable(content, id), content_buff(content, id)};
    for (int32_t i = 0; i < COUNT_OF(rows); i++)
        if (rows[i]) return ((const Row *)rows[i])->name;
    return id ? "Default string" : NULL;
}

// The engine's own texts are American English.
const char *native_BlzGetLocale(void) { return "enUS"; }
