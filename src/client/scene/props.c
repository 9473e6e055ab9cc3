// Destructables and items.
#include "client/scene/parts.h"

// A destructable that is out of view is looked at once in this many steps.
enum { SWEEP_STEPS = 3 * STEPS_PER_SECOND, LONGEST_DEATH = 8 * SECOND };
#define GROUNDED_WITHIN 72.0F
#define ITEM_CIRCLE_RADIUS 34.0F

static uint64_t place_key(Rawcode type, Vec2 position) {
    return (uint64_t)type << 32 | noise_hash(float_to_int(position.x), float_to_int(position.y), 0);
}

// The game keeps one scale for a destructable, where the map may give three.
static Vec3 scale_of(const Scene *scene, const Destructable *destructable) {
    int32_t index = key_lookup_get(&scene->stretched, place_key(destructable->type_id, destructable->widget.position));
    if (index == NOT_FOUND) return vec3_all(sane(destructable->widget.look.scale, LARGEST_SCALE));
    const float *scale = scene->world->content->map.placements[index].scale;
    return (Vec3){sane(scale[0], LARGEST_SCALE), sane(scale[1], LARGEST_SCALE), sane(scale[2], LARGEST_SCALE)};
}

static Vec2 footprint_half_size(const DestructableType *type) {
    if (!type->footprint) return (Vec2){TILE_SIZE / 2.0F, TILE_SIZE / 2.0F};
    return vec2_scale((Vec2){(float)type->footprint->width, (float)type->footprint->height}, CELL_SIZE / 2.0F);
}

// A bridge's place in the map suits its own model. The stand-in's deck is at its origin, so it is put level with the
// banks at its ends.
static float standin_bridge_height(const Scene *scene, const Prop *prop, float z) {
    const Relief *relief = &scene->land.relief;
    const Deck *deck = prop->costume->deck;
    float banks = -INFINITY;
    for (int32_t i = 0; i < COUNT_OF(deck->heights); i++) {
        int32_t column = i % DECK_CELLS, row = i / DECK_CELLS;
        if (deck->heights[i] == NO_DECK) continue;
        Vec3 local = {float_mix(deck->box.min.x, deck->box.max.x, ((float)column + 0.5F) / DECK_CELLS),
                      float_mix(deck->box.min.y, deck->box.max.y, ((float)row + 0.5F) / DECK_CELLS), 0};
        banks = float_max(banks, relief_surface_height(relief, vec3_flat(affine_point(&prop->transform, local))));
    }
    return isfinite(banks) ? banks : z;
}

static void lay_deck(Scene *scene, Prop *prop, const Destructable *destructable, Vec3 scale) {
    Costume *costume = prop->costume;
    if (!costume->deck)
        costume->deck = deck_measure(costume->model, footprint_half_size(destructable->type), &scene->wardrobe.arena);
    Vec3 origin = affine_origin(&prop->transform);
    if (costume->model->is_standin && costume->model->mdx.geoset_count &&
        destructable->type->targeted_as & TARGET_BRIDGE) {
        origin.z = standin_bridge_height(scene, prop, origin.z);
        prop->transform = affine_place(origin, destructable->facing, scale);
    }
    decks_add(&scene->decks,
              (PlacedDeck){prop->id, costume->deck, origin, scale, vec2_from_angle(destructable->facing)});
}

static void place_destructable(Scene *scene, Prop *prop, const Destructable *destructable) {
    const Widget *widget = &destructable->widget;
    const DestructableType *skin = content_destructable(scene->world->content, widget->look.skin);
    // A text map gives no variations, and a wood of equal trees looks planted.
    bool is_plain = !scene->world->content->map.is_from_editor && destructable->type->targeted_as & TARGET_TREE;
    uint32_t luck = noise_hash(float_to_int(widget->position.x), float_to_int(widget->position.y), 1);
    prop->skin = widget->look.skin;
    prop->costume = wardrobe_destructable(&scene->wardrobe, skin ? skin : destructable->type,
                                          is_plain ? (int32_t)(luck >> 8) : widget->look.variation);

    Vec3 scale = vec3_scale(scale_of(scene, destructable), is_plain ? 0.85F + (float)(luck & 255) / 760 : 1);
    float z = sane(destructable->z, FARTHEST), facing = sane(destructable->facing, FARTHEST);
    if (!destructable->type->is_walkable && fabsf(z - ground_height(scene->world, widget->position)) < GROUNDED_WITHIN)
        z = relief_rest_height(&scene->land.relief, widget->position);
    prop->transform = affine_place(vec3_at(widget->position, z), is_plain ? (float)(luck >> 24) : facing, scale);
    if (destructable->type->is_walkable) lay_deck(scene, prop, destructable, scale);

    Caster caster = figure_caster(prop->costume->model, &prop->transform);
    bool is_tree = destructable->type->targeted_as & TARGET_TREE;
    caster.taper = is_tree ? 0.5F : 0;
    caster.squareness = is_tree ? 0 : 0.4F;
    caster.strength = prop->costume->model->mdx.geoset_count ? 0.75F : 0;
    prop->shadow = shade_blot_of(caster);
}

