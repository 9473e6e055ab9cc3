#include "client/gfx/gl.h"
#include "client/hud/parts.h"

Hud *hud_create(HudSources sources) {
    Hud *hud = memory_new(1, sizeof(Hud));
    hud->ui = sources.ui;
    hud->canvas = sources.ui->canvas;
    hud->match = sources.match;
    hud->controls = sources.controls;
    hud->viewpoint = sources.viewpoint;
    hud->scene = sources.scene;
    hud->icons = (Icons){sources.match->content, .library = scene_library(sources.scene)};
    hud->keys_read = sources.match->stage->interface.keys_forced;
    minimap_start(hud);
    journal_start(hud);
    return hud;
}

void hud_free(Hud *hud) {
    if (!hud) return;
    filter_forget(hud);
    icons_free(&hud->icons);
    minimap_free(&hud->minimap);
    journal_free(&hud->journal);
    array_free(&hud->hotspots);
    array_free(&hud->floaters);
    free(hud);
}

bool hud_is_modal(const Hud *hud) { return hud->sheet != SHEET_NONE || dialog_box_current(hud); }

// One with no buttons waits for the script to close it.
bool hud_holds_game(const Hud *hud) {
    const Dialog *dialog = dialog_box_current(hud);
    return dialog ? dialog->buttons.count > 0 : hud->sheet != SHEET_NONE;
}

bool hud_has_keyboard(const Hud *hud) { return hud->is_chatting || hud_is_modal(hud); }

static CursorShape cursor_shape(const Hud *hud) {
    if (hud_is_modal(hud) || hud->ui->is_covered) return (CursorShape){0};
    const Controls *controls = hud->controls;
    const Player *viewer = hud->match->viewer;
    CursorShape shape = {.is_aiming = controls_are_aiming(controls) && !controls->aiming.building &&
                                      !controls->aiming.order.item,
                         .is_hidden = !hud_has(hud, FEATURE_USER_CONTROL) && !hud->match->is_spectator};
    const Widget *hover = controls->is_in_world ? world_widget(hud->match->world, controls->hover) : NULL;
    const Unit *unit = widget_as(hover, KIND_UNIT);
    if (hover) shape.look = CURSOR_NEUTRAL;
    if (unit && unit->owner == viewer) shape.look = CURSOR_FRIEND;
    if (unit && !player_is_ally(viewer, unit->owner)) shape.look = CURSOR_FOE;
    return shape;
}

static void draw_held_item(Hud *hud) {
    const Item *item = world_item(hud->match->world, hud->controls->aiming.order.item);
    Vec2 at = ui_pointer(hud->ui);
    if (item) draw_icon(hud, (Area){at.x + 14, at.y + 14, 32, 32}, item_icon(&hud->match->stage->captions, item));
}

static void draw_pause_notice(Hud *hud) {
    if (!hud->match->world->is_paused || hud_is_modal(hud) || hud->layout.letterbox > 0) return;
    Area area = area_around((Vec2){hud->canvas->width / 2, 130}, 240, 48);
    theme_sheet(hud->canvas, area);
    label_line(hud->canvas, area, (Lettering){24, INK_GOLD, FACE_TITLE, ALIGN_CENTRE}, "Game Paused");
}

static void lay_out(Hud *hud) {
    const Match *match = hud->match;
    hud->layout = console_lay_out(hud->canvas, tween_read(&match->stage->cinematic.letterbox, match->stage_time));
}

void hud_clip_world(Hud *hud) {
    lay_out(hud);
    const Layout *layout = &hud->layout;
    Area open = canvas_area(hud->canvas);
    bool spans_screen = layout->letterbox <= 0 && layout->console.x <= 0;
    area_cut_top(&open, spans_screen ? TOP_BAR_HEIGHT - 2 : LETTERBOX_TOP * layout->letterbox);
    area_cut_bottom(&open, spans_screen ? layout->middle_block.height - 2 : LETTERBOX_BOTTOM * layout->letterbox);
    open = canvas_pixels(hud->canvas, open);
    glEnable(GL_SCISSOR_TEST);
    glScissor(0, hud->canvas->pixel_height - (GLint)area_bottom(open), hud->canvas->pixel_width, (GLint)open.height);
}

void hud_draw(Hud *hud) {
    glDisable(GL_SCISSOR_TEST);
    lay_out(hud);
    hud->hotspots.count = 0;
    hud->ui->cursor = cursor_shape(hud);
    hud_press_forced_keys(hud);
    journal_follow(hud);

    overheads_draw(hud);
    floating_text_draw(hud);
    filter_draw(hud);
    if (hud->layout.letterbox < 1) {
        console_draw(hud);
        top_bar_draw(hud);
    }
    if (hud->layout.letterbox <= 0) {
        roster_draw(hud);
        boards_draw(hud);
    }
    letterbox_draw(hud);
    journal_draw(hud);
    alerts_draw(hud);
    draw_pause_notice(hud);
    tooltip_draw(hud);
    draw_held_item(hud);
    sheets_draw(hud);
}
