// The first user is on the Sentinel's side, whose creeps are Player 0's. The Scourge's are Player 6's.
globals
    constant integer ZEUS = 'Hmbr'
    constant integer ARC_LIGHTNING = 'A020'
    constant integer GAUNTLETS = 'stwa'
    constant integer GAUNTLETS_COST = 150
    player firstUser = Player(1)
    unit pickedHero = null
endglobals

function UnitOfType takes integer kind returns unit
    return FirstOfGroup(GetUnitsOfTypeIdAll(kind))
endfunction

function GoldInHand takes nothing returns integer
    return GetPlayerState(firstUser, PLAYER_STATE_RESOURCE_GOLD)
endfunction

function test_opening takes nothing returns nothing
    call TestWait(2)
    call TestChat(firstUser, "-ap")
    call TestWait(15)
    call TestAssertInt(TestMessageCount("All Pick"), 1, "the mode is announced")
    call TestOrder(firstUser, UnitOfType('n008'), ZEUS)
    call TestWait(2)
    call TestAssertString(TestRefusal(firstUser), "", "the tavern's answer")
    set pickedHero = FirstOfGroup(GetUnitsOfPlayerAndTypeId(firstUser, ZEUS))
    call TestAssert(IsUnitInRangeXY(pickedHero, -6700, -6700, 1200), "the hero stands at the fountain")
endfunction

function IsLaneCreep takes nothing returns boolean
    local unit which = GetFilterUnit()
    return GetOwningPlayer(which) == Player(6) and GetWidgetLife(which) > 250 and IsUnitVisible(which, firstUser) and not IsUnitType(which, UNIT_TYPE_STRUCTURE)
endfunction

function test_a_hero_meets_the_creeps_in_the_middle_and_hurts_one takes nothing returns nothing
    local unit victim = null
    local real life = 0
    local real mana = 0
    call test_opening()
    call TestOrder(firstUser, pickedHero, ARC_LIGHTNING)
    call TestOrderPoint(firstUser, pickedHero, OrderId("move"), -1100, -1000)
    loop
        set victim = FirstOfGroup(GetUnitsInRangeOfLocMatching(700, GetUnitLoc(pickedHero), Filter(function IsLaneCreep)))
        exitwhen victim != null
        call TestWait(0.5)
    endloop
    call TestAssertInt(GetUnitAbilityLevel(pickedHero, ARC_LIGHTNING), 1, "the skill")
    call TestReload()
    set life = GetWidgetLife(victim)
    set mana = GetUnitState(pickedHero, UNIT_STATE_MANA)
    call TestOrderTarget(firstUser, pickedHero, OrderId("chainlightning"), victim)
    call TestWait(1)
    call TestAssert(GetWidgetLife(victim) <= life - 80, "the lightning hurts")
    call TestAssert(GetUnitState(pickedHero, UNIT_STATE_MANA) < mana - 50, "it costs mana")
    call TestWait(90)
    call TestAssert(GetPlayerScore(Player(0), PLAYER_SCORE_UNITS_KILLED) >= 12, "the Sentinel's kills")
    call TestAssert(GetPlayerScore(Player(6), PLAYER_SCORE_UNITS_KILLED) >= 12, "the Scourge's kills")
    call TestAssert(GetHeroXP(pickedHero) > 0, "experience")
endfunction

function test_an_item_is_bought_and_strengthens_the_hero takes nothing returns nothing
    local unit shop = FirstOfGroup(GetUnitsOfPlayerAndTypeId(Player(0), 'nC38'))
    local integer strength = 0
    local integer purse = 0
    call test_opening()
    call TestOrderPoint(firstUser, pickedHero, OrderId("move"), GetUnitX(shop) + 200, GetUnitY(shop))
    call TestWait(6)
    set strength = GetHeroStr(pickedHero, true)
    set purse = GoldInHand()
    call TestOrder(firstUser, shop, GAUNTLETS)
    call TestWait(0.5)
    call TestAssertReal(GoldInHand(), purse - GAUNTLETS_COST, 8, "gold, give or take the income")
    call TestAssertInt(UnitInventoryCount(pickedHero), 1, "items")
    call TestAssertInt(GetHeroStr(pickedHero, true), strength + 3, "strength")
endfunction
