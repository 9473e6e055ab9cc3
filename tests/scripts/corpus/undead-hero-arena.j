// A soul chooses a hero by attacking it.

function test_opening takes nothing returns nothing
    call TestWait(5)
    call TestOrderPoint(Player(0), FirstOfGroup(GetUnitsOfPlayerAndTypeId(Player(0), 'uban')), OrderId("move"), 5150, -3050)
    call TestWait(5)
    call TestOrderTarget(Player(0), FirstOfGroup(GetUnitsOfPlayerAndTypeId(Player(0), 'uban')), OrderId("attack"), FirstOfGroup(GetUnitsOfPlayerAndTypeId(Player(PLAYER_NEUTRAL_PASSIVE), 'Udre')))
    call TestWait(10)
    call TestAssertInt(CountLivingPlayerUnitsOfTypeId('Udre', Player(0)), 1, "heroes")
endfunction
