// Region enter and leave events. As in retail, the filter runs at once and the trigger a moment later.
#include "natives/script/events.h"
#include "natives/script/script.h"

enum { FEW_PARTS = 8 };

static bool queue_if_accepted(Script *script, Registration *registration, UNUSED Responses *responses,
                              const void *unit) {
    Id id = registration->id;
    if (!filter_accepts(script, registration->filter, unit)) return false;
    if (script->crossings.count == 0) alarm_set(script->world, SHORTEST_TIMER, ALARM_SCRIPT, 0, 0);
    Crossing crossing = {id, handle_of(script, unit)};
    array_push(&script->crossings, crossing);
    return false;
}

enum { BANDS = 64, WORD_BITS = 64 };

// Beyond the map, the nearest. Only the order matters: a greater coordinate never has a lower band.
static int32_t band_at(float offset, float bands_per_unit) {
    return (int32_t)float_clamp(offset * bands_per_unit, 0, BANDS - 1);
}

// Those along y come after those along x, and each axis has one more past its end.
static uint64_t *column_at(const RegionBands *bands, Vec2 point) {
    return bands->bits.items + (size_t)band_at(point.x - bands->origin.x, bands->bands_per_unit.x) * bands->words;
}

static uint64_t *row_at(const RegionBands *bands, Vec2 point) {
    int32_t band = BANDS + 1 + band_at(point.y - bands->origin.y, bands->bands_per_unit.y);
    return bands->bits.items + (size_t)band * bands->words;
}

// A region flips its bit where it begins and past where it ends, so a large one costs no more than a small one.
static void index_regions(Script *script) {
    RegionBands *bands = &script->region_bands;
    Box map = world_bounds(script->world);
    int32_t words = bands->words = script->watched_regions.count / WORD_BITS + 1;
    bands->origin = map.min;
    bands->bands_per_unit = (Vec2){BANDS / (map.max.x - map.min.x), BANDS / (map.max.y - map.min.y)};
    array_resize(&bands->bits, 2 * (BANDS + 1) * words);
    for (int32_t i = 0; i < script->watched_regions.count; i++) {
        const Region *region = pool_get(&script->regions, script->watched_regions.items[i]);
        if (!region) continue;
        uint64_t *edges[] = {column_at(bands, region->bounds.min), column_at(bands, region->bounds.max) + words,
                             row_at(bands, region->bounds.min), row_at(bands, region->bounds.max) + words};
        for (int32_t e = 0; e < COUNT_OF(edges); e++) edges[e][i / WORD_BITS] ^= 1ULL << i % WORD_BITS;
    }
    for (int32_t i = words; i < bands->bits.count; i++) bands->bits.items[i] ^= bands->bits.items[i - words];
}

// The highest index below `end` of a watched region that may hold either point, or -1.
static int32_t next_near(Script *script, int32_t end, Vec2 a, Vec2 b) {
    const RegionBands *bands = &script->region_bands;
    int32_t last = int_min(end, script->watched_regions.count) - 1;
    if (last < 0) return -1;
    if (!bands->bits.count) index_regions(script);
    const uint64_t *a_column = column_at(bands, a), *a_row = row_at(bands, a);
    const uint64_t *b_column = column_at(bands, b), *b_row = row_at(bands, b);
    uint64_t wanted = ~0ULL >> (WORD_BITS - 1 - last % WORD_BITS);
    for (int32_t word = last / WORD_BITS; word >= 0; word--, wanted = ~0ULL) {
        uint64_t near = ((a_column[word] & a_row[word]) | (b_column[word] & b_row[word])) & wanted;
        if (near) return word * WORD_BITS + WORD_BITS - 1 - __builtin_clzll(near);
    }
    return -1;
}

void crossings_note(Script *script, const Unit *unit, const Vec2 *from) {
    Vec2 to = unit_position(unit);
    if (!script_spend(script, script->watched_regions.count * 2LL, USE_NONE)) return;
    // Newest region first. Filters may change the list.
    for (int32_t i = INT32_MAX; (i = next_near(script, i, to, from ? *from : to)) >= 0;) {
        const Region *region = pool_get(&script->regions, script->watched_regions.items[i]);
        if (!region) continue;
        bool is_intricate = region->parts.count > FEW_PARTS &&
                            (box_contains(region->bounds, to) || (from && box_contains(region->bounds, *from)));
        if (is_intricate && !script_spend(script, region->parts.count, USE_NONE)) return;
        bool is_in = region_contains(region, to), was_in = from && region_contains(region, *from);
        if (is_in != was_in)
            audience_fire(script, region->id, is_in ? ON_ENTER_REGION : ON_LEAVE_REGION, &(Responses){0},
                          queue_if_accepted, unit);
    }
}

void crossings_fire(Script *script) {
    __typeof__(script->crossings) due = script->crossings;
    memset(&script->crossings, 0, sizeof script->crossings);
    array_each (crossing, &due) {
        const Registration *registration = pool_get(&script->registrations, crossing->registration);
        if (!registration || script->ration.is_spent) continue;
        const Unit *unit = script_object(script, crossing->unit, KIND_UNIT);
        Responses responses = {.subject = crossing->unit, .player = unit ? handle_of(script, unit->owner) : 0};
        responses.source = handle_of(script, pool_get(&script->regions, registration->subject));
        registration_fire(script, registration, &responses);
    }
    array_free(&due);
}
