// A building at work: going up, or with a queue whose entries a click cancels.
#include "client/hud/parts.h"

#define FIRST_SIZE 48.0F
#define WAITING_SIZE 40.0F
#define GAP 4.0F

static void click_job(Hud *hud, const Hotspot *spot, Press press) {
    if (press.is_right) return;
    hud->controls->cue = CUE_CLICKED;
    controls_order(hud->controls, hud->match, (Order){ORDER_CANCEL, .position = spot->index + 1}, SCOPE_LEADER);
}

static void draw_job(Hud *hud, Area slot, const Unit *building, int32_t index) {
    const Job *job = &building->production.queue.items[index];
    const UpgradeType *upgrade = job->kind == JOB_RESEARCH ? content_upgrade(hud->match->content, job->code) : NULL;
    const UnitType *type = content_unit(hud->match->content, job->code);
    if (!upgrade && !type) return;
    IconRef icon = upgrade ? upgrade_icon(upgrade, job->level) : unit_icon(type, building->owner->color);
    if (draw_icon_button(hud, (Hotspot){slot, click_job, .index = index}, icon, INK_WHITE, false))
        tooltip_of_texts(hud, slot, upgrade ? upgrade->levels[icon.number - 1].name : type->row.name,
                         "Click to cancel.");
}

static void draw_progress(Hud *hud, Area area, const char *verb, float share) {
    area_cut_left(&area, 10);
    Area caption = area_cut_top(&area, 24);
    label_line(hud->canvas, caption, (Lettering){14, .color = INK_PLAIN}, verb);
    label_format(hud->canvas, caption, (Lettering){13, INK_DIM, .align = ALIGN_RIGHT}, "%d%%",
                 float_to_int(share * 100));
    theme_bar(hud->canvas, area_cut_top(&area, 15), share, RGB(0xE0B040));
}

void queue_panel_draw(Hud *hud, Area area, const Unit *unit) {
    static const char *const verbs[] = {[JOB_TRAIN] = "Training",
                                        [JOB_RESEARCH] = "Researching",
                                        [JOB_UPGRADE] = "Upgrading",
                                        [JOB_REVIVE] = "Reviving"};
    const Production *production = &unit->production;
    bool has_queue = !unit->is_site && !production_is_upgrading(production);
    area = area_around(area_centre(area), (QUEUE_LENGTH - 1) * (WAITING_SIZE + GAP) - GAP,
                       FIRST_SIZE + has_queue * (WAITING_SIZE + 8));
    Area top = area_cut_top(&area, FIRST_SIZE), first = area_cut_left(&top, FIRST_SIZE);
    if (unit->is_site) {
        draw_icon_button(hud, (Hotspot){.area = first}, unit_icon(unit->type, unit->owner->color), INK_WHITE, false);
        draw_progress(hud, top, "Under construction", site_progress(unit));
        return;
    }
    bool is_hungry = ids_find(&unit->owner->hungry, unit->widget.id) >= 0 && !production->is_started;
    draw_job(hud, first, unit, 0);
    draw_progress(hud, top, is_hungry ? "|cffff6250Waiting for food" : verbs[production->queue.items[0].kind],
                  production_progress(hud->match->world, unit));
    for (int32_t i = 1; has_queue && i < QUEUE_LENGTH; i++) {
        Area slot = {area.x + (float)(i - 1) * (WAITING_SIZE + GAP), area.y + 8, WAITING_SIZE, WAITING_SIZE};
        theme_well(hud->canvas, slot);
        if (i < production->queue.count)
            draw_job(hud, slot, unit, i);
        else
            label_format(hud->canvas, slot, (Lettering){16, RGB(0x484A52), FACE_TITLE, ALIGN_CENTRE}, "%d", i + 1);
    }
}
