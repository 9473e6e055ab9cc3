// The taverns sell random heroes.

function FilterIsTavern takes nothing returns boolean
    return GetUnitTypeId(GetFilterUnit()) == 'n002'
endfunction

function FilterIsHero takes nothing returns boolean
    return IsUnitType(GetFilterUnit(), UNIT_TYPE_HERO)
endfunction

function test_opening takes nothing returns nothing
    call TestWait(25)
    call TestOrder(Player(0), FirstOfGroup(GetUnitsInRangeOfLocMatching(600, Location(-2569, -212), Filter(function FilterIsTavern))), 'h004')
    call TestWait(3)
    call TestAssert(FirstOfGroup(GetUnitsOfPlayerMatching(Player(0), Filter(function FilterIsHero))) != null, "a hero")
endfunction
