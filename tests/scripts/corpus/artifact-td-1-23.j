// The host answers three questions: who chooses, the difficulty and the mode.

function test_opening takes nothing returns nothing
    call TestWait(1)
    call TestClickDialog(Player(0), 0)
    call TestWait(1)
    call TestClickDialog(Player(0), 0)
    call TestWait(1)
    call TestClickDialog(Player(0), 0)
    call TestWait(1)
    call TestWait(20)
    call TestAssertString(TestDialogButton(Player(0), 0), null, "no question is left")
    call TestAssertInt(CountLivingPlayerUnitsOfTypeId('u000', Player(0)), 1, "builders")
    call TestChat(Player(0), "-go")
endfunction
