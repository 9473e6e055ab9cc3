// The buttons down the left edge: heroes at the top, and idle workers above the minimap.
#include "client/hud/parts.h"

enum { MAX_HEROES = 7, HEROES_WITH_KEYS = 5 };
#define BUTTON_SIZE 46.0F
#define HERO_PITCH 62.0F
#define DOUBLE_PRESS_SECONDS 0.5
#define HURT_SECONDS 1.0

// Reserved places are NULL.
typedef struct Heroes {
    const Unit *units[MAX_HEROES];
    int32_t count;
} Heroes;

static void add_heroes_of(Heroes *heroes, const World *world, const Player *player) {
    array_each (id, &player->units) {
        const Unit *unit = world_unit(world, *id);
        if (unit_is_hero(unit) && heroes->count < MAX_HEROES) heroes->units[heroes->count++] = unit;
    }
}

static Heroes list_heroes(const Match *match) {
    Heroes heroes = {0};
    add_heroes_of(&heroes, match->world, match->viewer);
    heroes.count = int_clamp(match->stage->interface.reserved_hero_buttons, heroes.count, MAX_HEROES);
    pool_each (ally, &match->world->players)
        if (ally != match->viewer && player_has_alliance(ally, match->viewer, ALLIANCE_SHARED_ADVANCED_CONTROL))
            add_heroes_of(&heroes, match->world, ally);
    return heroes;
}

// A second call soon after the first also looks at the hero.
void roster_call_hero(Hud *hud, int32_t index) {
    Heroes heroes = list_heroes(hud->match);
    const Unit *hero = index < heroes.count ? heroes.units[index] : NULL;
    if (!hero || !unit_is_alive(hero) || aim_at_unit(hud, hero)) return;
    const Unit *carrier = world_unit(hud->match->world, hero->cargo.carrier), *shown = carrier ? carrier : hero;
    if (hud->last_called_hero == hero->widget.id && hud->match->clock - hud->called_at < DOUBLE_PRESS_SECONDS)
        controls_look_at(hud->controls, unit_position(shown));
    hud->last_called_hero = hero->widget.id;
    hud->called_at = hud->match->clock;
    if (hud_has(hud, FEATURE_SELECT))
        controls_select(hud->controls, hud->match, &shown->widget.id, 1, hud->controls->is_queuing);
}

static void click_hero(Hud *hud, const Hotspot *spot, Press press) {
    const Unit *hero = world_unit(hud->match->world, spot->id);
    if (!press.is_right)
        roster_call_hero(hud, spot->index);
    else if (hero && unit_is_present(hero))
        controls_order_at(hud->controls, hud->match, unit_position(hero), &hero->widget);
}

static void draw_hero(Hud *hud, Area slot, const Unit *hero, int32_t index) {
    bool is_hurt = hud->hurt_hero == hero->widget.id && hud->match->clock - hud->hurt_at < HURT_SECONDS;
    Color tint = is_hurt ? color_between(INK_WHITE, RGB(0xFF3020), hud_pulse(hud, 3)) : INK_WHITE;
    if (draw_icon_button(hud, (Hotspot){slot, click_hero, index, .id = hero->widget.id},
                         unit_icon(hero->type, hero->widget.look.team_color), tint, !unit_is_alive(hero))) {
        const char *name = proper_name(hero);
        char *title =
            index < HEROES_WITH_KEYS ? text_format("%s|r (|cffffcc00F%d|r)", name, index + 1) : text_format("%s", name);
        tooltip_show(hud, (Tooltip){title, .anchor = slot,
                                    .body = text_format("Level %d %s%s", hero->hero.level, unit_name(hero),
                                                        unit_is_alive(hero) ? "" : "|r, fallen")});
    }
    if (!unit_is_alive(hero)) return;
    draw_vitals(hud, (Area){slot.x, area_bottom(slot), slot.width, 6}, hero);
    if (hero->hero.skill_points <= 0 || !hero->type->hero_abilities.count) return;
    canvas_outline(hud->canvas, area_inset(slot, 1), 2, color_faded(INK_GOLD, hud_pulse(hud, 0.7)));
    draw_badge(hud, slot, hero->hero.skill_points);
}

static bool is_idle_worker(const World *world, const Unit *unit) {
    return unit->classes & CLASS_PEON && unit_is_present(unit) && !unit->is_paused && unit_is_selectable(unit) &&
           unit_idle_time(world, unit) > 0;
}

void roster_call_idle_worker(Hud *hud) {
    const IdArray *units = &hud->match->viewer->units;
    int32_t last = ids_find(units, hud->last_idle_worker);
    for (int32_t i = 1; i <= units->count; i++) {
        const Unit *unit = world_unit(hud->match->world, units->items[(last + i) % units->count]);
        if (!is_idle_worker(hud->match->world, unit)) continue;
        hud->last_idle_worker = unit->widget.id;
        if (hud_has(hud, FEATURE_SELECT)) controls_select(hud->controls, hud->match, &unit->widget.id, 1, false);
        controls_look_at(hud->controls, unit_position(unit));
        return;
    }
}

static void click_idle_worker(Hud *hud, UNUSED const Hotspot *spot, UNUSED Press press) {
    roster_call_idle_worker(hud);
}

static void draw_idle_workers(Hud *hud) {
    const Unit *worker = NULL;
    int32_t count = 0;
    array_each (id, &hud->match->viewer->units) {
        const Unit *unit = world_unit(hud->match->world, *id);
        if (is_idle_worker(hud->match->world, unit) && !count++) worker = unit;
    }
    if (!worker) return;
    Area slot = {hud->layout.console.x + 6, hud->layout.console.y - BUTTON_SIZE - 6, BUTTON_SIZE, BUTTON_SIZE};
    if (draw_icon_button(hud, (Hotspot){slot, .click = click_idle_worker},
                         unit_icon(worker->type, worker->owner->color), INK_WHITE, false))
        tooltip_of_texts(hud, slot, "Idle Workers (|cffffcc00F8|r)", "Finds the next worker that has nothing to do.");
    draw_badge(hud, slot, count);
}

void roster_draw(Hud *hud) {
    Heroes heroes = list_heroes(hud->match);
    for (int32_t i = 0; i < heroes.count; i++) {
        Area slot = {hud->layout.console.x + 6, TOP_BAR_HEIGHT + 8 + i * HERO_PITCH, BUTTON_SIZE, BUTTON_SIZE};
        if (heroes.units[i]) draw_hero(hud, slot, heroes.units[i], i);
    }
    draw_idle_workers(hud);
}
