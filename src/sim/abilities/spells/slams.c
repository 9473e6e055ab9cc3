// Spells that work on the enemies around the caster.
#include "sim/abilities/spells/parts.h"

enum { CLAP_DAMAGE, CLAP_SLOW = 2, CLAP_ATTACK_SLOW };

static void clap(World *world, Cast *cast, Unit *unit) {
    cast_damage(world, cast, unit, cast_datum(cast, CLAP_DAMAGE));
    if (cast_duration(world, cast, unit))
        unit_slow(world, unit, &cast->ability, cast->caster, cast_datum(cast, CLAP_SLOW),
                  cast_datum(cast, CLAP_ATTACK_SLOW));
}

static void stomp(World *world, Cast *cast, Unit *unit) {
    cast_damage(world, cast, unit, cast_datum(cast, 0));
    cast_stun(world, cast, unit);
}

static void start_spinning(World *world, Cast *cast) {
    Buff buff = cast_buff(cast, BUFF_POSITIVE | BUFF_TICKS_AT_ONCE);
    buff.conditions = CONDITION_MAGIC_IMMUNE | CONDITION_DISARMED;
    buff.period = SECOND;
    buff_apply(world, cast->caster, buff, period_from_seconds(cast->level->duration));
}

static void show_spin(UNUSED World *world, Unit *unit, UNUSED Buff *buff) {
    look_set_tag(&unit->widget.look, "spin", true);
}

static void end_spin(UNUSED World *world, Unit *unit, UNUSED const Buff *buff, UNUSED BuffEnd why) {
    look_set_tag(&unit->widget.look, "spin", false);
}

static void spin(World *world, Unit *unit, const Buff *buff) {
    Cast cast = cast_of(unit, &buff->cause);
    if (unit_is_present(unit))
        volley_damage(world, &cast, cast.origin, cast.level->area,
                      (Volley){cast_datum(&cast, 0), .building_factor = 1});
}

static const Behaviour bladestorm = {
    "AOww", .buff = {show_spin, spin, .end = end_spin},
    .spell = SPELL_OF("whirlwind", SPELL_HOSTILE | SPELL_PHYSICAL, HINT_ENEMY_CROWD, .effect = start_spinning)};

enum { TAUNT_ENEMIES, TAUNT_FRIENDS, TAUNT_MOST, TAUNT_PULSES, TAUNT_INTERVAL };

static bool answers_taunt(const World *world, const Unit *unit, Order attack) {
    return unit->activity.kind != ACTIVITY_CAST && !unit->is_paused && order_check(world, unit, attack) == ACCEPTED;
}

// The nearest of each side, up to its number. With no numbers at all, as in older tables, every enemy.
static Time taunt(World *world, Cast *cast) {
    if (!cast->caster || !unit_is_present(cast->caster)) return 0;
    Order attack = order_at_widget(ORDER_ATTACK, &cast->caster->widget);
    int32_t enemies = cast_count(cast, TAUNT_ENEMIES), friends = cast_count(cast, TAUNT_FRIENDS);
    int32_t left = cast_count(cast, TAUNT_MOST) > 0 ? cast_count(cast, TAUNT_MOST) : INT32_MAX;
    if (enemies <= 0 && friends <= 0) enemies = INT32_MAX;
    if (cast->ticks) cast_flash(world, cast, CASTER_ART, &cast->caster->widget);
    IdArray near = cast_collect(world, cast, attack.point, cast->level->area);
    units_by_distance(world, &near, attack.point);
    array_each (id, &near) {
        Unit *unit = world_unit(world, *id);
        int32_t *side = cast_is_hostile_to(cast, unit) ? &enemies : &friends;
        if (left <= 0 || *side <= 0 || !answers_taunt(world, unit, attack)) continue;
        left--;
        --*side;
        order_give(world, unit, attack, false);
    }
    array_free(&near);
    return cast->ticks + 1 < cast_count(cast, TAUNT_PULSES) ? period_from_seconds(cast_datum(cast, TAUNT_INTERVAL)) : 0;
}

static void start_taunting(World *world, Cast *cast) { cast_linger(world, cast, 0, FOREVER); }

enum { SLAM = SPELL_SPREADS | SPELL_HOSTILE };

const Behaviour *const slam_spells[] = {
    SPELL("AHtc", "thunderclap", SLAM, HINT_ENEMY_CROWD, .touch = clap),
    SPELL("ACtc", "creepthunderclap", SLAM, HINT_ENEMY_CROWD, .touch = clap),
    SPELL("AOws", "stomp", SLAM, HINT_ENEMY_CROWD, .touch = stomp),
    SPELL("Atau", "taunt", SPELL_HOSTILE | SPELL_UNIVERSAL, HINT_ENEMY_CROWD, .effect = start_taunting, .tick = taunt),
    &bladestorm,
    NULL};
