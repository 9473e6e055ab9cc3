// What a game asks of loaded content: a row by its id, or a file by its path.
#include "content/loader.h"

static const void *find_row(const Content *content, RowKind kind, const void *rows, size_t row_size, Rawcode id) {
    int32_t index = key_lookup_get(&content->store->row_by_id[kind], id);
    return index == NOT_FOUND ? NULL : (const char *)rows + (size_t)index * row_size;
}

const UnitType *content_unit(const Content *content, Rawcode id) {
    return find_row(content, ROW_UNIT, content->units, sizeof(UnitType), id);
}

const ItemType *content_item(const Content *content, Rawcode id) {
    return find_row(content, ROW_ITEM, content->items, sizeof(ItemType), id);
}

const DestructableType *content_destructable(const Content *content, Rawcode id) {
    return find_row(content, ROW_DESTRUCTABLE, content->destructables, sizeof(DestructableType), id);
}

const DoodadType *content_doodad(const Content *content, Rawcode id) {
    return find_row(content, ROW_DOODAD, content->doodads, sizeof(DoodadType), id);
}

const AbilityType *content_ability(const Content *content, Rawcode id) {
    return find_row(content, ROW_ABILITY, content->abilities, sizeof(AbilityType), id);
}

const BuffType *content_buff(const Content *content, Rawcode id) {
    return find_row(content, ROW_BUFF, content->buffs, sizeof(BuffType), id);
}

const UpgradeType *content_upgrade(const Content *content, Rawcode id) {
    return find_row(content, ROW_UPGRADE, content->upgrades, sizeof(UpgradeType), id);
}

const UnitType *content_unit_named(const Content *content, const char *order_name) {
    int32_t index = name_lookup_get(&content->store->unit_by_name, span_of(order_name));
    return index == NOT_FOUND ? NULL : &content->units[index];
}

bool content_has(const Content *content, const char *path) { return layers_find(&content->store->layers, path).layer; }

bool content_read(const Content *content, const char *path, Bytes *contents, Error *error) {
    FilePlace location = layers_find(&content->store->layers, path);
    if (!location.layer) return error_set(error, ERROR_INPUT, "%s: no such file in the map or the game data", path);
    return location_read(&location, MAX_MEMBER_SIZE, contents, error);
}

bool content_read_from_map(const Content *content, const char *path, Bytes *contents, Error *error) {
    FilePlace location = layer_find(&content->store->layers.map, path);
    if (!location.layer) return error_set(error, ERROR_INPUT, "%s: no such file in the map", path);
    return location_read(&location, MAX_MEMBER_SIZE, contents, error);
}
