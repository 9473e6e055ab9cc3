// run: --edition roc
// run: --edition tft
function test_a_zeppelin_carries_an_army takes nothing returns nothing
    local unit zeppelin = CreateUnit(Player(0), 'nzep', 0, 0, 0)
    local group army = CreateNUnitsAtLoc(9, 'hfoo', Player(0), Location(600, 0), 0)
    local integer loaded = 0
    local unit soldier
    local unit passenger
    call GroupTargetOrder(army, "smart", zeppelin)
    call TestWait(1)
    call TestReload()
    call TestWait(8)
    loop
        set soldier = FirstOfGroup(army)
        exitwhen soldier == null
        call GroupRemoveUnit(army, soldier)
        if IsUnitLoadedBJ(soldier) then
            set loaded = loaded + 1
            set passenger = soldier
        endif
    endloop
    call TestAssertInt(loaded, 8, "as many as fit")
    call IssuePointOrder(zeppelin, "unloadall", -2000, 0)
    call TestWait(16)
    call TestAssert(not IsUnitLoaded(passenger) and IsUnitInRangeXY(passenger, -2000, 0, 300), "landed")
endfunction

function test_peons_man_a_burrow_and_go_back_to_work takes nothing returns nothing
    local unit burrow = CreateUnit(Player(0), 'otrb', 0, 600, 270)
    local unit peon = CreateUnit(Player(0), 'opeo', 400, 0, 0)
    local unit farm = CreateUnit(Player(1), 'hhou', 0, 1200, 270)
    local integer gold
    call CreateUnit(Player(0), 'ogre', 0, 0, 270)
    call IssueTargetOrder(peon, "harvest", CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE), 'ngol', 1200, 0, 270))
    call TestWait(1)
    call TestAssertReal(GetUnitLifePercent(farm), 100, 0, "unmanned")
    call IssueImmediateOrder(burrow, "battlestations")
    call TestWait(12)
    call TestAssert(IsUnitInTransportBJ(peon, burrow) and GetUnitLifePercent(farm) < 100, "manned")
    call TestReload()
    set gold = GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD)
    call IssueImmediateOrder(burrow, "standdown")
    call TestWait(20)
    call TestAssert(GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD) > gold, "back at work")
endfunction

function test_a_way_gate_sends_a_unit_on takes nothing returns nothing
    local unit gate = CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE), 'nwgt', 0, 0, 270)
    local unit soldier = CreateUnit(Player(0), 'hfoo', 800, 0, 0)
    call WaygateSetDestinationLocBJ(gate, Location(5000, 5000))
    call WaygateActivateBJ(true, gate)
    call IssueTargetOrder(soldier, "smart", gate)
    call TestWait(4)
    call TestAssert(IsUnitInRangeXY(soldier, 5000, 5000, 100), "through")
endfunction

function test_blizzard_j_hands_over_the_rescued takes nothing returns nothing
    local unit captive = CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE), 'hfoo', 0, 0, 0)
    local unit hero = CreateUnit(Player(0), 'Hpal', 1000, 0, 0)
    call MakeUnitRescuableToForceBJ(captive, true, bj_FORCE_PLAYER[0])
    call TestWait(1)
    call TestAssert(GetOwningPlayer(captive) != Player(0), "too far")
    call IssuePointOrder(hero, "move", 200, 0)
    call TestWait(4)
    call TestAssert(GetOwningPlayer(captive) == Player(0), "rescued")
endfunction
