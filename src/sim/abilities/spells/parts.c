#include "sim/abilities/spells/parts.h"

enum { MARK_OVERLAP = SECOND / 4 };

static float share_each(const IdArray *reached, Volley volley) {
    int32_t units = 0;
    array_each (id, reached) units += id_kind(*id) == KIND_UNIT;
    return volley.most > 0 && units ? float_min(volley.amount, volley.most / (float)units) : volley.amount;
}

static void volley_apply(World *world, const Cast *cast, Vec2 centre, float radius, Volley volley, bool heals) {
    IdArray reached = cast_collect(world, cast, centre, radius);
    float share = share_each(&reached, volley);
    array_each (id, &reached) {
        Widget *widget = world_widget(world, *id);
        Unit *unit = widget_as(widget, KIND_UNIT);
        float amount = unit && unit->type->is_building ? share * volley.building_factor : share;
        if (!heals) cast_damage_widget(world, cast, widget, amount);
        if (heals && unit) spell_heal(world, unit, amount);
        if (volley.then && unit && unit_is_alive(unit)) volley.then(world, cast, unit);
    }
    array_free(&reached);
}

void volley_damage(World *world, const Cast *cast, Vec2 centre, float radius, Volley volley) {
    volley_apply(world, cast, centre, radius, volley, false);
}

void volley_heal(World *world, const Cast *cast, Vec2 centre, float radius, Volley volley) {
    volley_apply(world, cast, centre, radius, volley, true);
}

void trees_fell(World *world, const Cast *cast, Vec2 centre, float radius) {
    IdArray trees = {0};
    targets_collect(world, TARGET_TREE, cast->player, NULL, centre, radius, &trees);
    array_each (id, &trees) {
        Widget *tree = world_widget(world, *id);
        if (id_kind(*id) == KIND_DESTRUCTABLE && widget_is_alive(tree)) widget_kill(world, tree, cast->caster);
    }
    array_free(&trees);
}

typedef struct Ranked {
    float distance;
    Id id;
} Ranked;

static int by_distance(const void *first, const void *second) {
    const Ranked *a = first, *b = second;
    if (a->distance != b->distance) return a->distance < b->distance ? -1 : 1;
    return id_slot(a->id) - id_slot(b->id);
}

void units_by_distance(const World *world, IdArray *ids, Vec2 point) {
    Array(Ranked) ranked = {0};
    array_each (id, ids) {
        const Unit *unit = world_unit(world, *id);
        if (unit) array_push(&ranked, (Ranked){vec2_distance_squared(unit_position(unit), point), *id});
    }
    if (ranked.count) qsort(ranked.items, (size_t)ranked.count, sizeof(Ranked), by_distance);
    ids->count = 0;
    array_each (entry, &ranked) array_push(ids, entry->id);
    array_free(&ranked);
}

Vec2 cast_direction(const Cast *cast) {
    Vec2 line = vec2_sub(cast->point, cast->origin);
    float length = vec2_length(line);
    return length >= 1 ? vec2_scale(line, 1 / length) : vec2_from_angle(cast->caster ? cast->caster->facing : 0);
}

Vec2 random_point_near(World *world, Vec2 centre, float radius) {
    float distance = radius * sqrtf(random_fraction(&world->random));
    Vec2 way = vec2_from_angle(2 * PI * random_fraction(&world->random));
    return box_clamp(world_bounds(world), vec2_add(centre, vec2_scale(way, distance)));
}

void cast_stun(World *world, const Cast *cast, Unit *unit) {
    Time duration = cast_duration(world, cast, unit);
    if (duration && !unit->type->is_building) unit_stun(world, unit, &cast->ability, cast->caster, duration);
}

void cast_burn(World *world, const Cast *cast, Unit *unit, float per_second) {
    if (per_second > 0 && cast_duration(world, cast, unit))
        unit_burn(world, unit, &cast->ability, cast->caster, per_second);
}

void cast_mark(World *world, Unit *unit, Buff buff, Time period) {
    buff.flags |= BUFF_AURA | BUFF_PLAIN;
    buff_apply(world, unit, buff, period + MARK_OVERLAP);
}

void cast_flash_buff(World *world, const Cast *cast, Unit *unit) {
    const BuffType *type = content_buff(world->content, buff_type(&cast->ability, 0, NULL));
    if (type) art_flash(world, &type->art, TARGET_ART, &unit->widget, cast->point);
}
