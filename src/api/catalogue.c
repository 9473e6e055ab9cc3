// The tables of content: the map, the types and the tech tree.
#include "api/parts.h"

static bool is_gold_mine(const Content *content, const UnitType *type) {
    for (int32_t i = 0; type->is_building && i < type->abilities.count; i++) {
        const AbilityType *ability = content_ability(content, type->abilities.items[i]);
        Rawcode code = ability ? ability->code : 0;
        if (code == RAWCODE("Agld") || code == RAWCODE("Abgm") || code == RAWCODE("Aegm")) return true;
    }
    return false;
}

uint32_t flags_of_type(const Content *content, const UnitType *type) {
    return (type->is_hero ? WARKEEP_UNIT_HERO : 0) | (type->is_building ? WARKEEP_UNIT_BUILDING : 0) |
           (type->classes & CLASS_PEON ? WARKEEP_UNIT_WORKER : 0) |
           (type->classes & CLASS_TOWN_HALL ? WARKEEP_UNIT_HALL : 0) |
           (is_gold_mine(content, type) ? WARKEEP_UNIT_GOLD_MINE : 0) |
           (type->move_type == MOVE_FLY ? WARKEEP_UNIT_FLYING : 0);
}

static void read_map(const Content *content, Rows *rows) {
    const Map *map = &content->map;
    Box bounds = map->terrain.bounds;
    WarkeepMap row = {bounds.min.x,
                      bounds.min.y,
                      bounds.max.x,
                      bounds.max.y,
                      map->terrain.width,
                      map->terrain.height,
                      .is_melee = map->is_melee};
    for (int32_t slot = 0; slot < map->max_players; slot++)
        if (map->is_empty || map->players[slot].exists) row.slots |= 1U << slot;
    copy_name(row.name, sizeof row.name, map->name);
    rows_add(rows, &row, sizeof row);
}

static void add_type(Rows *rows, const Row *source, const Footprint *footprint, WarkeepType row) {
    row.code = source->id;
    row.width = footprint ? (float)footprint->width * CELL_SIZE : 0;
    row.height = footprint ? (float)footprint->height * CELL_SIZE : 0;
    copy_name(row.name, sizeof row.name, source->name);
    rows_add(rows, &row, sizeof row);
}

static WarkeepType unit_row(const Content *content, const UnitType *type) {
    WarkeepType row = {.kind = WARKEEP_TYPE_UNIT,
                       .flags = flags_of_type(content, type),
                       .gold = type->gold_cost,
                       .lumber = type->lumber_cost,
                       .food_used = type->food_used,
                       .food_made = type->food_made,
                       .build_time = type->build_time,
                       .max_life = type->max_life,
                       .speed = type->speed};
    if (!type->weapons_enabled) return row;
    const Weapon *weapon = &type->weapons[!(type->weapons_enabled & 1)];
    row.damage = dice_mean(weapon->damage);
    row.range = weapon->range;
    row.cooldown = weapon->cooldown;
    return row;
}

static void read_types(const Content *content, Rows *rows) {
    for (const UnitType *type = content->units; type < content->units + content->unit_count; type++)
        add_type(rows, &type->row, type->footprint, unit_row(content, type));
    for (int32_t i = 0; i < content->item_count; i++) {
        const ItemType *type = &content->items[i];
        add_type(rows, &type->row, NULL,
                 (WarkeepType){.kind = WARKEEP_TYPE_ITEM,
                               .gold = type->gold_cost,
                               .lumber = type->lumber_cost,
                               .max_life = type->max_life});
    }
    for (int32_t i = 0; i < content->destructable_count; i++) {
        const DestructableType *type = &content->destructables[i];
        add_type(rows, &type->row, type->footprint,
                 (WarkeepType){.kind = WARKEEP_TYPE_DESTRUCTABLE, .max_life = type->max_life});
    }
    for (int32_t i = 0; i < content->ability_count; i++) {
        const AbilityType *type = &content->abilities[i];
        add_type(rows, &type->row, NULL,
                 (WarkeepType){.kind = WARKEEP_TYPE_ABILITY,
                               .level_count = type->level_count,
                               .range = type->levels->range,
                               .cooldown = type->levels->cooldown});
    }
    for (int32_t i = 0; i < content->buff_count; i++)
        add_type(rows, &content->buffs[i].row, NULL, (WarkeepType){.kind = WARKEEP_TYPE_BUFF});
    for (int32_t i = 0; i < content->upgrade_count; i++) {
        const UpgradeType *type = &content->upgrades[i];
        add_type(rows, &type->row, NULL,
                 (WarkeepType){.kind = WARKEEP_TYPE_UPGRADE,
                               .gold = type->levels->gold_cost,
                               .lumber = type->levels->lumber_cost,
                               .level_count = type->level_count,
                               .build_time = type->levels->time});
    }
}

// Tables name things that they do not define.
static void add_recipes(Rows *rows, const Content *content, const UnitType *maker, int32_t how, RawcodeList products) {
    for (int32_t i = 0; i < products.count; i++) {
        Rawcode code = products.items[i];
        if (content_unit(content, code) || content_item(content, code) || content_ability(content, code) ||
            content_upgrade(content, code))
            ROWS_ADD(rows, WarkeepRecipe, maker->row.id, how, code);
    }
}

static void read_recipes(const Content *content, Rows *rows) {
    for (const UnitType *type = content->units; type < content->units + content->unit_count; type++) {
        add_recipes(rows, content, type, WARKEEP_TRAINS, type->trains);
        add_recipes(rows, content, type, WARKEEP_BUILDS, type->builds);
        add_recipes(rows, content, type, WARKEEP_RESEARCHES, type->researches);
        add_recipes(rows, content, type, WARKEEP_UPGRADES_TO, type->upgrades_to);
        add_recipes(rows, content, type, WARKEEP_LEARNS, type->hero_abilities);
        add_recipes(rows, content, type, WARKEEP_SELLS, type->sells_units);
        add_recipes(rows, content, type, WARKEEP_SELLS, type->sells_items);
        add_recipes(rows, content, type, WARKEEP_SELLS, type->makes_items);
        add_recipes(rows, content, type, WARKEEP_HAS_ABILITY, type->abilities);
    }
}

int32_t warkeep_content_read(const WarkeepContent *content, int32_t table, void *rows, size_t row_size,
                             int32_t capacity, WarkeepError *error) {
    // As in tables.c, a size must stay when its row grows.
    static const struct {
        void (*read)(const Content *content, Rows *rows);
        size_t first_size;
    } tables[] = {{read_map, 160}, {read_types, 128}, {read_recipes, 12}};
    Rows out;
    if (!require(content, "content", error) ||
        !require_range(table, WARKEEP_TABLE_MAP, WARKEEP_TABLE_MAP + COUNT_OF(tables) - 1, "a content's table",
                       error) ||
        !rows_open(&out, rows, row_size, tables[table - WARKEEP_TABLE_MAP].first_size, capacity, error))
        return -1;
    HostState host = host_leave();
    tables[table - WARKEEP_TABLE_MAP].read(content->venue->content, &out);
    host_return(&host);
    return out.count;
}
