#include "client/hud/card/tips.h"

#include <stdio.h>

// A reference's field, such as "DataB2": its letters, and the level or weapon after them.
typedef struct FieldName {
    Span word;
    int32_t number;
} FieldName;

typedef struct NamedValue {
    const char *word;
    float value;
} NamedValue;

static FieldName split_field(Span field) {
    FieldName name = {span_trim(field), 0};
    for (int32_t place = 1; name.word.size && place <= 1000; place *= 10, name.word.size--) {
        char last = name.word.data[name.word.size - 1];
        if (!ascii_is_digit(last)) break;
        name.number += (last - '0') * place;
    }
    return name;
}

static float find_value(const NamedValue *values, int32_t count, Span word) {
    for (int32_t i = 0; i < count; i++)
        if (span_equals_any_case(word, span_of(values[i].word))) return values[i].value;
    return NAN;
}

static float ability_value(const AbilityType *type, FieldName field) {
    int32_t cell = -1;
    if (field.word.size == 5 && span_equals_any_case((Span){field.word.data, 4}, span_of("Data")))
        cell = ascii_upper(field.word.data[4]) - 'A';
    // Reign of Chaos writes the level and then the cell, as in "Data23".
    if (span_equals_any_case(field.word, span_of("Data"))) {
        cell = field.number % 10 - 1;
        field.number /= 10;
    }
    const AbilityLevel *level = &type->levels[int_clamp(field.number, 1, type->level_count) - 1];
    if (cell >= 0 && cell < ABILITY_DATA_COUNT) return level->data[cell];
    const NamedValue values[] = {{"Dur", level->duration},   {"HeroDur", level->hero_duration},
                                 {"Cool", level->cooldown},  {"Cost", level->mana_cost},
                                 {"Cast", level->cast_time}, {"Area", level->area},
                                 {"Rng", level->range}};
    return find_value(values, COUNT_OF(values), field.word);
}

static float unit_value(const Constants *constants, const UnitType *type, FieldName field) {
    const Weapon *weapon = &type->weapons[field.number == 2];
    float base = weapon->damage.base, dice = weapon->damage.count, hero = type->is_hero;
    const NamedValue values[] = {
        {"HP", type->max_life},
        {"realHP", type->max_life + hero * type->attributes[STRENGTH] * constants->life_per_strength},
        {"manaN", type->max_mana},
        {"realM", type->max_mana + hero * type->attributes[INTELLIGENCE] * constants->mana_per_intelligence},
        {"regenHP", type->life_regeneration},
        {"regenMana", type->mana_regeneration},
        {"def", type->armor},
        {"realdef", type->armor},
        {"spd", type->speed},
        {"level", type->level},
        {"goldcost", type->gold_cost},
        {"lumbercost", type->lumber_cost},
        {"fused", type->food_used},
        {"fmade", type->food_made},
        {"bldtm", type->build_time},
        {"sight", type->day_sight},
        {"mindmg", base + dice},
        {"maxdmg", base + dice * weapon->damage.sides},
        {"dmgplus", base},
        {"dice", dice},
        {"sides", weapon->damage.sides},
        {"cool", weapon->cooldown},
        {"rangeN", weapon->range},
        {"Farea", weapon->splash_radius[0]}};
    return find_value(values, COUNT_OF(values), field.word);
}

static float table_value(const Content *content, Rawcode id, FieldName field) {
    const AbilityType *ability = content_ability(content, id);
    const UnitType *unit = content_unit(content, id);
    const ItemType *item = content_item(content, id);
    const UpgradeType *upgrade = content_upgrade(content, id);
    if (ability) return ability_value(ability, field);
    if (unit) return unit_value(&content->constants, unit, field);
    if (item) {
        const NamedValue values[] = {
            {"uses", item->charges}, {"goldcost", item->gold_cost}, {"lumbercost", item->lumber_cost}};
        return find_value(values, COUNT_OF(values), field.word);
    }
    if (!upgrade) return NAN;
    const UpgradeEffect *effect = &upgrade->effects[int_clamp(field.number, 1, COUNT_OF(upgrade->effects)) - 1];
    const NamedValue values[] = {{"base", effect->base}, {"mod", effect->per_level}};
    return find_value(values, COUNT_OF(values), field.word);
}

