// What there is to attack, and how strong it is. As in retail, a computer player knows where everything stands.
#include "ai/army/parts.h"

enum { SHUN_TIME = 120 * SECOND, TOWER_RADIUS = 1000 };
// An enemy is weak when outmatched by this much, and by an army that eats at least this much.
#define DECISIVE_ODDS 1.35F
enum { LEAST_ARMY_FOOD = 28 };
// Further than any two points lie apart.
#define FAR 1e6F

PlayerSet scout_hostiles(const World *world, const Computer *computer) {
    const Player *player = computer_player(world, computer);
    return ~(player->alliances[ALLIANCE_PASSIVE] | player_bit(player));
}

PlayerSet scout_enemies(const World *world, const Computer *computer) {
    return scout_hostiles(world, computer) & (player_bit(world_neutral(world, NEUTRAL_HOSTILE)) - 1);
}

// The root of damage per second times the damage that it can take, which adds up fairly over a group.
float power_of_unit(const World *world, const Unit *unit) {
    if (!unit->stats.weapons_enabled || unit->is_site || !unit_is_present(unit)) return 0;
    const WeaponStats *weapon = &unit->stats.weapons[unit->stats.weapons_enabled & 1 ? 0 : 1];
    float damage = (float)weapon->damage.base + (float)weapon->damage.count * ((float)weapon->damage.sides + 1) / 2 +
                   unit->stats.damage_bonus;
    float toughness = widget_life(world, &unit->widget) * (1 + 0.06F * float_max(unit->stats.armor, 0));
    float power =
        sqrtf(float_max(damage, 0) * unit->stats.attack_speed / float_max(weapon->cooldown, 0.1F) * toughness);
    return unit->classes & CLASS_PEON ? power / 4 : power;
}

float power_of_group(const World *world, const IdArray *units) {
    float power = 0;
    array_each (id, units) {
        const Unit *unit = world_unit(world, *id);
        if (unit) power += power_of_unit(world, unit);
    }
    return power;
}

float power_near(const World *world, PlayerSet owners, Vec2 place, float radius) {
    float power = 0;
    spatial_each_owned (Unit, unit, &world->unit_index, box_around(place, radius), owners)
        if (owners & player_bit(unit->owner) && vec2_within(unit_position(unit), place, radius))
            power += power_of_unit(world, unit);
    return power;
}

void scout_shun(const World *world, Computer *computer, Id target) {
    if (target && !notes_find(&computer->army.shunned, target))
        array_push(&computer->army.shunned, (Note){target, world->time + SHUN_TIME});
}

static bool is_assailable(const World *world, const Computer *computer, const Unit *unit) {
    return unit_is_present(unit) && !widget_is_invulnerable(&unit->widget) && !unit->stats.is_locust &&
           !is_concealed_from(world, computer_player(world, computer), &unit->widget);
}

static bool is_shunned(const Computer *computer, const Unit *unit) {
    return notes_find(&computer->army.shunned, unit->widget.id);
}

Unit *scout_victim(const World *world, const Computer *computer, PlayerSet owners, Vec2 from, Preference preference) {
    Unit *best = NULL;
    float least = INFINITY;
    pool_each (player, &world->players) {
        if (!(owners & player_bit(player))) continue;
        array_each (id, &player->units) {
            Unit *unit = world_unit(world, *id);
            bool is_second = preference == (unit->type->is_building ? PREFER_UNITS : PREFER_BUILDINGS);
            float rank = vec2_distance(unit_position(unit), from) + (is_second ? FAR : 0);
            if (rank >= least || !is_assailable(world, computer, unit)) continue;
            rank += is_shunned(computer, unit) ? 2 * FAR : 0;
            if (rank >= least) continue;
            least = rank;
            best = unit;
        }
    }
    return best;
}

static bool camp_suits(const World *world, const Computer *computer, const Unit *creep, int32_t least, int32_t most,
                       bool flyers_allowed) {
    int32_t levels = 0;
    spatial_each_owned (Unit, other, &world->unit_index, box_around(unit_position(creep), CAMP_RADIUS),
                        player_bit(creep->owner)) {
        if (other->owner != creep->owner || !unit_is_present(other) || other->type->is_building ||
            !vec2_within(unit_position(other), unit_position(creep), CAMP_RADIUS))
            continue;
        if (is_shunned(computer, other) || (unit_is_flying(other) && !flyers_allowed)) return false;
        levels += other->type->level;
    }
    return levels >= least && levels <= most;
}

Unit *scout_creep_camp(World *world, const Computer *computer, int32_t least, int32_t most, bool flyers_allowed) {
    const Captain *attack = &computer->army.attack;
    Vec2 home = towns_home(world, computer), from = attack->members.count ? attack->position : home;
    Unit *best = NULL;
    float nearest = INFINITY;
    array_each (id, &world_neutral(world, NEUTRAL_HOSTILE)->units) {
        Unit *creep = world_unit(world, *id);
        float distance = vec2_distance(unit_position(creep), from) + vec2_distance(unit_position(creep), home);
        if (distance >= nearest || creep->type->is_building || !is_assailable(world, computer, creep) ||
            !camp_suits(world, computer, creep, least, most, flyers_allowed) ||
            !passage_is_open(world, computer, unit_position(creep)))
            continue;
        nearest = distance;
        best = creep;
    }
    return best;
}

