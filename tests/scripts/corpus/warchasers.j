// A wisp chooses a hero by flying to it, and the hero then fights its way through a dungeon.
globals
    player me = Player(0)
endglobals

function Walk takes unit walker, string order, rect goal, integer patience returns nothing
    loop
        exitwhen GetUnitTypeId(walker) == 0 or RectContainsUnit(goal, walker)
        call TestAssert(patience > 0, "it has arrived")
        if GetUnitCurrentOrder(walker) == 0 then
            call TestOrderPoint(me, walker, OrderId(order), GetRectCenterX(goal), GetRectCenterY(goal))
        endif
        call TestWait(1)
        set patience = patience - 1
    endloop
endfunction

function test_opening takes nothing returns nothing
    call TestWait(5)
    call Walk(FirstOfGroup(GetUnitsOfPlayerAndTypeId(me, 'ewsp')), "move", Rect(-7800, -7740, -7680, -7620), 30)
    call Walk(FirstOfGroup(GetUnitsOfPlayerAndTypeId(me, 'ewsp')), "move", gg_rct_Archer, 30)
    call TestAssert(GetUnitTypeId(udg_Player1) == 'EC12', "the archer")
    call TestAssert(RectContainsUnit(gg_rct_Start2, udg_Player1), "at the dungeon's door")
    call TestAssert(UnitHasItemOfTypeBJ(udg_Player1, 'ankh'), "with an ankh")
endfunction

function test_the_hero_fights_into_the_dungeon takes nothing returns nothing
    call test_opening()
    call Walk(udg_Player1, "attack", gg_rct_StartMonsterSpawners1, 60)
    call TestOrderPoint(me, udg_Player1, OrderId("attack"), -5500, -6000)
    call TestWait(60)
    call TestAssert(GetPlayerScore(me, PLAYER_SCORE_UNITS_KILLED) >= 3, "kills")
    call TestAssert(GetHeroXP(udg_Player1) > 0, "experience")
endfunction

function test_the_ankh_brings_the_hero_back_once takes nothing returns nothing
    call test_opening()
    call KillUnit(udg_Player1)
    call TestWait(12)
    call TestAssert(IsUnitAliveBJ(udg_Player1), "alive")
    call TestAssert(not UnitHasItemOfTypeBJ(udg_Player1, 'ankh'), "the ankh is spent")
endfunction
