// The leader's items, or with a shop selected those of the viewer's patron.
#include "client/hud/card/tips.h"
#include "client/hud/parts.h"

enum { COLUMNS = 2 };
#define GAP 4.0F

// NULL unless the viewer may handle the leader's items.
static const Unit *own_carrier(const Hud *hud) {
    const Unit *leader = controls_leader(hud->controls, hud->match);
    return leader && match_controls(hud->match, leader) ? leader : NULL;
}

void inventory_panel_use(Hud *hud, int32_t slot) {
    const Unit *unit = own_carrier(hud);
    if (!unit || !inventory_item(hud->match->world, unit, slot)) return;
    CardButton button = card_item_button(hud->match, unit, slot);
    card_press(&button, &hud->page, hud->match, hud->controls);
}

// A right click takes an item in hand. A click on a slot puts it there, and one on the world drops, gives or pawns it.
static void click_slot(Hud *hud, const Hotspot *spot, Press press) {
    Controls *controls = hud->controls;
    const Unit *unit = own_carrier(hud);
    if (!unit) return;
    const Item *held = world_item(hud->match->world, controls->aiming.order.item),
               *item = inventory_item(hud->match->world, unit, spot->index);
    if (held || item) controls->cue = CUE_CLICKED;
    if (held) {
        controls_cancel_aim(controls);
        if (held != item)
            controls_order(controls, hud->match, order_at_widget(ORDER_MOVE_ITEM + spot->index, &held->widget),
                           SCOPE_LEADER);
    } else if (item && press.is_right) {
        controls_aim(controls, (Aiming){{ORDER_DROP_ITEM, .item = item->widget.id},
                                        SCOPE_LEADER,
                                        .takes_point = true,
                                        .takes_widget = true});
    } else {
        inventory_panel_use(hud, spot->index);
    }
}

static void describe(Hud *hud, const Item *item, const CardButton *button, int32_t slot) {
    static const char keys[INVENTORY_SLOTS] = {'7', '8', '4', '5', '1', '2'};
    const Content *content = hud->match->content;
    char *body = tip_fill(content, *button->description ? button->description : item->type->ground_description);
    const char *hint = !item->is_droppable ? ""
                       : item->is_pawnable ? "Right-click to move, drop or give it, or to sell it to a shop."
                                           : "Right-click to move, drop or give it.";
    char *title = button->action == ACTION_NONE ? text_from_span(span_of(button->name))
                                                : text_format("%s|r (|cffffcc00Numpad %c|r)", button->name, keys[slot]);
    tooltip_show(hud, (Tooltip){title, .body = text_format("%s%s|cff9a968e%s", body, *body && *hint ? "\n" : "", hint),
                                .mana_cost = button->mana_cost});
    free(body);
}

static void draw_slot(Hud *hud, Hotspot spot, const Unit *unit) {
    const Item *item = inventory_item(hud->match->world, unit, spot.index);
    if (!item) {
        theme_well(hud->canvas, spot.area);
        hud_spot(hud, spot);
        return;
    }
    CardButton button = card_item_button(hud->match, unit, spot.index);
    button.is_disabled |= item->widget.id == hud->controls->aiming.order.item;
    if (draw_card_button(hud, spot, &button)) describe(hud, item, &button, spot.index);
}

void inventory_panel_draw(Hud *hud, Area area) {
    const Unit *leader = controls_leader(hud->controls, hud->match), *unit = leader;
    if (leader && !leader->stats.inventory_size && leader->shop.wares.count)
        unit = shop_patron(hud->match->world, leader, hud->match->viewer, NULL);
    float pitch = (area.width + GAP) / COLUMNS;
    for (int32_t slot = 0; slot < INVENTORY_SLOTS; slot++) {
        int32_t column = slot % COLUMNS, row = slot / COLUMNS;
        Area place = {area.x + column * pitch, area.y + row * pitch, pitch - GAP, pitch - GAP};
        if (unit && slot < unit->stats.inventory_size) {
            draw_slot(hud, (Hotspot){place, unit == leader ? click_slot : NULL, .index = slot}, unit);
        } else {
            canvas_fill(hud->canvas, place, RGBA(0, 60));
            theme_trim(hud->canvas, place, TRIM_IRON, RGBA(0xFFFFFF, 110));
        }
    }
}
