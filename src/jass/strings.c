// Interned strings. Ids are given out lowest first, so they depend on nothing but the saved memory.
#include "jass/machine.h"

#include <xxhash.h>

enum {
    STRING_OVERHEAD = 48, // roughly what a string costs beyond its text
    FIRST_SLOT_COUNT = 256,
    LEAST_COLLECTED_BYTES = 256 << 10,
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

static uint32_t hash_text(Span text) { return (uint32_t)XXH3_64bits(text.data, text.size); }

// The slot that holds the text, or the empty one where it belongs.
static StringSlot *find_slot(const JassVm *vm, Span text, uint32_t hash) {
    for (uint32_t i = hash;; i++) {
        StringSlot *slot = &vm->strings.slots[i & (vm->strings.capacity - 1)];
        if (!slot->string || (slot->hash == hash && span_equals(jass_string_text(vm, slot->string), text))) return slot;
    }
}

// Also drops the slots of strings that were freed, if asked to look for them.
static void rebuild_slots(JassVm *vm, uint32_t capacity, bool drop_freed) {
    StringIndex *index = &vm->strings;
    StringSlot *slots = memory_new(capacity, sizeof *slots);
    for (uint32_t old = 0; old < index->capacity; old++) {
        StringSlot slot = index->slots[old];
        if (!slot.string || (drop_freed && !jass_string_text(vm, slot.string).data)) continue;
        uint32_t i = slot.hash;
        while (slots[i & (capacity - 1)].string) i++;
        slots[i & (capacity - 1)] = slot;
    }
    free(index->slots);
    index->slots = slots;
    index->capacity = capacity;
}

static uint32_t capacity_for(uint32_t count) {
    uint32_t capacity = FIRST_SLOT_COUNT;
    while (capacity / 2 <= count) capacity *= 2;
    return capacity;
}

static void fill_slot(JassVm *vm, StringSlot *slot, uint32_t hash, StringId string) {
    *slot = (StringSlot){hash, string};
    if (++vm->strings.count >= vm->strings.capacity / 2) rebuild_slots(vm, vm->strings.capacity * 2, false);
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
    StringSlot *slot = find_slot(vm, text, hash);
    if (slot->string) return slot->string;
    // As in retail, a string ends at its first zero byte.
    const char *zero = memchr(text.data, 0, text.size);
    if (zero) return intern(vm, (Span){text.data, (size_t)(zero - text.data)});
    if (!machine_has_room(vm, (int64_t)text.size + STRING_OVERHEAD)) return 0;
    StringId string = add_string(vm, text);
    fill_slot(vm, slot, hash, string);
    return string;
}

StringId jass_string_new(JassVm *vm, Span text) {
    if (text.size != 1) return intern(vm, text.size ? text : span_of(""));
    StringId *cached = &vm->strings.single_bytes[(uint8_t)text.data[0]];
    if (!*cached) *cached = intern(vm, text);
    return *cached;
}

StringId machine_join_strings(JassVm *vm, StringId left, StringId right) {
    Span first = jass_string_text(vm, left), second = jass_string_text(vm, right);
    if (!machine_has_room(vm, (int64_t)(first.size + second.size))) return 0;
    Bytes *joined = &vm->strings.scratch;
    joined->count = 0;
    bytes_append(joined, first.data, first.size);
    bytes_append(joined, second.data, second.size);
    return jass_string_new(vm, span_of_bytes(joined));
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
    int64_t new_bytes = vm->memory->new_bytes;
    return new_bytes >= LEAST_COLLECTED_BYTES && new_bytes >= jass_memory_used(vm) / 2;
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
    rebuild_slots(vm, capacity_for(vm->strings.count), true);
    memset(vm->strings.single_bytes, 0, sizeof vm->strings.single_bytes);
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
        StringSlot *slot = find_slot(vm, text, hash);
        if (slot->string) return false;
        fill_slot(vm, slot, hash, string);
    }
    return true;
}

void machine_free_string_index(JassVm *vm) {
    free(vm->strings.slots);
    array_free(&vm->strings.free_places);
    array_free(&vm->strings.scratch);
}
