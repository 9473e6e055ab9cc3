#include "sim/world.h"

enum { DEFAULT_MISSILE_SPEED = 900 };

SCHEMA(shot_schema, Shot, FIELD(Shot, id), FIELD(Shot, source), FIELD(Shot, player_slot, SLOT_OF(KIND_PLAYER)),
       FIELD(Shot, unit_type), FIELD(Shot, weapon, UP_TO(WEAPON_COUNT - 1)), FIELD(Shot, target), FIELD(Shot, position),
       FIELD(Shot, origin), FIELD(Shot, destination), FIELD(Shot, amount), FIELD(Shot, spill_distance),
       FIELD(Shot, spill_radius), FIELD(Shot, damage_loss), FIELD(Shot, misses), FIELD(Shot, hits_left),
       ARRAY_FIELD(Shot, already_hit, u64_schema), FIELD(Shot, speed), FIELD(Shot, never_misses),
       ARRAY_FIELD(Shot, riders, rider_schema), FIELD(Shot, art));

static Damage damage_of(const World *world, const Shot *shot, const Weapon *weapon, float share) {
    return (Damage){world_unit(world, shot->source),
                    world_player(world, shot->player_slot),
                    shot->amount * share,
                    weapon->attack_type,
                    DAMAGE_NORMAL,
                    weapon_is_artillery(weapon)};
}

static Clash clash_of(const World *world, Shot *shot, const Weapon *weapon, Widget *target, float share) {
    Damage damage = damage_of(world, shot, weapon, share);
    return (Clash){damage.source, target, widget_as(target, KIND_UNIT),
                   shot,          damage, .is_melee = weapon->delivery == DELIVERY_NORMAL};
}

static void hit_bystander(World *world, Shot *shot, const Weapon *weapon, Widget *target, float share) {
    Clash clash = clash_of(world, shot, weapon, target, share);
    if (damage_clash(world, &clash) && shot->riders.count) clash_tell_riders(world, CLASH_SPLASHED, &clash);
}

static bool is_dodged(World *world, Clash *clash) {
    Unit *victim = clash->victim;
    if (!victim || clash->shot->never_misses) return false;
    if (victim->stats.evasion > 0 && !victim->is_paused && !unit_has(victim, CONDITION_HEXED) &&
        !clash->damage.shatters && random_fraction(&world->random) < victim->stats.evasion)
        return true;
    if (unit_hears(victim, CLASH_DODGE)) clash_hear(world, victim, CLASH_DODGE, clash);
    return clash->is_averted;
}

// Returns false when it is dodged.
static bool hit_target(World *world, Shot *shot, const Weapon *weapon, Widget *target) {
    Clash clash = clash_of(world, shot, weapon, target, 1);
    if (is_dodged(world, &clash)) return false;
    if (shot->riders.count && widget_is_alive(target) && !widget_is_invulnerable(target))
        clash_tell_riders(world, CLASH_IMPACT, &clash);
    if (!damage_clash(world, &clash)) return true;
    clash.is_averted = false;
    if (shot->riders.count) clash_tell_riders(world, CLASH_HIT, &clash);
    if (unit_hears(clash.victim, CLASH_STRUCK)) clash_hear(world, clash.victim, CLASH_STRUCK, &clash);
    return true;
}

static void collect(const World *world, const Shot *shot, uint32_t targets, Vec2 centre, float radius, IdArray *found) {
    targets_collect(world, targets, world_player(world, shot->player_slot), world_unit(world, shot->source), centre,
                    radius, found);
}

// Rings are measured to a unit's centre, and to the edge of anything with a footprint.
static float splash_share(const Weapon *weapon, const Widget *widget, Vec2 centre) {
    const Unit *unit = widget_as(widget, KIND_UNIT);
    float size = !widget->stamp.footprint ? 0
                 : unit                   ? unit->type->collision
                                          : ((const Destructable *)widget)->type->radius;
    float distance = vec2_distance(widget->position, centre) - size;
    const float shares[] = {1, weapon->half_factor, weapon->quarter_factor};
    for (int32_t ring = 0; ring < COUNT_OF(shares); ring++)
        if (distance <= weapon->splash_radius[ring]) return shares[ring];
    return 0;
}

