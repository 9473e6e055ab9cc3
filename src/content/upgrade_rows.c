#include "content/columns.h"

// What the first level costs, and what each later one adds.
typedef struct Costs {
    int32_t gold, more_gold, lumber, more_lumber;
    float time, more_time;
} Costs;

static const Column cost_columns[] = {
    COLUMN(Costs, gold, "goldbase", .is_signed = true),
    COLUMN(Costs, more_gold, "goldmod", .is_signed = true),
    COLUMN(Costs, lumber, "lumberbase", .is_signed = true),
    COLUMN(Costs, more_lumber, "lumbermod", .is_signed = true),
    COLUMN(Costs, time, "timebase"),
    COLUMN(Costs, more_time, "timemod", .is_signed = true),
};

static const Column level_columns[] = {
    COLUMN(UpgradeLevel, name, "Name", .item = NUMBERED_ITEM),
    COLUMN(UpgradeLevel, icon, "Art", .item = NUMBERED_ITEM),
    COLUMN(UpgradeLevel, tip, "Tip", .item = NUMBERED_ITEM),
    COLUMN(UpgradeLevel, description, "Ubertip", .item = NUMBERED_ITEM),
    COLUMN(UpgradeLevel, hotkey, "Hotkey", .item = NUMBERED_ITEM),
};

static const Column effect_columns[] = {
    COLUMN(UpgradeEffect, kind, "effect#"),
    COLUMN(UpgradeEffect, base, "base#", .is_signed = true),
    COLUMN(UpgradeEffect, per_level, "mod#", .is_signed = true),
    COLUMN(UpgradeEffect, code, "code#"),
};

static const Column upgrade_columns[] = {
    COLUMN(UpgradeType, race, "race", .one_of = race_words),
    COLUMN(UpgradeType, is_global, "global"),
    COLUMN(UpgradeType, transfers_with_owner, "inherit"),
    COLUMN(UpgradeType, level_count, "maxlevel", .max = MAX_LEVELS),
};

static int32_t cost_after(int32_t first, int32_t step, int32_t steps) {
    return int_clamp(first + (int64_t)step * steps, -INT32_MAX, INT32_MAX);
}

static void fill_levels(RowSource source, UpgradeType *upgrade) {
    Costs costs = {0};
    columns_fill(&source, cost_columns, &costs);
    upgrade->level_count = int_max(upgrade->level_count, 1);
    UpgradeLevel *levels = arena_new(source.loader->arena, UpgradeLevel, upgrade->level_count);
    for (int32_t i = 0; i < upgrade->level_count; i++) {
        if (i > 0) levels[i] = levels[i - 1];
        source.number = i + 1;
        columns_fill(&source, level_columns, &levels[i]);
        levels[i].gold_cost = cost_after(costs.gold, costs.more_gold, i);
        levels[i].lumber_cost = cost_after(costs.lumber, costs.more_lumber, i);
        levels[i].time = float_max(costs.time + costs.more_time * (float)i, 0);
        levels[i].requirements = source_requirements(&source, i);
    }
    upgrade->levels = levels;
}

void rows_build_upgrades(Loader *loader) {
    int32_t count = loader->tables[ROW_UPGRADE].rows.count;
    UpgradeType *upgrades = arena_new(loader->arena, UpgradeType, count);
    for (int32_t i = 0; i < count; i++) {
        UpgradeType *upgrade = &upgrades[i];
        RowSource source = source_open(loader, ROW_UPGRADE, i, &upgrade->row);
        columns_fill(&source, upgrade_columns, upgrade);
        fill_levels(source, upgrade);
        for (source.number = 1; source.number <= COUNT_OF(upgrade->effects); source.number++)
            columns_fill(&source, effect_columns, &upgrade->effects[source.number - 1]);
    }
    loader->content->upgrades = upgrades;
    loader->content->upgrade_count = count;
}
