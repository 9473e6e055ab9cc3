// Units: where each stands between steps, its colour, and its shadow.
#include "client/scene/parts.h"

// Shares of what is left that each step makes up. The game turns and lifts units faster than looks natural.
#define TURN_EASE 0.45F
#define CLIMB_EASE 0.14F
#define SWIMMING_DEPTH 24.0F
#define FLYERS_REACH 170.0F
#define FADE_SECONDS 2.0F

static const Color illusion_tint = {130, 140, 255, 255}, ethereal_tint = {130, 255, 150, 150},
                   frost_tint = {150, 175, 255, 255}, lamplight = {255, 120, 10, 255};

static Waypoint waypoint_of(const Unit *unit) {
    bool is_down = unit->widget.is_dead && unit_is_flying(unit) && !unit->stats.is_locust;
    return (Waypoint){vec3_at(unit_position(unit), is_down ? 0 : sane(unit->fly_height, FARTHEST)),
                      angle_normalize(unit->facing)};
}

// Nothing carries over from the slot's last owner.
static UnitActor *actor_of(Scene *scene, const Unit *unit) {
    UnitActor *actor = slot_entry(&scene->units, unit->widget.id);
    if (actor->trail.id == unit->widget.id) return actor;
    puppet_free(&actor->puppet);
    *actor = (UnitActor){.trail = {unit->widget.id, waypoint_of(unit), waypoint_of(unit)}};
    return actor;
}

void units_note_step(Scene *scene, const Match *match) {
    pool_each (unit, &match->world->units) {
        UnitActor *actor = actor_of(scene, unit);
        Waypoint now = waypoint_of(unit), last = actor->trail.now;
        // Scripts fly a locust along a path of their own, which must not lag.
        if (!unit->stats.is_locust &&
            !trail_is_jump(&actor->trail, unit->widget.id, now.position, WALKERS_LONGEST_STRIDE)) {
            now.facing = angle_normalize(last.facing + angle_between(last.facing, now.facing) * TURN_EASE);
            now.position.z = float_mix(last.position.z, now.position.z, CLIMB_EASE);
        }
        trail_note(&actor->trail, unit->widget.id, now, WALKERS_LONGEST_STRIDE);
        if (!unit->type->is_building) continue;
        memories_note_building(scene, match, unit, actor->was_seen);
        actor->was_seen = !match->world->vision.is_fog_off && match_sees(match, &unit->widget);
    }
}

// Flyers glide over cliffs instead of following them.
static float flying_floor(Scene *scene, Vec2 point, float height) {
    static const Vec2 around[] = {{FLYERS_REACH, 40}, {-FLYERS_REACH, -40}, {-40, FLYERS_REACH}, {40, -FLYERS_REACH}};
    float under = scene_surface_height(scene, point), sum = under;
    for (int32_t i = 0; i < COUNT_OF(around); i++)
        sum += relief_surface_height(&scene->land.relief, vec2_add(point, around[i]));
    return float_mix(under, sum / (float)(COUNT_OF(around) + 1), float_ease(60, 240, height));
}

static float floor_under(Scene *scene, const Unit *unit, Vec3 at) {
    Vec2 point = vec3_flat(at);
    const Relief *relief = &scene->land.relief;
    switch (unit->type->move_type) {
    case MOVE_FLY: return flying_floor(scene, point, at.z);
    case MOVE_HOVER: return scene_surface_height(scene, point);
    case MOVE_FLOAT: return relief_surface_height(relief, point);
    case MOVE_AMPHIBIOUS:
        return float_max(scene_floor_height(scene, point), relief_water_height(relief, point) - SWIMMING_DEPTH);
    default:
        return unit->type->needs_water_radius > 0 ? scene_surface_height(scene, point)
                                                  : scene_floor_height(scene, point);
    }
}

static bool is_drawn(const Match *match, const Unit *unit) {
    const Widget *widget = &unit->widget;
    if (widget->is_hidden || widget->is_removed || unit->decay == DECAY_AWAITING_REVIVAL) return false;
    return !(widget->is_dead && unit->explodes) && match_sees(match, widget);
}

bool unit_figure(Scene *scene, const Match *match, const Unit *unit, Figure *figure) {
    if (!is_drawn(match, unit)) return false;
    const Look *look = &unit->widget.look;
    UnitActor *actor = actor_of(scene, unit);
    if (!actor->costume || actor->skin != look->skin) {
        const UnitType *skin = content_unit(match->content, look->skin);
        actor->costume = wardrobe_unit(&scene->wardrobe, skin ? skin : unit->type);
        actor->skin = look->skin;
    }
    Waypoint at = trail_is_current(&actor->trail, unit->widget.id, unit_position(unit))
                      ? trail_read(&actor->trail, match->blend)
                      : waypoint_of(unit);
    float floor = floor_under(scene, unit, at.position);
    at.position.z += floor;
    *figure = (Figure){actor->costume->model,
                       affine_place(at.position, at.facing, vec3_all(sane(look->scale, LARGEST_SCALE))), floor,
                       unit_circle_radius(unit->type)};
    return true;
}

