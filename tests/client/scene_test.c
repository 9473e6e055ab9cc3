#include "client/gfx/capture.h"
#include "client/gfx/gl.h"
#include "client/scene/scene.h"
#include "formats/art_samples.h"
#include "support/games.h"

enum { WIDTH = 320, HEIGHT = 240 };

typedef struct Set {
    TestGame test;
    Window window;
    World *world;
    Match match;
    Scene *scene;
    Viewpoint viewpoint;
    Controls controls;
} Set;

static void look_at(Set *set, float x, float y) {
    Lens lens = {.eye = {x, y - 800, 1200}, .target = {x, y, 0}, .vertical_angle = 0.8F, .near = 100, .far = 5000};
    set->viewpoint = viewpoint_make(lens, WIDTH, HEIGHT);
}

static void set_open(Set *set, const char *map, const char *script) {
    Error error;
    *set = (Set){0};
    test_game_start(&set->test, map, script, (GameOptions){0});
    cr_assert(window_open(&set->window, (WindowOptions){WIDTH, HEIGHT, .is_offscreen = true}, &error), "%s",
              error.message);
    set->world = &set->test.game->world;
    set->match = match_of(set->test.game);
    set->match.viewer = world_player(set->world, 0);
    set->match.frame_seconds = 1;
    set->scene = scene_create(&set->match);
    look_at(set, 0, 0);
}

static void set_close(Set *set) {
    cr_assert_eq(glGetError(), GL_NO_ERROR);
    controls_free(&set->controls);
    scene_free(set->scene);
    window_close(&set->window);
    test_game_free(&set->test);
}

static void step(Set *set, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        game_step(set->test.game);
        set->match.game_time = set->match.stage_time = set->world->time;
        scene_note_step(set->scene, &set->match);
    }
}

static void draw(Set *set) {
    window_begin_frame(&set->window);
    scene_draw(set->scene, &set->match, &set->viewpoint, &set->controls);
}

static Vec2 pixel_of(const Set *set, float x, float y, float z) {
    Vec2 pixel;
    cr_assert(viewpoint_project(&set->viewpoint, (Vec3){x, y, z}, &pixel));
    return pixel;
}

static Color color_at(Set *set, float x, float y, float z) {
    Vec2 pixel = pixel_of(set, x, y, z);
    draw(set);
    return capture_pixel(&set->window, (int32_t)pixel.x, (int32_t)pixel.y);
}

static int32_t brightness(Color color) { return color.red + color.green + color.blue; }
static Id pick(Set *set, float x, float y, float z) {
    return scene_pick(set->scene, &set->match, &set->viewpoint, pixel_of(set, x, y, z));
}

static WidgetPlace place_of(Set *set, const Widget *widget) {
    WidgetPlace place;
    cr_assert(scene_place_of(set->scene, &set->match, widget, &place));
    return place;
}

typedef struct Shown {
    Color pixels[WIDTH * HEIGHT];
} Shown;

static void shoot(Set *set, Shown *shown) {
    draw(set);
    glReadPixels(0, 0, WIDTH, HEIGHT, GL_RGBA, GL_UNSIGNED_BYTE, shown->pixels);
}

// How many pixels differ clearly since the last shot, which this one replaces.
static int32_t changes(Set *set, Shown *last) {
    Shown *now = memory_new(1, sizeof *now);
    shoot(set, now);
    int32_t count = 0;
    for (int32_t i = 0; i < WIDTH * HEIGHT; i++) {
        Color a = now->pixels[i], b = last->pixels[i];
        count += abs(a.red - b.red) + abs(a.green - b.green) + abs(a.blue - b.blue) > 30;
    }
    *last = *now;
    free(now);
    return count;
}

