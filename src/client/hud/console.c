// The stonework along the bottom of the screen, and the portrait in it.
#include "client/hud/parts.h"

#define WIDEST 1280.0F
#define SIDE_HEIGHT 182.0F
#define MIDDLE_HEIGHT 160.0F
#define MAP_WIDTH 208.0F
#define CARD_WIDTH 234.0F
#define WIDEST_CONTENT 690.0F
#define VITAL_HEIGHT 16.0F

Layout console_lay_out(const Canvas *canvas, float letterbox) {
    letterbox = float_clamp(letterbox, 0, 1);
    float width = canvas->width < WIDEST * 1.05F ? canvas->width : WIDEST;
    Area rest = {(canvas->width - width) / 2, canvas->height - SIDE_HEIGHT * (1 - letterbox), width, SIDE_HEIGHT};
    Layout layout = {{rest.x, -2 * TOP_BAR_HEIGHT * letterbox, width, TOP_BAR_HEIGHT}, rest, .letterbox = letterbox};
    layout.map_block = area_cut_left(&rest, MAP_WIDTH);
    layout.card_block = area_cut_right(&rest, CARD_WIDTH);
    layout.middle_block = area_cut_bottom(&rest, MIDDLE_HEIGHT);

    Vec2 centre = vec2_add(area_centre(layout.middle_block), (Vec2){0, 2});
    Area content = area_around(centre, float_min(rest.width - 12, WIDEST_CONTENT), MIDDLE_HEIGHT - 20);
    layout.portrait = area_cut_left(&content, 112);
    layout.inventory = area_cut_right(&content, 92);
    layout.details = area_around(area_centre(content), content.width - 12, content.height);
    return layout;
}

void draw_portrait(Hud *hud, Area area, Portrait portrait) {
    Area pixels = canvas_pixels(hud->canvas, area_inset(area, 1.5F));
    canvas_flush(hud->canvas);
    scene_draw_portrait(hud->scene, hud->match, portrait,
                        (Box){{pixels.x, pixels.y}, {area_right(pixels), area_bottom(pixels)}},
                        hud->canvas->pixel_height);
    theme_trim(hud->canvas, area, TRIM_THIN, INK_WHITE);
}

static void click_portrait(Hud *hud, const Hotspot *spot, Press press) {
    const Widget *widget = world_widget(hud->match->world, spot->id);
    const Unit *unit = widget_as(widget, KIND_UNIT);
    if (widget && !press.is_right && !(unit && aim_at_unit(hud, unit)))
        controls_look_at(hud->controls, widget->position);
}

static void draw_gauge(Hud *hud, Area area, const Gauge *gauge, Color color) {
    theme_bar(hud->canvas, area_inset(area, 1), gauge ? gauge_share(hud, gauge) : 0, color_shaded(color, 0.7F));
    if (!gauge) return;
    label_format(hud->canvas, area, (Lettering){12, INK_WHITE, FACE_BOLD, ALIGN_CENTRE}, "%d / %d",
                 float_to_int(float_min(ceilf(gauge_read(gauge, hud->match->world->time)), gauge->max)),
                 float_to_int(gauge->max));
}

static void draw_selected_portrait(Hud *hud, Area area) {
    const Widget *widget = world_widget(hud->match->world, hud->controls->leader);
    const Unit *unit = widget_as(widget, KIND_UNIT);
    bool has_life = widget && !widget_is_invulnerable(widget) && id_kind(widget->id) != KIND_ITEM;
    draw_gauge(hud, area_cut_bottom(&area, VITAL_HEIGHT), unit && unit->mana.max > 0 ? &unit->mana : NULL, COLOR_MANA);
    draw_gauge(hud, area_cut_bottom(&area, VITAL_HEIGHT), has_life ? &widget->life : NULL,
               life_color(has_life ? gauge_share(hud, &widget->life) : 0));
    area.height -= 2;
    if (transmission_is_on(hud) && hud->layout.letterbox <= 0) {
        transmission_draw_portrait(hud, area);
    } else if (widget) {
        draw_portrait(hud, area, (Portrait){.widget = widget});
        hud_spot(hud, (Hotspot){area, click_portrait, .id = widget->id});
    } else {
        theme_well(hud->canvas, area);
    }
}

// Its frame runs off the bottom of the screen.
static Area draw_block(Hud *hud, Area area, float light) {
    hud_spot(hud, (Hotspot){.area = area});
    Area frame = {area.x, area.y, area.width, area.height + 12};
    theme_stone(hud->canvas, area_inset(frame, 3), light);
    theme_trim(hud->canvas, frame, TRIM_GOLD, INK_WHITE);
    return (Area){area.x + 11, area.y + 12, area.width - 22, area.height - 18};
}

void console_draw(Hud *hud) {
    const Layout *layout = &hud->layout;
    Area middle = layout->middle_block;
    draw_block(hud, (Area){middle.x - 8, middle.y, middle.width + 16, middle.height}, 0.85F);
    minimap_draw(hud, draw_block(hud, layout->map_block, 1));
    command_card_draw(hud, draw_block(hud, layout->card_block, 1));
    unit_panel_draw(hud, layout->details);
    inventory_panel_draw(hud, layout->inventory);
    draw_selected_portrait(hud, layout->portrait);
}
