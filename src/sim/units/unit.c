// The doors into and out of play, and the state that scripts switch.
#include "sim/abilities/attacks/stances.h"
#include "sim/world.h"

enum { BIRTH_TIME = SECOND };

SCHEMA(countdown_schema, Countdown, FIELD(Countdown, alarm, .local = true), FIELD(Countdown, held_remaining),
       FIELD(Countdown, is_held), FIELD(Countdown, length));
SCHEMA(unit_schema, Unit, STRUCT_FIELD(Unit, widget, widget_schema), DERIVED_FIELD(Unit, type), LINK_FIELD(Unit, owner),
       FIELD(Unit, type_id), FIELD(Unit, owner_slot, SLOT_OF(KIND_PLAYER)), FIELD(Unit, classes), FIELD(Unit, facing),
       FIELD(Unit, fly_height), FIELD(Unit, footprint_facing), FIELD(Unit, animation, UP_TO(ANIMATION_SPELL)),
       FIELD(Unit, is_uprooted), FIELD(Unit, is_site), FIELD(Unit, is_paused), FIELD(Unit, ignores_pathing),
       FIELD(Unit, uses_food), FIELD(Unit, explodes), DERIVED_FIELD(Unit, covered_size),
       STRUCT_FIELD(Unit, activity, activity_schema), ARRAY_FIELD(Unit, queue, order_schema),
       STRUCT_FIELD(Unit, fight, fight_schema), STRUCT_FIELD(Unit, guard, guard_schema), FIELD(Unit, is_turning),
       FIELD(Unit, wanted_facing), FIELD(Unit, turn_delay), FIELD(Unit, climb_left), FIELD(Unit, climb_rate),
       FIELD(Unit, hides_pause), STRUCT_FIELD(Unit, motion, motion_schema), STRUCT_FIELD(Unit, sight, sight_schema),
       FIELD(Unit, last_strike), STRUCT_FIELD(Unit, base, unit_base_schema),
       STRUCT_FIELD(Unit, stats, unit_stats_schema), STRUCT_FIELD(Unit, mana, gauge_schema),
       FIELD(Unit, food_used, COUNTER), FIELD(Unit, food_made, COUNTER), FIELD(Unit, decay, UP_TO(DECAY_FEIGNED)),
       STRUCT_FIELD(Unit, decay_time, countdown_schema), STRUCT_FIELD(Unit, timed_life, countdown_schema),
       ARRAY_FIELD(Unit, abilities, ability_schema), ARRAY_FIELD(Unit, buffs, buff_schema),
       STRUCT_FIELD(Unit, sleep, sleep_schema), STRUCT_FIELD(Unit, hero, hero_schema), FIELD(Unit, inventory),
       STRUCT_FIELD(Unit, harvester, harvester_schema), STRUCT_FIELD(Unit, mine, mine_schema),
       STRUCT_FIELD(Unit, construction, construction_schema), STRUCT_FIELD(Unit, production, production_schema),
       STRUCT_FIELD(Unit, shop, shop_schema), STRUCT_FIELD(Unit, casting, casting_schema),
       STRUCT_FIELD(Unit, cargo, cargo_schema), STRUCT_FIELD(Unit, waygate, waygate_schema),
       STRUCT_FIELD(Unit, rescue, rescue_schema), STRUCT_FIELD(Unit, innate, innate_schema),
       STRUCT_FIELD(Unit, summon, summon_schema), STRUCT_FIELD(Unit, confinement, confinement_schema),
       STRUCT_FIELD(Unit, remains, remains_schema), FIELD(Unit, resources), FIELD(Unit, user_data),
       FIELD(Unit, name, .local = true));

// A unit with its numbers and its place, which nothing can see yet.
static Unit *prepare(World *world, UnitSpawn spawn) {
    if (!world_has_room_for_unit(world)) return NULL;
    const UnitType *type = spawn.type;
    Unit *unit = pool_add(&world->units);
    world->living_units++;
    unit->type = type;
    unit->type_id = type->row.id;
    unit->owner = spawn.owner;
    unit->owner_slot = spawn.owner->slot;
    unit->classes = type->classes;
    unit->facing = unit->footprint_facing = angle_normalize(spawn.facing);
    unit->fly_height = type->fly_height;
    unit->uses_food = true;
    unit->base = unit_base_of(type);
    unit->widget.look = look_new(type->row.id, type->model_scale, type->tint);
    unit->widget.look.team_color = spawn.owner->color;
    hero_init(world, unit);
    abilities_init(world, unit);
    unit_refresh(world, unit);
    unit->widget.position = unit_find_room(world, unit, spawn.position);
    unit->guard.post = unit_position(unit);
    unit->activity.since = world->time;
    gauge_write(&unit->widget.life, world->time, unit->widget.life.max);
    gauge_write(&unit->mana, world->time, type->is_hero ? unit->mana.max : type->start_mana);
    return unit;
}

