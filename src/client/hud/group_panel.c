// Several selected units, with the active subgroup lit.
#include "client/hud/parts.h"

enum { COLUMNS = 6, ROWS = SELECTION_LIMIT / COLUMNS };

static void keep_only_type(Hud *hud, const UnitType *type) {
    Id kept[SELECTION_LIMIT];
    int32_t count = 0;
    array_each (id, &hud->controls->selection) {
        const Unit *unit = world_unit(hud->match->world, *id);
        if (unit && unit->type == type && count < SELECTION_LIMIT) kept[count++] = *id;
    }
    controls_select(hud->controls, hud->match, kept, count, false);
}

static void click_member(Hud *hud, const Hotspot *spot, Press press) {
    Controls *controls = hud->controls;
    const Unit *unit = world_unit(hud->match->world, spot->id);
    if (!unit || press.is_right || aim_at_unit(hud, unit)) return;
    if (controls->is_queuing)
        controls_deselect(controls, hud->match, spot->id);
    else if (press.with_control)
        keep_only_type(hud, unit->type);
    else if (controls_in_subgroup(controls, hud->match, unit))
        controls_select(controls, hud->match, &spot->id, 1, false);
    else
        controls_lead_with(controls, hud->match, spot->id);
}

void group_panel_draw(Hud *hud, Area area) {
    const IdArray *selection = &hud->controls->selection;
    float pitch = float_min(area.width / COLUMNS, 54), size = pitch - 5;
    area = area_around(area_centre(area), pitch * COLUMNS, area.height);
    for (int32_t i = 0; i < selection->count; i++) {
        const Unit *unit = world_unit(hud->match->world, selection->items[i]);
        if (!unit) continue;
        int32_t column = i % COLUMNS, row = i / COLUMNS;
        Area slot = {area.x + column * pitch + 2.5F, area.y + row * area.height / ROWS + 2, size, size};
        bool is_active = controls_in_subgroup(hud->controls, hud->match, unit);
        if (is_active) canvas_fill(hud->canvas, area_inset(slot, -1.5F), INK_GOLD);
        if (draw_icon_button(hud, (Hotspot){slot, click_member, .id = unit->widget.id},
                             unit_icon(unit->type, unit->widget.look.team_color), is_active ? INK_WHITE : RGB(0xA8A8A8),
                             false))
            tooltip_of_texts(hud, slot, unit_name(unit), NULL);
        if (unit->production.queue.count) draw_badge(hud, slot, unit->production.queue.count);
        draw_vitals(hud, (Area){slot.x, area_bottom(slot) + 2, size, 6}, unit);
    }
}
