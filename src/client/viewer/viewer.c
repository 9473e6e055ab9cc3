#include "client/viewer/viewer.h"

#include "base/file.h"
#include "client/gfx/capture.h"
#include "client/model/renderer.h"
#include "client/ui/ui.h"
#include "client/viewer/exhibit.h"

#include <SDL.h>

static const float FIRST_TURN = -0.7F, FIRST_TILT = 0.5F, VERTICAL_ANGLE = 0.6F, RADIANS_PER_PIXEL = 0.008F;
static const char help[] = "Drag: orbit    Wheel: zoom    Left, Right: sequence    T: team colour    P: portrait    "
                           "Space: pause    Esc: quit";

typedef struct Viewer {
    Window window;
    Ui *ui;
    Arena arena;
    ModelRenderer *renderer;
    Array(Exhibit) exhibits;
    ModelInstance *floor;
    float turn, tilt, zoom;
    int32_t team;
    bool shows_portraits, shows_help, is_paused, is_done;
} Viewer;

// In pixels. The cells are as near to square as their number allows.
static Area cell_of(const Viewer *viewer, int32_t index) {
    int32_t count = viewer->exhibits.count, width = viewer->window.width, height = viewer->window.height;
    int32_t rows = int_clamp(lroundf(sqrtf((float)count * (float)height / (float)width)), 1, count);
    int32_t columns = (count + rows - 1) / rows, row = index / columns;
    rows = (count + columns - 1) / columns;
    Vec2 size = {floorf((float)width / (float)columns), floorf((float)height / (float)rows)};
    return (Area){(float)(index % columns) * size.x, (float)row * size.y, float_max(size.x, 1), float_max(size.y, 1)};
}

static Lens orbit_lens(const Viewer *viewer, const Model *model, Area cell) {
    MdxExtent bounds = model->bounds;
    bounds.min.z = float_clamp(bounds.min.z, -32, 0);
    float radius = float_max(vec3_length(vec3_sub(bounds.max, bounds.min)) / 2, model->is_shareable ? 16 : 96);
    float distance = radius / tanf(VERTICAL_ANGLE / 2) * viewer->zoom * float_max(cell.height / cell.width, 1);
    Vec3 target = vec3_mix(bounds.min, bounds.max, 0.5F);
    Vec3 to_eye = {cosf(viewer->turn) * cosf(viewer->tilt), sinf(viewer->turn) * cosf(viewer->tilt),
                   sinf(viewer->tilt)};
    return (Lens){.eye = vec3_add(target, vec3_scale(to_eye, distance)),
                  .target = target,
                  .vertical_angle = VERTICAL_ANGLE,
                  .near = distance / 20,
                  .far = distance * 2 + 2500};
}

static void draw_exhibit(Viewer *viewer, Exhibit *exhibit, Area cell) {
    ModelInstance *instance = exhibit->instance;
    Lens lens = viewer->shows_portraits ? model_instance_portrait(instance) : orbit_lens(viewer, instance->model, cell);
    Viewpoint viewpoint = viewpoint_make(lens, (int32_t)cell.width, (int32_t)cell.height);
    Lighting lighting = lighting_studio();
    ModelLook look = {AFFINE_IDENTITY, COLOR_WHITE, .team = team_color(viewer->team)};
    glViewport((GLint)cell.x, viewer->window.height - (GLint)area_bottom(cell), viewpoint.width, viewpoint.height);
    model_renderer_begin(viewer->renderer, &viewpoint, &lighting);
    if (!viewer->shows_portraits) model_renderer_add(viewer->renderer, viewer->floor, &look);
    model_renderer_add(viewer->renderer, instance, &look);
    model_renderer_draw_opaque(viewer->renderer);
    model_renderer_draw_translucent(viewer->renderer);
}

static void draw_captions(Viewer *viewer) {
    const float line = 18;
    Canvas *canvas = viewer->ui->canvas;
    ui_begin(viewer->ui, viewer->window.width, viewer->window.height);
    float scale = canvas->scale;
    Lettering style = {.size = 12, .align = ALIGN_CENTRE};
    for (int32_t i = 0; i < viewer->exhibits.count; i++) {
        const Exhibit *exhibit = &viewer->exhibits.items[i];
        int32_t sequence = exhibit->instance->playhead.sequence;
        Area cell = cell_of(viewer, i);
        label_format(canvas, (Area){cell.x / scale, area_bottom(cell) / scale - line, cell.width / scale, line}, style,
                     "%s  |cffa0c8ff%s|r", path_name(exhibit->name),
                     sequence == MDX_NONE ? "" : exhibit->instance->model->mdx.sequences[sequence].name);
    }
    if (viewer->shows_help) label_line(canvas, (Area){0, 0, (float)viewer->window.width / scale, line}, style, help);
    ui_end(viewer->ui);
}

