// The input that widgets share.
#include "client/ui/ui.h"

enum { MAX_WAITING_INPUTS = 256 };

Ui *ui_create(Error *error) {
    Canvas *canvas = canvas_create(error);
    if (!canvas) return NULL;
    Ui *ui = memory_new(1, sizeof(Ui));
    ui->canvas = canvas;
    ui->pointer = (Vec2){-1, -1};
    return ui;
}

void ui_free(Ui *ui) {
    if (!ui) return;
    canvas_free(ui->canvas);
    cursors_free(&ui->cursors);
    array_free(&ui->clicks);
    array_free(&ui->keys);
    free(ui);
}

static void note_button(Ui *ui, const SDL_MouseButtonEvent *event) {
    ui->pointer = (Vec2){(float)event->x, (float)event->y};
    if (event->button != SDL_BUTTON_LEFT) return;
    if (event->type == SDL_MOUSEBUTTONDOWN) {
        ui->press = ui->pointer;
        ui->is_held = ui->was_held = true;
        return;
    }
    if (ui->is_held && ui->clicks.count < MAX_WAITING_INPUTS)
        array_push(&ui->clicks, (UiClick){ui->press, ui->pointer, event->clicks == 2});
    ui->is_held = false;
}

static void note_keystroke(Ui *ui, const SDL_Event *event) {
    Keystroke stroke = {0};
    if (event->type == SDL_TEXTINPUT)
        memcpy(stroke.text, event->text.text, sizeof stroke.text - 1);
    else
        stroke = (Keystroke){event->key.keysym.sym, .with_control = event->key.keysym.mod & KMOD_CTRL};
    if (stroke.key == SDLK_KP_ENTER) stroke.key = SDLK_RETURN;
    if (ui->keys.count < MAX_WAITING_INPUTS) array_push(&ui->keys, stroke);
}

void ui_event(Ui *ui, const SDL_Event *event) {
    switch (event->type) {
    case SDL_MOUSEMOTION: ui->pointer = (Vec2){(float)event->motion.x, (float)event->motion.y}; break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: note_button(ui, &event->button); break;
    case SDL_MOUSEWHEEL: ui->wheel += (float)event->wheel.y; break;
    case SDL_KEYDOWN:
    case SDL_TEXTINPUT: note_keystroke(ui, event); break;
    default: break;
    }
}

void ui_begin(Ui *ui, int32_t pixel_width, int32_t pixel_height) {
    canvas_begin(ui->canvas, pixel_width, pixel_height);
    ui->is_disabled = ui->is_covered = false;
    ui->cursor = (CursorShape){0};
}

void ui_end(Ui *ui) {
    canvas_flush(ui->canvas);
    cursors_show(&ui->cursors, ui->cursor, ui->canvas->scale);
    ui->clicks.count = ui->keys.count = 0;
    ui->wheel = 0;
    ui->was_held = ui->is_held;
}

static bool listens(const Ui *ui) { return !ui->is_disabled && !ui->is_covered; }

static bool hits(const Ui *ui, Area area, Vec2 pixel) {
    const Canvas *canvas = ui->canvas;
    return listens(ui) && area_contains(canvas_pixels(canvas, area), pixel) &&
           (canvas->clip.width <= 0 || area_contains(canvas->clip, pixel));
}

Vec2 ui_pointer(const Ui *ui) { return vec2_scale(ui->pointer, 1 / ui->canvas->scale); }
bool ui_hovers(const Ui *ui, Area area) { return hits(ui, area, ui->pointer); }
bool ui_drags(const Ui *ui, Area area) { return ui->was_held && hits(ui, area, ui->press); }

bool ui_take_click(Ui *ui, Area area, bool *is_double) {
    for (int32_t i = 0; i < ui->clicks.count; i++) {
        UiClick click = ui->clicks.items[i];
        if (!hits(ui, area, click.pressed) || !hits(ui, area, click.released)) continue;
        array_remove(&ui->clicks, i);
        if (is_double) *is_double = click.is_double;
        return true;
    }
    return false;
}

bool ui_take_key(Ui *ui, SDL_Keycode key) {
    for (int32_t i = 0; i < ui->keys.count && listens(ui); i++) {
        if (ui->keys.items[i].key != key) continue;
        array_remove(&ui->keys, i);
        return true;
    }
    return false;
}
