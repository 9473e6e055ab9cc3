// What researched upgrades do to units.
#include "sim/production/parts.h"

// An effect as it bears on one unit.
typedef struct Boost {
    const Unit *unit;
    UnitStats *stats;
    float amount;
    int32_t level;
} Boost;

static void add_whole(int32_t *value, float amount) { *value = int_add_saturating(*value, float_to_int(amount)); }

static void add_armor(Boost b) { b.stats->armor += b.unit->type->armor_per_upgrade * (float)b.level; }
static void fortify(Boost b) { b.stats->defense_type = b.amount > 0 ? DEFENSE_FORTIFIED : b.stats->defense_type; }
static void add_life(Boost b) { b.stats->max_life += b.amount; }
static void scale_life(Boost b) { b.stats->max_life += b.unit->base.max_life * b.amount; }
static void add_life_regeneration(Boost b) { b.stats->life_regeneration += b.amount; }
static void add_mana(Boost b) { b.stats->max_mana += b.amount; }
static void scale_mana(Boost b) { b.stats->max_mana += b.unit->base.max_mana * b.amount; }
static void add_mana_regeneration(Boost b) { b.stats->mana_regeneration += b.amount; }
static void add_speed(Boost b) { b.stats->speed += b.amount; }
static void scale_speed(Boost b) { b.stats->speed += b.unit->base.speed * b.amount; }
static void add_sight(Boost b) { b.stats->sight += b.amount; }
static void add_lumber(Boost b) { b.stats->lumber_capacity += b.amount; }
static void add_gold(Boost b) { b.stats->gold_capacity += b.amount; }
static void add_entangle_gold(Boost b) { b.stats->entangle_gold += b.amount; }
static void add_damage(Boost b) { b.stats->damage_bonus += b.amount; }
static void add_attack_speed(Boost b) { b.stats->attack_speed += b.amount; }
static void ward_off_magic(Boost b) { b.stats->is_magic_immune = true; }
static void add_spikes(Boost b) { b.stats->spike_damage += unit_ability_coded(b.unit, RAWCODE("Aspi")) ? b.amount : 0; }
static void see_at_night(Boost b) { b.stats->sight = float_max(b.stats->sight, b.unit->type->day_sight); }

static uint8_t weapon_bits(Boost b) { return (uint8_t)(float_to_int(b.amount) & ((1 << WEAPON_COUNT) - 1)); }
static void enable_weapons(Boost b) { b.stats->weapons_enabled = weapon_bits(b); }
static void enable_rooted_weapons(Boost b) {
    if (!b.unit->is_uprooted) b.stats->stance_weapons = weapon_bits(b);
}
static void enable_uprooted_weapons(Boost b) {
    if (b.unit->is_uprooted) b.stats->stance_weapons = weapon_bits(b);
}

static void add_damage_per_upgrade(Boost b) {
    for (int32_t i = 0; i < WEAPON_COUNT; i++)
        add_whole(&b.stats->weapons[i].damage.base,
                  (float)b.unit->type->weapons[i].damage_per_upgrade * (float)b.level);
}
static void add_dice(Boost b) {
    enum { MOST_DICE = 10000 };
    for (int32_t i = 0; i < WEAPON_COUNT; i++) {
        int32_t *count = &b.stats->weapons[i].damage.count;
        *count = int_clamp((int64_t)*count + float_to_int(b.amount), 0, int_max(*count, MOST_DICE));
    }
}
static void add_range(Boost b) {
    for (int32_t i = 0; i < WEAPON_COUNT; i++)
        b.stats->weapons[i].range = float_max(b.stats->weapons[i].range + b.amount, 0);
}
static void add_targets(Boost b) {
    for (int32_t i = 0; i < WEAPON_COUNT; i++) add_whole(&b.stats->weapons[i].max_targets, b.amount);
}
static void add_spill_distance(Boost b) {
    for (int32_t i = 0; i < WEAPON_COUNT; i++) b.stats->weapons[i].spill_distance += b.amount;
}
static void add_spill_radius(Boost b) {
    for (int32_t i = 0; i < WEAPON_COUNT; i++) b.stats->weapons[i].spill_radius += b.amount;
}
static void add_damage_loss(Boost b) {
    for (int32_t i = 0; i < WEAPON_COUNT; i++) b.stats->weapons[i].damage_loss += b.amount;
}

