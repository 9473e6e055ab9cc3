// Spells that make friends stronger.
#include "sim/abilities/enchantments/enchantments.h"

// The data fields of the roars, and of Rejuvenation with the bits of its Allow When Full.
enum { ROAR_DAMAGE, ROAR_ARMOR, ROAR_LIFE, ROAR_MANA, ROAR_MOST_UNITS = 6 };
enum { LIFE_GAINED, MANA_GAINED, ALLOWED_WHEN_FULL, NEEDS_NO_TARGET };
enum { EVEN_WITH_FULL_LIFE = 1, EVEN_WITH_FULL_MANA };

static void inner_fire(World *world, Cast *cast, Unit *unit) {
    const float *data = cast->level->data;
    cast_enchant(world, cast, unit, BUFF_BLESSING,
                 (Bonus){.damage_share = data[0], .armor = data[1], .life_regeneration = data[3]}, 0);
}

static void bloodlust(World *world, Cast *cast, Unit *unit) {
    cast_enchant(world, cast, unit, BUFF_BLESSING,
                 (Bonus){.attack_speed = cast_datum(cast, 0), .speed = cast_datum(cast, 1)}, 0);
}

static float growth(const Buff *buff) { return float_max(1 + ability_datum(&buff->cause, 2), 0.1F); }
static void grow(UNUSED World *world, Unit *unit, Buff *buff) { unit->widget.look.scale *= growth(buff); }
static void shrink(UNUSED World *world, Unit *unit, const Buff *buff, UNUSED BuffEnd why) {
    unit->widget.look.scale /= growth(buff);
}

static void unholy_frenzy(World *world, Cast *cast, Unit *unit) {
    Buff buff = cast_buff(cast, BUFF_BLESSING);
    buff.bonus.attack_speed = cast_datum(cast, 0);
    buff.period = SECOND;
    buff.damage = cast_datum(cast, 1);
    cast_give(world, cast, unit, buff);
}

static void berserk(World *world, Cast *cast, Unit *unit) {
    cast_enchant(world, cast, unit, BUFF_POSITIVE | BUFF_PHYSICAL,
                 (Bonus){.speed = cast_datum(cast, 0), .attack_speed = cast_datum(cast, 1)}, 0);
}
static void suffer_more(UNUSED World *world, UNUSED Unit *unit, const Ability *cause, Clash *clash) {
    clash->damage.amount *= 1 + ability_datum(cause, 2);
}

// The cast's stage counts those reached.
static void rouse(World *world, Cast *cast, Unit *unit, Bonus bonus, float sign) {
    int32_t most = cast_count(cast, ROAR_MOST_UNITS);
    if (most > 0 && cast->stage++ >= most) return;
    bonus.armor = sign * cast_datum(cast, ROAR_ARMOR);
    bonus.life_regeneration = sign * cast_datum(cast, ROAR_LIFE);
    bonus.mana_regeneration = sign * cast_datum(cast, ROAR_MANA);
    cast_enchant(world, cast, unit, sign > 0 ? BUFF_BLESSING : BUFF_CURSE, bonus, 0);
}
static void roar(World *world, Cast *cast, Unit *unit) {
    rouse(world, cast, unit, (Bonus){.damage_share = cast_datum(cast, ROAR_DAMAGE)}, 1);
}
static void battle_roar(World *world, Cast *cast, Unit *unit) {
    rouse(world, cast, unit, (Bonus){.damage = cast_datum(cast, ROAR_DAMAGE)}, 1);
}
static void howl(World *world, Cast *cast, Unit *unit) {
    rouse(world, cast, unit, (Bonus){.damage_share = -cast_datum(cast, ROAR_DAMAGE)}, -1);
}

static void rejuvenate(World *world, Cast *cast, Unit *unit) {
    float seconds = time_to_seconds(cast_duration(world, cast, unit));
    float life = cast_datum(cast, LIFE_GAINED), mana = cast_datum(cast, MANA_GAINED);
    if (seconds > 0) {
        cast_enchant(world, cast, unit, BUFF_BLESSING,
                     (Bonus){.life_regeneration = life / seconds, .mana_regeneration = mana / seconds}, 0);
        return;
    }
    spell_heal(world, unit, life);
    spell_give_mana(world, unit, mana);
}

