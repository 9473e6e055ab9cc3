// Spells that keep damage off a unit, or share it out.
#include "sim/abilities/enchantments/enchantments.h"

// The data fields of Avatar, Anti-magic Shell, Mana Shield and Spirit Link.
enum { AVATAR_ARMOR, AVATAR_LIFE, AVATAR_DAMAGE };
enum { SHELL_SUMMON_DAMAGE, SHELL_STRENGTH = 2, SHELL_MANA_LOSS };
enum { DAMAGE_PER_MANA, ABSORBED_SHARE };
enum { LINKED_SHARE, LINKED_COUNT };
enum { VOODOO_PERIOD = SECOND / 4, BOLT_TIME = SECOND };

static bool bears_its_buff(const Unit *unit, const Ability *ability) {
    return unit_buff(unit, buff_type(ability, 0, NULL));
}
static void shed_curses(World *world, Unit *unit) { buffs_remove_flagged(world, unit, BUFF_CURSE, BUFF_POSITIVE); }

static void divine_shield(World *world, Cast *cast, Unit *unit) {
    shed_curses(world, unit);
    cast_enchant(world, cast, unit, BUFF_POSITIVE | BUFF_MAGIC, (Bonus){0}, CONDITION_INVULNERABLE);
}
static bool can_end_shield(const World *world, const Unit *unit, const Ability *ability) {
    return (world->content->constants.can_end_divine_shield || ability_datum(ability, 0) != 0) &&
           bears_its_buff(unit, ability);
}

// The new life is gained outright, rather than the unit's share of it.
static void avatar(World *world, Cast *cast, Unit *unit) {
    Buff buff = cast_buff(cast, BUFF_POSITIVE);
    buff.type_id = buff_type(&cast->ability, 0, "BHav");
    buff.conditions = CONDITION_MAGIC_IMMUNE;
    buff.bonus = (Bonus){.armor = cast_datum(cast, AVATAR_ARMOR),
                         .max_life = cast_datum(cast, AVATAR_LIFE),
                         .damage = cast_datum(cast, AVATAR_DAMAGE)};
    float lacking = unit_life_lacking(world, unit);
    shed_curses(world, unit);
    if (cast_give(world, cast, unit, buff))
        widget_set_life(world, &unit->widget, float_max(unit->widget.life.max - lacking, 1));
}
static void turn_to_stone(UNUSED World *world, Unit *unit, UNUSED Buff *buff) {
    look_set_tag(&unit->widget.look, "alternate", true);
}
static void turn_to_flesh(UNUSED World *world, Unit *unit, UNUSED const Buff *buff, UNUSED BuffEnd why) {
    look_set_tag(&unit->widget.look, "alternate", false);
}
static bool can_end_avatar(const World *world, const Unit *unit, const Ability *ability) {
    return world->content->constants.can_end_avatar && unit_buff(unit, buff_type(ability, 0, "BHav"));
}
static void end_avatar(World *world, Cast *cast) {
    buff_remove(world, cast->caster, buff_type(&cast->ability, 0, "BHav"));
}

// With a strength it is the second buff, which soaks up that much spell damage. With none it gives immunity.
static void shell(World *world, Cast *cast, Unit *unit) {
    Buff buff = cast_buff(cast, BUFF_POSITIVE | BUFF_MAGIC);
    buff.amount = cast_datum(cast, SHELL_STRENGTH);
    if (cast_is_hostile_to(cast, unit)) {
        if (unit->classes & CLASS_SUMMONED) cast_damage(world, cast, unit, cast_datum(cast, SHELL_SUMMON_DAMAGE));
        spell_give_mana(world, unit, -cast_datum(cast, SHELL_MANA_LOSS));
    }
    if (buff.amount > 0) {
        buff.type_id = cast_buff_id(cast, 1);
        buff.flags |= BUFF_DISPELLABLE;
    } else {
        buff.conditions = CONDITION_MAGIC_IMMUNE;
        shed_curses(world, unit);
    }
    cast_give(world, cast, unit, buff);
}

