// What lies under the pointer.
#include "client/scene/parts.h"

// How far a click may miss, as a share of the screen's height.
#define SLACK 0.012F
#define WIDEST_FIGURE 512.0F
#define HIGHEST_FIGURE 1024.0F
#define DECK_STRIDE 16.0F

// The first wins, wherever the others stand. So a unit can be picked in a wood, or behind a hall.
typedef enum Claim {
    CLAIM_ON_UNIT,
    CLAIM_ON_STRUCTURE,
    CLAIM_NEAR_UNIT,
    CLAIM_ON_TREE,
    CLAIM_NEAR_STRUCTURE,
    CLAIM_NONE
} Claim;

typedef struct Search {
    Scene *scene;
    const Match *match;
    const Viewpoint *viewpoint;
    Vec2 pixel;
    Ray ray;
    Id best;
    Claim claim;
    float offness; // of the best
} Search;

// A figure on the screen, as a line from its feet up with a radius around it.
typedef struct Outline {
    Vec2 feet, head;
    float radius;
} Outline;

static bool outline_of(const Viewpoint *viewpoint, const Figure *figure, Outline *outline) {
    Vec3 feet = affine_origin(&figure->transform), head = {feet.x, feet.y, feet.z + figure_height(figure) * 0.8F};
    Vec2 side;
    if (!viewpoint_project(viewpoint, feet, &outline->feet) || !viewpoint_project(viewpoint, head, &outline->head) ||
        !viewpoint_project(viewpoint, vec3_add(feet, vec3_scale(viewpoint->right, figure->radius * 0.75F)), &side))
        return false;
    outline->radius = float_max(vec2_distance(side, outline->feet), 1);
    return true;
}

static Vec2 nearest_on(const Outline *outline, Vec2 pixel) {
    Vec2 up = vec2_sub(outline->head, outline->feet);
    float share = float_clamp(vec2_dot(vec2_sub(pixel, outline->feet), up) / float_max(vec2_dot(up, up), 1), 0, 1);
    return vec2_add(outline->feet, vec2_scale(up, share));
}

static bool can_be_picked(const Widget *widget) {
    const Unit *unit = widget_as(widget, KIND_UNIT);
    const Destructable *destructable = widget_as(widget, KIND_DESTRUCTABLE);
    if (unit) return unit_is_selectable(unit);
    if (!widget_is_present(widget)) return false;
    return !destructable || destructable->type->is_selectable ||
           destructable->type->targeted_as & (TARGET_TREE | TARGET_DEBRIS | TARGET_WALL);
}

// Whether the ray meets the model's bounds.
static bool hits_bounds(const Figure *figure, Ray ray) {
    Affine inverse = affine_inverse(&figure->transform);
    Vec3 origin = affine_point(&inverse, ray.origin), way = affine_direction(&inverse, ray.direction);
    Vec3 from = vec3_sub(figure->model->bounds.min, origin), to = vec3_sub(figure->model->bounds.max, origin);
    from = (Vec3){from.x / way.x, from.y / way.y, from.z / way.z};
    to = (Vec3){to.x / way.x, to.y / way.y, to.z / way.z};
    Vec3 enter = vec3_min(from, to), leave = vec3_max(from, to);
    return float_max(float_max(enter.x, enter.y), float_max(enter.z, 0)) <
           float_min(float_min(leave.x, leave.y), leave.z);
}

static Claim claim_of(const Search *search, const Widget *widget, const Figure *figure, float distance, float radius) {
    const Unit *unit = widget_as(widget, KIND_UNIT);
    const Destructable *destructable = widget_as(widget, KIND_DESTRUCTABLE);
    bool is_near = distance <= radius + SLACK * (float)search->viewpoint->height, is_on = distance <= radius;
    // A model's own collision shapes say best what is of it.
    float along;
    if (unit && figure->model->mdx.shape_count && match_sees(search->match, widget))
        is_on = model_instance_hit(unit_instance(search->scene, search->match, unit), &figure->transform, search->ray,
                                   &along);
    else if (destructable ? destructable->type->is_selectable : unit && unit->type->is_building)
        is_on = hits_bounds(figure, search->ray);

    if (destructable && !destructable->type->is_selectable)
        return is_on && figure->model->mdx.geoset_count ? CLAIM_ON_TREE : CLAIM_NONE;
    if (destructable || (unit && unit->type->is_building))
        return is_on ? CLAIM_ON_STRUCTURE : is_near ? CLAIM_NEAR_STRUCTURE : CLAIM_NONE;
    return is_on ? CLAIM_ON_UNIT : is_near ? CLAIM_NEAR_UNIT : CLAIM_NONE;
}