static void append(Bytes *text, const char *part) { bytes_append(text, part, strlen(part)); }

static char *finish(Bytes *text) {
    bytes_append(text, "", 1);
    return (char *)text->items;
}

static void append_reference(Bytes *text, const Content *content, Span reference) {
    Span id = {0}, field = {0}, style = {0};
    span_split(&reference, ',', &id);
    span_split(&reference, ',', &field);
    span_split(&reference, ',', &style);
    double value = table_value(content, rawcode_parse(id), split_field(field));
    if (span_equals(style, span_of("%"))) value *= 100;
    char digits[32] = "?";
    if (!isnan(value)) snprintf(digits, sizeof digits, "%.9g", round(value * 100) / 100);
    append(text, digits);
}

char *tip_fill(const Content *content, const char *text) {
    enum { ID_SIZE = 4, LONGEST_REFERENCE = 64 };
    Bytes filled = {0};
    for (const char *next = text_or_empty(text); *next; next++) {
        const char *end = *next == '<' ? memchr(next, '>', strnlen(next, LONGEST_REFERENCE)) : NULL;
        if (end && end - next > ID_SIZE + 2 && next[ID_SIZE + 1] == ',') {
            append_reference(&filled, content, (Span){next + 1, (size_t)(end - next - 1)});
            next = end;
        } else {
            bytes_append(&filled, next, 1);
        }
    }
    return finish(&filled);
}

static char *plain_title(const CardButton *button) {
    const char *tip = text_or_empty(button->tip), *gap = strstr(tip, "%d");
    if (gap) return text_format("%.*s%d%s", (int)(gap - tip), tip, button->level, gap + 2);
    if (*tip) return text_from_span(span_of(tip));
    return text_format("%s%s%s", text_or_empty(button->verb), button->verb ? " " : "", text_or_empty(button->name));
}

char *tip_title(const Content *content, const CardButton *button) {
    char *plain = plain_title(button), *title = tip_fill(content, plain);
    free(plain);
    if (button->hotkey <= ' ' || button->hotkey > '~' || text_contains_any_case(title, "|c")) return title;
    char *marked = text_format("%s (|cffffcc00%c|r)", title, button->hotkey);
    free(title);
    return marked;
}

static const char *tech_name(const Content *content, Requirement needed) {
    const UpgradeType *upgrade = content_upgrade(content, needed.tech);
    if (upgrade) return upgrade->levels[int_clamp(needed.level, 1, upgrade->level_count) - 1].name;
    const UnitType *unit = content_unit(content, needed.tech);
    if (unit) return unit->row.name;
    static const char *const groups[][2] = {{"HERO", "A hero"},
                                            {"TALT", "An altar"},
                                            {"TWN1", "A town hall"},
                                            {"TWN2", "A second-tier town hall"},
                                            {"TWN3", "A third-tier town hall"}};
    for (int32_t i = 0; i < COUNT_OF(groups); i++)
        if (needed.tech == RAWCODE(groups[i][0])) return groups[i][1];
    return "Another building";
}

char *tip_needs(const World *world, const Player *player, const CardButton *button) {
    Bytes lines = {0};
    char figure[48];
    for (int32_t i = 0; i < button->requirements.count; i++) {
        Requirement needed = button->requirements.items[i];
        if (player_meets(world, player, (RequirementList){&needed, 1})) continue;
        append(&lines, "\n - ");
        append(&lines, tech_name(world->content, needed));
        snprintf(figure, sizeof figure, " (%d)", needed.level);
        if (needed.level > 1) append(&lines, figure);
    }
    snprintf(figure, sizeof figure, "\n - Hero level %d", button->hero_level);
    if (button->hero_level) append(&lines, figure);
    char *needs = lines.count ? text_format("Requires:%.*s", SPAN_ARGS(span_of_bytes(&lines))) : NULL;
    array_free(&lines);
    return needs;
}
