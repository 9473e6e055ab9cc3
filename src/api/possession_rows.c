// The tables of what units have: items, abilities, buffs, wares and jobs.
#include "api/parts.h"
#include "sim/abilities/casting/buttons.h"

enum { MOST_BUTTONS = 64 };

static bool is_in_view(const Reading *reading, const Unit *unit) {
    return unit_is_alive(unit) && player_perceives(reading->world, reading->player, &unit->widget);
}

void read_items(const Reading *reading, Rows *rows) {
    const World *world = reading->world;
    pool_each (item, &world->items) {
        const Unit *carrier = item->carrier ? world_unit(world, item->carrier) : NULL;
        const Widget *shown = carrier ? &carrier->widget : &item->widget;
        if (!widget_is_alive(&item->widget) || !player_perceives(world, reading->player, shown)) continue;
        if (carrier && carrier->widget.is_dead && !player_controls(reading->player, carrier)) continue;
        ROWS_ADD(rows, WarkeepItem, .id = item->widget.id, .carrier = item->carrier, .type = item->type_id,
                 .slot = carrier ? inventory_slot_of(carrier, item) : 0, .charges = item->charges,
                 .x = shown->position.x, .y = shown->position.y, .life = widget_life(world, &item->widget));
    }
}

static void add_button(Rows *rows, const Unit *unit, const AbilityButton *button) {
    ROWS_ADD(rows, WarkeepAbility, .unit = unit->widget.id, .type = button->type->row.id, .level = button->level,
             .order = (uint32_t)button->order, .autocast_order = (uint32_t)button->autocast_order,
             .aims = (button->at_point ? WARKEEP_AT_POINT : 0) | (button->at_widget ? WARKEEP_AT_TARGET : 0),
             .refusal = (int32_t)button->refusal, .mana_cost = button->mana_cost,
             .cooldown_left = time_to_seconds(button->cooldown_left), .range = button->row->range,
             .area = button->area);
}

static void add_page(Rows *rows, const World *world, const Unit *unit, Rawcode book) {
    AbilityButton buttons[MOST_BUTTONS];
    int32_t count = unit_ability_buttons(world, unit, book, buttons, MOST_BUTTONS);
    for (int32_t i = 0; i < count; i++) {
        const Ability *ability = book ? unit_ability(unit, buttons[i].type->row.id) : NULL;
        // Books may open as one, and each then shows the spells of all.
        if (!ability || ability->book == book) add_button(rows, unit, &buttons[i]);
    }
}

void read_abilities(const Reading *reading, Rows *rows) {
    const World *world = reading->world;
    pool_each (unit, &world->units) {
        if (!unit_is_alive(unit) || !player_controls(reading->player, unit)) continue;
        add_page(rows, world, unit, 0);
        array_each (ability, &unit->abilities)
            if (ability->type->code == RAWCODE("Aspb")) add_page(rows, world, unit, ability->type_id);
        AbilityButton button;
        for (int32_t slot = 0; slot < INVENTORY_SLOTS; slot++)
            if (unit->inventory[slot] && unit_item_button(world, unit, slot, &button)) add_button(rows, unit, &button);
    }
}

void read_buffs(const Reading *reading, Rows *rows) {
    pool_each (unit, &reading->world->units) {
        if (!unit->buffs.count || !is_in_view(reading, unit)) continue;
        bool is_disguised =
            unit->summon.is_illusion && reading->player && !player_is_ally(unit->owner, reading->player);
        array_each (buff, &unit->buffs) {
            if (is_disguised && (buff->flags & BUFF_TIMED_LIFE || buff->conditions & CONDITION_ILLUSION)) continue;
            ROWS_ADD(rows, WarkeepBuff, unit->widget.id, buff->type_id, (buff->flags & BUFF_POSITIVE) != 0);
        }
    }
}

void read_wares(const Reading *reading, Rows *rows) {
    pool_each (shop, &reading->world->units) {
        if (!shop->shop.wares.count || !is_in_view(reading, shop)) continue;
        if (!player_controls(reading->player, shop) && !shop_is_open_to(shop, reading->player)) continue;
        array_each (ware, &shop->shop.wares)
            ROWS_ADD(rows, WarkeepWare, shop->widget.id, ware->type_id, ware_count(ware, reading->world->time));
    }
}

void read_jobs(const Reading *reading, Rows *rows) {
    pool_each (unit, &reading->world->units) {
        if (!unit_is_alive(unit) || !player_controls(reading->player, unit)) continue;
        for (int32_t i = 0; i < unit->production.queue.count; i++) {
            const Job *job = &unit->production.queue.items[i];
            ROWS_ADD(rows, WarkeepJob, unit->widget.id, job->code, i + 1,
                     i ? 0 : production_progress(reading->world, unit), time_to_seconds(job->duration));
        }
    }
}