static void absorb(Clash *clash, float amount) {
    clash->damage.amount -= amount;
    clash->is_averted = clash->damage.amount <= 0;
}

static void soak(World *world, Unit *unit, UNUSED const Ability *cause, Clash *clash) {
    Buff *buff = buff_held(unit, clash->buff);
    if (!buff || buff->amount <= 0 || clash->shot || clash->damage.amount <= 0 || !damage_is_magic(clash->damage))
        return;
    float soaked = float_min(buff->amount, clash->damage.amount);
    buff->amount -= soaked;
    absorb(clash, soaked);
    if (buff->amount <= 0) buff_end(world, unit, buff, BUFF_REMOVED);
}

static uint32_t aim_of_shell(const AbilityLevel *level) { return level->range > 0 ? SPELL_AT_WIDGET : 0; }

static void mana_shield(World *world, Cast *cast, Unit *unit) {
    buff_apply(world, unit, cast_buff(cast, BUFF_POSITIVE), 0);
}

static void pay_in_mana(World *world, Unit *unit, const Ability *cause, Clash *clash) {
    const Ability *now = ability_held(unit, cause);
    const float *data = ability_level(now ? now : cause)->data;
    if (data[DAMAGE_PER_MANA] <= 0 || clash->damage.amount <= 0) return;
    float wanted = clash->damage.amount * float_clamp(data[ABSORBED_SHARE], 0, 1);
    float affordable = unit_mana(world, unit) * data[DAMAGE_PER_MANA];
    absorb(clash, float_min(wanted, affordable));
    spell_give_mana(world, unit, -wanted / data[DAMAGE_PER_MANA]);
    if (affordable <= wanted) buff_end(world, unit, clash->buff, BUFF_REMOVED);
}

static Refusal check_mana_shield(const World *world, const Cast *cast) {
    return cast->is_undo && !world->content->constants.can_end_mana_shield ? REFUSAL_NOT_NEEDED : ACCEPTED;
}

// The second buff marks the dancer, whom no other dance protects.
static void start_dance(World *world, Cast *cast) {
    Buff mark = cast_buff(cast, BUFF_POSITIVE);
    mark.type_id = buff_type(&cast->ability, 1, "BOvc");
    Time duration = cast_duration(world, cast, cast->caster);
    cast_channel(world, cast, 0, duration ? duration : FOREVER);
    buff_apply(world, cast->caster, mark, 0);
}

static Time dance(World *world, Cast *cast) {
    Buff buff = cast_buff(cast, BUFF_POSITIVE | BUFF_AURA);
    buff.conditions = CONDITION_INVULNERABLE;
    IdArray near = cast_collect(world, cast, cast->origin, cast->level->area);
    array_each (id, &near) {
        Unit *unit = world_unit(world, *id);
        if (unit && !unit_buff(unit, buff_type(&cast->ability, 1, "BOvc")))
            buff_apply(world, unit, buff, VOODOO_PERIOD + STEP_TIME);
    }
    array_free(&near);
    return VOODOO_PERIOD;
}

static void end_dance(World *world, Cast *cast, UNUSED bool was_completed) {
    if (cast->caster) buff_remove(world, cast->caster, buff_type(&cast->ability, 1, "BOvc"));
}

static bool is_unlinked(UNUSED const World *world, const Cast *cast, const Unit *unit) {
    return !bears_its_buff(unit, &cast->ability);
}

