// Abilities that move a unit between a normal and an alternate type, for a while or until it changes back.
#include "sim/abilities/forms/morph.h"

void unit_morph(World *world, Unit *unit, const UnitType *type) {
    if (!type || type == unit->type || unit->widget.is_removed) return;
    unit_change_type(world, unit, type);
    if (unit_is_present(unit) && !unit_is_flying(unit) && !unit_footprint(unit))
        unit_place(world, unit, unit_position(unit));
}

// At any level, because a hero may learn the next while it is changed.
static bool is_alternate(const Unit *unit, const Ability *ability) {
    for (int32_t i = 0; i < ability->type->level_count; i++)
        if (rawcodes_contain(ability->type->levels[i].units, unit->type_id)) return true;
    return false;
}

static bool is_changed(UNUSED const World *world, const Unit *unit, const Ability *ability) {
    return is_alternate(unit, ability);
}

static void change_back(World *world, Unit *unit, const Ability *ability) {
    if (!is_alternate(unit, ability)) return;
    Ability *own = unit_ability(unit, ability->type_id);
    if (own) own->is_permanent = true;
    // The end of the buff changes it back, and then there is nothing left to do.
    buff_remove(world, unit, buff_type(ability, 0, NULL));
    if (is_alternate(unit, ability))
        altitude_morph(world, unit, ability, level_unit_in(world, ability_level(ability), NORMAL_FORM, 0));
}

// More life is gained outright, rather than the unit's share of it.
static void change(World *world, Unit *unit, const Ability *ability) {
    const AbilityLevel *level = ability_level(ability);
    if (is_alternate(unit, ability) || !level_unit(world, level)) return;
    Ability *own = unit_ability(unit, ability->type_id);
    if (own && !morph_has_flag(ability, PERMANENT)) own->is_permanent = true;
    float life = widget_life(world, &unit->widget), max = unit->widget.life.max;
    altitude_morph(world, unit, ability, level_unit(world, level));
    if (!unit_is_alive(unit)) return;
    if (unit->type->is_hero && unit->widget.life.max > max)
        gauge_write(&unit->widget.life, world->time, life + unit->widget.life.max - max);
    if (morph_has_flag(ability, PERMANENT))
        gauge_write(&unit->mana, world->time, unit->type->is_hero ? unit_mana(world, unit) : unit->type->start_mana);
    else if (level->hero_duration > 0)
        buff_apply(world, unit, buff_from(ability, unit, BUFF_POSITIVE), time_from_seconds(level->hero_duration));
}

static Cost price_of(const World *world, const Cast *cast) {
    const UnitType *from = cast->caster->type, *to = level_unit(world, cast->level);
    if (!to || cast->is_undo || !morph_has_flag(&cast->ability, NEEDS_PAYMENT)) return (Cost){0};
    Cost price = upgrade_cost(&world->content->constants, from, to);
    price.food = cast->caster->uses_food ? int_max(price.food, 0) : 0;
    return price;
}

static bool may_change_back(const Constants *constants, const Ability *ability) {
    const struct {
        char code[5];
        bool may;
    } rules[] = {{"Abrf", constants->can_end_bear_form},   {"Abur", constants->can_end_burrow},
                 {"Acpf", constants->can_end_corporeal},   {"Arav", constants->can_end_raven_form},
                 {"ANrg", constants->can_end_robo_goblin}, {"Astn", constants->can_end_stone_form},
                 {"ANsu", constants->can_end_submerge}};
    for (int32_t i = 0; i < COUNT_OF(rules); i++)
        if (RAWCODE(rules[i].code) == ability->type->code && !rules[i].may) return false;
    return !morph_has_flag(ability, PERMANENT);
}

static Refusal check(const World *world, const Cast *cast) {
    if (cast->is_undo)
        return may_change_back(&world->content->constants, &cast->ability) ? ACCEPTED : REFUSAL_NOT_NEEDED;
    if (is_alternate(cast->caster, &cast->ability) || !level_unit(world, cast->level)) return REFUSAL_NOT_NEEDED;
    // One that is netted must not slip out of it in another body.
    if (unit_has(cast->caster, CONDITION_GROUNDED)) return REFUSAL_BUSY;
    return purse_check(cast->player, price_of(world, cast));
}

