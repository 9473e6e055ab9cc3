// The captains, their targets and guard posts.
#include "ai/army/parts.h"
#include "natives/native.h"

// The bits of SetCaptainHome's first argument.
enum { ATTACK_CAPTAIN = 1, DEFENCE_CAPTAIN = 2, MAX_POSTS = 4096 };

void native_CreateCaptains(Computer *computer) { computer->army.has_captains = true; }

static void set_home(const World *world, Captain *captain, Vec2 home) {
    captain->has_home = true;
    captain->home = box_clamp(world_bounds(world), home);
}

void native_SetCaptainHome(World *world, Computer *computer, int32_t which, Vec2 home) {
    if (which & ATTACK_CAPTAIN) set_home(world, &computer->army.attack, home);
    if (which & DEFENCE_CAPTAIN) set_home(world, &computer->army.defence, home);
}

void native_ResetCaptainLocs(Computer *computer) {
    computer->army.attack.has_home = computer->army.defence.has_home = false;
}

// Only the captain moves: the map moves the units, if anyone does, and their orders are given anew.
void native_TeleportCaptain(World *world, Computer *computer, Vec2 place) {
    Captain *captain = &computer->army.attack;
    captain->position = box_clamp(world_bounds(world), place);
    captain->is_marching = captain->has_detour = false;
    captain->combat_until = 0;
}

void native_CaptainGoHome(World *world, Computer *computer) {
    captain_go_home(world, computer);
    computer->army.attack.combat_until = 0;
}
ALIAS(ClearCaptainTargets, CaptainGoHome);

void native_InitAssault(World *world, Computer *computer) {
    computer->army.attack.quotas.count = 0;
    computer->army.last_muster = world->time;
}
bool native_AddAssault(World *world, Computer *computer, int32_t count, Rawcode type) {
    return roster_request(world, computer, &computer->army.attack, type, count);
}
bool native_AddDefenders(World *world, Computer *computer, int32_t count, Rawcode type) {
    return roster_request(world, computer, &computer->army.defence, type, count);
}
void native_RemoveInjuries(World *world, Computer *computer) { roster_remove_injured(world, computer); }
void native_RemoveSiege(World *world, Computer *computer) { roster_remove_siege(world, computer); }

int32_t native_CaptainGroupSize(World *world, Computer *computer) {
    int32_t size = 0;
    array_each (id, &computer->army.attack.members) size += is_at_command(computer, world_unit(world, *id));
    return size;
}
bool native_CaptainIsEmpty(World *world, Computer *computer) { return !native_CaptainGroupSize(world, computer); }
bool native_CaptainIsFull(World *world, Computer *computer) { return roster_is_full(world, computer); }
bool native_CaptainIsHome(World *world, Computer *computer) { return captain_is_home(world, computer); }
bool native_CaptainAtGoal(World *world, Computer *computer) { return captain_is_at_goal(world, computer); }
bool native_CaptainRetreating(Computer *computer) { return computer->army.attack.mission == MISSION_RETREAT; }
bool native_CaptainInCombat(World *world, Computer *computer, bool of_attack) {
    return captain_is_in_combat(world, of_attack ? &computer->army.attack : &computer->army.defence);
}
int32_t native_CaptainReadinessHP(World *world, Computer *computer) {
    return roster_life(world, &computer->army.attack);
}
int32_t native_CaptainReadinessMa(World *world, Computer *computer) {
    return roster_mana(world, &computer->army.attack);
}
// Life counts three times as much as mana.
int32_t native_CaptainReadiness(World *world, Computer *computer) {
    return (3 * roster_life(world, &computer->army.attack) + roster_mana(world, &computer->army.attack)) / 4;
}
bool native_TownThreatened(World *world, Computer *computer) { return defence_is_threatened(world, computer); }

void native_SetStagePoint(World *world, Computer *computer, Vec2 stage) {
    computer->army.has_stage = true;
    computer->army.stage = box_clamp(world_bounds(world), stage);
}

// These three do nothing with an empty group, where the three after them also bind those who join later.
void native_AttackMoveKill(World *world, Computer *computer, Unit *target) {
    if (native_CaptainGroupSize(world, computer)) captain_attack_unit(world, computer, target);
}
void native_AttackMoveXY(World *world, Computer *computer, int32_t x, int32_t y) {
    if (native_CaptainGroupSize(world, computer)) captain_attack_point(world, computer, (Vec2){(float)x, (float)y});
}
bool generic_suicide(World *world, Variant mission, Computer *computer, Player *victim, bool must_be_full) {
    if (!computer->army.has_captains || (must_be_full && !roster_is_full(world, computer))) return false;
    if (native_CaptainGroupSize(world, computer)) captain_attack_player(world, computer, victim, (Mission)mission);
    return true;
}
VARIANT(SuicidePlayer, suicide, handle, MISSION_RAZE);
VARIANT(SuicidePlayerUnits, suicide, handle, MISSION_HUNT);

