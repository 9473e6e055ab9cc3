#include "client/scene/atmosphere.h"
#include "client/terrain/mesh.h"
#include "support/games.h"

enum { SIDE = 5, CORNERS = (SIDE + 1) * (SIDE + 1) };

typedef struct Plot {
    TerrainCorner corners[CORNERS];
    Map map;
    Relief relief;
} Plot;

static void plot_open(Plot *plot) {
    plot->map =
        (Map){.is_from_editor = true,
              .terrain = {SIDE, SIDE, {{0, 0}, {SIDE * TILE_SIZE, SIDE * TILE_SIZE}}, 'L', .corners = plot->corners}};
    relief_init(&plot->relief, &plot->map.terrain);
}

static void plot_open_random(Plot *plot, Random *random) {
    for (int32_t i = 0; i < CORNERS; i++) {
        int32_t level = random_below(random, 4) ? 2 : 3 + random_below(random, 2);
        plot->corners[i] = (TerrainCorner){.height = (float)((level - 2) * CLIFF_HEIGHT + random_below(random, 40)),
                                           .cliff_level = (uint8_t)level,
                                           .ground = (uint8_t)random_below(random, 4),
                                           .is_ramp = random_below(random, 2)};
    }
    plot_open(plot);
}

// Level 2 in the west and level 3 from column 3 on, with a ramp along rows 0 and 1.
static void plot_open_terrace(Plot *plot) {
    for (int32_t i = 0; i < CORNERS; i++) {
        int32_t x = i % (SIDE + 1), y = i / (SIDE + 1);
        plot->corners[i] = (TerrainCorner){
            .height = x >= 3 ? CLIFF_HEIGHT : 0, .cliff_level = x >= 3 ? 3 : 2, .is_ramp = y <= 1 && x >= 1 && x <= 3};
    }
    plot_open(plot);
}

static uint64_t point_key(Vec3 point) {
    return ((uint64_t)lroundf(point.x * 4) * 1000003 + (uint64_t)lroundf(point.y * 4)) * 1000003 +
           (uint64_t)lroundf(point.z * 4);
}

static bool is_on_rim(Vec3 point) {
    const float margin = TILE_SIZE / 3.0F;
    return !box_contains((Box){{margin, margin}, {SIDE * TILE_SIZE - margin, SIDE * TILE_SIZE - margin}},
                         vec3_flat(point));
}

Test(terrain, no_crack_opens_between_any_tiles) {
    Random random = 1;
    for (int32_t round = 0; round < 30; round++) {
        Plot plot;
        Cover cover;
        ChunkMesh mesh = {0};
        plot_open_random(&plot, &random);
        cover_init(&cover, &plot.map);
        chunk_mesh_build(&mesh, &plot.relief, &cover, (CellBox){{0, 0}, {SIDE - 1, SIDE - 1}});
        cr_assert_gt(mesh.cliffs.count, 0);
        array_each (index, &mesh.cliffs) array_push(&mesh.plain, *index);

        // Each edge that one triangle runs along, another must run back along.
        KeyLookup edges = {0};
        int32_t open = 0;
        for (int32_t pass = 0; pass < 2; pass++)
            for (int32_t i = 0; i < mesh.plain.count; i++) {
                Vec3 from = mesh.ground.items[mesh.plain.items[i]].position;
                Vec3 to = mesh.ground.items[mesh.plain.items[i % 3 == 2 ? i - 2 : i + 1]].position;
                if (pass == 0) key_lookup_put(&edges, point_key(from) * 31 + point_key(to), i);
                if (pass == 1 && !is_on_rim(from))
                    open += key_lookup_get(&edges, point_key(to) * 31 + point_key(from)) == NOT_FOUND;
            }
        cr_assert_eq(open, 0, "round %d has %d open edges", round, open);
        key_lookup_free(&edges);
        chunk_mesh_free(&mesh);
        cover_free(&cover);
        relief_free(&plot.relief);
    }
}

