// The host may type modes. Without any, the cities are dealt out.

function test_opening takes nothing returns nothing
    call TestWait(200)
    call TestAssert(CountLivingPlayerUnitsOfTypeId('rE99', Player(0)) > 0, "cities")
endfunction
