#include "sim/world.h"

#include "base/retail_random.h"
#include "sim/world_check.h"

SCHEMA(world_schema, World, DERIVED_FIELD(World, content), SCRATCH_FIELD(World, listener),
       DERIVED_FIELD(World, innate_hooks), FIELD(World, steps, UP_TO(0x1p40)), FIELD(World, time, UP_TO(0x1p55)),
       FIELD(World, sleep_time, UP_TO(0x1p55)), FIELD(World, is_paused), FIELD(World, is_held), FIELD(World, random),
       FIELD(World, script_random), STRUCT_FIELD(World, settings, settings_schema),
       STRUCT_FIELD(World, daylight, daylight_schema), STRUCT_FIELD(World, alarms, alarm_queue_schema, .local = true),
       POOL_FIELD(World, players, player_schema, KIND_PLAYER, .most_items = PLAYER_SLOTS),
       POOL_FIELD(World, units, unit_schema, KIND_UNIT, .most_items = MAX_UNIT_SLOTS),
       POOL_FIELD(World, items, item_schema, KIND_ITEM),
       POOL_FIELD(World, destructables, destructable_schema, KIND_DESTRUCTABLE),
       POOL_FIELD(World, effects, effect_schema, KIND_EFFECT, .local = true),
       POOL_FIELD(World, shots, shot_schema, KIND_SHOT), POOL_FIELD(World, blasts, blast_schema, KIND_BLAST),
       POOL_FIELD(World, casts, cast_schema, KIND_CAST), ARRAY_FIELD(World, waygates, u64_schema),
       ARRAY_FIELD(World, sleepers, u64_schema), ARRAY_FIELD(World, retired, u64_schema),
       STRUCT_FIELD(World, market, market_schema), STRUCT_FIELD(World, pathing, pathing_schema),
       STRUCT_FIELD(World, navigation, navigation_schema), STRUCT_FIELD(World, vision, vision_schema),
       DERIVED_FIELD(World, busy_units), DERIVED_FIELD(World, hero_slots), DERIVED_FIELD(World, living_units),
       DERIVED_FIELD(World, effort), FIELD(World, arrivals, UP_TO(0x1p62)),
       CACHE_FIELD(World, unit_index, spatial_copy), CACHE_FIELD(World, item_index, spatial_copy),
       CACHE_FIELD(World, destructable_index, spatial_copy));

void world_start(World *world, uint64_t seed) {
    world->innate_hooks = innate_hooks_gather();
    world->random = seed;
    // With the default seed of 1, scripts draw the numbers that they do in retail.
    world->script_random =
        retail_random_seeded(RETAIL_FIRST_SEED + (uint32_t)((seed - 1) * 0x9E3779B97F4A7C15ULL >> 32));
    world->settings.speed = SPEED_FAST;
    world->daylight.scale = 1;
    pathing_restore(world);
    spatial_restore(world);
    players_create(world);
    vision_restore(world);
    daylight_set_hour(world, 0);
    destructables_create_placed(world);
    navigation_restore(world);
}

static bool unknown_type(Rawcode id, Error *error) {
    return error_set(error, ERROR_INPUT, "the snapshot has a '%s', which the game data lacks", rawcode_text(id).text);
}

static bool link_types(World *world, Error *error) {
    pool_each (unit, &world->units) {
        unit->type = content_unit(world->content, unit->type_id);
        unit->owner = world_player(world, unit->owner_slot);
        if (!unit->type || !unit->owner) return unknown_type(unit->type_id, error);
        array_each (ability, &unit->abilities)
            if (!ability_link(world, ability)) return unknown_type(ability->type_id, error);
        array_each (buff, &unit->buffs) ability_link(world, &buff->cause);
        unit_mark_busy(world, unit);
        hero_mark_slot(world, unit);
        world->living_units += unit_is_alive(unit);
    }
    pool_each (shot, &world->shots) {
        if (!content_unit(world->content, shot->unit_type)) return unknown_type(shot->unit_type, error);
        array_each (rider, &shot->riders) ability_link(world, &rider->ability);
    }
    const Ability *unknown = casts_restore(world);
    if (unknown) return unknown_type(unknown->type_id, error);
    pool_each (item, &world->items) {
        item->type = content_item(world->content, item->type_id);
        if (!item->type) return unknown_type(item->type_id, error);
    }
    pool_each (destructable, &world->destructables) {
        destructable->type = content_destructable(world->content, destructable->type_id);
        if (!destructable->type) return unknown_type(destructable->type_id, error);
    }
    return true;
}

