#include "sim/world_check.h"

// Each gives what is wrong, or NULL. `claimed` starts empty.
typedef const char *Check(const World *world, Bytes *claimed);

// A unit that has been removed is freed at the end of the step, which would leave its id stale.
static const Unit *claim_unit(const World *world, Id id, Bytes *claimed) {
    const Unit *unit = pool_claim(&world->units, id, claimed);
    return unit && !unit->widget.is_removed ? unit : NULL;
}

static const char *check_players(const World *world, Bytes *claimed) {
    pool_each (player, &world->players) {
        if (player->slot != id_slot(player->id)) return "a player is in another's slot";
        array_each (id, &player->units) {
            const Unit *unit = claim_unit(world, *id, claimed);
            if (!unit || unit->owner != player) return "a player lists a unit that they do not have";
        }
    }
    return NULL;
}

static const char *check_selections(const World *world, Bytes *claimed) {
    pool_each (player, &world->players) {
        claimed->count = 0;
        array_each (id, &player->selection)
            if (!claim_unit(world, *id, claimed)) return "a selection has a unit that is not in play";
    }
    return NULL;
}

static const char *check_alarms(const World *world, UNUSED Bytes *claimed) {
    pool_each (alarm, &world->alarms.alarms) {
        if (alarm->due < world->time) return "an alarm is overdue";
        if (alarm->kind == ALARM_WIDGET_GONE && id_kind(alarm->target) == KIND_UNIT)
            return "an alarm is for the wrong thing";
    }
    return NULL;
}

static const char *check_widgets(const World *world, Bytes *claimed) {
    const Pool *pools[] = {&world->units.any, &world->items.any, &world->destructables.any};
    for (int32_t i = 0; i < COUNT_OF(pools); i++)
        for (const Widget *widget = NULL; (widget = any_pool_next(pools[i], widget));) {
            if (widget->is_removed && widget->arrival) return "something that was removed still has a place";
            array_each (id, &widget->effects) {
                const Effect *effect = pool_claim(&world->effects, *id, claimed);
                if (!effect || effect->host != widget->id) return "something lists an effect that is not on it";
            }
        }
    return NULL;
}

static const char *check_retired(const World *world, UNUSED Bytes *claimed) {
    Bytes by_kind[KIND_DESTRUCTABLE + 1] = {0};
    bool is_sound = true;
    array_each (id, &world->retired) {
        const Widget *widget = world_widget(world, *id);
        is_sound = is_sound && widget && widget->is_removed &&
                   any_pool_claim(world_widget_pool(world, *id), *id, &by_kind[id_kind(*id)]);
    }
    for (int32_t kind = 0; kind < COUNT_OF(by_kind); kind++) array_free(&by_kind[kind]);
    return is_sound ? NULL : "something that is to be freed has not been removed";
}

static bool has_fitting_target(const Activity *activity) {
    uint8_t kind = activity->order.aim == AIM_WIDGET ? id_kind(activity->order.target) : 0;
    switch (activity->kind) {
    case ACTIVITY_FOLLOW:
    case ACTIVITY_ESCORT: return kind != 0;
    case ACTIVITY_PICK_UP: return kind == KIND_ITEM;
    case ACTIVITY_BOARD:
    case ACTIVITY_LOAD:
    case ACTIVITY_MUSTER: return kind == KIND_UNIT;
    default: return true;
    }
}

static const char *check_units(const World *world, UNUSED Bytes *claimed) {
    pool_each (unit, &world->units) {
        if (!has_fitting_target(&unit->activity) || !has_fitting_target(&unit->casting.resume))
            return "a unit's activity lacks its target";
        if (unit->production.is_started && !unit->production.queue.count) return "a unit works on an empty queue";
    }
    return NULL;
}

static const char *check_passengers(const World *world, Bytes *claimed) {
    pool_each (carrier, &world->units)
        array_each (id, &carrier->cargo.passengers) {
            const Unit *passenger = claim_unit(world, *id, claimed);
            if (!passenger || passenger == carrier || passenger->cargo.carrier != carrier->widget.id ||
                passenger->activity.kind != ACTIVITY_CARRIED || !unit_is_alive(passenger) || !cargo_hold(carrier))
                return "a unit lists a passenger that it does not carry";
        }
    return NULL;
}

static const char *check_waygates(const World *world, Bytes *claimed) {
    array_each (id, &world->waygates) {
        const Unit *gate = claim_unit(world, *id, claimed);
        if (!gate || !unit_is_alive(gate) || !unit_is_waygate(gate))
            return "something that is no way gate is active as one";
    }
    return NULL;
}

static const char *check_fog_modifiers(const World *world, Bytes *claimed) {
    array_each (id, &world->vision.running) {
        const FogModifier *modifier = pool_claim(&world->vision.modifiers, *id, claimed);
        if (!modifier || !modifier->is_running) return "a fog modifier is listed that is not running";
    }
    pool_each (modifier, &world->vision.modifiers) {
        FogArea area = modifier->override.area;
        if (area.radius && area.top - area.bottom > 2 * area.radius)
            return "a fog modifier's circle does not fill its area";
    }
    return NULL;
}

bool world_check(const World *world, Error *error) {
    static Check *const checks[] = {check_players, check_selections, check_alarms,   check_widgets,      check_retired,
                                    check_units,   check_passengers, check_waygates, check_fog_modifiers};
    const char *fault = NULL;
    Bytes claimed = {0};
    for (int32_t i = 0; i < COUNT_OF(checks) && !fault; i++) {
        claimed.count = 0;
        fault = checks[i](world, &claimed);
    }
    array_free(&claimed);
    return !fault || error_set(error, ERROR_INPUT, "corrupt: %s", fault);
}
