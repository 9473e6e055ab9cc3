// Selection circles, and the other marks that answer the player's pointer and orders.
#include "client/scene/parts.h"

#define CONFIRMATION_SECONDS 0.7F
#define INDICATOR_SECONDS 1.2F
enum { BLINKS = 2, ARROWS = 4 };

static const Color own = {40, 255, 60, 255}, neutral = {255, 230, 40, 255}, hostile = {255, 40, 30, 255},
                   magic = {110, 200, 255, 255};

static Color color_of(const Match *match, const Widget *widget) {
    const Unit *unit = widget_as(widget, KIND_UNIT);
    if (!unit) return neutral;
    return unit->owner == match->viewer ? own : player_is_ally(match->viewer, unit->owner) ? neutral : hostile;
}

static void circle(Scene *scene, const Match *match, const Widget *widget, Color color, float widening) {
    Figure figure;
    if (!widget_is_present(widget) || !box_contains(scene->area, widget->position) ||
        !figure_of(scene, match, widget, &figure))
        return;
    Vec3 feet = affine_origin(&figure.transform);
    bool is_grounded = feet.z - scene_floor_height(scene, vec3_flat(feet)) < CELL_SIZE;
    ring_add(scene, color, vec3_flat(feet), is_grounded ? NAN : feet.z, figure.radius + widening, false);
}

// `share` is of the time that it blinks for.
static void blink(Scene *scene, const Match *match, Id id, Color color, float share) {
    const Widget *widget = world_widget(match->world, id);
    if (widget && share >= 0 && share < 1 && fmodf(share * BLINKS, 1) < 0.6F) circle(scene, match, widget, color, 5);
}

// Arrows that close in on the point.
static void confirm_point(Scene *scene, Vec2 point, Color color, float share) {
    Brush brush = sprites_brush(&scene->sprites, PICTURE_SOLID, color_faded(color, (1 - share) * 3));
    brush.fogging = FOG_IGNORED;
    float out = 8 + 52 * (1 - share) * (1 - share), floor = scene_surface_height(scene, point);
    for (int32_t i = 0; i < ARROWS; i++) {
        Vec2 way = vec2_from_angle(PI / 4 + (float)i * 2 * PI / ARROWS), side = {-way.y * 13, way.x * 13};
        Vec2 tip = vec2_add(point, vec2_scale(way, out)), tail = vec2_add(tip, vec2_scale(way, 30));
        float z = floor + out * 0.6F;
        const Vec3 corners[] = {vec3_at(tip, z), vec3_at(vec2_add(tail, side), z + 20),
                                vec3_at(vec2_sub(tail, side), z + 20),
                                vec3_at(vec2_add(tip, vec2_scale(way, 21)), z + 14)};
        sprites_add_quad(&scene->sprites, brush, corners, (Box){0});
    }
}

static void confirm(Scene *scene, const Match *match, const Confirmation *confirmation) {
    float share = (float)(match->clock - confirmation->at) / CONFIRMATION_SECONDS;
    if (confirmation->at <= 0 || share < 0 || share >= 1) return;
    const Widget *target = confirmation->target ? world_widget(match->world, confirmation->target) : NULL;
    if (target)
        blink(scene, match, target->id, confirmation->is_hostile ? hostile : color_of(match, target), share);
    else
        confirm_point(scene, confirmation->point, confirmation->is_hostile ? hostile : own, share);
}

static void add_area(Scene *scene, Vec2 centre, float radius) {
    Brush wash = sprites_brush(&scene->sprites, PICTURE_DOT, color_faded(magic, 0.25F));
    wash.fogging = FOG_IGNORED;
    decal_add(scene, wash, (Decal){.box = box_around(centre, radius)});
    ring_add(scene, magic, centre, NAN, radius, false);
    ring_add(scene, color_faded(magic, 0.7F), centre, NAN, radius * 0.88F, true);
}

static void add_circles(Scene *scene, const Match *match, const Controls *controls) {
    const Interface *interface = &match->stage->interface;
    if (interface_has(interface, FEATURE_SELECT_CIRCLES))
        array_each (id, &controls->selection) {
            const Widget *widget = world_widget(match->world, *id);
            if (widget) circle(scene, match, widget, color_of(match, widget), 0);
        }
    const Widget *hover = controls->hover && controls->is_in_world ? world_widget(match->world, controls->hover) : NULL;
    if (!hover || !interface_has(interface, FEATURE_HOVER_CIRCLES) || ids_find(&controls->selection, hover->id) >= 0)
        return;
    const Destructable *destructable = widget_as(hover, KIND_DESTRUCTABLE);
    if (!destructable || destructable->type->is_selectable || controls_are_aiming(controls))
        circle(scene, match, hover, color_faded(color_of(match, hover), 0.5F), 0);
}

void marks_add_sprites(Scene *scene, const Match *match, const Controls *controls) {
    array_each (indicator, &match->stage->interface.indicators)
        blink(scene, match, indicator->widget, indicator->color,
              time_to_seconds(match->stage_time - indicator->since) / INDICATOR_SECONDS);
    if (!controls) return;
    // A cinematic takes the marks away with the interface.
    if (tween_read(&match->stage->cinematic.letterbox, match->stage_time) > 0.5F) return;
    add_circles(scene, match, controls);
    confirm(scene, match, &controls->confirmation);
    if (!controls_are_aiming(controls) || !controls->is_in_world) return;
    if (controls->aiming.area > 0) add_area(scene, controls->ground, float_min(controls->aiming.area, FARTHEST));
    if (controls->aiming.building) placing_add_footprint(scene, match, controls);
}

static void add_rally_flag(Scene *scene, const Match *match, const Unit *building) {
    const Widget *target = rally_target(match->world, building);
    if (target == &building->widget) return;
    Vec2 point = rally_point(match->world, building);
    WidgetPlace place = {.overhead = vec3_at(point, scene_surface_height(scene, point))};
    if (target && !scene_place_of(scene, match, target, &place)) return;
    if (!scene->rally_flag.instance) {
        const Model *flag = model_library_get(scene->wardrobe.library, "UI\\Feedback\\RallyPoint\\RallyPoint.mdx",
                                              standin_of_rally_flag());
        puppet_dress(&scene->rally_flag, flag, 0, match->stage_time);
    }
    puppet_advance(&scene->rally_flag, match->stage_time);
    ModelLook look = {affine_place(place.overhead, 1.5F * PI, vec3_all(1)), COLOR_WHITE,
                      scene_team_color(match, building->owner, building->owner->color), 0, true};
    model_renderer_add(scene->renderer, scene->rally_flag.instance, &look);
}

void marks_add_models(Scene *scene, const Match *match, const Controls *controls) {
    const Unit *leader = controls_leader(controls, match);
    if (leader && match_controls(match, leader) && rally_is_available(match->world, leader))
        add_rally_flag(scene, match, leader);
    if (controls_are_aiming(controls) && controls->is_in_world && controls->aiming.building)
        placing_add_ghost(scene, match, controls);
}
