// Noticing an attack on a town, and the defence captain's answer.
#include "ai/army/parts.h"

enum { THREAT_MEMORY = 6 * SECOND, TOWN_EDGE = 800 };
// The defenders manage alone against this share of their own power.
#define MANAGEABLE_ODDS 0.7F

bool defence_is_threatened(const World *world, const Computer *computer) {
    return world->time < computer->army.threat.until && !computer->army.threat.is_on_ally;
}

static bool is_in_town(const World *world, const Unit *unit) {
    if (unit->type->is_building) return true;
    spatial_each_owned (Unit, other, &world->unit_index, box_around(unit_position(unit), TOWN_EDGE),
                        player_bit(unit->owner))
        if (other->owner == unit->owner && other->type->is_building && unit_is_alive(other)) return true;
    return false;
}

static void note_threat(const World *world, Threat *threat, const Unit *attacker, bool is_on_ally) {
    threat->needs_everyone &= world->time < threat->until;
    threat->attacker = attacker->widget.id;
    threat->place = unit_position(attacker);
    threat->until = world->time + THREAT_MEMORY;
    threat->is_on_ally = is_on_ally;
}

void defence_note_hit(const World *world, Computer *computer, const Unit *victim, const Unit *attacker) {
    Threat *threat = &computer->army.threat;
    // One fight at a time: another place gets its turn when this one has been quiet for a while.
    bool is_same_fight = vec2_within(unit_position(attacker), threat->place, TOWN_SPREAD);
    if (defence_is_threatened(world, computer) &&
        threat->until > world->time + (is_same_fight ? THREAT_MEMORY - SECOND : THREAT_MEMORY / 2))
        return;
    // Creeps are fought by choice, unless they go for the town itself.
    if (unit_is_creep(world, attacker) && !victim->type->is_building && !(victim->classes & CLASS_PEON)) return;
    if (vec2_within(unit_position(attacker), unit_position(victim), TOWN_SPREAD) && is_in_town(world, victim))
        note_threat(world, threat, attacker, false);
}

static void watch_allies(const World *world, Computer *computer) {
    const Player *self = computer_player(world, computer);
    pool_each (enemy, &world->players) {
        if (!(scout_enemies(world, computer) & player_bit(enemy))) continue;
        array_each (id, &enemy->units) {
            const Unit *attacker = world_unit(world, *id);
            const Unit *victim =
                attacker->fight.phase != FIGHT_NONE ? living_unit(world, attacker->fight.target) : NULL;
            if (!victim || !victim->type->is_building || victim->owner == self ||
                player_is_neutral(world, victim->owner) || !player_is_ally(self, victim->owner) ||
                !player_is_ally(victim->owner, self))
                continue;
            note_threat(world, &computer->army.threat, attacker, true);
            return;
        }
    }
}

void defence_think(World *world, Computer *computer) {
    Captain *captain = &computer->army.defence;
    Threat *threat = &computer->army.threat;
    tactics_observe(world, computer, captain);
    if (computer->policies[POLICY_DEFEND_PLAYER] && every_seconds(computer, 2) &&
        !defence_is_threatened(world, computer))
        watch_allies(world, computer);
    if (world->time >= threat->until) {
        tactics_advance(world, computer, captain, captain_home(world, computer, captain), NULL);
        return;
    }
    if (!threat->needs_everyone)
        threat->needs_everyone = power_near(world, scout_hostiles(world, computer), threat->place, BATTLE_RADIUS) >
                                 MANAGEABLE_ODDS * power_of_group(world, &captain->members);
    tactics_advance(world, computer, captain, threat->place, unit_widget(living_unit(world, threat->attacker)));
}
