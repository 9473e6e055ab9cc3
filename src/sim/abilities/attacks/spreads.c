// Attacks that reach more than their target.
#include "sim/abilities/attacks/attacks.h"

// The data fields of Flak Cannons and Fragmentation Shards; Burning Oil; Barrage; and Phoenix Fire.
enum { MEDIUM_RADIUS, SMALL_RADIUS, FULL_DAMAGE, MEDIUM_DAMAGE, SMALL_DAMAGE };
enum { FIERCE_DAMAGE, FIERCE_PERIOD, DYING_DAMAGE, DYING_PERIOD, BUILDING_FACTOR, MOST_PER_TICK };
enum { DAMAGE_PER_TARGET, MOST_DAMAGE, MOST_TARGETS };
enum { FIRST_DAMAGE, DAMAGE_PER_SECOND };
enum { PULSE_TIME = SECOND / 2 };

static IdArray others_near(const World *world, const Unit *unit, const Ability *ability, Vec2 centre, float radius) {
    IdArray near = {0};
    targets_collect(world, ability_level(ability)->targets, unit->owner, unit, centre, radius, &near);
    int32_t kept = 0;
    array_each (id, &near)
        if (id_kind(*id) == KIND_UNIT) near.items[kept++] = *id;
    near.count = kept;
    return near;
}

// Armour counts by its type alone.
static void cleave(World *world, Unit *unit, const Ability *ability, Clash *clash) {
    if (!clash->is_melee || !clash->victim) return;
    Damage damage = clash->damage;
    damage.amount = clash->shot->amount * ability_datum(ability, 0);
    damage.damage_type = DAMAGE_ENHANCED;
    IdArray near = others_near(world, unit, ability, clash->target->position, ability_level(ability)->area);
    array_each (id, &near) {
        Widget *other = world_widget(world, *id);
        if (other != clash->target && damage_deal(world, damage, other))
            art_flash(world, &ability->type->art, SPECIAL_ART, other, other->position);
    }
    array_free(&near);
}

static void scatter(World *world, Unit *unit, const Ability *ability, const Clash *clash,
                    bool (*hits)(const Clash *, const Unit *)) {
    const AbilityLevel *level = ability_level(ability);
    Vec2 centre = clash->shot->position;
    art_flash(world, &ability->type->art, TARGET_ART, clash->target, centre);
    float radius = float_max(level->area, float_max(level->data[MEDIUM_RADIUS], level->data[SMALL_RADIUS]));
    IdArray near = others_near(world, unit, ability, centre, radius);
    array_each (id, &near) {
        Unit *other = world_unit(world, *id);
        float distance = vec2_distance(unit_position(other), centre) - other->type->collision;
        int32_t ring = distance <= level->area                  ? FULL_DAMAGE
                       : distance <= level->data[MEDIUM_RADIUS] ? MEDIUM_DAMAGE
                                                                : SMALL_DAMAGE;
        if (hits(clash, other)) attack_deal_extra(world, unit, other, level->data[ring]);
    }
    array_free(&near);
}

static bool is_bystander(const Clash *clash, const Unit *other) { return other != clash->victim; }
static bool is_soft(UNUSED const Clash *clash, const Unit *other) {
    return other->stats.defense_type == DEFENSE_NONE || other->stats.defense_type == DEFENSE_MEDIUM;
}
static void flak(World *world, Unit *unit, const Ability *ability, Clash *clash) {
    scatter(world, unit, ability, clash, is_bystander);
}
static void shards(World *world, Unit *unit, const Ability *ability, Clash *clash) {
    scatter(world, unit, ability, clash, is_soft);
}

static void dip_in_oil(UNUSED World *world, UNUSED Unit *unit, const Ability *ability, Clash *clash) {
    if (*ability->type->art.missile.art) clash->shot->art = ability->type_id;
}

static void spill_oil(World *world, Unit *unit, const Ability *ability, Clash *clash) {
    Cast cast = cast_of(unit, ability);
    cast_aim(&cast, NULL, clash->shot->position);
    Cast *fire = cast_linger(world, &cast, 0, time_from_seconds(cast.level->duration));
    cast_show(world, fire, cast_effect_art(world, fire), EFFECT_ART, NULL, cast.point);
}

// It burns fiercely for the hero duration. The buff marks who has just been burned, so that fires do not stack.
static Time burn_ground(World *world, Cast *cast) {
    bool is_fierce = world->time - cast->since <= time_from_seconds(cast->level->hero_duration);
    Time period = period_from_seconds(cast_datum(cast, is_fierce ? FIERCE_PERIOD : DYING_PERIOD));
    float damage = cast_datum(cast, is_fierce ? FIERCE_DAMAGE : DYING_DAMAGE);
    Buff mark = buff_from(&cast->ability, cast->caster, BUFF_PHYSICAL);
    IdArray near = cast_collect(world, cast, cast->point, cast->level->area);
    if (cast_datum(cast, MOST_PER_TICK) > 0 && near.count)
        damage = float_min(damage, cast_datum(cast, MOST_PER_TICK) / (float)near.count);
    array_each (id, &near) {
        Unit *other = world_unit(world, *id);
        if (other && !unit_buff(other, mark.type_id) && buff_apply(world, other, mark, period - 1))
            cast_damage(world, cast, other,
                        damage * (other->type->is_building ? cast_datum(cast, BUILDING_FACTOR) : 1));
    }
    array_free(&near);
    return period;
}