static bool is_hall(const Unit *unit) { return unit->classes & CLASS_TOWN_HALL && unit_is_present(unit); }

// Its oldest.
static Unit *main_hall(const World *world, const Player *player) {
    array_each (id, &player->units)
        if (is_hall(world_unit(world, *id))) return world_unit(world, *id);
    return NULL;
}

// The main hall, or with none left the nearest building.
static Unit *base_of(const World *world, const Computer *computer, const Player *enemy) {
    Unit *hall = main_hall(world, enemy);
    if (hall && is_assailable(world, computer, hall) && !is_shunned(computer, hall)) return hall;
    Unit *other = scout_victim(world, computer, player_bit(enemy), computer->army.attack.position, PREFER_BUILDINGS);
    return other && other->type->is_building ? other : NULL;
}

static Unit *nearer(Vec2 from, Unit *a, Unit *b) {
    if (!a || !b) return a ? a : b;
    return vec2_distance_squared(unit_position(b), from) < vec2_distance_squared(unit_position(a), from) ? b : a;
}

Unit *scout_enemy_base(const World *world, const Computer *computer) {
    Unit *best = NULL;
    pool_each (player, &world->players)
        if (scout_enemies(world, computer) & player_bit(player))
            best = nearer(towns_home(world, computer), best, base_of(world, computer, player));
    return best;
}

Unit *scout_enemy_expansion(World *world, const Computer *computer) {
    Unit *best = NULL;
    pool_each (player, &world->players) {
        const Unit *first = scout_enemies(world, computer) & player_bit(player) ? main_hall(world, player) : NULL;
        if (!first) continue;
        array_each (id, &player->units) {
            Unit *hall = world_unit(world, *id);
            if (is_hall(hall) && !vec2_within(unit_position(hall), unit_position(first), TOWN_SPREAD) &&
                is_assailable(world, computer, hall) && !is_shunned(computer, hall) &&
                passage_is_open(world, computer, unit_position(hall)))
                best = nearer(towns_home(world, computer), best, hall);
        }
    }
    return best;
}

typedef struct Muster {
    float power;
    int32_t food, levels;
} Muster;

static Muster muster_of(const World *world, const Player *player) {
    Muster muster = {0};
    array_each (id, &player->units) {
        const Unit *unit = world_unit(world, *id);
        if (unit->type->is_building || unit->classes & CLASS_PEON || !unit->stats.weapons_enabled ||
            !unit_is_alive(unit) || unit_is_gathering(unit))
            continue;
        muster.power += power_of_unit(world, unit);
        muster.food += unit->food_used;
        muster.levels += unit->hero.level ? unit->hero.level : unit->type->level;
    }
    return muster;
}

static float tower_power(const World *world, PlayerSet owners, Vec2 place) {
    float power = 0;
    spatial_each_owned (Unit, unit, &world->unit_index, box_around(place, TOWER_RADIUS), owners)
        if (owners & player_bit(unit->owner) && unit->type->is_building && !(unit->classes & CLASS_TOWN_HALL) &&
            vec2_within(unit_position(unit), place, TOWER_RADIUS))
            power += power_of_unit(world, unit);
    return power;
}

bool scout_is_towered(const World *world, const Computer *computer, const Unit *target) {
    return tower_power(world, scout_hostiles(world, computer) | player_bit(target->owner), unit_position(target)) > 0;
}

// Workers and buildings are all that it has left, after a war.
static bool is_ruined(const World *world, const Player *player) {
    return muster_of(world, player).food == 0 &&
           player->scores[SCORE_MOST_FOOD_USED] >= player->states[STATE_FOOD_USED] + LEAST_ARMY_FOOD;
}

Unit *scout_weak_enemy(const World *world, const Computer *computer) {
    Muster own = muster_of(world, computer_player(world, computer));
    Unit *best = NULL;
    pool_each (player, &world->players) {
        Unit *base = scout_enemies(world, computer) & player_bit(player) ? base_of(world, computer, player) : NULL;
        bool can_recover = base && is_hall(base) && !is_ruined(world, player);
        if (!base || (own.food < LEAST_ARMY_FOOD && can_recover)) continue;
        float defence =
            muster_of(world, player).power + tower_power(world, player_bit(player), unit_position(base)) / 2;
        if (own.power > DECISIVE_ODDS * defence) best = nearer(computer->army.attack.position, best, base);
    }
    return best;
}

int32_t scout_enemy_levels(const World *world, const Computer *computer) {
    int32_t most = 0;
    pool_each (player, &world->players)
        if (scout_enemies(world, computer) & player_bit(player)) most = int_max(most, muster_of(world, player).levels);
    return most;
}
