// What the interface lays over the world: health bars, the name under the pointer, and the selection box.
#include "client/hud/parts.h"

#include "client/model/team_color.h"

#define BAR_HEIGHT 6.0F

// Where its bar goes. False when that is off the screen.
static bool find_bar(const Hud *hud, const Widget *widget, Area *bar) {
    WidgetPlace place;
    Vec2 middle, side;
    if (!scene_place_of(hud->scene, hud->match, widget, &place) ||
        !viewpoint_project(hud->viewpoint, place.overhead, &middle) ||
        !viewpoint_project(hud->viewpoint, vec3_add(place.overhead, vec3_scale(hud->viewpoint->right, place.radius)),
                           &side))
        return false;
    float width = float_clamp(1.7F * vec2_distance(middle, side) / hud->canvas->scale, 30, 130);
    middle = vec2_scale(middle, 1 / hud->canvas->scale);
    // Whole units, so that it does not shimmer as it moves.
    *bar = (Area){rintf(middle.x - width / 2), rintf(middle.y) - 2 * BAR_HEIGHT, rintf(width), BAR_HEIGHT};
    return area_contains(area_inset(canvas_area(hud->canvas), -width), middle);
}

static bool wants_bar(const Hud *hud, const Unit *unit) {
    const Controls *controls = hud->controls;
    if (!unit_is_present(unit)) return false;
    bool is_wanted = controls->shows_bars || unit->widget.id == controls->hover ||
                     gauge_share(hud, &unit->widget.life) < 0.995F ||
                     ids_find(&controls->selection, unit->widget.id) >= 0;
    return is_wanted && unit_is_selectable(unit) && !widget_is_invulnerable(&unit->widget) &&
           match_sees(hud->match, &unit->widget);
}

static void draw_bars(Hud *hud, const Unit *unit) {
    Area bar;
    if (!wants_bar(hud, unit) || !find_bar(hud, &unit->widget, &bar)) return;
    float life = gauge_share(hud, &unit->widget.life);
    theme_bar(hud->canvas, bar, life, life_color(life));
    bar.y += BAR_HEIGHT - 1;
    bar.height--;
    if (unit->owner != hud->match->viewer) return;
    if (unit->is_site || unit->production.is_started)
        theme_bar(hud->canvas, bar, unit->is_site ? site_progress(unit) : production_progress(hud->match->world, unit),
                  RGB(0x50C8E0));
    else if (unit->mana.max > 0)
        theme_bar(hud->canvas, bar, gauge_share(hud, &unit->mana), COLOR_MANA);
}

static char *unit_caption(const Hud *hud, const Unit *unit) {
    const World *world = hud->match->world;
    int32_t level = unit->hero.level ? unit->hero.level : unit_is_creep(world, unit) ? unit->type->level : 0;
    int32_t gold = mine_gold(world, unit);
    const char *name = proper_name(unit);
    char *own = gold > 0    ? text_format("%s|r\n|cffffd257Gold: %d", name, gold)
                : level > 0 ? text_format("%s|r\n|cffb8b4acLevel %d", name, level)
                            : text_format("%s", name);
    if (unit->owner == hud->match->viewer || player_is_neutral(world, unit->owner)) return own;
    Color ink = color_between(team_color(unit->owner->color), INK_WHITE, 0.3F);
    char *caption =
        text_format("|cff%02x%02x%02x%s|r\n%s", ink.red, ink.green, ink.blue, text_or_empty(unit->owner->name), own);
    free(own);
    return caption;
}

static void draw_hover_name(Hud *hud, const Widget *widget) {
    const Unit *unit = widget_as(widget, KIND_UNIT);
    const Item *item = widget_as(widget, KIND_ITEM);
    const Destructable *destructable = widget_as(widget, KIND_DESTRUCTABLE);
    Area bar;
    if ((destructable && !destructable->type->is_selectable) || !find_bar(hud, widget, &bar)) return;
    char *caption = unit ? unit_caption(hud, unit)
                         : text_format("%s", item ? caption_of_item(&hud->match->stage->captions, item, CAPTION_NAME)
                                                  : destructable->type->row.name);
    Lettering style = {13, INK_WHITE, .align = ALIGN_CENTRE};
    Vec2 size = label_measure(hud->canvas, style, 260, caption);
    Area text = {area_centre(bar).x - size.x / 2 - 1, float_max(bar.y - size.y - 9, TOP_BAR_HEIGHT + 6), size.x + 2,
                 size.y};
    if (size.y > 0) theme_sheet(hud->canvas, (Area){text.x - 8, text.y - 5, text.width + 16, text.height + 10});
    label_draw(hud->canvas, text, style, caption);
    free(caption);
}

static void draw_selection_box(Hud *hud) {
    Vec2 a = vec2_scale(hud->controls->drag_start, 1 / hud->canvas->scale),
         b = vec2_scale(hud->controls->pointer, 1 / hud->canvas->scale);
    Area box = {float_min(a.x, b.x), float_min(a.y, b.y), fabsf(a.x - b.x), fabsf(a.y - b.y)};
    canvas_outline(hud->canvas, box, 1, RGB(0x50F048));
}

void overheads_draw(Hud *hud) {
    const Controls *controls = hud->controls;
    if (controls->is_dragging && hud_has(hud, FEATURE_DRAG_BOX)) draw_selection_box(hud);
    if (!hud_has(hud, FEATURE_USER_UI) || hud->layout.letterbox > 0) return;
    pool_each (unit, &hud->match->world->units) draw_bars(hud, unit);
    const Widget *hover = world_widget(hud->match->world, controls->hover);
    if (hover && controls->is_in_world && !controls->is_dragging && hud_has(hud, FEATURE_HOVER))
        draw_hover_name(hud, hover);
}
