// Who fits into a carrier, and every way in and out of one.
#include "sim/transit/parts.h"

SCHEMA(cargo_schema, Cargo, ARRAY_FIELD(Cargo, passengers, u64_schema), FIELD(Cargo, carrier), FIELD(Cargo, left_work));

const AbilityLevel *cargo_hold(const Unit *unit) {
    const Ability *hold = unit_ability_coded(unit, RAWCODE("Acar"));
    if (!hold) hold = unit_ability_coded(unit, RAWCODE("Abun"));
    return hold ? ability_level(hold) : NULL;
}

void cargo_add_stats(const Unit *unit, UnitStats *stats) {
    if (!unit_ability_coded(unit, RAWCODE("Abun"))) return;
    int32_t crew = unit->cargo.passengers.count;
    if (!crew) stats->weapons_enabled = 0;
    for (int32_t i = 0; i < WEAPON_COUNT && crew; i++) stats->weapons[i].cooldown /= (float)crew;
}

// Load and Battle Stations may each name the only type that is let in, and Chaos Cargo Load one more.
static bool admits_type(const World *world, const Unit *carrier, const Unit *passenger) {
    bool names_types = false;
    array_each (ability, &carrier->abilities) {
        RawcodeList types = ability_level(ability)->units;
        if (ability->type->code == RAWCODE("Achl") && rawcodes_contain(types, passenger->type_id) &&
            ability_is_usable(world, carrier, ability))
            return true;
        if (ability->type->code != RAWCODE("Aloa") && ability->type->code != RAWCODE("Abtl")) continue;
        if (rawcodes_contain(types, passenger->type_id)) return true;
        names_types |= types.count > 0;
    }
    return !names_types;
}

static int32_t size_of(const Unit *passenger) { return int_max(passenger->type->cargo_size, 1); }

Refusal cargo_check(const World *world, const Unit *carrier, const Unit *passenger) {
    const AbilityLevel *hold = cargo_hold(carrier);
    // Carriers are never carried, so no chain of them can close on itself.
    if (!hold || carrier->is_site || !unit_is_present(carrier) || !unit_is_present(passenger) ||
        cargo_hold(passenger) || passenger->type->is_building || passenger->type->speed <= 0 ||
        passenger->type->move_type == MOVE_FLOAT || activity_rule(passenger->activity.kind)->flags & ACTIVITY_IS_FIRM ||
        !admits_type(world, carrier, passenger) ||
        !targets_admit(world, hold->targets, carrier->owner, carrier, &passenger->widget))
        return REFUSAL_BAD_TARGET;
    int64_t load = size_of(passenger);
    array_each (id, &carrier->cargo.passengers) load += size_of(world_unit(world, *id));
    return load <= float_to_int(hold->data[0]) ? ACCEPTED : REFUSAL_NO_ROOM;
}

void cargo_load(World *world, Unit *carrier, Unit *passenger) {
    passenger->queue.count = 0;
    activity_start(world, passenger, ACTIVITY_CARRIED, (Order){0});
    // Ending what it was doing may have run scripts.
    if (passenger->activity.kind != ACTIVITY_CARRIED) return;
    if (!unit_is_present(carrier) || !cargo_hold(carrier)) {
        orders_clear(world, passenger);
        return;
    }
    array_push(&carrier->cargo.passengers, passenger->widget.id);
    passenger->cargo.carrier = carrier->widget.id;
    passenger->widget.is_hidden = true;
    players_deselect(world, passenger);
    unit_refresh(world, passenger);
    unit_refresh(world, carrier);
    world_emit(world, &(Event){EVENT_LOADED, .subject = &passenger->widget, .other = &carrier->widget});
}

static bool ground_bears(const World *world, Vec2 place, Mover mover) {
    mover.body = 0;
    return pathing_fits(&world->pathing, pathing_cell(&world->pathing, place), mover);
}

