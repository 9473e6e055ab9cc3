// A unit's numbers: damage and armour on the left, and attributes, cargo, gold or food on the right.
#include "client/hud/parts.h"

#include <stdio.h>

#define FIGURE_HEIGHT 33.0F
#define ICON 31.0F

static const char *const attack_names[ATTACK_TYPE_COUNT] = {"Spell", "Normal", "Piercing", "Siege",
                                                            "Magic", "Chaos",  "Hero"};
static const char *const defense_names[DEFENSE_TYPE_COUNT] = {"Light",  "Medium", "Heavy",  "Fortified",
                                                              "Normal", "Hero",   "Divine", "Unarmoured"};

typedef struct Figure {
    char text[64];
} Figure;

// Green for a bonus and red for a penalty; empty for neither.
static Figure bonus_figure(float bonus) {
    Figure figure = {""};
    double rounded = round(bonus * 10.0) / 10;
    if (rounded != 0)
        snprintf(figure.text, sizeof figure.text, " |cff%s%+.7g|r", rounded > 0 ? "6ee06a" : "ff6250", rounded);
    return figure;
}

// Says whether the pointer is on it.
static bool draw_figure(Hud *hud, Area row, IconRef icon, const char *caption, const char *value) {
    bool is_hovered = hud_spot(hud, (Hotspot){.area = row});
    draw_icon_button(hud, (Hotspot){.area = area_around(area_centre(area_cut_left(&row, ICON)), ICON, ICON)}, icon,
                     INK_WHITE, false);
    area_cut_left(&row, 6);
    label_line(hud->canvas, area_cut_top(&row, 16), (Lettering){12, .color = INK_GOLD}, caption);
    label_line(hud->canvas, area_cut_top(&row, 15), (Lettering){13, .color = INK_WHITE}, value);
    return is_hovered;
}

static void draw_weapon(Hud *hud, Area row, const Unit *unit, int32_t index) {
    const WeaponStats *stats = &unit->stats.weapons[index];
    AttackType type = unit->type->weapons[index].attack_type;
    Dice dice = stats->damage;
    char text[160];
    snprintf(text, sizeof text, "%.0f - %.0f%s", (double)dice.base + dice.count,
             dice.base + (double)dice.count * dice.sides, bonus_figure(rintf(unit->stats.damage_bonus)).text);
    if (!draw_figure(hud, row, (IconRef){FROM_ATTACK, .number = (int32_t)type}, "Damage", text)) return;
    tooltip_show(hud, (Tooltip){text_format("Damage: %s", text), .anchor = row,
                                .body = text_format(
                                    "Type: |cffffcc00%s|r\nRange: |cffffcc00%.0f|r\nAttacks every |cffffcc00%.2f|r s",
                                    attack_names[type], stats->range, stats->cooldown / unit->stats.attack_speed)});
}

// What items, abilities and buffs add.
static float armor_bonus(const World *world, const Unit *unit) {
    const Constants *constants = &world->content->constants;
    UnitStats own = {.armor = unit->base.armor};
    upgrades_add_stats(world, unit, &own);
    if (unit->type->is_hero)
        own.armor +=
            constants->hero_base_armor + (float)hero_base_attribute(unit, AGILITY) * constants->armor_per_agility;
    return unit->stats.armor - own.armor;
}

static void draw_armor(Hud *hud, Area row, const Unit *unit) {
    float armor = unit->stats.armor, bonus = armor_bonus(hud->match->world, unit),
          factor = hud->match->content->constants.armor_factor;
    char text[96] = "|cffff6250Invulnerable";
    if (!widget_is_invulnerable(&unit->widget))
        snprintf(text, sizeof text, "%d%s", float_to_int(rintf(armor - bonus)), bonus_figure(bonus).text);
    if (!draw_figure(hud, row, (IconRef){FROM_DEFENSE, .number = (int32_t)unit->stats.defense_type}, "Armour", text))
        return;
    float taken = armor >= 0 ? 1 / (1 + factor * armor) : 2 - powf(1 - factor, float_min(-armor, 20));
    tooltip_show(hud,
                 (Tooltip){text_format("Armour: %s", text), .anchor = row,
                           .body = text_format(
                               "Type: |cffffcc00%s|r\nTakes |cffffcc00%.0f%%|r of attack damage\nSpeed: |cffffcc00%.0f",
                               defense_names[unit->stats.defense_type], 100 * taken, unit->stats.speed)});
}