static Refusal check_water(const World *world, const Cast *cast) {
    uint8_t ground = pathing_at(&world->pathing, cast->origin);
    bool is_deep = ground & PATHING_NO_WALK && !(ground & PATHING_NO_FLOAT);
    return is_deep || cast->is_undo ? check(world, cast) : REFUSAL_BAD_PLACE;
}

static Time changing_time(const Cast *cast) {
    return time_from_seconds(cast->level->cast_time + cast->level->duration);
}

static void begin(World *world, Cast *cast) {
    Cost price = price_of(world, cast);
    cast_channel(world, cast, changing_time(cast), FOREVER);
    altitude_begin_landing(world, cast,
                           cast->is_undo ? level_unit_in(world, cast->level, NORMAL_FORM, 0)
                                         : level_unit(world, cast->level));
    look_play(&cast->caster->widget.look, world->time, "morph");
    if (price.gold || price.lumber) purse_pay(world, cast->player, price);
}

static Time finish(World *world, Cast *cast) {
    if (cast->stage == STAGE_GLIDING) return altitude_glide(world, cast);
    cast->stage = STAGE_CHANGED;
    if (cast->caster && unit_is_alive(cast->caster))
        (cast->is_undo ? change_back : change)(world, cast->caster, &cast->ability);
    return 0;
}

static void go_on_unheld(World *world, Cast *cast, bool was_completed) {
    if (was_completed || cast->stage != STAGE_CHANGING || !cast->caster) return;
    Time left = cast->since + changing_time(cast) - world->time;
    if (morph_has_flag(&cast->ability, UNINTERRUPTIBLE))
        cast_linger(world, cast, left > 0 ? left : 0, FOREVER);
    else
        altitude_return(world, cast->caster, &cast->ability, 0);
}

static void wear_off(World *world, Unit *unit, const Buff *buff, UNUSED BuffEnd why) {
    change_back(world, unit, &buff->cause);
}

// Maps change a hero's type by adding such an ability and removing it again.
static void lose(World *world, Unit *unit, Ability *ability) {
    if (unit_is_alive(unit) && !morph_has_flag(ability, PERMANENT)) change_back(world, unit, ability);
}

// A computer's unit that hid to heal comes out once it is whole.
static void come_out_when_whole(World *world, Unit *unit, Ability *ability) {
    if (unit->owner->controller == CONTROL_COMPUTER && is_alternate(unit, ability) &&
        unit_life_lacking(world, unit) <= 0)
        order_give(world, unit, (Order){.id = ability->order + 1}, false);
}

static bool choose_against_flyers(const World *world, Cast *cast) {
    const Unit *foe = world_unit(world, cast->caster->fight.target);
    return foe && unit_is_flying(foe);
}

static float bonus(const Unit *unit, const Ability *ability, int32_t field) {
    return is_alternate(unit, ability) ? ability_datum(ability, field) : 0;
}

static void add_life(const Unit *unit, const Ability *ability, UnitStats *stats) {
    stats->max_life += bonus(unit, ability, FIRST_BONUS);
}

static void add_regeneration(const Unit *unit, const Ability *ability, UnitStats *stats) {
    stats->life_regeneration += bonus(unit, ability, FIRST_BONUS);
}

static void add_plating(const Unit *unit, const Ability *ability, UnitStats *stats) {
    int32_t *strength = &stats->attributes[STRENGTH];
    *strength = int_add_saturating(*strength, float_to_int(bonus(unit, ability, FIRST_BONUS)));
    stats->armor += bonus(unit, ability, SECOND_BONUS);
}

static void go_under(const Unit *unit, const Ability *ability, UnitStats *stats) {
    if (!is_alternate(unit, ability)) return;
    stats->is_invisible = stats->is_burrowed = true;
    stats->conditions |= CONDITION_BODILESS;
}

static void be_ethereal(UNUSED const Unit *unit, UNUSED const Ability *ability, UnitStats *stats) {
    stats->conditions |= CONDITION_ETHEREAL;
}