static void show_on_minimap(Scene *scene, Prop *prop, bool is_shown) {
    if (prop->is_on_minimap == is_shown) return;
    prop->is_on_minimap = is_shown;
    minimap_picture_count_tree(&scene->minimap, vec3_flat(affine_origin(&prop->transform)), is_shown ? 1 : -1);
}

static void vacate(Scene *scene, Prop *prop) {
    show_on_minimap(scene, prop, false);
    puppet_free(&prop->puppet);
    *prop = (Prop){0};
}

// Whether it is dead changes only while it is in sight.
static Prop *prop_of(Scene *scene, const Match *match, const Destructable *destructable) {
    const Widget *widget = &destructable->widget;
    Prop *prop = slot_entry(&scene->destructables, widget->id);
    bool is_new = prop->id != widget->id;
    if (is_new) vacate(scene, prop);
    prop->id = widget->id;
    if (is_new || prop->skin != widget->look.skin) place_destructable(scene, prop, destructable);
    if (is_new || (prop->is_dead != widget->is_dead && match_fog_under(match, widget) == FOG_VISIBLE)) {
        prop->is_dead = widget->is_dead;
        show_on_minimap(scene, prop, !prop->is_dead && destructable->type->targeted_as & TARGET_TREE);
    }
    return prop;
}

void props_start(Scene *scene, const Match *match) {
    const Map *map = &match->content->map;
    for (int32_t i = 0; i < map->placement_count; i++) {
        const Placement *placed = &map->placements[i];
        const DestructableType *type = content_destructable(match->content, placed->type);
        if (!type || (placed->scale[0] == placed->scale[1] && placed->scale[0] == placed->scale[2])) continue;
        float facing = type->fixed_rotation < 0 ? placed->facing : type->fixed_rotation * RADIANS_PER_DEGREE;
        key_lookup_put(&scene->stretched,
                       place_key(placed->type, footprint_snap(type->footprint, placed->position, facing)), i);
    }
    pool_each (destructable, &match->world->destructables) prop_of(scene, match, destructable);
}

void props_note_step(Scene *scene, const Match *match) {
    const World *world = match->world;
    for (int32_t slot = (int32_t)(world->steps % SWEEP_STEPS); slot < world->destructables.any.slot_count;
         slot += SWEEP_STEPS) {
        const Destructable *destructable = pool_at(&world->destructables, slot);
        if (id_is_live(destructable->widget.id))
            prop_of(scene, match, destructable);
        else if (slot < scene->destructables.count)
            vacate(scene, &scene->destructables.items[slot]);
    }
}

static bool is_drawn(const Match *match, const Widget *widget) {
    return !widget->is_hidden && !widget->is_removed && match_fog_under(match, widget) != FOG_MASKED;
}

bool destructable_figure(Scene *scene, const Match *match, const Destructable *destructable, Figure *figure) {
    if (!is_drawn(match, &destructable->widget)) return false;
    const Prop *prop = prop_of(scene, match, destructable);
    *figure = (Figure){prop->costume->model, prop->transform, affine_origin(&prop->transform).z,
                       float_min(destructable->type->circle_size / 2, FARTHEST)};
    return true;
}