bool world_restore(World *world, Error *error) {
    world->innate_hooks = innate_hooks_gather();
    if (pool_count(&world->players) != world->content->map.max_players + NEUTRAL_PLAYERS || !pathing_restore(world))
        return error_set(error, ERROR_INPUT, "the snapshot is of another map");
    if (!link_types(world, error) || !world_check(world, error)) return false;
    alarm_queue_restore(&world->alarms);
    spatial_restore(world);
    pool_each (destructable, &world->destructables) destructable_stamp(world, destructable);
    pool_each (unit, &world->units) unit_take_ground(world, unit);
    navigation_restore(world);
    vision_restore(world);
    return true;
}

void world_free(World *world) {
    array_free(&world->alarms.heap);
    pathing_free(&world->pathing);
    spatial_free(world);
    navigation_free(&world->navigation);
    vision_free(&world->vision);
}

static void ring_for_unit(World *world, const Alarm *alarm, Unit *unit) {
    switch (alarm->kind) {
    case ALARM_BIRTH_END: unit_end_birth(world, unit); break;
    case ALARM_DECAY: unit_advance_decay(world, unit); break;
    case ALARM_TIMED_LIFE: unit_kill(world, unit, NULL); break;
    case ALARM_DAMAGE_POINT: fight_reach_damage_point(world, unit); break;
    case ALARM_BUFF: buffs_ring(world, unit, alarm); break;
    case ALARM_HARVEST: harvest_ring(world, unit, alarm->argument); break;
    case ALARM_CONSTRUCTION: construction_ring(world, unit, alarm->argument); break;
    case ALARM_PRODUCTION: production_ring(world, unit, alarm->argument); break;
    case ALARM_ITEM: item_ring(world, unit); break;
    default: break;
    }
}

// An alarm whose target is gone rings for nothing.
static void ring(World *world, const Alarm *alarm) {
    Widget *widget = world_widget(world, alarm->target);
    if (alarm->kind == ALARM_SCRIPT)
        world_emit(world, &(Event){EVENT_ALARM, .alarm = alarm});
    else if (alarm->kind == ALARM_EFFECT_END)
        effect_remove(world, pool_get(&world->effects, alarm->target));
    else if (alarm->kind == ALARM_BLAST)
        blast_go_off(world, pool_get(&world->blasts, alarm->target));
    else if (alarm->kind == ALARM_CAST)
        casting_ring(world, alarm->target);
    else if (!widget || widget->is_removed)
        return;
    else if (alarm->kind == ALARM_WIDGET_GONE)
        widget_retire(world, widget);
    else if (widget_as(widget, KIND_UNIT))
        ring_for_unit(world, alarm, (Unit *)widget);
}

void world_advance(World *world) {
    static const Time sleep_step[] = {STEP_TIME * 5 / 3, STEP_TIME * 5 / 4, STEP_TIME};
    world->steps++;
    world->sleep_time += sleep_step[int_clamp(world->settings.speed, SPEED_SLOW, SPEED_FAST)];
    if (world_is_still(world)) return;

    Time end = world->time + STEP_TIME;
    for (Alarm alarm; alarm_take_due(&world->alarms, end, &alarm);) {
        world->time = alarm.due;
        ring(world, &alarm);
    }
    world->time = end;
    daylight_step(world);
    navigation_step(world);
    activities_step(world);
    shots_step(world);
    vision_step(world);
}

void world_end_step(World *world) { widgets_free_retired(world); }
