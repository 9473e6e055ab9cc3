// run: --edition roc
// run: --edition tft
// Production with the retail tables.

function Fund takes nothing returns nothing
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 10000)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER, 10000)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_FOOD_CAP, 50)
endfunction

function FirstOf takes integer kind returns unit
    return FirstOfGroup(GetUnitsOfPlayerAndTypeId(Player(0), kind))
endfunction

// Measured in retail by the OpenWar3 project.
function test_footmen_come_out_where_they_do_in_retail takes nothing returns nothing
    local unit barracks = CreateUnit(Player(0), 'hbar', 0, 0, 270)
    call Fund()
    call IssueImmediateOrder(barracks, "footman")
    call TestWait(20.1)
    call TestAssertReal(GetUnitX(FirstOf('hfoo')), -176, 0.1, "x")
    call TestAssertReal(GetUnitY(FirstOf('hfoo')), -208, 0.1, "y")
endfunction

function test_later_heroes_need_higher_halls takes nothing returns nothing
    local unit altar = CreateUnit(Player(0), 'halt', 0, 0, 270)
    call Fund()
    call MeleeStartingHeroLimit()
    call TestAssert(IssueImmediateOrderById(altar, 'Hpal'), "the first")
    call TestAssert(not IssueImmediateOrderById(altar, 'Hamg'), "the second without a keep")
    call CreateUnit(Player(0), 'hkee', 1024, 0, 270)
    call TestAssert(not IssueImmediateOrderById(altar, 'Hpal'), "the same again")
    call TestAssert(IssueImmediateOrderById(altar, 'Hamg'), "the second")
    call TestAssert(not IssueImmediateOrderById(altar, 'Hmkg'), "the third without a castle")
    call CreateUnit(Player(0), 'hcas', -1024, 0, 270)
    call TestAssert(IssueImmediateOrderById(altar, 'Hmkg'), "the third")
    call TestAssertInt(GetPlayerTechCount(Player(0), 'TWN2', false), 2, "halls of the second tier")
    // Only The Frozen Throne's data lists the altars.
    if VersionGet() == VERSION_FROZEN_THRONE then
        call TestAssertInt(GetPlayerTechCount(Player(0), 'TALT', false), 1, "altars")
    endif
endfunction

function test_a_worker_rallied_to_a_mine_harvests takes nothing returns nothing
    local unit hall = CreateUnit(Player(0), 'htow', 0, 0, 270)
    local integer gold
    call Fund()
    call TestAssert(IssueTargetOrder(hall, "smart", CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE), 'ngol', 768, 0, 270)), "rally")
    call IssueImmediateOrder(hall, "peasant")
    set gold = GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD)
    call TestWait(30)
    call TestAssert(GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD) > gold, "gold comes in")
endfunction

function test_an_uprooted_ancient_holds_its_queue takes nothing returns nothing
    local unit ancient = CreateUnit(Player(0), 'eaom', 0, 0, 270)
    call Fund()
    call TestAssert(IssueImmediateOrderById(ancient, 'earc'), "training")
    call TestAssert(IssueImmediateOrder(ancient, "unroot"), "uprooting")
    call TestWait(40)
    call TestAssert(FirstOf('earc') == null, "held")
    call TestAssert(not IssueImmediateOrderById(ancient, 'earc'), "no more orders")
    call TestAssert(IssuePointOrder(ancient, "root", 0, 0), "rooting")
    call TestWait(40)
    call TestAssert(FirstOf('earc') != null, "made")
endfunction

function test_stock_upgrades takes nothing returns nothing
    local unit knight = CreateUnit(Player(0), 'hkni', 0, 0, 0)
    local unit hunter = CreateUnit(Player(0), 'ohun', 300, 0, 0)
    local unit tank = CreateUnit(Player(0), 'hmtt', 600, 0, 0)
    local real life = GetWidgetLife(knight)
    call SetPlayerTechResearched(Player(0), 'Rhan', 1)
    call TestAssertReal(GetWidgetLife(knight), life + 150, 0.1, "animal war training")
    call TestWait(1)
    call TestAssertInt(GetUnitTypeId(tank), 'hmtt', "no barrage yet")
    call SetPlayerTechResearched(Player(0), 'Robk', 1)
    call SetPlayerTechResearched(Player(0), 'Rhrt', 1)
    // Reign of Chaos has neither.
    if GetPlayerTechResearched(Player(0), 'Robk', true) then
        call TestAssertInt(GetUnitTypeId(hunter), 'otbk', "a berserker")
        call TestAssertInt(GetUnitTypeId(tank), 'hrtt', "barrage")
    endif
endfunction
