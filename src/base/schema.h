// One description of each state struct drives its set-up, release, save, load, copy, hash and diff.
//
//     SCHEMA(quest_schema, Quest, FIELD(Quest, id), FIELD(Quest, title), ARRAY_FIELD(Quest, items, u64_schema));
//
// Every member must be listed; tools/check-schemas enforces that. Saves match fields by name and hold enums by
// number, so keep a field's name, and append to enums.
#pragma once

#include "base/error.h"
#include "base/maths.h"
#include "base/pool.h"
#include "base/text.h"

// These two are written to saves.
typedef enum SchemaKind {
    SCHEMA_BOOL,
    SCHEMA_SIGNED,
    SCHEMA_UNSIGNED,
    SCHEMA_FLOAT,
    SCHEMA_TEXT,
    SCHEMA_STRUCT
} SchemaKind;
typedef enum FieldShape { SHAPE_INLINE, SHAPE_ARRAY, SHAPE_POOL, SHAPE_DERIVED } FieldShape;

// A schema_copy that is under way.
typedef struct Copying Copying;
// `owner` is the new struct, whose caches still point at the original's memory. The hook gives it its own.
typedef void CopyHook(const Copying *copying, void *owner);

// What a loaded value must be for the game to be safe with it. Those that are not given allow any.
typedef enum ValueRule { ANY_VALUE, VALUE_BETWEEN, VALUE_IS_SLOT, VALUE_IS_TEXT } ValueRule;
typedef struct Allowed {
    ValueRule rule;
    uint8_t pool_kind;
    double low, high;
} Allowed;

typedef struct Field {
    const char *name;
    const struct Schema *type;
    uint32_t offset, size;
    FieldShape shape;
    uint8_t pool_kind;
    bool is_link, is_scratch;
    bool local;      // may differ between the machines of one game, so the shared hash skips it
    const char *was; // its name in older saves, if that was another
    CopyHook *copy;
    Allowed allowed;
    int32_t most_items; // of an array or a pool; zero for any number
} Field;

typedef struct Schema {
    SchemaKind kind;
    uint32_t size;
    const Field *fields;
    int32_t field_count;
} Schema;

extern const Schema bool_schema, i8_schema, i16_schema, i32_schema, i64_schema, u8_schema, u16_schema, u32_schema,
    u64_schema, float_schema, text_schema, vec2_schema, box_schema, color_schema;

// clang-format off
#define SCHEMA_FOR(Type, schema) Type: &(schema), Type *: &(schema) // NOLINT(bugprone-macro-parentheses)
#define BASIC_SCHEMA(member) _Generic((member), \
    SCHEMA_FOR(bool, bool_schema), SCHEMA_FOR(float, float_schema), SCHEMA_FOR(char *, text_schema), \
    SCHEMA_FOR(int8_t, i8_schema), SCHEMA_FOR(int16_t, i16_schema), SCHEMA_FOR(int32_t, i32_schema), \
    SCHEMA_FOR(int64_t, i64_schema), SCHEMA_FOR(uint8_t, u8_schema), SCHEMA_FOR(uint16_t, u16_schema), \
    SCHEMA_FOR(uint32_t, u32_schema), SCHEMA_FOR(uint64_t, u64_schema), SCHEMA_FOR(Vec2, vec2_schema), \
    SCHEMA_FOR(Box, box_schema), SCHEMA_FOR(Color, color_schema))
#define FIELD_AT(Owner, member) .name = #member, .offset = offsetof(Owner, member), .size = sizeof(((Owner *)0)->member)

// Each may end with `.local = true` or `.was = "old_name"`.
// A number, enum, bool, Vec2, Box, Color or owned heap text (`char *`), or a fixed array of one of those.
#define FIELD(Owner, member, ...) {FIELD_AT(Owner, member), .type = BASIC_SCHEMA(((Owner *)0)->member), __VA_ARGS__}
// A struct, or a fixed array of anything.
#define STRUCT_FIELD(Owner, member, schema, ...) {FIELD_AT(Owner, member), .type = &(schema), __VA_ARGS__}
#define ARRAY_FIELD(Owner, member, schema, ...) \
    {FIELD_AT(Owner, member), .type = &(schema), .shape = SHAPE_ARRAY, __VA_ARGS__}
#define POOL_FIELD(Owner, member, schema, kind, ...) \
    {FIELD_AT(Owner, member), .type = &(schema), .shape = SHAPE_POOL, .pool_kind = (kind), __VA_ARGS__}

