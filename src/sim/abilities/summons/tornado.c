// A whirlwind that lasts while it is channelled, and what it does to those near it.
#include "sim/abilities/summons/parts.h"

enum { OUTER_DAMAGE, MIDDLE_RADIUS, MIDDLE_DAMAGE, INNER_RADIUS, INNER_DAMAGE };
// The editor calls the first Air Time, but the duration columns give that.
enum { VICTIM_RESPITE, TOSS_INTERVAL };

static void whip_up(World *world, Cast *cast) {
    Calling calling = calling_of(cast, level_unit(world, cast->level), cast->point, cast->level->duration);
    calling.is_bound = true;
    calling.mark.conditions = CONDITION_INVULNERABLE | CONDITION_BODILESS;
    cast_channel(world, cast, FOREVER, calling.lifetime ? calling.lifetime : FOREVER);
    summon_one(world, cast, &calling);
}

static void die_down(World *world, Cast *cast, UNUSED bool was_completed) {
    if (cast->caster) minions_dismiss(world, cast->caster, cast->ability.type_id, 0);
}

static void batter(World *world, Unit *unit, Ability *ability) {
    Cast cast = cast_of(unit, ability);
    if (!ability_time_is_up(ability, 1)) return;
    IdArray near = cast_collect(world, &cast, cast.origin, cast.level->area);
    array_each (id, &near) {
        Widget *victim = world_widget(world, *id);
        float distance = unit_gap(unit, victim) + unit->type->collision;
        bool is_inner = cast_datum(&cast, INNER_RADIUS) > 0 && distance <= cast_datum(&cast, INNER_RADIUS);
        int32_t ring = is_inner                                       ? INNER_DAMAGE
                       : distance <= cast_datum(&cast, MIDDLE_RADIUS) ? MIDDLE_DAMAGE
                                                                      : OUTER_DAMAGE;
        cast_damage_widget(world, &cast, victim, cast_datum(&cast, ring));
    }
    array_free(&near);
}

// Its second buff marks those that it has tossed lately.
static void toss(World *world, Unit *unit, Ability *ability) {
    Cast cast = cast_of(unit, ability);
    if (!ability_time_is_up(ability, cast_datum(&cast, TOSS_INTERVAL))) return;
    Buff spin = cast_buff(&cast, BUFF_CURSE), mark = cast_buff(&cast, BUFF_AURA);
    spin.conditions = CONDITION_CYCLONED;
    mark.type_id = buff_type(ability, 1, "Btsa");
    Unit *victim = NULL;
    int32_t seen = 0;
    IdArray near = cast_collect(world, &cast, cast.origin, cast.level->area);
    array_each (id, &near) {
        Unit *other = world_unit(world, *id);
        if (other && !unit_buff(other, mark.type_id) && random_below(&world->random, ++seen) == 0) victim = other;
    }
    array_free(&near);
    Time flight = victim ? buff_duration(world, &cast.ability, victim) : 0;
    if (!flight) return;
    buff_apply(world, victim, mark, period_from_seconds(cast_datum(&cast, VICTIM_RESPITE)));
    buff_apply(world, victim, spin, flight);
}

const Behaviour *const tornado_behaviours[] = {
    SPELL("ANto", "tornado", SPELL_AT_POINT | SPELL_CHANNELS, HINT_FIGHTING, .effect = whip_up, .end = die_down),
    &(const Behaviour){"Atdg", ABILITY_PASSIVE, .hear[MOMENT_PULSE] = batter},
    &(const Behaviour){"Atsp", ABILITY_PASSIVE, .hear[MOMENT_PULSE] = toss}, NULL};
