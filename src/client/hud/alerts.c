// What the interface hears of the world's events, and the line above the console that tells of them and of refusals.
#include "client/hud/parts.h"

#define ALERT_SECONDS 4.0

static void alert(Hud *hud, const Unit *unit, const char *format, const char *name) {
    free(hud->journal.alert);
    hud->journal.alert = text_format(format, name);
    hud->journal.alert_at = hud->match->clock;
    hud->controls->has_alert = true;
    hud->controls->alert = unit_position(unit);
}

static bool is_on_screen(const Hud *hud, const Unit *unit) {
    Vec2 place = unit_position(unit);
    return viewpoint_sees_sphere(hud->viewpoint, vec3_at(place, ground_surface_height(hud->match->world, place)), 0);
}

static void hear_attack(Hud *hud, const Unit *victim) {
    if (is_on_screen(hud, victim)) return;
    alert(hud, victim, "|cffff6250%s under attack!", victim->type->is_building ? "Your town is" : "Your forces are");
    minimap_ping(hud, unit_position(victim), RGB(0xFF2818), true);
}

static void hear_research(Hud *hud, const Unit *building, Rawcode code) {
    const UpgradeType *upgrade = content_upgrade(hud->match->content, code);
    if (!upgrade) return;
    int32_t level = int_clamp(player_tech(building->owner, code).researched, 1, upgrade->level_count);
    alert(hud, building, "Researched: %s", upgrade->levels[level - 1].name);
}

static void hear_own_unit(Hud *hud, const Unit *unit, const Event *event) {
    switch (event->kind) {
    case EVENT_UNDER_ATTACK: hear_attack(hud, unit); break;
    case EVENT_RESEARCH_FINISH: hear_research(hud, unit, (Rawcode)event->code); break;
    case EVENT_CONSTRUCT_FINISH:
    case EVENT_UPGRADE_FINISH:
        alert(hud, unit, "Completed: %s", unit_name(unit));
        if (!is_on_screen(hud, unit)) minimap_ping(hud, unit_position(unit), INK_GOOD, false);
        break;
    case EVENT_TRAIN_FINISH:
        hud->controls->has_alert = true;
        hud->controls->alert = unit_position(unit);
        break;
    case EVENT_DAMAGED:
        if (!unit->hero.level || event->amount <= 0) break;
        hud->hurt_hero = unit->widget.id;
        hud->hurt_at = hud->match->clock;
        break;
    case EVENT_DEATH:
        if (unit_is_hero(unit)) alert(hud, unit, "|cffff6250Your %s|r|cffff6250 has fallen.", unit_name(unit));
        break;
    default: break;
    }
}

void hud_hear(Hud *hud, const Event *event) {
    const Unit *unit = widget_as(event->subject, KIND_UNIT);
    if (unit && unit->owner == hud->match->viewer) hear_own_unit(hud, unit, event);
    floating_text_hear(hud, event);
}

// Some refusals come only later, as when a hero reaches an item with a full pack.
static void follow_refusals(Hud *hud) {
    Refusal refusal = hud->match->viewer->last_refusal;
    if (refusal != hud->journal.last_refusal && refusal != ACCEPTED)
        controls_refuse(hud->controls, hud->match, refusal);
    hud->journal.last_refusal = refusal;
}

void alerts_draw(Hud *hud) {
    follow_refusals(hud);
    const Controls *controls = hud->controls;
    bool is_refusal = controls->refusal != ACCEPTED && controls->refused_at >= hud->journal.alert_at;
    float left =
        (float)(ALERT_SECONDS - (hud->match->clock - (is_refusal ? controls->refused_at : hud->journal.alert_at)));
    if (left <= 0.01F || !hud_has(hud, FEATURE_USER_UI) || hud->layout.letterbox > 0) return;
    Area line = {0, hud->layout.middle_block.y - (hud->is_chatting ? 64 : 34), hud->canvas->width, 24};
    label_line(hud->canvas, line, (Lettering){17, color_faded(INK_GOLD, left), FACE_BOLD, ALIGN_CENTRE},
               is_refusal ? refusal_text(controls->refusal) : hud->journal.alert);
}