typedef void StatEffect(Boost boost);

// NULL for an effect that is no stat.
static StatEffect *stat_effect(Rawcode kind) {
    static const struct {
        char kind[5];
        StatEffect *apply;
    } effects[] = {
        {"rarm", add_armor},
        {"ratd", add_dice},
        {"ratt", add_damage_per_upgrade},
        {"ratx", add_damage},
        {"rats", add_attack_speed},
        {"ratr", add_range},
        {"ratc", add_targets},
        {"rasd", add_spill_distance},
        {"rasr", add_spill_radius},
        {"radl", add_damage_loss},
        {"renw", enable_weapons},
        {"rroo", enable_rooted_weapons},
        {"ruro", enable_uprooted_weapons},
        {"rart", fortify},
        {"rhpx", add_life},
        {"rhpo", scale_life},
        {"rhpr", add_life_regeneration},
        {"rmnx", add_mana},
        {"rman", scale_mana},
        {"rmnr", add_mana_regeneration},
        {"rmvx", add_speed},
        {"rmov", scale_speed},
        {"rsig", add_sight},
        {"rauv", see_at_night},
        {"rlum", add_lumber},
        {"rmin", add_gold},
        {"rent", add_entangle_gold},
        {"rmim", ward_off_magic},
        {"rspi", add_spikes},
    };
    for (int32_t i = 0; kind && i < COUNT_OF(effects); i++)
        if (RAWCODE(effects[i].kind) == kind) return effects[i].apply;
    return NULL;
}

static float effect_amount(const UpgradeEffect *effect, int32_t level) {
    return level > 0 ? effect->base + effect->per_level * (float)(level - 1) : 0;
}

static bool applies_to(const UpgradeType *upgrade, const Unit *unit) {
    return upgrade && (upgrade->is_global || rawcodes_contain(unit->type->upgrades_used, upgrade->row.id));
}

static KeptUpgrade *find_kept(const Unit *unit, Rawcode code) {
    array_each (kept, &unit->production.kept_upgrades)
        if (kept->code == code) return kept;
    return NULL;
}

static int32_t level_for(const Unit *unit, Rawcode code) {
    const KeptUpgrade *kept = find_kept(unit, code);
    return int_max(kept ? kept->level : 0, player_tech(unit->owner, code).researched);
}

static void add_upgrade(const Unit *unit, const UpgradeType *upgrade, int32_t level, UnitStats *stats) {
    if (!applies_to(upgrade, unit)) return;
    for (int32_t i = 0; i < COUNT_OF(upgrade->effects); i++) {
        StatEffect *apply = stat_effect(upgrade->effects[i].kind);
        if (apply) apply((Boost){unit, stats, effect_amount(&upgrade->effects[i], level), level});
    }
}

void upgrades_add_stats(const World *world, const Unit *unit, UnitStats *stats) {
    array_each (tech, &unit->owner->techs)
        if (tech->researched && !find_kept(unit, tech->code))
            add_upgrade(unit, content_upgrade(world->content, tech->code), tech->researched, stats);
    array_each (kept, &unit->production.kept_upgrades)
        add_upgrade(unit, content_upgrade(world->content, kept->code), level_for(unit, kept->code), stats);
}

// A zero `code` stands for any.
static float total_of(const World *world, const Unit *unit, Rawcode kind, Rawcode code) {
    float bonus = 0;
    for (int32_t i = 0; i < unit->type->upgrades_used.count; i++) {
        const UpgradeType *upgrade = content_upgrade(world->content, unit->type->upgrades_used.items[i]);
        for (int32_t j = 0; upgrade && j < COUNT_OF(upgrade->effects); j++)
            if (upgrade->effects[j].kind == kind && (!code || upgrade->effects[j].code == code))
                bonus += effect_amount(&upgrade->effects[j], level_for(unit, upgrade->row.id));
    }
    return bonus;
}

float upgrades_aura_bonus(const World *world, const Unit *unit, Rawcode aura) {
    return total_of(world, unit, RAWCODE("raud"), aura);
}

float upgrades_amount(const World *world, const Unit *unit, Rawcode kind) { return total_of(world, unit, kind, 0); }