static void be_ethereal_when_changed(const Unit *unit, const Ability *ability, UnitStats *stats) {
    if (is_alternate(unit, ability)) be_ethereal(unit, ability, stats);
}

static void be_ethereal_until_changed(const Unit *unit, const Ability *ability, UnitStats *stats) {
    if (!is_alternate(unit, ability)) be_ethereal(unit, ability, stats);
}

static void fill_life(World *world, Unit *unit) {
    if (unit_is_alive(unit)) widget_set_life(world, &unit->widget, unit->widget.life.max);
}

static void become_egg(World *world, Unit *unit, const Ability *ability, Clash *clash) {
    if (is_alternate(unit, ability) || unit->summon.is_illusion || !level_unit(world, ability_level(ability))) return;
    clash->is_averted = true;
    fill_life(world, unit);
    orders_clear(world, unit);
    if (unit_is_alive(unit)) change(world, unit, ability);
}

static void hatch(World *world, Unit *unit, const Buff *buff, BuffEnd why) {
    if (why == BUFF_BEARER_GONE) return;
    change_back(world, unit, &buff->cause);
    fill_life(world, unit);
}

enum { MORPH = SPELL_CHANNELS | SPELL_IS_FIRM | SPELL_DEFERS_ORDERS | SPELL_NO_POINT | SPELL_OWN_CAST_TIME };
#define ONE_WAY(order, hint) \
    SPELL_OF(order, MORPH, hint, .effect = begin, .tick = finish, .end = go_on_unheld, .check = check)
// The arguments after the hint are more of a Spell's, and must give it a `check`.
#define TWO_WAY(order, flags, hint, ...)                                                                        \
    SPELL_OF(order, MORPH | (flags), hint, .effect = begin, .undo = begin, .is_on = is_changed, .tick = finish, \
             .end = go_on_unheld, __VA_ARGS__)
#define FORM(code, ...) (&(const Behaviour){code, .parent = &any_form, __VA_ARGS__})

static const Behaviour any_form = {.hear[MOMENT_REMOVED] = lose, .buff.end = wear_off};

const Behaviour *const morph_behaviours[] = {
    FORM("AEme", .add_stats = add_life, .spell = ONE_WAY("metamorphosis", HINT_FIGHTING)),
    FORM("ANcr", .spell = ONE_WAY("chemicalrage", HINT_FIGHTING)),
    FORM("Aave", .spell = ONE_WAY("avengerform", HINT_NEVER)),
    FORM("Abrf", .spell = TWO_WAY("bearform", 0, HINT_FIGHTING, .check = check)),
    FORM("Arav", .spell = TWO_WAY("ravenform", 0, HINT_FIGHTING, .check = check, .choose = choose_against_flyers)),
    FORM("ANrg", .add_stats = add_plating, .spell = TWO_WAY("robogoblin", 0, HINT_ALWAYS, .check = check)),
    FORM("Astn", .hear[MOMENT_IDLE] = come_out_when_whole, .add_stats = add_regeneration,
         .spell = TWO_WAY("stoneform", 0, HINT_IN_DANGER, .check = check)),
    FORM("Abur", .hear[MOMENT_IDLE] = come_out_when_whole, .add_stats = go_under,
         .spell = TWO_WAY("burrow", 0, HINT_IN_DANGER, .check = check)),
    FORM("ANsu", .add_stats = go_under, .spell = TWO_WAY("submerge", 0, HINT_NEVER, .check = check_water)),
    FORM("Acpf", .add_stats = be_ethereal_until_changed,
         .spell = TWO_WAY("corporealform", SPELL_UNDO_WAITS, HINT_ALWAYS, .check = check)),
    FORM("Aetf", .add_stats = be_ethereal_when_changed,
         .spell = TWO_WAY("etherealform", SPELL_UNDO_WAITS, HINT_NEVER, .check = check)),
    &(const Behaviour){"Aetl", ABILITY_PASSIVE, .add_stats = be_ethereal},
    &(const Behaviour){"Aphx", ABILITY_PASSIVE, .on[CLASH_DYING] = become_egg, .buff.end = hatch,
                       .spell = SPELL_OF(NULL, 0, HINT_NEVER, .tick = altitude_glide)},
    NULL};
