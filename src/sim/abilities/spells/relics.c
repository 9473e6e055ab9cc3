// Items whose powers are each of their own kind.
#include "sim/abilities/spells/parts.h"
#include "sim/items/drops.h"

static bool parry_when_ready(World *world, Unit *unit, const Ability *ability) {
    if (cooldown_left(world, unit, ability->type_id) || !ability_is_usable(world, unit, ability)) return false;
    float cooldown = spell_terms(unit, ability->type, ability->level).cooldown;
    cooldown_start(world, unit, ability->type_id, time_from_seconds(cooldown));
    art_flash(world, &ability->type->art, CASTER_ART, &unit->widget, unit_position(unit));
    return true;
}

static void lend_shield(World *world, Cast *cast, Unit *unit) {
    buff_apply(world, unit, cast_buff(cast, BUFF_POSITIVE), cast_duration(world, cast, unit));
}

// Only a unit that bears the buff is shielded, and only once.
static bool parry_once(World *world, Unit *unit, const Ability *cause) {
    return buff_remove(world, unit, buff_type(cause, 0, NULL));
}

static const Behaviour spell_shield = {"ANss", ABILITY_PASSIVE, .blocks_spell = parry_when_ready};
static const Behaviour rune_of_shielding = {
    "ANse", .blocks_spell = parry_once,
    .spell = SPELL_OF("spellshieldaoe", SPELL_SPREADS | SPELL_FRIENDLY, .touch = lend_shield)};

static bool has_skills(UNUSED const World *world, UNUSED const Cast *cast, const Unit *unit) {
    for (int32_t i = 0; i < unit->type->hero_abilities.count; i++)
        if (unit_ability(unit, unit->type->hero_abilities.items[i])) return unit->hero.level;
    return false;
}

static void retrain(World *world, UNUSED Cast *cast, Unit *unit) {
    RawcodeList skills = unit->type->hero_abilities;
    for (int32_t i = 0; i < skills.count && unit->hero.level; i++) {
        const Ability *skill = unit_ability(unit, skills.items[i]);
        if (!skill) continue;
        // Retraining is no way round a cooldown.
        Time waiting = cooldown_left(world, unit, skill->type_id);
        unit->hero.skill_points = int_add_saturating(unit->hero.skill_points, skill->level);
        unit_remove_ability(world, unit, skills.items[i]);
        cooldown_start(world, unit, skills.items[i], waiting);
    }
}

static void grant_upgrade(World *world, Cast *cast) {
    for (int32_t i = 0; i < cast->level->units.count; i++) {
        Rawcode upgrade = cast->level->units.items[i];
        player_set_researched(world, cast->player, upgrade,
                              int_add_saturating(player_tech(cast->player, upgrade).researched, cast_count(cast, 0)));
    }
}

static void change_hour(World *world, Cast *cast) {
    daylight_pretend(world, cast_datum(cast, 0) + cast_datum(cast, 1) / 60, cast_whole_duration(cast));
}

enum { BLIGHT_GROWTH, BLIGHT_IS_MADE };

static void start_blight(World *world, Cast *cast) { cast_linger(world, cast, 0, FOREVER); }

// The cast's `amount` is the radius so far.
static Time spread_blight(World *world, Cast *cast) {
    Box bounds = world_bounds(world);
    float growth = cast_datum(cast, BLIGHT_GROWTH),
          area = float_min(cast->level->area, vec2_distance(bounds.min, bounds.max));
    cast->amount = growth >= 1 ? float_min(cast->amount + growth, area) : area;
    blight_set(world, box_around(cast->point, cast->amount), cast->amount, cast_datum(cast, BLIGHT_IS_MADE) != 0);
    return cast->amount < area ? period_from_seconds(cast->level->duration) : 0;
}

static Refusal check_item(UNUSED const World *world, const Cast *cast) {
    return widget_as(cast->target, KIND_ITEM) ? ACCEPTED : REFUSAL_BAD_TARGET;
}

static void exchange_item(World *world, Cast *cast) {
    Item *item = widget_as(cast->target, KIND_ITEM);
    const ItemType *type = item ? drops_choose(world, (ItemFilter){ITEM_ANY, .level = item->type->level}) : NULL;
    if (!type) return;
    item_remove(world, item);
    item_create(world, type, cast->point);
}

const Behaviour *const relic_spells[] = {
    &spell_shield,
    &rune_of_shielding,
    SPELL("Aret", NULL, .touch = retrain, .helps = has_skills),
    SPELL("AIgl", NULL, .effect = grant_upgrade),
    SPELL("AIct", NULL, .effect = change_hour),
    SPELL("Ablp", "blight", SPELL_AT_POINT | SPELL_SPREADS, .effect = start_blight, .tick = spread_blight),
    SPELL("AIri", NULL, SPELL_AT_WIDGET, .effect = exchange_item, .check = check_item),
    NULL};
