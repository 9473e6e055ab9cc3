// Makes up the lines of a forgery.
#include "fuzz/saves_forgery.h"

#include <inttypes.h>

enum { MOST_LINES = 8, MOST_NEW_LINES = 6, MILD_LINES = 40, SMALL_NUMBERS = 32, POOL_WEIGHT = 3, DROP_ODDS = 4 };
enum { REFUSAL_ODDS = 32, SURE_SLOTS = 16 };

#define ONE_OF(random, ...) \
    ((const char *[]){__VA_ARGS__}[random_below(random, COUNT_OF(((const char *[]){__VA_ARGS__})))])

// The ids and the codes that the object holds anywhere, to be put in the wrong places.
typedef struct Forger {
    Random *random;
    IdArray ids, codes;
    bool is_mild; // it leaves lists, ids and codes alone, so that many lines together are seldom refused
} Forger;

static void *item_of(const Field *field, const void *owner, int32_t index) {
    if (field->shape != SHAPE_POOL)
        return field_values(field, owner, &(int32_t){0}) + (size_t)index * field->type->size;
    Id *object = any_pool_slot(field_pool(field, owner), index);
    return id_is_live(*object) ? object : NULL;
}

static int32_t count_items(const Field *field, const void *owner) {
    int32_t count = 0;
    if (field->shape == SHAPE_POOL) return field_pool(field, owner)->slot_count;
    if (field->shape != SHAPE_DERIVED) field_values(field, owner, &count);
    return count;
}

static void gather(Forger *forger, const Schema *schema, const void *value) {
    if (schema == &u64_schema && id_is_live(*(const Id *)value)) array_push(&forger->ids, *(const Id *)value);
    if (schema == &u32_schema && *(const Rawcode *)value >= RAWCODE("A000"))
        array_push(&forger->codes, *(const Rawcode *)value);
    for (const Field *field = schema->fields; field && field < schema->fields + schema->field_count; field++)
        for (int32_t i = 0, count = int_min(count_items(field, value), SMALL_NUMBERS); i < count; i++)
            if (item_of(field, value, i)) gather(forger, field->type, item_of(field, value, i));
}

// About how many different values lie under it, so that each is as likely to be picked.
static int32_t weigh(const Field *field, const void *owner) {
    if (field->shape == SHAPE_DERIVED) return 0;
    const void *first = field->shape == SHAPE_POOL  ? any_pool_next(field_pool(field, owner), NULL)
                        : count_items(field, owner) ? item_of(field, owner, 0)
                                                    : NULL;
    int32_t weight = 1;
    for (int32_t f = 0; first && f < field->type->field_count; f++) weight += weigh(&field->type->fields[f], first);
    if (first && field->shape == SHAPE_POOL) weight *= POOL_WEIGHT;
    return first && field->shape != SHAPE_INLINE ? weight + POOL_WEIGHT : weight;
}

static const Field *pick_field(Random *random, const Schema *schema, const void *owner) {
    const Field *picked = NULL;
    for (int32_t f = 0, total = 0; f < schema->field_count; f++) {
        int32_t weight = weigh(&schema->fields[f], owner);
        if (random_below(random, total += weight) < weight) picked = &schema->fields[f];
    }
    return picked;
}

static char *copy(const char *text) { return text_format("%s", text); }

static char *make_integer(Forger *forger, const Schema *type, const void *value) {
    Random *random = forger->random;
    uint64_t now = 0;
    memcpy(&now, value, type->size);
    const IdArray *known = type == &u64_schema ? &forger->ids : now >= RAWCODE("A000") ? &forger->codes : NULL;
    if (known && known->count && type != &i64_schema && random_below(random, 4))
        return text_format("0x%" PRIx64, known->items[random_below(random, known->count)]);
    if (random_below(random, 2))
        return text_format("%d", random_below(random, 1 + random_below(random, SMALL_NUMBERS)));
    if (!random_below(random, 4))
        return text_format("%" PRIu64, now ^ (uint64_t)1 << random_below(random, 8 * (int32_t)type->size));
    if (type == &i64_schema)
        return copy(
            ONE_OF(random, "-1", "-70000000000000000", "4611686018427387903", "1000000", "9223372036854775807"));
    return copy(ONE_OF(random, "-1", "-1000", "255", "100000", "2147483647", "-2147483648", "1073741824"));
}

