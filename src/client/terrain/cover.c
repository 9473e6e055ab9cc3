#include "client/terrain/cover.h"

#include "client/terrain/noise.h"

static uint8_t sheet_for(Cover *cover, Rawcode id, bool is_cliff) {
    array_each (sheet, &cover->sheets)
        if (sheet->id == id && sheet->is_cliff == is_cliff) return (uint8_t)(sheet - cover->sheets.items);
    TileStyle style = is_cliff ? tile_style_of_cliff(id) : tile_style_of_ground(id);
    array_push(&cover->sheets, (Sheet){.id = id, .is_cliff = is_cliff, .style = style});
    return (uint8_t)(cover->sheets.count - 1);
}

static Rawcode listed(RawcodeList types, int32_t index, const char *otherwise) {
    Rawcode type = types.count ? types.items[int_min(index, types.count - 1)] : 0;
    return type ? type : RAWCODE(otherwise);
}

static Rawcode ground_of(const Terrain *terrain, const char *kind) {
    const char id[] = {terrain->tileset, kind[0], kind[1], kind[2]};
    return rawcode_parse((Span){id, sizeof id});
}

// Where a map written as text paints no ground, banks, ramps and patches of darker grass are ours to add.
static Rawcode dressed_ground(const Terrain *terrain, const TerrainCorner *corner, int32_t x, int32_t y) {
    if (corner->has_water || corner->is_ramp) return ground_of(terrain, "drt");
    float patch = noise_smooth((float)(2 * x + y) / 8, (float)(2 * y - x) / 8, 0, 5) + noise_at(x, y, 6) * 0.2F;
    return ground_of(terrain, patch > 0.78F ? "grd" : patch < 0.27F ? "drg" : "grs");
}

void cover_init(Cover *cover, const Map *map) {
    const Terrain *terrain = &map->terrain;
    size_t count = (size_t)(terrain->width + 1) * (size_t)(terrain->height + 1);
    *cover = (Cover){.terrain = terrain,
                     .grounds = memory_new(count, 1),
                     .cliffs = memory_new(count, 1),
                     .blighted = memory_new(count, sizeof(bool))};
    array_push(&cover->sheets, (Sheet){.style = tile_style_of_blight(terrain->tileset)});
    for (int32_t y = 0; y <= terrain->height; y++)
        for (int32_t x = 0; x <= terrain->width; x++) {
            int32_t at = corner_index(terrain, x, y);
            const TerrainCorner *corner = &terrain->corners[at];
            Rawcode ground = map->is_from_editor || corner->ground
                                 ? listed(terrain->ground_types, corner->ground, "Ldrt")
                                 : dressed_ground(terrain, corner, x, y);
            cover->grounds[at] = sheet_for(cover, ground, false);
            cover->cliffs[at] = sheet_for(cover, listed(terrain->cliff_types, corner->cliff_texture, "CLdi"), true);
        }
}

void cover_free(Cover *cover) {
    array_free(&cover->sheets);
    free(cover->grounds);
    free(cover->cliffs);
    free(cover->blighted);
}

bool cover_follow_blight(Cover *cover, const World *world, const Player *viewer, CellBox corners) {
    bool has_changed = false;
    for (int32_t y = corners.min.y; y <= corners.max.y; y++)
        for (int32_t x = corners.min.x; x <= corners.max.x; x++) {
            Vec2 point = corner_position(cover->terrain, (float)x, (float)y);
            bool *known = &cover->blighted[corner_index(cover->terrain, x, y)];
            if (*known == (bool)(pathing_at(&world->pathing, point) & PATHING_BLIGHT)) continue;
            if (viewer && !vision_sees_point(world, viewer, point)) continue;
            *known = !*known;
            has_changed = true;
        }
    return has_changed;
}

bool cover_add_paints(Cover *cover, const GroundPaint *paint) {
    int32_t before = cover->sheets.count;
    for (int32_t i = 0; i < int_min(paint->types.count, MAX_PAINTS); i++)
        sheet_for(cover, paint->types.items[i], false);
    return cover->sheets.count > before;
}

bool cover_follow_paint(Cover *cover, const GroundPaint *paint, CellBox corners) {
    bool has_changed = false;
    for (int32_t y = corners.min.y; y <= corners.max.y; y++)
        for (int32_t x = corners.min.x; x <= corners.max.x; x++) {
            int32_t at = corner_index(cover->terrain, x, y);
            Rawcode type = paint_type_at(paint, at);
            if (!type || cover->sheets.items[cover->grounds[at]].id == type) continue;
            cover->grounds[at] = sheet_for(cover, type, false);
            has_changed = true;
        }
    return has_changed;
}
