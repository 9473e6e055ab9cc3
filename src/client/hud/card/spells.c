// The buttons of spells, passive abilities, hero skills and carried items.
#include "client/hud/card/parts.h"

#include "sim/abilities/casting/buttons.h"
#include "sim/abilities/summons/summons.h"

static void take_state(CardButton *button, const Unit *unit, Time now, const AbilityButton *spell) {
    bool is_aimed = spell->at_point || spell->at_widget;
    if (spell->order) button_set_order(button, spell->order, is_aimed ? SCOPE_ONE : SCOPE_SUBGROUP);
    if (spell->is_book) {
        button->action = ACTION_OPEN;
        button->page = (CardPage){PAGE_BOOK, .book = spell->type->row.id};
    }
    button->aiming.takes_point = spell->at_point;
    button->aiming.takes_widget = spell->at_widget;
    button->aiming.area = spell->area;
    button->autocast_order = spell->autocast_order;
    button->is_autocast = spell->is_autocast;
    button->is_active = spell->is_on || (spell->order && unit->activity.order.id == spell->order);
    button->cost = spell->price;
    button->mana_cost = spell->mana_cost;
    button->lacks_mana = gauge_read(&unit->mana, now) < (float)spell->mana_cost;
    button->cooldown_left = spell->cooldown_left;
    button->cooldown = spell->cooldown;
    button->requirements = spell->type->requirements;
    button->is_disabled = spell->refusal == REFUSAL_REQUIREMENT || spell->refusal == REFUSAL_SILENCED;
}

static void add_spells(const CardMaker *maker, const AbilityButton *spells, int32_t count) {
    for (const AbilityButton *spell = spells; spell < spells + count; spell++) {
        // Only an ancient that walks eats trees.
        if (is_duty(spell->type) || (spell->type->code == RAWCODE("Aeat") && maker->unit->stats.speed <= 0)) continue;
        CardButton button = ability_button(spell->type, spell->level, row_icon(FROM_ABILITY, &spell->type->row));
        if (spell->is_on) button_wear_undo(&button, spell->type);
        take_state(&button, maker->unit, maker->world->time, spell);
        if (button.action == ACTION_NONE) button.hotkey = 0;
        card_add(maker->card, button);
    }
}

void card_add_spells(const CardMaker *maker, Rawcode book) {
    AbilityButton spells[MAX_CARD_BUTTONS];
    add_spells(maker, spells, unit_ability_buttons(maker->world, maker->unit, book, spells, COUNT_OF(spells)));
}

void card_add_sold_spells(const CardMaker *maker) {
    AbilityButton spells[MAX_CARD_BUTTONS];
    Player *patron = world_player(maker->world, maker->viewer->slot);
    add_spells(maker, spells, shop_spell_buttons(maker->world, maker->unit, patron, spells, COUNT_OF(spells)));
}

static const AbilityType *skill_at(const CardMaker *maker, int32_t index) {
    const Unit *hero = maker->unit;
    return content_ability(maker->world->content, hero_upgraded_skill(hero, hero->type->hero_abilities.items[index]));
}

// The level that the hero would learn next; zero when there is none.
static int32_t next_level(const Unit *hero, const AbilityType *skill) {
    if (!skill || !player_tech(hero->owner, skill->row.id).is_available) return 0;
    const Ability *known = unit_ability(hero, skill->row.id);
    int32_t level = known ? known->level + 1 : 1;
    return level <= skill->level_count ? level : 0;
}

void card_add_learn_menu(const CardMaker *maker) {
    const Unit *hero = maker->unit;
    bool can_learn = false;
    for (int32_t i = 0; i < hero->type->hero_abilities.count; i++)
        can_learn |= next_level(hero, skill_at(maker, i)) > 0;
    if (!can_learn || !unit_is_hero(hero) || !unit_has_built_in(hero, BUILT_IN_HERO)) return;
    CardButton button = command_button(maker->world->content, "CmdSelectSkill", ICON_LEARN);
    button.action = ACTION_OPEN;
    button.page.kind = PAGE_LEARN;
    button.count = hero->hero.skill_points;
    button.has_count = button.count > 0;
    card_add(maker->card, button);
}

void card_add_skills(const CardMaker *maker) {
    const Unit *hero = maker->unit;
    for (int32_t i = 0; i < hero->type->hero_abilities.count; i++) {
        const AbilityType *skill = skill_at(maker, i);
        int32_t level = next_level(hero, skill);
        if (!skill || !level) continue;
        CardButton button = {.icon = row_icon(FROM_ABILITY, &skill->row),
                             .verb = "Learn",
                             .name = skill->row.name,
                             .description = skill->levels[level - 1].description,
                             .level = level,
                             .hotkey = hotkey_of(skill->row.hotkey),
                             .count = level,
                             .has_count = true};
        button_wear(&button, &skill->learn_button);
        button.face = CAPTION_RESEARCH;
        button_set_order(&button, (int32_t)skill->row.id, SCOPE_LEADER);
        int32_t needed = int_clamp(hero_level_needed(maker->world, skill, level), 0, INT32_MAX);
        button.hero_level = hero->hero.level < needed ? needed : 0;
        button.is_disabled = button.hero_level || hero->hero.skill_points < 1;
        card_add(maker->card, button);
    }
}

CardButton card_item_button(const Match *match, const Unit *unit, int32_t slot) {
    const World *world = match->world;
    const Captions *captions = &match->stage->captions;
    const Item *item = inventory_item(world, unit, slot);
    CardButton button = {.icon = item_icon(captions, item),
                         .name = caption_of_item(captions, item, CAPTION_NAME),
                         .description = caption_of_item(captions, item, CAPTION_DESCRIPTION),
                         .count = item->charges,
                         .has_count = item->charges > 0};
    AbilityButton spell;
    if (unit_item_button(world, unit, slot, &spell)) take_state(&button, unit, world->time, &spell);
    button.aiming.scope = SCOPE_LEADER;
    return button;
}
