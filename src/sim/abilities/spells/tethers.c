// Channels that tie the caster to other units.
#include "sim/abilities/spells/families.h"
#include "sim/abilities/spells/parts.h"

static void tie(World *world, Cast *channel, int32_t bolt) {
    Effect *effect = art_bolt(world, cast_art(channel), bolt, &channel->caster->widget, channel->target, FOREVER);
    if (effect) array_push(&channel->art, effect->id);
}

static Buff tether_buff(const Cast *cast, int32_t index, uint32_t flags) {
    Buff buff = cast_buff(cast, flags | BUFF_PLAIN | BUFF_PER_SOURCE);
    buff.type_id = buff_type(&cast->ability, index, NULL);
    buff.source = cast->caster_id;
    return buff;
}

static void untie(World *world, const Cast *cast, Unit *unit, int32_t index) {
    Buff buff = tether_buff(cast, index, 0);
    if (unit) buff_end(world, unit, &buff, BUFF_REMOVED);
}

enum { DRAIN_LIFE, DRAIN_MANA, DRAIN_INTERVAL, GIVE_LIFE, GIVE_MANA, EXTRA_LIFE, LIFE_DECAY, EXTRA_MANA, MANA_DECAY };
// Its bolts, and its three sets of buffs, each come in this order.
typedef enum Essence { BOTH, LIFE, MANA, ESSENCE_COUNT } Essence;
enum { CASTER_BUFFS = 0, TARGET_BUFFS = ESSENCE_COUNT, SURPLUS_BUFFS = 2 * ESSENCE_COUNT };

// Per second.
static float flow(const World *world, const Cast *cast, Essence essence) {
    const Constants *constants = &world->content->constants;
    if (cast_is_hostile_to(cast, cast->unit)) return cast_datum(cast, essence == MANA ? DRAIN_MANA : DRAIN_LIFE);
    if (essence == MANA) return constants->drain_gives_mana ? cast_datum(cast, GIVE_MANA) : 0;
    return constants->drain_gives_life ? cast_datum(cast, GIVE_LIFE) : 0;
}

static Refusal check_drain(const World *world, const Cast *cast) {
    const Unit *unit = cast->unit;
    if (!unit || unit == cast->caster) return REFUSAL_BAD_TARGET;
    bool moves_mana = flow(world, cast, MANA) > 0 && unit->mana.max > 0;
    if (flow(world, cast, LIFE) <= 0 && !moves_mana) return REFUSAL_BAD_TARGET;
    if (cast_is_hostile_to(cast, unit))
        return flow(world, cast, LIFE) > 0 || unit_mana(world, unit) >= 1 ? ACCEPTED : REFUSAL_NOT_NEEDED;
    bool lacks = (flow(world, cast, LIFE) > 0 && unit_life_lacking(world, unit) > 0) ||
                 (moves_mana && unit_mana(world, unit) < unit->mana.max);
    return lacks ? ACCEPTED : REFUSAL_NOT_NEEDED;
}

static void start_drain(World *world, Cast *cast) {
    cast->stage = flow(world, cast, MANA) <= 0 ? LIFE : flow(world, cast, LIFE) <= 0 ? MANA : BOTH;
    Time duration = cast_duration(world, cast, cast->unit);
    tie(world, cast_channel(world, cast, period_from_seconds(cast_datum(cast, DRAIN_INTERVAL)), duration), cast->stage);
    buff_apply(world, cast->caster, tether_buff(cast, CASTER_BUFFS + cast->stage, BUFF_POSITIVE), duration + 1);
    buff_apply(world, cast->unit, tether_buff(cast, TARGET_BUFFS + cast->stage, 0), duration + 1);
}

static void end_drain(World *world, Cast *cast, UNUSED bool was_completed) {
    untie(world, cast, cast->caster, CASTER_BUFFS + cast->stage);
    untie(world, cast, cast->unit, TARGET_BUFFS + cast->stage);
}

// What is drained beyond the maximum raises that for a while. The buff's cause has the extra life in its `tally`, and
// the extra mana in its `bonus`.
static void add_surplus(UNUSED const Unit *unit, const Ability *cause, UnitStats *stats) {
    stats->max_life += cause->tally;
    stats->max_mana += cause->bonus;
}

static Gauge *gauge_of(Unit *unit, Essence essence) { return essence == LIFE ? &unit->widget.life : &unit->mana; }

