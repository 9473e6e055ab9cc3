#include "client/scene/wardrobe.h"

enum { WORN_BY_UNIT, WORN_BY_ITEM, WORN_BY_DESTRUCTABLE, WORN_BY_DOODAD };

void wardrobe_init(Wardrobe *wardrobe, const Content *content) {
    *wardrobe = (Wardrobe){.content = content, .library = model_library_new(content, NULL), .by_path.any_case = true};
}

void wardrobe_free(Wardrobe *wardrobe) {
    array_each (costume, &wardrobe->costumes) {
        for (int32_t i = 0; i < SHARED_STANDS; i++) puppet_free(&(*costume)->stands[i]);
        puppet_free(&(*costume)->remains);
    }
    model_library_free(wardrobe->library);
    array_free(&wardrobe->costumes);
    key_lookup_free(&wardrobe->by_type);
    name_lookup_free(&wardrobe->by_path);
    arena_free(&wardrobe->arena);
}

static int32_t add(Wardrobe *wardrobe) {
    array_push(&wardrobe->costumes, arena_new(&wardrobe->arena, Costume, 1));
    return wardrobe->costumes.count - 1;
}

// Both give one with no model the first time.
static Costume *of_type(Wardrobe *wardrobe, uint64_t wearer, Rawcode type, int32_t variation) {
    uint64_t key = wearer << 56 | (uint64_t)variation << 32 | type;
    int32_t index = key_lookup_get(&wardrobe->by_type, key);
    if (index == NOT_FOUND) {
        index = add(wardrobe);
        key_lookup_put(&wardrobe->by_type, key, index);
    }
    return wardrobe->costumes.items[index];
}

static Costume *of_path(Wardrobe *wardrobe, const char *path, const char *use, int32_t number) {
    char *key = text_format("%s|%s|%d", text_or_empty(path), use, number);
    int32_t index = name_lookup_get(&wardrobe->by_path, span_of(key));
    if (index == NOT_FOUND) {
        index = add(wardrobe);
        name_lookup_put(&wardrobe->by_path, span_of(arena_text(&wardrobe->arena, span_of(key))), index);
    }
    free(key);
    return wardrobe->costumes.items[index];
}

// The model whose name is the path's with an ending added, or NULL.
static const Model *find_sibling(Wardrobe *wardrobe, const char *path, const char *ending) {
    Span stem = span_of(path);
    if (text_ends_with_any_case(path, ".mdl") || text_ends_with_any_case(path, ".mdx")) stem.size -= strlen(".mdl");
    char *sibling = text_format("%.*s%s", SPAN_ARGS(stem), ending);
    const Model *model = stem.size ? model_library_find(wardrobe->library, sibling) : NULL;
    free(sibling);
    return model;
}

// A map's own tree often wears the game's textures. Without any of them it is a grey heap, and a stand-in is better.
static bool is_bare(Wardrobe *wardrobe, const Model *model, const char *replaceable) {
    bool lacks_any = false;
    for (int32_t i = 0; i < model->mdx.texture_count; i++) {
        const MdxTexture *texture = &model->mdx.textures[i];
        if (texture->replaceable == MDX_TEAM_COLOR || texture->replaceable == MDX_TEAM_GLOW) continue;
        const char *path = texture->replaceable ? replaceable : text_or_empty(texture->path);
        if (*path && model_library_texture(wardrobe->library, path)) return false;
        lacks_any |= *path != 0;
    }
    return lacks_any && model->mdx.geoset_count;
}

static const Model *varied(Wardrobe *wardrobe, const char *path, int32_t variation, int32_t count, StandIn standin) {
    char *number = text_format("%d", variation);
    const Model *model = count > 1 ? find_sibling(wardrobe, path, number) : NULL;
    free(number);
    return model ? model : model_library_get(wardrobe->library, path, standin);
}

