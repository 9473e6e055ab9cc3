// The mission is won by trapping a hero in the Soul Gem and letting him out elsewhere.
// run: --map Maps\Campaign\Orc08.w3m

function test_the_captive_is_carried_to_the_circle takes nothing returns nothing
    call TestWait(5)
    call TestSkipCinematic(Player(0))
    call TestWait(10)
    call SetUnitInvulnerable(udg_Grom, false)
    call SetUnitInvulnerable(udg_Thrall, true)
    call SetUnitX(udg_Grom, GetUnitX(udg_Thrall) + 300)
    call SetUnitY(udg_Grom, GetUnitY(udg_Thrall))
    call TestAssert(UnitUseItemTarget(udg_Thrall, GetItemOfTypeFromUnitBJ(udg_Thrall, 'gsou'), udg_Grom), "the order")
    call TestWait(2)
    call TestAssert(IsUnitHidden(udg_Grom) and UnitHasItemOfTypeBJ(udg_Thrall, 'soul'), "trapped")
    call SetUnitPositionLoc(udg_Thrall, GetRectCenter(gg_rct_Jaina_COP))
    call TestWait(180)
    call TestAssertString(TestOutcome(Player(0)), "victory", "the outcome")
endfunction