static char *make_value(Forger *forger, const Schema *type, const void *value, Allowed allowed) {
    Random *random = forger->random;
    if (type->kind == SCHEMA_BOOL) return text_format("%d", !*(const bool *)value);
    if (type->kind == SCHEMA_TEXT) return copy(ONE_OF(random, "null", "null", "", "%s|c\xFF", "12:x"));
    // Mostly, what is allowed: the rest is refused at once, and wastes the other lines.
    if (allowed.rule == VALUE_IS_SLOT) allowed = (Allowed){VALUE_BETWEEN, .low = allowed.low, .high = SURE_SLOTS - 1};
    if (allowed.rule == ANY_VALUE && type == &i64_schema)
        allowed = (Allowed){VALUE_BETWEEN, .low = -0x1p56, .high = 0x1p56};
    if (allowed.rule == VALUE_BETWEEN && (forger->is_mild || random_below(random, REFUSAL_ODDS))) {
        double span = fmin(allowed.high - allowed.low, SMALL_NUMBERS) + 1, low = fmax(allowed.low, -3e38);
        double choices[] = {low, fmin(allowed.high, 3e38), fmax(low, 0) + floor(random_fraction(random) * span)};
        return text_format("%.0f", choices[int_min(random_below(random, 4), 2)]);
    }
    if (type->kind != SCHEMA_FLOAT) return make_integer(forger, type, value);
    return copy(
        ONE_OF(random, "nan", "nan", "inf", "-inf", "0", "-1", "3e38", "-3e38", "1e-30", "1e9", "-5000", "700"));
}

static void append(Bytes *out, char *text) {
    bytes_append(out, text, strlen(text));
    free(text);
}

static bool is_mild_for(const Schema *type, const void *value) {
    return type != &u64_schema && type != &text_schema &&
           (type != &u32_schema || *(const Rawcode *)value < RAWCODE("A000"));
}

// False when the line is left unfinished.
static bool add_line(Forger *forger, const Schema *schema, const void *owner, Allowed outer, Bytes *out) {
    Random *random = forger->random;
    const Field *field = pick_field(random, schema, owner);
    int32_t count = count_items(field, owner), index = random_below(random, count);
    const void *value = count ? item_of(field, owner, index) : NULL;
    Allowed allowed = field->allowed.rule ? field->allowed : outer;
    append(out,
           field->shape != SHAPE_INLINE || count > 1 ? text_format("%s[%d]", field->name, index) : copy(field->name));
    if (!value || (field->shape != SHAPE_INLINE && random_below(random, weigh(field, owner)) < POOL_WEIGHT)) {
        if (forger->is_mild) return false;
        append(out, copy(ONE_OF(random, " -\n", " -\n", " +\n", " +\n", " # 0\n", " # 3\n", " # 40\n")));
    } else if (field->type->kind == SCHEMA_STRUCT) {
        append(out, copy("."));
        return add_line(forger, field->type, value, allowed, out);
    } else {
        if (forger->is_mild && !is_mild_for(field->type, value)) return false;
        append(out, copy(" = "));
        append(out, make_value(forger, field->type, value, allowed));
        append(out, copy("\n"));
    }
    return true;
}

void forgery_mutate(const Schema *schema, const void *object, Bytes *input, Random *random) {
    Forger forger = {.random = random, .is_mild = random_below(random, 2)};
    if (!forger.is_mild) gather(&forger, schema, object);
    Bytes out = {0};
    Span rest = span_of_bytes(input), line;
    for (int32_t kept = 0; kept < MOST_LINES && span_split(&rest, '\n', &line);) {
        if (kept && (!line.size || !random_below(random, DROP_ODDS))) continue;
        append(&out, text_format("%.*s\n", SPAN_ARGS(line)));
        kept++;
    }
    for (int32_t left = 1 + random_below(random, forger.is_mild ? MILD_LINES : MOST_NEW_LINES); left > 0; left--) {
        int32_t before = out.count;
        if (!add_line(&forger, schema, object, (Allowed){0}, &out)) out.count = before;
    }
    array_free(&forger.ids);
    array_free(&forger.codes);
    array_free(input);
    *input = out;
}