static int32_t variation_among(int32_t variation, int32_t count) {
    return (int32_t)((uint32_t)variation % (uint32_t)int_clamp(count, 1, UINT16_MAX));
}

Costume *wardrobe_unit(Wardrobe *wardrobe, const UnitType *type) {
    Costume *costume = of_type(wardrobe, WORN_BY_UNIT, type->row.id, 0);
    if (costume->model) return costume;
    costume->model = model_library_get(wardrobe->library, type->model, standin_of_unit(wardrobe->content, type));
    costume->tags = sequence_tags(type->animation_tags);
    return costume;
}

Costume *wardrobe_item(Wardrobe *wardrobe, const ItemType *type) {
    Costume *costume = of_type(wardrobe, WORN_BY_ITEM, type->row.id, 0);
    if (!costume->model) costume->model = model_library_get(wardrobe->library, type->model, standin_of_item(type));
    return costume;
}

Costume *wardrobe_destructable(Wardrobe *wardrobe, const DestructableType *type, int32_t variation) {
    variation = variation_among(variation, type->variations);
    Costume *costume = of_type(wardrobe, WORN_BY_DESTRUCTABLE, type->row.id, variation);
    if (costume->model) return costume;
    StandIn standin = standin_of_destructable(type, variation, wardrobe->content->map.terrain.tileset);
    costume->model = varied(wardrobe, type->model, variation, type->variations, standin);
    if (type->targeted_as & TARGET_TREE && is_bare(wardrobe, costume->model, type->texture))
        costume->model = model_library_get(wardrobe->library, NULL, standin);
    if (!costume->model->is_standin && *type->texture)
        costume->texture = model_library_texture(wardrobe->library, type->texture);
    return costume;
}

Costume *wardrobe_doodad(Wardrobe *wardrobe, const DoodadType *type, int32_t variation) {
    variation = variation_among(variation, type->variations);
    Costume *costume = of_type(wardrobe, WORN_BY_DOODAD, type->row.id, variation);
    if (costume->model) return costume;
    StandIn standin = standin_of_doodad(type, variation, wardrobe->content->map.terrain.tileset);
    costume->model = varied(wardrobe, type->model, variation, type->variations, standin);
    if (*type->category == 'E' && is_bare(wardrobe, costume->model, ""))
        costume->model = model_library_get(wardrobe->library, NULL, standin);
    return costume;
}

Costume *wardrobe_missile(Wardrobe *wardrobe, const char *path, const Weapon *weapon) {
    int32_t kind = weapon ? (int32_t)(weapon->delivery * ATTACK_TYPE_COUNT + weapon->attack_type) : -1;
    Costume *costume = of_path(wardrobe, path, "|missile", kind);
    if (!costume->model) costume->model = model_library_get(wardrobe->library, path, standin_of_missile(path, weapon));
    return costume;
}

Costume *wardrobe_effect(Wardrobe *wardrobe, const char *path, const char *attachment) {
    Costume *costume = of_path(wardrobe, path, text_or_empty(attachment), 0);
    if (!costume->model)
        costume->model = model_library_get(wardrobe->library, path, standin_of_effect(path, attachment));
    return costume;
}

const Model *wardrobe_portrait(Wardrobe *wardrobe, const UnitType *type) {
    const Model *model = find_sibling(wardrobe, type->model, "_portrait");
    return model ? model : wardrobe_unit(wardrobe, type)->model;
}

ModelInstance *costume_at_rest(Costume *costume, bool is_dead, uint32_t seed, Time now) {
    Puppet *puppet = is_dead ? &costume->remains : &costume->stands[seed % SHARED_STANDS];
    if (puppet_dress(puppet, costume->model, seed % SHARED_STANDS, now) && is_dead) {
        model_instance_play(puppet->instance, "death", END_HOLD);
        model_instance_seek(puppet->instance, 1);
    }
    puppet_advance(puppet, now);
    return puppet->instance;
}