static Unit *enter_play(World *world, Unit *unit, Animation animation) {
    unit_animate(world, unit, animation);
    array_push(&unit->owner->units, unit->widget.id);
    hero_mark_slot(world, unit);
    spatial_insert(world, &unit->widget);
    // This takes its ground, and sets the regeneration that the ground gives.
    unit_refresh(world, unit);
    if (!unit->is_site) abilities_hear(world, unit, MOMENT_READY);
    unit_count_food(world, unit);
    world_emit(world, &(Event){EVENT_APPEARED, .subject = &unit->widget});
    return unit;
}

Unit *unit_create(World *world, UnitSpawn spawn) {
    Unit *unit = prepare(world, spawn);
    return unit ? enter_play(world, unit, ANIMATION_STAND) : NULL;
}

Unit *unit_create_unfed(World *world, UnitSpawn spawn) {
    Unit *unit = prepare(world, spawn);
    if (!unit) return NULL;
    unit->uses_food = false;
    return enter_play(world, unit, ANIMATION_STAND);
}

Unit *unit_prepare_summon(World *world, UnitSpawn spawn) {
    Unit *unit = prepare(world, spawn);
    if (!unit) return NULL;
    unit->classes |= CLASS_SUMMONED;
    unit->uses_food = false;
    return unit;
}

void unit_release_summon(World *world, Unit *unit, Unit *summoner) {
    alarm_set(world, BIRTH_TIME, ALARM_BIRTH_END, unit->widget.id, 0);
    enter_play(world, unit, ANIMATION_BIRTH);
    if (summoner) world_emit(world, &(Event){EVENT_SUMMONED, .subject = &summoner->widget, .other = &unit->widget});
}

Unit *unit_summon(World *world, UnitSpawn spawn, Unit *summoner, Time lifetime) {
    Unit *unit = unit_prepare_summon(world, spawn);
    if (!unit) return NULL;
    if (lifetime) unit_set_timed_life(world, unit, 0, lifetime);
    unit_release_summon(world, unit, summoner);
    return unit;
}

void unit_end_birth(World *world, Unit *unit) {
    if (unit->animation == ANIMATION_BIRTH) unit_animate(world, unit, ANIMATION_STAND);
}

Unit *unit_create_site(World *world, UnitSpawn spawn) {
    Unit *unit = prepare(world, spawn);
    if (!unit) return NULL;
    unit->is_site = true;
    return enter_play(world, unit, ANIMATION_BIRTH);
}

void unit_finish_site(World *world, Unit *site) {
    site->is_site = false;
    unit_end_birth(world, site);
    unit_refresh(world, site);
    abilities_hear(world, site, MOMENT_READY);
    unit_count_food(world, site);
}

void unit_cease(World *world, Unit *unit) {
    unit->is_turning = false;
    orders_clear(world, unit);
    buffs_clear(world, unit);
    abilities_hear(world, unit, MOMENT_REMOVED);
}

void unit_remove(World *world, Unit *unit) {
    if (!unit->widget.is_removed) stances_leave(world, unit);
    if (unit->widget.is_removed) return;
    bool was_alive = unit_is_alive(unit);
    unit_leave_ground(world, unit);
    world->living_units -= unit_is_alive(unit);
    widget_retire(world, &unit->widget);
    vision_unit_changed(world, unit);
    ids_remove(&unit->owner->units, unit->widget.id);
    players_deselect(world, unit);
    alarm_cancel(world, &unit->decay_time.alarm);
    alarm_cancel(world, &unit->timed_life.alarm);
    // Scripts run from here on, and find it gone.
    if (was_alive) unit_cease(world, unit);
    unit_count_food(world, unit);
    for (int32_t slot = 0; slot < INVENTORY_SLOTS; slot++) {
        Item *item = inventory_item(world, unit, slot);
        if (item) item_remove(world, item);
    }
}

void unit_count_food(World *world, Unit *unit) {
    bool counts = unit_is_alive(unit) || (unit->decay == DECAY_FEIGNED && !unit->widget.is_removed);
    int32_t used = counts && unit->uses_food ? unit->type->food_used : 0;
    int32_t made = counts && !unit->is_site && !unit->summon.is_illusion ? unit->type->food_made : 0;
    int32_t more_used = used - unit->food_used, more_made = made - unit->food_made;
    Player *owner = unit->owner;
    unit->food_used = used;
    unit->food_made = made;
    if (more_used) player_add_state(world, owner, STATE_FOOD_USED, more_used);
    if (more_made) player_add_state(world, owner, STATE_FOOD_CAP, more_made);
}

