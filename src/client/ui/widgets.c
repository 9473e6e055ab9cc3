// Panels, buttons and the small widgets that set one value.
#include "client/ui/ui.h"

#define BUTTON_TEXT_SIZE 16.0F
#define KNOB_WIDTH 12.0F

void ui_backdrop(Ui *ui) {
    Area all = canvas_area(ui->canvas);
    theme_stone(ui->canvas, all, 0.62F);
    canvas_gradient(ui->canvas, area_cut_top(&all, 140), RGBA(0, 170), RGBA(0, 0));
    canvas_gradient(ui->canvas, area_cut_bottom(&all, 180), RGBA(0, 0), RGBA(0, 190));
}

void ui_dim(Ui *ui) { canvas_fill(ui->canvas, canvas_area(ui->canvas), RGBA(0, 130)); }

Area ui_panel(Ui *ui, Area area, const char *title) {
    Area inside = theme_panel(ui->canvas, area);
    if (!title) return inside;
    label_line(ui->canvas, area_cut_top(&inside, 26), (Lettering){24, INK_GOLD, FACE_TITLE, ALIGN_CENTRE}, title);
    theme_rule(ui->canvas, area_cut_top(&inside, 20));
    return inside;
}

static void draw_button(Ui *ui, Area area, float margin, const char *text) {
    bool is_hovered = ui_hovers(ui, area), is_pressed = is_hovered && ui->is_held && ui_drags(ui, area);
    theme_button(ui->canvas, area, is_hovered, is_pressed, !ui->is_disabled);
    Color ink = ui->is_disabled ? INK_DIM : is_hovered ? INK_WHITE : INK_GOLD;
    Lettering style = {float_min(BUTTON_TEXT_SIZE, area.height * 0.56F), ink, FACE_BOLD, ALIGN_CENTRE};
    label_line(ui->canvas, (Area){area.x + margin, area.y + is_pressed, area.width - 2 * margin, area.height}, style,
               text);
}

bool ui_button(Ui *ui, Area area, const char *text) {
    draw_button(ui, area, 6, text);
    return ui_take_click(ui, area, NULL);
}

static void draw_arrow(const Ui *ui, Area area, float direction) {
    Vec2 c = area_centre(area);
    Color ink = ui->is_disabled ? INK_DIM : ui_hovers(ui, area) ? INK_WHITE : INK_GOLD;
    canvas_triangle(ui->canvas, (Vec2){c.x + 3 * direction, c.y}, (Vec2){c.x - 3 * direction, c.y - 6},
                    (Vec2){c.x - 3 * direction, c.y + 6}, ink);
}

bool ui_choice(Ui *ui, Area area, const char *const *options, int32_t count, int32_t *chosen) {
    const float arrow_width = 20;
    draw_button(ui, area, arrow_width, *chosen >= 0 && *chosen < count ? options[*chosen] : "");
    Area rest = area, back = area_cut_left(&rest, arrow_width);
    draw_arrow(ui, back, -1);
    draw_arrow(ui, area_cut_right(&rest, arrow_width), 1);
    int32_t step = ui_take_click(ui, back, NULL) ? count - 1 : ui_take_click(ui, area, NULL);
    if (step <= 0 || count < 2) return false;
    *chosen = (*chosen + step) % count;
    return true;
}

bool ui_check_box(Ui *ui, Area area, const char *text, bool *is_on) {
    bool is_clicked = ui_take_click(ui, area, NULL);
    *is_on ^= is_clicked;
    Color ink = ui->is_disabled ? INK_DIM : ui_hovers(ui, area) ? INK_WHITE : INK_PLAIN;
    Area box = area_around(area_centre(area_cut_left(&area, 22)), 22, 22);
    theme_well(ui->canvas, box);
    if (*is_on) theme_bar(ui->canvas, area_inset(box, 5), 1, ui->is_disabled ? INK_DIM : INK_GOLD);
    area_cut_left(&area, 10);
    label_line(ui->canvas, area, (Lettering){15, .color = ink}, text);
    return is_clicked;
}

bool ui_slider(Ui *ui, Area area, float *value, float low, float high) {
    float before = *value, travel = area.width - KNOB_WIDTH;
    if (ui_drags(ui, area))
        *value = low + (high - low) * float_clamp((ui_pointer(ui).x - area.x - KNOB_WIDTH / 2) / travel, 0, 1);
    float share = float_clamp((*value - low) / (high - low), 0, 1), middle = area_centre(area).y;
    theme_bar(ui->canvas, area_around(area_centre(area), area.width, 10), share,
              ui->is_disabled ? INK_DIM : RGB(0xC99A36));
    Area knob = {area.x + travel * share, middle - 11, KNOB_WIDTH, 22};
    theme_button(ui->canvas, knob, ui_hovers(ui, area), false, !ui->is_disabled);
    return *value != before;
}

void ui_progress(Ui *ui, Area area, float share, const char *text) {
    theme_bar(ui->canvas, area_inset(area, 2), share, RGB(0x3F74C9));
    theme_trim(ui->canvas, area, TRIM_THIN, INK_WHITE);
    label_line(ui->canvas, area, (Lettering){float_min(15, area.height * 0.6F), INK_WHITE, FACE_BOLD, ALIGN_CENTRE},
               text);
}