Test(scene, a_new_unit_owes_nothing_to_the_slots_last_owner) {
    Set set;
    set_open(&set, NULL, NULL);
    set.match.sees_all = true;
    set.match.blend = 0;
    Unit *old = spawn(set.test.game, 0, "khwk", 64, 64);
    int32_t slot = id_slot(old->widget.id);
    old->widget.look.scale = 0.1F;
    old->widget.look.tint = (Color){0, 0, 0, 40};
    old->facing = 2;
    step(&set, 3);
    draw(&set);
    unit_remove(set.world, old);
    game_step(set.test.game);

    // The scene has not heard of a step since the old one flew there.
    Unit *hall = spawn(set.test.game, 0, "khal", 0, 0);
    cr_assert_eq(id_slot(hall->widget.id), slot);
    cr_assert_eq(pick(&set, 0, 0, 60), hall->widget.id);
    WidgetPlace place = place_of(&set, &hall->widget);
    cr_assert(place.feet.x == hall->widget.position.x && place.feet.y == hall->widget.position.y && place.feet.z == 0);
    cr_assert_gt(place.overhead.z, 100);

    Shown *first = memory_new(1, sizeof *first);
    shoot(&set, first);
    scene_free(set.scene);
    set.scene = scene_create(&set.match);
    cr_assert_eq(changes(&set, first), 0, "a scene that never saw the old unit draws the same");
    unit_remove(set.world, hall);
    cr_assert_gt(changes(&set, first), 1500, "and the hall was in that picture");
    cr_assert_eq(pick(&set, 0, 0, 60), 0);
    free(first);
    set_close(&set);
}

static void check_motion(Set *set) {
    Unit *unit = spawn(set->test.game, 0, "kswd", 0, 0);
    unit_move_to(set->world, unit, (Vec2){0, 0});
    step(set, 1);
    unit_move_to(set->world, unit, (Vec2){10, 0});
    step(set, 1);
    set->match.blend = 0.25F;
    cr_assert_float_eq(place_of(set, &unit->widget).feet.x, 2.5F, 0.01);
    unit_move_to(set->world, unit, (Vec2){400, 0});
    step(set, 1);
    cr_assert_eq(place_of(set, &unit->widget).feet.x, 400, "a teleport snaps");
    unit_remove(set->world, unit);
    set->match.blend = 1;
}

static void check_picking(Set *set) {
    Game *game = set->test.game;
    Unit *hall = spawn(game, 0, "khal", -384, 128), *guard = spawn(game, 0, "kswd", 0, 0),
         *hidden = spawn(game, 0, "kswd", 0, -300);
    Destructable *tree = destructable_create(set->world, content_destructable(set->test.content, RAWCODE("Dtre")),
                                             (Vec2){320, 64}, 0, false);
    Unit *cutter = spawn(game, 0, "kwrk", 320, -60);
    unit_move_to(set->world, guard, (Vec2){-384, -40});
    unit_set_hidden(set->world, hidden, true);
    cr_assert_eq(pick(set, -384, -40, 50), guard->widget.id, "a unit before the building behind it");
    cr_assert_eq(pick(set, -470, 128, 40), hall->widget.id);
    cr_assert_eq(pick(set, 320, -60, 50), cutter->widget.id);
    cr_assert_eq(pick(set, 355, -60, 30), cutter->widget.id, "a near miss");
    cr_assert_eq(pick(set, 320, 64, 150), tree->widget.id);
    cr_assert_eq(pick(set, 0, -300, 30), 0);

    IdArray boxed = {0};
    scene_pick_box(set->scene, &set->match, &set->viewpoint, pixel_of(set, 500, -400, 0), pixel_of(set, -100, 200, 0),
                   &boxed);
    cr_assert(boxed.count == 1 && boxed.items[0] == cutter->widget.id);
    array_free(&boxed);
    cr_assert(
        vec2_within(scene_pick_ground(set->scene, &set->viewpoint, pixel_of(set, 210, 330, 0)), (Vec2){210, 330}, 1));
}

Test(scene, things_are_found_where_they_are_drawn) {
    Set set;
    set_open(&set, NULL, NULL);
    check_motion(&set);
    check_picking(&set);
    set_close(&set);
}

