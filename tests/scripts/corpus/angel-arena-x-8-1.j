// A soul chooses a hero by flying to it.

function FilterIsHero takes nothing returns boolean
    return IsUnitType(GetFilterUnit(), UNIT_TYPE_HERO)
endfunction

function test_opening takes nothing returns nothing
    call TestWait(5)
    call TestOrderPoint(Player(0), FirstOfGroup(GetUnitsOfPlayerAndTypeId(Player(0), 'e001')), OrderId("move"), GetRectCenterX(gg_rct_Hero_Zeus), GetRectCenterY(gg_rct_Hero_Zeus))
    call TestWait(20)
    call TestAssertInt(CountLivingPlayerUnitsOfTypeId('e001', Player(0)), 0, "souls")
    call TestAssert(FirstOfGroup(GetUnitsOfPlayerMatching(Player(0), Filter(function FilterIsHero))) != null, "a hero")
endfunction
