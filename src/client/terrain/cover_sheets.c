// Fills the cover's sheets, from the data's tile textures or by painting.
#include "base/printable.h"
#include "client/terrain/art_table.h"
#include "client/terrain/cover.h"
#include "client/terrain/noise.h"
#include "formats/image.h"

enum { TILE_PIXELS = SHEET_SIZE / SHEET_TILES, ATLAS_CELLS = 4 };

// Between the pixels of one square cell of an atlas.
static Color sample(const Bitmap *atlas, Cell cell, int32_t side, float across, float down) {
    float x = float_clamp(across * (float)side - 0.5F, 0, (float)side - 1);
    float y = float_clamp(down * (float)side - 0.5F, 0, (float)side - 1);
    float sum[3] = {0};
    for (int i = 0; i < 4; i++) {
        int32_t column = int_min((int32_t)x + i % 2, side - 1), row = int_min((int32_t)y + i / 2, side - 1);
        Color pixel = atlas->pixels[(cell.y * side + row) * atlas->width + cell.x * side + column];
        float weight = fabsf((float)!(i % 2) - (x - floorf(x))) * fabsf((float)!(i / 2) - (y - floorf(y)));
        sum[0] += weight * (float)pixel.red;
        sum[1] += weight * (float)pixel.green;
        sum[2] += weight * (float)pixel.blue;
    }
    return color_clamped((int32_t)(sum[0] + 0.5F), (int32_t)(sum[1] + 0.5F), (int32_t)(sum[2] + 0.5F), 255);
}

// A tile texture is four by four cells, of which the first and the last are whole tiles and the rest edges. One that is
// twice as wide has sixteen more whole tiles on its right.
static void lay_tiles(const Bitmap *atlas, Color *sheet) {
    int32_t side = atlas->height / ATLAS_CELLS;
    for (int32_t i = 0; i < SHEET_PIXELS; i++) {
        int32_t x = i % SHEET_SIZE, y = i / SHEET_SIZE;
        Cell tile = {x / TILE_PIXELS, y / TILE_PIXELS};
        int32_t either = noise_hash(tile.x, tile.y, 1) & 1 ? ATLAS_CELLS - 1 : 0;
        Cell cell = atlas->width >= 2 * atlas->height ? (Cell){ATLAS_CELLS + tile.x, tile.y} : (Cell){either, either};
        sheet[i] = sample(atlas, cell, side, ((float)(x % TILE_PIXELS) + 0.5F) / TILE_PIXELS,
                          1 - ((float)(y % TILE_PIXELS) + 0.5F) / TILE_PIXELS);
    }
}

static bool read_tiles(const Content *content, const char *path, Color *sheet) {
    Bytes file = {0};
    Arena arena = {0};
    Bitmap atlas;
    Error error;
    bool is_there = content_read(content, path, &file, &error);
    bool is_read = is_there && image_parse(span_of_bytes(&file), &arena, &atlas, &error);
    if (is_read && (atlas.height < ATLAS_CELLS || atlas.width < atlas.height))
        is_read = error_set(&error, ERROR_INPUT, "not four by four tiles");
    if (is_read) lay_tiles(&atlas, sheet);
    if (is_there && !is_read) print_line(stderr, "note: %s: %s; a stand-in is used", path, error.message);
    arena_free(&arena);
    array_free(&file);
    return is_read;
}

static Color average_of(const Color *sheet) {
    int32_t red = 0, green = 0, blue = 0;
    for (int32_t i = 0; i < SHEET_PIXELS; i++) {
        red += sheet[i].red;
        green += sheet[i].green;
        blue += sheet[i].blue;
    }
    return color_clamped(red / SHEET_PIXELS, green / SHEET_PIXELS, blue / SHEET_PIXELS, 255);
}

void cover_paint(Cover *cover, const Content *content, void (*take)(int32_t sheet, const Color *pixels)) {
    ArtTable tiles;
    art_table_load(&tiles, content, "TerrainArt\\Terrain.slk");
    Grain *grain = grain_create();
    Color *pixels = memory_new(SHEET_PIXELS, sizeof *pixels);
    array_each (sheet, &cover->sheets) {
        // The data's cliff textures are cut for its cliff models, and do not repeat.
        char *path = sheet->is_cliff ? NULL : art_table_texture(&tiles, sheet->id);
        if (path && read_tiles(content, path, pixels))
            tile_roughen(grain, sheet->id, pixels);
        else
            tile_paint(sheet->style, grain, pixels);
        free(path);
        sheet->average = average_of(pixels);
        take((int32_t)(sheet - cover->sheets.items), pixels);
    }
    free(pixels);
    free(grain);
    art_table_free(&tiles);
}