void native_CaptainAttack(World *world, Computer *computer, Vec2 point) {
    captain_attack_point(world, computer, point);
}
void generic_captain_versus(World *world, Variant mission, Computer *computer, Player *victim) {
    captain_attack_player(world, computer, victim, (Mission)mission);
}
VARIANT(CaptainVsPlayer, captain_versus, handle, MISSION_RAZE);
VARIANT(CaptainVsUnits, captain_versus, handle, MISSION_HUNT);

void native_LoadZepWave(World *world, Computer *computer, int32_t x, int32_t y) {
    ferry_start(world, computer, (Vec2){(float)x, (float)y}, true);
}

void native_SuicideUnit(World *world, Computer *computer, int32_t count, Rawcode type) {
    raiders_send(world, computer, type, count, scout_enemies(world, computer));
}
void native_SuicideUnitEx(World *world, Computer *computer, int32_t count, Rawcode type, int32_t slot) {
    const Player *victim = world_player(world, slot);
    if (victim) raiders_send(world, computer, type, count, player_bit(victim));
}

Unit *native_GetCreepCamp(World *world, Computer *computer, int32_t least, int32_t most, bool flyers_allowed) {
    return scout_creep_camp(world, computer, least, most, flyers_allowed);
}

bool native_CreepsOnMap(World *world) {
    array_each (id, &world_neutral(world, NEUTRAL_HOSTILE)->units) {
        const Unit *creep = living_unit(world, *id);
        if (creep && !creep->type->is_building) return true;
    }
    return false;
}

// Retail searches in the background. Here the first look at the search finishes it.
void native_StartGetEnemyBase(Computer *computer) {
    computer->army.has_enemy_base = false;
    computer->army.enemy_base = 0;
}
Unit *native_GetEnemyBase(World *world, Computer *computer) {
    Army *army = &computer->army;
    if (!army->has_enemy_base || !living_unit(world, army->enemy_base)) {
        const Unit *base = scout_enemy_base(world, computer);
        army->enemy_base = base ? base->widget.id : 0;
        army->has_enemy_base = true;
    }
    return living_unit(world, army->enemy_base);
}
bool native_WaitGetEnemyBase(World *world, Computer *computer) {
    bool was_searching = !computer->army.has_enemy_base;
    native_GetEnemyBase(world, computer);
    return was_searching;
}

Unit *native_GetEnemyExpansion(World *world, Computer *computer) { return scout_enemy_expansion(world, computer); }
Unit *native_GetMegaTarget(World *world, Computer *computer) {
    return computer->policies[POLICY_WATCH_MEGA_TARGETS] ? scout_weak_enemy(world, computer) : NULL;
}
int32_t native_GetEnemyPower(World *world, Computer *computer) { return scout_enemy_levels(world, computer); }
bool native_IsTowered(World *world, Computer *computer, Unit *target) {
    return scout_is_towered(world, computer, target);
}
bool native_UnitInvis(World *world, Unit *unit) { return vision_is_invisible(world, unit); }

// Its newest.
Unit *native_GetBuilding(World *world, Player *player) {
    for (int32_t i = player->units.count - 1; i >= 0; i--) {
        Unit *unit = living_unit(world, player->units.items[i]);
        if (unit && unit->type->is_building) return unit;
    }
    return NULL;
}

void native_SetAllianceTarget(Script *script, Computer *computer, OPTIONAL Unit *target) {
    const Player *self = computer_player(script->world, computer);
    pool_each (brain, &script->brains) {
        const Player *other = computer_player(script->world, &brain->computer);
        if (other == self || (player_is_ally(self, other) && player_is_ally(other, self)))
            brain->computer.army.alliance_target = target ? target->widget.id : 0;
    }
}
Unit *native_GetAllianceTarget(World *world, Computer *computer) {
    const Army *army = &computer->army;
    return notes_find(&army->shunned, army->alliance_target) ? NULL : living_unit(world, army->alliance_target);
}

void native_AddGuardPost(World *world, Computer *computer, Rawcode type, Vec2 place) {
    if (computer->army.posts.count < MAX_POSTS)
        array_push(&computer->army.posts, (Post){type, .place = box_clamp(world_bounds(world), place)});
}
void native_FillGuardPosts(World *world, Computer *computer) { posts_fill(world, computer); }
void native_ReturnGuardPosts(World *world, Computer *computer) { posts_recall(world, computer); }
void native_SetReplacementCount(Computer *computer, int32_t count) { computer->army.replacements = int_max(count, 0); }
