// Each player describes a builder by pressing its buttons.

function test_opening takes nothing returns nothing
    call TestWait(25)
    call TestOrder(Player(0), FirstOfGroup(GetUnitsOfPlayerAndTypeId(Player(0), 'h023')), OrderId("creepanimatedead"))
    call TestWait(5)
    call TestAssertInt(CountLivingPlayerUnitsOfTypeId('h029', Player(0)), 1, "builders")
endfunction
