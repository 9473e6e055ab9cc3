#include "sim/world.h"

enum { MAX_ATTRIBUTE = 100000000 };

SCHEMA(hero_schema, Hero, FIELD(Hero, level, UP_TO(1 << 30)), FIELD(Hero, experience),
       FIELD(Hero, skill_points, COUNTER), FIELD(Hero, extra_attributes, COUNTER),
       FIELD(Hero, name_index, UP_TO(1 << 30)), FIELD(Hero, name, .local = true), FIELD(Hero, experience_is_suspended));

void hero_init(World *world, Unit *unit) {
    if (!unit->type->is_hero) return;
    unit->hero = (Hero){
        .level = 1, .skill_points = 1, .name_index = random_below(&world->random, unit->type->proper_names.count)};
}

const char *hero_name(const Unit *unit) {
    TextList names = unit->type->proper_names;
    if (unit->hero.name) return unit->hero.name;
    return unit->hero.level && unit->hero.name_index < names.count ? names.items[unit->hero.name_index] : "";
}

static int32_t attribute_by_level(const Unit *unit, Attribute attribute) {
    // The small addend keeps 2.7 * 10 from falling short of 27.
    float gained = unit->type->attributes_per_level[attribute] * (float)(unit->hero.level - 1) + 0.001F;
    return int_clamp((int64_t)unit->type->attributes[attribute] + float_to_int(gained), -MAX_ATTRIBUTE, MAX_ATTRIBUTE);
}

int32_t hero_base_attribute(const Unit *unit, Attribute attribute) {
    return unit->hero.level ? int_max(attribute_by_level(unit, attribute) + unit->hero.extra_attributes[attribute], 0)
                            : 0;
}

// A hero gains the life and mana that new attributes give outright, rather than its share of them.
static void grow(World *world, Unit *unit) {
    Gauge *life = &unit->widget.life, *mana = &unit->mana;
    float missing_life = life->max - gauge_read(life, world->time),
          missing_mana = mana->max - gauge_read(mana, world->time);
    unit_refresh(world, unit);
    if (!unit_is_alive(unit)) return;
    gauge_write(life, world->time, float_max(life->max - missing_life, gauge_read(life, world->time)));
    gauge_write(mana, world->time, float_max(mana->max - missing_mana, gauge_read(mana, world->time)));
}

void hero_set_base_attribute(World *world, Unit *unit, Attribute attribute, int32_t value) {
    if (!unit->hero.level) return;
    unit->hero.extra_attributes[attribute] = int_clamp(value, 0, MAX_ATTRIBUTE) - attribute_by_level(unit, attribute);
    grow(world, unit);
}

static int32_t experience_for(const World *world, int32_t level) {
    return level_table_at(world->content->constants.experience_needed, level);
}

// Scripts hear of a jump of several levels once.
static void reach(World *world, Unit *unit, int32_t level, int32_t experience) {
    Hero *hero = &unit->hero;
    hero->experience = int_max(hero->experience, experience);
    if (level <= hero->level) return;
    hero->skill_points = int_add_saturating(hero->skill_points, level - hero->level);
    hero->level = level;
    grow(world, unit);
    world_emit(world, &(Event){EVENT_HERO_LEVEL, .subject = &unit->widget});
}

void hero_set_experience(World *world, Unit *unit, int32_t experience) {
    int32_t level = unit->hero.level, top = world->content->constants.max_hero_level;
    if (!level || unit->hero.experience_is_suspended) return;
    while (level < top && experience >= experience_for(world, level + 1)) level++;
    reach(world, unit, level, int_min(experience, experience_for(world, top)));
}

void hero_add_experience(World *world, Unit *unit, int32_t amount) {
    Hero *hero = &unit->hero;
    int32_t total = int_add_saturating(hero->experience, amount);
    if (amount >= 0)
        hero_set_experience(world, unit, total);
    else if (!hero->experience_is_suspended)
        hero->experience = int_max(total, 0);
}

void hero_raise_to_level(World *world, Unit *unit, int32_t level) {
    level = int_min(level, world->content->constants.max_hero_level);
    if (unit->hero.level) reach(world, unit, level, experience_for(world, level));
}

int64_t hero_level_needed(const World *world, const AbilityType *skill, int32_t skill_level) {
    int32_t skip = skill->level_skip ? skill->level_skip : world->content->constants.hero_ability_level_skip;
    return skill->required_level + (int64_t)skip * (skill_level - 1);
}