static void draw(Viewer *viewer, float seconds) {
    window_begin_frame(&viewer->window);
    glClearColor(0.11F, 0.13F, 0.16F, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    for (int32_t i = 0; i < viewer->exhibits.count; i++) {
        model_instance_advance(viewer->exhibits.items[i].instance, seconds);
        draw_exhibit(viewer, &viewer->exhibits.items[i], cell_of(viewer, i));
    }
    glViewport(0, 0, viewer->window.width, viewer->window.height);
    draw_captions(viewer);
}

static void press_key(Viewer *viewer, SDL_Keycode key) {
    switch (key) {
    case SDLK_ESCAPE: viewer->is_done = true; break;
    case SDLK_SPACE: viewer->is_paused = !viewer->is_paused; break;
    case SDLK_p: viewer->shows_portraits = !viewer->shows_portraits; break;
    case SDLK_t: viewer->team = (viewer->team + 1) % (TEAM_COLOR_NEUTRAL + 1); break;
    case SDLK_LEFT:
    case SDLK_RIGHT:
        array_each (exhibit, &viewer->exhibits) exhibit_skip(exhibit, key == SDLK_LEFT ? -1 : 1);
        break;
    default: break;
    }
}

static void take_event(Viewer *viewer, const SDL_Event *event) {
    if (event->type == SDL_QUIT) viewer->is_done = true;
    if (event->type == SDL_KEYDOWN) press_key(viewer, event->key.keysym.sym);
    if (event->type == SDL_MOUSEWHEEL)
        viewer->zoom = float_clamp(viewer->zoom * powf(0.88F, (float)event->wheel.y), 0.1F, 10);
    if (event->type == SDL_MOUSEMOTION && event->motion.state) {
        viewer->turn -= (float)event->motion.xrel * RADIANS_PER_PIXEL;
        viewer->tilt = float_clamp(viewer->tilt + (float)event->motion.yrel * RADIANS_PER_PIXEL, -1.5F, 1.5F);
    }
}

static void run_window(Viewer *viewer) {
    const uint64_t shortest_frame = 15; // milliseconds, for drivers that do not wait for the display
    for (uint64_t last = SDL_GetTicks64(); !viewer->is_done;) {
        for (SDL_Event event; SDL_PollEvent(&event);) take_event(viewer, &event);
        uint64_t now = SDL_GetTicks64();
        draw(viewer, viewer->is_paused ? 0 : (float)(now - last) / 1000);
        window_present(&viewer->window);
        last = now;
        uint64_t spent = SDL_GetTicks64() - now;
        if (spent < shortest_frame) SDL_Delay((uint32_t)(shortest_frame - spent));
    }
}

// Takes the text, which may be NULL.
static void give_note(const ViewerOptions *options, char *text) {
    if (text) options->note(text);
    free(text);
}

static bool open_exhibits(Viewer *viewer, const ViewerOptions *options, Error *error) {
    for (int32_t i = 0; i < options->name_count; i++) {
        array_resize(&viewer->exhibits, i + 1);
        Exhibit *exhibit = array_last(&viewer->exhibits);
        if (!exhibit_open(exhibit, options->names[i], options->content, error)) return false;
        for (const char *note; (note = model_library_next_note(exhibit->library));) options->note(note);
        give_note(options, model_library_missing_note(exhibit->library));
        if (!exhibit_play(exhibit, options->sequence))
            give_note(options, text_format("%s has no sequence \"%s\"", exhibit->name, options->sequence));
        model_instance_advance(exhibit->instance, options->seconds);
        if (i == 0) viewer->floor = model_instance_new(exhibit_floor(exhibit->library, &viewer->arena), 0);
    }
    return true;
}

bool viewer_run(const ViewerOptions *options, Error *error) {
    Viewer viewer = {.turn = FIRST_TURN + options->turn,
                     .tilt = FIRST_TILT,
                     .zoom = options->zoom,
                     .team = options->team,
                     .shows_portraits = options->shows_portraits,
                     .shows_help = !options->screenshot};
    WindowOptions window = {options->width, options->height, .is_offscreen = options->screenshot};
    if (!window_open(&viewer.window, window, error)) return false;
    viewer.renderer = model_renderer_new();
    viewer.ui = ui_create(error);
    bool ok = viewer.ui && open_exhibits(&viewer, options, error);
    if (ok && options->screenshot) {
        draw(&viewer, 0);
        ok = capture_png(&viewer.window, options->screenshot, error);
    } else if (ok) {
        run_window(&viewer);
    }
    model_instance_free(viewer.floor);
    array_each (exhibit, &viewer.exhibits) exhibit_close(exhibit);
    array_free(&viewer.exhibits);
    arena_free(&viewer.arena);
    if (viewer.ui) ui_free(viewer.ui);
    model_renderer_free(viewer.renderer);
    window_close(&viewer.window);
    return ok;
}
