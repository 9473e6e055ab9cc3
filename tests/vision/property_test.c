#include "scene.h"

enum { SIDE = 72, UNITS = 24, TREES = 200, SLOTS = 3, MODIFIERS = 6 };

// Level ground with plateaus and pits.
static World *random_scene(Random *random) {
    char terrain[SIDE * (SIDE + 1) + 1] = {0};
    for (int32_t i = 0; i < SIDE * (SIDE + 1); i++) terrain[i] = i % (SIDE + 1) == SIDE ? '\n' : '.';
    for (int32_t block = 0; block < 14; block++) {
        int32_t left = random_below(random, SIDE - 5), top = random_below(random, SIDE - 5);
        char level = "1334"[random_below(random, 4)];
        for (int32_t i = 0; i < 36; i++) terrain[(top + i / 6) * (SIDE + 1) + left + i % 6] = level;
    }
    return scene_new(terrain, NULL);
}

static int32_t anywhere(Random *random) { return random_below(random, SIDE); }
static int32_t sign(int32_t value) { return (value > 0) - (value < 0); }

static float ground_top(const World *world, int32_t x, int32_t y) {
    const TerrainCorner *corner = &world->content->map.terrain.corners[y * (SIDE + 1) + x];
    return CLIFF_HEIGHT * int_max(int_max(corner[0].cliff_level, corner[1].cliff_level),
                                  int_max(corner[SIDE + 1].cliff_level, corner[SIDE + 2].cliff_level));
}

// The rule of docs/vision.md, a tile at a time, outward from the eye.
static void expect_shadows_by_the_rule(World *world, float heights[SIDE][SIDE], Eye eye) {
    View view = view_from(world, eye);
    const uint32_t *shape = world->vision.landscape.shapes[false][eye.radius];
    bool passes[SIDE][SIDE] = {0};
    for (int32_t ring = 0; ring <= eye.radius; ring++)
        for (int32_t i = 0; i < VIEW_SIZE * VIEW_SIZE; i++) {
            int32_t row = i / VIEW_SIZE, bit = i % VIEW_SIZE, dx = bit - MAX_SIGHT_RADIUS, dy = row - MAX_SIGHT_RADIUS;
            int32_t x = eye.tile.x + dx, y = eye.tile.y + dy;
            if (int_max(abs(dx), abs(dy)) != ring) continue;
            bool is_lit = false;
            if (x >= 0 && y >= 0 && x < SIDE && y < SIDE) {
                is_lit = ring <= 1 || (passes[y - sign(dy)][x - sign(dx)] &&
                                       passes[y - sign(dy) * (abs(dy) == ring)][x - sign(dx) * (abs(dx) == ring)]);
                passes[y][x] = is_lit && heights[y][x] <= ground_top(world, eye.tile.x, eye.tile.y);
            }
            if ((view.rows[row] >> bit & 1) != (is_lit && shape[row] >> bit & 1))
                cr_assert_fail("%d, %d from %d, %d", dx, dy, eye.tile.x, eye.tile.y);
        }
}

Test(properties, rows_of_bits_cast_the_shadows_that_the_rule_gives) {
    Random random = 7;
    World *world = random_scene(&random);
    float heights[SIDE][SIDE];
    for (int32_t y = 0; y < SIDE; y++)
        for (int32_t x = 0; x < SIDE; x++) {
            heights[y][x] = ground_top(world, x, y);
            if (random_below(&random, 30) == 0)
                heights[y][x] += scene_destructable(world, "Dtre", x, y)->occluder_height;
        }
    for (int32_t i = 0; i < 1000; i++) {
        int32_t x = anywhere(&random), y = anywhere(&random);
        expect_shadows_by_the_rule(world, heights, (Eye){{x, y}, (int16_t)(1 + i % MAX_SIGHT_RADIUS), false});
    }
    scene_free(world);
}