// Something between the two places that neither could cross, such as a cliff over the water.
static bool is_parted(const World *world, Vec2 from, Vec2 to, Mover carrier, Mover passenger) {
    int32_t samples = float_to_int(vec2_distance(from, to) / (CELL_SIZE / 2.0F));
    for (int32_t i = 1; i < samples; i++) {
        Vec2 point = vec2_add(from, vec2_scale(vec2_sub(to, from), (float)i / (float)samples));
        uint8_t ground = pathing_at(&world->pathing, point);
        if (ground & carrier.blocked_by && ground & passenger.blocked_by) return true;
    }
    return false;
}

// `place` is the nearest room there is, even when that is out of reach.
static bool find_landing(const World *world, const Unit *carrier, const Unit *passenger, float reach, Vec2 *place) {
    Mover mover = unit_mover(passenger);
    Vec2 from = unit_position(carrier);
    if (unit_footprint(carrier)) {
        *place = exit_find(world, carrier, mover, unit_position(passenger));
        return true;
    }
    *place = placement_find(world, from, mover);
    // Other units take up room, but do not put the ground out of reach.
    mover.body = 0;
    Vec2 shore = placement_find(world, from, mover);
    bool is_in_reach = ground_bears(world, shore, mover) &&
                       vec2_within(from, shore, reach + carrier->type->collision) &&
                       !is_parted(world, from, shore, unit_mover(carrier), mover);
    if (is_in_reach && is_parted(world, shore, *place, mover, mover)) *place = shore;
    return is_in_reach;
}

bool cargo_can_land(const World *world, const Unit *carrier, const Unit *passenger) {
    return find_landing(world, carrier, passenger, cargo_hold(carrier)->area, &(Vec2){0});
}

// Runs no script, so the passenger is never seen half out.
static void release(World *world, Unit *carrier, Unit *passenger, Vec2 place) {
    ids_remove(&carrier->cargo.passengers, passenger->widget.id);
    passenger->cargo.carrier = 0;
    passenger->widget.is_hidden = false;
    unit_refresh(world, carrier);
    if (passenger->widget.is_removed) return;
    spatial_move(world, &passenger->widget, place);
    passenger->guard.post = place;
    unit_refresh(world, passenger);
}

static void put_down(World *world, Unit *carrier, Unit *passenger, Vec2 place) {
    Vec2 boarded = unit_position(passenger);
    release(world, carrier, passenger, place);
    orders_clear(world, passenger);
    if (!passenger->widget.is_removed)
        world_emit(world, &(Event){EVENT_MOVED, .subject = &passenger->widget, .point = boarded});
}

bool cargo_unload(World *world, Unit *carrier, Unit *passenger) {
    Vec2 place;
    if (!find_landing(world, carrier, passenger, cargo_hold(carrier)->area, &place)) return false;
    put_down(world, carrier, passenger, place);
    return true;
}

// The nearest ground however far, or else where it boarded.
static Vec2 refuge(World *world, const Unit *carrier, const Unit *passenger) {
    Vec2 place;
    find_landing(world, carrier, passenger, 0, &place);
    return ground_bears(world, place, unit_mover(passenger))
               ? place
               : unit_find_room(world, passenger, unit_position(passenger));
}

void cargo_spill(World *world, Unit *carrier, Ability *hold) {
    float reach = ability_level(hold)->area;
    bool is_wrecked = carrier->widget.is_dead;
    while (carrier->cargo.passengers.count) {
        Unit *passenger = world_unit(world, carrier->cargo.passengers.items[0]);
        Vec2 place;
        if (!is_wrecked)
            put_down(world, carrier, passenger, refuge(world, carrier, passenger));
        else if (find_landing(world, carrier, passenger, reach, &place))
            put_down(world, carrier, passenger, place);
        else if (unit_is_alive(passenger))
            unit_kill(world, passenger, NULL);
        else
            release(world, carrier, passenger, unit_position(carrier));
    }
}

// The passenger has died, been removed, or been given something else to do.
static void end_carried(World *world, Unit *passenger) {
    Unit *carrier = world_unit(world, passenger->cargo.carrier);
    if (!carrier) return;
    release(world, carrier, passenger,
            unit_is_alive(passenger) ? refuge(world, carrier, passenger) : unit_position(carrier));
}

const ActivityRule carried_rule = {ACTIVITY_IS_FIRM, .end = end_carried};
