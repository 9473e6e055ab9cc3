// Where things stand, and how large they are.
#include "client/scene/parts.h"

#define CIRCLE_RADIUS_PER_SCALE 36.0F
#define LEAST_HEIGHT 40.0F
enum { ALLY_COLORS_IN_WORLD = 2, COLOR_OF_ENEMIES = 0, COLOR_OF_SELF = 1, COLOR_OF_ALLIES = 2 };

float scene_floor_height(const Scene *scene, Vec2 point) {
    return float_max(relief_height(&scene->land.relief, point), decks_height(&scene->decks, point));
}

float scene_surface_height(Scene *scene, Vec2 point) {
    return float_max(scene_floor_height(scene, point), relief_water_height(&scene->land.relief, point));
}

float scene_lifted_height(const Scene *scene, Vec2 point, float z) {
    return sane(z, FARTHEST) - ground_height(scene->world, point) + scene_floor_height(scene, point);
}

float unit_circle_radius(const UnitType *type) {
    float radius = float_min(type->selection_scale, LARGEST_SCALE) * CIRCLE_RADIUS_PER_SCALE;
    if (type->selection_scale != 1) return radius;
    // A table that says nothing of it gives 1, and a large unit would hide that circle.
    const Footprint *footprint = type->footprint;
    float body = footprint ? (float)int_max(footprint->width, footprint->height) * CELL_SIZE / 2 : type->collision;
    return float_max(radius, body * 1.15F);
}

float figure_height(const Figure *figure) {
    return float_max(figure->model->bounds.max.z * vec3_length(affine_column(&figure->transform, 2)), LEAST_HEIGHT);
}

Caster figure_caster(const Model *model, const Affine *transform) {
    MdxExtent bounds = model->bounds;
    Vec3 forward = affine_column(transform, 0), half = vec3_scale(vec3_sub(bounds.max, bounds.min), 0.5F);
    return (Caster){.position = vec3_flat(affine_point(transform, vec3_mix(bounds.min, bounds.max, 0.5F))),
                    .half_size = {half.x * vec3_length(forward), half.y * vec3_length(affine_column(transform, 1))},
                    .facing = atan2f(forward.y, forward.x),
                    .height = float_max(bounds.max.z, 0) * vec3_length(affine_column(transform, 2)),
                    .strength = 1};
}

bool figure_of(Scene *scene, const Match *match, const Widget *widget, Figure *figure) {
    if (id_kind(widget->id) == KIND_ITEM) return item_figure(scene, match, (const Item *)widget, figure);
    if (id_kind(widget->id) == KIND_DESTRUCTABLE)
        return destructable_figure(scene, match, (const Destructable *)widget, figure);
    const Unit *unit = (const Unit *)widget;
    if (unit_figure(scene, match, unit, figure)) return true;
    const Memory *memory = unit->type->is_building ? memory_of(scene, match, widget->id) : NULL;
    if (!memory) return false;
    *figure = (Figure){memory->costume->model, memory->transform, affine_origin(&memory->transform).z,
                       unit_circle_radius(memory->type)};
    return true;
}

bool scene_place_of(Scene *scene, const Match *match, const Widget *widget, WidgetPlace *place) {
    Figure figure;
    if (!figure_of(scene, match, widget, &figure)) return false;
    Vec3 feet = affine_origin(&figure.transform);
    *place = (WidgetPlace){feet, {feet.x, feet.y, feet.z + figure_height(&figure)}, figure.radius};
    return true;
}

Color scene_team_color(const Match *match, const Player *owner, int32_t color) {
    const Player *viewer = match->viewer;
    if (owner && match->stage->interface.ally_color_filter == ALLY_COLORS_IN_WORLD &&
        !player_is_neutral(match->world, owner))
        color = owner == viewer ? COLOR_OF_SELF : player_is_ally(viewer, owner) ? COLOR_OF_ALLIES : COLOR_OF_ENEMIES;
    return team_color(color < match->content->map.max_players ? color : TEAM_COLOR_NEUTRAL);
}
