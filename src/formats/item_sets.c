#include "formats/item_sets.h"

#include "base/maths.h"
#include "formats/scan.h"

ItemSets item_sets_read(Reader *reader, ChanceOrder order, Arena *arena) {
    int32_t set_count = read_count(reader, 4);
    if (set_count == 0) return (ItemSets){0};
    ItemSet *sets = arena_new(arena, ItemSet, set_count);
    for (int32_t s = 0; s < set_count; s++) {
        int32_t count = read_count(reader, 8);
        ItemChance *chances = arena_new(arena, ItemChance, count);
        for (int32_t i = 0; i < count; i++) {
            if (order == ITEM_FIRST) chances[i].item = read_rawcode(reader);
            chances[i].percent = int_clamp(read_i32(reader), 0, 100);
            if (order == PERCENT_FIRST) chances[i].item = read_rawcode(reader);
        }
        sets[s] = (ItemSet){chances, count};
    }
    return (ItemSets){sets, set_count};
}
