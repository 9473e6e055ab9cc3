// Humans who stay by the portal are killed when it opens, so the first one runs.

function test_opening takes nothing returns nothing
    call TestWait(25)
    call TestOrderPoint(Player(0), FirstOfGroup(GetUnitsOfPlayerAndTypeId(Player(0), 'hpea')), OrderId("move"), 0, -5000)
    call TestWait(75)
    call TestAssertString(TestOutcome(Player(0)), "", "outcome")
    call TestAssertInt(CountLivingPlayerUnitsOfTypeId('hpea', Player(0)), 1, "humans")
endfunction