static void link_spirits(World *world, Cast *cast) {
    Unit *previous = cast->caster,
         *next = cast->unit ? cast->unit : cast_nearest_fitting(world, cast, cast->point, is_unlinked);
    for (int32_t left = cast_count(cast, LINKED_COUNT); left > 0 && next; left--) {
        art_bolt(world, cast_art(cast), 0, &previous->widget, &next->widget, BOLT_TIME);
        cast_flash(world, cast, TARGET_ART, &next->widget);
        if (!cast_give(world, cast, next, cast_buff(cast, BUFF_BLESSING))) return;
        previous = next;
        next = cast_nearest_fitting(world, cast, cast->point, is_unlinked);
    }
}

// A share never kills: the link breaks instead.
static void take_share(World *world, Unit *unit, Damage damage, Rawcode link) {
    float spare = widget_life(world, &unit->widget) - 1;
    if (damage.amount >= spare) buff_remove(world, unit, link);
    damage.amount = float_min(damage.amount, spare);
    if (damage.amount > 0) damage_deal(world, damage, &unit->widget);
}

static void share(World *world, Unit *unit, const Ability *cause, Clash *clash) {
    Damage damage = clash->damage;
    if (damage.damage_type == DAMAGE_SPIRIT_LINK || damage.amount <= 0) return;
    IdArray others = {0};
    pool_each (other, &world->units)
        if (other != unit && unit_buff(other, clash->buff->type_id) && unit_is_present(other) &&
            player_is_ally(unit->owner, other->owner))
            array_push(&others, other->widget.id);
    float each = damage.amount * float_clamp(ability_datum(cause, LINKED_SHARE), 0, 1) / (float)(others.count + 1);
    clash->damage.amount -= each * (float)others.count;
    const Constants *constants = &world->content->constants;
    damage.amount = each * constants->damage_bonus[damage.attack_type][unit->stats.defense_type] *
                    (damage.damage_type == DAMAGE_NORMAL ? armor_factor(constants, unit->stats.armor) : 1);
    damage.attack_type = ATTACK_CHAOS;
    damage.damage_type = DAMAGE_SPIRIT_LINK;
    array_each (id, &others) take_share(world, world_unit(world, *id), damage, clash->buff->type_id);
    array_free(&others);
}

static const Behaviour anti_magic = {.buff.on[CLASH_DAMAGE] = soak};

const Behaviour *const shield_behaviours[] = {
    SPELL("AHds", "divineshield", SPELL_NO_POINT, HINT_IN_DANGER, .touch = divine_shield, .undo = cast_undo_buff,
          .is_on = can_end_shield),
    &(const Behaviour){"AHav", .buff = {.begin = turn_to_stone, .end = turn_to_flesh},
                       .spell = SPELL_OF("avatar", .hint = HINT_FIGHTING, .touch = avatar, .undo = end_avatar,
                                         .is_on = can_end_avatar)},
    &(const Behaviour){"Aams", .parent = &anti_magic,
                       .spell = SPELL_OF("antimagicshell", SPELL_AT_WIDGET, HINT_ALLY_FIGHTING, .touch = shell)},
    &(const Behaviour){
        "Aami", .parent = &anti_magic,
        .spell = SPELL_OF("antimagicshell", .hint = HINT_FIGHTING, .touch = shell, .more_flags = aim_of_shell)},
    &(const Behaviour){"ANms", .hear[MOMENT_REMOVED] = ability_lose_buff, .buff.on[CLASH_DAMAGE] = pay_in_mana,
                       .spell = SPELL_OF("manashieldon", SPELL_INSTANT, HINT_FIGHTING, .touch = mana_shield,
                                         .check = check_mana_shield, .undo = cast_undo_buff)},
    SPELL("AOvd", "voodoo", SPELL_CHANNELS | SPELL_FRIENDLY, HINT_FIGHTING, .effect = start_dance, .tick = dance,
          .end = end_dance),
    &(const Behaviour){
        "Aspl", .buff.on[CLASH_DAMAGE] = share,
        .spell = SPELL_OF("spiritlink", SPELL_AT_WIDGET | SPELL_FRIENDLY, HINT_ALLY_FIGHTING, .effect = link_spirits)},
    NULL};
