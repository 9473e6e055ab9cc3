// The orbs of items, and the attacks that steal life or mana.
#include "sim/abilities/attacks/attacks.h"
#include "sim/abilities/casting/parts.h"

// The data fields of orbs, of Feedback, and of the potion of vampirism.
enum { DAMAGE_BONUS, CHANCE_ON_UNITS, CHANCE_ON_HEROES, CHANCE_ON_SUMMONS, ENABLED_WEAPON, ARMOR_LOSS = 1 };
enum { UNIT_MANA, UNIT_RATIO, HERO_MANA, HERO_RATIO, SUMMON_DAMAGE };
enum { LIFE_STOLEN = 1, IS_FLAT };

// The weapon that an orb enables is the one that lets a melee hero hit flyers.
static void add_orb(UNUSED const Unit *unit, const Ability *ability, UnitStats *stats) {
    int32_t weapon = float_to_int(ability_datum(ability, ENABLED_WEAPON));
    stats->damage_bonus += ability_datum(ability, DAMAGE_BONUS);
    if (weapon >= 1 && weapon <= WEAPON_COUNT) stats->weapons_enabled |= 1 << (weapon - 1);
}

static void scorch(World *world, Unit *unit, const Ability *ability, Clash *clash) {
    const AbilityLevel *level = ability_level(ability);
    attack_flash(world, unit, ability, clash);
    if (level->area <= 0) return;
    IdArray near = {0};
    targets_collect(world, level->targets | TARGET_ENEMY, unit->owner, unit, clash->target->position, level->area,
                    &near);
    array_each (id, &near) {
        Unit *other = world_unit(world, *id);
        if (other && other != clash->victim) attack_deal_extra(world, unit, other, level->data[DAMAGE_BONUS]);
    }
    array_free(&near);
}

static void chill(World *world, Unit *unit, const Ability *ability, Clash *clash) {
    attack_flash(world, unit, ability, clash);
    unit_chill(world, clash->victim, ability, unit);
}

static void afflict(World *world, Unit *unit, const Ability *ability, Clash *clash, Bonus bonus, uint32_t conditions) {
    Buff buff = buff_from(ability, unit, BUFF_CURSE);
    buff.bonus = bonus;
    buff.conditions = conditions;
    attack_flash(world, unit, ability, clash);
    Time duration = buff_duration(world, ability, clash->victim);
    if (duration) buff_apply(world, clash->victim, buff, duration);
}

static void corrupt(World *world, Unit *unit, const Ability *ability, Clash *clash) {
    afflict(world, unit, ability, clash, (Bonus){.armor = -ability_datum(ability, ARMOR_LOSS)}, 0);
}
static void freeze(World *world, Unit *unit, const Ability *ability, Clash *clash) {
    afflict(world, unit, ability, clash, (Bonus){0}, CONDITION_FROZEN);
}

// False when the tables lack it, or it is not built. An orb of spells cannot hold another.
static bool find_inner(const World *world, const Ability *orb, Ability *inner) {
    RawcodeList held = ability_level(orb)->units;
    *inner = (Ability){.type_id = held.count ? held.items[0] : 0, .level = 1};
    return ability_link(world, inner) && inner->behaviour && inner->behaviour != orb->behaviour;
}

static bool rides(const Ability *inner) { return clashes_heard(inner->behaviour, false) >> CLASH_LAUNCH & 1; }

static bool is_lucky(World *world, const Ability *orb, const Unit *victim) {
    int32_t field = victim->type->is_hero              ? CHANCE_ON_HEROES
                    : victim->classes & CLASS_SUMMONED ? CHANCE_ON_SUMMONS
                                                       : CHANCE_ON_UNITS;
    return random_fraction(&world->random) * 100 < ability_datum(orb, field);
}

// An attack modifier in the orb rides with the shot. Any other spell is cast when it hits.
static void load_spell(World *world, Unit *unit, const Ability *ability, Clash *clash) {
    Ability inner;
    attack_join(world, unit, ability, clash);
    if (!clash->is_averted && find_inner(world, ability, &inner) && rides(&inner) &&
        attack_admits(world, unit, &inner, clash) && !unit_has(unit, CONDITION_ILLUSION) &&
        is_lucky(world, ability, clash->victim))
        array_push(&clash->shot->riders, (Rider){inner, false});
}

