// Lists and pages.
#include "client/ui/ui.h"

#define MARGIN 6.0F
#define BAR_WIDTH 12.0F
#define ROW_HEIGHT 24.0F
#define SHORTEST_THUMB 24.0F

float ui_scroll_width(Area area) { return area.width - 3 * MARGIN - BAR_WIDTH; }

static void scroll_bar(Ui *ui, Area track, float overflow, Scroll *scroll) {
    float length = float_max(track.height * track.height / (track.height + overflow), SHORTEST_THUMB);
    float travel = track.height - length;
    if (ui_drags(ui, track))
        scroll->offset = overflow * float_clamp((ui_pointer(ui).y - track.y - length / 2) / travel, 0, 1);
    canvas_fill(ui->canvas, track, RGBA(0, 140));
    Area thumb = {track.x, track.y + travel * scroll->offset / overflow, track.width, length};
    theme_button(ui->canvas, thumb, ui_hovers(ui, track), false, !ui->is_disabled);
}

Area ui_scroll_begin(Ui *ui, Area area, float content_height, Scroll *scroll) {
    theme_well(ui->canvas, area);
    Area inside = area_inset(area, MARGIN), track = area_cut_right(&inside, BAR_WIDTH);
    float overflow = float_max(content_height - inside.height, 0);
    if (ui_hovers(ui, area)) scroll->offset -= ui->wheel * 2 * ROW_HEIGHT;
    scroll->offset = float_clamp(scroll->offset, 0, overflow);
    if (overflow > 0) scroll_bar(ui, track, overflow, scroll);
    canvas_clip(ui->canvas, &inside);
    return (Area){inside.x, inside.y - scroll->offset, ui_scroll_width(area), content_height};
}

void ui_scroll_end(Ui *ui) { canvas_clip(ui->canvas, NULL); }

void ui_text_page(Ui *ui, Area area, const char *text, Scroll *scroll) {
    Lettering style = {.size = 15};
    float height = label_measure(ui->canvas, style, ui_scroll_width(area) - MARGIN, text).y;
    Area page = ui_scroll_begin(ui, area, height, scroll);
    area_cut_left(&page, MARGIN);
    label_draw(ui->canvas, page, style, text);
    ui_scroll_end(ui);
}

static ListResult follow_keys(Ui *ui, float height, int32_t count, ListState *state) {
    if (!count) return LIST_UNTOUCHED;
    if (!ui->focus && state->selected >= 0 && ui_take_key(ui, SDLK_RETURN)) return LIST_ACTIVATED;
    int32_t step = 0;
    while (ui_take_key(ui, SDLK_DOWN)) step++;
    while (ui_take_key(ui, SDLK_UP)) step--;
    if (!step) return LIST_UNTOUCHED;
    state->selected = int_clamp(state->selected + step, 0, count - 1);
    float top = state->selected * ROW_HEIGHT;
    state->scroll.offset = float_clamp(state->scroll.offset, top + ROW_HEIGHT - height, top);
    return LIST_SELECTED;
}

ListResult ui_list(Ui *ui, Area area, const char *const *rows, int32_t count, ListState *state) {
    ListResult result = follow_keys(ui, area.height - 2 * MARGIN, count, state);
    Area page = ui_scroll_begin(ui, area, count * ROW_HEIGHT, &state->scroll);
    for (int32_t i = (int32_t)(state->scroll.offset / ROW_HEIGHT); i < count; i++) {
        Area row = {page.x, page.y + i * ROW_HEIGHT, page.width, ROW_HEIGHT};
        if (row.y > area_bottom(area)) break;
        for (bool is_double; ui_take_click(ui, row, &is_double); state->selected = i)
            result = is_double && state->selected == i ? LIST_ACTIVATED : LIST_SELECTED;
        if (i == state->selected)
            canvas_gradient_across(ui->canvas, row, RGB(0x3C5280), RGBA(0x3C5280, 60));
        else if (ui_hovers(ui, row))
            canvas_fill(ui->canvas, row, RGBA(0xFFFFFF, 18));
        area_cut_left(&row, MARGIN);
        label_line(ui->canvas, row, (Lettering){15, .color = i == state->selected ? INK_GOLD : INK_PLAIN}, rows[i]);
    }
    ui_scroll_end(ui);
    return result;
}
