// Spells that use up a unit, or what it has: the target, or the caster itself.
#include "sim/abilities/enchantments/enchantments.h"
#include "sim/abilities/spells/parts.h"

// With the third or the fourth set, the first or the second is an amount that is taken, rather than a share of life.
enum { PACT_MANA, PACT_LIFE, PACT_TAKES_MANA, PACT_TAKES_LIFE, PACT_SPARES };

static float take_life(World *world, Unit *unit, float amount) {
    return -spell_heal(world, unit, -float_clamp(amount, 0, float_max(widget_life(world, &unit->widget) - 1, 0)));
}

static void consume(World *world, Cast *cast, Unit *unit) {
    float life = widget_life(world, &unit->widget);
    float mana_gained = cast_datum(cast, PACT_TAKES_MANA) != 0
                            ? -spell_give_mana(world, unit, -cast_datum(cast, PACT_MANA))
                            : life * cast_datum(cast, PACT_MANA);
    float life_gained = cast_datum(cast, PACT_TAKES_LIFE) != 0 ? take_life(world, unit, cast_datum(cast, PACT_LIFE))
                                                               : life * cast_datum(cast, PACT_LIFE);
    spell_give_mana(world, cast->caster, mana_gained);
    spell_heal(world, cast->caster, life_gained);
    if (cast_datum(cast, PACT_SPARES) == 0) unit_kill(world, unit, cast->caster);
}

static Refusal check_pact(UNUSED const World *world, const Cast *cast) {
    return cast->unit && cast->unit->classes & CLASS_UNDEAD && !unit_has(cast->unit, CONDITION_ILLUSION)
               ? ACCEPTED
               : REFUSAL_BAD_TARGET;
}

static bool caster_lacks(const World *world, const Cast *cast, UNUSED const Unit *unit) {
    float life = cast_datum(cast, PACT_LIFE), mana = cast_datum(cast, PACT_MANA);
    return (life <= 0 && mana <= 0) || (life > 0 && unit_life_lacking(world, cast->caster) > 0) ||
           (mana > 0 && unit_mana(world, cast->caster) < cast->caster->mana.max);
}

// A summon, or else what is cheapest and no worker.
static bool pick_offering(const World *world, Cast *cast) {
    const Unit *best = NULL;
    int32_t least = INT32_MAX;
    IdArray near = cast_collect(world, cast, cast->origin, cast->level->range);
    array_each (id, &near) {
        const Unit *unit = world_unit(world, *id);
        if (!unit || unit->classes & CLASS_PEON || !(unit->classes & CLASS_UNDEAD)) continue;
        int32_t worth = unit->classes & CLASS_SUMMONED ? 0 : unit->type->gold_cost;
        if (worth >= least) continue;
        least = worth;
        best = unit;
    }
    array_free(&near);
    if (best) cast_aim(cast, &best->widget, cast->point);
    return best && (!least || unit_is_embattled(world, cast->caster));
}

enum { ABSORB_LIFE, ABSORB_MANA };

static bool can_be_absorbed(const World *world, const Cast *cast, const Unit *unit) {
    return cast_datum(cast, ABSORB_LIFE) > 0 ||
           (cast_finds_mana(world, cast, unit) && unit_mana(world, cast->caster) < cast->caster->mana.max);
}

// The missile that flies back is only for show.
static void absorb(World *world, Cast *cast) {
    if (!cast->unit) return;
    Unit *caster = cast->caster;
    float mana = float_min(cast_datum(cast, ABSORB_MANA), caster->mana.max - unit_mana(world, caster));
    float life = float_min(cast_datum(cast, ABSORB_LIFE), unit_life_lacking(world, caster));
    spell_give_mana(world, caster, -spell_give_mana(world, cast->unit, -float_max(mana, 0)));
    spell_heal(world, caster, take_life(world, cast->unit, life));
    Cast back = *cast;
    cast_aim(&back, NULL, cast->origin);
    cast_launch(world, &back, cast->point, NULL);
}

static void blow_up(World *world, Unit *unit) {
    unit->explodes |= !unit->type->is_hero;
    unit_kill(world, unit, NULL);
}

enum { BLAST_RADIUS, BLAST_DAMAGE, BLAST_OUTER_RADIUS, BLAST_OUTER_DAMAGE };

// Armour counts against it. The target takes the full damage wherever it is.
static void blast(World *world, const Cast *cast, Vec2 centre, float building_factor, float outer_total) {
    IdArray near = cast_collect(world, cast, centre,
                                float_max(cast_datum(cast, BLAST_RADIUS), cast_datum(cast, BLAST_OUTER_RADIUS)));
    IdArray inner = cast_collect(world, cast, centre, cast_datum(cast, BLAST_RADIUS));
    if (cast->target && ids_find(&near, cast->target_id) < 0) array_push(&near, cast->target_id);
    float outer = cast_datum(cast, BLAST_OUTER_DAMAGE);
    if (outer_total > 0) outer = float_min(outer, outer_total / (float)int_max(near.count - 1, 1));
    array_each (id, &near) {
        const Unit *unit = world_unit(world, *id);
        bool is_inner = *id == cast->target_id || (cast_datum(cast, BLAST_RADIUS) > 0 && ids_find(&inner, *id) >= 0);
        Damage damage = {cast->caster, cast->player, is_inner ? cast_datum(cast, BLAST_DAMAGE) : outer, ATTACK_SPELLS,
                         .damage_type = DAMAGE_NORMAL};
        if (unit && unit->type->is_building) damage.amount *= building_factor;
        if (*id != cast->caster_id) damage_deal(world, damage, world_widget(world, *id));
    }
    array_free(&near);
    array_free(&inner);
}

