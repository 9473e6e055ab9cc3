// Spells that weaken enemies.
#include "sim/abilities/enchantments/enchantments.h"

// The data fields of Silence and Drunken Haze; of Acid Bomb; and of Soul Burn.
enum { PREVENTED, MISS_CHANCE, SPEED_LOSS, ATTACK_SPEED_LOSS };
enum { ACID_ARMOR_LOSS = 2, ACID_ON_TARGET, ACID_ON_OTHERS, ACID_PERIOD };
enum { BURN_DAMAGE, BURN_PERIOD, BURN_DAMAGE_LOSS, BURN_SPEED_LOSS };

// From the field for movement and the one after it, which is for attacks.
static Bonus slowness(const Cast *cast, int32_t field) {
    return (Bonus){.speed = -cast_datum(cast, field), .attack_speed = -cast_datum(cast, field + 1)};
}

static void slow(World *world, Cast *cast, Unit *unit) {
    cast_enchant(world, cast, unit, BUFF_CURSE, slowness(cast, 0), 0);
}

static void cripple(World *world, Cast *cast, Unit *unit) {
    Bonus bonus = slowness(cast, 0);
    bonus.damage_share = -cast_datum(cast, 2);
    cast_enchant(world, cast, unit, BUFF_CURSE, bonus, 0);
}

static void curse(World *world, Cast *cast, Unit *unit) {
    cast_enchant(world, cast, unit, BUFF_CURSE, (Bonus){.miss_chance = cast_datum(cast, 0)}, 0);
}

static void faerie_fire(World *world, Cast *cast, Unit *unit) {
    cast_enchant(world, cast, unit, BUFF_CURSE, (Bonus){.armor = -cast_datum(cast, 0)}, CONDITION_WATCHED);
}

static void shadow_sight(World *world, Cast *cast, Unit *unit) {
    cast_enchant(world, cast, unit, BUFF_CURSE, (Bonus){0}, CONDITION_WATCHED);
}

static void mind_rot(World *world, Cast *cast, Unit *unit) {
    cast_enchant(world, cast, unit, BUFF_CURSE, (Bonus){.mana_regeneration = -cast_datum(cast, 0)}, 0);
}

static void banish(World *world, Cast *cast, Unit *unit) {
    cast_enchant(world, cast, unit, BUFF_CURSE, slowness(cast, 0), CONDITION_ETHEREAL);
}

static void muffle(World *world, Cast *cast, Unit *unit) {
    Bonus bonus = slowness(cast, SPEED_LOSS);
    bonus.miss_chance = cast_datum(cast, MISS_CHANCE);
    cast_enchant(world, cast, unit, BUFF_CURSE, bonus, conditions_preventing(cast_count(cast, PREVENTED)));
}

static void corrode(World *world, Cast *cast, Unit *unit) {
    Buff buff = cast_buff(cast, BUFF_CURSE | BUFF_TICKS_AT_ONCE);
    buff.bonus = slowness(cast, 0);
    buff.bonus.armor = -cast_datum(cast, ACID_ARMOR_LOSS);
    buff.period = time_from_seconds(cast_datum(cast, ACID_PERIOD));
    buff.damage = cast_datum(cast, unit == cast->unit ? ACID_ON_TARGET : ACID_ON_OTHERS);
    buff.damage_type = DAMAGE_ACID;
    cast_give(world, cast, unit, buff);
}

static void soul_burn(World *world, Cast *cast, Unit *unit) {
    Buff buff = cast_buff(cast, BUFF_CURSE);
    buff.conditions = CONDITION_SILENCED;
    buff.bonus = slowness(cast, BURN_SPEED_LOSS);
    buff.bonus.damage_share = -cast_datum(cast, BURN_DAMAGE_LOSS);
    buff.period = time_from_seconds(cast_datum(cast, BURN_PERIOD));
    buff.damage = cast_datum(cast, BURN_DAMAGE);
    buff.damage_type = DAMAGE_FIRE;
    cast_give(world, cast, unit, buff);
}

static void silence_area(World *world, Cast *cast) {
    cast_flash(world, cast, EFFECT_ART, NULL);
    cast_spread(world, cast);
}

enum { AT_ENEMY = SPELL_AT_WIDGET | SPELL_HOSTILE, BOMB = AT_ENEMY | SPELL_MISSILE | SPELL_SPREADS };

const Behaviour *const curse_behaviours[] = {
    SPELL("Aslo", "slow", AT_ENEMY | SPELL_AUTOCAST, HINT_ENEMY, .touch = slow),
    SPELL("Acri", "cripple", AT_ENEMY, HINT_ENEMY, .touch = cripple),
    SPELL("Acrs", "curse", AT_ENEMY | SPELL_AUTOCAST, HINT_ENEMY, .touch = curse),
    SPELL("Afae", "faeriefire", AT_ENEMY | SPELL_AUTOCAST, HINT_ENEMY, .touch = faerie_fire),
    SPELL("Ashs", "shadowsight", AT_ENEMY, HINT_ENEMY, .touch = shadow_sight),
    SPELL("ANmr", "mindrot", AT_ENEMY, HINT_ENEMY, .touch = mind_rot),
    SPELL("AHbn", "banish", SPELL_AT_WIDGET, HINT_ENEMY, .touch = banish),
    SPELL("ANsi", "silence", SPELL_AT_POINT | SPELL_SPREADS | SPELL_HOSTILE, HINT_ENEMY_CROWD, .effect = silence_area,
          .touch = muffle),
    SPELL("ANdh", "drunkenhaze", BOMB, HINT_ENEMY, .touch = muffle),
    SPELL("ANab", "acidbomb", BOMB, HINT_ENEMY, .touch = corrode),
    SPELL("ANso", "soulburn", AT_ENEMY, HINT_ENEMY, .touch = soul_burn),
    NULL};
