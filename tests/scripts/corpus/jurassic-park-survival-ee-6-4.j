// The host chooses difficulty and length.

function test_opening takes nothing returns nothing
    call TestWait(1)
    call TestClickDialog(Player(0), 0)
    call TestWait(1)
    call TestClickDialog(Player(0), 0)
    call TestWait(1)
    call TestWait(20)
    call TestAssertString(TestDialogButton(Player(0), 0), null, "no question is left")
    call TestAssertInt(CountLivingPlayerUnitsOfTypeId('h000', Player(0)), 1, "survivors")
endfunction
