#include "content/columns.h"

static const Column doodad_columns[] = {
    COLUMN(DoodadType, model, "file"),
    COLUMN(DoodadType, category, "category"),
    COLUMN(DoodadType, pathing, "pathTex"),
    COLUMN(DoodadType, variations, "numVar", .fallback = "1"),
    COLUMN(DoodadType, default_scale, "defScale", .fallback = "1"),
    COLUMN(DoodadType, fixed_rotation, "fixedRot", .is_signed = true, .fallback = "-1"),
    COLUMN(DoodadType, floats, "floats"),
    COLUMN(DoodadType, shows_in_fog, "showInFog", .fallback = "1"),
    COLUMN(DoodadType, tint.red, "vertR01", .fallback = "255"),
    COLUMN(DoodadType, tint.green, "vertG01", .fallback = "255"),
    COLUMN(DoodadType, tint.blue, "vertB01", .fallback = "255"),
};

// Object data numbers the variations without the sheet's leading zero.
static const Column changed_tint_columns[] = {
    COLUMN(DoodadType, tint.red, "vertR1"),
    COLUMN(DoodadType, tint.green, "vertG1"),
    COLUMN(DoodadType, tint.blue, "vertB1"),
};

void rows_build_doodads(Loader *loader) {
    int32_t count = loader->tables[ROW_DOODAD].rows.count;
    DoodadType *types = arena_new(loader->arena, DoodadType, count);
    for (int32_t i = 0; i < count; i++) {
        RowSource source = source_open(loader, ROW_DOODAD, i, &types[i].row);
        columns_fill(&source, doodad_columns, &types[i]);
        source.inherits = true;
        columns_fill(&source, changed_tint_columns, &types[i]);
        types[i].tint.alpha = 255;
    }
    loader->content->doodads = types;
    loader->content->doodad_count = count;
}