// Takes one level off the skill that needs the highest hero level, if that is too high or points are owed.
static bool unlearn_one(World *world, Unit *unit) {
    const Ability *hardest = NULL;
    for (int32_t i = 0; i < unit->type->hero_abilities.count; i++) {
        const Ability *skill = unit_ability(unit, hero_upgraded_skill(unit, unit->type->hero_abilities.items[i]));
        if (skill && (!hardest || hero_level_needed(world, skill->type, skill->level) >=
                                      hero_level_needed(world, hardest->type, hardest->level)))
            hardest = skill;
    }
    if (!hardest ||
        (unit->hero.skill_points >= 0 && hero_level_needed(world, hardest->type, hardest->level) <= unit->hero.level))
        return false;
    if (hardest->level == 1)
        unit_remove_ability(world, unit, hardest->type_id);
    else
        unit_set_ability_level(world, unit, hardest->type_id, hardest->level - 1);
    return true;
}

bool hero_strip_levels(World *world, Unit *unit, int32_t levels) {
    Hero *hero = &unit->hero;
    if (hero->level <= 1 || levels == 0) return false;
    levels = levels < 0 ? hero->level - 1 : int_min(levels, hero->level - 1);
    hero->level -= levels;
    hero->experience = experience_for(world, hero->level);
    hero->skill_points -= levels;
    while (unlearn_one(world, unit)) hero->skill_points++;
    hero->skill_points = int_max(hero->skill_points, 0);
    unit_refresh(world, unit);
    return true;
}

bool hero_add_skill_points(World *world, Unit *unit, int32_t points) {
    int32_t learnable = 0, before = unit->hero.skill_points;
    for (int32_t i = 0; unit->hero.level && i < unit->type->hero_abilities.count; i++) {
        const AbilityType *skill = content_ability(world->content, unit->type->hero_abilities.items[i]);
        const Ability *known = skill ? unit_ability(unit, hero_upgraded_skill(unit, skill->row.id)) : NULL;
        if (skill) learnable += skill->level_count - (known ? known->level : 0);
    }
    unit->hero.skill_points = int_clamp((int64_t)before + points, 0, int_max(learnable, before));
    return unit->hero.skill_points != before;
}

// The level that the skill would reach, or zero when the hero cannot learn it now.
static int32_t next_skill_level(const World *world, const Unit *unit, Rawcode ability) {
    const AbilityType *skill = content_ability(world->content, ability);
    if (!skill || unit->hero.skill_points < 1 || !unit_has_built_in(unit, BUILT_IN_HERO) ||
        !rawcodes_contain(unit->type->hero_abilities, ability))
        return 0;
    const Ability *known = unit_ability(unit, hero_upgraded_skill(unit, ability));
    int32_t level = known ? known->level + 1 : 1;
    return level <= skill->level_count && unit->hero.level >= hero_level_needed(world, skill, level) ? level : 0;
}

// The skill of its type that the id is, or is an upgrade of.
static Rawcode listed_skill(const Unit *unit, Rawcode id) {
    RawcodeList skills = unit->type->hero_abilities;
    for (int32_t i = 0; i < skills.count; i++)
        if (hero_upgraded_skill(unit, skills.items[i]) == id) return skills.items[i];
    return id;
}

bool hero_learn(World *world, Unit *unit, Rawcode ability) {
    ability = listed_skill(unit, ability);
    int32_t level = next_skill_level(world, unit, ability);
    if (!level) return false;
    if (content_ability(world->content, hero_upgraded_skill(unit, ability)))
        ability = hero_upgraded_skill(unit, ability);
    unit->hero.skill_points--;
    unit_add_ability(world, unit, content_ability(world->content, ability));
    unit_set_ability_level(world, unit, ability, level);
    world_emit(world, &(Event){EVENT_HERO_SKILL, .subject = &unit->widget, .code = (int32_t)ability, .level = level});
    return true;
}

static void learn_as_ordered(World *world, Unit *unit, const Order *order) {
    hero_learn(world, unit, (Rawcode)order->id);
}

Refusal plan_hero_order(const World *world, const Unit *unit, Plan *plan) {
    Rawcode skill = listed_skill(unit, (Rawcode)plan->order.id);
    if (!unit->hero.level || plan->order.aim != AIM_NONE || !rawcodes_contain(unit->type->hero_abilities, skill))
        return REFUSAL_UNKNOWN_ORDER;
    if (!next_skill_level(world, unit, skill)) return REFUSAL_NO_SKILL_POINT;
    if (!player_tech(unit->owner, skill).is_available) return REFUSAL_REQUIREMENT;
    plan->at_once = learn_as_ordered;
    return ACCEPTED;
}

bool hero_revive(World *world, Unit *unit, Vec2 position) {
    const Constants *constants = &world->content->constants;
    if (!unit_is_hero(unit) || !unit->widget.is_dead || unit->widget.is_removed) return false;
    unit_revive(world, unit, position);
    gauge_write(&unit->widget.life, world->time, float_max(unit->widget.life.max * constants->revive_life_factor, 1));
    unit_set_mana(world, unit,
                  unit->type->start_mana * constants->revive_start_mana_factor +
                      unit->mana.max * constants->revive_mana_factor);
    world_emit(world, &(Event){EVENT_HERO_REVIVED, .subject = &unit->widget});
    return true;
}
