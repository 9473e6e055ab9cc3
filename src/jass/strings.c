// Interned strings. Ids are given out lowest first, so they depend on nothing but the saved memory.
#include "jass/machine.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

enum {
    STRING_OVERHEAD = 48, // roughly what a string costs beyond its text
    FIRST_SLOT_COUNT = 256,
    SLOTS_ALWAYS_KEPT = 8192, // a smaller index would only have to grow again before the next collection
};

// NULL for null, a literal, or an id that names nothing.
static JassString *made_string(const JassVm *vm, StringId string) {
    uint32_t place = (uint32_t)string - (uint32_t)vm->memory->literal_count - 1;
    if (place >= (uint32_t)vm->memory->strings.count) return NULL;
    JassString *made = &vm->memory->strings.items[place];
    return made->text ? made : NULL;
}

Span jass_string_text(const JassVm *vm, StringId string) {
    if (string > 0 && string <= vm->memory->literal_count) return vm->program->literals.items[string - 1];
    const JassString *made = made_string(vm, string);
    return made ? (Span){made->text, (size_t)made->size} : (Span){0};
}

static uint32_t hash_text(Span text) { return (uint32_t)XXH3_64bits_withSeed(text.data, text.size, lookup_seed()); }

static uint8_t tag_of(uint32_t hash) { return (uint8_t)(hash >> 24 | 1); }

// Zero when there is none.
static StringId find_string(const JassVm *vm, Span text, uint32_t hash) {
    const StringIndex *index = &vm->strings;
    uint32_t mask = index->capacity - 1;
    __builtin_prefetch(&index->slots[hash & mask]);
    for (uint32_t i = hash & mask; index->tags[i]; i = (i + 1) & mask) {
        if (index->tags[i] != tag_of(hash) || index->slots[i].hash != hash) continue;
        if (span_equals(jass_string_text(vm, index->slots[i].string), text)) return index->slots[i].string;
    }
    return 0;
}

static void place_slot(StringIndex *index, StringSlot slot) {
    uint32_t mask = index->capacity - 1, i = slot.hash & mask;
    while (index->tags[i]) i = (i + 1) & mask;
    index->tags[i] = tag_of(slot.hash);
    index->slots[i] = slot;
}

// Also drops the slots of strings that were freed, if asked to look for them.
static void rebuild_slots(JassVm *vm, uint32_t capacity, bool drop_freed) {
    StringIndex *index = &vm->strings;
    uint8_t *tags = index->tags;
    StringSlot *slots = index->slots;
    uint32_t old_capacity = index->capacity;
    index->tags = memory_new(capacity, 1);
    index->slots = memory_resize(NULL, capacity, sizeof *slots);
    index->capacity = capacity;
    for (uint32_t i = 0; i < old_capacity; i++)
        if (tags[i] && (!drop_freed || jass_string_text(vm, slots[i].string).data)) place_slot(index, slots[i]);
    free(tags);
    free(slots);
}

static bool is_crowded(uint32_t count, uint32_t capacity) { return count >= capacity / 4 * 3; }

static uint32_t capacity_for(uint32_t count) {
    uint32_t capacity = FIRST_SLOT_COUNT;
    while (is_crowded(count, capacity)) capacity *= 2;
    return capacity;
}

static void index_string(JassVm *vm, uint32_t hash, StringId string) {
    place_slot(&vm->strings, (StringSlot){hash, string});
    if (is_crowded(++vm->strings.count, vm->strings.capacity)) rebuild_slots(vm, vm->strings.capacity * 2, false);
}

static StringId add_string(JassVm *vm, Span text) {
    JassMemory *memory = vm->memory;
    if (!vm->strings.free_places.count) array_push(&memory->strings, (JassString){0});
    int32_t place = vm->strings.free_places.count ? array_pop(&vm->strings.free_places) : memory->strings.count - 1;
    char *copy = memory_resize(NULL, text.size + 1, 1);
    memcpy(copy, text.data, text.size);
    copy[text.size] = 0;
    memory->strings.items[place] = (JassString){.text = copy, .size = (int32_t)text.size};
    memory->new_bytes += (int64_t)text.size + STRING_OVERHEAD;
    vm->string_bytes += (int64_t)text.size + STRING_OVERHEAD;
    return memory->literal_count + 1 + place;
}

static StringId intern(JassVm *vm, Span text) {
    uint32_t hash = hash_text(text);
    StringId string = find_string(vm, text, hash);
    if (string) return string;
    // As in retail, a string ends at its first zero byte.
    const char *zero = memchr(text.data, 0, text.size);
    if (zero) return intern(vm, (Span){text.data, (size_t)(zero - text.data)});
    if (!machine_has_room(vm, (int64_t)text.size + STRING_OVERHEAD)) return 0;
    string = add_string(vm, text);
    index_string(vm, hash, string);
    return string;
}

