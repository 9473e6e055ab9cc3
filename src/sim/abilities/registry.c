#include "sim/world.h"

static void carry_items(const AbilityLevel *level, UnitStats *stats) {
    stats->inventory_size = int_clamp(float_to_int(level->data[0]), stats->inventory_size, INVENTORY_SLOTS);
}

static void be_invulnerable(UNUSED const AbilityLevel *level, UnitStats *stats) { stats->is_invulnerable = true; }
static void be_locust(UNUSED const AbilityLevel *level, UnitStats *stats) {
    stats->is_locust = stats->is_invulnerable = true;
}

static const Behaviour behaviours[] = {
    {"AInv", "holds items, which cannot be picked up by order or used", carry_items},
    {"Avul", NULL, be_invulnerable},
    {"Aloc", NULL, be_locust},
};

const Behaviour *behaviour_find(Rawcode code) {
    for (int32_t i = 0; i < COUNT_OF(behaviours); i++)
        if (RAWCODE(behaviours[i].code) == code) return &behaviours[i];
    return NULL;
}
