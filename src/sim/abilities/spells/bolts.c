// Spells that are thrown at units.
#include "sim/abilities/spells/parts.h"

// A duration of zero stuns for good, as in retail.
static void hit_and_stun(World *world, Cast *cast) {
    if (cast->unit) cast_prod(world, cast, cast->unit);
    cast_damage_widget(world, cast, cast->target, cast_datum(cast, 0));
    if (!cast->unit || !unit_is_alive(cast->unit)) return;
    cast_flash(world, cast, TARGET_ART, cast->target);
    unit_stun(world, cast->unit, &cast->ability, cast->caster, cast_duration(world, cast, cast->unit));
}

enum { VENOM_DAMAGE, VENOM_SLOW, VENOM_ATTACK_SLOW, VENOM_DECAY_POWER, VENOM_FIRST_DAMAGE };
enum { VENOM_FADE_STEP = SECOND / 3 };

static void envenom(World *world, Cast *cast, Unit *unit) {
    Time duration = cast_duration(world, cast, unit);
    cast_prod(world, cast, unit);
    cast_damage(world, cast, unit, cast_datum(cast, VENOM_FIRST_DAMAGE));
    Buff buff = cast_buff(cast, BUFF_CURSE);
    buff.conditions = CONDITION_POISONED;
    buff.period = period_from_seconds(cast->level->cast_time);
    buff.damage = cast_datum(cast, VENOM_DAMAGE);
    buff.bonus = (Bonus){.speed = -cast_datum(cast, VENOM_SLOW), .attack_speed = -cast_datum(cast, VENOM_ATTACK_SLOW)};
    if (duration && buff_apply(world, unit, buff, duration)) cast_linger(world, cast, VENOM_FADE_STEP, duration);
}

// Each dose slows afresh, and that wears off toward the next.
static Time fade_venom(World *world, Cast *cast) {
    Buff *buff = cast->unit ? unit_buff(cast->unit, buff_type(&cast->ability, 0, NULL)) : NULL;
    if (!buff || buff->cause.type_id != cast->ability.type_id || buff->period <= 0) return 0;
    float passed = 1 - (float)alarm_remaining(world, buff->tick_alarm) / (float)buff->period;
    float strength = float_clamp(1 - maths_pow(passed, cast_datum(cast, VENOM_DECAY_POWER)), 0, 1);
    buff->bonus.speed = -cast_datum(cast, VENOM_SLOW) * strength;
    buff->bonus.attack_speed = -cast_datum(cast, VENOM_ATTACK_SLOW) * strength;
    unit_refresh(world, cast->unit);
    return VENOM_FADE_STEP;
}

enum { KNIFE_DAMAGE, KNIFE_TOTAL, KNIFE_MOST_TARGETS, KNIFE_SPEED_SPREAD };

// The nearest get a knife each, for as long as the total lasts.
static void fan_knives(World *world, Cast *cast) {
    IdArray near = cast_collect(world, cast, cast->origin, cast->level->area);
    units_by_distance(world, &near, cast->origin);
    if (cast_count(cast, KNIFE_MOST_TARGETS) > 0)
        near.count = int_min(near.count, cast_count(cast, KNIFE_MOST_TARGETS));
    float left = cast_datum(cast, KNIFE_TOTAL) > 0 ? cast_datum(cast, KNIFE_TOTAL) : INFINITY;
    for (int32_t i = 0; i < near.count && left > 0; i++) {
        Cast knife = *cast;
        Missile missile = cast_art(cast)->missile;
        missile.speed += random_fraction(&world->random) * float_max(cast_datum(cast, KNIFE_SPEED_SPREAD), 0);
        cast_aim(&knife, world_widget(world, near.items[i]), cast->point);
        knife.amount = float_min(cast_datum(cast, KNIFE_DAMAGE), left);
        left -= knife.amount;
        cast_launch(world, &knife, cast->origin, &missile);
    }
    array_free(&near);
    cast_flash(world, cast, EFFECT_ART, NULL);
    cast_channel(world, cast, FOREVER, time_from_seconds(cast->caster->type->cast_backswing));
}

static void stab(World *world, Cast *cast) { cast_damage_widget(world, cast, cast->target, cast->amount); }

enum { TRANSMUTE_GOLD, TRANSMUTE_LUMBER, TRANSMUTE_MOST_LEVEL, TRANSMUTE_PAYS_BOUNTY };

static Refusal check_transmute(const World *world, const Cast *cast) {
    if (!cast->unit) return REFUSAL_BAD_TARGET;
    bool is_too_big =
        unit_is_creep(world, cast->unit) && cast->unit->type->level > cast_count(cast, TRANSMUTE_MOST_LEVEL);
    return is_too_big ? REFUSAL_TOO_POWERFUL : ACCEPTED;
}

static void transmute(World *world, Cast *cast, Unit *unit) {
    const UnitType *type = unit->type;
    int32_t gold = float_to_int((float)type->gold_cost * cast_datum(cast, TRANSMUTE_GOLD));
    int32_t lumber = float_to_int((float)type->lumber_cost * cast_datum(cast, TRANSMUTE_LUMBER));
    if (unit_has(unit, CONDITION_ILLUSION)) gold = lumber = 0;
    if (cast_datum(cast, TRANSMUTE_PAYS_BOUNTY) != 0 && unit->owner->states[STATE_GIVES_BOUNTY]) {
        gold = int_add_saturating(gold, dice_roll(world, type->gold_bounty));
        lumber = int_add_saturating(lumber, dice_roll(world, type->lumber_bounty));
    }
    const BuffType *buff = content_buff(world->content, buff_type(&cast->ability, 0, NULL));
    if (buff) art_flash(world, &buff->art, SPECIAL_ART, NULL, cast->point);
    unit->explodes |= !type->is_hero && !type->is_building;
    unit_kill(world, unit, cast->caster);
    player_add_state(world, cast->player, STATE_GOLD, gold);
    player_add_state(world, cast->player, STATE_LUMBER, lumber);
}

enum { BOLT = SPELL_AT_WIDGET | SPELL_MISSILE };

const Behaviour *const bolt_spells[] = {
    SPELL("AHtb", "thunderbolt", BOLT, HINT_ENEMY, .hit = hit_and_stun),
    SPELL("ACtb", "creepthunderbolt", BOLT, HINT_ENEMY, .hit = hit_and_stun),
    SPELL("ANfb", "firebolt", BOLT, HINT_ENEMY, .hit = hit_and_stun),
    SPELL("AEsh", "shadowstrike", BOLT | SPELL_OWN_CAST_TIME, HINT_ENEMY, .touch = envenom, .tick = fade_venom),
    SPELL("ANtm", "transmute", BOLT, HINT_ENEMY, .touch = transmute, .check = check_transmute),
    SPELL("AEfk", "fanofknives", SPELL_HOSTILE | SPELL_NO_POINT | SPELL_CHANNELS, HINT_ENEMY_CROWD,
          .effect = fan_knives, .hit = stab),
    NULL};