static bool would_rejuvenate(const World *world, const Cast *cast, const Unit *unit) {
    int32_t allowed = cast_count(cast, ALLOWED_WHEN_FULL);
    bool gives_life = cast_datum(cast, LIFE_GAINED) > 0, gives_mana = cast_datum(cast, MANA_GAINED) > 0;
    return (!gives_life && !gives_mana) ||
           (gives_life && (allowed & EVEN_WITH_FULL_LIFE || unit_life_lacking(world, unit) > 0)) ||
           (gives_mana && (allowed & EVEN_WITH_FULL_MANA || unit_mana(world, unit) < unit->mana.max));
}

static uint32_t aim_of_rejuvenation(const AbilityLevel *level) {
    return level->data[NEEDS_NO_TARGET] != 0 ? SPELL_SPREADS : SPELL_AT_WIDGET;
}

// Its durations are those of the frost on attackers.
static void frost_armor(World *world, Cast *cast, Unit *unit) {
    Buff buff = cast_buff(cast, BUFF_BLESSING);
    buff.bonus.armor = cast_datum(cast, 1);
    buff_apply(world, unit, buff, time_from_seconds(cast_datum(cast, 0)));
}

static void chill_attacker(World *world, Unit *unit, const Ability *cause, Clash *clash) {
    if (clash->is_melee && clash->attacker && unit_chill(world, clash->attacker, cause, unit))
        art_flash(world, ability_buff_art(world, cause), SPECIAL_ART, &unit->widget, unit_position(unit));
}

enum { AT_FRIEND = SPELL_AT_WIDGET | SPELL_FRIENDLY, AROUND_FRIENDS = SPELL_SPREADS | SPELL_FRIENDLY };

static const Behaviour swelling = {.buff = {.begin = grow, .end = shrink}};
static const Behaviour frosty = {.buff.on[CLASH_STRUCK] = chill_attacker};

const Behaviour *const boon_behaviours[] = {
    SPELL("Ainf", "innerfire", AT_FRIEND | SPELL_AUTOCAST, HINT_ALLY_FIGHTING, .touch = inner_fire),
    &(const Behaviour){"Ablo", .parent = &swelling,
                       .spell =
                           SPELL_OF("bloodlust", AT_FRIEND | SPELL_AUTOCAST, HINT_ALLY_FIGHTING, .touch = bloodlust)},
    &(const Behaviour){"Afzy", .parent = &swelling,
                       .spell = SPELL_OF("frenzy", SPELL_AUTOCAST, HINT_ALLY_FIGHTING, .touch = bloodlust)},
    SPELL("Auhf", "unholyfrenzy", SPELL_AT_WIDGET, HINT_ALLY_FIGHTING, .touch = unholy_frenzy),
    &(const Behaviour){"Absk", .buff.on[CLASH_DAMAGE] = suffer_more,
                       .spell = SPELL_OF("berserk", SPELL_INSTANT, HINT_FIGHTING, .touch = berserk)},
    SPELL("Aroa", "roar", AROUND_FRIENDS, HINT_ALLY_FIGHTING, .touch = roar),
    SPELL("ANbr", "battleroar", AROUND_FRIENDS, HINT_ALLY_FIGHTING, .touch = battle_roar),
    SPELL("ANht", "howlofterror", SPELL_SPREADS | SPELL_HOSTILE, HINT_ENEMY_CROWD, .touch = howl),
    SPELL("Arej", "rejuvination", SPELL_FRIENDLY, HINT_ALLY_HURT, .touch = rejuvenate, .helps = would_rejuvenate,
          .more_flags = aim_of_rejuvenation),
    &(const Behaviour){"AUfa", .parent = &frosty,
                       .spell = SPELL_OF("frostarmor", AT_FRIEND, HINT_ALLY_FIGHTING, .touch = frost_armor)},
    &(const Behaviour){"AUfu", .parent = &frosty,
                       .spell = SPELL_OF("frostarmor", AT_FRIEND | SPELL_AUTOCAST, HINT_ALLY_FIGHTING,
                                         .touch = frost_armor, .second_order = "frostarmoron")},
    NULL};