enum { KABOOM_BUILDINGS = 4, KABOOM_ON_DEATH };
// A sapper has no weapon, and so no range for picking targets.
enum { LEAST_LOOK = 500 };

static void kaboom(World *world, Cast *cast) {
    if (cast_datum(cast, KABOOM_ON_DEATH) == 0) blast(world, cast, cast->origin, cast_datum(cast, KABOOM_BUILDINGS), 0);
    blow_up(world, cast->caster);
}

static Time go_off(World *world, Cast *cast) {
    blast(world, cast, cast->origin, cast_datum(cast, KABOOM_BUILDINGS), 0);
    return 0;
}

// One that another's death has killed waits its turn, since a chain of any length would otherwise nest on the C stack.
static void kaboom_on_death(World *world, Unit *unit, const Ability *ability, Clash *clash) {
    Cast cast = cast_of(unit, ability);
    if (cast_datum(&cast, KABOOM_ON_DEATH) == 0) return;
    if (clash->attacker && !unit_is_alive(clash->attacker))
        cast_linger(world, &cast, 0, FOREVER);
    else
        go_off(world, &cast);
}

// One that can fight does so, unless its autocast is on.
static bool pick_nearest_enemy(const World *world, Cast *cast) {
    if (cast->caster->stats.weapons_enabled && !spell_is_autocast(cast->caster, &cast->ability)) return false;
    IdArray near = cast_collect(world, cast, cast->origin, float_max(cast->caster->stats.acquire_range, LEAST_LOOK));
    units_by_distance(world, &near, cast->origin);
    for (int32_t i = 0; i < near.count && !cast->target; i++) {
        const Unit *unit = world_unit(world, near.items[i]);
        if (cast_is_hostile_to(cast, unit) && vision_sees(world, cast->player, &unit->widget))
            cast_aim(cast, &unit->widget, cast->point);
    }
    array_free(&near);
    return cast->target;
}

static const Behaviour kaboom_behaviour = {
    "Asds", .on[CLASH_DEATH] = kaboom_on_death,
    .spell =
        SPELL_OF("selfdestruct", SPELL_AT_WIDGET | SPELL_AT_POINT | SPELL_PHYSICAL | SPELL_AUTOCAST | SPELL_ALL_CAST,
                 HINT_ALWAYS, .effect = kaboom, .tick = go_off, .choose = pick_nearest_enemy)};

enum { DIVE_TOTAL = 4, DIVE_SPEED_BONUS };
enum { LONGEST_DIVE = 10 * SECOND };

static void start_dive(World *world, Cast *cast) { cast_channel(world, cast, 0, LONGEST_DIVE); }

static Time dive(World *world, Cast *cast) {
    Unit *unit = cast->caster;
    if (!unit || cast_admits(world, cast, cast->target) != ACCEPTED) return 0;
    float stride = float_max(unit->stats.speed + cast_datum(cast, DIVE_SPEED_BONUS), 0) * STEP_SECONDS;
    cast->origin = unit_position(unit);
    cast->point = cast->target->position;
    if (unit_gap(unit, cast->target) > stride) {
        unit->facing = vec2_angle(cast_direction(cast));
        unit_move_to(world, unit, vec2_add(cast->origin, vec2_scale(cast_direction(cast), stride)));
        return STEP_TIME;
    }
    blast(world, cast, cast->point, 1, cast_datum(cast, DIVE_TOTAL));
    blow_up(world, unit);
    return 0;
}

enum { DETONATE_MANA, DETONATE_SUMMON_DAMAGE };

static void scour(World *world, Cast *cast, Unit *unit) {
    if (unit != cast->caster)
        cast_dispel(world, cast, unit, 0, cast_datum(cast, DETONATE_SUMMON_DAMAGE), cast_datum(cast, DETONATE_MANA));
}

static void detonate(World *world, Cast *cast) {
    cast_aim(cast, NULL, cast->origin);
    cast_flash(world, cast, SPECIAL_ART, NULL);
    cast_spread(world, cast);
    blow_up(world, cast->caster);
}

const Behaviour *const sacrifice_spells[] = {
    SPELL("AUdp", "deathpact", SPELL_AT_WIDGET, HINT_IN_DANGER, .touch = consume, .check = check_pact,
          .helps = caster_lacks, .choose = pick_offering),
    SPELL("AUdr", "darkritual", SPELL_AT_WIDGET, HINT_DRAINED, .touch = consume, .check = check_pact,
          .helps = caster_lacks, .choose = pick_offering),
    SPELL("Aste", "steal", SPELL_AT_WIDGET, HINT_ENEMY, .touch = consume, .helps = cast_finds_mana),
    SPELL("Aabs", "absorb", SPELL_AT_WIDGET, .effect = absorb, .helps = can_be_absorbed),
    &kaboom_behaviour,
    SPELL("Auco", "unstableconcoction",
          SPELL_AT_WIDGET | SPELL_PHYSICAL | SPELL_CHANNELS | SPELL_NO_POINT | SPELL_HOSTILE, HINT_ENEMY,
          .effect = start_dive, .tick = dive),
    SPELL("Adtn", "detonate", SPELL_AT_POINT | SPELL_AIM_IS_OPTIONAL | SPELL_SPREADS, .effect = detonate,
          .touch = scour),
    NULL};
