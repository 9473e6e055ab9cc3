// A world with no script, on a map that the test draws. For suites that link the simulation.
#pragma once

#include "sim/world.h"
#include "support/files.h"

#include <criterion/criterion.h>

// `terrain` is a terrain.txt in which T is a tree and G a gate; NULL gives the empty map. `units` adds to the bundled
// Units.txt, and may be NULL.
static inline Content *test_content(const char *terrain, const char *units) {
    if (terrain) {
        scratch_file("map/map.txt", span_of("[Map]\nName=Test\n[Players]\n0=A\n1=B\n[Legend]\nT=Dtre\nG=Dgat\n"));
        scratch_file("map/terrain.txt", span_of(terrain));
        scratch_file("map/war3map.j", span_of("function main takes nothing returns nothing\nendfunction\n"));
        scratch_file("map/Units/Units.txt", span_of(units));
    }
    Error error;
    ContentOptions options = {.bundled_folder = source_path("data"), .map = terrain ? scratch_path("map") : NULL};
    Content *content = content_load(&options, &error);
    cr_assert(content, "%s", error.message);
    return content;
}

static inline World *test_world_new(const Content *content) {
    World *world = memory_new(1, sizeof(World));
    schema_init(&world_schema, world, NULL);
    world->content = content;
    return world;
}

static inline World *test_world(const Content *content, uint64_t seed) {
    World *world = test_world_new(content);
    world_start(world, seed);
    return world;
}

// Through a snapshot.
static inline World *test_world_copy(const World *original) {
    Bytes snapshot = {0};
    Error error;
    schema_save(&world_schema, original, &snapshot);
    World *world = test_world_new(original->content);
    cr_assert(schema_load(&world_schema, world, span_of_bytes(&snapshot), &error) && world_restore(world, &error), "%s",
              error.message);
    array_free(&snapshot);
    return world;
}

static inline void test_world_free(World *world) {
    world_free(world);
    schema_free(&world_schema, world);
    free(world);
}

static inline Unit *test_unit(World *world, int32_t slot, const char *type, float x, float y) {
    return unit_create(world,
                       (UnitSpawn){content_unit(world->content, RAWCODE(type)), world_player(world, slot), {x, y}, 0});
}