static void release_spell(World *world, Unit *unit, const Ability *ability, Clash *clash) {
    Ability inner;
    if (!find_inner(world, ability, &inner) || rides(&inner) || !inner.spell || spell_flags(&inner) & SPELL_CHANNELS ||
        !unit_is_alive(unit) || !unit_is_alive(clash->victim) || !is_lucky(world, ability, clash->victim))
        return;
    Cast cast = cast_of(unit, &inner);
    uint32_t aims = spell_flags(&inner) & SPELL_AIMED;
    if (aims) cast_aim(&cast, aims & SPELL_AT_WIDGET ? clash->target : NULL, clash->target->position);
    if (cast_check_aim(world, &cast) == ACCEPTED) cast_work(world, &cast);
    array_free(&cast.touched);
}

static void steal_life(World *world, Unit *unit, const Ability *ability, Clash *clash) {
    attack_leech(world, unit, &ability->type->art, clash, clash->dealt * ability_datum(ability, 0));
}

static void drink_potion(World *world, Cast *cast, Unit *unit) {
    Buff buff = buff_from(&cast->ability, unit, BUFF_BLESSING);
    buff.bonus.damage = cast_datum(cast, DAMAGE_BONUS);
    buff_apply(world, unit, buff, cast_duration(world, cast, unit));
}

static void steal_by_potion(World *world, Unit *unit, const Ability *cause, Clash *clash) {
    float amount = ability_datum(cause, LIFE_STOLEN) * (ability_datum(cause, IS_FLAT) != 0 ? 1 : clash->dealt);
    if (attack_admits(world, unit, cause, clash)) attack_leech(world, unit, &cause->type->art, clash, amount);
}

static void burn_mana(World *world, Unit *unit, const Ability *ability, Clash *clash) {
    Unit *victim = clash->victim;
    if (victim->stats.is_magic_immune) return;
    bool is_hero = victim->type->is_hero;
    float burned = -spell_give_mana(world, victim, -ability_datum(ability, is_hero ? HERO_MANA : UNIT_MANA));
    clash->damage.amount += burned * ability_datum(ability, is_hero ? HERO_RATIO : UNIT_RATIO);
    if (victim->classes & CLASS_SUMMONED) clash->damage.amount += ability_datum(ability, SUMMON_DAMAGE);
    if (burned > 0) attack_flash(world, unit, ability, clash);
}

static void teach_damage(World *world, Cast *cast, Unit *unit) {
    for (int32_t i = 0; i < WEAPON_COUNT; i++) {
        int32_t *base = &unit->base.weapons[i].damage.base;
        *base = int_add_saturating(*base, cast_count(cast, 0));
    }
    unit_refresh(world, unit);
}

static const Behaviour orb = {.hear = {[MOMENT_PULSE] = ability_wear_art, [MOMENT_REMOVED] = ability_shed_art},
                              .add_stats = add_orb,
                              .on[CLASH_LAUNCH] = attack_join};

const Behaviour *const orb_behaviours[] = {
    PASSIVE_ORB("AIfb", &orb, .on[CLASH_HIT] = scorch), PASSIVE_ORB("AIob", &orb, .on[CLASH_HIT] = chill),
    // What these two do besides is another ability of the same item.
    PASSIVE_ORB("AIlb", &orb, .on[CLASH_HIT] = attack_flash), PASSIVE_ORB("AIpb", &orb, .on[CLASH_HIT] = attack_flash),
    PASSIVE_ORB("AIcb", &orb, .on[CLASH_IMPACT] = corrupt), PASSIVE_ORB("AIzb", &orb, .on[CLASH_HIT] = freeze),
    PASSIVE_ORB("AIsb", &orb, .on[CLASH_LAUNCH] = load_spell, .on[CLASH_HIT] = release_spell),
    PASSIVE_ORB("AIva", .on[CLASH_LAUNCH] = attack_join, .on[CLASH_HIT] = steal_life),
    PASSIVE_ORB("Afbk", .on[CLASH_LAUNCH] = attack_join, .on[CLASH_IMPACT] = burn_mana),
    &(const Behaviour){"AIpv", .buff.on[CLASH_HIT] = steal_by_potion,
                       .spell = SPELL_OF(NULL, .hint = HINT_FIGHTING, .touch = drink_potion)},
    SPELL("AIaa", NULL, .touch = teach_damage), NULL};
