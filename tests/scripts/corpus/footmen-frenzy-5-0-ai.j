// Each base spawns footmen, and a lumber buys a hero.
globals
    constant integer FAR_SEER = 'O004'
    player me = Player(0)
    unit hero = null
endglobals

function test_opening takes nothing returns nothing
    call TestWait(10)
    call TestOrder(me, FirstOfGroup(GetUnitsOfTypeIdAll('n003')), FAR_SEER)
    call TestWait(1)
    set hero = FirstOfGroup(GetUnitsOfPlayerAndTypeId(me, FAR_SEER))
    call TestAssert(IsUnitInRangeLoc(hero, GetPlayerStartLocationLoc(me), 500), "the hero is brought to the base")
    call TestAssertInt(GetPlayerState(me, PLAYER_STATE_RESOURCE_LUMBER), 0, "lumber")
    call TestAssert(UnitHasItemOfTypeBJ(hero, 'stwp'), "its scroll")
endfunction

function March takes nothing returns nothing
    call TestOrderPoint(GetOwningPlayer(GetEnumUnit()), GetEnumUnit(), OrderId("attack"), -128, -700)
endfunction

function test_footmen_gather_and_fight_for_bounty takes nothing returns nothing
    local player foe = Player(3)
    call test_opening()
    call TestWait(80)
    call TestAssert(CountLivingPlayerUnitsOfTypeId('hfoo', me) >= 12, "footmen")
    call ForGroup(GetUnitsOfPlayerAndTypeId(me, 'hfoo'), function March)
    call ForGroup(GetUnitsOfPlayerAndTypeId(foe, 'hfoo'), function March)
    call TestOrderPoint(me, hero, OrderId("attack"), -128, -700)
    call TestWait(80)
    call TestAssert(GetPlayerScore(me, PLAYER_SCORE_UNITS_KILLED) >= 5, "kills")
    call TestAssert(GetPlayerState(me, PLAYER_STATE_RESOURCE_GOLD) >= 50, "bounty")
    call TestAssert(GetHeroXP(hero) > 0, "experience")
endfunction