// Of remains that are about to go, from 1 down to 0.
static float presence_of(const Match *match, const Unit *unit) {
    const Constants *constants = &match->content->constants;
    float seconds = time_to_seconds(match->game_time - unit->widget.look.animation_since);
    if (unit->animation == ANIMATION_DISSIPATE) return 1 - float_ease(0.3F, 1, seconds / constants->dissipate_time);
    if (unit->decay == DECAY_BONES)
        return ((unit->type->is_building ? constants->structure_decay_time : constants->bone_decay_time) - seconds) /
               FADE_SECONDS;
    if (unit->decay == DECAY_DYING && !unit->type->can_decay && !unit->type->is_hero)
        return (unit->type->death_time - seconds) / float_clamp(unit->type->death_time / 4, STEP_SECONDS, FADE_SECONDS);
    return 1;
}

static Color tint_of(const Match *match, const Unit *unit) {
    Color tint = unit->widget.look.tint;
    if (unit->summon.is_illusion &&
        (match->sees_all || player_has_alliance(unit->owner, match->viewer, ALLIANCE_SHARED_VISION) ||
         unit->owner == match->viewer))
        tint = color_multiply(tint, illusion_tint);
    if (unit_has(unit, CONDITION_ETHEREAL)) tint = color_multiply(tint, ethereal_tint);
    if (unit_has(unit, CONDITION_FROZEN) || unit_buff(unit, RAWCODE("Bfro"))) tint = color_multiply(tint, frost_tint);
    if (unit->stats.is_invisible && vision_is_invisible(match->world, unit)) tint = color_faded(tint, 0.45F);
    return unit->widget.is_dead ? color_faded(tint, presence_of(match, unit)) : tint;
}

void building_draw_grounds(Scene *scene, const UnitType *type, const Model *model, const Affine *transform,
                           float strength) {
    if (!model->mdx.geoset_count) return;
    Caster caster = figure_caster(model, transform);
    float radius = float_max(caster.half_size.x, caster.half_size.y);
    if (!viewpoint_sees_sphere(scene->viewpoint, affine_origin(transform), radius * 2 + TILE_SIZE)) return;
    if (*type->ground_splat || (model->is_standin && scene->world->content->is_bundled_game))
        splat_add(scene, type->ground_splat, vec3_flat(affine_origin(transform)), radius * 1.3F + CELL_SIZE,
                  COLOR_WHITE);
    // Its bounds take in its yard.
    caster.half_size = vec2_scale(caster.half_size, 0.8F);
    caster.squareness = 0.6F;
    caster.strength = strength * 0.85F;
    if (model->is_standin || *type->building_shadow || *type->shadow)
        array_push(&scene->shade.shadows, shade_blot_of(caster));
    shade_add_glow(&scene->shade, caster.position, radius * 1.6F + 240,
                   color_faded(lamplight, scene->air.night * strength * 0.85F));
}

static void cast_shadow(Scene *scene, const Unit *unit, const Figure *figure, float strength) {
    const Model *model = figure->model;
    bool has_shadow = *unit->type->shadow || (model->is_standin && !unit->stats.is_locust);
    if (!has_shadow || !model->mdx.geoset_count) return;
    Caster caster = figure_caster(model, &figure->transform);
    // Bounds take in a spear or a wing, which cast little.
    float radius = float_min(figure->radius, (caster.half_size.x + caster.half_size.y) / 2) * 0.95F;
    caster.position = vec3_flat(affine_origin(&figure->transform));
    caster.half_size = (Vec2){radius, radius};
    caster.height *= 0.7F;
    caster.strength = strength * (unit_is_flying(unit) ? 0.7F : 1);
    array_push(&scene->shade.shadows, shade_blot_of(caster));
}

static void draw_unit(Scene *scene, const Match *match, const Unit *unit) {
    Figure figure;
    if (!unit_figure(scene, match, unit, &figure)) return;
    ModelInstance *instance = unit_instance(scene, match, unit);
    ModelLook look = {.transform = figure.transform,
                      .tint = tint_of(match, unit),
                      .team = scene_team_color(match, unit->owner, unit->widget.look.team_color),
                      .ignores_sight = true};
    if (look.tint.alpha) model_renderer_add(scene->renderer, instance, &look);
    effects_draw_attached(scene, match, &unit->widget, instance, &look);

    float strength = (float)look.tint.alpha / 255;
    if (unit->widget.is_dead)
        strength *= unit->decay == DECAY_DYING
                        ? 1 - float_ease(0, 1, time_to_seconds(match->game_time - unit->widget.look.animation_since))
                        : 0;
    if (unit->type->is_building && !unit->is_uprooted && look.tint.alpha)
        building_draw_grounds(scene, unit->type, figure.model, &figure.transform,
                              unit->is_site ? site_progress(unit) : strength);
    else if (strength > 0)
        cast_shadow(scene, unit, &figure, strength);
}

// The spatial index would miss a unit that is high in the air, so all are tried against the view.
void units_draw(Scene *scene, const Match *match) {
    Box area = scene->area;
    pool_each (unit, &match->world->units) {
        float reach = fabsf(unit->fly_height) + (unit->widget.look.scale > 2 ? unit->widget.look.scale * TILE_SIZE : 0);
        if (vec2_within(box_clamp(area, unit_position(unit)), unit_position(unit), reach))
            draw_unit(scene, match, unit);
    }
}
