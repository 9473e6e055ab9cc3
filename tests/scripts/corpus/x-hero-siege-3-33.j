// The host answers two questions, and a hero is chosen by clicking it twice.

function FilterIsHero takes nothing returns boolean
    return IsUnitType(GetFilterUnit(), UNIT_TYPE_HERO)
endfunction

function test_opening takes nothing returns nothing
    local unit shown = null
    call TestWait(1)
    call TestClickDialog(Player(0), 0)
    call TestWait(1)
    call TestClickDialog(Player(0), 0)
    call TestWait(1)
    call TestWait(10)
    set shown = FirstOfGroup(GetUnitsInRectOfPlayer(gg_rct_SelectArea, Player(8)))
    call TestSelect(Player(0), shown)
    call TestWait(0.2)
    call TestSelect(Player(0), shown)
    call TestWait(3)
    call TestAssert(FirstOfGroup(GetUnitsOfPlayerMatching(Player(0), Filter(function FilterIsHero))) != null, "a hero")
endfunction
