// The host chooses a difficulty.

function FilterIsHero takes nothing returns boolean
    return IsUnitType(GetFilterUnit(), UNIT_TYPE_HERO)
endfunction

function test_opening takes nothing returns nothing
    call TestWait(1)
    call TestClickDialog(Player(0), 0)
    call TestWait(1)
    call TestWait(10)
    call TestAssertString(TestDialogButton(Player(0), 0), null, "no question is left")
    call TestAssert(FirstOfGroup(GetUnitsOfPlayerMatching(Player(0), Filter(function FilterIsHero))) != null, "a hero")
endfunction
