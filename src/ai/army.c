#include "ai/army/parts.h"

enum { DEFAULT_REPLACEMENTS = 3 };

SCHEMA(army_quota_schema, Quota, FIELD(Quota, type), FIELD(Quota, count));
SCHEMA(army_note_schema, Note, FIELD(Note, unit), FIELD(Note, until));
SCHEMA(captain_schema, Captain, ARRAY_FIELD(Captain, members, u64_schema),
       ARRAY_FIELD(Captain, quotas, army_quota_schema), FIELD(Captain, has_home), FIELD(Captain, home),
       FIELD(Captain, position), FIELD(Captain, mission, UP_TO(MISSION_RETREAT)), FIELD(Captain, mission_since),
       FIELD(Captain, goal), FIELD(Captain, target), FIELD(Captain, victim_slot), FIELD(Captain, has_detour),
       FIELD(Captain, detour), FIELD(Captain, obstacle), FIELD(Captain, foe), FIELD(Captain, combat_until),
       FIELD(Captain, is_marching), FIELD(Captain, sent_to), FIELD(Captain, gather_until),
       FIELD(Captain, next_gathering), FIELD(Captain, progress_place), FIELD(Captain, progress_time));
SCHEMA(ferry_schema, Ferry, FIELD(Ferry, phase, UP_TO(FERRY_CROSSING)), ARRAY_FIELD(Ferry, carriers, u64_schema),
       FIELD(Ferry, landing), FIELD(Ferry, until));
SCHEMA(post_schema, Post, FIELD(Post, type), FIELD(Post, place), FIELD(Post, guard), FIELD(Post, losses, COUNTER));
SCHEMA(raider_schema, Raider, FIELD(Raider, unit), FIELD(Raider, victims));
SCHEMA(threat_schema, Threat, FIELD(Threat, attacker), FIELD(Threat, place), FIELD(Threat, until),
       FIELD(Threat, is_on_ally), FIELD(Threat, needs_everyone));
SCHEMA(army_schema, Army, FIELD(Army, has_captains), FIELD(Army, has_stage), FIELD(Army, has_enemy_base),
       STRUCT_FIELD(Army, attack, captain_schema), STRUCT_FIELD(Army, defence, captain_schema),
       STRUCT_FIELD(Army, ferry, ferry_schema), STRUCT_FIELD(Army, threat, threat_schema), FIELD(Army, stage),
       ARRAY_FIELD(Army, posts, post_schema), FIELD(Army, replacements), ARRAY_FIELD(Army, raiders, raider_schema),
       ARRAY_FIELD(Army, wounded, army_note_schema), ARRAY_FIELD(Army, shunned, army_note_schema),
       FIELD(Army, alliance_target), FIELD(Army, enemy_base), FIELD(Army, last_muster), FIELD(Army, beats, COUNTER));

void army_start(World *world, Computer *computer) {
    Army *army = &computer->army;
    army->replacements = DEFAULT_REPLACEMENTS;
    army->attack.position = army->defence.position = towns_home(world, computer);
    if (!computer->policies[POLICY_MELEE]) posts_adopt_placed(world, computer);
}

void army_think(World *world, Computer *computer) {
    Army *army = &computer->army;
    army->beats++;
    for (int32_t i = army->shunned.count - 1; i >= 0; i--)
        if (world->time >= army->shunned.items[i].until) array_remove(&army->shunned, i);
    errands_think(world, computer);
    raiders_think(world, computer);
    if (!army->has_captains) return;
    roster_think(world, computer);
    defence_think(world, computer);
    ferry_think(world, computer);
    captain_think(world, computer);
}

void army_hear(const World *world, Computer *computer, const Event *event) {
    if (event->kind != EVENT_DAMAGED) return;
    Army *army = &computer->army;
    const Unit *victim = widget_as(event->subject, KIND_UNIT), *attacker = widget_as(event->other, KIND_UNIT);
    if (!attacker || !unit_is_alive(attacker) || !(scout_hostiles(world, computer) & player_bit(attacker->owner)))
        return;
    tactics_note_hit(world, &army->attack, victim, attacker);
    tactics_note_hit(world, &army->defence, victim, attacker);
    defence_note_hit(world, computer, victim, attacker);
}

bool army_has_enlisted(const Computer *computer, const Unit *unit) {
    Id id = unit->widget.id;
    return ids_find(&computer->army.attack.members, id) >= 0 || raiders_include(computer, id) ||
           posts_find(computer, id);
}

int32_t army_count_guards(const World *world, const Computer *computer, Rawcode type) {
    int32_t count = 0;
    array_each (id, &computer_player(world, computer)->units) {
        const Unit *unit = world_unit(world, *id);
        count += unit->type_id == type && unit_is_alive(unit) &&
                 (unit->guard.is_released || posts_find(computer, *id) || raiders_include(computer, *id));
    }
    return count;
}
