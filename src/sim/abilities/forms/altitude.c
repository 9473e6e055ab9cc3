// Taking off and landing in the course of a morph. A glide is a kept cast: its position holds the two heights, and its
// amount the seconds that it waits first.
#include "sim/abilities/forms/morph.h"

static float glide_seconds(const Ability *ability) { return ability_datum(ability, ALTITUDE_TIME); }

static void glide(World *world, Unit *unit, const Ability *ability, float height, float delay) {
    pool_each (old, &world->casts)
        if (old->caster_id == unit->widget.id && old->ability.type_id == ability->type_id &&
            old->stage == STAGE_GLIDING)
            old->until = world->time;
    if (glide_seconds(ability) <= 0 || !unit_is_alive(unit)) unit->fly_height = height;
    if (unit->fly_height == height) return;
    Cast cast = cast_of(unit, ability);
    cast.stage = STAGE_GLIDING;
    cast.position = (Vec2){unit->fly_height, height};
    cast.amount = float_max(delay, 0);
    cast_linger(world, &cast, STEP_TIME, FOREVER);
}

Time altitude_glide(World *world, Cast *cast) {
    // A later glide has taken over.
    if (!cast->caster || cast->until != FOREVER) return 0;
    float seconds = time_to_seconds(world->time - cast->since) - cast->amount;
    float share = float_clamp(seconds / glide_seconds(&cast->ability), 0, 1);
    cast->caster->fly_height = cast->position.x * (1 - share) + cast->position.y * share;
    return share < 1 ? STEP_TIME : 0;
}

static float wait_unless(const Ability *ability, int32_t flag) {
    return morph_has_flag(ability, flag) ? 0 : ability_datum(ability, LANDING_DELAY);
}

void altitude_return(World *world, Unit *unit, const Ability *ability, float delay) {
    glide(world, unit, ability, unit->type->fly_height, delay);
}

void altitude_morph(World *world, Unit *unit, const Ability *ability, const UnitType *type) {
    float height = unit->fly_height;
    if (!type || type == unit->type) return;
    unit_morph(world, unit, type);
    unit->fly_height = height;
    altitude_return(world, unit, ability,
                    unit->type->fly_height > height ? wait_unless(ability, TAKES_OFF_AT_ONCE) : 0);
}

void altitude_begin_landing(World *world, const Cast *cast, const UnitType *type) {
    if (type && type->fly_height < cast->caster->fly_height && glide_seconds(&cast->ability) > 0)
        glide(world, cast->caster, &cast->ability, type->fly_height, wait_unless(&cast->ability, LANDS_AT_ONCE));
}
