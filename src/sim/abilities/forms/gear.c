// Abilities that change what a unit fights with: a tree for a club, and better versions of a hero's skills.
#include "sim/abilities/summons/parts.h"

enum { ATTACH_DELAY, BARE_WEAPON = 2, CLUB_WEAPON, MOST_STRIKES };
enum { SPEED_SHARE, DAMAGE_BONUS, FIRST_SWAP, SWAP_COUNT = 4 };
enum { TREE_SEARCH = 300 };

static uint8_t weapon_bit(const Ability *ability, int32_t field) {
    return (uint8_t)(1 << int_clamp(float_to_int(ability_datum(ability, field)), 0, WEAPON_COUNT - 1));
}

static void choose_weapon(const Unit *unit, const Ability *ability, UnitStats *stats) {
    if (unit_buff(unit, buff_type(ability, 0, NULL)))
        stats->weapons_enabled =
            (stats->weapons_enabled & ~weapon_bit(ability, BARE_WEAPON)) | weapon_bit(ability, CLUB_WEAPON);
    else
        stats->weapons_enabled &= ~weapon_bit(ability, CLUB_WEAPON);
}

static void reach_for_tree(World *world, Cast *cast) {
    cast_channel(world, cast, time_from_seconds(cast_datum(cast, ATTACH_DELAY)), FOREVER);
}

// Its buff's amount is the strikes that the club has left; none for no limit.
static Time pull_up_tree(World *world, Cast *cast) {
    if (!cast->caster || !widget_is_present(cast->target)) return 0;
    Buff club = cast_buff(cast, BUFF_POSITIVE);
    club.amount = cast_datum(cast, MOST_STRIKES);
    buff_apply(world, cast->caster, club, time_from_seconds(cast->level->duration));
    widget_kill(world, cast->target, cast->caster);
    return 0;
}

static void show_club(UNUSED World *world, Unit *unit, UNUSED Buff *buff) {
    look_set_tag(&unit->widget.look, "upgrade", true);
}

static void hide_club(UNUSED World *world, Unit *unit, UNUSED const Buff *buff, UNUSED BuffEnd why) {
    look_set_tag(&unit->widget.look, "upgrade", false);
}

static void wear_out(World *world, Unit *unit, const Ability *cause, UNUSED Clash *clash) {
    Buff *club = unit_buff(unit, buff_type(cause, 0, NULL));
    if (club && club->amount > 0 && --club->amount <= 0) buff_end(world, unit, club, BUFF_EXPIRED);
}

static bool choose_tree(const World *world, Cast *cast) {
    if (unit_buff(cast->caster, buff_type(&cast->ability, 0, NULL)) || unit_idle_time(world, cast->caster) == 0)
        return false;
    IdArray near = cast_collect(world, cast, cast->origin, TREE_SEARCH);
    const Widget *nearest = NULL;
    array_each (id, &near) {
        const Widget *tree = world_widget(world, *id);
        if (!nearest || unit_gap(cast->caster, tree) < unit_gap(cast->caster, nearest)) nearest = tree;
    }
    array_free(&near);
    if (nearest) cast_aim(cast, nearest, cast->point);
    return nearest;
}

// Each level lists pairs of an ability and what it becomes.
static Rawcode upgraded(const AbilityType *engineering, int32_t levels, Rawcode skill) {
    for (int32_t i = 0; i < int_min(levels, engineering->level_count); i++)
        for (int32_t field = FIRST_SWAP; field < FIRST_SWAP + SWAP_COUNT; field++) {
            Rawcode better = level_id(&engineering->levels[i], field, 1);
            if (!better || level_id(&engineering->levels[i], field, 0) != skill) continue;
            skill = better;
            break;
        }
    return skill;
}

Rawcode hero_upgraded_skill(const Unit *hero, Rawcode skill) {
    const Ability *engineering = unit_ability_coded(hero, RAWCODE("ANeg"));
    return engineering ? upgraded(engineering->type, float_to_int(engineering->tally), skill) : skill;
}

// A skill keeps its level, its cooldown and its place.
static void swap_skills(World *world, Unit *hero, const AbilityType *engineering, int32_t from, int32_t to) {
    RawcodeList skills = hero->type->hero_abilities;
    for (int32_t i = 0; i < skills.count; i++) {
        Rawcode old = upgraded(engineering, from, skills.items[i]), new = upgraded(engineering, to, skills.items[i]);
        Ability *skill = unit_ability(hero, old);
        if (!skill || skill->type == engineering || unit_ability(hero, new) || !content_ability(world->content, new))
            continue;
        cooldown_start(world, hero, new, cooldown_left(world, hero, old));
        skill->type_id = new;
        ability_link(world, skill);
    }
}

// Its tally is the level that the skills have been brought to.
static void engineer(World *world, Unit *hero, Ability *ability) {
    swap_skills(world, hero, ability->type, float_to_int(ability->tally), ability->level);
    ability->tally = (float)ability->level;
}

static void dismantle(World *world, Unit *hero, Ability *ability) {
    if (!unit_ability(hero, ability->type_id)) swap_skills(world, hero, ability->type, float_to_int(ability->tally), 0);
}

static void add_tuning(UNUSED const Unit *unit, const Ability *ability, UnitStats *stats) {
    stats->speed_factor += ability_datum(ability, SPEED_SHARE);
    stats->damage_bonus += ability_datum(ability, DAMAGE_BONUS);
}

const Behaviour *const gear_behaviours[] = {
    &(const Behaviour){"Agra", .add_stats = choose_weapon,
                       .buff = {.begin = show_club, .end = hide_club, .on[CLASH_LANDED] = wear_out},
                       .spell = SPELL_OF("grabtree", SPELL_AT_WIDGET | SPELL_CHANNELS | SPELL_NO_POINT, HINT_ALWAYS,
                                         .effect = reach_for_tree, .tick = pull_up_tree, .choose = choose_tree)},
    &(const Behaviour){
        "ANeg", ABILITY_PASSIVE,
        .hear = {[MOMENT_INIT] = engineer, [MOMENT_LEVEL_CHANGED] = engineer, [MOMENT_REMOVED] = dismantle},
        .add_stats = add_tuning},
    NULL};
