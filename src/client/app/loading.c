// The screen that shows while a map loads.
#include "client/app/shell.h"
#include "client/gfx/gl.h"
#include "client/menu/parts.h"

#include <SDL.h>

enum { PANEL_WIDTH = 820, PANEL_HEIGHT = 440, PICTURE_SIZE = 280 };

static const char *first_given(const char *text, const char *otherwise) {
    return *text_or_empty(text) ? text : otherwise;
}

static void draw_picture(Canvas *canvas, Area area, const Content *content) {
    const Terrain *terrain = &content->map.terrain;
    uint32_t picture = map_picture(content);
    float scale = (area.width - 8) / (float)int_max(terrain->width, terrain->height);
    theme_well(canvas, area);
    canvas_texture(canvas,
                   area_around(area_centre(area), (float)terrain->width * scale, (float)terrain->height * scale),
                   picture, (Box){{0, 0}, {1, 1}}, INK_WHITE, MIX_OVER);
    canvas_flush(canvas);
    glDeleteTextures(1, &picture);
}

static void describe(Canvas *canvas, Area body, const Content *content) {
    const Map *map = &content->map;
    // Missions have their chapter as the title, and their name as the subtitle.
    bool has_both = *text_or_empty(map->loading_subtitle);
    label_line(canvas, area_cut_top(&body, 22), (Lettering){16, INK_DIM, .align = ALIGN_CENTRE},
               has_both ? map->loading_title : "");
    label_line(canvas, area_cut_top(&body, 40), (Lettering){28, INK_GOLD, FACE_TITLE, ALIGN_CENTRE},
               has_both ? map->loading_subtitle : first_given(map->loading_title, map->name));
    area_cut_top(&body, MENU_GAP);
    Area left = area_cut_left(&body, PICTURE_SIZE);
    draw_picture(canvas, area_cut_top(&left, PICTURE_SIZE), content);
    area_cut_left(&body, 2 * MENU_GAP);
    canvas_clip(canvas, &body);
    label_draw(canvas, body, (Lettering){.size = 16}, first_given(map->loading_text, map->description));
    canvas_clip(canvas, NULL);
}

void loading_show(void *user, const Content *content, float share) {
    App *app = user;
    Ui *ui = app->ui;
    // Or else the desktop takes the window for hung.
    SDL_PumpEvents();
    window_begin_frame(&app->window);
    ui_begin(ui, app->window.width, app->window.height);
    ui_backdrop(ui);
    Area body = ui_panel(ui, area_around(area_centre(canvas_area(ui->canvas)), PANEL_WIDTH, PANEL_HEIGHT), NULL);
    ui_progress(ui, area_cut_bottom(&body, 28), share, "Loading");
    area_cut_bottom(&body, MENU_GAP);
    if (content) describe(ui->canvas, body, content);
    ui_end(ui);
    window_present(&app->window);
}
