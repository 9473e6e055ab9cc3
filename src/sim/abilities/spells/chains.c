// Lightning that jumps or forks.
#include "sim/abilities/spells/parts.h"

enum { CHAIN_AMOUNT, CHAIN_TARGETS, CHAIN_LOSS };
enum { JUMP_TIME = SECOND / 4, BOLT_LIFETIME = SECOND };

static void start_chain(World *world, Cast *cast) {
    cast->amount = cast_datum(cast, CHAIN_AMOUNT);
    art_bolt(world, cast_art(cast), 0, &cast->caster->widget, cast->target, BOLT_LIFETIME);
    cast_linger(world, cast, JUMP_TIME, FOREVER);
}

// Lightning takes the nearest, and healing the one that lacks most.
static Unit *next_link(const World *world, const Cast *cast, bool heals) {
    Unit *best = NULL;
    float best_rank = -INFINITY;
    IdArray near = cast_collect(world, cast, cast->point, cast->level->area);
    array_each (id, &near) {
        Unit *unit = world_unit(world, *id);
        if (!unit || ids_find(&cast->touched, *id) >= 0 || is_concealed_from(world, cast->player, &unit->widget) ||
            cast_is_hostile_to(cast, unit) == heals)
            continue;
        float rank = heals ? unit_life_lacking(world, unit) : -vec2_distance(unit_position(unit), cast->point);
        if (rank <= best_rank || (heals && rank <= 0)) continue;
        best = unit;
        best_rank = rank;
    }
    array_free(&near);
    return best;
}

static Time jump(World *world, Cast *cast, bool heals) {
    Widget *from = cast->target;
    if (from) cast->point = from->position;
    array_push(&cast->touched, cast->target_id);
    if (cast_admits(world, cast, from) == ACCEPTED) cast_touch(world, cast, cast->unit);
    Unit *next = cast->ticks + 1 < cast_count(cast, CHAIN_TARGETS) ? next_link(world, cast, heals) : NULL;
    if (!next) return 0;
    art_bolt(world, cast_art(cast), 1, from, &next->widget, BOLT_LIFETIME);
    cast_aim(cast, &next->widget, cast->point);
    cast->amount = float_clamp(cast->amount * (1 - cast_datum(cast, CHAIN_LOSS)), -1e9F, 1e9F);
    return JUMP_TIME;
}

static Time jump_to_enemy(World *world, Cast *cast) { return jump(world, cast, false); }
static Time jump_to_friend(World *world, Cast *cast) { return jump(world, cast, true); }
static void shock(World *world, Cast *cast, Unit *unit) { cast_damage(world, cast, unit, cast->amount); }
static void mend(World *world, Cast *cast, Unit *unit) { spell_heal(world, unit, cast->amount); }

enum { FORK_DAMAGE, FORK_TARGETS, FORK_DISTANCE, FORK_FINAL_AREA };

static bool is_in_cone(const Cast *cast, const Unit *unit) {
    Vec2 way = cast_direction(cast), offset = vec2_sub(unit_position(unit), cast->origin);
    float along = vec2_dot(offset, way), across = fabsf(offset.x * way.y - offset.y * way.x);
    float share = along / float_max(cast_datum(cast, FORK_DISTANCE), 1);
    float width = cast->level->area + (cast_datum(cast, FORK_FINAL_AREA) - cast->level->area) * share;
    return along >= 0 && across <= width + unit->type->collision;
}

static void strike_prong(World *world, const Cast *cast, Widget *widget) {
    art_bolt(world, cast_art(cast), 0, &cast->caster->widget, widget, cast_whole_duration(cast));
    cast_flash(world, cast, SPECIAL_ART, widget);
    cast_damage_widget(world, cast, widget, cast_datum(cast, FORK_DAMAGE));
}

// The target, and then those in the cone that are nearest to it.
static void fork_lightning(World *world, Cast *cast) {
    IdArray near = cast_collect(world, cast, cast->origin, cast_datum(cast, FORK_DISTANCE));
    units_by_distance(world, &near, cast->point);
    strike_prong(world, cast, cast->target);
    for (int32_t i = 0, struck = 1; i < near.count && struck < cast_count(cast, FORK_TARGETS); i++) {
        Unit *unit = world_unit(world, near.items[i]);
        if (unit == cast->unit || !cast_is_hostile_to(cast, unit) || !is_in_cone(cast, unit) ||
            is_concealed_from(world, cast->player, &unit->widget))
            continue;
        strike_prong(world, cast, &unit->widget);
        struck++;
    }
    array_free(&near);
}

const Behaviour *const chain_spells[] = {
    SPELL("AOcl", "chainlightning", SPELL_AT_WIDGET | SPELL_HOSTILE, HINT_ENEMY_CROWD, .effect = start_chain,
          .touch = shock, .tick = jump_to_enemy),
    SPELL("AOhw", "healingwave", SPELL_AT_WIDGET | SPELL_FRIENDLY, HINT_ALLY_HURT, .effect = start_chain, .touch = mend,
          .tick = jump_to_friend),
    SPELL("ANfl", "forkedlightning", SPELL_AT_WIDGET | SPELL_HOSTILE, HINT_ENEMY_CROWD, .effect = fork_lightning),
    NULL};
