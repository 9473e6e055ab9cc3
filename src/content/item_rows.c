#include "content/columns.h"

static const Word class_words[] = {
    {"Permanent", ITEM_PERMANENT},         {"Charged", ITEM_CHARGED},         {"PowerUp", ITEM_POWER_UP},
    {"Artifact", ITEM_ARTIFACT},           {"Purchasable", ITEM_PURCHASABLE}, {"Campaign", ITEM_CAMPAIGN},
    {"Miscellaneous", ITEM_MISCELLANEOUS}, {"Unknown", ITEM_UNKNOWN},         {0},
};

static const Column item_columns[] = {
    COLUMN(ItemType, item_class, "class", .one_of = class_words, .fallback = "Unknown"),
    COLUMN(ItemType, ground_description, "Description", .item = 1),
    COLUMN(ItemType, level, "Level"),
    COLUMN(ItemType, old_level, "oldLevel", .is_signed = true, .fallback = "-1"),
    COLUMN(ItemType, ignores_cooldown, "ignoreCD"),
    COLUMN(ItemType, charges, "uses"),
    COLUMN(ItemType, gold_cost, "goldcost", .is_signed = true),
    COLUMN(ItemType, lumber_cost, "lumbercost", .is_signed = true),
    COLUMN(ItemType, priority, "prio", .is_signed = true),
    COLUMN(ItemType, max_life, "HP"),
    COLUMN(ItemType, is_usable, "usable"),
    COLUMN(ItemType, is_perishable, "perishable"),
    COLUMN(ItemType, is_droppable, "droppable"),
    COLUMN(ItemType, is_pawnable, "pawnable"),
    COLUMN(ItemType, is_sellable, "sellable"),
    COLUMN(ItemType, is_random_choice, "pickRandom"),
    COLUMN(ItemType, is_power_up, "powerup"),
    COLUMN(ItemType, drops_on_death, "drop"),
    COLUMN(ItemType, cooldown_group, "cooldownID"),
    COLUMN(ItemType, abilities, "abilList"),
    COLUMN(ItemType, stock.max, "stockMax"),
    COLUMN(ItemType, stock.restock_time, "stockRegen"),
    COLUMN(ItemType, stock.start_delay, "stockStart"),
    COLUMN(ItemType, model, "file"),
    COLUMN(ItemType, model_scale, "scale", .fallback = "1"),
    COLUMN(ItemType, tint.red, "colorR", .fallback = "255"),
    COLUMN(ItemType, tint.green, "colorG", .fallback = "255"),
    COLUMN(ItemType, tint.blue, "colorB", .fallback = "255"),
};

void rows_build_items(Loader *loader) {
    int32_t count = loader->tables[ROW_ITEM].rows.count;
    ItemType *items = arena_new(loader->arena, ItemType, count);
    for (int32_t i = 0; i < count; i++) {
        ItemType *item = &items[i];
        RowSource source = source_open(loader, ROW_ITEM, i, &item->row);
        columns_fill(&source, item_columns, item);
        item->max_life = float_max(item->max_life, 1);
        if (item->old_level < 0) item->old_level = item->level;
        item->tint.alpha = 255;
        item->requirements = source_requirements(&source, 0);
    }
    loader->content->items = items;
    loader->content->item_count = count;
}
