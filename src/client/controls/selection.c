// The selection is the client's own, so that it answers at once. The world learns of it by commands, for scripts.
#include "client/controls/controls.h"

void controls_free(Controls *controls) {
    array_free(&controls->selection);
    array_free(&controls->told);
    for (int32_t i = 0; i < CONTROL_GROUP_COUNT; i++) array_free(&controls->groups[i]);
}

const Unit *controls_leader(const Controls *controls, const Match *match) {
    return id_kind(controls->leader) == KIND_UNIT ? world_unit(match->world, controls->leader) : NULL;
}

// Each hero is a subgroup of its own.
static bool share_subgroup(const Unit *a, const Unit *b) {
    return a && b && (a == b || (a->type == b->type && !a->type->is_hero && a->is_site == b->is_site));
}

bool controls_in_subgroup(const Controls *controls, const Match *match, const Unit *unit) {
    return share_subgroup(controls_leader(controls, match), unit);
}

static bool comes_before(const Unit *a, const Unit *b) {
    if (a->type->is_hero != b->type->is_hero) return a->type->is_hero;
    if (a->type->priority != b->type->priority) return a->type->priority > b->type->priority;
    return a->type != b->type ? a->type_id < b->type_id : a->is_site < b->is_site;
}

static bool can_select(const Match *match, Id id) {
    const Widget *widget = world_widget(match->world, id);
    const Unit *unit = widget_as(widget, KIND_UNIT);
    if (!widget_is_present(widget)) return false;
    const Item *item = widget_as(widget, KIND_ITEM);
    const Destructable *destructable = widget_as(widget, KIND_DESTRUCTABLE);
    if (unit && !unit_is_selectable(unit)) return false;
    if ((item && item->carrier) || (destructable && !destructable->type->is_selectable)) return false;
    return (unit && match_controls(match, unit)) || match_sees(match, widget);
}

static bool can_group(const Match *match, Id id) {
    const Unit *unit = world_unit(match->world, id);
    return unit && (match->is_spectator || match_controls(match, unit));
}

static void insert(Controls *controls, const Match *match, Id id) {
    IdArray *selection = &controls->selection;
    if (!can_select(match, id) || ids_find(selection, id) >= 0 || selection->count == SELECTION_LIMIT) return;
    if (selection->count && !can_group(match, id)) return;
    if (selection->count && !can_group(match, selection->items[0])) selection->count = 0;
    int32_t at = selection->count;
    while (at > 0 && comes_before(world_unit(match->world, id), world_unit(match->world, selection->items[at - 1])))
        at--;
    array_insert(selection, at, id);
}

static void copy_ids(IdArray *to, const IdArray *from) {
    to->count = 0;
    array_each (id, from) array_push(to, *id);
}

static bool ids_equal(const IdArray *a, const IdArray *b) {
    array_each (id, a)
        if (ids_find(b, *id) < 0) return false;
    return a->count == b->count;
}

static void tell_world(Controls *controls, const Match *match) {
    array_each (id, &controls->told)
        if (ids_find(&controls->selection, *id) < 0) match_submit(match, (Command){COMMAND_DESELECT, .target = *id});
    controls->told.count = 0;
    array_each (id, &controls->selection) {
        if (id_kind(*id) != KIND_UNIT) continue;
        match_submit(match, (Command){COMMAND_SELECT, .target = *id});
        array_push(&controls->told, *id);
    }
    controls->told_until = match->world->steps + 1;
}

// `heir` is a unit of the subgroup that should stay active, if any is left.
static void choose_leader(Controls *controls, const Match *match, const Unit *heir) {
    controls->leader = controls->selection.count ? controls->selection.items[0] : 0;
    array_each (id, &controls->selection)
        if (share_subgroup(heir, world_unit(match->world, *id))) {
            controls->leader = *id;
            return;
        }
    controls_cancel_aim(controls);
}

// A hero who splits into images vanishes for a moment, and the player should not lose them by that.
static bool is_away_briefly(Controls *controls, const Match *match, Id id) {
    const Unit *unit = world_unit(match->world, id);
    if (!unit || !unit->type->is_hero || !unit_is_alive(unit) || !unit->widget.is_hidden || unit->cargo.carrier)
        return false;
    Time now = match->world->time;
    if (!controls->hero_missed_at || now - controls->hero_missed_at > 2 * (Time)SECOND) controls->hero_missed_at = now;
    return match_controls(match, unit) && now - controls->hero_missed_at < SECOND;
}

static void drop_the_lost(Controls *controls, const Match *match) {
    for (int32_t i = controls->selection.count - 1; i >= 0; i--) {
        Id id = controls->selection.items[i];
        if (is_away_briefly(controls, match, id)) continue;
        if (!can_select(match, id) || (controls->selection.count > 1 && !can_group(match, id)))
            array_remove(&controls->selection, i);
    }
}

void controls_select(Controls *controls, const Match *match, const Id *widgets, int32_t count, bool adds) {
    bool has_any = false;
    for (int32_t i = 0; i < count; i++) has_any |= can_select(match, widgets[i]);
    if (count && !has_any) return;

    // The caller may be passing part of the selection itself.
    IdArray wanted = {0};
    for (int32_t i = 0; i < count; i++) array_push(&wanted, widgets[i]);
    drop_the_lost(controls, match);
    if (!adds) controls->selection.count = 0;
    array_each (id, &wanted) insert(controls, match, *id);
    array_free(&wanted);

    choose_leader(controls, match, adds ? controls_leader(controls, match) : NULL);
    tell_world(controls, match);
    if (count) controls->cue = CUE_SELECTED;
}

void controls_deselect(Controls *controls, const Match *match, Id widget) {
    if (!ids_remove(&controls->selection, widget)) return;
    choose_leader(controls, match, controls_leader(controls, match));
    tell_world(controls, match);
}

void controls_lead_with(Controls *controls, const Match *match, Id unit) {
    choose_leader(controls, match, world_unit(match->world, unit));
    controls_cancel_aim(controls);
}

void controls_cycle_subgroup(Controls *controls, const Match *match, int32_t direction) {
    int32_t count = controls->selection.count, at = ids_find(&controls->selection, controls->leader);
    for (int32_t i = 1; i < count; i++) {
        Id id = controls->selection.items[(at + direction * i + count) % count];
        if (controls_in_subgroup(controls, match, world_unit(match->world, id))) continue;
        controls_lead_with(controls, match, id);
        return;
    }
}

static void adopt_world_selection(Controls *controls, const Match *match) {
    const IdArray *known = &match->viewer->selection;
    if (match->is_spectator || match->awaits_selection || match->world->steps < controls->told_until ||
        ids_equal(known, &controls->told))
        return;
    controls->selection.count = 0;
    array_each (id, known) insert(controls, match, *id);
    copy_ids(&controls->told, known);
}

void controls_follow(Controls *controls, const Match *match) {
    adopt_world_selection(controls, match);
    int32_t count = controls->selection.count;
    drop_the_lost(controls, match);
    if (controls->selection.count != count) tell_world(controls, match);
    choose_leader(controls, match, controls_leader(controls, match));
}
