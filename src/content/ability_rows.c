// Abilities and their buffs.
#include "content/columns.h"

// How many levels AbilityData.slk has columns for.
enum { SHEET_LEVELS = 4 };

static const Column art_columns[] = {
    COLUMN(SpellArt, caster, "CasterArt"),
    COLUMN(SpellArt, target, "TargetArt"),
    COLUMN(SpellArt, special, "SpecialArt"),
    COLUMN(SpellArt, effect, "EffectArt"),
    COLUMN(SpellArt, area, "Areaeffectart"),
    COLUMN(SpellArt, lightning, "LightningEffect"),
    COLUMN(SpellArt, missile.art, "Missileart", .item = 1),
    COLUMN(SpellArt, missile.speed, "Missilespeed"),
    COLUMN(SpellArt, missile.arc, "Missilearc", .is_signed = true),
    COLUMN(SpellArt, missile.homing, "MissileHoming"),
    COLUMN(SpellArt, sound, "Effectsound"),
    COLUMN(SpellArt, looped_sound, "Effectsoundlooped"),
    COLUMN(SpellArt, animation, "Animnames"),
};

static const Column level_columns[] = {
    COLUMN(AbilityLevel, targets, "targs#", .any_of = target_words),
    COLUMN(AbilityLevel, cast_time, "Cast#"),
    COLUMN(AbilityLevel, duration, "Dur#"),
    COLUMN(AbilityLevel, hero_duration, "HeroDur#"),
    COLUMN(AbilityLevel, cooldown, "Cool#"),
    COLUMN(AbilityLevel, area, "Area#"),
    COLUMN(AbilityLevel, range, "Rng#"),
    COLUMN(AbilityLevel, mana_cost, "Cost#", .is_signed = true),
    COLUMN(AbilityLevel, data[0], "DataA#", .is_signed = true),
    COLUMN(AbilityLevel, data[1], "DataB#", .is_signed = true),
    COLUMN(AbilityLevel, data[2], "DataC#", .is_signed = true),
    COLUMN(AbilityLevel, data[3], "DataD#", .is_signed = true),
    COLUMN(AbilityLevel, data[4], "DataE#", .is_signed = true),
    COLUMN(AbilityLevel, data[5], "DataF#", .is_signed = true),
    COLUMN(AbilityLevel, data[6], "DataG#", .is_signed = true),
    COLUMN(AbilityLevel, data[7], "DataH#", .is_signed = true),
    COLUMN(AbilityLevel, data[8], "DataI#", .is_signed = true),
    COLUMN(AbilityLevel, data_text[0], "DataA#"),
    COLUMN(AbilityLevel, data_text[1], "DataB#"),
    COLUMN(AbilityLevel, data_text[2], "DataC#"),
    COLUMN(AbilityLevel, data_text[3], "DataD#"),
    COLUMN(AbilityLevel, data_text[4], "DataE#"),
    COLUMN(AbilityLevel, data_text[5], "DataF#"),
    COLUMN(AbilityLevel, data_text[6], "DataG#"),
    COLUMN(AbilityLevel, data_text[7], "DataH#"),
    COLUMN(AbilityLevel, data_text[8], "DataI#"),
    COLUMN(AbilityLevel, units, "UnitID#"),
    COLUMN(AbilityLevel, buffs, "BuffID#"),
    COLUMN(AbilityLevel, effects, "EfctID#"),
    COLUMN(AbilityLevel, tip, "Tip", .item = NUMBERED_ITEM),
    COLUMN(AbilityLevel, description, "Ubertip", .item = NUMBERED_ITEM),
};