static void consider(Search *search, const Widget *widget) {
    Figure figure;
    Outline outline;
    if (!can_be_picked(widget) || !figure_of(search->scene, search->match, widget, &figure) ||
        !outline_of(search->viewpoint, &figure, &outline))
        return;
    Claim claim = claim_of(search, widget, &figure, vec2_distance(search->pixel, nearest_on(&outline, search->pixel)),
                           outline.radius);
    float offness = vec2_distance(search->pixel, vec2_scale(vec2_add(outline.feet, outline.head), 0.5F));
    if (claim == CLAIM_NONE || claim > search->claim || (claim == search->claim && offness >= search->offness)) return;
    search->best = widget->id;
    search->claim = claim;
    search->offness = offness;
}

static Vec3 point_along(Ray ray, float distance) { return vec3_add(ray.origin, vec3_scale(ray.direction, distance)); }

// Where the ray is low enough to meet something that stands on the ground.
static Box area_under(const Scene *scene, Ray ray, float far) {
    Vec3 end = point_along(ray, relief_cast(&scene->land.relief, ray, far));
    float drop = ray.origin.z - end.z;
    Vec3 start = drop > HIGHEST_FIGURE ? vec3_mix(end, ray.origin, HIGHEST_FIGURE / drop) : ray.origin;
    return (Box){box_around(vec3_flat(vec3_min(start, end)), WIDEST_FIGURE).min,
                 box_around(vec3_flat(vec3_max(start, end)), WIDEST_FIGURE).max};
}

static float reach_of(const Viewpoint *viewpoint, Ray ray) {
    return viewpoint->lens.far / float_max(vec3_dot(ray.direction, viewpoint->forward), 0.1F);
}

Id scene_pick(Scene *scene, const Match *match, const Viewpoint *viewpoint, Vec2 pixel) {
    Search search = {scene, match, viewpoint, pixel, viewpoint_ray(viewpoint, pixel), 0, CLAIM_NONE, INFINITY};
    Box area = area_under(scene, search.ray, reach_of(viewpoint, search.ray));
    const World *world = match->world;
    spatial_each (const Widget, unit, &world->unit_index, area) consider(&search, unit);
    spatial_each (const Widget, item, &world->item_index, area) consider(&search, item);
    spatial_each (const Widget, destructable, &world->destructable_index, area) consider(&search, destructable);
    return search.best;
}

Vec2 scene_pick_ground(Scene *scene, const Viewpoint *viewpoint, Vec2 pixel) {
    Ray ray = viewpoint_ray(viewpoint, pixel);
    float ground = relief_cast(&scene->land.relief, ray, reach_of(viewpoint, ray)), distance = ground;
    for (int32_t back = (int32_t)(float_min(HIGHEST_FIGURE, ground) / DECK_STRIDE); back > 0 && distance == ground;
         back--) {
        Vec3 point = point_along(ray, ground - (float)back * DECK_STRIDE);
        float over = point.z - decks_height(&scene->decks, vec3_flat(point));
        if (over <= DECK_STRIDE / 2 && over > -2 * DECK_STRIDE) distance -= (float)back * DECK_STRIDE;
    }
    return box_clamp(world_bounds(scene->world), vec3_flat(point_along(ray, distance)));
}

void scene_pick_box(Scene *scene, const Match *match, const Viewpoint *viewpoint, Vec2 from, Vec2 to, IdArray *units) {
    Box box = {{float_min(from.x, to.x), float_min(from.y, to.y)}, {float_max(from.x, to.x), float_max(from.y, to.y)}};
    pool_each (unit, &match->world->units) {
        Figure figure;
        Outline outline;
        if (!unit_is_selectable(unit) || !unit_figure(scene, match, unit, &figure) ||
            !outline_of(viewpoint, &figure, &outline))
            continue;
        Vec2 nearest = nearest_on(&outline, box_clamp(box, vec2_scale(vec2_add(outline.feet, outline.head), 0.5F)));
        bool is_cut_off = vec3_dot(vec3_sub(affine_origin(&figure.transform), viewpoint->lens.eye),
                                   viewpoint->forward) > viewpoint->lens.far;
        if (!is_cut_off && vec2_within(nearest, box_clamp(box, nearest), outline.radius))
            array_push(units, unit->widget.id);
    }
}
