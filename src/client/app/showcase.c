#include "client/app/showcase.h"

#include "content/game_info.h"

#define RADIANS_PER_SECOND 0.03F
#define DISTANCE 1500.0F
#define HEIGHT 800.0F

static bool open_map(Showcase *showcase, const char *bundled_folder) {
    SessionOptions options = {
        .content.bundled_folder = bundled_folder,
        .game = {.difficulty = DIFFICULTY_NORMAL, .operation_limit = JASS_DEFAULT_OPERATION_LIMIT}};
    Error ignored;
    GameInfo info;
    if (!game_info_of_folder(bundled_folder, &info, &ignored) || !*info.showcase) return false;
    char *path = text_format("%s/Maps/%s", bundled_folder, info.showcase);
    showcase->session = session_open(path, &options, &ignored);
    free(path);
    if (!showcase->session) return false;
    showcase->match = match_of(showcase->session->game);
    showcase->match.sees_all = showcase->match.is_spectator = true;
    showcase->scene = scene_create(&showcase->match);
    return true;
}

static Lens circling_lens(Showcase *showcase) {
    const Match *match = &showcase->match;
    Vec2 home = match->world->settings.starts[int_clamp(match->viewer->start_location, 0, PLAYER_SLOTS - 1)].position;
    Vec2 centre = vec2_scale(vec2_add(home, box_centre(world_bounds(match->world))), 0.5F);
    float angle = 0.5F * sinf((float)match->clock * RADIANS_PER_SECOND * 2) - 1.2F;
    Vec3 target = vec3_at(centre, scene_surface_height(showcase->scene, centre));
    return (Lens){vec3_add(target, (Vec3){DISTANCE * cosf(angle), DISTANCE * sinf(angle), HEIGHT}), target,
                  .vertical_angle = 0.7F, .near = 50, .far = 6000};
}

bool showcase_draw(Showcase *showcase, const Window *window, const char *bundled_folder, float seconds) {
    if (!showcase->session && !showcase->has_failed) showcase->has_failed = !open_map(showcase, bundled_folder);
    if (!showcase->session) return false;
    Match *match = &showcase->match;
    showcase->owed_steps += seconds * STEPS_PER_SECOND;
    while (showcase->owed_steps >= 1) {
        showcase->owed_steps--;
        session_step(showcase->session);
        scene_note_step(showcase->scene, match);
    }
    match_advance(match, showcase->owed_steps, seconds);
    Viewpoint viewpoint = viewpoint_make(circling_lens(showcase), window->width, window->height);
    scene_draw(showcase->scene, match, &viewpoint, NULL);
    return true;
}

void showcase_close(Showcase *showcase) {
    if (showcase->session) {
        scene_free(showcase->scene);
        session_close(showcase->session);
    }
    *showcase = (Showcase){0};
}
