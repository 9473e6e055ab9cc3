#include "natives/enumeration.h"
#include "natives/native.h"

Force *native_CreateForce(Script *script) { return pool_add(&script->forces); }
void native_DestroyForce(Script *script, Force *force) { pool_remove(&script->forces, force); }
void native_ForceAddPlayer(Force *force, Player *player) { force->players |= player_bit(player); }
void native_ForceRemovePlayer(Force *force, Player *player) { force->players &= ~player_bit(player); }
void native_ForceClear(Force *force) { force->players = 0; }
bool native_IsPlayerInForce(Player *player, Force *force) { return force->players & player_bit(player); }
bool native_BlzForceHasPlayer(Force *force, Player *player) { return native_IsPlayerInForce(player, force); }
bool native_IsUnitInForce(Unit *unit, Force *force) { return force->players & player_bit(unit->owner); }

static void fill(Script *script, Force *force, PlayerSet candidates, Id filter, int32_t limit) {
    Id id = force->id;
    force->players = 0;
    pool_each (player, &script->world->players) {
        if (player_is_neutral(script->world, player) || player->slot_state == SLOT_EMPTY ||
            !(candidates & player_bit(player)))
            continue;
        if (limit > 0 && filter_accepts(script, filter, player) && force->id == id) {
            force->players |= player_bit(player);
            limit--;
        }
    }
}

void native_ForceEnumPlayersCounted(Script *script, Force *force, OPTIONAL BoolExpr *filter, int32_t limit) {
    fill(script, force, ~0U, filter_id(filter), limit);
}
void native_ForceEnumPlayers(Script *script, Force *force, OPTIONAL BoolExpr *filter) {
    fill(script, force, ~0U, filter_id(filter), PLAYER_SLOTS);
}

void native_ForceEnumAllies(Script *script, Force *force, Player *player, OPTIONAL BoolExpr *filter) {
    fill(script, force, player->alliances[ALLIANCE_PASSIVE], filter_id(filter), PLAYER_SLOTS);
}

void native_ForceEnumEnemies(Script *script, Force *force, Player *player, OPTIONAL BoolExpr *filter) {
    fill(script, force, ~player->alliances[ALLIANCE_PASSIVE], filter_id(filter), PLAYER_SLOTS);
}

void native_ForForce(Script *script, Force *force, Code action) {
    int32_t first = script->scratch.count;
    pool_each (player, &script->world->players)
        if (force->players & player_bit(player)) array_push(&script->scratch, player->id);
    enumerate(script, first, 0, action);
}
