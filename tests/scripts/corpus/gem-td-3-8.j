// The host chooses difficulty and mode, and each miner gets five gems to place.

function test_opening takes nothing returns nothing
    call TestWait(1)
    call TestClickDialog(Player(0), 0)
    call TestWait(1)
    call TestClickDialog(Player(0), 0)
    call TestWait(1)
    call TestWait(20)
    call TestAssertString(TestDialogButton(Player(0), 0), null, "no question is left")
    call TestAssertInt(CountLivingPlayerUnitsOfTypeId('u000', Player(0)), 1, "miners")
    call TestAssertInt(GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER), 5, "gems")
endfunction
