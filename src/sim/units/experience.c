// Who gains how much experience from a kill.
#include "sim/world.h"

typedef Array(Unit *) Heroes;

static double kill_worth(const Constants *constants, const Unit *victim, const Unit *killer) {
    int32_t level = victim->hero.level ? victim->hero.level : victim->type->level;
    bool involves_building = victim->type->is_building || killer->type->is_building;
    if (level < 1 || (involves_building && !constants->building_kills_give_experience)) return 0;
    double worth =
        level_table_at(victim->hero.level ? constants->hero_kill_experience : constants->unit_kill_experience, level);
    return victim->classes & CLASS_SUMMONED ? worth * constants->summoned_kill_factor : worth;
}

void hero_mark_slot(World *world, const Unit *unit) {
    int32_t slot = id_slot(unit->widget.id);
    world->hero_slots[slot / 64] |= (uint64_t)unit->type->is_hero << slot % 64;
}

static bool takes_share(const Constants *constants, const Unit *unit) {
    bool is_split = unit->confinement.is_confined && !unit->confinement.keeper;
    return unit_has_built_in(unit, BUILT_IN_HERO) && (unit_is_present(unit) || is_split) &&
           !unit->hero.experience_is_suspended &&
           (unit->hero.level < constants->max_hero_level || constants->top_heroes_drain_experience);
}

// Those in range; failing any, and where experience is global, all of them.
static Heroes find_sharers(const World *world, const Unit *victim, const Player *victor) {
    const Constants *constants = &world->content->constants;
    Heroes heroes = {0};
    int32_t near = 0;
    pool_each (player, &world->players) {
        if (player != victor && !player_has_alliance(victor, player, ALLIANCE_SHARED_XP)) continue;
        if (player == victim->owner || player_is_ally(player, victim->owner)) continue;
        array_each (id, &player->units) {
            if (!(world->hero_slots[id_slot(*id) / 64] >> id_slot(*id) % 64 & 1)) continue;
            Unit *unit = world_unit(world, *id);
            if (!takes_share(constants, unit)) continue;
            bool is_near = vec2_within(unit_position(unit), unit_position(victim), constants->experience_range);
            int32_t at = is_near ? near++ : heroes.count;
            array_insert(&heroes, at, unit);
        }
    }
    if (near || !constants->experience_is_global) heroes.count = near;
    return heroes;
}

void experience_share(World *world, const Unit *victim, const Unit *killer) {
    const Constants *constants = &world->content->constants;
    double worth = kill_worth(constants, victim, killer);
    if (worth <= 0 || player_is_ally(killer->owner, victim->owner)) return;
    bool is_creep = unit_is_creep(world, victim) && !victim->hero.level;
    Heroes heroes = find_sharers(world, victim, killer->owner);
    for (int32_t i = 0; i < heroes.count; i++) {
        Unit *hero = heroes.items[i];
        // Another's new level may have run scripts.
        if (!unit_is_alive(hero)) continue;
        int32_t percent = is_creep ? level_table_at(constants->creep_experience_percent, hero->hero.level) : 100;
        double share = worth * percent / (100.0 * heroes.count) * hero->owner->experience_rate;
        int32_t level = hero->hero.level;
        hero_add_experience(world, hero, int_max(float_to_int((float)(share + 0.5)), 0));
        if (hero->hero.level > level) hero_show_new_level(world, hero);
    }
    array_free(&heroes);
}
