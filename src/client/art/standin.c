#include "client/art/choose/words.h"
#include "client/art/models/models.h"

#define SHAPE_ROW(NAME, name, family, size) [SHAPE_##NAME] = {#name, build_##name, FAMILY_##family, size},
static const struct {
    const char *name;
    void (*build)(Kit *kit);
    Family family;
    float natural_size;
} shapes[SHAPE_COUNT] = {EACH_SHAPE(SHAPE_ROW)};

Family shape_family(Shape shape) { return shapes[shape].family; }
float shape_natural_size(Shape shape) { return shapes[shape].natural_size; }
const char *standin_shape_name(int32_t index) {
    return index >= 0 && index + 1 < SHAPE_COUNT ? shapes[index + 1].name : NULL;
}
StandIn standin_of_rally_flag(void) { return (StandIn){.shape = SHAPE_FLAG, .traits = TRAIT_FIXED}; }

bool standin_named(const char *name, StandIn *standin) {
    static const WordRule traits[] = {{"hero", TRAIT_HERO},       {"robed", TRAIT_ROBED},  {"winged", TRAIT_WINGED},
                                      {"centaur", TRAIT_CENTAUR}, {"snowy", TRAIT_SNOWY},  {"broken", TRAIT_BROKEN},
                                      {"wooden", TRAIT_WOODEN},   {"doodad", TRAIT_FIXED}, {0}};
    static const uint8_t usual_gear[SHAPE_COUNT] = {
        [SHAPE_WORKER] = GEAR_PICK,  [SHAPE_MELEE] = GEAR_SWORD, [SHAPE_RANGED] = GEAR_BOW,
        [SHAPE_CASTER] = GEAR_STAFF, [SHAPE_GIANT] = GEAR_CLUB,  [SHAPE_SIEGE] = GEAR_CLUB};
    size_t length = strcspn(name, ".");
    Shape shape = SHAPE_WORKER;
    while (shape < SHAPE_COUNT && !span_equals_any_case(span_of(shapes[shape].name), (Span){name, length})) shape++;
    if (shape == SHAPE_COUNT) return false;

    Words words = words_of(name + length);
    *standin = (StandIn){.shape = shape,
                         .folk = words_pick(&words, folk_words, FOLK_HUMAN),
                         .gear = words_pick(&words, gear_words, usual_gear[shape]),
                         .breed = words_pick(&words, breed_words, BREED_NONE),
                         .hue = words_pick(&words, hue_words, HUE_NONE),
                         .tier = words_have(&words, "third") ? 2 : words_have(&words, "second")};
    for (const WordRule *rule = traits; rule->terms; rule++)
        if (words_have(&words, rule->terms)) standin->traits |= rule->value;
    for (const char *digit = name; *digit; digit++)
        if (ascii_is_digit(*digit)) standin->seed = (uint8_t)(standin->seed * 10 + *digit - '0');
    return true;
}

Mdx standin_build(StandIn standin, Arena *arena) {
    if (standin_is_nothing(standin)) return (Mdx){0};
    Kit kit;
    kit_start(&kit, standin);
    shapes[standin.shape].build(&kit);
    return kit_finish(&kit, arena);
}
