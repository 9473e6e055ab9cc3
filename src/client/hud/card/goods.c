// The buttons of what costs money: buildings, units, research, revival and wares. What is at its limit has no button.
#include "client/hud/card/parts.h"

static CardButton unit_button(const CardMaker *maker, const Player *buyer, const UnitType *type, const char *verb,
                              Refusal refusal) {
    CardButton button = row_button(&type->row, unit_icon(type, buyer->color));
    button_set_order(&button, (int32_t)type->row.id, SCOPE_SUBGROUP);
    button.verb = verb;
    button.cost = unit_price(buyer, type);
    button.is_disabled = refusal == REFUSAL_REQUIREMENT;
    if (button.is_disabled) button.requirements = tech_requirements(maker->world, buyer, type);
    return button;
}

void card_add_buildings(const CardMaker *maker) {
    const Player *owner = maker->unit->owner;
    RawcodeList builds = maker->unit->type->builds;
    for (int32_t i = 0; i < builds.count; i++) {
        const UnitType *type = content_unit(maker->world->content, builds.items[i]);
        Refusal refusal = type ? tech_check_unit(maker->world, owner, type) : REFUSAL_LIMIT;
        if (!type || refusal == REFUSAL_LIMIT) continue;
        CardButton button = unit_button(maker, owner, type, "Build", refusal);
        button.aiming = (Aiming){button.aiming.order, SCOPE_ONE, .takes_point = true, .building = type};
        card_add(maker->card, button);
    }
}

static void add_unit_jobs(const CardMaker *maker, RawcodeList types, const char *verb) {
    for (int32_t i = 0; i < types.count; i++) {
        const UnitType *type = content_unit(maker->world->content, types.items[i]);
        Job job = {0};
        Refusal refusal = job_for_order(maker->world, maker->unit, &(Order){.id = (int32_t)types.items[i]}, &job);
        if (!type || refusal == REFUSAL_LIMIT) continue;
        CardButton button = unit_button(maker, maker->unit->owner, type, verb, refusal);
        button.cost = job.cost;
        button.is_disabled |= job.kind == JOB_UPGRADE && maker->unit->production.queue.count;
        card_add(maker->card, button);
    }
}

static void add_research(const CardMaker *maker, const UpgradeType *type) {
    Job job;
    Refusal refusal = job_for_order(maker->world, maker->unit, &(Order){.id = (int32_t)type->row.id}, &job);
    if (refusal != ACCEPTED && refusal != REFUSAL_REQUIREMENT) return;
    int32_t level = player_tech(maker->unit->owner, type->row.id).researched + 1;
    const UpgradeLevel *next = &type->levels[level - 1];
    CardButton button = row_button(&type->row, upgrade_icon(type, level));
    button_wear(&button, &(ButtonFace){next->icon, next->tip, next->description, .hotkey = next->hotkey});
    button_set_order(&button, (int32_t)type->row.id, SCOPE_ONE);
    button.verb = "Research";
    button.name = next->name;
    button.cost = (Cost){next->gold_cost, next->lumber_cost, 0};
    button.requirements = next->requirements;
    button.is_disabled = refusal == REFUSAL_REQUIREMENT;
    card_add(maker->card, button);
}

static void add_fallen_heroes(const CardMaker *maker, const Player *owner, int32_t order_id) {
    array_each (id, &owner->units) {
        const Unit *hero = world_unit(maker->world, *id);
        if (hero->decay != DECAY_AWAITING_REVIVAL) continue;
        Order order = order_at_widget(order_id, &hero->widget);
        Job job;
        if (order_id == ORDER_REVIVE ? job_for_order(maker->world, maker->unit, &order, &job) != ACCEPTED
                                     : revival_is_queued(maker->world, hero))
            continue;
        card_add(maker->card, (CardButton){ACTION_ORDER,
                                           {order, .scope = SCOPE_LEADER},
                                           .icon = unit_icon(hero->type, owner->color),
                                           .verb = "Revive",
                                           .name = hero_name(hero),
                                           .description = hero->type->row.description,
                                           .hotkey = hotkey_of(hero->type->row.hotkey),
                                           .cost = revival_cost(maker->world, hero, order_id == ORDER_AWAKEN),
                                           .count = hero->hero.level,
                                           .has_count = true});
    }
}

