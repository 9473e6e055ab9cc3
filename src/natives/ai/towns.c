// What an AI script asks of its towns: counts, production, gathering and expansion.
#include "ai/towns/parts.h"
#include "natives/native.h"

int32_t native_GetUnitCount(World *world, Computer *computer, Rawcode type) {
    return census_count(world, computer_player(world, computer), type, false);
}
int32_t native_GetUnitCountDone(World *world, Computer *computer, Rawcode type) {
    return census_count(world, computer_player(world, computer), type, true);
}
int32_t native_GetPlayerUnitTypeCount(World *world, Player *player, Rawcode type) {
    return census_count(world, player, type, false);
}
int32_t native_GetTownUnitCount(World *world, Computer *computer, Rawcode type, int32_t town, bool finished) {
    return census_count_in_town(world, computer, type, town, finished);
}

// Those that no attack may take: guards, and fighters that are gathering.
int32_t native_IgnoredUnits(World *world, Computer *computer, Rawcode type) {
    int32_t count = army_count_guards(world, computer, type);
    array_each (id, &computer->towns.gatherers) {
        const Unit *worker = world_unit(world, *id);
        count += worker && worker->type_id == type && unit_is_alive(worker);
    }
    return count;
}

int32_t native_GetUpgradeLevel(World *world, Computer *computer, Rawcode upgrade) {
    return player_tech(computer_player(world, computer), upgrade).researched;
}

void native_SetSlowChopping(World *world, Computer *computer, bool on) {
    computer_player(world, computer)->harvests_slowly = on;
}

int32_t native_GetMinesOwned(World *world, Computer *computer) {
    int32_t count = 0;
    for (int32_t i = 0; i < computer->towns.list.count; i++)
        count += town_claimed_mine(world, computer, i, false) != NULL;
    return count;
}

int32_t native_GetGoldOwned(World *world, Computer *computer) {
    int32_t gold = 0;
    for (int32_t i = 0; i < computer->towns.list.count; i++) {
        const Unit *mine = town_claimed_mine(world, computer, i, false);
        if (mine) gold = int_add_saturating(gold, mine_gold(world, mine));
    }
    return gold;
}

int32_t native_TownWithMine(World *world, Computer *computer) {
    for (int32_t i = 0; i < computer->towns.list.count; i++)
        if (town_claimed_mine(world, computer, i, false)) return i;
    return ANY_TOWN;
}

bool native_TownHasMine(World *world, Computer *computer, int32_t town) { return town_mine(world, computer, town); }
bool native_TownHasHall(World *world, Computer *computer, int32_t town) { return town_hall(world, computer, town); }

void native_ShiftTownSpot(Computer *computer, Vec2 spot) {
    Towns *towns = &computer->towns;
    if (!towns->has_spot || !vec2_within(spot, towns->spot, 1)) towns->crowdings.count = 0;
    towns->has_spot = true;
    towns->spot = spot;
}

// False ends the script's round of building, so only a want of money gives it. Any other obstacle may well be removed
// by something further down its list.
bool native_SetProduce(World *world, Computer *computer, int32_t count, OPTIONAL const UnitType *type, int32_t town) {
    return !type || !refusal_is_for_money(produce_units(world, computer, type, count, town < 0 ? ANY_TOWN : town));
}

bool native_SetUpgrade(World *world, Computer *computer, const UpgradeType *upgrade) {
    return produce_research(world, computer, upgrade) == ACCEPTED;
}

void native_Unsummon(World *world, Computer *computer, Unit *building) { upkeep_unsummon(world, computer, building); }

void native_PurchaseZeppelin(World *world, Computer *computer) {
    const UnitType *zeppelin = content_unit(world->content, RAWCODE("nzep"));
    if (zeppelin) hire_unit(world, computer, zeppelin, false);
}

bool native_MergeUnits(World *world, Computer *computer, int32_t count, Rawcode rider, Rawcode mount, Rawcode pair) {
    int32_t lacking = int_max(count, 0) - census_count(world, computer_player(world, computer), pair, false);
    return produce_by_order(world, computer, order_id("coupletarget"), lacking, rider, mount);
}

bool native_ConvertUnits(World *world, Computer *computer, int32_t count, Rawcode type) {
    return produce_by_order(world, computer, order_id("avengerform"), int_min(count, 1), type, 0);
}

void native_ClearHarvestAI(Computer *computer) { computer->towns.demands.count = 0; }
void native_HarvestGold(Computer *computer, int32_t town, int32_t workers) {
    workers_demand(computer, (Demand){town, workers, STATE_GOLD});
}
void native_HarvestWood(Computer *computer, int32_t town, int32_t workers) {
    workers_demand(computer, (Demand){town, workers, STATE_LUMBER});
}
void native_StopGathering(World *world, Computer *computer) { workers_stop(world, computer); }

int32_t native_GetNextExpansion(World *world, Computer *computer) {
    return expansion_plan(world, computer) ? town_next_index(computer) : ANY_TOWN;
}

int32_t native_GetExpansionX(World *world, Computer *computer) {
    const Expansion *plan = expansion_plan(world, computer);
    return plan ? float_to_int(plan->site.x) : -1;
}
int32_t native_GetExpansionY(World *world, Computer *computer) {
    const Expansion *plan = expansion_plan(world, computer);
    return plan ? float_to_int(plan->site.y) : -1;
}

Unit *native_GetExpansionFoe(World *world, Computer *computer) { return expansion_foe(world, computer); }

Unit *native_GetExpansionPeon(World *world, Computer *computer) {
    const Expansion *plan = expansion_plan(world, computer);
    return plan ? worker_pick_builder(world, computer, plan->site, NULL) : NULL;
}

bool native_SetExpansion(World *world, Computer *computer, Unit *worker, const UnitType *hall) {
    return !refusal_is_for_money(expansion_start(world, computer, worker, hall));
}
