#include "natives/native.h"

// Retail treats the change as permanent either way.
void generic_set_attribute(World *world, Variant attribute, Unit *hero, int32_t value, UNUSED bool permanent) {
    hero_set_base_attribute(world, hero, attribute, value);
}
VARIANT(SetHeroStr, set_attribute, handle, STRENGTH);
VARIANT(SetHeroAgi, set_attribute, handle, AGILITY);
VARIANT(SetHeroInt, set_attribute, handle, INTELLIGENCE);

int32_t generic_attribute(Variant attribute, Unit *hero, bool with_bonuses) {
    return with_bonuses ? hero->stats.attributes[attribute] : hero_base_attribute(hero, attribute);
}
VARIANT(GetHeroStr, attribute, handle, STRENGTH);
VARIANT(GetHeroAgi, attribute, handle, AGILITY);
VARIANT(GetHeroInt, attribute, handle, INTELLIGENCE);

int32_t native_GetHeroLevel(Unit *hero) { return hero->hero.level; }
int32_t native_GetHeroXP(Unit *hero) { return hero->hero.experience; }
int32_t native_GetHeroSkillPoints(Unit *hero) { return hero->hero.skill_points; }
const char *native_GetHeroProperName(Unit *hero) { return hero->hero.level ? hero_name(hero) : NULL; }
void native_SuspendHeroXP(Unit *hero, bool suspended) { hero->hero.experience_is_suspended = suspended; }
bool native_IsSuspendedXP(Unit *hero) { return hero->hero.experience_is_suspended; }

void native_SetHeroLevel(World *world, Unit *hero, int32_t level, bool show_effect) {
    int32_t before = hero->hero.level;
    hero_raise_to_level(world, hero, level);
    if (show_effect && hero->hero.level > before) hero_show_new_level(world, hero);
}
void native_SetHeroXP(World *world, Unit *hero, int32_t experience, bool show_effect) {
    int32_t before = hero->hero.level;
    hero_set_experience(world, hero, experience);
    if (show_effect && hero->hero.level > before) hero_show_new_level(world, hero);
}

void native_AddHeroXP(World *world, Unit *hero, int32_t experience, bool show_effect) {
    int32_t before = hero->hero.level;
    hero_add_experience(world, hero, experience);
    if (show_effect && hero->hero.level > before) hero_show_new_level(world, hero);
}

bool native_UnitStripHeroLevel(World *world, Unit *hero, int32_t levels) {
    return hero_strip_levels(world, hero, levels);
}
bool native_UnitModifySkillPoints(World *world, Unit *hero, int32_t points) {
    return hero_add_skill_points(world, hero, points);
}
void native_SelectHeroSkill(World *world, Unit *hero, Rawcode ability) { hero_learn(world, hero, ability); }
bool native_ReviveHero(World *world, Unit *hero, Vec2 position, bool show_effect) {
    bool is_revived = hero_revive(world, hero, position);
    if (is_revived && show_effect) hero_show_revival(world, hero);
    return is_revived;
}
bool native_ReviveHeroLoc(World *world, Unit *hero, Location *at, bool show_effect) {
    return native_ReviveHero(world, hero, at->point, show_effect);
}