// As its tooltip says, a rocket does the weapon's damage. The row's damage only decides how many the total allows.
static void barrage(World *world, Unit *unit, const Ability *ability, Clash *clash) {
    attack_join(world, unit, ability, clash);
    if (clash->is_averted) return;
    const AbilityLevel *level = ability_level(ability);
    float fired = 1;
    IdArray near = others_near(world, unit, ability, unit_position(unit), level->area + unit->type->collision);
    array_each (id, &near) {
        Widget *other = world_widget(world, *id);
        bool is_spent =
            level->data[MOST_DAMAGE] > 0 && fired * level->data[DAMAGE_PER_TARGET] >= level->data[MOST_DAMAGE];
        if (fired >= level->data[MOST_TARGETS] || is_spent) break;
        int32_t weapon = weapon_for(world, unit, other);
        if (other == clash->target || weapon < 0 || !vision_sees(world, unit->owner, other)) continue;
        Shot *shot = weapon_fire_extra(world, unit, weapon, other);
        shot->art = clash->shot->art;
        fired++;
    }
    array_free(&near);
}

// Those that it sees and that are not burning yet.
static IdArray fuel_near(const World *world, const Cast *cast) {
    IdArray near = cast_collect(world, cast, unit_position(cast->caster), cast->level->area);
    int32_t kept = 0;
    array_each (id, &near) {
        const Unit *other = world_unit(world, *id);
        if (other && other != cast->caster && !unit_buff(other, buff_type(&cast->ability, 0, "Bpxf")) &&
            vision_sees(world, cast->player, &other->widget))
            near.items[kept++] = *id;
    }
    near.count = kept;
    return near;
}

// A cooldown may be shorter than a pulse, so each pulse starts a cast that fires until the next.
static void kindle(World *world, Unit *unit, Ability *ability) {
    Time wait = cooldown_left(world, unit, ability->type_id);
    if (wait >= PULSE_TIME || unit_is_held(unit) || unit_has(unit, CONDITION_ILLUSION)) return;
    Cast cast = cast_of(unit, ability);
    IdArray near = fuel_near(world, &cast);
    if (near.count) cast_linger(world, &cast, wait, PULSE_TIME - 1);
    array_free(&near);
}

static Time spit_fire(World *world, Cast *cast) {
    if (!cast->caster || !unit_is_present(cast->caster)) return 0;
    IdArray near = fuel_near(world, cast);
    Time period = near.count ? period_from_seconds(cast->level->cooldown) : 0;
    if (near.count) {
        Cast shot = cast_of(cast->caster, &cast->ability);
        cast_aim(&shot, world_widget(world, near.items[random_below(&world->random, near.count)]), shot.origin);
        cast_launch(world, &shot, shot.origin, NULL);
        cooldown_start(world, cast->caster, cast->ability.type_id, period);
    }
    array_free(&near);
    return period;
}

static void ignite(World *world, Cast *cast) {
    if (!cast->unit) return;
    Buff buff = buff_from(&cast->ability, cast->caster, BUFF_CURSE);
    buff.type_id = buff_type(&cast->ability, 0, "Bpxf");
    buff.period = SECOND;
    buff.damage = cast_datum(cast, DAMAGE_PER_SECOND);
    cast_damage(world, cast, cast->unit, cast_datum(cast, FIRST_DAMAGE));
    Time duration = cast_duration(world, cast, cast->unit);
    if (duration) buff_apply(world, cast->unit, buff, duration);
}

const Behaviour *const spread_behaviours[] = {
    PASSIVE("ANca", .on[CLASH_HIT] = cleave),
    PASSIVE("Aflk", .on[CLASH_LAUNCH] = attack_join, .on[CLASH_HIT] = flak),
    PASSIVE("Afsh", .on[CLASH_LANDED] = shards),
    PASSIVE("Abof", .on[CLASH_LAUNCH] = dip_in_oil, .on[CLASH_LANDED] = spill_oil,
            .spell = SPELL_OF(NULL, SPELL_PHYSICAL, .tick = burn_ground)),
    PASSIVE("Aroc", .on[CLASH_LAUNCH] = barrage),
    PASSIVE("Apxf", .hear[MOMENT_PULSE] = kindle, .spell = SPELL_OF(NULL, .tick = spit_fire, .hit = ignite)),
    NULL};
