// Spells that take a unit out of the fight: roots, nets, sleep, cyclones and critters.
#include "sim/abilities/enchantments/enchantments.h"

enum { CYCLONE_HEIGHT = 350 };
// The data fields of the nets, and of Hex and Polymorph.
enum { LOWERING_TIME, LOWERING_HEIGHT, MELEE_RANGE };
enum { HIGHEST_CREEP_LEVEL, GROUND_CRITTERS, AIR_CRITTERS, AMPHIBIOUS_CRITTERS, WATER_CRITTERS };

static void entangle(World *world, Cast *cast, Unit *unit) {
    Buff buff = cast_buff(cast, BUFF_CURSE | BUFF_TICKS_AT_ONCE);
    buff.conditions = CONDITION_ROOTED | CONDITION_DISARMED;
    buff.period = SECOND;
    buff.damage = cast_datum(cast, 0);
    buff.damage_type = DAMAGE_PLANT;
    cast_give(world, cast, unit, buff);
}

// Its first buff is for flyers, and its second for the rest.
static void net(World *world, Cast *cast, Unit *unit, bool is_magic) {
    bool flies = unit->type->move_type == MOVE_FLY;
    Buff buff = cast_buff(cast, is_magic ? BUFF_CURSE : BUFF_PHYSICAL);
    buff.type_id = cast_buff_id(cast, !flies);
    buff.conditions = CONDITION_ROOTED | CONDITION_GROUNDED;
    buff.period = flies ? STEP_TIME : 0;
    cast_give(world, cast, unit, buff);
}
static void ensnare(World *world, Cast *cast, Unit *unit) {
    net(world, cast, unit, world->content->constants.ensnare_is_magic);
}
static void web(World *world, Cast *cast, Unit *unit) {
    net(world, cast, unit, world->content->constants.web_is_magic);
}

// A buff that moves its unit up or down keeps by how much.
static void lift(Unit *unit, Buff *buff, float height) {
    buff->amount += height;
    unit->fly_height += height;
}
static void put_back(UNUSED World *world, Unit *unit, const Buff *buff, UNUSED BuffEnd why) {
    unit->fly_height = float_max(unit->fly_height - buff->amount, 0);
}

// How far a net moves a flyer in one step.
static float net_stride(const Unit *unit, const Ability *cause) {
    float seconds = ability_datum(cause, LOWERING_TIME);
    float height = float_max(unit->type->fly_height, ability_datum(cause, LOWERING_HEIGHT));
    return seconds > 0 && height > 0 ? height * STEP_SECONDS / seconds : INFINITY;
}

static void pull_down(UNUSED World *world, Unit *unit, const Buff *copy) {
    if (unit->type->move_type == MOVE_FLY)
        lift(unit, buff_held(unit, copy), -float_clamp(unit->fly_height, 0, net_stride(unit, &copy->cause)));
}

static void start_pulling(World *world, Unit *unit, Buff *buff) {
    buff->amount = 0;
    pull_down(world, unit, buff);
}

// The cast's amount is the height left to regain, for as long as the unit is of the type in its stage.
static void let_go(World *world, Unit *unit, const Buff *buff, BuffEnd why) {
    if (why == BUFF_BEARER_GONE || buff->amount == 0 || !buff->cause.spell) {
        put_back(world, unit, buff, why);
        return;
    }
    Cast cast = cast_of(unit, &buff->cause);
    cast.amount = -buff->amount;
    cast.stage = (int32_t)unit->type_id;
    cast_linger(world, &cast, STEP_TIME, FOREVER);
}

static Time rise(UNUSED World *world, Cast *cast) {
    Unit *unit = cast->caster;
    if (!unit || unit->type_id != (Rawcode)cast->stage) return 0;
    float stride = float_min(cast->amount, net_stride(unit, &cast->ability));
    unit->fly_height += stride;
    cast->amount -= stride;
    return cast->amount > 0 ? STEP_TIME : 0;
}

static void reach_from_net(const Unit *unit, const Ability *cause, UnitStats *stats) {
    for (int32_t i = 0; i < WEAPON_COUNT && unit->type->move_type == MOVE_FLY; i++)
        if (unit->type->weapons[i].delivery == DELIVERY_NORMAL && ability_datum(cause, MELEE_RANGE) > 0)
            stats->weapons[i].range = ability_datum(cause, MELEE_RANGE);
}

// Nothing can wake it at first, because it is invulnerable.
static void put_to_sleep(World *world, Cast *cast, Unit *unit) {
    if (!cast_enchant(world, cast, unit, BUFF_CURSE | BUFF_ENDS_ON_DAMAGE, (Bonus){0}, CONDITION_ASLEEP)) return;
    Buff cover = cast_buff(cast, BUFF_PLAIN | BUFF_MAGIC);
    cover.type_id = buff_type(&cast->ability, 1, "BUsp");
    cover.conditions = CONDITION_INVULNERABLE;
    Time length = time_from_seconds(cast_datum(cast, 0));
    if (length) buff_apply(world, unit, cover, length);
}
static void wake(World *world, Unit *unit, const Buff *buff, UNUSED BuffEnd why) {
    buff_remove(world, unit, buff_type(&buff->cause, 1, "BUsp"));
}

// Its second buff is the one that cannot be dispelled.
static void cyclone(World *world, Cast *cast, Unit *unit) {
    bool is_dispellable = cast_datum(cast, 0) != 0;
    Buff buff = cast_buff(cast, is_dispellable ? BUFF_CURSE : BUFF_MAGIC);
    buff.type_id = cast_buff_id(cast, !is_dispellable);
    buff.conditions = CONDITION_CYCLONED;
    cast_give(world, cast, unit, buff);
}