static void set_surplus(World *world, Unit *unit, Buff buff, Essence essence, float surplus, float value) {
    buff.cause.tally = essence == LIFE ? surplus : 0;
    buff.cause.bonus = essence == MANA ? surplus : 0;
    if (surplus > 0)
        buff_apply(world, unit, buff, 0);
    else
        buff_end(world, unit, &buff, BUFF_EXPIRED);
    if (unit_is_alive(unit)) gauge_write(gauge_of(unit, essence), world->time, value);
}

static void gain(World *world, const Cast *cast, Essence essence, float amount) {
    Unit *unit = cast->caster;
    Buff buff = cast_buff(cast, BUFF_POSITIVE);
    buff.type_id = buff_type(&cast->ability, SURPLUS_BUFFS + (int32_t)essence, essence == LIFE ? "Bdbl" : "Bdbm");
    buff.period = SECOND;
    const Buff *old = unit_buff(unit, buff.type_id);
    const Gauge *gauge = gauge_of(unit, essence);
    float normal = gauge->max - (old ? old->cause.tally + old->cause.bonus : 0);
    float value = gauge_read(gauge, world->time) + amount;
    float surplus = float_min(value - normal, normal * cast_datum(cast, essence == LIFE ? EXTRA_LIFE : EXTRA_MANA));
    const Constants *constants = &world->content->constants;
    if (surplus > 0 && (essence == LIFE ? constants->drain_gains_extra_life : constants->drain_gains_extra_mana))
        set_surplus(world, unit, buff, essence, surplus, value);
    else
        (essence == LIFE ? spell_heal : spell_give_mana)(world, unit, amount);
}

static void lose_surplus(World *world, Unit *unit, const Buff *buff) {
    Essence essence = buff->cause.tally > 0 ? LIFE : MANA;
    const Gauge *gauge = gauge_of(unit, essence);
    float surplus = buff->cause.tally + buff->cause.bonus, value = gauge_read(gauge, world->time);
    float decay = ability_level(&buff->cause)->data[essence == LIFE ? LIFE_DECAY : MANA_DECAY];
    set_surplus(world, unit, *buff, essence, float_min(surplus - decay, value - (gauge->max - surplus)), value);
}

static void take(World *world, const Cast *cast, float life, float mana) {
    Unit *unit = cast->unit;
    float before = widget_life(world, &unit->widget);
    if (mana > 0) gain(world, cast, MANA, -spell_give_mana(world, unit, -mana));
    if (life > 0 && cast_damage(world, cast, unit, life))
        gain(world, cast, LIFE, float_clamp(before - widget_life(world, &unit->widget), 0, life));
}

// The giver keeps its last hit point.
static void give(World *world, const Cast *cast, float life, float mana) {
    Unit *giver = cast->caster;
    life = float_min(float_min(life, unit_life_lacking(world, cast->unit)), widget_life(world, &giver->widget) - 1);
    if (life > 0) spell_heal(world, cast->unit, -spell_heal(world, giver, -life));
    if (mana > 0)
        spell_give_mana(world, giver, -spell_give_mana(world, cast->unit, float_min(mana, unit_mana(world, giver))));
}

static Time drain(World *world, Cast *cast) {
    if (!cast->caster || cast_check_aim(world, cast) != ACCEPTED || !cast->unit ||
        unit_gap(cast->caster, cast->target) > float_max(cast->level->area, cast->level->range))
        return 0;
    Time period = period_from_seconds(cast_datum(cast, DRAIN_INTERVAL));
    float seconds = time_to_seconds(period);
    (cast_is_hostile_to(cast, cast->unit) ? take : give)(world, cast, flow(world, cast, LIFE) * seconds,
                                                         flow(world, cast, MANA) * seconds);
    return period;
}

static const Behaviour drain_behaviour = {"AHdr", .add_buff_stats = add_surplus, .buff.tick = lose_surplus,
                                          .spell = SPELL_OF("drain", SPELL_AT_WIDGET | SPELL_CHANNELS, HINT_ENEMY,
                                                            .effect = start_drain, .tick = drain, .end = end_drain,
                                                            .check = check_drain)};

enum { SHACKLER_BUFF, SHACKLED_BUFF };

