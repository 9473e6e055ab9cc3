// The tech tree: what counts as what, requirements, and limits.
#include "sim/production/parts.h"

enum { MAX_EQUIVALENTS = 512 };

// The unit types that count as one tech.
typedef struct Equivalents {
    bool any_hero;
    int32_t count;
    Rawcode types[MAX_EQUIVALENTS];
} Equivalents;

static bool is_listed(const Equivalents *set, Rawcode type) {
    return rawcodes_contain((RawcodeList){set->types, set->count}, type);
}

static void add_all(Equivalents *set, RawcodeList types) {
    for (int32_t i = 0; i < types.count && set->count < MAX_EQUIVALENTS; i++)
        if (!is_listed(set, types.items[i])) set->types[set->count++] = types.items[i];
}

// The type or the members of the group, its DependencyOr, and whatever those can be upgraded to.
static void find_equivalents(const Content *content, Rawcode tech, Equivalents *set) {
    const UnitType *named = content_unit(content, tech);
    RawcodeList listed = named ? named->counts_as_any_of : content_tech_group(content, tech);
    set->any_hero = tech == RAWCODE("HERO") && !listed.count;
    set->count = 0;
    if (named) set->types[set->count++] = tech;
    add_all(set, listed);
    for (int32_t i = 0; i < set->count; i++) {
        const UnitType *type = content_unit(content, set->types[i]);
        if (type) add_all(set, type->upgrades_to);
    }
}

static bool includes(const Equivalents *set, const UnitType *type) {
    return type && (is_listed(set, type->row.id) || (set->any_hero && type->is_hero));
}

// Stops at `enough`.
static int32_t count_standing(const World *world, const Player *player, Rawcode tech, bool exact, int32_t enough) {
    if (content_upgrade(world->content, tech)) return player_tech(player, tech).researched;
    Equivalents set;
    find_equivalents(world->content, tech, &set);
    if (exact && content_unit(world->content, tech)) set.count = 1;
    int32_t count = 0;
    for (int32_t i = 0; i < player->units.count && count < enough; i++) {
        const Unit *unit = world_unit(world, player->units.items[i]);
        count += unit_is_alive(unit) && !unit->is_site && !unit->summon.is_illusion && includes(&set, unit->type);
    }
    return count;
}

int32_t player_tech_count(const World *world, const Player *player, Rawcode code, bool exact) {
    return count_standing(world, player, code, exact, INT32_MAX);
}

bool player_meets(const World *world, const Player *player, RequirementList requirements) {
    if (player_cheats(player, CHEAT_NO_REQUIREMENTS)) return true;
    for (int32_t i = 0; i < requirements.count; i++) {
        Requirement needed = requirements.items[i];
        if (count_standing(world, player, needed.tech, false, needed.level) < needed.level) return false;
    }
    return true;
}

// With sites, dead heroes and all that is queued. `replaced` may be NULL, and is left out.
static int32_t count_committed(const World *world, const Player *player, const Equivalents *set, const Unit *replaced) {
    int32_t count = 0;
    array_each (id, &player->units) {
        const Unit *unit = world_unit(world, *id);
        bool counts = unit != replaced && !unit->summon.is_illusion && (unit_is_alive(unit) || unit->type->is_hero) &&
                      includes(set, unit->type);
        count += counts;
        array_each (job, &unit->production.queue)
            if (job->kind == JOB_TRAIN || (job->kind == JOB_UPGRADE && !counts))
                count += includes(set, content_unit(world->content, job->code));
    }
    return count;
}

// A type is held to its own limit, and to those of the groups that it is in.
static bool is_within_limits(const World *world, const Player *player, const UnitType *type, const Unit *replaced) {
    const Content *content = world->content;
    array_each (tech, &player->techs) {
        if (tech->max_allowed == INT32_MAX || (tech->code != type->row.id && content_unit(content, tech->code)))
            continue;
        Equivalents set;
        find_equivalents(content, tech->code, &set);
        if (includes(&set, type) && count_committed(world, player, &set, replaced) >= tech->max_allowed) return false;
    }
    return true;
}

// The second hero of any type has the second tier's requirements.
static int32_t next_tier(const World *world, const Player *player, const UnitType *type) {
    if (type->requirement_tiers == 1) return 0;
    Equivalents set;
    find_equivalents(world->content, RAWCODE("HERO"), &set);
    if (!includes(&set, type)) find_equivalents(world->content, type->row.id, &set);
    return int_min(count_committed(world, player, &set, NULL), type->requirement_tiers - 1);
}

RequirementList tech_requirements(const World *world, const Player *player, const UnitType *type) {
    return type->requirements[next_tier(world, player, type)];
}

static Refusal check_type(const World *world, const Player *player, const UnitType *type, const Unit *replaced) {
    if (!is_within_limits(world, player, type, replaced)) return REFUSAL_LIMIT;
    return player_meets(world, player, tech_requirements(world, player, type)) ? ACCEPTED : REFUSAL_REQUIREMENT;
}

Refusal tech_check_unit(const World *world, const Player *player, const UnitType *type) {
    return check_type(world, player, type, NULL);
}

Refusal tech_check_upgrade(const World *world, const Unit *building, const UnitType *type) {
    return check_type(world, building->owner, type, building);
}

Refusal tech_check_research(const World *world, const Player *player, const UpgradeType *upgrade) {
    Tech tech = player_tech(player, upgrade->row.id);
    if (tech.researched >= int_min(upgrade->level_count, tech.max_allowed)) return REFUSAL_LIMIT;
    array_each (id, &player->units)
        array_each (job, &world_unit(world, *id)->production.queue)
            if (job->kind == JOB_RESEARCH && job->code == tech.code) return REFUSAL_LIMIT;
    return player_meets(world, player, upgrade->levels[tech.researched].requirements) ? ACCEPTED : REFUSAL_REQUIREMENT;
}
