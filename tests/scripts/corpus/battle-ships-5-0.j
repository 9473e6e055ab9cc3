// The first user chooses the mode, and each captain gets a ship.

function test_opening takes nothing returns nothing
    call TestWait(1)
    call TestClickDialog(Player(2), 0)
    call TestWait(20)
    call TestAssert(TestMessageCount("Normal Play") > 0, "the mode is announced")
    call TestAssertInt(CountLivingPlayerUnitsOfTypeId('H000', Player(2)), 1, "ships")
endfunction