// Each may also end with one of these, which holds for every number in the field, and with `.most_items`.
// An int64_t with none is held to 2^56 either way, which as a Time is two thousand years.
#define BETWEEN(least, most) .allowed = {VALUE_BETWEEN, .low = (least), .high = (most)}
#define UP_TO(most) BETWEEN(0, most)
#define FINITE BETWEEN(-0x1p128, 0x1p128)
// A count that cannot overflow when a little is added or taken.
#define COUNTER BETWEEN(-(1 << 30), 1 << 30)
// The number of a slot in the pool of that kind, such as a player's; the second may also be -1.
#define SLOT_OF(kind) .allowed = {VALUE_IS_SLOT, .pool_kind = (kind)}
#define SLOT_OR_NONE(kind) .allowed = {VALUE_IS_SLOT, .pool_kind = (kind), .low = -1}
// Text that is not NULL.
#define REQUIRED .allowed = {.rule = VALUE_IS_TEXT}

// The rest are not state: their owner rebuilds them after a load, and frees them. They differ in how they are copied.
// As it is: plain data, or a `const` pointer to what games share.
#define DERIVED_FIELD(Owner, member) {FIELD_AT(Owner, member), .shape = SHAPE_DERIVED}
// A pointer, or a fixed array of them, that `copy_of` can follow.
#define LINK_FIELD(Owner, member) {FIELD_AT(Owner, member), .shape = SHAPE_DERIVED, .is_link = true}
// Zero in the copy.
#define SCRATCH_FIELD(Owner, member) {FIELD_AT(Owner, member), .shape = SHAPE_DERIVED, .is_scratch = true}
// It owns memory. A CopyHook runs once, however many fields of the struct name it; NULL leaves it to an outer struct's.
#define CACHE_FIELD(Owner, member, hook) {FIELD_AT(Owner, member), .shape = SHAPE_DERIVED, .copy = (hook)}

#define SCHEMA(name, Type, ...) \
    static const Field name##_fields[] = {__VA_ARGS__}; \
    const Schema name = {SCHEMA_STRUCT, sizeof(Type), name##_fields, COUNT_OF(name##_fields)}
// clang-format on

// Prepares the pools of a zeroed object. If `pools` is given, each is also entered there under its kind.
void schema_init(const Schema *schema, void *object, Pool *pools[POOL_KINDS]);
// Frees the text, arrays and pools that the object owns.
void schema_free(const Schema *schema, void *object);

// Appends a description of the fields and then their values.
void schema_save(const Schema *schema, const void *object, Bytes *out);
// The two halves of that, for many values that share a description.
void schema_describe(const Schema *schema, Bytes *out);
void schema_save_value(const Schema *schema, const void *object, Bytes *out);
// Into an object fresh from schema_init. Stored fields that are gone are skipped; new ones stay zero.
// After a failure the object is still fit for schema_free.
bool schema_load(const Schema *schema, void *object, Span saved, Error *error);
// Whether every value is one that its field allows. The error names the first that is not. `pools` is as schema_init
// filled it; with NULL, slots are not looked at.
bool schema_check(const Schema *schema, const void *object, Pool *const pools[POOL_KINDS], Error *error);

// A deep copy, over an object that owns nothing. It only reads the original.
void schema_copy(const Schema *schema, void *object, const void *original);
// For hooks: the copy of a part of the outermost struct, or of an object in a pool, even a removed one. NULL stays.
void *copy_of(const Copying *copying, const void *original);

typedef enum HashScope { HASH_SHARED, HASH_EVERYTHING } HashScope;
uint64_t schema_hash(const Schema *schema, const void *object, HashScope scope);

// The path of the first field that differs, such as "units[3].life", for the caller to free; NULL when none does.
char *schema_diff(const Schema *schema, const void *a, const void *b);

typedef struct Difference {
    char *path, *left, *right;
} Difference;
typedef Array(Difference) Differences;

// Appends the fields that differ, with both values, until there are `limit` in all.
void schema_compare(const Schema *schema, const void *a, const void *b, int32_t limit, Differences *found);
void differences_free(Differences *found);

// The values of a field that is not a pool: `*count` of them, `field->type->size` apart.
static inline char *field_values(const Field *field, const void *owner, int32_t *count) {
    char *member = (char *)owner + field->offset;
    *count = field->shape == SHAPE_ARRAY ? ((AnyArray *)member)->count : (int32_t)(field->size / field->type->size);
    return field->shape == SHAPE_ARRAY ? ((AnyArray *)member)->items : member;
}

static inline Pool *field_pool(const Field *field, const void *owner) {
    return (Pool *)((char *)owner + field->offset);
}