static void disturb_unit(World *world, Random *random, Unit *unit, Vec2 point, Player *player, bool on) {
    switch (random_below(random, 16)) {
    case 0: unit_kill(world, unit, NULL); break;
    case 1: unit_remove(world, unit); break;
    case 2: unit_set_hidden(world, unit, on); break;
    case 3: unit_set_owner(world, unit, player); break;
    case 4: vision_share_unit(world, unit, player, on); break;
    case 5: unit_add_ability(world, unit, content_ability(world->content, RAWCODE(on ? "Apiv" : "Atru"))); break;
    case 6: unit->last_strike = world->time; break;
    case 7: unit_place(world, unit, point); break;
    default: unit_place(world, unit, vec2_add(unit_position(unit), vec2_scale(point, 0.05F)));
    }
}

static void disturb_modifier(World *world, Random *random, FogOverride override) {
    int32_t slot = random_below(random, MODIFIERS);
    FogModifier *modifier = slot < world->vision.modifiers.any.slot_count ? pool_at(&world->vision.modifiers, slot) : 0;
    if (modifier && id_is_live(modifier->id))
        fog_modifier_destroy(world, modifier);
    else
        fog_modifier_start(world, fog_modifier_create(world, override));
}

// The same seed does the same to equal worlds.
static void disturb(World *world, Random random) {
    static const char *const types[] = {"kwrk", "kswd", "khwk", "Kcpt", "kfrm", "whar"};
    int32_t x = anywhere(&random), y = anywhere(&random), slot = random_below(&random, SLOTS);
    int32_t other = random_below(&random, SLOTS), radius = random_below(&random, 1500);
    bool on = random_below(&random, 2);
    Vec2 point = tile_centre(world, x, y);
    Player *player = world_player(world, slot);
    FogOverride override = {slot, 1 << other, fog_area_of_circle(world, point, radius), on, radius % 3 == 0};
    Destructable *tree = pool_at(&world->destructables, random_below(&random, TREES));
    Unit *unit = pool_at(&world->units, random_below(&random, UNITS));
    switch (random_below(&random, 24)) {
    case 0: destructable_kill(world, tree); break;
    case 1: destructable_restore(world, tree, 10, false); break;
    case 2: scene_share(world, slot, other, on); break;
    case 3: disturb_modifier(world, &random, override); break;
    case 4: fog_set_state(world, override); break;
    case 5: vision_flash(world, player, point, radius, SECOND); break;
    case 6: vision_expose_buildings(world, player, (PlayerSet)on << other); break;
    case 7: daylight_set_hour(world, on ? 12 : 0); break;
    case 8: scene_destructable(world, on ? "Dtre" : "Dgat", x, y); break;
    default:
        if (id_is_live(unit->widget.id))
            disturb_unit(world, &random, unit, point, player, on);
        else
            scene_unit(world, slot, types[radius % COUNT_OF(types)], x, y);
    }
    scene_wait(world, STEP_SECONDS);
}

static void expect_same_vision(const World *world, const World *copy) {
    char *difference = schema_diff(&world_schema, world, copy);
    cr_assert_null(difference, "%s differs at step %d", difference, (int)world->steps);
    for (int32_t slot = 0; slot < SLOTS; slot++) {
        uint8_t fog[SIDE * SIDE], copied_fog[SIDE * SIDE];
        vision_read_fog(world, world_player(world, slot), fog);
        vision_read_fog(copy, world_player(copy, slot), copied_fog);
        cr_assert(memcmp(fog, copied_fog, sizeof fog) == 0, "player %d at step %d", slot, (int)world->steps);
    }
}

Test(properties, a_loaded_copy_has_the_same_fog_and_keeps_it) {
    Random random = 11;
    World *world = random_scene(&random);
    for (int32_t i = 0; i < TREES; i++)
        scene_destructable(world, i % 10 ? "Dtre" : "Dgat", i % SIDE, anywhere(&random));
    for (int32_t i = 0; i < UNITS; i++) scene_unit(world, i % SLOTS, "kswd", 3 * i, anywhere(&random));
    for (int32_t round = 0; round < 120; round++) {
        World *copy = test_world_copy(world);
        expect_same_vision(world, copy);
        for (int32_t i = 0; i < 25; i++) {
            Random seed = random_next(&random);
            disturb(world, seed);
            disturb(copy, seed);
        }
        expect_same_vision(world, copy);
        test_world_free(copy);
    }
    scene_free(world);
}
