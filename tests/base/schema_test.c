#include "base/random.h"
#include "base/schema.h"

#include <criterion/criterion.h>

typedef struct Pet {
    Id id;
    char *name;
    int16_t age;
} Pet;

typedef struct Home {
    int32_t rooms;
    Vec2 doors[2];
    Array(float) prices;
    PoolOf(Pet) pets;
    uint8_t paint;
} Home;

// A later release: `doors` is gone, `garden` is new, and the rest has moved or grown.
typedef struct LaterPet {
    Id id;
    int64_t age;
} LaterPet;

typedef struct LaterHome {
    bool garden;
    PoolOf(LaterPet) pets;
    float prices[1], rooms;
} LaterHome;

SCHEMA(pet_schema, Pet, FIELD(Pet, id), FIELD(Pet, name), FIELD(Pet, age));
SCHEMA(home_schema, Home, FIELD(Home, rooms), FIELD(Home, doors), ARRAY_FIELD(Home, prices, float_schema),
       POOL_FIELD(Home, pets, pet_schema, 1), FIELD(Home, paint, .local = true));
SCHEMA(later_pet_schema, LaterPet, FIELD(LaterPet, id), FIELD(LaterPet, age));
SCHEMA(later_home_schema, LaterHome, FIELD(LaterHome, garden), POOL_FIELD(LaterHome, pets, later_pet_schema, 1),
       FIELD(LaterHome, prices), FIELD(LaterHome, rooms));

static Home home, copy;
static Id stale, living;
static Bytes saved;
static Error error;

static void furnish(void) {
    home = (Home){.rooms = 3, .doors = {{1, 2}, {3, 4}}, .paint = 7};
    schema_init(&home_schema, &home, NULL);
    schema_init(&home_schema, &copy, NULL);
    array_push(&home.prices, 1.5F);
    array_push(&home.prices, 2.5F);
    Pet *gone = pool_add(&home.pets), *pet = pool_add(&home.pets);
    text_set(&gone->name, "Gone");
    text_set(&pet->name, "Rex");
    pet->age = -3;
    stale = gone->id;
    living = pet->id;
    pool_remove(&home.pets, gone);
    schema_save(&home_schema, &home, &saved);
}

static void clear(void) {
    schema_free(&home_schema, &home);
    schema_free(&home_schema, &copy);
    array_free(&saved);
}

TestSuite(schema, .init = furnish, .fini = clear);

Test(schema, a_loaded_copy_is_equal_and_hands_out_the_same_ids) {
    cr_assert(schema_load(&home_schema, &copy, span_of_bytes(&saved), &error));
    cr_assert_null(schema_diff(&home_schema, &home, &copy));
    cr_assert_str_eq(pool_get(&copy.pets, living)->name, "Rex");
    Id next = pool_add(&copy.pets)->id;
    cr_assert(next == pool_add(&home.pets)->id && id_slot(next) == id_slot(stale));
    cr_assert(!pool_get(&copy.pets, stale) && !pool_get(&copy.pets, 0));
}

Test(schema, fields_are_matched_by_name) {
    LaterHome later = {0};
    schema_init(&later_home_schema, &later, NULL);
    cr_assert(schema_load(&later_home_schema, &later, span_of_bytes(&saved), &error));
    cr_assert(later.rooms == 3 && later.prices[0] == 1.5F && !later.garden && pool_get(&later.pets, living)->age == -3);
    schema_free(&later_home_schema, &later);
}

Test(schema, only_the_full_hash_sees_local_fields) {
    uint64_t shared = schema_hash(&home_schema, &home, HASH_SHARED),
             full = schema_hash(&home_schema, &home, HASH_EVERYTHING);
    home.paint++;
    cr_assert(schema_hash(&home_schema, &home, HASH_SHARED) == shared &&
              schema_hash(&home_schema, &home, HASH_EVERYTHING) != full);
    home.doors[1].y++;
    cr_assert_neq(schema_hash(&home_schema, &home, HASH_SHARED), shared);
}

Test(schema, a_diff_names_the_field) {
    cr_assert(schema_load(&home_schema, &copy, span_of_bytes(&saved), &error));
    text_set(&pool_get(&copy.pets, living)->name, "Max");
    char *path = schema_diff(&home_schema, &home, &copy);
    cr_assert_str_eq(path, "pets[1].name");
    free(path);
}

Test(schema, every_cut_is_refused_and_no_damage_overruns) {
    Random random = 1;
    for (int32_t size = 0; size < saved.count; size++) {
        cr_assert_not(schema_load(&home_schema, &copy, (Span){(char *)saved.items, (size_t)size}, &error));
        schema_free(&home_schema, &copy);
        uint8_t original = saved.items[size];
        saved.items[size] = (uint8_t)random_next(&random);
        schema_load(&home_schema, &copy, span_of_bytes(&saved), &error);
        saved.items[size] = original;
        schema_free(&home_schema, &copy);
    }
}

typedef struct Slab {
    uint8_t bytes[1 << 20];
} Slab;
typedef struct Quarry {
    Array(Slab) slabs;
} Quarry;

SCHEMA(slab_schema, Slab, FIELD(Slab, bytes));
SCHEMA(quarry_schema, Quarry, ARRAY_FIELD(Quarry, slabs, slab_schema));

Test(schema, a_small_file_cannot_take_all_memory) {
    enum { COUNT = 4096 };
    const Field one_byte = {.name = "bytes", .type = &u8_schema, .size = 1};
    const Schema pebble = {SCHEMA_STRUCT, 1, &one_byte, 1};
    const Field pebbles = {.name = "slabs", .type = &pebble, .shape = SHAPE_ARRAY};
    Bytes heap = {0};
    array_resize(&heap, COUNT);
    saved.count = 0;
    schema_save(&(Schema){SCHEMA_STRUCT, sizeof heap, &pebbles, 1}, &heap, &saved);
    Quarry quarry = {0};
    cr_assert_not(schema_load(&quarry_schema, &quarry, span_of_bytes(&saved), &error));
    cr_assert(strstr(error.message, "over 3 GiB") && !quarry.slabs.items, "%s", error.message);
    array_free(&heap);
}
