// What is planted at a point and stays there: wards, traps, mines, lures and buildings from a pack.
#include "sim/abilities/summons/parts.h"
#include "sim/construction/parts.h"

// A computer plants no second ward of a kind within this.
enum { WARD_SPACING = 500 };
enum { TRAP_DELAY, TRAP_TRIGGER_RADIUS, TRAP_BLAST_RADIUS, TRAP_STUN };
enum { MINE_DELAY, MINE_FADE };
enum { LURE_COUNT, LURE_DELAY, LURE_INTERVAL };

static Calling ward_of(const World *world, const Cast *cast) {
    return calling_of(cast, level_unit(world, cast->level), cast->point, cast->level->duration);
}

static void plant(World *world, Cast *cast) {
    Calling ward = ward_of(world, cast);
    summon_several(world, cast, &ward, 1, TARGET_ART);
}

static void plant_several(World *world, Cast *cast) {
    Calling ward = ward_of(world, cast);
    summon_several(world, cast, &ward, level_head_count(cast->level, 0), TARGET_ART);
}

static void plant_unseen(World *world, Cast *cast) {
    Calling ward = ward_of(world, cast);
    ward.mark.conditions = CONDITION_INVISIBLE;
    summon_several(world, cast, &ward, 1, TARGET_ART);
}

static Calling watcher_of(const World *world, const Cast *cast) {
    Calling ward = ward_of(world, cast);
    ward.mark.flags &= ~BUFF_PLAIN;
    ward.mark.period = WATCH_PERIOD;
    return ward;
}

static void plant_trap(World *world, Cast *cast) {
    Calling trap = watcher_of(world, cast);
    summon_several(world, cast, &trap, 1, TARGET_ART);
}

static void plant_lures(World *world, Cast *cast) {
    Calling lure = watcher_of(world, cast);
    summon_several(world, cast, &lure, level_head_count(cast->level, LURE_COUNT), TARGET_ART);
}

static bool choose_bare_ground(const World *world, Cast *cast) {
    const UnitType *type = level_unit(world, cast->level);
    spatial_each (Unit, other, &world->unit_index, box_around(cast->origin, WARD_SPACING))
        if (other->type == type && other->owner == cast->player && unit_is_alive(other)) return false;
    cast_aim(cast, NULL, vec2_add(cast->origin, vec2_scale(vec2_from_angle(cast->caster->facing), TILE_SIZE)));
    return true;
}

// Its buff's amount is its age in seconds.
static float grow_older(Unit *ward, const Buff *buff) {
    return buff_held(ward, buff)->amount += time_to_seconds(buff->period);
}

static bool has_enemy_within(const World *world, const Cast *cast, uint32_t targets, float radius) {
    IdArray near = {0};
    targets_collect(world, targets, cast->player, cast->caster, cast->origin, radius, &near);
    bool found = false;
    array_each (id, &near) {
        const Unit *unit = world_unit(world, *id);
        found |= unit && cast_is_hostile_to(cast, unit);
    }
    array_free(&near);
    return found;
}

static void spring_trap(World *world, Cast *cast) {
    IdArray near = {0};
    float radius = cast_datum(cast, TRAP_BLAST_RADIUS);
    spatial_collect(&world->unit_index, box_around(cast->origin, radius + WIDEST_COLLISION), &near);
    array_each (id, &near) {
        Unit *unit = world_unit(world, *id);
        if (!unit_is_present(unit) || !vec2_within(unit_position(unit), cast->origin, radius + unit->type->collision))
            continue;
        Time stun = time_from_seconds(unit_resists_spells(world, unit) ? cast->level->hero_duration
                                                                       : cast_datum(cast, TRAP_STUN));
        if (unit->type == cast->caster->type)
            unit_slay(world, unit, NULL);
        else if (stun && cast_is_hostile_to(cast, unit) && cast_admits(world, cast, &unit->widget) == ACCEPTED)
            unit_stun(world, unit, &cast->ability, cast->caster, stun);
    }
    array_free(&near);
}

static void watch_trap(World *world, Unit *trap, const Buff *buff) {
    Cast cast = cast_of(trap, &buff->cause);
    if (grow_older(trap, buff) < cast_datum(&cast, TRAP_DELAY) || !unit_is_present(trap)) return;
    if (!buff->conditions) {
        buff_held(trap, buff)->conditions = CONDITION_INVISIBLE;
        unit_refresh(world, trap);
    }
    if (has_enemy_within(world, &cast, cast_targets(&cast), cast_datum(&cast, TRAP_TRIGGER_RADIUS)))
        spring_trap(world, &cast);
}