Test(terrain, a_cliff_is_steep_and_a_ramp_climbs_evenly_over_two_tiles) {
    Plot plot;
    plot_open_terrace(&plot);
    cr_assert_float_eq(relief_height(&plot.relief, (Vec2){290, 500}), 0, 0.01);
    cr_assert_float_eq(relief_height(&plot.relief, (Vec2){350, 500}), CLIFF_HEIGHT, 0.01);
    for (int32_t x = 128; x <= 384; x += 16)
        cr_assert_float_eq(relief_height(&plot.relief, (Vec2){(float)x, 64}), (float)(x - 128) / 2, 0.01);
    relief_free(&plot.relief);
}

Test(terrain, a_ray_stops_where_it_first_meets_the_ground) {
    Random random = 2;
    for (int32_t round = 0; round < 200; round++) {
        Plot plot;
        plot_open_random(&plot, &random);
        Vec3 eye = {random_fraction(&random) * 640, -400, 1500},
             aim = {random_fraction(&random) * 640, random_fraction(&random) * 640, 0};
        Ray ray = {eye, vec3_normalize(vec3_sub(aim, eye))};
        Vec3 hit = vec3_add(eye, vec3_scale(ray.direction, relief_cast(&plot.relief, ray, 5000)));
        cr_assert_float_eq(hit.z, relief_height(&plot.relief, vec3_flat(hit)), 1);
        relief_free(&plot.relief);
    }
}

Test(terrain, a_crater_sinks_stays_and_heals_when_stopped) {
    TestGame test;
    test_game_start(&test, NULL,
                    "function main takes nothing returns nothing\n"
                    "local terraindeformation pit = TerrainDeformCrater(0, 0, 512, 100, 1000, true)\n"
                    "call TerrainDeformRipple(2000, 0, 600, 50, 1000, 1, 4, 4, 0.5, false)\n"
                    "call TerrainDeformWave(-2000, 0, 0, 1, 500, 1000, 200, 60, 500, 1)\n"
                    "call TerrainDeformRandom(0, 2000, 300, 20, 40, 1000, 100)\n"
                    "call TriggerSleepAction(3)\ncall TerrainDeformStop(pit, 500)\nendfunction\n",
                    (GameOptions){0});
    Relief relief;
    relief_init(&relief, &test.content->map.terrain);
    const struct {
        float after, depth;
        bool others_move;
    } moments[] = {{0.5F, 50, true}, {1.5F, 100, false}, {0.5F, 100, false}, {2, 0, false}};
    for (int32_t i = 0; i < COUNT_OF(moments); i++) {
        step_seconds(test.game, moments[i].after);
        relief_bend(&relief, &test.game->stage.scenery, test.game->world.time, &(CellBox){0});
        cr_assert_float_eq(relief_height(&relief, (Vec2){0, 0}), -moments[i].depth, 0.1, "moment %d", i);
        cr_assert_eq(relief_height(&relief, (Vec2){640, 0}), 0);
        const Vec2 others[] = {{2048, 0}, {-2048, 384}, {0, 2048}};
        for (int32_t other = 0; other < COUNT_OF(others); other++)
            cr_assert_eq(relief_height(&relief, others[other]) != 0, moments[i].others_move, "moment %d, shape %d", i,
                         other);
    }
    relief_free(&relief);
    test_game_free(&test);
}

static int32_t difference(Color a, Color b) {
    return abs(a.red - b.red) + abs(a.green - b.green) + abs(a.blue - b.blue);
}