void card_add_production(const CardMaker *maker) {
    const UnitType *type = maker->unit->type;
    if (maker->unit->is_uprooted) return;
    add_unit_jobs(maker, type->trains, "Train");
    for (int32_t i = 0; i < type->researches.count; i++) {
        const UpgradeType *upgrade = content_upgrade(maker->world->content, type->researches.items[i]);
        if (upgrade) add_research(maker, upgrade);
    }
    add_unit_jobs(maker, type->upgrades_to, "Upgrade to");
    if (type->revives_heroes && unit_has_built_in(maker->unit, BUILT_IN_REVIVE))
        add_fallen_heroes(maker, maker->unit->owner, ORDER_REVIVE);
}

// Its `action` is ACTION_NONE for a ware that the buyer may not have.
static CardButton ware_button(const CardMaker *maker, const Player *buyer, const Ware *ware) {
    const World *world = maker->world;
    if (ware->kind == WARE_UNIT) {
        const UnitType *type = content_unit(world->content, ware->type_id);
        Refusal refusal = type ? tech_check_unit(world, buyer, type) : REFUSAL_LIMIT;
        return type && refusal != REFUSAL_LIMIT ? unit_button(maker, buyer, type, "Hire", refusal) : (CardButton){0};
    }
    const ItemType *type = content_item(world->content, ware->type_id);
    if (!type || player_tech(buyer, ware->type_id).max_allowed == 0) return (CardButton){0};
    CardButton button = row_button(&type->row, row_icon(FROM_ITEM, &type->row));
    button.action = ACTION_ORDER;
    button.verb = "Buy";
    button.cost = (Cost){type->gold_cost, type->lumber_cost, 0};
    if (ware->source == WARE_MADE) button.requirements = type->requirements;
    button.is_disabled = !player_meets(world, buyer, button.requirements);
    return button;
}

static void add_ware(const CardMaker *maker, const Player *buyer, const Ware *ware) {
    CardButton button = ware_button(maker, buyer, ware);
    if (button.action == ACTION_NONE || stock_find(maker->unit, ware->type_id) != ware) return;
    Time now = maker->world->time;
    button_set_order(&button, (int32_t)ware->type_id, SCOPE_LEADER);
    button.count = ware_count(ware, now);
    button.has_count = true;
    if (!button.count && ware->max > 0 && ware->next_delivery > now) {
        button.cooldown_left = ware->next_delivery - now;
        // Before the first delivery, the wait has lasted since the game began.
        button.cooldown = button.cooldown_left > ware->interval ? ware->next_delivery : ware->interval;
    }
    card_add(maker->card, button);
}

static void add_patron_choice(const CardMaker *maker) {
    enum { DATA_SHOWS_BUTTON = 2 };
    const Ability *counter = unit_ability_coded(maker->unit, RAWCODE("Aneu"));
    if (!counter || ability_level(counter)->data[DATA_SHOWS_BUTTON] == 0) return;
    const Row *row = &counter->type->row;
    CardButton button = row_button(row, (IconRef){FROM_SYMBOL, ICON_SELECT_HERO, .path = row->icon});
    button_set_order(&button, ORDER_PICK_PATRON, SCOPE_LEADER);
    button.aiming.takes_widget = true;
    button.x = CARD_COLUMNS - 1;
    button.y = CARD_ROWS - 1;
    card_add(maker->card, button);
}

void card_add_shop(const CardMaker *maker) {
    const Unit *shop = maker->unit;
    if (shop->is_site || shop->is_uprooted) return;
    bool is_controlled = player_has_alliance(shop->owner, maker->viewer, ALLIANCE_SHARED_CONTROL);
    const Player *buyer = is_controlled ? shop->owner : maker->viewer;
    array_each (ware, &shop->shop.wares) add_ware(maker, buyer, ware);
    if (unit_ability_coded(shop, RAWCODE("Aawa"))) add_fallen_heroes(maker, buyer, ORDER_AWAKEN);
    if (!is_controlled) card_add_sold_spells(maker);
    add_patron_choice(maker);
}
