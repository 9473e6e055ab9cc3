// The keys that belong to no button of the interface.
#include "client/controls/input.h"

static void look_at_selection(WorldInput *input) {
    const Controls *controls = input->controls;
    const Widget *leader = controls->leader ? world_widget(input->match->world, controls->leader) : NULL;
    if (leader) controls_look_at(input->controls, leader->position);
}

static void join_group(const WorldInput *input, IdArray *group) {
    const Match *match = input->match;
    // A dead hero keeps its place, for when it is revived.
    for (int32_t i = group->count - 1; i >= 0; i--) {
        const Unit *unit = world_unit(match->world, group->items[i]);
        if (!unit || (!unit_is_alive(unit) && !unit->type->is_hero)) array_remove(group, i);
    }
    array_each (id, &input->controls->selection) {
        const Unit *unit = world_unit(match->world, *id);
        bool may_join = unit && (match_controls(match, unit) || shop_is_open_to(unit, match->viewer));
        if (may_join && group->count < SELECTION_LIMIT && ids_find(group, *id) < 0) array_push(group, *id);
    }
}

static void press_group(WorldInput *input, int32_t number, uint32_t now) {
    Controls *controls = input->controls;
    IdArray *group = &controls->groups[number];
    if (input->holds_control || controls->is_queuing) {
        if (input->holds_control) group->count = 0;
        join_group(input, group);
        return;
    }
    if (!group->count || !input_allows(input, FEATURE_SELECT)) return;
    controls_select(controls, input->match, group->items, group->count, false);
    if (input->last_group == number + 1 && now - input->grouped_at < DOUBLE_PRESS_MILLISECONDS)
        look_at_selection(input);
    input->last_group = number + 1;
    input->grouped_at = now;
}

static void look_at_next_hall(WorldInput *input) {
    const IdArray *units = &input->match->viewer->units;
    int32_t last = ids_find(units, input->last_hall);
    for (int32_t i = 1; i <= units->count; i++) {
        const Unit *unit = world_unit(input->match->world, units->items[(last + i) % units->count]);
        if (!unit || !unit_is_present(unit) || !(unit->classes & CLASS_TOWN_HALL)) continue;
        input->last_hall = unit->widget.id;
        controls_look_at(input->controls, unit_position(unit));
        return;
    }
}

// By its place on the keyboard, since some layouts need Shift for a digit. Negative for any other key.
static int32_t digit_of(SDL_Scancode code) {
    return code >= SDL_SCANCODE_1 && code <= SDL_SCANCODE_0 ? (int32_t)(code - SDL_SCANCODE_1 + 1) % 10 : -1;
}

static void change_speed(const Match *match, int32_t by) {
    match_submit(match, (Command){COMMAND_SET_SPEED, .number = match->world->settings.speed + by});
}

static void press_in_control(WorldInput *input, const SDL_KeyboardEvent *key) {
    Controls *controls = input->controls;
    const Match *match = input->match;
    int32_t digit = digit_of(key->keysym.scancode);
    if (digit >= 0) {
        press_group(input, digit, key->timestamp);
        return;
    }
    switch (key->keysym.sym) {
    case SDLK_TAB: controls_cycle_subgroup(controls, match, controls->is_queuing ? -1 : 1); break;
    case SDLK_BACKSPACE: look_at_next_hall(input); break;
    case SDLK_SPACE:
        controls_look_at(controls, controls->has_alert ? controls->alert : match->stage->camera.quick_position);
        break;
    case SDLK_c:
        if (input->holds_control || controls->shows_bars) look_at_selection(input);
        break;
    case SDLK_PAGEUP: rig_zoom(input->rig, 2); break;
    case SDLK_PAGEDOWN: rig_zoom(input->rig, -2); break;
    case SDLK_PAUSE: match_submit(match, (Command){COMMAND_PAUSE, .number = !match->world->is_paused}); break;
    case SDLK_EQUALS:
    case SDLK_PLUS:
    case SDLK_KP_PLUS: change_speed(match, 1); break;
    case SDLK_MINUS:
    case SDLK_KP_MINUS: change_speed(match, -1); break;
    default: break;
    }
}

void input_take_key(WorldInput *input, const SDL_KeyboardEvent *key) {
    if (key->type != SDL_KEYDOWN || key->repeat) return;
    if (key->keysym.sym == SDLK_ESCAPE && controls_are_aiming(input->controls))
        controls_cancel_aim(input->controls);
    else if (key->keysym.sym == SDLK_ESCAPE)
        match_submit(input->match, (Command){.kind = COMMAND_SKIP_CINEMATIC});
    else if (key->keysym.sym == SDLK_F10)
        input->controls->wants_menu = true;
    else if (input_allows(input, FEATURE_USER_CONTROL))
        press_in_control(input, key);
}
