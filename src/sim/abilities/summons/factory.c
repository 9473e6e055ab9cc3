// Buildings that turn out short-lived fighters, who die if they stray.
#include "sim/abilities/summons/parts.h"

enum { INTERVAL, POCKET_WORKER_TYPE, POCKET_WORKER_LIFETIME, POCKET_OFFSET, POCKET_LEASH };
enum { FACTORY_LEASH = 1 };

// A worker's buff has the length of its leash as its amount, and a factory's has none.
static void turn_out(World *world, Cast *cast, Calling *calling, float offset, float leash) {
    Unit *factory = cast->caster;
    const Rally *rally = &factory->production.rally;
    float angle = rally->aim ? vec2_angle(vec2_sub(rally_point(world, factory), cast->origin)) : factory->facing;
    calling->position = vec2_add(cast->origin, vec2_scale(vec2_from_angle(angle), offset));
    if (leash > 0) {
        calling->mark.flags &= ~BUFF_PLAIN;
        calling->mark.period = WATCH_PERIOD;
        calling->mark.amount = leash;
    }
    Unit *worker = summon_one(world, cast, calling);
    if (worker && rally->aim)
        order_give(world, worker, order_at_point(ORDER_ATTACK, rally_point(world, factory)), false);
}

static void tug_leash(World *world, Unit *worker, const Buff *buff) {
    const Unit *factory = world_unit(world, buff->source);
    if (factory && unit_is_alive(factory) && !vec2_within(unit_position(worker), unit_position(factory), buff->amount))
        unit_kill(world, worker, NULL);
}

static void run_pocket_factory(World *world, Unit *unit, const Buff *buff) {
    if (buff->amount > 0) {
        tug_leash(world, unit, buff);
        return;
    }
    if (!unit_is_present(unit) || unit_is_held(unit)) return;
    Cast cast = cast_of(unit, &buff->cause);
    Calling calling = calling_of(&cast, level_unit_in(world, cast.level, POCKET_WORKER_TYPE, 0), cast.origin,
                                 cast_datum(&cast, POCKET_WORKER_LIFETIME));
    calling.mark.type_id = buff_type(&cast.ability, 1, "BTLF");
    turn_out(world, &cast, &calling, cast_datum(&cast, POCKET_OFFSET), cast_datum(&cast, POCKET_LEASH));
}

static void set_down(World *world, Cast *cast) {
    Calling calling = calling_of(cast, level_unit(world, cast->level), cast->point, cast->level->duration);
    calling.mark.flags &= ~BUFF_PLAIN;
    calling.mark.period = time_from_seconds(float_max(cast_datum(cast, INTERVAL), PULSE_SECONDS));
    summon_one(world, cast, &calling);
}

static void run_factory(World *world, Unit *factory, Ability *ability) {
    Cast cast = cast_of(factory, ability);
    if (unit_is_held(factory) || factory->summon.is_illusion ||
        !ability_time_is_up(ability, cast_datum(&cast, INTERVAL)))
        return;
    Calling calling = calling_of(&cast, level_unit(world, cast.level), cast.origin, cast.level->duration);
    turn_out(world, &cast, &calling, cast.level->area, cast_datum(&cast, FACTORY_LEASH));
}

const Behaviour *const factory_behaviours[] = {
    &(const Behaviour){"ANsy", .buff.tick = run_pocket_factory,
                       .spell =
                           SPELL_OF("summonfactory", SPELL_AT_POINT | SPELL_MISSILE, HINT_FIGHTING, .hit = set_down)},
    &(const Behaviour){"ANfy", ABILITY_PASSIVE, .hear[MOMENT_PULSE] = run_factory, .buff.tick = tug_leash}, NULL};
