// The host types the number of rounds.

function test_opening takes nothing returns nothing
    call TestWait(3)
    call TestChat(Player(0), "-3")
    call TestWait(25)
    call TestAssertInt(CountLivingPlayerUnitsOfTypeId('h000', Player(0)), 1, "warlocks")
endfunction
