// The host types a mode, and a picker upgrades into a race's builder.

function test_opening takes nothing returns nothing
    call TestWait(5)
    call TestChat(Player(0), "-ap")
    call TestWait(20)
    call TestOrder(Player(0), FirstOfGroup(GetUnitsOfPlayerAndTypeId(Player(0), 'e000')), 'u001')
    call TestWait(5)
    call TestAssertInt(CountLivingPlayerUnitsOfTypeId('u001', Player(0)), 1, "builders")
endfunction
