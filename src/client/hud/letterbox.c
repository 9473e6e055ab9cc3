// The black bars of a cinematic, and transmissions.
#include "client/hud/parts.h"

#define PORTRAIT_SIZE 120.0F
#define WIDEST 900.0F

bool transmission_is_on(const Hud *hud) {
    return !interval_is_over(hud->match->stage->cinematic.scene.shown, hud->match->stage_time);
}

void transmission_draw_portrait(Hud *hud, Area area) {
    const Cinematic *cinematic = &hud->match->stage->cinematic;
    if (!content_unit(hud->match->content, cinematic->scene.portrait)) {
        if (hud->layout.letterbox <= 0) theme_well(hud->canvas, area);
        return;
    }
    draw_portrait(hud, area,
                  (Portrait){.unit_type = cinematic->scene.portrait,
                             .team_color = cinematic->scene.team_color,
                             .is_talking = !interval_is_over(cinematic->scene.talking, hud->match->stage_time)});
}

static void draw_transmission(Hud *hud, Area bar) {
    const Cinematic *cinematic = &hud->match->stage->cinematic;
    Area area = area_around(area_centre(bar), WIDEST, PORTRAIT_SIZE);
    transmission_draw_portrait(hud, area_cut_left(&area, PORTRAIT_SIZE));
    area_cut_left(&area, 20);
    label_line(hud->canvas, area_cut_top(&area, 30), (Lettering){22, INK_GOLD, .face = FACE_TITLE},
               cinematic->scene.speaker);
    Lettering style = {18, .color = INK_WHITE};
    while (style.size > 12 && label_measure(hud->canvas, style, area.width, cinematic->scene.text).y > area.height + 10)
        style.size--;
    label_draw(hud->canvas, area, style, cinematic->scene.text);
}

void letterbox_draw(Hud *hud) {
    float share = hud->layout.letterbox;
    if (share <= 0) return;
    Canvas *canvas = hud->canvas;
    Area top = {0, LETTERBOX_TOP * (share - 1), canvas->width, LETTERBOX_TOP};
    Area bottom = {0, canvas->height - LETTERBOX_BOTTOM * share, canvas->width, LETTERBOX_BOTTOM};
    canvas_fill(canvas, top, RGB(0x030304));
    canvas_fill(canvas, bottom, RGB(0x030304));
    theme_rule(canvas, (Area){0, area_bottom(top) - 1, canvas->width, 0});
    theme_rule(canvas, (Area){0, bottom.y, canvas->width, 0});
    hud_spot(hud, (Hotspot){.area = top});
    hud_spot(hud, (Hotspot){.area = bottom});
    if (transmission_is_on(hud)) draw_transmission(hud, bottom);
}
