// run: --edition roc
// run: --edition tft

function State takes playerstate which returns integer
    return GetPlayerState(Player(0), which)
endfunction

function SendFive takes integer kind, unit mine returns nothing
    local integer i = 0
    loop
        exitwhen i == 5
        call TestAssert(IssueTargetOrder(CreateUnit(Player(0), kind, 380, 0, 0), "smart", mine), "the order is valid")
        set i = i + 1
    endloop
endfunction

function AssertFullIncome takes real tolerance returns nothing
    local integer before
    call TestWait(30)
    set before = State(PLAYER_STATE_RESOURCE_GOLD)
    call TestReload()
    call TestWait(60)
    call TestAssertReal(State(PLAYER_STATE_RESOURCE_GOLD) - before, 600, tolerance, "a minute's gold")
endfunction

function test_five_peasants_keep_a_mine_busy takes nothing returns nothing
    call CreateUnit(Player(0), 'htow', 0, 0, 270)
    call SendFive('hpea', CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE), 'ngol', 768, 0, 270))
    call AssertFullIncome(30)
endfunction

function test_five_acolytes_and_the_mine_that_is_left takes nothing returns nothing
    local unit haunted = BlightGoldMineForPlayerBJ(CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE), 'ngol', 768, 0, 270), Player(0))
    call SendFive('uaco', haunted)
    call AssertFullIncome(0)
    call RemoveUnit(haunted)
    call TestAssertInt(GetResourceAmount(FirstOfGroup(GetUnitsOfTypeIdAll('ngol'))), 12500 - State(PLAYER_STATE_RESOURCE_GOLD), "left")
endfunction

function test_five_wisps_in_an_entangled_mine takes nothing returns nothing
    local unit mine = CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE), 'ngol', 768, 0, 270)
    local unit entangled
    call TestAssert(IssueTargetOrder(CreateUnit(Player(0), 'etol', 64, 0, 270), "entangleinstant", mine), "entangle")
    call TestWait(1)
    set entangled = FirstOfGroup(GetUnitsOfPlayerAndTypeId(Player(0), 'egol'))
    call SendFive('ewsp', entangled)
    call AssertFullIncome(0)
    call KillUnit(entangled)
    call TestAssert(not IsUnitHidden(mine), "the mine is back")
    call TestAssertInt(GetResourceAmount(mine), 12500 - State(PLAYER_STATE_RESOURCE_GOLD), "left")
    call TestAssertInt(CountLivingPlayerUnitsOfTypeId('ewsp', Player(0)), 5, "wisps")
endfunction

function AssertFirstLoad takes integer kind, integer load returns nothing
    local unit worker = CreateUnit(Player(0), kind, 380, 0, 0)
    local integer waited = 0
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER, 0)
    call TestAssert(IssueImmediateOrder(worker, "autoharvestlumber"), "the order is valid")
    loop
        exitwhen State(PLAYER_STATE_RESOURCE_LUMBER) > 0 or waited == 60
        call TestWait(1)
        set waited = waited + 1
    endloop
    call TestAssertInt(State(PLAYER_STATE_RESOURCE_LUMBER), load, "the first load of " + GetUnitName(worker))
    call RemoveUnit(worker)
endfunction

function test_each_lumber_worker_brings_its_load takes nothing returns nothing
    local integer i = 0
    call CreateUnit(Player(0), 'hlum', 0, 0, 270)
    loop
        exitwhen i == 8
        call CreateDestructable('LTlt', 704, i * 128 - 448, 270, 1, 0)
        set i = i + 1
    endloop
    call AssertFirstLoad('opeo', 10)
    call AssertFirstLoad('ugho', 20)
    call AssertFirstLoad('ewsp', 5)
    call AssertFirstLoad('ngir', 200)
    call SetPlayerTechResearched(Player(0), 'Rhlh', 1)
    call AssertFirstLoad('hpea', 15)
endfunction

function test_upkeep_tiers_of_the_edition takes nothing returns nothing
    local integer free = State(PLAYER_STATE_FOOD_CAP_CEILING) - 50
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_FOOD_USED, free)
    call TestAssertInt(State(PLAYER_STATE_GOLD_UPKEEP_RATE), 0, "none up to 40 or 50")
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_FOOD_USED, free + 30)
    call TestAssertInt(State(PLAYER_STATE_GOLD_UPKEEP_RATE), 30, "low up to 70 or 80")
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_FOOD_USED, free + 31)
    call TestAssertInt(State(PLAYER_STATE_GOLD_UPKEEP_RATE), 60, "high")
endfunction