static void whirl_up(World *world, Unit *unit, Buff *buff) {
    const SpellArt *art = ability_buff_art(world, &buff->cause);
    Id *free_place = &buff->effects[BUFF_EFFECT_COUNT - 1];
    buff->amount = 0;
    lift(unit, buff, CYCLONE_HEIGHT);
    if (!art->effect.count || *free_place) return;
    Effect *funnel = effect_create(world, art->effect.items[0], unit_position(unit));
    if (*art->looped_sound) text_set(&funnel->looped_sound, art->looped_sound);
    *free_place = funnel->id;
}

static Refusal check_level(const World *world, const Cast *cast) {
    const Unit *unit = cast->unit;
    bool is_too_big =
        unit && unit_is_creep(world, unit) && (float)unit->type->level > cast_datum(cast, HIGHEST_CREEP_LEVEL);
    return is_too_big || (unit && unit_keeps_its_shape(unit)) ? REFUSAL_BAD_TARGET : ACCEPTED;
}

static Refusal check_polymorph(const World *world, const Cast *cast) {
    bool resists = cast->unit && !cast->unit->type->is_hero && unit_has(cast->unit, CONDITION_RESISTANT);
    return resists ? REFUSAL_BAD_TARGET : check_level(world, cast);
}

static void hex(World *world, Cast *cast, Unit *unit) {
    cast_flash(world, cast, SPECIAL_ART, &unit->widget);
    if (unit_has(unit, CONDITION_ILLUSION))
        unit_kill(world, unit, cast->caster);
    else
        cast_enchant(world, cast, unit, BUFF_CURSE, (Bonus){0}, CONDITION_HEXED);
}

static const UnitType *pick_critter(World *world, const Unit *unit, const Ability *cause) {
    MoveType moves = unit->type->move_type;
    int32_t field = moves == MOVE_FLY          ? AIR_CRITTERS
                    : moves == MOVE_AMPHIBIOUS ? AMPHIBIOUS_CRITTERS
                    : moves == MOVE_FLOAT      ? WATER_CRITTERS
                                               : GROUND_CRITTERS;
    const UnitType *picked = NULL;
    int32_t seen = 0;
    Span rest = span_of(ability_level(cause)->data_text[field]);
    for (Span id; span_split(&rest, ',', &id);) {
        const UnitType *type = id.size == 4 ? content_unit(world->content, RAWCODE((const char *)id.data)) : NULL;
        if (type && random_below(&world->random, ++seen) == 0) picked = type;
    }
    return picked;
}

// The buff keeps how much it has scaled the unit.
static void disguise(World *world, Unit *unit, Buff *buff) {
    const UnitType *critter = pick_critter(world, unit, &buff->cause);
    bool has_sizes = critter && critter->model_scale > 0 && unit->type->model_scale > 0;
    buff->amount = has_sizes ? critter->model_scale / unit->type->model_scale : 1;
    unit->widget.look.scale *= buff->amount;
    if (critter) unit->widget.look.skin = critter->row.id;
}

static void unmask(World *world, Unit *unit, const Buff *buff, BuffEnd why) {
    unit->widget.look.scale /= buff->amount;
    if (why == BUFF_BEARER_GONE || why == BUFF_REPLACED || !unit_has(unit, CONDITION_HEXED))
        unit->widget.look.skin = unit->type_id;
    art_flash(world, ability_buff_art(world, &buff->cause), EFFECT_ART, NULL, unit_position(unit));
}

enum { AT_ENEMY = SPELL_AT_WIDGET | SPELL_HOSTILE, NET = AT_ENEMY | SPELL_MISSILE | SPELL_PHYSICAL };

static const Behaviour netted = {.add_buff_stats = reach_from_net, .buff = {start_pulling, pull_down, .end = let_go}};
static const Behaviour hexed = {.buff = {.begin = disguise, .end = unmask}};

const Behaviour *const disable_behaviours[] = {
    SPELL("AEer", "entanglingroots", AT_ENEMY, HINT_ENEMY, .touch = entangle),
    &(const Behaviour){"Aens", .parent = &netted,
                       .spell = SPELL_OF("ensnare", NET, HINT_ENEMY, .touch = ensnare, .tick = rise)},
    &(const Behaviour){"Aweb", .parent = &netted,
                       .spell = SPELL_OF("web", NET | SPELL_AUTOCAST, HINT_ALWAYS, .touch = web, .tick = rise)},
    &(const Behaviour){"AIwb", .parent = &netted, .spell = SPELL_OF(NULL, NET, HINT_ENEMY, .touch = web, .tick = rise)},
    &(const Behaviour){"AUsl", .buff.end = wake,
                       .spell = SPELL_OF("sleep", AT_ENEMY, HINT_ENEMY, .touch = put_to_sleep)},
    &(const Behaviour){"Acyc", .buff = {.begin = whirl_up, .end = put_back},
                       .spell = SPELL_OF("cyclone", AT_ENEMY, HINT_ENEMY, .touch = cyclone)},
    &(const Behaviour){"AOhx", .parent = &hexed,
                       .spell = SPELL_OF("hex", AT_ENEMY, HINT_ENEMY, .touch = hex, .check = check_level)},
    &(const Behaviour){"Aply", .parent = &hexed,
                       .spell = SPELL_OF("polymorph", AT_ENEMY, HINT_ENEMY, .touch = hex, .check = check_polymorph)},
    NULL};
