// Invisibility, and the detectors that see through it.
#include "sim/vision/parts.h"

// Questions are answered from where units stand now. Only the events wait for a scan.
enum { STEPS_BETWEEN_SCANS = 4 };

bool vision_is_invisible(const World *world, const Unit *unit) {
    return unit->stats.is_invisible && !unit->widget.is_dead &&
           (!unit->last_strike || world->time >= unit->last_strike + unit_fade_time(unit));
}

// Which of the `wanted` players have a detector in range of the unit.
static PlayerSet detectors_near(const World *world, const Unit *unit, PlayerSet wanted) {
    PlayerSet found = 0;
    array_each (id, &world->vision.detectors) {
        const Unit *detector = world_unit(world, *id);
        if (!detector) continue;
        float range =
            unit->stats.is_burrowed ? detector->stats.burrow_detection_range : detector->stats.detection_range;
        if (range <= 0 || !vec2_within(unit_position(detector), unit_position(unit), range)) continue;
        for (PlayerSet users = 1U << detector->owner_slot | detector->sight.shared_with; users; users &= users - 1)
            found |= world->vision.players[first_slot(users)].audience & wanted;
        if (found == wanted) break;
    }
    array_each (watch, &world->vision.watches) {
        const Unit *marked = world_unit(world, watch->key);
        if (watch->kinds & (unit->stats.is_burrowed ? WATCH_BURROWED : WATCH_INVISIBLE) &&
            vec2_within(marked ? unit_position(marked) : watch->centre, unit_position(unit), watch->radius))
            found |= world->vision.players[watch->player_slot].audience & wanted;
    }
    return found;
}

void vision_watch(World *world, Watch watch) {
    array_push(&world->vision.watches, watch);
    world->vision.is_detection_stale = true;
}

void vision_unwatch(World *world, Id key) {
    for (int32_t i = world->vision.watches.count - 1; i >= 0; i--)
        if (world->vision.watches.items[i].key == key) array_remove(&world->vision.watches, i);
    world->vision.is_detection_stale = true;
}

bool vision_detects(const World *world, const Player *player, const Unit *unit) {
    return vision_is_invisible(world, unit) && detectors_near(world, unit, player_bit(player));
}

bool vision_is_invisible_to(const World *world, const Player *player, const Unit *unit) {
    return vision_is_invisible(world, unit) && !has_vision_of(world, player, unit) &&
           !detectors_near(world, unit, player_bit(player));
}

static void enlist(IdArray *list, bool *is_listed, Id id, bool belongs) {
    if (belongs && !*is_listed) array_push(list, id);
    if (!belongs && *is_listed) ids_remove(list, id);
    *is_listed = belongs;
}

void detection_update(World *world, Unit *unit) {
    Sight *sight = &unit->sight;
    bool detects = unit->stats.detection_range > 0 || unit->stats.burrow_detection_range > 0;
    bool conceals = unit->stats.is_invisible;
    if (!detects && !conceals && !sight->is_detector && !sight->is_concealed) return;

    Vision *vision = &world->vision;
    bool is_in_play = unit->widget.arrival && unit_is_present(unit);
    enlist(&vision->detectors, &sight->is_detector, unit->widget.id, detects && is_in_play && !unit->is_site);
    enlist(&vision->concealed, &sight->is_concealed, unit->widget.id, conceals && is_in_play);
    if (!sight->is_concealed) sight->detected_by = 0;
    vision->is_detection_stale = true;
}

// Notes who detects the unit now, and returns those of them who did not before.
static PlayerSet scan(World *world, Unit *unit) {
    PlayerSet before = unit->sight.detected_by, now = 0;
    if (vision_is_invisible(world, unit))
        now = detectors_near(world, unit, ~world->vision.players[unit->owner_slot].audience);
    else
        world->vision.is_detection_stale = true; // it will fade without any hook being called
    unit->sight.detected_by = now;
    return now & ~before;
}

void detection_step(World *world) {
    Vision *vision = &world->vision;
    if (!vision->is_detection_stale || world->steps % STEPS_BETWEEN_SCANS) return;
    vision->is_detection_stale = false;

    Array(Event) events = {0};
    array_each (id, &vision->concealed) {
        Unit *unit = world_unit(world, *id);
        for (PlayerSet finders = unit ? scan(world, unit) : 0; finders; finders &= finders - 1) {
            Player *finder = world_player(world, first_slot(finders));
            if (!has_vision_of(world, finder, unit))
                array_push(&events, (Event){EVENT_DETECTED, .subject = &unit->widget, .player = finder});
        }
    }
    array_each (event, &events)
        if (widget_is_alive(event->subject)) world_emit(world, event);
    array_free(&events);
}