static ModelInstance *own_instance(Prop *prop, const Look *look, bool is_stale, Time now) {
    Puppet *puppet = &prop->puppet;
    puppet_dress(puppet, prop->costume->model, prop->id, now);
    if (!is_stale && puppet_takes_cue(puppet, look, prop->is_dead) && !puppet_play_scripted(puppet, look)) {
        model_instance_play(puppet->instance, prop->is_dead ? "death" : "stand", prop->is_dead ? END_HOLD : END_REPEAT);
        if (prop->is_dead) model_instance_seek(puppet->instance, 1);
        puppet->clock = now;
    }
    puppet->instance->speed = float_clamp(look->animation_speed, 0, LARGEST_SCALE);
    puppet_advance(puppet, now);
    if (!is_stale) puppet_follow_queue(puppet, look);
    return puppet->instance;
}

static bool is_at_rest(const Prop *prop, const Look *look, Time now) {
    if (look->queued_animation || look->animation_speed != 1) return false;
    if (!look->animation) return true;
    return prop->is_dead && now - look->animation_since > LONGEST_DEATH &&
           text_equals_any_case(look->animation, "death");
}

static void draw_destructable(Scene *scene, const Match *match, const Destructable *destructable) {
    const Widget *widget = &destructable->widget;
    if (!is_drawn(match, widget)) return;
    Prop *prop = prop_of(scene, match, destructable);
    bool is_stale = prop->is_dead != widget->is_dead;
    bool shares = prop->costume->model->is_shareable && (is_stale || is_at_rest(prop, &widget->look, match->game_time));
    if (shares && prop->puppet.instance) puppet_free(&prop->puppet);
    ModelInstance *instance =
        shares ? costume_at_rest(prop->costume, prop->is_dead, (uint32_t)id_slot(prop->id), match->game_time)
               : own_instance(prop, &widget->look, is_stale, match->game_time);
    Color tint = destructable->type->tint;
    tint.alpha = 255;
    ModelLook look = {prop->transform, color_multiply(tint, widget->look.tint), team_color(TEAM_COLOR_NEUTRAL),
                      prop->costume->texture, false};
    model_renderer_add(scene->renderer, instance, &look);
    if (widget->effects.count && match_sees(match, widget))
        effects_draw_attached(scene, match, widget, instance, &look);
    if (!prop->is_dead && prop->shadow.color.alpha) array_push(&scene->shade.shadows, prop->shadow);
}

bool item_figure(Scene *scene, const Match *match, const Item *item, Figure *figure) {
    const Widget *widget = &item->widget;
    if (item->carrier || widget->is_hidden || widget->is_removed || !match_sees(match, widget)) return false;
    const ItemType *skin = content_item(match->content, widget->look.skin);
    Vec3 feet = vec3_at(widget->position, scene_floor_height(scene, widget->position));
    *figure = (Figure){wardrobe_item(&scene->wardrobe, skin ? skin : item->type)->model,
                       affine_place(feet, 1.5F * PI, vec3_all(sane(widget->look.scale, LARGEST_SCALE))), feet.z,
                       ITEM_CIRCLE_RADIUS};
    return true;
}

static void draw_item(Scene *scene, const Match *match, const Item *item) {
    const Widget *widget = &item->widget;
    Figure figure;
    if (!item_figure(scene, match, item, &figure)) return;
    Prop *prop = slot_entry(&scene->items, widget->id);
    if (prop->id != widget->id) vacate(scene, prop);
    prop->id = widget->id;
    puppet_dress(&prop->puppet, figure.model, widget->id, match->game_time);
    if (prop->is_dead != widget->is_dead)
        model_instance_play(prop->puppet.instance, widget->is_dead ? "death" : "stand", END_AS_AUTHORED);
    prop->is_dead = widget->is_dead;
    puppet_advance(&prop->puppet, match->game_time);
    ModelLook look = {figure.transform, widget->look.tint, team_color(TEAM_COLOR_NEUTRAL), 0, true};
    model_renderer_add(scene->renderer, prop->puppet.instance, &look);
    effects_draw_attached(scene, match, widget, prop->puppet.instance, &look);
    if (!widget->is_dead)
        array_push(&scene->shade.shadows, shade_blot_of(figure_caster(figure.model, &figure.transform)));
}

void props_draw(Scene *scene, const Match *match) {
    const World *world = match->world;
    spatial_each (const Destructable, destructable, &world->destructable_index, scene->area)
        draw_destructable(scene, match, destructable);
    spatial_each (const Item, item, &world->item_index, scene->area) draw_item(scene, match, item);
}