static bool is_lost_in_change(const Unit *unit, const Ability *ability, const UnitType *type) {
    if (ability->item || ability->is_permanent || rawcodes_contain(type->abilities, ability->type_id)) return false;
    return rawcodes_contain(unit->type->abilities, ability->type_id) ||
           (ability->is_from_script && !rawcodes_contain(type->hero_abilities, ability->type_id));
}

void unit_change_type(World *world, Unit *unit, const UnitType *type) {
    // By index, because the loss of one ability may take others with it.
    for (int32_t i = unit->abilities.count - 1; i >= 0; i = int_min(i, unit->abilities.count) - 1)
        if (is_lost_in_change(unit, &unit->abilities.items[i], type))
            unit_remove_ability(world, unit, unit->abilities.items[i].type_id);
    fight_interrupt(world, unit);
    unit_leave_ground(world, unit);
    unit->type = type;
    spatial_unit_changed(world, unit);
    hero_mark_slot(world, unit);
    unit->type_id = unit->widget.look.skin = type->row.id;
    unit->classes = type->classes | (unit->classes & CLASS_SUMMONED);
    unit->fly_height = type->fly_height;
    unit->base = unit_base_of(type);
    unit->widget.look.scale = type->model_scale;
    buffs_begin_again(world, unit);
    abilities_init(world, unit);
    unit_refresh(world, unit);
    abilities_hear(world, unit, MOMENT_READY);
    unit_count_food(world, unit);
}

void unit_set_owner(World *world, Unit *unit, Player *owner) {
    if (owner == unit->owner || unit->widget.is_removed) return;
    Player *before = unit->owner;
    int32_t used = unit->food_used, made = unit->food_made;
    unit->food_used = unit->food_made = 0;
    ids_remove(&before->units, unit->widget.id);
    array_push(&owner->units, unit->widget.id);
    unit->owner = owner;
    unit->owner_slot = owner->slot;
    unit->guard.post = unit_position(unit);
    spatial_unit_changed(world, unit);
    unit_refresh(world, unit);
    if (!(activity_rule(unit->activity.kind)->flags & ACTIVITY_IS_FIRM)) orders_clear(world, unit);
    if (unit_is_alive(unit)) abilities_hear(world, unit, MOMENT_OWNER_CHANGED);

    player_add_state(world, before, STATE_FOOD_USED, -used);
    player_add_state(world, before, STATE_FOOD_CAP, -made);
    unit_count_food(world, unit);
    world_emit(world, &(Event){EVENT_OWNER_CHANGED, .subject = &unit->widget, .player = before});
}

void unit_set_hidden(World *world, Unit *unit, bool hidden) {
    if (unit->widget.is_hidden == hidden || unit->widget.is_removed || unit->cargo.carrier) return;
    unit->widget.is_hidden = hidden;
    vision_unit_changed(world, unit);
    if (!hidden) abilities_hear(world, unit, MOMENT_SHOWN);
    if (!hidden && unit_is_alive(unit) && !unit_footprint(unit)) {
        unit_place(world, unit, unit_position(unit));
        return;
    }
    unit_take_ground(world, unit);
    if (hidden) world_emit(world, &(Event){EVENT_HIDDEN, .subject = &unit->widget});
}

void unit_set_paused(World *world, Unit *unit, bool paused) {
    if (unit->is_paused == paused) return;
    unit->is_paused = paused;
    unit_mark_busy(world, unit);
    production_update(world, unit);
    if (!paused || !unit_is_alive(unit)) return;
    fight_interrupt(world, unit);
    activity_stand(world, unit);
    abilities_hear(world, unit, MOMENT_ACTIVITY_REPLACED);
}

void unit_set_mana(World *world, Unit *unit, float mana) {
    gauge_write(&unit->mana, world->time, mana);
    world_emit(world, &(Event){EVENT_VITALS, .subject = &unit->widget});
}

void unit_daylight_changed(World *world, Unit *unit) {
    unit_refresh(world, unit);
    if (unit_is_alive(unit)) abilities_hear(world, unit, MOMENT_DAYLIGHT);
}

bool unit_is_selectable(const Unit *unit) {
    return unit_is_present(unit) && !unit->stats.is_locust && !unit->innate.locust;
}
const char *unit_name(const Unit *unit) { return unit->name ? unit->name : unit->type->row.name; }

void unit_animate(World *world, Unit *unit, Animation animation) {
    unit->animation = animation;
    look_play(&unit->widget.look, world->time, NULL);
}

const char *unit_animation_name(const Unit *unit) {
    static const char *const names[] = {"stand", "walk",        "attack",     "birth",     "sleep",
                                        "death", "decay flesh", "decay bone", "dissipate", "spell"};
    return unit->widget.look.animation ? unit->widget.look.animation : names[unit->animation];
}