static void splash(World *world, Shot *shot, const Weapon *weapon, const Widget *spared) {
    float radius = float_max(weapon->splash_radius[0], float_max(weapon->splash_radius[1], weapon->splash_radius[2]));
    if (radius <= 0) return;
    IdArray victims = {0};
    collect(world, shot, weapon->splash_targets ? weapon->splash_targets : weapon->targets, shot->position, radius,
            &victims);
    array_each (id, &victims) {
        Widget *victim = world_widget(world, *id);
        float share = splash_share(weapon, victim, shot->position) *
                      (shot->misses ? world->content->constants.miss_damage_reduction : 1);
        if (victim != spared && share > 0) hit_bystander(world, shot, weapon, victim, share);
    }
    array_free(&victims);
}

// Hits those behind the target, the nearest first, each for less than the one before.
static void spill(World *world, Shot *shot, const Weapon *weapon, const Widget *spared) {
    if (shot->spill_distance <= 0) return;
    Vec2 along = vec2_from_angle(vec2_angle(vec2_sub(shot->position, shot->origin)));
    IdArray near = {0};
    collect(world, shot, weapon->splash_targets ? weapon->splash_targets : weapon->targets, shot->position,
            shot->spill_distance + shot->spill_radius, &near);
    while (near.count) {
        Widget *next = NULL;
        array_each (id, &near) {
            Widget *widget = world_widget(world, *id);
            if (!next || vec2_dot(widget->position, along) < vec2_dot(next->position, along)) next = widget;
        }
        if (!next) break;
        ids_remove(&near, next->id);
        Vec2 offset = vec2_sub(next->position, shot->position);
        float aside = fabsf(offset.x * along.y - offset.y * along.x);
        if (next == spared || vec2_dot(offset, along) <= 0 || aside > shot->spill_radius) continue;
        shot->amount *= 1 - shot->damage_loss;
        hit_bystander(world, shot, weapon, next, 1);
    }
    array_free(&near);
}

// Aims the shot at the nearest enemy that it has not hit. False when there is none.
static bool bounce(const World *world, Shot *shot, const Weapon *weapon) {
    if (--shot->hits_left <= 0) return false;
    array_push(&shot->already_hit, shot->target);
    IdArray near = {0};
    collect(world, shot, (weapon->splash_targets ? weapon->splash_targets : weapon->targets) | TARGET_ENEMY,
            shot->position, weapon->splash_radius[0], &near);
    const Widget *nearest = NULL;
    array_each (id, &near) {
        const Widget *widget = world_widget(world, *id);
        if (id_kind(*id) != KIND_UNIT || ids_find(&shot->already_hit, *id) >= 0 ||
            is_concealed_from(world, world_player(world, shot->player_slot), widget))
            continue;
        if (!nearest || vec2_distance_squared(widget->position, shot->position) <
                            vec2_distance_squared(nearest->position, shot->position))
            nearest = widget;
    }
    array_free(&near);
    if (!nearest) return false;
    shot->target = nearest->id;
    shot->destination = nearest->position;
    shot->amount *= 1 - shot->damage_loss;
    return true;
}

// Returns whether the shot flies on.
static bool land(World *world, Shot *shot, const Weapon *weapon) {
    Widget *target = world_widget(world, shot->target);
    // Artillery falls where it was aimed, and hits its target outright only if that is still there.
    if (target && weapon_is_artillery(weapon) &&
        !vec2_within(target->position, shot->position, float_max(weapon->splash_radius[0], CELL_SIZE)))
        target = NULL;
    if (target && (shot->misses || target->is_hidden)) target = NULL;
    bool has_bounced = shot->already_hit.count;
    if (target && has_bounced) hit_bystander(world, shot, weapon, target, 1);
    if (target && !has_bounced) shot->misses = !hit_target(world, shot, weapon, target);
    if (weapon->delivery == DELIVERY_SPLASH || weapon_is_artillery(weapon)) splash(world, shot, weapon, target);
    if (shot->riders.count && !has_bounced) {
        Clash clash = clash_of(world, shot, weapon, shot->misses ? NULL : target, 1);
        clash_tell_riders(world, CLASH_LANDED, &clash);
    }
    if (shot->misses) return false;
    if (weapon->delivery == DELIVERY_LINE || weapon->delivery == DELIVERY_ARTILLERY_LINE)
        spill(world, shot, weapon, target);
    return weapon->delivery == DELIVERY_BOUNCE && bounce(world, shot, weapon);
}

