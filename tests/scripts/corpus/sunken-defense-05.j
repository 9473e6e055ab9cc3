// The first user types a mode, and buys a hero.

function test_opening takes nothing returns nothing
    call TestWait(8)
    call TestChat(Player(1), "-easy")
    call TestWait(20)
    call TestOrder(Player(1), FirstOfGroup(GetUnitsOfTypeIdAll('n000')), 'H001')
    call TestWait(3)
    call TestAssertInt(CountLivingPlayerUnitsOfTypeId('H001', Player(1)), 1, "heroes")
endfunction