static void shackle(World *world, Cast *cast) {
    Time duration = cast_duration(world, cast, cast->unit);
    tie(world, cast_channel(world, cast, SECOND, duration), 0);
    buff_apply(world, cast->caster, tether_buff(cast, SHACKLER_BUFF, BUFF_POSITIVE), duration + 1);
    Buff chains = tether_buff(cast, SHACKLED_BUFF, BUFF_MAGIC);
    chains.conditions = CONDITION_STUNNED;
    buff_apply(world, cast->unit, chains, duration + 1);
}

static Time squeeze(World *world, Cast *cast) {
    Buff chains = tether_buff(cast, SHACKLED_BUFF, 0);
    if (!cast->unit || !buff_held(cast->unit, &chains)) return 0;
    cast_damage(world, cast, cast->unit, cast_datum(cast, 0));
    return SECOND;
}

static void unshackle(World *world, Cast *cast, UNUSED bool was_completed) {
    untie(world, cast, cast->caster, SHACKLER_BUFF);
    untie(world, cast, cast->unit, SHACKLED_BUFF);
}

enum { FLARE_PER_MANA, FLARE_HERO_PER_MANA, FLARE_MOST, FLARE_HERO_MOST, FLARE_ARMOR, FLARE_SPARES_THE_MANALESS };

static void start_flare(World *world, Cast *cast) {
    cast_channel(world, cast, FOREVER, cast_whole_duration(cast));
    Buff buff = tether_buff(cast, 0, BUFF_POSITIVE);
    buff.bonus.armor = cast_datum(cast, FLARE_ARMOR);
    buff_apply(world, cast->caster, buff, cast_whole_duration(cast) + 1);
}

static void end_flare(World *world, Cast *cast, UNUSED bool was_completed) { untie(world, cast, cast->caster, 0); }

// Its range is the radius of the splash.
static void flare_at(World *world, const Cast *cast, Unit *offender) {
    const BuffType *buff = content_buff(world->content, buff_type(&cast->ability, 0, NULL));
    if (buff) art_bolt(world, &buff->art, 0, &cast->caster->widget, &offender->widget, SECOND / 2);
    float mana = (float)offender->casting.mana_paid;
    IdArray near = cast_collect(world, cast, unit_position(offender), cast->level->range);
    array_each (id, &near) {
        Unit *unit = world_unit(world, *id);
        if (!unit || (unit->mana.max <= 0 && cast_datum(cast, FLARE_SPARES_THE_MANALESS) != 0)) continue;
        bool is_hero = unit->type->is_hero;
        cast_damage(
            world, cast, unit,
            float_min(mana * cast_datum(cast, FLARE_PER_MANA + is_hero), cast_datum(cast, FLARE_MOST + is_hero)));
    }
    array_free(&near);
}

// A flare's `amount` is the age in seconds at which it may strike again.
static void hear_cast(World *world, Unit *offender, UNUSED Ability *ability) {
    if (offender->casting.mana_paid <= 0) return;
    pool_each (flare, &world->casts) {
        if (flare->mode != CAST_CHANNELLED || flare->ability.type->code != RAWCODE("Amfl")) continue;
        const Unit *dragon = world_unit(world, flare->caster_id);
        float age = time_to_seconds(world->time - flare->since);
        if (!dragon || age < flare->amount || unit_gap(dragon, &offender->widget) > flare->level->area) continue;
        Cast cast = cast_of(dragon, &flare->ability);
        if (cast_admits(world, &cast, &offender->widget) != ACCEPTED) continue;
        flare->amount = age + flare->level->cast_time;
        flare_at(world, &cast, offender);
    }
}

static bool when_casters_are_near(const World *world, Cast *cast) {
    int32_t casters = 0;
    IdArray near = cast_collect(world, cast, cast->origin, cast->level->area);
    array_each (id, &near) casters += world_unit(world, *id) && world_unit(world, *id)->mana.max > 0;
    array_free(&near);
    return casters >= 3;
}

const Behaviour mana_flare_hooks = {.flags = ABILITY_INNATE, .hear[MOMENT_CAST] = hear_cast};

const Behaviour *const tether_spells[] = {
    &drain_behaviour,
    SPELL("Amls", "magicleash", SPELL_AT_WIDGET | SPELL_CHANNELS, HINT_ENEMY, .effect = shackle, .tick = squeeze,
          .end = unshackle, .check = cast_check_unit),
    SPELL("Amfl", "manaflareon", SPELL_CHANNELS | SPELL_HOSTILE | SPELL_OWN_CAST_TIME, HINT_FIGHTING,
          .effect = start_flare, .end = end_flare, .choose = when_casters_are_near),
    NULL};