Test(scene, the_fog_dims_hides_and_remembers) {
    Set set;
    set_open(&set, NULL, NULL);
    cr_assert_eq(brightness(color_at(&set, 0, -400, 0)), 0, "the black mask");
    Unit *scout = spawn(set.test.game, 0, "kswd", 100, -200), *farm = spawn(set.test.game, 1, "kfrm", 0, 0);
    Unit *foe = spawn(set.test.game, 1, "kwrk", -300, 0);
    unit_set_paused(set.world, foe, true);
    step(&set, 2);
    int32_t lit = brightness(color_at(&set, 0, -400, 0));
    Id farm_id = farm->widget.id;
    cr_assert_eq(pick(&set, -300, 0, 30), foe->widget.id);

    unit_move_to(set.world, scout, (Vec2){5000, 0});
    step(&set, 2);
    int32_t fogged = brightness(color_at(&set, 0, -400, 0));
    cr_assert(fogged > lit / 3 && fogged < lit * 2 / 3, "%d of %d", fogged, lit);
    cr_assert_eq(pick(&set, -300, 0, 30), 0);
    cr_assert_eq(pick(&set, 0, 0, 30), farm_id);

    Shown *shown = memory_new(1, sizeof *shown);
    shoot(&set, shown);
    unit_remove(set.world, farm);
    blight_set(set.world, box_around((Vec2){0, -400}, 300), 300, true);
    step(&set, STEPS_PER_SECOND);
    cr_assert_eq(changes(&set, shown), 0, "nothing shows of what happens under the fog");

    uint32_t before, after;
    scene_minimap(set.scene, &before);
    unit_move_to(set.world, scout, (Vec2){200, -200});
    step(&set, STEPS_PER_SECOND);
    Color blight = color_at(&set, 0, -400, 0), bare = color_at(&set, 0, 60, 60);
    cr_assert_geq(blight.blue + 8, blight.green);
    cr_assert_gt(bare.green, bare.blue + 20, "the farm is forgotten");
    scene_minimap(set.scene, &after);
    cr_assert_neq(before, after);
    free(shown);
    set_close(&set);
}

// Each statement runs a second after the one before, and must change the picture.
static const char *const dressings[] = {
    "set u = CreateUnit(Player(0), 'kswd', -300, 0, 0)",
    "call SetUnitScale(u, 3, 3, 3)",
    "call SetUnitColor(u, ConvertPlayerColor(1))",
    "call SetUnitVertexColor(u, 0, 0, 0, 255)",
    "call CreateItem('ipot', 300, -200)",
    "call AddSpecialEffectTarget(\"Fire.mdl\", u, \"overhead\")",
    "call AddLightningEx(\"CLPB\", false, -400, 300, 60, 400, 300, 60)",
    "call SetImageRenderAlways(CreateImage(\"a.blp\", 200, 200, 0, 100, 0, 0, 0, 0, 0, 3), true)",
    "call SetUbersplatRenderAlways(CreateUbersplat(0, -250, \"HMED\", 40, 40, 40, 255, true, true), true)",
    "call EnableWeatherEffect(AddWeatherEffect(Rect(-900, -900, 900, 900), 'SNbs'), true)",
    "call SetTerrainFogEx(0, 0, 2000, 0, 1, 0, 0)",
};

Test(scene, what_scripts_put_on_the_stage_is_shown) {
    Bytes script = {0};
    const char *start = "function main takes nothing returns nothing\nlocal unit u\ncall SuspendTimeOfDay(true)\n";
    bytes_append(&script, start, strlen(start));
    for (int32_t i = 0; i < COUNT_OF(dressings); i++) {
        char *line = text_format("call TriggerSleepAction(0.9)\n%s\n", dressings[i]);
        bytes_append(&script, line, strlen(line));
        free(line);
    }
    bytes_append(&script, "endfunction\n", sizeof "endfunction\n");
    Set set;
    set_open(&set, NULL, (const char *)script.items);
    set.match.sees_all = true;
    Shown *shown = memory_new(1, sizeof *shown);
    step(&set, STEPS_PER_SECOND / 2);
    for (int32_t i = 0; i < COUNT_OF(dressings); i++) {
        // Both pictures are of one moment, so that only the statement tells them apart.
        set.match.game_time = set.world->time + SECOND;
        shoot(&set, shown);
        for (int32_t left = STEPS_PER_SECOND; left > 0; left--) game_step(set.test.game);
        cr_assert_gt(changes(&set, shown), 8, "%s", dressings[i]);
    }
    free(shown);
    array_free(&script);
    set_close(&set);
}