static void watch_lure(World *world, Unit *lure, const Buff *buff) {
    const AbilityLevel *level = ability_level(&buff->cause);
    if (grow_older(lure, buff) < level->data[LURE_DELAY]) return;
    buff_held(lure, buff)->amount -= float_max(level->data[LURE_INTERVAL], 0);
    IdArray near = {0};
    targets_collect(world, 0, lure->owner, lure, unit_position(lure), level->area, &near);
    array_each (id, &near) {
        Unit *creep = world_unit(world, *id);
        bool is_free = creep->activity.kind == ACTIVITY_IDLE || creep->activity.kind == ACTIVITY_RETURN;
        if (unit_is_alive(creep) && unit_is_creep(world, creep) && is_free && creep->fight.phase == FIGHT_NONE &&
            creep->stats.speed > 0)
            activity_start(world, creep, ACTIVITY_ATTACK_MOVE, order_at_point(0, unit_position(lure)));
    }
    array_free(&near);
}

// The ability's tally is the mine's age in seconds.
static void watch_mine(World *world, Unit *mine, Ability *ability) {
    Cast cast = cast_of(mine, ability);
    float age = ability->tally += PULSE_SECONDS;
    if (age >= cast_datum(&cast, MINE_FADE) && !mine->stats.is_invisible) unit_refresh(world, mine);
    if (age >= cast_datum(&cast, MINE_DELAY) && has_enemy_within(world, &cast, TARGET_GROUND, cast.level->range))
        unit_kill(world, mine, NULL);
}

static void hide_mine(UNUSED const Unit *mine, const Ability *ability, UnitStats *stats) {
    stats->is_invisible |= ability->tally >= ability_datum(ability, MINE_FADE);
}

// The list has a type for each race.
static const UnitType *packed_building(const World *world, const Cast *cast) {
    RawcodeList types = cast->level->units;
    int32_t index = (int32_t)cast->player->race - RACE_HUMAN;
    return types.count ? content_unit(world->content, types.items[index >= 0 && index < types.count ? index : 0])
                       : NULL;
}

static Refusal check_site(const World *world, const Cast *cast) {
    const UnitType *type = packed_building(world, cast);
    if (!type) return REFUSAL_BAD_SITE;
    Refusal refusal = site_check(world, cast->player, type, cast->point, cast->caster);
    return refusal == REFUSAL_NEEDS_BLIGHT ? ACCEPTED : refusal;
}

static void unpack(World *world, Cast *cast) {
    const UnitType *type = packed_building(world, cast);
    if (!type) return;
    Unit *site = site_lay(world, type, cast->player, site_snap(world, type, cast->point),
                          site_mine_under(world, type, cast->point), (Site){.needs_builders = true});
    if (!site) return;
    cast_aim(cast, &site->widget, cast->point);
    cast_linger(world, cast, STEP_TIME, FOREVER);
    site_announce(world, site);
}

// It rises in the ability's time rather than its own.
static Time unfold(World *world, Cast *cast) {
    if (!cast->unit || !unit_is_alive(cast->unit) || !cast->unit->is_site) return 0;
    float progress = time_to_seconds(world->time - cast->since) / float_max(cast->level->duration, STEP_SECONDS);
    site_set_progress(world, cast->unit, float_max(progress, site_progress(cast->unit)));
    return STEP_TIME;
}

#define WARD(order, hint, planting) \
    SPELL_OF(order, SPELL_AT_POINT, hint, .effect = (planting), .choose = choose_bare_ground)

const Behaviour *const ward_behaviours[] = {
    SPELL("AOwd", "ward", SPELL_AT_POINT, HINT_FIGHTING, .effect = plant_several),
    &(const Behaviour){"Ahwd", .spell = WARD("healingward", HINT_FIGHTING, plant)},
    &(const Behaviour){"Aeye", .spell = WARD("evileye", HINT_FIGHTING, plant_unseen)},
    &(const Behaviour){"Asta", .buff.tick = watch_trap, .spell = WARD("stasistrap", HINT_FIGHTING, plant_trap)},
    &(const Behaviour){"AImo", .buff.tick = watch_lure, .spell = WARD(NULL, HINT_NEVER, plant_lures)},
    &(const Behaviour){"AIpm", .spell = WARD(NULL, HINT_FIGHTING, plant)},
    &(const Behaviour){"Amin", ABILITY_PASSIVE, .hear[MOMENT_PULSE] = watch_mine, .add_stats = hide_mine},
    SPELL("AIbl", NULL, SPELL_AT_POINT, HINT_NEVER, .effect = unpack, .tick = unfold, .check = check_site),
    NULL};