StringId jass_string_new(JassVm *vm, Span text) {
    if (text.size >= sizeof(uint64_t)) return intern(vm, text);
    uint64_t packed = 1;
    for (size_t i = 0; i < text.size; i++) packed = packed << 8 | (uint8_t)text.data[i];
    ShortString *recent = &vm->strings.recent[packed * 0x9E3779B97F4A7C15ULL >> (64 - RECENT_STRING_BITS)];
    if (recent->packed == packed) return recent->string;
    StringId string = intern(vm, text.size ? text : span_of(""));
    if (string) *recent = (ShortString){packed, string};
    return string;
}

StringId machine_join_strings(JassVm *vm, StringId left, StringId right) {
    Span first = jass_string_text(vm, left), second = jass_string_text(vm, right);
    if (!machine_has_room(vm, (int64_t)(first.size + second.size))) return 0;
    if (first.size == 0 || second.size == 0)
        return first.size ? left : second.data ? right : jass_string_new(vm, first);
    Bytes *joined = &vm->strings.scratch;
    array_reserve(joined, (int32_t)(first.size + second.size));
    memcpy(joined->items, first.data, first.size);
    memcpy(joined->items + first.size, second.data, second.size);
    return jass_string_new(vm, (Span){(const char *)joined->items, first.size + second.size});
}

void machine_pin_string(JassVm *vm, StringId string) {
    JassString *made = made_string(vm, string);
    if (made) made->pinned = true;
}

void jass_mark_string(JassVm *vm, StringId string) {
    JassString *made = made_string(vm, string);
    if (made) made->marked = true;
}

bool jass_wants_collection(const JassVm *vm) {
    // Waiting until the garbage may be half of everything keeps the cost per string constant.
    int64_t new_bytes = vm->memory->new_bytes, used = jass_memory_used(vm);
    return new_bytes >= LEAST_COLLECTED_BYTES &&
           (new_bytes >= used / 2 || new_bytes >= vm->memory_limit - vm->host_bytes - used);
}

static void list_free_places(JassVm *vm) {
    vm->strings.free_places.count = 0;
    for (int32_t place = vm->memory->strings.count - 1; place >= 0; place--)
        if (!vm->memory->strings.items[place].text) array_push(&vm->strings.free_places, place);
}

void jass_sweep_strings(JassVm *vm) {
    JassMemory *memory = vm->memory;
    uint32_t count_before = vm->strings.count;
    array_each (string, &memory->strings) {
        if (string->text && !string->marked && !string->pinned) {
            vm->string_bytes -= string->size + STRING_OVERHEAD;
            vm->strings.count--;
            text_set(&string->text, NULL);
        }
        string->marked = false;
    }
    memory->new_bytes = 0;
    memory->waiting_bytes = vm->marked_thread_bytes;
    vm->marked_thread_bytes = 0;
    if (vm->strings.count == count_before) return;

    while (memory->strings.count && !array_last(&memory->strings)->text) memory->strings.count--;
    list_free_places(vm);
    uint32_t expected = 2 * vm->strings.count + SLOTS_ALWAYS_KEPT;
    rebuild_slots(vm, capacity_for(expected < count_before ? expected : count_before), true);
    memset(vm->strings.recent, 0, sizeof vm->strings.recent);
    array_free(&vm->strings.scratch);
}

bool machine_index_strings(JassVm *vm) {
    JassMemory *memory = vm->memory;
    array_each (string, &memory->strings) {
        string->marked = false;
        if (!string->text) continue;
        string->size = (int32_t)strlen(string->text);
        vm->string_bytes += (int64_t)string->size + STRING_OVERHEAD;
    }
    list_free_places(vm);
    StringId last = memory->literal_count + memory->strings.count;
    rebuild_slots(vm, capacity_for((uint32_t)last), false);
    for (StringId string = 1; string <= last; string++) {
        Span text = jass_string_text(vm, string);
        if (!text.data) continue;
        uint32_t hash = hash_text(text);
        if (find_string(vm, text, hash)) return false;
        index_string(vm, hash, string);
    }
    return true;
}

void machine_unshare_string_index(JassVm *vm) {
    StringIndex *index = &vm->strings;
    index->tags = memory_copy(index->tags, index->capacity, sizeof *index->tags);
    index->slots = memory_copy(index->slots, index->capacity, sizeof *index->slots);
    array_unshare(&index->free_places);
    index->scratch = (Bytes){0};
}

void machine_free_string_index(JassVm *vm) {
    free(vm->strings.tags);
    free(vm->strings.slots);
    array_free(&vm->strings.free_places);
    array_free(&vm->strings.scratch);
}
