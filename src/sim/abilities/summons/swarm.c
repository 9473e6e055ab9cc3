// Creatures that go out from a unit, bite and come back: locusts that bring their master life, and spiderlings.
#include "sim/abilities/attacks/attacks.h"
#include "sim/abilities/summons/parts.h"

enum { SWARM_SIZE, RELEASE_INTERVAL, MOST_PER_TARGET, RETURN_FACTOR, RETURN_THRESHOLD };
// They get this long to fly home once the spell is over.
enum { HOMING_TIME = 3 * SECOND, HOME_RADIUS = 100 };

static void open_hive(World *world, Cast *cast) {
    cast_linger(world, cast, 0, time_from_seconds(cast->level->duration));
}

static Time release_locust(World *world, Cast *cast) {
    if (!cast->caster || !unit_is_alive(cast->caster) || cast->ticks >= level_head_count(cast->level, SWARM_SIZE))
        return 0;
    Calling calling = calling_of(cast, level_unit(world, cast->level), unit_position(cast->caster), 0);
    calling.lifetime = cast->until - world->time + HOMING_TIME;
    calling.facing = random_fraction(&world->random) * 2 * PI;
    calling.is_bound = true;
    calling.mark.flags &= ~BUFF_PLAIN;
    calling.mark.conditions = CONDITION_OBLIVIOUS;
    calling.mark.period = WATCH_PERIOD;
    summon_one(world, cast, &calling);
    return period_from_seconds(cast_datum(cast, RELEASE_INTERVAL));
}

// Its buff's amount is the life that it carries.
static void feed(UNUSED World *world, Unit *locust, const Ability *cause, Clash *clash) {
    Buff *buff = unit_buff(locust, buff_type(cause, 0, "BTLF"));
    if (buff && clash->victim) buff->amount += clash->dealt * ability_datum(cause, RETURN_FACTOR);
}

static int32_t count_feeding_on(const World *world, const Unit *master, Id prey) {
    int32_t count = 0;
    array_each (id, &master->summon.minions) {
        const Unit *minion = world_unit(world, *id);
        count += minion && minion->activity.kind == ACTIVITY_ATTACK && minion->activity.order.target == prey;
    }
    return count;
}

static Unit *pick_prey(World *world, const Cast *cast, const Unit *locust) {
    Unit *chosen = NULL;
    int32_t seen = 0;
    IdArray near = cast_collect(world, cast, unit_position(cast->caster), cast->level->area);
    array_each (id, &near) {
        Unit *unit = world_unit(world, *id);
        if (unit && weapon_for(world, locust, &unit->widget) >= 0 && vision_sees(world, cast->player, &unit->widget) &&
            count_feeding_on(world, cast->caster, *id) < cast_count(cast, MOST_PER_TARGET) &&
            random_below(&world->random, ++seen) == 0)
            chosen = unit;
    }
    array_free(&near);
    return chosen;
}

static void fly_to(World *world, Unit *locust, Vec2 point) {
    activity_start(world, locust, ACTIVITY_MOVE, order_at_point(0, box_clamp(world_bounds(world), point)));
}

static void fly_home(World *world, Unit *locust, const Buff *buff, Unit *master, bool for_good) {
    if (!vec2_within(unit_position(locust), unit_position(master), HOME_RADIUS)) {
        fly_to(world, locust, unit_position(master));
        return;
    }
    buff_held(locust, buff)->amount = 0;
    spell_heal(world, master, float_max(buff->amount, 0));
    if (for_good) unit_remove(world, locust);
}

static void steer(World *world, Unit *locust, const Buff *buff) {
    Cast cast = cast_of_buff(world, locust, buff);
    Unit *master = cast.caster;
    if (!master) return;
    bool is_over = alarm_remaining(world, locust->timed_life.alarm) <= HOMING_TIME;
    if (is_over || (buff->amount > 0 && buff->amount >= cast_datum(&cast, RETURN_THRESHOLD)) ||
        !vec2_within(unit_position(locust), unit_position(master), cast.level->area + HOME_RADIUS)) {
        fly_home(world, locust, buff, master, is_over);
        return;
    }
    if (locust->activity.kind == ACTIVITY_ATTACK) return;
    const Unit *prey = pick_prey(world, &cast, locust);
    if (prey) {
        activity_start(world, locust, ACTIVITY_ATTACK, order_at_widget(0, &prey->widget));
    } else if (locust->activity.kind == ACTIVITY_IDLE) {
        Vec2 way = vec2_from_angle(random_fraction(&world->random) * 2 * PI);
        fly_to(world, locust, vec2_add(unit_position(master), vec2_scale(way, cast.level->area / 2)));
    }
}

// The ability's tally is how many are away from home.
static void cling(World *world, Unit *unit, const Ability *ability, Clash *clash) {
    enum { CAPACITY };
    Ability *held = ability_held(unit, ability);
    if (!held || held->tally >= ability_datum(ability, CAPACITY) || !attack_admits(world, unit, ability, clash)) return;
    held->tally++;
    Cast cast = cast_of(unit, ability);
    cast_aim(&cast, clash->target, clash->target->position);
    cast.stage = clash->shot->weapon;
    Time stay = period_from_seconds(cast.level->duration);
    Buff spiderling = cast_buff(&cast, BUFF_PLAIN | BUFF_PHYSICAL);
    spiderling.type_id = buff_type(ability, 0, "Bspa");
    cast_linger(world, &cast, stay, FOREVER);
    if (clash->victim) buff_apply(world, clash->victim, spiderling, stay);
}

// Its stage is the weapon whose missile it is.
static Time scurry_home(World *world, Cast *cast) {
    if (!cast->caster) return 0;
    Vec2 from = cast->target ? cast->target->position : cast->point;
    cast_aim(cast, &cast->caster->widget, cast->point);
    cast_launch(world, cast, from, &cast->caster->type->weapons[cast->stage != 0].missile);
    return 0;
}

static void come_home(UNUSED World *world, Cast *cast) {
    Ability *held = cast->caster ? ability_held(cast->caster, &cast->ability) : NULL;
    if (held && held->tally > 0) held->tally--;
}

const Behaviour *const swarm_behaviours[] = {
    &(const Behaviour){"AUls", .buff = {.tick = steer, .on[CLASH_HIT] = feed},
                       .spell = SPELL_OF("locustswarm", SPELL_PHYSICAL, HINT_ENEMY_CROWD, .effect = open_hive,
                                         .tick = release_locust)},
    PASSIVE("Aspa", .on[CLASH_HIT] = cling,
            .spell = SPELL_OF(NULL, 0, HINT_NEVER, .tick = scurry_home, .hit = come_home)),
    NULL};