Test(terrain, painted_ground_follows_the_id_and_repeats_without_a_seam) {
    Grain *grain = grain_create();
    Color *sheet = memory_new(SHEET_PIXELS, sizeof *sheet), middles[3];
    const char *const ids[] = {"Lgrs", "Wsnw", "Lrok"};
    for (int32_t i = 0; i < COUNT_OF(ids); i++) {
        tile_paint(tile_style_of_ground(RAWCODE(ids[i])), grain, sheet);
        int32_t across_edge = 0, within = 0;
        for (const Color *row = sheet; row < sheet + SHEET_PIXELS; row += SHEET_SIZE) {
            across_edge += difference(row[0], row[SHEET_SIZE - 1]);
            within += int_max(difference(row[0], row[1]), difference(row[SHEET_SIZE - 2], row[SHEET_SIZE - 1]));
        }
        cr_assert_leq(across_edge, within * 3 / 2, "%s", ids[i]);
        middles[i] = sheet[SHEET_PIXELS / 2];
    }
    cr_assert(middles[0].green > middles[0].red && middles[0].green > middles[0].blue);
    cr_assert_gt(middles[1].red, 180);
    cr_assert_eq(tile_style_of_ground(RAWCODE("Dgrs")).pattern, PATTERN_COBBLES, "a dungeon's are grey stones");
    cr_assert_eq(tile_style_of_ground(RAWCODE("????")).pattern, PATTERN_DIRT);
    cr_assert_eq(tile_style_of_cliff(RAWCODE("CYsq")).pattern, PATTERN_BRICKS);
    free(sheet);
    free(grain);
}

static void drop_sheet(UNUSED int32_t sheet, UNUSED const Color *pixels) {}

Test(terrain, the_datas_own_tile_texture_is_used) {
    enum { WIDTH = 8, HEIGHT = 4, HEADER = 18 };
    uint8_t tga[HEADER + WIDTH * HEIGHT * 3] = {[2] = 2, [12] = WIDTH, [14] = HEIGHT, [16] = 24};
    // Blue for the edges on the left, and red for the whole tiles on the right.
    for (int32_t i = 0; i < WIDTH * HEIGHT; i++) tga[HEADER + i * 3 + (i % WIDTH < HEIGHT ? 0 : 2)] = 200;
    scratch_file("map/Art/Lawn.tga", (Span){(const char *)tga, sizeof tga});
    scratch_file("map/TerrainArt/Terrain.slk", span_of("ID;P\nC;X1;Y1;K\"tileID\"\nC;X2;K\"dir\"\nC;X3;K\"file\"\n"
                                                       "C;X1;Y2;K\"Lgrs\"\nC;X2;K\"Art\"\nC;X3;K\"Lawn.tga\"\nE\n"));
    scratch_file("map/map.txt", span_of("[Map]\nSize=8,8\n"));
    scratch_file("map/war3map.j", span_of("// nothing\n"));
    Error error;
    Content *content =
        content_load(&(ContentOptions){.bundled_folder = source_path("data"), .map = scratch_path("map")}, &error);
    cr_assert(content, "%s", error.message);
    Cover cover = {0};
    array_push(&cover.sheets, (Sheet){.id = RAWCODE("Lgrs")});
    cover_paint(&cover, content, drop_sheet);
    cr_assert_eq(difference(cover.sheets.items[0].average, (Color){200, 0, 0, 255}), 0);
    cover_free(&cover);
    content_free(content);
}

static Vec3 light_at(Game *game, float hour) {
    daylight_set_hour(&game->world, hour);
    Match match = match_of(game);
    Lighting lighting = atmosphere_of(&match, (Lens){.eye = {0, 0, 1000}, .far = 5000}).lighting;
    return vec3_add(lighting.sky, vec3_scale(lighting.sun, lighting.to_sun.z));
}

Test(terrain, night_comes_gradually_and_is_blue_and_readable) {
    TestGame test;
    test_game_start(&test, NULL, NULL, (GameOptions){0});
    Vec3 noon = light_at(test.game, 12), night = light_at(test.game, 0), last = night;
    cr_assert(night.y < noon.y * 0.75F && night.y > noon.y * 0.5F);
    cr_assert_gt(night.z, night.x * 1.4F);
    for (int32_t minute = 1; minute < 24 * 60; minute++) {
        Vec3 now = light_at(test.game, (float)minute / 60);
        cr_assert_lt(vec3_length(vec3_sub(now, last)), 0.03F, "minute %d", minute);
        last = now;
    }
    test_game_free(&test);
}
