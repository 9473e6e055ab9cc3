// The ghost of a building that is being placed, and its footprint.
#include "client/scene/parts.h"

static const Color free_cell = {40, 255, 70, 120}, taken_cell = {255, 30, 20, 160};

static bool is_allowed(const Match *match, const Controls *controls) {
    return site_check(match->world, match->viewer, controls->aiming.building, controls->ground,
                      controls_leader(controls, match)) == ACCEPTED;
}

void placing_add_ghost(Scene *scene, const Match *match, const Controls *controls) {
    const UnitType *type = controls->aiming.building;
    const Costume *costume = wardrobe_unit(&scene->wardrobe, type);
    SequenceTags tags = costume->tags | (type->classes & CLASS_ANCIENT ? sequence_tags("alternate") : 0);
    if (puppet_dress(&scene->ghost, costume->model, 0, 0) || scene->ghost.instance->properties != tags) {
        scene->ghost.instance->properties = tags;
        scene->ghost.instance->is_spent = true;
        model_instance_play(scene->ghost.instance, "stand", END_HOLD);
        model_instance_seek(scene->ghost.instance, 0);
    }
    Vec3 feet = vec3_at(controls->ground, scene_surface_height(scene, controls->ground));
    float facing = match->content->constants.building_angle * RADIANS_PER_DEGREE;
    Color wash = is_allowed(match, controls) ? (Color){255, 255, 255, 160} : (Color){255, 120, 110, 140};
    ModelLook look = {affine_place(feet, facing, vec3_all(sane(type->model_scale, LARGEST_SCALE))), wash,
                      scene_team_color(match, match->viewer, match->viewer->color), 0, true};
    model_renderer_add(scene->renderer, scene->ghost.instance, &look);
}

static bool is_unfit(const World *world, const UnitType *type, Vec2 point) {
    uint8_t bits = pathing_at(&world->pathing, point);
    return !box_contains(world_bounds(world), point) || bits & type->placement_forbids || type->placement_needs & ~bits;
}

static Vec2 cell_centre(const Footprint *footprint, Vec2 middle, int32_t index) {
    int32_t column = index % footprint->width, row = index / footprint->width;
    Vec2 cells = {(float)column + 0.5F - (float)footprint->width / 2, (float)row + 0.5F - (float)footprint->height / 2};
    return vec2_add(middle, vec2_scale(cells, CELL_SIZE));
}

// Cells that the ground refuses are red. When the cause is another, such as a mine too near, they all are.
void placing_add_footprint(Scene *scene, const Match *match, const Controls *controls) {
    const UnitType *type = controls->aiming.building;
    const Footprint *footprint = type->footprint;
    if (!footprint) return;
    int32_t count = footprint->width * footprint->height;
    bool is_fine = is_allowed(match, controls), blames_ground = false;
    for (int32_t i = 0; i < count && !is_fine; i++)
        blames_ground |= is_unfit(match->world, type, cell_centre(footprint, controls->ground, i));
    for (int32_t i = 0; i < count; i++) {
        Vec2 centre = cell_centre(footprint, controls->ground, i);
        bool is_red = !is_fine && (!blames_ground || is_unfit(match->world, type, centre));
        Brush brush = sprites_brush(&scene->sprites, PICTURE_CELL, is_red ? taken_cell : free_cell);
        brush.fogging = FOG_IGNORED;
        decal_add(scene, brush, (Decal){.box = box_around(centre, CELL_SIZE / 2.0F), .is_over_water = true});
    }
}