static int32_t count_vivid(const Shown *shown, bool is_red) {
    int32_t count = 0;
    for (const Color *pixel = shown->pixels; pixel < shown->pixels + (ptrdiff_t)WIDTH * HEIGHT; pixel++)
        count += is_red ? pixel->red > 150 && pixel->red > 2 * pixel->green
                        : pixel->green > 170 && pixel->green > 2 * pixel->red;
    return count;
}

static void check_marks(Set *set, Shown *shown) {
    Unit *own = spawn(set->test.game, 0, "kwrk", -500, 0), *foe = spawn(set->test.game, 1, "kwrk", -500, 200);
    own->widget.look.team_color = foe->widget.look.team_color = 1;
    for (int32_t is_foe = 0; is_foe < 2; is_foe++) {
        controls_select(&set->controls, &set->match, is_foe ? &foe->widget.id : &own->widget.id, 1, false);
        shoot(set, shown);
        cr_assert_gt(count_vivid(shown, is_foe), 5);
        cr_assert_eq(count_vivid(shown, !is_foe), 0);
    }
    controls_select(&set->controls, &set->match, NULL, 0, false);
    set->controls.is_in_world = true;
    controls_aim(&set->controls,
                 (Aiming){.order.id = RAWCODE("kfrm"), .building = content_unit(set->test.content, RAWCODE("kfrm"))});
    set->controls.ground = (Vec2){64, 384};
    shoot(set, shown);
    cr_assert_gt(count_vivid(shown, true), 50, "no farm in the river");
    controls_cancel_aim(&set->controls);
}

Test(scene, a_river_its_bridge_and_the_players_marks) {
    scratch_file("map/map.txt", span_of("[Players]\n0=A\n1=B\n[Legend]\nb=deep,deck\nB=deep,deck,Dbrg\n"));
    scratch_file("map/terrain.txt", span_of(".....~~~....\n.....~~~....\n.....~~~....\n.....~~~....\n.....~~~....\n"
                                            ".....bBb....\n.....~~~....\n.....~~~....\n"));
    scratch_file("map/war3map.j", span_of("function config takes nothing returns nothing\nendfunction\n"
                                          "function main takes nothing returns nothing\ncall "
                                          "SetFloatGameState(GAME_STATE_TIME_OF_DAY, 12)\nendfunction\n"));
    Set set;
    set_open(&set, scratch_path("map"), NULL);
    set.match.sees_all = true;
    Color water = color_at(&set, 64, 200, -16);
    cr_assert_gt(water.blue, water.red + 40);

    Unit *boat = spawn(set.test.game, 0, "kbot", 64, 200), *walker = spawn(set.test.game, 0, "kswd", -500, -300);
    cr_assert_float_eq(place_of(&set, &boat->widget).feet.z, -16, 0.1);
    Destructable *bridge = pool_at(&set.world->destructables, 0);
    unit_move_to(set.world, walker, bridge->widget.position);
    cr_assert_gt(place_of(&set, &walker->widget).feet.z, -16, "on the deck");
    destructable_kill(set.world, bridge);
    cr_assert_lt(place_of(&set, &walker->widget).feet.z, -100, "on the river's bed");
    unit_remove(set.world, boat);
    unit_remove(set.world, walker);

    Shown *shown = memory_new(1, sizeof *shown);
    check_marks(&set, shown);
    draw(&set);
    Color outside = capture_pixel(&set.window, 90, 50);
    scene_draw_portrait(set.scene, &set.match, (Portrait){.unit_type = RAWCODE("Kcpt")}, (Box){{10, 10}, {80, 90}},
                        HEIGHT);
    cr_assert_eq(brightness(capture_pixel(&set.window, 90, 50)), brightness(outside));
    cr_assert_gt(brightness(capture_pixel(&set.window, 45, 55)), brightness(capture_pixel(&set.window, 11, 11)) + 40);
    free(shown);
    set_close(&set);
}

