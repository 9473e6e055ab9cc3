// Selecting and ordering with the mouse.
#include "client/controls/input.h"

// A press that moves fewer pixels than this is still a click.
#define DRAG_THRESHOLD 6.0F

void input_hover(WorldInput *input) {
    Controls *controls = input->controls;
    const UnitType *building = controls->aiming.building;
    controls->hover = 0;
    if (!input_allows(input, FEATURE_USER_CONTROL)) {
        controls_cancel_aim(controls);
        controls->is_dragging = input->is_pressed = false;
        return;
    }
    if (!controls->is_in_world) return;
    controls->ground = scene_pick_ground(input->scene, input->viewpoint, controls->pointer);
    if (!controls->is_dragging)
        controls->hover = scene_pick(input->scene, input->match, input->viewpoint, controls->pointer);
    if (!building) return;
    const Unit *under = world_unit(input->match->world, controls->hover);
    controls->ground = building->is_built_on && under && under->type->can_build_on
                           ? unit_position(under)
                           : site_snap(input->match->world, building, controls->ground);
    controls->hover = 0;
}

// A box takes the best of these that it holds.
typedef enum Catch { CATCH_STRANGER, CATCH_OWN_BUILDING, CATCH_OWN_UNIT } Catch;

static Catch catch_of(const Match *match, const Unit *unit) {
    if (!match_controls(match, unit)) return CATCH_STRANGER;
    return unit->type->is_building && !unit->is_uprooted ? CATCH_OWN_BUILDING : CATCH_OWN_UNIT;
}

static void keep_best_catch(const Match *match, IdArray *units) {
    Catch best = CATCH_STRANGER;
    array_each (id, units) best = int_max(best, catch_of(match, world_unit(match->world, *id)));
    for (int32_t i = units->count - 1; i >= 0; i--)
        if (catch_of(match, world_unit(match->world, units->items[i])) != best) array_remove(units, i);
}

static void select_box(WorldInput *input) {
    Controls *controls = input->controls;
    IdArray units = {0};
    scene_pick_box(input->scene, input->match, input->viewpoint, controls->drag_start, controls->pointer, &units);
    keep_best_catch(input->match, &units);
    if (units.count) controls_select(controls, input->match, units.items, units.count, controls->is_queuing);
    array_free(&units);
}

static void select_alike(WorldInput *input, const Unit *model) {
    Vec2 size = {(float)input->viewpoint->width, (float)input->viewpoint->height};
    IdArray in_view = {0}, alike = {0};
    scene_pick_box(input->scene, input->match, input->viewpoint, (Vec2){0, 0}, size, &in_view);
    array_push(&alike, model->widget.id);
    array_each (id, &in_view) {
        const Unit *unit = world_unit(input->match->world, *id);
        if (unit->type == model->type && unit->owner == model->owner) array_push(&alike, *id);
    }
    controls_select(input->controls, input->match, alike.items, alike.count, input->controls->is_queuing);
    array_free(&in_view);
    array_free(&alike);
}

static void select_clicked(WorldInput *input, uint32_t now) {
    Controls *controls = input->controls;
    Id id = controls->hover;
    bool is_double = id == input->last_clicked && now - input->clicked_at < DOUBLE_PRESS_MILLISECONDS;
    input->last_clicked = id;
    input->clicked_at = now;
    if (!id) return;
    const Unit *unit = world_unit(input->match->world, id);
    if (unit && (is_double || input->holds_control))
        select_alike(input, unit);
    else if (controls->is_queuing && ids_find(&controls->selection, id) >= 0)
        controls_deselect(controls, input->match, id);
    else
        controls_select(controls, input->match, &id, 1, controls->is_queuing);
}

static void order_under_pointer(WorldInput *input) {
    Controls *controls = input->controls;
    const Widget *target = controls->hover ? world_widget(input->match->world, controls->hover) : NULL;
    controls_order_at(controls, input->match, controls->ground, target);
}

static void press(WorldInput *input, uint8_t button) {
    Controls *controls = input->controls;
    bool is_aiming = controls_are_aiming(controls);
    if (button == SDL_BUTTON_MIDDLE) {
        input->is_panning = true;
    } else if (button == SDL_BUTTON_RIGHT && is_aiming) {
        controls_cancel_aim(controls);
    } else if (button == SDL_BUTTON_RIGHT || (button == SDL_BUTTON_LEFT && is_aiming)) {
        order_under_pointer(input);
    } else if (button == SDL_BUTTON_LEFT) {
        input->is_pressed = input_allows(input, FEATURE_SELECT);
        controls->drag_start = controls->pointer;
    }
}

static void let_go(WorldInput *input, uint32_t now) {
    if (input->controls->is_dragging)
        select_box(input);
    else if (input->is_pressed)
        select_clicked(input, now);
    input->is_pressed = input->controls->is_dragging = false;
}

void input_take_mouse(WorldInput *input, const SDL_Event *event) {
    Controls *controls = input->controls;
    if (!input_allows(input, FEATURE_USER_CONTROL)) return;
    // Several events may come between two frames, each with a place of its own.
    if (event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP) input_hover(input);
    if (event->type == SDL_MOUSEBUTTONDOWN)
        press(input, event->button.button);
    else if (event->type == SDL_MOUSEBUTTONUP && event->button.button == SDL_BUTTON_LEFT)
        let_go(input, event->button.timestamp);
    else if (event->type == SDL_MOUSEWHEEL)
        rig_zoom(input->rig, (float)event->wheel.y);
    else if (event->type == SDL_MOUSEMOTION && input->is_pressed && input_allows(input, FEATURE_DRAG_SELECT))
        controls->is_dragging |= !vec2_within(controls->drag_start, controls->pointer, DRAG_THRESHOLD);
}
