#include "client/hud/icons.h"

#include "client/model/library.h"
#include "client/model/team_color.h"

#include <xxhash.h>

enum { LARGEST_KEPT = 128 };

void icons_free(Icons *icons) {
    arena_free(&icons->arena);
    array_free(&icons->bitmaps);
    key_lookup_free(&icons->bitmap_by_key);
}

// The mean of a box of the picture, which is at least a pixel each way, so enlarging blends neighbours.
static Color mean_around(Bitmap from, Vec2 centre, Vec2 reach) {
    Box box = {{float_max(centre.x - reach.x, 0), float_max(centre.y - reach.y, 0)},
               {float_min(centre.x + reach.x, from.width), float_min(centre.y + reach.y, from.height)}};
    float red = 0, green = 0, blue = 0, alpha = 0;
    for (int32_t y = (int32_t)box.min.y; (float)y < box.max.y; y++)
        for (int32_t x = (int32_t)box.min.x; (float)x < box.max.x; x++) {
            Color c = from.pixels[y * from.width + x];
            float weight = (float_min(x + 1, box.max.x) - float_max(x, box.min.x)) *
                           (float_min(y + 1, box.max.y) - float_max(y, box.min.y)) * c.alpha;
            red += c.red * weight;
            green += c.green * weight;
            blue += c.blue * weight;
            alpha += weight;
        }
    if (alpha <= 0) return (Color){0};
    return (Color){channel_of(red / alpha), channel_of(green / alpha), channel_of(blue / alpha),
                   channel_of(alpha / ((box.max.x - box.min.x) * (box.max.y - box.min.y)))};
}

static Bitmap resized(Bitmap from, int32_t side, Arena *arena) {
    Bitmap to = bitmap_new(arena, side, side);
    Vec2 step = {(float)from.width / side, (float)from.height / side};
    Vec2 reach = {float_max(step.x, 1) / 2, float_max(step.y, 1) / 2};
    for (int32_t y = 0; y < side; y++)
        for (int32_t x = 0; x < side; x++)
            to.pixels[y * side + x] = mean_around(from, (Vec2){(x + 0.5F) * step.x, (y + 0.5F) * step.y}, reach);
    return to;
}

static Bitmap load(const Icons *icons, IconRef icon, Arena *arena) {
    Bitmap bitmap;
    if (icon.path && *icon.path && icons->library && model_library_bitmap(icons->library, icon.path, arena, &bitmap))
        return bitmap;
    const void *row = icon.row;
    switch (icon.source) {
    case FROM_SYMBOL: return icon_of_symbol(icon.number, arena);
    case FROM_UNIT: return icon_of_unit(icons->content, row, team_color(icon.number), arena);
    case FROM_ITEM: return icon_of_item(row, arena);
    case FROM_DESTRUCTABLE: return icon_of_destructable(row, icons->content->map.terrain.tileset, arena);
    case FROM_ABILITY: return icon_of_ability(row, arena);
    case FROM_BUFF: return icon_of_buff(row, arena);
    case FROM_UPGRADE: return icon_of_upgrade(row, icon.number, arena);
    case FROM_ATTACK: return icon_of_attack(icon.number, arena);
    case FROM_DEFENSE: return icon_of_defense(icon.number, arena);
    default: return icon_of_path(text_or_empty(icon.path), arena);
    }
}

static Bitmap bitmap_of(Icons *icons, IconRef icon, uint64_t key, Arena *scratch) {
    int32_t index = key_lookup_get(&icons->bitmap_by_key, key);
    if (index != NOT_FOUND) return icons->bitmaps.items[index];
    Bitmap loaded = load(icons, icon, scratch);
    key_lookup_put(&icons->bitmap_by_key, key, icons->bitmaps.count);
    array_push(&icons->bitmaps, resized(loaded, int_min(loaded.width, LARGEST_KEPT), &icons->arena));
    return *array_last(&icons->bitmaps);
}

static void drain_color(Bitmap bitmap) {
    for (Color *c = bitmap.pixels; c < bitmap.pixels + (ptrdiff_t)bitmap.width * bitmap.height; c++)
        c->red = c->green = c->blue = channel_of(0.2F * c->red + 0.35F * c->green + 0.08F * c->blue);
}

// The canvas outlives a match, so the map's name is part of the key.
static uint64_t key_of(const Icons *icons, IconRef icon) {
    const char *path = text_or_empty(icon.path), *map = text_or_empty(icons->content->map.path);
    uint32_t parts[] = {icon.source, (uint32_t)icon.number, icon.row ? icon.row->id : 0};
    uint64_t seed = XXH3_64bits_withSeed(parts, sizeof parts, XXH3_64bits(map, strlen(map)));
    return XXH3_64bits_withSeed(path, strlen(path), seed);
}

void icons_draw(Icons *icons, Canvas *canvas, Area area, IconRef icon, Color tint, bool is_grey) {
    if (icon.source == FROM_NOTHING) return;
    int32_t side = (int32_t)float_clamp(area.width * canvas->scale + 0.5F, 1, MAX_SPRITE_SIZE);
    uint64_t key = key_of(icons, icon), drawn_key = sprite_key(SPRITE_ICON, key ^ ((uint64_t)side << 1 | is_grey));
    Sprite sprite;
    if (!canvas_find_sprite(canvas, drawn_key, &sprite)) {
        Arena scratch = {0};
        Bitmap bitmap = resized(bitmap_of(icons, icon, key, &scratch), side, &scratch);
        if (is_grey) drain_color(bitmap);
        sprite = canvas_add_sprite(canvas, drawn_key, (Sprite){.width = side, .height = side}, bitmap.pixels);
        arena_free(&scratch);
    }
    Area at = canvas_pixels(canvas, area);
    canvas_sprite(canvas, (Area){at.x, at.y, side, side}, sprite, tint);
}
