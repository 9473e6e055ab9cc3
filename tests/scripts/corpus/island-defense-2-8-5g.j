// Those who buy no builder are thrown out, so the host asks for random ones.

function test_opening takes nothing returns nothing
    call TestWait(18)
    call TestChat(Player(0), "-ar")
    call TestWait(50)
    call TestAssertString(TestOutcome(Player(0)), "", "outcome")
    call TestAssert(GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_FOOD_CAP) > 0, "a builder's start")
endfunction