static void check_states(Set *set, Shown *shown) {
    Unit *worker = spawn(set->test.game, 0, "kwrk", -300, -300);
    Unit *site = unit_create_site(
        set->world, (UnitSpawn){content_unit(set->test.content, RAWCODE("kbar")), worker->owner, {0, 200}, 0});
    worker->widget.look.scale = 3;
    shoot(set, shown);
    site_set_progress(set->world, site, 0.8F);
    cr_assert_gt(changes(set, shown), 300, "a site rises");
    worker->harvester.resource = STATE_LUMBER;
    worker->harvester.load = 10;
    cr_assert_gt(changes(set, shown), 20, "a load is carried");

    worker->summon.is_illusion = true;
    cr_assert_gt(changes(set, shown), 50, "an illusion is blue to its owner");
    set->match.viewer = world_player(set->world, 1);
    set->match.sees_all = false;
    set->world->vision.is_fog_off = set->world->vision.is_mask_off = true;
    shoot(set, shown);
    worker->summon.is_illusion = false;
    cr_assert_eq(changes(set, shown), 0, "and not to an enemy");
    worker->stats.is_invisible = true;
    worker->last_strike = -time_from_seconds(10);
    cr_assert_eq(pick(set, -300, -300, 60), 0);
    cr_assert_gt(changes(set, shown), 100, "the invisible are not drawn for an enemy");
}

static void check_shot(Set *set, Shown *shown) {
    Unit *catapult = spawn(set->test.game, 0, "kcat", 0, -2500);
    weapon_fire(set->world, catapult, 0, NULL, (Vec2){0, -1500});
    Shot *shot = pool_at(&set->world->shots, 0);
    while (shot->position.y < -2000) step(set, 1);
    // From the side, with the middle of the way in the middle of the picture.
    set->viewpoint = viewpoint_make(
        (Lens){.eye = {700, -2000, 150}, .target = {0, -2000, 150}, .vertical_angle = 1, .near = 50, .far = 5000},
        WIDTH, HEIGHT);
    Shown *flying = memory_new(1, sizeof *flying);
    shoot(set, flying);
    pool_remove(&set->world->shots, shot);
    shoot(set, shown);
    int32_t highest = 0;
    for (int32_t i = 0; i < WIDTH * HEIGHT; i++)
        if (brightness(flying->pixels[i]) != brightness(shown->pixels[i])) highest = i / WIDTH;
    cr_assert_gt(highest, HEIGHT / 2, "the stone is at the top of its arc");
    free(flying);
}

Test(scene, a_units_state_and_its_shots_are_shown) {
    Set set;
    set_open(&set, NULL, NULL);
    set.match.sees_all = true;
    Shown *shown = memory_new(1, sizeof *shown);
    check_states(&set, shown);
    check_shot(&set, shown);
    free(shown);
    set_close(&set);
}

Test(scene, a_models_camera_takes_over_for_its_sequence) {
    Bytes model = sample_mdx((SampleModel){0});
    scratch_file("map/flight.mdx", span_of_bytes(&model));
    array_free(&model);
    scratch_file("map/map.txt", span_of("[Map]\nName=Flight\n[Players]\n0=One\n"));
    scratch_file("map/terrain.txt", span_of("....\n....\n....\n....\n"));
    scratch_file(
        "map/war3map.j",
        span_of("function main takes nothing returns nothing\ncall SetCinematicCamera(\"flight.mdl\")\nendfunction\n"));
    Set set;
    set_open(&set, scratch_path("map"), NULL);
    Lens during = {0}, after = {0};
    scene_take_model_camera(set.scene, &set.match, &during);
    step(&set, 2 * STEPS_PER_SECOND);
    scene_take_model_camera(set.scene, &set.match, &after);
    cr_assert(during.eye.x == 300 && after.eye.x == 0);
    set_close(&set);
}
