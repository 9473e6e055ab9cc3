// In this folder, run: warkeep test tests.j --map .
// Each test_ function gets a fresh game, and sees the globals and functions of war3map.j.
function test_attacking_the_wolves_wins takes nothing returns nothing
    local group army = CreateGroup()
    call GroupEnumUnitsOfPlayer(army, User(), null)
    call GroupPointOrder(army, "attack", TileX(24), TileY(10))
    call TestWait(60)
    call TestAssertString(TestOutcome(User()), "victory", "outcome")
endfunction

function test_losing_the_captain_loses takes nothing returns nothing
    call KillUnit(captain)
    call TestWait(1)
    call TestAssertString(TestOutcome(User()), "defeat", "outcome")
endfunction