static bool misses_uphill(World *world, const Unit *unit, const Weapon *weapon, const Widget *target) {
    const Unit *other = widget_as(target, KIND_UNIT);
    if (!other || weapon->delivery == DELIVERY_NORMAL || weapon_is_artillery(weapon) || unit_is_flying(unit) ||
        unit_is_flying(other))
        return false;
    return ground_corner(world, target->position)->cliff_level >
               ground_corner(world, unit_position(unit))->cliff_level &&
           random_fraction(&world->random) < world->content->constants.chance_to_miss;
}

static void suffer_spikes(World *world, Unit *attacker, Unit *victim) {
    if (!victim || victim->stats.spike_damage <= 0) return;
    Damage damage = {victim, victim->owner, victim->stats.spike_damage, ATTACK_SPELLS, DAMAGE_ENHANCED, false};
    damage_deal(world, damage, &attacker->widget);
}

static Shot roll(World *world, const Unit *unit, int32_t weapon_index, const Widget *target, Vec2 point) {
    const Weapon *weapon = &unit->type->weapons[weapon_index];
    const WeaponStats *stats = &unit->stats.weapons[weapon_index];
    Shot shot = {.source = unit->widget.id,
                 .player_slot = unit->owner_slot,
                 .unit_type = unit->type_id,
                 .weapon = weapon_index,
                 .target = target ? target->id : 0,
                 .position = unit_position(unit),
                 .origin = unit_position(unit),
                 .destination = point,
                 .spill_distance = stats->spill_distance,
                 .spill_radius = stats->spill_radius,
                 .damage_loss = stats->damage_loss,
                 .hits_left = stats->max_targets,
                 .speed = weapon->missile.speed > 0 ? weapon->missile.speed : DEFAULT_MISSILE_SPEED};
    shot.amount = (float)dice_roll(world, stats->damage) + unit->stats.damage_bonus;
    shot.amount = unit->stats.damage_bonus < 0 ? float_max(shot.amount, 0) : shot.amount;
    shot.misses = misses_uphill(world, unit, weapon, target) ||
                  (target && unit->stats.miss_chance > 0 && random_fraction(&world->random) < unit->stats.miss_chance);
    return shot;
}

static Shot *let_fly(World *world, Shot shot) {
    Shot *flying = pool_add(&world->shots);
    shot.id = flying->id;
    *flying = shot;
    return flying;
}

Shot *weapon_fire_extra(World *world, Unit *unit, int32_t weapon, Widget *target) {
    return let_fly(world, roll(world, unit, weapon, target, target->position));
}

void weapon_fire(World *world, Unit *unit, int32_t weapon_index, Widget *target, Vec2 point) {
    const Weapon *weapon = &unit->type->weapons[weapon_index];
    Shot shot = roll(world, unit, weapon_index, target, point);
    if (unit_hears(unit, CLASH_LAUNCH)) {
        Clash clash = clash_of(world, &shot, weapon, target, 1);
        clash_launch(world, &clash);
        shot.misses &= !shot.never_misses;
    }
    unit_reveal(world, unit);
    if (weapon->delivery > DELIVERY_INSTANT) {
        let_fly(world, shot);
        return;
    }
    shot.position = point;
    land(world, &shot, weapon);
    if (target && !shot.misses && weapon->delivery == DELIVERY_NORMAL)
        suffer_spikes(world, unit, widget_as(target, KIND_UNIT));
    array_free(&shot.riders);
}

void shots_step(World *world) {
    pool_each (shot, &world->shots) {
        const Weapon *weapon = &content_unit(world->content, shot->unit_type)->weapons[shot->weapon];
        const Widget *target = world_widget(world, shot->target);
        if (target && widget_is_present(target) && !weapon_is_artillery(weapon)) shot->destination = target->position;
        Vec2 way = vec2_sub(shot->destination, shot->position);
        float distance = vec2_length(way), stride = shot->speed * STEP_SECONDS;
        shot->position =
            distance > stride ? vec2_add(shot->position, vec2_scale(way, stride / distance)) : shot->destination;
        if (distance <= stride && !land(world, shot, weapon)) pool_remove(&world->shots, shot);
    }
}
