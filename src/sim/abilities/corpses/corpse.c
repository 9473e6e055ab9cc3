// Which corpses there are to use, and which one a spell means.
#include "sim/abilities/summons/parts.h"

// How far from a point a corpse may lie and still be meant, and how far a spell with no area looks.
enum { POINTING_SLACK = TILE_SIZE, DEFAULT_SEARCH = 800 };

SCHEMA(remains_schema, Remains, FIELD(Remains, is_claimed), FIELD(Remains, life), FIELD(Remains, mana));

bool corpse_is_usable(const Unit *unit) {
    return unit->decay >= DECAY_DYING && unit->decay <= DECAY_BONES && !unit->widget.is_removed &&
           unit->type->can_raise && !unit->type->is_hero && !unit->explodes && !(unit->classes & CLASS_SUMMONED) &&
           !unit->remains.is_claimed;
}

Vec2 corpse_place(const World *world, const Unit *corpse) {
    const Unit *wagon = world_unit(world, corpse->confinement.keeper);
    return unit_position(wagon ? wagon : corpse);
}

// Targeting passes over the hidden, so one in a wagon is judged as if it lay on the ground.
static bool is_admitted(const World *world, const Cast *cast, const Unit *corpse) {
    if (!corpse || !corpse_is_usable(corpse)) return false;
    Unit shown;
    if (corpse->confinement.keeper) {
        shown = *corpse;
        shown.widget.is_hidden = false;
        corpse = &shown;
    }
    uint32_t targets = cast_targets(cast) | TARGET_DEAD | TARGET_VULNERABLE | TARGET_INVULNERABLE;
    return targets_admit(world, targets, cast->player, cast->caster, &corpse->widget);
}

IdArray corpses_near(const World *world, const Cast *cast, Vec2 centre, float radius) {
    IdArray found = {0};
    spatial_each (Unit, unit, &world->unit_index, box_around(centre, radius + WIDEST_COLLISION)) {
        if (unit->widget.is_hidden || !vec2_within(unit_position(unit), centre, radius + unit->type->collision))
            continue;
        if (is_admitted(world, cast, unit)) array_push(&found, unit->widget.id);
        array_each (id, &unit->confinement.kept)
            if (!cast_is_hostile_to(cast, unit) && is_admitted(world, cast, world_unit(world, *id)))
                array_push(&found, *id);
    }
    return found;
}

static Unit *nearest(const World *world, const Cast *cast, Vec2 centre, float radius, bool (*suits)(const Unit *)) {
    Unit *best = NULL;
    float best_distance = INFINITY;
    IdArray found = corpses_near(world, cast, centre, radius);
    array_each (id, &found) {
        Unit *corpse = world_unit(world, *id);
        float distance = vec2_distance(corpse_place(world, corpse), centre);
        if (distance >= best_distance || (suits && !suits(corpse))) continue;
        best = corpse;
        best_distance = distance;
    }
    array_free(&found);
    return best;
}

Unit *corpse_aimed_at(const World *world, const Cast *cast) {
    if (cast->unit && cast->unit->widget.is_dead) return is_admitted(world, cast, cast->unit) ? cast->unit : NULL;
    return nearest(world, cast, cast->point, POINTING_SLACK, NULL);
}

bool corpse_choose(const World *world, Cast *cast, bool (*suits)(const Unit *corpse)) {
    float radius = cast->level->area > 0 ? cast->level->area : DEFAULT_SEARCH;
    const Unit *corpse = nearest(world, cast, cast->origin, radius, suits);
    if (!corpse) return false;
    bool is_plain = cast_admits(world, cast, &corpse->widget) == ACCEPTED;
    cast_aim(cast, is_plain ? &corpse->widget : NULL, corpse_place(world, corpse));
    return true;
}

Refusal corpse_check(const World *world, const Cast *cast) {
    return corpse_aimed_at(world, cast) ? ACCEPTED : REFUSAL_NO_CORPSE;
}

bool corpse_choose_any(const World *world, Cast *cast) { return corpse_choose(world, cast, NULL); }