static const Column ability_columns[] = {
    COLUMN(AbilityType, code, "code"),
    COLUMN(AbilityType, is_hero, "hero"),
    COLUMN(AbilityType, is_item, "item"),
    COLUMN(AbilityType, checks_requirements, "checkDep", .fallback = "1"),
    COLUMN(AbilityType, required_level, "reqLevel"),
    COLUMN(AbilityType, level_skip, "levelSkip"),
    COLUMN(AbilityType, priority, "priority", .is_signed = true),
    COLUMN(AbilityType, level_count, "levels", .max = MAX_LEVELS),
    COLUMN(AbilityType, order, "Order"),
    COLUMN(AbilityType, order_on, "Orderon"),
    COLUMN(AbilityType, order_off, "Orderoff"),
    COLUMN(AbilityType, order_undo, "Unorder"),
    COLUMN(AbilityType, undo_button.icon, "Unart", .item = 1),
    COLUMN(AbilityType, undo_button.tip, "Untip", .item = 1),
    COLUMN(AbilityType, undo_button.description, "Unubertip", .item = 1),
    COLUMN(AbilityType, undo_button.hotkey, "Unhotkey", .item = 1),
    COLUMN(AbilityType, undo_button.x, "Unbuttonpos", .item = 1, .is_signed = true),
    COLUMN(AbilityType, undo_button.y, "Unbuttonpos", .item = 2, .is_signed = true),
    COLUMN(AbilityType, learn_button.icon, "Researchart", .item = 1),
    COLUMN(AbilityType, learn_button.tip, "Researchtip", .item = 1),
    COLUMN(AbilityType, learn_button.description, "Researchubertip", .item = 1),
    COLUMN(AbilityType, learn_button.hotkey, "Researchhotkey", .item = 1),
    COLUMN(AbilityType, learn_button.x, "Researchbuttonpos", .item = 1, .is_signed = true),
    COLUMN(AbilityType, learn_button.y, "Researchbuttonpos", .item = 2, .is_signed = true),
};

static const Column buff_columns[] = {
    COLUMN(BuffType, code, "code"),
    COLUMN(BuffType, is_effect, "isEffect"),
    COLUMN(BuffType, row.icon, "Buffart"),
    COLUMN(BuffType, row.tip, "Bufftip"),
    COLUMN(BuffType, row.description, "Buffubertip"),
};

// One attachment point, such as "hand,left", from each of Targetattach, Targetattach1 and so on.
static TextList read_attachments(RowSource source, const char *numbered_column) {
    const char *points[6];
    const Column column = {.name = numbered_column, .kind = COLUMN_TEXT};
    int32_t count = 0;
    for (; count < COUNT_OF(points); count++) {
        source.number = count;
        columns_fill_counted(&source, &column, 1, &points[count]);
        if (!*points[count]) break;
    }
    if (count == 0) return (TextList){0};
    return (TextList){arena_copy(source.loader->arena, points, (size_t)count, sizeof *points), count};
}

static void fill_art(const RowSource *source, SpellArt *art) {
    columns_fill(source, art_columns, art);
    art->caster_attachments = read_attachments(*source, "Casterattach#");
    art->target_attachments = read_attachments(*source, "Targetattach#");
}

static void fill_levels(RowSource source, AbilityType *ability) {
    ability->level_count = int_max(ability->level_count, 1);
    AbilityLevel *levels = arena_new(source.loader->arena, AbilityLevel, ability->level_count);
    for (int32_t i = 0; i < ability->level_count; i++) {
        if (i > 0) levels[i] = levels[i - 1];
        source.number = i + 1;
        source.inherits = i >= (source.row->is_text ? 1 : SHEET_LEVELS);
        columns_fill(&source, level_columns, &levels[i]);
    }
    ability->levels = levels;
}

void rows_build_abilities(Loader *loader) {
    int32_t count = loader->tables[ROW_ABILITY].rows.count;
    AbilityType *abilities = arena_new(loader->arena, AbilityType, count);
    for (int32_t i = 0; i < count; i++) {
        AbilityType *ability = &abilities[i];
        RowSource source = source_open(loader, ROW_ABILITY, i, &ability->row);
        columns_fill(&source, ability_columns, ability);
        if (!ability->code) ability->code = ability->row.base;
        // The creeps' copies of researched abilities still name the research.
        if (ability->checks_requirements) ability->requirements = source_requirements(&source, 0);
        fill_art(&source, &ability->art);
        fill_levels(source, ability);
    }
    loader->content->abilities = abilities;
    loader->content->ability_count = count;
}

void rows_build_buffs(Loader *loader) {
    int32_t count = loader->tables[ROW_BUFF].rows.count;
    BuffType *buffs = arena_new(loader->arena, BuffType, count);
    for (int32_t i = 0; i < count; i++) {
        BuffType *buff = &buffs[i];
        RowSource source = source_open(loader, ROW_BUFF, i, &buff->row);
        columns_fill(&source, buff_columns, buff);
        if (!buff->code) buff->code = buff->row.base;
        if (!*buff->row.name) buff->row.name = buff->row.tip;
        fill_art(&source, &buff->art);
    }
    loader->content->buffs = buffs;
    loader->content->buff_count = count;
}
