#include "content/columns.h"
#include "content/footprints.h"

static const Column destructable_columns[] = {
    COLUMN(DestructableType, max_life, "HP"),
    COLUMN(DestructableType, radius, "radius", .max = 1024),
    COLUMN(DestructableType, occluder_height, "occH"),
    COLUMN(DestructableType, fly_over_height, "flyH"),
    COLUMN(DestructableType, fixed_rotation, "fixedRot", .is_signed = true, .fallback = "-1"),
    COLUMN(DestructableType, targeted_as, "targType", .any_of = target_words),
    COLUMN(DestructableType, cliff_height, "cliffHeight", .max = MAX_CLIFF_LEVEL),
    COLUMN(DestructableType, variations, "numVar", .fallback = "1"),
    COLUMN(DestructableType, is_walkable, "walkable"),
    COLUMN(DestructableType, is_selectable, "selectable"),
    COLUMN(DestructableType, repair_gold, "goldRep"),
    COLUMN(DestructableType, repair_lumber, "lumberRep"),
    COLUMN(DestructableType, repair_time, "repairTime"),
    COLUMN(DestructableType, model, "file"),
    COLUMN(DestructableType, texture, "texFile"),
    COLUMN(DestructableType, circle_size, "selcircsize", .fallback = "128"),
    COLUMN(DestructableType, tint.red, "colorR", .fallback = "255"),
    COLUMN(DestructableType, tint.green, "colorG", .fallback = "255"),
    COLUMN(DestructableType, tint.blue, "colorB", .fallback = "255"),
};

void rows_build_destructables(Loader *loader) {
    int32_t count = loader->tables[ROW_DESTRUCTABLE].rows.count;
    DestructableType *types = arena_new(loader->arena, DestructableType, count);
    for (int32_t i = 0; i < count; i++) {
        DestructableType *type = &types[i];
        RowSource source = source_open(loader, ROW_DESTRUCTABLE, i, &type->row);
        columns_fill(&source, destructable_columns, type);
        type->max_life = float_max(type->max_life, 1);
        FootprintHint hint = {.radius = type->radius, .is_walkable = type->is_walkable};
        type->footprint = footprint_load(loader, source_cell(&source, "pathTex"), hint);
        hint.is_walkable = true;
        type->dead_footprint = footprint_load(loader, source_cell(&source, "pathTexDeath"), hint);
    }
    loader->content->destructables = types;
    loader->content->destructable_count = count;
}