static void draw_attributes(Hud *hud, Area column, const Unit *hero) {
    static const char *const names[ATTRIBUTE_COUNT] = {"Strength", "Agility", "Intelligence"};
    static const char *const uses[ATTRIBUTE_COUNT] = {
        "Adds life, and heals it faster.", "Adds armour and attack speed.", "Adds mana, and restores it faster."};
    for (Attribute a = 0; a < ATTRIBUTE_COUNT; a++) {
        Area row = area_cut_top(&column, 22), rest = row;
        bool is_primary = a == hero->type->primary;
        int32_t base = hero_base_attribute(hero, a);
        draw_icon(hud, area_inset(area_cut_left(&rest, 22), 1), symbol_icon(ICON_STRENGTH + a));
        area_cut_left(&rest, 4);
        label_line(hud->canvas, area_cut_left(&rest, 70),
                   (Lettering){12, INK_GOLD, .face = is_primary ? FACE_BOLD : FACE_PLAIN}, names[a]);
        label_format(hud->canvas, rest, (Lettering){13, .color = INK_WHITE}, "%d%s", base,
                     bonus_figure((float)hero->stats.attributes[a] - (float)base).text);
        if (hud_spot(hud, (Hotspot){.area = row}))
            tooltip_show(
                hud, (Tooltip){text_from_span(span_of(names[a])), .anchor = row,
                               .body = text_format("%s%s", uses[a],
                                                   is_primary ? "\nAs the primary attribute, it adds damage." : "")});
    }
}

static void click_passenger(Hud *hud, const Hotspot *spot, UNUSED Press press) {
    const Unit *passenger = world_unit(hud->match->world, spot->id);
    if (passenger)
        controls_order(hud->controls, hud->match, order_at_widget(ORDER_UNLOAD, &passenger->widget), SCOPE_LEADER);
}

static void draw_passengers(Hud *hud, Area area, const IdArray *passengers, bool can_leave) {
    enum { COLUMNS = 5, MOST = 10 };
    float pitch = float_min(area.width / COLUMNS, 30);
    for (int32_t i = 0; i < int_min(passengers->count, MOST); i++) {
        const Unit *unit = world_unit(hud->match->world, passengers->items[i]);
        int32_t row = i / COLUMNS;
        Area slot = {area.x + (float)(i % COLUMNS) * pitch, area.y + row * FIGURE_HEIGHT, pitch - 2, pitch - 2};
        if (!unit) continue;
        if (draw_icon_button(hud, (Hotspot){slot, can_leave ? click_passenger : NULL, .id = unit->widget.id},
                             unit_icon(unit->type, unit->widget.look.team_color), INK_WHITE, false))
            tooltip_of_texts(hud, slot, unit_name(unit), can_leave ? "Click to let it out." : NULL);
        float life = gauge_share(hud, &unit->widget.life);
        theme_bar(hud->canvas, (Area){slot.x, area_bottom(slot), slot.width, 4}, life, life_color(life));
    }
}

static void draw_amount(Hud *hud, Area *column, IconSymbol symbol, const char *caption, int32_t amount) {
    if (amount <= 0 || column->height < ICON) return;
    char text[16];
    snprintf(text, sizeof text, "%d", amount);
    draw_figure(hud, area_cut_top(column, FIGURE_HEIGHT), symbol_icon(symbol), caption, text);
}

static void draw_holdings(Hud *hud, Area column, const Unit *unit) {
    const IdArray *inside = unit_ability_coded(unit, RAWCODE("Aegm")) ? &unit->mine.crew : &unit->cargo.passengers;
    const Harvester *harvester = &unit->harvester;
    draw_amount(hud, &column, ICON_GOLD, "Gold", mine_gold(hud->match->world, unit));
    if (inside->count && match_controls(hud->match, unit)) {
        draw_passengers(hud, column, inside, true);
        return;
    }
    if (unit->confinement.kept.count && match_controls(hud->match, unit)) {
        draw_passengers(hud, column, &unit->confinement.kept, false);
        return;
    }
    draw_amount(hud, &column, ICON_MOVE, "Speed", float_to_int(rintf(unit->stats.speed)));
    draw_amount(hud, &column, harvester->resource == STATE_GOLD ? ICON_GOLD : ICON_LUMBER, "Carrying", harvester->load);
    if (unit->owner == hud->match->viewer) draw_amount(hud, &column, ICON_FOOD, "Food provided", unit->food_made);
}

void unit_figures_draw(Hud *hud, Area area, const Unit *unit) {
    Area left = area_cut_left(&area, area.width * 0.48F);
    uint8_t weapons = unit->stats.weapons_enabled;
    if (weapons) draw_weapon(hud, area_cut_top(&left, FIGURE_HEIGHT), unit, !(weapons & 1));
    draw_armor(hud, area_cut_top(&left, FIGURE_HEIGHT), unit);
    if (unit->hero.level) {
        draw_attributes(hud, area, unit);
        return;
    }
    // A worker's second weapon is only for trees.
    bool has_second = weapons == 3 && unit->type->weapons[1].targets & (TARGET_GROUND | TARGET_AIR | TARGET_STRUCTURE);
    if (has_second && !unit->cargo.passengers.count) draw_weapon(hud, area_cut_top(&area, FIGURE_HEIGHT), unit, 1);
    draw_holdings(hud, area, unit);
}