void upgrades_keep(World *world, Unit *unit, const Player *former) {
    array_each (tech, &former->techs) {
        const UpgradeType *upgrade = tech->researched ? content_upgrade(world->content, tech->code) : NULL;
        if (!applies_to(upgrade, unit) || !upgrade->transfers_with_owner) continue;
        KeptUpgrade *kept = find_kept(unit, tech->code);
        if (kept)
            kept->level = int_max(kept->level, tech->researched);
        else
            array_push(&unit->production.kept_upgrades, (KeptUpgrade){tech->code, tech->researched});
    }
    unit_refresh(world, unit);
    upgrades_equip(world, unit);
}

void upgrades_equip(World *world, Unit *unit) {
    array_each (tech, &unit->owner->techs) {
        const UpgradeType *upgrade = tech->researched ? content_upgrade(world->content, tech->code) : NULL;
        for (int32_t i = 0; applies_to(upgrade, unit) && i < COUNT_OF(upgrade->effects); i++) {
            const UpgradeEffect *effect = &upgrade->effects[i];
            const Ability *ability = effect->kind == RAWCODE("rlev") ? unit_ability(unit, effect->code) : NULL;
            int32_t level = float_to_int(1 + effect_amount(effect, tech->researched));
            if (ability && ability->level < level) unit_set_ability_level(world, unit, effect->code, level);
        }
    }
}

void upgrades_transform(World *world, Unit *unit) {
    if (!unit_is_alive(unit) || unit->is_site) return;
    array_each (ability, &unit->abilities) {
        if (ability->type->code != RAWCODE("Acha")) continue;
        const UnitType *type = level_unit(world, ability_level(ability));
        if (!type || type == unit->type || !ability_is_usable(world, unit, ability)) continue;
        unit_remove_ability(world, unit, ability->type_id);
        unit_change_type(world, unit, type);
        return;
    }
}

static void shift_ability_levels(World *world, const Player *player, const UpgradeType *upgrade, Rawcode code,
                                 int32_t change) {
    array_each (id, &player->units) {
        Unit *unit = world_unit(world, *id);
        const Ability *ability = applies_to(upgrade, unit) ? unit_ability(unit, code) : NULL;
        if (ability) unit_set_ability_level(world, unit, code, int_add_saturating(ability->level, change));
    }
}

// The share of the levels of its race's upgrades.
static int32_t tech_percent(const Content *content, const Player *player) {
    int64_t researched = 0, levels = 0;
    for (const UpgradeType *upgrade = content->upgrades; upgrade < content->upgrades + content->upgrade_count;
         upgrade++) {
        if (upgrade->race != player->race) continue;
        researched += player_tech(player, upgrade->row.id).researched;
        levels += upgrade->level_count;
    }
    return levels ? (int32_t)(researched * 100 / levels) : 0;
}

void upgrades_changed(World *world, Player *player, const UpgradeType *upgrade, int32_t level_before) {
    int32_t level = player_tech(player, upgrade->row.id).researched;
    player->scores[SCORE_TECH_PERCENT] = tech_percent(world->content, player);
    for (int32_t i = 0; i < COUNT_OF(upgrade->effects); i++) {
        const UpgradeEffect *effect = &upgrade->effects[i];
        float change = effect_amount(effect, level) - effect_amount(effect, level_before);
        if (effect->kind == RAWCODE("rlev")) {
            shift_ability_levels(world, player, upgrade, effect->code, float_to_int(change));
        } else if (effect->kind == RAWCODE("rtma")) {
            // A positive amount takes the type away, and a negative one gives it.
            if (change != 0) player_edit_tech(player, effect->code)->max_allowed = change > 0 ? 0 : INT32_MAX;
        } else if (effect->kind && effect->kind != RAWCODE("raud") && effect->kind != RAWCODE("rrai") &&
                   !stat_effect(effect->kind)) {
            world_emit(world, &(Event){EVENT_UNSUPPORTED, .code = (int32_t)effect->kind});
        }
    }
    // By index, because a change of type may run scripts.
    for (int32_t i = 0; i < player->units.count; i++)
        upgrades_transform(world, world_unit(world, player->units.items[i]));
}
